"""A metric as its chart and its page show it."""

from dataclasses import dataclass

from markupsafe import Markup

from reno_memos.answers.plans.series_words import counted_points
from reno_memos.knowledge.charts import Point, line_chart, place
from reno_memos.knowledge.records import Finding, Metric, MetricPoint
from reno_memos.knowledge.store import Store
from reno_memos.language.quantities import format_value
from reno_memos.web.links import Links
from reno_memos.web.paging import Page, select_page

MOST_POINTS = 120


@dataclass(frozen=True)
class Chart:
    metric: Metric
    points: tuple[MetricPoint, ...]
    svg: Markup
    has_gap: bool
    has_unusual_period: bool
    # Earlier points that were left off.
    omitted: int

    @property
    def memo_ids(self) -> list[str]:
        return list(dict.fromkeys(point.global_id for point in self.points))


def cited_words(point: MetricPoint, unit: str | None) -> str | None:
    """Return what to mark on the memo's page: the passage, or else a figure too long to be another's."""
    if point.passage:
        return point.passage
    written = format_value(point.value, unit)
    return written if point.basis == "stated" and sum(map(str.isdigit, written.rstrip("0,"))) > 4 else None


def chart_of(store: Store, links: Links, name: str) -> Chart | None:
    """The chart of a metric's latest figures, one for each period. None where it has none."""
    counted = counted_points(store, name)
    if not counted:
        return None
    (metric,) = store.select(Metric, "WHERE series_name = ?", [name])
    shown = counted[-MOST_POINTS:]
    titles = {memo.global_id: memo.title for memo in store.memos(point.global_id for point in shown)}
    points = [
        Point(
            point.period,
            point.value,
            f"{point.global_id} {titles[point.global_id]}",
            links.memo(point.global_id, cited_words(point, metric.unit), name),
        )
        for point in shown
    ]
    placed = place(points)
    return Chart(
        metric,
        tuple(shown),
        Markup(line_chart(points, metric.unit, name)),
        has_gap=any(item.after_gap for item in placed),
        has_unusual_period=not all(item.usual for item in placed),
        omitted=len(counted) - len(shown),
    )


@dataclass(frozen=True)
class MetricPage:
    metric: Metric
    counted: Page[MetricPoint]
    # Repeats, totals and forecasts, which the chart leaves out.
    others: list[MetricPoint]
    findings: list[Finding]


def metric_page(store: Store, name: str, number: int) -> MetricPage:
    (metric,) = store.select(Metric, "WHERE series_name = ?", [name])
    order = "period_end DESC, id DESC"
    return MetricPage(
        metric,
        select_page(store, MetricPoint, "series_name = ? AND counted", order, [name], number),
        store.select(
            MetricPoint, f"WHERE series_name = ? AND NOT counted ORDER BY {order} LIMIT {MOST_POINTS}", [name]
        ),
        store.select(
            Finding, "WHERE subject = ? AND kind <> 'change' ORDER BY importance DESC LIMIT 10", [name]
        ),
    )
