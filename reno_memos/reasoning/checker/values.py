"""Checks that each figure, date and label is in the memos, and is said there of the same thing."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from reno_memos.knowledge.dates import Period
from reno_memos.reasoning.checker.arithmetic import derive, rounds_to
from reno_memos.reasoning.checker.sentence import Sentence, Weights, agreement, in_year_of
from reno_memos.reasoning.checker.sources import Sources
from reno_memos.reasoning.checker.tokens import QUANTITIES, Token

# Another value is the one meant if the claim's words favour it by this much, and this many times over.
LEAST_LEAD, LEAD_RATIO = 0.2, 2.0
# It must also hold this share of those words, and lead by more if the claim has a place for it too.
RIVAL_SHARE, ALSO_CLAIMED = 0.55, 0.4
# A figure that shares less than this with the claim is there by chance.
LEAST_FIT = 0.2
PERIOD_WORTH = 0.5
# Statements of the same figure that fit the claim this nearly as well as the best are heard too.
CLOSE = 0.6

_DOCUMENT_WORDS = frozenset({"memo", "update", "report", "notice", "issue"})
_DEADLINE_WORDS = frozenset({"by", "until", "end", "due"})
_OLD_WORDS = frozenset(
    {"current", "currently", "old", "previous", "previously", "was", "were", "before", "now"}
)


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
    return before[:2] == ["of", "as"] or not beside.isdisjoint(_DOCUMENT_WORDS)


def _period_fit(claimed: list[Token], stated: Stated, sources: Sources) -> float | None:
    """From 0, for another period, to 1. None where either side gives no period."""
    if not claimed:
        return None
    if stated.periods:
        return max(agreement(one, other) for one in claimed for other in stated.periods)
    reported = {text.memo.global_id: Period.parse(text.memo.period or "") for text in sources.texts}
    meant = {
        global_id
        for global_id, period in reported.items()
        if period and any(period in in_year_of(token, period) for token in claimed)
    }
    return (
        0
        if meant and reported[stated.sentence.global_id] and stated.sentence.global_id not in meant
        else None
    )


def _is_in_title(claim: Sentence, token: Token, sources: Sources) -> bool:
    """Whether a number is part of a name in a title, as in "Route 9"."""
    name = "".join(claim.text[before.start : token.end] for before in claim.before(token, 1)).lower()
    return bool(name) and any(name in text.title.text.lower() for text in sources.texts)


def _is_exempt(claim: Sentence, token: Token, sources: Sources) -> bool:
    """Numbers that are only grammar, or that count the cited memos."""
    if token.word == "one" or (token.is_quantity and _is_in_title(claim, token, sources)):
        return True
    noun = {t.term for t in claim.after(token, 1)}
    # A third round shows that there were three.
    if any(
        one.value == token.value and noun & {t.term for t in s.after(one, 1)} - {None}
        for s, one in sources.values("ordinal")
    ):
        return True
    counted = {t.word.removesuffix("s") for t in claim.after(token, 3)} & (
        _DOCUMENT_WORDS | {"month", "week"}
    )
    return token.kind == "number" and token.value <= len(sources.texts) and bool(counted)


def _is_same_figure(claim: Sentence, token: Token, stated: Stated) -> bool:
    kinds = {token.kind, stated.token.kind}
    # Tables often leave the dollar sign off a large amount.
    if len(kinds) > 1 and ("percent" in kinds or token.value < 1000):
        return False
    if token.step >= 10**4 and kinds == {"number"} and rounds_to(claim, token, stated.token.value * 10**6):
        # A unit may hold the scale, as in "6.1 MGD".
        return bool(re.match(" M[A-Z]", stated.sentence.text[stated.token.end :]))
    return rounds_to(claim, token, stated.token.value)


def _figure_problem(claim: Sentence, token: Token, sources: Sources) -> str | None:
    written, context = claim.written(token), claim.context(token)
    periods = [date for date in claim.periods(token) if not names_a_memo(claim, date)]
    stated = (Stated(*pair) for pair in sources.values(*sorted(QUANTITIES)))
    found = [one for one in stated if _is_same_figure(claim, token, one)]
    worded = {term for term in context if sources.has(term)}
    is_telling = not worded or token.value >= 1000 or token.step < 1 or token.kind != "number"
    own = [one for one in found if is_telling or sources.fit(context, one.context) >= LEAST_FIT]
    problem = f"{written} is not in {sources.label}, and is not plain arithmetic on figures there."
    if found and not own:
        problem = f"{written} is given for something else. {sources.cite(found[0].sentence)}"
    if own and not (problem := _misplacement(claim, token, periods, own, sources) or ""):
        return None
    direction = derive(claim, token, sources, needs_cue=bool(own))
    if direction is None:
        return problem
    if direction * claim.direction(token) < 0:
        return f"The change of {written} goes the other way."
    return None


def _adds_nothing(claim: Sentence, stated: Stated) -> bool:
    """Whether the memo says no more of a figure than the claim does, as with a bare "Total"."""
    sentence = stated.sentence
    heading = sentence.lead_in.tokens if sentence.lead_in else []
    telling = [t for t in sentence.tokens if t.term and not t.is_quantity and "sums" not in t.tags]
    telling += [t for t in heading if t.term and t.kind != "word" and not t.is_quantity]
    return {token.term for token in telling} <= claim.terms


def _rival_figure(
    claim: Sentence, token: Token, periods: list[Token], own: list[Stated], sources: Sources
) -> Stated | None:
    """The figure that the memos give for what the claim describes, if that is another."""
    if any(_adds_nothing(claim, one) for one in own):
        return None
    context = claim.context(token)
    own_period = max(_period_fit(periods, one, sources) or 0.5 for one in own)
    changes = [(one, claim.successor(one)) for one in claim.tokens if one.is_quantity]
    values = {one.token.value for one in own} | {a.value for a, b in changes if b is token}
    values |= {b.value for a, b in changes if b and a is token}
    rivals = []
    for sentence, other in sources.values(token.kind):
        if other.value in values or other.word == "one" or sentence.terms.isdisjoint(context):
            continue
        rival = Stated(sentence, other)
        margin = lead(sources, context, [one.context for one in own], rival.context)
        margin -= ALSO_CLAIMED * (other.term in claim.terms)
        if margin > -PERIOD_WORTH and (fit := _period_fit(periods, rival, sources)) != 0:
            rivals.append((margin + PERIOD_WORTH * ((fit or 0.5) - own_period), rival))
    margin, first = max(rivals, key=lambda pair: pair[0], default=(0, None))
    return first if margin > 0 else None


def _misplacement(
    claim: Sentence, token: Token, periods: list[Token], own: list[Stated], sources: Sources
) -> str | None:
    """What is wrong with the claim's use of a figure that the memos do state."""
    written, context = claim.written(token), claim.context(token)
    own = sorted(own, key=lambda one: -sources.fit(context, one.context))
    best = sources.fit(context, own[0].context)
    close = [one for one in own if sources.fit(context, one.context) >= CLOSE * best]
    fits = {one: _period_fit(periods, one, sources) for one in own}
    dated = [fits[one] for one in close if fits[one] is not None]
    if dated and not any(dated):
        return f"{written} belongs to another period. {sources.cite(own[0].sentence)}"
    own = [one for one in own if fits[one] != 0][:3]
    if rival := _rival_figure(claim, token, periods, own, sources):
        return f"{written} is given for something else. {sources.cite(rival.sentence)}"

    directions = [one.sentence.direction(one.token) for one in own if one in close]
    if (said := claim.direction(token)) and -said in directions and said not in directions:
        return (
            f"The direction of {written} is reversed. {sources.cite(own[directions.index(-said)].sentence)}"
        )
    is_new = claim.is_latter(token) or any(t.word in ("will", "new", "still") for t in claim.tokens)
    is_old = claim.is_former(token) or any(t.word in _OLD_WORDS for t in claim.tokens)
    former = [one for one in own if one in close and one.sentence.successor(one.token)]
    if is_new and not is_old and former:
        return f"{written} is the figure before the change. {sources.cite(former[0].sentence)}"
    return None


