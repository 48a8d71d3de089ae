"""The search page."""

from dataclasses import fields
from typing import Any

from reno_memos.knowledge.names import resolver_for
from reno_memos.knowledge.store import Store
from reno_memos.retrieval.search import Filters, SearchHit, search
from reno_memos.web.access import read
from reno_memos.web.pages import json_reply, memo_reference, render, require
from reno_memos.web.paging import Page, page_number

HITS_ON_A_PAGE = 20
_OPTIONS = {
    "department": "SELECT DISTINCT value FROM memos, json_each(departments) ORDER BY 1",
    "category": "SELECT DISTINCT category FROM memos WHERE category IS NOT NULL ORDER BY 1",
    "month": "SELECT DISTINCT substr(date_published, 1, 7) FROM memos ORDER BY 1 DESC",
    "author": "SELECT DISTINCT value FROM memos, json_each(authors) ORDER BY 1",
}


def _options(store: Store) -> dict[str, list[str]]:
    return store.cached("web.search", lambda: {name: store.column(sql) for name, sql in _OPTIONS.items()})


def _hit_json(hit: SearchHit) -> dict[str, object]:
    described = {
        name: getattr(hit.memo, name) for name in ("department", "category", "tldr", "summary_origin")
    }
    passages = [
        {"source": found.source, "heading": found.heading, "text": found.text} for found in hit.passages
    ]
    why = {"passages": passages, "by_meaning": hit.by_meaning, "other_wordings": hit.other_wordings}
    return {**memo_reference(hit.memo), **described, **why}


def chosen_filters(request: Any) -> dict[str, str]:
    """Return the search filters that the request sets."""
    return {field.name: request.args[field.name] for field in fields(Filters) if request.args.get(field.name)}


def _without_text(store: Store) -> int:
    sql = "SELECT count(*) FROM memos WHERE NOT has_text"
    return store.cached("web.without_text", lambda: int(store.value(sql)))


async def search_view(datasette: Any, request: Any) -> Any:
    await require(datasette, request, "sections")
    text, number = request.args.get("q", "").strip(), page_number(request)
    chosen = chosen_filters(request)
    summaries_only = await read(datasette, _without_text)
    offset = (number - 1) * HITS_ON_A_PAGE
    results = await read(datasette, search, text, Filters(**chosen), HITS_ON_A_PAGE, offset)
    if request.url_vars["format"]:
        told = {
            "total": results.total,
            "page": number,
            "did_you_mean": results.did_you_mean,
            "notice": results.notice,
            "summaries_only": summaries_only,
        }
        return json_reply({"memos": [_hit_json(hit) for hit in results.hits], **told})
    context = {
        "q": text,
        "chosen": chosen,
        "results": results,
        "summaries_only": summaries_only,
        "page": Page(results.hits, results.total, number, -(-results.total // HITS_ON_A_PAGE)),
        "options": await read(datasette, _options),
        "entity": await read(datasette, lambda store: resolver_for(store).resolve(text)) if text else None,
    }
    return await render(datasette, request, "search.html", context)
