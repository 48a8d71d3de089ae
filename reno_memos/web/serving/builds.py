"""Serves each request from one build, whole, while `reno-memos build` replaces the file."""

import asyncio
import logging
import queue
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from reno_memos.errors import RenoError
from reno_memos.knowledge.store import Store
from reno_memos.web import internals
from reno_memos.web.plugin import DATABASE
from reno_memos.web.serving.sql_limits import Allowance, limited


def _identity(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


class Build:
    """Connections opened together. They keep reading the same file after another has taken its name."""

    def __init__(self, datasette: Any, path: Path) -> None:
        uri = f"{path.resolve().as_uri()}?immutable=1"
        self.identity = None
        while self.identity is None or self.identity != _identity(path):
            self.identity = _identity(path)
            self.store = Store.open(path)
            self.store.check()  # So that the operator meets any damage before a visitor does.
            self._connections: queue.SimpleQueue[sqlite3.Connection] = queue.SimpleQueue()
            for _ in range(max(datasette.setting("num_sql_threads"), 1)):
                self._connections.put(internals.connect(datasette, uri, DATABASE))
        self.store.about("build_id")  # Reads every fact now, so that the front needs no query.
        self.schema_answers: dict[object, Any] = {}

    @contextmanager
    def lend(self, allowance: Allowance) -> Iterator[sqlite3.Connection]:
        connection = self._connections.get()
        try:
            with limited(connection, allowance):
                yield connection
        finally:
            self._connections.put(connection)


@dataclass(frozen=True)
class Visit:
    """One request from outside, with those that Datasette makes to itself on its behalf."""

    build: Build
    allowance: Allowance
    is_graphql: bool


# Datasette does not pass the request to a database. The front sets this afresh for every visitor.
visit: ContextVar[Visit | None] = ContextVar("visit", default=None)


class ServedDatabase(internals.LendingDatabase):
    """The `reno` database, which answers each query from the build and within the allowance of its visit."""

    def __init__(self, datasette: Any, path: Path) -> None:
        super().__init__(datasette, str(path), is_mutable=True)
        self._newest = Build(datasette, path)
        self._seen = self._newest.identity

    async def newest(self) -> Build:
        """Return the build in the file now. Until it has passed its check, the last good one serves."""
        identity = _identity(Path(self.path))
        if identity == self._seen:
            return self._newest
        self._seen = identity
        try:
            build = await asyncio.to_thread(Build, self.ds, Path(self.path))
        except (RenoError, sqlite3.Error) as error:
            logging.getLogger(__name__).warning("Still serving the previous build. %s", error)
            return self._newest
        if identity == self._seen:  # No later one has arrived meanwhile.
            self._newest = build
        return build

    @property
    def build(self) -> Build:
        current = visit.get()
        return current.build if current else self._newest

    @property
    def size(self) -> int:
        return self.build.identity[2] if self.build.identity else 0

    @property
    def schema_answers(self) -> dict[object, Any]:
        return self.build.schema_answers

    def lend(self) -> AbstractContextManager[sqlite3.Connection]:
        current = visit.get()
        return self.build.lend(current.allowance if current else Allowance())

    async def execute(self, sql: str, params: Any = None, truncate: bool = False, **options: Any) -> Any:
        current = visit.get()
        exports = current is not None and current.allowance.all_rows
        try:
            return await super().execute(sql, params, truncate and not exports, **options)
        except sqlite3.DatabaseError as error:
            if exports and truncate:  # Datasette would send an empty file, with status 200.
                raise internals.InvalidSql(str(error)) from None
            raise


def served_database(datasette: Any) -> ServedDatabase:
    """Return Datasette's `reno` database, which the first call replaces with ours."""
    database = datasette.databases.get(DATABASE)
    if database is None:
        raise RenoError("There is no reno.db here. Run `reno-memos build`, then start the site again.")
    if not isinstance(database, ServedDatabase):
        database = ServedDatabase(datasette, Path(database.path))
        datasette.remove_database(DATABASE)
        datasette.add_database(database, DATABASE)
    return database


def current_build(datasette: Any) -> Build:
    return served_database(datasette).build
