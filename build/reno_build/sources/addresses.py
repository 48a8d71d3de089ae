"""What a web address says about the document that it leads to."""

import re
from pathlib import PurePosixPath
from urllib.parse import parse_qsl, quote, unquote, urldefrag, urljoin, urlsplit

from reno_build.cache import digest

DOCUMENT_SUFFIXES = (".pdf", ".docx", ".doc", ".rtf", ".odt", ".txt", ".md")
# Eleven digits: more than the City's own numbers have, and few enough for a spreadsheet to keep whole.
DERIVED_NUMBERS = range(10**10, 10**11)

_NUMBERED = re.compile(r"(?i)/show(?:published)?document(?:/|\?id=)([0-9]{1,12})(?![0-9])")
# Parameters that say when a file was uploaded, and not which file it is.
_STAMPS = frozenset({"t", "ts", "timestamp", "v", "ver", "version", "rev"})


def web_link(href: str, base: str = "") -> str | None:
    """Return the whole http or https address of a link, with spaces and accents escaped."""
    try:
        url = urldefrag(urljoin(base, href.strip().replace("\\", "/"))).url
        parts = urlsplit(url)
    except ValueError:
        return None
    if parts.scheme not in ("http", "https") or not parts.hostname:
        return None
    return quote(url, safe="%/:?&=@+,;$!*'()[]~", errors="replace")


def city_number(url: str | None) -> int | None:
    """Return the number in an address of the form /showpublisheddocument/95243."""
    match = _NUMBERED.search(url or "")
    return int(match[1]) if match else None


def document_number(url: str | None) -> int | None:
    """Return the City's number for a document, or else one derived from its address without host or stamp."""
    if number := city_number(url):
        return number
    if not (link := web_link(url or "")):
        return None
    parts = urlsplit(link)
    query = sorted((key, value) for key, value in parse_qsl(parts.query) if key.lower() not in _STAMPS)
    return DERIVED_NUMBERS[int(digest(unquote(parts.path), query), 16) % len(DERIVED_NUMBERS)]


def file_name(url: str) -> PurePosixPath | None:
    """Return the name that a browser would save the document under, if the address gives one."""
    parts = urlsplit(web_link(url) or "")
    for candidate in [unquote(parts.path), *(value for _, value in parse_qsl(parts.query))]:
        if candidate.lower().endswith(DOCUMENT_SUFFIXES):
            return PurePosixPath(PurePosixPath(candidate).name)
    return None


def site_of(url: str) -> str:
    """Return the host without its www."""
    return (urlsplit(web_link(url) or "").hostname or "").removeprefix("www.")
