import pytest
from hypothesis import given
from hypothesis import strategies as st

from reno_memos.answers.answer import LONGEST_QUESTION
from reno_memos.answers.ask import ask
from reno_memos.errors import RenoError
from reno_memos.knowledge.records import Evidence


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ("", "Type a question"),
        ("?!…", "Type a question"),
        ("what does JUN-004 say", "no memo JUN-004"),
        ("why did ferry fares drop in march", "do not give a reason"),
        ("what percent of the regatta grandstand seats are for people", "do not give that share"),
        ("how many people showed up to the regatta", "none reports how it turned out"),
        ("how much does the regatta cost", "do not give that amount"),
        ("is the lighthouse in Seattle being repainted", "other place"),
        ("was the lighthouse repainted in 2019", "in 2019"),
        ("is the harbor master doing a good job", "opinion"),
        ("recipe for banana bread", "Nothing in them comes close"),
    ],
)
def test_a_declined_question_is_told_why_and_what_is_covered(harbor, question, reason):
    answer = ask(harbor, question)
    assert (answer.kind, answer.claims) == ("no_answer", ())
    assert reason in answer.notice
    assert "February 10, 2026 to April 15, 2026" in answer.notice


def test_one_memo_is_handed_over_with_the_passage_and_the_summary(harbor):
    answer = ask(harbor, "how much will it cost to repaint the lighthouse")
    assert (answer.kind, answer.memos[0].global_id) == ("memo", "FEB-002")
    assert answer.claims[0].text == "Repainting the lighthouse will cost $48,000."
    passage = "The cost of repainting the lighthouse is $48,000."
    assert answer.claims[0].evidence == (Evidence("FEB-002", "memo", passage),)
    assert any("salt has stripped" in claim.text for claim in answer.claims)


def test_a_missing_part_of_a_question_does_not_cost_the_rest(harbor):
    answer = ask(harbor, "when is the lighthouse being repainted and what was the vote")
    assert "June 2026" in answer.claims[0].text
    assert "do not give how members voted" in answer.notice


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
