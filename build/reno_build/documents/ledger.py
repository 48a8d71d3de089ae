"""The id ledger: every id that a build has given, and to which document. Rows are only ever added."""

import csv
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple, dataclass, field, fields, replace
from datetime import date
from pathlib import Path

from reno_build.documents.document import Document, file_key
from reno_build.documents.header import read_day
from reno_build.documents.likeness import Sketch
from reno_build.documents.privacy.reporting import without_added
from reno_build.sources.addresses import document_number
from reno_build.sources.catalog import LEDGER_NAME
from reno_build.sources.catalog.grid import read_csv
from reno_memos.errors import InputError
from reno_memos.knowledge.city import data_folders, working_city
from reno_memos.knowledge.ids import MemoId, parse_id
from reno_memos.knowledge.store import Store
from reno_memos.knowledge.verdicts import read_verdicts
from reno_memos.language.words import squash
from reno_memos.paths import site_folder, write_whole
from reno_memos.spreadsheet import csv_rows, csv_safe

LEDGER_FORMAT = "1"
LONGEST_SUBJECT = 300


@dataclass(frozen=True)
class LedgerRow:
    """One way of knowing a document. A memo has another row for each new name, number or wording."""

    global_id: str
    doc_id: int | None = None
    date: str | None = None
    fingerprint: str | None = None
    # A hash of the file's name and the memo's subject, by which a file corrected in place is known.
    file_key: str | None = None
    # The first release wrote none of the fields below.
    subject: str | None = None
    # The listing's entry, which is kept for when the memo leaves the listing.
    published: str | None = None
    title: str | None = None
    url: str | None = None
    sketch: str | None = field(default=None, compare=False)

    @classmethod
    def of(cls, document: Document) -> "LedgerRow":
        """Return the document's row, without the sketch, which is slow and seldom needed."""
        row = cls(
            global_id=document.global_id or "",
            doc_id=document.doc_id,
            date=document.written_on,
            fingerprint="t" + document.parsed.fingerprint,
            file_key=file_key(document.path, document.subject),
            subject=squash((document.subject or "")[:LONGEST_SUBJECT]) or None,
        )
        if (entry := document.publication) and entry.url:
            return replace(row, published=entry.date, title=entry.title, url=entry.url)
        return row

    def agreement(self, other: "LedgerRow") -> int:
        same_number = self.doc_id is not None and self.doc_id == other.doc_id
        return (
            4 * same_number + 2 * (self.fingerprint == other.fingerprint) + (self.file_key == other.file_key)
        )


COLUMNS = ("format", *(each.name for each in fields(LedgerRow)))


def _day(cell: str) -> str | None:
    """Return the date in a cell, which a spreadsheet may have spelled its own way."""
    try:
        return date.fromisoformat(cell).isoformat()
    except ValueError:
        return read_day(cell) if cell else None


def _read(path: Path) -> Iterator[LedgerRow]:
    rows = [[cell.text for cell in row] for row in read_csv(path).rows]
    restore = "Restore it from a backup: ids that were given must not change."
    if not rows or not {"format", "global_id"} <= set(rows[0]):
        raise InputError.at(path, "row 1", "is not the header of an id ledger", restore)
    for line, row in enumerate(rows[1:], 2):
        cells = defaultdict(str, zip(rows[0], row, strict=False))
        if not any(row):
            continue
        if cells["format"].isdecimal() and cells["format"] != LEDGER_FORMAT:
            problem = f"has format {cells['format']}, and this release reads format {LEDGER_FORMAT}"
            raise InputError.at(path, f"row {line}", problem, "Upgrade reno-memos.")
        memo_id, number = parse_id(cells["global_id"]), cells["doc_id"]
        if not memo_id or (number and not number.isdecimal()):
            raise InputError.at(path, f"row {line}", "has no readable id or number", restore)
        yield LedgerRow(
            global_id=str(memo_id),
            doc_id=int(number) if number else None,
            date=_day(cells["date"]),
            published=_day(cells["published"]),
            **{
                name: cells[name] or None
                for name in ("fingerprint", "file_key", "subject", "title", "url", "sketch")
            },
        )


def _shipped_ids() -> Iterator[LedgerRow]:
    """The shipped catalog's ids are given already, even in a build that leaves that catalog out."""
    with (site_folder() / "data" / "memos.csv").open(
        encoding="utf-8-sig", errors="replace", newline=""
    ) as file:
        rows = [row for row in csv.DictReader(file) if parse_id(row.get("global_id") or "")]
    for row in rows:
        number = document_number(row.get("source_url"))
        yield LedgerRow(row["global_id"], number, published=row.get("date_published"), title=row.get("title"))


