"""Joins the catalog's promises with those read from the texts, and follows them all."""

from dataclasses import replace
from functools import partial

from reno_build.collection import Collection, by_memo
from reno_build.context import Context
from reno_build.patterns.commitments_following import Follower, follow, link_promises, terms
from reno_build.patterns.commitments_reading import read_commitments
from reno_memos.knowledge.records import Commitment
from reno_memos.progress import track

# The share of a catalog row's words that the sentence behind it has. Sharing its date counts for as much.
SAME_STATEMENT = 0.3


def _with_passage(row: Commitment, read: list[Commitment], follower: Follower) -> Commitment:
    """The catalog's row with the memo's own sentence, where one clearly says the same."""
    wanted = terms(f"{row.item} {row.what}")
    readings = {other.passage: other for other in reversed(read)}
    dated = {other.passage for other in read if row.due_date and other.due_date == row.due_date}
    scored = []
    for text, found in follower.sentences(row.global_id):
        score = follower.share(wanted, found) + SAME_STATEMENT * (text in dated)
        is_promise = text in readings and row.state not in ("done", "cancelled")
        scored.append((score + 0.15 * is_promise, text))
    score, text = max(scored, default=(0.0, ""))
    return replace(row, passage=text) if score >= SAME_STATEMENT else row


def _merged(catalogued: list[Commitment], read: list[Commitment], follower: Follower) -> list[Commitment]:
    """Where the catalog has promises from a memo, the text adds only deadlines that it lacks."""
    if not catalogued:
        return read
    rows = [_with_passage(row, read, follower) for row in catalogued]
    dates, passages = {row.due_date for row in rows} | {None}, {row.passage for row in rows}
    return rows + [row for row in read if row.due_date not in dates and row.passage not in passages]


def add_commitments(collection: Collection, context: Context) -> Collection:
    follower, catalogued = Follower(collection), by_memo(collection.commitments)
    rows = []
    for memo in track([memo for memo in collection.memos if not memo.replaced_by], "Reading promises"):
        read: list[Commitment] = []
        if sections := collection.sections_by_memo[memo.global_id]:
            key = memo.global_id, memo.title, memo.date_published, memo.department, sections
            compute = partial(read_commitments, memo, sections, context.resolver)
            read = context.cache.get("commitments", key, list[Commitment], compute)
        rows += _merged(catalogued[memo.global_id], read, follower)
    linked = link_promises(rows, collection, follower)
    return replace(collection, commitments=tuple(follow(linked, collection, follower)))
