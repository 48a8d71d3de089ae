"""Rounding, and redoing the plain arithmetic behind a figure that no memo states."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import combinations, permutations, takewhile

from reno_memos.checker.sentence import Claim, Sentence, agreement
from reno_memos.checker.sources import Sources
from reno_memos.language.tokens import QUANTITIES, Token

# How far a rounded figure may stray: written plainly, with "about", and with "more than" or "nearly".
PLAIN_SLACK, HEDGED_SLACK, BOUND_SLACK = 0.05, 0.1, 0.25
# The more operands are tried, the likelier a match by chance. Only a figure of many digits is safe with many.
FEW_OPERANDS, MANY_OPERANDS, LONG_FIGURE = 3, 10, 5
SUM_REACH, THAN_REACH = 20, 3
# A count of fewer digits is too often the gap between two others by chance.
FEWEST_DIGITS = 3
_COMPARING = ("differences", "rising", "falling", "above", "below")


@dataclass(frozen=True)
class Operand:
    value: float
    kind: str
    when: date | None


def _roundness(token: Token) -> float:
    """The place of the last digit that is not a trailing zero: 1,000 for 276,000."""
    step = token.step
    while step >= 1 and token.value and token.value % (step * 10) == 0:
        step *= 10
    return step


def _digits(token: Token) -> int:
    return len(str(round(token.value / _roundness(token))))


def _is_long(token: Token) -> bool:
    """A memo holds fewer large amounts than counts, so an amount needs one digit fewer."""
    return _digits(token) + (token.kind == "money" and token.value >= 1000) >= LONG_FIGURE


def _is_precise_amount(claim: Claim, token: Token) -> bool:
    is_hedged = any(t.tags & {"about", "over", "under"} for t in claim.before(token, 1))
    return token.kind == "money" and token.value >= 1000 and _digits(token) >= 3 and not is_hedged


def _is_for_one_month(claim: Claim, token: Token) -> bool:
    months = claim.periods(token)
    if len(months) != 1 or not (months[0].period and months[0].period.is_month):
        return False
    return not any(other.kind == "date" for other in claim.after(months[0], 2))


def _is_called_total(claim: Claim, token: Token) -> bool:
    """Whether a word for a sum stands in the figure's clause, with no other figure between them."""
    for side in (claim.before(token, SUM_REACH), claim.after(token, SUM_REACH)):
        near = takewhile(lambda t: t.clause == token.clause and t.word != ":" and t.kind != token.kind, side)
        if any("sums" in other.tags for other in near):
            return True
    return False


def hedge_of(claim: Sentence, token: Token) -> frozenset[str]:
    """Return the tags of the word before a figure. The "roughly" of "roughly 40 to 50" holds for both."""
    before = claim.before(token, 3)
    if before[2:] and before[0].word in ("and", "to") and before[1].is_quantity and "about" in before[2].tags:
        return before[2].tags
    return before[0].tags if before else frozenset()


def rounds_to(claim: Sentence, token: Token, exact: float) -> bool:
    """Whether the claim's figure, with its hedge, may stand for the exact one."""
    gap = exact - token.value
    if abs(gap) < 1e-6:
        return True
    if abs(gap) > BOUND_SLACK * token.value:
        return False
    hedge, step, share = hedge_of(claim, token), _roundness(token), abs(gap) / token.value
    if hedge & {"over", "above"}:
        return 0 < gap < step
    if "under" in hedge:
        return -step < gap < 0
    if "about" in hedge:
        return abs(gap) <= step / 2 and share <= HEDGED_SLACK
    # With no hedge, trailing zeros are taken as rounding only where three digits remain.
    step = step if token.value / step >= 100 else token.step
    return abs(gap) <= step / 2 + 1e-9 and share <= PLAIN_SLACK


def _operand(sentence: Sentence, token: Token) -> Operand:
    periods = [day.period.first for day in sentence.periods(token) if day.period]
    return Operand(token.value, token.kind, periods[0] if periods else None)


