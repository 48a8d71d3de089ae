"""Follows each promise through later memos: done, restated, slipped, or due with no later mention."""

import math
import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from functools import cache

from reno_build.citing import Unloaded, by_date, is_catalogued, published, subject_words, today, topic
from reno_build.collection import Collection
from reno_build.promises.reading import is_label_and_date, statements
from reno_build.promises.wording import are_different_things, reported_state, terms
from reno_memos.knowledge.records import Commitment, Memo, Outcome
from reno_memos.language.periods import MONTH_PATTERN, find_dates, long_date
from reno_memos.language.words import stems

CLOSED = ("done", "cancelled")
NAMES_A_DAY = re.compile(rf"{MONTH_PATTERN} \d\d?(?!\d)")
_WHOLE_YEAR = re.compile(r"(?:(?:in|by|for|until|through) )?20\d\d", re.I)
_MOVED = re.compile(r"\b(?:now|instead|revised|moved|pushed|postponed|delayed|rescheduled|slipped)\b", re.I)
_A_LATER_MEMO = re.compile(r"\b(?:provide|send|share|issue|give)\b.{0,25}\b(?:update|memo|report)\b")
DATA_RELEASE = re.compile(r"\bdata\b.*\b(?:available|released)\b", re.I)
# These happen by the calendar, and nobody owes a report on them.
_NEEDS_NO_REPORT = re.compile(
    r"\b(?:takes? effect|closes? on|open through|lay off|(?:be|not) available|terms? ends?)\b", re.I
)
DAYS_IN_A_SEASON = 92
# The share of a promise's words, weighted by rarity, that a later sentence needs to be about it.
SAME_PROMISE = 0.55
SAME_PROMISE_ELSEWHERE = 0.75
# With this share, a sentence in a memo on the same project may be about it, so silence is not claimed.
PERHAPS_THE_PROMISE = 0.3
SAME_DAY = 0.35
# One subject wholly within the other is just enough: "bids" and "bid advertisement".
SAME_SUBJECT, SUBJECT_DOUBT = 0.6, 0.1
_NAME = re.compile(r"(?<= )[A-Z][a-z]+")
_NAMESAKE = re.compile(r" \([A-Z]{3}-[\d-]+, \d+\)$")
# How many later memos are read for one promise, which keeps long series cheap.
FOLLOWED_MEMOS = 12


@cache
def _project_names(title: str) -> frozenset[str]:
    """Titles that start with the same two telling words are taken to be of one project."""
    leading = subject_words(title)[:2]
    return frozenset([topic(title), *([" ".join(leading)] if len(leading) == 2 else [])])


def _after(memo: Memo, *runs: Sequence[Memo]) -> list[Memo]:
    """The next memos of each run, in order of date."""
    later: dict[str, Memo] = {}
    for memos in runs:
        first = bisect_right(memos, memo.date_published, key=lambda other: other.date_published)
        later |= {other.global_id: other for other in memos[first : first + FOLLOWED_MEMOS]}
    return sorted(later.values(), key=by_date)


