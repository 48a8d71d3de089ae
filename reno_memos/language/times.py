"""Finds the periods that a text names: dates, seasons, quarters, fiscal years, "the last six weeks"."""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from enum import Enum
from string import ascii_lowercase, ascii_uppercase

from dateutil.relativedelta import MO, TH, relativedelta

from reno_memos.language.numbers import COUNT_PATTERN, number_of
from reno_memos.language.periods import DateSpan, Grain, Period, find_dates, is_range

FISCAL_YEAR_START = 7


class Lean(Enum):
    """Where a time without a year is looked for: around this many days from the day of writing."""

    PAST = -135
    RECENT = -30
    NEAREST = 0
    FUTURE = 100


@dataclass(frozen=True)
class Calendar:
    """The day on which a text was written, and the month in which its writer's fiscal year starts."""

    today: date
    fiscal_year_start: int = FISCAL_YEAR_START

    def fiscal_year(self, year: int) -> Period:
        """Return the fiscal year that ends in this year."""
        return Period.months(year - (self.fiscal_year_start > 1), self.fiscal_year_start, 12)

    @property
    def current_fiscal_year(self) -> int:
        return self.today.year + (self.today > self.fiscal_year(self.today.year).last)


# Writers differ on when a season is, so each runs from its first month to the solstice or equinox after it.
_SEASONS = {"spring": (3, 20), "summer": (6, 22), "fall": (9, 21), "autumn": (9, 21), "winter": (12, 20)}
_STEPS = {"last": -1, "previous": -1, "prior": -1, "past": -1, "this": 0, "current": 0}
_STEPS |= {"next": 1, "coming": 1, "upcoming": 1}
_VAGUE_COUNTS = {"a": 1, "couple": 2, "few": 3, "several": 4}
# The share of a period at which each part starts and ends.
_PARTS = {"early": (0, 1 / 3), "beginning": (0, 1 / 3), "start": (0, 1 / 3), "late": (2 / 3, 1)}
_PARTS |= {"mid": (1 / 3, 2 / 3), "middle": (1 / 3, 2 / 3), "end": (0, 1), "close": (0, 1)}
_PARTS |= {"first half": (0, 1 / 2), "second half": (1 / 2, 1)}
# Holidays that serve as deadlines, as steps from January 1.
_HOLIDAYS = {
    "memorial day": relativedelta(month=5, day=31, weekday=MO(-1)),
    "independence day": relativedelta(month=7, day=4),
    "labor day": relativedelta(month=9, weekday=MO(1)),
    "thanksgiving": relativedelta(month=11, weekday=TH(4)),
}
_MONTHS_IN = {"month": 1, "quarter": 3, "year": 12}

_STEP = "|".join(_STEPS)
_YEAR = "(?:19|20)[0-9]{2}"
_ORDINAL = "first|second|third|fourth|1st|2nd|3rd|4th"
_FISCAL_YEAR = r"(?:fy|fiscal(?: year)?) ?'?(?:(?:20)?[0-9]{2} ?[-/] ?)?(?:20)?[0-9]{2}"
_NAMED_YEAR = (
    rf"{_FISCAL_YEAR}|(?:calendar (?:year )?)?{_YEAR}|(?:the )?(?:(?:{_STEP}) )?(?:fiscal |calendar )?year"
)
_HOW_MANY = (
    rf"(?:(?:about|approximately|roughly) )?(?:{COUNT_PATTERN} (?:to|or) |[0-9]+ ?- ?)?"
    rf"(?:a )?(?P<count>{COUNT_PATTERN}|{'|'.join(_VAGUE_COUNTS)})(?: of| \([0-9]+\))?"
    r" (?P<sort>business |working |calendar )?(?P<unit>day|week|month|year)s?"
)
_HAS_TIME_WORD = re.compile(
    rf"day|week|month|quarter|year|{'|'.join(_SEASONS)}|christmas|thanksgiving|q[1-4]|fy|fiscal|19|20"
)
_PART_BEFORE = re.compile(
    rf"\b(?:(?P<week>{_ORDINAL}|last|final) week|(?P<part>{'|'.join(_PARTS)})(?: part)?)"
    r"(?: of| in)?[ -]{1,3}$"
)
_STEP_BEFORE = re.compile(r"\b(since|last|next) $")
# Unlike str.lower, this keeps offsets.
_PLAIN = str.maketrans(ascii_uppercase + "\n\t\xa0‐‑–", ascii_lowercase + "   ---")


