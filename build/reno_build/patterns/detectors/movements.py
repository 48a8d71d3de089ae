"""Sharp jumps and drops, and sustained rises and falls."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, pairwise
from statistics import fmean

from reno_build.collection import Collection
from reno_build.hooks import hookimpl
from reno_build.patterns.detectors.points import (
    are_comparable,
    course,
    dated_points,
    evidence,
    follows,
    percent,
    seen_on,
    shown,
    when,
)
from reno_build.patterns.wording import finding_id
from reno_memos.knowledge.records import Finding, Metric, MetricPoint
from reno_memos.knowledge.text import listed

# The larger value over the smaller. A level, such as a price or a rate, moves less than a count does.
JUMP_RATIO, LEVEL_JUMP_RATIO = 1.5, 1.2
TREND_RATIO, LEVEL_TREND_RATIO = 1.25, 1.05
# Counts vary by about their square root from chance alone. A move must be this many times that.
JUMP_SIGMAS, TREND_SIGMAS = 3.0, 2.2
SHORTEST_RUN = 4
# A long series need not move the same way every time: most pairs of its points must be in order.
LONG_SERIES, IN_ORDER = 8, 0.75
RECENT_POINTS = 18
MOST_JUMPS = 2


def _is_count(metric: Metric, points: Sequence[MetricPoint]) -> bool:
    return metric.unit not in ("USD", "percent") and all(float(point.value).is_integer() for point in points)


def _stands_out(metric: Metric, ends: Sequence[MetricPoint], ratio: float, sigmas: float) -> bool:
    low, high = sorted(point.value for point in ends)
    if low < 0 or high <= low * ratio or (metric.unit == "percent" and high - low < 1):
        return False
    return not _is_count(metric, ends) or high - low >= sigmas * math.sqrt(high + low)


def _last_run(points: Sequence[MetricPoint]) -> Sequence[MetricPoint]:
    """The longest stretch of adjoining periods that moves one way, the latest among equals."""
    best, start = points[:1], 0
    for end in range(1, len(points)):
        step = points[end].value - points[end - 1].value
        if not step or not follows(points[end - 1], points[end]):
            start = end
        elif end - start > 1 and step * (points[end - 1].value - points[end - 2].value) < 0:
            start = end - 1
        if end - start + 1 >= len(best):
            best = points[start : end + 1]
    return best


def _drifts(points: Sequence[MetricPoint]) -> bool:
    if len(points) < LONG_SERIES or not all(are_comparable(points[0], point) for point in points):
        return False
    way = points[-1].value - points[0].value
    in_order = fmean((later.value - earlier.value) * way > 0 for earlier, later in combinations(points, 2))
    third = len(points) // 3
    low, high = sorted(fmean(point.value for point in part) for part in (points[:third], points[-third:]))
    return in_order >= IN_ORDER and high >= low * TREND_RATIO


def _from_to(metric: Metric, first: MetricPoint, last: MetricPoint) -> str:
    verb = "rose" if last.value > first.value else "fell"
    return f"{metric.series_name} {verb} from {shown(first, metric)} {when(first)} to {shown(last, metric)} {when(last)}"


def _finding(
    collection: Collection, kind: str, metric: Metric, points: Sequence[MetricPoint], text: str
) -> Finding:
    low, high = sorted((points[0].value, points[-1].value))
    size = min(1, math.log2(high / low) / 2) if low else 0.5
    ids = tuple(point.global_id for point in points)
    return Finding(
        finding_id(kind, metric.series_name, points[0].period),
        kind,
        text,
        ids,
        "computed",
        subject=metric.series_name,
        importance=round((0.3 if kind == "trend" else 0.25) + 0.3 * metric.headline + 0.25 * size, 2),
        date=seen_on(collection, ids),
        evidence=evidence(points, metric),
    )


def _trend(metric: Metric, points: Sequence[MetricPoint]) -> tuple[Sequence[MetricPoint], str] | None:
    run = _last_run(points)
    values = listed(shown(point, metric) for point in run)
    if _drifts(points) and len(run) < len(points):
        text = f"{_from_to(metric, points[0], points[-1])}, over {len(points)} reports, though not at every step."
        if len(run) > 2 and (run[-1].value - run[0].value) * (points[-1].value - points[0].value) > 0:
            text += (
                f" Its longest unbroken run is {values}, beginning {when(run[0])} and ending {when(run[-1])}."
            )
        return points, text
    is_level = not metric.additive and metric.unit in ("USD", "percent")
    ratio = LEVEL_TREND_RATIO if is_level else TREND_RATIO
    # In a long series, a short run is bound to come by chance.
    shortest = SHORTEST_RUN + (len(points) > LONG_SERIES)
    if len(run) >= shortest and _stands_out(metric, (run[0], run[-1]), ratio, TREND_SIGMAS):
        text = f"{_from_to(metric, run[0], run[-1])}, moving the same way {len(run) - 1} times in a row: {values}."
        if run[-1] != points[-1]:
            text += f" The latest figure is {shown(points[-1], metric)} {when(points[-1])}."
        return run, text
    return None


def _jumps(
    collection: Collection, metric: Metric, points: Sequence[MetricPoint], in_trend: Sequence[MetricPoint]
) -> list[Finding]:
    ratio = JUMP_RATIO if metric.additive or _is_count(metric, points) else LEVEL_JUMP_RATIO
    found = []
    for place, pair in enumerate(pairwise(points)):
        earlier, later = pair
        if set(pair) <= set(in_trend) or not (
            follows(*pair) and _stands_out(metric, pair, ratio, JUMP_SIGMAS)
        ):
            continue
        text = _from_to(metric, earlier, later)
        if earlier.value and metric.unit != "percent":
            change = 100 * (later.value - earlier.value) / earlier.value
            text += f", {'up' if change > 0 else 'down'} {percent(abs(change))}"
        if following := points[place + 2 : place + 3]:
            text += f". The next figure is {shown(following[0], metric)} {when(following[0])}"
        finding = _finding(collection, "jump", metric, pair, f"{text}.")
        cited = (*finding.memo_ids, *(point.global_id for point in following))
        found.append(replace(finding, memo_ids=cited, evidence=evidence((*pair, *following), metric)))
    return sorted(found, key=lambda finding: -finding.importance)[:MOST_JUMPS]


@hookimpl
def detect_findings(collection: Collection) -> Iterator[Finding]:
    for metric, all_points in dated_points(collection):
        points = course(all_points)[-RECENT_POINTS:]
        if len(points) < 2:
            continue
        run, text = _trend(metric, points) or ((), "")
        if run:
            finding = _finding(collection, "trend", metric, run, text)
            cited = (*run, points[-1])
            yield replace(
                finding, memo_ids=tuple(p.global_id for p in cited), evidence=evidence(cited, metric)
            )
        yield from _jumps(collection, metric, points, run)
