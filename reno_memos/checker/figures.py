"""Checks that a figure is in the memos for the same subject and period, or follows from those that are."""

import re
from dataclasses import replace

from reno_memos.checker.alignment import NEAR
from reno_memos.checker.arithmetic import derive, follows_from_its_own_figures, rounds_to
from reno_memos.checker.sentence import ABSENT, Claim, Problem, agreement, in_year_of
from reno_memos.checker.sources import Sources
from reno_memos.checker.stated import (
    MOVES,
    RIVAL_SHARE,
    SURE,
    Stated,
    is_dated,
    is_of_a_size,
    is_told_apart,
    lead,
    mistaken,
    names_a_memo,
)
from reno_memos.language.periods import Period
from reno_memos.language.tokens import QUANTITIES, Token

# A small number that shares less than this with the claim is there by chance.
LEAST_FIT = 0.2
# Statements of the same figure that fit the claim this nearly as well as the best are heard too.
CLOSE = 0.6
PERIOD_WORTH = 0.5
TOLD_APART = 0.15
# A rival of another order of size needs this much more of a lead.
OTHER_SIZE = 0.2
# A long sentence shares words with many passages, and a count in words is met everywhere.
LONG_SENTENCE, LOOSE_LEAD = 15, 0.3

_NEW_WORDS = frozenset({"will", "new", "still"})
_OLD_WORDS = frozenset(
    {
        "current",
        "currently",
        "old",
        "original",
        "initial",
        "previous",
        "previously",
        "was",
        "were",
        "before",
        "now",
    }
)


def _period_fit(claimed: list[Token], stated: Stated, sources: Sources) -> float | None:
    """From 0, for another period, to 1. None where either side gives no period."""
    if not claimed:
        return None
    if stated.periods:
        # An amount may be applied for in one month and awarded on a later day, which has its own check.
        is_event = all(day.period and day.period.first == day.period.last for day in claimed)
        if is_event and all(day.period and day.period.is_month for day in stated.periods):
            return None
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


def _is_same_figure(claim: Claim, token: Token, stated: Stated) -> bool:
    kinds = {token.kind, stated.token.kind}
    # Tables often leave the dollar sign off a large amount, or one with cents.
    if len(kinds) > 1 and ("percent" in kinds or (token.value < 1000 and token.step >= 1)):
        return False
    if token.step >= 10**4 and kinds == {"number"} and rounds_to(claim, token, stated.token.value * 10**6):
        # A unit may hold the scale, as in "6.1 MGD".
        return bool(re.match(" M[A-Z]", stated.sentence.text[stated.token.end :]))
    return rounds_to(claim, token, stated.token.value)


def _adds_nothing(claim: Claim, stated: Stated) -> bool:
    """Whether the memo says no more of a figure than the claim does, as with a bare "Total"."""
    sentence = stated.sentence
    heading = sentence.lead_in.tokens if sentence.lead_in else []
    telling = [t for t in sentence.tokens if t.term and not t.is_quantity and "sums" not in t.tags]
    telling += [t for t in heading if t.term and t.kind != "word" and not t.is_quantity]
    return {token.term for token in telling} <= claim.terms


def _is_counterpart(claim: Claim, token: Token, stated: Stated, sources: Sources) -> bool:
    """Whether it is set "against" a figure of the same series, which then says what both measure."""
    others = {one.term for one in claim.amounts if one.start < token.start and one.term != token.term}
    alike = (s for s in sources.sentences if s.series and s.series == stated.sentence.series)
    return claim.is_compared(token) and any(others & one.terms for one in alike)


def _memos_named(claim: Claim, token: Token, sources: Sources) -> set[str]:
    dates = [day for day in claim.dates if day.clause == token.clause and names_a_memo(claim, day)]
    return {text.memo.global_id for text in sources.texts if any(is_dated(text, day) for day in dates)}


