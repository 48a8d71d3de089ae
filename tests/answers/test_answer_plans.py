import pytest

from reno_memos.answers.plans import Plan, PlanError, read_plan, run_plan
from reno_memos.errors import InputError

FARES, RATE = "Ferry fare revenue", "Ferry occupancy rate"
FOG, ICE = "Ferry delays: fog", "Ferry delays: ice"
JANUARY = {"start": "2026-01-01", "end": "2026-01-31"}
MARCH = {"start": "2026-03-01", "end": "2026-03-31"}
AGAINST_JANUARY = {f"against_{side}": day for side, day in JANUARY.items()}

PLANS = [
    ({"operation": "count_memos"}, 6),
    ({"operation": "count_memos", "department": "Harbor"}, 5),
    ({"operation": "count_memos", "department": "Heritage", **MARCH}, 0),
    ({"operation": "count_memos", "author": "Ada Quill"}, 1),
    ({"operation": "count_memos", "except_report": "Ferry Report"}, 2),
    ({"operation": "count_memos", "topic": "' OR 1 --"}, 0),
    ({"operation": "count_groups", "group_by": "department"}, 2),
    ({"operation": "rank_memos", "group_by": "department", "order": "least"}, "Heritage"),
    ({"operation": "rank_memos", "group_by": "month", "report": "Ferry Report"}, "March 2026"),
    ({"operation": "total", "series": [FARES]}, 3700),
    ({"operation": "total", "series": [FOG, ICE], **JANUARY}, 11),
    ({"operation": "average", "series": [FARES]}, 1233.33),
    ({"operation": "look_up", "series": [RATE]}, 50),
    ({"operation": "trend", "series": [RATE, FARES]}, 50),
    ({"operation": "compare", "series": [FARES], **MARCH, **AGAINST_JANUARY}, 200),
    ({"operation": "difference", "series": [FOG, ICE]}, 4),
    ({"operation": "share", "series": [FOG, ICE], **MARCH}, 25),
    ({"operation": "rank_periods", "series": [FARES]}, "2026-02"),
    ({"operation": "rank_series", "series": [FOG, ICE]}, ICE),
]


@pytest.mark.parametrize(("fields", "value"), PLANS)
def test_the_shown_sql_gives_the_shown_value(harbor, fields, value):
    answer = run_plan(harbor, Plan(**fields))
    assert (answer.kind, answer.value) == ("computed", value)
    assert all(isinstance(param, str) for param in answer.params.values())
    assert harbor.value(answer.sql, answer.params) == value
    assert Plan(**answer.plan) == Plan(**fields)
    assert all(claim.memo_ids for claim in answer.claims)


def test_a_total_skips_repeats_and_replaced_memos(harbor):
    claim = run_plan(harbor, Plan(operation="total", series=[FARES])).claims[0]
    assert "$3,700" in claim.text
    assert (claim.basis, claim.memo_ids) == ("computed", ("FEB-001", "MAR-002", "APR-001"))


def test_periods_in_a_keepers_own_words_keep_their_order(harbor):
    answer = run_plan(harbor, Plan(operation="look_up", series=["Buoys afloat"]))
    assert (answer.value, answer.claims[0].text) == (8, "Buoys afloat stood at 8 in After.")


def test_a_total_says_what_it_leaves_out(harbor):
    assert (
        "leaves out February 2026" in run_plan(harbor, Plan(operation="total", series=[FOG])).claims[0].text
    )


def test_a_ranking_says_which_series_lack_periods(harbor):
    answer = run_plan(harbor, Plan(operation="rank_series", series=[FOG, ICE]))
    assert "fog (10, from 2 of the 3 periods)" in answer.claims[1].text


def test_both_figures_are_shown_where_memos_disagree(harbor):
    claim = run_plan(harbor, Plan(operation="look_up", series=[RATE], **JANUARY)).claims[0]
    assert claim.type == "tension"
    assert "40%" in claim.text
    assert "44%" in claim.text


def test_a_period_with_no_figure_is_no_answer(harbor):
    answer = run_plan(harbor, Plan(operation="look_up", series=[RATE], **MARCH))
    assert (answer.kind, answer.claims) == ("no_answer", ())
    assert "from January to February 2026" in answer.notice


def test_a_count_lists_every_memo_and_its_joint_ones(harbor):
    claim = run_plan(harbor, Plan(operation="count_memos", department="Harbor")).claims[0]
    assert len(claim.memo_ids) == 5
    assert "1 sent jointly" in claim.text


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"operation": "total", "series": ["Ferry fare revenu"]}, f"Did you mean '{FARES}'"),
        ({"operation": "total", "series": [RATE]}, "not to be added up"),
        ({"operation": "total"}, "takes 1 to 12"),
        ({"operation": "total", "series": [FARES], "department": "Harbor"}, "does not use it"),
        ({"operation": "rank_series", "series": [FARES, FOG]}, "units differ"),
        ({"operation": "rank_memos"}, "group_by: rank_memos needs it"),
        ({"operation": "count_memos", "department": "Navy"}, "'Navy' is not in this database"),
        ({"operation": "count_memos", "start": "2026-03-02", "end": "2026-03-01"}, "after the end"),
    ],
)
def test_a_faulty_plan_is_explained(harbor, fields, message):
    with pytest.raises(PlanError, match=message):
        run_plan(harbor, Plan(**fields))


def test_a_plan_file_is_read_or_its_faults_named(tmp_path):
    path = tmp_path / "plan.yaml"
    path.write_text("operation: count_memos\nstart: 2026-03-01\n")
    assert str(read_plan(path).start) == "2026-03-01"
    path.write_text('{"operation": "count_memos", "sql": "DROP TABLE memos"}')
    with pytest.raises(InputError, match=r"plan\.yaml, sql"):
        read_plan(path)
