"""A value as the memos state it, and whether a claim describes another one better."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from reno_memos.checker.sentence import Sentence, Weights, in_year_of
from reno_memos.checker.sources import MemoText, Sources
from reno_memos.language.periods import Period
from reno_memos.language.tokens import Token

# Another value is the one meant if the claim's words favour it by this much, and this many times over.
LEAST_LEAD, LEAD_RATIO = 0.2, 2.0
# It must also hold this share of those words.
RIVAL_SHARE = 0.55

DOCUMENT_WORDS = frozenset({"memo", "update", "report", "notice", "issue", "reported"})


@dataclass(eq=False)
class Stated:
    """A value as the memos state it."""

    sentence: Sentence
    token: Token

    @cached_property
    def context(self) -> Weights:
        return self.sentence.context(self.token)

    @cached_property
    def periods(self) -> list[Token]:
        return self.sentence.periods(self.token)


def lead(sources: Sources, claimed: Weights, own: Sequence[Weights], rival: Weights) -> float:
    """How far the claim's words favour a rival over the contexts of its own value. Above 0 is too far."""
    if sources.share(claimed, rival) < RIVAL_SHARE:
        return -math.inf
    gain = loss = 0.0
    for term, weight in claimed.items():
        if sources.is_topic(term):
            continue
        difference = rival.get(term, 0) - max(context.get(term, 0) for context in own)
        gain += max(difference, 0) * weight * sources.rarity(term)
        loss += max(-difference, 0) * weight * sources.rarity(term)
    return gain - LEAD_RATIO * loss - LEAST_LEAD


def names_a_memo(claim: Sentence, token: Token) -> bool:
    """Whether a date says when something was reported: "as of April", "the March update"."""
    before = [t.word for t in claim.before(token, 3)]
    beside = {t.word.removesuffix("s") for t in claim.after(token, 2)} | set(before)
    return before[:2] == ["of", "as"] or not beside.isdisjoint(DOCUMENT_WORDS)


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


def outranked(
    claim: Sentence, token: Token, own: list[Stated], rivals: list[Stated], sources: Sources
) -> str | None:
    context = claim.narrowed(claim.context(token), token)
    contexts = sorted((one.context for one in own), key=lambda one: -sources.fit(context, one))[:2]
    leads = [
        (lead(sources, context, contexts, one.context), one)
        for one in rivals
        if not one.sentence.terms.isdisjoint(context)
    ]
    if leads and (first := max(leads, key=lambda pair: pair[0]))[0] > 0:
        return f"{claim.written(token)} is given for something else. {sources.cite(first[1].sentence)}"
    return None
