"""The stage that tells the operator what was withheld, and applies added cuts outside the documents."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any

from reno_build.collection import Collection, by_memo
from reno_build.context import Context
from reno_build.documents.privacy.spans import Span, joined
from reno_memos.knowledge.cuts import described, mark
from reno_memos.knowledge.records import Cut, Record
from reno_memos.knowledge.verdicts import AddedCut, read_verdicts
from reno_memos.language.phrasing import counted


def without_added(value: Any, added: Sequence[AddedCut]) -> Any:
    """Return a text, a record or a tuple of them, with a mark wherever it held the added words."""
    if isinstance(value, tuple):
        return tuple(without_added(each, added) for each in value)
    if isinstance(value, Record):
        return replace(
            value, **{each.name: without_added(getattr(value, each.name), added) for each in fields(value)}
        )
    if isinstance(value, str):
        spans = joined((Span(*place, "added") for each in added for place in each.places(value)), value)
        for span in reversed(spans):
            cut = Cut("", "", "added", len(value[span.start : span.end].split()))
            value = value[: span.start] + mark(cut) + value[span.end :]
    return value


def report_cuts(collection: Collection, context: Context) -> Collection:
    """Name every cut. Words that a person withheld also leave the catalog's records and the listing."""
    for global_id, cuts in by_memo(collection.cuts).items():
        context.warn(f"{global_id}: withheld {'; '.join(map(described, cuts))}.")
    if collection.cuts:
        context.warn(
            f"To see or restore the {counted(len(collection.cuts), 'cut')}: `reno-memos review cut`."
        )
    added = list(read_verdicts().added_cuts.values())
    if not added:
        return collection
    # The sections were screened as they were read.
    names = [each.name for each in fields(collection) if each.name not in ("sections", "cuts", "today")]
    return replace(collection, **{name: without_added(getattr(collection, name), added) for name in names})
