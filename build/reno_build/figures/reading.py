"""A figure as one memo states it, before it is known to belong to a series."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache
from typing import Literal

from reno_memos.knowledge.city import working_city
from reno_memos.language.numbers import ORDINALS
from reno_memos.language.periods import MONTH_PATTERN, DateSpan, Period, find_dates, join_ranges
from reno_memos.language.words import fold, squash, stems

Kind = Literal["money", "percent", "number"]
# A tally is our own count of a memo's entries. A check is one that stands only if stated figures bear it out.
Form = Literal["list", "table", "prose", "tally", "check"]

RUNNING = re.compile(
    r"\b(?:(?:so far )?(?:this |the |for the )?(?:(?:fiscal|calendar)[ -])?(?:year[ -])?to[ -]date"
    r"|F?YTD|cumulative(?:ly)?"
    r"|so far(?: this (?:fiscal )?year)?|running total|(?:for )?this (?:fiscal )?year)\b",
    re.I,
)
# Words that are followed by a number which is part of a name.
NUMBERED = (
    r"(?:Ward|District|Phase|Zone|Station|Area|Table|Page|Tier|Route|Top|Priority|Level|Title|Item|No\.)"
)
_FILLER = frozenset(
    stems("number count key highlights overview summary updates following monthly month report")
)
_LOOSE_ENDS = re.compile(
    r"^(?:[\s,:;&/#.)-]|(?:the|a|an|of|in|for|and|our|its|(?:total )?number of)\b(?!-))+"
    r"|(?:[\s,:;&/(-]|\b(?:the|a|an|of|in|for|and|to|from|on|as|during|with|at|by|through)\b)+$",
    re.I,
)
_QUARTER = re.compile(
    r"(?P<year>20\d\d):? ?Q(?P<number>[1-4])"
    r"|(?:the )?(?:Q(?P<digit>[1-4])|(?P<word>first|second|third|fourth) quarter)"
    r"(?:(?: of)? (?P<after>20\d\d)|\b)"
)
_BARE_MAY = re.compile(r"\bMay\b(?! ?,? ?\d)")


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
    # Sure enough to keep from one issue: a dated statement, or a row of a table that adds up.
    firm: bool = False
    note: str | None = None


@dataclass(frozen=True)
class Setting:
    """Where in a memo some words stand."""

    # What the whole memo covers, and what its figures here do unless they say otherwise.
    covers: Period
    period: Period
    heading: str = ""
    # The heading in capitals over this part of a long report.
    chapter: str = ""
    # The words, such as "year to date", by which the heading makes these running totals.
    running: str = ""


@lru_cache(maxsize=20_000)
def key_words(text: str) -> frozenset[str]:
    """What two wordings of one label share. Stems are cut short so that "expended" meets "expenditures"."""
    found = (word[:6] for word in stems(text.replace("U.S.", "")) if word not in _FILLER)
    return frozenset("spend" if word in ("expend", "spent") else word for word in found)


def dates_in(text: str, covers: Period, *, ahead: bool = False) -> list[DateSpan]:
    """Days, months and quarters, not joined in ranges. One with no year is past, unless `ahead`."""
    near = covers.last + timedelta(days=150 if ahead else -135)
    spans = []
    for match in _QUARTER.finditer(text):
        number = int(match["number"] or match["digit"] or ORDINALS.index(match["word"]) + 1)
        written = match["year"] or match["after"]
        year = int(written) if written else covers.last.year - (number * 3 > covers.last.month)
        period = Period(date(year, number * 3 - 2, 1), Period.month(year, number * 3).last)
        if not written and period not in (covers, period_before(covers)):
            # Without a year, it may be counted from July.
            last = period.last + timedelta(days=175)
            fiscal = Period.month(last.year, last.month)
            period = Period((fiscal.first - timedelta(days=45)).replace(day=1), fiscal.last)
            period = year_before(period) if period.last > covers.last else period
        if written or period in (covers, period_before(covers)):
            spans.append(DateSpan(match.start(), match.end(), period, "quarter", bool(written)))
    spans += find_dates(text, near)
    taken = {span.start for span in spans}
    for match in _BARE_MAY.finditer(text):
        if match.start() not in taken:
            may = find_dates("in May", near)[0].period
            spans.append(DateSpan(match.start(), match.end(), may, "month", False))
    return sorted(spans, key=lambda span: span.start)


def period_in(text: str, covers: Period) -> Period | None:
    spans = join_ranges(text, dates_in(text, covers))
    return spans[0].period if spans else None


def blanked(text: str, spans: list[DateSpan], mark: str = " ") -> str:
    for span in spans:
        text = text[: span.start] + mark * (span.end - span.start) + text[span.end :]
    return text


def tidy(label: str) -> str:
    """A label without dates, or the small words that they leave behind."""
    label = re.sub(
        rf"(?:\b(?:in|for|during|of) )?(?:@+|\b{MONTH_PATTERN}\b\.?[\d ,-]*)(?:'s)?", " ", fold(label)
    )
    return _LOOSE_ENDS.sub("", squash(re.sub(r"\(\W*\)", "", label))).replace(" ,", ",")


def year_so_far(end: date, *, fiscal: bool) -> Period:
    month = working_city().fiscal_year_start if fiscal else 1
    return Period(date(end.year - (end.month < month), month, 1), end)


def running_period(words: str, end: date) -> Period | None:
    """The span of "year to date" and its like, where the words say which year."""
    if re.search(r"\byear\b|YTD", words, re.I):
        return year_so_far(end, fiscal=bool(re.search(r"fiscal|\bFY", words, re.I)))
    return None


def year_before(period: Period) -> Period:
    last = Period.month(period.last.year - 1, period.last.month).last
    first = Period.month(period.first.year - 1, period.first.month)
    ends_month = (period.last + timedelta(days=1)).day == 1
    return Period(
        first.first.replace(day=min(period.first.day, first.last.day)),
        last if ends_month else last.replace(day=min(period.last.day, last.day)),
    )


def period_before(period: Period) -> Period:
    last = period.first - timedelta(days=1)
    first = last - (period.last - period.first)
    whole_months = period.first.day == 1 and (period.last + timedelta(days=1)).day == 1
    return Period((first + timedelta(days=10)).replace(day=1) if whole_months else first, last)
