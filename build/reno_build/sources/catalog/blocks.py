"""The workbook's metrics sheet: a block of name, sources, periods and values for each metric."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

from reno_build.sources.catalog import values
from reno_build.sources.catalog.citythread import memos_described
from reno_build.sources.catalog.grid import Grid
from reno_build.sources.catalog.table import Row, Table, heading_key
from reno_memos.knowledge.amounts import find_figures, format_number
from reno_memos.knowledge.dates import Period, find_dates, join_ranges, without_dates
from reno_memos.knowledge.records import Memo, Metric, MetricPoint

_SOURCES = re.compile(r"sources?(?: memos?)?\s*:\s*", re.IGNORECASE)
_UNIT = re.compile(r"units?\s*:\s*", re.IGNORECASE)
_UNIT_NAMES = {"$": "USD", "usd": "USD", "dollars": "USD", "%": "percent", "percent": "percent"}


@dataclass(frozen=True)
class Entry:
    """One column of a block."""

    row: Row
    column: str
    label: str
    period: Period | None
    value: float | None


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


def _periods(labels: Sequence[str], published: date) -> list[Period | None]:
    """A label without a year, such as `Dec`, is placed by the one after it; the last by the newest source."""
    periods: list[Period | None] = []
    latest = published + timedelta(days=45)
    for label in reversed(labels):
        spans = join_ranges(label, find_dates(f"{label} ", latest - timedelta(days=183), casual=True))
        period = values.month_period(label) or (spans[0].period if len(spans) == 1 else None)
        if (heading := values.month_heading(label)) and not heading[0]:
            period = Period.month(latest.year - (heading[1] > latest.month), heading[1])
        periods.append(period)
        latest = period.first if period else latest
    return periods[::-1]


def _entries(periods: Row, numbers: Row, published: date) -> list[Entry]:
    columns = [name for name in periods.columns if int(name) > int(_first(periods))]
    labelled = [name for name in columns if periods.text(name)]
    for name in numbers.columns:
        if name not in labelled and name != _first(numbers) and numbers.text(name):
            numbers.fault(name, "is a value with no period above it", "Name its period, or remove it.")
    labels = [periods.needed(name) for name in labelled]
    found = zip(labelled, labels, _periods(labels, published), strict=True)
    return [Entry(numbers, name, label, period, numbers.figure(name)) for name, label, period in found]


def _stating_memo(entry: Entry, sources: Sequence[Memo]) -> Memo | None:
    """The source that gives this figure, where the catalog shows which one that is."""

    def gives_figure(memo: Memo) -> bool:
        text = without_dates("\n".join([memo.tldr or "", *memo.statements]))
        return any(figure.value == abs(entry.value or 0) for figure in find_figures(text))

    def covers_period(memo: Memo) -> bool:
        in_title = find_dates(memo.title, date.fromisoformat(memo.date_published))
        keys = {memo.period, *(span.period.key for span in in_title)}
        return entry.period is not None and entry.period.key in keys

    covering, giving = list(filter(covers_period, sources)), list(filter(gives_figure, sources))
    choices = [[memo for memo in covering if memo in giving], covering, giving[:1], sources]
    return next((memos[0] for memos in choices if len(memos) == 1), None)


def _points(
    name: str, entries: list[Entry], sources: list[Memo], known: list[MetricPoint]
) -> list[MetricPoint]:
    """The block's figures with their memos. Where the sheet of points says otherwise, the block wins."""
    points, unplaced = list(known), []
    for position, entry in enumerate(entries):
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
        elif entry.value is not None:
            memo = _stating_memo(entry, sources)
            if not memo and len(sources) == len(entries):
                memo = sources[position]
            if memo:
                points.append(MetricPoint(name, key, entry.value, memo.global_id, origin="workbook"))
            else:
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
        sources = sorted((by_id[i] for i in ids if i in by_id), key=lambda memo: memo.date_published)
        newest = max((memo.date_published for memo in sources or memos), default=date.today().isoformat())
        entries = _entries(periods, numbers, date.fromisoformat(newest))
        description = " ".join(filter(None, [description.strip(), words and f"Source: {words}."]))
        metric = all_metrics.get(name) or Metric(name, None, headline=True, origin="workbook")
        metric = replace(
            metric, unit=_UNIT_NAMES.get(unit.lower(), unit) or None, description=description or None
        )
        known = all_points.get(name, [])
        all_points[name] = _points(name, entries, sources, known)
        if metric.origin == "workbook":
            labels, figures = tuple(e.label for e in entries), tuple(e.value for e in entries)
            metric = replace(metric, periods=labels, data_values=figures, source_memo_ids=ids)
        all_metrics[name] = metric
    return tuple(all_metrics.values()), tuple(point for series in all_points.values() for point in series)
