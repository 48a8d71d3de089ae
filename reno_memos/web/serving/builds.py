"""Serves each request from one build, whole, while `reno-memos build` replaces the file."""

import asyncio
import copy
import logging
import queue
import sqlite3
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from datasette.database import Database
from datasette.utils import InvalidSql

from reno_memos.errors import RenoError
from reno_memos.knowledge.store import Store
from reno_memos.web.serving.sql_limits import Allowance, limited

DATABASE = "reno"
MOST_REMEMBERED = 2000


def _identity(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


class Build:
    """Connections opened together. They keep reading the same file after another has taken its name."""

    def __init__(self, datasette: Any, path: Path) -> None:
        self.identity = None
        while self.identity is None or self.identity != _identity(path):
            self.identity = _identity(path)
            self.store = Store.open(path)
            self.connections: queue.SimpleQueue[sqlite3.Connection] = queue.SimpleQueue()
            for _ in range(max(datasette.setting("num_sql_threads"), 1)):
                uri = f"{path.resolve().as_uri()}?immutable=1"
                connection = sqlite3.connect(uri, uri=True, check_same_thread=False)
                datasette._prepare_connection(connection, DATABASE)
                self.connections.put(connection)
        self.remembered: dict[object, Any] = {}


@dataclass(frozen=True)
class Visit:
    """One request from outside, with those that Datasette makes to itself on its behalf."""

    build: Build
    allowance: Allowance


visit: ContextVar[Visit | None] = ContextVar("visit", default=None)


def _remembered(name: str) -> Callable[..., Any]:
    """Datasette asks for the schema dozens of times a page. Within a build, the answers cannot change."""

    async def method(self: "ServedDatabase", *args: Any, **kwargs: Any) -> Any:
        remembered, key = self.build.remembered, (name, args, *kwargs.items())
        if key not in remembered:
            if len(remembered) > MOST_REMEMBERED:  # Table names come from the address.
                remembered.clear()
            remembered[key] = await getattr(Database, name)(self, *args, **kwargs)
        return copy.copy(remembered[key])

    return method


class ServedDatabase(Database):
    def __init__(self, datasette: Any, path: Path) -> None:
        super().__init__(datasette, str(path), is_mutable=True)
        self._newest = Build(datasette, path)
        self._seen = self._newest.identity

    def newest(self) -> Build:
        """The build in the file now. Where that cannot be opened, the last good one keeps serving."""
        identity = _identity(Path(self.path))
        if identity != self._seen:
            self._seen = identity
            try:
                self._newest = Build(self.ds, Path(self.path))
            except (RenoError, sqlite3.Error) as error:
                logging.getLogger(__name__).warning("Still serving the previous build. %s", error)
        return self._newest

    @property
    def build(self) -> Build:
        current = visit.get()
        return current.build if current else self._newest

    @property
    def size(self) -> int:
        return self.build.identity[2] if self.build.identity else 0

    async def execute_fn(self, fn: Callable[[sqlite3.Connection], Any]) -> Any:
        connections, current = self.build.connections, visit.get()

        def run() -> Any:
            connection = connections.get()
            try:
                with limited(connection, current.allowance if current else Allowance()):
                    return fn(connection)
            finally:
                connections.put(connection)

        return await asyncio.get_running_loop().run_in_executor(self.ds.executor, run)

    async def execute(self, sql: str, params: Any = None, truncate: bool = False, **options: Any) -> Any:
        current = visit.get()
        exports = current is not None and current.allowance.all_rows
        try:
            return await super().execute(sql, params, truncate and not exports, **options)
        except sqlite3.DatabaseError as error:
            if exports and truncate:  # Datasette would send an empty file, with status 200.
                raise InvalidSql(str(error)) from None
            raise

    table_exists = _remembered("table_exists")
    table_names = _remembered("table_names")
    table_counts = _remembered("table_counts")
    table_columns = _remembered("table_columns")
    table_column_details = _remembered("table_column_details")
    primary_keys = _remembered("primary_keys")
    fts_table = _remembered("fts_table")
    foreign_keys_for_table = _remembered("foreign_keys_for_table")
    get_all_foreign_keys = _remembered("get_all_foreign_keys")
    hidden_table_names = _remembered("hidden_table_names")
    view_names = _remembered("view_names")
    get_table_definition = _remembered("get_table_definition")


def served_database(datasette: Any) -> ServedDatabase:
    """Datasette's `reno` database, which the first call replaces with ours."""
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
