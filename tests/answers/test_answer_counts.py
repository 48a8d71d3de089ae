import pytest

from reno_memos.answers.plans.count_questions import count_answer
from reno_memos.answers.understanding import read


def count(store, question):
    return count_answer(store, read(store, question))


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
        ("how many memos did the council get before march", 2),
        ("how many memos were there through the end of february", 2),
        ("how many memos did heritage work on", 2),
        ("how many times did heritage write to the council", 2),
        ("which month was the busiest for memos", "April 2026"),
        ("how many different authors are there", 1),
        ("count the ferry reports", 4),
        ("how many memos came out in the last week of march", 0),
    ],
)
def test_memos_are_counted(harbor, question, value):
    answer = count(harbor, question)
    assert (answer.kind, answer.value) == ("computed", value)


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ("how many memos are longer than five pages", "pages"),
        ("how many memos have no author", "(no)"),
        ("how many memos a month on average", "(average)"),
        ("what day had the most memos", "(day)"),
    ],
)
def test_a_word_that_is_no_filter_is_named(harbor, question, reason):
    answer = count(harbor, question)
    assert (answer.kind, answer.claims) == ("no_answer", ())
    assert reason in answer.notice


@pytest.mark.parametrize(
    "question",
    [
        "how many seats does the memo give for the grandstand",
        "how many harbors did harbor put out",
        "how many people came to the regatta",
        "which month had the most ferry delays",
    ],
)
def test_other_things_are_not_counted_as_memos(harbor, question):
    assert count(harbor, question) is None


def test_of_two_senders_the_one_with_more_memos_comes_first(harbor):
    claims = count(harbor, "did heritage or harbor send more memos").claims
    assert [claim.text.split(".")[0] for claim in claims] == [
        "There are 5 memos from Harbor",
        "There are 2 memos from Heritage",
    ]


def test_a_list_gives_the_titles(harbor):
    claims = count(harbor, "list the memos from heritage").claims
    assert [claim.text.split(" (")[0] for claim in claims[1:]] == ["Lighthouse Repainting", "Regatta Plans"]
