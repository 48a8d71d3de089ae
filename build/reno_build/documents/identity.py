"""Which memo each document is: by its file name, the ledger or its header, else under a new id."""

import re
from collections import Counter
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from reno_build.cache import digest
from reno_build.collection import Collection
from reno_build.documents.header import read_day
from reno_build.documents.ledger import Ledger, LedgerRow
from reno_build.documents.matching import Publication, likely_date, match_headers
from reno_build.documents.parsing import ParsedDocument
from reno_build.sources.listing import document_number
from reno_memos.knowledge.ids import MONTHS, parse_id
from reno_memos.language.words import words

# Of one memo in several formats, the first of these is read: a PDF has the pages that citations open.
PREFERRED_FORMATS = (".pdf", ".docx", ".md", ".txt")
# A catalog row this far from a document's date, under the id that the ledger gave it, is another memo.
DAYS_APART = 14
SHARED_WORDS = 0.85

# Three digits or more, and no year, since "May 5" and "May-2026" are dates.
_ID_IN_NAME = re.compile(
    rf"(?i)(?:{'|'.join(MONTHS)})[-_ ]?(?!(?:19|20)\d\d)[0-9]{{3,4}}"
    r"(?:[-_](?:19|20)[0-9]{2}(?!-\d\d-))?(?![0-9a-z])"
)


@dataclass(frozen=True)
class Document:
    path: Path
    parsed: ParsedDocument
    global_id: str | None = None
    doc_id: int | None = None
    publication: Publication | None = None

    @property
    def written_on(self) -> str | None:
        """The header's date. A document with none may be dated in its first lines or in its name."""
        header = self.parsed.header
        top = "" if header.date_text else self.parsed.sections[0].text[: header.end or 120]
        return likely_date(header) or read_day(self.path.stem.replace("_", " ")) or read_day(top)

    @property
    def published(self) -> str | None:
        return self.publication.date if self.publication else self.written_on

    @property
    def ledger_row(self) -> LedgerRow:
        # Each hash starts with a letter, so that a spreadsheet does not take it for a number.
        file_key = "k" + digest(self.path.stem, words(self.parsed.header.subject or ""))[:12]
        fingerprint = "t" + self.parsed.fingerprint
        return LedgerRow(self.global_id or "", self.doc_id, self.written_on, fingerprint, file_key)


def _named(document: Document, known_numbers: Container[int]) -> Document:
    """With the id or the City's number that its file name gives."""
    stem = document.path.stem.strip()
    memo_id = parse_id(found[0]) if (found := _ID_IN_NAME.match(stem)) else None
    numbers = [int(run) for run in re.findall(r"^[0-9]{1,12}$|(?<![0-9])[0-9]{5,12}(?![0-9])", stem)]
    own = int(stem) if re.fullmatch("[1-9][0-9]{4}", stem) else None
    doc_id = next((number for number in numbers if number in known_numbers), own)
    return replace(document, global_id=str(memo_id) if memo_id else None, doc_id=doc_id)


def _publications(collection: Collection) -> list[Publication]:
    listed = {entry.global_id: entry for entry in collection.listing if entry.global_id}
    publications = []
    for memo in collection.memos:
        entry = listed.get(memo.global_id)
        number = entry.doc_id if entry else document_number(memo.source_url)
        url = memo.source_url or (entry.url if entry else None)
        publications.append(
            Publication(memo.date_published, memo.title, number, url, memo.global_id, memo.authors)
        )
    unloaded = (entry for entry in collection.listing if not entry.global_id)
    return publications + [Publication(e.date, e.title, e.doc_id, e.url) for e in unloaded if e.date]


def _preference(document: Document) -> tuple[bool, int, Path]:
    suffix = document.path.suffix.lower()
    rank = PREFERRED_FORMATS.index(suffix) if suffix in PREFERRED_FORMATS else len(PREFERRED_FORMATS)
    return not (document.global_id or document.doc_id), rank, document.path


def _is_copy(first: Document, second: Document) -> bool:
    """Whether two documents that open alike go on alike. Only between formats may a few words differ."""
    ours, theirs = (
        Counter(
            word
            for section in each.parsed.sections
            for word in words(f"{section.heading or ''} {section.text}")
        )
        for each in (first, second)
    )
    same_format = first.path.suffix.lower() == second.path.suffix.lower()
    return (ours & theirs).total() >= (1 if same_format else SHARED_WORDS) * (ours | theirs).total()


