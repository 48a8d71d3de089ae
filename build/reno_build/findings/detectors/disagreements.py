"""Two figures for one thing and one period: in two issues, in two reports, or in one memo."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, groupby, product

from reno_build.citing import finding_id, published
from reno_build.collection import Collection
from reno_build.figures.reading import RUNNING_TOTAL
from reno_build.findings.detectors.evidence import evidence
from reno_build.findings.detectors.points import (
    POSSIBLE_REVISION,
    REVISION_DISCOUNT,
    course,
    dated_points,
    may_be_revision,
    memo_of,
    period_of,
    rounding,
    seen_on,
    shown,
    when,
)
from reno_build.hooks import hookimpl
from reno_memos.knowledge.records import Finding, Metric, MetricPoint
from reno_memos.language.labels import label_stems, qualifiers
from reno_memos.language.periods import period_label
from reno_memos.language.phrasing import listed
from reno_memos.language.quantities import format_value
from reno_memos.language.times import Calendar, find_times

# Words that do not tell one count from another.
_GENERIC = label_stems("service requests citywide top trending type community")
# "Fees collected, running total" is the running total of "Fees".
_VERBS_OF_A_TOTAL = ("collected", "received", "recorded", "generated")
# Two reports count the same thing, differently, only if they are this close in every period.
CLOSE = 0.08
# Smaller counts are equal by chance too often.
TELLING_COUNT = 10
# A running total further than this from its parts may count from another start.
NEAR_TOTAL = 0.15


def _qualifier(point: MetricPoint) -> str:
    return point.note or listed(qualifiers(point.passage or ""))


def _is_partial(collection: Collection, point: MetricPoint) -> bool:
    """Return True if a figure is for part of its period, as "the second week of January" is."""
    calendar = Calendar(published(collection.memo_by_id[point.global_id]))
    return any(span.whole not in (None, span.period) for span in find_times(point.note or "", calendar))


def _differ(collection: Collection, first: MetricPoint, second: MetricPoint) -> bool:
    """Return True unless one is the other in millions or without its cents, or is for a shorter time."""
    if first.value == second.value or _is_partial(collection, first) or _is_partial(collection, second):
        return False
    return abs(first.value - second.value) > max(rounding(collection, one) for one in (first, second)) + 1e-9


def _side(collection: Collection, point: MetricPoint, metric: Metric, other: MetricPoint) -> str:
    note = _qualifier(point)
    aside = f" ({note})" if note and note != _qualifier(other) else ""
    return f"{shown(point, metric)} in the {memo_of(collection, point.global_id)}{aside}"


def _within_a_series(collection: Collection, metric: Metric, points: list[MetricPoint]) -> Iterator[Finding]:
    for period, of_period in groupby(points, key=lambda point: point.period):
        first, *rest = of_period
        other = next((point for point in reversed(rest) if _differ(collection, first, point)), None)
        if other is None:
            continue
        ids = (first.global_id, other.global_id)
        subject = f"{metric.series_name} {when(first)}"
        is_revision = first.global_id != other.global_id and may_be_revision(metric, first, other)
        if first.global_id == other.global_id:
            kind = "self_contradiction"
            text = (
                f"{subject} is given as both {shown(first, metric)} and {shown(other, metric)} "
                f"in the {memo_of(collection, first.global_id)}."
            )
        else:
            kind = "discrepancy"
            sides = _side(collection, first, metric, other), _side(collection, other, metric, first)
            text = f"{POSSIBLE_REVISION if is_revision else ''}{subject} is {sides[0]}, but {sides[1]}."
        size = abs(first.value - other.value) / max(abs(first.value), abs(other.value))
        importance = 0.55 + 0.15 * metric.headline + 0.15 * (size > 0.05) - 0.1 * (other.basis != "stated")
        yield Finding(
            finding_id(kind, metric.series_name, period),
            kind,
            text,
            ids,
            "computed",
            subject=metric.series_name,
            importance=round(importance - REVISION_DISCOUNT * is_revision, 2),
            date=seen_on(collection, ids),
            evidence=evidence(collection, (first, other), metric),
        )


def _telling_words(metric: Metric, report_words: frozenset[str]) -> frozenset[str]:
    return label_stems(metric.series_name) - _GENERIC - report_words


def _across_reports(
    collection: Collection, first: Metric, second: Metric, pairs: list[tuple[MetricPoint, MetricPoint]]
) -> Finding:
    differing = [(ours, theirs) for ours, theirs in pairs if ours.value != theirs.value][-4:]
    values = listed(
        f"{shown(ours, first)} against {shown(theirs, second)} for {period_label(ours.period)}"
        for ours, theirs in differing
    )
    ids = tuple(point.global_id for pair in differing for point in pair)
    return Finding(
        finding_id("discrepancy", first.series_name, second.series_name),
        "discrepancy",
        f"{first.series_name} differs from {second.series_name}: {values}. "
        "They appear to be one figure, though the two reports may not count it the same way.",
        ids,
        "inferred",
        subject=first.series_name,
        importance=round(0.45 + 0.06 * len(differing), 2),
        date=seen_on(collection, ids),
        evidence=evidence(collection, (ours for ours, _ in differing), first)
        + evidence(collection, (p for _, p in differing), second),
    )


def _twins(collection: Collection, courses: dict[Metric, dict[str, MetricPoint]]) -> Iterator[Finding]:
    """Metrics of two reports whose names agree and whose values stay close without being equal."""
    metrics, points = list(courses), list(courses.values())
    report_words = [label_stems(metric.report or "") for metric in metrics]
    telling = list(map(_telling_words, metrics, report_words))
    # Twins share two words at least, which few pairs of metrics do.
    by_words: dict[tuple[object, ...], list[int]] = defaultdict(list)
    for place, metric in enumerate(metrics):
        for two_words in combinations(sorted(telling[place]), 2):
            by_words[two_words, metric.unit in ("USD", "percent")].append(place)
    candidates = {
        (metrics[one].series_name, metrics[other].series_name, one, other)
        for places in by_words.values()
        for one, other in combinations(places, 2)
        if metrics[one].report != metrics[other].report
    }
    for *_, one, other in sorted(candidates):
        fewer, more = sorted(
            (telling[one] - report_words[other], telling[other] - report_words[one]), key=len
        )
        pairs = [(point, points[other][key]) for key, point in points[one].items() if key in points[other]]
        gaps = [abs(ours.value - theirs.value) / max(abs(ours.value), 1) for ours, theirs in pairs]
        same_name = len(fewer) > 1 and fewer <= more and len(more - fewer) <= (len(pairs) > 1)
        if same_name and gaps and 0 < max(gaps) <= CLOSE:
            yield _across_reports(collection, metrics[one], metrics[other], pairs)


def _unhyphenated(metric: Metric) -> frozenset[str]:
    return label_stems(metric.series_name.replace("-", "")) - _GENERIC - label_stems(metric.report or "")


def _highlights(collection: Collection, courses: dict[Metric, dict[str, MetricPoint]]) -> Iterator[Finding]:
    """A headline figure that matches a like-named row of the detail in most issues, and falls short in one.

    One that exceeds the row may simply include other rows. The catalog has such cases as workings.
    """
    by_report: dict[str | None, list[Metric]] = defaultdict(list)
    for metric in (metric for metric in courses if metric.origin == "rules"):
        by_report[metric.report].append(metric)
    for metrics in by_report.values():
        headlines, rows = ([m for m in metrics if m.headline == wanted] for wanted in (True, False))
        for headline, row in product(headlines, rows):
            pairs = [
                (ours, theirs)
                for key, ours in courses[headline].items()
                if (theirs := courses[row].get(key)) and ours.basis == theirs.basis == "stated"
            ]
            equal = sum(ours.value == theirs.value >= TELLING_COUNT for ours, theirs in pairs)
            if equal < max(2, len(pairs) / 2) or not _unhyphenated(headline) & _unhyphenated(row):
                continue
            for ours, theirs in pairs:
                if ours.value < theirs.value and ours.global_id == theirs.global_id:
                    yield Finding(
                        finding_id("self_contradiction", headline.series_name, ours.period),
                        "self_contradiction",
                        f"The {memo_of(collection, ours.global_id)} gives {shown(ours, headline)} for "
                        f"{headline.series_name} {when(ours)}, but {shown(theirs, row)} "
                        f"for {row.series_name}. The two are equal in {equal} other issues.",
                        (ours.global_id,),
                        "inferred",
                        subject=headline.series_name,
                        date=seen_on(collection, [ours.global_id]),
                        evidence=evidence(collection, [ours], headline) + evidence(collection, [theirs], row),
                    )


def _running_totals(
    metric: Metric, totals: list[MetricPoint], points: list[MetricPoint], collection: Collection
) -> Iterator[Finding]:
    """The first running total that is near to, but not, the sum of all the periods that it spans."""
    for total in totals:
        span = period_of(total)
        parts = [point for point in points if span.contains(period_of(point))]
        days = sum(period_of(point).days for point in parts)
        summed = math.fsum(point.value for point in parts)
        is_exact = all(rounding(collection, point) <= 0.5 for point in (total, *parts))
        is_whole = len(parts) > 1 and days == span.days
        if is_whole and is_exact and 1 <= abs(summed - total.value) <= NEAR_TOTAL * total.value:
            ids = tuple(point.global_id for point in (*parts, total))
            yield Finding(
                finding_id("discrepancy", total.series_name, total.period),
                "discrepancy",
                f"{metric.series_name} {when(total)} comes to {shown(total, metric)} in the "
                f"{memo_of(collection, total.global_id)}, but the {len(parts)} figures reported for that "
                f"time add up to {format_value(summed, metric.unit)}.",
                ids,
                "computed",
                subject=metric.series_name,
                importance=0.55,
                date=seen_on(collection, ids),
                evidence=evidence(collection, (*parts, total), metric),
            )
            return


@hookimpl
def detect_findings(collection: Collection) -> Iterator[Finding]:
    courses = {}
    dated = list(dated_points(collection))
    by_name = {metric.series_name: points for metric, points in dated}
    for metric, points in dated:
        yield from _within_a_series(collection, metric, points)
        names = [metric.series_name, *(f"{metric.series_name} {verb}" for verb in _VERBS_OF_A_TOTAL)]
        totals = next(filter(None, (by_name.get(name + RUNNING_TOTAL) for name in names)), None)
        if metric.additive and totals:
            yield from _running_totals(metric, totals, course(points), collection)
        if metric.report:
            courses[metric] = {point.period: point for point in course(points)}
    yield from _twins(collection, courses)
    yield from _highlights(collection, courses)
