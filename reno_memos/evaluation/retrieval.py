"""Measures how well each arm of retrieval finds the memos that a question needs."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from reno_memos import __version__, retrieval
from reno_memos.evaluation.questions import LabelledQuestion
from reno_memos.knowledge.store import Store
from reno_memos.retrieval.embeddings import model_for
from reno_memos.retrieval.pipeline import ALL_ARMS, Arms, retrieve
from reno_memos.retrieval.question import understand

FEW, ALL = 5, 12
ARMS = {
    "FTS5 alone": Arms(meaning=False, filters=False, hop=False),
    "FTS5 with the hop": Arms(meaning=False, filters=False),
    "Dense alone": Arms(words=False, filters=False, hop=False),
    "Fused": Arms(filters=False, hop=False),
    "Whole pipeline": ALL_ARMS,
}


@dataclass(frozen=True)
class Scores:
    """Means over the questions. Precision counts a memo that is needed or `also_ok` as right."""

    precision_at_5: float
    recall_at_5: float
    precision_at_12: float
    recall_at_12: float
    mrr: float


@dataclass(frozen=True)
class Miss:
    id: str
    question: str
    # Needed memos that the whole pipeline left out, and those that it ranked after the first five.
    missing: tuple[str, ...]
    late: tuple[str, ...]


@dataclass(frozen=True)
class SetReport:
    name: str
    questions: int
    scored: int
    arms: dict[str, Scores]
    misses: tuple[Miss, ...]


@dataclass(frozen=True)
class Provenance:
    """What a figure was measured on."""

    version: str
    build_id: str | None
    memos: int
    with_text: int
    with_catalog: bool
    embedding_model: str | None
    # Changes with the retrieval code, its weights and the glossary.
    configuration: str


def provenance(store: Store) -> Provenance:
    hashed = hashlib.sha256()
    for file in sorted(Path(*retrieval.__path__).glob("*.py")):
        hashed.update(file.read_bytes())
    hashed.update(repr([tuple(row) for row in store.query("SELECT * FROM index_glossary")]).encode())
    return Provenance(
        __version__,
        store.about("build_id"),
        store.coverage.memos,
        store.value("SELECT sum(has_text) FROM memos"),
        bool(store.value("SELECT 1 FROM memos WHERE summary_origin IN ('model', 'catalog')")),
        store.about("embedding_model") if model_for(store) else None,
        hashed.hexdigest()[:12],
    )


def is_scored(question: LabelledQuestion) -> bool:
    """Counts are computed from metadata, and an unanswerable question needs no memo."""
    return bool(question.memos) and question.kind not in ("count", "abstain")


def rank(store: Store, question: LabelledQuestion, arms: Arms) -> list[str]:
    """A follow-up is searched together with the question before it."""
    text = " ".join(filter(None, [question.after, question.question]))
    return [hit.memo.global_id for hit in retrieve(store, understand(store, text), ALL, arms).hits]


def score(questions: Sequence[LabelledQuestion], rankings: Sequence[list[str]]) -> Scores:
    rows = []
    for question, ranked in zip(questions, rankings, strict=True):
        needed = set(question.memos)
        row = []
        for depth in (FEW, ALL):
            row.append(len(needed.union(question.also_ok).intersection(ranked[:depth])) / depth)
            row.append(len(needed.intersection(ranked[:depth])) / len(needed))
        rows.append([*row, next((1 / place for place, i in enumerate(ranked, 1) if i in needed), 0)])
    return Scores(*(round(fmean(column), 3) for column in zip(*rows, strict=True)))


def evaluate(store: Store, name: str, questions: Sequence[LabelledQuestion]) -> SetReport:
    """Every arm that this database can run."""
    scored = [question for question in questions if is_scored(question)]
    if not scored:
        return SetReport(name, len(questions), 0, {}, ())
    usable = {label: arms for label, arms in ARMS.items() if model_for(store) or arms.hop or not arms.meaning}
    rankings = {arms: [rank(store, question, arms) for question in scored] for arms in usable.values()}
    misses = tuple(
        Miss(
            question.id,
            question.question,
            tuple(i for i in question.memos if i not in ranked),
            tuple(i for i in question.memos if i in ranked[FEW:]),
        )
        for question, ranked in zip(scored, rankings[ALL_ARMS], strict=True)
        if not set(question.memos) <= set(ranked[:FEW])
    )
    scores = {label: score(scored, rankings[arms]) for label, arms in usable.items()}
    return SetReport(name, len(questions), len(scored), scores, misses)
