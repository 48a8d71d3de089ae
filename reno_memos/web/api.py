"""For programs: worked examples, the database file, and robots.txt."""

from dataclasses import dataclass
from typing import Any

from datasette import Forbidden

from reno_memos.knowledge.store import Store
from reno_memos.web.access import DATABASE, read
from reno_memos.web.internals import AsgiFileDownload
from reno_memos.web.links import Links
from reno_memos.web.pages import CORS, render, require, text_reply

NESTED_RELATIONS = """{
  memos(first: 3, sort_desc: date_published) {
    nodes {
      global_id
      title
      relationships_by_target_id_list {
        nodes { rel_type reason source_id { global_id title } }
      }
    }
  }
}"""
# Crawlers get the pages of the sitemap. Searches, filters and questions are endless, and costly to answer.
CRAWL_RULES = [
    ("Allow", "/static/"),
    ("Allow", "/feed.atom"),
    ("Disallow", "/*?"),
    ("Disallow", "/*.csv"),
    ("Disallow", "/*.json"),
    ("Disallow", "/-/"),
    ("Disallow", "/documents/"),
    ("Disallow", "/graphql"),
    ("Disallow", "/rate"),
    ("Disallow", f"/{DATABASE}.db"),
]


@dataclass(frozen=True)
class Example:
    about: str
    address: str


def examples(store: Store, links: Links) -> dict[str, list[Example]]:
    """Requests that work on this collection, by topic."""
    memo = store.value("SELECT source_id FROM relationships") or store.value("SELECT global_id FROM memos")
    name = store.value("SELECT department FROM memos WHERE department IS NOT NULL") or "Council"
    return {
        "ask": [
            Example("A question", links.page("/ask.json", q=f"How many memos came from {name}?")),
            Example(
                "A follow-up: after is the question before",
                links.page("/ask.json", q="And in March?", after=f"How many memos came from {name}?"),
            ),
        ],
        "json": [
            Example("Memos, newest first", links.table("memos.json", _shape="objects", _size=5)),
            Example("Filtered by any column", links.table("memos.json", departments__arraycontains=name)),
            Example("One memo", links.table(f"memos/{memo}.json", _shape="objects")),
            Example("Ranked search, with passages", links.page("/search.json", q="budget")),
            Example("A memo's neighbours", links.page(f"/relations/{memo}.json")),
            Example("Connections between subjects", links.page("/connections.json")),
            Example("A name in any form", links.page("/registry.json", q=name.lower())),
            Example("What is new", links.page("/digest.json")),
            Example("The meetings that memos name", links.page("/meetings.json")),
            Example("The wards", links.page("/wards.json")),
            Example("A canned query", links.table("overdue_promises.json", _shape="array")),
            Example("A whole table as CSV", links.table("metric_points.csv", _stream="on")),
        ],
        "graphql": [
            Example("The same query by GET", links.page("/graphql", query=" ".join(NESTED_RELATIONS.split())))
        ],
        "feeds": [
            Example("New memos and findings (Atom)", links.page("/feed.atom")),
            Example("Those of a search. thread and entity work alike", links.page("/feed.atom", q="budget")),
            Example("A digest of each week (Atom)", links.page("/digest.atom")),
            Example("Connections alone", links.page("/feed.atom", only="connections")),
            Example("Upcoming dates (iCalendar)", links.page("/calendar.ics")),
            Example("The sitemap", links.page("/sitemap.xml")),
        ],
    }


async def api_view(datasette: Any, request: Any) -> Any:
    await require(datasette, request)
    database = datasette.get_database(DATABASE)
    names = [*await database.table_names(), *await database.view_names()]
    described = datasette.metadata("tables", database=DATABASE)
    context = {
        "examples": await read(datasette, examples, Links(datasette)),
        "nested_relations": NESTED_RELATIONS,
        "tables": {
            name: await database.table_columns(name)
            for name, table in described.items()
            if name in names and not table.get("hidden")
        },
    }
    return await render(datasette, request, "api.html", context)


async def download_view(datasette: Any, request: Any) -> Any:
    """Datasette offers only files that it was told never change. Ours is replaced whole, which is as safe."""
    await datasette.ensure_permissions(
        request.actor, [("view-database-download", DATABASE), ("view-database", DATABASE), "view-instance"]
    )
    if not datasette.setting("allow_download"):
        raise Forbidden("view-database-download")
    path = datasette.get_database(DATABASE).path
    return AsgiFileDownload(path, f"{DATABASE}.db", "application/vnd.sqlite3", dict(CORS))


async def robots_view(datasette: Any, request: Any) -> Any:
    links = Links(datasette)
    lines = ["User-agent: *"]
    lines += [f"{rule}: {links.page(path)}" for rule, path in CRAWL_RULES]
    lines += ["", f"Sitemap: {links.absolute(request, links.page('/sitemap.xml'))}", ""]
    return text_reply("\n".join(lines), "text/plain")
