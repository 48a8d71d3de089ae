"""Bounds on the memory and time that one request's SQL can take."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

HEAP_BYTES = 512_000_000
MOST_RESULT_BYTES = 30_000_000
# SQLite checks the time only between steps, and one instr() or LIKE is quadratic in its arguments.
VISITORS_SQL_LIMITS = {
    sqlite3.SQLITE_LIMIT_LENGTH: 250_000,
    sqlite3.SQLITE_LIMIT_LIKE_PATTERN_LENGTH: 500,
    sqlite3.SQLITE_LIMIT_COLUMN: 100,
}
BYTES_PER_CELL = 30


@dataclass
class Allowance:
    """What is left to one request."""

    # Whether the visitor wrote some of the SQL.
    visitors_sql: bool = False
    # An export holds every row, where a page stops at the first thousand.
    all_rows: bool = False
    result_bytes: float = float("inf")

    def row(self, cursor: sqlite3.Cursor, cells: tuple[Any, ...]) -> sqlite3.Row:
        self.result_bytes -= sum(len(c) if isinstance(c, str | bytes) else BYTES_PER_CELL for c in cells)
        if self.result_bytes < 0:
            self.result_bytes = MOST_RESULT_BYTES / 100  # Enough for the page that shows the error.
            raise sqlite3.OperationalError(
                "The result is too large. Ask for fewer rows, or download reno.db."
            )
        return sqlite3.Row(cursor, cells)


@contextmanager
def limited(connection: sqlite3.Connection, allowance: Allowance) -> Iterator[None]:
    limits = VISITORS_SQL_LIMITS if allowance.visitors_sql else {}
    before = {name: connection.setlimit(name, value) for name, value in limits.items()}
    if allowance.visitors_sql:
        connection.execute(f"PRAGMA hard_heap_limit = {HEAP_BYTES}")
    if allowance.result_bytes < float("inf"):
        connection.row_factory = allowance.row
    try:
        yield
    except (MemoryError, sqlite3.DataError):
        # Datasette shows an OperationalError as a fault in the query.
        raise sqlite3.OperationalError("The query makes a value that is too large.") from None
    finally:
        connection.row_factory = sqlite3.Row
        for name, value in before.items():
            connection.setlimit(name, value)