class Follower:
    """Finds where later memos speak of a promise."""

    def __init__(self, collection: Collection) -> None:
        self._collection = collection
        self._sentences: dict[str, list[tuple[str, frozenset[str]]]] = {}
        self._later: dict[str, list[Memo]] = {}
        self._holders: dict[str, list[Memo]] = defaultdict(list)
        self._groups: dict[str, list[Memo]] = defaultdict(list)
        for memo in sorted(collection.memos, key=by_date):
            if memo.replaced_by:
                continue
            for name in self._names(memo):
                self._groups[name].append(memo)
            sections = collection.sections_by_memo[memo.global_id]
            text = " ".join([memo.title, *(section.text for section in sections if section.kind == "body")])
            for word in set(stems(" ".join(sorted(set(text.split()))))):
                self._holders[word].append(memo)
        self._linked: dict[str, set[str]] = defaultdict(set)
        for edge in collection.relationships:
            self._linked[edge.source_id].add(edge.target_id)
            self._linked[edge.target_id].add(edge.source_id)

    @staticmethod
    def _names(memo: Memo) -> frozenset[str]:
        return frozenset([memo.series]) if memo.series else _project_names(memo.title)

    def sentences(self, memo_id: str) -> list[tuple[str, frozenset[str]]]:
        if memo_id not in self._sentences:
            found = statements(self._collection.sections_by_memo[memo_id])
            self._sentences[memo_id] = [(each.text, terms(each.text)) for each in found]
        return self._sentences[memo_id]

    def share(self, wanted: frozenset[str], found: frozenset[str], fewest: int = 2) -> float:
        """How much of `wanted` is in `found`. One word in common is mostly chance."""

        def weight(words: Iterable[str]) -> float:
            total = len(self._collection.memos) + 2
            return math.fsum(math.log(total / max(1, len(self._holders.get(word, ())))) for word in words)

        common = wanted & found
        return weight(common) / weight(wanted) if len(common) >= min(fewest, len(wanted)) > 0 else 0.0

    def is_related(self, first: Memo, second: Memo) -> bool:
        is_linked = second.global_id in self._linked[first.global_id]
        return is_linked or not self._names(first).isdisjoint(self._names(second))

    def later_memos(self, memo: Memo) -> list[Memo]:
        """Later memos of the same series or project, and those that have the rarest word of its title."""
        if memo.global_id not in self._later:
            subject = stems(" ".join(subject_words(memo.title)))
            rarest = min(subject, key=lambda word: len(self._holders[word]), default="")
            linked = (self._collection.memo_by_id[memo_id] for memo_id in self._linked[memo.global_id])
            standing = sorted((other for other in linked if not other.replaced_by), key=by_date)
            groups = (self._groups[name] for name in self._names(memo))
            self._later[memo.global_id] = _after(memo, *groups, standing, self._holders[rarest])
        return self._later[memo.global_id]

    def memos_to_search(self, row: Commitment) -> list[Memo]:
        """For a promise with a date, also the later memos that have the rarest name in it."""
        memo = self._collection.memo_by_id[row.global_id]
        if not row.due_date or is_label_and_date(row.what):
            return self.later_memos(memo)
        names = terms(" ".join(_NAME.findall(phrase_of(row))))
        holders = min((self._holders.get(word, []) for word in sorted(names)), key=len, default=[])
        found = (*self.later_memos(memo), *_after(memo, holders))
        return sorted({other.global_id: other for other in found}.values(), key=by_date)

    def needed(self, memo: Memo, later: Memo) -> float:
        return SAME_PROMISE if self.is_related(memo, later) else SAME_PROMISE_ELSEWHERE

    def nearest(self, row: Commitment, later: Memo) -> tuple[float, str]:
        """The later memo's sentence that is most like the promise, of those that the earlier memo lacks."""
        said_before = {text for text, _ in self.sentences(row.global_id)}
        title = terms(" ".join(subject_words(later.title)))
        wordings = [terms(row.item)] if is_label_and_date(row.what) else [terms(row.what), terms(row.item)]
        # One word can stand for a whole promise only within its project.
        fewest = 1 if self.is_related(self._collection.memo_by_id[row.global_id], later) else 2
        wordings = [wanted - title for wanted in wordings if len(wanted - title) >= fewest]
        wordings += [subject for subject in [subject_terms(row) - title] if len(subject) > 1]
        scored = []
        for text, found in self.sentences(later.global_id):
            shares = () if text in said_before else (self.share(wanted, found) for wanted in wordings)
            share = max(shares, default=0.0)
            scored.append((share and share + _same_day(row, text, later), text))
        return max(scored, default=(0.0, ""))


def subject_terms(row: Commitment) -> frozenset[str]:
    """The words for the thing promised, without the reasons and asides of its sentence."""
    return terms(phrase_of(row))


def phrase_of(row: Commitment) -> str:
    """An item without its memo's topic, and without the mark that tells it from a namesake."""
    return _NAMESAKE.sub("", row.item.partition(": ")[2] or row.item)


def _same_day(row: Commitment, sentence: str, later: Memo) -> float:
    """For an event: its own day in a later sentence speaks for a match, and an earlier day against."""
    if row.state != "scheduled" or not row.due_date:
        return 0.0
    days = [span.period.key for span in find_dates(sentence, published(later)) if span.has_day]
    return SAME_DAY if row.due_date in days else -SAME_DAY if days and max(days) < row.due_date else 0.0


