"""Finds the parts of a text that would expose private people."""

from collections import Counter
from collections.abc import Sequence

from reno_build.documents.privacy.case_notes import find_note_tables
from reno_build.documents.privacy.counting import count_rows
from reno_build.documents.privacy.logs import find_logs
from reno_build.documents.privacy.people import find_names
from reno_build.documents.privacy.prose import find_in_prose
from reno_build.documents.privacy.spans import Span, joined
from reno_build.documents.privacy.tables import lines_of
from reno_build.documents.privacy.vocabulary import CASEWORK

OTHER_LOGS = "Other logs"


def _blanked(text: str, spans: Sequence[Span]) -> str:
    """Return the text with empty lines in place of the spans, so that offsets still hold."""
    for span in spans:
        blank = "\n".ljust(span.end - span.start - 1) + "\n"
        text = text[: span.start] + blank + text[span.end :]
    return text


def find_private(text: str) -> list[Span]:
    """Return the private parts, in order: first logs, then tables of notes, then sentences in the rest."""
    names = find_names(text)
    spans = list(find_logs(text, lines_of(text), names))
    rest = _blanked(text, spans)
    about_casework = bool(CASEWORK.search(rest))
    if about_casework:
        spans += find_note_tables(rest, lines_of(rest), names)
        rest = _blanked(text, spans)
    names = [name for name in names if not rest[name.start].isspace()]
    spans += find_in_prose(rest, lines_of(rest), names, about_casework)
    return joined(spans, text)


def log_counts(text: str, spans: Sequence[Span]) -> tuple[tuple[str, int], ...]:
    """Return the name and the number of rows of each kind of log."""
    logs = {span: text[span.start : span.end] for span in spans if span.kind == "log"}
    counts = Counter(count_rows("\n".join(logs.values())))
    counts[OTHER_LOGS] = sum(span.rows for span, log in logs.items() if not count_rows(log))
    return tuple((name, rows) for name, rows in counts.items() if rows)
