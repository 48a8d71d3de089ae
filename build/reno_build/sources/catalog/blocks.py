"""The workbook's metrics sheet: a block of name, sources, periods and values for each metric."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from reno_build.sources.catalog.block_periods import block_periods
from reno_build.sources.catalog.block_sources import Column, reported_period, stating_memos
from reno_build.sources.catalog.citythread import memos_described
from reno_build.sources.catalog.grid import Grid
from reno_build.sources.catalog.table import Row, Table, heading_key
from reno_memos.knowledge.records import Memo, Metric, MetricPoint
from reno_memos.language.quantities import format_number

_SOURCES = re.compile(r"sources?(?: memos?)?\s*:\s*", re.IGNORECASE)
_UNIT = re.compile(r"units?\s*:\s*", re.IGNORECASE)
_UNIT_NAMES = {"$": "USD", "usd": "USD", "dollars": "USD", "%": "percent", "percent": "percent"}
# Answers give a figure without its unit's wording, so `$M` has to be multiplied out.
_SCALED_DOLLARS = re.compile(r"(?:\$|usd|dollars)[ (]*(k|thousand|m|million|b|billion)s?\)?", re.IGNORECASE)
_SCALES = {"k": 1e3, "t": 1e3, "m": 1e6, "b": 1e9}
# A column that the keeper worked out from the others.
_SUMMARY = re.compile(r"(?:grand |% )?(?:total|sum|average|avg\.?|mean|change)", re.IGNORECASE)


@dataclass(frozen=True)
class Entry(Column):
    row: Row
    column: str
    label: str


def _first(row: Row) -> str:
    return next((name for name in row.columns if row.cell(name).text), "")


def _role(row: Row) -> str:
    text = row.cell(_first(row)).text
    return "sources" if _SOURCES.match(text) else heading_key(text).removesuffix("s")


def holds_blocks(grid: Grid) -> bool:
    starts = {
        heading_key(next((cell.text for cell in row if cell.text), "")).removesuffix("s") for row in grid.rows
    }
    return {"period", "value"} <= starts


def _entries(periods: Row, numbers: Row) -> list[Entry]:
    columns = [name for name in periods.columns if int(name) > int(_first(periods))]
    labelled = [name for name in columns if periods.text(name)]
    for name in numbers.columns:
        if name not in labelled and name != _first(numbers) and numbers.text(name):
            numbers.fault(name, "is a value with no period above it", "Name its period, or remove it.")
    entries, uses = [], Counter[str]()
    for name in labelled:
        label = periods.needed(name)
        uses[label] += 1
        if uses[label] > 1:
            periods.warn(name, f"{label} heads an earlier column too", "Both are kept. Add a day or a year.")
            label += f" ({uses[label]})"
        entries.append(Entry(None, numbers.figure(name), numbers, name, label))
    return entries


def _dated(entries: list[Entry], published: date) -> list[Entry]:
    """The columns of the series itself, with their periods where every label is clear."""
    entries = [entry for entry in entries if not _SUMMARY.fullmatch(entry.label)] or entries
    periods = block_periods([entry.label for entry in entries], published)
    return [replace(entry, period=period) for entry, period in zip(entries, periods, strict=False)] or entries


def _is_too_late(entry: Entry, memo: Memo) -> bool:
    """Whether the label seems to date the memo, and not the figure: "Jan" over December's report."""
    if not entry.period or entry.period.first == entry.period.last:
        return False
    reported = reported_period(memo)
    is_running = entry.period.first.isoformat() <= memo.date_published <= entry.period.last.isoformat()
    return is_running and (reported.last < entry.period.first if reported else not entry.period.is_month)


