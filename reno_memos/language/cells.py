"""Reads the figures in a table's cells, where a sign or a blank is written as it never is in prose."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from reno_memos.language.lexicon import lexicon
from reno_memos.language.periods import MONTH_PATTERN, without_dates
from reno_memos.language.quantities import Kind, find_figures
from reno_memos.language.words import STOP_WORDS, fold

_CELL = re.compile(
    r"""(?:(?<=\s)|^)(?:N/A|n/a|--?|No\ [Cc]hange
    |[-+(<]?(?:\$\ ?)?[-(]?(?:\d{1,3}(?:,\d{3})+|\d{1,12})(?:\.\d+)?
     (?:\ ?(?:[MKB]|million|billion))?(?:\ ?%)?\)?(?:\ (?i:increase|decrease))?)\s*$""",
    re.VERBOSE,
)
_LONGEST_CELL = 40
_LONGEST_ROW = 400
_MONTH_LABEL = re.compile(rf"{MONTH_PATTERN}\.?(?: 20\d\d)?(?=(?: \$?[\d,.]+%?)+$)(?! 20\d\d$)(?! \d\d?, )")
_NUMBERED = re.compile(r"\b([A-Za-z]+)\.? \d\d?\b(?![,.]\d)|#\d+|(?:, \w+ |Box )\d{3,5}(?:-\d{4})?$")
_YEAR = re.compile(r"20[0-4]\d")


@dataclass(frozen=True)
class CellValue:
    value: float
    kind: Kind
    # The size of the last digit as written.
    step: float = 1


@lru_cache(maxsize=50_000)
def cell_value(cell: str) -> CellValue | None:
    """Return the figure that a whole cell is: -1520 for "(1,520)". None for words, a blank or a bound."""
    text = fold(cell)
    if not _CELL.fullmatch(text) or text.startswith("<"):
        return None
    if text.lower() == "no change":
        return CellValue(0.0, "percent")
    is_negative = bool(re.match(r"\$? ?[-(]", text)) or text.lower().endswith("decrease")
    # With a dollar sign, "1.2 M" is read as a million whether or not it is money.
    figures = find_figures("$" + re.sub(r"^\D+", "", text))
    kind: Kind = "money" if "$" in text else "percent" if "%" in text else "number"
    return (
        CellValue(figures[0].value * (-1 if is_negative else 1), kind, figures[0].step) if figures else None
    )


def column_kind(cells: Iterable[str]) -> Kind:
    """Return what a column holds. A ledger writes its dollar sign only on the first row and the last."""
    kinds = [value.kind for value in map(cell_value, cells) if value] or ["number"]
    return "money" if "money" in kinds else Counter(kinds).most_common(1)[0][0]


def _hide_names(text: str) -> str:
    """Return the text with dates and the numbers of names, as in "Ward 3", overwritten."""
    if month := _MONTH_LABEL.match(text):
        return "x" * month.end() + text[month.end() :]

    def hidden(match: re.Match[str]) -> str:
        is_name = not match[1] or "labels" in lexicon().tags(match[1].lower())
        return "x" * len(match[0]) if is_name else match[0]

    undated = "".join(new if new == old else "x" for old, new in zip(text, without_dates(text), strict=True))
    return _NUMBERED.sub(hidden, undated)


def is_unfinished(line: str) -> bool:
    """Return True if a line is empty, or ends in a way that calls for more."""
    return not line or line.endswith((",", "&", "-")) or line.rsplit(maxsplit=1)[-1] in STOP_WORDS


def trailing_cells(line: str) -> tuple[str, ...]:
    """Split a row that has lost its rules into its label and its figures. Return () for any other line."""
    if len(line) > _LONGEST_ROW or not any(map(str.isdigit, line)):
        return ()
    text = fold(line)
    hidden = _hide_names(text)
    cells: list[str] = []
    end = len(text)
    while match := _CELL.search(hidden, max(0, end - _LONGEST_CELL), end):
        cells.insert(0, match[0].strip())
        end = match.start()
    label = text[:end].strip()
    are_years = all(map(_YEAR.fullmatch, cells)) and (len(cells) > 1 or is_unfinished(label.lower()))
    plain_words = sum(word.islower() and word not in STOP_WORDS for word in label.split())
    is_prose = len(cells) < 2 and (plain_words > 5 or len(label) > 80)
    is_prose = is_prose or any(cell.startswith("(") and not cell.endswith(")") for cell in cells)
    return () if are_years or is_prose or not any(map(cell_value, cells)) else (label, *cells)
