"""Tells the levels in a sentence from its changes, the earlier figures that it recalls, and its asides."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import dropwhile, pairwise, takewhile
from typing import Literal, cast

from reno_memos.language.measures import measured_tokens
from reno_memos.language.periods import DateSpan
from reno_memos.language.quantities import Kind
from reno_memos.language.reading import Sentence
from reno_memos.language.status import is_past_form
from reno_memos.language.tokens import Token

# In "Visits were 900, down 10% from 1,000, against a goal of 950", these are the four amounts in order.
Role = Literal["level", "change", "earlier", "aside"]
# What a comparison looks back to: the year before, the period before, or a time that it names.
Baseline = Literal["year", "period"] | DateSpan | None

JOINTS = frozenset({",", ";", "and", "but", "while", "whereas"})
COMPARING = frozenset({"from", "than", "compared", "versus", "vs", "against", "over"})
COMPARING |= {"more_than", "less_than", "fewer_than"}
_OF = frozenset({"of", "of_the", "out_of"})
_PADDING = frozenset({"a", "an", "the", "another", "just", "only", "nearly", "almost", "revised"})
_BEFORE_A_BOUND = frozenset({"within", "every", "per", "out_of", "of_the", "up_to", "not_to_exceed", "top"})
_AFTER_AN_ASIDE = frozenset({"consecutive", "straight", "ago"})
_OR_MORE = frozenset({"more", "less", "fewer", "higher", "lower", "greater"})
_YEAR_BEFORE = re.compile(
    r"(?:last|prior|previous|over the|year over) (?:fiscal )?year|a year (?:ago|earlier)"
)
_PERIOD_BEFORE = re.compile(
    r"(?:last|prior|previous|over the|month over) (?:month|week|quarter)"
    r"|(?:month|week|quarter) (?:before|earlier|ago)"
)


@dataclass(frozen=True)
class Amount:
    token: Token
    role: Role
    # A fall, and a level with a minus sign, are below zero.
    value: float
    # The words of its part of the sentence that come before it, without "about" or "a total of".
    before: tuple[Token, ...]
    # The words from it to the next amount.
    after: tuple[Token, ...]
    baseline: Baseline = None
    # Whether it restates the amount before it, as the percentage does in "up $200, or 20 percent".
    is_twin: bool = False

    @property
    def kind(self) -> Kind:
        return cast(Kind, self.token.kind)

    @property
    def tail(self) -> list[Token]:
        """The words after it, up to the next comma or conjunction."""
        return list(takewhile(lambda token: token.word not in JOINTS, self.after))


def looks_back(words: str) -> Literal["year", "period"] | None:
    """Return "year" for words such as "a year ago", and "period" for such as "the prior month"."""
    plain = words.lower().replace("-", " ").replace("_", " ")
    return "year" if _YEAR_BEFORE.search(plain) else "period" if _PERIOD_BEFORE.search(plain) else None


def spans_among(sentence: Sentence, tokens: Sequence[Token]) -> list[DateSpan]:
    """Return the times that end among these consecutive tokens."""
    if not tokens:
        return []
    return [span for span in sentence.times if tokens[0].start < span.end <= tokens[-1].end]


def is_in_brackets(sentence: Sentence, token: Token) -> bool:
    return sentence.text[: token.start].rstrip(" -").endswith("(")


def _unpadded(tokens: Sequence[Token]) -> tuple[Token, ...]:
    kept = list(tokens)
    while kept:
        if [token.word for token in kept[-3:]] == ["a", "total", "of"]:
            del kept[-3:]
        elif kept[-1].word in _PADDING or (kept[-1].word != "estimated" and "about" in kept[-1].tags):
            kept.pop()
        else:
            break
    return tuple(kept)


def _is_earlier(sentence: Sentence, token: Token, lead: Sequence[Token]) -> bool:
    """Return True for "from 8", "compared to 8", "than in May (8)" and "from last year's total of 8"."""
    near = [word.word for word in takewhile(lambda word: word.word not in JOINTS, lead[::-1])][:6]
    if not near:
        return False
    if near[0] in ("from", "versus", "vs", "against") or near[1:2] == ["compared"]:
        return True
    # "(April: 8)"
    if near[0] == ":" and lead[1:] and lead[-2].kind == "date" and is_in_brackets(sentence, lead[-2]):
        return True
    follows_time = near[0] in ("year", "month") or lead[-1].kind in ("date", "year")
    is_possessive = sentence.text.endswith("'s ", 0, token.start)
    is_recalled = near[0] == "of" or is_possessive or (follows_time and is_in_brackets(sentence, token))
    return is_recalled and not COMPARING.isdisjoint(near)


def _is_margin(after: Sequence[Token]) -> bool:
    """Return True for "$900 under budget". In "2 percent over the year", "over" only gives the time."""
    if not after or _said(after[:3]) in ("over the year", "over the month"):
        return False
    return after[0].word.startswith(("ahead", "short")) or bool(
        after[0].tags & {"over", "under", "above", "below"}
    )


def _role(sentence: Sentence, token: Token, lead: Sequence[Token], after: Sequence[Token]) -> Role:
    tail = list(takewhile(lambda word: word.word not in JOINTS | {"from", "in", "for", "of"}, after))[:2]
    last, other = [*lead[::-1], token, token][:2]
    is_after_of = last.word == "of"
    if is_after_of and ("targets" in other.tags or other.word == "average"):
        return "aside"
    if is_after_of and "changes" in other.tags:
        return "change"
    if tail[1:] and tail[0].word == "or" and tail[1].word in _OR_MORE:
        return "aside"
    if any("changes" in word.tags for word in tail) or last.word in ("by", "adding") or last.sign:
        return "change"
    if _is_margin(after):
        return "change"
    if _is_earlier(sentence, token, lead):
        return "earlier"
    if last.word == "up_to" and is_past_form(other):
        return "level"
    # Two figures with only a space between them may be one that extraction split.
    if last.is_quantity and last.end + 1 == token.start:
        return "aside"
    is_bound = last.word in _BEFORE_A_BOUND or not last.tags.isdisjoint({"over", "under", "above", "below"})
    is_part = bool(after) and after[0].word in _OF and len(after) == 1
    is_aside = bool(tail) and (tail[0].word in _AFTER_AN_ASIDE or "targets" in tail[0].tags)
    return "aside" if is_bound or is_part or is_aside or (is_after_of and other.is_quantity) else "level"


def _time_among(sentence: Sentence, tokens: Sequence[Token]) -> Baseline:
    spans = spans_among(sentence, tokens)
    if spans and not spans[0].has_year and any(token.word == "last" for token in tokens):
        return "year"  # "Last May"
    return spans[0] if spans else None


def _said(tokens: Sequence[Token]) -> str:
    return " ".join(token.word for token in tokens)


def _change_baseline(sentence: Sentence, amount: Amount) -> Baseline:
    """In "rose 4 percent in May from April", only the time after "from" is looked back to."""
    compared = list(dropwhile(lambda token: token.word not in COMPARING, amount.tail))
    return looks_back(_said(amount.tail)) or _time_among(sentence, compared)


def _earlier_baseline(sentence: Sentence, amount: Amount) -> Baseline:
    """The time follows in "from 8 in May", and comes first in "than in May (8)"."""
    tail = list(takewhile(lambda token: token.word != "to", amount.tail))
    lead = list(takewhile(lambda token: token.word not in COMPARING, amount.before[::-1]))[::-1]
    for tokens in (tail, lead):
        if baseline := looks_back(_said(tokens)) or _time_among(sentence, tokens):
            return baseline
    return None


def _as(role: Role, sentence: Sentence, amount: Amount) -> Amount:
    """Return the amount in this role, with the baseline that goes with it."""
    find = {"change": _change_baseline, "earlier": _earlier_baseline}.get(role)
    return replace(amount, role=role, baseline=find(sentence, amount) if find else None)


def _part_start(tokens: Sequence[Token], previous: Amount, first: int, end: int, start: int) -> int:
    """Return where an amount's part begins, given the positions of the words since the amount before."""
    lead = _unpadded(tokens[first:end])
    if previous.role != "level" and lead and lead[-1].word in ("to", "up_to", "at"):
        return start  # "Rose 4 percent to 900" is still about the same measure.
    joint = next((at for at in range(first, end) if tokens[at].word in JOINTS), None)
    return first if joint is None else joint


