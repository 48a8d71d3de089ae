"""The named features by which a later clause is judged to speak of a promise."""

from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from reno_build.promises.naming import is_label_and_date
from reno_build.promises.promise import Promise
from reno_memos.knowledge.records import Statement
from reno_memos.language.plans import Plan
from reno_memos.language.progress import Report, possible_reports
from reno_memos.language.tokens import Token
from reno_memos.language.topics import find_names
from reno_memos.models.scores import Features

# Features that can only count for a verdict, and only against it. A fit that says otherwise has learned a
# quirk of the invented memos, in which the plainest sentences are often the traps.
HELPING = (
    *("sentence_alike", "sentence_before_alike", "task_alike", "nothing_new", "done_near_deadline"),
    *("slipped_in_so_many_words", "cancelled_before_deadline", "restated_same_deadline", "restated_not_done"),
)
HINDERING = (
    *("thing_swapped", "other_task", "whole_project"),
    *("done_before_deadline", "done_by_other_deed"),
)
SIGNS = dict.fromkeys(HELPING, 1) | dict.fromkeys(HINDERING, -1)
# The share of a promise's own words that a clause must have, if it is to be about that very task.
TASK_WORDS = 0.4
# Failing that, its things must be this near to the task in meaning.
SAME_TASK = 0.3
# What follows one of these is only the setting of a deed.
_WHERE = frozenset({"in", "at", "on", "for", "near", "along", "around", "beside", "by", "to", "from"})


def scaled(likeness: float) -> float:
    """Return a likeness as a feature: about 0 for a middling one, and varying as much as the others do."""
    return (likeness - 0.3) * 4


def _sums(plan: Plan) -> set[float]:
    return {token.value for token in plan.clause.tokens if token.kind == "money"}


@dataclass(eq=False)
class Comparison:
    """A promise beside one clause of a later statement."""

    promise: Promise
    statement: Statement
    later: Plan
    # Whether the later memo as a whole is on the promise's project.
    is_about: bool

    @cached_property
    def _named(self) -> list[Token]:
        """The things that the clause names."""
        named = self.promise.things(list(dict.fromkeys([*self.later.subject, *self.later.clause.tokens])))
        if is_label_and_date(self.statement.text):
            named += self.promise.things_in(self.statement.heading)
        return named

    @cached_property
    def _known(self) -> list[Token]:
        return self.promise.task + self.promise.topic

    @cached_property
    def _has_same_verb(self) -> bool:
        promise = self.promise
        return any(promise.has(self.later.action[:1], promise.plan.action[:1] + promise.task[:1]))

    @cached_property
    def likeness(self) -> float:
        """How like the promised task the clause's things are, from 0 to 1."""
        return self.promise.task_likeness(self._named)

    @property
    def names_nothing(self) -> bool:
        """True for "crews wrapped up"."""
        later = self.later
        return bool(later.predicate) and not self.promise.things([*later.focus, *later.action])

    @property
    def names_project(self) -> bool:
        return bool(self.promise.names.words & find_names(self.later.clause.text).capitalised)

    def _is_of_another_thing(self) -> bool:
        """Return True if it is of another sum, of another subject in the project, or of another promise."""
        promise, later = self.promise, self.later
        ours, theirs = _sums(promise.plan), _sums(later)
        if ours and theirs and ours.isdisjoint(theirs):
            return True
        # What is awaited goes by many words: "a permit", "action", "the state".
        are_waits = promise.plan.kind == later.kind == "wait"
        subject = promise.things(later.focus)[-1:] if later.predicate and not are_waits else []
        told = list(takewhile(lambda token: token.word not in _WHERE, later.action[1:]))
        is_object = any(promise.has(promise.focus[-1:], told))
        if self.is_about and not (is_object or all(promise.has(subject, self._known))):
            return True
        return any(rival.task_likeness(self._named) > self.likeness for rival in promise.rivals)

    def _is_of_whole_project(self) -> bool:
        """Return True if the clause's subject is the topic of the promise's memo, and no part of it."""
        subject = self.promise.things(self.later.focus)
        return sum(self.promise.has(subject, self.promise.topic)) * 2 >= len(subject) > 0

    def _is_done_elsewhere(self) -> bool:
        """Return True for the same deed "in the parking lot", where it was promised "on the ballfield"."""
        promise = self.promise
        ours = promise.things(promise.plan.setting) or promise.focus[-1:]
        theirs = promise.things(self.later.setting)
        is_shared = any(promise.has(ours, self._named)) or any(promise.has(theirs, self._known))
        return self._has_same_verb and bool(ours and theirs) and not is_shared

    def _task_features(self) -> Features:
        promise, named, deed = self.promise, self._named, self.later.action[:1]
        by_term = {token.term: token for token in promise.part if token not in promise.plan.action[:1]}
        own = list(by_term.values())
        covered = min(sum(promise.has(own, named)), sum(promise.has(named, own))) / (len(own) or 1)
        lacks_ours = not all(promise.has(own, self.later.clause.tokens))
        background = self._known + promise.things_in(promise.lead_up)
        adds_others = not all(promise.has([token for token in named if token not in deed], background))
        repeats_verb = any(token.term in promise.plan.clause.terms for token in deed)
        has_topic = any(token.term in self.later.clause.terms for token in promise.topic if token not in own)
        is_on_project = self.is_about or self.names_project or has_topic
        names_task = len(promise.task) > 1 and all(promise.has(promise.task[:2], named))
        is_part = bool(own) and not promise.is_whole_project
        return {
            "task_alike": scaled(self.likeness),
            "nothing_new": not adds_others,
            # The same sentence with another thing in it is of another thing.
            "thing_swapped": repeats_verb and lacks_ours and adds_others,
            "other_task": is_on_project and is_part and covered < TASK_WORDS,
            # A promise that names no part of its project would fit any clause.
            "whole_project": promise.is_whole_project and not (self.names_project or names_task),
        }

    def options(self, context: Features, refers_back: bool) -> dict[Report, Features]:
        """Return the features of each thing that the clause could be reporting of the promise.

        `context` holds those of its statement. `refers_back` is for a clause that can mean nothing else.
        """
        promise = self.promise
        reports = possible_reports(promise.plan, promise.due, self.later, has_same_verb=self._has_same_verb)
        if not reports or self._is_of_another_thing():
            return {}
        # With no embedder, only the promise's own words show that a clause is about it.
        has_its_words = self.likeness or any(promise.has(promise.task, self._named))
        if not (promise.search.meanings.is_on or has_its_words or refers_back):
            return {}
        if "done" in reports and self._is_done_elsewhere():
            del reports["done"]
        # That a clause merely looks ahead says little, unless it names the promised thing.
        is_bare = "restated" in reports and not any(reports["restated"].values())
        if is_bare and not any(promise.has(promise.focus[-1:] or promise.task, self._named)):
            del reports["restated"]
        shared = context | self._task_features()
        if shared["other_task"] and not self.names_nothing and self.likeness < SAME_TASK:
            # A task is dropped with its project, whose name is not like the task's.
            is_dropped = "cancelled" in reports and self._is_of_whole_project()
            reports = {"cancelled": reports["cancelled"]} if is_dropped else {}
        return {
            report: shared | {report: 1} | {f"{report}_{name}": holds for name, holds in signs.items()}
            for report, signs in reports.items()
        }
