"""The promise tracker and the other lists that have filters and CSV."""

from dataclasses import dataclass, fields
from typing import Any

from reno_memos.knowledge.records import Commitment, Decision, Finding, Flag, Metric, Record, Thread
from reno_memos.knowledge.store import TODAY, Store, as_json
from reno_memos.language.words import words
from reno_memos.web.access import read
from reno_memos.web.cells import items_of
from reno_memos.web.clock import today
from reno_memos.web.pages import csv_reply, render, require
from reno_memos.web.paging import Page, page_number, select_page
from reno_memos.web.thread_subject import ids_on_subject
from reno_memos.web.typed_names import NAME_LISTS, matching, meaning_test, typed_ids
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
    # The key of wording.VALUES that words its choices, where that is not its name.
    wording: str | None = None


@dataclass(frozen=True)
class Tracker:
    kind: type[Record]
    order: str
    filters: tuple[Filter, ...]
    # The columns in which typed words are looked for. A code is found as stored and as the page words it.
    words_in: tuple[str, ...]
    where: str = "true"


def _by_thread(memos: str) -> Filter:
    condition = f"EXISTS (SELECT 1 FROM thread_memos t WHERE t.thread = :thread AND t.global_id IN ({memos}))"
    return Filter("thread", "Thread", condition, "SELECT name FROM threads")


def _by_department(memos: str, also: str = "false") -> Filter:
    sent = f"SELECT 1 FROM memos m, json_each(m.departments) d WHERE m.global_id IN ({memos})"
    condition = f"({also} OR EXISTS ({sent} AND d.value = :department))"
    return Filter("department", "Department", condition, NAME_LISTS["department"].sql)


_OF_FINDING = "SELECT value FROM json_each(findings.memo_ids)"
_OF_FLAG = "SELECT value FROM json_each(flags.source_memos)"
# Of what a thread's memos hold, only that which is on its subject, as on the thread's page.
_ON_THREAD = Filter(
    "thread", "Thread", "id IN (SELECT value FROM json_each(:on_thread))", "SELECT name FROM threads"
)
_FINDING_FILTERS = (Filter("kind", "Kind"), _by_department(_OF_FINDING), _ON_THREAD)
_IS_LATEST = """id IN (
    SELECT id FROM (SELECT id, max(date_published || global_id) FROM commitments JOIN memos USING (global_id)
    GROUP BY item))"""
# A promise stands once, in the words of the last memo to mention it.
_LATEST_WORD = f"(outcome IN ('open', 'overdue') OR {_IS_LATEST})"
# The findings say which dates moved, so that both lists count alike.
_MOVED_ITEMS = "SELECT subject FROM findings WHERE kind = 'deadline_slip'"
_HAS_MOVED = f"item IN ({_MOVED_ITEMS}) AND {_IS_LATEST}"
_UPCOMING_FIRST = f"""CASE
    WHEN outcome = 'open' AND due_date >= {TODAY} THEN 1
    WHEN outcome = 'overdue' THEN 2 WHEN outcome = 'open' THEN 3 ELSE 4 END, due_date NULLS LAST, id"""

TRACKERS = {
    "promises": Tracker(
        Commitment,
        _UPCOMING_FIRST,
        (
            Filter(
                "outcome",
                "Outcome",
                f"iif(:outcome = 'slipped', {_HAS_MOVED}, outcome = :outcome)",
                "SELECT outcome FROM commitments WHERE outcome NOT IN ('restated', 'slipped') "
                f"UNION SELECT 'slipped' FROM ({_MOVED_ITEMS})",
                "promise",
            ),
            Filter("who", "Who"),
            _by_department("commitments.global_id", also="who IS :department"),
            _ON_THREAD,
        ),
        ("item", "what", "who", "outcome"),
        _LATEST_WORD,
    ),
    "findings": Tracker(
        Finding, "importance DESC, date DESC, id", _FINDING_FILTERS, ("text", "subject", "kind")
    ),
    "discrepancies": Tracker(
        Finding,
        "importance DESC, date DESC, id",
        _FINDING_FILTERS,
        ("text", "subject", "kind"),
        "kind IN ('discrepancy', 'self_contradiction')",
    ),
    "flags": Tracker(
        Flag,
        "priority = 'High' DESC, priority = 'Medium' DESC, id",
        (
            Filter("priority", "Priority"),
            Filter("status", "Status"),
            _by_department(_OF_FLAG),
            _by_thread(_OF_FLAG),
        ),
        ("flag", "signal", "next_step"),
    ),
    "decisions": Tracker(
        Decision,
        "date DESC, id",
        (Filter("made_by", "Made by"), Filter("department", "Department"), Filter("category", "Category")),
        ("decision", "impact", "made_by"),
    ),
    "threads": Tracker(Thread, "rowid", (Filter("status", "Status"),), ("name", "key_signal")),
    "metrics": Tracker(
        Metric,
        "json_array_length(periods) > 1 DESC, headline DESC, rowid",
        (Filter("report", "Report"),),
        ("series_name", "description"),
    ),
}


