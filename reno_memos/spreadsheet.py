"""CSV in which text stays text when a spreadsheet opens it."""

import csv
import io
from collections.abc import Iterable, Sequence

_FORMULA_STARTS = ("=", "+", "-", "@")


def csv_safe(cell: object) -> object:
    """The cell, with an apostrophe before text that a spreadsheet would run. Numbers stay numbers."""
    if isinstance(cell, str) and (cell.lstrip().startswith(_FORMULA_STARTS) or cell.startswith(("\t", "\r"))):
        return f"'{cell}"
    return cell


def csv_text(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([csv_safe(cell) for cell in row] for row in (headings, *rows))
    # Without a byte order mark, Excel reads curly quotes as Windows-1252.
    return f"\ufeff{text.getvalue()}"
