"""Compiles a question about reported figures into a plan, where it is clear which figures are meant."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from statistics import fmean
from typing import Any

from reno_memos.answers.plans import Plan
from reno_memos.answers.plans.plan import MOST_SERIES
from reno_memos.answers.plans.series_words import counted_points, span_of
from reno_memos.answers.rules.cues import Want, pattern
from reno_memos.answers.rules.metric_match import (
    MetricMatch,
    counted_noun,
    counted_thing,
    distinct_metrics,
    own_forms,
    whose_figure,
    words_of,
)
from reno_memos.answers.rules.passages import figures_in
from reno_memos.answers.rules.selection import Selection, title_keys
from reno_memos.answers.understanding import Asked, are_apart, coverage, has_clear_dates, keys_of, start_of
from reno_memos.knowledge.names import resolver_for
from reno_memos.knowledge.records import Metric, MetricPoint
from reno_memos.knowledge.store import Store
from reno_memos.language.periods import Period
from reno_memos.language.words import words
from reno_memos.retrieval.times import whole_period

_ENOUGH_EXPLAINED = 0.5
_LEAST_EXPLAINED = 0.35
# How much more of the question a stated sentence must explain to be preferred to a metric.
_STATEMENT_MARGIN = 0.15
_WHICH = r"(?:which|what)(?: \w+)? "
_WHICH_PERIOD = pattern(
    rf"{_WHICH}(?:month|week|quarter)|when|(?:busiest|best|worst|slowest|peak|biggest|highest"
    rf"|lowest) (?:month|week)"
)
_WHICH_WARD = pattern(rf"{_WHICH}(?:wards?|part of town|area|neighborhood)|by ward|each ward")
_WHICH_PART = pattern(r"which|what|who")
_REDUCTION = pattern(
    r"knocked|reduc\w+|cut|forgiv\w+|wiped|dismiss\w+|sav(?:e|ed|ings)|written off|shaved|taken off|waived"
)
_PLACE = re.compile(r", (?:Ward [0-9]+|citywide)$")
_ENDS_IN_WARD = re.compile(r", Ward [0-9]+$")
_FROM_PEAK = pattern(r"(?:from|since|off) (?:its|the|their) (?:peak|high\w*)")
_THAN_ANOTHER = pattern(
    r"(?:than|vs\.?|versus|compared (?:to|with))"
    r"(?!\.? (?:before|last|the (?:month|week|prev\w+|prior)|usual|it|they))"
)
_SAYS_WHICH = re.compile(r"[0-9]|next|this", re.I)
_HOW_MANY = pattern(r"how many(?! people| dollars)")
_HOW_MANY_PEOPLE = pattern(r"how many (?:people|ppl)")
# Any word for those counted will do for these: residents, seniors, families.
_PEOPLE = ("people", "participants", "households", "visitors")
_DEPARTMENT = pattern(r"departments?|depts?")
_SEVERAL = pattern(r"and|or|vs|versus|than|compared?")
_WARD = pattern(r"ward [0-9]+|citywide")


def _window(store: Store, period: Period | None, points: Sequence[MetricPoint]) -> dict[str, Any]:
    """The dates asked about, widened to whole reporting periods where none lies within them."""
    if period is None:
        return {}
    spans = [span for point in points if (span := Period.parse(point.period))]
    if not any(map(period.contains, spans)) and (around := [span for span in spans if span.overlaps(period)]):
        period = Period(min(span.first for span in around), max(span.last for span in around))
    newest = date.fromisoformat(store.coverage.last)
    # "This year" need not be told that its later months have no figures.
    runs_on = period.first <= newest <= period.last and not period.is_month
    return {"start": period.first} | ({} if runs_on else {"end": period.last})


def _compared(store: Store, asked: Asked, points: Sequence[MetricPoint]) -> dict[str, Any] | None:
    """The two periods that a question about change sets against each other."""
    times, question = [when.period for when in asked.question.times], asked.question
    spans = [span for point in points if (span := Period.parse(point.period))]
    inside = [span for span in spans if question.period is None or question.period.contains(span)]
    if len(times) == 2:
        is_ordered = pattern(r"than|compared?|vs|versus").search(asked.text)
        this, other = times if is_ordered else sorted(times, reverse=True)
    elif _FROM_PEAK.search(asked.text) and inside:
        peak = Period.parse(max(points, key=lambda point: point.value).period)
        this, other = inside[-1], peak or inside[0]
    elif len(times) <= 1 and len(inside) > 1:
        this, other = inside[-1], inside[0]
    elif len(inside) == 1 and spans.index(inside[0]) > 0:
        this, other = inside[0], spans[spans.index(inside[0]) - 1]
    else:
        return None
    windows = [_window(store, period, points) for period in (this, other)]
    if windows[0] == windows[1]:
        return None
    return {
        "start": windows[0]["start"],
        "end": windows[0].get("end", this.last),
        "against_start": windows[1]["start"],
        "against_end": windows[1].get("end", other.last),
    }


def _siblings(store: Store, asked: Asked, match: MetricMatch) -> list[str]:
    """The metrics that differ from this one only in what is ranked: a ward, or what follows a colon."""
    name = match.metric.series_name
    family, _, part = name.partition(": ")
    sql = "SELECT series_name FROM metrics WHERE series_name BETWEEN ?1 || ': ' AND ?1 || ':!' AND unit IS ?2"
    members = [row[0] for row in store.query(sql, [family, match.metric.unit])]
    if _WHICH_WARD.search(asked.text):
        shape = _WARD.sub("", name)
        return [each for each in members if _WARD.sub("", each) == shape and "citywide" not in each]
    place = _PLACE.search(name)
    own = keys_of(store, _PLACE.sub("", part)) - keys_of(store, family)
    if any(
        concept.found_in(own) and not concept.found_in(keys_of(store, family)) for concept in asked.subjects
    ):
        return []
    return [each for each in members if not place or each.endswith(place[0])]


def _are_departments(store: Store, names: Sequence[str]) -> bool:
    resolver = resolver_for(store)
    return fmean(resolver.resolve(name.partition(": ")[2], "department") is not None for name in names) > 0.5


def _looking_back(store: Store, asked: Asked, metric: Metric) -> Asked:
    """Figures lie in the past, so "August" with no year is last August where the metric has it."""
    question, spans = asked.question, list(filter(None, map(Period.parse, metric.periods)))
    covered = Period(*map(date.fromisoformat, (store.coverage.first, store.coverage.last)))
    times = []
    for when in question.times:
        first, last = (Period.month(day.year - 1, day.month) for day in (when.period.first, when.period.last))
        earlier, said = Period(first.first, last.last), question.corrected[when.start : when.end]
        is_past = when.period.first > covered.last and any(map(earlier.overlaps, spans))
        times.append(replace(when, period=earlier) if is_past and not _SAYS_WHICH.search(said) else when)
    if tuple(times) == question.times:
        return asked
    period = whole_period(question.corrected, times, covered)
    return replace(asked, question=replace(question, times=tuple(times), period=period))


def _ranking(store: Store, asked: Asked, matches: Sequence[MetricMatch]) -> Plan | None:
    order: Any = "least" if Want.LEAST in asked.wants else "most"
    best = matches[0].metric
    if _WHICH_PERIOD.search(asked.text):
        window = _window(store, asked.question.period, counted_points(store, best.series_name))
        return Plan(operation="rank_periods", series=[best.series_name], order=order, **window)
    wants_wards = asked.question.wards or _WHICH_WARD.search(asked.text)
    families: dict[tuple[str, ...], MetricMatch] = {}
    for match in matches if _WHICH_PART.search(asked.text) else ():
        is_near = match.explains >= 0.78 * matches[0].explains
        if is_near and (wants_wards or not _ENDS_IN_WARD.search(match.metric.series_name)):
            families.setdefault(tuple(_siblings(store, asked, match)), match)
    fitting = [names for names in families if 1 < len(names) <= MOST_SERIES]
    if not fitting:
        return None
    by_department = bool(_DEPARTMENT.search(asked.text))
    nearest = max(families[names].nearness for names in fitting)
    fitting = [names for names in fitting if families[names].nearness >= nearest - 0.1]
    names = min(fitting, key=lambda names: _are_departments(store, names) != by_department)
    points = counted_points(store, families[names].metric.series_name)
    period = asked.question.period or (None if families[names].metric.additive else span_of(points[-1:]))
    return Plan(operation="rank_series", series=list(names), order=order, **_window(store, period, points))


def _before_and_after(matches: Sequence[MetricMatch]) -> list[str]:
    names = [match.metric.series_name for match in matches[:6] if match.metric.additive]
    pairs = ([name, name.replace(" before ", " after ")] for name in names if " before " in name)
    return next((pair for pair in pairs if pair[1] in names), [])


def _set_against(asked: Asked, matches: Sequence[MetricMatch]) -> list[str]:
    """For "how many more closed than opened": the metric named before "than", then the one named after it."""
    after = set(words(_THAN_ANOTHER.split(asked.text)[-1]))
    best = matches[0]
    for other in matches[1:8]:
        kinds = {(each.metric.report, each.metric.unit, each.metric.additive) for each in (best, other)}
        own = other.explained - best.explained
        if len(kinds) == 1 and best.metric.additive and own and best.explained - other.explained:
            pair = [best.metric.series_name, other.metric.series_name]
            return pair if any(concept.typed in after for concept in own) else pair[::-1]
    return []


def _for_one(store: Store, asked: Asked, metric: Metric) -> Plan:
    series, points = [metric.series_name], counted_points(store, metric.series_name)
    window = _window(store, asked.question.period, points)
    if asked.question.period and not start_of(asked, asked.question.period):
        window["start"] = None
    if (Want.CHANGE in asked.wants or are_apart(asked)) and (both := _compared(store, asked, points)):
        return Plan(operation="compare", series=series, **both)
    if Want.AVERAGE in asked.wants and metric.additive:
        return Plan(operation="average", series=series, **window)
    is_sum = metric.additive and not asked.question.latest
    return Plan(operation="total" if is_sum else "look_up", series=series, **window)


def _tell_its_figures(selection: Selection, metric: Metric) -> bool:
    """Whether the best statements, from two memos or more, give this metric's figures."""
    telling = (each for each in selection.said[:5] if figures_in(each.text).intersection(metric.data_values))
    return len({each.memo_id for each in telling}.intersection(metric.source_memo_ids)) > 1