def _groups(claim: Claim, token: Token, sources: Sources) -> Iterator[list[Operand]]:
    """Sets of figures that the claim may have worked from."""
    kinds = sorted(QUANTITIES) if token.kind == "percent" else [token.kind]
    context = {term: weight for term, weight in claim.context(token).items() if not term.startswith("#")}
    scored = [
        (sources.fit(context, sentence.context(other)), sentence, other)
        for sentence, other in sources.values(*kinds)
        if not sentence.terms.isdisjoint(context) and other.word != "one"
    ]
    # Of figures that fit alike, the one with the fewest words of its own is the total, not a part.
    scored.sort(key=lambda entry: (-entry[0], len(entry[1].terms) if entry[1].series else math.inf))
    in_claim = [other for other in claim.tokens if other.is_quantity and other is not token]
    # An earlier figure may itself be worked out, since it has a check of its own.
    own = [_operand(claim, one) for one in in_claim if one.start < token.start or sources.has(one.term or "")]
    yield own + [Operand(other.value, other.kind, None) for other in claim.earlier_figures]
    if not scored:
        return
    best = scored[0][0]
    close = [(sentence, other) for fit, sentence, other in scored if fit >= 0.8 * best]
    # One figure from each memo, or from each period of one series.
    firsts: dict[str, Operand] = {}
    for _, sentence, other in scored:
        if other.kind == scored[0][2].kind:
            firsts.setdefault(sentence.global_id, _dated(sentence, other, sources))
    yield list(firsts.values())
    for series in list(dict.fromkeys(sentence.series for sentence, _ in close if sentence.series))[:2]:
        points = [pair for pair in sources.values(*kinds) if pair[0].series == series]
        asked = [pair for pair in points if _is_asked(claim, *pair)]
        for group in (asked, points):
            yield list(dict.fromkeys(_operand(*pair) for pair in group))
    # Or from each period that the claim names.
    by_period = {_operand(*pair).when: _operand(*pair) for pair in reversed(close) if _is_asked(claim, *pair)}
    yield list(by_period.values())
    for sentence, other in close:
        if later := sentence.successor(other):
            yield [Operand(other.value, other.kind, date.min), Operand(later.value, later.kind, date.max)]
    is_long = _is_long(token)
    # Unlike things lie side by side in a memo, and a small figure is often their difference by chance.
    is_worked = _is_precise_amount(claim, token) or claim.has_tag(*_COMPARING)
    if not (
        is_long
        or (token.kind == "money" and is_worked)
        or claim.has_tag("shares")
        or _is_called_total(claim, token)
    ):
        return
    nearest: dict[float, Operand] = {}
    for _, sentence, other in scored:
        if len(nearest) < (MANY_OPERANDS if is_long else FEW_OPERANDS):
            nearest.setdefault(other.value, _dated(sentence, other, sources))
    yield list(nearest.values()) + [operand for operand in own if operand.value not in nearest]


def _dated(sentence: Sentence, token: Token, sources: Sources) -> Operand:
    operand, period = _operand(sentence, token), sources.text_of(sentence).memo.period_start
    return (
        operand
        if operand.when or not period
        else Operand(token.value, token.kind, date.fromisoformat(period))
    )


def _is_asked(claim: Claim, sentence: Sentence, token: Token) -> bool:
    asked = [*claim.dates, *claim.ranges]
    return any(agreement(one, other) for one in asked for other in sentence.periods(token))


def _sums(group: list[Operand], kind: str, every_subset: bool) -> Iterator[float]:
    values = [operand.value for operand in group if operand.kind == kind]
    if len(values) > 1:
        yield math.fsum(values)
    for size in (2, 3) if every_subset and len(values) <= MANY_OPERANDS + 2 else ():
        yield from map(math.fsum, combinations(values, size))


def _changes(group: list[Operand], kind: str, shares: bool) -> Iterator[tuple[float, int]]:
    """Differences, percent changes and shares, each with its direction in time where that is known."""
    for pair in combinations(group[: MANY_OPERANDS + 2], 2):
        first, second = sorted(pair, key=lambda operand: operand.when or date.min)
        if first.kind != second.kind or first.value == second.value:
            continue
        is_ordered = first.when and second.when and first.when != second.when
        gap = second.value - first.value
        direction = int(math.copysign(1, gap)) if is_ordered else 0
        if first.kind == kind:
            yield abs(gap), direction
        if kind == "percent" and first.value and second.value:
            yield 100 * abs(gap) / first.value, direction
            if not is_ordered:
                yield 100 * abs(gap) / second.value, 0
            if shares:
                yield 100 * min(first.value, second.value) / max(first.value, second.value), 0


