"""Dates, numbers and lists of memo ids, as people type them in cells."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Literal

from dateutil import parser as dateutil

from reno_memos.knowledge.ids import MONTHS, UNMARKED_YEAR, MemoId
from reno_memos.language.periods import MONTH_PATTERN, Period, month_number
from reno_memos.language.words import fold

DateOrder = Literal["month first", "day first"]
SPREADSHEET_EPOCH = date(1899, 12, 30)

_NOTHING = re.compile(r"-+|n/?a|null|none\.?|none\s*[-(:].*", re.IGNORECASE)
_NUMERIC_DATE = re.compile(r"([0-9]{1,2})([/.-])\s?([0-9]{1,2})\2\s?([0-9]{4}|[0-9]{2})(?:[ T,].*)?")
_POINT_NUMBER = re.compile(r"(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]*)(?:\.[0-9]+)?(?:[eE][-+]?[0-9]{1,2})?")
_COMMA_NUMBER = re.compile(r"(?:[1-9][0-9]{0,2}(?:\.[0-9]{3})+|[0-9]+)(?:,[0-9]+)?")
_LINK = re.compile(
    rf"(?:(?P<month>{'|'.join(MONTHS)})\s*[-_]?\s*)?(?P<numbers>[0-9]{{1,4}}(?:\s*/\s*[0-9]{{1,4}})*)"
    r"(?:-(?P<year>[12][0-9]{3}))?\s*(?:\((?P<note>[^()]*)\))?",
    re.IGNORECASE | re.ASCII,
)


def is_nothing(text: str) -> bool:
    """Empty, a dash, or "None" with or without a remark."""
    return not text or ("\n" not in text and bool(_NOTHING.fullmatch(fold(text))))


def one_on_each_line(text: str) -> str:
    """Statements typed as a run, `a; b; c`. A sentence with one semicolon in it stays whole."""
    pieces = [piece.strip() for piece in re.findall(r"(?:\([^()]*\)|[^;•])+", text) if piece.strip()]
    is_sentence = len(pieces) == 2 and text.endswith(".") and "•" not in text
    if "\n" in text or is_sentence or len(pieces) < 2:
        return text
    return "\n".join(piece if piece.endswith((".", "?", "!")) else f"{piece}." for piece in pieces)


def date_order(texts: Iterable[str]) -> DateOrder | None:
    """The order that the unambiguous dates among these agree on, such as 1/22/2026."""
    orders: set[DateOrder] = set()
    for match in filter(None, map(_NUMERIC_DATE.fullmatch, texts)):
        if int(match[1]) > 12 >= int(match[3]):
            orders.add("day first")
        elif int(match[3]) > 12 >= int(match[1]):
            orders.add("month first")
    return orders.pop() if len(orders) == 1 else None


def date_readings(text: str, order: DateOrder | None = None) -> list[date]:
    """Every day that the text could mean, month first before day first: none, one or two."""
    text = fold(text)
    if re.fullmatch(r"[3-6][0-9]{4}(\.[0-9]+)?", text):
        return [SPREADSHEET_EPOCH + timedelta(days=int(float(text)))]
    if match := _NUMERIC_DATE.fullmatch(text):
        first, second, year = int(match[1]), int(match[3]), int(match[4])
        pairs = {"month first": (first, second), "day first": (second, first)}
        readings = []
        for month, day in [pairs[order]] if order else pairs.values():
            try:
                readings.append(date(year if year > 99 else 2000 + year, month, day))
            except ValueError:
                continue
        return list(dict.fromkeys(readings))
    if year_first := re.match(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})(?![0-9])", text):
        try:
            return [date(*map(int, year_first.groups()))]
        except ValueError:
            return []
    # dateutil fills in what is missing. Two unlike defaults show whether anything was.
    try:
        days = {
            dateutil.parse(text[:60], default=datetime(n + 2000, n, n), ignoretz=True).date() for n in (1, 3)
        }
    except (ValueError, ArithmeticError):
        return []
    return [day for day in days if day.year >= 1900] if len(days) == 1 else []


def month_period(text: str) -> Period | None:
    """`Jan 2026`, `January 2026`, `Jan-26` or `2026-01`."""
    match = re.fullmatch(
        r"([A-Za-z]{3})[A-Za-z]*\.?(?:[ ,-]+((?:19|20)[0-9]{2})|[ ]?['-]([0-9]{2}))", fold(text)
    )
    if match and match[1].upper() in MONTHS:
        return Period.month(int(match[2] or f"20{match[3]}"), MONTHS.index(match[1].upper()) + 1)
    return Period.parse(text)


def _bare_number(text: str) -> tuple[str, int]:
    """The digits and separators, and the sign."""
    bare = re.sub(r"USD|[\s$%']", "", fold(text))
    negative = bare.startswith("-") or bare.endswith("-") or (bare.startswith("(") and bare.endswith(")"))
    return re.sub(r"^[-+(]|[-)]$", "", bare), -1 if negative else 1


def uses_decimal_comma(texts: Iterable[str]) -> bool:
    """Whether these numbers hold one such as 55975,81, and none such as 55975.81."""
    bare = [_bare_number(text)[0] for text in texts]
    kinds = {
        (bool(_POINT_NUMBER.fullmatch(text)), bool(_COMMA_NUMBER.fullmatch(text))) for text in bare if text
    }
    return (False, True) in kinds and (True, False) not in kinds


def parse_number(text: str, decimal_comma: bool = False) -> float | None:
    bare, sign = _bare_number(text)
    if not re.match(r"\.?[0-9]", bare) or len(bare) > 30:
        return None
    if decimal_comma:
        return (
            sign * float(bare.replace(".", "").replace(",", ".")) if _COMMA_NUMBER.fullmatch(bare) else None
        )
    return sign * float(bare.replace(",", "")) if _POINT_NUMBER.fullmatch(bare) else None


@dataclass(frozen=True)
class Link:
    """One item of a cell that lists memos. Without `global_id`, the words name no memo of the set."""

    typed: str
    global_id: str | None
    note: str | None = None


def parse_links(text: str, own: MemoId | None = None) -> list[Link]:
    """`002, 004` (in the month of `own`), `FEB-009 (City Walks); JAN-12`, `MAR-008/009`."""
    links = []
    plain = fold(text.replace("\n", ";"))
    plain = re.sub(rf"(?i)(?<=[0-9)])\s*(?:and|&|/|\s)\s*(?=(?:{'|'.join(MONTHS)})-[0-9])", ";", plain)
    month = own
    for item in (piece.strip() for piece in re.findall(r"(?:[^,;|(]|\([^()]*\)|\()+", plain)):
        match = _LINK.fullmatch(item)
        if match and match["month"]:
            month = MemoId(int(match["year"] or UNMARKED_YEAR), MONTHS.index(match["month"].upper()) + 1, 0)
        elif match:
            # "001 (Dec)" is December's first memo, not this month's.
            month = own or month
            _, number = month_heading(match["note"] or "") or (None, None)
            if number and month:
                month = MemoId(month.year - (number > month.month), number, 0)
        if match and month:
            numbers = (int(number) for number in match["numbers"].split("/"))
            links += [Link(item, str(MemoId(month.year, month.month, n)), match["note"]) for n in numbers]
        elif item:
            links.append(Link(item, None))
    return links


def month_heading(text: str) -> tuple[int | None, int] | None:
    """The year, if given, and the month of a column or period headed `Jan` or `Jan 2027`."""
    if (period := month_period(text)) and period.is_month:
        return period.first.year, period.first.month
    return (None, month_number(text)) if re.fullmatch(rf"{MONTH_PATTERN}\.?", text, re.I | re.A) else None
