"""Weighs the words around a value by how much they tell of what the value is about."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from reno_memos.knowledge.ids import without_ids
from reno_memos.knowledge.records import Evidence
from reno_memos.language import clauses, reading
from reno_memos.language.assertions import Assertion, Stance, find_assertions
from reno_memos.language.measures import measured_tokens
from reno_memos.language.periods import DateSpan, Period
from reno_memos.language.status import AHEAD, cued_status
from reno_memos.language.times import find_times
from reno_memos.language.tokens import Token, tokenize, with_fractions

Weights = dict[str, float]

# How much a word tells about a value, by where it stands.
BESIDE, SAME_PHRASE, SAME_CLAUSE, ELSEWHERE = 1.3, 1.0, 0.75, 0.4
HEADING, TITLE = 0.6, 0.6
NAMED = 1.6
# The check that a figure, a date or a name is in the memos at all.
ABSENT = "absent"

_SELF_CONTAINED = 2
_NO_SUBJECT = frozenset({"papers", "guessing", "linking", "framing", "moving", "absolutes", "adverbs"})


def subject_terms(tokens: Iterable[Token]) -> set[str]:
    """Return the words that say what is talked of, and not how far it has got or who tells of it."""
    words = (token for token in tokens if not token.is_quantity and token.tags.isdisjoint(_NO_SUBJECT))
    return {token.term for token in words if token.term and not cued_status([token])}


@dataclass(eq=False, kw_only=True)
class Sentence(reading.Sentence):
    """A sentence of a claim or a memo, with the words that stand above it."""

    global_id: str = ""
    evidence: Evidence | None = None
    """The statement or stored figure that it was read from."""
    background: Weights = field(default_factory=dict)
    """The terms of the title and headings above it."""
    series: str | None = None
    """The metric, where this stands for one stored figure."""
    is_title: bool = False
    is_in_body: bool = False

    @cached_property
    def tokens(self) -> list[Token]:
        return with_fractions(tokenize(without_ids(self.text), self.times))

    @cached_property
    def times(self) -> list[DateSpan]:
        return find_times(without_ids(self.text), self.calendar)

    @cached_property
    def clauses(self) -> list["Clause"]:  # type: ignore[override]
        return [Clause(self, list(tokens)) for _, tokens in groupby(self.tokens, lambda token: token.clause)]

    @property
    def is_the_citys(self) -> bool:
        return self.evidence is not None and self.evidence.source == "memo"

    @cached_property
    def amounts(self) -> list[Token]:
        """The figures that measure something, unlike that of "a 12-month plan"."""
        return measured_tokens(self)

    def weights(self, own: Iterable[Token]) -> Weights:
        """Every term, with those of the given tokens counting most."""
        outside = self.background | dict.fromkeys(self.terms, HEADING)
        return outside | {token.term: SAME_PHRASE for token in own if token.term}

    def context(self, value: Token, last: Token | None = None) -> Weights:
        """The terms that say what a value is about. A name runs from `value` to `last`."""
        last = last or value
        claimed = {t.phrase for t in self.tokens if t.kind == value.kind != "word" and t.term != value.term}
        beside = self.unit(value) if value.kind == "number" else []
        weights = dict(self.background)
        for token in self.tokens:
            if not token.term or value.start <= token.start <= last.start:
                continue
            if token in beside:
                weight = BESIDE
            elif token.phrase == value.phrase:
                weight = SAME_PHRASE
            elif token.clause == value.clause and token.phrase not in claimed:
                weight = SAME_CLAUSE
            else:
                weight = ELSEWHERE
            weights[token.term] = max(weight, weights.get(token.term, 0))
        return weights


@dataclass(eq=False, kw_only=True)
class Claim(Sentence):
    """A sentence to be checked. Each thing that it asserts is a clause of its own."""

    earlier_figures: Sequence[Token] = ()
    """Those of the sentence before, which this one may work from."""
    earlier_text: str = ""
    is_restated: bool = False
    """Whether the database holds it word for word."""
    is_cut: bool = False
    assertions: list[Assertion] = field(init=False)

    def __post_init__(self) -> None:
        super().__post_init__()
        self.assertions = find_assertions(self)
        for place, assertion in enumerate(self.assertions):
            for token in assertion.tokens:
                token.clause, token.phrase = place, token.phrase + place

    @cached_property
    def clauses(self) -> list["Clause"]:  # type: ignore[override]
        return [Clause(self, one.tokens, one.stance) for one in self.assertions]

    def periods(self, value: Token) -> list[Token]:
        """A date holds for later clauses only if it opens its own: "In May, A had 5, while B had 6"."""
        before = self.before(value, 3)
        if [token.word for token in before[:2]] == ["at", ","] and before[-1].kind == "date":
            return before[-1:]  # "In May, at 5"
        found = super().periods(value) if value in self.amounts else []
        found = [day for day in found if not any(t.word in ("after", "before") for t in self.before(day, 2))]
        if own := [day for day in found if day.clause == value.clause]:
            return own
        # In "A rose from 5 in May to 6 in June, while B fell from 3 to 2", B has the dates of A.
        start = next((one for one in self.amounts if one.clause < value.clause and self.successor(one)), None)
        if start and (end := self.successor(start)) and self.is_in_change(value):
            return self.periods(start if self.is_former(value) else end)
        earlier = [day for day in found if day.clause < value.clause]
        if len(earlier) == 1 and len(self.clauses[value.clause].subject) < _SELF_CONTAINED:
            return earlier
        return [day for day in earlier if day.start <= self.clauses[day.clause].tokens[:3][-1].start][-1:]

    def context(self, value: Token, last: Token | None = None) -> Weights:
        context = self._narrowed(super().context(value, last), value)
        # Other words may be the writer's own, but a name or a label is the memo's.
        fixed = {t.term for t in self.tokens[1:] if t.kind != "word" or self.written(t)[0].isupper()}
        return {
            term: weight * (NAMED if term in fixed and term[0] != "#" else 1)
            for term, weight in context.items()
        }

    def _narrowed(self, context: Weights, value: Token) -> Weights:
        """Without the other clauses, where a value's own has words enough to say what it is about."""
        own = {t.term for t in self.tokens if t.clause == value.clause and t.kind == "word" and t.term}
        if len(own & context.keys()) < _SELF_CONTAINED:
            return context
        others = self.terms - self.clauses[value.clause].terms
        return {term: weight for term, weight in context.items() if term not in others}


