"""Follows each promise through later memos, and gives it an outcome only where the match is sure."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from itertools import groupby

from reno_build.citing import Unloaded, by_date, memo_label, quoted, today
from reno_build.collection import Collection
from reno_build.promises.matching import Match, Matcher, Project
from reno_build.promises.naming import phrase_of
from reno_build.promises.promise import Promise
from reno_build.promises.reading import state_of
from reno_build.promises.search import Search
from reno_build.promises.verdicts import shipped_weights, verdict
from reno_memos.knowledge.records import Commitment, CommitmentState, Outcome
from reno_memos.language.periods import DateSpan, Period
from reno_memos.language.progress import is_later
from reno_memos.language.times import Calendar, Lean, find_times
from reno_memos.progress import track

CLOSED = ("done", "cancelled")
NO_PROMISE = "The date has passed. No report on it is owed."


def chains(rows: Iterable[Commitment], collection: Collection) -> list[list[Commitment]]:
    """Return the statements about each promise, oldest first."""
    by_item: dict[str, list[Commitment]] = defaultdict(list)
    for row in sorted(rows, key=lambda row: collection.memo_by_id[row.global_id].date_published):
        by_item[row.item].append(row)
    return list(by_item.values())


def deadline_of(row: Commitment) -> DateSpan | None:
    """Return the period that a row's deadline names: all of June for "in June"."""
    if not row.due_date:
        return None
    day = date.fromisoformat(row.due_date)
    for span in find_times(row.due_text or "", Calendar(day), Lean.NEAREST)[-1:]:
        first = day - (span.period.last - span.period.first)
        return replace(span, period=Period(first, day))
    return DateSpan(0, 0, Period(day, day), "day", has_year=True)


def has_slipped(row: Commitment, later: Commitment) -> bool:
    """Return True for a later date. "Next month" in every issue is a habit, and no slip."""
    due, new = deadline_of(row), deadline_of(later)
    if not (due and new) or {row.state, later.state} & {*CLOSED, "ends"}:
        return False
    return is_later(due, new) and not (row.due_text and row.due_text == later.due_text)


def _rank(match: Match) -> tuple[Project, float]:
    return match.project, match.score


def _gives_its_date(promise: Promise, match: Match) -> bool:
    """Return True if the date in a later clause is the promise's own deadline, moved or not."""
    due, new = promise.due, match.plan.due
    if not new or match.report not in ("slipped", "restated"):
        return False
    return match.report == "slipped" or not (due and is_later(due, new))


def _is_same_date(first: Promise, again: Promise, matches: Sequence[Match]) -> bool:
    """Return True if a memo on the same subject repeats a date that is no promise."""
    return first.row.due_date == again.row.due_date and matches[0].project is Project.SUBJECT


def _row_for(promise: Promise, match: Match) -> Commitment:
    """Return a row for a later sentence that closes a promise or dates it anew."""
    plan, text = match.plan, match.statement.text
    state: CommitmentState = state_of(plan) if plan.due else "waiting"
    is_closed = match.report in CLOSED
    return Commitment(
        match.statement.global_id,
        promise.row.item,
        text,
        promise.row.who,
        due_text=None if is_closed else plan.due_text,
        due_date=plan.due.period.last.isoformat() if plan.due and not is_closed else None,
        state="done" if match.report == "done" else "cancelled" if is_closed else state,
        passage=text,
        origin="rules",
    )


