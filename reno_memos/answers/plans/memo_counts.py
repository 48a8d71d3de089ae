"""Puts counts and rankings of memos into words."""

import json
import sqlite3
from collections import Counter
from collections.abc import Sequence
from datetime import date

from reno_memos.answers.answer import Claim
from reno_memos.answers.plans.plan import Plan
from reno_memos.answers.plans.sql import query_for
from reno_memos.knowledge.store import IN_LIST, Store, as_json
from reno_memos.language.periods import Period, long_date
from reno_memos.language.phrasing import counted, listed

_FILTER_WORDS = {
    "report": "in the {} series",
    "except_report": "outside the {} series",
    "department": "from {}",
    "author": "with {} as an author",
    "category": "in the {} category",
    "mentions": "naming {}",
    "topic": "with {} in the title or keywords",
}
_FEW = 6
_MOST_RANKED = 5


def during(start: date | None, end: date | None) -> str:
    """`in March 2026`, `from January to March 2026`, `since June 20, 2025`, or nothing."""
    if start and end:
        period = Period(start, end)
        if (start.month, start.day, end.month, end.day) == (1, 1, 12, 31) and start.year == end.year:
            return f"in {start.year}"
        return f"{'on' if start == end else 'in' if period.is_month else 'from'} {period.label}"
    return f"since {long_date(start)}" if start else f"up to {long_date(end)}" if end else ""


def _conditions(plan: Plan) -> str:
    parts = [words.format(value) for field, words in _FILTER_WORDS.items() if (value := getattr(plan, field))]
    if when := during(plan.start, plan.end):
        parts.append(f"published {when}")
    return "".join(f" {part}" for part in parts)


def _ids(store: Store, row: sqlite3.Row) -> tuple[str, ...]:
    sql = f"SELECT global_id FROM memos WHERE global_id {IN_LIST} ORDER BY date_published, global_id"
    return tuple(store.column(sql, [as_json(json.loads(row["memo_ids"]))]))


def _none_found(store: Store, plan: Plan) -> Claim:
    """A count of none cites the memos that come closest: those of other dates, or else all that were read."""
    undated = plan.model_copy(update={"start": None, "end": None})
    for wider in (undated, Plan(operation="count_memos")):
        query = query_for(wider)
        if ids := _ids(store, store.query(query.sql, query.params)[0]):
            break
    elsewhere = f" There {'is' if len(ids) == 1 else 'are'} {len(ids):,} from other dates." * (
        wider is undated
    )
    return Claim(f"There are 0 loaded memos{_conditions(plan)}.{elsewhere}", "fact", "computed", ids)


def _make_up(store: Store, plan: Plan, ids: Sequence[str]) -> str:
    """What a reader would want to know before printing the count."""
    sql = f"SELECT series, replaced_by, json_array_length(departments) FROM memos WHERE global_id {IN_LIST}"
    rows = store.query(sql, [as_json(ids)])
    parts = []
    if plan.department and (joint := sum((row[2] or 0) > 1 for row in rows)):
        parts.append(f"{joint:,} sent jointly with another department")
    if not plan.report and len(ids) > _FEW:
        parts += [
            f"{issues:,} issues of {name}"
            for name, issues in Counter(row[0] for row in rows if row[0]).most_common(1)
            if len(ids) / 5 <= issues < len(ids)
        ]
    if replaced := sum(bool(row[1]) for row in rows):
        parts.append(f"{replaced:,} that a corrected memo replaced")
    return f" That includes {listed(parts)}." if parts else ""


def count_claims(store: Store, plan: Plan, rows: Sequence[sqlite3.Row]) -> list[Claim]:
    ids = _ids(store, rows[0])
    if not ids:
        return [_none_found(store, plan)]
    verb = "is" if len(ids) == 1 else "are"
    text = f"There {verb} {counted(len(ids), 'memo')}{_conditions(plan) or ' in all'}."
    return [Claim(text + _make_up(store, plan, ids), "fact", "computed", ids)]


def group_claims(store: Store, plan: Plan, rows: Sequence[sqlite3.Row]) -> list[Claim]:
    if not (ids := _ids(store, rows[0])):
        return [_none_found(store, plan)]
    groups = counted(rows[0][0], str(plan.group_by), "categories" if plan.group_by == "category" else None)
    text = f"There are {groups} among the {counted(len(ids), 'memo')}{_conditions(plan)}."
    return [Claim(text, "fact", "computed", ids)]


def ranking_claims(store: Store, plan: Plan, rows: Sequence[sqlite3.Row]) -> list[Claim]:
    def cited(group: Sequence[sqlite3.Row]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(global_id for row in group for global_id in _ids(store, row)))

    leaders = [row for row in rows if row["memos"] == rows[0]["memos"]]
    ids, tied = cited(leaders), len(leaders) > 1
    text = (
        f"{listed(row['name'] for row in leaders)} {'have' if tied else 'has'} the "
        f"{'most' if plan.order == 'most' else 'fewest'} memos{_conditions(plan)}: "
        f"{rows[0]['memos']:,}{' each' * tied}."
    )
    of_leader = (
        plan if plan.group_by == "month" else plan.model_copy(update={str(plan.group_by): rows[0]["name"]})
    )
    claims = [Claim(text + ("" if tied else _make_up(store, of_leader, ids)), "fact", "computed", ids)]
    if rest := rows[len(leaders) : len(leaders) + _MOST_RANKED]:
        following = listed(f"{row['name']} ({row['memos']:,})" for row in rest)
        claims.append(Claim(f"Next: {following}.", "pattern", "computed", cited(rest)))
    return claims