def _is_clear(store: Store, asked: Asked, selection: Selection) -> bool:
    """Whether the best metric is what is asked about, and not merely near it."""
    best, period = selection.metrics[0], asked.question.period
    chosen = distinct_metrics(selection.metrics, 2, 0.35)
    explains = best.explains + 0.15 * (len(chosen) - 1) + max(0, (best.cosine or 0) - 0.4)
    stated = max(
        (
            coverage(
                asked.subjects,
                (keys_of(store, each.text), 1.0),
                (title_keys(store, selection.memo(each.memo_id)), 0.55),
            )
            for each in selection.said[:5]
        ),
        default=0,
    )
    # No one sentence answers a question that spans several reports.
    spans_reports = asked.wants_any(Want.TOTAL, Want.MOST, Want.LEAST) or (period and not period.is_month)
    margin = _STATEMENT_MARGIN * (2.5 if spans_reports and best.metric.additive else 1)
    unit = keys_of(store, best.metric.unit or "")
    counts_it = any(unit & keys for concept in asked.concepts for keys in words_of(concept))
    is_meant = best.metric.unit in _PEOPLE or best.named > (
        0 if counts_it or not _HOW_MANY.search(asked.text) else 0.5
    )
    thing = counted_thing(asked)
    # Things stand for people ("arrests") only where the metric explains all that is said of them.
    needed = asked.subjects if _HOW_MANY_PEOPLE.search(asked.text) else [thing, counted_noun(asked)]
    if best.metric.unit not in _PEOPLE and not best.explained.issuperset(filter(None, needed)):
        return False
    if (owners := whose_figure(asked)) and best.explained.isdisjoint(owners):
        return False
    is_meant |= bool(thing and best.named >= 0.5 and thing.form <= keys_of(store, best.metric.series_name))
    enough = _ENOUGH_EXPLAINED + 0.15 * (best.named < 0.5)
    if _tell_its_figures(selection, best.metric) and spans_reports:
        enough = _LEAST_EXPLAINED
    return best.fits_unit and is_meant and explains >= max(enough, stated - margin)


