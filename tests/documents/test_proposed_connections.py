"""Connections that Claude proposes, against a stand-in."""

import json

import pytest
from invented_documents import memo, rows, save

FLOOD = "The basement of the old depot flooded on May 2, 2027, and its boiler was ruined."
SHELTER = "The winter shelter will open in the basement of the old depot on November 1, 2027."
PROPOSAL = {
    "title": "The winter shelter is planned for a basement that flooded",
    "joined_by": "place",
    "subject": "The old depot",
    "sides": [
        {
            "memo": "JUN-001-2027",
            "says": "The basement of the old depot flooded in May 2027.",
            "quote": FLOOD,
        },
        {"memo": "JUN-002-2027", "says": "The winter shelter will open in the old depot.", "quote": SHELTER},
    ],
    "why": "The shelter is to open where the boiler was ruined.",
}
SHOWN = "SELECT text FROM findings WHERE kind = 'connection'"


def with_first_side(**changes):
    return PROPOSAL | {"sides": [PROPOSAL["sides"][0] | changes, PROPOSAL["sides"][1]]}


@pytest.fixture
def build(cli, fake_claude):
    save("a.txt", memo("Storm Report", body=f"{FLOOD}\n"))
    save("b.txt", memo("Winter Shelter", "June 20, 2027", f"{SHELTER}\n"))

    def build(*proposals, engine="claude"):
        def answer(request):
            replies = {"connections": list(proposals), "category": "", "sure": False, "summary": ""}
            return {
                name: replies.get(name, [])
                for name in request["output_config"]["format"]["schema"]["properties"]
            }

        fake_claude.respond = answer
        result = cli("build", "--no-catalog", "--documents", "documents", "--engine", engine)
        assert result.exit_code == 0, result.stderr
        return result

    return build


def waiting(cli):
    return json.loads(cli("review", "connection", "--json").stdout)


def test_a_proposal_waits_in_review_and_once_accepted_needs_no_model(build, cli):
    build(PROPOSAL)
    assert rows(SHOWN) == []
    (item,) = waiting(cli)
    assert [each["text"] for each in item["evidence"]] == [FLOOD, SHELTER]
    assert cli("review", item["id"], "accept").exit_code == 0
    build(engine="rules")
    ((text,),) = rows(SHOWN)
    assert text.startswith(PROPOSAL["title"]) and text.endswith(PROPOSAL["why"])
    assert waiting(cli) == []


def test_a_rejected_proposal_does_not_come_back(build, cli):
    build(PROPOSAL)
    cli("review", waiting(cli)[0]["id"], "reject")
    build(PROPOSAL)
    assert rows("SELECT id FROM connections") == []


def test_what_the_memos_do_not_back_is_left_out_with_a_word(build):
    result = build(
        with_first_side(quote="The depot burned to the ground."),
        with_first_side(says="The flood at the old depot did $900,000 of damage."),
        with_first_side(memo="JUN-009-2027"),
        PROPOSAL | {"why": "The shelter is late because of the flood."},
        PROPOSAL | {"why": "The shelter has 40 beds."},
        PROPOSAL | {"sides": PROPOSAL["sides"][1:]},
    )
    assert rows("SELECT id FROM connections") == []
    assert "6 connections that Claude proposed did not pass" in result.stderr
