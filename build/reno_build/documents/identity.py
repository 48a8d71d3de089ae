"""Which memo each document is: by its file name, the ledger or its header, else under a new id."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path

from reno_build.collection import Collection
from reno_build.context import Context
from reno_build.documents.copies import one_for_each_memo
from reno_build.documents.corrections import Unclaimed
from reno_build.documents.document import Document
from reno_build.documents.ledger import Ledger, LedgerRow
from reno_build.documents.matching import has_last_years_date, match_headers
from reno_build.documents.parsing import ParsedDocument
from reno_build.documents.publications import Publications, days_apart
from reno_build.previous import read_previous
from reno_memos.knowledge.ids import MONTHS, MemoId, parse_id
from reno_memos.language.periods import long_date

# A catalog row this far from a document's date, under the id that the ledger gave it, is another memo.
DAYS_APART = 14
# A memo written late in one year may be published, and numbered, this many months into the next.
MONTHS_TO_PUBLICATION = 2

# Three digits or more, and no year, since "May 5" and "May-2026" are dates.
_ID_IN_NAME = re.compile(
    rf"(?i)(?:{'|'.join(MONTHS)})[-_ ]?(?!(?:19|20)\d\d)[0-9]{{3,4}}"
    r"(?P<year>[-_](?:19|20)[0-9]{2}(?!-\d\d-))?(?![0-9a-z])"
)


def _in_year_of(memo_id: MemoId, day: date) -> MemoId:
    """Return the id of this month and number that a memo written on that day would have."""
    for year in (day.year + 1, day.year - 1):
        if abs((year - day.year) * 12 + memo_id.month - day.month) <= MONTHS_TO_PUBLICATION:
            return replace(memo_id, year=year)
    return replace(memo_id, year=day.year)


class _Identifier:
    def __init__(self, publications: Publications, ledger: Ledger, warn: Callable[[str], None]) -> None:
        self.publications, self.ledger, self.warn = publications, ledger, warn
        # The id that a file had, where another memo has it now.
        self.clashes: dict[Path, str] = {}

    def _id_in_name(self, document: Document) -> str | None:
        """Return the id that the file's name starts with. A name without a year takes the document's."""
        found = _ID_IN_NAME.match(document.path.stem.strip())
        if not found or not (named := parse_id(found[0])):
            return None
        if found["year"] or not document.written_on:
            return str(named)
        day = date.fromisoformat(document.written_on)
        dated = named if day.year == named.year else _in_year_of(named, day)
        row = self.publications.by_id.get(str(named))
        if row and (dated == named or has_last_years_date(document.parsed, row)):
            return str(named)
        for before in (parse_id(row.global_id) for row in self.ledger.find(document)):
            if before and (before.month, before.number) == (named.month, named.number):
                return str(before)
        if dated == named:
            return str(named)
        if self.ledger.has_given(str(dated)):
            return None
        self.warn(
            f"{document.path}: is dated {long_date(day)}, so its id is {dated}, and not {named}. "
            f"If that date is a slip, name the file {named}-{named.year}."
        )
        return str(dated)

    def from_name(self, document: Document) -> Document:
        number = self.publications.number_in_name(document)
        return self.publications.attach(
            replace(document, global_id=self._id_in_name(document), doc_id=number)
        )

    def _is_other_memo(self, row: LedgerRow, document: Document) -> bool:
        """Return True if the catalog has given the row's id to some other memo."""
        if not (cataloged := self.publications.by_id.get(row.global_id)):
            return False
        if (document.doc_id or row.doc_id) in cataloged.numbers:
            return False
        if cataloged.is_listed and document.is_listed:
            return True
        days = (day for day in (document.published, row.published, row.date) if day)
        return min((days_apart(day, cataloged.date) for day in days), default=0) > DAYS_APART

    def _could_be(self, row: LedgerRow, document: Document) -> bool:
        """Return False if the row's memo has another number, and has not moved."""
        numbers = self.ledger.numbers_of(row.global_id)
        could_be_one = (self.publications.could_be_one(number, document.doc_id) for number in numbers)
        return document.doc_id in numbers or all(could_be_one)

    def _claim(
        self, documents: Sequence[Document], scores: Mapping[int, Mapping[LedgerRow, float]]
    ) -> list[Document]:
        """Give each document the id of one of its rows. The one that agrees best has first claim."""
        known, taken = list(documents), {document.global_id for document in documents}
        claims = [(score, index, row) for index, rows in scores.items() for row, score in rows.items()]
        for _, index, row in sorted(claims, key=lambda claim: -claim[0]):
            document = known[index]
            if document.global_id or not self._could_be(row, document):
                continue
            if row.global_id in taken or self._is_other_memo(row, document):
                self.clashes.setdefault(document.path, row.global_id)
                continue
            as_before = replace(document, global_id=row.global_id, doc_id=document.doc_id or row.doc_id)
            known[index] = self.publications.attach(as_before, document.publication)
            taken.add(row.global_id)
        return known

    def from_ledger(self, documents: Sequence[Document]) -> list[Document]:
        """Give the documents that have no id the one that they, or another file of the memo, had before."""
        scores: dict[int, dict[LedgerRow, float]] = {}
        for index, document in enumerate(documents):
            for version in () if document.global_id else (*document.set_aside, document):
                own = LedgerRow.of(version)
                scores.setdefault(index, {}).update(
                    {row: own.agreement(row) for row in self.ledger.find(version)}
                )
        return self._claim(documents, scores)

    def from_corrections(self, documents: Sequence[Document], previous_db: Path) -> list[Document]:
        """Give each document that still has no id that of a memo which is gone, and which it corrects."""
        unclaimed = Unclaimed(self.ledger, {document.global_id for document in documents}, previous_db)
        unknown = ((index, document) for index, document in enumerate(documents) if not document.global_id)
        return self._claim(documents, {index: unclaimed.rows_for(each) for index, each in unknown})

    def from_headers(self, documents: Sequence[Document]) -> list[Document]:
        """Give documents the catalog rows and listing entries that their headers match."""
        ids = {document.global_id for document in documents}
        numbers = {document.publication.doc_id for document in documents if document.publication}
        rows = [each for each in self.publications.all if each.global_id and each.global_id not in ids]
        entries = [
            each for each in self.publications.all if not each.global_id and each.doc_id not in numbers
        ]
        unknown: dict[int, ParsedDocument] = {}
        with_id: dict[int, ParsedDocument] = {}
        only_listed: dict[int, ParsedDocument] = {}
        for index, document in enumerate(documents):
            if not document.publication:
                (with_id if document.global_id else unknown)[index] = document.parsed
            elif document.is_listed and not document.global_id:
                only_listed[index] = document.parsed
        matches = match_headers(unknown, rows + entries)
        used = set(matches.values())
        # A document with an id of its own is no catalog row, but the listing may have it.
        matches |= match_headers(with_id, [each for each in entries if each not in used])
        # A row that has left the listing may be there still, under another address and title.
        matches |= match_headers(
            only_listed, [each for each in rows if each not in used and not each.is_listed]
        )
        return [
            self.publications.attach(document, matches[index]) if index in matches else document
            for index, document in enumerate(documents)
        ]


