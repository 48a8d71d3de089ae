import pytest

from reno_memos.answers.plans.figure_questions import figure_answer
from reno_memos.answers.understanding import read
from reno_memos.retrieval.pipeline import retrieve


def figure(store, question):
    asked = read(store, question)
    return figure_answer(store, asked, retrieve(store, asked.question).hits)


@pytest.mark.parametrize(
    ("question", "value"),
    [
        ("ferry fare revenue in the first two months of 2026, total", 2500),
        ("total ferry fare revenue", 3700),
        ("how much did ferry fares bring in for jan and feb combined", 2500),
        ("ferry fare revenue february", 1500),
        ("was ferry fare revenue higher in march than january", 200),
        ("how much did ferry fare revenue drop in march", -300),
        ("which month had the most ferry fare revenue", "2026-02"),
        ("how many ferry delays were caused by ice", 12),
        ("which type of ferry delay was most common in january", "Ferry delays: fog"),
        ("what is the ferry occupancy rate", 50),
    ],
)
def test_a_figure_is_computed_with_evidence(harbor, question, value):
    answer = figure(harbor, question)
    assert (answer.kind, answer.value) == ("computed", value)
    assert all(claim.evidence for claim in answer.claims)


@pytest.mark.parametrize(
    "question",
    [
        pytest.param("how many ferry delays were there in january", id="a part for its whole"),
        pytest.param("which ward had the most ferry delays", id="no wards"),
        pytest.param("how much ferry fare revenue came from bicycles", id="a word left over"),
        pytest.param("how many ferry fares were there in march", id="money for a count"),
        pytest.param("how much ferry fare revenue in ward 2", id="another ward"),
        pytest.param("how much ferry fare revenue in Seattle", id="another place"),
        pytest.param("how much did ferry fares bring in for april 2026", id="a month with no figure"),
        pytest.param("how much ferry fare revenue in the last week of march", id="a part of a month"),
        pytest.param("how many ferry delays from fog, january to march", id="a month missing"),
        pytest.param("total ferry occupancy rate for january and february", id="a sum of rates"),
        pytest.param("how much ferry fare revenue will there be", id="the future"),
        pytest.param("how much is a ferry fare", id="takings for a price"),
        pytest.param("what does a ferry fare cost in march", id="takings for a cost"),
        pytest.param("what is a ferry ice delay", id="a definition"),
        pytest.param("why did ferry fare revenue drop in march", id="a reason"),
    ],
)
def test_no_plan_runs_unless_it_is_what_was_asked(harbor, question):
    assert figure(harbor, question) is None


def test_an_open_start_is_not_reported_as_missing_figures(harbor):
    answer = figure(harbor, "total ferry fare revenue before march")
    assert answer.value == 2500
    assert "leaves out" not in answer.claims[0].text


def test_a_trend_opens_with_its_direction(harbor):
    answer = figure(harbor, "is ferry fare revenue going up")
    assert answer.claims[0].text.startswith("Ferry fare revenue rose from $1,000 in January 2026 to $1,200")
    assert answer.metrics[0] == "Ferry fare revenue"
    assert not any("9,999" in claim.text for claim in answer.claims)


def test_a_comparison_gives_both_values(harbor):
    text = figure(harbor, "more or fewer ferry delays from ice in march than in january").claims[0].text
    assert "4 in March 2026, 2 (100%) higher than the 2 in January 2026" in text
