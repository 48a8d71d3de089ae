"""Decides whether a later statement speaks of a promise: the same project, and then the same task."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from heapq import nlargest
from itertools import groupby

from reno_build.citing import is_catalogued
from reno_build.promises.naming import is_label_and_date
from reno_build.promises.promise import Promise
from reno_build.promises.search import Search, lead_up_to, title_terms
from reno_memos.knowledge.records import Memo, Statement
from reno_memos.knowledge.statements import calendar_of, reading_of
from reno_memos.language.likeness import key_stems, overlap
from reno_memos.language.plans import Plan, steps
from reno_memos.language.progress import Report, report_of
from reno_memos.language.tokens import Token
from reno_memos.language.topics import Names, find_names

# A clause's score is the mean of two likenesses, of the task and of the whole sentence, plus these.
WEIGHTS = {
    "same_figure": 0.1,
    "same_deadline": 0.12,
    "project_named": 0.08,
    "change_of_plan": 0.1,
    "still_waiting": 0.2,
    "other_subject": -0.12,
    "other_subject_elsewhere": -0.05,
    "other_task": -0.15,
    "other_setting": -0.3,
    "other_sum": -0.25,
}
LIMITS = {
    # The score of a verdict: on the same project, where the project is in doubt, and with no embedder.
    "sure": 0.37,
    "sure_elsewhere": 0.40,
    "sure_by_words": 0.65,
    # With this likeness a clause on no known project may be about the promise, so no silence is claimed.
    # The best of many unrelated sentences is nearer than the best of few, so it rises with their logarithm.
    "perhaps": 0.17,
    "perhaps_rise": 0.05,
    "perhaps_most": 0.55,
    # With no embedder, this much less is enough.
    "doubt_by_words": 0.2,
    # The catalog's writer read the later memo too, and found nothing.
    "perhaps_if_catalogued": 0.65,
    # What that is multiplied by for a line with no verb, and where a name or a rare word is shared.
    "bare_label": 1.2,
    "with_name": 0.6,
    "with_rare_word": 0.8,
    # The share of a promise's own words that a clause must have, if it is to be about that very task.
    "task_words": 0.4,
    # Two titles that share this much of their words are of one project.
    "title": 0.6,
}
# How many of a later memo's statements are read clause by clause for one promise.
READ_IN_A_MEMO = 4


class Project(IntEnum):
    """How surely a later statement is on a promise's project."""

    OTHER = 0
    UNKNOWN = 1
    # It names another place, but has some name in common, such as a contractor's.
    DOUBTFUL = 2
    NAMED = 3
    # Its whole memo is on the project.
    SUBJECT = 4


@dataclass(frozen=True)
class Match:
    """How one step of a later statement stands to a promise."""

    statement: Statement
    plan: Plan
    score: float
    project: Project
    # None where we are not sure that it speaks of the promise.
    report: Report | None


def _features(promise: Promise, later: Plan, named: list[Token], report: Report, is_about: bool) -> set[str]:
    """Return the names of the `WEIGHTS` that apply to a later clause, whose things are `named`."""
    ours, theirs, known = promise.plan.clause.tokens, later.clause.tokens, promise.task + promise.topic
    figures = {token.term for token in ours if token.is_quantity and token.value > 2}
    has_figure = any(token.term in figures for token in theirs)
    has_sums = all(any(token.kind == "money" for token in tokens) for tokens in (ours, theirs))
    deadlines = {span and span.period.last for span in (promise.due, later.due)}
    is_named = bool(promise.names.words & find_names(later.clause.text).capitalised)
    own = list({token.term: token for token in promise.part if token not in promise.plan.action[:1]}.values())
    covered = min(sum(promise.has(own, named)), sum(promise.has(named, own)))
    # "On the ballfield" and "in the parking lot": each names a setting that the other lacks.
    setting = promise.things(promise.plan.setting) or promise.focus[-1:]
    other_setting = promise.things(later.setting)
    shares_setting = any(promise.has(setting, named)) or any(promise.has(other_setting, known))
    subject = promise.things(later.focus) if later.predicate else []
    found = {
        "same_figure": has_figure,
        "same_deadline": later.is_ahead and len(deadlines) == 1,
        "project_named": promise.is_whole_project and is_named,
        "still_waiting": is_about and promise.row.state == "waiting" and later.kind == "wait",
        "change_of_plan": report in ("cancelled", "slipped"),
        "other_subject": is_about and not all(promise.has(subject[-1:], known)),
        "other_subject_elsewhere": not is_about and not all(promise.has(subject[-1:], known)),
        "other_task": is_about and not promise.is_whole_project and covered < LIMITS["task_words"] * len(own),
        "other_setting": report == "done" and bool(setting and other_setting) and not shares_setting,
        "other_sum": has_sums and not has_figure,
    }
    return {name for name, applies in found.items() if applies}