class Follower:
    """Links the rows about one promise, adds a row for each later verdict, and gives each its outcome."""

    def __init__(self, collection: Collection, search: Search, matcher: Matcher) -> None:
        self._collection, self._search, self._matcher = collection, search, matcher
        self._memos, self._unloaded = collection.memo_by_id, Unloaded(collection)
        self._weights = shipped_weights()["meaning" if search.meanings.is_on else "words"]
        self._today = today(collection).isoformat()
        self._at: dict[tuple[str, str | None], list[Promise]] = defaultdict(list)
        self._linked: set[Promise] = set()
        # What a later memo says of the last row of a promise, where it adds no row.
        self._mentions: dict[str, Match] = {}
        # The items that are dates and no promises, and the rows that put a promise off without a new date.
        self._dates: set[str] = set()
        self._put_off: set[Commitment] = set()

    def _made_again(self, promise: Promise, match: Match) -> Promise | None:
        """Return the later memo's own row for a clause that makes the promise again."""
        if match.report in CLOSED or (match.plan.due and not _gives_its_date(promise, match)):
            return None
        found = self._at[match.statement.global_id, match.statement.text]
        same = (each for each in found if len(found) == 1 or each.plan.clause.text == match.plan.clause.text)
        return next(same, None)

    def _follow(self, promise: Promise) -> list[Commitment]:
        """Follow one promise to its last mention, and return the rows that this adds."""
        added: list[Commitment] = []
        item = promise.row.item
        for _, group in groupby(self._matcher.matches(promise), lambda m: m.statement.global_id):
            matches = list(group)
            match = verdict(matches, self._weights)
            again = self._made_again(promise, match) if match else None
            if again and (again.row.origin != "rules" or again in self._linked):
                match = again = None
            if again and (item not in self._dates or _is_same_date(promise, again, matches)):
                again.row = replace(again.row, item=item)
                self._linked.add(again)
                self._mentions.pop(item, None)
                break
            if item in self._dates:
                continue
            if not match or not (match.report in (*CLOSED, "slipped") or _gives_its_date(promise, match)):
                self._note(item, match or max(matches, key=_rank))
                continue
            added.append(_row_for(promise, match))
            self._mentions.pop(item, None)
            if match.report in CLOSED:
                break
            if not match.plan.due:
                self._put_off.add(added[-1])
            promise.due = match.plan.due or promise.due
        return added

    def _note(self, item: str, match: Match) -> None:
        """Keep the last sure mention of a promise, or else the nearest."""
        known = self._mentions.get(item)
        if not known or match.report or (not known.report and _rank(match) > _rank(known)):
            self._mentions[item] = match

    def follow(self, promises: Sequence[Promise]) -> list[Commitment]:
        ordered = sorted(promises, key=lambda promise: by_date(promise.memo))
        for promise in ordered:
            self._at[promise.row.global_id, promise.sentence].append(promise)
        last_word = {promise.row.item: promise for promise in ordered if promise.row.origin != "rules"}
        uses, added = Counter(last_word.keys()), []
        for place in track(range(len(ordered)), "Following promises"):
            promise = ordered[place]
            row = promise.row
            if row.origin == "rules" and promise not in self._linked:
                uses[row.item] += 1
                if uses[row.item] > 1:
                    promise.row = row = replace(row, item=f"{row.item} ({row.global_id}, {uses[row.item]})")
            if row.state == "ends" or promise.plan.kind not in ("undertaking", "wait"):
                self._dates.add(row.item)
            if row.state not in CLOSED and (row.origin == "rules" or last_word[row.item] is promise):
                added += self._follow(promise)
        rows = [*(promise.row for promise in ordered), *added]
        return [
            self._with_outcome(row, chain[place + 1 :])
            for chain in chains(rows, self._collection)
            for place, row in enumerate(chain)
        ]

    def _with_outcome(self, row: Commitment, rest: Sequence[Commitment]) -> Commitment:
        if row.state in CLOSED:
            return replace(row, outcome="done" if row.state == "done" else "cancelled")
        if later := [other for other in rest if other.global_id != row.global_id]:
            return self._after_rows(row, later)
        has_passed = bool(row.due_date and row.due_date < self._today)
        if row.item in self._dates:
            return replace(row, outcome_text=NO_PROMISE if has_passed else None)
        match = self._mentions.get(row.item)
        # A sentence that is only alike matters once it stands between us and a claim of silence.
        if match and (match.report or match.project > Project.UNKNOWN or has_passed):
            return self._after_mention(row, match)
        if not has_passed:
            return row
        memo = self._memos[row.global_id]
        if not self._search.is_thorough(memo, row.what):
            return replace(
                row, outcome_text="The date has passed. Its words are too common for us to follow it."
            )
        text = self._unloaded.silence(memo, phrase_of(row))
        if not self._search.meanings.is_on:
            text += " We searched by its words alone."
        return replace(row, outcome="overdue", outcome_text=text)

    def _after_rows(self, row: Commitment, later: Sequence[Commitment]) -> Commitment:
        closing = next((other for other in later if other.state in CLOSED), None)
        slip = next((other for other in reversed(later) if has_slipped(row, other)), None)
        put_off = next((other for other in later if row.due_date and other in self._put_off), None)
        other = closing or slip or put_off or later[-1]
        outcome: Outcome = "restated"
        says = "speaks of it again, and does not report it done"
        if closing:
            outcome = "done" if closing.state == "done" else "cancelled"
            says = f"reports it {outcome}"
        elif slip:
            outcome, says = "slipped", f"gives a later date: {slip.due_text}"
        elif put_off:
            outcome, says = "slipped", "says that it is put off, and gives no new date"
        text = f"The {memo_label(self._memos[other.global_id])} {says}."
        return replace(row, outcome=outcome, outcome_text=text, outcome_memo_id=other.global_id)

    def _after_mention(self, row: Commitment, match: Match) -> Commitment:
        statement = match.statement
        memo = memo_label(self._memos[statement.global_id])
        if match.report:
            text = f"The {memo} speaks of it, and does not report it done: {quoted(statement.text)}"
            return replace(row, outcome="restated", outcome_text=text, outcome_memo_id=statement.global_id)
        nearest = f"Its nearest sentence is: {quoted(statement.text)}"
        if statement.source == "summary":
            nearest = f"The nearest line of our summary is: {statement.text}"
        text = f"We could not tell whether the {memo} speaks of it. {nearest}"
        return replace(row, outcome_text=text, outcome_memo_id=statement.global_id)
