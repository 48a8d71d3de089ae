"""CSV in which text stays text when a spreadsheet opens it."""

import csv
import io
from collections.abc import Iterable, Sequence

# Without it, Excel reads curly quotes as Windows-1252.
BYTE_ORDER_MARK = "\ufeff"
# Excel spills anything over 32,767 characters into the rows below.
LONGEST_CELL = 32_000
_FORMULA_STARTS = ("=", "+", "-", "@")


def csv_safe(cell: object) -> object:
    """The cell, with an apostrophe before text that a spreadsheet would run. Numbers stay numbers."""
    if isinstance(cell, str) and (cell.lstrip().startswith(_FORMULA_STARTS) or cell.startswith(("\t", "\r"))):
        return f"'{cell}"
    return cell


def within_a_cell(cell: object) -> object:
    """The cell, cut to what a spreadsheet can hold, with a note where it was cut."""
    if isinstance(cell, str) and len(cell) > LONGEST_CELL:
        return f"{cell[:LONGEST_CELL]} [Cut to fit a spreadsheet. The site and its JSON have the rest.]"
    return cell


def csv_rows(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def csv_text(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return BYTE_ORDER_MARK + csv_rows(map(csv_safe, row) for row in (headings, *rows))
