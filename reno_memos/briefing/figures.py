"""The topic's figures over time, as tables."""

from reno_memos.answers.plans.measures import metrics_in
from reno_memos.answers.plans.series_words import counted_points, name_of, when
from reno_memos.briefing.results import Line, Row, Table
from reno_memos.briefing.scope import ON_SUBJECT, Scope
from reno_memos.briefing.statements import spread
from reno_memos.knowledge.charts import accumulates
from reno_memos.knowledge.records import MetricPoint
from reno_memos.language.periods import Period
from reno_memos.language.quantities import format_value

MOST_ROWS = 16
_MOST_WEIGHED = 12
# What a metric loses for each better one of the same report.
_SAME_REPORT = 0.7


def _since(scope: Scope, points: list[MetricPoint], since: str) -> list[MetricPoint]:
    """The newly reported figures, after the last one known before. None where nothing moved."""
    old = {m.global_id for m in scope.store.memos(p.global_id for p in points) if m.date_published < since}
    first = next((place for place, point in enumerate(points) if point.global_id not in old), None)
    shown = [] if first is None else points[max(first - 1, 0) :]
    return shown if len({point.value for point in shown}) > 1 else []


def latest_figure(table: Table) -> Line:
    """Return a table's last two rows as a sentence."""
    before, last = (f"{format_value(row.value, table.unit)} {when(row.period)}" for row in table.rows[-2:])
    ids = tuple(dict.fromkeys(row.global_id for row in table.rows[-2:]))
    return Line(f"{table.title} stood at {last}, against {before}.", ids, "computed")


def tables_for(scope: Scope, since: str | None) -> list[Table]:
    """Metrics that name the topic, and the headline metrics of memos about it, best first."""
    ranked = []
    for metric in metrics_in(scope.store, scope.hits):
        share = scope.topic.share(metric.series_name)
        is_own = not scope.about.isdisjoint(metric.source_memo_ids)
        if len(metric.periods) > 1 and (is_own or share >= ON_SUBJECT):
            is_part = ": " in metric.series_name or "Ward" in metric.series_name
            worth = (
                1.2 * share
                + is_own
                + 0.8 * metric.headline
                - 0.5 * is_part
                + 0.1 * min(len(metric.periods), 4)
            )
            ranked.append((worth, metric))
    tables: list[Table] = []
    for metric in spread(ranked, lambda metric: metric.report, _SAME_REPORT)[:_MOST_WEIGHED]:
        points = counted_points(scope.store, metric.series_name)
        points = (_since(scope, points, since) if since else points)[-MOST_ROWS:]
        # A running total says nothing that the figures for each period have not.
        if len(points) > 1 and not (tables and accumulates([Period.parse(p.period) for p in points])):
            rows = tuple(Row(point.period, point.value, point.global_id) for point in points)
            tables.append(Table(name_of(metric), metric.unit, rows))
    return tables
