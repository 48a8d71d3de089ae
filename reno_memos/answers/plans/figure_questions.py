"""Answers a question about reported figures with a plan, only where the plan is just what was asked."""

import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from datetime import date
from math import isclose
from statistics import fmean
from typing import Literal

from reno_memos.answers.answer import Answer
from reno_memos.answers.plans.cues import has_cue, pattern_of, unspent, without_times
from reno_memos.answers.plans.dates import Window, are_apart, compared_periods, is_covered, window_of_figures
from reno_memos.answers.plans.measures import FLOWS, WARD, Fit, fits_of, metrics_in, nearest
from reno_memos.answers.plans.plan import MOST_SERIES, FigureOperation, Plan, metrics_of
from reno_memos.answers.plans.run import run_plan
from reno_memos.answers.plans.series_words import counted_points, direction_claim, span_of
from reno_memos.answers.understanding import Asked, Concept, is_listed, keys_of
from reno_memos.knowledge.names import resolver_for
from reno_memos.knowledge.records import Metric, MetricPoint
from reno_memos.knowledge.store import Store
from reno_memos.language.words import STOP_WORDS, words
from reno_memos.retrieval.pipeline import Hit

_CALCULATING = ("how many", "how much", "total", "average", "share", "most", "least", "against", "change")
# What is ranked: "which ward", "the busiest month".
_RANKED = re.compile(rf"\b(?:which|what|{pattern_of('most', 'least').pattern}) (?=(\w+)(?: (\w+))?)")
_WHOLE_OF_A_SHARE = re.compile(r" of (.+?) (?:were|was|are|is|came|went|had|got)\b")


@dataclass(frozen=True)
class FigureQuestion:
    store: Store
    asked: Asked
    # The question without its dates.
    text: str
    # The words that a metric must account for.
    concepts: Sequence[Concept]
    metrics: Sequence[Metric]

    @property
    def newest(self) -> date:
        return date.fromisoformat(self.store.coverage.last)

    @property
    def window(self) -> Window:
        return window_of_figures(self.asked, self.newest)

    def has(self, *cues: str) -> bool:
        return has_cue(self.text, *cues)

    def fits(self, concepts: Sequence[Concept], ranked: str = "") -> list[Fit]:
        return fits_of(self.store, self.asked, concepts, self.metrics, ranked)

    def said_in(self, text: str) -> list[Concept]:
        return [concept for concept in self.concepts if set(words(concept.word)) <= set(words(text))]

    def points(self, metric: Metric) -> list[MetricPoint]:
        return counted_points(self.store, metric.series_name)

    def points_asked_for(self, metric: Metric) -> list[MetricPoint]:
        return list(filter(self.window.holds, self.points(metric)))

    def covers(self, metric: Metric, window: Window) -> bool:
        return is_covered(window, self.points(metric), additive=metric.additive)

    def is_running_total(self, metric: Metric) -> bool:
        starts = [point.period_start for point in self.points(metric)]
        return not metric.additive and (
            len(starts) > len(set(starts)) or has_cue(metric.series_name, "to date")
        )

    def only(self, concepts: Sequence[Concept]) -> Metric | None:
        """Return the one metric that these words name, leaving running totals aside."""
        found = nearest([fit for fit in self.fits(concepts) if not self.is_running_total(fit.metric)])
        return found[0] if len(found) == 1 else None

    def plan(self, operation: FigureOperation, *metrics: Metric) -> Plan | None:
        """Return the plan if each metric has figures for the dates asked about."""
        if are_apart(self.asked) or not all(self.covers(metric, self.window) for metric in metrics):
            return None
        order: Literal["most", "least"] = "least" if self.has("least") else "most"
        names = [metric.series_name for metric in metrics]
        return Plan(operation=operation, series=names, order=order, **asdict(self.window))


def _is_of_kind(store: Store, family: Sequence[Metric], noun: str) -> bool:
    """Return True if the parts of these metrics are what the noun says: boards, departments or types."""
    parts = [metric.series_name.partition(": ")[2] for metric in family]
    are_departments = fmean(bool(resolver_for(store).resolve(part, "department")) for part in parts) > 0.5
    if has_cue(noun, "department", "category"):
        return are_departments == has_cue(noun, "department")
    return fmean(keys_of(store, noun) <= keys_of(store, part) for part in parts) > 1 / 3


