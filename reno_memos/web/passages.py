"""Finds a cited passage on a memo's page and marks it."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from markupsafe import Markup, escape

from reno_memos.language.sentences import sentence_spans
from reno_memos.language.words import stems
from reno_memos.web.links import LONGEST_PASSAGE

# A line at least this long was wrapped by the PDF's margin, not ended by its author.
FULL_LINE = 72
LEAST_OVERLAP = 0.75
# Bullets from a symbol font, which browsers cannot draw.
_SYMBOL_FONT = re.compile("[\uf000-\uf0ff]")
_NOT_LETTERS = re.compile(r"[\W_]+")
_LIST_ITEM = re.compile(r"(?:[^\w\s$(“\"]|o\s|\(?\w{1,2}[.)]\s)")
_MARKED = Markup('{}<mark id="passage">{}</mark>{}')

Span = tuple[int, int]


@dataclass(frozen=True)
class Marked:
    groups: dict[str, list[Markup]]
    found: bool


def _joint(line: str, following: str) -> str:
    if not line or not following or _LIST_ITEM.match(following):
        return "\n"
    is_full = len(line) >= FULL_LINE
    if following[0].islower() or (is_full and (line[-1].isalpha() or line[-1] in ",;")):
        return " "
    return "\n\n" if line.endswith(".") and not is_full else "\n"


def reflow(text: str) -> str:
    """The text without the line breaks of the printed page, so that it wraps to any screen."""
    lines = [line.strip() for line in _SYMBOL_FONT.sub("◦", text).splitlines()]
    joined = "".join(line + _joint(line, following) for line, following in pairwise([*lines, ""]))
    return re.sub(r"\n{3,}", "\n\n", joined).strip()


def mark_passage(groups: Mapping[str, Sequence[str]], passage: str) -> Marked:
    """Every text as HTML. The first that holds the passage, or else the nearest sentence, gets the mark."""
    html = {name: [escape(text) for text in texts] for name, texts in groups.items()}
    places = [(name, index, text) for name, texts in groups.items() for index, text in enumerate(texts)]
    for find in (_exactly, _nearly) if _letters(passage) else ():
        for name, index, text in places:
            if span := find(text, passage[:LONGEST_PASSAGE]):
                start, end = span
                html[name][index] = _MARKED.format(text[:start], text[start:end], text[end:])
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
