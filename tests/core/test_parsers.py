from datetime import date
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reno_build.sources.catalog.values import date_readings, parse_links, parse_number, uses_decimal_comma
from reno_memos.knowledge.ids import MemoId, find_ids, parse_id
from reno_memos.language.periods import Period, find_dates, join_ranges, long_date
from reno_memos.language.quantities import find_figures, format_value
from reno_memos.language.sentences import sentence_spans, sentences
from reno_memos.language.words import fold

NEAR = date(2026, 2, 1)
ids = st.builds(MemoId, st.integers(2000, 2099), st.integers(1, 12), st.integers(1, 999))
days = st.dates(date(2000, 1, 1), date(2068, 12, 31))
PIECES = [
    "Jan",
    "may",
    "FEB-",
    "Sept.",
    "31",
    "2026",
    "0",
    "$",
    "%",
    " ",
    "\n",
    "/",
    "-",
    ",",
    ".",
    "(",
    ")",
    "٣",
    "ſ",
]
scraps = st.lists(st.sampled_from(PIECES)).map("".join) | st.text()


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("jan 3", "JAN-003"),
        ("Apr-4", "APR-004"),
        ("JAN-003-2026", "JAN-003"),
        ("may‑12-2027", "MAY-012-2027"),
    ],
)
def test_ids_however_typed(typed, expected):
    assert str(parse_id(typed)) == expected


@given(ids)
def test_an_id_reads_back(memo_id):
    assert parse_id(str(memo_id)) == memo_id
    assert find_ids(f"See ({memo_id}), of Jan 3.") == [str(memo_id)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("from July 1-July31, 2025", ["July 2025"]),
        ("Dec 29 through January 4, 2025", ["December 29, 2024 to January 4, 2025"]),
        ("on October , 10, 2025", ["October 10, 2025"]),
        ("March 3-5 and in December", ["March 3 to March 5, 2026", "December 2025"]),
        ("May we meet in May?", ["May 2026"]),
        ("February 30, 2026 at the Market", []),
        ("in March, 12 more flew", ["March 2026"]),
        ("in March 1,200 kites flew", ["March 2026"]),
    ],
)
def test_dates_in_text(text, expected):
    assert [span.period.label for span in join_ranges(text, find_dates(text, NEAR))] == expected


@given(days, st.sampled_from(["%Y-%m-%d", "%d-%b-%y", "%B %d, %Y", "%d %B %Y", "%m/%d/%Y"]))
def test_a_date_reads_back(day, spelling):
    assert date_readings(day.strftime(spelling), "month first") == [day]
    assert [span.period for span in find_dates(f"Due {long_date(day)}.", NEAR)] == [Period(day, day)]


@given(days, days)
def test_a_period_reads_back(one, other):
    period = Period(min(one, other), max(one, other))
    assert Period.parse(period.key) == period


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("$4 12,300 paid", [(412300, "money")]),
        ("$1.2 million, $75K and 3.5 percent", [(1.2e6, "money"), (75e3, "money"), (3.5, "percent")]),
        ("$5 12 kites, 40 MW", [(5, "money"), (12, "number"), (40, "number")]),
    ],
)
def test_figures_in_text(text, expected):
    assert [(figure.value, figure.kind) for figure in find_figures(text)] == expected


def test_a_rounded_figure_stands_for_the_exact_one():
    (figure,) = find_figures("$1.2 million")
    assert figure.stands_for(1_234_567)
    assert not figure.stands_for(1_260_000)


@given(st.integers(0, 10**11))
def test_an_amount_reads_back(cents):
    written = format_value(cents / 100, "USD")
    assert [figure.value for figure in find_figures(written)] == [cents / 100] == [parse_number(written)]


def test_a_decimal_comma_needs_evidence():
    assert not uses_decimal_comma(["1,234"])
    assert uses_decimal_comma(["1,234", "980,5"])
    assert parse_number("1.250,5", decimal_comma=True) == 1250.5
    assert parse_number("980,5") is None


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("002, 004", ["JAN-002", "JAN-004"]),
        ("FEB-008,MAR-003", ["FEB-008", "MAR-003"]),
        ("FEB-009 (Walks, all); JAN-003", ["FEB-009", "JAN-003"]),
        ("MAR-008/009", ["MAR-008", "MAR-009"]),
        ("JAN-12 and FEB-1", ["JAN-012", "FEB-001"]),
        ("001 (Dec)", ["DEC-001-2025"]),
        ("003 (Market)", ["JAN-003"]),
        ("All weekly reports", [None]),
    ],
)
def test_related_memo_cells(cell, expected):
    assert [link.global_id for link in parse_links(cell, MemoId(2026, 1, 1))] == expected


@given(st.lists(ids), st.sampled_from([",", "; ", "\n"]))
def test_a_list_of_ids_reads_back(memo_ids, separator):
    written = list(map(str, memo_ids))
    assert [link.global_id for link in parse_links(separator.join(written))] == written


def test_sentences_and_folding():
    text = "Dr. Q. Example paid $3.50 on Jan. 5. It rained.\n• one kite\n• two\nkites"
    assert sentences(text) == ["Dr. Q. Example paid $3.50 on Jan. 5.", "It rained.", "one kite", "two kites"]
    assert fold("The oﬃce’s V olunteer café") == "The office's Volunteer cafe"


@given(scraps)
def test_any_text_gives_spans_in_order_and_within_it(text):
    for spans in (
        [(span.start, span.end) for span in find_dates(text, NEAR, casual=True)],
        [(figure.start, figure.end) for figure in find_figures(text)],
        sentence_spans(text),
    ):
        assert all(0 <= start < end <= len(text) for start, end in spans)
        assert all(before[1] <= after[0] for before, after in pairwise(spans))
    assert len(date_readings(text)) <= 2
    assert all(link.typed for link in parse_links(text, MemoId(2026, 1, 1)))
