"""The City's listing of published memos, from saved web pages or from a CSV file."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from reno_build.collection import Collection
from reno_build.context import Context, Options
from reno_build.documents.matching import match_titles
from reno_build.sources.addresses import city_number, document_number, site_of
from reno_build.sources.catalog import layouts, sheets
from reno_build.sources.catalog.grid import read_csv
from reno_build.sources.catalog.table import Reading, Table
from reno_build.today import is_far_ahead
from reno_memos.decoding import decode
from reno_memos.errors import InputError
from reno_memos.knowledge.records import ListingEntry, Memo
from reno_memos.language.periods import long_date
from reno_memos.language.phrasing import counted

SAVED_LISTING = "listing.html"
# In a documents folder: listing.html, listing-2025.html, listing.csv, and a browser's listing_files/.
_LISTING_FILE = re.compile(r"(?i)listing(?:[^a-z].*)?(?:\.html?|\.csv|_files)")
# The mark that browsers put on a saved page. `fetch` puts it before each page that it saves.
_SAVED_FROM = re.compile(r"<!-- saved from url=\(\d+\)(https?://\S+) -->\n?")


def is_listing_file(name: str) -> bool:
    return bool(_LISTING_FILE.fullmatch(name))


def join_pages(pages: Mapping[str, str]) -> str:
    """Return the pages as one text, each marked with its address so that its links can be completed."""
    marked = (
        f"<!-- saved from url=({len(url):04}){url} -->\n{_SAVED_FROM.sub('', html)}"
        for url, html in pages.items()
    )
    return "".join(marked)


def split_pages(text: str, url: str = "") -> dict[str, str]:
    """Return each page of a saved listing by its address. `url` is that of a page with no mark."""
    opening, *marked = _SAVED_FROM.split(text)
    if not marked:
        return {url: text}
    marked[1] = opening + marked[1]
    return dict(zip(marked[::2], marked[1::2], strict=True))


def _first_of_each(entries: Iterable[ListingEntry]) -> tuple[ListingEntry, ...]:
    """Return one entry for each document, a dated one if there is any. The City has listed a few twice."""
    first: dict[int, ListingEntry] = {}
    for entry in entries:
        if entry.doc_id not in first or (entry.date and not first[entry.doc_id].date):
            first[entry.doc_id] = entry
    return tuple(first.values())


def parse_listing(text: str, url: str = "") -> tuple[ListingEntry, ...]:
    from reno_build.sources.listing_page import ListingPage

    pages = (ListingPage(html, address) for address, html in split_pages(text, url).items())
    return _first_of_each(entry for page in pages for entry in page.entries())


def _read_csv(path: Path, warn: Callable[[str], None]) -> tuple[ListingEntry, ...]:
    table = Table(read_csv(path), Reading(None, warn))
    # The City writes the month first, so a listing does unless its own dates show otherwise.
    table.date_order = table.date_order or "month first"
    entries = tuple(sheets.listing(table.rows(layouts.LISTING)))
    if table.reading.faults:
        raise InputError(table.reading.faults)
    return entries


def read_listing(path: Path, url: str = "", warn: Callable[[str], None] = print) -> tuple[ListingEntry, ...]:
    """Return the entries of a file. `url` completes the links of a page with no mark of its own."""
    if path.suffix.lower() == ".csv":
        entries = _read_csv(path, warn)
    else:
        entries = parse_listing(decode(path.read_bytes(), str(path)), url)
    if not entries:
        cure = "Open the listing in a browser and save the page as HTML."
        if path.suffix.lower() == ".csv":
            cure = "Give it a row for each document, under the headings date, title and url."
        elif not url:
            cure += " If its links are relative, give its address as listing_url in city.yaml."
        raise InputError.at(path, "", "links to no published document", cure)
    return entries


def listing_files(options: Options) -> list[Path]:
    """Return the file that --listing names, or else those in the documents folder."""
    if options.listing:
        return [options.listing]
    found = options.documents.iterdir() if options.documents else ()
    files = (path for path in found if path.is_file() and is_listing_file(path.name))
    return sorted(files, key=lambda path: (path.name != SAVED_LISTING, path))


def with_memo_ids(listing: Iterable[ListingEntry], memos: Iterable[Memo]) -> tuple[ListingEntry, ...]:
    """Return each entry with the id of the memo that links to it or, failing that, has its date and title."""
    entries = {entry.doc_id: replace(entry, global_id=None) for entry in listing}
    numbers = {document_number(entry.url): entry.doc_id for entry in entries.values()}
    unlisted = {}
    for memo in memos:
        number = document_number(memo.source_url) or 0
        entry = entries.get(numbers.get(number, number))
        if entry and not entry.global_id:
            entries[entry.doc_id] = replace(entry, global_id=memo.global_id)
        elif not entry:
            unlisted[memo.global_id] = (memo.date_published, memo.title)
    free = [entry for entry in entries.values() if not entry.global_id]
    for global_id, entry in match_titles(unlisted, free).items():
        entries[entry.doc_id] = replace(entry, global_id=global_id)
    return tuple(entries.values())


def _with_believable_date(entry: ListingEntry, warn: Callable[[str], None]) -> ListingEntry:
    if entry.date and is_far_ahead(entry.date):
        warn(f'The listing dates "{entry.title}" {long_date(entry.date)}, in the future. That is ignored.')
        return replace(entry, date=None)
    return entry


def add_listing(collection: Collection, context: Context) -> Collection:
    read: list[ListingEntry] = []
    for path in listing_files(context.options):
        entries = read_listing(path, context.city.listing_url or "", context.warn)
        if undated := [entry for entry in entries if not entry.date]:
            count = counted(len(undated), "entry", "entries")
            context.warn(f'{path}: no date can be read for {count}, such as "{undated[0].title}".')
        read += (_with_believable_date(entry, context.warn) for entry in entries)
    return replace(
        collection, listing=with_memo_ids(_first_of_each(read) or collection.listing, collection.memos)
    )


def update_links(collection: Collection, context: Context) -> Collection:
    """Give each memo the address that a newly read listing has for it. A keeper's link elsewhere stays."""
    if not listing_files(context.options):
        return collection
    memos = dict(collection.memo_by_id)
    for entry in collection.listing:
        if memo := memos.get(entry.global_id or ""):
            old = memo.source_url
            if (
                not old
                or city_number(old)
                or site_of(old) == site_of(entry.url)
                or context.city.hosts_documents(old)
            ):
                memos[memo.global_id] = replace(memo, source_url=entry.url)
    return replace(collection, memos=tuple(memos.values()))
