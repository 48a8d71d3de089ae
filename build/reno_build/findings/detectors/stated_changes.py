"""A memo says how much a figure moved from the month before. Does the figure given for that month agree?"""

from collections.abc import Iterator
from itertools import pairwise

from reno_build.citing import finding_id, named_memo, quoted, topic
from reno_build.collection import Collection
from reno_build.figures.reading import YEARLY_CHANGE
from reno_build.findings.detectors.evidence import evidence
from reno_build.findings.detectors.points import (
    POSSIBLE_REVISION,
    REVISION_DISCOUNT,
    calendar_for,
    course,
    dated_points,
    follows,
    may_be_revision,
    memo_of,
    percent,
    period_of,
    reading_of_point,
    rounding,
    shown,
    when,
)
from reno_build.hooks import hookimpl
from reno_memos.knowledge.records import Evidence, Finding, Memo, Metric, MetricPoint, Statement
from reno_memos.knowledge.statements import reading_of
from reno_memos.language.labels import qualifiers
from reno_memos.language.periods import DateSpan, Period
from reno_memos.language.quantities import format_value
from reno_memos.language.reading import Sentence
from reno_memos.language.roles import Amount, find_amounts, looks_back


def _is_since(amount: Amount, month: Period) -> bool:
    if not isinstance(span := amount.baseline, DateSpan):
        return span == "period"
    return span.period == month or (not span.has_year and span.period == month.shifted(12))


def _claim(sentence: Sentence, earlier: MetricPoint, later: MetricPoint) -> Amount | None:
    """Return the change from the earlier point's month, where the sentence gives one for this figure."""
    amounts = find_amounts(sentence)
    levels = [amount for amount in amounts if amount.role == "level"]
    for amount in amounts:
        if (
            amount.role == "change"
            and sentence.direction(amount.token)
            and _is_since(amount, period_of(earlier))
        ):
            # Among several measures, a change is that of the one before it, or else of the first.
            nearest = [level for level in levels if level.token.start < amount.token.start][-1:] or levels[:1]
            if all(level.value == later.value for level in nearest):
                return amount
    return None


def _move(size: float, in_percent: bool, metric: Metric) -> str:
    if in_percent:
        amount = percent(abs(size))
    else:
        amount = format_value(round(abs(size), 2), None if metric.unit == "percent" else metric.unit)
        amount += " points" if metric.unit in ("percent", "points") else ""
    return f"a {'fall' if size < 0 else 'rise'} of {amount}" if size else "no change"


def _check(
    collection: Collection, metric: Metric, earlier: MetricPoint, later: MetricPoint
) -> Finding | None:
    one_memo = earlier.global_id == later.global_id
    sentences = [
        reading_of_point(collection, point) for point in ((later, earlier) if one_memo else (later,))
    ]
    claim = next(filter(None, (_claim(sentence, earlier, later) for sentence in sentences)), None)
    if claim is None or not earlier.value:
        return None
    if claim.kind != "percent" and (claim.kind == "money") != (metric.unit == "USD"):
        return None
    in_percent = claim.kind == "percent" and metric.unit != "percent"
    scale = 100 / abs(earlier.value) if in_percent else 1
    found = (later.value - earlier.value) * scale
    slack = sum(half for point in (earlier, later) if (half := rounding(collection, point)) > 0.5)
    # "Up 5 percent" in a rate may mean five points, or a twentieth.
    relative = 100 * (later.value - earlier.value) / abs(earlier.value)
    may_be_relative = metric.unit == "percent" and "point" not in claim.token.word
    misses = [found - claim.value, *([relative - claim.value] if may_be_relative else [])]
    if min(map(abs, misses)) <= claim.token.step / 2 + slack * scale + 1e-6:
        return None
    kind = "self_contradiction" if one_memo else "discrepancy"
    is_revision = not one_memo and may_be_revision(metric, earlier, later)
    source = "its own figure" if one_memo else f"the {memo_of(collection, earlier.global_id)}"
    text = (
        f"{POSSIBLE_REVISION if is_revision else ''}"
        f"{metric.series_name} is {shown(later, metric)} {when(later)} "
        f"in the {memo_of(collection, later.global_id)}, which calls that "
        f"{_move(claim.value, in_percent, metric)} on the month before. "
        f"From {shown(earlier, metric)} {when(earlier)} ({source}), it is {_move(found, in_percent, metric)}"
    )
    says_revised = any(word.endswith("revised") for word in qualifiers(later.passage or ""))
    text += "; the later memo speaks of a revised figure." if says_revised else "."
    return Finding(
        finding_id(kind, metric.series_name, earlier.period),
        kind,
        text,
        (earlier.global_id, later.global_id),
        "computed",
        subject=metric.series_name,
        importance=round((0.55 if found * claim.value < 0 else 0.45) - REVISION_DISCOUNT * is_revision, 2),
        date=collection.memo_by_id[later.global_id].date_published,
        evidence=evidence(collection, (earlier, later), metric),
    )


def _opposite_words(memo: Memo, first: Statement, second: Statement) -> Finding | None:
    """Return a move from one month to the next that one sentence calls a rise, and the next a fall."""
    telling, recalling = (reading_of(one, calendar_for(memo)) for one in (first, second))
    phrase = [token for token in recalling.tokens if token.phrase == 0]
    said = [token.word for token in phrase]
    if "this" not in said[:2] or looks_back(" ".join(said)) != "period":
        return None
    moves = [
        amount.value
        for amount in find_amounts(telling)
        if isinstance(span := amount.baseline, DateSpan) and amount.role == "change" and not span.has_year
    ]
    if len(moves) != 1 or moves[0] * sum(token.sign for token in phrase) >= 0:
        return None
    return Finding(
        finding_id("self_contradiction", memo.global_id, first.text),
        "self_contradiction",
        f"The {named_memo(memo)} calls one monthly change both a rise and a fall: "
        f"{quoted(first.text.rstrip('.'))}, and then {quoted(second.text.partition(',')[0].rstrip('.'))}.",
        (memo.global_id,),
        "inferred",
        subject=topic(memo.title),
        date=memo.date_published,
        evidence=tuple(Evidence(memo.global_id, "memo", one.text) for one in (first, second)),
    )


@hookimpl
def detect_findings(collection: Collection) -> Iterator[Finding]:
    for metric, points in dated_points(collection):
        # The sentence of such a figure gives changes in the thing itself.
        if metric.series_name.endswith(YEARLY_CHANGE):
            continue
        for earlier, later in pairwise(course(points)):
            is_monthly = period_of(later).is_month and follows(earlier, later)
            if is_monthly and (finding := _check(collection, metric, earlier, later)):
                yield finding
    for memo in collection.memos:
        for first, second in pairwise(collection.statements_by_memo[memo.global_id]):
            may_clash = (
                first.part == "body" and first.quantities and second.direction and "month" in second.text
            )
            if may_clash and (finding := _opposite_words(memo, first, second)):
                yield finding
