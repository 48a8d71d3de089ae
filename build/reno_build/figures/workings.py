"""Finds the arithmetic that a memo's tables and lists show. Whether it holds is for the detectors to say."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal

from reno_build.figures.reading import Reading, Setting
from reno_build.figures.tables import Table
from reno_memos.knowledge.records import Statement, Working
from reno_memos.language.cells import cell_value
from reno_memos.language.labels import has_word, is_total, plain_label
from reno_memos.language.phrasing import listed
from reno_memos.language.words import words

_Operation = Literal["change", "share"]
# A sum further than this from its total is more likely our misreading than the memo's mistake.
_LARGEST_MISFIT = 0.35
# Where a column may hold rates or averages, only a sum this close shows that it was meant to be one.
_CLOSE = 0.02
_SCALE_NAMES = {"K": (10**3, "thousands"), "M": (10**6, "millions"), "B": (10**9, "billions")}


def _number(cell: str) -> float | None:
    """Return a cell's figure as written: 1.2 for "$1.2 M"."""
    value = cell_value(cell)
    return round(value.value / _SCALE_NAMES.get(cell[-1], (1,))[0], 9) if value else None


def _column_name(table: Table, place: int, heading: str) -> str:
    name = table.columns[place].removeprefix("# of ").removeprefix("# ") if table.columns else ""
    name = " ".join(
        word.lower() if word == "OF" or (word.isupper() and len(word) > 3) else word for word in name.split()
    )
    return f"{name} ({heading})" if name and heading and name != heading else name or heading or "a table"


def _column_sums(global_id: str, table: Table, heading: str) -> Iterator[Working]:
    if not table.total or not table.is_whole or any("total" in row.cells[0].lower() for row in table.rows):
        return
    for place, cell in list(enumerate(table.total.cells))[1:]:
        cells = [row.cells[place] for row in table.rows]
        stated, parts = _number(cell), [number for number in map(_number, cells) if number is not None]
        if not stated or len(parts) < 2 or table.kinds[place] == "percent":
            continue
        # A table without its header may have lost a row too, so only a sum that holds counts.
        is_level = table.columns and has_word(table.columns[place], "levels")
        widest = 1e-3 if not table.columns else _CLOSE if is_level else _LARGEST_MISFIT
        scales = {one[-1] for one in (*cells, cell) if one[-1:] in _SCALE_NAMES}
        if abs(sum(parts) / stated - 1) <= widest and scales <= {cell[-1]}:
            subject = _column_name(table, place, heading)
            subject += f", in {_SCALE_NAMES[cell[-1]][1]}" if scales else ""
            yield Working(global_id, subject, "sum", tuple(parts), stated, table.quotation)


def _row_sums(global_id: str, table: Table, heading: str) -> Iterator[Working]:
    if (
        table.width <= 3
        or table.columns[-1:] not in (("Total",), ("TOTAL",))
        or len(set(table.kinds[1:])) > 1
    ):
        return
    for row in table.rows:
        *parts, stated = (_number(cell) or 0.0 for cell in row.cells[1:])
        if stated and abs(sum(parts) / stated - 1) <= _LARGEST_MISFIT:
            subject = plain_label(row.cells[0]) or heading or "a table"
            yield Working(global_id, subject, "sum", tuple(parts), stated, row.text)


def _holds(working: Working) -> bool:
    first, second = working.operands
    exact = (second / first - 1) * 100 if working.operation == "change" else first / second * 100
    return abs(exact - working.stated) <= (0.51 if float(working.stated).is_integer() else 0.11)


def _percentages(global_id: str, table: Table, place: int, heading: str) -> list[Working]:
    """Return a column of percentages, read in the way that most of its rows bear out."""
    rows = [*table.rows, *filter(None, [table.total])]
    amounts = [column for column in range(1, place) if table.kinds[column] != "percent"][-2:]
    ways: list[tuple[_Operation, int, int | None]] = [("share", amounts[-1], None)] if amounts else []
    if len(amounts) == 2:
        left, right = amounts
        ways += [
            ("change", left, right),
            ("change", right, left),
            ("share", right, left),
            ("share", left, right),
        ]
    name = _column_name(table, place, heading)

    def working(row: Statement, operation: _Operation, first: int, second: int | None) -> Working | None:
        whole = table.total.cells[first] if table.total and row is not table.total else ""
        cells = row.cells[first], whole if second is None else row.cells[second], row.cells[place]
        one, other, stated = map(_number, cells)
        if one is None or other is None or stated is None or not (one if operation == "change" else other):
            return None
        return Working(
            global_id, f"{row.cells[0].rstrip(':')}: {name}", operation, (one, other), stated, row.text
        )

    for way in ways:
        found = [one for row in rows if (one := working(row, *way))]
        holding = sum(map(_holds, found))
        if holding >= 2 and holding * 2 > len(found):
            return found
    return []


def table_workings(global_id: str, table: Table, setting: Setting) -> Iterator[Working]:
    heading = f"{setting.chapter} {table.summed}" if setting.chapter and table.summed else setting.heading
    yield from _column_sums(global_id, table, heading)
    yield from _row_sums(global_id, table, heading)
    for place, kind in enumerate(table.kinds):
        if kind == "percent" and table.columns:
            yield from _percentages(global_id, table, place, heading)


def list_workings(global_id: str, readings: Sequence[Reading]) -> Iterator[Working]:
    """Yield the items of one list against the last, where that is their total."""
    if len(readings) < 3 or "total" not in words(readings[-1].passage or ""):
        return
    *others, total = readings
    parts = [part for part in others if part.kind == total.kind != "percent" and not part.comparison]
    if len(parts) < 2:
        return
    if total.running and any(part.period != total.period for part in parts):
        days = [part.period for part in parts]
        fits = all((later.first - earlier.last).days == 1 for earlier, later in pairwise(days))
        fits = fits and (days[0].first, days[-1].last) == (total.period.first, total.period.last)
    else:
        totals = [one for one in readings if is_total(one.label) or one.label.endswith(" in total")]
        misfit = abs(sum(part.value for part in parts) - total.value)
        fits = totals == [total] and all(part.period == total.period for part in parts)
        fits = fits and misfit <= total.value * _LARGEST_MISFIT / 2
    if fits:
        is_bare = total.label.lower().endswith("total") and not total.label.endswith(" in total")
        subject = (total.scope or listed(part.label for part in parts)) if is_bare else total.label
        yield Working(
            global_id, subject, "sum", tuple(part.value for part in parts), total.value, total.passage
        )
