"""The memos of a period, the most newsworthy first, with routine logs set apart."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from reno_memos.knowledge.records import Finding, Memo
from reno_memos.knowledge.store import IN_LIST, Store, as_json
from reno_memos.language.periods import Period, period_label
from reno_memos.roundups.meetings import Meeting, meetings_of, meetings_within
from reno_memos.roundups.ties import published

WEEK = timedelta(days=6)
# A longer period is cut to its latest memos.
MOST_MEMOS = 300
MOST_FINDINGS_EACH, MOST_LISTED = 3, 8
AHEAD = timedelta(days=45)
# What each sign of news adds to a memo's score. A finding's is multiplied by its importance.
WEIGHTS = {"own_subject": 1.0, "meeting": 1.0, "decision": 0.6, "flag": 0.6, "finding": 0.8, "money": 0.5}
# Sums count from the first of these, and count in full from the second.
SMALL_SUM, LARGE_SUM = 10_000, 10_000_000
# A decision is news for this long before the memo that reports it.
FRESH = "-45 days"

_DECIDED = f"""SELECT global_id FROM decisions JOIN memos USING (global_id)
WHERE global_id {IN_LIST} AND (date IS NULL OR date >= strftime('%Y-%m', date_published, '{FRESH}'))"""
_FLAGGED = "SELECT json_extract(source_memos, '$[#-1]') FROM flags WHERE priority = 'High'"
_SUMS = (
    f"SELECT global_id, max(value) FROM amounts WHERE global_id {IN_LIST} AND status IS NOT NULL GROUP BY 1"
)
_ROUTINE = f"""SELECT global_id FROM memos WHERE global_id {IN_LIST} AND series IS NOT NULL AND (
series IN (SELECT name FROM series WHERE cadence = 'weekly')
OR global_id IN (SELECT global_id FROM log_counts))"""
_CHOSEN = """WHERE date_published BETWEEN ?1 AND ?2 AND (?3 = '[]'
OR EXISTS (SELECT 1 FROM json_each(departments) own JOIN json_each(?3) asked USING (value)))"""


@dataclass(frozen=True)
class Story:
    memo: Memo
    score: float
    # Why it stands where it does, in a reader's words.
    reasons: tuple[str, ...]
    # Those that this memo is the latest to bear on.
    findings: tuple[Finding, ...]


@dataclass(frozen=True)
class Digest:
    period: Period
    stories: list[Story]
    # Logs, and memos that a later one replaces.
    routine: list[Memo]
    connections: list[Finding]
    # Promises that fell due in the period, with no later mention.
    overdue: list[Finding]
    # Meetings from the period's last day on, by the memos published until then.
    ahead: list[Meeting]
    # How many memos the period has, with any that are too many to rank.
    total: int

    @property
    def memos(self) -> list[Memo]:
        return [*(story.memo for story in self.stories), *self.routine]


def latest_week(store: Store) -> Period:
    """Return the seven days that end with the newest memo."""
    last = date.fromisoformat(store.coverage.last)
    return Period(last - WEEK, last)


def _findings_by_memo(store: Store, ids: Sequence[str]) -> dict[str, list[Finding]]:
    """Return the findings under the latest memo that each cites, which is when it could first be seen."""
    dates, found = published(store), defaultdict(list)
    for finding in store.findings(ids):
        # These come of the calendar, and not of the memo.
        if finding.kind not in ("coming_up", "overdue", "series_stopped"):
            found[max(finding.memo_ids, key=lambda key: (dates.get(key, ""), key))].append(finding)
    return found


def _stories(store: Store, memos: Sequence[Memo], findings: dict[str, list[Finding]]) -> Iterator[Story]:
    ids = [as_json(memo.global_id for memo in memos)]
    decided = set(store.column(_DECIDED, ids))
    flagged = set(store.column(_FLAGGED))
    sums = store.pairs(_SUMS, ids)
    for memo in memos:
        key = memo.global_id
        planned = [one for one in meetings_of(store, key) if one.date >= memo.date_published[: len(one.date)]]
        size = math.log(max(sums.get(key, 0), SMALL_SUM) / SMALL_SUM, LARGE_SUM / SMALL_SUM)
        signs = {
            "own_subject": memo.series is None,
            "meeting": bool(planned),
            "decision": key in decided,
            "flag": key in flagged,
            "finding": max((one.importance for one in findings[key]), default=0),
            "money": min(size, 1),
        }
        reasons = [f"Names a meeting: {one.body}, {period_label(one.date)}" for one in planned[:2]]
        if key in decided:
            reasons.append("Reports a decision")
        if key in flagged:
            reasons.append("Flagged in the catalog")
        if memo.series:
            reasons.append("Recurring report")
        own = [one for one in findings[key] if one.kind != "connection"][:MOST_FINDINGS_EACH]
        score = sum(WEIGHTS[name] * sign for name, sign in signs.items())
        yield Story(memo, round(score, 2), tuple(reasons), tuple(own))


def _ahead(store: Store, last: date) -> list[Meeting]:
    dates, found = published(store), []
    for meeting in meetings_within(store, Period(last, min(last, date.max - AHEAD) + AHEAD)):
        known = tuple(
            matter
            for matter in meeting.matters
            if matter.stage == "planned" and dates[matter.global_id] <= last.isoformat()
        )
        if known:
            found.append(Meeting(meeting.date, meeting.body, known))
    return found[:MOST_LISTED]


def digest(store: Store, period: Period, departments: Sequence[str] = ()) -> Digest:
    """Return what was published in a period, by these departments or by any."""
    days = [period.first.isoformat(), period.last.isoformat()]
    params = [*days, as_json(departments)]
    memos = store.select(
        Memo, f"{_CHOSEN} ORDER BY date_published DESC, global_id DESC LIMIT {MOST_MEMOS}", params
    )
    ids = [memo.global_id for memo in memos]
    routine = set(store.column(_ROUTINE, [as_json(ids)]))
    routine |= {memo.global_id for memo in memos if memo.replaced_by}
    findings = _findings_by_memo(store, ids)
    stories = _stories(store, [memo for memo in memos if memo.global_id not in routine], findings)
    connections = [one for key in ids for one in findings[key] if one.kind == "connection"]
    fell_due = (
        f"WHERE kind = 'overdue' AND date BETWEEN ? AND ? ORDER BY importance DESC, id LIMIT {MOST_LISTED}"
    )
    return Digest(
        period,
        stories=sorted(stories, key=lambda story: -story.score),
        routine=[memo for memo in memos if memo.global_id in routine],
        connections=sorted(connections, key=lambda one: -one.importance)[:MOST_LISTED],
        overdue=[] if departments else store.select(Finding, fell_due, days),
        ahead=[] if departments else _ahead(store, period.last),
        total=store.value(f"SELECT count(*) FROM memos {_CHOSEN}", params),
    )


def weekly_digests(store: Store, most: int) -> list[Digest]:
    """Return the latest weeks, Monday to Sunday, in which a memo came out."""
    sql = (
        "SELECT DISTINCT date(date_published, 'weekday 0') FROM memos "
        "WHERE date_published <= ? ORDER BY 1 DESC LIMIT ?"
    )
    sundays = (date.fromisoformat(row[0]) for row in store.query(sql, [store.coverage.last, most]))
    return [digest(store, Period(sunday - WEEK, sunday)) for sunday in sundays]