@dataclass(eq=False)
class Clause(clauses.Clause):
    """A clause, with its status put in the terms that the checks use."""

    sentence: Sentence
    stance: Stance = "fact"

    @cached_property
    def weights(self) -> Weights:
        return self.sentence.weights(self.tokens)

    @cached_property
    def subject(self) -> set[str]:
        return subject_terms(self.tokens)

    @cached_property
    def deeds(self) -> list[Token]:
        """The verbs that tell of something in the past, whether they affirm or deny it."""
        past = (one for one in self.predicates if one.status in ("done", "not_done"))
        # "The fee paid to the City" tells of none, and nor does a word in a name.
        verbs = (one.verb for one in past if one.helpers or "no_deeds" not in one.verb.tags)
        return [verb for verb in verbs if not verb.start or self.sentence.written(verb).islower()]

    @cached_property
    def is_plan(self) -> bool:
        statuses = {self.status, cued_status(self.tokens), *(one.status for one in self.predicates)}
        return bool(statuses & AHEAD) or any(token.word == "would" for token in self.tokens)

    @property
    def is_ahead(self) -> bool:
        is_needed = any(token.word == "needs" for token in self.tokens)
        return self.is_plan or self.is_possible or is_needed or self.status == "not_done"

    @property
    def is_possible(self) -> bool:
        return (self.status == "possible" or self.is_conditional) and not self.deeds

    @property
    def is_cancelled(self) -> bool:
        return (self.status == "cancelled" and self.main is not None) or "cancel" in self.terms

    @cached_property
    def is_negative(self) -> bool:
        return super().is_negative or self.is_cancelled or "#0" in self.terms

    @cached_property
    def undone(self) -> set[str]:
        """The terms that a plan or a denial may cover: not those of an opening phrase before "will"."""
        start = next((token.phrase for token in self.tokens if token.word in ("will", "would")), 0)
        return {token.term for token in self.tokens if token.term and token.phrase >= start}


@dataclass(frozen=True)
class Problem:
    """Why a claim is not supported, and the passage to compare it with."""

    reason: str
    passage: Sentence | None = None
    # Only where the passage is about the very same thing, and says otherwise.
    contradicts: bool = False
    # The check that found it, by which it is weighed.
    check: str = ""

    @property
    def is_firm(self) -> bool:
        """True if it fails a claim whatever the judge says."""
        return self.check == ABSENT


@dataclass(frozen=True)
class Doubt:
    """A problem that a claim may have, and the features from which its chance is worked out."""

    problem: Problem
    features: dict[str, float]
    # It fails the claim by itself if its chance of being unfounded is below this.
    least: float = 0


def in_year_of(token: Token, other: Period) -> Iterator[Period]:
    """The periods that a date may mean, given that one written without its year was only guessed."""
    assert token.period
    yield token.period
    if token.has_year:
        return
    first, last = token.period.first, token.period.last
    for years in {other.first.year - first.year, other.last.year - last.year} & {-3, -2, -1, 1}:
        yield token.period.shifted(months=12 * years)


def agreement(claimed: Token, stated: Token) -> float:
    """1 for the same period, less for one that overlaps, 0 for another."""
    assert claimed.period and stated.period
    pairs = [(one, stated.period) for one in in_year_of(claimed, stated.period)]
    pairs += [(claimed.period, other) for other in in_year_of(stated, claimed.period)]
    return max(1 if one == other else 0.5 * one.overlaps(other) for one, other in pairs)
