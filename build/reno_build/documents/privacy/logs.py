"""Finds the logs that name private residents, and counts their rows.

Where it is unsure how far a log runs, it takes too much rather than too little.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from reno_build.documents.header import Header
from reno_build.documents.lines import CONVENTIONAL_HEADING, Line, is_prose, split_lines

LONGEST_COVER = 4000
ROWS_THAT_MAKE_A_LOG = 3

_RECORDS_ROW = re.compile(r"(?<![\w-])([A-Z]\d{6})-\s*\d{6}")
_MEDIA_ROW = re.compile(r"^[ \t]*([A-Z][a-z]{2}\s+\d\d?,?\s+\d{4},?\s+\d\d?:\d\d\s?[AP]M\b.*)", re.MULTILINE)
_CASE_NUMBER = re.compile(r"^[ \t]*((?:SER|ENF)[\d-]{6,})", re.MULTILINE)
_CASE_CREATED = re.compile(r"Code\s+Enforcement\s+(\d{4}-\s*\d\d-\s*\d\d\s+\d\d:\d\d(?::\d\d)?)")
_STATED_CASES = re.compile(r"^[ \t]*(\d{1,5}) Service Requests[ \t]*$", re.MULTILINE)
# Headings of columns that hold a private person, in logs of any layout.
_PERSON = r"customer|request[eo]r|resident|complainant|caller|constituent|client|tenant|citizen|patient"
_PERSONAL_COLUMN = re.compile(
    rf"\b(?:(?:{_PERSON})(?:'s)?\s+(?:full\s+|first\s+|last\s+)?name|name\s+of\s+(?:{_PERSON})|complainant"
    r"|(?<!project )(?<!business )(?<!park )(?<!facility )name\s+(?:address|phone|e-?mail)"
    r"|request[eo]r|reporting\s+party|media\s+outlet|case\s+description|date\s+of\s+birth)\b",
    re.IGNORECASE,
)
_OTHER_COLUMN = re.compile(
    r"\b(?:date|received|created|number|no|reference|type|address|location|status|phone|email|request|ward)\b",
    re.IGNORECASE,
)
_ABOUT_THE_LOGS = re.compile(r"(?i)\b(?:attachments?|reports|requests|logs|memorandum|memo)\b")
_RUN_STAMP = re.compile(r"^[ \t]*(?:Weekly Report\s+)?Run\s+(?:Date|By)\b", re.MULTILINE | re.IGNORECASE)


def _records_rows(log: str) -> int:
    return len(set(_RECORDS_ROW.findall(log)))


def _media_rows(log: str) -> int:
    # Two requests can arrive in one minute, so the whole line tells rows apart.
    return len({"".join(row.split()) for row in _MEDIA_ROW.findall(log)})


def _case_rows(log: str) -> int:
    """The log's own total, else its rows. Complaints cite other cases, so numbers alone would overcount."""
    if stated := _STATED_CASES.search(log):
        return int(stated[1])
    rows, start = set(), 0
    for created in _CASE_CREATED.finditer(log):
        number = _CASE_NUMBER.search(log, start, created.start())
        rows.add((number and number[1], created[1]))
        start = created.end()
    return len(rows) or len(set(_CASE_NUMBER.findall(log)))


@dataclass(frozen=True)
class LogKind:
    name: str
    named_as: re.Pattern[str]
    row: re.Pattern[str]
    count: Callable[[str], int]


KINDS = (
    LogKind("Public records requests", re.compile(r"(?i)records\s+request"), _RECORDS_ROW, _records_rows),
    LogKind(
        "Media requests", re.compile(r"(?i)media\s+(?:request|inquir|line|outlet)"), _MEDIA_ROW, _media_rows
    ),
    LogKind(
        "Code enforcement requests",
        re.compile(r"(?i)code\s+enforcement\s+(?:services?\s+)?(?:request|complaint|case)"),
        _CASE_NUMBER,
        _case_rows,
    ),
)


def _column_headings(lines: list[Line]) -> int | None:
    """Where the first table with a column of private people begins. Its headings may wrap."""
    for index, line in enumerate(lines):
        if len(line.text) > 200 or line.is_bullet or not line.text[0].isupper() or line.ends_sentence:
            continue
        near = [other.text for other in lines[index : index + 4]]
        found = _PERSONAL_COLUMN.search(" ".join(near))
        if found and found.start() < len(line.text) and found[0][0].isupper() and not is_prose(line.text):
            around = " ".join(other.text for other in lines[max(0, index - 2) : index + 4])
            columns = {word for word in _OTHER_COLUMN.findall(around) if word[0].isupper()}
            if len(columns) >= 2 and "___" not in around:
                return line.start
    return None


def _first_row(text: str, start: int) -> int | None:
    starts = []
    for kind in KINDS:
        rows = list(kind.row.finditer(text, start))
        # Any schedule has lines that begin with a time.
        telling = kind.row is not _MEDIA_ROW or kind.named_as.search(text)
        if len(rows) >= ROWS_THAT_MAKE_A_LOG and telling:
            starts.append(max(start, text.rfind("\n", 0, rows[0].start()) + 1))
    return min(starts, default=None)


def _announces_logs(cover: str, subject: str) -> bool:
    named = sum(bool(kind.named_as.search(cover)) for kind in KINDS)
    weekly = re.search(r"(?i)\bweekly\b", subject)
    return bool(
        (weekly and named)
        or (named > 1 and re.search(r"(?i)\b(?:reports?|logs?) (?:is|are) attached", cover))
    )


def _cover_end(lines: list[Line], limit: int) -> int:
    """Where a cover's sentences and its list of attachments stop."""
    cover = [line for line in lines if line.start < limit]
    first = next((index for index, line in enumerate(cover[:25]) if "attach" in line.text.lower()), 0)
    in_list = False
    for before, line in pairwise(cover[first:]):
        on_topic = _ABOUT_THE_LOGS.search(line.text)
        if line.is_bullet:
            belongs = in_list = bool(on_topic)
        elif in_list:
            belongs = not line.after_gap and (line.text[0].islower() or "(attachment" in line.text.lower())
        else:
            wraps = is_prose(before.text) and not before.ends_sentence and not before.text.endswith(":")
            belongs = (wraps and not line.after_gap) or bool(on_topic)
        if not belongs:
            return line.start
    return limit


def find_log(text: str, header: Header) -> tuple[int, int] | None:
    """Start and end of the attached logs."""
    lines = split_lines(text, header.end)
    signs = [sign for sign in (_column_headings(lines), _first_row(text, header.end)) if sign is not None]
    limit = min([*signs, header.end + LONGEST_COVER, len(text)])
    if _announces_logs(text[:limit], header.subject or text[:200]):
        stamp = _RUN_STAMP.search(text, header.end, limit)
        start = _cover_end(lines, stamp.start() if stamp else limit)
        return (start, len(text)) if text[start:].strip() else None
    if not signs:
        return None
    start = min(signs)
    if stamp := _RUN_STAMP.search(text, max(header.end, start - 600), start):
        start = stamp.start()
    # A table within a memo ends where the memo takes up again, after the last row.
    last_row = max([start, *(row.start() for kind in KINDS for row in kind.row.finditer(text, start))])
    after = (line for line in lines if line.start > last_row and line.text[0].isupper())
    return start, next((line.start for line in after if CONVENTIONAL_HEADING.fullmatch(line.text)), len(text))


def count_rows(log: str) -> dict[str, int]:
    """The distinct rows of each kind of log. One that is absent, or unknown, has no count rather than 0."""
    counts = {kind.name: kind.count(log) for kind in KINDS}
    return {name: count for name, count in counts.items() if count}
