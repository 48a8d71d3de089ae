"""Every memo that is known to be published: from the catalog, the listing, or an earlier listing."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from pathlib import PurePath

from reno_build.collection import Collection
from reno_build.documents.document import Document
from reno_build.documents.ledger import Ledger
from reno_build.documents.matching import MOST_DAYS_TO_PUBLICATION, Publication, match_titles
from reno_build.sources.addresses import DERIVED_NUMBERS, document_number, file_name
from reno_memos.language.words import words

_SECOND_DOWNLOAD = re.compile(r" ?\([0-9]+\)$")


def name_key(path: PurePath) -> tuple[str, ...]:
    """Return a file's name as browsers agree on it: without punctuation, or the (1) of a second download."""
    return tuple(words(_SECOND_DOWNLOAD.sub("", path.stem.replace("%20", " "))))


def _cataloged(collection: Collection) -> Iterator[Publication]:
    listed = {entry.global_id: entry for entry in collection.listing}
    for memo in collection.memos:
        entry, own = listed.get(memo.global_id), document_number(memo.source_url)
        yield Publication(
            date=memo.date_published,
            title=memo.title,
            doc_id=entry.doc_id if entry else own,
            url=entry.url if entry else memo.source_url,
            global_id=memo.global_id,
            authors=memo.authors,
            is_listed=entry is not None,
            former_numbers=frozenset([own] if entry and own and own != entry.doc_id else []),
        )


def _outside_the_catalog(
    collection: Collection, ledger: Ledger, cataloged: set[int]
) -> Iterator[Publication]:
    """Yield the listing's other entries, each with its earlier numbers, and those that have left it."""
    entries = {entry.doc_id: entry for entry in collection.listing if not entry.global_id}
    former: dict[int, set[int]] = {}
    left = {}
    for row in ledger.last_listed():
        numbers = ledger.numbers_of(row.global_id)
        if still_listed := numbers & entries.keys():
            former[min(still_listed)] = numbers - still_listed
        elif not numbers & cataloged and row.global_id not in collection.memo_by_id:
            left[row.global_id] = row
    titles = {global_id: (row.published or "", row.title or "") for global_id, row in left.items()}
    new = [entry for entry in entries.values() if entry.doc_id not in former]
    for global_id, entry in match_titles(titles, new).items():
        former[entry.doc_id] = ledger.numbers_of(global_id)
        del left[global_id]
    for entry in entries.values():
        earlier = frozenset(former.get(entry.doc_id, ()))
        yield Publication(
            entry.date, entry.title, entry.doc_id, entry.url, is_listed=True, former_numbers=earlier
        )
    for global_id, row in left.items():
        if row.url:
            earlier = frozenset(ledger.numbers_of(global_id) - {row.doc_id})
            yield Publication(row.published, row.title or "", row.doc_id, row.url, former_numbers=earlier)


def days_apart(first: str | None, second: str | None) -> int:
    """Return the days between two dates, or 0 if either is unknown."""
    return abs((date.fromisoformat(first) - date.fromisoformat(second)).days) if first and second else 0


class Publications:
    def __init__(self, collection: Collection, ledger: Ledger) -> None:
        cataloged = list(_cataloged(collection))
        self.by_id = {each.global_id: each for each in cataloged}
        numbers = {number for each in cataloged for number in each.numbers}
        self.all = [*cataloged, *_outside_the_catalog(collection, ledger, numbers)]
        self.by_number = {number: each for each in reversed(self.all) for number in each.numbers}
        self.listed_numbers = {entry.doc_id for entry in collection.listing}
        self._by_name = defaultdict(list)
        for each in self.all:
            if name := file_name(each.url or ""):
                self._by_name[name_key(name)].append(each)

    def number_in_name(self, document: Document) -> int | None:
        """Return the number of the link that the file is named after, or one that is in its name."""
        named = self._by_name.get(name_key(document.path), [])
        # Each year's folder may have a file of the same name.
        near = [
            each for each in named if days_apart(each.date, document.written_on) <= MOST_DAYS_TO_PUBLICATION
        ]
        if len(near) == 1:
            return near[0].doc_id
        stem = document.path.stem.strip()
        for run in re.findall(r"^[0-9]{1,12}$|(?<![0-9])[0-9]{5,12}(?![0-9])", stem):
            if int(run) in self.by_number:
                return int(run)
        is_number = re.fullmatch("[1-9][0-9]{4,10}", stem) and (
            len(stem) == 5 or int(stem) in DERIVED_NUMBERS
        )
        return int(stem) if is_number else None

    def attach(self, document: Document, found: Publication | None = None) -> Document:
        """Return the document with the publication that its id or number points at, or the one found."""
        found = self.by_id.get(document.global_id) or found or self.by_number.get(document.doc_id or 0)
        if not found or (document.global_id and found.global_id not in (None, document.global_id)):
            return document
        # A file keeps the number that it was fetched under, though the memo has moved.
        doc_id = document.doc_id if document.doc_id in found.numbers else found.doc_id or document.doc_id
        if document.is_listed and not found.is_listed:
            assert document.publication
            doc_id = document.doc_id
            found = replace(found, doc_id=doc_id, url=document.publication.url, is_listed=True)
        return replace(
            document, publication=found, global_id=document.global_id or found.global_id, doc_id=doc_id
        )

    def could_be_one(self, first: int | None, second: int | None) -> bool:
        """Return False if these numbers are two documents. If just one is listed, it may have moved."""
        if not first or not second or first == second:
            return True
        if (known := self.by_number.get(first)) and second in known.numbers:
            return True
        return (first in self.listed_numbers) != (second in self.listed_numbers)