def _without_copies(documents: Iterable[Document], warn: Callable[[str], None]) -> list[Document]:
    """One document for each id, number and text. Under two ids or numbers, one text is two memos."""
    kept: list[Document] = []
    places: dict[tuple[object, ...], int] = {}
    for document in sorted(documents, key=_preference):
        text = ("text", document.written_on, document.parsed.fingerprint)
        keys = [key for key in (("id", document.global_id), ("number", document.doc_id)) if key[1]]
        place = next((places[key] for key in [*keys, text] if key in places), None)
        first = kept[place] if place is not None else None
        if first and not any(key in places for key in keys):
            two_ids, two_numbers = first.global_id and document.global_id, first.doc_id and document.doc_id
            first = first if not two_ids and not two_numbers and _is_copy(first, document) else None
        if first is None or place is None:
            place = len(kept)
            kept.append(document)
        else:
            better, other = sorted((first, document), key=lambda copy: _preference(copy)[1:])
            warn(f"{other.path}: is the same memo as {better.path.name}, which is used instead.")
            global_id, doc_id = first.global_id or document.global_id, first.doc_id or document.doc_id
            kept[place] = replace(better, global_id=global_id, doc_id=doc_id)
        for key in [*keys, text]:
            places.setdefault(key, place)
    return kept


def _is_other_memo(row: Publication, document: Document) -> bool:
    if row.doc_id and document.doc_id:
        return row.doc_id != document.doc_id
    day = document.published
    return bool(day and abs((date.fromisoformat(day) - date.fromisoformat(row.date)).days) > DAYS_APART)


class _Identifier:
    def __init__(self, collection: Collection, ledger: Ledger, warn: Callable[[str], None]) -> None:
        self.ledger, self.warn = ledger, warn
        self.publications = _publications(collection)
        self.by_id = {item.global_id: item for item in self.publications if item.global_id}
        self.by_number = {item.doc_id: item for item in reversed(self.publications) if item.doc_id}

    def published_as(self, document: Document, found: Publication | None = None) -> Document:
        """With the catalog row or listing entry that its id or number points at, or the one found."""
        found = self.by_id.get(document.global_id or "") or found or self.by_number.get(document.doc_id or 0)
        if not found or (document.global_id and found.global_id not in (None, document.global_id)):
            return document
        global_id, doc_id = document.global_id or found.global_id, found.doc_id or document.doc_id
        return replace(document, publication=found, global_id=global_id, doc_id=doc_id)

    def from_ledger(self, documents: Sequence[Document]) -> list[Document]:
        """Give the documents that have no id the one that they had before."""
        taken = {document.global_id for document in documents}
        found = [
            [] if document.global_id else self.ledger.find(document.ledger_row) for document in documents
        ]
        known = list(documents)
        # The document that agrees best with a row has first claim to its id.
        order = sorted(
            range(len(known)), key=lambda i: -max(map(known[i].ledger_row.agreement, found[i]), default=0)
        )
        for index in order:
            document, clash = known[index], None
            for row in found[index]:
                doc_id = document.doc_id or row.doc_id
                as_before = replace(document, global_id=row.global_id, doc_id=doc_id)
                cataloged = self.by_id.get(row.global_id)
                if row.global_id in taken or (cataloged and _is_other_memo(cataloged, as_before)):
                    clash = clash or row.global_id
                    continue
                known[index], clash = self.published_as(as_before), None
                taken.add(row.global_id)
                break
            if clash:
                self.warn(f"{document.path}: had the id {clash}, which is now another memo's.")
        return known

    def from_headers(self, documents: Sequence[Document]) -> list[Document]:
        taken = {document.publication for document in documents}
        free = [item for item in self.publications if item not in taken]
        unmatched = {index: document for index, document in enumerate(documents) if not document.publication}
        matches = match_headers({i: d.parsed for i, d in unmatched.items() if not d.global_id}, free)
        # A document with an id of its own is no catalog row, but the listing may have it.
        taken.update(matches.values())
        listed = [item for item in free if not item.global_id and item not in taken]
        matches |= match_headers({i: d.parsed for i, d in unmatched.items() if d.global_id}, listed)
        return [self.published_as(d, matches[i]) if i in matches else d for i, d in enumerate(documents)]


def identify(
    documents: Iterable[Document], collection: Collection, warn: Callable[[str], None]
) -> list[Document]:
    """The documents that can be dated, each once, with their ids. New ids are written to the ledger."""
    ledger = Ledger(collection.memo_by_id)
    known = _Identifier(collection, ledger, warn)
    named = _without_copies((known.published_as(_named(d, known.by_number)) for d in documents), warn)
    for document in named:
        ledger.reserve(document.global_id or "")
    matched = known.from_ledger(known.from_headers(known.from_ledger(named)))
    identified = []
    for document in sorted(matched, key=lambda d: (d.published or "", d.doc_id or 0, d.path)):
        if not document.published:
            warn(f"{document.path}: has no date, and is skipped. Give it a DATE line, or a date in its name.")
            continue
        document = replace(document, global_id=document.global_id or ledger.next_id(document.published))
        if document.global_id not in collection.memo_by_id:
            ledger.record(document.ledger_row)
        identified.append(document)
    ledger.save()
    return identified
