"""The search page, and the same ranking for Datasette's own `_search`."""

import json
from dataclasses import fields
from typing import Any
from urllib.parse import parse_qsl, urlencode

from datasette import Request, Response
from datasette.filters import FilterArguments
from datasette.views.table import TableView

from reno_memos.knowledge.names import resolver_for
from reno_memos.knowledge.store import IN_LIST, Store, as_json
from reno_memos.retrieval.search import Filters, SearchHit, matching_ids, search
from reno_memos.web.access import DATABASE, read
from reno_memos.web.links import Links
from reno_memos.web.pages import json_reply, memo_reference, render, require
from reno_memos.web.paging import Page, page_number

HITS_ON_A_PAGE = 20
_OPTIONS = {
    "department": "SELECT DISTINCT value FROM memos, json_each(departments) ORDER BY 1",
    "category": "SELECT DISTINCT category FROM memos WHERE category IS NOT NULL ORDER BY 1",
    "month": "SELECT DISTINCT substr(date_published, 1, 7) FROM memos ORDER BY 1 DESC",
    "author": "SELECT DISTINCT value FROM memos, json_each(authors) ORDER BY 1",
}
_PAGE_IDS = "reno_memos.page_ids"


def _options(store: Store) -> dict[str, list[str]]:
    return {name: [row[0] for row in store.query(sql)] for name, sql in _OPTIONS.items()}


def _hit_json(hit: SearchHit) -> dict[str, object]:
    described = {
        name: getattr(hit.memo, name) for name in ("department", "category", "tldr", "summary_origin")
    }
    passages = [
        {"source": found.source, "heading": found.heading, "text": found.text} for found in hit.passages
    ]
    return {**memo_reference(hit.memo), **described, "passages": passages}


async def search_view(datasette: Any, request: Any) -> Any:
    await require(datasette, request, "sections")
    text, number = request.args.get("q", "").strip(), page_number(request)
    chosen = {
        field.name: request.args[field.name] for field in fields(Filters) if request.args.get(field.name)
    }
    offset = (number - 1) * HITS_ON_A_PAGE
    results = await read(
        datasette, lambda store: search(store, text, Filters(**chosen), HITS_ON_A_PAGE, offset)
    )
    if request.url_vars["format"]:
        told = {
            "total": results.total,
            "page": number,
            "did_you_mean": results.did_you_mean,
            "notice": results.notice,
        }
        return json_reply({"memos": [_hit_json(hit) for hit in results.hits], **told})
    context = {
        "q": text,
        "chosen": chosen,
        "results": results,
        "page": Page(results.hits, results.total, number, -(-results.total // HITS_ON_A_PAGE)),
        "options": await read(datasette, lambda store: store.cached("web.search", lambda: _options(store))),
        "entity": await read(datasette, lambda store: resolver_for(store).resolve(text)) if text else None,
    }
    return await render(datasette, request, "search.html", context)


def page_filter(request: Any) -> Any:
    """Holds Datasette's table view to the rows that `RankedTable` chose for one page."""
    if _PAGE_IDS not in request.scope:
        return None
    return FilterArguments(
        [f"global_id {IN_LIST.replace('?', ':page_ids')}"], {"page_ids": as_json(request.scope[_PAGE_IDS])}
    )


def _with_arguments(request: Any, **args: object) -> Any:
    kept = [pair for pair in parse_qsl(request.query_string, keep_blank_values=True) if pair[0] not in args]
    query = urlencode([*kept, *(pair for pair in args.items() if pair[1] is not None)])
    return Request({**request.scope, "query_string": query.encode()}, request.receive)


class RankedTable(TableView):
    """Datasette's table view, in which a blank search is no search and the best memos come first."""

    async def data(
        self, request: Any, default_labels: bool = False, _next: Any = None, _size: Any = None
    ) -> Any:
        text = request.args.get("_search", "").strip()
        if not text:
            request = _with_arguments(request, _search=None)
        own_order = any(request.args.get(name) for name in ("_sort", "_sort_desc", "_searchmode"))
        if not text or own_order or request.url_vars["table"] != "memos":
            return await super().data(request, default_labels, _next, _size)
        offset = int(_next or request.args.get("_next") or 0)
        request = _with_arguments(request, _next=None)
        # Datasette can only sort by a column. So it counts and facets first, then fetches the rows we choose.
        whole = await super().data(request, default_labels, None, _size)
        if isinstance(whole, Response):
            return whole
        ids, size = await self._in_order(whole[0]["query"], text), len(whole[0]["rows"])
        shown = {global_id: place for place, global_id in enumerate(ids[offset : offset + size])}
        narrowed = _with_arguments(request, _nofacet=1, _nocount=1)
        narrowed.scope[_PAGE_IDS] = list(shown)
        page, _, _ = await super().data(narrowed, default_labels, None, _size)
        following = str(offset + size) if size and offset + size < len(ids) else None
        links = Links(self.ds)
        ranked = {
            "rows": sorted(page["rows"], key=lambda row: shown[row["global_id"]]),
            "next": following,
            "next_url": following and links.absolute(request, links.changed(request, _next=following)),
            "human_description_en": whole[0]["human_description_en"].rpartition(" sorted by ")[0],
        }
        return whole[0] | ranked, *whole[1:]

    async def _in_order(self, query: dict[str, Any], text: str) -> list[str]:
        unpaged = query["sql"].rpartition("order by ")[0]
        sql = f"SELECT json_group_array(global_id) FROM ({unpaged})"
        found = json.loads((await self.ds.execute(DATABASE, sql, query["params"])).single_value())
        rank = {
            key: place
            for place, key in enumerate(await read(self.ds, lambda store: matching_ids(store, text)))
        }
        return sorted(found, key=lambda global_id: rank.get(global_id, len(rank)))
