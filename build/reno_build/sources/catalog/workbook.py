"""Reads an XLSX file into grids of plain cells."""

import re
import warnings
import zipfile
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path
from typing import Any

from reno_build.sources.catalog.grid import Cell, Grid, text_cell
from reno_memos.errors import InputError

MOST_UNPACKED_BYTES = 100_000_000
MOST_CELLS = 1_000_000
MOST_COLUMNS = 2_000

_CELL_TAG = re.compile(rb"<(?:\w+:)?(?:c|row|si)[ >/]")
_RANGE_TAG = re.compile(
    rb"<(?:\w+:)?(?:mergeCell|hyperlink)\s[^<>]*?\bref=[\"']([$A-Za-z0-9]+:[$A-Za-z0-9]+)"
)


def _check_size(path: Path) -> None:
    """openpyxl makes an object for every cell, those of a merged range included, so count them first."""
    from openpyxl.utils import range_boundaries

    with zipfile.ZipFile(path) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > MOST_UNPACKED_BYTES:
            problem = f"unpacks to more than {MOST_UNPACKED_BYTES // 10**6} MB"
            raise InputError.at(
                path, "", problem, "Remove pictures and unused sheets, or use a folder of CSV files."
            )
        cells = 0
        for content in map(archive.read, archive.namelist()):
            cells += sum(1 for _ in _CELL_TAG.finditer(content))
            for reference in _RANGE_TAG.findall(content):
                left, top, right, bottom = range_boundaries(reference.decode())
                cells += ((right or 16_384) - (left or 1) + 1) * ((bottom or 1_048_576) - (top or 1) + 1)
            if cells > MOST_CELLS:
                cure = "Clear the formatting of unused rows and columns, or use a folder of CSV files."
                raise InputError.at(path, "", f"has more than {MOST_CELLS:,} cells", cure)


def _cell(written: Any, shown: Any) -> Cell:
    """`written` holds the formula, if there is one, and `shown` its last result."""
    value = shown.value
    link = written.hyperlink.target if written.hyperlink else None
    if written.data_type == "f":
        formula = text_cell(str(written.value))
        link = formula.link or link
        if value is None and formula.link:
            return formula
        if value is None and shown.data_type == "n":
            return Cell(formula.text, trouble="holds a formula that has never been calculated")
    if shown.data_type == "e":
        return Cell(str(value), trouble=f"holds the error {value}")
    if isinstance(value, date):
        day = value.date() if isinstance(value, datetime) else value
        # A spreadsheet stores "Jan 2026" as its first day, and shows it without one.
        is_month = day.day == 1 and "d" not in shown.number_format.lower()
        return Cell(day.isoformat()[:7]) if is_month else Cell(day.isoformat(), day)
    if isinstance(value, int | float) and not isinstance(value, bool):
        # 5.27% is stored as 0.0527, unless the sign is mere decoration in quotation marks.
        percent = "%" in re.sub(r'"[^"]*"|\\.', "", shown.number_format)
        number = round(value * 100.0, 10) if percent else float(value)
        return Cell(f"{number:.15g}{'%' if percent else ''}", number)
    return replace(text_cell("" if value is None else str(value), from_csv=False), link=link)


def _grid(path: Path, written: Any, shown: Any) -> Grid:
    # Only the cells that exist: iter_rows would make one for every gap up to the last formatted cell.
    cells = {place: _cell(cell, shown.cell(*place)) for place, cell in written._cells.items()}
    cells = {place: cell for place, cell in cells.items() if cell.text or cell.link}
    filled_rows = {row for row, _ in cells}
    for merged in written.merged_cells.ranges:
        if first := cells.get((merged.min_row, merged.min_col)):
            below = filled_rows.intersection(range(merged.min_row + 1, merged.max_row + 1))
            cells |= {(row, merged.min_col): first for row in below}
            if isinstance(first.typed, float) and merged.max_col > merged.min_col:
                trouble = "is one number merged across columns, so it is unclear which it belongs to"
                cells[merged.min_row, merged.min_col] = replace(first, trouble=trouble)
    rows: list[list[Cell]] = [[] for _ in range(min(max(filled_rows, default=0), MOST_CELLS + 1))]
    blank, size = Cell(), 0
    for (row, column), cell in sorted(cells.items()):
        size += column - len(rows[row - 1]) if row <= len(rows) else MOST_CELLS + 1
        if column > MOST_COLUMNS or size > MOST_CELLS:
            raise InputError.at(
                path,
                "",
                f"sheet {written.title} has a stray value in row {row}, far from the rest",
                "Delete it.",
            )
        rows[row - 1] += [blank] * (column - 1 - len(rows[row - 1])) + [cell]
    return Grid(str(path), written.title, rows)


def read_workbook(path: Path) -> list[Grid]:
    from openpyxl import load_workbook

    try:
        _check_size(path)
        with warnings.catch_warnings(), path.open("rb") as file:
            warnings.simplefilter("ignore")  # About styles and extensions, which we do not read.
            written, shown = (load_workbook(file, data_only=flag, keep_links=False) for flag in (False, True))
    except (InputError, PermissionError):
        raise
    except Exception:  # A damaged file fails in zipfile, zlib, the XML parser or anywhere in openpyxl.
        cure = (
            "Save it from your spreadsheet program as .xlsx with no password, or name a folder of CSV files."
        )
        raise InputError.at(path, "", "is not a readable XLSX workbook", cure) from None
    return [_grid(path, sheet, shown[sheet.title]) for sheet in written.worksheets]
