"""One clause, read for its status, for what it denies, and for a rise or a fall."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING

from reno_memos.language.status import AHEAD, Predicate, Status, cued_status, find_predicates, main_predicate
from reno_memos.language.tokens import Token

if TYPE_CHECKING:
    from reno_memos.language.reading import Sentence

NEGATION_REACH = 3

_COMPARISONS = {"more_than": 1, "less_than": -1, "fewer_than": -1}


@dataclass(eq=False)
class Clause:
    sentence: "Sentence"
    tokens: list[Token]

    @property
    def text(self) -> str:
        return self.sentence.text[self.tokens[0].start : self.tokens[-1].end].lstrip(",;: ")

    @cached_property
    def terms(self) -> set[str]:
        return {token.term for token in self.tokens if token.term}

    @cached_property
    def predicates(self) -> list[Predicate]:
        return find_predicates(self.tokens)

    @cached_property
    def main(self) -> Predicate | None:
        return main_predicate(self.predicates)

    @property
    def is_conditional(self) -> bool:
        """True if it hangs on an "if", an "unless" or an opening "should"."""
        hangs = any("conditions" in token.tags and token.word != "whether" for token in self.tokens)
        return hangs or self.tokens[0].word == "should"

    @property
    def names_the_future(self) -> bool:
        start, end, today = self.tokens[0].start, self.tokens[-1].end, self.sentence.calendar.today
        return any(start <= span.end <= end and span.period.first > today for span in self.sentence.times)

    @cached_property
    def status(self) -> Status:
        if self.main is None:
            return self._status_without_verb()
        status = self.main.status
        if status in ("planned", "stated", "asked_for") and self.is_conditional:
            return "possible"
        if status == "cancelled" and self.main.is_negated and self._has("until"):
            return "delayed"
        is_moved = "rescheduling" in self.main.verb.tags and (self._has("to") or self._has("until"))
        if status in ("done", "underway") and is_moved and self.names_the_future:
            return "delayed"
        return "planned" if status == "stated" and self.names_the_future else status

    def _status_without_verb(self) -> Status:
        """An item in a list shares the mood of the sentence that holds or introduces it."""
        if own := cued_status(self.tokens):
            return own
        if self.names_the_future:
            return "planned"
        earlier = self.sentence.clauses[: self.tokens[0].clause]
        lead_in = self.sentence.lead_in
        outer = earlier[-1].status if earlier else lead_in.status if lead_in else "stated"
        return outer if outer in AHEAD or outer == "possible" else "stated"

    def _has(self, word: str) -> bool:
        return any(token.word == word for token in self.tokens)

    @cached_property
    def denied(self) -> list[str]:
        """The terms under a negation."""
        denied = []
        for at, token in enumerate(self.tokens):
            if token.word in ("if", "unless"):
                break
            if "opposites" in token.tags and token.term:
                denied.append(token.term)
            elif "negators" in token.tags:
                following = (other for other in self.tokens[at + 1 :] if other.phrase == token.phrase)
                denied += [other.term for other in following if other.term][:NEGATION_REACH]
        return denied

    @cached_property
    def is_negative(self) -> bool:
        has_negator = any("negators" in token.tags for token in self.tokens)
        return bool(self.denied) or (has_negator and not self.is_conditional)

    @cached_property
    def directions(self) -> set[int]:
        """1 for a rise and -1 for a fall. An item with neither takes those of the line that introduces it."""
        own = {token.sign for token in self.tokens if not self.sentence.is_in_time(token)} - {0}
        lead_in = self.sentence.lead_in
        introduced = lead_in.tokens if lead_in and lead_in.text.endswith(":") else []
        return own or {token.sign for token in introduced} - {0}

    @cached_property
    def comparisons(self) -> set[int]:
        """1 for "above" and -1 for "below". Before a figure, such a word is only a hedge."""
        return {
            _COMPARISONS.get(token.word, ("above" in token.tags) - ("below" in token.tags))
            for token, following in pairwise(self.tokens)
            if not following.is_quantity
        } - {0}
