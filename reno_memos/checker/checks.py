"""Runs the checks: those that match words and figures, and those that ask the local models."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from reno_memos.checker.alignment import Alignment
from reno_memos.checker.direction import direction_problems
from reno_memos.checker.doers import name_problems
from reno_memos.checker.meaning import meaning_doubts
from reno_memos.checker.negation import negation_problem
from reno_memos.checker.sentence import ABSENT, Claim, Doubt, Problem
from reno_memos.checker.silence import silence_doubts, silence_problem
from reno_memos.checker.sources import Sources
from reno_memos.checker.status import status_problems
from reno_memos.checker.support import cause_problems, overreach, source_problem
from reno_memos.checker.swaps import swap_problem
from reno_memos.checker.values import value_problems
from reno_memos.models.judge import Judge

LONGEST_SENTENCE = 1500
TOO_LONG = Problem(
    f"A sentence of more than {LONGEST_SENTENCE:,} characters is too long to check. Split it.", check=ABSENT
)


def _by(check: str, problems: Iterable[Problem | None]) -> Iterator[Problem]:
    return (replace(one, check=one.check or check) for one in problems if one)


def _in_a_part(aligned: Alignment) -> Iterator[Problem]:
    if aligned.part.stance == "silence":
        yield from _by("silence", [silence_problem(aligned)])
    if aligned.part.stance in ("fact", "inference"):
        yield from _by("direction", direction_problems(aligned))
    if aligned.part.stance == "fact":
        yield from _by("status", status_problems(aligned))
        yield from _by("negation", [negation_problem(aligned)])
        yield from _by("reach", [overreach(aligned)])


def _in_a_sentence(claim: Claim, sources: Sources) -> list[Problem]:
    """Return what is wrong with a sentence's values and names, or else with its parts, one each at most."""
    problems = [*_by("value", value_problems(claim, sources)), *_by("name", name_problems(claim, sources))]
    if not problems:
        problems = [one for part in claim.clauses for one in islice(_in_a_part(Alignment(part, sources)), 1)]
    return problems or [
        *_by("swap", [swap_problem(claim, sources)]),
        *_by("cause", cause_problems(claim, sources)),
    ]


def problems_in_words(claims: Sequence[Claim], sources: Sources) -> list[Problem]:
    new = [claim for claim in claims if not claim.is_restated]
    problems = [
        one for claim in new for one in ([TOO_LONG] if claim.is_cut else _in_a_sentence(claim, sources))
    ]
    if problems or not new:
        return problems
    return list(_by("source", [source_problem([part for one in claims for part in one.clauses], sources)]))


def doubts_about(
    claims: Sequence[Claim], problems: Sequence[Problem], sources: Sources, judge: Judge
) -> list[Doubt]:
    """Return the models' doubts, and the problems in words as doubts, since each check is sometimes wrong."""
    new = [claim for claim in claims if not claim.is_restated]
    judged = [doubt for claim in new for doubt in meaning_doubts(claim, sources, judge)]
    follows = min((doubt.features["follows_widely"] for doubt in judged), default=0)
    # A check of words contradicts a claim only where the judge sees a conflict too.
    conflicts = any(doubt.features["conflicts_widely"] > 0 for doubt in judged)
    tempered = (replace(one, contradicts=one.contradicts and conflicts) for one in problems)
    in_words = [
        Doubt(one, {"problem": 1, one.check: 1, "contradicts": one.contradicts, "follows_anyway": follows})
        for one in tempered
    ]
    return [*in_words, *judged, *(doubt for claim in new for doubt in silence_doubts(claim, sources))]