def _nearest(options: list[Period], calendar: Calendar, lean: Lean) -> Period:
    anchor = calendar.today + timedelta(lean.value)
    return min(options, key=lambda option: abs(option.first + (option.last - option.first) / 2 - anchor))


def _named_year(written: str, calendar: Calendar) -> Period:
    """Return the year that "2026", "FY 2025-26" or "next fiscal year" names."""
    is_fiscal = written.startswith("fy") or "fiscal" in written
    if written[-1].isdigit():
        year = 2000 + int(written[-2:]) if is_fiscal else int(written[-4:])
    else:
        step = sum(_STEPS.get(word, 0) for word in written.split())
        year = step + (calendar.current_fiscal_year if is_fiscal else calendar.today.year)
    return calendar.fiscal_year(year) if is_fiscal else Period.months(year, 1, 12)


def _span(match: re.Match[str], period: Period, grain: Grain, *, is_relative: bool = False) -> DateSpan:
    has_year = grain != "span" and bool(re.search("[0-9]{2}", match[0]))
    return DateSpan(*match.span(), period, grain, has_year, is_relative)


def _quarter(match: re.Match[str], calendar: Calendar, lean: Lean) -> DateSpan:
    offset = 3 * ((number_of(match["digit"] or match["ordinal"]) or 1) - 1)
    if written := match["before"] or match["after"]:
        years = [_named_year(written, calendar).first]
    else:
        month = calendar.fiscal_year_start if match["fiscal"] else 1
        years = [date(calendar.today.year + step, month, 1) for step in (-2, -1, 0, 1)]
    options = [Period.months(year.year, year.month + offset, 3) for year in years]
    if lean is Lean.FUTURE:
        period = next((option for option in options if option.last >= calendar.today), options[-1])
    else:
        period = next((option for option in options[::-1] if option.first <= calendar.today), options[0])
    return _span(match, period, "quarter")


def _months_of_year(match: re.Match[str], calendar: Calendar, lean: Lean) -> DateSpan | None:
    if not (count := number_of(match["count"])) or count > 12:
        return None
    year = _named_year(match["year"], calendar).first
    skipped = 0 if match["end"] == "first" else 12 - count
    return _span(match, Period.months(year.year, year.month + skipped, count), "quarter")


def _stretch(match: re.Match[str], calendar: Calendar, lean: Lean) -> DateSpan | None:
    """Read "the last six weeks" and "within 60 days"."""
    count = _VAGUE_COUNTS.get(match["count"]) or number_of(match["count"])
    # "Collected in six months" is a length of time, unless the text looks ahead.
    if not count or (match["step"] == "in" and lean is not Lean.FUTURE):
        return None
    if match["sort"] in ("business ", "working "):
        count = math.ceil(count * 7 / 5)
    days = count * {"day": 1, "week": 7}.get(match["unit"], 0)
    length = relativedelta(days=days, months=count * _MONTHS_IN.get(match["unit"], 0))
    today = calendar.today
    looks_back = _STEPS.get(match["step"], 1) < 0
    period = Period(today - length, today) if looks_back else Period(today, today + length)
    return _span(match, period, "span", is_relative=True)


def _relative(match: re.Match[str], calendar: Calendar, lean: Lean) -> DateSpan:
    """Read "last month", "next fiscal year" and "the end of the year"."""
    today, unit = calendar.today, match["unit"] or match["ending"]
    step = _STEPS.get(match["step"], 0)
    grain: Grain = "span"
    if unit == "week":
        monday = today + timedelta(7 * step - today.weekday())
        period = Period(monday, monday + timedelta(6))
    elif "fiscal" in match[0]:
        period, grain = calendar.fiscal_year(calendar.current_fiscal_year + step), "fiscal year"
    elif match["step"] == "past" and unit == "year":
        period = Period(today - relativedelta(years=1), today)
    else:
        length = _MONTHS_IN[unit]
        period = Period.months(today.year, today.month - (today.month - 1) % length + step * length, length)
    return _span(match, period, grain, is_relative=True)


