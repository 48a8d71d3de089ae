"""Weighs the words around a value by how much they tell of what the value is about."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from reno_memos.knowledge.ids import without_ids
from reno_memos.language import clauses, reading
from reno_memos.language.periods import DateSpan, Period
from reno_memos.language.status import AHEAD, cued_status
from reno_memos.language.times import find_times
from reno_memos.language.tokens import Token, tokenize

Weights = dict[str, float]

# How much a word tells about a value, by where it stands.
BESIDE, SAME_PHRASE, SAME_CLAUSE, ELSEWHERE = 1.3, 1.0, 0.75, 0.4
HEADING, TITLE = 0.6, 0.6

_SELF_CONTAINED = 3


@dataclass(eq=False, kw_only=True)
class Sentence(reading.Sentence):
    """A sentence of a claim or a memo, with the words that stand above it."""

    global_id: str = ""
    background: Weights = field(default_factory=dict)
    """The terms of the title and headings above it."""
    series: str | None = None
    """The metric, where this stands for one stored figure."""
    is_title: bool = False
    earlier_figures: Sequence[Token] = ()
    """In a claim, those of the sentence before, which this one may work from."""

    @cached_property
    def tokens(self) -> list[Token]:
        return tokenize(without_ids(self.text), self.times)

    @cached_property
    def times(self) -> list[DateSpan]:
        return find_times(without_ids(self.text), self.calendar)

    @cached_property
    def clauses(self) -> list["Clause"]:  # type: ignore[override]
        return [Clause(self, list(tokens)) for _, tokens in groupby(self.tokens, lambda token: token.clause)]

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

    def narrowed(self, context: Weights, value: Token) -> Weights:
        """Without the other clauses, where a value's own has words enough to say what it is about."""
        own = {t.term for t in self.tokens if t.clause == value.clause and t.kind == "word" and t.term}
        if len(own & context.keys()) < _SELF_CONTAINED:
            return context
        others = self.terms - {token.term for token in self.tokens if token.clause == value.clause}
        return {term: weight for term, weight in context.items() if term not in others}


@dataclass(eq=False)
class Clause(clauses.Clause):
    """A clause, with its status put in the terms that the checks use."""

    sentence: Sentence

    @cached_property
    def weights(self) -> Weights:
        return self.sentence.weights(self.tokens)

    @cached_property
    def deeds(self) -> list[Token]:
        """The verbs that tell of something in the past, whether they affirm or deny it."""
        return [one.verb for one in self.predicates if one.status in ("done", "not_done")]

    @cached_property
    def is_plan(self) -> bool:
        statuses = {self.status, cued_status(self.tokens), *(one.status for one in self.predicates)}
        return bool(statuses & AHEAD) or any(token.word == "would" for token in self.tokens)

    @property
    def is_possible(self) -> bool:
        return (self.status == "possible" or self.is_conditional) and not self.deeds

    @property
    def is_cancelled(self) -> bool:
        return self.status == "cancelled" or "cancel" in self.terms

    @cached_property
    def is_negative(self) -> bool:
        return super().is_negative or self.is_cancelled or "#0" in self.terms

    @cached_property
    def undone(self) -> set[str]:
        """The terms that a plan or a denial may cover: not those of an opening phrase before "will"."""
        start = next((token.phrase for token in self.tokens if token.word in ("will", "would")), 0)
        return {token.term for token in self.tokens if token.term and token.phrase >= start}

    @cached_property
    def is_about_silence(self) -> bool:
        """True if it says that a memo leaves something out."""
        words = {token.word.removesuffix("s") for token in self.tokens}
        tags = {tag for token in self.tokens for tag in token.tags}
        return {"negators", "silences"} <= tags and bool(words & {"memo", "update", "report", "given"})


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
