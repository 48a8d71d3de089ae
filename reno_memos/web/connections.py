"""Connections between subjects: their own page, and those of a memo, a thread or a name."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from typing import Any, get_args

from reno_memos.knowledge.records import Connection, Evidence, Finding, JoinedBy
from reno_memos.knowledge.store import IN_LIST, Store, as_json
from reno_memos.web.access import read
from reno_memos.web.pages import PageError, json_reply, memo_reference, render, require
from reno_memos.web.paging import Page, page_number, select_page
from reno_memos.web.serving.closed_tables import may_see

ON_A_PAGE = 80
# How many are listed on a page that is about something else.
MOST_LISTED = 12
NAMED_IN_CONNECTION = (
    "SELECT connections.id FROM connections, json_each(entity_ids) WHERE json_each.value = :entity"
)
_ORDER = "importance DESC, date DESC, id"


@dataclass(frozen=True)
class Shown:
    """A connection in its parts, and as the finding that has its evidence."""

    connection: Connection
    finding: Finding

    def lines_of(self, global_id: str) -> list[Evidence]:
        return [line for line in self.finding.evidence if line.global_id == global_id]

    @property
    def further_evidence(self) -> list[Evidence]:
        """Return the evidence, unless it only repeats the sides."""
        return [line for line in self.finding.evidence if line not in self.connection.sides]


def with_parts(store: Store, findings: Iterable[Finding]) -> list[Shown]:
    """Return the connections among these findings, in their order."""
    joined = [finding for finding in findings if finding.kind == "connection"]
    rows = store.select(Connection, f"WHERE id {IN_LIST}", [as_json(finding.id for finding in joined)])
    parts = {connection.id: connection for connection in rows}
    return [Shown(parts[finding.id], finding) for finding in joined if finding.id in parts]


def of_memo(store: Store, global_id: str) -> list[Shown]:
    return with_parts(store, store.findings([global_id]))


def of_entity(store: Store, entity_id: str) -> list[Shown]:
    if not store.has_table(Connection.table):
        return []
    clause = f"WHERE id IN ({NAMED_IN_CONNECTION}) ORDER BY {_ORDER} LIMIT {MOST_LISTED}"
    return with_parts(store, store.select(Finding, clause, {"entity": entity_id}))


def leading(store: Store, most: int) -> list[Shown]:
    """Return the best connections of the last half year of memos, or else the best of earlier ones."""
    clause = f"WHERE kind = 'connection' ORDER BY date < date(?, '-6 months'), {_ORDER} LIMIT ?"
    return with_parts(store, store.select(Finding, clause, [store.coverage.last, most]))


def _page(store: Store, joined_by: str | None, number: int) -> Page[Shown]:
    if not store.has_table(Connection.table):
        return Page([], 0, 1, 1)
    where = "id IN (SELECT id FROM connections WHERE :joined_by IS NULL OR joined_by = :joined_by)"
    page = select_page(store, Finding, where, _ORDER, {"joined_by": joined_by}, number, ON_A_PAGE)
    return Page(with_parts(store, page.items), page.total, page.number, page.last)


def _counts(store: Store) -> dict[str, int]:
    sql = "SELECT joined_by, count(*) FROM connections JOIN findings USING (id) GROUP BY 1 ORDER BY 2 DESC, 1"
    return store.pairs(sql) if store.has_table(Connection.table) else {}


def as_object(store: Store, shown: Shown) -> dict[str, object]:
    """Return a connection as JSON gives it: the finding, its parts and its memos."""
    parts = ("title", "joined_by", "sides", "why", "origin", "review_state")
    memos = [memo_reference(memo) for memo in store.memos(shown.finding.memo_ids)]
    return (
        asdict(shown.finding) | {name: getattr(shown.connection, name) for name in parts} | {"memos": memos}
    )


async def if_open(datasette: Any, request: Any, find: Callable[[Store], list[Shown]]) -> list[Shown]:
    """Return connections for a page about something else, or none where the visitor may not see them."""
    return await read(datasette, find) if await may_see(datasette, request.actor, "connections") else []


async def connections_view(datasette: Any, request: Any) -> Any:
    await require(datasette, request, "findings", "connections")
    joined_by = request.args.get("joined_by") or None
    if joined_by and joined_by not in get_args(JoinedBy):
        raise PageError(f"joined_by is one of: {', '.join(get_args(JoinedBy))}.")
    page = await read(datasette, _page, joined_by, page_number(request))
    if request.url_vars["format"]:
        found = await read(datasette, lambda store: [as_object(store, each) for each in page.items])
        return json_reply({"connections": found, "total": page.total, "page": page.number})
    counts = await read(datasette, lambda store: store.cached("web.connections", lambda: _counts(store)))
    context = {"page": page, "counts": counts, "joined_by": joined_by}
    return await render(datasette, request, "connections.html", context)
