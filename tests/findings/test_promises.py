import pytest
from hypothesis import given
from hypothesis import strategies as st
from invented_findings import memo, of_kind, patterns, written

from reno_memos.knowledge.records import Commitment, ListingEntry, Section

FIRST, SECOND, THIRD = (
    memo("JAN-001", "2026-01-12"),
    memo("MAR-001", "2026-03-09"),
    memo("MAY-001", "2026-05-04"),
)
UNRELATED = memo("JUN-001", "2026-06-15", "Library Hours"), "The branch opens on weekdays."
PROMISE = "Staff expects the bowl resurfacing to be finished by the end of February."


def read(text, heading=None):
    return list(patterns(memos=[FIRST], sections=[Section("JAN-001", 1, heading, text)]).commitments)


@pytest.mark.parametrize(
    ("words", "last_day"),
    [
        ("by the end of February", "2026-02-28"),
        ("on April 8, 2026", "2026-04-08"),
        ("in early June", "2026-06-10"),
        ("by mid-March", "2026-03-20"),
        ("on September 30", "2026-09-30"),
        ("within the next 30 days", "2026-02-11"),
        ("within two weeks", "2026-01-26"),
        ("by December 31", "2026-12-31"),
        ("next month", "2026-02-28"),
        ("this summer", "2026-09-22"),
        ("in spring 2027", "2027-06-20"),
        ("in mid-2027", "2027-08-31"),
        ("in the third quarter of 2026", "2026-09-30"),
        ("by the end of the year", "2026-12-31"),
        ("by the end of the fiscal year", "2026-06-30"),
    ],
)
def test_a_deadline_keeps_its_words_and_gets_its_last_day(words, last_day):
    (row,) = read(f"The ramp will open {words}.")
    assert (row.due_text, row.due_date) == (words, last_day)


@given(
    st.lists(
        st.sampled_from(["staff", "will", "open", "by", "May", "3", ",", "and", "not", ":", "next", "was"])
    )
)
def test_any_words_are_read_without_a_fault_and_a_deadline_is_part_of_them(words):
    assert all((row.due_text or "") in row.passage for row in read(" ".join(words)))


@pytest.mark.parametrize(
    ("text", "state", "due", "who"),
    [
        (PROMISE, "promised", "2026-02-28", "Public Works"),
        ("A hearing is scheduled for March 4, 2026.", "scheduled", "2026-03-04", None),
        ("The lease expires on June 30, 2026.", "ends", "2026-06-30", None),
        ("The contractor is still waiting for a state permit.", "waiting", None, None),
        ("RFD will inspect the new ramps.", "promised", None, "Reno Fire Department"),
        ("Staff will return to Council in May with a design.", "promised", "2026-05-31", "Public Works"),
        ("The opening has been postponed to April 2026.", "promised", "2026-04-30", None),
        ("Paving should be complete by July 2026.", "promised", "2026-07-31", None),
        ("Next steps are as follows:\n• Bid opening on February 3, 2026\n", "scheduled", "2026-02-03", None),
    ],
)
def test_reads_a_promise(text, state, due, who):
    assert [(row.state, row.due_date, row.who) for row in read(text)] == [(state, due, who)]


@pytest.mark.parametrize(
    "text",
    [
        "The ramp opened on January 5, 2026.",
        "The new lights will make the park safer.",
        "Staff will continue to monitor the site.",
        "If funding is found, staff will add a second bowl in June 2026.",
        "Planning begins each year in November.",
        "It will also be the largest park of its kind.",
        "The client is waiting for a room.",
        "Appeals will be heard within 30 days of a notice.",
        "Attendance was higher than expected in January 2026.",
        "Any errors will be corrected in the November report.",
        "(3) Increase due to lease payments due in June and November.",
        "(5) Decrease due mainly to invoices paid during 2025 as paving winds down.",
        "(2) Increase in prepaid rent. These sums will be booked as an expense in 2026.",
        "The variance is due to grants that are now expected to arrive in May.",
    ],
)
def test_reads_no_promise_into(text):
    assert read(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "The increase is due to storms, and staff will return with a plan in May.",
        "The decrease is due to a broken pump. The pump will be replaced in May.",
    ],
)
def test_a_promise_beside_an_explanation_is_read(text):
    assert [row.due_date for row in read(text)] == ["2026-05-31"]


def test_a_title_that_names_nothing_is_left_out_of_a_finding():
    found = patterns(**written((memo("JAN-001", "2026-01-12", "December Report"), PROMISE)))
    assert found.findings[0].text.startswith("The memo of January 12, 2026 says")


def test_a_dated_label_is_about_its_heading():
    (row,) = read("Expected Hearing: March 11, 2026", heading="Sidewalk Vending")
    assert row.item == "Skate Park: Sidewalk Vending"