def _why_undated(document: Document) -> str:
    if days := document.dates_given:
        return f"is dated {long_date(days[0])}, which is in the future, and is skipped. Correct its date."
    return "has no date, and is skipped. Give it a DATE line, or a date in its name."


def identify(documents: Iterable[Document], collection: Collection, context: Context) -> list[Document]:
    """Return the documents that can be dated, each once, with their ids. New ids go in the ledger."""
    ledger = Ledger(collection.memo_by_id)
    read_previous(context.options.db, ledger.learn_entries)
    publications = Publications(collection, ledger)
    known = _Identifier(publications, ledger, context.warn)
    found = one_for_each_memo(map(known.from_name, documents), publications, ledger, context.warn)
    # The catalog and a file's name are enough to know these by.
    need_no_row = {each.path for each in found if each.global_id in collection.memo_by_id}
    for document in found:
        ledger.reserve(document.global_id or "")
    found = known.from_ledger(known.from_headers(known.from_ledger(found)))
    found = known.from_corrections(found, context.options.db)
    identified = []
    for document in sorted(found, key=lambda each: (each.published or "", each.doc_id or 0, each.path)):
        if not document.published:
            context.warn(f"{document.path}: {_why_undated(document)}")
            continue
        if not document.global_id and (clash := known.clashes.get(document.path)):
            context.warn(f"{document.path}: had the id {clash}, which is now another memo's.")
        document = replace(document, global_id=document.global_id or ledger.next_id(document.published))
        for version in () if document.path in need_no_row else (*document.set_aside, document):
            ledger.record(replace(version, global_id=document.global_id))
        identified.append(document)
    ledger.save()
    return identified
