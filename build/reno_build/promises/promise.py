"""A promise as it is followed: its project, its task, and how like them some later words are."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from reno_build.promises.naming import is_label_and_date, phrase_of
from reno_build.promises.search import Search
from reno_memos.knowledge.records import Commitment, Memo
from reno_memos.language.periods import DateSpan
from reno_memos.language.plans import Plan, has_tag
from reno_memos.language.reading import Sentence
from reno_memos.language.tokens import Token
from reno_memos.language.topics import Names, find_names, things
from reno_memos.language.words import stem

# Two words this near in meaning may stand for one another.
SYNONYM = 0.45


def _joined(tokens: Sequence[Token]) -> str:
    return " ".join(token.word.replace("_", " ") for token in tokens)


@dataclass(eq=False)
class Promise:
    """A row, with the words and names by which a later memo may speak of it."""

    row: Commitment
    memo: Memo
    plan: Plan
    due: DateSpan | None
    heading: str | None
    # The statement of its memo that makes it, where that is known.
    sentence: str | None
    search: Search
    # The sentences before it in its paragraph, which often name its project.
    lead_up: str = ""
    # The promises around it in its memo, which may have the better claim to a later clause.
    rivals: Sequence["Promise"] = ()

    @cached_property
    def text(self) -> str:
        return f"{self.row.item}. {self.row.what}"

    @cached_property
    def in_context(self) -> str:
        return f"{self.memo.title}. {self.lead_up} {self.row.what}"

    @cached_property
    def texts(self) -> list[str]:
        """What a later sentence may be near to. A part of a project is not followed by its background."""
        return (
            [self.text, f"{self.lead_up} {self.text}"]
            if self.lead_up and self.is_whole_project
            else [self.text]
        )

    @cached_property
    def names(self) -> Names:
        """The names around it. Its `places` are those that define it: its title's, and its own places."""
        above = Names.of([find_names(each or "", is_title=True) for each in (self.memo.title, self.heading)])
        own, prose = find_names(self.row.what), self.search.names[self.memo.global_id]
        titled = above.capitalised & prose.words or above.words
        words = self.search.telling(own.words | titled | find_names(self.lead_up).words)
        return Names(words, words & (titled | (own.words & (own.places | prose.places))))

    def things(self, tokens: Sequence[Token]) -> list[Token]:
        """Return the words for things, less the names of the promise's project."""
        return [token for token in things(tokens) if token.word not in self.names.words]

    @cached_property
    def topic(self) -> list[Token]:
        """The things that its memo's title and its heading name."""
        is_the_task = is_label_and_date(self.row.what) or self.row.origin != "rules"
        return self.things_in(self.memo.title if is_the_task else f"{self.memo.title}, {self.heading or ''}")

    def things_in(self, text: str | None) -> list[Token]:
        return self.things(Sentence(text or "", self.plan.clause.sentence.calendar).tokens)

    @cached_property
    def task(self) -> list[Token]:
        """The things that it names itself."""
        if is_label_and_date(self.row.what):
            return self.things_in(phrase_of(self.row))
        actor = self.plan.actor if has_tag(self.plan.actor, "actors") else []
        own = self.things([token for token in self.plan.clause.tokens if token not in actor])
        return own if own or self.row.origin == "rules" else self.things_in(self.row.item)

    @cached_property
    def focus(self) -> list[Token]:
        """The thing that is promised: its subject, or the object of someone's deed."""
        plan = self.plan
        if not plan.predicate:
            return self.task
        # In "construction of the roundabout", the thing is the roundabout.
        if has_tag(plan.head[-1:], "milestones") and not plan.actor:
            following = plan.subject[plan.subject.index(plan.head[-1]) + 1 :]
            return self.things(following) or self.things(plan.focus)
        return self.things(plan.focus)

    @cached_property
    def stems(self) -> frozenset[str]:
        """The stems of its task and of its project."""
        return frozenset(stem(token.word) for token in self.task + self.topic)

    def _beyond_topic(self, tokens: Sequence[Token]) -> list[Token]:
        shared = {token.term for token in self.topic}
        return [token for token in tokens if token.term not in shared]

    @cached_property
    def part(self) -> list[Token]:
        """The things that tell it from the project's other tasks."""
        return self._beyond_topic(self.task)

    @cached_property
    def is_whole_project(self) -> bool:
        """True for "the roof will be done" under "Library Roof", and not under "Library Repairs"."""
        if not self.plan.predicate:
            return bool(self.plan.clause.terms & {"begin", "complet"}) and not self.part
        focus = self.focus[-1:]
        return all(self.has(focus, self.topic)) if focus else self.due is not None

    def has(self, wanted: Sequence[Token], among: Sequence[Token]) -> list[bool]:
        """Return for each wanted word whether it, or a word of like meaning, is among the others."""
        terms = {token.term for token in among}
        if all(token.term in terms for token in wanted):
            return [True] * len(wanted)
        near = self.search.meanings.nearest([token.word for token in wanted], [token.word for token in among])
        return [token.term in terms or like >= SYNONYM for token, like in zip(wanted, near, strict=True)]

    def task_likeness(self, named: Sequence[Token]) -> float:
        """Return how like the promised task these things are. Words of the project say nothing of a part."""
        ours = [*self.task, *self.topic]
        if not self.is_whole_project:
            ours, named = self.part, self._beyond_topic(named)
        if not (ours and named):
            return 0.0
        if self.search.meanings.is_on:
            return self.search.meanings.nearest([_joined(ours)], [_joined(named)])[0]
        has_focus = any(self.has(self.focus[-1:] or ours, named))
        return has_focus * (1 + sum(self.has(ours, named)) / len(ours)) / 2
