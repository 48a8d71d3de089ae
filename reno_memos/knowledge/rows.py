"""Turns records into SQLite rows and back."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields, is_dataclass
from functools import cache
from itertools import groupby
from typing import Any, TypeVar, cast, get_args, get_origin

from reno_memos.knowledge.records import Record

R = TypeVar("R", bound=Record)


def columns(kind: type[Record]) -> tuple[str, ...]:
    return kind.__match_args__


def _decoder(annotation: Any) -> Callable[[Any], Any] | None:
    if annotation is bool:
        return bool
    if get_origin(annotation) is not tuple:
        return None
    member = get_args(annotation)[0]
    if isinstance(member, type) and is_dataclass(member):
        return lambda cell: tuple(member(**item) for item in json.loads(cell or "[]"))
    return lambda cell: tuple(json.loads(cell)) if cell else ()


@cache
def _decoders(kind: type) -> list[tuple[int, Callable[[Any], Any]]]:
    decoders = ((index, _decoder(field.type)) for index, field in enumerate(fields(kind)))
    return [(index, decoder) for index, decoder in decoders if decoder]


def from_row(kind: type[R], row: Sequence[Any]) -> R:
    """The record for a row that holds `columns(kind)` in order."""
    cells = list(row)
    for index, decode in _decoders(cast(type, kind)):
        cells[index] = decode(cells[index])
    return kind(*cells)


_to_json = json.JSONEncoder(ensure_ascii=False, default=vars).encode


def to_row(record: Record) -> list[object]:
    """The cells of a record, in the order of its columns."""
    # Absent content is NULL: an empty string or array breaks Datasette's array facets.
    values = (getattr(record, name) for name in columns(type(record)))
    return [
        None if value in ("", ()) else _to_json(value) if isinstance(value, tuple) else value
        for value in values
    ]


def insert(
    connection: sqlite3.Connection, records: Iterable[Record], seen: Callable[[bytes], None] | None = None
) -> None:
    """Write the records. `seen` is given the bytes of each row, so that a caller can hash them."""
    for kind, run in groupby(records, lambda record: type(record)):
        names = columns(kind)
        sql = f"INSERT INTO {kind.table} ({', '.join(names)}) VALUES ({', '.join('?' * len(names))})"
        for row in map(to_row, run):
            connection.execute(sql, row)
            if seen:
                seen(repr(row).encode())
