"""What the benchmark's visitors ask for."""

from pathlib import Path
from urllib.parse import quote_plus

from datasette.utils import tilde_encode

from reno_memos.knowledge.store import Store
from reno_memos.paths import site_folder
from reno_memos.yaml_files import read_yaml

FACETED = "/reno/memos"
# The rows, order and facets that our metadata gives that page.
STOCK_FACETED = (
    "/reno/memos?_size=30&_sort_desc=date_published&_facet_size=60&_facet=department&_facet=category"
    "&_facet=month&_facet_array=departments&_facet_array=authors&_facet_array=keywords"
)
# Each question, with what one would type into Datasette's search box instead.
QUESTIONS = {
    "What is holding up parking revenue recovery?": "parking revenue",
    "Are garbage rates going up?": "waste rates",
    "How have contacts on City Walks changed?": "city walk contacts",
    "What is happening with the Lear Theater?": "lear theater",
    "Which promises are overdue?": "expected",
    "How many memos did Public Works send?": "public works",
    "How much rental assistance was paid in December 2025?": "rental assistance",
    "Why are sewer connection fees being reviewed?": "sewer connection fees",
    "What is the City doing about wildfire risk?": "fire risk",
    "When will the horse fence be finished?": "horse fencing",
    "Where do the memos disagree about service requests?": "service requests",
    "What did the Council decide about the battery storage project?": "battery storage",
    "How is the economy doing?": "economic update",
    "Who sits on the airport board?": "airport board",
    "What has been done for seniors?": "seniors",
    "Is there a plan for a new zoo?": "zoo",
    "What does FEB-018 say about appeals?": "appeals",
    "How did homeless outreach change between January and March 2026?": "homeless outreach",
    "Which ordinances are coming back to the Council?": "ordinance",
    "What federal money did the City get?": "federal",
    "How much did vandalism in parks cost?": "vandalism parks",
}
_PAGES = (
    *("/", "/ask", "/threads", "/metrics", "/promises", "/discrepancies", "/flags", "/decisions"),
    *("/findings", "/findings.csv", "/registry", "/registry?q=parks", "/reno", "/api", "/brief"),
    *("/search?q=parking+revenue", "/search?q=city", "/feed.atom", "/calendar.ics", "/sitemap.xml"),
    *("/reno/memos?_search=city", "/reno/memos?departments__arraycontains=Finance", "/reno/memos.json"),
    "/graphql?query=" + quote_plus("{ relationships { nodes { rel_type source_id { title } } } }"),
)
# Pages about one thing, and the column whose commonest value gives the heaviest of them.
_BUSIEST = {
    "/reno/memos/": ("finding_memos", "global_id"),
    "/relations/": ("relationships", "target_id"),
    "/registry/": ("mentions", "entity_id"),
    "/reno/threads/": ("thread_memos", "thread"),
    "/reno/metrics/": ("metric_points", "series_name"),
}


def asking(question: str) -> str:
    return f"/ask?q={quote_plus(question)}"


def unseen(path: str, number: int) -> str:
    """The same page, at an address that no cache has met."""
    return f"{path}{'&' if '?' in path else '?'}_visit={number}"


def every_page(db: Path) -> list[str]:
    """One address for each kind of page, each table and each canned query."""
    store = Store.open(db)
    described = read_yaml(site_folder() / "metadata.yml")["databases"]["reno"]
    tables = [name for name, table in described["tables"].items() if not table.get("hidden")]
    pages = [*_PAGES, *(f"/reno/{name}" for name in (*tables, *described["queries"]))]
    for prefix, (table, column) in _BUSIEST.items():
        busiest = store.value(f"SELECT {column} FROM {table} GROUP BY 1 ORDER BY count(*) DESC LIMIT 1")
        pages.append(prefix + tilde_encode(busiest))
    return pages
