"""Promises and arithmetic, as other authors put them."""

import pytest
from invented_findings import memo, of_kind, patterns, point, written

from reno_memos.knowledge.records import Commitment, Metric, Relationship

FIRST, SECOND = memo("JAN-001", "2026-01-12"), memo("MAR-001", "2026-03-09")
LATE = memo("SEP-001", "2026-09-21", "Library Hours"), "The branch opens on weekdays."


def followed(first, second):
    return patterns(**written((FIRST, first), (SECOND, second), LATE))


@pytest.mark.parametrize(
    ("first", "second", "outcome"),
    [
        ("Design is on track to wrap up by March 31.", "Design of the bowl is now due in June.", "slipped"),
        (
            "A new ramp is expected by April 30.",
            "Because of a strike, the ramp will not come until July.",
            "slipped",
        ),
        (
            "Staff intends to advertise for bids in April.",
            "Bid advertisement was pushed back to June.",
            "slipped",
        ),
        ("The kiln is due in April.", "The maker has revised the kiln’s delivery date to August.", "slipped"),
        (
            "The gate repair will end in February.",
            "The gate repair should now be done by mid-May.",
            "slipped",
        ),
        ("Staff plans to launch an online trail map in February.", "The online trail map went live.", "done"),
        (
            "Staff will present the noise study on March 4.",
            "On March 4, staff presented the noise study.",
            "done",
        ),
        ("The noise study will be revised by March 4.", "Neighbors asked about the noise study.", "open"),
        ("Construction will begin in April.", "Construction will be complete in July.", "open"),
        ("Construction will end in April.", "The construction contract was awarded.", "open"),
        ("Staff will provide another update in March.", "The bowl is popular.", "open"),
        ("The builder intends to break ground in April.", "Groundbreaking is now set for June.", "slipped"),
        ("The park is expected to reopen on April 3.", "The reopening was pushed back to June.", "slipped"),
        ("The park will close for repairs on April 3.", "Repairs will be finished in June.", "open"),
        ("A snack bar will open in April.", "The City decided not to build the snack bar.", "cancelled"),
        ("The snack bar will open in February.", "The snack bar opened as planned.", "done"),
        ("The gas main will be moved by February 20.", "Crews are off the gas line job.", "open"),
        ("Staff will meet shop owners on February 4.", "Nine merchants came on February 4.", "open"),
        ("The gas main will be moved by February 20.", "The bowl is popular.", "open"),
    ],
)
def test_what_became_of_a_promise(first, second, outcome):
    assert [row.outcome for row in followed(first, second).commitments if row.global_id == "JAN-001"] == [
        outcome
    ]


@pytest.mark.parametrize(
    "later",
    [
        "The lighting permit is still under legal review.",
        "There has been no movement on the lighting permit.",
        "The county has yet to sign the lighting permit.",
        "The county has not yet signed the lighting permit.",
    ],
)
def test_a_wait_in_other_words_is_a_stall(later):
    assert len(of_kind(followed("The lighting permit is pending review.", later), "stalled")) == 1


def test_a_slip_that_words_alone_leave_in_doubt(real_embedder):
    found = followed(
        "Two new steel ramps are scheduled to arrive in April.",
        "The maker has told staff that the two ramps will not be delivered until July.",
    )
    assert found.commitments[0].outcome == "slipped"


def test_a_date_moves_twice_in_changing_words(real_embedder):
    memos = written(
        (FIRST, "The park is expected to reopen to cyclists on April 3."),
        (SECOND, "The reopening was pushed back to June."),
        (memo("MAY-001", "2026-05-04"), "Staff now expects to open the park in August."),
    )
    assert ["moved twice" in each.text for each in of_kind(patterns(**memos), "deadline_slip")] == [True]


@pytest.mark.parametrize(
    ("title", "text", "outcome"),
    [
        ("Skate Park Status", "The benches are popular.", "open"),
        ("Capital Funding", "The benches are popular.", "open"),
        ("Capital Funding", "The bonds were sold.", "overdue"),
        ("Capital Funding", "Staff installed the oak benches at Quail Plaza.", "done"),
    ],
)
def test_a_promise_is_followed_under_another_title(title, text, outcome):
    first = memo("JAN-001", "2026-01-12", "Skate Park Furniture")
    promise = "Staff will install oak benches at Quail Plaza in February."
    memos = written((first, promise), (memo("MAR-001", "2026-03-09", title), text))
    assert patterns(**memos).commitments[0].outcome == outcome


def test_what_is_put_on_hold_is_no_longer_coming_up():
    found = followed("The ticket kiosk will open in November 2026.", "The ticket kiosk has been put on hold.")
    assert [finding.kind for finding in found.findings] == ["deadline_slip"]


@pytest.mark.parametrize(
    ("text", "items"),
    [
        ("As noted in our May 14 memo, the bowl will serve the north side.", []),
        ("Under the plan adopted in the May 14 memo, the bowl will be lit.", []),
        ("On May 14, Council chose a design that will include lights.", []),
        ("The next count will be held on May 14.", ["next count"]),
        ("Timeline:\n• Groundbreaking: Spring 2027\n", ["Groundbreaking"]),
        ("Key Milestones\nRelease of bids October 15, 2026\n", ["Release of bids"]),
        (
            "Dog Park Rules\nTentative Vote: October 2026\nFood Truck Permits\nTentative Vote: May 2027\n",
            ["Dog Park Rules", "Food Truck Permits"],
        ),
    ],
)
def test_what_is_promised(text, items):
    rows = patterns(**written((LATE[0], text))).commitments
    assert [row.item.removeprefix("Library Hours: ") for row in rows] == items


