"""The promise tracker and the other lists that have filters and CSV."""

from dataclasses import dataclass, fields
from typing import Any

from reno_memos.knowledge.records import Commitment, Decision, Finding, Flag, Metric, Record, Thread
from reno_memos.knowledge.store import Store
from reno_memos.web.access import read
from reno_memos.web.pages import csv_reply, render, require
from reno_memos.web.paging import Page, page_number, select_page
from reno_memos.web.wording import heading, plain

MOST_OPTIONS = 200
_ID_LISTS = ("memo_ids", "source_memos", "source_memo_ids")


@dataclass(frozen=True)
class Filter:
    """A choice among the values of a column, or those that `options` selects. `condition` names it :name."""

    name: str
    label: str
    condition: str | None = None
    options: str | None = None


@dataclass(frozen=True)
class Tracker:
    kind: type[Record]
    order: str
    filters: tuple[Filter, ...]
    # The columns in which typed words are looked for.
    words_in: tuple[str, ...]
    where: str = "true"


def _by_thread(memos: str) -> Filter:
    condition = f"EXISTS (SELECT 1 FROM thread_memos t WHERE t.thread = :thread AND t.global_id IN ({memos}))"
    return Filter("thread", "Thread", condition, "SELECT name FROM threads")


_FINDING_FILTERS = (Filter("kind", "Kind"), _by_thread("SELECT value FROM json_each(findings.memo_ids)"))
# A promise stands once, in the words of the last memo to mention it.
_LATEST_WORD = """(outcome IN ('open', 'overdue') OR id IN (
    SELECT id FROM (SELECT id, max(date_published || global_id) FROM commitments JOIN memos USING (global_id)
    GROUP BY item)))"""
_UPCOMING_FIRST = """CASE
    WHEN outcome = 'open' AND due_date >= (SELECT max(date_published) FROM memos) THEN 1
    WHEN outcome = 'overdue' THEN 2 WHEN outcome = 'open' THEN 3 ELSE 4 END, due_date NULLS LAST, id"""

TRACKERS = {
    "promises": Tracker(
        Commitment,
        _UPCOMING_FIRST,
        (
            Filter(
                "outcome",
                "Outcome",
                "(outcome = :outcome OR :outcome = 'slipped' "
                "AND item IN (SELECT item FROM commitments WHERE outcome = 'slipped'))",
                "SELECT DISTINCT outcome FROM commitments WHERE outcome <> 'restated'",
            ),
            Filter("who", "Who"),
            _by_thread("commitments.global_id"),
        ),
        ("item", "what", "who"),
        _LATEST_WORD,
    ),
    "findings": Tracker(Finding, "importance DESC, date DESC, id", _FINDING_FILTERS, ("text", "subject")),
    "discrepancies": Tracker(
        Finding,
        "importance DESC, date DESC, id",
        _FINDING_FILTERS,
        ("text", "subject"),
        "kind IN ('discrepancy', 'self_contradiction')",
    ),
    "flags": Tracker(
        Flag,
        "priority = 'High' DESC, priority = 'Medium' DESC, id",
        (
            Filter("priority", "Priority"),
            Filter("status", "Status"),
            _by_thread("SELECT value FROM json_each(flags.source_memos)"),
        ),
        ("flag", "signal", "next_step"),
    ),
    "decisions": Tracker(
        Decision,
        "date DESC, id",
        (Filter("made_by", "Made by"), Filter("department", "Department"), Filter("category", "Category")),
        ("decision", "impact"),
    ),
    "threads": Tracker(Thread, "rowid", (Filter("status", "Status"),), ("name", "key_signal")),
    "metrics": Tracker(
        Metric,
        "json_array_length(periods) > 1 DESC, headline DESC, rowid",
        (Filter("report", "Report"),),
        ("series_name", "description"),
    ),
}


def _conditions(tracker: Tracker, chosen: dict[str, str]) -> tuple[str, dict[str, str]]:
    words = {f"word{index}": word for index, word in enumerate(chosen.get("q", "").lower().split()[:10])}
    text = " || ' ' || ".join(f"coalesce({column}, '')" for column in tracker.words_in)
    conditions = [
        tracker.where,
        *(f.condition or f"{f.name} = :{f.name}" for f in tracker.filters if f.name in chosen),
        *(f"instr(lower({text}), :{name})" for name in words),
    ]
    return " AND ".join(conditions), chosen | words


def _options(store: Store, tracker: Tracker) -> dict[Filter, list[str]]:
    def values(choice: Filter) -> list[str]:
        own = (
            f"SELECT {choice.name} FROM {tracker.kind.table} WHERE {tracker.where} "
            "GROUP BY 1 ORDER BY count(*) DESC"
        )
        rows = store.query(f"{choice.options or own} LIMIT {MOST_OPTIONS}")
        return sorted((row[0] for row in rows if row[0]), key=lambda value: plain(value, choice.name))

    return {choice: values(choice) for choice in tracker.filters}


def _csv(store: Store, name: str, where: str, params: dict[str, str]) -> Any:
    """Every row, in the page's words, with the titles of its memos."""
    tracker = TRACKERS[name]
    names = [
        field.name for field in fields(tracker.kind) if field.name not in ("id", "evidence", "importance")
    ]
    cited = next(column for column in names if column in ("global_id", *_ID_LISTS))
    titles = dict(map(tuple, store.query("SELECT global_id, title FROM memos")))

    def cells(record: Record) -> list[object]:
        ids = getattr(record, cited)
        row = [_csv_cell(column, getattr(record, column)) for column in names]
        return [*row, "; ".join(titles.get(key, "") for key in ([ids] if isinstance(ids, str) else ids))]

    records = store.select(tracker.kind, f"WHERE {where} ORDER BY {tracker.order}", params)
    return csv_reply(name, [*map(heading, names), "Memo titles"], map(cells, records))


def _csv_cell(column: str, value: object) -> object:
    if isinstance(value, tuple):
        return "; ".join("" if item is None else str(item) for item in value)
    return plain(value, column) if isinstance(value, str) else value


def earlier_words(store: Store, promise: Commitment) -> list[Commitment]:
    """What other memos said of the same promise, latest first."""
    clause = (
        "JOIN memos USING (global_id) WHERE item = ? AND global_id <> ? ORDER BY date_published DESC LIMIT 12"
    )
    return store.select(Commitment, clause, [promise.item, promise.global_id])


async def tracker_view(datasette: Any, request: Any) -> Any:
    name = request.url_vars["name"]
    tracker = TRACKERS[name]
    await require(datasette, request, tracker.kind.table)
    names = ["q", *(choice.name for choice in tracker.filters)]
    chosen = {key: request.args[key] for key in names if request.args.get(key)}
    where, params = _conditions(tracker, chosen)
    if request.url_vars["format"]:
        return await read(datasette, lambda store: _csv(store, name, where, params))

    def gather(store: Store) -> dict[str, object]:
        page: Page[Record] = select_page(
            store, tracker.kind, where, tracker.order, params, page_number(request)
        )
        return {
            "page": page,
            "options": store.cached(f"web.options.{name}", lambda: _options(store, tracker)),
            "history": {
                item: earlier_words(store, item) for item in page.items if isinstance(item, Commitment)
            },
        }

    context = {"name": name, "chosen": chosen, **await read(datasette, gather)}
    return await render(datasette, request, f"trackers/{name}.html", context)
