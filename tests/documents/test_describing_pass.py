import csv
import json

import pytest
from invented_documents import BODY, memo, rows, save

from reno_build.extract.descriptions.category import load_categories
from reno_build.extract.descriptions.excerpts import decider_of, find_excerpts
from reno_build.extract.engine import Reading
from reno_build.scoring import score_categories
from reno_memos.knowledge.records import Category, Memo, Section
from reno_memos.knowledge.statements import calendar_of, cut_memo
from reno_memos.language.reading import Sentence
from reno_memos.language.sentences import sentences
from reno_memos.language.words import squash

MEMO = Memo("JUN-001-2027", "Jun", 1, "2027-06-03", "Pond Report - May 2027", period="2027-05")
STANDING = "The pond team looks after the pond for the good of all who live in the city."


def statements(text, heading=None, previous=""):
    sections, calendar = (Section(MEMO.global_id, 1, heading, text),), calendar_of(MEMO, 7)
    reading = Reading(MEMO, sections, tuple(cut_memo(MEMO, sections, calendar)), calendar)
    return find_excerpts(reading, set(sentences(previous)))


def test_a_memo_outside_the_catalog_is_described_in_its_own_words(cli):
    save("a.txt", memo("Heron Park Bridge Repair"))
    cli("build", "--no-catalog", "--documents", "documents")
    _, _, decided, _, ahead = BODY.splitlines()
    fields = "category, summary_origin, key_stats, key_decisions, action_items"
    assert rows(f"SELECT {fields} FROM memos") == [("Infrastructure", "excerpt", decided, decided, ahead)]
    assert rows("SELECT date, made_by, decision FROM decisions") == [("2027-05-12", "City Council", decided)]
    ((summary, keywords),) = rows("SELECT tldr, keywords FROM memos")
    assert "$412,000" in summary
    assert summary in squash(BODY)
    assert "heron park bridge repair" in json.loads(keywords)
    assert not rows("SELECT 1 FROM suggestions WHERE kind = 'category'")


def test_an_unsure_category_and_an_unknown_author_go_to_review(cli):
    save("a.txt", memo("Odds and Ends", body="The office has new software for its volunteers this year.\n"))
    cli("build", "--no-catalog", "--documents", "documents")
    suggested = rows("SELECT kind, text FROM suggestions")
    assert ("name", "Ada Marsh") in suggested
    assert ("category", *rows("SELECT category FROM memos")[0]) in suggested


def test_a_memo_with_no_cue_has_no_category(cli):
    save("a.txt", memo("Odds and Ends", body="Nothing of note took place at all during the week.\n"))
    cli("build", "--no-catalog", "--documents", "documents")
    assert rows("SELECT category FROM memos") == [(None,)]
    assert rows("SELECT text FROM suggestions WHERE kind = 'category'") == [("None yet",)]


def test_the_summary_is_the_news_and_not_what_every_issue_says():
    old, new = (
        "In April 2027, the team pulled 90 bags of weeds.",
        "In May 2027, the team pulled 40 bags of weeds.",
    )
    found = statements(f"{STANDING} {old} {new}", previous=f"{STANDING} {old}")
    assert (found.summary, found.key_stats) == (new, (new,))


def test_highlights_make_a_summary():
    found = statements("• 4 walks\n• 12 bags of\nweeds\n• 2 citations", "May Highlights")
    assert found.summary == "4 walks • 12 bags of weeds • 2 citations"


def test_rows_of_a_table_and_references_are_no_key_figures():
    text = "The rule is in Section 8.32 of the code since 2019.\nSite Bags\nHeron 4\nOtter 7\nTotal 11"
    assert statements(text).key_stats == ()


@pytest.mark.parametrize(
    ("sentence", "who"),
    [
        ("The Planning Commission unanimously denied the permit.", "Planning Commission"),
        ("The plan was adopted by the City Council in May.", "City Council"),
        ("If Council approved the plan, work would start in May.", None),
        ("Council has not approved the plan.", None),
        ("Staff recommends that Council approve the plan.", None),
    ],
)
def test_only_a_decision_that_was_made_counts(sentence, who):
    assert decider_of(Sentence(sentence, calendar_of(MEMO, 7))) == who


def test_categories_hold_without_cues_that_only_the_scored_memo_has(full_store):
    score = score_categories(full_store)
    assert score.of == full_store.coverage.memos
    assert score.right >= 0.75 * score.of


def test_a_catalogs_own_categories_are_the_only_ones():
    categories = load_categories([Category("Ponds & Weirs"), Category("Housing")])
    assert categories.guess("Weir Repair Software", "").category == "Ponds & Weirs"
    assert categories.guess("Software", "").category is None


def test_the_catalogs_fields_win(full_db, catalog_db):
    fields = "SELECT global_id, title, category, tldr, key_stats, keywords FROM memos"
    assert rows(fields, full_db) == rows(fields, catalog_db)


def test_the_citys_memos_from_their_texts_alone(documents_store, corpus):
    with (corpus / "index.csv").open(encoding="utf-8") as file:
        expected = {row["global_id"]: row["category"] for row in csv.DictReader(file)}
    memos = documents_store.select(Memo)
    right = sum(each.category == expected[each.global_id] for each in memos)
    print(f"Right: {right} of {len(expected)}")
    assert right >= 0.75 * len(expected)
    for each in memos:
        text = squash((corpus / "text" / f"{each.global_id}.txt").read_text(encoding="utf-8"))
        assert all(line in text for line in [each.tldr, *each.statements]), each.global_id


def test_a_sentence_that_starts_late_in_a_line_can_be_the_summary():
    news = "In May, crews\nremoved 410 pounds of weed from the pond, the most in any month so far."
    assert statements(f"{STANDING} {news}").summary == squash(news)


def test_the_issues_of_a_new_report_share_a_category_or_have_none(cli):
    bodies = {"April": "The mural and the sculpture were seen.", "May": "All was quiet and nothing was seen."}
    for day, (month, body) in enumerate(bodies.items(), 1):
        save(f"{month}.txt", memo(f"Monthly Otter Tally - {month} 2027", f"June {day}, 2027", body))
    save("other.txt", memo("Otters", "June 9, 2027", "Nobody has seen one of them of late."))
    assert cli("build", "--no-catalog", "--documents", "documents").exit_code == 0
    assert rows("SELECT category FROM memos ORDER BY date_published") == [("Arts & Culture",)] * 2 + [(None,)]


@pytest.mark.parametrize(
    "opening",
    [
        "The purpose of this memo is to tell of damage to several footbridges.",
        "On May 3, 2027, a contractor told the City of new prices for dredging.",
        "Council asked staff about the following:\n• Dredging\n• Footbridges",
    ],
)
def test_the_summary_is_what_the_memo_announces_and_stands_alone(opening):
    stray = "The damage at the pond was repaired on May 20, 2027 for $900."
    assert statements(f"{opening}\n\n{stray}").summary.startswith(squash(opening))