def _is_twin(sentence: Sentence, first: Amount, second: Amount) -> bool:
    kinds = {first.kind, second.kind}
    says_or = bool(second.before) and second.before[-1].word == "or"
    is_bracketed = (
        is_in_brackets(sentence, second.token) and len(first.after) <= 2 and second.role != "earlier"
    )
    return len(kinds) == 2 and "percent" in kinds and (says_or or is_bracketed)


def _twins(sentence: Sentence, first: Amount, second: Amount) -> tuple[Amount, Amount]:
    """Return an amount and its restatement. Two forms of one change share a direction and a baseline."""
    if first.role != "change" and second.role != "change":
        return first, replace(second, role="aside", is_twin=True)
    # In "900 visits, or a 5 percent increase", the first is still a level.
    if first.role != "change" and len(first.after) > 1:
        return first, second
    sign = -1 if min(first.value, second.value) < 0 else 1
    baseline = first.baseline or _change_baseline(sentence, second)
    first, second = (
        replace(one, role="change", value=sign * one.token.value, baseline=baseline)
        for one in (first, second)
    )
    return first, replace(second, is_twin=True)


def _paired(sentence: Sentence, first: Amount, second: Amount) -> tuple[Amount, Amount]:
    """Return two neighbours, each with what it takes from the other."""
    if _is_twin(sentence, first, second):
        return _twins(sentence, first, second)
    # "Fell 0.1 points to 4 percent from April"
    if first.role == "change" and first.after and first.after[-1].word == "to":
        return replace(first, baseline=first.baseline or _change_baseline(sentence, second)), second
    # Neither number of "6 minutes and 12 seconds" is the time.
    units = [token for one in (first, second) for token in one.after[:1] if "durations" in token.tags]
    if len(units) == 2 and _said(first.after[1:]) in ("", "and"):
        return replace(first, role="aside"), replace(second, role="aside")
    # "Rose by 40 calls and 30 emails"
    if second.role == "level" and first.kind == second.kind and _said(second.before) == "and":
        return first, _as(first.role, sentence, second)
    return first, second


