"""Writes a collection to a new database, and swaps it in only when it is whole."""

import hashlib
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import fields, replace
from importlib.resources import files
from pathlib import Path

from filelock import FileLock, Timeout

from reno_build.cache import digest
from reno_build.collection import Collection
from reno_build.context import Context
from reno_build.extract.relations.series import publication_order
from reno_build.previous import keep_if_anything_is_lost
from reno_memos.errors import RenoError
from reno_memos.knowledge.rows import insert
from reno_memos.knowledge.sources import record_sources
from reno_memos.knowledge.store import APPLICATION_ID, DATABASE_FORMAT, Store
from reno_memos.paths import state_folder
from reno_memos.retrieval.index import build_index, search_text

_JUNCTIONS = """
INSERT OR IGNORE INTO thread_memos (thread, global_id)
SELECT name, value FROM threads, json_each(memo_ids);
INSERT OR IGNORE INTO finding_memos (finding_id, global_id)
SELECT findings.id, value FROM findings, json_each(memo_ids);
"""


@contextmanager
def only_build(warn: Callable[[str], None]) -> Iterator[None]:
    """Builds in one folder share the ledger and the caches, so they take turns."""
    lock = FileLock(state_folder() / "build.lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        warn("Another build is running in this folder. Waiting for it to finish.")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def _fill(connection: sqlite3.Connection, collection: Collection, context: Context) -> str:
    """Write every table, and return the build's id."""
    connection.executescript(
        # The draft is thrown away if anything fails, so it needs no journal.
        "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -32000;"
        f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {DATABASE_FORMAT};"
        + files("reno_memos.knowledge").joinpath("schema.sql").read_text(encoding="utf-8")
    )
    memos = sorted(collection.memos, key=publication_order)
    searchable = replace(
        collection, memos=tuple(replace(memo, search_text=search_text(memo)) for memo in memos)
    )
    digests = []
    for source in (context.registry, searchable):
        for field in fields(source):
            records = getattr(source, field.name)
            if isinstance(records, tuple):
                rows = hashlib.sha256()
                insert(connection, records, rows.update)
                digests.append(rows.hexdigest())
    by_model = any(memo.summary_origin == "model" for memo in memos)
    city = context.city.model_dump_json()
    build_id = digest(city, collection.today, *digests)[:16]
    about = {
        "build_id": build_id,
        "catalog_written_by": "model" if by_model else None,
        "city": city,
        "today": collection.today,
    }
    connection.executemany("INSERT INTO about VALUES (?, ?)", about.items())
    connection.executescript(_JUNCTIONS)
    if broken := connection.execute("PRAGMA foreign_key_check").fetchone():
        raise RenoError(
            f"Row {broken[1]} of {broken[0]} points at nothing in {broken[2]}. The old database is kept."
        )
    build_index(connection, context.encoder)
    connection.execute("ANALYZE")
    connection.commit()
    return build_id


def trial_store(collection: Collection, context: Context) -> Store:
    """Return a few memos as a database in memory, for a stage that needs the checker."""
    connection = sqlite3.connect(":memory:")
    _fill(connection, collection, context)
    return Store(connection)


def _draft_path(path: Path) -> Path:
    # Not *.db, which `datasette .` would publish. A killed build's draft is overwritten by the next.
    return path.with_name(f"{path.name}.{digest(Path.cwd())[:8]}.draft")


def write_database(collection: Collection, context: Context) -> None:
    path = context.options.db
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = _draft_path(path)
    draft.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(draft)) as connection:
            build_id = _fill(connection, collection, context)
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        keep_if_anything_is_lost(path, collection, context.warn)
        record_sources(path, build_id, context.options)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