def _whole_of(store: Store, part: Metric, matches: Sequence[MetricMatch]) -> Metric | None:
    """The largest like metric of the same report whose name the part's name or description largely has."""
    told = keys_of(store, f"{part.series_name}. {part.description or ''}")
    values = dict(zip(part.periods, part.data_values, strict=True))
    wholes = [
        metric
        for metric in (match.metric for match in matches[:12])
        if (metric.report, metric.unit, metric.additive) == (part.report, part.unit, True) and metric != part
        if fmean(form <= told for form in own_forms(store, metric)) >= 0.5
        if all(
            (value or 0) >= (values.get(key) or 0)
            for key, value in zip(metric.periods, metric.data_values, strict=True)
        )
    ]
    return max(wholes, key=lambda metric: sum(filter(None, metric.data_values)), default=None)


def _is_one_stated_figure(asked: Asked, selection: Selection, metric: Metric) -> bool:
    """A figure that one memo alone reports is better handed over with that memo."""
    period, points = asked.question.period, [Period.parse(key) for key in metric.periods]
    is_covered = period is None or any(point and point.overlaps(period) for point in points)
    is_worked = asked.wants_any(Want.MOST, Want.LEAST, Want.SHARE) or len(asked.question.times) > 1
    is_worked |= Want.TOTAL in asked.wants and metric.additive and len(points) > 1
    is_stated = any(figures_in(each.text).intersection(metric.data_values) for each in selection.said[:3])
    return len(metric.source_memo_ids) == 1 and is_covered and is_stated and not is_worked


