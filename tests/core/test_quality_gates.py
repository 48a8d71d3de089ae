"""With the real local models, as users have them, we stay within a few points of docs/evaluation.md."""

import pytest

from reno_memos.checker import check_claim
from reno_memos.evaluation.answers import evaluate
from reno_memos.evaluation.claims import agreement, read_claims
from reno_memos.evaluation.questions import read_questions
from reno_memos.knowledge.store import Store
from reno_memos.paths import site_folder

SETS = site_folder() / "data" / "eval"


@pytest.fixture
def store(built, corpus, default_embedder, real_embedder):
    sources = ("--documents", corpus / "text", "--listing", corpus / "listing.html")
    store = Store.open(built("full-embedded", *sources, embedder=default_embedder))
    assert store.about("embedding_model") == default_embedder
    return store


def test_answers(store):
    report = evaluate(store, "", read_questions(SETS / "answers_independent.yaml"))
    floors = {"recall_12": 0.95, "recall_5": 0.93, "facts": 0.7, "declined": 0.7, "answered": 0.9}
    means = {measure: report.figures[measure].mean for measure in floors}
    assert all(means[measure] >= floor for measure, floor in floors.items()), means


def test_the_checker(store):
    claims = read_claims(SETS / "claims_independent.jsonl")
    score = agreement(claims, [check_claim(store, one.text, one.memo_ids).supported for one in claims])
    assert score.kept.right >= 0.95 * score.kept.of
    assert score.caught.right >= 0.9 * score.caught.of
