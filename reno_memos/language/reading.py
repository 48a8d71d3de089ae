"""One sentence, read: its words, times, clauses and values, and how the values stand to one another."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise, takewhile
from typing import Self

from reno_memos.language.clauses import NEGATION_REACH, Clause
from reno_memos.language.periods import DateSpan, Period
from reno_memos.language.quantities import mend_figures
from reno_memos.language.status import Status
from reno_memos.language.times import Calendar, Lean, find_times
from reno_memos.language.tokens import Token, tokenize
from reno_memos.language.words import fold

_BASELINE_WORDS = frozenset({"from", "than", "since", "compared", "versus", "against"})
_RANGE_WORDS = frozenset({"to", "through", "until", "-"})
_COMPARATIVES = {"more": 1, "ahead": 1, "less": -1, "fewer": -1, "behind": -1}
_DIRECTION_REACH = 7


@dataclass(eq=False)
class Sentence:
    """A sentence, list item or table row. Every offset is into `text`, which is folded and mended."""

    text: str
    calendar: Calendar
    lead_in: Self | None = None
    """The heading or line that introduces it."""
    lean: Lean = Lean.NEAREST

    def __post_init__(self) -> None:
        self.text = mend_figures(fold(self.text))

    @cached_property
    def times(self) -> list[DateSpan]:
        """Every period that it names, with the two ends of a range apart."""
        return find_times(self.text, self.calendar, self.lean)

    @cached_property
    def tokens(self) -> list[Token]:
        return tokenize(self.text, self.times)

    @cached_property
    def clauses(self) -> list[Clause]:
        return [Clause(self, list(tokens)) for _, tokens in groupby(self.tokens, lambda token: token.clause)]

    @cached_property
    def status(self) -> Status:
        """The status of the first clause that tells of more than a state."""
        return next((clause.status for clause in self.clauses if clause.status != "stated"), "stated")

    @property
    def is_negative(self) -> bool:
        return any(clause.is_negative for clause in self.clauses)

    @property
    def trend(self) -> int:
        """1 if it tells only of rises, -1 if only of falls, else 0."""
        return sum({direction for clause in self.clauses for direction in clause.directions})

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset(token.term for token in self.tokens if token.term)

    @cached_property
    def dates(self) -> list[Token]:
        return [token for token in self.tokens if token.kind == "date"]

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

    def is_in_time(self, token: Token) -> bool:
        """Whether the token is part of a time, as "six" is in "the last six weeks"."""
        return any(span.start <= token.start < span.end for span in self.times)

    def status_at(self, offset: int) -> Status:
        """Return the status of the verb that governs this place in the text, or else of its clause."""
        clause = next((one for one in reversed(self.clauses) if one.tokens[0].start <= offset), None)
        for predicate in clause.predicates if clause else ():
            words = (*predicate.subject, predicate.verb, *predicate.rest)
            if words[0].start <= offset < words[-1].end:
                return predicate.status
        return clause.status if clause else "stated"

    def is_real_at(self, offset: int) -> bool:
        """Return False where the words at this place are denied, or are only a possibility."""
        if self.status_at(offset) in ("possible", "not_done", "cancelled"):
            return False
        before = [token for token in self.tokens if token.start < offset][-NEGATION_REACH:]
        return not any("negators" in token.tags and token.phrase == before[-1].phrase for token in before)

    def has_tag(self, *tags: str) -> bool:
        return any(not token.tags.isdisjoint(tags) for token in self.tokens)

    def unit(self, number: Token) -> list[Token]:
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
        if self.is_former(value) or self.is_compared(value) or (dates and not current):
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
        following = list(takewhile(lambda t: not t.is_quantity and t.word != ";", self.after(value, 3)))
        return [b for a, b in pairwise(following) if b.kind == "date" and a.word in ("in", "for")][:1]

    def is_compared(self, value: Token) -> bool:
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
            if last and first.period and last.period and (joint in _RANGE_WORDS):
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
            if token.sign or token.word not in ("point", "points", "percentage"):
                if token.sign:
                    return token.sign
                break
        for token in self.before(value, _DIRECTION_REACH):
            if token.clause != value.clause:
                break
            if token.sign:
                return token.sign
        return 0