def _keys(row: LedgerRow) -> list[tuple[object, ...]]:
    """Return what identifies a document."""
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
        self._numbers: dict[str, set[int]] = defaultdict(set)
        self._highest: dict[tuple[int, int], int] = defaultdict(int)
        self._own: list[LedgerRow] = []
        self._position: dict[LedgerRow, int] = {}
        self._latest: dict[str, LedgerRow] = {}
        for row in _read(self._path) if self._path.is_file() else ():
            self._add(row)
        self._saved = list(self._own)
        others = [folder / LEDGER_NAME for folder in data_folders() if folder != self._path.parent]
        self._shipped = [row for path in others if path.is_file() for row in _read(path)]
        if working_city().is_shipped:
            self._shipped += _shipped_ids()
        for row in [*self._shipped, *map(LedgerRow, catalog_ids)]:
            self._index(row)

    def _add(self, row: LedgerRow) -> None:
        self._position.setdefault(row, len(self._own))
        self._own.append(row)
        self._latest[row.global_id] = row
        self._index(row)

    def _index(self, row: LedgerRow) -> None:
        for key in _keys(row):
            self._by_key[key].append(row)
        if row.doc_id:
            self._numbers[row.global_id].add(row.doc_id)
        self.reserve(row.global_id)

    @property
    def rows(self) -> Sequence[LedgerRow]:
        return self._own

    def without_details(self) -> list[LedgerRow]:
        """Return the last row of each memo that only the first release has recorded."""
        return [row for row in self._latest.values() if not row.sketch]

    def learn_entries(self, previous: Store) -> None:
        """Add the listing's entries to the first release's rows, from the database built with them."""
        for row in self.without_details():
            if row.doc_id and not row.url and (memo := previous.memo(row.global_id)) and memo.source_url:
                self._add(replace(row, published=memo.date_published, title=memo.title, url=memo.source_url))

    def has_given(self, global_id: str) -> bool:
        return global_id in self._latest

    def reserve(self, global_id: str) -> None:
        if memo_id := parse_id(global_id):
            month = (memo_id.year, memo_id.month)
            self._highest[month] = max(self._highest[month], memo_id.number)

    def numbers_of(self, global_id: str) -> set[int]:
        """Return every number that the memo has been listed under."""
        return self._numbers.get(global_id, set())

    def last_listed(self) -> list[LedgerRow]:
        """Return the last row with an entry of each memo that was once listed. A shipped one has no url."""
        rows = (row for row in [*self._shipped, *self._own] if row.doc_id and row.published and row.title)
        return list({row.global_id: row for row in rows}.values())

    def find(self, document: Document) -> list[LedgerRow]:
        """Return the rows that have this document's number or text, or its name and date; surest first."""
        own = LedgerRow.of(document)
        former = document.publication.former_numbers if document.publication else ()
        found = [row for number in former for row in self._by_key.get(("number", number), ())]
        found += (row for key in _keys(own) for row in self._by_key.get(key, ()))
        return sorted(found, key=own.agreement, reverse=True)

    def first_seen(self, document: Document) -> int:
        """Return the place of the first row with this document's text. A new text comes after them all."""
        rows = self._by_key.get(("text", document.written_on, LedgerRow.of(document).fingerprint), ())
        return min((self._position.get(row, 0) for row in rows), default=len(self._own))

    def next_id(self, published: str) -> str:
        """Return the month's next id. A late arrival follows those already given, whatever its date."""
        day = date.fromisoformat(published)
        self._highest[day.year, day.month] += 1
        return str(MemoId(day.year, day.month, self._highest[day.year, day.month]))

    def record(self, document: Document) -> None:
        row = LedgerRow.of(document)
        if row not in self._position:
            self._add(replace(row, sketch=str(Sketch.of(document.parsed.opening))))

    def save(self) -> None:
        """Write the rows if they changed. Words that a person withheld leave the old rows too."""
        added = list(read_verdicts().added_cuts.values())
        own = [
            replace(row, subject=without_added(row.subject, added), title=without_added(row.title, added))
            for row in self._own
        ]
        # Rows that differed only in those words are now alike. The later one is kept.
        own = list(reversed(dict.fromkeys(reversed(own)))) if added else own
        if own != self._saved:
            rows = (map(csv_safe, (LEDGER_FORMAT, *astuple(row))) for row in own)
            write_whole(self._path, csv_rows([COLUMNS, *rows]))
            self._saved = own
