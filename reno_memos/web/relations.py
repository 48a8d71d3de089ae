"""A memo's one-hop neighbours."""

from dataclasses import dataclass
from typing import Any, Literal

from datasette.utils import tilde_decode

from reno_memos.knowledge.ids import parse_id
from reno_memos.knowledge.records import SYMMETRIC_RELATIONS, Evidence, Memo, RelationType
from reno_memos.knowledge.store import Store
from reno_memos.web.access import read
from reno_memos.web.connections import as_object, if_open, of_memo
from reno_memos.web.failures import no_such_memo
from reno_memos.web.graph import NARROW, WIDE, Edge, lay_out
from reno_memos.web.pages import PageError, json_reply, memo_reference, render, require
from reno_memos.web.paging import page_number, page_of

NEIGHBOURS_ON_A_PAGE = 20


@dataclass(frozen=True)
class Neighbour:
    """The memo at the other end of one relation. `label` reads "this memo <label> that one"."""

    global_id: str
    title: str
    date_published: str
    source_url: str | None
    rel_type: str
    direction: Literal["outgoing", "incoming", "both"]
    label: str
    source_id: str
    target_id: str
    reason: str | None
    origin: str
    review_state: str
    evidence: tuple[Evidence, ...]


def neighbours(store: Store, global_id: str) -> list[Neighbour]:
    """One for each relation, by the neighbour's date."""
    edges = store.relationships([global_id])
    others = [edge.target_id if edge.source_id == global_id else edge.source_id for edge in edges]
    memos = {memo.global_id: memo for memo in store.memos(others)}
    found = []
    for edge, other in zip(edges, others, strict=True):
        memo, kind, outgoing = memos[other], store.relation_types[edge.rel_type], edge.source_id == global_id
        found.append(
            Neighbour(
                other,
                memo.title,
                memo.date_published,
                memo.source_url,
                edge.rel_type,
                "both" if edge.rel_type in SYMMETRIC_RELATIONS else "outgoing" if outgoing else "incoming",
                kind.label if outgoing else kind.inverse_label,
                edge.source_id,
                edge.target_id,
                edge.reason,
                edge.origin,
                edge.review_state,
                edge.evidence,
            )
        )
    return sorted(found, key=lambda neighbour: (neighbour.date_published, neighbour.global_id))


async def relations_view(datasette: Any, request: Any) -> Any:
    await require(datasette, request, "relationships")
    typed, wanted = tilde_decode(request.url_vars["id"].replace("%", "~")), request.args.get("type")

    def look_up(store: Store) -> tuple[Memo, list[Neighbour], dict[str, RelationType]]:
        memo = store.memo(str(parse_id(typed) or typed))
        if not memo:
            raise no_such_memo(typed)
        return memo, neighbours(store, memo.global_id), store.relation_types

    memo, everyone, kinds = await read(datasette, look_up)
    if wanted and wanted not in kinds:
        raise PageError(f"There is no such type of relation. The types are: {', '.join(kinds)}.")
    shown = [neighbour for neighbour in everyone if wanted in (None, "", neighbour.rel_type)]
    connections = await if_open(datasette, request, lambda store: of_memo(store, memo.global_id))
    if request.url_vars["format"]:
        joined = await read(datasette, lambda store: [as_object(store, each) for each in connections])
        return json_reply({"memo": memo_reference(memo), "neighbours": shown, "connections": joined})
    page = page_of(shown, page_number(request), NEIGHBOURS_ON_A_PAGE)
    edges = [Edge(n.global_id, n.title, kinds[n.rel_type].label, n.direction, n.rel_type) for n in page.items]
    context = {
        "memo": memo,
        "everyone": everyone,
        "connections": connections,
        "page": page,
        "kinds": kinds,
        "wanted": wanted,
        "graphs": [lay_out(memo.global_id, memo.title, edges, shape) for shape in (WIDE, NARROW)],
    }
    return await render(datasette, request, "relations.html", context)
