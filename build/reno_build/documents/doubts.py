"""Sends a doubtful title or date to `review`, and applies the one that a person gives there."""

from collections.abc import Iterator
from dataclasses import replace

from reno_build.collection import Collection
from reno_build.context import Context
from reno_build.documents.header import Header
from reno_memos.knowledge.records import Memo, Suggestion
from reno_memos.knowledge.verdicts import read_verdicts
from reno_memos.language.phrasing import counted


def header_doubts(memo: Memo, header: Header, date_problem: str | None) -> Iterator[Suggestion]:
    """Yield what to ask about a memo whose title and date come from its document alone."""
    ids = (memo.global_id,)
    if reason := header.subject_doubt if header.subject else "The document gives no subject.":
        yield Suggestion("title", memo.title, ids, passage=reason)
    if reason := date_problem or (header.date_doubt if header.date else "The header gives no date."):
        yield Suggestion("date", memo.date_published, ids, passage=reason)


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
