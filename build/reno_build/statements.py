"""The stage that cuts each memo into statements, once, for every later stage to read."""

from dataclasses import replace
from functools import partial

from reno_build.collection import Collection
from reno_build.context import Context
from reno_memos.knowledge.records import Statement
from reno_memos.knowledge.statements import calendar_of, cut_memo
from reno_memos.progress import track


def add_statements(collection: Collection, context: Context) -> Collection:
    statements = []
    for memo in track(collection.memos, "Reading statements"):
        sections = collection.sections_by_memo.get(memo.global_id, [])
        calendar = calendar_of(memo, context.city.fiscal_year_start)
        key = memo.global_id, memo.summary_origin, memo.tldr, memo.statements, sections, calendar
        statements += context.cache.get(
            "statements", key, list[Statement], partial(cut_memo, memo, sections, calendar)
        )
    return replace(collection, statements=tuple(statements))
