"""Which memos belong to the period that a question asks about."""

from reno_memos.knowledge.dates import Period
from reno_memos.knowledge.store import IN_LIST, Store, as_json
from reno_memos.retrieval.question import Question

_REPORTING = """
SELECT global_id FROM memos WHERE period_start <= :last AND period_end >= :first AND global_id {among}
UNION SELECT global_id FROM metric_points
WHERE period_start <= :last AND period_end >= :first AND role = 'value' AND global_id {among}
""".format(among=IN_LIST.replace("?", ":ids"))


def published_in(store: Store, period: Period) -> set[str]:
    sql = "SELECT global_id FROM memos WHERE date_published BETWEEN ? AND ?"
    return {row[0] for row in store.query(sql, [period.first.isoformat(), period.last.isoformat()])}


def reporting_on(store: Store, question: Question, period: Period, among: list[str]) -> set[str]:
    """Those whose own period, or that of a figure which they are first to give, overlaps this one."""
    days = {"first": period.first.isoformat(), "last": period.last.isoformat(), "ids": as_json(among)}
    return {row[0] for row in store.query(_REPORTING, days)}
