"""The id ledger: every id that a build has given, and to which document. Rows are only ever added."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import astuple, dataclass, fields
from datetime import date
from pathlib import Path

from reno_build.documents.header import read_day
from reno_build.sources.catalog import LEDGER_NAME
from reno_build.sources.catalog.grid import read_csv
from reno_build.sources.listing import document_number
from reno_memos.errors import Fault, InputError
from reno_memos.knowledge.city import data_folders, working_city
from reno_memos.knowledge.ids import MemoId, parse_id
from reno_memos.paths import site_folder, write_whole

LEDGER_FORMAT = "1"


@dataclass(frozen=True)
class LedgerRow:
    """One way of knowing a document. A memo has another row for each new name, number or wording."""

    global_id: str
    doc_id: int | None = None
    date: str | None = None
    fingerprint: str | None = None
    # A hash of the file's name and the memo's subject, by which a file corrected in place is known.
    file_key: str | None = None

    def agreement(self, other: "LedgerRow") -> int:
        same_number = self.doc_id is not None and self.doc_id == other.doc_id
        return (
            4 * same_number + 2 * (self.fingerprint == other.fingerprint) + (self.file_key == other.file_key)
        )


COLUMNS = ("format", *(field.name for field in fields(LedgerRow)))


def _read(path: Path) -> Iterator[LedgerRow]:
    rows = [[cell.text for cell in row] for row in read_csv(path).rows]
    restore = "Restore it from a backup: ids that were given must not change."
    if not rows or not {"format", "global_id"} <= set(rows[0]):
        raise InputError([Fault(str(path), "row 1", "is not the header of an id ledger", restore)])
    for line, row in enumerate(rows[1:], 2):
        cells = defaultdict(str, zip(rows[0], row, strict=False))
        if not any(row):
            continue
        if cells["format"].isdecimal() and cells["format"] != LEDGER_FORMAT:
            problem = f"has format {cells['format']}, and this release reads format {LEDGER_FORMAT}"
            raise InputError([Fault(str(path), f"row {line}", problem, "Upgrade reno-memos.")])
        memo_id, number = parse_id(cells["global_id"]), cells["doc_id"]
        if not memo_id or (number and not number.isdecimal()):
            raise InputError([Fault(str(path), f"row {line}", "has no readable id or number", restore)])
        yield LedgerRow(
            str(memo_id),
            int(number) if number else None,
            read_day(cells["date"]),
            cells["fingerprint"] or None,
            cells["file_key"] or None,
        )


def _shipped_ids() -> list[LedgerRow]:
    """The shipped catalog's ids are given already, even in a build that leaves that catalog out."""
    with (site_folder() / "data" / "memos.csv").open(
        encoding="utf-8-sig", errors="replace", newline=""
    ) as file:
        rows = [row for row in csv.DictReader(file) if parse_id(row.get("global_id") or "")]
    return [LedgerRow(row["global_id"], document_number(row.get("source_url"))) for row in rows]


def _keys(row: LedgerRow) -> list[tuple[object, ...]]:
    """What identifies a document."""
    keys: list[tuple[object, ...]] = [
        ("number", row.doc_id),
        ("text", row.date, row.fingerprint),
        ("corrected text", row.date, row.file_key),
        ("corrected date", row.file_key, row.fingerprint),
    ]
    return [key for key in keys if None not in key]


class Ledger:
    def __init__(self, catalog_ids: Iterable[str]) -> None:
        self._path = Path.cwd() / "data" / LEDGER_NAME
        self._by_key: dict[tuple[object, ...], list[LedgerRow]] = defaultdict(list)
        self._numbers: dict[str, int] = {}
        self._highest: dict[tuple[int, int], int] = defaultdict(int)
        self._own = dict.fromkeys(_read(self._path) if self._path.is_file() else ())
        self._saved = len(self._own)
        others = [folder / LEDGER_NAME for folder in data_folders() if folder != self._path.parent]
        shipped = [row for path in others if path.is_file() for row in _read(path)]
        for row in [
            *self._own,
            *shipped,
            *(_shipped_ids() if working_city().is_shipped else ()),
            *map(LedgerRow, catalog_ids),
        ]:
            self._index(row)

    def _index(self, row: LedgerRow) -> None:
        for key in _keys(row):
            self._by_key[key].append(row)
        if row.doc_id:
            self._numbers.setdefault(row.global_id, row.doc_id)
        self.reserve(row.global_id)

    def reserve(self, global_id: str) -> None:
        if memo_id := parse_id(global_id):
            month = (memo_id.year, memo_id.month)
            self._highest[month] = max(self._highest[month], memo_id.number)

    def find(self, document: LedgerRow) -> list[LedgerRow]:
        """The rows that stand for this document, surest first. Under another number it is another one."""
        found = (row for key in _keys(document) for row in self._by_key.get(key, ()))
        rows = sorted(found, key=document.agreement, reverse=True)
        number = document.doc_id
        return [
            row
            for row in rows
            if not number or number in (row.doc_id, self._numbers.get(row.global_id, number))
        ]

    def next_id(self, published: str) -> str:
        """The month's next id. A late arrival follows those already given, whatever its date."""
        day = date.fromisoformat(published)
        self._highest[day.year, day.month] += 1
        return str(MemoId(day.year, day.month, self._highest[day.year, day.month]))

    def record(self, row: LedgerRow) -> None:
        if row not in self._own:
            self._own[row] = None
            self._index(row)

    def save(self) -> None:
        if len(self._own) > self._saved:
            text = io.StringIO()
            rows = ((LEDGER_FORMAT, *astuple(row)) for row in self._own)
            csv.writer(text, lineterminator="\n").writerows([COLUMNS, *rows])
            write_whole(self._path, text.getvalue())
            self._saved = len(self._own)
