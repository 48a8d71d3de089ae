"""The dates that a question gives a plan, and whether a metric's figures are for those dates."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise

from reno_memos.answers.plans.cues import has_cue
from reno_memos.answers.plans.series_words import missing_stretches
from reno_memos.answers.understanding import Asked
from reno_memos.knowledge.records import MetricPoint
from reno_memos.language.periods import Period

_AS_A_RANGE = re.compile(r"\b(?:between|to|through|thru|until|till)\b")
_SAYS_WHICH_YEAR = re.compile(r"[0-9]{4}|next|this", re.IGNORECASE)


@dataclass(frozen=True)
class Window:
    """The dates of a plan. Either end may be open."""

    start: date | None = None
    end: date | None = None

    @classmethod
    def of(cls, period: Period) -> "Window":
        return cls(period.first, period.last)

    def holds(self, point: MetricPoint) -> bool:
        starts_inside = not self.start or str(self.start) <= (point.period_start or "")
        return starts_inside and (not self.end or (point.period_end or "9") <= str(self.end))


def are_apart(asked: Asked) -> bool:
    """Return True if periods are listed with a gap between them, as in "December and March"."""
    periods = sorted(when.period for when in asked.question.times)
    gaps = (later.first - earlier.last for earlier, later in pairwise(periods))
    return any(gap > timedelta(1) for gap in gaps) and not _AS_A_RANGE.search(asked.text)


def whole_window(asked: Asked) -> Window:
    """Return all the dates named as one. "Before March" has no start."""
    period, times = asked.question.period, asked.question.times
    if period is None:
        return Window()
    is_open = period.first < min(when.period.first for when in times)
    return Window(None if is_open else period.first, period.last)


def named_periods(asked: Asked, newest: date) -> list[Period]:
    """Return each period named. Figures lie in the past, so a bare "August" is last August."""
    periods = []
    for when in asked.question.times:
        is_bare = not _SAYS_WHICH_YEAR.search(asked.question.corrected[when.start : when.end])
        periods.append(when.period.shifted(-12) if is_bare and when.period.first > newest else when.period)
    return periods


def window_of_figures(asked: Asked, newest: date) -> Window:
    """Return the dates of the figures asked for. A period that is still running has no end."""
    window, periods = whole_window(asked), named_periods(asked, newest)
    if periods != [when.period for when in asked.question.times]:
        window = Window(min(periods).first, max(periods).last)
    is_one_month = window.start and window.end and Period(window.start, window.end).is_month
    if window.end and window.end >= newest and not is_one_month:
        return Window(window.start)
    return window


def is_covered(window: Window, points: Sequence[MetricPoint], *, additive: bool) -> bool:
    """Return True if there are figures for these dates. Those to be added up must leave no day out."""
    inside = [point for point in points if window.holds(point)]
    if not inside or not additive or window == Window():
        return bool(inside)
    return not missing_stretches(inside, window.start, window.end)


def compared_periods(
    asked: Asked, points: Sequence[MetricPoint], newest: date
) -> tuple[Period, Period] | None:
    """Return the period asked about and the one that it is set against."""
    named = named_periods(asked, newest)
    if len(named) == 2:
        this, other = named if has_cue(asked.text, "against") else sorted(named, reverse=True)
        return this, other
    window = window_of_figures(asked, newest)
    spans = {span: window.holds(point) for point in points if (span := Period.parse(point.period))}
    inside = [span for span, is_inside in spans.items() if is_inside]
    if len(named) > 2 or not inside:
        return None
    if len(inside) > 1:
        return inside[-1], inside[0]
    earlier = [span for span in spans if span.last + timedelta(1) == inside[0].first]
    return (inside[0], earlier[0]) if earlier else None
