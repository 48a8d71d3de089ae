import pytest
from hypothesis import given
from hypothesis import strategies as st

from reno_memos.answers.answer import LONGEST_QUESTION, Answer
from reno_memos.answers.ask import ask
from reno_memos.errors import RenoError
from reno_memos.knowledge.records import Evidence


@pytest.mark.parametrize(
    ("question", "reason", "words"),
    [
        ("", "not_found", "Type a question"),
        ("?!…", "not_found", "Type a question"),
        ("what does JUN-004 say", "not_found", "No memo with the id JUN-004"),
        ("what percent of the regatta grandstand seats are for people", "not_found", "We could not find"),
        ("how much does the regatta cost", "not_found", "We could not find"),
        ("how many people showed up to the regatta", "not_yet", "still to come"),
        ("was the lighthouse repainted in 2019", "out_of_range", "2019"),
        ("is the harbor master doing a good job", "opinion", "opinion"),
        ("recipe for banana bread", "not_covered", "Our summaries do not mention “recipe”, “banana” or"),
    ],
)
def test_an_unanswered_question_is_told_why_and_what_is_covered(harbor, question, reason, words):
    answer = ask(harbor, question)
    assert (answer.kind, answer.claims, answer.reason) == ("no_answer", (), reason)
    assert words in answer.notice
    assert "do not say" not in answer.notice
    assert "February 10, 2026 to April 15, 2026" in answer.notice


def test_an_unsure_answer_gives_the_nearest_passages_and_its_memos(harbor):
    content = ask(harbor, "how much does the regatta cost").to_json()
    assert 0 <= content["confidence"] < 0.5
    assert 1 <= len(content["passages"]) <= 3
    assert content["passages"][0].keys() == {"global_id", "source", "text"}
    assert content["passages"][0]["global_id"] == content["memos"][0]["global_id"] == "APR-002"
    assert Answer.from_json(content).to_json() == content


def test_the_first_claim_answers_with_its_date_and_its_evidence(harbor):
    answer = ask(harbor, "how much will it cost to repaint the lighthouse")
    assert (answer.kind, answer.memos[0].global_id) == ("memo", "FEB-002")
    assert "$48,000" in answer.claims[0].text and "February 20, 2026" in answer.claims[0].text
    passage = "The cost of repainting the lighthouse is $48,000."
    assert answer.claims[0].evidence == (Evidence("FEB-002", "memo", passage),)
    assert not any("tour fee" in claim.text for claim in answer.claims)
    assert answer.confidence > 0.5
    assert "reason" not in answer.to_json()
    assert "reading model is not in use" in answer.notice


def test_both_parts_of_a_question_are_answered(harbor):
    text = ask(harbor, "when will the lighthouse be repainted and how much will it cost").claims[0].text
    assert "June 2026" in text and "$48,000" in text


def test_a_missing_part_of_a_question_does_not_cost_the_rest(harbor):
    answer = ask(harbor, "when will the lighthouse be repainted and what was the vote")
    assert "June 2026" in answer.claims[0].text
    assert "could not find a direct answer to this part: what was the vote?" in answer.notice


def test_a_count_can_be_listed_and_narrowed(harbor):
    listed = ask(harbor, "which ones?", "how many memos did heritage send")
    assert listed.claims[0].memo_ids == ("FEB-002", "APR-002")
    narrowed = ask(harbor, "which of those are about the regatta?", listed.read_as)
    assert narrowed.claims[0].text.startswith("1 of the 2 about regatta: Regatta Plans")
    assert ask(harbor, "which of those are about dredging?", listed.read_as).kind == "no_answer"


def test_why_goes_on_about_the_last_answer(harbor):
    answer = ask(harbor, "why?", "when will the lighthouse be repainted")
    assert "salt has stripped" in answer.claims[0].text
    assert answer.question == "why?"


def test_without_its_text_a_memo_is_never_quoted(harbor):
    answer = ask(harbor, "when is the regatta")
    assert "April 25, 2026" in answer.claims[0].text
    assert {each.source for claim in answer.claims for each in claim.evidence} == {"summary"}
    assert not any("“" in claim.text for claim in answer.claims)


def test_a_memo_is_asked_about_by_its_id(harbor):
    claims = ask(harbor, "who wrote FEB-002").claims
    assert [claim.basis for claim in claims if "Ada Quill" in claim.text] == ["stated"]


def test_follow_ups_chain(harbor):
    after, values = "how much did ferry fares bring in for january", []
    for question in ("and the month after?", "what about March?", "is that more than in January?"):
        answer = ask(harbor, question, after)
        after = answer.read_as
        values.append(answer.value)
    assert values == [1500, 1200, 200]


def test_a_follow_up_takes_its_subject_from_the_question_before(harbor):
    assert (
        "$48,000" in ask(harbor, "how much will it cost?", "is the lighthouse being repainted").claims[0].text
    )


def test_a_new_question_ignores_the_one_before(harbor):
    question = "how many memos did harbor send in march"
    assert ask(harbor, question, "when is the regatta") == ask(harbor, question)


def test_an_overlong_question_is_refused(harbor):
    with pytest.raises(RenoError, match="shorten"):
        ask(harbor, "x" * (LONGEST_QUESTION + 1))


PIECES = [
    *(
        "how many",
        "memos",
        "ferry",
        "fare revenue",
        "which month",
        "most",
        "than",
        "and",
        "not",
        "what about",
    ),
    *(
        "in march",
        "2019",
        "since 12/31/9999",
        "ward 2",
        "FEB-002",
        "(about: ",
        "total",
        "what percent",
        "why",
    ),
    *("the month after", "stalled", "decided", "latest", "harbor", "delays", "lighthouse", "?", "last year"),
]
QUESTIONS = st.lists(st.sampled_from(PIECES) | st.text(max_size=6), max_size=7).map(" ".join)


@given(QUESTIONS, st.none() | QUESTIONS)
def test_any_text_gets_a_well_formed_answer(harbor, question, after):
    answer = ask(harbor, question, after)
    assert (answer.kind == "no_answer") == (not answer.claims)
    listed = {source.global_id for source in answer.memos}
    assert all(claim.memo_ids and listed.issuperset(claim.memo_ids) for claim in answer.claims)
    assert answer.notice
    assert 0 <= answer.confidence <= 1
    assert (answer.reason is None) == bool(answer.claims)
