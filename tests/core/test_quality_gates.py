"""With the real local models, as users have them, we stay within a few points of docs/evaluation.md."""

import pytest

from reno_memos.answers.ask import ask
from reno_memos.checker import check_claim
from reno_memos.evaluation.answers import evaluate
from reno_memos.evaluation.claims import agreement, read_claims
from reno_memos.evaluation.questions import read_questions
from reno_memos.knowledge.store import Store
from reno_memos.paths import site_folder

SETS = site_folder() / "data" / "eval"


@pytest.fixture
def store(built, corpus, default_embedder, real_reader):
    sources = ("--documents", corpus / "text", "--listing", corpus / "listing.html")
    store = Store.open(built("full-embedded", *sources, embedder=default_embedder))
    assert store.about("embedding_model") == default_embedder
    return store


def test_answers(store):
    report = evaluate(store, "", read_questions(SETS / "answers_direct.yaml"))
    floors = {"direct": 0.64, "right": 0.76, "in_three": 0.86, "declined": 0.75, "recall_12": 0.94}
    means = {measure: figure.mean for measure, figure in report.figures.items()}
    assert all(means[measure] >= floor for measure, floor in floors.items()), means
    assert means["denied"] == 0


def test_questions_with_two_sides(store):
    questions = [one for one in read_questions(SETS / "sides_development.yaml") if one.sides][::2]
    figures = evaluate(store, "", questions).figures
    assert figures["both_sides"].mean >= 0.75 and figures["point"].mean >= 0.65, figures


def test_a_comparison_gives_each_figure_with_what_it_counts(store):
    answer = ask(store, "Which got more responses, the park district survey or the Lear survey?")
    assert [row.figure for row in answer.comparison] == ["748 responses", "441 responses"]


@pytest.mark.parametrize(
    ("question", "after", "words"),
    [
        ("Why did my garbage bill go up?", None, "inflation and the franchise fee"),
        ("When will the parking meters be repaired?", None, "end of March"),
        ("How much tax will it bring in?", "what is the Trego battery project", "$4.2 million"),
    ],
)
def test_the_right_statement_leads(store, question, after, words):
    assert words in ask(store, question, after).claims[0].text


def test_two_wards_each_get_their_own_figure(store):
    answer = ask(store, "Compare Ward 1 and Ward 6 on illegal parking complaints")
    assert [(row.subject[-6:], row.figure) for row in answer.comparison] == [
        ("Ward 1", "319"),
        ("Ward 6", "63"),
    ]


def test_an_old_running_total_is_never_the_answer(store):
    answer = ask(store, "how much has the city collected in parking tickets since it got DMV access back")
    assert "$633,339.85" in " ".join(one.text for one in (*answer.claims, *answer.passages))
    assert not answer.claims or "$633,339.85" in answer.claims[0].text


def test_a_later_memo_on_the_same_park_is_no_update(store):
    claims = ask(store, "when will the Oxbow gate be repaired").claims
    assert "January 5" in claims[0].text and not any("Since then" in claim.text for claim in claims)


def test_one_teams_count_does_not_stand_for_the_whole(documents_store):
    answer = ask(documents_store, "How many citations did the Clean and Safe team issue in March?")
    assert "came to 176" in answer.claims[0].text


@pytest.mark.parametrize(
    "question",
    [
        "What is the snow removal budget?",
        "What about short-term rentals?",
        "Turnout at the police town hall?",
        "Who did council appoint to the airport board?",
        "How many graffiti complaints did Ward 5 have in February?",
    ],
)
def test_what_is_not_there_gets_no_answer(store, question):
    assert ask(store, question).kind == "no_answer"


def test_a_figure_for_something_else_is_never_set_before_the_claim(store):
    answer = ask(store, "How much does a sidewalk vendor license cost in Reno?")
    assert answer.claims or answer.passages
    assert not any(claim.text.startswith("$51") for claim in answer.claims)


def test_wards_are_not_ranked_by_one_line_of_their_top_five(store):
    assert ask(store, "Which ward had the most service requests in March?").kind != "computed"


@pytest.mark.parametrize(
    ("name", "step", "kept", "caught"),
    [("claims", 1, 0.95, 0.92), ("claims_training", 17, 0.87, 0.55), ("claims_from_answers", 7, 0.88, 0.55)],
)
def test_the_checker(store, name, step, kept, caught):
    claims = read_claims(SETS / f"{name}.jsonl")[::step]
    verdicts = [check_claim(store, one.text, one.memo_ids) for one in claims]
    score = agreement(claims, [verdict.supported for verdict in verdicts])
    assert score.kept.right >= kept * score.kept.of
    assert score.caught.right >= caught * score.caught.of
    pairs = zip(claims, verdicts, strict=True)
    assert [one.text for one, result in pairs if one.supported and result.verdict == "contradicted"] == []


def test_true_claims_with_remarks_on_the_evidence_are_kept(store, corpus):
    claims = read_claims(corpus.parent / "checks" / "true_claims_withheld.jsonl")
    assert [check_claim(store, one.text, one.memo_ids).problems for one in claims] == [()] * 6