def _rival_figure(
    claim: Claim, token: Token, periods: list[Token], own: list[Stated], sources: Sources
) -> Stated | None:
    """The figure that the memos give for what the claim describes, if that is another."""
    if any(_adds_nothing(claim, one) or _is_counterpart(claim, token, one, sources) for one in own):
        return None
    context = claim.context(token)
    own_period = max(_period_fit(periods, one, sources) or 0.5 for one in own)
    # Two figures that the claim has exchanged are found by the check for swaps.
    values = {one.token.value for one in own} | {one.value for one in claim.tokens if one.kind == token.kind}
    named = _memos_named(claim, token, sources)
    is_level = claim.is_former(token) or claim.is_latter(token)
    contexts = [one.context for one in own]
    rivals = []
    for sentence, other in sources.values(token.kind):
        if other.value in values or other.word == "one" or sentence.terms.isdisjoint(context):
            continue
        if named and sentence.global_id not in named:
            continue
        rival = Stated(sentence, other)
        if (is_level and rival.is_a_change) or sources.share(context, rival.context) < RIVAL_SHARE:
            continue
        if (fit := _period_fit(periods, rival, sources)) != 0:
            edge = PERIOD_WORTH * ((fit or 0.5) - own_period)
            margin = lead(sources, context, contexts, rival.context)
            margin -= 0 if is_of_a_size(token, other) else OTHER_SIZE
            if is_of_a_size(token, other) and is_told_apart(sources, context, contexts, rival.context):
                margin = max(margin, TOLD_APART)
            rivals.append((margin + edge, rival))
    margin, first = max(rivals, key=lambda pair: pair[0], default=(0, None))
    is_loose = len(claim.tokens) > LONG_SENTENCE or token.word.isalpha()
    return first if margin > LOOSE_LEAD * is_loose else None


def _misplacement(
    claim: Claim, token: Token, periods: list[Token], own: list[Stated], sources: Sources
) -> Problem | None:
    """What is wrong with the claim's use of a figure that the memos do state."""
    written, context = claim.written(token), claim.context(token)
    own = sorted(own, key=lambda one: -sources.fit(context, one.context))
    best = sources.fit(context, own[0].context)
    close = [one for one in own if sources.fit(context, one.context) >= CLOSE * best]
    fits = {one: _period_fit(periods, one, sources) for one in own}
    dated = [fits[one] for one in close if fits[one] is not None]
    # A figure that a one-off memo gives with no date is a lasting fact. "Two" is too common to be dated.
    is_lasting = any(
        fits[one] is None and not one.periods and not sources.text_of(one.sentence).memo.period
        for one in close
    )
    if dated and not any(fits.values()) and not is_lasting and token.word != "two":
        passage = next(one for one in close if fits[one] == 0).sentence
        return Problem(
            f"{sources.source_of(passage)} gives {written} for another period.", passage, check="period"
        )
    own = [one for one in own if fits[one] != 0][:3]
    if rival := _rival_figure(claim, token, periods, own, sources):
        return mistaken(claim, token, rival, sources)

    directions = [one.sentence.direction(one.token) for one in own if one in close]
    # A change between two dates shows its own direction, and the memo may start from another month.
    said = 0 if len(claim.dates) > 1 and claim.is_in_change(token) else claim.direction(token)
    if said and -said in directions and said not in directions:
        passage = own[directions.index(-said)].sentence
        reason = f"{sources.source_of(passage)} tells of {MOVES[-said]} here, not {MOVES[said]}."
        is_same_matter = sources.cover(claim.clauses[token.clause].subject, passage) >= NEAR
        return Problem(reason, passage, contradicts=is_same_matter)
    # A table gives a rise with no sign, but a fall is always marked.
    is_fall = said < 0 and token.kind == "percent" and Stated(claim, token).is_a_change
    if is_fall and not any(one.may_be_a_fall for one in own):
        return Problem(f"We found {written}, but not that it is a fall.", own[0].sentence)
    new_phrases = {t.phrase for t in claim.tokens if t.word in _NEW_WORDS or claim.is_latter(t)}
    is_new = claim.is_latter(token) or any(t.word in _NEW_WORDS for t in claim.tokens)
    is_old = claim.is_former(token) or any(t.word in _OLD_WORDS for t in claim.tokens)
    former = [one for one in own if one in close and one.sentence.successor(one.token)]
    later = {end.term for one in former if (end := one.sentence.successor(one.token))}
    if is_new and not is_old and former and not (claim.terms & later and token.phrase not in new_phrases):
        passage = former[0].sentence
        return Problem(
            f"{sources.source_of(passage)} gives {written} as the figure before the change.", passage
        )
    return None


