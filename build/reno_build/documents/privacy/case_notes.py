"""Finds notes about individual homeless clients, in outreach tables and in running text."""

import re
from bisect import bisect_left

from reno_build.documents.lines import Line, is_prose, is_title, split_lines

# A narrative cell, with a page break in it, can run this many lines with no sign of what it is.
LONGEST_CELL = 30
SIGNS_THAT_MAKE_A_TABLE = 3

_HOMELESSNESS = re.compile(r"(?i)homeless|unsheltered|unhoused|encampment|outreach\s+(?:interaction|worker)")
_CASEWORK = (
    "Met|Assisted|Transported|Facilitated|Informed|Spoke|Referred|Connected|Followed up|Checked|Helped"
    "|Extended|Arrived|Accompanied|Drove|Brought|Offered|Reunited|Made an appointment"
)
_ABOUT_ONE_PERSON = re.compile(
    r"\b(?:(?i:(?:the|a|an|this|with)\s+"
    r"(?:client|individual(?=\s+(?:who|was|is|to|had|has|\w+ed)\b|[.,])"
    r"|(?:wo)?man|couple(?!\s+of)|veteran(?=\s+who)|gentleman)|client['’]s|she|her|he|his|him"
    r"|\d\d-year-old|facilitated\s+a\s+(?:\w+\s+)?move-in|individual\s+moved\s+in)|Client(?=\s+[a-z]))\b"
    rf"|(?:^[ \t]*|(?<=[\d.][ \t])|(?<=\t))(?:{_CASEWORK})\s",
    re.MULTILINE,
)
_NOTE_COLUMNS = re.compile(
    r"^[ \t]*(?:Date\s+)?(?:Location|Client|Name|Site)\b[^.•:]{0,120}?"
    r"\b(?:Outcomes?|Notes|Narrative|Comments)[ \t]*$",
    re.MULTILINE,
)
_STORY_HEADING = re.compile(
    r"(?i)(?:\w+ )?(?:(?:success|client|impact) (?:stor(?:y|ies)|spotlights?|highlights?)"
    r"|case notes?)\b.{0,40}"
)
_TWO_COUNTS = re.compile(r"(?:^|[^\d\s]\s+)\d\d?\s+\d\d?(?:$|\s+[A-Za-z])")
_TOTAL = re.compile(r"(?i)totals?:?(?:\s+[\d,]+)+")


def _has_sign(line: Line) -> bool:
    return bool(_TWO_COUNTS.search(line.text) or _ABOUT_ONE_PERSON.search(line.text))


def _table_end(lines: list[Line], first: int) -> int:
    """The index of the line after a table of notes: its total, else the heading after its last row."""
    last = first
    for index in range(first, len(lines)):
        if _TOTAL.fullmatch(lines[index].text) and not any(map(_has_sign, lines[index + 1 : index + 3])):
            return index
        if index - last > LONGEST_CELL:
            break
        if _has_sign(lines[index]):
            last = index
    return _next_heading(lines, last + 1)


def _next_heading(lines: list[Line], first: int) -> int:
    for index in range(first, len(lines) - 1):
        line, before = lines[index], lines[index - 1]
        opens = any(later.is_bullet or is_prose(later.text) for later in lines[index + 1 : index + 3])
        if (before.ends_sentence or line.after_gap) and is_title(line.text) and not line.is_bullet and opens:
            return index
    return len(lines)


def _blocks(text: str, start: int, end: int) -> list[tuple[int, int]]:
    """Tables of notes, known by their column headings or by their rows, and stories under a heading."""
    lines = split_lines(text, start, end)
    columns = {match.end() - len(match[0].lstrip()) for match in _NOTE_COLUMNS.finditer(text, start, end)}
    blocks: list[tuple[int, int]] = []
    index = 0
    while index < len(lines):
        line, first, stop = lines[index], index, index
        ahead = lines[index : index + LONGEST_CELL]
        if line.start in columns:
            stop = _table_end(lines, index + 1)
        elif _STORY_HEADING.fullmatch(line.text) and not is_prose(line.text):
            stop = _next_heading(lines, index + 3)
        elif _TWO_COUNTS.search(line.text) and not _TOTAL.fullmatch(line.text):
            if any(_ABOUT_ONE_PERSON.search(later.text) for later in ahead[:8]):
                stop = _table_end(lines, index)
        elif _ABOUT_ONE_PERSON.search(line.text):
            notes = [later for later in ahead[:10] if _ABOUT_ONE_PERSON.search(later.text)]
            if len(notes) >= SIGNS_THAT_MAKE_A_TABLE:
                # The first note may open with a name, a line or two before its first sign.
                floor = bisect_left([other.start for other in lines], blocks[-1][1]) if blocks else 0
                while first > max(floor, index - 4) and not is_title(lines[first - 1].text):
                    first -= 1
                stop = _table_end(lines, index)
        if stop > index:
            blocks.append((lines[first].start, lines[stop].start if stop < len(lines) else end))
        index = max(stop, index + 1)
    return blocks


def _paragraph(lines: list[Line], index: int) -> tuple[int, int]:
    """The paragraph, bullet point or cell around a line. A note may name its client a sentence earlier."""

    def opens(at: int) -> bool:
        line, before = lines[at], lines[at - 1]
        if line.text[0].islower() and not line.is_bullet:
            return False
        is_label = (is_title(line.text) and before.ends_sentence) or (is_title(before.text) and at <= index)
        return line.is_bullet or line.after_gap or is_label

    first, last = index, index
    while first > 0 and not opens(first):
        first -= 1
    while last + 1 < len(lines) and not opens(last + 1) and not lines[last + 1].text.isdigit():
        last += 1
    return lines[first].start, lines[last].end


def find_case_notes(text: str, start: int, end: int) -> list[tuple[int, int]]:
    """Start and end of each run of case notes between `start` and `end`, in order."""
    if not _HOMELESSNESS.search(text, 0, end):
        return []
    spans = _blocks(text, start, end)
    # Pronouns alone tell of a client only in a memo that is about homelessness throughout.
    if not spans and len(_HOMELESSNESS.findall(text, 0, start + 1500)) < 2:
        return []
    edges = [start, *(edge for span in spans for edge in span), end]
    for first, last in zip(edges[::2], edges[1::2], strict=True):
        lines = split_lines(text, first, last)
        ends = [line.end for line in lines]
        signs = {bisect_left(ends, sign.end() - 1) for sign in _ABOUT_ONE_PERSON.finditer(text, first, last)}
        covered = first
        for index in sorted(signs):
            if lines[index].start >= covered:
                spans.append(_paragraph(lines, index))
                covered = spans[-1][1]
    merged: list[tuple[int, int]] = []
    for first, last in sorted(spans):
        if merged and not text[merged[-1][1] : first].strip():
            first, earlier_last = merged.pop()
            last = max(last, earlier_last)
        merged.append((first, last))
    return merged
