"""Finds a cited passage on a memo's page and marks it."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise

from markupsafe import Markup, escape

from reno_memos.language.sentences import sentence_spans
from reno_memos.language.words import stems

# Enough to find a passage again, and short enough for any proxy.
LONGEST_PASSAGE = 300
# A line at least this long was wrapped by the PDF's margin, not ended by its author.
FULL_LINE = 72
LEAST_OVERLAP = 0.75
# Bullets from a symbol font, which browsers cannot draw.
_SYMBOL_FONT = re.compile("[\uf000-\uf0ff]")
_NOT_LETTERS = re.compile(r"[\W_]+")
_LIST_ITEM = re.compile(r"(?:[^\w\s$(“\"]|o\s|\(?\w{1,2}[.)]\s)")
_INSIDE_NUMBER = re.compile(r"(?<=[0-9])(?=[.,][0-9])|(?<=[0-9][.,])(?=[0-9])")
_FIRST_MARK = Markup('<mark id="passage">{}</mark>')
_OTHER_MARK = Markup("<mark>{}</mark>")
# How far back from a passage to look for what it is about, in characters.
LEAD_IN = 1_500
MOST_PLACES = 50

Span = tuple[int, int]


@dataclass(frozen=True)
class Place:
    """Where a passage stands: in which text of which group, and its span there."""

    group: str
    index: int
    start: int
    end: int


@dataclass(frozen=True)
class Marked:
    groups: dict[str, list[Markup]]
    # More than one where the words stand several times, and nothing tells which was meant.
    places: list[Place]

    @property
    def found(self) -> bool:
        return bool(self.places)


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


def mark_passage(groups: Mapping[str, Sequence[str]], passage: str, about: str = "") -> Marked:
    """Return every text as HTML, with the passage marked in the first group that holds it.

    `about` is what the citation is about, which chooses among equal passages. The group "headings" holds the
    headings of the group "sections".
    """
    places = _likeliest(groups, _places(groups, passage[:LONGEST_PASSAGE]), about[:LONGEST_PASSAGE])
    html = {
        name: [_with_marks(text, name, index, places) for index, text in enumerate(texts)]
        for name, texts in groups.items()
    }
    return Marked(html, places)


def _with_marks(text: str, group: str, index: int, places: list[Place]) -> Markup:
    html, done = Markup(), 0
    for place in places:
        if (place.group, place.index) == (group, index):
            mark = _FIRST_MARK if place == places[0] else _OTHER_MARK
            start = max(place.start, done)
            html += escape(text[done:start]) + mark.format(text[start : place.end])
            done = max(place.end, done)
    return html + escape(text[done:])


def _places(groups: Mapping[str, Sequence[str]], passage: str) -> list[Place]:
    """Return where the passage stands word for word or, failing that, the sentences that nearly say it."""
    if not letters(passage):
        return []
    for find in (occurrences, _near_sentences):
        for name, texts in groups.items():
            found = (
                Place(name, index, *span) for index, text in enumerate(texts) for span in find(text, passage)
            )
            if places := list(islice(found, MOST_PLACES)):
                return places
    return []


def word_pairs(text: str) -> set[str]:
    """Return each pair of neighbouring stems: "Ward 5" says more than "ward" and "5"."""
    return set(map(" ".join, pairwise(stems(text))))


def _terms(text: str) -> set[str]:
    return {*stems(text), *word_pairs(text)}


def _likeliest(groups: Mapping[str, Sequence[str]], places: list[Place], about: str) -> list[Place]:
    """Return the places whose heading, and then whose lead-in, has most of what the citation is about."""
    wanted = _terms(about)
    scores = []
    last_end: dict[int, int] = {}
    for place in places:
        lead_start = max(place.start - LEAD_IN, last_end.get(place.index, 0))
        last_end[place.index] = place.end
        lead_in = groups[place.group][place.index][lead_start : place.end]
        heading = groups["headings"][place.index] if place.group == "sections" else ""
        scores.append((len(wanted & _terms(heading)), len(wanted & _terms(lead_in))))
    return [place for place, score in zip(places, scores, strict=True) if score == max(scores)]


def letters(text: str) -> str:
    """Return just the letters and digits, in the one form in which passages are compared."""
    return _NOT_LETTERS.sub("", unicodedata.normalize("NFKD", text).casefold())


def _is_boundary(text: str, offset: int) -> bool:
    is_inside_word = offset > 0 and text[offset - 1].isalnum() and text[offset : offset + 1].isalnum()
    return not is_inside_word and not _INSIDE_NUMBER.match(text, offset)


def occurrences(text: str, passage: str) -> Iterator[Span]:
    """Yield each span that has the passage's letters and digits, whatever the spacing and punctuation."""
    wanted, present = letters(passage), letters(text)
    if not wanted or wanted not in present:
        return
    offsets = [offset for offset, char in enumerate(text) for _ in letters(char)]
    was_cut = len(passage) == LONGEST_PASSAGE
    for match in re.finditer(re.escape(wanted), present):
        start, end = offsets[match.start()], offsets[match.end() - 1] + 1
        if was_cut:
            yield start, next((last for _, last in sentence_spans(text) if last >= end), end)
        elif _is_boundary(text, start) and _is_boundary(text, end):
            opens, closes = text[start - 1 : start] == passage[0], text[end : end + 1] == passage[-1]
            yield start - opens, end + closes


def _near_sentences(text: str, passage: str) -> Iterator[Span]:
    """Yield each sentence with every number of the passage and most of its words."""
    wanted = set(stems(passage))
    numbers = {word for word in wanted if word.isdigit()}
    if len(wanted) < 3:
        return
    for start, end in sentence_spans(text):
        present = wanted.intersection(stems(text[start:end]))
        if numbers <= present and len(present) >= LEAST_OVERLAP * len(wanted):
            yield start, end
