"""Finds the later clauses that may speak of a promise, and tells whether they are on its project."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from heapq import nlargest
from itertools import groupby

from reno_build.citing import is_catalogued
from reno_build.promises.features import Comparison, scaled
from reno_build.promises.naming import is_label_and_date
from reno_build.promises.promise import Promise
from reno_build.promises.search import Search, lead_up_to, title_terms
from reno_memos.knowledge.records import Memo, Statement
from reno_memos.knowledge.statements import calendar_of, reading_of
from reno_memos.language.likeness import key_stems, overlap
from reno_memos.language.plans import Plan, steps
from reno_memos.language.progress import Report
from reno_memos.language.topics import Names, find_names
from reno_memos.models.scores import Features

LIMITS = {
    # With this likeness a clause on no known project may be about the promise, so no silence is claimed.
    # The best of many unrelated sentences is nearer than the best of few, so it rises with their logarithm.
    "perhaps": 0.17,
    "perhaps_rise": 0.05,
    "perhaps_most": 0.55,
    # Likeness to the promise with its title and background must be this much more.
    "in_context": 0.06,
    # With no embedder, this much less is enough.
    "doubt_by_words": 0.2,
    # The catalog's writer read the later memo too, and found nothing.
    "perhaps_if_catalogued": 0.65,
    # What that is multiplied by for a line with no verb, and where a name or a rare word is shared.
    "bare_label": 1.2,
    "with_name": 0.6,
    "with_rare_word": 0.8,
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
    # How near it is to the promise, from 0 to 1.
    score: float
    project: Project
    # What it could be reporting, with the features of each.
    options: dict[Report, Features]
    # A sentence that nothing but likeness ties to the promise is the best of this many memos.
    among: int
    # None until a verdict finds it sure.
    report: Report | None = None


def _with_subject(statement: Statement) -> str:
    """Return a statement's text, after its heading where it is only a label and a date."""
    return f"{statement.heading}. {statement.text}" if is_label_and_date(statement.text) else statement.text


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
        text = _with_subject(statement)
        if self._search.meanings.is_on:
            return self._search.meanings.nearest([text], promise.texts)[0]
        return self._search.rarity.share(promise.stems, key_stems(text))

    def _refers_back(self, compared: Comparison, place: int) -> bool:
        """Return True if a clause that names nothing, as in "crews wrapped up", has only this to mean."""
        promise, statements = compared.promise, self._search.statements
        if not (compared.names_nothing and (compared.is_about or compared.names_project)):
            return False
        opens_memo = statements[place - 1].global_id != statements[place].global_id
        return promise.is_whole_project or (opens_memo and not promise.rivals)

    def _perhaps(self, promise: Promise, statement: Statement, project: Project) -> float:
        """Return the likeness at which a clause may be about the promise."""
        search = self._search
        perhaps = LIMITS["perhaps"] + LIMITS["perhaps_rise"] * math.log(search.count_after(promise.memo))
        perhaps = min(perhaps, LIMITS["perhaps_most"])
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
        return perhaps if search.meanings.is_on else perhaps - LIMITS["doubt_by_words"]

    def _context(self, promise: Promise, place: int, nearness: dict[int, float]) -> Features:
        """Return the features of a statement as a whole. The one before it often names its subject."""
        statements, meanings = self._search.statements, self._search.meanings
        background = f"{promise.lead_up} {promise.text}".strip()
        own = meanings.nearest([_with_subject(statements[place])], [background])[0]
        before = nearness.get(place - 1, 0) if lead_up_to(place, statements) else 0
        return {
            "sentence_alike": scaled(own if meanings.is_on else nearness[place]),
            "sentence_before_alike": max(0, scaled(before)),
        }

    def _may_be_about(self, promise: Promise, place: int, project: Project, nearness: float) -> bool:
        """Return True if a statement is near enough to the promise for its memo to be read."""
        statement = self._search.statements[place]
        perhaps = self._perhaps(promise, statement, project)
        # A report in other words is often nearer to the promise's subject than to its task.
        whole = self._search.meanings.nearest([_with_subject(statement)], [promise.in_context])[0]
        if whole >= perhaps + LIMITS["in_context"]:
            return True
        if nearness < perhaps - 0.05:
            return False
        likeness = max((one.likeness for one in self._compared(promise, place, project)), default=0)
        return (likeness + nearness) / 2 >= perhaps

    def _compared(self, promise: Promise, place: int, project: Project) -> Iterator[Comparison]:
        statement = self._search.statements[place]
        calendar = calendar_of(self._memos[statement.global_id], self._fiscal_year_start)
        for later in map(Plan, steps(reading_of(statement, calendar))):
            yield Comparison(promise, statement, later, project is Project.SUBJECT)

    def _matches_at(
        self, promise: Promise, place: int, project: Project, nearness: dict[int, float]
    ) -> Iterator[Match]:
        for compared in self._compared(promise, place, project):
            statement, later = compared.statement, compared.later
            score = (compared.likeness + nearness[place]) / 2
            # A shared name ties a clause to the promise only if the clause is also like it.
            is_tied = project >= Project.NAMED and score >= self._perhaps(promise, statement, project)
            among = 1 if is_tied else self._search.memos_after(promise.memo)
            options: dict[Report, Features] = {}
            if statement.source == "memo" and not self._is_misplaced(promise, later, project):
                context = self._context(promise, place, nearness)
                options = compared.options(context, self._refers_back(compared, place))
            yield Match(statement, later, score, project, options, among)

    def matches(self, promise: Promise) -> Iterator[Match]:
        """Yield, in order of date, each step of a later statement that may be about the promise."""
        statements = self._search.statements
        places = self._search.candidates(promise.memo, promise.text, promise.names.words)
        for _, in_memo in groupby(places, lambda place: statements[place].global_id):
            nearness = {place: self._nearness(promise, statements[place]) for place in in_memo}
            best = nlargest(READ_IN_A_MEMO, nearness, key=nearness.__getitem__)
            projects = {at: self._project(promise, at) for at in nearness if at in best or at - 1 in best}
            read = [(place, project) for place, project in projects.items() if project is not Project.OTHER]
            # One sentence may name the thing, and a far less alike one give the news.
            if any(self._may_be_about(promise, place, project, nearness[place]) for place, project in read):
                for place, project in read:
                    yield from self._matches_at(promise, place, project, nearness)
