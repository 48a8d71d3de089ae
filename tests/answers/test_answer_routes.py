import pytest
from hypothesis import given
from hypothesis import strategies as st

from reno_memos.answers.answer import LONGEST_QUESTION
from reno_memos.answers.ask import ask
from reno_memos.errors import RenoError
from reno_memos.knowledge.records import Evidence


@pytest.mark.parametrize(
    ("question", "value"),
    [
        ("how many memos are there", 6),
        ("How many came from the Heritage Office?", 2),
        ("how many memos did harbor send in march", 2),
        ("how many memos are there not counting ferry reports", 2),
        ("which department sends the most memos", "Harbor"),
        ("heritage memos in april, how many?", 1),
        ("which department wrote the most in april", "Harbor"),
        ("ferry fare revenue in the first two months of 2026, total", 2500),
        ("how many memos did the council get before march", 2),
        ("how many memos were there through the end of february", 2),
        ("how many memos did heritage work on", 2),
        ("how many times did heritage write to the council", 2),
        ("which month was the busiest for memos", "April 2026"),
        ("how many different authors are there", 1),
        ("total ferry fare revenue", 3700),
        ("how much did ferry fares bring in for jan and feb combined", 2500),
        ("was ferry fare revenue higher in march than january", 200),
        ("which month had the most ferry fare revenue", "2026-02"),
        ("how many ferry delays were caused by ice", 12),
    ],
)
def test_counts_and_figures_are_computed(harbor, question, value):
    answer = ask(harbor, question)
    assert (answer.kind, answer.value) == ("computed", value)


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ("", "Type a question"),
        ("?!…", "Type a question"),
        ("what does JUN-004 say", "no memo JUN-004"),
        ("how many memos are longer than five pages", "pages"),
        ("how many memos have no author", "(no)"),
        ("how many memos a month on average", "(average)"),
        ("what day had the most memos", "(day)"),
        ("why did ferry fares drop in march", "do not give a reason"),
        ("what percent of the regatta grandstand seats are for people", "do not give that share"),
        ("how many memos came out in the last week of march", "a part of a month"),
        ("how much did ferry fares bring in for april 2026", "from January to March 2026"),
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


def test_an_open_start_is_not_reported_as_missing_figures(harbor):
    answer = ask(harbor, "total ferry fare revenue before march")
    assert answer.value == 2500
    assert "leaves out" not in answer.claims[0].text


def test_of_two_senders_the_one_with_more_memos_comes_first(harbor):
    claims = ask(harbor, "did heritage or harbor send more memos").claims
    assert [claim.text.split(".")[0] for claim in claims] == [
        "There are 5 memos from Harbor",
        "There are 2 memos from Heritage",
    ]


def test_a_missing_part_of_a_question_does_not_cost_the_rest(harbor):
    answer = ask(harbor, "when is the lighthouse being repainted and what was the vote")
    assert "June 2026" in answer.claims[0].text
    assert "do not give how members voted" in answer.notice


def test_without_its_text_a_memo_is_never_quoted(harbor):
    answer = ask(harbor, "when is the regatta")
    assert "April 25, 2026" in answer.claims[0].text
    assert {each.source for claim in answer.claims for each in claim.evidence} == {"summary"}
    assert not any("“" in claim.text for claim in answer.claims)


def test_a_stated_change_is_worked_out(harbor):
    claim = ask(harbor, "how much more will the lighthouse tour fee be").claims[0]
    assert claim.text.endswith("That is $1.50 more, or 37.5%.")
    assert claim.basis == "computed"


def test_a_trend_opens_with_its_direction(harbor):
    answer = ask(harbor, "is ferry fare revenue going up")
    assert answer.claims[0].text.startswith("Ferry fare revenue rose from $1,000 in January 2026 to $1,200")
    assert answer.metrics[0] == "Ferry fare revenue"
    assert not any("9,999" in claim.text for claim in answer.claims)


@pytest.mark.parametrize(
    ("question", "words", "basis"),
    [
        ("What is stalled?", "dredging permit", "computed"),
        ("what should I be worried about", "money for the slipway", "inferred"),
        ("what was decided about the lighthouse", "was approved", "stated"),
        ("what happened in april", "A regatta will be held", "stated"),
        ("who wrote FEB-002", "Ada Quill", "stated"),
    ],
)
def test_the_collection_is_surveyed(harbor, question, words, basis):
    assert [claim.basis for claim in ask(harbor, question).claims if words in claim.text] == [basis]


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
