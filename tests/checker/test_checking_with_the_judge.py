"""The checker as users have it: with the real judge, ranker and reader, on invented memos."""

import json

import pytest

from reno_memos import checker
from reno_memos.briefing import brief
from reno_memos.checker import check_claim
from reno_memos.checker.drafts import check_draft
from reno_memos.knowledge.store import Store
from reno_memos.models.judge import JUDGE

MEMOS = {
    "ferry.txt": (
        "January 12, 2026",
        "Harbor Ferry Service",
        "The harbor ferry carried 41,250 riders in 2025. Rides are free for students. The hull is inspected "
        "every week by the harbor master. Staff recommend repairing the north dock. The work was delayed by "
        "storms, and is expected to finish by the end of February. The repair contract was awarded to "
        "Tidewater Marine for $1,212,400. Of 640 survey forms, 160 were returned.",
    ),
    "ferry-update.txt": (
        "March 9, 2026",
        "Harbor Ferry Update",
        "The north dock is now expected to be finished by the end of May. A ticket booth opened on March 2.",
    ),
}
FIRST, BOTH = ["JAN-017"], ["JAN-017", "MAR-026"]


@pytest.fixture
def db(built, tmp_path, default_embedder, real_reader):
    for name, (day, subject, text) in MEMOS.items():
        header = f"DATE: {day}\nTO: Council\nFROM: Public Works\nSUBJECT: {subject}"
        (tmp_path / name).write_text(f"{header}\n\n{text}\n")
    return built("ferry", "--no-catalog", "--documents", tmp_path, embedder=default_embedder)


@pytest.fixture
def store(db):
    return Store.open(db)


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("Students pay nothing to take the ferry.", FIRST),
        ("Bad weather held up the work on the dock.", FIRST),
        ("The dock repair contract is worth $1.2 million.", FIRST),
        ("The ticket booth opened on 3/2/2026.", ["MAR-026"]),
        ("About 25 percent came back: 160 survey forms were returned, out of 640.", FIRST),
        ("The January memo expected the work to finish by the end of February.", BOTH),
        ("The January memo leaves out the ticket booth, and gives no fare.", BOTH),
        ("No loaded memo says whether the north dock was finished by the end of May 2026.", BOTH),
        ("The 160 forms returned were 480 (75%) fewer than the 640 survey forms.", FIRST),
        ("The memo does not say what fuel the ferry burns, so its emissions cannot be judged.", FIRST),
    ],
)
def test_a_true_claim_in_other_words_is_kept(store, text, ids):
    assert check_claim(store, text, ids).problems == ()


@pytest.mark.parametrize(
    "text",
    [
        "Staff recommend demolishing the north dock.",
        "The hull is inspected every year by the harbor master.",
        "Rides are expensive for students.",
    ],
)
def test_a_false_claim_in_the_memos_words_is_caught_only_with_the_judge(store, text, monkeypatch):
    verdict = check_claim(store, text, FIRST)
    assert not verdict.supported and verdict.passages
    monkeypatch.setenv(JUDGE.variable, "none")
    assert check_claim(store, text, FIRST).supported


def test_what_no_passage_tells_of_is_unconfirmed_and_not_contradicted(store):
    (sentence,) = check_draft(store, "The harbor master praised the ferry's crew.")
    assert sentence.verdict == "could_not_confirm"


def test_a_false_remark_that_a_memo_is_silent_is_shown_the_passage(store):
    verdict = check_claim(store, "The memo does not say who got the repair contract.", FIRST)
    assert not verdict.supported and "Tidewater Marine" in verdict.passages[0].text


def test_the_judge_cannot_excuse_a_figure_that_no_memo_has(store):
    verdict = check_claim(store, "The harbor ferry carried more than 14,250 riders in 2025.", FIRST)
    assert not verdict.supported and "14,250" in verdict.problems[0]


def test_the_judge_tells_what_follows_from_what_conflicts(real_reader):
    odds, passage = JUDGE.installed().odds, "The pool opens in June. " + "Lanes will be painted blue. " * 30
    assert odds(passage, "The pool opens in the summer.").follows > 0
    assert odds(passage, "The pool opens in October.").conflicts > 0
    unsaid = odds(passage, "The lifeguards are paid well.")
    assert unsaid.follows < 0 and unsaid.conflicts < 0


def test_a_keyless_briefing_leaves_the_judge_unloaded(store, monkeypatch):
    monkeypatch.setattr(checker, "JUDGE", None)
    assert brief(store, "harbor ferry").check.passed


def test_the_weights_can_be_fitted_again(cli, db, tmp_path):
    claims = {"Students pay nothing to take the ferry.": True, "Rides are expensive for students.": False}
    lines = (json.dumps({"text": text, "memo_ids": FIRST, "supported": one}) for text, one in claims.items())
    (tmp_path / "claims.jsonl").write_text("\n".join(lines))
    assert cli("eval", "claims", "claims.jsonl", "--db", db, "--fit", "weights.json").exit_code == 0
    weights = json.loads((tmp_path / "weights.json").read_text())["weights"]
    assert weights["follows_narrowly"] > 0 > weights["conflicts_narrowly"]


def test_fitting_without_the_judge_says_what_to_do(cli, catalog_db, tmp_path):
    (tmp_path / "claims.jsonl").write_text(
        '{"text": "Fees rose.", "memo_ids": ["JAN-003"], "supported": true}'
    )
    result = cli("eval", "claims", "claims.jsonl", "--db", catalog_db, "--fit", "weights.json")
    assert result.exit_code and JUDGE.variable in result.stderr
