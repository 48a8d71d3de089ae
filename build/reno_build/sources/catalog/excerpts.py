"""Tells the excerpts that `export` wrote into a workbook from words that its keeper wrote there."""

from collections.abc import Callable
from dataclasses import replace

from reno_build.cache import digest
from reno_build.collection import Collection
from reno_memos.knowledge.records import Memo
from reno_memos.language.sentences import sentences
from reno_memos.language.words import unspaced


def excerpt_check(memo: Memo) -> str:
    """Return a hash of the summary and statements, which changes if someone edits them."""
    # It starts with a letter, so that a spreadsheet does not take it for a number.
    return "x" + digest(unspaced(" ".join([memo.tldr or "", *memo.statements])))[:10]


def _is_in_document(memo: Memo, collection: Collection) -> bool:
    text = unspaced(" ".join(section.text for section in collection.sections_by_memo[memo.global_id]))
    return all(unspaced(sentence) in text for sentence in sentences(memo.tldr or ""))


def without_excerpts(collection: Collection, warn: Callable[[str], None]) -> Collection:
    """Drop what was exported from the documents that are loaded, so that the build reads it again."""
    memos = dict(collection.memo_by_id)
    exported = [memo for memo in collection.memos if memo.has_text and memo.summary_origin == "excerpt"]
    for memo in exported:
        if not _is_in_document(memo, collection):
            warn(
                f"{memo.global_id}: the catalog's excerpt is not in the document, and is made afresh. "
                "If you wrote that summary, clear the row's Written By."
            )
        memos[memo.global_id] = replace(
            memo, tldr=None, key_stats=None, key_decisions=None, action_items=None, summary_origin=None
        )
    decided = {memo.global_id: unspaced(memo.key_decisions or "") for memo in exported}
    decisions = (
        row for row in collection.decisions if unspaced(row.decision) not in decided.get(row.global_id, "")
    )
    workings = (row for row in collection.workings if row.global_id not in decided)
    return replace(
        collection, memos=tuple(memos.values()), decisions=tuple(decisions), workings=tuple(workings)
    )
