"""Joins the catalog's promises with those read from the texts, and follows them all."""

from dataclasses import replace
from functools import partial

from reno_build.collection import Collection, by_memo
from reno_build.context import Context
from reno_build.promises.following import CLOSED, Follower, follow, link_promises
from reno_build.promises.reading import CUES, read_commitments
from reno_build.promises.wording import REPORTS, terms
from reno_memos.knowledge.records import Commitment, Memo
from reno_memos.progress import track

# The share of a catalog row's words that its sentence needs: if it was read as a promise, and if not.
SAME_PROMISE = 0.15
SAME_STATEMENT = 0.4


def _with_passage(row: Commitment, memo: Memo, read: list[Commitment], follower: Follower) -> Commitment:
    """The catalog's row with the memo's own sentence. No passage is better than a wrong one."""
    wanted = terms(f"{row.item} {row.what}") - terms(memo.title)
    alike = [
        other
        for other in read
        if row.state not in CLOSED
        and (other.due_date == row.due_date or (row.due_text and row.due_text in other.what))
    ]
    promises = [
        (
            follower.share(wanted, terms(f"{other.item} {other.what}"), fewest=1)
            + SAME_PROMISE * (bool(row.due_date) or row.state == other.state == "waiting"),
            other.passage,
        )
        for other in alike
    ]
    cue = REPORTS.get(row.state, CUES["future"])
    others = [
        (follower.share(wanted, found), text)
        for text, found in follower.sentences(row.global_id)
        if cue.search(text) and not row.due_date
    ]
    found = [each for each in promises if each[0] >= SAME_PROMISE]
    found += [each for each in others if each[0] >= SAME_STATEMENT]
    return replace(row, passage=max(found, key=lambda each: each[0])[1]) if found else row


def _merged(
    memo: Memo, catalogued: list[Commitment], read: list[Commitment], follower: Follower
) -> list[Commitment]:
    """Where the catalog has promises from a memo, the text adds only deadlines that it lacks."""
    if not catalogued:
        return read
    rows = [_with_passage(row, memo, read, follower) for row in catalogued]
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
        rows += _merged(memo, catalogued[memo.global_id], read, follower)
    linked = link_promises(rows, collection, follower)
    return replace(collection, commitments=tuple(follow(linked, collection, follower)))
