"""One clause, read for whether it reports a deed or a plan, a denial, a rise or a fall."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from reno_memos.checker.sentence import Sentence, Weights, sign
from reno_memos.checker.tokens import Token
from reno_memos.language.words import STOP_WORDS

NEGATION_REACH = 3

_PAST_AUXILIARIES = frozenset({"has", "have", "had", "was", "were", "been", "did"})
_PRESENT_AUXILIARIES = frozenset({"is", "are", "be", "being"})
_REGULAR_PAST = re.compile("[a-z]{2,}[^e]ed")
_ADVERBS = frozenset({"already", "now", "since", "also", "just", "not", "never", "both", "all"})


@dataclass(eq=False)
class Clause:
    sentence: Sentence
    tokens: list[Token]

    @cached_property
    def weights(self) -> Weights:
        return self.sentence.weights(self.tokens)

    @cached_property
    def terms(self) -> set[str]:
        return {token.term for token in self.tokens if token.term}

    @cached_property
    def deeds(self) -> list[Token]:
        """The words that report something as having happened."""
        deeds, is_hedged = [], False
        for at, token in enumerate(self.tokens):
            if token.word == "whether":
                break
            is_hedged |= bool(token.tags & {"plans", "intentions", "conditions"})
            earlier = [t for t in self.tokens[:at] if t.word not in _ADVERBS and not t.word.endswith("ly")]
            previous = earlier[-1].word if earlier else None
            verb = token.word.partition("_")[0]
            is_past = bool(_REGULAR_PAST.fullmatch(verb)) or "irregular_past" in token.tags
            if "finished_states" in token.tags and previous in ("is", "are", "went", "gone"):
                is_deed = True
            elif previous in _PAST_AUXILIARIES:
                is_deed = is_past or (previous == "been" and bool(token.term) and not verb.endswith("ing"))
            else:
                is_adjective = previous is None or previous in STOP_WORDS - {"it", "they"}
                is_present = any(t.word in _PRESENT_AUXILIARIES for t in earlier)
                is_deed = is_past and not is_adjective and not is_present
            if (
                is_deed
                and not token.tags & {"plans", "intentions"}
                and (not is_hedged or previous in ("was", "were"))
            ):
                deeds.append(token)
        return deeds

    @cached_property
    def is_plan(self) -> bool:
        if any(token.tags & {"plans", "intentions"} for token in self.tokens):
            return True
        if any(t.period and t.kind == "date" and t.period.first > self.sentence.near for t in self.tokens):
            return bool(self.sentence.global_id) and not self.deeds
        # An item in a list shares the mood of the sentence that holds or introduces it.
        if self.deeds or any(token.word in _PAST_AUXILIARIES | _PRESENT_AUXILIARIES for token in self.tokens):
            return False
        return any(
            one and one.has_tag("plans", "intentions") for one in (self.sentence, self.sentence.lead_in)
        )

    @cached_property
    def is_possible(self) -> bool:
        return any("conditions" in token.tags for token in self.tokens) and not self.deeds

    @cached_property
    def undone(self) -> set[str]:
        """The terms that a plan or a denial may cover: not those of an opening phrase before "will"."""
        start = next((token.phrase for token in self.tokens if token.word in ("will", "would")), 0)
        return {token.term for token in self.tokens if token.term and token.phrase >= start}

    @cached_property
    def denied(self) -> list[str]:
        """The terms under a negation."""
        denied = []
        for at, token in enumerate(self.tokens):
            following = self.tokens[at + 1 :]
            if token.word in ("if", "unless"):
                break
            if "opposites" in token.tags and token.term:
                denied.append(token.term)
            elif "negators" in token.tags:
                denied += [t.term for t in following if t.term and t.phrase == token.phrase][:NEGATION_REACH]
        return denied

    @cached_property
    def is_negative(self) -> bool:
        has_negator = any("negators" in token.tags for token in self.tokens) and not self.is_possible
        return has_negator or bool(self.denied) or self.is_cancelled or "#0" in self.terms

    @cached_property
    def is_about_silence(self) -> bool:
        """Whether it says that a memo leaves something out."""
        words = {token.word.removesuffix("s") for token in self.tokens}
        tags = {tag for token in self.tokens for tag in token.tags}
        return {"negators", "silences"} <= tags and bool(words & {"memo", "update", "report", "given"})

    @cached_property
    def is_cancelled(self) -> bool:
        return "cancel" in self.terms

    @cached_property
    def directions(self) -> set[int]:
        own, lead_in = {sign(token) for token in self.tokens} - {0}, self.sentence.lead_in
        introduced = lead_in.tokens if lead_in and lead_in.text.endswith(":") else []
        return own or {sign(token) for token in introduced} - {0}

    @cached_property
    def comparisons(self) -> set[int]:
        words = {"more_than": 1, "less_than": -1, "fewer_than": -1}
        return {
            words.get(token.word, ("above" in token.tags) - ("below" in token.tags))
            for token, following in pairwise(self.tokens)
            # Before a figure, these words are a hedge.
            if not following.is_quantity
        } - {0}
