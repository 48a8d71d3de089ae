"""Upcoming dates as an iCalendar feed (RFC 5545)."""

import hashlib
import re
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any

from reno_memos.knowledge.city import City, city_of
from reno_memos.knowledge.records import Commitment, Memo
from reno_memos.knowledge.store import Store
from reno_memos.web.access import read
from reno_memos.web.home import upcoming
from reno_memos.web.links import Links
from reno_memos.web.pages import require, text_reply

MOST_EVENTS = 500
LONGEST_LINE = 75


def escaped(text: str) -> str:
    return re.sub(r"([\\;,])", r"\\\1", re.sub(r"[\x00-\x20\x7f\x85\u2028\u2029]+", " ", text))


def folded(line: str) -> str:
    """The line in pieces of at most 75 bytes, with no character split."""
    pieces = [""]
    for char in line:
        if len((pieces[-1] + char).encode()) > LONGEST_LINE:
            pieces.append(" ")
        pieces[-1] += char
    return "\r\n".join(pieces)


def _event(promise: Commitment, memo: Memo, address: str, city: City) -> Iterator[str]:
    day = date.fromisoformat(str(promise.due_date))
    key = hashlib.sha256(promise.item.encode()).hexdigest()[:16]
    timing = (
        f"Timing given: {promise.due_text}. This is the last day that fits it. " if promise.due_text else ""
    )
    source = f"From {memo.global_id} {memo.title}. Scheduled is not done: check with the City."
    yield "BEGIN:VEVENT"
    # A promise keeps its id when its date moves, so calendars move the event.
    yield f"UID:{key}@{city.namespace}"
    yield f"DTSTAMP:{memo.date_published.replace('-', '')}T000000Z"
    yield f"DTSTART;VALUE=DATE:{day:%Y%m%d}"
    yield f"DTEND;VALUE=DATE:{day + timedelta(days=1):%Y%m%d}"
    yield f"SUMMARY:{escaped(promise.item)}"
    yield f"DESCRIPTION:{escaped(f'{promise.what} {timing}{source}')}"
    yield f"URL:{address}"
    yield "TRANSP:TRANSPARENT"
    yield "END:VEVENT"


async def calendar_view(datasette: Any, request: Any) -> Any:
    await require(datasette, request, "commitments")
    links = Links(datasette)

    def write(store: Store) -> str:
        promises = {promise.item: promise for promise in upcoming(store, MOST_EVENTS)}.values()
        memos = {memo.global_id: memo for memo in store.memos(promise.global_id for promise in promises)}
        city = city_of(store)
        name = escaped(city.site_name)
        lines = ["BEGIN:VCALENDAR", "VERSION:2.0", f"PRODID:-//{name}//EN", f"X-WR-CALNAME:{name}"]
        lines.append(f"X-WR-TIMEZONE:{city.time_zone}")
        for promise in promises:
            address = links.absolute(request, links.memo(promise.global_id))
            lines += _event(promise, memos[promise.global_id], address, city)
        return "".join(f"{folded(line)}\r\n" for line in [*lines, "END:VCALENDAR"])

    return text_reply(await read(datasette, write), "text/calendar")
