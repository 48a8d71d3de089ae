"""Which memos belong to the period that a question asks about."""

from collections.abc import Iterable

from reno_memos.knowledge.store import Store, as_json
from reno_memos.language.periods import Period

_AMONG = "global_id IN (SELECT value FROM json_each(:ids))"
_OVERLAPS = "period_start <= :last AND period_end >= :first"
# A report belongs to the periods that it gives new figures for, and a notice to the dates that it names.
_REPORTING = f"""
SELECT global_id FROM memos WHERE {_AMONG} AND {_OVERLAPS}
UNION SELECT global_id FROM metric_points WHERE {_AMONG} AND {_OVERLAPS} AND role = 'value'
UNION SELECT global_id FROM commitments WHERE {_AMONG} AND +due_date BETWEEN :first AND :last
UNION SELECT global_id FROM memo_dates JOIN memos USING (global_id)
WHERE {_AMONG} AND series IS NULL AND memo_dates.period BETWEEN substr(:first, 1, :shortest) AND :last
"""


def _days(period: Period) -> dict[str, str]:
    return {"first": period.first.isoformat(), "last": period.last.isoformat()}


def published_in(store: Store, period: Period) -> set[str]:
    sql = "SELECT global_id FROM memos WHERE date_published BETWEEN :first AND :last"
    return set(store.column(sql, _days(period)))


def covering(store: Store, period: Period) -> set[str]:
    """The reports whose own period overlaps this one."""
    return set(store.column(f"SELECT global_id FROM memos WHERE {_OVERLAPS}", _days(period)))


def speaking_of(store: Store, period: Period, among: Iterable[str]) -> set[str]:
    """Those of these memos that report on the period or name a date in it."""
    shortest = len("2026-01" if period.first.day == 1 else "2026-01-01")
    return set(store.column(_REPORTING, _days(period) | {"ids": as_json(among), "shortest": shortest}))
