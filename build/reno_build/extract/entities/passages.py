"""A memo as sentences and table rows, each with the entities that it names."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass

from reno_build.extract.engine import Reading
from reno_build.extract.mentions import WholeText
from reno_memos.knowledge.names import NameSpan, Resolver
from reno_memos.language.sentences import sentence_spans, sentences
from reno_memos.language.words import squash

LONGEST_SENTENCE = 700
_SHORTEST_WRAPPED_LINE = 60
_BEFORE_A_CAPITAL = re.compile(r"\n\s*(?=[A-Z])")
_ENDS_IN_MONEY = re.compile(r"\$ ?[\d,.]+\d$")
_LINE = re.compile(r"\S[^\n]*")


@dataclass(frozen=True)
class Passage:
    text: str
    # Offsets are in `text`. Resolved coreference is among them.
    names: tuple[NameSpan, ...]
    is_prose: bool
    section: int | None = None

    @property
    def quoted(self) -> str:
        return squash(self.text)

    def runs_on(self, position: int) -> bool:
        """Whether the line that breaks here was wrapped, rather than a heading or a cell."""
        return position - self.text.rfind("\n", 0, position) > _SHORTEST_WRAPPED_LINE


def _is_prose(text: str) -> bool:
    pieces = text.split()
    lower = sum(piece[0].islower() for piece in pieces)
    is_rows = text.count("\n") > 1 and text[-1] not in '.:;?!)”"'
    return (
        not is_rows
        and len(text) <= LONGEST_SENTENCE
        and lower >= max(2, len(pieces) / (6 if text[-1] == "." else 3))
    )


def _without_rows(text: str) -> Iterator[tuple[int, int]]:
    """Sentences, cut loose from the table rows and headings that run into them for want of a full stop."""
    for start, end in sentence_spans(text):
        for cut in _BEFORE_A_CAPITAL.finditer(text, start, end):
            line = text[text.rfind("\n", 0, cut.start()) + 1 : cut.start()].strip()
            if text[start : cut.start()].strip() and (
                len(line) < _SHORTEST_WRAPPED_LINE or _ENDS_IN_MONEY.search(line)
            ):
                yield start, start + len(text[start : cut.start()].rstrip())
                start = cut.end()
        yield start, end


def _spans(text: str) -> Iterator[tuple[int, int, bool]]:
    for start, end in _without_rows(text):
        if _is_prose(text[start:end]):
            yield start, end, True
        else:
            yield from ((line.start(), line.end(), False) for line in _LINE.finditer(text, start, end))


def passages_of(reading: Reading, resolver: Resolver) -> list[Passage]:
    if not reading.sections:
        lines = [*reading.memo.statements, *sentences(reading.memo.tldr or "")]
        return [Passage(line, tuple(resolver.find(line)), is_prose=True) for line in lines]
    whole = WholeText(reading.sections)
    placed = ((whole.span(mention), resolver.entity(mention.entity_id)) for mention in reading.mentions)
    names = sorted((NameSpan(*span, entity) for span, entity in placed if span and entity), key=_start)
    passages = []
    offset = 0
    for section in reading.sections:
        offset = whole.text.index(section.text, offset)
        for start, end, is_prose in _spans(section.text):
            first, last = (bisect_left(names, offset + at, key=_start) for at in (start, end))
            shift = offset + start
            inside = tuple(NameSpan(n.start - shift, n.end - shift, n.entity) for n in names[first:last])
            passages.append(Passage(section.text[start:end], inside, is_prose, section.position))
        offset += len(section.text)
    return passages


def _start(name: NameSpan) -> int:
    return name.start
