"""Checks that a date is in the memos, and is given there for the same event."""

from datetime import date

from reno_memos.checker.sentence import ABSENT, Claim, Problem, agreement, in_year_of
from reno_memos.checker.sources import Sources
from reno_memos.checker.stated import Stated, is_dated, names_a_memo, outranked
from reno_memos.language.periods import Period
from reno_memos.language.tokens import Token

_DEADLINE_WORDS = frozenset({"by", "until", "end", "due"})
_FINDING_WORDS = frozenset({"listing", "loaded", "within", "deadline"})


def _same_date(claimed: Token, stated: Token) -> bool:
    assert claimed.period and stated.period
    if claimed.kind == "year":
        return stated.period.first.year == claimed.value
    if stated.kind == "year":
        return False
    if claimed.period.is_month:
        return agreement(claimed, stated) > 0
    return not stated.period.is_month and bool(_ends(claimed, stated.period) & _ends(stated, claimed.period))


def _is_month(token: Token) -> bool:
    return bool(token.period and token.period.is_month)


def _ends(token: Token, near: Period) -> set[date]:
    return {day for period in in_year_of(token, near) for day in (period.first, period.last)}


def _is_background(claim: Claim, token: Token, sources: Sources) -> bool:
    """Whether a date only repeats when the memo appeared or what it covers."""
    assert token.period
    is_last_loaded = token.period.key == sources.store.coverage.last and claim.has_tag("negators")
    return is_last_loaded or any(is_dated(text, token) for text in sources.texts)


def _is_in_a_finding(claim: Claim, token: Token, sources: Sources) -> bool:
    """Such as the day that we read a deadline to mean, or that of a memo which is listed but not loaded."""
    stated = (Stated(s, day) for s in sources.findings for day in s.dates if _same_date(token, day))
    words = {t.word for t in claim.tokens if not t.period}
    return any(not words.isdisjoint(_FINDING_WORDS & {t.word for t in s.sentence.tokens}) for s in stated)


def date_problem(claim: Claim, token: Token, sources: Sources) -> Problem | None:
    part = claim.clauses[token.clause]
    is_of_memos = any(t.word in ("memos", "reports", "updates") for t in claim.before(token, 5))
    is_deadline = any(t.word in _DEADLINE_WORDS for t in claim.before(token, 3))
    is_deadline |= (part.is_plan or "end" in part.terms) and not is_of_memos
    background = _is_background(claim, token, sources)
    if part.stance in ("silence", "caveat") and any(
        _same_date(token, day) for one in sources.findings for day in one.dates
    ):
        return None
    if background and (not is_deadline or names_a_memo(claim, token)):
        return None
    kinds = ("date", "year") if token.kind == "year" else ("date",)
    stated = [Stated(*pair) for pair in sources.values(*kinds)]
    own = [one for one in stated if _same_date(token, one.token)]
    if not own and not background and not _is_in_a_finding(claim, token, sources):
        return Problem(f"We did not find the date {claim.written(token)} in {sources.label}.", check=ABSENT)
    # A date that goes with a figure stands or falls with that figure.
    values = {t.term for t in part.tokens if t.is_quantity and (t.value > 99 or t.kind != "number")}
    if any(values & one.sentence.terms for one in own if not is_deadline or one.sentence.series):
        return None
    others = [t for t in claim.tokens if t.period and t is not token]
    others = [t for t in others if t.phrase == token.phrase or t.clause != token.clause]
    rivals = [
        one
        for one in stated
        if one not in own
        and one.token.kind == token.kind
        and (_is_month(one.token) == _is_month(token) or (_is_month(token) and len(claim.dates) == 1))
        and not any(_same_date(other, one.token) for other in others)
        and not (one.sentence.is_title or one.sentence.series)
        and (not values or values & one.sentence.terms)
    ]
    is_baseline = any(
        t.word.rpartition("_")[2] in ("since", "than", "before") for t in claim.before(token, 2)
    )
    return outranked(claim, token, own, rivals, sources) if own and not is_baseline else None