def _season_of(name: str, year: int) -> Period:
    month, last_day = _SEASONS[name]
    months = Period.months(year, month, 4)
    return Period(months.first, months.last.replace(day=last_day))


def _season(match: re.Match[str], calendar: Calendar, lean: Lean) -> DateSpan | None:
    name, today, step = match["season"], calendar.today, _STEPS.get(match["step"])
    options = [_season_of(name, today.year + shift) for shift in (-2, -1, 0, 1)]
    if match["year"]:
        # A winter is named for the year in which it ends, unless that one is over and the text looks ahead.
        year = _named_year(match["year"], calendar)
        period = _season_of(
            name, year.last.year - (_SEASONS[name][0] > year.last.month - 3 * (name == "winter"))
        )
        if name == "winter" and lean is Lean.FUTURE and period.last < today:
            period = _season_of(name, year.last.year)
    elif step == -1:
        period = max(option for option in options if option.last < today)
    elif step == 1:
        period = min(option for option in options if option.first > today)
    elif not (match["step"] or _PART_BEFORE.search(match.string, max(0, match.start() - 30), match.start())):
        return None  # "Rents fall", "summer camp"
    elif lean is Lean.FUTURE:
        period = min(option for option in options if option.last >= today)
    else:
        period = _nearest(options, calendar, lean)
    return _span(match, period, "season")


def _fiscal_year(match: re.Match[str], calendar: Calendar, lean: Lean) -> DateSpan:
    return _span(match, _named_year(match[0], calendar), "fiscal year")


def _holidays(match: re.Match[str], calendar: Calendar, lean: Lean) -> DateSpan:
    options = [Period.month(calendar.today.year + step, 12) for step in (-1, 0)]
    return _span(
        match, options[-1] if lean is Lean.FUTURE else _nearest(options, calendar, Lean.PAST), "season"
    )


def _holiday(match: re.Match[str], calendar: Calendar, lean: Lean) -> DateSpan:
    years = [int(match["year"])] if match["year"] else [calendar.today.year + step for step in (-1, 0, 1)]
    days = [date(year, 1, 1) + _HOLIDAYS[match["name"]] for year in years]
    return _span(match, _nearest([Period(day, day) for day in days], calendar, lean), "day")


_Reader = Callable[[re.Match[str], Calendar, Lean], DateSpan | None]
# Most specific first: words that one form has taken are hidden from the next.
_FORMS: tuple[tuple[str, _Reader], ...] = (
    (
        rf"(?:(?P<before>{_FISCAL_YEAR}|{_YEAR})[:,]? ?)?"
        rf"(?:(?:q|quarter )(?P<digit>[1-4])|(?P<ordinal>{_ORDINAL})[ -](?P<fiscal>fiscal )?quarter(?:ly)?)"
        rf"(?(before)|(?:,? (?:of )?(?P<after>{_NAMED_YEAR}))?)",
        _quarter,
    ),
    (
        rf"(?P<end>first|last|final) (?P<count>{COUNT_PATTERN}) months (?:of|in) (?P<year>{_NAMED_YEAR})",
        _months_of_year,
    ),
    (
        rf"(?:(?P<step>{_STEP}|the|in|by|until) )?(?P<season>{'|'.join(_SEASONS)})"
        rf"(?: (?:of )?(?P<year>{_FISCAL_YEAR}|{_YEAR}|(?:this|next|last) year))?",
        _season,
    ),
    (_FISCAL_YEAR, _fiscal_year),
    (
        rf"(?P<step>{_STEP}|within|in) {_HOW_MANY}\b(?! (?:of|after|following|before|from (?!now|today)))",
        _stretch,
    ),
    (
        rf"(?:(?P<step>{_STEP}) |(?<=end of )(?:the )?|(?<=close of )(?:the )?)(?:fiscal |calendar )?"
        r"(?P<unit>week|month|quarter|year)(?! (?:of|in) )"
        r"|(?:fiscal )?(?P<ending>month|quarter|year)(?:'s)?[ -]end",
        _relative,
    ),
    ("christmas|the holidays", _holidays),
    (
        rf"(?:(?<=by )|(?<=before )|(?<=until ))(?P<name>{'|'.join(_HOLIDAYS)})(?: (?P<year>{_YEAR}))?",
        _holiday,
    ),
)
_PATTERNS = [(re.compile(rf"\b(?:{pattern})\b"), reader) for pattern, reader in _FORMS]
_BARE_YEAR = re.compile(r"(?<![\w$.,/#])(?<![0-9]-)(?:19[5-9][0-9]|20[0-9]{2})(?![\w%]|[.,-][0-9])")