def _is_a_part(store: Store, asked: Asked, selection: Selection, metric: Metric) -> bool:
    """Whether one memo's metric lacks a word of the question, and a statement has it with another figure."""
    if len(metric.source_memo_ids) > 1 or not selection.said:
        return False
    name, best = keys_of(store, metric.series_name), selection.said[0].text
    lacking = [concept for concept in asked.subjects if not concept.found_in(name)]
    is_said = bool(lacking) and all(concept.found_in(keys_of(store, best)) for concept in asked.subjects)
    return is_said and bool(figures_in(best).difference(metric.data_values))


def figure_plan(store: Store, asked: Asked, selection: Selection) -> Plan | None:
    matches = selection.metrics
    is_ranking = asked.wants_any(Want.MOST, Want.LEAST) and not _FROM_PEAK.search(asked.text)
    is_comparison = Want.CHANGE in asked.wants and len(asked.question.times) == 2
    wants_figure = is_ranking or is_comparison or asked.wants_any(Want.NUMBER, Want.MONEY, Want.TOTAL)
    if not matches or not wants_figure or not has_clear_dates(asked):
        return None
    best = matches[0].metric
    asked = _looking_back(store, asked, best)
    window = _window(store, asked.question.period, counted_points(store, best.series_name))
    if _REDUCTION.search(asked.text) and (pair := _before_and_after(matches)):
        return Plan(operation="difference", series=pair, **window)
    is_about_reasons = asked.wants_any(Want.CAUSE, Want.OBSTACLE) and not _HOW_MANY.search(asked.text)
    if is_about_reasons or not _is_clear(store, asked, selection):
        return None
    if is_ranking:
        return _ranking(store, asked, matches)
    if _is_one_stated_figure(asked, selection, best) or _is_a_part(store, asked, selection, best):
        return None
    if Want.SHARE in asked.wants and best.additive:
        for part in (match.metric for match in distinct_metrics(matches, 2, 0.2)):
            if part.additive and (whole := _whole_of(store, part, matches)):
                return Plan(operation="share", series=[part.series_name, whole.series_name], **window)
    if _THAN_ANOTHER.search(asked.text) and len(asked.question.times) < 2:
        pair = _set_against(asked, matches)
        if pair or " than " in asked.text:
            return Plan(operation="difference", series=pair, **window) if pair else None
    several = distinct_metrics(matches, 2, 0.35) if _SEVERAL.search(_without_times(asked)) else []
    if len(several) > 1:
        return Plan(operation="trend", series=[match.metric.series_name for match in several], **window)
    # Set against another thing that we cannot find, one metric's own change would be the wrong figure.
    is_half = _THAN_ANOTHER.search(asked.text) and len(asked.question.times) < 2
    return None if is_half else _for_one(store, asked, best)


def _without_times(asked: Asked) -> str:
    text, times = asked.question.corrected, asked.question.times
    return text[: times[0].start] + text[times[-1].end :] if times else text
