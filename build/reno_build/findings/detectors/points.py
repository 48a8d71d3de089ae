"""What the detectors of figures share."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator

from reno_build.citing import memo_label
from reno_build.collection import Collection
from reno_memos.knowledge.city import working_city
from reno_memos.knowledge.records import Memo, Metric, MetricPoint, Statement
from reno_memos.knowledge.statements import calendar_of, reading_of
from reno_memos.language.labels import has_word, qualifiers
from reno_memos.language.periods import Period
from reno_memos.language.pieces import LONGEST_PIECE
from reno_memos.language.quantities import format_number, format_value
from reno_memos.language.reading import Sentence
from reno_memos.language.times import Calendar

# Periods whose lengths differ by more than this are not compared: four months against three, say.
COMPARABLE_LENGTH = 1.2
POSSIBLE_REVISION = "Possible revision: "
# A possible revision is this much less important than a disagreement.
REVISION_DISCOUNT = 0.2


def period_of(point: MetricPoint) -> Period:
    period = Period.parse(point.period)
    assert period, "Only points from `dated_points` have a period."
    return period


def dated_points(collection: Collection) -> Iterator[tuple[Metric, list[MetricPoint]]]:
    """Each metric with its points in order of period, but for forecasts and those of replaced memos."""
    by_name: dict[str, list[MetricPoint]] = defaultdict(list)
    for point in collection.points:
        memo = collection.memo_by_id.get(point.global_id)
        if memo and not memo.replaced_by and point.role != "forecast" and Period.parse(point.period):
            by_name[point.series_name].append(point)
    for metric in collection.metrics:
        points = by_name[metric.series_name]
        points.sort(
            key=lambda point: (period_of(point), collection.memo_by_id[point.global_id].date_published)
        )
        yield metric, points


def course(points: Iterable[MetricPoint]) -> list[MetricPoint]:
    """One value for each period, without running totals and year-ago figures."""
    return [point for point in points if point.counted and point.role in ("value", "repeat")]


def are_comparable(first: MetricPoint, second: MetricPoint) -> bool:
    shorter, longer = sorted(period.days for period in map(period_of, (first, second)))
    return longer <= shorter * COMPARABLE_LENGTH


def follows(first: MetricPoint, second: MetricPoint) -> bool:
    """Whether the second is for the very next period. Counts taken on a day have no periods between them."""
    earlier, later = period_of(first), period_of(second)
    on_a_day = earlier.first == earlier.last
    return are_comparable(first, second) and (on_a_day or (later.first - earlier.last).days == 1)


def nearly_follows(first: MetricPoint, second: MetricPoint) -> bool:
    """Whether at most one period lies between them, as where an issue is missing."""
    earlier, later = period_of(first), period_of(second)
    between = (later.first - earlier.last).days - 1
    is_close = 0 <= between <= earlier.days * COMPARABLE_LENGTH
    return follows(first, second) or (are_comparable(first, second) and is_close)


def when(point: MetricPoint) -> str:
    """`in March 2026`, `on April 1, 2026` or `for January 2 to January 8, 2026`."""
    period = period_of(point)
    return f"{'in' if period.is_month else 'on' if period.first == period.last else 'for'} {period.label}"


def shown(point: MetricPoint, metric: Metric) -> str:
    return format_value(point.value, metric.unit)


def percent(value: float) -> str:
    return f"{format_number(round(value, 1 if abs(value) < 20 else 0))}%"


def memo_of(collection: Collection, memo_id: str) -> str:
    return memo_label(collection.memo_by_id[memo_id])


def reading_of_point(collection: Collection, point: MetricPoint) -> Sentence:
    """Return the passage of a point as the language layer reads it."""
    memo = collection.memo_by_id[point.global_id]
    passage = Statement(memo.global_id, 0, "memo", "body", "sentence", (point.passage or "")[:LONGEST_PIECE])
    return reading_of(passage, calendar_for(memo))


def calendar_for(memo: Memo) -> Calendar:
    return calendar_of(memo, working_city().fiscal_year_start)


def rounding(collection: Collection, point: MetricPoint) -> float:
    """Return how far a figure written as "$1.3 billion", or in thousands, may be from the exact one."""
    figures = [token for token in reading_of_point(collection, point).tokens if token.is_quantity]
    for scale in (1, 1_000, 1_000_000):
        if steps := [token.step for token in figures if math.isclose(token.value * scale, point.value)]:
            return max(steps) * scale / 2
    return 0.0


def may_be_revision(metric: Metric, *points: MetricPoint) -> bool:
    """Return True for a statistic that is routinely revised, or one called preliminary or revised."""
    said = qualifiers(" ".join(f"{point.note or ''} {point.passage or ''}" for point in points))
    return has_word(metric.series_name, "often_revised") or any(
        "adjusted" not in qualifier for qualifier in said
    )


def seen_on(collection: Collection, memo_ids: Iterable[str]) -> str:
    return max(collection.memo_by_id[memo_id].date_published for memo_id in memo_ids)
