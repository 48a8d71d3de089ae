"""Measures the answers that a model leads, from its saved replies."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, model_validator

from reno_memos.answers.answer import Answer
from reno_memos.answers.ask import ask
from reno_memos.answers.with_model.answering import wants_model
from reno_memos.answers.with_model.inquiry import Inquiry
from reno_memos.answers.with_model.planning import Planned
from reno_memos.answers.with_model.writing import FirstDrafts
from reno_memos.checker.drafts import read_lines
from reno_memos.evaluation.claims import Tally
from reno_memos.evaluation.questions import LabelledQuestion
from reno_memos.evaluation.replay import Replayed, stand_in
from reno_memos.knowledge.store import Store
from reno_memos.language.words import squash
from reno_memos.llm.model import ModelError

EXAMPLE = '{"question": "...", "step": "ask", "reply": {"search": [], "covered": false, "claims": []}}'
MEASURES = {
    "asked": "Questions put to the model",
    "sides": "Two-subject questions whose first request holds both sides",
    "searched": "Questions for which it asked for more memos",
    "direct": "First claim holds the expected words",
    "judged": "First claim answers, by its label",
    "declined": "Unanswerable questions declined",
    "direct_withheld": "Direct answers withheld",
    "withheld": "Claims withheld",
    "true_withheld": "True claims withheld",
    "false_passed": "False claims passed",
}
# For these, a case that counts is a miss. For the others but `asked` and `searched`, one that does not is.
FAULTS = {"direct_withheld", "withheld", "true_withheld", "false_passed"}


class SavedReply(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    question: str = Field(min_length=1)
    after: str | None = None
    step: Literal["plan", "ask", "more"] = "ask"
    reply: dict[str, Any]
    # Labels: whether the memos bear out each claim, and whether the reply's first claim or plan answers.
    supported: tuple[bool, ...] | None = None
    answers: bool | None = None

    @model_validator(mode="after")
    def _fits_its_step(self) -> "SavedReply":
        (Planned if self.step == "plan" else FirstDrafts).model_validate(self.reply)
        if self.supported is not None and len(self.supported) != len(self.reply.get("claims", ())):
            raise ValueError("`supported` needs one label for each claim")
        return self


@dataclass(frozen=True)
class Unanswered:
    """A prompt that has no saved reply."""

    id: str
    question: str
    after: str | None
    step: str
    text: str


@dataclass
class ModelReport:
    figures: dict[str, Tally] = field(default_factory=dict)
    misses: list[str] = field(default_factory=list)
    unanswered: list[Unanswered] = field(default_factory=list)
    # Questions of the replies file that are in no set.
    unused: list[str] = field(default_factory=list)

    @property
    def without_reply(self) -> int:
        return len({(prompt.question, prompt.after) for prompt in self.unanswered})


def read_replies(path: Path) -> list[SavedReply]:
    return read_lines(path.read_bytes(), str(path), SavedReply, EXAMPLE)


def _key(asked: LabelledQuestion | SavedReply) -> tuple[str, str]:
    return squash(asked.question), squash(asked.after or "")


async def _answer(inquiry: Inquiry) -> Answer | None:
    try:
        return [step async for step in inquiry.steps() if isinstance(step, Answer)][-1]
    except ModelError:
        return None


def _claim_scores(inquiry: Inquiry, saved: SavedReply) -> Iterator[tuple[str, bool, str]]:
    assert inquiry.writing
    for place, (claim, verdict) in enumerate(inquiry.writing.checked):
        detail = " ".join([claim.text, *(f"[{problem}]" for problem in verdict.problems)])
        yield "withheld", not verdict.supported, detail
        if place == 0:
            yield "direct_withheld", not verdict.supported, ""
        if saved.supported and saved.supported[place]:
            yield "true_withheld", not verdict.supported, claim.text
        elif saved.supported:
            yield "false_passed", verdict.supported, claim.text


def _answer_scores(
    question: LabelledQuestion, answer: Answer, saved: SavedReply | None
) -> Iterator[tuple[str, bool, str]]:
    """Score what the reader is shown, whoever wrote it."""
    first = answer.claims[0].text if answer.claims else ""
    if question.kind == "abstain":
        yield "declined", answer.kind == "no_answer", first
        return
    if question.lead:
        yield "direct", question.is_answered_by(first), first or answer.notice
    if saved and saved.answers is not None:
        yield "judged", saved.answers and bool(first) and answer.engine != "rules", first or answer.notice


def _scores(
    store: Store, question: LabelledQuestion, model: Replayed, saved: dict[str, SavedReply]
) -> Iterator[tuple[str, bool, str]]:
    """Yield each measure that applies, whether this case counts toward it, and what was seen."""
    keyless = ask(store, question.question, question.after)
    inquiry, is_asked = Inquiry(store, model, keyless), wants_model(store, keyless)
    answer = asyncio.run(_answer(inquiry)) if is_asked else keyless
    yield "asked", is_asked, ""
    if question.sides:
        given = inquiry.first_dossier.memo_ids if inquiry.first_dossier else frozenset()
        yield "sides", all(given.intersection(side) for side in question.sides), f"{len(given)} memos sent"
    if answer is None or model.unanswered:
        return
    used = saved.get("plan")
    if inquiry.writing:
        used = saved["ask" if inquiry.writing.dossier is inquiry.first_dossier else "more"]
        yield "searched", bool(saved["ask"].reply.get("search")), ""
        yield from _claim_scores(inquiry, used)
    yield from _answer_scores(question, answer, used if is_asked else None)


def evaluate(
    store: Store, questions: Sequence[LabelledQuestion], replies: Sequence[SavedReply]
) -> ModelReport:
    """A question that lacks a reply counts only toward what reaches the model."""
    by_question: dict[tuple[str, str], dict[str, SavedReply]] = defaultdict(dict)
    for reply in replies:
        by_question[_key(reply)][reply.step] = reply
    known = set(map(_key, questions))
    report = ModelReport(unused=[key[0] for key in by_question if key not in known])
    cases = defaultdict(list)
    with stand_in() as server:
        for question in questions:
            saved = by_question[_key(question)]
            model = Replayed(server, {step: one.reply for step, one in saved.items()})
            for measure, counts, seen in _scores(store, question, model, saved):
                cases[measure].append(counts)
                if seen and counts == (measure in FAULTS):
                    report.misses.append(f"{question.id} {measure}: {seen}")
            report.unanswered += [
                Unanswered(question.id, question.question, question.after, step, model.as_text(prompt))
                for step, prompt in model.unanswered.items()
            ]
    report.figures = {name: Tally(sum(cases[name]), len(cases[name])) for name in MEASURES if name in cases}
    return report
