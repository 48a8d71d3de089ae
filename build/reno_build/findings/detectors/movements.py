"""Sharp jumps and drops, and sustained rises and falls. Routine movement is left to the charts."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, pairwise
from statistics import fmean

from reno_build.citing import finding_id
from reno_build.collection import Collection
from reno_build.figures.reading import RUNNING_TOTAL, YEARLY_CHANGE
from reno_build.findings.detectors.evidence import evidence
from reno_build.findings.detectors.points import (
    are_comparable,
    course,
    dated_points,
    follows,
    nearly_follows,
    percent,
    period_of,
    seen_on,
    shown,
    when,
)
from reno_build.hooks import hookimpl
from reno_memos.knowledge.records import Finding, Metric, MetricPoint
from reno_memos.language.periods import Period
from reno_memos.language.phrasing import listed
from reno_memos.language.words import stems

# The larger value over the smaller. A level, such as a price or a rate, moves less than a count does.
JUMP_RATIO, LEVEL_JUMP_RATIO = 1.5, 1.3
TREND_RATIO, LEVEL_TREND_RATIO = 1.25, 1.05
# A report has many rows of detail, so some are bound to jump. They must go this much further.
DETAIL = 1.15
# Counts vary by about their square root from chance alone. A move must be this many times that.
JUMP_SIGMAS, TREND_SIGMAS = 3.0, 2.2
SHORTEST_RUN = 4
# A long series need not move the same way every time: most pairs of its points must be in order.
LONG_SERIES, IN_ORDER = 8, 0.75
RECENT_POINTS = 18
MOST_JUMPS, MOST_YEARLY = 2, 2
SMALLEST_COUNT = 10
# A row of detail, and a dip that the next issue makes good, are news only at this ratio and this size.
STRIKING_RATIO, STRIKING_COUNT = 3.0, 50
# Two like-named figures that move between values this close are the same news.
SAME_NEWS, MOST_OF = 0.05, 0.4


Points = Sequence[MetricPoint]


@dataclass(frozen=True)
class Move:
    kind: str
    metric: Metric
    points: Points
    text: str
    # Later figures that the text gives for context.
    after: Points = ()


def _is_count(metric: Metric, points: Points) -> bool:
    return metric.unit not in ("USD", "percent") and all(float(point.value).is_integer() for point in points)


def _stands_out(metric: Metric, ends: Points, ratio: float, sigmas: float) -> bool:
    low, high = sorted(point.value for point in ends)
    if low < 0 or high <= low * ratio or (metric.unit == "percent" and high - low < 1):
        return False
    return not _is_count(metric, ends) or (
        high >= SMALLEST_COUNT and high - low >= sigmas * math.sqrt(high + low)
    )


def _longest_run(points: Points) -> Points:
    """The longest stretch of periods that moves one way, the latest among equals."""
    best, start = points[:1], 0
    for end in range(1, len(points)):
        step = points[end].value - points[end - 1].value
        if not step or not nearly_follows(points[end - 1], points[end]):
            start = end
        elif end - start > 1 and step * (points[end - 1].value - points[end - 2].value) < 0:
            start = end - 1
        if end - start + 1 >= len(best):
            best = points[start : end + 1]
    return best


def _drifts(metric: Metric, points: Points) -> bool:
    if len(points) < LONG_SERIES or not all(are_comparable(points[0], point) for point in points):
        return False
    way = points[-1].value - points[0].value
    in_order = fmean((later.value - earlier.value) * way > 0 for earlier, later in combinations(points, 2))
    third = len(points) // 3
    low, high = sorted(fmean(point.value for point in part) for part in (points[:third], points[-third:]))
    ends = points[0], points[-1]
    return in_order >= IN_ORDER and high >= low * TREND_RATIO and _stands_out(metric, ends, 1, TREND_SIGMAS)


def _from_to(metric: Metric, first: MetricPoint, last: MetricPoint) -> str:
    verb = "rose" if last.value > first.value else "fell"
    ends = " to ".join(f"{shown(point, metric)} {when(point)}" for point in (first, last))
    return f"{metric.series_name.removesuffix(RUNNING_TOTAL)} {verb} from {ends}"


def _by_how_much(metric: Metric, earlier: MetricPoint, later: MetricPoint) -> str:
    if earlier.value < SMALLEST_COUNT or metric.unit == "percent":
        return ""
    change = 100 * (later.value - earlier.value) / earlier.value
    return f", {'up' if change > 0 else 'down'} {percent(abs(change))}"


def _is_sustained(metric: Metric, run: Points, points: Points, issues: int) -> bool:
    is_level = not metric.additive and metric.unit in ("USD", "percent")
    ends = run[0], run[-1]
    ratio = LEVEL_TREND_RATIO if is_level else TREND_RATIO
    if len(run) == len(points) == SHORTEST_RUN - 1 >= issues and metric.headline:
        # A leading figure moves one way through every issue that there is.
        return all(follows(*pair) for pair in pairwise(run)) and _stands_out(
            metric, ends, ratio, TREND_SIGMAS
        )
    if len(run) == SHORTEST_RUN and len(points) > LONG_SERIES:
        ratio **= 2  # In a long series, a short run is bound to come by chance.
    return len(run) >= SHORTEST_RUN and _stands_out(metric, ends, ratio, TREND_SIGMAS)


def _trend(metric: Metric, points: Points, issues: int) -> Move | None:
    run = _longest_run(points)
    values = listed(shown(point, metric) for point in run)
    if _drifts(metric, points) and len(run) < len(points):
        text = f"{_from_to(metric, points[0], points[-1])}, over {len(points)} reports but not at every step."
        if len(run) > 2 and (run[-1].value - run[0].value) * (points[-1].value - points[0].value) > 0:
            span = Period(period_of(run[0]).first, period_of(run[-1]).last)
            text += f" Its longest unbroken run, {span.label}, is {values}."
        return Move("trend", metric, points, text)
    if not _is_sustained(metric, run, points, issues):
        return None
    text = f"{_from_to(metric, run[0], run[-1])}, moving the same way at each step: {values}."
    if run[-1] == points[-1]:
        return Move("trend", metric, run, text)
    text += f" The latest figure is {shown(points[-1], metric)} {when(points[-1])}."
    return Move("trend", metric, run, text, points[-1:])


def _jumps(metric: Metric, points: Points, in_trend: Points) -> Iterator[Move]:
    """Each with the figure that followed, so that a dip and its rebound are one finding."""
    ratio = JUMP_RATIO if metric.additive or _is_count(metric, points) else LEVEL_JUMP_RATIO
    ratio *= 1 if metric.headline else DETAIL
    told = -1
    for place, pair in enumerate(pairwise(points)):
        is_jump = nearly_follows(*pair) and _stands_out(metric, pair, ratio, JUMP_SIGMAS)
        if not is_jump or place == told or set(pair) <= set(in_trend):
            continue
        text = f"{_from_to(metric, *pair)}{_by_how_much(metric, *pair)}."
        after = [point for point in points[place + 2 : place + 3] if follows(pair[1], point)]
        for point in after:
            is_sharp = _stands_out(metric, (pair[1], point), ratio, JUMP_SIGMAS)
            size = _by_how_much(metric, pair[1], point) if is_sharp else ""
            text += f" The next figure is {shown(point, metric)} {when(point)}{size}."
            told = place + 1
        yield Move("jump", metric, pair, text, after)


def _is_routine(move: Move, points: Points) -> bool:
    """Return True for a move that its chart tells well enough."""
    first, last = move.points[0].value, move.points[-1].value
    following = move.after[0].value if move.kind == "jump" and move.after else last
    comes_back = abs(following - first) < abs(last - first) / 2
    # The first figure of a long series is too little to call the second a jump.
    lacks_baseline = move.kind == "jump" and len(points) >= LONG_SERIES and move.points[0] == points[0]
    if move.metric.headline and not (comes_back or lacks_baseline):
        return False
    if comes_back and not move.metric.headline:
        return True
    low, high = min(first, last, following), max(first, last, following)
    is_small = _is_count(move.metric, move.points) and high < STRIKING_COUNT
    return is_small or high < low * (STRIKING_RATIO if move.kind == "jump" else STRIKING_RATIO - 1)


def _importance(move: Move) -> float:
    values = [point.value for point in (*move.points, *move.after)]
    low, high = min(values), max(values)
    size = min(1, math.log2(high / max(low, min(high, SMALLEST_COUNT))) / 2) if high > 0 else 0
    return round((0.3 if move.kind == "trend" else 0.25) + 0.3 * move.metric.headline + 0.25 * size, 2)


def _is_same_news(move: Move, other: Move) -> bool:
    names = set(stems(move.metric.series_name)) & set(stems(other.metric.series_name))
    is_like_named = bool(names - set(stems(move.metric.report or "")))
    # A row that makes up most of a headline figure moves with it.
    is_part = is_like_named and other.metric.headline and not move.metric.headline
    closeness = MOST_OF if is_part else SAME_NEWS if is_like_named else 0
    return all(
        math.isclose(ours.value, theirs.value, rel_tol=closeness)
        for ours, theirs in zip(move.points, other.points, strict=True)
    )


def _over_the_year(metric: Metric, points: Points) -> Iterator[Move]:
    """A figure far from last year's, where its own memo sets the two side by side."""
    last_year = {(point.global_id, period_of(point)): point for point in points if point.role == "year_ago"}
    ratio = JUMP_RATIO if _is_count(metric, points) else LEVEL_JUMP_RATIO
    for point in (
        [point for point in points if point.role != "year_ago"][-RECENT_POINTS:] if last_year else ()
    ):
        earlier = last_year.get((point.global_id, period_of(point).shifted(-12)))
        if earlier and _stands_out(metric, pair := (earlier, point), ratio, JUMP_SIGMAS):
            yield Move("jump", metric, pair, f"{_from_to(metric, *pair)}{_by_how_much(metric, *pair)}.")


