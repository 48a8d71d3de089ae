"""Checks that a rise is not called a fall."""

from collections.abc import Iterator
from datetime import date
from itertools import pairwise

from reno_memos.checker.alignment import Alignment
from reno_memos.checker.sentence import Problem, Sentence, agreement
from reno_memos.checker.stated import MOVES, names_a_memo
from reno_memos.language.tokens import Token

_SIDES = {1: "higher", -1: "lower"}
_LEVELS = frozenset({"is", "are", "was", "were", "be", "been", "go", "goes", "going", "went", "gone", ","})


def _said(aligned: Alignment) -> int:
    """Return the one direction that a part tells of. The "up" of "turns up" is none."""
    claim, signs = aligned.part.sentence, set()
    for token in aligned.part.tokens:
        before = claim.before(token, 2)
        is_particle = token.word in ("up", "down") and not any(
            one.word in _LEVELS or "moving" in one.tags for one in before
        )
        is_figurative = "figurative" in token.tags and not any(t.is_quantity for t in aligned.part.tokens)
        is_figurative |= token.start > 0 and claim.written(token).istitle()
        if token.sign and not is_particle and not is_figurative and not claim.is_in_time(token):
            signs.add(token.sign)
    return sum(signs)


def _trend(aligned: Alignment) -> tuple[int, Sentence] | None:
    """Return how the best-matching series moves over the periods named, or else over the cited memos."""
    part, sources = aligned.part, aligned.sources
    claim = part.sentence
    words = part.subject
    series = next((one.series for one in sources.about(words, 60) if one.series), None)
    dates = [token for token in part.tokens if token.kind == "date"]
    has_figure = any(token.is_quantity for token in part.tokens)
    # Where a sentence gives figures, its dates are theirs, unless two of them frame the whole.
    if not dates and claim.amounts and (has_figure or len(claim.dates) != 2):
        return None
    dates = dates or claim.dates
    named = [day for day in dates if not names_a_memo(claim, day)]
    points: dict[date, tuple[float, Sentence]] = {
        day.period.first: (token.value, sentence)
        for sentence, token in sources.values("money", "number", "percent")
        if series and sentence.series == series and sources.cover(words, sentence) >= (0.3 if named else 0.6)
        for day in sentence.periods(token)
        if day.period and (not named or any(agreement(one, day) == 1 for one in named))
    }
    if len(points) < 2 or (not named and len(sources.texts) < 2):
        return None
    (first, _), (last, passage) = points[min(points)], points[max(points)]
    return (last > first) - (last < first), passage


def _change_problem(claim: Sentence, start: Token, end: Token) -> Problem | None:
    said = claim.direction(start) or claim.direction(end)
    if (end.value - start.value) * said < 0:
        return Problem(f"From {claim.written(start)} to {claim.written(end)} is not {MOVES[said]}.")
    return None


def _comparison(aligned: Alignment) -> Problem | None:
    if len(aligned.part.comparisons) != 1:
        return None
    (said,) = aligned.part.comparisons
    against = [one for one in aligned.clauses if one.comparisons == {-said} or one.directions == {-said}]
    agreeing = [one for one in aligned.clauses if said in one.comparisons | one.directions]
    found = aligned.prevailing(aligned.near(against), aligned.best(agreeing))
    return aligned.problem(found, f"has this {_SIDES[-said]}, not {_SIDES[said]}") if found else None


def _movement(aligned: Alignment, said: int) -> Problem | None:
    part, claim = aligned.part, aligned.part.sentence
    figures = {t.term for t in part.tokens if t.is_quantity and not aligned.sources.is_topic(str(t.term))}
    # A percent change may be on the year or the month before, and its own check covers its direction.
    is_measured = any(token.kind == "percent" and not claim.is_latter(token) for token in part.tokens)
    if not is_measured and (trend := _trend(aligned)):
        reason = f"The figures for these periods do not show {MOVES[said]}."
        return None if trend[0] == said else Problem(reason, trend[1])
    if figures and not any(map(aligned.sources.has, map(str, figures))):
        return None
    # The same number, said of something else, is no evidence either way.
    subject = {token.term for token in claim.tokens if token.kind == "word"}
    relevant = [
        one
        for one in aligned.clauses
        if not figures or (figures & one.sentence.terms and subject & one.weights.keys())
    ]
    # A clause may owe its nearness to the rest of its sentence, which is about something else.
    relevant = [
        one for one in relevant if not one.sentence.clauses[1:] or not one.subject or one.terms & part.terms
    ]
    against = [one for one in relevant if one.directions == {-said}]
    agreeing = [one for one in relevant if said in one.directions]
    is_verb = any(one.verb.sign or "moving" in one.verb.tags for one in part.predicates)
    if (is_verb or part.stance == "fact") and (found := aligned.prevailing(against, aligned.best(agreeing))):
        return aligned.problem(found, f"tells of {MOVES[-said]}, not {MOVES[said]}", is_opposite=True)
    return None


def direction_problems(aligned: Alignment) -> Iterator[Problem | None]:
    part, claim = aligned.part, aligned.part.sentence
    if part.is_negative:
        return
    yield _comparison(aligned)
    changes = [(token, end) for token in part.tokens if token.is_quantity and (end := claim.successor(token))]
    for start, end in changes:
        yield _change_problem(claim, start, end)
    for first, second in pairwise(token for token in part.tokens if token.is_quantity):
        is_set_against = [token.word for token in claim.before(second, 1)] in (["against"], ["versus"])
        if is_set_against and first.kind == second.kind and (first.value - second.value) * _said(aligned) < 0:
            yield Problem(
                f"{claim.written(first)} is not {_SIDES[_said(aligned)]} than {claim.written(second)}."
            )
    if not changes and (said := _said(aligned)):
        yield _movement(aligned, said)
