"""Atom feeds, the calendar and the sitemap."""

from typing import Any

from datasette import hookimpl

from reno_memos.web.calendar_feed import calendar_view
from reno_memos.web.feeds import feed_view, sitemap_view


@hookimpl
def register_routes() -> list[tuple[str, Any]]:
    return [
        (r"^/feed\.atom$", feed_view),
        (r"^/calendar\.ics$", calendar_view),
        (r"^/sitemap\.xml$", sitemap_view),
    ]