def blanked(text: str, spans: list[DateSpan], mark: str = " ") -> str:
    """Return the text with these spans overwritten and every offset kept."""
    characters = list(text)
    for span in spans:
        characters[span.start : span.end] = mark * (span.end - span.start)
    return "".join(characters)


def _years_away(span: DateSpan, years: int) -> DateSpan:
    return replace(span, period=span.period.shifted(months=12 * years))


def _dates(text: str, plain: str, calendar: Calendar, lean: Lean, casual: bool) -> Iterator[DateSpan]:
    """Yield the days and months, last first, with a missing year settled by the words around them."""
    today, following = calendar.today, None
    for span in reversed(find_dates(text, today + timedelta(lean.value), casual=casual)):
        word = _STEP_BEFORE.search(plain, max(0, span.start - 6), span.start)
        if not span.has_year and word and word[1] == "next":
            span = _years_away(span, int(span.period.first <= today))
        elif not span.has_year and word:
            span = _years_away(span, -int(span.period.first > today))
        elif not span.has_year and following and is_range(text, span, following):
            span = _years_away(span, -int(span.period.first > following.period.last))
        following = span
        yield span


def _part_of(whole: Period, match: re.Match[str]) -> Period:
    if match["week"]:
        number = number_of(match["week"])
        first = whole.first + timedelta(7 * number - 7) if number else whole.last - timedelta(6)
        return Period(first, first + timedelta(6))
    low, high = _PARTS[match["part"]]
    months = 12 * (whole.last.year - whole.first.year) + whole.last.month - whole.first.month + 1
    if months > 2:
        skipped = math.floor(months * low)
        part = Period.months(
            whole.first.year, whole.first.month + skipped, math.ceil(months * high) - skipped
        )
        return Period(max(part.first, whole.first), min(part.last, whole.last))
    days = 30 if whole.is_month else whole.days
    last = whole.last if high == 1 else whole.first + timedelta(math.ceil(days * high) - 1)
    return Period(whole.first + timedelta(math.floor(days * low)), last)


def _with_part(plain: str, span: DateSpan) -> DateSpan:
    """Take in a leading "early", "mid-" or "end of"."""
    match = _PART_BEFORE.search(plain, max(0, span.start - 30), span.start)
    if not match or span.has_day:
        return span
    part = _part_of(span.period, match)
    return replace(span, start=match.start(), period=part, whole=span.period, lead=len(match[0]))


def find_times(
    text: str, calendar: Calendar, lean: Lean = Lean.NEAREST, *, casual: bool = False
) -> list[DateSpan]:
    """Return every period that the text names, in order. `join_ranges` makes one of a range's two ends.

    `casual` also takes months typed in lower case.
    """
    plain = rest = text.translate(_PLAIN)
    found: list[DateSpan] = []
    for pattern, read in _PATTERNS if _HAS_TIME_WORD.search(plain) else ():
        if spans := [span for match in pattern.finditer(rest) if (span := read(match, calendar, lean))]:
            found += spans
            rest = blanked(rest, spans, "\0")
    found += _dates(blanked(text, found, "\0"), plain, calendar, lean, casual)
    rest = blanked(plain, found, "\0")
    found += [_span(year, Period.months(int(year[0]), 1, 12), "year") for year in _BARE_YEAR.finditer(rest)]
    return sorted((_with_part(rest, span) for span in found), key=lambda span: span.start)
