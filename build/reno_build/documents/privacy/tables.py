"""Cuts a text into lines, and finds how far a table reaches, whether it has tabs or was flattened."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from reno_build.documents.lines import CONVENTIONAL_HEADING, Line, is_prose, is_title, split_lines
from reno_memos.language.periods import MONTH_PATTERN
from reno_memos.language.sentences import sentence_spans
from reno_memos.language.words import STOP_WORDS

# A cell of narrative, with a page break in it, can run to this many lines.
LONGEST_CELL = 30
LONGEST_ROW = 200
MOST_HEADING_LINES = 8
NUMBERS_THAT_MAKE_A_TABLE = 5
# A line this long fills the page, as no wrapped cell does.
FULL_LINE = 65
# A line longer than this has lost its line breaks, unless it is a paragraph.
LONGEST_LINE = 200

DAY = re.compile(
    rf"(?<![\w/-])(?:\d\d?/\d\d?(?:/\d{{2,4}})?|\d{{4}}-\d\d-\d\d|\d\d?-(?:\d\d?|[A-Z][a-z]{{2}})-\d{{2,4}}"
    rf"|{MONTH_PATTERN}\.? \d\d?)(?![\w/])"
)
# The number of a case or a request. A fiscal year, a span of years and a phone number are none.
REFERENCE = re.compile(
    r"(?<![\w$.,/-])(?!FY)(?:[A-Z]{1,5}[-#]?(?:\d\d-)?\d{3,}|#\d{3,}|\d\d-\d{4,}|20\d\d-(?!20)\d{4,})[\d-]*"
)
_ROW_OPENING = re.compile(rf"{REFERENCE.pattern}(?: {DAY.pattern})?|{DAY.pattern}")
_TOTAL = re.compile(r"(?i)(?:grand |sub)?totals?\b(?:[:\s|]+[$\d].{0,80}|.{0,60}[\d%][\s|]*)")
_LABELLED = re.compile(r"[A-Z][\w #./]{1,24}:\s+\S")
_FIRST_COLUMN = re.compile(
    r"(?i)(?:date|location|place|site|client|name|case|ref\w*|number|no|id|received)\b"
)


def _rows_of(line: Line) -> Iterator[Line]:
    """Yield the sentences and rows of a line that holds a whole table, or else the line."""
    openings = [found.start() for found in _ROW_OPENING.finditer(line.text)]
    sentences = sentence_spans(line.text) if len(openings) > 1 else []
    edges = set()
    for start, end in sentences:
        within = [opening for opening in openings if start <= opening < end]
        if len(within) > 1 and not is_prose(line.text[within[0] : end]):
            edges |= {start, *within, end}
    if edges:
        edges |= {start for start, _ in sentences}
    for start, end in pairwise(sorted({0, *edges, len(line.text)})):
        if piece := line.text[start:end].rstrip():
            yield Line(
                line.start + start, line.start + start + len(piece), piece, line.after_gap and not start
            )


def lines_of(text: str) -> list[Line]:
    lines: list[Line] = []
    for line in split_lines(text):
        lines += _rows_of(line) if len(line.text) > LONGEST_LINE and "\t" not in line.text else [line]
    return lines


def opens_row(line: Line) -> bool:
    """Return True if a line begins with a date or a reference number."""
    return bool(_ROW_OPENING.match(line.text.lstrip("•*-–| ")))


def is_total(line: Line) -> bool:
    return bool(_TOTAL.fullmatch(line.text))


def is_running_text(line: Line) -> bool:
    """Return True for a line of a paragraph, as opposed to a cell or the field of a form."""
    if "\t" in line.text or _LABELLED.match(line.text):
        return False
    is_sentence = line.ends_sentence and line.text[0].isupper()
    # Column headings may fill the page too, but have none of the small words that join a sentence.
    fills_page = len(line.text) >= FULL_LINE and not STOP_WORDS.isdisjoint(line.text.split())
    return (is_sentence or fills_page) and is_prose(line.text)


def is_heading(lines: Sequence[Line], index: int) -> bool:
    """Return True if a line is the heading of a part of the memo."""
    line, following = lines[index], lines[index + 1 : index + 3]
    if CONVENTIONAL_HEADING.fullmatch(line.text):
        return True
    opens_text = any(
        later.is_bullet or (is_running_text(later) and not opens_row(later)) for later in following
    )
    is_plain = not line.is_bullet and "\t" not in line.text and not re.search(r"\d|: ", line.text)
    set_off = line.after_gap or lines[index - 1].ends_sentence or any(map(is_running_text, following[:1]))
    return opens_text and is_plain and set_off and is_title(line.text)


def memo_resumes(lines: Sequence[Line], index: int) -> bool:
    """Return True if a line that follows a row is no part of its table."""
    line = lines[index]
    return (
        is_total(line) or is_heading(lines, index) or (is_running_text(line) and not line.text[0].islower())
    )


def opens_paragraph(lines: Sequence[Line], index: int) -> bool:
    """Return True for a heading or a gap before full lines of prose, which no wrapped cell has."""
    headed = is_heading(lines, index)
    if not headed and not (lines[index].after_gap and lines[index].text[0].isupper()):
        return False
    first = lines[index + headed : index + headed + 1]
    return any(
        len(line.text) >= FULL_LINE and is_running_text(line) and not opens_row(line) for line in first
    )


def numbered_stretches(lines: Sequence[Line]) -> set[int]:
    """Return the indexes of the lines between case numbers of one pattern. They are all of one table."""
    by_pattern = defaultdict(list)
    for index, line in enumerate(lines):
        if number := REFERENCE.match(line.text):
            by_pattern[re.sub(r"\d", "0", number[0])].append(index)
    inside: set[int] = set()
    for indexes in by_pattern.values():
        if len(indexes) >= NUMBERS_THAT_MAKE_A_TABLE:
            for earlier, later in pairwise(indexes):
                between = range(earlier + 1, later)
                if len(between) <= LONGEST_ROW and not any(
                    opens_paragraph(lines, index) for index in between
                ):
                    inside.update(between, [later])
    return inside


def first_line(lines: Sequence[Line], first_row: int, floor: int) -> int:
    """Return the index at which a table's column headings begin, or else that of its first row."""
    found = first_row
    for index in range(first_row - 1, max(floor, first_row - MOST_HEADING_LINES) - 1, -1):
        line = lines[index]
        if line.ends_sentence or line.is_bullet or is_prose(line.text) or is_total(line) or ":" in line.text:
            break
        if "\t" in line.text:
            return index
        if _FIRST_COLUMN.match(line.text.lstrip("| ")):
            found = index
        if line.after_gap:
            break
    return found


def last_line(lines: Sequence[Line], rows: Sequence[int]) -> int:
    """Return the index at which a table's last row ends. It may wrap as far as the other rows do."""
    last = rows[-1]
    longest = max((later - earlier - 1 for earlier, later in pairwise(rows)), default=0)
    while last + 1 < len(lines) and not memo_resumes(lines, last + 1):
        line, before = lines[last + 1], lines[last]
        runs_on = line.text[0].islower() or (is_prose(before.text) and not before.ends_sentence)
        is_field = bool(_LABELLED.match(line.text) and _LABELLED.match(before.text))
        if line.after_gap or line.is_bullet or not (runs_on or is_field or last - rows[-1] < longest):
            break
        last += 1
    return last
