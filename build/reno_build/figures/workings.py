"""Finds the arithmetic that a memo shows. Whether it holds is for the detectors to say."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal

from reno_build.figures.naming import is_level
from reno_build.figures.reading import Reading, Setting, tidy
from reno_build.figures.tables import TOTAL, Row, Table
from reno_memos.knowledge.records import Working
from reno_memos.language.phrasing import listed

_Operation = Literal["change", "share"]
# A sum further than this from its total is more likely our misreading than the memo's mistake.
_LARGEST_MISFIT = 0.35
_SCALE_NAMES = {10**3: "thousands", 10**6: "millions", 10**9: "billions"}


def _column_name(table: Table, index: int, heading: str) -> str:
    name = table.header.columns[index] if table.header else ""
    name = re.sub(r"\b[A-Z]{4,}\b|\bOF\b", lambda word: word[0].lower(), re.sub(r"^#( of)? ", "", name))
    return f"{name} ({heading})" if name and heading and name != heading else name or heading or "a table"


def _sums(global_id: str, table: Table, heading: str) -> Iterator[Working]:
    columns = table.header.columns if table.header else ()
    if (
        table.total
        and not table.ragged
        and not any(re.search("total", row.label, re.I) for row in table.rows)
    ):
        for index, cell in enumerate(table.total.cells):
            summable = table.kinds[index] != "percent" and not (
                columns and is_level(columns[index]) and table.misfit(index) > 0.02
            )
            if (
                summable
                and cell.number
                and len(table.column(index)) > 1
                and table.misfit(index) <= _LARGEST_MISFIT
            ):
                scales = {row.cells[index].scale for row in table.rows} - {1, cell.scale}
                subject = _column_name(table, index, heading)
                subject += f", in {_SCALE_NAMES[cell.scale]}" if cell.scale > 1 else ""
                if not scales:
                    yield Working(
                        global_id, subject, "sum", tuple(table.column(index)), cell.number, table.passage
                    )
    if len(columns) > 2 and TOTAL.fullmatch(columns[-1]) and len(set(table.kinds)) == 1:
        for row in table.rows:
            *parts, stated = (cell.number or 0.0 for cell in row.cells)
            if stated and abs(sum(parts) / stated - 1) <= _LARGEST_MISFIT:
                subject = tidy(row.label) or heading or "a table"
                yield Working(global_id, subject, "sum", tuple(parts), stated, row.passage)


def _holds(operation: _Operation, first: float, second: float, stated: float) -> bool:
    exact = (second / first - 1) * 100 if operation == "change" else first / second * 100
    return abs(exact - stated) <= (0.51 if stated.is_integer() else 0.11)


def _percentages(global_id: str, table: Table, index: int, heading: str) -> list[Working]:
    """A column of percentages, read in the way that most of its rows bear out."""
    rows = [*table.rows, *filter(None, [table.total])]
    amounts = [column for column in range(index) if table.kinds[column] != "percent"][-2:]
    ways: list[tuple[_Operation, int, int | None]] = [("share", amounts[-1], None)] if amounts else []
    if len(amounts) == 2:
        left, right = amounts
        ways += [
            ("change", left, right),
            ("change", right, left),
            ("share", right, left),
            ("share", left, right),
        ]

    def working(row: Row, operation: _Operation, first: int, second: int | None) -> Working | None:
        whole = table.total.cells[first] if table.total and row is not table.total else None
        other = whole if second is None else row.cells[second]
        one, stated = row.cells[first].number, row.cells[index].number
        if one is None or stated is None or not other or other.number is None:
            return None
        if not (one if operation == "change" else other.number):
            return None
        subject = f"{row.label.rstrip(':')}: {_column_name(table, index, heading)}"
        return Working(global_id, subject, operation, (one, other.number), stated, row.passage)

    for way in ways:
        found = [one for row in rows if (one := working(row, *way))]
        holding = sum(_holds(way[0], one.operands[0], one.operands[1], one.stated) for one in found)
        if holding >= 2 and holding * 2 > len(found):
            return found
    return []


def table_workings(global_id: str, table: Table, setting: Setting) -> Iterator[Working]:
    summed = tidy(TOTAL.sub("", table.total.label)) if table.total else ""
    heading = f"{setting.chapter} {summed}" if setting.chapter and summed else setting.heading
    yield from _sums(global_id, table, heading)
    for index, kind in enumerate(table.kinds):
        if kind == "percent":
            yield from _percentages(global_id, table, index, heading)


def list_workings(global_id: str, readings: Sequence[Reading]) -> Iterator[Working]:
    """The bullets of one list against the last, where that is their total."""
    if len(readings) < 3 or not re.search(r"\btotal\b", readings[-1].passage or "", re.I):
        return
    *others, total = readings
    parts = [part for part in others if part.kind == total.kind != "percent" and not part.comparison]
    if total.running and any(part.period != total.period for part in parts):
        days = [part.period for part in parts]
        fits = all((later.first - earlier.last).days == 1 for earlier, later in pairwise(days))
        fits = (
            fits and bool(days) and (days[0].first, days[-1].last) == (total.period.first, total.period.last)
        )
    else:
        totals = [one for one in readings if TOTAL.match(one.label) or one.label.endswith(" in total")]
        fits = totals == [total] and all(part.period == total.period for part in parts)
        fits = (
            fits and abs(sum(part.value for part in parts) - total.value) <= total.value * _LARGEST_MISFIT / 2
        )
    if fits and len(parts) > 1:
        subject = total.label
        if TOTAL.fullmatch(subject):
            subject = total.scope or listed(part.label for part in parts)
        values = tuple(part.value for part in parts)
        yield Working(global_id, subject, "sum", values, total.value, total.passage)
