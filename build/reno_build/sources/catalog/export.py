"""Writes the catalog of a database as a CityThread workbook."""

import io
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from datetime import date
from itertools import dropwhile
from typing import Any

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from reno_build.sources.catalog import layouts
from reno_build.sources.catalog.citythread import published_in
from reno_build.sources.catalog.excerpts import excerpt_check
from reno_build.sources.catalog.table import Layout
from reno_memos.knowledge import records
from reno_memos.knowledge.ids import UNMARKED_YEAR
from reno_memos.knowledge.store import Store
from reno_memos.language.periods import Period

Fields = Mapping[str, object]
# What the build worked out, it works out again.
FROM_CATALOG = "WHERE origin IN ('catalog', 'workbook') ORDER BY rowid"
DATE_FIELDS = {"date_published", "date", "due_date"}


def _append(sheet: Any, values: Iterable[object], bold: bool = False) -> None:
    cells = []
    for value in values:
        if isinstance(value, tuple):
            value = "; ".join(f"{item:.15g}" if isinstance(item, float) else item for item in value)
        elif isinstance(value, bool):
            value = "yes" if value else "no"
        cells.append(ILLEGAL_CHARACTERS_RE.sub("", value) or None if isinstance(value, str) else value)
    sheet.append(cells or [None])
    for column, value in enumerate(cells, 1):
        cell = sheet.cell(sheet._current_row, column)
        cell.alignment = Alignment(vertical="top", wrap_text=sheet.title != layouts.BLOCKS_SHEET)
        if bold:
            cell.font = Font(bold=True)
        if isinstance(value, str):
            # openpyxl takes text that starts with = for a formula. The prefix keeps it text when edited.
            cell.data_type = "s"
            cell.quotePrefix = value.startswith(("=", "+", "-", "@"))


def _add_sheet(
    book: Workbook, layout: Layout, rows: Sequence[Fields], headings: Mapping[str, str] | None = None
) -> None:
    sheet = book.create_sheet(layout.sheet)
    headings = headings or layout.headings
    _append(sheet, headings.values(), bold=True)
    for row in rows:
        days = {name: str(row[name]) for name in DATE_FIELDS if len(str(row.get(name))) == len("2026-01-31")}
        _append(
            sheet, (date.fromisoformat(days[name]) if name in days else row.get(name) for name in headings)
        )
    for column, (name, heading) in enumerate(headings.items(), 1):
        longest = max((len(str(row.get(name) or "")) for row in rows), default=0)
        sheet.column_dimensions[get_column_letter(column)].width = min(max(longest, len(heading)) + 3, 70)
    sheet.freeze_panes = "B2"


def _memo_rows(memos: Sequence[records.Memo], relations: Iterable[records.Relationship]) -> list[Fields]:
    related = defaultdict(list)
    for relation in relations:
        related[relation.source_id].append(relation.target_id)
    rows: list[Fields] = []
    for memo in memos:
        notes, _, quality = (memo.notes or "").partition(layouts.QUALITY_NOTE)
        rows.append(
            asdict(memo)
            | {"department": memo.departments, "related_memos": tuple(dict.fromkeys(related[memo.global_id]))}
            | {"notes": notes.strip(), "pdf_quality": quality, "written_by": memo.summary_origin}
            | {"excerpt_check": excerpt_check(memo) if memo.summary_origin == "excerpt" else None}
            # A lone keyword with a comma in it needs the semicolon to stay whole.
            | (
                {"keywords": f"{memo.keywords[0]};"}
                if len(memo.keywords) == 1 and "," in memo.keywords[0]
                else {}
            )
        )
    return rows


def _add_blocks(
    book: Workbook, metrics: Iterable[records.Metric], points: Iterable[records.MetricPoint]
) -> None:
    sheet = book.create_sheet(layouts.BLOCKS_SHEET)
    sheet.column_dimensions["A"].width = 50
    counted = defaultdict(list)
    for point in sorted(points, key=lambda point: point.period):
        if point.counted:
            counted[point.series_name].append(point)
    for metric in metrics:
        own = counted[metric.series_name]
        labels, figures, sources = metric.periods, metric.data_values, metric.source_memo_ids
        if metric.origin != "workbook":
            labels, figures = tuple(point.period for point in own), tuple(point.value for point in own)
            sources = tuple(dict.fromkeys(point.global_id for point in own))
        _append(sheet, [metric.series_name, None, None, f"Unit: {metric.unit or ''}"], bold=True)
        _append(sheet, [f"Source memos: {', '.join(sources)}  |  {metric.description or ''}"])
        _append(sheet, ["Period", *labels])
        _append(sheet, ["Value", *figures])
        _append(sheet, [])


