"""A file in .reno/ that keeps results which can be computed again. Damage to it costs only time."""

import json
import sqlite3
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_SCHEMA = """
PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, version TEXT, value BLOB, checksum INTEGER)
"""
# The tables of the first release, with their key, version and value. One holds replies that were paid for.
_EARLIER_TABLES = {"results": ("key", "rules", "value"), "vectors": ("CAST(key AS TEXT)", "''", "vector")}
# These are faults of the machine, which a new file would meet too.
_NOT_DAMAGE = ("SQLITE_BUSY", "SQLITE_CANTOPEN", "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_LOCKED")


def _checksum(key: str, value: bytes) -> int:
    return zlib.crc32(value, zlib.crc32(key.encode()))


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=30)
    connection.create_function("checksum", 2, _checksum)
    return connection


def _prepare(connection: sqlite3.Connection) -> None:
    connection.executescript(_SCHEMA)
    for table, (key, version, value) in _EARLIER_TABLES.items():
        if connection.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [table]).fetchall():
            rows = f"SELECT {key}, {version}, {value}, checksum({key}, {value}) FROM {table}"
            connection.execute(f"INSERT OR IGNORE INTO entries {rows}")
            connection.execute(f"DROP TABLE {table}")


class CacheFile:
    """Bytes stored under keys. A damaged file is started afresh, and a damaged value counts as missing."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._connection = _connect(path)
        self._transaction(_prepare)

    def _transaction(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            with self._connection:
                return work(self._connection)
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            if getattr(error, "sqlite_errorname", "").startswith(_NOT_DAMAGE):
                raise
        self._connection.close()
        for suffix in ("", "-wal", "-shm"):
            self._path.with_name(self._path.name + suffix).unlink(missing_ok=True)
        self._connection = _connect(self._path)
        with self._connection:
            _prepare(self._connection)
            return work(self._connection)

    def get(self, key: str) -> bytes | None:
        sql = "SELECT value, checksum FROM entries WHERE key = ?"
        for value, checksum in self._transaction(lambda file: file.execute(sql, [key]).fetchall()):
            # SQLite notices damage to its pages' structure, but not within a value.
            if isinstance(value, bytes) and checksum == _checksum(key, value):
                return value
        return None

    def put(self, entries: Iterable[tuple[str, bytes]], version: str = "") -> None:
        rows = [(key, version, value, _checksum(key, value)) for key, value in entries]
        sql = "INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?)"
        self._transaction(lambda file: file.executemany(sql, rows))

    def _keep(self, column: str, values: Iterable[str]) -> None:
        sql = f"DELETE FROM entries WHERE {column} NOT IN (SELECT value FROM json_each(?))"
        kept = json.dumps(list(values))
        self._transaction(lambda file: file.execute(sql, [kept]))

    def keep_versions(self, versions: Iterable[str]) -> None:
        """Delete the entries of every other version."""
        self._keep("version", versions)

    def keep_keys(self, keys: Iterable[str]) -> None:
        """Delete every other entry, and leave no trace in free pages or the write-ahead log."""
        self._keep("key", keys)
        self._transaction(lambda file: file.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE);"))

    def close(self) -> None:
        self._connection.close()