def link_promises(rows: Sequence[Commitment], collection: Collection, follower: Follower) -> list[Commitment]:
    """Give a promise that is made again the item that it first had, and no other promise that item."""
    by_id = collection.memo_by_id
    ordered = sorted(rows, key=lambda row: (by_id[row.global_id].date_published, row.global_id))
    as_written = tuple(ordered)
    places: dict[str, list[int]] = defaultdict(list)
    for place, row in enumerate(ordered):
        places[row.global_id].append(place)
    named = {place for place, row in enumerate(ordered) if row.origin != "rules"}
    uses = Counter({ordered[place].item: 1 for place in named})
    first_worded: dict[str, Commitment] = {}
    for place in range(len(ordered)):
        row = ordered[place]
        if place not in named:
            uses[row.item] += 1
            if uses[row.item] > 1:
                ordered[place] = row = replace(row, item=f"{row.item} ({row.global_id}, {uses[row.item]})")
        if row.state in CLOSED:
            continue
        memo = by_id[row.global_id]
        # A third memo may go back to the words of the first.
        wordings = dict.fromkeys((first_worded.setdefault(row.item, as_written[place]), as_written[place]))
        for later in follower.later_memos(memo):
            scored = [
                (_likeness(follower, wording, ordered[other], memo, later), -other)
                for wording in wordings
                for other in places[later.global_id]
                if other not in named
            ]
            score, best = max(scored, default=(0.0, 0))
            if score >= follower.needed(memo, later):
                ordered[-best] = replace(ordered[-best], item=row.item)
                named.add(-best)
                break
    return ordered


def _likeness(follower: Follower, row: Commitment, other: Commitment, memo: Memo, later: Memo) -> float:
    if is_label_and_date(row.what) or is_label_and_date(other.what):
        same_subject = phrase_of(row) == phrase_of(other)
        if row.origin != "rules":
            # The catalog has its own words for the heading.
            same_subject = (
                follower.share(subject_terms(other), terms(f"{row.item} {row.what}")) >= SAME_PROMISE
            )
        return float(same_subject and row.state != "ends")
    texts = row.passage or row.what, other.what
    if are_different_things(*texts):
        return 0.0
    wanted, found = map(terms, texts)
    both_ways = follower.share(wanted, found), follower.share(found, wanted)
    # Two waits in one series are likely the same wait, in whatever words.
    bonus = 0.2 if row.state == other.state == "waiting" and min(both_ways) else 0.0
    likeness = sum(both_ways) / 2 + bonus
    are_of_a_kind = bool(row.due_date) == bool(other.due_date) or "on hold" in other.what
    if not (follower.is_related(memo, later) and are_of_a_kind):
        return likeness
    # On one project, a promise is made again by naming its subject, whatever reasons come with it.
    titles = terms(f"{memo.title} {later.title}")
    ours, theirs = subject_terms(row) - titles, subject_terms(other) - titles
    if _MOVED.search(other.what):
        # Where the subject is the project itself, what it is to do tells one promise from another.
        ours = ours or wanted - titles
        if ours and ours <= found:
            return max(likeness, SAME_PROMISE)
    named = follower.share(ours, theirs, fewest=1), follower.share(theirs, ours, fewest=1)
    return max(likeness, SAME_SUBJECT * max(named) + (1 - SAME_SUBJECT) * min(named) - SUBJECT_DOUBT)


def chains(rows: Iterable[Commitment], collection: Collection) -> list[list[Commitment]]:
    """The statements about each promise, oldest first."""
    by_item: dict[str, list[Commitment]] = defaultdict(list)
    for row in sorted(rows, key=lambda row: collection.memo_by_id[row.global_id].date_published):
        by_item[row.item].append(row)
    return list(by_item.values())


def has_slipped(row: Commitment, later: Commitment) -> bool:
    """A later date. "Next month" in every issue is a habit, and vaguer words are no new date."""
    if not (row.due_date and later.due_date) or {row.state, later.state} & {*CLOSED, "ends"}:
        return False
    was, now = row.due_text or "", later.due_text or ""
    days = (date.fromisoformat(later.due_date) - date.fromisoformat(row.due_date)).days
    if days <= 0 or was == now:
        return False
    if re.search(MONTH_PATTERN, now):
        return row.due_date[:7] != later.due_date[:7] or all(map(NAMES_A_DAY.search, (was, now)))
    return row.due_date[:4] != later.due_date[:4] if _WHOLE_YEAR.fullmatch(now) else days > DAYS_IN_A_SEASON


def _unread(row: Commitment, follower: Follower) -> list[Memo]:
    """The later memos, but for those of which the catalog has already said whether they speak of it."""
    later = follower.memos_to_search(row)
    return [memo for memo in later if row.origin == "rules" or not is_catalogued(memo)]


