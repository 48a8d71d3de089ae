"""One metric's figures in words: a look-up, a trend, what is missing and where memos disagree."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta

from reno_memos.answers.answer import Claim, ClaimType
from reno_memos.answers.evidence import evidence_for, evidence_for_point
from reno_memos.answers.plans.memo_counts import during
from reno_memos.knowledge.records import Basis, Evidence, Metric, MetricPoint
from reno_memos.knowledge.store import Store
from reno_memos.language.periods import Period, long_date, period_label
from reno_memos.language.phrasing import listed
from reno_memos.language.quantities import format_number, format_value

MOST_PERIODS_LISTED = 9
_MOST_BETWEEN = 4
_DAY = timedelta(days=1)


def counted_points(store: Store, name: str) -> list[MetricPoint]:
    """One figure for each period, oldest first."""
    return store.select(MetricPoint, "WHERE series_name = ? AND counted ORDER BY period_end, id", [name])


def name_of(metric: Metric) -> str:
    """A metric's name as the subject of a sentence, with its qualifiers in brackets."""
    name = metric.series_name
    cuts = [index for mark in (": ", ", ") if (index := name.find(mark)) > 0]
    return f"{name[: min(cuts)]} ({name[min(cuts) + 2 :]})" if cuts else name


def came_to(metric: Metric) -> str:
    return f"{name_of(metric)} {'came to' if metric.additive else 'stood at'}"


def when(period_key: str) -> str:
    period = Period.parse(period_key)
    return during(period.first, period.last) if period else f"in {period_key}"


def span_of(points: Iterable[MetricPoint]) -> Period | None:
    periods = [period for point in points if (period := Period.parse(point.period))]
    return Period(min(p.first for p in periods), max(p.last for p in periods)) if periods else None


def over(points: Sequence[MetricPoint]) -> str:
    span = span_of(points)
    return during(span.first, span.last) if span else "over the periods reported"


def figures_by_period(metric: Metric, points: Sequence[MetricPoint]) -> str:
    """`127 in December 2025, 73 in January 2026 and 80 in February`: a month's year only where it changes."""
    parts, year = [], None
    for point in points:
        period, label = Period.parse(point.period), when(point.period)
        if period and period.is_month:
            label, year = label.removesuffix(f" {year}"), period.first.year
        parts.append(f"{format_value(point.value, metric.unit)} {label}")
    return listed(parts)


def change_in_words(metric: Metric, this: float, other: float) -> str:
    """`31 (24%) lower than`, `0.3 points higher than` or `the same as`."""
    change = round(this - other, 6)
    if not change:
        return "the same as"
    if metric.unit == "percent":
        size = f"{format_number(abs(change))} percentage points"
    else:
        share = f" ({abs(change) / abs(other):.1%})".replace(".0%", "%") if other else ""
        size = format_value(abs(change), metric.unit) + share
    return f"{size} {'higher' if change > 0 else 'lower'} than"


def point_claim(
    store: Store,
    text: str,
    points: Sequence[MetricPoint],
    kind: ClaimType = "fact",
    basis: Basis | None = None,
) -> Claim:
    """A claim that cites the memo of every point, with a passage for the first and the last."""
    shown = dict.fromkeys([points[0], points[-1]])
    evidence: list[Evidence] = list(filter(None, (evidence_for_point(store, point) for point in shown)))
    basis = basis or ("stated" if all(point.basis == "stated" for point in points) else "computed")
    ids = tuple(dict.fromkeys(point.global_id for point in points))
    found = tuple(dict.fromkeys(evidence)) or (
        evidence_for(store, store.memos(ids[-1:]), points[-1].series_name),
    )
    return Claim(text, kind, basis, ids, found)


