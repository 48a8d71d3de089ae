import pytest

from reno_memos.answers.surveys import survey_answer
from reno_memos.answers.understanding import read
from reno_memos.retrieval.pipeline import retrieve


def survey(store, question):
    asked = read(store, question)
    return survey_answer(store, asked, retrieve(store, asked.question).hits)


@pytest.mark.parametrize(
    ("question", "words", "basis"),
    [
        ("What is stalled?", "dredging permit", "computed"),
        ("what should I be worried about", "money for the slipway", "stated"),
        ("what was decided in february", "was approved", "stated"),
        ("what is coming up on april 25", "A regatta will be held", "stated"),
    ],
)
def test_the_collection_is_surveyed(harbor, question, words, basis):
    claims = survey(harbor, question).claims
    assert {claim.basis for claim in claims if words in claim.text} == {basis}
    assert all(claim.evidence for claim in claims)


@pytest.mark.parametrize(
    "question",
    [
        "is the lighthouse delayed",
        "is the monorail delayed",
        "what was decided about the lighthouse",
        "what was decided in march",
        "what is coming up on april 26",
        "should I vote for the mayor",
    ],
)
def test_another_subject_or_an_empty_period_gets_no_survey(harbor, question):
    assert survey(harbor, question) is None
