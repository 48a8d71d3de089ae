"""Writes a table of any format as text: a line of column headings, then a line a row, with tabs between."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from reno_build.documents.labels import field_of, opening_label, opens_field
from reno_build.documents.lines import CONVENTIONAL_HEADING
from reno_memos.language.periods import MONTH_PATTERN
from reno_memos.language.words import squash

MOST_HEADING_ROWS = 4
LONGEST_HEADING = 80

_YEAR = re.compile(r"(?:FY ?)?(?:19|20)\d\d(?:[-–/]\d{2,4})?")
_DAY = re.compile(rf"\d\d?/\d\d?/\d+|\d{{4}}-\d\d-\d\d|{MONTH_PATTERN}\.? \d[\d, ]*", re.IGNORECASE)
_FIGURE = re.compile(r"[-–+(~<>$ ]*\.?\d[\d,.]* ?(?:%|[KMB]|[mb]illion)?\)?\**|\$ ?[-–]")
_NO_VALUE = re.compile(r"[-–—]+|N/?A|TBD|None", re.IGNORECASE)


@dataclass(eq=False, slots=True)
class Cell:
    """One cell. A merged cell is the same object in every place that it covers."""

    text: str = ""
    # Bold, or marked as a heading by the format.
    stands_out: bool = False
    page: int = 0


Row = list[Cell]


def kind_of(text: str) -> str:
    """Return "year", "day", "figure", "none" for a dash or the like, "text", or "" for an empty cell."""
    text = squash(text)
    for kind, pattern in (("year", _YEAR), ("day", _DAY), ("figure", _FIGURE), ("none", _NO_VALUE)):
        if pattern.fullmatch(text):
            return kind
    return "text" if text else ""


def _filled(row: Row) -> Row:
    return [cell for cell in dict.fromkeys(row) if cell.text.strip()]


def stands_out(row: Row) -> bool:
    return all(cell.stands_out for cell in _filled(row))


def _with_colon(cell: Cell) -> str:
    """Return a cell's text, with a label that stands over its value written as "Label: value"."""
    label, _, value = cell.text.strip().partition("\n")
    is_value = value.strip() and (len(value.split()) > 2 or kind_of(value) == "day")
    return f"{label.rstrip(': ')}: {value.strip()}" if field_of(label) and is_value else cell.text.strip()


def _is_form(rows: list[Row]) -> bool:
    """Return True for a table that only arranges a header or the memo's prose on the page."""
    if len(rows) == 1 or len({row.index(cell) for row in rows[:500] for cell in _filled(row)}) < 2:
        return True
    texts = [[_with_colon(cell) for cell in _filled(row)] for row in rows[:30]]
    openers = [squash(row[0]) for row in texts]
    fields = {field_of(opening_label(text) or text) for text in openers} - {None}
    headings = sum(bool(CONVENTIONAL_HEADING.fullmatch(text)) for text in openers)
    if len(fields - {"other", "item"}) + headings >= 2 and len(fields) + headings >= len(texts) / 3:
        return True
    # Labels alone in the first row may as well be column headings.
    labelled = [text for row in texts[1:] for text in row if opens_field(text)]
    labelled += [text for text in texts[0] if opens_field(text) and (labelled or not text.endswith(":"))]
    names = {field_of(opening_label(text) or "") for text in labelled}
    return len(rows) <= 8 and bool(names & {"date", "meeting", "subject", "from", "preparer"})


def _is_other_field(cell: Cell, label: str) -> bool:
    return opens_field(_with_colon(cell)) and field_of(squash(label)) != "subject"


def _form_lines(rows: list[Row]) -> Iterator[tuple[int, str]]:
    """Yield each cell as a paragraph. A label and its value are one, and so is a row of short cells."""
    written: set[Cell] = set()
    for row in rows:
        cells = [cell for cell in _filled(row) if cell not in written]
        written.update(cells)
        texts = [cell.text.strip() for cell in cells]
        if cells and not any("\n" in text or field_of(opening_label(text) or text) for text in texts):
            cells = [Cell(" ".join(texts), page=cells[0].page)]
        cells.reverse()
        while cells:
            cell = cells.pop()
            text = _with_colon(cell)
            is_label = field_of(squash(text)) or opening_label(text) == text
            if is_label and cells and not _is_other_field(cells[-1], text):
                text = f"{squash(text).rstrip(':')}: {cells.pop().text.strip()}"
            # An indent shows that a line belongs to the label above it.
            yield cell.page, text.replace("\n", "\n  ") if opens_field(text) else text
            yield cell.page, ""


