import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from invented_town import build_town

from reno_memos.retrieval.pipeline import Arms, retrieve, unloaded_titles
from reno_memos.retrieval.question import understand


@pytest.fixture(scope="module")
def town():
    return build_town()


def found(store, text, **options):
    return {hit.memo.global_id: hit for hit in retrieve(store, understand(store, text), **options).hits}


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("why did my trash bill jump", "JAN-005"),
        ("libary", "MAR-002"),
        ("parking", "JAN-003"),
        ("parks", "JAN-004"),
        ("what is HHT up to", "FEB-002"),
        ("anything in ward two?", "JAN-006"),
        ("does FEB-002 mention the ferry", "FEB-002"),
        ("ferry trips in February", "MAR-001"),
        ("ferry memos published in February", "FEB-001"),
        ("the latest on the ferry", "APR-001"),
        ("tulips", "FEB-004"),
        ("what is the latest", "APR-015"),
    ],
)
def test_the_first_memo(town, text, first):
    assert next(iter(found(town, text))) == first


def test_a_period_of_publication_shuts_other_memos_out(town):
    assert list(found(town, "ferry memos published in February")) == ["FEB-001"]
    assert set(found(town, "which memos came out in March")) == {"MAR-001", "MAR-002"}


def test_an_empty_period_is_loosened_and_says_so(town):
    result = retrieve(town, understand(town, "ferry trips in summer 2024"))
    assert "June 1 to September 22, 2024" in result.notices[0]
    assert {hit.memo.series for hit in result.hits} == {"Ferry"}


def test_an_unknown_id_is_reported(town):
    assert retrieve(town, understand(town, "DEC-009")).notices == ("No memo with the id DEC-009 is loaded.",)


@pytest.mark.parametrize(
    ("text", "reached", "via"),
    [
        ("fog", "APR-001", "in the same series as MAR-001"),
        ("library", "FEB-002", "funds MAR-002"),
        ("pier", "MAR-002", "funded by FEB-002"),
        ("garage", "JAN-006", "in the thread “Downtown works” with JAN-003"),
        ("tulips", "FEB-004", "replaces FEB-003"),
    ],
)
def test_each_memo_says_how_it_was_reached(town, text, reached, via):
    hit = found(town, text)[reached]
    assert hit.via == via
    assert reached not in found(town, text, arms=Arms(hop=False, filters=False))


def test_weekly_reports_leave_room_for_the_rest(town):
    assert "JAN-007" not in found(town, "noise", limit=4, arms=Arms(hop=False))
    assert "JAN-007" in found(town, "noise", limit=4)


def test_a_hit_names_its_best_sections(town):
    assert found(town, "slate")["MAR-002"].sections == (1,)


@pytest.mark.parametrize(
    ("text", "doc_ids"), [("ferry", [2, 1]), ("ferry in February 2025", [1, 2]), ("zoo", [3]), ("tulips", [])]
)
def test_titles_that_are_listed_and_not_loaded(town, text, doc_ids):
    assert [entry.doc_id for entry in unloaded_titles(town, understand(town, text))] == doc_ids


FRAGMENTS = [
    "ferry",
    "since",
    "before",
    "FY00",
    "q1",
    "may",
    "feb 30",
    "1900",
    "ward",
    "jan-0",
    "İ",
    '"',
    "last",
]


@given(st.lists(st.text() | st.sampled_from(FRAGMENTS)).map(" ".join))
@example("\ud800 \0 " + "ferry " * 5000)
def test_any_text_is_a_question(town, text):
    question = understand(town, text)
    assert len(retrieve(town, question).hits) <= 12
    assert all(entry.global_id is None for entry in unloaded_titles(town, question))
