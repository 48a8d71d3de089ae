import pytest
from hypothesis import given
from hypothesis import strategies as st

from reno_memos.briefing.limits import take_limit
from reno_memos.briefing.results import Limit
from reno_memos.briefing.template import read_template
from reno_memos.errors import RenoError


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("(80 words)", Limit(80)),
        ("no more than one page", Limit(400)),
        ("half a page at most", Limit(200)),
        ("[max. 1,200 words]", Limit(1200)),
        ("50-75 words", Limit(75)),
        ("seventy-five words or fewer", Limit(75)),
        ("Word limit: 60", Limit(60)),
        ("two or three sentences", Limit(sentences=3)),
        ("up to 4 bullets, under 90 words", Limit(90, 4)),
        ("at least 50 words", Limit()),
        ("Ward 3 in 2026", Limit()),
    ],
)
def test_limits(text, limit):
    assert take_limit(text)[1] == limit


@pytest.mark.parametrize(
    "outline",
    [
        "# Office brief\n## Issue (40 words)\n## Cost\nGive the sums.\n## Next steps",
        "**Issue** (40 words)\n\n**Cost:** Give the sums.\n\n**Next steps**",
        "STAFF NOTE\nTo: Council\n\n1. Issue - max 40 words\n2. Cost\n   Give the sums.\n3. Next steps",
        "I. Issue\nNo more than 40 words.\nII. Cost\n- Give the sums.\nIII. Next steps",
        "Issue\nKeep to 40 words.\n\nCost\nGive the sums.\n\nNext steps\n",
        "Issue [40 words]\nCost: Give the sums.\nNext steps",
        "Issue\n- 40 words\nCost\n- Give the sums.\nNext steps",
        "- Issue (40 words)\n- Cost\n  - Give the sums.\n- Next steps",
        "Issue\n-----\n(40 words)\n\nCost\n----\nGive the sums.\n\nNext steps\n----------",
        "Briefing template\n\nISSUE\n40 words\nCOST\nGive the sums.\nNEXT STEPS",
    ],
)
def test_every_layout_gives_the_same_sections(outline):
    issue, cost, steps = read_template(outline).sections
    assert [s.text.split(". ")[-1].lower() for s in (issue, cost, steps)] == ["issue", "cost", "next steps"]
    assert (issue.limit, cost.limit, cost.asks) == (Limit(40), Limit(), "Give the sums.")


def test_a_limit_that_is_a_sentence_leaves_no_full_stop_behind():
    assert take_limit("Give the costs. No more than half a page.") == ("Give the costs.", Limit(200))


def test_limits_on_the_whole_and_on_each():
    template = read_template(
        "# Note\nNo more than one page.\nEach section under 50 words.\n## One\n## Two (9 words)"
    )
    assert (template.title, template.words) == ("Note", 400)
    assert [section.limit.words for section in template.sections] == [50, 9]


@pytest.mark.parametrize(
    ("outline", "said"), [(" \n", "is empty"), ("---", "no headings"), ("# A\n" * 40, "40")]
)
def test_unusable_outlines(outline, said):
    with pytest.raises(RenoError, match=said):
        read_template(outline)


@given(
    st.lists(st.sampled_from([*"#*-=_\n\n :.()1aA\t", "Cost", "**", "5 words", "half a page"])).map("".join)
)
def test_any_text_is_read_or_refused(outline):
    try:
        sections = read_template(outline).sections
    except RenoError as error:
        assert "outline" in str(error)
    else:
        assert all(section.text for section in sections)


@pytest.mark.parametrize("space", ["\xa0", "\u202f", "\u2009", "  ", " \u200b"])
def test_any_kind_of_space_reads_as_a_space(space):
    outline = "# Issue (seventy\u2011five words)\n# Cost\nGive the costs. No more than half a page."
    issue, cost = read_template(outline.replace(" ", space)).sections
    assert (issue.text, issue.limit, cost.limit) == ("Issue", Limit(75), Limit(200))


@pytest.mark.parametrize(
    "headings",
    [
        ["Summary", "Use of funds", "What did the survey find?", "next steps"],
        ["Office space", "State funding", "List of projects", "Keep Heron Park Clean"],
        ["what happened?", "how much does it cost?", "who decides?"],
        ["summary", "3 points of concern", "2026 budget"],
    ],
)
@pytest.mark.parametrize("joint", ["\n", "\r\n\r\n", "; "])
def test_every_plain_line_is_a_heading(headings, joint):
    assert [section.text for section in read_template(joint.join(headings)).sections] == headings


@pytest.mark.parametrize(
    ("outline", "read"),
    [
        ("1. Status\n   a. Pumps\n   b. Pipes\nCost", ["1. Status", ">a. Pumps", ">b. Pipes", "Cost"]),
        ("ISSUE\nSTATUS\nPump repairs\nCOST", ["ISSUE", "STATUS", ">Pump repairs", "COST"]),
        ("Issue 50 words\n\nUse of funds Give the sums.", ["Issue", "Use of funds: Give the sums."]),
        ("Issue\nWhat is it?\nCost\nHow much?", ["Issue: What is it?", "Cost: How much?"]),
        ("1) Issue\nthe gist\n2) Cost\nBy year", ["1) Issue: the gist", "2) Cost: By year"]),
        ("| Part | Limit |\n|---|---|\n| Issue | 50 words |\n| Cost | 9 words |", ["Issue", "Cost"]),
    ],
)
def test_subheadings_and_notes(outline, read):
    shown = [
        ">" * (one.level - 1) + ": ".join(filter(None, [one.text, one.asks]))
        for one in read_template(outline).sections
    ]
    assert shown == read


def test_a_letterhead_is_named_as_unused():
    template = read_template("TOWN OF HERON\nCOUNCIL NOTE\nTo: Mayor\nFrom: Staff\n\nIssue\nCost")
    assert (template.title, template.unused) == (
        "COUNCIL NOTE",
        ("TOWN OF HERON", "To: Mayor", "From: Staff"),
    )
    assert [section.text for section in template.sections] == ["Issue", "Cost"]
