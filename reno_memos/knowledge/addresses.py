"""The outside addresses at which a reader can look for a memo. None of them is ever fetched."""

from urllib.parse import quote

ARCHIVE = "https://web.archive.org/web"
LISTING_LEAD = "If a link has moved, look for the memo by its date and title in the City's listing:"


def web_address(url: str | None) -> str | None:
    """Return a link from the data if it is http or https, in a form that no format can mistake for markup."""
    url = (url or "").strip()
    return quote(url, safe="%/:?=&#+,;@") if url.lower().startswith(("http://", "https://")) else None


def archive_address(url: str | None, published: str | None = None) -> str | None:
    """Return the Internet Archive's address for a link, which may or may not hold a copy.

    With an ISO day it asks for the copy nearest that day. The newest may be of a "not found" page.
    """
    if not (address := web_address(url)):
        return None
    return f"{ARCHIVE}/{published.replace('-', '')}/{address}" if published else f"{ARCHIVE}/{address}"
