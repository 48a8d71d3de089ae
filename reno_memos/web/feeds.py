"""Atom feeds of new memos and findings, and the sitemap."""

import re
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, urlencode

from reno_memos.knowledge.names import resolver_for
from reno_memos.knowledge.records import Finding, Memo
from reno_memos.knowledge.store import IN_LIST, Store, as_json
from reno_memos.retrieval.search import matching_ids
from reno_memos.web.access import read
from reno_memos.web.links import Links
from reno_memos.web.pages import PageError, require, text_reply
from reno_memos.web.registry import NAMES_ENTITY
from reno_memos.web.thread_page import IN_THREAD
from reno_memos.web.trackers import TRACKERS

MOST_ENTRIES = 40
# The limit of the sitemap protocol.
MOST_ADDRESSES = 50_000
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
    if "thread" in chosen:
        if not store.value("SELECT 1 FROM threads WHERE name = :thread", chosen):
            raise PageError("There is no thread of that name.", 404)
        subjects.append(chosen["thread"])
        conditions.append(IN_THREAD)
    if "entity" in chosen:
        entity = resolver_for(store).entity(chosen["entity"])
        if not entity:
            raise PageError("The registry has no entry with that id.", 404)
        subjects.append(entity.name)
        conditions.append(NAMES_ENTITY)
    if "q" in chosen:
        subjects.append(f"search for {chosen['q'][:100]}")
        conditions.append(f"global_id {IN_LIST.replace('?', ':found')}")
        params["found"] = as_json(matching_ids(store, chosen["q"]))
    latest = f"ORDER BY date_published DESC, global_id DESC LIMIT {MOST_ENTRIES}"
    memos = store.select(Memo, f"WHERE {' AND '.join(conditions)} {latest}", params)
    dates = {memo.global_id: memo.date_published for memo in memos}
    entries = [Entry(f"memo:{memo.global_id}", memo.date_published, memo=memo) for memo in memos]
    entries += [
        # A finding's own date may lie ahead, so it is dated by the last memo here that it cites.
        Entry(f"finding:{quote(found.id)}", max(dates.get(key, "") for key in found.memo_ids), finding=found)
        for found in store.findings(dates)[:MOST_ENTRIES]
    ]
    return Feed(", ".join(subjects), sorted(entries, key=lambda entry: entry.date, reverse=True))


async def _xml(
    datasette: Any, request: Any, template: str, context: dict[str, Any], content_type: str
) -> Any:
    text = await datasette.render_template(template, context, request)
    return text_reply(_NOT_XML.sub(" ", text), content_type)


async def feed_view(datasette: Any, request: Any) -> Any:
    await require(datasette, request, "findings")
    chosen = {name: request.args[name] for name in ("thread", "entity", "q") if request.args.get(name)}
    context = {"feed": await read(datasette, lambda store: feed(store, chosen)), "key": urlencode(chosen)}
    return await _xml(datasette, request, "feed.xml", context, "application/atom+xml")


def _addresses(store: Store, links: Links) -> list[str]:
    pages = ("", "ask", "search", "registry", "api", "reno", "reno/memos", *TRACKERS)
    rows = (
        (links.thread, "SELECT name FROM threads"),
        (links.memo, "SELECT global_id FROM memos ORDER BY date_published DESC"),
        (links.metric, "SELECT series_name FROM metrics"),
        (links.entity, "SELECT id FROM entities"),
    )
    return [*map(links.page, pages), *(link(row[0]) for link, sql in rows for row in store.query(sql))]


async def sitemap_view(datasette: Any, request: Any) -> Any:
    await require(datasette, request)
    links = Links(datasette)
    addresses = await read(datasette, lambda store: _addresses(store, links)[:MOST_ADDRESSES])
    context = {"addresses": addresses, "origin": links.absolute(request, "/").removesuffix("/")}
    return await _xml(datasette, request, "sitemap.xml", context, "application/xml")
