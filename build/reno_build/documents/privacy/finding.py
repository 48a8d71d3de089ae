"""Finds the parts of a text that would expose private people."""

from collections.abc import Sequence

from reno_build.documents.header import read_header
from reno_build.documents.privacy.case_notes import find_case_notes
from reno_build.documents.privacy.logs import count_rows, find_log
from reno_build.documents.privacy.spans import Span


def find_private(text: str) -> list[Span]:
    """Return the private parts, in order."""
    header = read_header(text)
    log = find_log(text, header)
    notes = find_case_notes(text, header.end, log[0] if log else len(text))
    if log:
        notes += find_case_notes(text, log[1], len(text))
    spans = [Span(*note, "case_notes") for note in notes]
    if log:
        spans.append(Span(*log, "log", sum(count_rows(text[log[0] : log[1]]).values())))
    return sorted(Span(s.start, s.start + len(text[s.start : s.end].rstrip()), s.kind, s.rows) for s in spans)


def log_counts(text: str, spans: Sequence[Span]) -> tuple[tuple[str, int], ...]:
    """Return the name and the number of rows of each kind of log."""
    logs = "\n".join(text[span.start : span.end] for span in spans if span.kind == "log")
    return tuple(count_rows(logs).items())
