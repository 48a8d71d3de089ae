"""Atom feeds of new memos and findings, and the sitemap."""

import re
from dataclasses import dataclass, fields
from typing import Any
from urllib.parse import quote, urlencode

from reno_memos.knowledge.names import resolver_for
from reno_memos.knowledge.records import Finding, Memo, Thread
from reno_memos.knowledge.store import IN_LIST, Store, as_json
from reno_memos.retrieval.search import Filters, find
from reno_memos.roundups.meetings import all_meetings
from reno_memos.roundups.wards import all_wards
from reno_memos.web.access import read
from reno_memos.web.links import Links
from reno_memos.web.pages import PageError, require, text_reply
from reno_memos.web.registry import NAMES_ENTITY, SENT_BY_ENTITY
from reno_memos.web.search import chosen_filters
from reno_memos.web.thread_subject import IN_THREAD, thread_findings
from reno_memos.web.trackers import TRACKERS

MOST_ENTRIES = 40
# The limit of the sitemap protocol.
MOST_ADDRESSES = 50_000
_ARGUMENTS = ("thread", "entity", "sent", "q", "only")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Entry:
    key: str
    date: str
    memo: Memo | None = None
    finding: Finding | None = None


@dataclass(frozen=True)
class Feed:
    subject: str
    entries: list[Entry]


def feed(store: Store, chosen: dict[str, str]) -> Feed:
    """The latest memos of a thread, an entity, a search or everything, and the findings that they led to."""
    subjects, conditions, params = [], ["true"], dict(chosen)
    thread = None
    if "thread" in chosen:
        thread = store.first(Thread, "WHERE name = :thread", chosen)
        if not thread:
            raise PageError("There is no thread of that name.", 404)
        subjects.append(thread.name)
        conditions.append(IN_THREAD)
    if "entity" in chosen:
        entity = resolver_for(store).entity(chosen["entity"])
        if not entity:
            raise PageError("The registry has no entry with that id.", 404)
        subjects.append(f"sent by {entity.name}" if "sent" in chosen else entity.name)
        conditions.append(SENT_BY_ENTITY if "sent" in chosen else NAMES_ENTITY)
    filters = {field.name: chosen[field.name] for field in fields(Filters) if field.name in chosen}
    if "q" in chosen or filters:
        subjects += [f"search for {chosen['q'][:100]}"] if "q" in chosen else []
        subjects += [value[:100] for value in filters.values()]
        conditions.append(f"global_id {IN_LIST.replace('?', ':found')}")
        params["found"] = as_json(find(store, chosen.get("q", ""), Filters(**filters)).ids)
    latest = f"ORDER BY date_published DESC, global_id DESC LIMIT {MOST_ENTRIES}"
    where = " AND ".join(conditions)
    if "only" not in chosen:
        memos = store.select(Memo, f"WHERE {where} {latest}", params)
        return Feed(", ".join(subjects), _entries(store, memos, thread))
    if chosen["only"] != "connections":
        raise PageError("A feed takes only=connections, and no other value.")
    among = f"SELECT finding_id FROM finding_memos JOIN memos USING (global_id) WHERE {where}"
    clause = f"WHERE kind = 'connection' AND id IN ({among}) ORDER BY date DESC, id LIMIT {MOST_ENTRIES}"
    found = store.select(Finding, clause, params)
    entries = [Entry(f"finding:{quote(each.id)}", each.date or "", finding=each) for each in found]
    return Feed(", ".join(["connections", *subjects]), entries)


def _entries(store: Store, memos: list[Memo], thread: Thread | None) -> list[Entry]:
    dates = {memo.global_id: memo.date_published for memo in memos}
    findings = thread_findings(store, thread) if thread else store.findings(dates)
    findings = [found for found in findings if dates.keys() & found.memo_ids]
    entries = [Entry(f"memo:{memo.global_id}", memo.date_published, memo=memo) for memo in memos]
    entries += [
        # A finding's own date may lie ahead, so it is dated by the last memo here that it cites.
        Entry(f"finding:{quote(found.id)}", max(dates.get(key, "") for key in found.memo_ids), finding=found)
        for found in findings[:MOST_ENTRIES]
    ]
    return sorted(entries, key=lambda entry: entry.date, reverse=True)


async def xml_reply(
    datasette: Any, request: Any, template: str, context: dict[str, Any], content_type: str
) -> Any:
    text = await datasette.render_template(template, context, request)
    return text_reply(_NOT_XML.sub(" ", text), content_type)


async def feed_view(datasette: Any, request: Any) -> Any:
    await require(datasette, request, "findings")
    chosen = {name: request.args[name] for name in _ARGUMENTS if request.args.get(name)}
    chosen |= chosen_filters(request)
    context = {"feed": await read(datasette, feed, chosen), "key": urlencode(chosen)}
    return await xml_reply(datasette, request, "feed.xml", context, "application/atom+xml")


def _addresses(store: Store, links: Links) -> list[str]:
    pages = ["", "ask", "search", "registry", "api", "reno", "reno/memos", *TRACKERS]
    pages += ["connections", "digest", "meetings", "wards"]
    rows = (
        (links.thread, "SELECT name FROM threads"),
        (links.memo, "SELECT global_id FROM memos ORDER BY date_published DESC"),
        (links.metric, "SELECT series_name FROM metrics"),
        (links.entity, "SELECT id FROM entities"),
    )
    return [
        *map(links.page, pages),
        *map(links.ward, all_wards(store)),
        *dict.fromkeys(links.meeting(meeting.date) for meeting in all_meetings(store)),
        *(link(row[0]) for link, sql in rows for row in store.query(sql)),
    ]


async def sitemap_view(datasette: Any, request: Any) -> Any:
    await require(datasette, request)
    links = Links(datasette)
    addresses = await read(datasette, lambda store: _addresses(store, links)[:MOST_ADDRESSES])
    context = {"addresses": addresses, "origin": links.absolute(request, "/").removesuffix("/")}
    return await xml_reply(datasette, request, "sitemap.xml", context, "application/xml")
