"""Sends each figure, date and label of a claim to its check."""

from collections.abc import Iterator
from itertools import combinations, permutations

from reno_memos.checker.arithmetic import rounds_to
from reno_memos.checker.dates import date_problem
from reno_memos.checker.figures import figure_problem
from reno_memos.checker.sentence import ABSENT, Claim, Problem
from reno_memos.checker.sources import Sources
from reno_memos.checker.stated import DOCUMENT_WORDS
from reno_memos.language.lexicon import lexicon
from reno_memos.language.periods import Period
from reno_memos.language.tokens import Token

FEW = 3
TOLD = 0.5


def _is_in_title(claim: Claim, token: Token, sources: Sources) -> bool:
    """Whether a number is part of a name in a title, as in "Route 9"."""
    name = "".join(claim.text[before.start : token.end] for before in claim.before(token, 1)).lower()
    return bool(name) and any(name in text.title.text.lower() for text in sources.texts)


def _is_short_label(claim: Claim, token: Token, sources: Sources) -> bool:
    """Whether a number follows an acronym for a label, as "AB 12" does for "Assembly Bill 12"."""
    before = "".join(claim.written(one) for one in claim.before(token, 1))
    kinds = {kind for text in sources.texts for kind in text.values if "labels" in lexicon().tags(kind)}
    return before.isupper() and any(
        kind[0] == before[-1].lower() and sources.has(f"{kind}{token.value:g}") for kind in kinds
    )


def _is_tally(claim: Claim, token: Token, sources: Sources) -> bool:
    """Whether the writer counts a few things that no memo counts: "two efforts", "the six boards"."""
    is_definite = [t.word for t in claim.before(token, 1)] in (["the"], ["all"])
    if not token.word.isalpha() or not (token.value <= FEW or is_definite):
        return False
    if is_definite and token.value == 2:
        return True
    nouns = [*claim.unit(token), *(t for t in claim.after(token, 3) if t.word.endswith("s"))]
    counted = {t.term for s, one in sources.values("number") if one in s.amounts for t in s.unit(one)}
    part = claim.clauses[token.clause]
    # In "the fire destroyed two homes", the count is news, and needs a passage that tells of the rest.
    is_news = part.stance == "fact" and bool(part.deeds) and not is_definite
    is_told = any(sources.cover(part.subject, one) >= TOLD for one in sources.about(part.subject, 3))
    return counted.isdisjoint(noun.term for noun in nouns) and (is_told or not is_news)


def _is_listed_day(claim: Claim, token: Token, sources: Sources) -> bool:
    """Whether it is the 18 of "November 17, 18 and 20", and the memos have it too."""
    before = (t for t in claim.before(token, 8) if t.word not in (",", "and"))
    first = next((t for t in before if t.kind != "number"), None)
    if not (first and first.period and first.period.first == first.period.last) or claim.unit(token):
        return False
    days = (day.period.first for _, day in sources.values("date") if day.period)
    meant = (first.period.first.month, token.value)
    is_there = sources.has(str(token.term)) or any((day.month, day.day) == meant for day in days)
    return token.value <= 31 and is_there


def _is_span(claim: Claim, token: Token, sources: Sources) -> bool:
    """Whether it counts the months between two dates of the claim, or those that a memo reports on."""
    if not any(t.word in ("month", "months") for t in claim.after(token, 2)):
        return False
    ends = list(combinations([day.period.first for day in claim.dates if day.period], 2))
    reported = (Period.parse(text.memo.period or "") for text in sources.texts)
    ends += [(period.first, period.last) for period in reported if period]
    gaps = {abs(12 * (last.year - first.year) + last.month - first.month) for first, last in ends}
    return bool(gaps & {token.value, token.value - 1})


def _is_multiple(claim: Claim, token: Token) -> bool:
    """Whether it is the "six times" of two figures that the claim gives, each with a check of its own."""
    figures = [one for one in (*claim.earlier_figures, *claim.amounts) if one is not token and one.value]
    ratios = (a.value / b.value for a, b in permutations(figures, 2) if a.kind == b.kind)
    is_times = [t.word for t in claim.after(token, 1)] == ["times"]
    return is_times and any(rounds_to(claim, token, ratio) for ratio in ratios)


def _is_exempt(claim: Claim, token: Token, sources: Sources) -> bool:
    """Numbers that are only grammar, or that count the cited memos."""
    if token.word in ("one", "ones") or (token.is_quantity and _is_in_title(claim, token, sources)):
        return True
    if token.kind == "number" and (_is_short_label(claim, token, sources) or _is_span(claim, token, sources)):
        return True
    if token.kind == "number" and _is_multiple(claim, token):
        return True
    noun = {t.term for t in claim.after(token, 1)}
    # A third round shows that there were three.
    if any(
        one.value == token.value and noun & {t.term for t in s.after(one, 1)} - {None}
        for s, one in sources.values("ordinal")
    ):
        return True
    is_framing = any(
        "framing" in t.tags or (t.word == ":" and token.value == 2) for t in claim.after(token, 3)
    )
    if token.word.isalpha() and (is_framing or [t.word for t in claim.before(token, 1)] == ["top"]):
        return True
    if token.kind == "number" and (_is_tally(claim, token, sources) or _is_listed_day(claim, token, sources)):
        return True
    # A series' name may stand between the count and its noun.
    titled = {term for text in sources.texts for term in text.title.terms} | {None}
    following = [t for t in claim.after(token, 6) if t.term not in titled or t.word.endswith("s")][:3]
    counted = {t.word.removesuffix("s") for t in following} & (DOCUMENT_WORDS | {"month", "week"})
    return token.kind == "number" and token.value <= len(sources.texts) and bool(counted)


def label_problem(claim: Claim, token: Token, sources: Sources) -> Problem | None:
    own = any(one.term == token.term for _, one in sources.values(token.kind))
    if token.kind == "weekday" and (dates := [t for t in claim.after(token, 2) if t.period]):
        is_right = dates[0].period and f"{dates[0].period.first:%A}".lower() == token.term
        reason = f"{claim.written(dates[0])} is not a {claim.written(token)}."
        return None if is_right or own else Problem(reason)
    if not own:
        # "The first phase" for "Phase 1", and "first" in its other senses, are no claim to a figure.
        is_loose = token.kind == "ordinal" and (token.value < 3 or sources.has(f"#{token.value:g}"))
        if is_loose or (token.kind not in ("ordinal", "time") and sources.spells(token.word)):
            return None
        return Problem(f"We did not find {claim.written(token)} in {sources.label}.", check=ABSENT)
    return None


def value_problems(claim: Claim, sources: Sources) -> Iterator[Problem]:
    for token in claim.tokens:
        if token.kind == "word" or _is_exempt(claim, token, sources):
            continue
        check = figure_problem if token.is_quantity else date_problem if token.period else label_problem
        if problem := check(claim, token, sources):
            yield problem
