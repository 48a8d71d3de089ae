"""Questions with two sides, on the catalog, with no local model."""

import pytest

from reno_memos.answers.answer import Answer
from reno_memos.answers.ask import ask
from reno_memos.answers.sides import sides_of


@pytest.mark.parametrize(
    ("question", "first", "second"),
    [
        ("Is the Hexagon upgrade connected to the Lear Theater?", "MAR-010", "MAR-012"),
        ("compare the horse fence and the Hi-Way 40 motel", "FEB-006", "FEB-014"),
        ("does the evacuation study affect the Trego battery project", "FEB-012", "MAR-011"),
    ],
)
def test_each_subject_gets_its_own_memos(catalog_store, question, first, second):
    one, other = sides_of(catalog_store, question)
    assert first in one.ids and second in other.ids
    assert {first, second} <= {memo.global_id for memo in ask(catalog_store, question).memos[:5]}


@pytest.mark.parametrize(
    "question",
    [
        "How much are the first and second code enforcement citations?",
        "What will the Trego battery system be connected to?",
        "Is the sewer connection fee going up?",
        "trees and shrubs code update status",
        "Is MAR-010 connected to MAR-012?",
    ],
)
def test_a_joining_word_alone_makes_no_second_subject(catalog_store, question):
    assert sides_of(catalog_store, question) == ()


def test_nothing_in_common_is_an_answer_and_is_told_as_our_finding(catalog_store):
    answer = ask(
        catalog_store, "Is the Hexagon dispatch upgrade connected to the airport board appointments?"
    )
    lead, first, second = answer.claims
    assert lead.text.startswith("We found no memo that links")
    assert (lead.type, lead.basis) == ("gap", "computed")
    assert (first.memo_ids, second.memo_ids) == (("MAR-010",), ("MAR-015",))
    assert "full text" in answer.notice


def test_what_both_name_leads_with_evidence_from_each(catalog_store):
    lead = ask(catalog_store, "What do Park Partners and the park vandalism have in common?").claims[0]
    assert "Oxbow" in lead.text
    assert {one.global_id for one in lead.evidence} == {"JAN-005", "MAR-013"}


def test_a_memo_that_names_the_other_side_leads(catalog_store):
    lead = ask(catalog_store, "what's the tie between the school interns and the Clean and Safe team").claims[
        0
    ]
    assert lead.text.startswith("One memo speaks of both")
    assert lead.memo_ids == ("FEB-007",)


def test_a_comparison_is_a_table_that_can_be_saved(catalog_store):
    answer = ask(catalog_store, "Which got more money, the Evelyn Mount remodel or the Hi-Way 40 motel?")
    assert [row.memo_ids for row in answer.comparison] == [("FEB-005",), ("FEB-014",)]
    assert "$3,000,000" in answer.claims[0].text
    # Without the reader, no figure is lifted out of its sentence.
    assert [row.figure for row in answer.comparison] == [None, None]
    assert Answer.from_json(answer.to_json()) == answer


def test_what_changes_for_a_group_spans_subjects(catalog_store):
    answer = ask(catalog_store, "What changes for seniors this year?")
    told = {global_id for claim in answer.claims for global_id in claim.memo_ids}
    assert {"MAR-009", "APR-010"} <= told


def test_a_name_that_the_registry_lacks_is_given_whole(catalog_store):
    lead = ask(catalog_store, "is the sewer fee related to the garbage rate increase").claims[0]
    assert lead.text.endswith("Both name Consumer Price Index.")
    assert {"APR-009", "MAR-009"} <= set(lead.memo_ids)


def test_a_name_from_the_other_sides_title_leaves_a_link_in_doubt(documents_store):
    lead = ask(documents_store, "Is the horse fence connected to the road projects?").claims[0]
    assert lead.text.startswith("We could not tell whether a memo links them")
    assert lead.memo_ids == ("FEB-006",)
