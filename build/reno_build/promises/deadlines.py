"""When a sentence says that something is due: the words as written, and the last day that they allow."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from reno_memos.knowledge.city import working_city
from reno_memos.language.periods import MONTH_PATTERN, Period, find_dates, join_ranges

# A date without a year lies ahead of the memo more often than behind it.
LOOK_AHEAD = timedelta(days=100)
FAR_AHEAD = timedelta(days=150)
_A_MEMO = re.compile(r",? memo", re.I)
_LOOKS_BACK = re.compile(r"^(?:On|In|At|As|Since|Following)\b[^,]*$|\b(?:was|were|last)\b[^,]*$")
NUMBER_WORDS = dict(
    zip(
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"],
        range(1, 11),
        strict=True,
    )
) | {"a": 1, "twelve": 12, "thirty": 30, "sixty": 60, "ninety": 90}
DAYS_IN = {"day": 1, "week": 7, "month": 31}
# The month and day by which each is over.
SEASON_ENDS = {"spring": (6, 20), "summer": (9, 22), "fall": (12, 21), "autumn": (12, 21), "winter": (3, 20)}
EARLY_SEASON_ENDS = {
    "spring": (4, 30),
    "summer": (7, 31),
    "fall": (10, 31),
    "autumn": (10, 31),
    "winter": (1, 31),
}
PART_OF_MONTH_ENDS = {"early": 10, "beginning": 10, "first week": 7, "mid": 20, "middle": 20}
PART_OF_YEAR_ENDS = {"early": 4, "beginning": 4, "first half": 6, "mid": 8, "middle": 8}
QUARTERS = ("first", "second", "third", "fourth")

_LEAD = r"(?:\b(?:no later than|by|on|in|until|through|before|during|at|for)\s+)?"
_PART = (
    r"(?:(?:the\s+)?\b(?P<part>early|beginning|first week|first half|mid|middle|late|end)(?:\s+of)?[\s-]+)?"
)
_BEFORE_DATE = re.compile(rf"{_LEAD}{_PART}$", re.I)
_SEASONS = "|".join(SEASON_ENDS)
_SEASON = re.compile(
    rf"{_LEAD}(?:(?:early|late|mid)[\s-](?:{_SEASONS})\s?(?:/|or|to)\s?)?"
    rf"(?P<which>\b(?:this|next|the)\s+)?{_PART}\b(?P<season>{_SEASONS})\b(?:\s+(?:of\s+)?(?P<year>20\d\d))?",
    re.I,
)
_YEAR = re.compile(
    rf"\b(?:by|in|until|through|for)\s+(?:the\s+(?P<quarter>{'|'.join(QUARTERS)})\s+quarter\s+of\s+|{_PART})"
    r"(?P<year>20\d\d)\b(?![/-]\d)",
    re.I,
)
_WITHIN = re.compile(
    rf"\b(?:within|(?:in|over)(?=\s+the\s+next))\s+(?:the\s+next\s+)?(?P<number>\d{{1,3}}|{'|'.join(NUMBER_WORDS)})"
    r"\s+(?P<unit>day|week|month)s?\b(?!\s+(?:of|after|from)\b)",
    re.I,
)
_THIS_OR_NEXT = re.compile(
    r"\b(?:(?:in\s+|starting\s+)?next\s+(?P<next>week|month|year)(?:[’']s\s+\w+)?"
    r"|(?:later\s+this|by\s+the\s+end\s+of\s+(?:this|the)(?:\s+calendar)?)\s+(?P<this>month|year))\b",
    re.I,
)


_FISCAL_YEAR = re.compile(
    r"\b(?:by|at|before)\s+the\s+end\s+of\s+(?:(?:this|the(?:\s+current)?)\s+fiscal\s+year"
    r"|(?:FY|fiscal\s+year)\s?(?:20)?(?P<year>\d\d)\b(?![/-]))",
    re.I,
)
_BARE_MONTH = re.compile(rf"in {MONTH_PATTERN}")


@dataclass(frozen=True)
class Deadline:
    text: str
    last_day: date
    start: int
    is_a_day: bool = False
    # Counted from the memo's date, so that the same words in the next issue are no new deadline.
    is_relative: bool = False


def _named_dates(sentence: str, written: date) -> Iterator[Deadline]:
    for span in join_ranges(sentence, find_dates(sentence, written + LOOK_AHEAD)):
        if sentence[span.start].isdigit():
            continue  # 4/8/2026 is how tables write dates, not sentences.
        lead = _BEFORE_DATE.search(sentence, max(0, span.start - 40), span.start)
        start, part = (lead.start(), (lead["part"] or "").lower()) if lead else (span.start, "")
        last = span.period.last
        # "As agreed on May 14", written in September, is not about next May.
        is_far = not span.has_year and last.year > written.year and last - written > FAR_AHEAD
        if _A_MEMO.match(sentence, span.end) or (is_far and _LOOKS_BACK.search(sentence, 0, span.start)):
            continue
        if span.period.is_month and part in PART_OF_MONTH_ENDS:
            last = last.replace(day=PART_OF_MONTH_ENDS[part])
        yield Deadline(sentence[start : span.end], last, start, is_a_day=span.has_day)


def _seasons(sentence: str, written: date) -> Iterator[Deadline]:
    for match in _SEASON.finditer(sentence):
        if not (match["year"] or match["part"] or (match["which"] or "the")[:3].lower() != "the"):
            continue
        ends = EARLY_SEASON_ENDS if (match["part"] or "").lower() == "early" else SEASON_ENDS
        last = date(int(match["year"] or written.year), *ends[match["season"].lower()])
        if not match["year"] and last < written:
            last = last.replace(year=last.year + 1)
        yield Deadline(match[0], last, match.start())


def _years(sentence: str) -> Iterator[Deadline]:
    for match in _YEAR.finditer(sentence):
        if match.start() == 0 and match[0].lower().startswith("in 2"):
            continue  # "In 2026, the program will…" sets the scene.
        month = PART_OF_YEAR_ENDS.get((match["part"] or "").lower(), 12)
        if match["quarter"]:
            month = 3 * QUARTERS.index(match["quarter"].lower()) + 3
        yield Deadline(match[0], Period.month(int(match["year"]), month).last, match.start())


def _fiscal_years(sentence: str, written: date) -> Iterator[Deadline]:
    for match in _FISCAL_YEAR.finditer(sentence):
        last_month = working_city().fiscal_year_start - 1 or 12
        current = written.year + (written.month > last_month)
        last = Period.month(2000 + int(match["year"]) if match["year"] else current, last_month).last
        yield Deadline(match[0], last, match.start())


def _relative(sentence: str, written: date) -> Iterator[Deadline]:
    for match in _WITHIN.finditer(sentence):
        number = NUMBER_WORDS.get(match["number"].lower()) or int(match["number"])
        last = written + timedelta(days=number * DAYS_IN[match["unit"].lower()])
        yield Deadline(match[0], last, match.start(), is_relative=True)
    for match in _THIS_OR_NEXT.finditer(sentence):
        ahead = int(bool(match["next"]))
        year, month = divmod(written.year * 12 + written.month - 1 + ahead, 12)
        last = {
            "week": written + timedelta(days=13 - written.weekday()),
            "month": Period.month(year, month + 1).last,
            "year": date(written.year + ahead, 12, 31),
        }[(match["next"] or match["this"]).lower()]
        yield Deadline(match[0], last, match.start(), is_relative=True)


def find_deadline(sentence: str, written: date) -> Deadline | None:
    """The last date in the sentence that had not passed when it was written.

    A date that had passed counts only after "by": memos that report on an earlier month give such deadlines.
    """
    found = [
        *_named_dates(sentence, written),
        *_seasons(sentence, written),
        *_years(sentence),
        *_fiscal_years(sentence, written),
        *_relative(sentence, written),
    ]
    # "In April, with awards on April 22" is over on that day.
    months = {each.last_day.replace(day=1) for each in found if each.is_a_day}
    found = [
        each
        for each in found
        if not (_BARE_MONTH.fullmatch(each.text) and each.last_day.replace(day=1) in months)
    ]
    ahead = [deadline for deadline in found if deadline.last_day >= written]
    just_passed = [
        deadline
        for deadline in found
        if deadline.text.lower().startswith("by ") and written - deadline.last_day < LOOK_AHEAD
    ]
    return max(
        ahead or just_passed,
        key=lambda deadline: (deadline.last_day, not deadline.is_relative, -deadline.start),
        default=None,
    )