def _as_listed(store: Store, metric: records.Metric) -> records.Metric:
    """Without the sources that the build added from documents, which would spoil the block's pairing."""
    points = store.select(records.MetricPoint, "WHERE series_name = ?", [metric.series_name])
    added = {p.global_id for p in points} - {p.global_id for p in points if p.origin == metric.origin}
    listed = list(dropwhile(added.__contains__, reversed(metric.source_memo_ids)))[::-1]
    return replace(metric, source_memo_ids=tuple(listed)) if listed else metric


def _add_threads(book: Workbook, store: Store) -> None:
    months = store.select(records.ThreadMonth, "ORDER BY month")
    periods = {month.month: Period.parse(month.month) for month in months}
    one_year = all(key.startswith(str(UNMARKED_YEAR)) for key in periods)
    columns = {key: p.label[:3] + ("" if one_year else p.label[-5:]) for key, p in periods.items() if p}
    rows: list[Fields] = []
    for thread in store.select(records.Thread, FROM_CATALOG):
        ids = tuple(global_id for global_id in thread.memo_ids if global_id not in thread.automatic_ids)
        row: dict[str, object] = asdict(thread) | {
            "memo_ids": ids,
            "first_memo": ids[:1],
            "latest_memo": ids[-1:],
        }
        for month in (month for month in months if month.thread == thread.name):
            usual = month.memo_ids == published_in(month.month, ids)
            row[month.month] = month.summary if usual else f"{month.summary} [{'; '.join(month.memo_ids)}]"
        rows.append(row)
    *before, signal = layouts.THREADS.headings.items()
    _add_sheet(book, layouts.THREADS, rows, dict([*before, *columns.items(), signal]))


def _by_memo(lines: Iterable[records.Evidence]) -> str:
    return "\n".join(f"{line.global_id}: {line.text}" for line in lines)


def workbook_bytes(store: Store) -> bytes:
    def rows(kind: type[records.Record], clause: str = "ORDER BY rowid") -> list[dict[str, Any]]:
        return [asdict(record) for record in store.select(kind, clause)]

    memos = store.select(records.Memo, "ORDER BY rowid")
    relations = store.select(records.Relationship, FROM_CATALOG)
    metrics, points = (
        store.select(records.Metric, FROM_CATALOG),
        store.select(records.MetricPoint, FROM_CATALOG),
    )
    per_category = Counter(memo.category for memo in memos)
    book = Workbook()
    book.remove(book.worksheets[0])
    _add_sheet(book, layouts.MEMOS, _memo_rows(memos, relations))
    _add_blocks(book, (_as_listed(store, metric) for metric in metrics), points)
    _add_threads(book, store)
    decisions = [row | {"month": row["global_id"][:3].title()} for row in rows(records.Decision)]
    _add_sheet(book, layouts.DECISIONS, decisions)
    flags = [
        row | {"source_memos": (*row["source_memos"], *filter(None, [row["source_note"]]))}
        for row in rows(records.Flag)
    ]
    _add_sheet(book, layouts.FLAGS, flags)
    _add_sheet(
        book,
        layouts.CATEGORIES,
        [row | {"count": per_category[row["name"]]} for row in rows(records.Category)],
    )
    # A Related Memos link that the build gave a type is typed again when it is read back.
    typed = [r for r in relations if (r.origin, r.review_state) != ("workbook", "unreviewed")]
    _add_sheet(book, layouts.RELATIONSHIPS, [asdict(relation) for relation in typed])
    detailed = {metric.series_name for metric in metrics if metric.origin == "catalog"}
    _add_sheet(
        book, layouts.METRICS, [asdict(metric) for metric in metrics if metric.series_name in detailed]
    )
    _add_sheet(book, layouts.POINTS, [asdict(point) for point in points if point.series_name in detailed])
    _add_sheet(book, layouts.WORKINGS, rows(records.Working))
    _add_sheet(book, layouts.COMMITMENTS, rows(records.Commitment, FROM_CATALOG))
    _add_sheet(book, layouts.LISTING, rows(records.ListingEntry))
    connections = [
        asdict(each) | {"sides": _by_memo(each.sides), "cues": _by_memo(each.cues)}
        for each in store.select(records.Connection, FROM_CATALOG)
    ]
    _add_sheet(book, layouts.CONNECTIONS, connections)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