@pytest.mark.parametrize(
    ("sentence", "said"),
    [
        ("Of the 400 permits, 100 (40%) were late.", "100 of 400 is 25%"),
        ("Of the 400 permits, 100 (25%) were late.", None),
        ("In all, 90 of 300 skaters (45%) wore helmets.", "90 of 300 is 30%"),
        ("Staff saw 200 skaters; 50 of them (35%) were adults.", "50 of 200 is 25%"),
        ("Fees rose from $800 to $1,000, an increase of 40 percent.", "40% in fees"),
        ("Fees rose from $800 to $1,000, an increase of 25 percent.", None),
        ("Fees rose from $1,000 to $1,210, an increase of 10% per year.", None),
        ("Fees rose from $1.1 million to $1.3 million, an increase of 12%.", None),
        ("There were 900 visits, down 5% from 1,000 in May.", "a fall of 10%"),
        ("The roof is now estimated at $600, a 10% increase from the first estimate of $500.", "rise of 20%"),
        ("Gifts ($600) and grants ($300) pay for it, for a total of $1,000.", "add up to $900"),
        ("Gifts ($600) and grants ($400) pay for it, for a total of $1,000.", None),
    ],
)
def test_arithmetic_in_a_sentence(sentence, said):
    found = of_kind(patterns(**written((FIRST, sentence))), "self_contradiction")
    assert [said in finding.text for finding in found] == [True] if said else not found


@pytest.mark.parametrize(
    ("later", "found"),
    [
        ("The bowl is paid for by a $570,000 Quail Trust grant.", 1),
        ("The bowl is paid for by a $750,000 Quail Trust grant.", 0),
        ("The Quail Trust made an additional grant of $570,000.", 0),
        ("The Quail Trust grant is now $570,000. It had been $750,000.", 0),
        ("The county made a grant of $570,000 for benches.", 0),
    ],
)
def test_two_sums_for_one_award(later, found):
    memos = written((FIRST, "The Quail Trust made a grant of $750,000 for the bowl."), (SECOND, later))
    edge = Relationship("JAN-001", "MAR-001", "same_project", None, "rules")
    assert len(of_kind(patterns(**memos, relationships=[edge]), "discrepancy")) == found


def with_points(*points):
    names = dict.fromkeys(each.series_name for each in points)
    metrics = [Metric(name, "visits", additive=True, headline=True) for name in names]
    return patterns(memos=[FIRST, SECOND], metrics=metrics, points=points)


@pytest.mark.parametrize("name", ["Visits", "Visits recorded"])
@pytest.mark.parametrize(("total", "found"), [(810, 0), (801, 1), (2400, 0)])
def test_a_running_total_against_its_months(name, total, found):
    collection = with_points(
        point("Visits", "2025-11", 400, "JAN-001"),
        point("Visits", "2025-12", 410, "MAR-001"),
        point(f"{name}, running total", "2025-11-01/2025-12-31", total, "MAR-001", role="total"),
    )
    assert len(of_kind(collection, "discrepancy")) == found


def test_a_stated_change_belongs_to_one_measure_of_its_sentence():
    said = "There were 360 swims, a 20% decrease from November, and 510 dives."
    collection = with_points(
        point("Swims", "2025-11", 400, "JAN-001"),
        point("Dives", "2025-11", 500, "JAN-001"),
        point("Swims", "2025-12", 360, "MAR-001", passage=said),
        point("Dives", "2025-12", 510, "MAR-001", passage=said),
    )
    assert [finding.subject for finding in of_kind(collection, "discrepancy")] == ["Swims"]


@pytest.mark.parametrize(("month", "found"), [("2026-01", 1), ("2026-02", 0)])
def test_a_jump_across_one_missing_issue(month, found):
    collection = with_points(point("Swims", "2025-11", 400, "JAN-001"), point("Swims", month, 900, "MAR-001"))
    assert len(of_kind(collection, "jump")) == found


@pytest.mark.parametrize(
    ("item", "later"),
    [
        ("Skate Park construction", "Construction is now slated for completion in June."),
        ("Food truck permit rules", "Food Truck Permits\nTentative Vote: June 2026\n"),
    ],
)
def test_a_new_memo_moves_a_date_of_the_catalog(item, later):
    row = Commitment("JAN-001", item, "It is due in February.", None, "in February", "2026-02-28", "promised")
    fields = written((SECOND, later)) | {"memos": (FIRST, SECOND)}
    assert [
        finding.subject for finding in of_kind(patterns(**fields, commitments=[row]), "deadline_slip")
    ] == [item]


@pytest.mark.parametrize(("last_year", "found"), [(900, 1), (420, 0)])
def test_a_jump_from_the_year_before(last_year, found):
    collection = with_points(
        point("Swims", "2024-12", last_year, "JAN-001", role="year_ago"),
        point("Swims", "2025-12", 400, "JAN-001"),
    )
    assert len(of_kind(collection, "jump")) == found