def _place(move: Move) -> object:
    return tuple((point.global_id, point.period) for point in move.points)


def _moves(collection: Collection) -> Iterator[Move]:
    issues = {series.name: len(series.memo_ids) for series in collection.series}
    yearly: dict[object, list[Move]] = defaultdict(list)
    for metric, all_points in dated_points(collection):
        for move in _over_the_year(metric, all_points):
            table = metric.series_name.rpartition(": ")[0]
            yearly[move.points[0].global_id, metric.unit, table].append(move)
        points = course(all_points)[-RECENT_POINTS:]
        # A move in a percent change is too easily read as a move in the thing itself.
        if len(points) > 1 and not metric.series_name.endswith(YEARLY_CHANGE):
            trend = _trend(metric, points, issues.get(metric.report or "", 0))
            jumps = _jumps(metric, points, trend.points if trend else ())
            notable = [jump for jump in jumps if not _is_routine(jump, points)]
            yield from [trend] if trend and not _is_routine(trend, points) else []
            yield from sorted(notable, key=_importance, reverse=True)[:MOST_JUMPS]
    # Of a table's many rows, those that moved by the largest amounts.
    for moves in yearly.values():
        yield from sorted(moves, key=lambda move: -abs(move.points[1].value - move.points[0].value))[
            :MOST_YEARLY
        ]


@hookimpl
def detect_findings(collection: Collection) -> Iterator[Finding]:
    told: dict[object, list[Move]] = defaultdict(list)
    for move in sorted(
        _moves(collection), key=lambda move: (not move.metric.headline, move.metric.series_name)
    ):
        if any(_is_same_news(move, other) for other in told[_place(move)]):
            continue
        told[_place(move)].append(move)
        if move.kind == "jump" and move.after:
            rebound = replace(move, points=(move.points[-1], *move.after))
            told[_place(rebound)].append(rebound)
        cited = (*move.points, *move.after)
        ids = tuple(point.global_id for point in cited)
        yield Finding(
            finding_id(move.kind, move.metric.series_name, move.points[0].period),
            move.kind,
            move.text,
            ids,
            "computed",
            subject=move.metric.series_name,
            importance=_importance(move),
            date=seen_on(collection, ids),
            evidence=evidence(collection, cited, move.metric),
        )
