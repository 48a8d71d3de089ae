"""What the memos say was to come before a meeting, or was done at it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from reno_memos.knowledge.records import Commitment, Evidence, MeetingItem, MeetingOutcome, Stage
from reno_memos.knowledge.store import Store
from reno_memos.language.likeness import key_stems, overlap
from reno_memos.language.periods import Period
from reno_memos.roundups.ties import COUNCIL, published, ties_of, without_repeats

# A promise is the same matter as a statement if they share this much of their words.
SAME_MATTER = 0.5
_STAGES: tuple[Stage, ...] = ("reported", "changed", "planned")


@dataclass(frozen=True)
class Matter:
    """What one memo says of one meeting, with the City's words first."""

    global_id: str
    stage: Stage
    items: tuple[MeetingItem, ...]

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        return tuple(Evidence(one.global_id, one.source, one.text) for one in self.items)


@dataclass(frozen=True)
class Meeting:
    # A day, or a month where the memos name no day.
    date: str
    body: str
    matters: tuple[Matter, ...]

    @property
    def has_day(self) -> bool:
        return len(self.date) > len("2026-04")

    @property
    def memo_ids(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(matter.global_id for matter in self.matters))


def _worth_showing(items: Sequence[MeetingItem]) -> tuple[MeetingItem, ...]:
    quoted = [item for item in items if item.source == "memo"]
    return (*quoted, *without_repeats(item for item in items if item.source != "memo"))


def _matters(items: Sequence[MeetingItem], dates: dict[str, str]) -> tuple[Matter, ...]:
    grouped: dict[tuple[str, Stage], list[MeetingItem]] = defaultdict(list)
    for item in items:
        grouped[item.global_id, item.stage].append(item)
    order = sorted(grouped, key=lambda key: (_STAGES.index(key[1]), dates[key[0]], key[0]))
    return tuple(Matter(*key, _worth_showing(grouped[key])) for key in order)


def _by_date(store: Store) -> dict[str, list[Meeting]]:
    items = ties_of(store).meeting_items
    with_day = {(one.global_id, one.body, one.date[:7]) for one in items if one.date[7:]}
    grouped: dict[tuple[str, str], list[MeetingItem]] = defaultdict(list)
    for item in items:
        # A memo that gives the day may also speak of "the April meeting".
        if (item.global_id, item.body, item.date) not in with_day:
            grouped[item.date, item.body].append(item)
    meetings: dict[str, list[Meeting]] = defaultdict(list)
    for day, body in sorted(grouped, key=lambda key: (key[0], key[1] != COUNCIL, key[1])):
        meetings[day].append(Meeting(day, body, _matters(grouped[day, body], published(store))))
    return dict(meetings)


def _meetings(store: Store) -> dict[str, list[Meeting]]:
    return store.cached("roundups.meetings", lambda: _by_date(store))


def all_meetings(store: Store) -> list[Meeting]:
    """Return every meeting that a memo names, the earliest first."""
    return [meeting for meetings in _meetings(store).values() for meeting in meetings]


def meetings_on(store: Store, day: str) -> list[Meeting]:
    """Return the meetings of an ISO day, the Council's first. A month gives what has no day in it."""
    return _meetings(store).get(day, [])


def meetings_within(store: Store, period: Period) -> list[Meeting]:
    """Return the meetings of a period, with those of no fixed day where it holds their whole month."""
    first, last = period.first.isoformat(), period.last.isoformat()
    near = (key for key in _meetings(store) if first[:7] <= key <= last)
    within = (key for key in near if (span := Period.parse(key)) and period.contains(span))
    return [meeting for key in within for meeting in meetings_on(store, key)]


def meetings_of(store: Store, global_id: str) -> list[Meeting]:
    """Return the meetings that one memo names."""

    def by_memo() -> dict[str, list[Meeting]]:
        found = defaultdict(list)
        for meeting in all_meetings(store):
            for memo_id in meeting.memo_ids:
                found[memo_id].append(meeting)
        return dict(found)

    return store.cached("roundups.meetings_by_memo", by_memo).get(global_id, [])


def outcomes_on(store: Store, day: str) -> list[MeetingOutcome]:
    return store.select(MeetingOutcome, "WHERE date = ? ORDER BY id", [day])


def promise_of(store: Store, matter: Matter) -> Commitment | None:
    """Return the tracked promise that a planned matter is, if there is just one."""
    due = Period.parse(matter.items[0].date)
    if matter.stage == "reported" or due is None:
        return None
    promises = store.select(
        Commitment, "WHERE global_id = ? AND due_date = ?", [matter.global_id, str(due.last)]
    )
    said = [key_stems(item.text) for item in matter.items]
    same = [
        promise
        for promise in promises
        if any(overlap(key_stems(promise.what), stems) >= SAME_MATTER for stems in said)
    ]
    return same[0] if len(same) == 1 else None


def later_word(store: Store, matter: Matter) -> Commitment | None:
    """Return a planned matter's promise if a later memo moves it, drops it or reports it done."""
    promise = promise_of(store, matter)
    is_settled = promise and promise.outcome in ("done", "slipped", "cancelled") and promise.outcome_memo_id
    return promise if is_settled else None
