"""Connections that the detectors find in invented memos, with names that no registry has."""

from pathlib import Path

import pytest
from invented_findings import memo, of_kind, patterns, written

from reno_memos.errors import InputError
from reno_memos.knowledge.records import Connection, Evidence, Series

DAMAGE = "Vandals damaged the restrooms at Juniper Flats Park twice during the last week of May."
CONCERTS = "The jazz concerts will move to Juniper Flats Park on July 10, 2026."
GRANT_ENDS = "Funding from the Quail Ridge Grant will expire on December 31, 2026."
FARE = "The bus fare for seniors will increase from $1.00 to $1.50 on August 1, 2026."
GRANT_PAYS = "The shuttle costs $240,000 a year, which the Quail Ridge Grant pays."


def build(first, second, titles=("Restroom Repairs", "Jazz Concerts"), more=(), **fields):
    memos = [
        (memo("JUN-001", "2026-06-01", titles[0]), first),
        (memo("JUN-002", "2026-06-15", titles[1]), second),
    ]
    return patterns(**written(*memos, *more) | fields)


@pytest.mark.parametrize(
    ("first", "second", "joined_by", "subject"),
    [
        (DAMAGE, CONCERTS, "place", "Juniper Flats Park"),
        (GRANT_ENDS, GRANT_PAYS, "money", "Quail Ridge Grant"),
        (
            "The opening of the Cedar Street Library has been postponed until next spring.",
            "The tax clinic will operate from the Cedar Street Library starting in September.",
            "tension",
            "Cedar Street Library",
        ),
        (
            "The sign rules will go to the Design Standards Commission for a recommendation in August.",
            "Three members of the Design Standards Commission resigned during the month of May.",
            "body",
            "Design Standards Commission",
        ),
        (
            FARE,
            "Funding for the lunches served to older adults ends on September 30, 2026.",
            "people",
            "Seniors",
        ),
        (FARE, "The lunch program for seniors will be discontinued on June 30, 2026.", "people", "Seniors"),
        (
            "Work on the Cedar Street Library is on hold while the soil is being tested.",
            "The tax clinic will operate from the Cedar Street Library starting in September.",
            "tension",
            "Cedar Street Library",
        ),
        (
            "Compliance with Senate Bill 212 is estimated to cost $90,000 in new bins.",
            "Under SB 212, restaurants must keep a record of all food that they donate.",
            "law",
            "SB 212",
        ),
        (
            "Council awarded a paving contract of $800,000 to Ridgeline Builders, Inc. in May.",
            "The roof that Ridgeline Builders, Inc. installed last year has a serious leak.",
            "vendor",
            "Ridgeline Builders, Inc",
        ),
        (
            "Staff moved $412,350 out of the reserve for replacing the oldest playgrounds.",
            "The settlement of $412,350 was paid to the claimant on the first of June.",
            "money",
            "$412,350",
        ),
        (
            "Room tax revenue was lower this year, with fewer visitors at the jazz concerts.",
            "Staff have booked six bands for the jazz concerts on the courthouse lawn.",
            "topic",
            "Jazz concerts",
        ),
    ],
)
def test_a_rare_thing_with_a_stake_on_each_side_joins_two_subjects(first, second, joined_by, subject):
    collection = build(first, second)
    (connection,), (finding,) = collection.connections, of_kind(collection, "connection")
    assert (connection.joined_by, finding.subject, finding.basis) == (joined_by, subject, "inferred")
    assert set(finding.evidence) == {Evidence("JUN-001", "memo", first), Evidence("JUN-002", "memo", second)}
    assert all(part in finding.text for part in (subject, "Restroom Repairs", "Jazz Concerts", first, second))


