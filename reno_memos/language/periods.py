"""Periods, and dates as they are written out. times.py adds seasons, quarters and relative words."""

import calendar
import re
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from string import ascii_lowercase
from typing import Literal

from dateutil.relativedelta import relativedelta

from reno_memos.language.words import STOP_WORDS

# A "span" is counted from the day of writing, as in "last week".
Grain = Literal["day", "month", "season", "quarter", "year", "fiscal year", "span"]

MONTH_NAMES = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_MONTH_NUMBERS = {name[:3].lower(): number for number, name in enumerate(MONTH_NAMES, 1)}
MONTH_PATTERN = "(?:" + "|".join(f"{name[:3]}(?:{name[3:]})?" for name in MONTH_NAMES) + "|Sept)"

_DAY = r"[0-3]?[0-9](?![0-9]|[.,][0-9]{1,3}\b|%)"
_ORDINAL = r"(?:\s?(?:st|nd|rd|th)\b)?"
_YEAR = r"(?:19|20)[0-9]{2}(?![0-9])"
_DATE = (
    rf"(?<![\w/.-])(?P<iso>{_YEAR}-[01][0-9]-[0-3][0-9])(?![0-9])"
    rf"|(?<![\w/.])(?P<us>[01]?[0-9](?P<mark>[/.])[0-3]?[0-9](?P=mark)(?:{_YEAR}|[0-9]{{2}}))(?![0-9/]|\.[0-9])"
    rf"|\b(?P<month>{MONTH_PATTERN})(?![a-z])"
    # A comma may stand before the day only where a year follows it: "in March, 12 more" has no day.
    rf"(?:\.?(?:\s{{0,4}}|[\s,]{{1,4}}(?={_DAY}{_ORDINAL}[\s,]{{1,4}}{_YEAR}))(?P<day>{_DAY}){_ORDINAL}"
    rf"(?:\s?(?:[-–—]|through|to)\s?(?P<last>{_DAY}){_ORDINAL}(?!\s?(?:[:/]|[ap]\.?m)))?)?"
    rf"(?:\.?\s{{0,3}},?\s{{0,3}}(?:of\s)?(?P<year>{_YEAR}))?"
)
# Ruling out most places by their first character makes the search several times as fast.
_WRITTEN, _TYPED = (re.compile(f"(?=[0-9ADFJMNOS])(?:{_DATE})", flags) for flags in (0, re.IGNORECASE))
_RANGE_JOINT = re.compile(r",?\s*(?:[-–—]|through|thru|to|until|and)\s*")
_BEFORE_THE_MONTH_MAY = re.compile(
    r"\b(?:in|of|by|for|since|until|through|during|before|after|to|from|early|late|mid|and)\W+$", re.I
)


@dataclass(frozen=True, order=True)
class Period:
    """A run of days, both ends included."""

    first: date
    last: date

    @classmethod
    def month(cls, year: int, month: int) -> "Period":
        return cls(date(year, month, 1), date(year, month, calendar.monthrange(year, month)[1]))

    @classmethod
    def months(cls, year: int, month: int, count: int) -> "Period":
        """Return `count` months from this one. The month may lie outside 1 to 12."""
        first = date(year, 1, 1) + relativedelta(months=month - 1)
        return cls(first, first + relativedelta(months=count - 1, day=31))

    @staticmethod
    @lru_cache(maxsize=5_000)
    def parse(key: str) -> "Period | None":
        """The period whose `key` this is, or None."""
        try:
            if match := re.fullmatch(r"([0-9]{4})-([0-9]{2})", key):
                return Period.month(int(match[1]), int(match[2]))
            if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}(/[0-9]{4}-[0-9]{2}-[0-9]{2})?", key):
                period = Period(date.fromisoformat(key[:10]), date.fromisoformat(key[-10:]))
                return period if period.first <= period.last else None
        except ValueError:
            pass
        return None

    @property
    def is_month(self) -> bool:
        return self == Period.month(self.first.year, self.first.month)

    @property
    def days(self) -> int:
        return (self.last - self.first).days + 1

    @property
    def key(self) -> str:
        """As stored, and sorting by time: `2026-02`, `2026-02-05` or `2026-01-02/2026-01-08`."""
        if self.is_month:
            return self.first.isoformat()[:7]
        return self.first.isoformat() if self.first == self.last else f"{self.first}/{self.last}"

    @property
    def label(self) -> str:
        """As read: `February 2026`, `January to March 2026` or `January 2 to January 8, 2026`."""
        first, last = self.first, self.last
        if first == last:
            return long_date(first)
        whole_months = first.day == 1 and last == Period.month(last.year, last.month).last
        start, end = (
            (f"{MONTH_NAMES[day.month - 1]} {day.year}" if whole_months else long_date(day))
            for day in (first, last)
        )
        if first.year == last.year and not self.is_month:
            start = start.removesuffix(f" {first.year}").rstrip(",")
        return end if self.is_month else f"{start} to {end}"

    def shifted(self, months: int) -> "Period":
        """Return the same period so many months later. The end of a month stays the end of a month."""
        ends_month = self.last == Period.month(self.last.year, self.last.month).last
        last = self.last + relativedelta(months=months, day=31 if ends_month else None)
        return Period(self.first + relativedelta(months=months), last)

    def overlaps(self, other: "Period") -> bool:
        return self.first <= other.last and other.first <= self.last

    def contains(self, other: "Period") -> bool:
        return self.first <= other.first and other.last <= self.last