def _has_minus(sentence: Sentence, token: Token) -> bool:
    """Return True for "-4", and for the brackets of "net income was ($900)"."""
    follows_verb = any("measuring" in word.tags or word.word == ":" for word in sentence.before(token, 1))
    is_bracketed = is_in_brackets(sentence, token) and sentence.text.startswith(")", token.end)
    return f" {sentence.text[: token.start]}".endswith((" -", "(-")) or (follows_verb and is_bracketed)


@lru_cache(maxsize=2_000)
def find_amounts(sentence: Sentence) -> list[Amount]:
    """Return the amounts of a sentence in order, each with its role."""
    tokens, measured = sentence.tokens, set(measured_tokens(sentence))
    places = [at for at, token in enumerate(tokens) if token in measured]
    amounts: list[Amount] = []
    start = first = 0
    for at, following in pairwise([*places, len(tokens)]):
        token, after = tokens[at], tuple(tokens[at + 1 : following])
        if amounts:
            start = _part_start(tokens, amounts[-1], first, at, start)
        role = _role(sentence, token, _unpadded(tokens[max(0, at - 10) : at]), after)
        is_negative = _has_minus(sentence, token) or (role == "change" and sentence.direction(token) < 0)
        value = -token.value if is_negative else token.value
        amounts.append(_as(role, sentence, Amount(token, role, value, _unpadded(tokens[start:at]), after)))
        if len(amounts) > 1:
            amounts[-2:] = _paired(sentence, *amounts[-2:])
        first = at + 1
    return amounts


def find_shares(sentence: Sentence) -> Iterator[tuple[Amount, Amount, Amount]]:
    """Yield the part, whole and percentage of "90 of 300 (30%)" and "of the 300 skaters, 90 (30%)"."""
    amounts = find_amounts(sentence)
    for first, second, rate in zip(amounts, amounts[1:], amounts[2:], strict=False):
        is_set_off = is_in_brackets(sentence, rate.token) or rate.is_twin
        is_of_another = (
            rate.after and rate.after[0].word in _OF and not sentence.text.startswith(")", rate.token.end)
        )
        if rate.kind != "percent" or rate.role == "change" or not is_set_off or is_of_another:
            continue
        between, following = ([token.word for token in one.after] for one in (first, second))
        opens_with_whole = any(token.word in _OF for token in first.before[-1:]) and between[-1:] == [","]
        refers_back = following[:2] in (["of", "them"], ["of", "which"]) or between[-2:] == ["of", "which"]
        if (
            between[-1:]
            and between[-1] in _OF
            and len(between) <= 2
            and JOINTS.isdisjoint(between + following[:-2])
        ):
            part, whole = first, second
        elif refers_back or (opens_with_whole and len(following) <= 2):
            part, whole = second, first
        else:
            continue
        if part.kind == whole.kind != "percent" and part.value <= whole.value:
            yield part, whole, rate