def _cited_column(tracker: Tracker) -> str:
    return next(field.name for field in fields(tracker.kind) if field.name in ("global_id", *_ID_LISTS))


def _searchable(store: Store, tracker: Tracker) -> dict[int, tuple[list[str], list[str]]]:
    """The words and the memo ids of each row."""
    moved = set()
    if tracker.kind is Commitment:
        moved = set(store.column(f"SELECT id FROM commitments WHERE {_HAS_MOVED}"))
    columns = ", ".join([_cited_column(tracker), *tracker.words_in])
    found = {}
    for key, ids, *values in store.query(f"SELECT rowid, {columns} FROM {tracker.kind.table}"):
        cells = [(value, column) for value, column in zip(values, tracker.words_in, strict=True) if value]
        if key in moved:
            cells.append(("slipped", "promise"))
        text = " ".join(f"{value} {plain(value, column)}" for value, column in cells)
        found[key] = list(dict.fromkeys(words(text))), items_of(ids)
    return found


def _found(store: Store, name: str, typed: str) -> list[int]:
    """The rows that cite a typed memo id, or else that hold the typed words or the name that they mean."""
    rows = store.cached(f"web.searchable.{name}", lambda: _searchable(store, TRACKERS[name]))
    if wanted := {memo.global_id for memo in store.memos(typed_ids(typed))}:
        return [key for key, (_, ids) in rows.items() if wanted.intersection(ids)]
    test = meaning_test(store, typed)
    return [key for key, (held, _) in rows.items() if test(held)]


def _as_listed(store: Store, name: str, chosen: dict[str, str]) -> dict[str, str]:
    """The choices, with a name in another form ("RPD") replaced by the one option that it means."""
    listed = dict(chosen)
    for choice, values in _options(store, name).items():
        if choice.name in chosen:
            meant = matching(store, {value: value for value in values}, chosen[choice.name])
            listed[choice.name] = meant[0] if len(meant) == 1 else chosen[choice.name]
    return listed


def _conditions(store: Store, name: str, chosen: dict[str, str]) -> tuple[str, dict[str, str]]:
    tracker = TRACKERS[name]
    conditions = [tracker.where]
    conditions += [f.condition or f"{f.name} = :{f.name}" for f in tracker.filters if f.name in chosen]
    params = dict(chosen)
    if "thread" in chosen and _ON_THREAD in tracker.filters:
        params["on_thread"] = as_json(ids_on_subject(store, tracker.kind, chosen["thread"]))
    if "q" in chosen:
        conditions.append("rowid IN (SELECT value FROM json_each(:found))")
        params["found"] = as_json(_found(store, name, chosen["q"]))
    return " AND ".join(conditions), params


def _options(store: Store, name: str) -> dict[Filter, list[str]]:
    tracker = TRACKERS[name]

    def values(choice: Filter) -> list[str]:
        own = (
            f"SELECT {choice.name} FROM {tracker.kind.table} WHERE {tracker.where} "
            "GROUP BY 1 ORDER BY count(*) DESC"
        )
        found = filter(None, store.column(f"{choice.options or own} LIMIT {MOST_OPTIONS}"))
        return sorted(found, key=lambda value: plain(value, choice.wording or choice.name))

    return store.cached(f"web.options.{name}", lambda: {choice: values(choice) for choice in tracker.filters})


def _csv(store: Store, name: str, chosen: dict[str, str]) -> Any:
    """Every row, in the page's words, with the titles of its memos."""
    tracker = TRACKERS[name]
    names = [
        field.name for field in fields(tracker.kind) if field.name not in ("id", "evidence", "importance")
    ]
    cited = _cited_column(tracker)
    titles = store.by_key("memos", "global_id", "title")

    def cells(record: Record) -> list[object]:
        ids = getattr(record, cited)
        row = [_csv_cell(column, getattr(record, column)) for column in names]
        return [*row, "; ".join(titles.get(key, "") for key in ([ids] if isinstance(ids, str) else ids))]

    where, params = _conditions(store, name, chosen)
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
    given = {key: request.args[key] for key in names if request.args.get(key, "").strip()}
    chosen = await read(datasette, _as_listed, name, given)
    if request.url_vars["format"]:
        return await read(datasette, _csv, name, chosen)

    def gather(store: Store) -> dict[str, object]:
        where, params = _conditions(store, name, chosen)
        number = page_number(request)
        order = tracker.order
        if tracker.kind is Commitment:
            order = f"(outcome = 'open' AND due_date >= :today) IS true DESC, {order}"
            params["today"] = today(store).isoformat()
        page: Page[Record] = select_page(store, tracker.kind, where, order, params, number)
        promises = [item for item in page.items if isinstance(item, Commitment)]
        return {
            "page": page,
            "options": _options(store, name),
            "history": {promise: earlier_words(store, promise) for promise in promises},
            "moved": set(store.column(_MOVED_ITEMS)),
        }

    context = {"name": name, "chosen": chosen, **await read(datasette, gather)}
    return await render(datasette, request, f"trackers/{name}.html", context)
