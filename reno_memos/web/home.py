"""What the home page shows."""

from dataclasses import dataclass
from typing import Any

from reno_memos.knowledge.records import Commitment, Finding, Memo, Thread
from reno_memos.knowledge.store import Store
from reno_memos.web.access import read
from reno_memos.web.clock import today
from reno_memos.web.connections import Shown, leading
from reno_memos.web.examples import examples
from reno_memos.web.pages import render, require


@dataclass(frozen=True)
class Home:
    connections: list[Shown]
    threads: list[Thread]
    latest: list[Memo]
    findings: list[Finding]
    # Documents that the City lists for the dates covered, and that are not loaded.
    not_loaded: int


def upcoming(store: Store, most: int, since: str = "") -> list[Commitment]:
    """Open promises that fall due on or after the date of the latest memo, and on or after `since`."""
    # A later memo that only speaks of a promise adds no row, and leaves its date standing.
    clause = """WHERE due_date >= ? AND outcome IN ('open', 'restated') AND (outcome = 'open' OR NOT EXISTS (
        SELECT 1 FROM commitments AS later
        WHERE later.item = commitments.item AND later.global_id = commitments.outcome_memo_id))
        ORDER BY due_date, origin, id LIMIT ?"""
    return store.select(Commitment, clause, [max(store.coverage.last, since), most])


def home(store: Store) -> Home:
    others = "kind NOT IN ('coming_up', 'connection')"
    best = f"SELECT id FROM (SELECT id, max(importance) FROM findings WHERE {others} GROUP BY kind)"
    return Home(
        connections=leading(store, 3),
        threads=store.select(Thread, "ORDER BY rowid LIMIT 6"),
        latest=store.select(Memo, "ORDER BY date_published DESC, global_id DESC LIMIT 5"),
        findings=store.select(Finding, f"WHERE id IN ({best}) ORDER BY importance DESC, id LIMIT 3"),
        not_loaded=store.value(
            "SELECT count(*) FROM listing WHERE global_id IS NULL AND date BETWEEN ? AND ?",
            [store.coverage.first, store.coverage.last],
        ),
    )


async def home_view(datasette: Any, request: Any) -> Any:
    await require(datasette, request, "threads", "commitments", "findings")
    shown = await read(datasette, lambda store: store.cached("web.home", lambda: home(store)))
    coming_up = await read(datasette, lambda store: upcoming(store, 5, today(store).isoformat()))
    offered = examples(datasette)
    context = {"home": shown, "coming_up": coming_up, "examples": offered.questions}
    page = await render(datasette, request, "home.html", context)
    page.headers |= offered.headers
    return page
