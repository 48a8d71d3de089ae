"""A memo says how much a figure moved from the month before. Does the figure given for that month agree?"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from reno_build.citing import finding_id, named_memo, quoted, topic
from reno_build.collection import Collection
from reno_build.findings.detectors.points import (
    course,
    dated_points,
    evidence,
    follows,
    memo_of,
    percent,
    period_of,
    shown,
    when,
)
from reno_build.findings.detectors.prose_workings import FALL, RISE
from reno_build.hooks import hookimpl
from reno_memos.knowledge.records import Evidence, Finding, Metric, MetricPoint
from reno_memos.language.periods import MONTH_NAMES, MONTH_PATTERN
from reno_memos.language.quantities import find_figures, format_value
from reno_memos.language.sentences import sentences
from reno_memos.language.words import fold

_LAST_MONTH = (
    r"over ?-the-? ?month|month-over-month|(?:from|than|over) (?:the )?(?:prior|previous|last) month"
)
_BETWEEN = (
    r"(?:[ -]?(?:percentage )?points?)?"
    r"(?: (?:increase|decrease|decline|drop|rise|gain|more|less|higher|lower))?"
)
_CLAUSE_START = re.compile(r",\s|\s(?:and|but)\s")
_FROM_A_MONTH = re.compile(rf"(?:increase|decrease|decline|drop|rise) from {MONTH_PATTERN}\b(?!,? \d)")
_THIS_MOVE = re.compile(rf"\b[Tt]his\b[^,.]{{0,40}}(?:{_LAST_MONTH}) \w+")


@dataclass(frozen=True)
class Claim:
    """A signed change, in percent or else in the figure's own unit."""

    size: float
    step: float
    in_percent: bool
    revised: bool


# The values that one passage gives, each with the name of its metric.
Levels = dict[str | None, dict[float, str]]


def _claim(passage: str, earlier: MetricPoint, metric: Metric, levels: dict[float, str]) -> Claim | None:
    """The change from the earlier point's month, where the passage gives one for this metric."""
    text, month = fold(passage), period_of(earlier).first
    name = MONTH_NAMES[month.month - 1]
    named = rf"(?:from|than|compared (?:to|with)) (?P<revised>an? (?:\w+ )?revised )?{name}"
    since = re.compile(
        rf"{_BETWEEN}(?: to [\d.]+ percent)? (?:{_LAST_MONTH}|{named}\b(?! (?!{month.year})\d{{4}}))"
    )
    figures = find_figures(text)
    for figure in figures:
        if not (after := since.match(text, figure.end)):
            continue
        # In a sentence with several measures, a change is that of the one before it, or else of the first.
        given = [other for other in figures if other.value in levels and other is not figure]
        nearest = [other for other in given if other.start < figure.start][-1:] or given[:1]
        if nearest and levels[nearest[0].value] != metric.series_name:
            continue
        clause = _CLAUSE_START.split(text[: figure.start])[-1][-30:] + after[0]
        rises, falls = bool(RISE.search(clause)), bool(FALL.search(clause))
        is_level = text[: figure.start].endswith((" to ", " was ", " at "))
        if rises != falls and not is_level:
            in_percent = figure.kind == "percent" and metric.unit != "percent"
            return Claim(
                figure.value if rises else -figure.value, figure.step, in_percent, bool(after["revised"])
            )
    return None


def _rounding(point: MetricPoint) -> float:
    """How far a figure written as "$1.3 billion" may be from the exact one."""
    steps = [figure.step for figure in find_figures(point.passage or "") if figure.value == point.value]
    return max((step / 2 for step in steps if step > 1), default=0.0)


def _move(size: float, in_percent: bool, metric: Metric) -> str:
    if in_percent:
        amount = percent(abs(size))
    else:
        amount = format_value(round(abs(size), 2), None if metric.unit == "percent" else metric.unit)
        amount += " points" if metric.unit in ("percent", "points") else ""
    return f"a {'fall' if size < 0 else 'rise'} of {amount}" if size else "no change"


def _check(
    collection: Collection, metric: Metric, earlier: MetricPoint, later: MetricPoint, levels: Levels
) -> Finding | None:
    one_memo = earlier.global_id == later.global_id
    passages = [later.passage, earlier.passage if one_memo else None]
    claims = (_claim(passage, earlier, metric, levels[passage]) for passage in passages if passage)
    claim = next(filter(None, claims), None)
    if claim is None or not earlier.value:
        return None
    scale = 100 / abs(earlier.value) if claim.in_percent else 1
    found = (later.value - earlier.value) * scale
    if abs(found - claim.size) <= claim.step / 2 + (_rounding(earlier) + _rounding(later)) * scale + 1e-6:
        return None
    kind = "self_contradiction" if one_memo else "discrepancy"
    source = "its own figure" if one_memo else f"the {memo_of(collection, earlier.global_id)}"
    text = (
        f"{metric.series_name} is {shown(later, metric)} {when(later)} in the "
        f"{memo_of(collection, later.global_id)}, which calls that "
        f"{_move(claim.size, claim.in_percent, metric)} on the month before. "
        f"From {shown(earlier, metric)} {when(earlier)} ({source}), "
        f"it is {_move(found, claim.in_percent, metric)}"
    )
    text += "; the later memo says that the earlier figure was revised." if claim.revised else "."
    return Finding(
        finding_id(kind, metric.series_name, earlier.period),
        kind,
        text,
        (earlier.global_id, later.global_id),
        "computed",
        subject=metric.series_name,
        importance=0.55 if found * claim.size < 0 else 0.45,
        date=collection.memo_by_id[later.global_id].date_published,
        evidence=evidence((earlier, later), metric),
    )


def _opposite_words(collection: Collection) -> Iterator[Finding]:
    """A move from one month to the next that one sentence calls a rise, and the next a fall."""
    for section in collection.sections:
        if section.kind != "body" or "month" not in section.text:
            continue
        for first, second in pairwise(sentences(section.text)):
            moves, same_move = _FROM_A_MONTH.findall(first), _THIS_MOVE.search(second)
            if len(moves) != 1 or not same_move:
                continue
            opposite = FALL if RISE.search(moves[0]) else RISE
            if opposite.search(same_move[0]):
                memo = collection.memo_by_id[section.global_id]
                yield Finding(
                    finding_id("self_contradiction", memo.global_id, first),
                    "self_contradiction",
                    f"The {named_memo(memo)} calls one monthly change both a rise and a fall: "
                    f"{quoted(first.rstrip('.'))}, and then {quoted(same_move[0])}.",
                    (memo.global_id,),
                    "inferred",
                    subject=topic(memo.title),
                    date=memo.date_published,
                    evidence=tuple(Evidence(memo.global_id, "memo", text) for text in (first, second)),
                )


@hookimpl
def detect_findings(collection: Collection) -> Iterator[Finding]:
    levels: Levels = defaultdict(dict)
    for point in collection.points:
        levels[point.passage].setdefault(point.value, point.series_name)
    for metric, points in dated_points(collection):
        for earlier, later in pairwise(course(points)):
            is_monthly = period_of(later).is_month and follows(earlier, later)
            if is_monthly and (finding := _check(collection, metric, earlier, later, levels)):
                yield finding
    yield from _opposite_words(collection)
