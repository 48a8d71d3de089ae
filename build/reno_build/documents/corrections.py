"""Finds the ledger's row for a document that has been corrected, or is read differently than it was."""

from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import replace
from datetime import date
from pathlib import Path

from reno_build.documents.document import Document, file_key
from reno_build.documents.ledger import Ledger, LedgerRow
from reno_build.documents.likeness import Sketch, subjects_alike
from reno_build.documents.parsing import opening_of
from reno_build.previous import read_previous
from reno_memos.knowledge.store import Store
from reno_memos.language.periods import find_dates
from reno_memos.language.words import words

# The share of its wording that a memo keeps when it is rewritten, corrected, or changed in its header alone.
WORDING_REWRITTEN, WORDING_CORRECTED, WORDING_UNCHANGED = 0.35, 0.6, 0.9
# Where the first release looked for a subject, and how long one could be.
SEARCHED_CHARACTERS, MOST_SUBJECT_WORDS = 4000, 80
_SUBJECT_LABELS = frozenset({"subject", "subj", "re", "regarding"})
_SUREST = 5
_HASHES_LOOKED_UP = 3


def _leads(row: LedgerRow) -> list[tuple[str, object]]:
    """Return what a document may still have after a correction."""
    wording = sorted(Sketch.parse(row.sketch or "").wording)[:_HASHES_LOOKED_UP]
    return [("date", row.date), ("file", row.file_key), *(("wording", each) for each in wording)]


def _correction_score(row: LedgerRow, document: Document, sketch: Sketch) -> float:
    """Return how surely the document is the row's after a correction, or 0 if it is another."""
    agreement = sketch.compare(Sketch.parse(row.sketch or ""))
    same_name = row.file_key == file_key(document.path, row.subject)
    like_subject = subjects_alike(row.subject, document.subject)
    like_text = agreement.wording >= WORDING_CORRECTED and agreement.has_few_corrections
    signs = same_name + like_subject + like_text
    if row.date == document.written_on:
        # Two memos of one day may have like subjects, so a like subject needs some of the text too.
        is_shortened = bool(document.subject and (row.subject or "").startswith(document.subject))
        is_rewritten = like_subject and agreement.wording >= WORDING_REWRITTEN
        is_same = (like_text and signs >= 2) or (same_name and (is_shortened or is_rewritten))
        return signs + agreement.wording if is_same else 0
    # The next issue of a report also has another date, and perhaps the same name. Its figures differ.
    is_unchanged = agreement.wording >= WORDING_UNCHANGED and not agreement.figures_changed
    keeps_figures = agreement.figures_kept > agreement.figures_changed
    return agreement.wording if (like_subject and is_unchanged) or (signs == 3 and keeps_figures) else 0


def _released_file_keys(document: Document) -> Iterator[str]:
    """Yield the key that the first release would have made for each subject that it might have read."""
    sections = document.parsed.sections[:3]
    top = words(
        " ".join(f"{section.heading or ''} {section.text}" for section in sections)[:SEARCHED_CHARACTERS]
    )
    yield file_key(document.path, None)
    for start, word in enumerate(top, 1):
        if word in _SUBJECT_LABELS:
            for length in range(1, MOST_SUBJECT_WORDS):
                yield file_key(document.path, " ".join(top[start : start + length]))


def _dates_in_header(document: Document) -> set[str | None]:
    first = document.parsed.sections[0]
    spans = find_dates(first.text if first.kind == "header" else "", date(2000, 1, 1), casual=True)
    return {document.written_on, *(span.period.key for span in spans if span.has_day and span.has_year)}


def _with_details(rows: list[LedgerRow], previous: Store) -> list[LedgerRow]:
    """Return the first release's rows with a subject and a sketch from the database that it built."""
    completed = []
    for row in rows:
        if (memo := previous.memo(row.global_id)) and memo.has_text:
            sketch = Sketch.of(opening_of(previous.sections(memo.global_id)))
            completed.append(replace(row, subject=memo.title, sketch=str(sketch)))
    return completed


class Unclaimed:
    """The ledger's rows for the ids that no document has taken."""

    def __init__(self, ledger: Ledger, taken: Container[str | None], previous_db: Path) -> None:
        released = [row for row in ledger.without_details() if row.global_id not in taken]
        self._released = {row.file_key: row for row in released}
        rows = [row for row in ledger.rows if row.sketch and row.global_id not in taken]
        rows += read_previous(previous_db, lambda store: _with_details(released, store)) or []
        self._by_lead = defaultdict(list)
        for row in rows:
            for lead in _leads(row):
                self._by_lead[lead].append(row)

    def rows_for(self, document: Document) -> dict[LedgerRow, float]:
        """Return the rows that may be this document's, and how surely."""
        scores: dict[LedgerRow, float] = {}
        if self._by_lead:
            sketch = Sketch.of(document.parsed.opening)
            leads = _leads(replace(LedgerRow.of(document), sketch=str(sketch)))
            rows = dict.fromkeys(row for lead in leads for row in self._by_lead.get(lead, ()))
            scores = {row: score for row in rows if (score := _correction_score(row, document, sketch))}
        for key in _released_file_keys(document) if self._released else ():
            if (found := self._released.get(key)) and found.date in _dates_in_header(document):
                scores[found] = _SUREST
        return scores
