"""Puts each operation on figures into words. The figures themselves come from the SQL."""

import re
import sqlite3
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from reno_memos.answers.answer import Claim
from reno_memos.answers.plans.dates import Window
from reno_memos.answers.plans.plan import Plan
from reno_memos.answers.plans.series_words import (
    MOST_PERIODS_LISTED,
    came_to,
    change_in_words,
    figures_by_period,
    missing_stretches,
    name_of,
    over,
    point_claim,
    trend_claim,
    when,
)
from reno_memos.knowledge.records import Metric, MetricPoint
from reno_memos.knowledge.store import Store
from reno_memos.language.phrasing import counted, listed
from reno_memos.language.quantities import format_value

_MOST_RANKED = 6


@dataclass(frozen=True)
class Result:
    """What a plan's SQL returned, and the points behind it, oldest first."""

    store: Store
    plan: Plan
    metrics: Sequence[Metric]
    rows: Sequence[sqlite3.Row]
    points: Sequence[MetricPoint]

    @property
    def metric(self) -> Metric:
        return self.metrics[0]

    def of(self, metric: Metric) -> list[MetricPoint]:
        return [point for point in self.points if point.series_name == metric.series_name]

    def show(self, value: float) -> str:
        return format_value(value, self.metric.unit)

    def trends(self) -> list[Claim]:
        return [
            trend_claim(self.store, metric, self.of(metric)) for metric in self.metrics if self.of(metric)
        ]


def _left_out(result: Result) -> str:
    gaps = missing_stretches(result.points, result.plan.start, result.plan.end)
    return f" That leaves out {listed(gap.label for gap in gaps)}, for which we have no figure." * bool(gaps)


def _look_up(result: Result) -> list[Claim]:
    *earlier, point = result.points
    claim = trend_claim(result.store, result.metric, [point])
    is_running_total = len({each.period_start for each in result.points}) == 1
    return [claim] if is_running_total else [claim, trend_claim(result.store, result.metric, earlier)]


def _total(result: Result) -> list[Claim]:
    points, single = result.points, len(result.metrics) == 1
    if len(points) == 1:
        return [point_claim(result.store, result.trends()[0].text + _left_out(result), points)]
    subject = listed(map(name_of, result.metrics)) + ("" if single else " together")
    text = f"{subject} came to {result.show(result.rows[0][0])} {over(points)}"
    if single and len(points) <= MOST_PERIODS_LISTED:
        text += f": {figures_by_period(result.metric, points)}."
    else:
        text += f", adding up {counted(len(points), 'figure')}."
    total = point_claim(result.store, text + _left_out(result), points, basis="computed")
    return [total] if single else [total, *result.trends()]


def _side_by_side(result: Result) -> list[Claim]:
    claims = []
    for metric in filter(result.of, result.metrics):
        points = result.of(metric)
        claim = trend_claim(result.store, metric, points)
        if metric.additive and len(points) > 1:
            total = format_value(round(sum(point.value for point in points), 2), metric.unit)
            claim = replace(claim, text=f"{claim.text} That is {total} in all.", basis="computed")
        claims.append(claim)
    return claims


def _average(result: Result) -> list[Claim]:
    mean = result.rows[0][0]
    is_large_count = result.metric.unit not in ("USD", "percent") and mean >= 100 and mean % 1
    shown = f"about {result.show(round(mean))}" if is_large_count else result.show(mean)
    text = (
        f"{name_of(result.metric)} averaged {shown} over "
        f"{counted(len(result.points), 'reporting period')} {over(result.points)}."
    )
    return [point_claim(result.store, text, result.points, basis="computed"), *result.trends()]


def _of_two(result: Result) -> list[Claim]:
    """A difference or a share, over the periods that both series have."""
    shared = set.intersection(*({point.period for point in result.of(metric)} for metric in result.metrics))
    both = replace(result, points=[point for point in result.points if point.period in shared])
    sums = listed(
        f"{came_to(metric)} {both.show(round(sum(point.value for point in both.of(metric)), 2))}"
        for metric in both.metrics
    )
    is_share, value = result.plan.operation == "share", result.rows[0][0]
    figure = f"share is {format_value(value, 'percent')}" if is_share else f"difference is {both.show(value)}"
    text = f"The {figure} {over(both.points)}: {sums}.{_left_out(both)}"
    return [
        point_claim(both.store, text, both.points, basis="computed"),
        *(both.trends() * (len(shared) > 1)),
    ]