def _points(
    name: str, entries: list[Entry], sources: list[Memo], known: list[MetricPoint]
) -> list[MetricPoint]:
    """The block's figures with their memos. Where the sheet of points says otherwise, the block wins."""
    points, unplaced = list(known), []
    memos = stating_memos(name, entries, sources)
    late = [(e, memo) for e, memo in zip(entries, memos, strict=True) if memo and _is_too_late(e, memo)]
    if late and not known:
        entry, source = late[0]
        problem = f"{entry.label} was not over when {source.global_id} came out, so it may date the memo"
        entry.row.warn(entry.column, problem, f"{name} keeps its labels as typed, and is not dated.")
        entries = [replace(entry, period=None) for entry in entries]
    for entry, memo in zip(entries, memos, strict=True):
        key = entry.period.key if entry.period else entry.label
        same_period = [point for point in known if point.period == key]
        if entry.value in [point.value for point in same_period]:
            continue
        if same_period:
            problem = (
                f"{name} for {entry.label} is {format_number(same_period[0].value)} among the metric points"
            )
            entry.row.warn(entry.column, problem, "This cell is used. Change the other to match.")
            points = [point for point in points if point not in same_period]
            points += [] if entry.value is None else [replace(same_period[0], value=entry.value)]
        elif entry.value is not None and memo:
            points.append(MetricPoint(name, key, entry.value, memo.global_id, origin="workbook"))
        elif entry.value is not None:
            unplaced.append(entry)
    if unplaced:
        problem = f"it is unclear which memo gives {name} for {', '.join(entry.label for entry in unplaced)}"
        cure = "The metric keeps these values, but nothing cites them. List one source memo for each period."
        unplaced[0].row.warn(unplaced[0].column, problem, cure)
    return points


def _blocks(table: Table) -> Iterator[tuple[Row, Row | None, Row, Row]]:
    """The name, sources, period and value rows of each block."""
    columns = {str(index): index for index in range(max(map(len, table.grid.rows), default=0))}
    rows = [Row(table, number, cells, columns) for number, cells in enumerate(table.grid.rows, 1) if cells]
    rows = [row for row in rows if _first(row)]
    roles = ["", "", *map(_role, rows), ""]
    for index, row in enumerate(rows):
        before, role, after = roles[index + 1 : index + 4]
        start = index - 1 - (before == "sources")
        if role == "value" and before != "period":
            row.fault(_first(row), "has no Period row above it", "Add one.")
        elif role == "period" and (after != "value" or start < 0 or _role(rows[start]) == "value"):
            row.fault(_first(row), "needs a name above it and a Value row below", "Complete the block.")
        elif role == "period":
            yield rows[start], rows[index - 1] if before == "sources" else None, row, rows[index + 1]


def read_blocks(
    table: Table, memos: Sequence[Memo], metrics: Sequence[Metric], points: Sequence[MetricPoint]
) -> tuple[tuple[Metric, ...], tuple[MetricPoint, ...]]:
    """The metrics and points of the other sheets, with the blocks laid over them."""
    by_id = {memo.global_id: memo for memo in memos}
    all_metrics = {metric.series_name: metric for metric in metrics}
    all_points: dict[str, list[MetricPoint]] = {}
    for point in points:
        all_points.setdefault(point.series_name, []).append(point)
    seen: dict[object, int] = {}
    for head, source_row, periods, numbers in _blocks(table):
        name = head.needed(_first(head))
        head.first_of(_first(head), name, seen, f"metric {name}")
        rest = " ".join(head.cell(column).text for column in head.columns if column != _first(head)).strip()
        unit = _UNIT.split(rest, maxsplit=1)[-1].strip()
        ids: tuple[str, ...] = ()
        words, description = None, ""
        if source_row:
            text = "|".join(cell.text for cell in source_row.cells if cell.text)
            cited, _, description = _SOURCES.sub("", text, count=1).partition("|")
            ids, words = source_row.memos_and_words(_first(source_row), cited)
        ids = ids or memos_described(words, memos)
        sources = [by_id[global_id] for global_id in ids if global_id in by_id]
        newest = max((memo.date_published for memo in sources or memos), default=date.today().isoformat())
        entries = _entries(periods, numbers)
        description = " ".join(filter(None, [description.strip(), words and f"Source: {words}."]))
        metric = all_metrics.get(name) or Metric(name, None, headline=True, origin="workbook")
        if metric.origin == "workbook" and (scaled := _SCALED_DOLLARS.fullmatch(unit)):
            unit, scale = "USD", _SCALES[scaled[1][0].lower()]
            entries = [replace(e, value=e.value and round(e.value * scale, 2)) for e in entries]
        metric = replace(
            metric, unit=_UNIT_NAMES.get(unit.lower(), unit) or None, description=description or None
        )
        known = all_points.get(name, [])
        all_points[name] = _points(name, _dated(entries, date.fromisoformat(newest)), sources, known)
        if metric.origin == "workbook":
            labels, figures = tuple(e.label for e in entries), tuple(e.value for e in entries)
            metric = replace(metric, periods=labels, data_values=figures, source_memo_ids=ids)
        all_metrics[name] = metric
    return tuple(all_metrics.values()), tuple(point for series in all_points.values() for point in series)
