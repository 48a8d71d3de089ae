"""What a writer says of the evidence is told apart from what the writer says of the subject."""

from datetime import date

import pytest

from reno_memos.language.assertions import find_assertions, left_out
from reno_memos.language.reading import Sentence
from reno_memos.language.times import Calendar


def assertions(text):
    return find_assertions(Sentence(text, Calendar(date(2026, 3, 1))))


@pytest.mark.parametrize(
    ("text", "matter"),
    [
        ("The memo does not say who won the bid.", "who won the bid"),
        ("The update gives no date for the opening.", "date for the opening"),
        ("The reports give no count of riders.", "count of riders"),
        ("The memo is silent on fares.", "fares"),
        ("No memo among the monthly reports mentions the pier.", "the pier"),
    ],
)
def test_what_is_said_to_be_left_out(text, matter):
    (remark,) = [one for one in assertions(text) if one.stance == "silence"]
    words = left_out(remark.tokens)
    assert text[words[0].start : words[-1].end] == matter


@pytest.mark.parametrize(
    "text",
    [
        "The memo gives no price, so the cost of the pier cannot be judged.",
        "The memo gives no start date for the work, and no figure for how much the owners owe.",
        "The cover memo leaves out the fee.",
    ],
)
def test_a_remark_asserts_no_fact(text):
    assert "fact" not in {one.stance for one in assertions(text)}
