"""The registry browser: names in any form, and a page for each."""

from collections import Counter
from dataclasses import asdict, dataclass
from typing import Any

from datasette.utils import tilde_decode

from reno_memos.knowledge.names import resolver_for
from reno_memos.knowledge.records import Alias, Background, Entity, Memo
from reno_memos.knowledge.store import IN_LIST, Store, as_json
from reno_memos.language.words import fold
from reno_memos.web.access import read
from reno_memos.web.connections import if_open, of_entity
from reno_memos.web.pages import PageError, json_reply, memo_reference, render, require
from reno_memos.web.paging import Page, page_number, page_of, select_page

NAMES_ON_A_PAGE = 100
MOST_COMPANIONS = 15
# Companions are counted over an entity's latest memos, so that the page stays quick in a large collection.
MEMOS_FOR_COMPANIONS = 300
MOST_MONTHS = 24
NAMES_ENTITY = "global_id IN (SELECT global_id FROM mentions WHERE entity_id = :entity)"
SENT_BY_ENTITY = (
    "global_id IN (SELECT global_id FROM mentions "
    "WHERE entity_id = :entity AND kind IN ('department', 'author'))"
)


@dataclass(frozen=True)
class Lookup:
    match: Entity | None
    candidates: list[Entity]
    page: Page[Entity]
    types: dict[str, int]
    memo_counts: dict[str, int]


@dataclass(frozen=True)
class EntityPage:
    entity: Entity
    parent: Entity | None
    parts: list[Entity]
    aliases: list[str]
    look_alikes: list[Entity]
    memos: Page[Memo]
    # How many memos name it, and how many of those it sent.
    named: int
    sent: int
    # The number of memos in each month or, over a long run, each year.
    over_time: dict[str, int]
    companions: list[tuple[Entity, int]]
    background: Background | None


def _memo_counts(store: Store) -> dict[str, int]:
    sql = "SELECT entity_id, count(DISTINCT global_id) FROM mentions GROUP BY 1"
    return store.cached("web.memo_counts", lambda: store.pairs(sql))


def look_up(store: Store, name: str, entity_type: str | None, number: int) -> Lookup:
    """What a name stands for, and a page of the names to browse: those that hold the text typed."""
    counts, resolver = _memo_counts(store), resolver_for(store)
    everyone = store.cached(
        "web.entities", lambda: sorted(store.select(Entity), key=lambda e: (-counts.get(e.id, 0), e.name))
    )
    match = resolver.resolve(name) if name else None
    candidates = [entity for entity in resolver.candidates(name) if entity != match] if name else []
    part = fold(name).casefold()
    listed = [
        entity
        for entity in everyone
        if entity_type in (None, entity.type)
        and entity not in (match, *candidates)
        and (not name or part in fold(f"{entity.name}\n{entity.role or ''}").casefold())
    ]
    types = dict(sorted(Counter(entity.type for entity in everyone).items()))
    return Lookup(match, candidates, page_of(listed, number, NAMES_ON_A_PAGE), types, counts)


def entity_page(store: Store, entity_id: str, number: int, only_sent: bool) -> EntityPage:
    resolver = resolver_for(store)
    entity = resolver.entity(entity_id)
    if not entity:
        raise PageError("The registry has no entry with that id. Try looking the name up instead.", 404)
    params, order = {"entity": entity_id}, "date_published DESC, global_id DESC"
    shown = SENT_BY_ENTITY if only_sent else NAMES_ENTITY
    dated = store.query(f"SELECT global_id, date_published FROM memos WHERE {shown} ORDER BY {order}", params)
    together = store.query(
        f"SELECT entity_id, count(DISTINCT global_id) FROM mentions WHERE global_id {IN_LIST} "
        f"AND entity_id <> ? GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT {MOST_COMPANIONS}",
        [as_json(row[0] for row in dated[:MEMOS_FOR_COMPANIONS]), entity_id],
    )
    others = (
        "SELECT iif(first_id = :entity, second_id, first_id) FROM never_merge "
        "WHERE :entity IN (first_id, second_id)"
    )
    return EntityPage(
        entity=entity,
        parent=resolver.entity(entity.parent_id or ""),
        parts=store.select(Entity, "WHERE parent_id = :entity ORDER BY name", params),
        aliases=[row.alias for row in store.select(Alias, "WHERE entity_id = :entity ORDER BY id", params)],
        look_alikes=store.select(Entity, f"WHERE id IN ({others}) ORDER BY name", params),
        memos=select_page(store, Memo, shown, order, params, number),
        named=_memo_counts(store).get(entity_id, 0),
        sent=store.value(f"SELECT count(*) FROM memos WHERE {SENT_BY_ENTITY}", params),
        over_time=_over_time([row[1] for row in dated], store.coverage.first, store.coverage.last),
        background=store.first(Background, "WHERE entity_id = :entity", params),
        companions=[(other, count) for key, count in together if (other := resolver.entity(key))],
    )


def _over_time(dates: list[str], first: str, last: str) -> dict[str, int]:
    if not dates:
        return {}
    years = range(int(first[:4]), int(last[:4]) + 1)
    months = [
        key for year in years for m in range(1, 13) if first[:7] <= (key := f"{year}-{m:02}") <= last[:7]
    ]
    keys = months if len(months) <= MOST_MONTHS else [str(year) for year in years]
    counts = Counter(date[: len(keys[0])] for date in dates)
    return {key: counts[key] for key in keys}


async def registry_view(datasette: Any, request: Any) -> Any:
    await require(datasette, request, "entities")
    name, entity_type = request.args.get("q", "").strip(), request.args.get("type") or None
    found = await read(datasette, look_up, name, entity_type, page_number(request))
    if not request.url_vars["format"]:
        return await render(
            datasette, request, "registry.html", {"found": found, "q": name, "type": entity_type}
        )
    paging = {"entities": found.page.items, "total": found.page.total, "page": found.page.number}
    return json_reply({"match": found.match, "candidates": found.candidates, **paging})


async def entity_view(datasette: Any, request: Any) -> Any:
    await require(datasette, request, "entities", "background", "mentions")
    entity_id = tilde_decode(request.url_vars["id"])
    only_sent = bool(request.args.get("sent"))
    about = await read(datasette, entity_page, entity_id, page_number(request), only_sent)
    if not request.url_vars["format"]:
        context = {"about": about, "only_sent": only_sent, "latest_counted": MEMOS_FOR_COMPANIONS}
        context["connections"] = await if_open(datasette, request, lambda store: of_entity(store, entity_id))
        return await render(datasette, request, "entity.html", context)
    return json_reply(
        {
            **asdict(about.entity),
            "aliases": about.aliases,
            "memos": [memo_reference(memo) for memo in about.memos.items],
            "total": about.memos.total,
            "page": about.memos.number,
            "appears_with": [{**asdict(other), "shared_memos": count} for other, count in about.companions],
        }
    )