class Matcher:
    def __init__(self, search: Search, memos: dict[str, Memo], fiscal_year_start: int) -> None:
        self._search, self._memos, self._fiscal_year_start = search, memos, fiscal_year_start

    def _is_about(self, promise: Promise, later: Memo) -> bool:
        """Return True if the later memo as a whole is on the promise's project."""
        memo = promise.memo
        is_linked = later.global_id in self._search.linked[memo.global_id]
        if is_linked or memo.title == later.title or (memo.series and memo.series == later.series):
            return True
        ours, theirs = title_terms(memo.title), title_terms(later.title)
        is_telling = len(ours & theirs) > 1 or any(map(self._search.is_rare, ours & theirs))
        is_named = bool(promise.names.places & find_names(later.title, is_title=True).capitalised)
        return is_named or (is_telling and overlap(ours, theirs) >= LIMITS["title"])

    def _project(self, promise: Promise, place: int) -> Project:
        statement, ours = self._search.statements[place], promise.names
        later = self._memos[statement.global_id]
        above = (statement.heading, statement.lead_in, later.title)
        names = [find_names(text or "", is_title=True) for text in above]
        near = Names.of(
            [*names, find_names(statement.text), find_names(lead_up_to(place, self._search.statements))]
        )
        in_memo, is_about = self._search.names[later.global_id], self._is_about(promise, later)
        places = self._search.telling(near.places | in_memo.places if is_about else near.places)
        is_unnamed = ours.places.isdisjoint(in_memo.capitalised) and ours.places.isdisjoint(near.capitalised)
        if ours.places and places and is_unnamed and later.title != promise.memo.title:
            return Project.DOUBTFUL if ours.words & near.capitalised else Project.OTHER
        if is_about:
            return Project.SUBJECT
        return Project.NAMED if ours.words & near.capitalised else Project.UNKNOWN

    def _is_misplaced(self, promise: Promise, later: Plan, project: Project) -> bool:
        """Return True if the clause is of another place or phase, or of none where the promise has one."""
        ours, theirs = promise.names, find_names(later.clause.sentence.text)
        if not ours.places or project < Project.NAMED:
            return bool(ours.places)
        in_promise = find_names(promise.row.what).places
        others = theirs.places - self._search.names[promise.memo.global_id].words - ours.words
        is_named = (in_promise or ours.words) & theirs.capitalised
        return not is_named and bool(others or (in_promise and theirs.places))

    def _nearness(self, promise: Promise, statement: Statement) -> float:
        """Return how near a statement is to the whole promise: in meaning, or with no embedder in words."""
        text = statement.text
        if is_label_and_date(text):
            text = f"{statement.heading}. {text}"
        if self._search.meanings.is_on:
            return self._search.meanings.nearest([text], promise.texts)[0]
        return self._search.rarity.share(promise.stems, key_stems(text))

    def _refers_back(self, promise: Promise, later: Plan, place: int, spoken_of: int, is_about: bool) -> bool:
        """Return True if a clause that names nothing, as in "crews wrapped up", is about the promise."""
        statements = self._search.statements
        if not later.predicate or promise.things([*later.focus, *later.action]):
            return False
        if spoken_of == place or (spoken_of == place - 1 and lead_up_to(place, statements)):
            return True
        is_named = bool(promise.names.words & find_names(later.clause.text).capitalised)
        opens_memo = statements[place - 1].global_id != statements[place].global_id
        return (is_about or is_named) and (promise.is_whole_project or (opens_memo and not promise.rivals))

    def _limits(self, promise: Promise, statement: Statement, project: Project) -> tuple[float, float]:
        """Return the likeness at which a clause may be about the promise, and the score of a verdict."""
        search = self._search
        perhaps = LIMITS["perhaps"] + LIMITS["perhaps_rise"] * math.log(search.count_after(promise.memo))
        perhaps = min(perhaps, LIMITS["perhaps_most"])
        sure = LIMITS["sure"] if project >= Project.NAMED else max(LIMITS["sure_elsewhere"], perhaps + 0.1)
        if project is Project.SUBJECT:
            perhaps = -1
        elif promise.row.origin != "rules" and is_catalogued(self._memos[statement.global_id]):
            perhaps = LIMITS["perhaps_if_catalogued"]
        elif statement.status == "stated" and not statement.text.endswith("."):
            perhaps *= LIMITS["bare_label"]
        elif project >= Project.DOUBTFUL:
            perhaps *= LIMITS["with_name"]
        elif any(map(search.is_rare, promise.stems & key_stems(statement.text))):
            perhaps *= LIMITS["with_rare_word"]
        if search.meanings.is_on:
            return perhaps, sure
        return perhaps - LIMITS["doubt_by_words"], max(sure, LIMITS["sure_by_words"])

    def _shortlist(self, promise: Promise) -> Iterator[tuple[int, float]]:
        """Yield the place and nearness of each memo's nearest candidates, and of any that follow those."""
        statements = self._search.statements
        places = self._search.candidates(promise.memo, promise.text, promise.names.words)
        for _, in_memo in groupby(places, lambda place: statements[place].global_id):
            nearness = {place: self._nearness(promise, statements[place]) for place in in_memo}
            best = nlargest(READ_IN_A_MEMO, nearness, key=nearness.__getitem__)
            yield from (
                (place, near) for place, near in nearness.items() if place in best or place - 1 in best
            )

    def matches(self, promise: Promise) -> Iterator[Match]:
        """Yield, in order of date, each step of a later statement that is or may be about the promise."""
        spoken_of = -2
        for place, nearness in self._shortlist(promise):
            statement = self._search.statements[place]
            memo = self._memos[statement.global_id]
            project = self._project(promise, place)
            is_about = project is Project.SUBJECT
            if project is Project.OTHER:
                continue
            perhaps, sure = self._limits(promise, statement, project)
            if nearness < perhaps - 0.05:
                continue
            for later in map(Plan, steps(reading_of(statement, calendar_of(memo, self._fiscal_year_start)))):
                named = promise.things(list(dict.fromkeys([*later.subject, *later.clause.tokens])))
                if is_label_and_date(statement.text):
                    named += promise.things_in(statement.heading)
                likeness = promise.task_likeness(named)
                score = (likeness + nearness) / 2
                if score < perhaps:
                    continue
                has_same_verb = any(promise.has(later.action[:1], promise.plan.action[:1] + promise.task[:1]))
                report = report_of(promise.plan, promise.due, later, has_same_verb=has_same_verb)
                score += math.fsum(
                    WEIGHTS[name] for name in _features(promise, later, named, report, is_about)
                )
                if self._refers_back(promise, later, place, spoken_of, is_about):
                    score = max(score, sure)
                is_sure = (
                    score >= sure
                    and statement.source == "memo"
                    and not self._is_misplaced(promise, later, project)
                    and not any(rival.task_likeness(named) > likeness for rival in promise.rivals)
                )
                spoken_of = place if is_sure else spoken_of
                yield Match(statement, later, score, project, report if is_sure else None)
