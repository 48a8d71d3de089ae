"""The SQL of each operation. Values are always named text parameters, as Datasette passes them.

The first cell of the first row is the answer's value.
"""

from dataclasses import dataclass

from reno_memos.answers.plans.plan import Plan
from reno_memos.language.periods import MONTH_NAMES

_MEMO_CONDITIONS = {
    "start": "date_published >= :start",
    "end": "date_published <= :end",
    "department": ":department IN (SELECT value FROM json_each(departments))",
    "author": ":author IN (SELECT value FROM json_each(authors))",
    "category": "category = :category",
    "report": "series = :report",
    "except_report": "series IS NOT :except_report",
    "mentions": "global_id IN (SELECT global_id FROM mentions JOIN entities ON entities.id = entity_id\n"
    "    WHERE entities.name = :mentions)",
    "topic": "instr(lower(title || ' ' || coalesce(keywords, '')), lower(:topic))",
}
_PADDED_MONTHS = "".join(name.ljust(9) for name in MONTH_NAMES)
# For each group: what is joined to memos, and the name of the group.
_GROUPS = {
    "department": (", json_each(departments) AS listed", "listed.value"),
    "author": (", json_each(authors) AS listed", "listed.value"),
    "category": ("", "category"),
    "month": (
        "",
        f"trim(substr('{_PADDED_MONTHS}',\n  9 * strftime('%m', date_published) - 8, 9)) || strftime(' %Y', "
        f"date_published)",
    ),
    "report": ("", "series"),
}
_DIRECTIONS = {"most": "DESC", "least": "ASC"}
# `counted` marks one figure for each series and period: never a repeat, nor one from a replaced memo.
_PERIOD_CONDITIONS = {"start": "period_start >= :start", "end": "period_end <= :end"}
_EITHER_PERIOD = (
    "(period_start >= :start AND period_end <= :end\n"
    "    OR period_start >= :against_start AND period_end <= :against_end)"
)
_IN_PERIOD = "value) FILTER (WHERE period_start >= :start AND period_end <= :end)"
_IN_OTHER_PERIOD = "value) FILTER (WHERE period_start >= :against_start AND period_end <= :against_end)"
_IN_BOTH_SERIES = (
    "\n  AND period IN (SELECT period FROM metric_points WHERE series_name = :series_1 AND counted)"
    "\n  AND period IN (SELECT period FROM metric_points WHERE series_name = :series_2 AND counted)"
)
_LATEST_FIRST = "SELECT value, period, series_name, global_id\n{source}\nORDER BY {order}"
_TEMPLATES = {
    "count_memos": "SELECT count(*) AS memos, json_group_array(global_id) AS memo_ids\n{source}",
    "count_groups": "SELECT count(DISTINCT {group}) AS groups, json_group_array(global_id) AS memo_ids\n"
    "{source}",
    "rank_memos": "SELECT {group} AS name, count(*) AS memos, json_group_array(global_id) AS memo_ids\n"
    "{source}\nGROUP BY 1 HAVING name IS NOT NULL\nORDER BY memos {direction}, name",
    "look_up": _LATEST_FIRST.replace("{order}", "period_end DESC, id DESC"),
    "trend": _LATEST_FIRST.replace("{order}", "series_name <> :series_1, period_end DESC, id DESC"),
    "total": "SELECT round(sum(value), 2) AS total, count(*) AS figures\n{source}",
    "average": "SELECT round(avg(value), 2) AS average, count(*) AS figures\n{source}",
    "difference": "SELECT round(sum(iif(series_name = :series_1, value, -value)), 2) AS difference\n"
    f"{{source}}{_IN_BOTH_SERIES}",
    "share": "SELECT round(100 * sum(iif(series_name = :series_1, value, 0))\n"
    f"  / sum(iif(series_name = :series_2, value, 0)), 1) AS percent\n{{source}}{_IN_BOTH_SERIES}",
    "compare": "SELECT round(this - other, 2) AS change, round(this, 2) AS this, round(other, 2) AS other\n"
    "FROM ("
    f"SELECT {{combine}}({_IN_PERIOD} AS this,\n  {{combine}}({_IN_OTHER_PERIOD} AS other\n{{source}})",
    "rank_periods": "SELECT period, value, global_id\n{source}\nORDER BY value {direction}, period",
    "rank_series": "SELECT series_name, round({combine}(value), 2) AS figure, count(*) AS periods\n{source}\n"
    "GROUP BY series_name\nORDER BY figure {direction}, series_name",
}


@dataclass(frozen=True)
class Query:
    sql: str
    params: dict[str, str]
    # The WHERE clause alone, which selects the rows behind the figure.
    where: str


def _values(plan: Plan) -> dict[str, str]:
    fields = (*_MEMO_CONDITIONS, "against_start", "against_end")
    values = {f"series_{number}": name for number, name in enumerate(plan.series, 1)}
    return values | {field: str(value) for field in fields if (value := getattr(plan, field))}


def query_for(plan: Plan, *, additive: bool = True) -> Query:
    """`additive` says whether the periods of the plan's series are summed, or else averaged."""
    params = _values(plan)
    if plan.is_about_memos:
        conditions = [condition for field, condition in _MEMO_CONDITIONS.items() if field in params]
    else:
        names = ", ".join(f":{name}" for name in params if name.startswith("series_"))
        periods = [condition for field, condition in _PERIOD_CONDITIONS.items() if field in params]
        periods = [_EITHER_PERIOD] if plan.operation == "compare" else periods
        conditions = [f"series_name IN ({names})", "counted", *periods]
    where = "WHERE " + "\n  AND ".join(conditions) if conditions else ""
    joined, group = _GROUPS.get(plan.group_by or "", ("", ""))
    table = f"memos{joined}" if plan.is_about_memos else "metric_points"
    sql = _TEMPLATES[plan.operation].format(
        source=f"FROM {table}\n{where}".strip(),
        group=group,
        direction=_DIRECTIONS[plan.order],
        combine="sum" if additive else "avg",
    )
    return Query(sql, params, where)