def _same_date(claimed: Token, stated: Token) -> bool:
    assert claimed.period and stated.period
    if claimed.kind == "year":
        return stated.period.first.year == claimed.value
    if stated.kind == "year":
        return False
    if claimed.period.is_month:
        return agreement(claimed, stated) > 0
    ends = [
        {period.first, period.last}
        for token, other in ((claimed, stated), (stated, claimed))
        for period in in_year_of(token, other.period or claimed.period)
        if not period.is_month
    ]
    own = len(list(in_year_of(claimed, stated.period)))
    return not stated.period.is_month and any(one & other for one in ends[:own] for other in ends[own:])


def _is_background(claim: Sentence, token: Token, sources: Sources) -> bool:
    """Whether a date only repeats when the memo appeared or what it covers."""
    assert token.period
    for text in sources.texts:
        periods = [Period(text.published, text.published), Period.parse(text.memo.period or "")]
        periods += [date.period for date in text.title.dates]
        for period in filter(None, periods):
            for meant in in_year_of(token, period):
                wide = token.kind == "year" or meant.is_month
                if meant.overlaps(period) if wide else meant.first in (period.first, period.last):
                    return True
    last = sources.store.coverage.last
    return token.period.key == last and claim.has_tag("negators")


def _date_problem(claim: Sentence, token: Token, sources: Sources) -> str | None:
    clause = [other for other in claim.tokens if other.clause == token.clause]
    is_deadline = any(t.word in _DEADLINE_WORDS for t in claim.before(token, 3)) or any(
        "plans" in t.tags or t.term == "end" for t in clause
    )
    background = _is_background(claim, token, sources)
    if background and (not is_deadline or names_a_memo(claim, token)):
        return None
    kinds = ("date", "year") if token.kind == "year" else ("date",)
    stated = [Stated(*pair) for pair in sources.values(*kinds)]
    own = [one for one in stated if _same_date(token, one.token)]
    if not own and not background:
        return f"The date {claim.written(token)} is not in {sources.label}."
    # A date that goes with a figure stands or falls with that figure.
    values = {t.term for t in clause if t.is_quantity and (t.value > 99 or t.kind != "number")}
    if any(values & one.sentence.terms for one in own if not is_deadline or one.sentence.series):
        return None
    others = [t for t in claim.tokens if t.period and t is not token and t.phrase == token.phrase]
    rivals = [
        one
        for one in stated
        if one not in own
        and not any(_same_date(other, one.token) for other in others)
        and not (one.sentence.is_title or one.sentence.series)
        and (not values or values & one.sentence.terms)
    ]
    is_baseline = any(t.word in ("since", "than", "before") for t in claim.before(token, 1))
    return _outranked(claim, token, own, rivals, sources) if own and not is_baseline else None


