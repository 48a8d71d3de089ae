"""Small sums on the figures that statements give, with the working shown."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, pairwise

from reno_memos.answers.answer import Answer, Claim
from reno_memos.answers.plans.plan import Plan, metrics_of
from reno_memos.answers.rules.cues import Want, pattern
from reno_memos.answers.rules.selection import Scored, Selection, dates_in, shared_words
from reno_memos.answers.rules.statements import claim_for
from reno_memos.answers.understanding import Asked
from reno_memos.knowledge.store import Store
from reno_memos.language.quantities import Figure, find_figures, format_value

_FROM = re.compile(r"\bfrom $")
_TO = re.compile(r"(?: \w+){0,2} to ")
_AND = re.compile(r"[^$;]* and (?:\w+ ){0,3}")
_IS_A_WHOLE = pattern(r"total\w*|in all|of (?:its|which)|includ\w+|up to|about|from \$\S+ to")
_BOTH = pattern("both|two")
_ALIKE = 0.45


def _sums(text: str) -> list[Figure]:
    return [figure for figure in find_figures(text) if figure.kind == "money"]


def _dollars(value: float) -> str:
    return format_value(round(value, 2), "USD")


def with_working(asked: Asked, claim: Claim) -> Claim:
    """Where a change is asked about, "from $20 to $25" is followed by its size."""
    text = claim.text
    pairs = [
        (old.value, new.value)
        for old, new in pairwise(_sums(text))
        if _FROM.search(text, 0, old.start) and _TO.fullmatch(text, old.end, new.start)
    ]
    if Want.CHANGE not in asked.wants or claim.basis != "stated" or len(pairs) != 1 or not pairs[0][0]:
        return claim
    old, new = pairs[0]
    size = f"{_dollars(abs(new - old))} {'more' if new > old else 'less'}, or {abs(new - old) / old:.1%}"
    return replace(claim, text=f"{text} That is {size}.", basis="computed")


def with_sum(store: Store, asked: Asked, plan: Plan, answer: Answer) -> Answer:
    """Two periods that lie apart are compared, so where their total was asked for, it follows."""
    if plan.operation != "compare" or Want.TOTAL not in asked.wants or not answer.sql:
        return answer
    (metric,), (_, this, other) = metrics_of(store, plan), store.query(answer.sql, answer.params or {})[0]
    first, *rest = answer.claims
    text = f"{first.text} Together they make {format_value(round(this + other, 2), metric.unit)}."
    return replace(answer, claims=(replace(first, text=text), *rest)) if metric.additive else answer


def _added(store: Store, parts: Sequence[Scored]) -> list[Claim]:
    claims = [claim_for(store, part.statement) for part in parts]
    first, second = (figure.value for part in parts for figure in _sums(part.text))
    text = (
        f"The two sums below, {_dollars(first)} and {_dollars(second)}, add up to {_dollars(first + second)}."
    )
    ids = tuple(dict.fromkeys(part.memo_id for part in parts))
    return [Claim(text, "fact", "computed", ids), *claims]


def _are_a_pair(asked: Asked, selection: Selection, one: Scored, other: Scored) -> bool:
    """They tell in like words of different sums: given on one day, or the "two" that are asked about."""
    memos = [selection.memo(each.memo_id) for each in (one, other)]
    days = [
        set(dates_in(each.text, memo.date_published)) for each, memo in zip((one, other), memos, strict=True)
    ]
    if one.memo_id == other.memo_id:
        belong = bool(_BOTH.search(asked.text)) and one.coverage == other.coverage
    else:
        is_repeat = memos[0].series and memos[0].series == memos[1].series
        belong = not is_repeat and any(day.first == day.last for day in days[0] & days[1])
    alike = min(shared_words(one.text, other.text), shared_words(other.text, one.text))
    return belong and _sums(one.text)[0].value != _sums(other.text)[0].value and alike >= _ALIKE


def stated_total(store: Store, asked: Asked, selection: Selection) -> list[Claim]:
    """Where a total of money is asked for and no memo gives one: two like sums, added in plain sight."""
    if not {Want.TOTAL, Want.MONEY} <= asked.wants or not selection.said:
        return []
    near = [
        each
        for each in selection.said[:15]
        if each.score >= selection.said[0].score - 0.25 and _sums(each.text)
    ]
    if not near or _IS_A_WHOLE.search(near[0].text):
        return []
    sums = _sums(near[0].text)
    if len(sums) == 2 and _AND.fullmatch(near[0].text, sums[0].end, sums[1].start):
        return _added(store, near[:1])
    single = [each for each in near if len(_sums(each.text)) == 1 and not _IS_A_WHOLE.search(each.text)]
    for pair in combinations(single, 2):
        if sums[0].value in (_sums(each.text)[0].value for each in pair) and _are_a_pair(
            asked, selection, *pair
        ):
            return _added(store, pair)
    return []