def _family(question: FigureQuestion, noun: str) -> list[Metric]:
    """Return the metrics that differ only in their ward, or only in what follows a colon."""
    by_ward = has_cue(noun, "ward")
    concepts = [concept for concept in question.concepts if concept.word != noun or not _is_label(noun)]
    families: dict[str, list[Fit]] = {}
    for fit in question.fits(concepts, "ward" if by_ward else "part"):
        name = fit.metric.series_name
        if by_ward or ": " in name:
            families.setdefault(WARD.sub("", name) if by_ward else name.partition(": ")[0], []).append(fit)
    members = {fits[0].metric: [fit.metric for fit in fits] for fits in families.values()}
    leaders = [
        fits[0]
        for fits in families.values()
        if by_ward or _is_of_kind(question.store, members[fits[0].metric], noun)
    ]
    best = nearest(leaders)
    return members[best[0]] if len(best) == 1 else []


def _is_label(noun: str) -> bool:
    return has_cue(noun, "ward", "department", "category")


def _ranking(question: FigureQuestion) -> Plan | None:
    ranked = _RANKED.findall(question.text)
    if any(has_cue(first, "period") for first, _ in ranked) or question.text.startswith("when"):
        metric = question.only(question.concepts)
        points = question.points(metric) if metric else []
        # Weeks do not say which month had the most.
        is_by_month = any((span := span_of([point])) and span.is_month for point in points)
        if not metric or len(points) < 2 or ("month" in question.text and not is_by_month):
            return None
        return question.plan("rank_periods", metric)
    nouns = [word for pair in ranked for word in pair if _is_label(word)] or [first for first, _ in ranked]
    family = _family(question, nouns[0]) if nouns else []
    if not 1 < len(family) <= MOST_SERIES or len({metric.unit for metric in family}) > 1:
        return None
    covering = [metric for metric in family if question.covers(metric, question.window)]
    plan = question.plan("rank_series", covering[0]) if len(covering) > 1 else None
    if plan and not family[0].additive:
        # Levels are ranked as they last stood.
        points = [point for metric in family for point in question.points_asked_for(metric)]
        latest = max(points, key=lambda point: point.period_end or "")
        if span := span_of([latest]):
            plan = plan.model_copy(update={"start": span.first, "end": span.last})
    return plan and plan.model_copy(update={"series": [metric.series_name for metric in family]})


def _are_alike(one: Metric, other: Metric) -> bool:
    same_kind = (one.report, one.unit) == (other.report, other.unit)
    return one != other and same_kind and one.additive and other.additive


def _share(question: FigureQuestion) -> Plan | None:
    of_whole = _WHOLE_OF_A_SHARE.search(question.text)
    part = question.only(question.concepts)
    whole = question.only(question.said_in(of_whole[1])) if of_whole else None
    if not part or not whole or not _are_alike(part, whole):
        return None
    wholes = dict(zip(whole.periods, whole.data_values, strict=True))
    values = zip(part.periods, part.data_values, strict=True)
    is_within = all((value or 0) <= (wholes[period] or 0) for period, value in values if period in wholes)
    return question.plan("share", part, whole) if is_within else None


def _difference(question: FigureQuestion) -> Plan | None:
    """Plan "how many more requests were closed than opened": the last word before "than" is swapped."""
    before, _, after = question.text.partition(" than ")
    first, second = question.said_in(before), question.said_in(after)
    one, other = question.only(first), question.only([*first[:-1], *second])
    return question.plan("difference", one, other) if one and other and _are_alike(one, other) else None


def _reduction(question: FigureQuestion) -> Plan | None:
    """Plan the difference of two metrics that give one amount before and after."""
    concepts = unspent(question.asked, question.concepts, "reduction")
    pair = []
    for cue in ("earlier", "later"):
        marked = [metric for metric in question.metrics if has_cue(metric.series_name, cue)]
        for metric in marked:
            keys = keys_of(question.store, f"{metric.series_name}. {metric.description}. {metric.report}")
            if concepts and all(concept.found_in(keys) for concept in concepts):
                pair.append(metric)
    is_pair = len(pair) == 2 and _are_alike(*pair) and has_cue(pair[1].series_name, "later")
    return question.plan("difference", *pair) if is_pair else None


def _comparison(question: FigureQuestion, metric: Metric) -> Plan | None:
    points = question.points(metric)
    periods = compared_periods(question.asked, points, question.newest)
    if not periods or periods[0].overlaps(periods[1]):
        return None
    if not all(question.covers(metric, Window.of(period)) for period in periods):
        return None
    this, other = periods
    return Plan(
        operation="compare",
        series=[metric.series_name],
        start=this.first,
        end=this.last,
        against_start=other.first,
        against_end=other.last,
    )