def _follows_from_a_passage(claim: Claim, token: Token, sources: Sources) -> bool:
    """Whether a large amount is the sum of two in a passage near its clause or, if it compares, their gap."""
    if token.kind != "money" or token.value < 1000:
        return False
    compares = any(t.tags & {"differences", "above", "below"} for t in claim.after(token, 1))
    for passage in sources.about(claim.clauses[token.clause].terms, FEW_OPERANDS):
        parts = [one.value for one in passage.tokens if one.kind == "money" and one.term != token.term]
        pairs = combinations(parts, 2) if len(parts) <= FEW_OPERANDS + 1 else ()
        for result in (abs(first - second) if compares else first + second for first, second in pairs):
            # A rounded sum of two digits is too often met by chance.
            if result == token.value or (
                (compares or _digits(token) > 2) and rounds_to(claim, token, result)
            ):
                return True
    return False


def _gap_or_ratio(first: Token, second: Token, kind: str) -> float | None:
    if first.kind == second.kind == kind:
        return first.value - second.value
    if first.kind == second.kind and kind == "percent":
        return 100 * first.value / second.value
    return (
        first.value / second.value
        if (first.kind, second.kind, kind) == ("money", "number", "money")
        else None
    )


def follows_from_its_own_figures(claim: Claim, token: Token, sources: Sources) -> bool:
    """Whether it is the gap or the ratio between two figures that the claim gives from the memos."""
    figures = (*claim.earlier_figures, *claim.amounts)
    given = [one for one in figures if one.value and sources.has(str(one.term))]
    following = claim.after(token, THAN_REACH)
    if token.kind == "percent" and any(one.word == "than" for one in following):
        # "5% lower than 200" is worked from the 200, whichever came first.
        sign = -1 if any("below" in one.tags for one in following) else 1
        pairs = ((one, base) for one, base in permutations(given, 2) if base.start > token.start)
        return any(rounds_to(claim, token, 100 * sign * (one.value / base.value - 1)) for one, base in pairs)
    if claim.direction(token) or (token.kind == "number" and _digits(token) < FEWEST_DIGITS):
        return False
    results = (_gap_or_ratio(first, second, token.kind) for first, second in permutations(given, 2))
    return any(result and rounds_to(claim, token, result) for result in results)


def derive(claim: Claim, token: Token, sources: Sources, *, needs_cue: bool) -> int | None:
    """None if no arithmetic gives the figure. Else the direction of the change, or 0 if it has none."""
    if not needs_cue and _follows_from_a_passage(claim, token, sources):
        return 0
    is_long = _is_long(token) and not needs_cue
    is_level = claim.is_latter(token) or claim.is_former(token)
    is_total = _is_called_total(claim, token)
    # With no word for it, a sum is taken only over several memos or months, or for a precise amount.
    spans = (len(sources.texts) > 1 or len(claim.dates) > 1) and not _is_for_one_month(claim, token)
    is_precise = _is_precise_amount(claim, token)
    adds = is_long or is_total or ((spans or is_precise) and not is_level and not needs_cue)
    beside = [*claim.before(token, 2), *claim.after(token, 3)]
    compares = any(t.sign or t.word == "by" or t.tags & {"differences", "above", "below"} for t in beside)
    shares = token.kind == "percent" and any("shares" in t.tags or t.word == "of" for t in beside)
    compares |= token.kind == "percent" and claim.has_tag("differences") and bool(claim.earlier_figures)
    if not (adds or compares or shares):
        return None
    directions = set()
    for group in _groups(claim, token, sources):
        if adds and token.kind != "percent":
            totals = list(_sums(group, token.kind, is_long or is_precise or is_total))
            if totals and any(other.word.startswith("averag") for other in claim.tokens):
                totals.append(totals[0] / len(group))
            if any(rounds_to(claim, token, total) for total in totals):
                return 0
        if (compares and not is_level) or shares or is_long:
            changes = _changes(group, token.kind, shares)
            directions |= {direction for value, direction in changes if rounds_to(claim, token, value)}
    return max(directions, key=abs) if len(directions - {0}) == 1 else 0 if directions else None
