from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reno_memos.language.numbers import SMALL_NUMBERS
from reno_memos.language.periods import join_ranges
from reno_memos.language.times import Calendar, Lean, find_times

CALENDAR = Calendar(date(2026, 4, 15))


def keys(text, lean=Lean.NEAREST, calendar=CALENDAR):
    return [span.period.key for span in join_ranges(text, find_times(text, calendar, lean))]


@pytest.mark.parametrize("lean", [Lean.RECENT, Lean.NEAREST, Lean.FUTURE])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("this summer", "2026-06-01/2026-09-22"),
        ("early summer", "2026-06-01/2026-07-31"),
        ("last fall", "2025-09-01/2025-12-21"),
        ("fall of 2027", "2027-09-01/2027-12-21"),
        ("winter 2027", "2026-12-01/2027-03-20"),
        ("mid-June", "2026-06-11/2026-06-20"),
        ("early May", "2026-05-01/2026-05-10"),
        ("late May", "2026-05-21/2026-05-31"),
        ("by the end of May", "2026-05"),
        ("the first week of June", "2026-06-01/2026-06-07"),
        ("the last week of June", "2026-06-24/2026-06-30"),
        ("early 2027", "2027-01-01/2027-04-30"),
        ("the first half of 2027", "2027-01-01/2027-06-30"),
        ("the end of FY26", "2025-07-01/2026-06-30"),
        ("fiscal year 2026-27", "2026-07-01/2027-06-30"),
        ("by the end of the fiscal year", "2025-07-01/2026-06-30"),
        ("next fiscal year", "2026-07-01/2027-06-30"),
        ("Q3 of FY27", "2027-01-01/2027-03-31"),
        ("the third quarter of 2026", "2026-07-01/2026-09-30"),
        ("2025 Q4", "2025-10-01/2025-12-31"),
        ("by year-end", "2026-01-01/2026-12-31"),
        ("by the end of the month", "2026-04"),
        ("next month", "2026-05"),
        ("early next year", "2027-01-01/2027-04-30"),
        ("within 60 days", "2026-04-15/2026-06-14"),
        ("within thirty (30) days", "2026-04-15/2026-05-15"),
        ("within ten business days", "2026-04-15/2026-04-29"),
        ("over the next six to eight weeks", "2026-04-15/2026-06-10"),
        ("the past three months", "2026-01-15/2026-04-15"),
        ("the last forty-five days", "2026-03-01/2026-04-15"),
        ("last June", "2025-06"),
        ("next March", "2027-03"),
        ("since August", "2025-08"),
        ("the first three months of 2026", "2026-01-01/2026-03-31"),
    ],
)
def test_a_question_and_a_promise_read_a_time_alike(text, expected, lean):
    assert keys(text, lean) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "rents fall",
        "summer camp",
        "it may rain",
        "$2000 for 1,950 trees",
        "within 30 days of receipt",
        "a year",
    ],
)
def test_words_that_name_no_time(text):
    assert keys(text) == []


@pytest.mark.parametrize(
    ("text", "past", "future"),
    [
        ("in October", ["2025-10"], ["2026-10"]),
        ("the third quarter", ["2025-07-01/2025-09-30"], ["2026-07-01/2026-09-30"]),
        ("in two weeks", [], ["2026-04-15/2026-04-29"]),
    ],
)
def test_a_missing_year_follows_the_lean(text, past, future):
    assert (keys(text, Lean.PAST), keys(text, Lean.FUTURE)) == (past, future)


@pytest.mark.parametrize(("start", "expected"), [(1, "2027-01-01/2027-12-31"), (10, "2026-10-01/2027-09-30")])
def test_the_fiscal_year_is_the_writers(start, expected):
    assert keys("FY27", calendar=Calendar(CALENDAR.today, start)) == [expected]


@given(st.integers(2, 19))
def test_a_count_in_words_is_the_count_in_digits(count):
    assert keys(f"the last {SMALL_NUMBERS[count]} weeks") == keys(f"the last {count} weeks") != []


WORDS = "last next this the end of early mid - first week 999 months years Q4 FY 99 winter 2099 May 31 to in"


@given(st.lists(st.sampled_from(WORDS.split())), st.sampled_from(Lean))
def test_any_words_give_periods_in_order(words, lean):
    spans = find_times(" ".join(words), CALENDAR, lean, casual=True)
    assert all(span.period.first <= span.period.last for span in spans)
    assert [span.end for span in spans] == sorted(span.end for span in spans)
