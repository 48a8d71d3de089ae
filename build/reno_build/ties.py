"""The stage that ties statements to the meetings and wards that they name."""

from dataclasses import replace

from reno_build.collection import Collection
from reno_build.context import Context
from reno_memos.roundups.ties import gather_ties


def add_ties(collection: Collection, context: Context) -> Collection:
    statements = collection.statements_by_memo
    ties = gather_ties(
        collection.memos, lambda memo: statements[memo.global_id], context.city, context.resolver
    )
    return replace(collection, meeting_items=ties.meeting_items, ward_mentions=ties.ward_mentions)
