"""Turns records into SQLite rows and back."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields, is_dataclass
from functools import cache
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


def _cell(value: object) -> object:
    # Absent content is NULL: an empty string or array breaks Datasette's array facets.
    if isinstance(value, tuple):
        return json.dumps(value, ensure_ascii=False, default=vars) if value else None
    return None if value == "" else value


def insert(connection: sqlite3.Connection, records: Iterable[Record]) -> None:
    for record in records:
        names = columns(type(record))
        connection.execute(
            f"INSERT INTO {record.table} ({', '.join(names)}) VALUES ({', '.join('?' * len(names))})",
            [_cell(getattr(record, name)) for name in names],
        )
