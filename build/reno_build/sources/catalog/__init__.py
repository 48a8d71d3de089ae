"""Reads the catalog: a folder with one CSV file for each sheet."""

from collections.abc import Callable, Mapping
from pathlib import Path

from reno_build.collection import Collection
from reno_build.sources.catalog import layouts, sheets
from reno_build.sources.catalog.grid import Grid, read_csv
from reno_build.sources.catalog.table import Layout, Reading, Row, Table
from reno_memos.errors import Fault, InputError
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.yaml_files import read_versioned


def _read_folder(folder: Path, reading: Reading) -> dict[str, Grid]:
    files = {file.name.lower(): file for file in folder.iterdir()}
    grids = {}
    for layout in layouts.ALL:
        try:
            if file := files.get(f"{layout.name}.csv"):
                grids[layout.name] = read_csv(file)
        except InputError as error:
            reading.faults += error.faults
    if "memos.csv" not in files:
        reading.faults.append(
            Fault(str(folder), "", "has no memos.csv", "Name the folder that holds the catalog.")
        )
    return grids


def _collect(grids: Mapping[str, Grid], reading: Reading, by_model: bool) -> Collection:
    def rows(layout: Layout) -> list[Row]:
        return list(Table(grids[layout.name], reading).rows(layout)) if layout.name in grids else []

    categories = tuple(sheets.categories(rows(layouts.CATEGORIES)))
    memos = tuple(sheets.memos(rows(layouts.MEMOS), categories, by_model))
    if reading.faults and not reading.memo_ids:
        return Collection()  # Every link in the other sheets would be a fault too.
    threads = tuple(sheets.threads(rows(layouts.THREADS)))
    metrics = tuple(sheets.metrics(rows(layouts.METRICS)))
    return Collection(
        memos=memos,
        categories=categories,
        relationships=tuple(sheets.relationships(rows(layouts.RELATIONSHIPS))),
        threads=threads,
        thread_months=tuple(sheets.thread_months(rows(layouts.THREAD_MONTHS), {t.name for t in threads})),
        flags=tuple(sheets.flags(rows(layouts.FLAGS))),
        decisions=tuple(sheets.decisions(rows(layouts.DECISIONS), categories)),
        metrics=metrics,
        points=tuple(sheets.points(rows(layouts.POINTS), {metric.series_name for metric in metrics})),
        workings=tuple(sheets.workings(rows(layouts.WORKINGS))),
        commitments=tuple(sheets.commitments(rows(layouts.COMMITMENTS))),
        listing=tuple(sheets.listing(rows(layouts.LISTING))),
    )


def read_catalog(path: Path, resolver: Resolver | None, warn: Callable[[str], None]) -> Collection:
    """The catalog's records with canonical names, or an InputError with every fault."""
    reading = Reading(resolver, warn)
    about = read_versioned(path / "catalog.yaml") if (path / "catalog.yaml").is_file() else {}
    collection = _collect(_read_folder(path, reading), reading, about.get("written_by") == "model")
    if reading.faults:
        raise InputError(reading.faults)
    return collection
