"""Finds the rows of a table of words, whose cells wrap over several lines and have lost their rules."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from reno_memos.language.words import STOP_WORDS

# Fewer rows of one shape may be chance.
FEWEST_ROWS = 4
# The most lines from one row's code to the next, and from one row's year to the next.
MOST_LINES, MOST_LINES_WITH_LIST = 8, 40

# What each row has once: a sum of money, or a fiscal year.
_SUM = re.compile(r"\$ ?\d")
_FISCAL_YEAR = re.compile(r"\bFY ?\d\d")
# A code that opens a row, such as "FY26" or "PW-104".
_CODE = re.compile(r"[A-Z]{1,4}-?\d[\d-]*(?= +[A-Z\d]|$)")
# Tabs and bars mark their own cells, and a verb makes a sentence.
_RULED_OR_PROSE = re.compile(r"[\t|]|\b(?:is|are|was|were|will|has|have|had|would)\b")
_LAST_CELL = re.compile(r"(?:^|([A-Za-z]+) +)(?:20\d\d|TBD)$")


def _opened_by_codes(lines: Sequence[str]) -> Iterator[range]:
    """Yield the rows that run from a code to the line with their sum."""
    by_shape = defaultdict(list)
    for at, line in enumerate(lines):
        if code := _CODE.match(line):
            by_shape[re.sub(r"\d", "0", code[0])].append(at)
    for starts in by_shape.values():
        rows = []
        for start, following in pairwise([*starts, len(lines)]):
            own = range(start, min(following, start + MOST_LINES))
            last = next((at for at in own if _SUM.search(lines[at])), None)
            # A single line before the next code is the rest of a cell.
            if last is not None and not lines[last].endswith("."):
                is_rest = following == last + 2 and not _SUM.search(lines[last + 1])
                rows.append(range(start, last + 1 + is_rest))
        if len(rows) >= FEWEST_ROWS:
            yield from rows


def _ends_row(line: str) -> bool:
    last = _LAST_CELL.search(line[-40:])
    return last is not None and (last[1] or "").lower() not in STOP_WORDS | {"fy"}


def _closed_by_years(lines: Sequence[str]) -> Iterator[range]:
    """Yield the rows that end in a year. Where the first begins cannot be told, so it is one line."""
    counts = Counter(lines)
    rows, start = [], None
    for at, line in enumerate(lines):
        if _ends_row(line):
            first = at if start is None or at - start > MOST_LINES_WITH_LIST else start
            # The header comes again on each page.
            while first < at and counts[lines[first]] > 1 and not any(map(str.isdigit, lines[first])):
                first += 1
            if len(_FISCAL_YEAR.findall(" ".join(lines[first : at + 1]))) == 1:
                rows.append(range(first, at + 1))
                start = at + 1
                continue
        if _ends_row(line) or (line.endswith((".", ":")) and line.rsplit(maxsplit=1)[-1].islower()):
            start = None
    if sum(one.stop == other.start for one, other in pairwise(rows)) >= FEWEST_ROWS - 1:
        yield from rows


def wrapped_rows(lines: Sequence[str]) -> list[range]:
    """Return the positions of each row's lines, in order. The lines are stripped, and none is empty."""
    rows: list[range] = []
    for row in sorted([*_opened_by_codes(lines), *_closed_by_years(lines)], key=lambda one: one.start):
        is_free = not rows or rows[-1].stop <= row.start
        if is_free and not any(_RULED_OR_PROSE.search(lines[at]) for at in row):
            rows.append(row)
    return rows