def _other_rate(claim: Claim, token: Token, own: list[Stated], sources: Sources) -> Problem | None:
    """A percent change told of things in general does not hold for one whose old and new figures differ."""
    if token.kind != "percent" or not Stated(claim, token).is_a_change:
        return None
    subject = claim.clauses[token.clause].subject
    general = max(sources.cover(subject, one.sentence) for one in own)
    for passage in sources.about(subject, 3):
        ends = [one for one in passage.amounts if one.kind != "percent"]
        if general >= NEAR or sources.cover(subject, passage) < SURE or len(ends) != 2:
            continue
        old, new = ends
        if passage.successor(old) is new and old.value:
            rate = 100 * abs(new.value - old.value) / old.value
            change = f"from {passage.written(old)} to {passage.written(new)} is {rate:.1f}%"
            reason = f"We could not match {claim.written(token)} to this: {change}."
            return None if rounds_to(claim, token, rate) else Problem(reason, passage)
    return None


def _is_worked_out(claim: Claim, token: Token, periods: list[Token], sources: Sources) -> bool:
    """Whether a finding about these memos gives the figure, for the same thing."""
    stated = [Stated(s, t) for s in sources.findings for t in s.tokens if t.is_quantity]
    same = [one for one in stated if _is_same_figure(claim, token, one)]
    following = [t.word for t in claim.after(token, 2)]
    if {"memo", "memos"} & set(following):
        return any([t.word for t in one.sentence.after(one.token, 2)] == following for one in same)
    own = [one for one in same if sources.fit(claim.context(token), one.context) >= LEAST_FIT]
    return bool(own) and not _misplacement(claim, token, periods, own, sources)


def _misattribution(claim: Claim, token: Token, own: list[Stated], sources: Sources) -> Problem | None:
    """Where a claim says which memo gives a figure, as in "the March report", that memo must."""
    meant = _memos_named(claim, token, sources)
    if not meant or claim.is_in_change(token) or claim.is_former(token):
        return None
    if any(one.sentence.global_id in meant for one in own):
        return None
    passage = own[0].sentence
    return Problem(f"{claim.written(token)} is in {passage.global_id}, not in the memo named.", passage)


def _not_found(claim: Claim, token: Token, periods: list[Token], sources: Sources) -> Problem:
    context = claim.context(token)
    stated = (Stated(*pair) for pair in sources.values(token.kind) if not pair[0].terms.isdisjoint(context))
    timely = (one for one in stated if _period_fit(periods, one, sources) != 0)
    nearest = max(timely, key=lambda one: sources.fit(context, one.context), default=None)
    # A figure that the claim may have worked out is not contradicted by one that it was worked from.
    is_plain = len(sources.texts) == 1 and not claim.direction(token) and not claim.has_tag("sums")
    if nearest and is_plain and (problem := mistaken(claim, token, nearest, sources)).contradicts:
        return replace(problem, check=ABSENT)
    reason = f"We did not find {claim.written(token)} for this in {sources.label}, and could not work it out."
    return Problem(reason, nearest.sentence if nearest else None, check=ABSENT)


def figure_problem(claim: Claim, token: Token, sources: Sources) -> Problem | None:
    written, context = claim.written(token), claim.context(token)
    periods = [date for date in claim.periods(token) if not names_a_memo(claim, date)]
    stated = (Stated(*pair) for pair in sources.values(*sorted(QUANTITIES)))
    found = [one for one in stated if _is_same_figure(claim, token, one)]
    worded = {term for term in context if sources.has(term)}
    is_telling = not worded or token.value >= 100 or token.step < 1 or token.kind != "number"
    own = [
        one
        for one in found
        if is_telling
        or one.counts(context)
        or sources.fit(context, one.context) >= LEAST_FIT
        # In a list of months, the words for what is counted may stand far back.
        or (_period_fit(periods, one, sources) == 1 and one.counts(dict.fromkeys(claim.terms, 1.0)))
    ]
    if own:
        misattributed = None if periods else _misattribution(claim, token, own, sources)
        problem = misattributed or _misplacement(claim, token, periods, own, sources)
        if not problem:
            return _other_rate(claim, token, own, sources)
    if (not own or token.kind == "percent") and _is_worked_out(claim, token, periods, sources):
        return None
    if not own and follows_from_its_own_figures(claim, token, sources):
        return None
    direction = derive(claim, token, sources, needs_cue=bool(own))
    if direction is None:
        return problem if own else _not_found(claim, token, periods, sources)
    if direction * claim.direction(token) < 0:
        return Problem(f"By the memos' figures, the change of {written} is {MOVES[direction]}.")
    return None
