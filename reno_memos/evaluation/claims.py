"""Measures a judge of claims, such as the checker, on labelled claims, and fits the checker's weights."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from reno_memos.checker import read_sentences
from reno_memos.checker.checks import doubts_about, problems_in_words
from reno_memos.checker.drafts import CitedText, read_lines
from reno_memos.checker.sources import Sources
from reno_memos.errors import RenoError
from reno_memos.evaluation.regression import fit_joint_chance
from reno_memos.knowledge.store import Store
from reno_memos.models.judge import Judge
from reno_memos.models.scores import Features
from reno_memos.paths import site_folder

EXAMPLE = '{"text": "...", "memo_ids": ["JAN-003"], "supported": true}'
PENALTY = 0.5


class LabelledClaim(CitedText):
    supported: bool
    fault: str | None = None


@dataclass(frozen=True)
class Tally:
    right: int
    of: int

    def __str__(self) -> str:
        return f"{self.right} of {self.of}" + (f" ({self.right / self.of:.0%})" if self.of else "")


@dataclass(frozen=True)
class Agreement:
    kept: Tally
    """True claims that passed."""
    caught: Tally
    """False claims that failed."""
    by_fault: dict[str, Tally]

    @property
    def overall(self) -> Tally:
        return Tally(self.kept.right + self.caught.right, self.kept.of + self.caught.of)


def shipped_claim_sets() -> list[Path]:
    return sorted((site_folder() / "data" / "eval").glob("claims*.jsonl"))


def read_claims(path: Path) -> list[LabelledClaim]:
    if not (claims := read_lines(path.read_bytes(), str(path), LabelledClaim, EXAMPLE)):
        raise RenoError(f"{path} holds no claims. Write each on a line, as {EXAMPLE}.")
    return claims


def agreement(claims: Sequence[LabelledClaim], passed: Sequence[bool]) -> Agreement:
    """How well the verdicts, one for each claim, match the labels."""
    pairs = list(zip(claims, passed, strict=True))

    def tally(supported: bool, fault: str | None = None) -> Tally:
        verdicts = [v for claim, v in pairs if claim.supported == supported and fault in (None, claim.fault)]
        return Tally(verdicts.count(supported), len(verdicts))

    faults = sorted({claim.fault for claim in claims if claim.fault and not claim.supported})
    return Agreement(tally(True), tally(False), {fault: tally(False, fault) for fault in faults})


def fit(store: Store, claims: Iterable[LabelledClaim], judge: Judge) -> Features:
    """Return the weights of the doubts. A claim that fails whatever they are teaches nothing."""
    cases, labels = [], []
    for claim in claims:
        if not (memos := store.memos(claim.memo_ids)):
            continue
        sources = Sources(store, memos)
        sentences = read_sentences(claim.text, sources)
        problems = problems_in_words(sentences, sources)
        if not any(problem.is_firm for problem in problems):
            cases.append([doubt.features for doubt in doubts_about(sentences, problems, sources, judge)])
            labels.append(claim.supported)
    if len(set(labels)) < 2 or not any(cases):
        raise RenoError("Fitting needs both true and false claims that cite memos of this database.")
    return fit_joint_chance(cases, labels, {}, PENALTY)
