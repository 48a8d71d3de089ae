"""Chooses the one point that counts for each series and period, and derives each metric's values."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from reno_memos.knowledge.records import Memo, Metric, MetricPoint
from reno_memos.language.periods import Period

_PRECEDENCE = {"value": 0, "total": 1, "repeat": 2, "year_ago": 3}
_READ_FROM_TEXT = ("rules", "claude")


def _dated(point: MetricPoint) -> MetricPoint:
    period = Period.parse(point.period)
    first, last = (period.first.isoformat(), period.last.isoformat()) if period else (None, None)
    return replace(point, period_start=first, period_end=last, counted=False)


def _counted(metric: Metric, points: list[MetricPoint], memos: Mapping[str, Memo]) -> set[int]:
    """The positions of the points that count: each period's own first report, or the best that there is."""

    def precedence(index: int) -> tuple[int, bool, str, str]:
        point = points[index]
        published = memos[point.global_id].date_published
        return _PRECEDENCE[point.role], point.origin in _READ_FROM_TEXT, published, point.global_id

    chosen: dict[str, int] = {}
    eligible = (
        index
        for index, point in enumerate(points)
        if point.role in _PRECEDENCE and not memos[point.global_id].replaced_by
    )
    for index in sorted(eligible, key=precedence):
        chosen.setdefault(points[index].period, index)
    # A workbook does not say whether its figures add up, and a memo's total must not join its months.
    is_typed = any(point.origin == "workbook" and Period.parse(point.period) for point in points)
    if not (metric.additive or is_typed):
        return set(chosen.values())
    periods = {index: period for key, index in chosen.items() if (period := Period.parse(key))}
    return set(chosen.values()) - _overlapping(periods, {i for i in periods if points[i].role == "value"})


def _overlapping(periods: Mapping[int, Period], own_reports: set[int]) -> set[int]:
    """What a sum must leave out. A span gives way to its parts, unless they fall short of its own report."""
    left_out: set[int] = set()
    taken: dict[int, int] = {}
    for index in sorted(periods, key=lambda index: periods[index].last - periods[index].first):
        days = range(periods[index].first.toordinal(), periods[index].last.toordinal() + 1)
        shared = [taken[day] for day in days if day in taken]
        # Weeks that share their first or last day are still two weeks.
        if len(shared) > 1 and (index not in own_reports or len(shared) == len(days)):
            left_out.add(index)
        else:
            left_out.update(shared if len(shared) > 1 else ())
            taken |= dict.fromkeys(days, index)
    return left_out


def _with_values(metric: Metric, points: list[MetricPoint], memos: Mapping[str, Memo]) -> Metric:
    counted = [point for point in points if point.counted]
    values: dict[str, float | None] = dict(zip(metric.periods, metric.data_values, strict=False))
    # A workbook's own wording, such as "Dec", has an order that only the workbook knows.
    if all(map(Period.parse, values)):
        values |= {point.period: point.value for point in counted}
        if all(map(Period.parse, values)):
            values = dict(sorted(values.items(), key=lambda item: _in_time(item[0])))
    sources = tuple(dict.fromkeys([*metric.source_memo_ids, *(point.global_id for point in counted)]))
    reports = (memos[source].series for source in sources if source in memos)
    return replace(
        metric,
        periods=tuple(values),
        data_values=tuple(values.values()),
        source_memo_ids=sources,
        report=metric.report or next(filter(None, reports), None),
    )


def _in_time(key: str) -> tuple[str, ...]:
    period = Period.parse(key)
    return (period.last.isoformat(), period.first.isoformat()) if period else ()


def settle(
    metrics: Iterable[Metric], points: Iterable[MetricPoint], memos: Mapping[str, Memo]
) -> tuple[tuple[Metric, ...], tuple[MetricPoint, ...]]:
    """The metrics that have a value, and their points in time order."""
    by_series: dict[str, list[MetricPoint]] = defaultdict(list)
    for point in sorted(points, key=lambda point: _in_time(point.period)):
        by_series[point.series_name].append(_dated(point))
    settled_metrics, settled_points = [], []
    for metric in metrics:
        own = by_series[metric.series_name]
        counted = _counted(metric, own, memos)
        own = [replace(point, counted=index in counted) for index, point in enumerate(own)]
        metric = _with_values(metric, own, memos)
        if any(value is not None for value in metric.data_values):
            settled_metrics.append(metric)
            settled_points += own
    return tuple(settled_metrics), tuple(settled_points)
