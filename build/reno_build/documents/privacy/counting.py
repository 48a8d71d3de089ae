"""Counts the rows of the logs that the City attaches every week. The counts become metrics."""

import re

_RECORDS_ROW = re.compile(r"(?<![\w-])([A-Z]\d{6})-\s*\d{6}")
_MEDIA_ROW = re.compile(r"^[ \t]*([A-Z][a-z]{2}\s+\d\d?,?\s+\d{4},?\s+\d\d?:\d\d\s?[AP]M\b.*)", re.MULTILINE)
_CASE_NUMBER = re.compile(r"^[ \t]*((?:SER|ENF)[\d-]{6,})", re.MULTILINE)
_CASE_CREATED = re.compile(r"Code\s+Enforcement\s+(\d{4}-\s*\d\d-\s*\d\d\s+\d\d:\d\d(?::\d\d)?)")
_STATED_CASES = re.compile(r"^[ \t]*(\d{1,5}) Service Requests[ \t]*$", re.MULTILINE)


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


_COUNTERS = {
    "Public records requests": _records_rows,
    "Media requests": _media_rows,
    "Code enforcement requests": _case_rows,
}


def count_rows(log: str) -> dict[str, int]:
    """Return the distinct rows of each known kind of log. One that is absent has no count rather than 0."""
    counts = {name: count(log) for name, count in _COUNTERS.items()}
    return {name: count for name, count in counts.items() if count}
