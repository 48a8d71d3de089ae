"""Reads the catalog: a folder with one CSV file for each sheet, or a CityThread workbook."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from reno_build.collection import Collection
from reno_build.sources.catalog import blocks, citythread, layouts, sheets
from reno_build.sources.catalog.grid import Grid, read_csv
from reno_build.sources.catalog.table import Layout, Reading, Row, Table, heading_key
from reno_build.sources.catalog.workbook import read_workbook
from reno_memos.errors import Fault, InputError
from reno_memos.knowledge.names import Resolver
from reno_memos.yaml_files import read_versioned, spellings

LEDGER_NAME = "id_ledger.csv"
_TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")


def _title_key(title: str) -> str:
    return heading_key(title).lstrip("0123456789")


def _sheet_of(file: Path) -> str:
    """Return the file's name without the workbook's, which a download puts before the sheet's."""
    return file.stem.rpartition(" - ")[2]


_SHEET_NAMES = {
    _title_key(title): layout.name for layout in layouts.ALL for title in (layout.name, layout.sheet)
}


def table_files(folder: Path) -> list[Path]:
    """Return the folder's files that could hold a sheet. The id ledger, which is kept there too, is none."""
    files = (file for file in sorted(folder.glob("[!.~]*")) if file.name != LEDGER_NAME)
    return [file for file in files if file.suffix.lower() in _TABLE_SUFFIXES]


def _read_folder(folder: Path, reading: Reading) -> Iterable[Grid]:
    for file in table_files(folder):
        if file.suffix.lower() != ".csv" or _title_key(_sheet_of(file)) not in _SHEET_NAMES:
            reading.warn(f"{file}: is not a CSV file named after a sheet of the catalog, and is left out.")
            continue
        try:
            yield read_csv(file)
        except InputError as error:
            reading.faults += error.faults


def _by_name(grids: Iterable[Grid], reading: Reading) -> dict[str, Grid]:
    named: dict[str, Grid] = {}
    for grid in grids:
        title = grid.sheet or _sheet_of(Path(grid.file))
        name = _SHEET_NAMES.get(_title_key(title))
        if _title_key(title) == "metrics" and (grid.sheet or blocks.holds_blocks(grid)):
            name = layouts.BLOCKS_SHEET
        if name in named:
            reading.faults.append(
                Fault(grid.file, title, f"is a second sheet of {name}", "Remove one of them.")
            )
        elif name:
            named[name] = grid
        else:
            reading.warn(f"{grid.file}: the sheet {title} is not part of the catalog, and is left out.")
    return named


def _collect(grids: Mapping[str, Grid], reading: Reading, by_model: bool) -> Collection:
    def rows(layout: Layout) -> list[Row]:
        return list(Table(grids[layout.name], reading).rows(layout)) if layout.name in grids else []

    categories = tuple(sheets.categories(rows(layouts.CATEGORIES)))
    memo_rows = rows(layouts.MEMOS)
    memos = tuple(sheets.memos(memo_rows, categories, by_model))
    if not reading.memo_ids:
        return Collection()  # Every link in the other sheets would be a fault too.
    typed = tuple(sheets.relationships(rows(layouts.RELATIONSHIPS)))
    thread_rows = rows(layouts.THREADS)
    threads = tuple(sheets.threads(thread_rows, memos))
    months = [
        m for row, t in zip(thread_rows, threads, strict=True) for m in citythread.month_columns(row, t)
    ]
    months += sheets.thread_months(rows(layouts.THREAD_MONTHS), {thread.name for thread in threads})
    metrics = tuple(sheets.metrics(rows(layouts.METRICS)))
    points = tuple(sheets.points(rows(layouts.POINTS), {metric.series_name for metric in metrics}))
    if layouts.BLOCKS_SHEET in grids:
        metrics, points = blocks.read_blocks(
            Table(grids[layouts.BLOCKS_SHEET], reading), memos, metrics, points
        )
    return Collection(
        memos=memos,
        categories=categories,
        relationships=(*typed, *citythread.related_memos(memo_rows, memos, typed)),
        threads=threads,
        thread_months=tuple(months),
        flags=tuple(
            replace(
                flag, source_memos=flag.source_memos or citythread.memos_described(flag.source_note, memos)
            )
            for flag in sheets.flags(rows(layouts.FLAGS))
        ),
        decisions=tuple(sheets.decisions(rows(layouts.DECISIONS), categories)),
        metrics=metrics,
        points=points,
        workings=tuple(sheets.workings(rows(layouts.WORKINGS))),
        commitments=tuple(sheets.commitments(rows(layouts.COMMITMENTS))),
        listing=tuple(sheets.listing(rows(layouts.LISTING))),
        connections=tuple(sheets.connections(rows(layouts.CONNECTIONS))),
        catalogued=frozenset(memo.global_id for memo in memos if memo.summary_origin != "excerpt"),
    )


def read_catalog(path: Path, resolver: Resolver | None, warn: Callable[[str], None]) -> Collection:
    """The catalog's records with canonical names, or an InputError with every fault."""
    reading = Reading(resolver, warn)
    about = [read_versioned(file) for file in spellings(path / "catalog.yaml")]
    grids = _by_name(_read_folder(path, reading) if path.is_dir() else read_workbook(path), reading)
    collection = _collect(grids, reading, any(each.get("written_by") == "model" for each in about))
    if not reading.memo_ids and not reading.faults:
        wanted = "memos.csv" if path.is_dir() else f"the sheet {layouts.MEMOS.sheet}"
        reading.faults.append(
            Fault(str(path), "", "lists no memos", f"They belong in {wanted}, under its header.")
        )
    if reading.faults:
        raise InputError(reading.faults)
    return collection
