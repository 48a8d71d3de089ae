"""Finds tables of notes on the people whom outreach and social workers met."""

import re
from collections.abc import Iterator, Sequence

from reno_build.documents.lines import Line
from reno_build.documents.privacy import tables
from reno_build.documents.privacy.people import Name
from reno_build.documents.privacy.spans import Span
from reno_build.documents.privacy.vocabulary import HARDSHIP, HEALTH, SOMEONE

# A flattened row shows itself by its counts, such as of people met and people helped.
_COUNTS = re.compile(r"(?:^|[^\d\s]\s+)\d\d?\s+\d\d?(?:$|\s+[A-Za-z])|\t\d\d?\t")
_NARRATIVE = re.compile(r"\b[a-z]+ [a-z]+\b|[a-z]\.")
# The share of rows that must tell of a person: with counts, and without.
LEAST_SHARE_WITH_COUNTS, LEAST_SHARE = 0.25, 0.6


def _is_row(line: Line) -> bool:
    is_row = "\t" in line.text or _COUNTS.search(line.text)
    return bool(is_row) and not line.is_bullet and not tables.is_total(line)


def _ends_table(lines: Sequence[Line], index: int) -> bool:
    # A narrow cell may hold a whole sentence, so only a full line is the memo's own.
    is_cell = len(lines[index].text) < tables.FULL_LINE and lines[index].ends_sentence
    return lines[index].is_bullet or (tables.memo_resumes(lines, index) and not is_cell)


def _runs_of_rows(lines: Sequence[Line]) -> Iterator[tuple[list[int], int]]:
    """Yield the indexes of each table's rows, and that of its last line."""
    rows: list[int] = []
    for index, line in enumerate(lines):
        if rows:
            has_tabs = "\t" in lines[rows[-1]].text
            if _is_row(line):
                ended = (
                    has_tabs and line.after_gap and line.text.count("\t") != lines[rows[-1]].text.count("\t")
                )
            else:
                ended = index - rows[-1] > tables.LONGEST_CELL or _ends_table(lines, index)
                ended = ended or (has_tabs and not line.text.isdigit())
            if ended:
                yield rows, index - 1
                rows = []
        if _is_row(line):
            rows.append(index)
    if rows:
        yield rows, len(lines) - 1


def _tells_of_a_person(text: str, start: int, end: int, names: Sequence[Name]) -> bool:
    if SOMEONE.search(text, start, end):
        return True
    is_narrative = _NARRATIVE.search(text, start, end)
    if is_narrative and (HARDSHIP.search(text, start, end) or HEALTH.search(text, start, end)):
        return True
    return any(start <= name.start < end and re.match(r" [a-z]|\.", text[name.end : end]) for name in names)


def find_note_tables(text: str, lines: Sequence[Line], names: Sequence[Name]) -> Iterator[Span]:
    """Yield each table whose rows tell of single people. Its total stays."""
    private = [name for name in names if not name.is_official]
    floor = 0
    for rows, last in _runs_of_rows(lines):
        # Column headings, and the rows of a table of figures just above, hold no narrative.
        while len(rows) > 1 and not _NARRATIVE.search(text, lines[rows[0]].start, lines[rows[1]].start):
            rows = rows[1:]
        ends = [*(lines[row].start for row in rows[1:]), lines[last].end]
        notes = sum(
            _tells_of_a_person(text, lines[row].start, end, private)
            for row, end in zip(rows, ends, strict=True)
        )
        has_counts = sum(bool(_COUNTS.search(lines[row].text)) for row in rows) > len(rows) / 2
        if notes >= len(rows) * (LEAST_SHARE_WITH_COUNTS if has_counts else LEAST_SHARE):
            first = tables.first_line(lines, rows[0], floor)
            yield Span(lines[first].start, lines[last].end, "case_notes", len(rows))
        floor = last + 1
