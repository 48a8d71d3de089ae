"""Read access to one built reno.db."""

import json
import sqlite3
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar, cast

from reno_memos.errors import RenoError, is_damage
from reno_memos.knowledge.records import Finding, Memo, Relationship, RelationType, Section, Thread
from reno_memos.knowledge.rows import R, columns, from_row
from reno_memos.language.periods import long_date

DATABASE_FORMAT = 1
APPLICATION_ID = 0x52454E4F  # "RENO"
_APPLICATION_ID_OFFSET = 68
# Follows a column in a WHERE clause; its parameter is `as_json(values)`. Any number of values fits.
IN_LIST = "IN (SELECT value FROM json_each(?))"
# The date of the newest memo that is not dated in the future. Earlier releases did not record it.
TODAY = "coalesce((SELECT value FROM about WHERE key = 'today'), (SELECT max(date_published) FROM memos))"

T = TypeVar("T")
Params = Sequence[Any] | Mapping[str, Any]


def as_json(values: Iterable[object]) -> str:
    return json.dumps(list(values))


def is_our_database(path: Path) -> bool:
    """Return True if the file's header has our mark, even if the rest is damaged."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        file.seek(_APPLICATION_ID_OFFSET)
        return file.read(4) == APPLICATION_ID.to_bytes(4)


@dataclass(frozen=True)
class Coverage:
    """How many memos are loaded, and the first and last dates of publication."""

    memos: int
    first: str
    last: str

    @property
    def label(self) -> str:
        return f"{long_date(self.first)} to {long_date(self.last)}"


class Store:
    """One open database, which threads may share. It keeps reading the same build if the file is replaced."""

    def __init__(self, connection: sqlite3.Connection, name: str = "The database") -> None:
        self._name = name
        connection.row_factory = sqlite3.Row
        self._connection = connection
        self._query_lock = threading.Lock()
        self._cache_locks: dict[str, threading.RLock] = {}
        self._cache: dict[str, Any] = {}

    @classmethod
    def open(cls, path: Path) -> "Store":
        if not path.is_file():
            raise RenoError(f"There is no database at {path}. Run `reno-memos build` first, or pass --db.")
        if not is_our_database(path):
            raise RenoError(f"{path} is not a Reno Memos database. Move it away and run `reno-memos build`.")
        uri = f"{path.resolve().as_uri()}?mode=ro"
        store = cls(sqlite3.connect(uri, uri=True, check_same_thread=False), path.name)
        try:
            found = store.value("PRAGMA user_version")
            store.has_table("memos")  # Reads the schema.
        except RenoError:
            store.close()
            raise
        if found != DATABASE_FORMAT:
            store.close()
            raise RenoError(
                f"{path} has format {found}, and this release reads format {DATABASE_FORMAT}. "
                "Upgrade reno-memos, or run `reno-memos build` to make it again."
            )
        return store

    def close(self) -> None:
        with self._query_lock:
            self._connection.close()

    def _damaged(self) -> RenoError:
        return RenoError(f"{self._name} is damaged. Run `reno-memos build` to make it again.")

    def check(self, thorough: bool = False) -> None:
        """Read the whole file, and raise RenoError if it is damaged. `thorough` checks the indexes too."""
        if self.value(f"PRAGMA {'integrity' if thorough else 'quick'}_check(1)") != "ok":
            raise self._damaged()

    def query(self, sql: str, params: Params = ()) -> list[sqlite3.Row]:
        with self._query_lock:
            try:
                return self._connection.execute(sql, params).fetchall()
            except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
                if is_damage(error):
                    raise self._damaged() from error
                raise

    def value(self, sql: str, params: Params = ()) -> Any:
        """The first column of the first row, or None."""
        rows = self.query(sql, params)
        return rows[0][0] if rows else None

    def column(self, sql: str, params: Params = ()) -> list[Any]:
        """The first column of every row."""
        return [row[0] for row in self.query(sql, params)]

    def pairs(self, sql: str, params: Params = ()) -> dict[Any, Any]:
        """The second of two columns, by the first."""
        return dict(map(tuple, self.query(sql, params)))

    def by_key(self, table: str, key: str, column: str) -> dict[str, Any]:
        """One short column of a whole table by its key, read once. The names must come from code."""
        return self.cached(f"{table}.{column}", lambda: self.pairs(f"SELECT {key}, {column} FROM {table}"))

    def has_table(self, name: str) -> bool:
        """Whether this database has the table. One built by an earlier release lacks the newer ones."""
        sql = "SELECT name FROM sqlite_master WHERE type = 'table'"
        return name in self.cached("tables", lambda: set(self.column(sql)))

    def select(self, kind: type[R], clause: str = "", params: Params = ()) -> list[R]:
        """Records of one kind, or none where the table is absent. `clause` follows FROM <table>."""
        if not self.has_table(kind.table):
            return []
        names = ", ".join(f"{kind.table}.{name}" for name in columns(kind))
        rows = self.query(f"SELECT {names} FROM {kind.table} {clause}", params)
        try:
            return [from_row(kind, row) for row in rows]
        except json.JSONDecodeError as error:
            raise self._damaged() from error

    def first(self, kind: type[R], clause: str, params: Params = ()) -> R | None:
        return next(iter(self.select(kind, clause, params)), None)

    def cached(self, key: str, make: Callable[[], T]) -> T:
        """Something derived from this build, made once. Keys must come from code, so that they stay few."""
        if key not in self._cache:
            # A lock for each key, so that a page never waits for what only a question needs.
            with self._cache_locks.setdefault(key, threading.RLock()):
                if key not in self._cache:
                    self._cache[key] = make()
        return cast(T, self._cache[key])

    def about(self, key: str) -> str | None:
        """A fact about the build, such as `build_id`."""
        return self.by_key("about", "key", "value").get(key)

    @property
    def coverage(self) -> Coverage:
        sql = f"SELECT count(*), min(date_published), {TODAY} FROM memos"
        return self.cached("coverage", lambda: Coverage(*self.query(sql)[0]))

    @property
    def relation_types(self) -> dict[str, RelationType]:
        return self.cached("relation types", lambda: {kind.name: kind for kind in self.select(RelationType)})

    def memo(self, global_id: str) -> Memo | None:
        return self.first(Memo, "WHERE global_id = ?", [global_id])

    def memos(self, ids: Iterable[str]) -> list[Memo]:
        """The memos that exist, each once, in the order asked for."""
        wanted = list(dict.fromkeys(ids))
        found = {memo.global_id: memo for memo in self.of_memos(Memo, wanted)}
        return [found[global_id] for global_id in wanted if global_id in found]

    def of_memos(self, kind: type[R], ids: Iterable[str]) -> list[R]:
        """The rows of any table with a `global_id` that belong to these memos, in stored order."""
        # Without the plus sign, SQLite reads the whole table to save itself the sort.
        return self.select(kind, f"WHERE global_id {IN_LIST} ORDER BY +rowid", [as_json(ids)])

    def sections(self, global_id: str) -> list[Section]:
        return self.select(Section, "WHERE global_id = ? ORDER BY position", [global_id])

    def relationships(self, ids: Iterable[str]) -> list[Relationship]:
        """Every edge that touches these memos."""
        clause = f"WHERE source_id {IN_LIST} OR target_id {IN_LIST} ORDER BY id"
        return self.select(Relationship, clause, [as_json(ids)] * 2)

    def threads(self, ids: Iterable[str]) -> list[Thread]:
        """The threads that hold any of these memos."""
        clause = f"WHERE name IN (SELECT thread FROM thread_memos WHERE global_id {IN_LIST}) ORDER BY rowid"
        return self.select(Thread, clause, [as_json(ids)])

    def findings(self, ids: Iterable[str]) -> list[Finding]:
        """The findings that cite any of these memos, most important first."""
        cited = f"SELECT finding_id FROM finding_memos WHERE global_id {IN_LIST}"
        return self.select(Finding, f"WHERE id IN ({cited}) ORDER BY importance DESC, id", [as_json(ids)])


def raise_if_damaged(path: Path) -> None:
    """Raise RenoError if the file is a damaged database of ours. Damage can surface as any error at all."""
    if is_our_database(path):
        with closing(Store.open(path)) as store:
            store.check(thorough=True)
