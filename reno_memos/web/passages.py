"""Finds a cited passage on a memo's page and marks it. Only white space is ever changed."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from markupsafe import Markup, escape

from reno_memos.knowledge.text import sentence_spans, stems
from reno_memos.web.links import LONGEST_PASSAGE

# A line at least this long was wrapped by the PDF's margin, not ended by its author.
FULL_LINE = 72
LEAST_OVERLAP = 0.75
_NOT_LETTERS = re.compile(r"[\W_]+")
_LIST_ITEM = re.compile(r"(?:[^\w\s$(“\"]|o\s|\(?\w{1,2}[.)]\s)")

Span = tuple[int, int]


@dataclass(frozen=True)
class Marked:
    groups: dict[str, list[Markup]]
    found: bool


def reflow(text: str) -> str:
    """The text without the line breaks of the printed page, so that it wraps to any screen."""
    lines = [line.strip() for line in text.strip().splitlines()]
    pieces = []
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        runs_on = following[:1].islower() or (
            len(line) >= FULL_LINE and (line[-1].isalpha() or line[-1] in ",;")
        )
        pieces += [line, " " if line and following and runs_on and not _LIST_ITEM.match(following) else "\n"]
    return re.sub(r"\n{3,}", "\n\n", "".join(pieces)).strip()


def highlighted(text: str, spans: Iterable[Span], tag: str = "<mark>") -> Markup:
    """The text as HTML, with these spans marked."""
    html, done = Markup(), 0
    for start, end in sorted(spans):
        if start >= done:
            html += escape(text[done:start]) + Markup(tag) + escape(text[start:end]) + Markup("</mark>")
            done = end
    return html + escape(text[done:])


def mark_passage(groups: Mapping[str, Sequence[str]], passage: str) -> Marked:
    """Every text as HTML. The first that holds the passage, or else the nearest sentence, gets the mark."""
    html = {name: [escape(text) for text in texts] for name, texts in groups.items()}
    places = [(name, index, text) for name, texts in groups.items() for index, text in enumerate(texts)]
    for find in (_exactly, _nearly) if _letters(passage) else ():
        for name, index, text in places:
            if span := find(text, passage[:LONGEST_PASSAGE]):
                html[name][index] = highlighted(text, [span], '<mark id="passage">')
                return Marked(html, found=True)
    return Marked(html, found=False)


def _letters(text: str) -> str:
    return _NOT_LETTERS.sub("", unicodedata.normalize("NFKD", text).casefold())


def _exactly(text: str, passage: str) -> Span | None:
    """Where the passage's letters and digits stand, whatever the spacing, ligatures and punctuation."""
    wanted, letters = _letters(passage), _letters(text)
    if wanted not in letters:
        return None
    offsets = [offset for offset, char in enumerate(text) for _ in _letters(char)]
    was_cut = len(passage) == LONGEST_PASSAGE
    for match in re.finditer(re.escape(wanted), letters):
        start, end = offsets[match.start()], offsets[match.end() - 1] + 1
        if was_cut:
            return start, next((last for _, last in sentence_spans(text) if last >= end), end)
        if not text[start - 1 : start].isalnum() and not text[end : end + 1].isalnum():
            opens, closes = text[start - 1 : start] == passage[0], text[end : end + 1] == passage[-1]
            return start - opens, end + closes
    return None


def _nearly(text: str, passage: str) -> Span | None:
    """The sentence with every number of the passage and most of its words."""
    wanted = set(stems(passage))
    numbers = {word for word in wanted if word.isdigit()}
    if len(wanted) < 3:
        return None
    for start, end in sentence_spans(text):
        present = wanted.intersection(stems(text[start:end]))
        if numbers <= present and len(present) >= LEAST_OVERLAP * len(wanted):
            return start, end
    return None
