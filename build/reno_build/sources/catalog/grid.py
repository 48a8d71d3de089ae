"""A sheet as plain cells, whether it came from a CSV file or a workbook."""

import csv
import io
import re
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from reno_memos.decoding import decode
from reno_memos.errors import InputError

DELIMITERS = ",;\t|"
# How a spreadsheet is told that a cell starting with a formula sign is text.
_GUARDED_TEXT = re.compile(r"^'(?=[=+\-@])")
# How a workbook stores a control character. Some programs pass it on to CSV files.
_ESCAPED_CONTROL = re.compile(r"_x00([01][0-9A-Fa-f])_")
_HYPERLINK = re.compile(r'=\s*HYPERLINK\(\s*"([^"]*)"(?:\s*[,;]\s*"((?:[^"]|"")*)")?\s*\)', re.IGNORECASE)


@dataclass(frozen=True)
class Cell:
    text: str = ""
    # What a workbook stores as a number or date needs no parsing.
    typed: float | date | None = None
    link: str | None = None
    # Why the cell has no usable value, such as a formula error.
    trouble: str | None = None


@dataclass(frozen=True)
class Grid:
    file: str
    # None for a CSV file.
    sheet: str | None
    rows: list[list[Cell]]


def text_cell(raw: str, from_csv: bool = True) -> Cell:
    raw = _ESCAPED_CONTROL.sub(lambda match: "\n" if match[1].upper() in ("0A", "0D") else " ", raw)
    lines = (" ".join(line.split()) for line in raw.replace("\ufeff", "").replace("\u200b", "").splitlines())
    text = "\n".join(line for line in lines if line)
    if not from_csv:
        return Cell(text)
    if match := _HYPERLINK.fullmatch(text):
        return Cell((match[2] or match[1]).replace('""', '"'), link=match[1])
    return Cell(_GUARDED_TEXT.sub("", text))


def _delimiter(text: str) -> str:
    """The one that gives the top lines most cells with a short heading in them."""

    def headings(delimiter: str) -> int:
        rows = csv.reader(text[:20_000].splitlines()[:12], delimiter=delimiter)
        return max(
            (
                sum(bool(re.fullmatch(r"[A-Za-z][\w ()/-]{1,30}|TL;DR", c.strip())) for c in row)
                for row in rows
            ),
            default=0,
        )

    return max(DELIMITERS, key=headings)


def read_csv(path: Path) -> Grid:
    text = decode(path.read_bytes(), str(path))
    if "\0" in text:
        raise InputError.at(path, "", "is not a text file", "Save it as CSV (UTF-8).")
    declared = re.match(r"sep=(.)\r?\n", text)
    delimiter = declared[1] if declared else _delimiter(text)
    lines = io.StringIO(text, newline=None).readlines()
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows, first_line = [], 0
    try:
        for row in reader:
            # An open quotation mark would swallow the rows after it without a word.
            if any("\n" in raw for raw in row):
                spanned = re.sub(r'" +', '"', "".join(lines[first_line : reader.line_num]))
                list(
                    csv.reader(io.StringIO(spanned), delimiter=delimiter, skipinitialspace=True, strict=True)
                )
            rows.append([text_cell(raw) for raw in row])
            first_line = reader.line_num
    except csv.Error:
        problem, cure = "has a quotation mark that is not closed", "Close it, and double any inside a cell."
        raise InputError.at(path, f"line {first_line + 1}", problem, cure) from None
    return Grid(str(path), None, rows)