def _outranked(
    claim: Sentence, token: Token, own: list[Stated], rivals: list[Stated], sources: Sources
) -> str | None:
    context = claim.context(token)
    contexts = sorted((one.context for one in own), key=lambda one: -sources.fit(context, one))[:2]
    leads = [
        (lead(sources, context, contexts, one.context), one)
        for one in rivals
        if not one.sentence.terms.isdisjoint(context)
    ]
    if leads and (first := max(leads, key=lambda pair: pair[0]))[0] > 0:
        return f"{claim.written(token)} is given for something else. {sources.cite(first[1].sentence)}"
    return None


def _label_problem(claim: Sentence, token: Token, sources: Sources) -> str | None:
    stated = [Stated(*pair) for pair in sources.values(token.kind)]
    own = [one for one in stated if one.token.term == token.term]
    if token.kind == "weekday" and (dates := [t for t in claim.after(token, 2) if t.period]):
        is_right = dates[0].period and f"{dates[0].period.first:%A}".lower() == token.term
        return None if is_right or own else f"{claim.written(dates[0])} is not a {claim.written(token)}."
    if not own:
        # "The first phase" for "Phase 1", and "first" in its other senses, are no claim to a figure.
        is_loose = token.kind == "ordinal" and (token.value < 3 or sources.has(f"#{token.value:g}"))
        if is_loose or (token.kind not in ("ordinal", "time") and sources.spells(token.word)):
            return None
        return f"{claim.written(token)} is not in {sources.label}."
    if token.kind in ("ordinal", "code") or any(other.is_quantity for other in claim.tokens):
        return None
    claimed = {other.term for other in claim.tokens if other.phrase == token.phrase}
    return _outranked(claim, token, own, [one for one in stated if one.token.term not in claimed], sources)


def value_problems(claim: Sentence, sources: Sources) -> Iterator[str]:
    for token in claim.tokens:
        if token.kind == "word" or _is_exempt(claim, token, sources):
            continue
        check = _figure_problem if token.is_quantity else _date_problem if token.period else _label_problem
        if problem := check(claim, token, sources):
            yield problem