@pytest.mark.parametrize(
    ("first", "second"),
    [
        # Merely named.
        ("Staff met with the neighbours of Juniper Flats Park on the third of May.", CONCERTS),
        # Denied, or only supposed.
        ("Inspectors found no damage at Juniper Flats Park after the storm in May.", CONCERTS),
        ("If Juniper Flats Park is damaged by a flood, the insurer pays for the repairs.", CONCERTS),
        ("The work at Juniper Flats Park was not delayed by the storm in May.", CONCERTS),
        ("Funding from the Quail Ridge Grant will not expire on December 31, 2026.", GRANT_PAYS),
        # Applications that close, and funding that starts.
        (FARE, "Applications for the garden program for seniors will close on July 31, 2026."),
        (FARE, "New funding for the lunches served to seniors is effective on July 31, 2026."),
        (
            "The Quail Ridge Grant will be awarded by the end of December 2026.",
            "Staff will apply to the Quail Ridge Grant for the stage.",
        ),
        (FARE, "Funding for the senior planner and two analysts ends on September 30, 2026."),
        # Both tell of the delay.
        (
            "The opening of the Cedar Street Library has been postponed until next spring.",
            "Work on the Cedar Street Library is delayed, as Council heard in May. "
            "The tax clinic will operate from the Cedar Street Library once it opens.",
        ),
        # Another place, a department, the fund that pays for everything, and a round sum.
        (DAMAGE.replace("Juniper Flats", "Juniper Hills"), CONCERTS),
        (
            "The Public Works Department reported damage to two of its trucks in May.",
            "The Public Works Department will close the street for the concerts in July.",
        ),
        (
            "The repairs will cost $50,000, which comes from the General Fund this year.",
            "The General Fund pays $50,000 toward the stage and the sound system.",
        ),
        # A form's standing words.
        (GRANT_PAYS, GRANT_PAYS),
    ],
)
def test_no_connection(first, second):
    assert build(first, second).connections == ()


def test_memos_on_one_subject_are_not_connected():
    assert build(DAMAGE, CONCERTS, ("Juniper Flats Repairs", "Juniper Flats Reopening")).connections == ()
    assert build(DAMAGE, CONCERTS, series=[Series("Notes", None, ("JUN-001", "JUN-002"))]).connections == ()


def passing_mentions(count, year=2026):
    text = "Staff held meeting number {} with the neighbours of Juniper Flats Park."
    days = [
        (f"JUL-00{n}" + (f"-{year}" if year != 2026 else ""), f"{year}-07-0{n}") for n in range(1, count + 1)
    ]
    return [(memo(key, day, f"Meeting {key}"), text.format(day[-1])) for key, day in days]


def test_a_commoner_thing_is_a_weaker_link_and_keeps_its_id():
    (alone,), (commoner,), (later,) = (
        build(DAMAGE, CONCERTS, more=more).connections
        for more in ((), passing_mentions(2), passing_mentions(6, 2028))
    )
    assert alone.id == commoner.id == later.id
    assert commoner.importance < alone.importance == later.importance
    assert build(DAMAGE, CONCERTS, more=passing_mentions(6)).connections == ()


def test_one_fund_joins_several_subjects():
    third = (
        memo("JUN-003", "2026-06-20", "Tree Planting"),
        "The Quail Ridge Grant gave $75,000 for new street trees.",
    )
    (finding,) = of_kind(build(GRANT_ENDS, GRANT_PAYS, more=[third]), "connection")
    assert finding.memo_ids == ("JUN-001", "JUN-002", "JUN-003")


def test_the_catalogs_connection_stands_for_the_detectors_and_gets_the_citys_words():
    sides = (
        Evidence("JUN-001", "summary", "It was damaged."),
        Evidence("JUN-002", "summary", "Concerts come."),
    )
    cues = (
        Evidence("JUN-001", "summary", "vandals  damaged"),
        Evidence("JUN-002", "summary", "not in the memo"),
    )
    written_down = Connection("connection-1", "One park", "place", "The park", sides, "Ask.", cues=cues)
    (finding,) = of_kind(build(DAMAGE, CONCERTS, connections=[written_down]), "connection")
    assert finding.text == "One park. It was damaged. Concerts come. Ask."
    assert finding.evidence == (Evidence("JUN-001", "memo", DAMAGE), sides[1])


def test_a_faulty_group_is_named():
    Path("registry").mkdir()
    Path("registry/groups.yaml").write_text("groups:\n  Cyclists: cyclist\n")
    with pytest.raises(InputError, match=r"groups\.yaml, groups, Cyclists"):
        build(DAMAGE, CONCERTS)


def test_the_real_memos_alone_give_each_kind_of_link(documents_store):
    found = {(each.joined_by, frozenset(each.memo_ids)): each for each in documents_store.select(Connection)}
    assert {
        ("place", frozenset({"JAN-005", "MAR-013"})),
        ("people", frozenset({"MAR-009", "APR-010"})),
        ("tension", frozenset({"FEB-016", "APR-009"})),
        ("law", frozenset({"FEB-015", "MAR-024"})),
    } <= found.keys()
    tree_code = found["body", frozenset({"MAR-022", "APR-013"})]
    assert "4 vacancies on the Urban Forestry Commission" in tree_code.sides[1].text