def _without_spare_columns(rows: list[Row]) -> list[Row]:
    """Drop columns with no text of their own, and join a column of dollar signs to its figures."""
    columns: list[Row] = []
    for column in map(list, zip(*rows, strict=True)):
        left = columns[-1] if columns else [Cell()] * len(rows)
        own = [cell for cell, beside in zip(column, left, strict=True) if cell is not beside]
        if not _filled(own):
            continue
        signs = [beside.text.strip() for cell, beside in zip(column, left, strict=True) if cell is not beside]
        if "$" in signs and set(signs) <= {"$", ""}:
            for cell, beside in zip(column, columns.pop(), strict=True):
                cell.text = cell.text if cell is beside else beside.text.strip() + cell.text.strip()
        columns.append(column)
    return [list(row) for row in zip(*columns, strict=True)]


def has_headings(rows: list[Row]) -> bool:
    """Return True if the first row names the columns. In doubt it does not: a wrong name misleads."""
    first, below = rows[0], rows[1:12]
    kinds = [kind_of(cell.text) for cell in first]
    kinds_below = [{kind_of(row[index].text) for row in below} - {"", "none"} for index in range(len(first))]
    if stands_out(first) and not all(map(stands_out, below)):
        return not any(kind == "figure" and "$" in cell.text for kind, cell in zip(kinds, first, strict=True))
    pairs = list(zip(kinds, kinds_below, strict=True))
    if "figure" in kinds or "none" in kinds[1:] or any(kind in under - {"text"} for kind, under in pairs):
        return False
    if any(len(cell.text) > LONGEST_HEADING for cell in first):
        return False
    if any(kind and under and kind not in under for kind, under in pairs):
        return True
    has_digit = [any(char.isdigit() for cell in row for char in cell.text) for row in (first, *below)]
    return not has_digit[0] and (len(first) > 2 or all(has_digit[1:]))


def _heading_rows(rows: list[Row]) -> int:
    """Count the rows of headings. Another follows one that has a spanning cell, or runs down into it."""
    if not has_headings(rows):
        return 0
    count = 1
    while count < min(MOST_HEADING_ROWS, len(rows) - 1):
        above, row = rows[count - 1], rows[count]
        spans = len(_filled(above)) < sum(bool(cell.text.strip()) for cell in above)
        stacked = row[0] is above[0] or not row[0].text.strip() or not above[0].text.strip()
        names_columns = bool(_filled(row[1:])) and has_headings(rows[count:])
        if not (names_columns and (spans or (stacked and "figure" not in {kind_of(c.text) for c in row}))):
            break
        count += 1
    return count


def _one_line(text: str) -> str:
    return squash(re.sub(r"(?<=\w-)\n", "", text))


def _row_text(row: Row, above: Row | None) -> str:
    """A merged cell's words go on each of its rows. A figure is written once, lest it be counted twice."""
    texts = []
    for index, cell in enumerate(row):
        repeats = index > 0 and cell is row[index - 1]
        repeats = repeats or (above is not None and cell is above[index] and kind_of(cell.text) == "figure")
        texts.append("" if repeats else _one_line(cell.text))
    return "\t".join(texts)


def table_lines(rows: list[Row]) -> Iterator[tuple[int, str]]:
    """Yield the lines of a table, each with its page. The last is blank."""
    width = max(map(len, rows), default=0)
    rows = [row + [Cell(page=row[0].page)] * (width - len(row)) for row in rows if _filled(row)]
    if not rows or _is_form(rows):
        yield from _form_lines(rows)
        return
    rows = _without_spare_columns(rows)
    # A cell across the top is the table's title.
    while len(rows) > 2 and rows[0][0] is rows[0][-1]:
        yield from _form_lines([rows.pop(0)])
    count = _heading_rows(rows)
    names = (_filled([row[index] for row in rows[:count]]) for index in range(len(rows[0])))
    yield rows[0][0].page, "\t".join(_one_line("\n".join(cell.text for cell in name)) for name in names)
    for index in range(count, len(rows)):
        yield rows[index][-1].page, _row_text(rows[index], rows[index - 1] if index > count else None)
    yield rows[-1][-1].page, ""


def table_text(rows: list[Row]) -> str:
    """Return a table as text, for a format without pages."""
    return "\n".join(line for _, line in table_lines(rows)).strip("\n")
