"""Cuts the passage that shows why a search found a memo, as plain segments with the matches marked."""

import re
from dataclasses import dataclass
from functools import lru_cache

from reno_memos.knowledge.text import squash, stem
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
    if found[:2] != wanted[:2]:
        return prefix and found.startswith(wanted)
    return found == wanted or (prefix and found.startswith(wanted)) or stem(found) == stem(wanted)


def find_matches(text: str, clauses: list[Clause]) -> list[Match]:
    """Where the clauses match, in order. Other forms of a word count only where the word itself is absent."""
    spans = list(_TOKEN.finditer(text))
    found = [_folded(span[0]) for span in spans]
    matches = []
    for number, clause in enumerate(clauses):
        own = []
        for wanted in map(str.split, clause.spellings):
            for start in (n for n, word in enumerate(found) if word[:1] == wanted[0][0]):
                run = found[start : start + len(wanted)]
                pairs = zip(run, wanted, strict=False)
                if len(run) == len(wanted) and all(_is_form(*pair, clause.prefix) for pair in pairs):
                    is_exact = clause.prefix or " ".join(run).rstrip("s") == " ".join(wanted).rstrip("s")
                    own.append(
                        Match(spans[start].start(), spans[start + len(run) - 1].end(), number, is_exact)
                    )
                elif len(wanted) == 1 and not wanted[0].isalpha():
                    # A reference or figure that was typed without its punctuation.
                    ends = [end for end in (2, 3) if "".join(found[start : start + end]) == wanted[0]]
                    own += [
                        Match(spans[start].start(), spans[start + e - 1].end(), number, True)
                        for e in ends[:1]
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
    earliest = max(0, focus.start - 2 * LEAD_CHARACTERS)
    if (stop := text.rfind(". ", earliest, focus.start)) >= 0:
        start = stop + 2
    else:
        start = earliest and text.find(" ", focus.start - LEAD_CHARACTERS, focus.start) + 1
        start = start or (earliest and focus.start)
    end = start + PASSAGE_CHARACTERS
    end = len(text) if end >= len(text) else max(text.rfind(" ", start, end), focus.end) or end
    before = [Segment("… ")] if start and stop < 0 else []
    after = [Segment(" …")] if end < len(text) else []
    return (*before, *_segments(text, matches, start, end), *after), 0 if first is None else shown(first)
