from datetime import date

import pytest

from reno_memos.knowledge.city import City
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.records import Alias, Entity, Memo, Section
from reno_memos.knowledge.statements import cut_memo
from reno_memos.language.times import Calendar
from reno_memos.roundups.ties import read_ties

CALENDAR = Calendar(date(2026, 4, 10))
RESOLVER = Resolver(
    [
        Entity("pc", "Planning Commission", "board"),
        Entity("hb", "Harbor Board", "board"),
        Entity("w2", "Ward 2 Advisory Board", "board"),
        Entity("oak", "City of Oakby", "agency"),
        Entity("aq", "Ada Quill", "person"),
    ],
    [Alias("hb", "HBD")],
    [],
    City(name="Elm", time_zone="UTC", fiscal_year_start=7),
)


def ties(text):
    memo = Memo("APR-001", "Apr", 1, "2026-04-10", "Title")
    return read_ties(cut_memo(memo, [Section("APR-001", 1, None, text)], CALENDAR), CALENDAR, RESOLVER)


def sittings(text):
    return "; ".join(f"{one.date[5:]} {one.body} {one.stage}" for one in ties(text).meeting_items)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("On March 4, Council approved the lease.", "03-04 City Council reported"),
        ("The Elm City Council denied the appeal on March 4, 2026.", "03-04 City Council reported"),
        (
            "At its March 4 meeting, the Planning Commission heard the case.",
            "03-04 Planning Commission reported",
        ),
        (
            "At the March 4, 2026, meeting of the Elm City Council, Council asked for more.",
            "03-04 City Council reported",
        ),
        ("The lease was approved by the City Council on March 4.", "03-04 City Council reported"),
        ("The lease was approved by Council at its March 4 meeting.", "03-04 City Council reported"),
        ("On March 4, staff presented the lease to the Harbor Board.", "03-04 Harbor Board reported"),
        ("Following Council's vote on March 4, staff will sign it.", "03-04 City Council reported"),
        ("Council did not approve the lease on March 4.", "03-04 City Council reported"),
        ("The lease was scheduled for Council review on March 4.", "03-04 City Council planned"),
        ("Council was to consider the lease on March 4.", "03-04 City Council planned"),
        ("Council will consider the lease on Wednesday, April 22.", "04-22 City Council planned"),
        ("Staff will bring the lease to Council on April 22.", "04-22 City Council planned"),
        ("The lease is due to return to the City Council on April 22.", "04-22 City Council planned"),
        ("The lease is on the Council agenda for April 22.", "04-22 City Council planned"),
        ("A public hearing before the City Council is scheduled for April 22.", "04-22 City Council planned"),
        (
            "The lease will be presented to City Council for approval on April 22.",
            "04-22 City Council planned",
        ),
        ("Staff will speak at the May 4 HBD meeting.", "05-04 Harbor Board planned"),
        ("The Library Committee will review the plan on May 4.", "05-04 Library Committee planned"),
        ("Staff will return to Council in June.", "06 City Council planned"),
        ("The lease will not go to Council on April 22.", "04-22 City Council changed"),
        ("The April 22 Council meeting has been cancelled.", "04-22 City Council changed"),
        ("The Oakby City Council approved its share on March 4.", "03-04 Oakby City Council reported"),
        (
            "The County Planning Commission approved it on March 4.",
            "03-04 County Planning Commission reported",
        ),
        (
            "The Planning Commission approved it on March 4, and Council will hear it on April 22.",
            "03-04 Planning Commission reported; 04-22 City Council planned",
        ),
        (
            "It goes to the Planning Commission on April 15 and to Council on May 6.",
            "04-15 Planning Commission planned; 05-06 City Council planned",
        ),
        ("On March 4, Council approved a lease that ends on June 30.", "03-04 City Council reported"),
    ],
)
def test_a_matter_is_tied_to_the_body_and_the_day(text, expected):
    assert sittings(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Staff sent a memo to Council on March 4.",
        "Council adopted the plan at the September 16 meeting.",
        "Council will hear the plan on November 18.",
        "Council accepted the leases on March 3, June 17, and July 1 of 2025.",
        "Staff updated Council by email on March 4.",
        "Council approved a lease that began on March 4.",
        "Council approved a fee effective on March 4.",
        "Council approved a permit for the parade on March 4.",
        "Council approved closing Main Street on June 5.",
        "Council will consider closing Main Street on June 5.",
        "Council directed staff to pave the road on March 4.",
        "Council asked about the fire at the mill on March 4.",
        "Council will consider a permit for June 5.",
        "Staff will report before the April 22 Council meeting.",
        "Staff will report prior to the Council meeting on April 22.",
        "Staff will report to Council by April 22.",
        "The open house is in Council Chambers on April 22.",
        "Council members toured the plant on March 4.",
        "Council Member Quill will hold a meeting on April 22.",
        "At the March 4 meeting, residents asked Council for a crossing.",
        "Applications for the Harbor Board close on April 22.",
        "The Harbor Board had two vacancies on April 1.",
        "The Board approved it on March 4.",
        "The Housing Trust Council funds such work. The Council approved the grant on March 4.",
        "On March 4, a storm closed the road, and Council asked for a report.",
        "Grants will be announced on April 22, as Council asked.",
    ],
)
def test_a_date_that_is_not_the_meetings_is_tied_to_none(text):
    assert sittings(text) == ""


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The park in Ward 3 reopens.", [("Ward 3", "other", None)]),
        ("Crews swept Wards 1 and 12.", [("Ward 1", "other", None), ("Ward 12", "other", None)]),
        ("The Third Ward gets $5,000.", [("Ward 3", "money", None)]),
        ("The park is in Council District 7.", [("District 7", "other", None)]),
        ("Councilmember Ada Quill (Ward 2) spoke.", [("Ward 2", "member", "Ada Quill")]),
        ("Ward 2 Council Member Ada Quill spoke.", [("Ward 2", "member", "Ada Quill")]),
        ("Councilmember Ada Quill toured Ward 2.", [("Ward 2", "other", None)]),
        ("Ward 2 Advisory Board\nCouncil Liaison: Ada Quill", [("Ward 2", "liaison", "Ada Quill")]),
        ("Fire District 7 sent an engine.", []),
        ("Crews swept each ward 2 times.", []),
        ("Oakby's Ward 2 has a like program.", []),
    ],
)
def test_a_ward_is_read_only_where_it_is_named(text, expected):
    assert [(one.name, one.topic, one.person) for one in ties(text).ward_mentions] == expected
