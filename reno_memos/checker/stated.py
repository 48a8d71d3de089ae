"""A value as the memos state it, and whether a claim describes another one better."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from reno_memos.checker.sentence import (
    SAME_CLAUSE,
    Claim,
    Problem,
    Sentence,
    Weights,
    agreement,
    in_year_of,
)
from reno_memos.checker.sources import MemoText, Sources
from reno_memos.language.periods import Period
from reno_memos.language.tokens import Token

# The terms of `lead`, from a logistic regression on the tuned claims.
OWN_WORTH, ECHO_WORTH, LEAST_LEAD = 0.8, 0.7, 0.57
TELLING, ECHO_SLACK = 0.5, 0.15
# A rival must hold this share of the claim's words.
RIVAL_SHARE = 0.35
# A rival must lead by more if the claim has a place for it too.
ALSO_CLAIMED = 0.4
# A date or a label is told in fewer ways than a figure, so its rival needs less of a lead.
DATE_EDGE = 0.12
# So many words are the rows of a table run together, where nearness shows little.
RUN_ON = 70
# A passage contradicts a clause only if it holds this much of it.
SURE = 0.85
SMALL_NUMBER = 12

MOVES = {1: "a rise", -1: "a fall"}
DOCUMENT_WORDS = frozenset({"memo", "update", "report", "notice", "issue", "reported"})


@dataclass(eq=False)
class Stated:
    """A value as the memos state it."""

    sentence: Sentence
    token: Token

    @property
    def written(self) -> str:
        return self.sentence.written(self.token)

    @property
    def is_a_change(self) -> bool:
        """True for the 3 of "fell 3 points", and not for that of "fell to 3"."""
        is_end = self.sentence.is_former(self.token) or self.sentence.is_latter(self.token)
        return not is_end and bool(self.sentence.direction(self.token))

    @property
    def may_be_a_fall(self) -> bool:
        signs = {self.sentence.direction(self.token), *(token.sign for token in self.sentence.tokens)}
        return -1 in signs or self.sentence.trend < 0 or bool(self.sentence.series)

    def counts(self, terms: Weights) -> bool:
        return any(token.term in terms for token in self.sentence.unit(self.token))

    @cached_property
    def context(self) -> Weights:
        return self.sentence.context(self.token)

    @cached_property
    def periods(self) -> list[Token]:
        return self.sentence.periods(self.token)


def _echo(sources: Sources, claimed: Weights, stated: Weights) -> float:
    """How much of what a passage says of a value the claim says too."""
    near = {term: weight for term, weight in stated.items() if weight >= SAME_CLAUSE and term[0] != "#"}
    whole = sources.fit(near, dict.fromkeys(near, 1))
    return sources.fit(near, dict.fromkeys(claimed, 1)) / whole if whole else 0


def lead(sources: Sources, claimed: Weights, own: Sequence[Weights], rival: Weights) -> float:
    """How far the claim's words favour a rival over the contexts of its own value. Above 0 is too far."""
    if (share := sources.share(claimed, rival)) < RIVAL_SHARE:
        return -math.inf
    own_share = max(sources.share(claimed, one) for one in own)
    echo = _echo(sources, claimed, rival) - max(_echo(sources, claimed, one) for one in own)
    return share - OWN_WORTH * own_share + ECHO_WORTH * echo - LEAST_LEAD


def is_told_apart(sources: Sources, claimed: Weights, own: Sequence[Weights], rival: Weights) -> bool:
    """Whether a rival has all that ties the claim to its own value, and one telling word more: "spring"."""
    has_all_of_own = all(term in rival for one in own for term in one if term in claimed)
    telling = {term: weight for term, weight in claimed.items() if not any(term in one for one in own)}
    echo = _echo(sources, claimed, rival) - max(_echo(sources, claimed, one) for one in own)
    return has_all_of_own and echo >= -ECHO_SLACK and sources.fit(telling, rival) >= TELLING


def is_of_a_size(first: Token, second: Token) -> bool:
    """Figures of another order of size are likely to measure different things."""
    return max(first.value, second.value) <= 5 * min(first.value, second.value)


def names_a_memo(claim: Sentence, token: Token) -> bool:
    """Whether a date says when something was reported: "as of April", "the March update"."""
    before = [t.word for t in claim.before(token, 3)]
    beside = {t.word.removesuffix("s") for t in claim.after(token, 2)} | set(before)
    is_pronoun = before[:1] == ["the"] and [t.word for t in claim.after(token, 1)] == ["one"]
    return before[:2] == ["of", "as"] or is_pronoun or not beside.isdisjoint(DOCUMENT_WORDS)


def is_dated(text: MemoText, token: Token) -> bool:
    """Whether a date is when the memo appeared, or what it covers."""
    periods = [Period(text.published, text.published), Period.parse(text.memo.period or "")]
    return any(
        meant.overlaps(period)
        if token.kind == "year" or meant.is_month
        else meant.first in (period.first, period.last)
        for period in filter(None, [*periods, *(day.period for day in text.title.dates)])
        for meant in in_year_of(token, period)
    )


def mistaken(
    claim: Claim, token: Token, rival: Stated, sources: Sources, is_rivalled: bool = False
) -> Problem:
    """Return the problem that a passage gives another value. It is unsure if another passage rivals it."""
    part, passage = claim.clauses[token.clause], rival.sentence
    alike = [one for one in passage.tokens if one.kind == rival.token.kind]
    periods = [] if token.period else claim.periods(token)
    is_timeless = not (periods or passage.series or (claim.dates and not token.period))
    is_same_time = is_timeless or any(agreement(a, b) == 1 for a in periods for b in rival.periods)
    is_sure = (
        len(part.subject) > 1
        and sources.cover(part.subject, passage) >= SURE
        and len(alike) == 1
        and is_same_time
    )
    # A small count may be one of several.
    is_sure &= is_of_a_size(token, rival.token) and (token.kind != "number" or token.value > SMALL_NUMBER)
    source, theirs, ours = sources.source_of(passage), rival.written, claim.written(token)
    if is_sure and not is_rivalled and part.stance == "fact":
        return Problem(f"{source} gives {theirs} for this, not {ours}.", passage, contradicts=True)
    return Problem(f"We could not match {ours} to this. The nearest passage gives {theirs}.", passage)


def outranked(
    claim: Claim, token: Token, own: list[Stated], rivals: list[Stated], sources: Sources
) -> Problem | None:
    context = claim.context(token)
    contexts = sorted((one.context for one in own), key=lambda one: -sources.fit(context, one))[:2]
    leads = [
        (lead(sources, context, contexts, one.context) - ALSO_CLAIMED * (one.written in claim.text), one)
        for one in rivals
        if not one.sentence.terms.isdisjoint(context) and len(one.sentence.tokens) < RUN_ON
    ]
    if leads and (first := max(leads, key=lambda pair: pair[0]))[0] > -DATE_EDGE:
        subject = claim.clauses[token.clause].subject
        is_rivalled = any(sources.cover(subject, one.sentence) >= SURE / 2 for one in own)
        return mistaken(claim, token, first[1], sources, is_rivalled)
    return None