def _later_word(last: Commitment, collection: Collection, follower: Follower) -> tuple[Memo, str] | None:
    """The memo and sentence that close the promise, or else the last that mention it."""
    found = None
    for later in _unread(last, follower):
        score, sentence = follower.nearest(last, later)
        needed = follower.needed(collection.memo_by_id[last.global_id], later)
        if score >= needed and not are_different_things(last.what, sentence):
            found = later, sentence
            if reported_state(last.what, sentence):
                break
    return found


def _outcome(row: Commitment, later: Sequence[Commitment], by_id: dict[str, Memo]) -> Commitment:
    closing = next((other for other in later if other.state in CLOSED), None)
    slip = next((other for other in reversed(later) if has_slipped(row, other)), None)
    other = closing or slip or later[-1]
    when = f"The memo of {long_date(by_id[other.global_id].date_published)}"
    outcome: Outcome
    if closing:
        outcome = "done" if closing.state == "done" else "cancelled"
        text = f"{when} reports it {outcome}."
    elif slip:
        outcome, text = "slipped", f"{when} gives a later date: {slip.due_text}."
    else:
        outcome, text = "restated", f"{when} speaks of it again, and does not report it done."
    return replace(row, outcome=outcome, outcome_text=text, outcome_memo_id=other.global_id)


def _may_speak_of(row: Commitment, memo: Memo, later: Memo, follower: Follower) -> bool:
    """Little is asked of a memo on the same project, since a false claim of silence is the worse fault."""
    if not follower.is_related(memo, later):
        return follower.nearest(row, later)[0] >= SAME_PROMISE
    is_for_the_next_issue = (
        row.state == "ends"
        or "next" in (row.due_text or "").lower().split()[:2]
        or (row.origin == "rules" and _A_LATER_MEMO.search(row.what))
    )
    if is_for_the_next_issue or follower.nearest(row, later)[0] >= PERHAPS_THE_PROMISE:
        return True
    subject, sentences = subject_terms(row) - terms(memo.title), follower.sentences(later.global_id)
    # A recurring report ranges widely, so one word in common says nothing there.
    if later.series:
        return bool(subject) and any(subject <= found for _, found in sentences)
    words = {word for word in subject if word.isalpha()}
    return not subject or any(words & found or _same_day(row, text, later) > 0 for text, found in sentences)


def _past_due(row: Commitment, collection: Collection, follower: Follower, unloaded: Unloaded) -> Commitment:
    """Overdue, unless it needs no report, or a later memo may be speaking of it in other words."""
    if _NEEDS_NO_REPORT.search(row.what) or DATA_RELEASE.search(row.what):
        return replace(row, outcome_text="The date has passed. No report on it is owed.")
    memo = collection.memo_by_id[row.global_id]
    for later in _unread(row, follower):
        if _may_speak_of(row, memo, later, follower):
            text = f"The date has passed. The memo of {long_date(later.date_published)} may speak of it."
            return replace(row, outcome_text=text, outcome_memo_id=later.global_id)
    silence = unloaded.silence(memo, row.item.rpartition(": ")[2])
    return replace(row, outcome="overdue", outcome_text=silence)


def follow(rows: Sequence[Commitment], collection: Collection, follower: Follower) -> list[Commitment]:
    """The rows with what became of each, and a row for each later sentence that closes a promise."""
    by_id, unloaded, now = collection.memo_by_id, Unloaded(collection), today(collection).isoformat()
    followed = []
    for chain in chains(rows, collection):
        last, mentions = chain[-1], list[Commitment]()
        if last.state not in CLOSED and (word := _later_word(last, collection, follower)):
            memo, sentence = word
            state = reported_state(last.what, sentence)
            said = Commitment(
                memo.global_id, last.item, sentence, last.who, None, None, state or last.state,
                passage=sentence, origin="rules",
            )  # fmt: skip
            chain, mentions = ([*chain, said], []) if state else (chain, [said])
        for place, row in enumerate(chain):
            later = [other for other in (*chain[place + 1 :], *mentions) if other.global_id != row.global_id]
            if row.state in CLOSED:
                followed.append(replace(row, outcome="done" if row.state == "done" else "cancelled"))
            elif later:
                followed.append(_outcome(row, later, by_id))
            elif row.due_date and row.due_date < now:
                followed.append(_past_due(row, collection, follower, unloaded))
            else:
                followed.append(row)
    return followed
