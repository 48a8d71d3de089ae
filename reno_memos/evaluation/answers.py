"""Measures the keyless answers against labelled questions."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from reno_memos.answers.answer import Answer
from reno_memos.answers.ask import ask
from reno_memos.evaluation.questions import LabelledQuestion
from reno_memos.knowledge.store import Store
from reno_memos.language.words import fold

CHARACTERS_READ = 2500
MEASURES = {
    "direct": "Answerable questions answered directly",
    "right": "Answers given that are right",
    "in_three": "Answer in the first three claims or passages",
    "denied": "Answerable questions said not to be covered",
    "both_sides": "Two-sided questions whose first three claims cite both sides",
    "point": "Two-sided questions whose first three claims make the point",
    "recall_12": "Recall in the first 12 memos",
    "recall_5": "Recall in the first 5 memos",
    "facts": f"Expected facts in the first {CHARACTERS_READ:,} characters",
    "handed_over": "One-memo questions handed over",
    "counts": "Count questions exactly right",
    "declined": "Unanswerable questions declined",
    "answered": "Answerable questions answered",
    "cited": "Claims that cite a memo",
}


@dataclass(frozen=True)
class Figure:
    """A mean over the questions that a measure applies to."""

    mean: float
    questions: int


@dataclass(frozen=True)
class Miss:
    id: str
    question: str
    kind: str
    # The measures that it fell short on, with its score on each.
    scores: dict[str, float]


@dataclass(frozen=True)
class AnswerReport:
    name: str
    figures: dict[str, Figure]
    misses: list[Miss]


def opening(answer: Answer) -> str:
    """What a reader meets first: each claim, followed by its evidence."""
    texts = (
        text for claim in answer.claims for text in (claim.text, *(each.text for each in claim.evidence))
    )
    return fold(" ".join(texts))[:CHARACTERS_READ].lower()


def _by_first_claim(question: LabelledQuestion, answer: Answer) -> dict[str, float]:
    texts = [claim.text for claim in answer.claims] or [passage.text for passage in answer.passages]
    is_direct = bool(answer.claims) and question.is_answered_by(texts[0])
    scores: dict[str, float] = {
        "direct": is_direct,
        "in_three": question.is_answered_by(" ".join(texts[:3])),
        "denied": answer.reason == "not_covered",
    }
    return scores | ({"right": is_direct} if answer.claims else {})


def score(question: LabelledQuestion, answer: Answer) -> dict[str, float]:
    """The answer's score on each measure that applies to this question."""
    declined = answer.kind == "no_answer"
    if question.kind == "abstain":
        return {"declined": declined} | ({} if declined else {"right": False})
    scores: dict[str, float] = {"answered": not declined}
    if question.sides:
        cited = {global_id for claim in answer.claims[:3] for global_id in claim.memo_ids}
        scores["both_sides"] = all(cited.intersection(side) for side in question.sides)
        scores["point"] = question.is_answered_by(" ".join(claim.text for claim in answer.claims[:3]))
    elif question.lead:
        scores |= _by_first_claim(question, answer)
    found = [source.global_id for source in answer.memos]
    if question.memos:
        scores |= {f"recall_{k}": fmean(each in found[:k] for each in question.memos) for k in (12, 5)}
    if question.facts:
        scores["facts"] = fmean(fold(fact).lower() in opening(answer) for fact in question.facts)
    if question.kind == "single":
        scores["handed_over"] = answer.kind == "memo" and found[0] in question.memos
    if question.kind == "count" and question.value is not None:
        scores["counts"] = answer.value == question.value
    if answer.claims:
        scores["cited"] = fmean(bool(claim.memo_ids) for claim in answer.claims)
    return scores


def evaluate(store: Store, name: str, questions: Sequence[LabelledQuestion]) -> AnswerReport:
    scored, misses = [], []
    for question in questions:
        answer = ask(store, question.question, question.after)
        scored.append(score(question, answer))
        if short := {
            measure: float(value)
            for measure, value in scored[-1].items()
            if (value > 0 if measure == "denied" else value < 1)
        }:
            misses.append(Miss(question.id, question.question, answer.kind, short))
    figures = {
        measure: Figure(fmean(values), len(values))
        for measure in MEASURES
        if (values := [scores[measure] for scores in scored if measure in scores])
    }
    return AnswerReport(name, figures, misses)
