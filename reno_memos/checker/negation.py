"""Checks that a claim does not deny what a passage affirms, or affirm what it denies."""

from reno_memos.checker.alignment import LEAD, NEAR, Alignment
from reno_memos.checker.sentence import Clause, Problem
from reno_memos.language.clauses import NEGATION_REACH

# A denial needs a passage with at least this share of it that denies something too.
FAINT = 0.25


def _unfounded_denial(aligned: Alignment) -> Problem | None:
    part = aligned.part
    is_future = any(token.word == "will" for token in part.tokens)
    is_of_a_cancelling = "cancel" in part.denied
    is_of_a_right = any(token.word == "can" for token in part.tokens)
    if (
        aligned.best([one for one in aligned.clauses if one.denied[:2] and part.denied[0] in one.denied[:2]])
        >= NEAR
    ):
        return None
    # That a thing is only planned shows that it has not been done.
    agreeing = [
        one
        for one in aligned.clauses
        if one.denied
        or any("hindering" in token.tags for token in one.tokens)
        or (not is_of_a_cancelling and (one.is_negative or (one.is_ahead and not is_future)))
    ]
    if is_of_a_right:
        agreeing = [
            one for one in agreeing if one.is_negative or one.status != "possible" or one.is_conditional
        ]
    if aligned.figures:
        agreeing = [
            one for one in agreeing if aligned.figures & one.sentence.terms or part.terms & set(one.denied)
        ]
    against = [one for one in aligned.clauses if one not in agreeing and one.terms & set(part.denied[:2])]
    if any(token.word in ("yet", "yet_to") for token in part.tokens):
        against = [one for one in against if one.deeds]
    is_deed = bool(against) and any(deed.term in part.denied for deed in against[0].deeds)
    is_deed |= any("opposites" in token.tags for token in part.tokens)
    is_pointed = any(part.terms & set(one.denied) for one in agreeing[:1])
    # Against the very deed, a denial of something else must be as near, and not only nearly so.
    support = aligned.best(agreeing) / (LEAD if is_deed and not is_pointed else 1)
    if is_deed and part.deeds and not is_pointed:
        support /= LEAD
    if found := aligned.prevailing(against if is_deed else aligned.near(against), support):
        return aligned.problem(found, 'tells of this without the "no" or "not"', is_opposite=True)
    if aligned.best(agreeing) < FAINT and len(part.subject) > 2:
        return Problem(f"We found no passage in {aligned.sources.label} that says this is not so.")
    return None


def _is_asserted(clause: Clause) -> bool:
    """Whether a passage's denial is its point, and not a circumstance or the "not until" of a date."""
    return not any(token.word in ("without", "until") for token in clause.tokens)


def _denied(aligned: Alignment) -> Problem | None:
    part = aligned.part
    if part.is_cancelled or any(token.term in ("wait", "pend") for token in part.tokens):
        return None
    conceded = {term for other in part.sentence.clauses for term in other.denied}
    against = [
        one
        for one in aligned.clauses
        if part.terms & set(one.denied[:1]) or len(part.terms & set(one.denied)) > 1
    ]
    against = [one for one in against if conceded.isdisjoint(one.denied) and _is_asserted(one)]
    denied = part.terms & set(against[0].denied) if against else set()
    agreeing = [one for one in aligned.clauses if one not in against and denied <= one.terms]
    # A denial of several of the claim's own words is seldom one in passing.
    is_pointed = len(denied) > 1
    support = aligned.best(agreeing) / (LEAD if is_pointed else 1)
    found = aligned.prevailing(against if is_pointed else aligned.near(against), support)
    return aligned.problem(found, "says that this is not so", is_opposite=True) if found else None


def _flatly_denied(aligned: Alignment) -> Problem | None:
    """Return a problem if a run of the part's words stands in the memos only after a "not"."""
    words = " ".join(token.term for token in aligned.part.tokens if token.term)
    for one in aligned.clauses:
        run = " ".join(one.denied[:NEGATION_REACH])
        if len(one.denied) > 1 and run in words and _is_asserted(one) and not one.is_possible:
            others = (other for other in aligned.clauses if set(one.denied[:NEGATION_REACH]) <= other.terms)
            if all(other.is_negative for other in others):
                return aligned.problem(one, "says that this is not so", is_opposite=True)
    return None


def negation_problem(aligned: Alignment) -> Problem | None:
    tokens = aligned.part.tokens
    if not aligned.part.denied:
        return (
            None
            if any("hindering" in token.tags for token in tokens)
            else _denied(aligned) or _flatly_denied(aligned)
        )
    # A circumstance, or the writer's own conclusion, need not be in a memo.
    # Nor is "not the only" or "not always" a denial of the rest.
    is_aside = any(
        token.word in ("without", "when", "if", "so", "only", "always", "since") for token in tokens
    )
    return None if is_aside else _unfounded_denial(aligned)
