"""Tells a person what reading a document left out or left in doubt, and applies their answers."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from reno_build.collection import Collection
from reno_build.context import Context
from reno_build.documents.header import Header
from reno_build.documents.pages import ROUTINE, LeftOut
from reno_build.documents.parsing import ParsedDocument
from reno_build.documents.readers.pdf import has_tesseract
from reno_memos.knowledge.records import Memo, Suggestion
from reno_memos.knowledge.verdicts import read_verdicts
from reno_memos.language.phrasing import counted, listed


def header_doubts(memo: Memo, header: Header, date_problem: str | None) -> Iterator[Suggestion]:
    """Yield what to ask about a memo whose title and date come from its document alone."""
    ids = (memo.global_id,)
    if reason := header.subject_doubt if header.subject else "The document gives no subject.":
        yield Suggestion("title", memo.title, ids, passage=reason)
    if reason := date_problem or (header.date_doubt if header.date else "The header gives no date."):
        yield Suggestion("date", memo.date_published, ids, passage=reason)


def report_left_out(path: Path, parsed: ParsedDocument, warn: Callable[[str], None]) -> str:
    """Warn of what a person may miss, and return a sentence for the memo's notes on all that was left out."""
    counts = {LeftOut[name]: count for name, count in parsed.left_out}
    described = {kind: kind.describe(counts[kind]) for kind in LeftOut if kind in counts}
    is_pdf = path.suffix.lower() == ".pdf"
    cure = " To read scans, install Tesseract." if is_pdf and not has_tesseract() else ""
    if is_pdf and (blank := parsed.pages_without_text):
        warn(f"{path}: has no text on {counted(len(blank), 'page')}, from page {blank[0]}.{cure}")
    if unusual := [text for kind, text in described.items() if kind not in ROUTINE]:
        warn(f"{path}: left out {listed(unusual)}.{cure if LeftOut.UNREAD in counts else ''}")
    return f"Not in this text: {'; '.join(described.values())}." if described else ""


def apply_header_reviews(collection: Collection, context: Context) -> Collection:
    """Apply reviewed titles and dates. Series and periods are read from them, so this runs early."""
    decided = read_verdicts().headers
    memos = []
    for memo in collection.memos:
        if title := decided.get((memo.global_id, "title")):
            memo = replace(memo, title=title.value)
        if day := decided.get((memo.global_id, "date")):
            notes = " ".join(filter(None, (memo.notes, "The date shown was given in review.")))
            memo = replace(memo, date_published=day.value, notes=notes)
        memos.append(memo)
    waiting = tuple(each for each in collection.suggestions if (each.memo_ids[0], each.kind) not in decided)
    for kind in ("title", "date"):
        if count := sum(each.kind == kind for each in waiting):
            context.warn(
                f"The {kind} of {counted(count, 'memo')} is in doubt. Run `reno-memos review {kind}`."
            )
    return replace(collection, memos=tuple(memos), suggestions=waiting)
