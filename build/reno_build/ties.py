"""The stage that ties statements to the meetings and wards that they name."""

from dataclasses import replace

from reno_build.collection import Collection
from reno_build.context import Context
from reno_memos.knowledge.statements import calendar_of
from reno_memos.roundups.ties import read_ties


def add_ties(collection: Collection, context: Context) -> Collection:
    each = [
        read_ties(
            collection.statements_by_memo.get(memo.global_id, []),
            calendar_of(memo, context.city.fiscal_year_start),
            context.resolver,
        )
        for memo in collection.memos
        if not memo.replaced_by
    ]
    return replace(
        collection,
        meeting_items=tuple(item for ties in each for item in ties.meeting_items),
        ward_mentions=tuple(mention for ties in each for mention in ties.ward_mentions),
    )
