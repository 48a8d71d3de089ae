"""Downloads the listing, and the documents that are new or have been published again."""

import io
import zipfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from urllib.parse import urlsplit

from reno_build.documents.readers.limits import MAX_BYTES
from reno_build.documents.readers.pdf import pdf_fault
from reno_build.sources.addresses import web_link
from reno_build.sources.downloads import Downloads
from reno_build.sources.listing import SAVED_LISTING, join_pages, parse_listing, split_pages
from reno_build.sources.listing_page import ListingPage
from reno_build.sources.site import Disallowed, FetchError, MustStop, Refused, Site, Unavailable, open_client
from reno_memos.decoding import decode
from reno_memos.errors import RenoError
from reno_memos.knowledge.city import City, load_city, shipped_city
from reno_memos.knowledge.records import ListingEntry
from reno_memos.language.phrasing import counted
from reno_memos.paths import write_whole
from reno_memos.progress import track

# This many documents in a row that cannot be had mean that the site is down or refusing.
FAILURES_THAT_STOP = 5
MAX_LISTING_BYTES = 20 * 2**20
MOST_PAGES = 100
GIVE_ADDRESS = (
    "Find the page that lists the memos in your browser, and give its address with --url, or as listing_url "
    "in city.yaml."
)


@dataclass
class Fetched:
    downloaded: int = 0
    # Of those downloaded, how many took the place of an earlier version.
    republished: int = 0
    present: int = 0
    missing: int = 0
    missing_pages: int = 0


def _suffix(content: bytes) -> str:
    """Return the kind of document, from its bytes: an error page can come with status 200 and any type."""
    if content.startswith(b"PK"):
        try:
            if "word/document.xml" in zipfile.ZipFile(io.BytesIO(content)).namelist():
                return ".docx"
        except zipfile.BadZipFile:
            raise FetchError("is cut short") from None
    if problem := pdf_fault(content):
        raise FetchError(problem)
    return ".pdf"


def _saved_pages(folder: Path) -> dict[str, str]:
    path = folder / SAVED_LISTING
    return split_pages(decode(path.read_bytes(), str(path))) if path.is_file() else {}


def _listing_address(typed: str | None, city: City, saved: Mapping[str, str]) -> str:
    """Return the first of: the address typed, the operator's setting, the last fetched, the shipped one."""
    own = city.listing_url if city.listing_url != shipped_city().listing_url else None
    address = typed or own or next(iter(saved), None) or city.listing_url
    if not address:
        raise RenoError(f"The address of the listing is not known. {GIVE_ADDRESS}")
    if not (url := web_link(address)):
        raise RenoError(f"{address} is not an http or https address. {GIVE_ADDRESS}")
    return url


