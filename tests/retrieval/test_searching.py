import pytest
from datasette.utils import detect_fts_sql
from hypothesis import example, given
from hypothesis import strategies as st
from invented_town import MEMOS, build_town, memo

from reno_memos.retrieval.search import Filters, match_expression, search


@pytest.fixture(scope="module")
def town():
    return build_town()


def ids(results):
    return [hit.memo.global_id for hit in results.hits]


def marked(segments):
    return [segment.text for segment in segments if segment.highlighted]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("parking", ["JAN-003", "JAN-004"]),
        ("park", ["JAN-004", "JAN-003"]),
        ('"park"', ["JAN-004"]),
        ("“trips fell”", ["MAR-001"]),
        ('"fell trips"', []),
        ("parking -benches", ["JAN-003"]),
        ("pier OR zebra", ["FEB-002"]),
        ("skyl*", ["MAR-002"]),
        ("the library's roof", ["MAR-002"]),
        *((typed, ["JAN-003"]) for typed in ("jan 3", "Jan-3", "JAN003", "jan–003")),
        *((typed, ["JAN-006"]) for typed in ("LDC26-00091", "ldc 26 00091", "ldc2600091", "C.6", "item c6")),
        *((typed, ["JAN-006"]) for typed in ("012-345-67", "01234567", "012 345 67", "41250", "$41,250")),
        *((typed, ["MAR-002"]) for typed in ("office", "ofﬁce", "vacancy", "crew’s", '"crew\'s ranks"')),
    ],
)
def test_what_is_found(town, text, expected):
    results = search(town, text)
    assert (ids(results), results.total, results.notice) == (expected, len(expected), None)


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        (Filters(department="utilities"), ["JAN-005"]),
        (Filters(category="Parks"), ["JAN-004"]),
        (Filters(author="Ana Ruiz"), ["JAN-003"]),
        (Filters(month="Mar"), ["MAR-002", "MAR-001"]),
        (Filters(month="2026-03"), ["MAR-002", "MAR-001"]),
        (Filters(month="Mar", category="Parks"), []),
    ],
)
def test_filters(town, filters, expected):
    assert ids(search(town, "", filters)) == expected


def test_pages_share_one_order_and_total(town):
    page = search(town, "noise", limit=2, offset=3)
    assert (ids(page), page.total) == (ids(search(town, "noise"))[3:5], 7)


@pytest.mark.parametrize(
    ("text", "source", "words"),
    [
        ("office skylight", "memo", ["ofﬁce", "skylights"]),
        ("vacancies", "memo", ["V acancy"]),
        ("01234567", "summary", ["012-345-67"]),
        ('"trips fell"', "summary", ["trips fell"]),
    ],
)
def test_a_passage_marks_the_words_as_the_source_has_them(town, text, source, words):
    [passage] = search(town, text).hits[0].passages
    assert (passage.source, marked(passage.segments)) == (source, words)


def test_a_passage_is_plain_text_from_deep_in_its_section(town):
    [passage] = search(town, "skylights").hits[0].passages
    assert (passage.text, passage.heading) == ("Its ofﬁce has <b>skylights</b>.", "Background")


def test_did_you_mean(town):
    results = search(town, "libary roof")
    assert (results.did_you_mean, ids(results)) == ("library roof", ["MAR-002"])
    assert "library roof" in results.notice


def test_everyday_words_are_the_last_resort_and_say_so(town):
    results = search(town, "garbage")
    assert ids(results) == ["JAN-005"]
    assert "mean the same" in results.notice
    assert search(town, "qqqqq").total == 0


@pytest.mark.parametrize("table", ["memos", "sections"])
def test_datasette_finds_each_index(town, table):
    assert [row[0] for row in town.query(*detect_fts_sql(table))] == [f"{table}_fts"]


def test_an_id_is_found_through_the_index_that_datasette_uses(town):
    sql = "SELECT global_id FROM memos WHERE rowid IN (SELECT rowid FROM memos_fts WHERE memos_fts MATCH ?)"
    assert town.value(sql, [match_expression("apr 1")]) == "APR-001"


SYNTAX = ['"', "-", "*", " OR ", " NOT ", "NEAR(", ":", "^", "{", " ", "ferry", "park", "jan-3", "'s", "_"]


@given(st.lists(st.text(max_size=5) | st.sampled_from(SYNTAX)).map("".join))
@example("\ud800\0")
@example("a OR " * 3000)
def test_no_text_raises(town, text):
    matching = town.value("SELECT count(*) FROM memos_fts WHERE memos_fts MATCH ?", [match_expression(text)])
    assert search(town, text).total >= (matching if '"' not in text and "-" not in text else 0)
    assert search(town, "ferry", Filters(author=f"x{text}")).total == 0


@pytest.mark.parametrize(
    ("text", "expected", "words"),
    [
        ("4th street", "MAY-001", "Fourth Street"),
        ('"4th street"', "MAY-001", "Fourth Street"),
        ("sixth street", "MAY-002", "6th Street"),
        ("ward two", "JAN-006", "Ward 2"),
    ],
)
def test_a_number_is_found_in_digits_or_in_words(text, expected, words):
    paved = [
        memo("MAY-001", "Paving", "Crews will pave Fourth Street."),
        memo("MAY-002", "Paving", "Crews will pave 6th Street."),
    ]
    (hit,) = search(build_town([*MEMOS, *paved]), text).hits
    assert (hit.memo.global_id, marked(hit.passages[0].segments)) == (expected, [words])


def test_part_of_a_longer_number_has_no_other_form():
    assert "four" not in match_expression("4.5 C-4 4,000 4*")


def test_operators_and_numbers_ask_for_the_words_alone(town):
    assert ids(search(town, "garbage")) == ["JAN-005"]
    for text in ('"garbage"', "garbage*", "garbage -ferry", "garbage OR zebra", "98765 garbage"):
        assert not ids(search(town, text)), text
