"""One sentence or table row, read: what each value in it is about, and when."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import pairwise, takewhile

from reno_memos.checker.tokens import Token, tokenize
from reno_memos.language.periods import Period

Weights = dict[str, float]

# How much a word tells about a value, by where it stands.
BESIDE, SAME_PHRASE, SAME_CLAUSE, ELSEWHERE = 1.3, 1.0, 0.75, 0.4
HEADING, TITLE = 0.6, 0.6

_BASELINE_WORDS = frozenset({"from", "than", "since", "compared", "versus", "against"})
_RANGE_WORDS = frozenset({"to", "through", "until", " - "})
_COMPARATIVES = {"more": 1, "ahead": 1, "less": -1, "fewer": -1, "behind": -1}
_DIRECTION_REACH = 7
_SELF_CONTAINED = 3


@dataclass(eq=False)
class Sentence:
    text: str
    near: date
    global_id: str = ""
    background: Weights = field(default_factory=dict)
    """The terms of the title and headings above it."""
    lead_in: "Sentence | None" = None
    """The heading or line that introduces it."""
    series: str | None = None
    """The metric, where this stands for one stored figure."""
    is_title: bool = False
    earlier_figures: Sequence[Token] = ()
    """In a claim, those of the sentence before, which this one may work from."""

    @cached_property
    def tokens(self) -> list[Token]:
        return tokenize(self.text, self.near)

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset(token.term for token in self.tokens if token.term)

    @cached_property
    def dates(self) -> list[Token]:
        return [token for token in self.tokens if token.kind == "date"]

    @cached_property
    def clauses(self) -> list[list[Token]]:
        clauses: dict[int, list[Token]] = {}
        for token in self.tokens:
            clauses.setdefault(token.clause, []).append(token)
        return list(clauses.values())

    @cached_property
    def _positions(self) -> dict[int, int]:
        return {token.start: at for at, token in enumerate(self.tokens)}

    def written(self, token: Token) -> str:
        return self.text[token.start : token.end]

    def before(self, token: Token, count: int) -> list[Token]:
        """The tokens before this one, nearest first."""
        at = self._positions[token.start]
        return self.tokens[max(0, at - count) : at][::-1]

    def after(self, token: Token, count: int) -> list[Token]:
        at = self._positions[token.start]
        return self.tokens[at + 1 : at + 1 + count]

    def has_tag(self, *tags: str) -> bool:
        return any(not token.tags.isdisjoint(tags) for token in self.tokens)

    def weights(self, own: Iterable[Token]) -> Weights:
        """Every term, with those of the given tokens counting most."""
        outside = self.background | dict.fromkeys(self.terms, HEADING)
        return outside | {token.term: SAME_PHRASE for token in own if token.term}

    def context(self, value: Token, last: Token | None = None) -> Weights:
        """The terms that say what a value is about. A name runs from `value` to `last`."""
        last = last or value
        claimed = {t.phrase for t in self.tokens if t.kind == value.kind != "word" and t.term != value.term}
        beside = self._unit(value) if value.kind == "number" else []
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

    def _unit(self, number: Token) -> list[Token]:
        """What a number counts: the words after it, or after the last, as in "sold 5 cars and kept 2"."""
        earlier = [t for t in self.before(number, 6) if t.kind == "number" and t.clause == number.clause]
        for counter in (number, *earlier[:1]):
            telling = [t for t in self.after(counter, 2) if t.term or "common_names" not in t.tags]
            following = takewhile(lambda t: t.kind == "word" and t.term, telling)
            if unit := list(following):
                return unit
            if not any(t.word.endswith("ed") for t in self.before(number, 1)):
                break
        return []

    def periods(self, value: Token) -> list[Token]:
        """The dates that a figure may belong to."""
        if not self.dates and self.lead_in:
            return self.lead_in.ranges
        dates = self.ranges
        for day in self._own_date(value):
            return [next((d for d in dates if day.start in range(d.start, d.end)), day)]
        current = [d for d in dates if d.end > self._date_end(d) or not self._is_baseline(d)]
        starts = {day.start for t in self.tokens if self.is_former(t) for day in self._own_date(t)}
        current = [d for d in current if d.start not in starts]
        if self.is_former(value) or self._is_compared(value) or (dates and not current):
            return [d for d in dates if d not in current and d.start > value.start] if current else []
        in_phrase = [d for d in current if d.phrase == value.phrase]
        in_clause = [d for d in current if d.clause == value.clause]
        # A date that follows a figure in another clause is that figure's alone.
        taken = {day.start for t in self.tokens if t.is_quantity for day in self._own_date(t)}
        if not in_phrase and len([d for d in dates if d.clause == value.clause and d.start in taken]) > 1:
            return []  # One of the steps between two dated figures.
        return in_phrase or in_clause or [d for d in current if d.start not in taken]

    def _own_date(self, value: Token) -> list[Token]:
        """The date that is written onto a figure: "12 in May", "May (12)"."""
        if self.text[value.start - 1 : value.start] + self.text[value.end : value.end + 1] == "()":
            return [token for token in self.before(value, 1) if token.kind == "date"]
        following = list(takewhile(lambda token: not token.is_quantity, self.after(value, 3)))
        return [b for a, b in pairwise(following) if b.kind == "date" and a.word in ("in", "for")][:1]

    def _is_compared(self, value: Token) -> bool:
        return any(before.word in ("against", "versus", "compared") for before in self.before(value, 2))

    def _date_end(self, joined: Token) -> int:
        return self.tokens[self._positions[joined.start]].end

    def _is_baseline(self, token: Token) -> bool:
        return any(before.word in _BASELINE_WORDS for before in self.before(token, 2))

    @cached_property
    def ranges(self) -> list[Token]:
        """The dates, with two that bound a range as one."""
        return list(self._ranges())

    def _ranges(self) -> Iterator[Token]:
        taken = -1
        for first in self.dates:
            if first.start < taken:
                continue
            between = self.after(first, 2)
            last = next((token for token in between if token.kind == "date"), None)
            joint = self.text[first.end : last.start].strip(" ,") if last else ""
            if last and first.period and last.period and (joint in _RANGE_WORDS or joint == "-"):
                period = Period(first.period.first, max(first.period.last, last.period.last))
                taken = last.end
                yield Token(
                    *(first.start, last.end, self.text[first.start : last.end], "date"),
                    period=period,
                    has_year=last.has_year,
                    clause=first.clause,
                    phrase=first.phrase,
                )
            else:
                yield first

    def is_former(self, value: Token) -> bool:
        """Whether it is where a change starts: "from $25"."""
        return self._preposition(value) == "from"

    def is_latter(self, value: Token) -> bool:
        return self._preposition(value) == "to"

    def _preposition(self, value: Token) -> str | None:
        plain = (t.word for t in self.before(value, 2) if t.tags.isdisjoint({"about", "over", "under"}))
        return next(plain, None)

    def successor(self, value: Token) -> Token | None:
        """The figure that this one changes into: "from 8 to 14", "to 14, from 8"."""
        if not self.is_former(value):
            return None
        same_kind = [t for t in self.tokens if t.kind == value.kind and t.clause == value.clause]
        ends = [token for token in same_kind if self.is_latter(token)]
        return min(
            ends, key=lambda end: (end.start < value.start, abs(end.start - value.start)), default=None
        )

    def is_in_change(self, value: Token) -> bool:
        """Whether it is either end of "from 8 to 14"."""
        ends = (self.successor(token) for token in self.tokens if token.is_quantity)
        return bool(self.successor(value)) or any(end is value for end in ends)

    def direction(self, value: Token) -> int:
        """1 or -1 where the figure is said to be, or to end, a rise or a fall. Else 0."""
        if self.text[: value.start].endswith((" -", "(-")) and value.kind == "percent":
            return -1
        after = [token for token in self.after(value, 3) if token.phrase == value.phrase]
        for token in after:
            if (word := token.word.partition("_")[0]) in _COMPARATIVES:
                return _COMPARATIVES[word]
            if sign(token) or token.word not in ("point", "points", "percentage"):
                if sign(token):
                    return sign(token)
                break
        for token in self.before(value, _DIRECTION_REACH):
            if token.clause != value.clause:
                break
            if sign(token):
                return sign(token)
        return 0


def sign(token: Token) -> int:
    return ("rising" in token.tags) - ("falling" in token.tags)


def in_year_of(token: Token, other: Period) -> Iterator[Period]:
    """The periods that a date may mean, given that one written without its year was only guessed."""
    assert token.period
    yield token.period
    if token.has_year:
        return
    first, last = token.period.first, token.period.last
    for shift in {other.first.year - first.year, other.last.year - last.year} & {-3, -2, -1, 1}:
        if token.period.is_month:
            yield Period.month(first.year + shift, first.month)
        elif (2, 29) not in ((first.month, first.day), (last.month, last.day)):
            yield Period(first.replace(year=first.year + shift), last.replace(year=last.year + shift))


def agreement(claimed: Token, stated: Token) -> float:
    """1 for the same period, less for one that overlaps, 0 for another."""
    assert claimed.period and stated.period
    pairs = [(one, stated.period) for one in in_year_of(claimed, stated.period)]
    pairs += [(claimed.period, other) for other in in_year_of(stated, claimed.period)]
    return max(1 if one == other else 0.5 * one.overlaps(other) for one, other in pairs)