class _Fetch:
    def __init__(self, site: Site, url: str, folder: Path, warn: Callable[[str], None]) -> None:
        self.site, self.url, self.folder, self.warn = site, url, folder, warn
        self.result = Fetched()
        self._has_explained = False

    def _by_hand(self) -> str:
        return (
            "The site may refuse scripts, and reno-memos does not pose as a browser. Instead:\n"
            f"  1. Open {self.url} in your browser, and save the page as {self.folder / SAVED_LISTING}.\n"
            f"  2. Save the PDFs that you want in {self.folder}, under their own names.\n"
            f"  3. Run: reno-memos build --documents {self.folder}"
        )

    def _page(self, address: str) -> tuple[str, str]:
        """Return where a page really is, and its HTML."""
        reply = self.site.get(address, MAX_LISTING_BYTES)
        try:
            return reply.url, decode(reply.content, address)
        except RenoError:
            raise FetchError("is not a web page") from None

    def _first_page(self) -> tuple[str, str]:
        try:
            url, html = self._page(self.url)
            page = ListingPage(html, url)
            if (target := page.moved_to()) and not page.entries():
                url, html = self._page(target)
            # A site that has dropped a page often sends its visitors home, where other documents are linked.
            if urlsplit(url).path == "/" and urlsplit(self.url).path.strip("/"):
                raise FetchError("leads to the site's home page")
        except Refused as error:
            raise RenoError(f"{self.url} {error}. {self._by_hand()}") from None
        except (Unavailable, MustStop) as error:
            raise RenoError(f"{self.url} {error}. Try again later, or check the address (--url).") from None
        except FetchError as error:
            raise RenoError(f"{self.url} {error}. The listing may have moved. {GIVE_ADDRESS}") from None
        if url != self.url:
            self.warn(f"The listing has moved to {url}.")
        return url, html

    def listing_pages(self, saved: Mapping[str, str]) -> dict[str, str]:
        """Return each page of the listing by its address. The saved copy stands in for one that fails."""
        url, html = self._first_page()
        pages, seen = {url: html}, {self.url, url}
        waiting = ListingPage(html, url).further_pages()
        while waiting:
            if (address := waiting.pop(0)) in seen:
                continue
            if len(seen) >= MOST_PAGES:
                self.warn(
                    f"The listing has more than {MOST_PAGES} pages. {address} and later ones are left out."
                )
                break
            seen.add(address)
            try:
                url, html = self._page(address)
            except FetchError as error:
                self.warn(f"Skipped a page of the listing: {address} {error}.")
                self.result.missing_pages += 1
                url, html = address, saved.get(address, "")
            if html and url not in pages:
                pages[url] = html
                waiting += ListingPage(html, url).further_pages()
        if not parse_listing(join_pages(pages)):
            raise RenoError(
                f"{self.url} links to no published document. The listing may have moved. {GIVE_ADDRESS}\n"
                f"{self._by_hand()}"
            )
        return pages

    def download(self, entries: Sequence[ListingEntry], downloads: Downloads) -> None:
        failures = 0
        self.result.missing = len(entries)
        for entry in track(entries, "Downloading"):
            try:
                content = self.site.get(entry.url, MAX_BYTES).content
                is_new = downloads.save(entry, content, _suffix(content))
            except FetchError as error:
                self.warn(f'Skipped "{entry.title}": {entry.url} {error}.')
                # A document that is withdrawn, or closed by robots.txt, must not hold up those behind it.
                failures += isinstance(error, Refused | Unavailable) and not isinstance(error, Disallowed)
                if isinstance(error, Refused) and not self._has_explained:
                    self.warn(self._by_hand())
                    self._has_explained = True
                if isinstance(error, MustStop) or failures == FAILURES_THAT_STOP:
                    self.warn(
                        f"Stopped with {counted(self.result.missing, 'document')} to go. Run it again later."
                    )
                    return
                continue
            failures = 0
            self.result.missing -= 1
            self.result.downloaded += is_new
            self.result.present += not is_new
            self.result.republished += is_new and downloads.has(entry)


def fetch(
    url: str | None, folder: Path, since: date | None, pause: float, warn: Callable[[str], None]
) -> Fetched:
    """Each file is written whole or not at all, so a second run takes up where the first stopped."""
    city, saved = load_city(), _saved_pages(folder)
    url = _listing_address(url, city, saved)
    with open_client() as client:
        run = _Fetch(Site(client, url, pause, city), url, folder, warn)
        listing = join_pages(run.listing_pages(saved))
        entries = parse_listing(listing)
        earlier = [entry for address, html in saved.items() for entry in parse_listing(html, address or url)]
        downloads = Downloads(folder, earlier, entries)
        write_whole(folder / SAVED_LISTING, listing)
        wanted = [entry for entry in entries if not since or (entry.date or "9") >= since.isoformat()]
        new = [entry for entry in wanted if not downloads.is_current(entry)]
        run.result.present = len(wanted) - len(new)
        run.download(sorted(new, key=lambda entry: entry.date or "", reverse=True), downloads)
    return run.result