def test_a_deadline_that_slips_twice_is_one_finding():
    found = patterns(
        **written(
            (FIRST, PROMISE),
            (SECOND, "Staff now expects the bowl resurfacing to be finished by April 15."),
            (THIRD, "The bowl resurfacing is now expected to be finished in July."),
        )
    )
    (slip,) = of_kind(found, "deadline_slip")
    assert slip.memo_ids == ("JAN-001", "MAR-001", "MAY-001")
    assert all(
        part in slip.text for part in ("twice", "February 28, 2026", "April 15, 2026", "July 31, 2026")
    )
    assert [row.outcome for row in found.commitments] == ["slipped", "slipped", "open"]
    assert slip.evidence[0].text == PROMISE


@pytest.mark.parametrize(
    ("later", "outcome"),
    [
        ("The bowl resurfacing was completed last week.", "done"),
        ("The bowl resurfacing has been cancelled.", "cancelled"),
        ("The bowl resurfacing is not yet completed.", "restated"),
        ("A crew is scheduled to complete the bowl resurfacing.", "restated"),
        ("New benches were installed.", "open"),
        ("The bowl resurfacing was never completed.", "restated"),
        ("The bowl resurfacing wasn’t completed.", "restated"),
    ],
)
def test_what_became_of_a_promise(later, outcome):
    found = patterns(**written((FIRST, PROMISE), (SECOND, later)))
    assert found.commitments[0].outcome == outcome
    assert bool(of_kind(found, "overdue")) == (outcome == "overdue")


def test_silence_is_dated_by_the_newest_memo_and_allows_for_the_listing():
    listing = [ListingEntry(7, "2026-04-02", "Skate Park Opening", "https://example.org/7")]
    (finding,) = of_kind(patterns(**written((FIRST, PROMISE), UNRELATED), listing=listing), "overdue")
    assert "We found no later memo through June 15, 2026 that mentions it" in finding.text
    assert "1 later memo not loaded" in finding.text and "Skate Park Opening" in finding.text


def test_the_clock_does_not_make_a_promise_overdue():
    found = patterns(**written((FIRST, PROMISE)))
    assert [finding.kind for finding in found.findings] == ["coming_up"]


def test_an_item_that_waits_in_memo_after_memo_has_stalled():
    waits = "The lighting is ready. The contractor is still waiting for a state electrical permit."
    found = patterns(**written((FIRST, waits), (SECOND, waits), (THIRD, waits)))
    (stalled,) = of_kind(found, "stalled")
    assert "3 memos from January 12, 2026 to May 4, 2026" in stalled.text


def test_next_month_in_every_issue_is_no_slip():
    habit = "Staff will report visitor counts next month."
    found = patterns(**written((FIRST, habit), (SECOND, habit)))
    assert not of_kind(found, "deadline_slip") and not of_kind(found, "overdue")


def test_a_catalogued_promise_keeps_its_words_and_gains_the_passage_and_a_later_slip():
    ours = "The skate bowl is to be resurfaced by the end of February 2026."
    row = Commitment(
        "JAN-001", "Bowl resurfacing", ours, None, "by the end of February", "2026-02-28", "promised"
    )
    later = "Staff now expects the bowl resurfacing to be finished by April 15."
    found = patterns(**written((FIRST, PROMISE), (SECOND, later)), commitments=[row])
    first, second = found.commitments
    assert (first.what, first.passage, first.outcome) == (ours, PROMISE, "slipped")
    assert second.item == "Bowl resurfacing"


@pytest.mark.parametrize(
    ("first", "second", "slips"),
    [
        (
            "The next design workshop will be held on February 4.",
            "The next design workshop will be held on April 1.",
            False,
        ),
        ("Phase 1 bowl paving will finish in February.", "Phase 2 bowl paving will finish in June.", False),
        (
            "The new bowl lighting will be on in early June.",
            "The new bowl lighting will be on by June 12.",
            False,
        ),
        ("The new bowl lighting will be on in July.", "The new bowl lighting will be on this summer.", False),
        (
            "The new bowl lighting will be on in July.",
            "The new bowl lighting will be on in spring 2027.",
            True,
        ),
        (
            "The ramp permit hearing is set for April 8.",
            "The ramp permit hearing was postponed to April 22.",
            True,
        ),
    ],
)
def test_only_a_later_date_for_the_same_thing_is_a_slip(first, second, slips):
    assert bool(of_kind(patterns(**written((FIRST, first), (SECOND, second))), "deadline_slip")) == slips


def test_a_dated_label_slips_under_the_same_heading():
    texts = {"JAN-001": "Expected Hearing: February 11, 2026", "MAR-001": "Expected Hearing: May 2026"}
    sections = [Section(memo_id, 1, "Sidewalk Vending", text) for memo_id, text in texts.items()]
    (slip,) = of_kind(patterns(memos=[FIRST, SECOND], sections=sections), "deadline_slip")
    assert "Sidewalk Vending" in slip.text
