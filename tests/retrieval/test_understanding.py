from pathlib import Path

import pytest
from invented_town import build_town

from reno_memos.errors import InputError
from reno_memos.retrieval.question import understand


@pytest.fixture(scope="module")
def town():
    return build_town()


# The newest memo is from Wednesday, April 15, 2026.
@pytest.mark.parametrize(
    ("text", "period"),
    [
        ("trips in march", "2026-03"),
        ("trips in December", "2025-12"),
        ("trips in june", "2026-06"),
        ("december to march", "2025-12-01/2026-03-31"),
        ("jan and feb combined", "2026-01-01/2026-02-28"),
        ("september through march", "2025-09-01/2026-03-31"),
        ("after April 2", "2026-04-03/2026-04-15"),
        ("since christmas", "2025-12-01/2026-04-15"),
        ("last month", "2026-03"),
        ("last week", "2026-04-06/2026-04-12"),
        ("last quarter", "2026-01-01/2026-03-31"),
        ("this year", "2026-01-01/2026-12-31"),
        ("FY26", "2025-07-01/2026-06-30"),
        ("fy 2025/26", "2025-07-01/2026-06-30"),
        ("last fiscal year", "2024-07-01/2025-06-30"),
        ("Q2 FY26", "2025-10-01/2025-12-31"),
        ("the fourth quarter", "2025-10-01/2025-12-31"),
        ("summer 2024", "2024-06-01/2024-09-22"),
        ("over the winter", "2025-12-01/2026-03-20"),
        ("in 2025", "2025-01-01/2025-12-31"),
        ("since February", "2026-02-01/2026-04-15"),
        ("since August", "2025-08-01/2026-04-15"),
        ("after February", "2026-03-01/2026-04-15"),
        ("the past two weeks", "2026-04-01/2026-04-15"),
        ("may I see the $2000 grant", None),
        ("did trips fall", None),
        ("what does JAN-003 say", None),
    ],
)
def test_periods(town, text, period):
    found = understand(town, text).period
    assert (found and found.key) == period


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("which memos came out in March", "published"),
        ("memos from March", "published"),
        ("the ferry report for March", "reported"),
        ("ferry trips in March", "either"),
        ("how many tickets were issued in March", "either"),
        ("what do the memos say about trips in March", "either"),
        ("how many tickets were issued in March, going by the memos", "either"),
    ],
)
def test_a_month_is_of_publication_or_of_the_report(town, text, kind):
    assert understand(town, text).period_kind == kind


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("compare jan-3 with Feb-001", ("JAN-003", "FEB-001")),
        ("jan 3", ("JAN-003",)),
        ("explain memo jan 3", ("JAN-003",)),
        ("what happened on jan 3", ()),
    ],
)
def test_memo_ids(town, text, ids):
    assert understand(town, text).memo_ids == ids


def test_wards_names_and_latest(town):
    question = understand(town, "latest on hht in wards 2 and five")
    assert question.wards == (2, 5)
    assert [entity.id for entity in question.entities] == ["harbor-trust"]
    assert question.latest
    assert [term.word for term in question.terms if term.word.startswith("ward") and not term.known] == [
        "ward 5"
    ]


def test_everyday_words_stand_only_for_what_the_collection_has(town):
    terms = understand(town, "why did my garbage bills jump").terms
    assert {term.word: term.expansions for term in terms} == {
        "garbage": ("waste",),
        "bills": ("rate",),
        "jump": ("increase",),
    }


@pytest.mark.parametrize(
    ("text", "corrections"),
    [("libary roof", {"libary": "library"}), ("garbge", {"garbge": "garbage"}), ("skate", {}), ("sushi", {})],
)
def test_typos_are_mended_and_other_words_left(town, text, corrections):
    terms = understand(town, text).terms
    assert {term.typed: term.word for term in terms if term.typed != term.word} == corrections


def test_users_add_their_own_everyday_words():
    Path("registry").mkdir()
    Path("registry/everyday_words.yaml").write_text("words: [{say: [water taxi], means: [ferry]}]")
    terms = understand(build_town(), "water taxis").terms
    assert ("ferry",) in [term.expansions for term in terms]


def test_a_faulty_glossary_entry_is_named():
    Path("registry").mkdir()
    Path("registry/everyday_words.yaml").write_text("words: [{say: boat, means: [ferry]}]")
    with pytest.raises(InputError, match=r"everyday_words.yaml, .*boat.*not a list"):
        build_town()
