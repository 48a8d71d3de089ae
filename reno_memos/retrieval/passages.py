"""Cuts the passage that shows why a search found a memo, as plain segments with the matches marked."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, islice, repeat

from reno_memos.language.words import squash, stem
from reno_memos.retrieval.expressions import Clause, tokens

PASSAGE_CHARACTERS = 260
LEAD_CHARACTERS = 60
_TOKEN = re.compile(r"(?:\b[FPTVWY] (?=[aeiouyr][a-z]{2}))?[^\W_]+")


@dataclass(frozen=True)
class Segment:
    """A run of plain text, never markup."""

    text: str
    highlighted: bool = False


@dataclass(frozen=True)
class Match:
    start: int
    end: int
    clause: int
    exact: bool


@lru_cache(maxsize=20_000)
def _folded(token: str) -> str:
    return "".join(tokens(token))


def _is_form(found: str, wanted: str, prefix: bool) -> bool:
    return found.startswith(wanted) if prefix else found == wanted or stem(found) == stem(wanted)


def _matches_of(text: str, spelling: str, prefix: bool) -> Iterator[tuple[int, int, bool]]:
    """Start, end and whether it is the very word. Only words that begin right are looked at, for speed."""
    wanted = spelling.split()
    opening = wanted[0][: 2 if wanted[0].isalpha() else 1]
    # A ligature or an accent may stand for the first letters.
    for start in re.finditer(rf"(?<![^\W_])(?:{' ?'.join(opening)}|\w?[^\W\x00-\x7f])", text, re.I):
        spans = list(islice(_TOKEN.finditer(text, start.start()), max(len(wanted), 3)))
        found = [_folded(span[0]) for span in spans]
        if len(found) >= len(wanted) and all(map(_is_form, found, wanted, repeat(prefix))):
            is_exact = prefix or " ".join(found[: len(wanted)]).rstrip("s") == spelling.rstrip("s")
            yield spans[0].start(), spans[len(wanted) - 1].end(), is_exact
        elif spelling in (joined := list(accumulate(found))):
            # A reference that was typed without its punctuation.
            yield spans[0].start(), spans[joined.index(spelling)].end(), True


def find_matches(text: str, clauses: list[Clause]) -> list[Match]:
    """Where the clauses match, in order. Other forms of a word count only where the word itself is absent."""
    matches = []
    for number, clause in enumerate(clauses):
        own = [
            Match(start, end, number, is_exact)
            for spelling in clause.spellings
            for start, end, is_exact in _matches_of(text, spelling, clause.prefix)
        ]
        matches += [match for match in own if match.exact] or own
    return sorted(matches, key=lambda match: (match.start, -match.end))


def _segments(text: str, matches: list[Match], start: int, end: int) -> list[Segment]:
    segments = []
    for match in matches:
        if start <= match.start and match.end <= end:
            segments += [Segment(text[start : match.start]), Segment(text[match.start : match.end], True)]
            start = match.end
    return [segment for segment in (*segments, Segment(text[start:end])) if segment.text]


def highlight(text: str, clauses: list[Clause]) -> tuple[Segment, ...]:
    return tuple(_segments(text, find_matches(text, clauses), 0, len(text)))


def _opening(text: str, focus: int) -> tuple[int, bool]:
    """Where a passage starts: with the focus's sentence if that is near, else at a word shortly before it."""
    if (stop := text.rfind(". ", max(0, focus - 2 * LEAD_CHARACTERS), focus)) >= 0:
        return stop + 2, True
    if focus <= 2 * LEAD_CHARACTERS:
        return 0, True
    return text.find(" ", focus - LEAD_CHARACTERS, focus) + 1 or focus, False


def excerpt(text: str, clauses: list[Clause]) -> tuple[tuple[Segment, ...], int]:
    """The stretch that shows the most clauses, and a measure of how well it shows them: 0 for none."""
    text = squash(text)
    matches = find_matches(text, clauses)

    def shown(first: int) -> int:
        reach = matches[first].start + PASSAGE_CHARACTERS - LEAD_CHARACTERS
        near = [match for match in matches[first : first + 20] if match.start <= reach]
        return 2 * len({m.clause for m in near}) + len({m.clause for m in near if m.exact})

    first = max(range(len(matches)), key=shown, default=None)
    focus = Match(0, 0, 0, False) if first is None else matches[first]
    start, opens_sentence = _opening(text, focus.start)
    end = start + PASSAGE_CHARACTERS
    end = len(text) if end >= len(text) else max(text.rfind(" ", start, end), focus.end) or end
    before = [Segment("… ")] if not opens_sentence else []
    after = [Segment(" …")] if end < len(text) else []
    return (*before, *_segments(text, matches, start, end), *after), 0 if first is None else shown(first)
