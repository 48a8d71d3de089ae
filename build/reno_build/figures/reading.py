"""A figure as one memo states it, before it is known to belong to a series."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from reno_memos.language.periods import DateSpan, Period, join_ranges
from reno_memos.language.quantities import Kind
from reno_memos.language.times import Calendar, find_times
from reno_memos.language.words import fold

# A tally is our own count of a memo's entries. A check is one that stands only if stated figures bear it out.
Form = Literal["list", "table", "prose", "tally", "check"]

# How the names of some series end.
YEARLY_CHANGE, RUNNING_TOTAL = ", change over the year", ", running total"
# A quarter with no year is one that ended at most this long before the end of the report's period.
_QUARTER_DAYS = 92


@dataclass(frozen=True)
class Reading:
    label: str
    value: float
    kind: Kind
    period: Period
    form: Form
    passage: str | None
    # The heading over it, or the named body that the sentence says it of.
    scope: str = ""
    # Given for comparison with the figure that the memo is reporting.
    comparison: bool = False
    forecast: bool = False
    running: bool = False
    # Among the highlights, or a table's total.
    prominent: bool = False
    # Sure enough to keep from one issue: a dated statement, or a row of a table.
    firm: bool = False
    note: str | None = None
    # What heads its table's rows or opens its list. It gives the unit of a label such as "Still open".
    stub: str = ""


@dataclass(frozen=True)
class Setting:
    """Where in a memo some words stand."""

    calendar: Calendar
    # What the whole memo covers, and what its figures here do unless they say otherwise.
    covers: Period
    period: Period
    heading: str = ""
    # The heading in capitals over this part of a long report.
    chapter: str = ""
    # The words, such as "year to date", by which the heading makes these running totals.
    running: str = ""
    # 1,000 under "(in thousands)".
    scale: int = 1

    def past(self, span: DateSpan) -> Period | None:
        """Return the period that a report means by a month, day or quarter. It looks back, never ahead."""
        if span.has_year or span.is_relative:
            return span.period
        if span.grain != "quarter":
            period = span.whole or span.period
            return period.shifted(-12) if period.first > self.calendar.today else period
        # It may be counted from January or from the start of the fiscal year.
        shifts = (0, self.calendar.fiscal_year_start - 1)
        options = [span.period.shifted(shift + years) for shift in shifts for years in (-24, -12, 0)]
        recent = [one for one in options if 0 <= (self.covers.last - one.last).days <= _QUARTER_DAYS]
        return max(recent, default=None)

    def times_in(self, label: str) -> list[DateSpan]:
        text = f"in {fold(label)}"
        return join_ranges(text, find_times(text, self.calendar, casual=True))

    def period_in(self, label: str) -> Period | None:
        """Return the first day, month or quarter that a heading or a label names."""
        spans = (span for span in self.times_in(label) if span.grain in ("day", "month", "quarter"))
        return next(map(self.past, spans), None)

    def year_so_far(self, words: str, end: date) -> Period | None:
        """Return the span of "year to date" and its like, if the words say that it is a year's."""
        words = words.lower()
        if "year" not in words and "ytd" not in words:
            return None
        month = self.calendar.fiscal_year_start if "fiscal" in words or "fy" in words else 1
        return Period(date(end.year - (end.month < month), month, 1), end)


def period_before(period: Period) -> Period:
    last = period.first - timedelta(days=1)
    if period.first.day == 1 and (period.last + timedelta(days=1)).day == 1:
        return period.shifted(-round((period.last - period.first).days / 30.4))
    return Period(last - (period.last - period.first), last)