def _change(question: FigureQuestion) -> Plan | None:
    times = question.asked.question.times
    if question.has("against") and len(times) < 2 and question.said_in(question.text.partition(" than ")[2]):
        return _difference(question)
    if not (metric := question.only(question.concepts)):
        return None
    if len(times) == 2 or (question.has("against") and times):
        return _comparison(question, metric) if len(times) == 2 else None
    if len(question.points_asked_for(metric)) == 1 or question.has("how many", "how much", "share"):
        return _comparison(question, metric)
    return question.plan("trend", metric)


def _stated_total(question: FigureQuestion) -> Plan | None:
    """Plan the look-up of a running total, which beats our own sum where it is for the dates asked about."""
    fits = question.fits(question.concepts)
    as_near = [fit for fit in fits if fit.distance[:2] == fits[0].distance[:2]]
    totals = [fit.metric for fit in as_near if question.is_running_total(fit.metric)]
    if len(totals) != 1 or question.has("average"):
        return None
    is_whole = is_covered(question.window, question.points_asked_for(totals[0])[-1:], additive=True)
    return question.plan("look_up", totals[0]) if is_whole else None


def _differs_from_stated(store: Store, points: Sequence[MetricPoint]) -> bool:
    """Return True if a memo states a total for just these periods, and it is not their sum."""
    if not (span := span_of(points)):
        return False
    clause = "WHERE series_name = ? AND role = 'total' AND period = ?"
    stated = store.select(MetricPoint, clause, [points[0].series_name, span.key])
    return any(not isclose(total.value, sum(point.value for point in points)) for total in stated)


def _amount(question: FigureQuestion) -> Plan | None:
    if stated := _stated_total(question):
        return stated
    if not (metric := question.only(question.concepts)):
        return None
    if not metric.additive:
        # A level has one figure for one time, and is never added up.
        times = question.asked.question.times
        return (
            None if len(times) > 1 or (times and question.has("total")) else question.plan("look_up", metric)
        )
    points = question.points(metric)
    # "What is a service request" asks for no figure.
    if not question.asked.question.times and not question.has(*_CALCULATING, *FLOWS):
        return None
    if _differs_from_stated(question.store, question.points_asked_for(metric)):
        return None
    if question.has("average"):
        is_monthly = all((span := span_of([point])) and span.is_month for point in points)
        is_other_period = "week" in question.text if is_monthly else "month" in question.text
        return None if is_other_period else question.plan("average", metric)
    return question.plan("look_up" if question.asked.question.latest else "total", metric)


def _plan(question: FigureQuestion) -> Plan | None:
    if question.has("most", "least") and not question.asked.question.latest:
        return _ranking(question)
    if question.has("reduction") and question.has("how much") and (plan := _reduction(question)):
        return plan
    if question.has("against", "change", "trend"):
        return _change(question)
    if question.has("share") and " of " in question.text:
        return _share(question)
    if question.has("per") and not question.has("average"):
        return None
    return _amount(question)


def figure_answer(store: Store, asked: Asked, hits: Sequence[Hit]) -> Answer | None:
    """Return a computed answer, or None unless the measure, place and period are all those asked for."""
    text = without_times(asked)
    if has_cue(text, "why", "not a figure", "future", "except") or asked.question.memo_ids:
        return None
    subjects = unspent(asked, asked.subjects, *_CALCULATING, "trend")
    concepts = [concept for concept in subjects if not is_listed(store, concept.word, "reporting")]
    # "Tickets paid in March" asks for a figure with no word of asking.
    is_bare_phrase = bool(asked.question.times) and STOP_WORDS.isdisjoint(words(text)[:1])
    if not concepts or not (is_bare_phrase or has_cue(text, *_CALCULATING, "trend", "what is")):
        return None
    plan = _plan(FigureQuestion(store, asked, text, concepts, metrics_in(store, hits)))
    if plan is None or (answer := run_plan(store, plan)).kind != "computed":
        return None
    if plan.operation != "trend":
        return answer
    window = Window(plan.start, plan.end)
    points = list(filter(window.holds, counted_points(store, plan.series[0])))
    direction = direction_claim(store, metrics_of(store, plan)[0], points)
    return replace(answer, claims=(direction, *answer.claims[1:]))