@dataclass(frozen=True)
class DateSpan:
    """A period, and where a text names it."""

    start: int
    end: int
    period: Period
    grain: Grain
    has_year: bool
    # Counted from the day of writing, so that the same words in a later memo mean another period.
    is_relative: bool = False
    # All of June, where the text says "mid-June".
    whole: Period | None = None
    # The length of "mid-".
    lead: int = 0

    @property
    def own_start(self) -> int:
        return self.start + self.lead

    @property
    def has_day(self) -> bool:
        return self.grain == "day"


def long_date(day: date | str) -> str:
    """`April 8, 2026`, from a date or its ISO form."""
    day = date.fromisoformat(day) if isinstance(day, str) else day
    return f"{MONTH_NAMES[day.month - 1]} {day.day}, {day.year}"


def period_label(key: str) -> str:
    """A stored period as readers see it. A workbook's own wording passes through."""
    period = Period.parse(key)
    return period.label if period else key


def month_number(name: str) -> int:
    return _MONTH_NUMBERS[name[:3].casefold()]


def _period(match: re.Match[str], year: int) -> Period:
    if match["iso"]:
        day = date.fromisoformat(match["iso"])
        return Period(day, day)
    if match["us"]:
        month, day_number, year = map(int, match["us"].split(match["mark"]))
        day = date(year if year > 99 else 2000 + year, month, day_number)
        return Period(day, day)
    month = month_number(match["month"])
    if not match["day"]:
        return Period.month(year, month)
    first = date(year, month, int(match["day"]))
    return Period(first, max(first, date(year, month, int(match["last"] or match["day"]))))


def _is_the_month(text: str, may: re.Match[str]) -> bool:
    """Return True if a lone "may" is the month. Only the month has a capital within a sentence."""
    before = text[max(0, may.start() - 12) : may.start()]
    after = text[may.end() : may.end() + 2].strip()
    if (
        may[0] == "May"
        and after != "I"
        and (before.rstrip().endswith((*ascii_lowercase, "-", ":")) or not after.islower())
    ):
        return True
    # "May ridership rose" opens with the month, and "May I ask" and "May residents park here?" do not.
    following = text[may.end() : may.end() + 30].lower().split()[:1]
    if may[0] == "May" and not may.start() and text.endswith(".") and STOP_WORDS.isdisjoint(following):
        return True
    return bool(_BEFORE_THE_MONTH_MAY.search(before))


def find_dates(text: str, near: date, *, casual: bool = False) -> list[DateSpan]:
    """The dates and months in the text, in order. `casual` also takes months typed in lower case.

    A missing year is that of the range's end ("March 2 to April 4, 2025"), else the one nearest to `near`.
    """
    found: list[DateSpan] = []
    for match in reversed(list((_TYPED if casual else _WRITTEN).finditer(text))):
        bare_may = match[0].lower() == "may"
        if bare_may and not _is_the_month(text, match):
            continue
        following = found[-1] if found else None
        in_range = following is not None and _RANGE_JOINT.fullmatch(text, match.end(), following.start)
        anchor = following.period.first if following and in_range and following.has_year else near
        years = [int(match["year"])] if match["year"] else [anchor.year - 1, anchor.year, anchor.year + 1]
        options = []
        for year in years:
            try:
                options.append(_period(match, year))
            except (ValueError, KeyError):
                continue
        if anchor is not near:
            options = [period for period in options if period.first <= anchor] or options
        if options:
            period = min(options, key=lambda option: abs(option.first - anchor))
            has_year = bool(match["year"] or not match["month"] or anchor is not near)
            grain: Grain = "day" if match["day"] or not match["month"] else "month"
            found.append(DateSpan(match.start(), match.end(), period, grain, has_year))
    return found[::-1]


def is_range(text: str, first: DateSpan, second: DateSpan) -> bool:
    """Return True if only "to", "through" or a dash stands between two spans."""
    joint = _RANGE_JOINT.fullmatch(text, first.end, second.start)
    return joint is not None and "and" not in joint[0]


def join_ranges(text: str, spans: list[DateSpan]) -> list[DateSpan]:
    """The spans, with "January 2 through January 8" as one. Dates joined by "and" stay apart."""
    joined: list[DateSpan] = []
    for span in spans:
        before = joined[-1] if joined else None
        if before and is_range(text, before, span) and before.period.first <= span.period.last:
            period = Period(before.period.first, span.period.last)
            joined[-1] = DateSpan(before.start, span.end, period, before.grain, span.has_year)
        else:
            joined.append(span)
    return joined


def without_dates(text: str) -> str:
    """The text with dates blanked out and offsets kept, so that their digits are not read as figures."""
    return _WRITTEN.sub(lambda match: " " * len(match[0]), text)