def trend_claim(store: Store, metric: Metric, points: Sequence[MetricPoint]) -> Claim:
    """Every figure where they are few; else the first, the last, the highest and the lowest."""
    if len(points) <= MOST_PERIODS_LISTED:
        note = f" ({points[0].note})" if len(points) == 1 and points[0].note else ""
        text = f"{came_to(metric)} {figures_by_period(metric, points)}{note}."
        return point_claim(store, text, points, "pattern" if len(points) > 1 else "fact")
    high, low = (pick(points, key=lambda point: point.value) for pick in (max, min))
    text = (
        f"{came_to(metric)} {figures_by_period(metric, [points[0], points[-1]])}. Of {len(points)} periods, "
        f"the highest was {figures_by_period(metric, [high])} and the lowest "
        f"{figures_by_period(metric, [low])}."
    )
    return point_claim(
        store, text, list(dict.fromkeys([points[0], high, low, points[-1]])), "pattern", "computed"
    )


def _like_the_last(points: Sequence[MetricPoint]) -> list[MetricPoint]:
    """The points whose periods are about as long as the latest one, and so can be set against it."""
    days = [(period.last - period.first).days if (period := Period.parse(p.period)) else 0 for p in points]
    return [point for point, length in zip(points, days, strict=True) if abs(length - days[-1]) <= 3]


def direction_claim(store: Store, metric: Metric, points: Sequence[MetricPoint]) -> Claim:
    """Which way a metric has moved, with the figures in between."""
    alike = _like_the_last(points)
    if len(alike) < 2 or not span_of(alike) or alike[0].value == alike[-1].value:
        return trend_claim(store, metric, points)
    first, *between, last = alike
    ends = [figures_by_period(metric, [point]).replace(" from ", " for ") for point in (first, last)]
    text = f"{name_of(metric)} {'rose' if last.value > first.value else 'fell'} from {ends[0]} to {ends[1]}."
    if len(between) > _MOST_BETWEEN:
        high, low = (pick(alike, key=lambda point: point.value) for pick in (max, min))
        extremes = {"highest": high, "lowest": low}
        between = [point for point in extremes.values() if point in between]
        parts = [f"{word} {figures_by_period(metric, [p])}" for word, p in extremes.items() if p in between]
        text += f" The {', the '.join(part.replace(' ', ' was ', 1) for part in parts)}." * bool(parts)
    elif between:
        text += f" In between: {figures_by_period(metric, between)}."
    return point_claim(store, text, [first, *between, last], "pattern", "computed")


def missing_stretches(points: Sequence[MetricPoint], start: date | None, end: date | None) -> list[Period]:
    """The parts of the dates asked for, or of the points' own span, that no point covers."""
    periods = sorted(period for point in points if (period := Period.parse(point.period)))
    if not periods:
        return []
    gaps, covered_to = [], None
    if start and start < periods[0].first:
        gaps.append(Period(start, periods[0].first - _DAY))
    for period in periods:
        if covered_to and period.first - covered_to > _DAY:
            gaps.append(Period(covered_to + _DAY, period.first - _DAY))
        covered_to = max(covered_to or period.last, period.last)
    return [*gaps, Period(covered_to + _DAY, end)] if end and covered_to and covered_to < end else gaps


def disagreements(store: Store, metric: Metric, points: Sequence[MetricPoint]) -> list[Claim]:
    """One claim for each period that another memo gives a different figure for."""
    clause = (
        "JOIN memos USING (global_id) WHERE series_name = ? AND NOT counted AND replaced_by IS NULL "
        "AND role IN ('value', 'repeat') ORDER BY date_published"
    )
    others = store.select(MetricPoint, clause, [metric.series_name])
    claims = []
    for point in points:
        rivals = [other for other in others if other.period == point.period and other.value != point.value]
        if rivals:
            both = [point, *rivals]
            dates = {m.global_id: long_date(m.date_published) for m in store.memos(p.global_id for p in both)}
            versions = listed(
                f"{format_value(p.value, metric.unit)}{f' ({p.note})' if p.note else ''} "
                f"in the memo of {dates[p.global_id]}"
                for p in sorted(both, key=lambda p: p is not point)
            )
            text = f"The memos disagree on {name_of(metric)} for {period_label(point.period)}: {versions}."
            claims.append(point_claim(store, text, both, "tension"))
    return claims
