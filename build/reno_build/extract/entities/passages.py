"""A memo's statements, each with the places in it where the registry's names stand."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from reno_build.extract.engine import Reading
from reno_memos.knowledge.names import NameSpan, Resolver
from reno_memos.knowledge.records import Mention, Statement
from reno_memos.knowledge.statements import reading_of
from reno_memos.language.blocks import is_title_case
from reno_memos.language.reading import Sentence
from reno_memos.language.words import fold


@dataclass(frozen=True)
class Passage:
    sentence: Sentence
    # The words as the memo or the summary has them.
    quoted: str
    # Offsets are in `text`. Resolved coreference is among them.
    names: tuple[NameSpan, ...]
    is_prose: bool
    section: int | None = None

    @property
    def text(self) -> str:
        return self.sentence.text


def _start(mention: Mention) -> int:
    return mention.start_offset or 0


def _with_mentions(reading: Reading) -> Iterator[tuple[Statement, list[Mention]]]:
    """Yield each statement with the mentions that lie within it."""
    by_place: dict[tuple[int | None, bool], list[Mention]] = defaultdict(list)
    for mention in sorted(reading.mentions, key=_start):
        by_place[mention.section_position, mention.start_offset is None].append(mention)
    for statement in reading.statements:
        mentions = by_place[statement.section_position, statement.start_offset is None]
        if statement.start_offset is not None and statement.end_offset is not None:
            first = bisect_left(mentions, statement.start_offset, key=_start)
            mentions = mentions[first : bisect_left(mentions, statement.end_offset, key=_start)]
        yield statement, mentions


def _placed(text: str, mentions: Iterable[Mention], resolver: Resolver) -> Iterator[NameSpan]:
    """Yield where each mention stands in the folded text."""
    end = 0
    for mention in mentions:
        written, entity = fold(mention.text), resolver.entity(mention.entity_id)
        if entity and (start := text.find(written, end)) >= 0:
            end = start + len(written)
            yield NameSpan(start, end, entity)


def passages_of(reading: Reading, resolver: Resolver) -> list[Passage]:
    """Return the statements of the memo's text, or of its summary where the reading has no text."""
    passages = []
    for statement, mentions in _with_mentions(reading):
        is_section_heading = statement.source == "memo" and statement.start_offset is None
        if statement.source != reading.source or is_section_heading:
            continue
        sentence = reading_of(statement, reading.calendar)
        names = (
            _placed(sentence.text, mentions, resolver) if reading.sections else resolver.find(sentence.text)
        )
        # A bullet point in title case is a name in a list, not something said about it.
        is_prose = statement.is_prose and (bool(statement.quantities) or not is_title_case(statement.text))
        passages.append(Passage(sentence, statement.text, tuple(names), is_prose, statement.section_position))
    return passages


def named_in(reading: Reading, resolver: Resolver) -> list[tuple[str, ...]]:
    """Return the ids of the entities that each of the memo's statements names."""
    found = []
    for statement, mentions in _with_mentions(reading):
        if statement.source == "memo":
            ids = [mention.entity_id for mention in mentions]
        else:
            ids = [span.entity.id for span in resolver.find(statement.text)]
        found.append(tuple(dict.fromkeys(ids)))
    return found


def title_passage(reading: Reading, resolver: Resolver) -> Passage:
    sentence = Sentence(reading.memo.title, reading.calendar)
    return Passage(sentence, reading.memo.title, tuple(resolver.find(sentence.text)), is_prose=True)


def part_of(passage: Passage, words: str) -> Passage:
    """Return some words of a passage as a passage with no known names."""
    return replace(passage, sentence=Sentence(words, passage.sentence.calendar), names=(), is_prose=False)
