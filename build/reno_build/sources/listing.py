"""The City's listing of published memos, from its web page or from a CSV file."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urljoin

from reno_build.collection import Collection
from reno_build.context import Context
from reno_build.documents.header import read_day
from reno_build.sources.catalog.grid import read_csv
from reno_memos.decoding import decode
from reno_memos.errors import Fault, InputError
from reno_memos.knowledge.records import ListingEntry, Memo
from reno_memos.language.phrasing import counted
from reno_memos.language.words import squash

if TYPE_CHECKING:
    from bs4 import Tag

LISTING_URL = "https://www.reno.gov/government/city-council/memos-to-the-mayor-and-council"
SAVED_LISTING = "listing.html"
CSV_COLUMNS = ("date", "doc_id", "title", "url")

_DOCUMENT_LINK = re.compile(r"/showpublisheddocument(?:/|\?id=)([0-9]{1,12})(?![0-9])", re.IGNORECASE)
# The mark that browsers put on a saved page. `fetch` writes it too.
_SAVED_FROM = re.compile(r"<!-- saved from url=\(\d+\)(https?://\S+) -->")


def document_number(url: str | None) -> int | None:
    match = _DOCUMENT_LINK.search(url or "")
    return int(match[1]) if match else None


def saved_page(html: str, url: str) -> str:
    """The page, marked with where it came from so that its links can be completed."""
    return f"<!-- saved from url=({len(url):04}){url} -->\n{html}"


def _web_link(href: str, base: str) -> str | None:
    try:
        url = urljoin(base, href.strip())
    except ValueError:
        return None
    return url if re.fullmatch(r"(?i)https?://[!-~]+", url) else None


def _words_around(link: "Tag", number: int) -> tuple[str, str]:
    """The text before a link on its line, and the title, which may spill out of the link or into another."""

    def on_its_line(siblings: Iterable[Any]) -> Iterator[str]:
        for sibling in siblings:
            is_other = sibling.name == "a" and document_number(sibling.get("href")) != number
            if is_other or sibling.name in ("br", "ul", "li", "p", "div"):
                return
            yield sibling.get_text()

    start = link
    while start.parent and start.parent.name in ("span", "strong", "em", "b", "u", "td"):
        if len({document_number(str(other.get("href"))) for other in start.parent("a")}) > 1:
            break
        start = start.parent
    inside, _, rest = start.get_text().partition(link.get_text() or "\0")
    before = "".join(reversed(list(on_its_line(start.previous_siblings)))) + inside
    return squash(before), squash(link.get_text() + rest + "".join(on_its_line(start.next_siblings)))


def _first_of_each(entries: Iterable[ListingEntry]) -> tuple[ListingEntry, ...]:
    """One entry for each document. The City has listed a few twice."""
    first: dict[int, ListingEntry] = {}
    for entry in entries:
        first.setdefault(entry.doc_id, entry)
    return tuple(first.values())


def parse_listing(html: str, url: str = LISTING_URL) -> tuple[ListingEntry, ...]:
    from bs4 import BeautifulSoup

    base = saved[1] if (saved := _SAVED_FROM.search(html, 0, 2000)) else url
    entries = []
    for link in BeautifulSoup(html, "html.parser")("a", href=_DOCUMENT_LINK):
        href = str(link["href"])
        number, address = document_number(href), _web_link(href, base)
        if number is None or address is None:
            continue
        before, title = _words_around(link, number)
        day = read_day(re.sub(r"(?<=[0-9])\.\s*(?=[0-9]{4})", ", ", before))
        # The site's menus link to documents too, with no date and outside the page's content.
        if title and (day or not link.find_parent(["nav", "header", "footer"])):
            entries.append(ListingEntry(number, day, title, address))
    return _first_of_each(entries)


def _read_csv(path: Path) -> tuple[ListingEntry, ...]:
    rows = [[cell.text for cell in row] for row in read_csv(path).rows]
    headings = [[text.lower() for text in row] for row in rows[:20]]
    top = next((index for index, row in enumerate(headings) if set(CSV_COLUMNS) <= set(row)), None)
    if top is None:
        cure = f"Head its columns {', '.join(CSV_COLUMNS)}."
        raise InputError([Fault(str(path), "row 1", "lacks a column of the listing", cure)])
    entries, faults = [], []
    for line, row in enumerate(rows[top + 1 :], top + 2):
        cells = dict(zip(headings[top], row, strict=False))
        written, number, title, url = (cells.get(name, "") for name in CSV_COLUMNS)
        day = read_day(written)
        if re.fullmatch("[0-9]{1,12}", number) and title and _web_link(url, "") and (day or not written):
            entries.append(ListingEntry(int(number), day, title, url))
        elif any(row):
            cure = "Give it a date such as 2026-01-31, a document number, a title and an http or https link."
            faults.append(Fault(str(path), f"row {line}", "is not a whole entry", cure))
    if faults:
        raise InputError(faults)
    return _first_of_each(entries)


def read_listing(path: Path) -> tuple[ListingEntry, ...]:
    entries = (
        _read_csv(path)
        if path.suffix.lower() == ".csv"
        else parse_listing(decode(path.read_bytes(), str(path)))
    )
    if not entries:
        cure = "Open the City's listing in a browser and save the page as HTML."
        raise InputError([Fault(str(path), "", "links to no published document", cure)])
    return entries


def with_memo_ids(listing: Iterable[ListingEntry], memos: Iterable[Memo]) -> tuple[ListingEntry, ...]:
    """Each entry with the id of the memo that links to it or, having no link, has its date and title."""
    ids: dict[object, str] = {}
    for memo in memos:
        key = document_number(memo.source_url) or (memo.date_published, squash(memo.title).casefold())
        ids.setdefault(key, memo.global_id)
    return tuple(
        replace(entry, global_id=ids.get(entry.doc_id) or ids.pop((entry.date, entry.title.casefold()), None))
        for entry in listing
    )


def add_listing(collection: Collection, context: Context) -> Collection:
    path, folder = context.options.listing, context.options.documents
    if path is None and folder and (folder / SAVED_LISTING).is_file():
        path = folder / SAVED_LISTING
    listing = read_listing(path) if path else collection.listing
    if path and (undated := [entry for entry in listing if not entry.date]):
        entries = counted(len(undated), "entry", "entries")
        context.warn(f'{path}: no date can be read for {entries}, such as "{undated[0].title}".')
    return replace(collection, listing=with_memo_ids(listing, collection.memos))
