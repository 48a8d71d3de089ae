"""Downloads the listing and the documents that are new, politely, and from the listing's own host only."""

import io
import re
import time
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import httpx

from reno_build.documents.readers.limits import MAX_BYTES, megabytes
from reno_build.documents.readers.pdf import pdf_fault
from reno_build.sources.listing import SAVED_LISTING, parse_listing, saved_page
from reno_memos import __version__
from reno_memos.decoding import decode
from reno_memos.errors import RenoError
from reno_memos.knowledge.records import ListingEntry
from reno_memos.language.phrasing import counted
from reno_memos.paths import write_whole
from reno_memos.progress import track

USER_AGENT = f"reno-memos/{__version__} (a script that indexes the public memos to the Mayor and Council)"
SILENT_SECONDS, SECONDS_PER_DOWNLOAD = 30, 600
ATTEMPTS, MOST_REDIRECTS, LONGEST_WAIT = 4, 5, 120
# This many documents in a row that cannot be had mean that the site is down or refusing.
FAILURES_THAT_STOP = 5
MAX_LISTING_BYTES = 20 * 2**20
WORTH_RETRYING = frozenset({408, 429, 500, 502, 503, 504})


class FetchError(RenoError):
    pass


class Refused(FetchError):
    """The site does not serve scripts."""


class _Temporary(FetchError):
    def __init__(self, problem: str, wait: int = 0) -> None:
        super().__init__(problem)
        self.wait = wait


@dataclass(frozen=True)
class Fetched:
    downloaded: int
    present: int
    missing: int


class Site:
    """One host, asked one thing at a time."""

    def __init__(self, client: httpx.Client, url: str, pause: float) -> None:
        self._client, self._home, self._pause = client, httpx.URL(url), pause
        self._asked = False

    def owns(self, url: httpx.URL) -> bool:
        home = self._home
        upgraded = url.scheme == "https" and url.port is None and home.port is None
        return url.host == home.host and ((url.scheme, url.port) == (home.scheme, home.port) or upgraded)

    def get(self, address: str, limit: int) -> bytes:
        for attempt in range(1, ATTEMPTS):
            try:
                return self._follow(address, limit)
            except _Temporary as error:
                time.sleep(min(max(error.wait, self._pause * 2**attempt), LONGEST_WAIT))
        return self._follow(address, limit)

    def _follow(self, address: str, limit: int) -> bytes:
        try:
            url = httpx.URL(address)
            for _ in range(MOST_REDIRECTS):
                if not self.owns(url):
                    raise FetchError(f"leads away from the listing's own host, to {url.host}")
                time.sleep(self._pause if self._asked else 0)
                self._asked = True
                with self._client.stream("GET", url) as response:
                    if response.next_request is None:
                        return _body(response, limit)
                    url = response.next_request.url
        except (httpx.InvalidURL, UnicodeError):
            raise FetchError("is not a web address") from None
        except httpx.TimeoutException:
            raise _Temporary("took too long") from None
        except httpx.HTTPError as error:
            raise _Temporary(f"could not be read ({error})") from None
        raise FetchError("redirects too many times")


def _body(response: httpx.Response, limit: int) -> bytes:
    problem = f"was answered with status {response.status_code}"
    if response.status_code in (401, 403):
        raise Refused(problem)
    if response.status_code in WORTH_RETRYING:
        wait = response.headers.get("retry-after", "")
        raise _Temporary(problem, int(wait) if re.fullmatch("[0-9]{1,6}", wait) else 0)
    if response.status_code != 200:
        raise FetchError(problem)
    content, deadline = bytearray(), time.monotonic() + SECONDS_PER_DOWNLOAD
    for chunk in response.iter_bytes():
        content += chunk
        if len(content) > limit:
            raise FetchError(f"is larger than the limit of {megabytes(limit)}")
        if time.monotonic() > deadline:
            raise FetchError("took too long")
    return bytes(content)


def _suffix(content: bytes) -> str:
    """The kind of document, from its bytes: an error page can come with status 200 and any content type."""
    if content.startswith(b"PK"):
        try:
            if "word/document.xml" in zipfile.ZipFile(io.BytesIO(content)).namelist():
                return ".docx"
        except zipfile.BadZipFile:
            raise FetchError("is cut short") from None
    if problem := pdf_fault(content):
        raise FetchError(problem)
    return ".pdf"


def _by_hand(url: str, folder: Path) -> str:
    return (
        "The site may refuse scripts, and reno-memos does not pose as a browser. Instead:\n"
        f"  1. Open {url} in your browser, and save the page as {folder / SAVED_LISTING}.\n"
        f"  2. Save the PDFs that you want in {folder}, best named by the number in their link.\n"
        f"  3. Run: reno-memos build --documents {folder}"
    )


def _listing(site: Site, url: str, folder: Path) -> tuple[ListingEntry, ...]:
    try:
        html = decode(site.get(url, MAX_LISTING_BYTES), url)
    except Refused as error:
        raise RenoError(f"{url} {error}. {_by_hand(url, folder)}") from None
    except FetchError as error:
        raise RenoError(f"{url} {error}. Check the address, or try again later.") from None
    page = saved_page(html, url)
    if not (entries := parse_listing(page)):
        raise RenoError(f"{url} links to no published document. {_by_hand(url, folder)}")
    write_whole(folder / SAVED_LISTING, page)
    return entries


def _numbers_present(folder: Path) -> set[int]:
    files = (path for path in folder.rglob("[0-9]*") if path.is_file() and path.stat().st_size)
    return {int(found[0]) for path in files if (found := re.match("[0-9]+", path.name))}


def fetch(url: str, folder: Path, since: date | None, pause: float, warn: Callable[[str], None]) -> Fetched:
    """Each file is written whole or not at all, so a second run takes up where the first stopped."""
    try:
        is_web = httpx.URL(url).scheme in ("http", "https") and httpx.URL(url).host
    except (httpx.InvalidURL, UnicodeError):
        is_web = False
    if not is_web:
        raise RenoError(f"{url} is not an http or https address. Give the address of the listing page.")
    # Documents are compressed already, and a plain reply cannot unpack past the limit on size.
    headers = {"User-Agent": USER_AGENT, "Accept-Encoding": "identity"}
    with httpx.Client(headers=headers, timeout=SILENT_SECONDS) as client:
        site = Site(client, url, pause)
        entries = _listing(site, url, folder)
        wanted = [entry for entry in entries if not since or (entry.date or "9") >= since.isoformat()]
        present = _numbers_present(folder)
        new = sorted((e for e in wanted if e.doc_id not in present), key=lambda e: e.date or "", reverse=True)
        downloaded = failures = 0
        for entry in track(new, "Downloading"):
            try:
                content = site.get(entry.url, MAX_BYTES)
                write_whole(folder / f"{entry.doc_id}{_suffix(content)}", content)
                downloaded, failures = downloaded + 1, 0
            except FetchError as error:
                warn(f'Skipped "{entry.title}": {entry.url} {error}.')
                # A withdrawn document must not keep every later run from those behind it.
                failures += isinstance(error, Refused | _Temporary)
                if isinstance(error, Refused) and failures == 1:
                    warn(_by_hand(url, folder))
                if failures == FAILURES_THAT_STOP:
                    warn(f"Stopped after {counted(failures, 'failure')} in a row. Run it again to resume.")
                    break
    return Fetched(downloaded, len(wanted) - len(new), len(new) - downloaded)