def _compare(result: Result) -> list[Claim]:
    plan, (_, this, other) = result.plan, result.rows[0]
    these = list(filter(Window(plan.start, plan.end).holds, result.points))
    others = list(filter(Window(plan.against_start, plan.against_end).holds, result.points))
    averaged = not result.metric.additive and len(these) + len(others) > 2
    subject = f"{name_of(result.metric)} averaged" if averaged else came_to(result.metric)
    text = (
        f"{subject} {result.show(this)} {over(these)}, "
        f"{change_in_words(result.metric, this, other)} the {result.show(other)} {over(others)}."
    )
    if len(these) != len(others):
        text += f" The first covers {counted(len(these), 'reporting period')} and the second {len(others)}."
    return [point_claim(result.store, text, [*these, *others], basis="computed")]


def _rank_periods(result: Result) -> list[Claim]:
    best = [point for point in result.points if point.value == result.rows[0]["value"]]
    text = (
        f"{name_of(result.metric)}: the {'highest' if result.plan.order == 'most' else 'lowest'} figure was "
        f"{result.show(best[0].value)}, {listed(when(point.period) for point in best)}."
    )
    return [point_claim(result.store, text, best, basis="computed"), *result.trends()]


def _alike_at_start(pieces: Sequence[Sequence[str]]) -> int:
    return len(list(takewhile(lambda column: len(set(column)) == 1, zip(*pieces, strict=False))))


def distinct_parts(names: Sequence[str]) -> tuple[str, dict[str, str]]:
    """What the names share, and for each name the part that sets it apart: `Ward 3`."""
    pieces = [re.split(r"(?<=[:,]) ", name) for name in names]
    before = _alike_at_start(pieces)
    after = _alike_at_start([piece[before:][::-1] for piece in pieces])
    parts = (" ".join(piece[before : len(piece) - after]).rstrip(",:") for piece in pieces)
    shared = " ".join(pieces[0][:before] + pieces[0][len(pieces[0]) - after :]).rstrip(",:")
    return shared, {name: part or name for name, part in zip(names, parts, strict=True)}


def _rank_series(result: Result) -> list[Claim]:
    shared, parts = distinct_parts(result.plan.series)
    periods = len({point.period for point in result.points})
    leaders = [row for row in result.rows if row["figure"] == result.rows[0]["figure"]]

    def points_of(rows: Sequence[sqlite3.Row]) -> list[MetricPoint]:
        return [point for row in rows for point in result.points if point.series_name == row["series_name"]]

    def entry(row: sqlite3.Row) -> str:
        partial = f", from {row['periods']} of the {periods} periods" * (row["periods"] < periods)
        return f"{parts[row['series_name']]} ({result.show(row['figure'])}{partial})"

    how = "" if periods == 1 else " in all" if result.metric.additive else " on average"
    text = (
        f"{listed(parts[row['series_name']] for row in leaders)} had the "
        f"{'most' if result.plan.order == 'most' else 'least'} {over(result.points)}, with "
        f"{result.show(leaders[0]['figure'])}{' each' * (len(leaders) > 1)}{how}"
        f"{f' ({shared})' * bool(shared)}."
    )
    ranked = {row["series_name"] for row in result.rows if row["periods"] == periods}
    if lacking := len(result.plan.series) - len(ranked):
        known = len(result.plan.series)
        text += (
            f" This ranks only the {known} that have figures, and {lacking} of them lack some or all periods."
        )
    claims = [point_claim(result.store, text[0].upper() + text[1:], points_of(leaders), basis="computed")]
    if rest := result.rows[len(leaders) : len(leaders) + _MOST_RANKED]:
        following = f"Next: {listed(map(entry, rest))}."
        claims.append(point_claim(result.store, following, points_of(rest), "pattern", "computed"))
    if periods > 1:
        leader = next(metric for metric in result.metrics if metric.series_name == leaders[0]["series_name"])
        claims.append(trend_claim(result.store, leader, result.of(leader)))
    return claims


WORDING: dict[str, Callable[[Result], list[Claim]]] = {
    "look_up": _look_up,
    "total": _total,
    "average": _average,
    "trend": _side_by_side,
    "compare": _compare,
    "difference": _of_two,
    "share": _of_two,
    "rank_periods": _rank_periods,
    "rank_series": _rank_series,
}
