"""The time that a question asks about. Relative words count from the newest memo, not from today."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import pairwise
from string import ascii_lowercase, ascii_uppercase
from typing import Literal

from reno_memos.language.periods import DateSpan, Period, find_dates, join_ranges

PeriodKind = Literal["published", "reported", "either"]
FISCAL_YEAR_STARTS = 7
# A month with no year is taken from the past, unless it is at most this far ahead.
MONTHS_AHEAD = 5

# Unlike str.lower, this keeps offsets.
_LOWER = str.maketrans(ascii_uppercase, ascii_lowercase)
_SEASON_STARTS = {"spring": 3, "summer": 6, "fall": 9, "autumn": 9, "winter": 12}
_ORDINALS = {"first": 1, "1st": 1, "second": 2, "2nd": 2, "third": 3, "3rd": 3, "fourth": 4, "4th": 4}
_COUNTS = {"two": 2, "couple": 2, "three": 3, "few": 3, "four": 4, "five": 5, "six": 6, "twelve": 12}
_STEPS = {"last": -1, "previous": -1, "past": -1, "this": 0, "current": 0, "next": 1}
_STEP, _YEAR = "|".join(_STEPS), "(?:19|20)[0-9]{2}"
_FISCAL = r"(?:fy|fiscal(?: year)?) ?'?(?:(?:20)?[0-9]{2}[-/])?(?:20)?(?P<fiscal>[0-9]{2})"

_PUBLISHED = re.compile(
    r"\bpublish|\bmemos? (?:(?:are|were) (?:there )?)?(?:in|from|during|since|before|after)\b"
    r"|\b(?:memos?|reports|updates) (?:(?!say|show|mention)\S+ ){0,6}"
    r"(?:issued?|sent|send|released?|posted|dated|written|write|wrote|put out|c[ao]me out)\b",
    re.I,
)
_ABOUT_BEFORE = re.compile(r"\b(?:for|covering|covers?|about|as of)(?: the month of| the)? $", re.I)
_RANGE_JOINT = re.compile(r" ?(?:-|through|thru|to|until) ?", re.I)
_OPEN_ENDED = re.compile(r"\b(since|after|before|until|by|through)(?: the (?:start|end) of)? $", re.I)


@dataclass(frozen=True)
class When:
    """A period, and where the question names it."""

    period: Period
    start: int
    end: int


def _months(year: int, month: int, count: int) -> Period:
    """`count` months from this one. The month may lie outside 1 to 12."""
    first, last = (divmod(year * 12 + month - 1 + step, 12) for step in (0, count - 1))
    return Period(date(first[0], first[1] + 1, 1), Period.month(last[0], last[1] + 1).last)


def _fiscal_year(year: int) -> Period:
    return _months(year - 1, FISCAL_YEAR_STARTS, 12)


def _quarter(match: re.Match[str], now: date) -> Period:
    offset = 3 * (int(match["digit"] or _ORDINALS[match["ordinal"]]) - 1)
    if match["fiscal"]:
        return _months(1999 + int(match["fiscal"]), FISCAL_YEAR_STARTS + offset, 3)
    if year := match["year"] or match["before"]:
        return _months(int(year), 1 + offset, 3)
    return _months(now.year - (1 + offset > now.month), 1 + offset, 3)


def _relative(match: re.Match[str], now: date) -> Period:
    step, unit = _STEPS[match["step"]], match["unit"]
    if unit == "week":
        monday = now + timedelta(7 * step - now.weekday())
        return Period(monday, monday + timedelta(6))
    if unit == "fiscal year":
        return _fiscal_year(now.year + (now.month >= FISCAL_YEAR_STARTS) + step)
    if match["step"] == "past" and unit == "year":
        return _months(now.year - 1, now.month, 13)
    length = {"month": 1, "quarter": 3, "year": 12}[unit]
    return _months(now.year, now.month - (now.month - 1) % length + step * length, length)


def _stretch(match: re.Match[str], now: date) -> Period:
    count = _COUNTS.get(match["count"]) or int(match["count"])
    days = timedelta(count * {"day": 1, "week": 7, "month": 31, "year": 366}[match["unit"]])
    return Period(now, now + days) if match["step"] == "next" else Period(now - days, now)


def _end_of_year(match: re.Match[str], now: date) -> Period:
    count = _COUNTS.get(match["count"]) or int(match["count"])
    return _months(int(match["year"]), 1 if match["end"] == "first" else 13 - count, count)


def _season(match: re.Match[str], now: date) -> Period:
    month = _SEASON_STARTS[match["season"]]
    if match["year"]:
        return _months(int(match["year"]) - (month == 12), month, 3)
    options = [_months(now.year + step, month, 3) for step in (-2, -1, 0, 1)]
    if match["step"] in ("last", "past"):
        return max(option for option in options if option.last < now)
    if match["step"] == "next":
        return min(option for option in options if option.first > now)
    return min(options, key=lambda option: abs(option.first + timedelta(45) - now))


_Reader = Callable[[re.Match[str], date], Period]
_BEFORE_DATES: list[tuple[str, _Reader]] = [
    (
        rf"(?:(?P<before>{_YEAR}) )?(?:q(?P<digit>[1-4])|(?P<ordinal>{'|'.join(_ORDINALS)}) quarter)"
        rf"(?: (?:of )?(?:(?P<year>{_YEAR})|{_FISCAL}))?",
        _quarter,
    ),
    (
        rf"(?P<end>first|last|final) (?P<count>[1-9]|{'|'.join(_COUNTS)}) months (?:of|in) (?P<year>{_YEAR})",
        _end_of_year,
    ),
    (_FISCAL, lambda match, now: _fiscal_year(2000 + int(match["fiscal"]))),
    (
        rf"(?P<step>last|past|next) (?P<count>[1-9][0-9]?|{'|'.join(_COUNTS)})(?: of)? "
        r"(?P<unit>day|week|month|year)s",
        _stretch,
    ),
    (rf"(?P<step>{_STEP}) (?P<unit>week|month|quarter|fiscal year|year)", _relative),
    (
        rf"(?:(?P<step>{_STEP}|the|in) |(?=\w+ (?:of )?{_YEAR}))(?P<season>{'|'.join(_SEASON_STARTS)})"
        rf"(?: (?:of )?(?P<year>{_YEAR}))?",
        _season,
    ),
    ("christmas|the holidays", lambda _, now: Period.month(now.year - (now.month < 12), 12)),
]
_BARE_YEAR = re.compile(r"(?<![\w$.,/#-])(?:199[0-9]|20[0-4][0-9])(?![\w%-]|[.,][0-9])")


def _blank(text: str, when: When) -> str:
    return text[: when.start] + " " * (when.end - when.start) + text[when.end :]


def _in_order(text: str, spans: list[DateSpan]) -> list[DateSpan]:
    """A range such as September through March starts in the September before that March."""
    for place, (start, end) in enumerate(pairwise(spans)):
        is_range = _RANGE_JOINT.fullmatch(text, start.end, end.start)
        if is_range and not start.has_year and start.period.first > end.period.last:
            earlier = find_dates(
                text[start.start : start.end], end.period.first - timedelta(183), casual=True
            )
            spans[place] = replace(start, period=earlier[0].period) if earlier else start
    return spans


def find_times(text: str, now: date) -> list[When]:
    """Every period that the text names, in order."""
    found: list[When] = []
    for pattern, read in _BEFORE_DATES:
        for match in re.finditer(rf"\b(?:{pattern})\b", text.translate(_LOWER)):
            found.append(When(read(match, now), *match.span()))
            text = _blank(text, found[-1])
    anchor = _months(now.year, now.month + MONTHS_AHEAD - 6, 1).last
    for span in join_ranges(text, _in_order(text, find_dates(text, anchor, casual=True))):
        period = span.period
        if period.first > now and not span.has_year and text[: span.start].lower().endswith("since "):
            past = find_dates(text[span.start : span.end], now - timedelta(183), casual=True)
            period = past[0].period if past else period
        found.append(When(period, span.start, span.end))
        text = _blank(text, found[-1])
    found += [When(_months(int(year[0]), 1, 12), *year.span()) for year in _BARE_YEAR.finditer(text)]
    return sorted(found, key=lambda when: when.start)


def whole_period(text: str, times: list[When], covered: Period) -> Period | None:
    """One period over all that are named. "Since March" runs on to the newest memo, "before March" back."""
    if not times:
        return None
    period = Period(min(when.period.first for when in times), max(when.period.last for when in times))
    word = _OPEN_ENDED.search(text[: times[0].start]) if len(times) == 1 else None
    if word is None:
        return period
    if word[1].lower() in ("since", "after"):
        first = period.last + timedelta(1) if word[1].lower() == "after" else period.first
        return Period(first, max(first, period.last, covered.last))
    last = period.first - timedelta(1) if word[1].lower() == "before" else period.last
    # Reports look back, so the oldest memo speaks of the year before it.
    return Period(min(last, period.first, covered.first - timedelta(366)), last)


def period_kind(text: str, times: list[When]) -> PeriodKind:
    """Whether the period is when memos came out, what they report on, or could be either."""
    if times and _ABOUT_BEFORE.search(text[: times[0].start]):
        return "reported"
    return "published" if times and _PUBLISHED.search(text) else "either"
