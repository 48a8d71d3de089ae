"""The periods that a metrics block's labels stand for, such as `Dec` or `Wk of Jan 2`."""

import re
from collections.abc import Sequence
from datetime import date, timedelta

from reno_build.sources.catalog import values
from reno_memos.language.periods import Period, find_dates, join_ranges

_WEEK = re.compile(r"(?:(?:week|wk)\.? (?:of|(?P<ending>ending|ended))|(?P<short>w/e)) ", re.IGNORECASE)
_MONTH_AND_NUMBER = re.compile(r"[A-Za-z]+-[0-9]{2}")
_REST_OF_WEEK = timedelta(days=6)
_HALF_A_YEAR = timedelta(days=183)
# How far past its newest source a block may reach.
_AHEAD = timedelta(days=45)


def _period(label: str, latest: date) -> Period | None:
    """None unless the label is a date and no more: `Feb YTD` is not February."""
    if period := values.month_period(label):
        # Jan-26 is a month, but Jan-16 is more likely a day.
        is_day = _MONTH_AND_NUMBER.fullmatch(label) and not -1 <= latest.year - period.first.year <= 2
        return None if is_day else period
    if heading := values.month_heading(label):
        return Period.month(latest.year - (heading[1] > latest.month), heading[1])
    week = _WEEK.match(label)
    text = label[week.end() :] if week else label
    spans = join_ranges(text, find_dates(text, latest - _HALF_A_YEAR, casual=True))
    if [(span.start, span.end) for span in spans] != [(0, len(text))]:
        return None
    first, last = spans[0].period.first, spans[0].period.last
    if not week or first != last:
        return spans[0].period
    ends = week["ending"] or week["short"]
    return Period(last - _REST_OF_WEEK, last) if ends else Period(first, first + _REST_OF_WEEK)


def _oldest_first(labels: Sequence[str], published: date) -> list[Period]:
    """A label without a year is placed by the one after it, and the last by the newest source."""
    periods, latest = [], published + _AHEAD
    for label in reversed(labels):
        if not (period := _period(label, latest)):
            return []
        periods.append(period)
        latest = period.first
    return periods[::-1]


def _reach(periods: Sequence[Period]) -> timedelta:
    return max(periods).first - min(periods).first


def block_periods(labels: Sequence[str], published: date) -> list[Period]:
    """A period for each label, or none at all where any label is unclear."""
    periods, newest_first = _oldest_first(labels, published), _oldest_first(labels[::-1], published)[::-1]
    # Read oldest first, "Mar, Feb, Jan" would be spread over three years.
    if periods and newest_first and 3 * _reach(newest_first) < _reach(periods):
        periods = newest_first
    return periods if len(set(periods)) == len(labels) else []
