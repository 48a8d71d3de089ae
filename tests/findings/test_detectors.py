from dataclasses import replace

import pytest
from invented_findings import memo, of_kind, patterns, point, written

from reno_memos.knowledge.records import ListingEntry, Metric, Section, Series, Working

MONTHS = ["2026-01", "2026-02", "2026-03", "2026-04", "2026-05"]
IDS = ["FEB-001", "MAR-001", "APR-001", "MAY-001", "JUN-001"]
REPORT = "Monthly Pool Report"
ISSUES = [
    memo(global_id, f"2026-0{number}-10", REPORT, period, series=REPORT)
    for number, (global_id, period) in enumerate(zip(IDS, MONTHS, strict=True), 2)
]
SWIMS = Metric("Pool visits", "visits", additive=True, headline=True, report=REPORT)


def with_values(*values, metric=SWIMS):
    points = [point(metric.series_name, *each) for each in zip(MONTHS, values, IDS, strict=False)]
    return patterns(memos=ISSUES[: len(values)], metrics=[metric], points=points)


def monthly(issues):
    return [Series(REPORT, "monthly", tuple(issue.global_id for issue in issues))]


@pytest.mark.parametrize(
    ("values", "kinds"),
    [
        ((400, 410, 395, 405), []),
        ((2, 6, 1, 4), []),
        ((400, 410, 900, 890), ["jump"]),
        ((400, 100, 410, 405), ["jump"]),
        ((400, 220, 410, 405), []),
        ((400, 450, 520, 600), ["trend"]),
        ((900, 400, 300, 200), ["trend"]),
    ],
)
def test_moves_beyond_chance_are_found_once(values, kinds):
    assert [finding.kind for finding in with_values(*values).findings] == kinds


def test_a_trend_gives_its_run_and_what_came_after():
    (trend,) = of_kind(with_values(400, 450, 520, 600, 580), "trend")
    assert "from 400 in January 2026 to 600 in April 2026" in trend.text
    assert "400, 450, 520 and 600" in trend.text and "580 in May 2026" in trend.text


def test_periods_of_different_lengths_are_not_compared():
    points = [
        point("Pool visits", "2025-12-22/2025-12-31", 90, IDS[0]),
        point("Pool visits", MONTHS[0], 400, IDS[0]),
    ]
    assert patterns(memos=ISSUES[:1], metrics=[SWIMS], points=points).findings == ()


@pytest.mark.parametrize(("repeated", "found"), [(400, 0), (380, 1)])
def test_a_repeat_with_another_value_shows_both_and_the_reason(repeated, found):
    points = [
        point("Pool visits", MONTHS[0], 400, IDS[0]),
        point(
            "Pool visits", MONTHS[0], repeated, IDS[1], role="repeat", passage="January was revised to 380."
        ),
    ]
    findings = of_kind(patterns(memos=ISSUES[:2], metrics=[SWIMS], points=points), "discrepancy")
    assert len(findings) == found
    assert all(each.text.startswith("Possible revision: ") for each in findings)
    assert all("400" in each.text and "380" in each.text and "(revised)" in each.text for each in findings)


@pytest.mark.parametrize(("others", "found"), [((404, 455), 1), ((400, 450), 0), ((40, 45), 0)])
def test_two_reports_that_nearly_agree(others, found):
    ours = Metric("Lap swim visits", "visits", report=REPORT)
    theirs = Metric("Parks lap swim visits", "visits", report="Parks Report")
    points = [point(ours.series_name, *each) for each in zip(MONTHS, (400, 450), IDS, strict=False)]
    points += [point(theirs.series_name, *each) for each in zip(MONTHS, others, IDS[2:], strict=False)]
    assert len(of_kind(patterns(memos=ISSUES, metrics=[ours, theirs], points=points), "discrepancy")) == found


@pytest.mark.parametrize(
    ("said", "found"),
    [
        ("up 10 percent from January", 0),
        ("down 10 percent from January", 1),
        ("up 3 percent from February 2025", 0),
    ],
)
def test_a_stated_change_is_set_against_the_last_issue(said, found):
    points = [
        point("Pool visits", MONTHS[0], 400, IDS[0]),
        point("Pool visits", MONTHS[1], 440, IDS[1], passage=f"There were 440 visits, {said}."),
    ]
    assert len(of_kind(patterns(memos=ISSUES[:2], metrics=[SWIMS], points=points), "discrepancy")) == found


@pytest.mark.parametrize(
    ("operation", "operands", "stated", "result"),
    [
        ("sum", (10, 20, 31), 60, "61"),
        ("sum", (10, 20, 30), 60, None),
        ("sum", (5,) * 12, 61, None),
        ("change", (1645, 1757), 6.6, None),
        ("sum", (10.1, 20.2, 30.3), 60.7, None),
        ("change", (8, 15), 88, None),
        ("change", (200, 150), 25, "a fall of 25%"),
        ("change", (0, 5), 100, None),
        ("share", (1, 3), 33.3, None),
        ("share", (1, 3), 40, "33%"),
    ],
)
def test_arithmetic_is_redone_with_room_for_rounding(operation, operands, stated, result):
    found = patterns(memos=ISSUES[:1], workings=[Working(IDS[0], "visits", operation, operands, stated)])
    assert [result in finding.text for finding in found.findings] == ([True] if result else [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The mean fee is $1,200, up $200 or 10 percent on the year.", "a rise of 20%"),
        ("The mean fee is $1,200, up $200 or 20 percent on the year.", None),
        ("The pool shut on Monday, February 3, 2026.", "was a Tuesday"),
        ("The pool shut on Tuesday, February 3, 2026.", None),
        ("Visits showed a 5 percent increase from December. This month-over-month decline is usual.", "both"),
    ],
)
def test_a_sentence_that_disagrees_with_itself(text, expected):
    found = of_kind(patterns(**written((ISSUES[0], text))), "self_contradiction")
    assert [expected in finding.text for finding in found] == ([True] if expected else [])


@pytest.mark.parametrize(("factor", "found"), [(1.03, 0), (1.1, 1)])
def test_a_cover_is_set_against_its_rate_table(factor, found):
    table = "\n".join(f"Pass {size} ${size:.2f} ${size * factor:.2f}" for size in range(20, 80, 10))
    sections = [
        Section(IDS[0], 1, None, "There is a 3% increase to all pool fees."),
        Section(IDS[0], 2, None, table, "attachment"),
    ]
    assert len(patterns(memos=ISSUES[:1], sections=sections).findings) == found


@pytest.mark.parametrize(
    ("listed", "expected"),
    [
        (f"{REPORT} - February 2026", "published, not loaded"),
        ("Library Hours", "listing shows none"),
        (None, "may have published"),
    ],
)
def test_a_hole_is_not_laid_on_the_city_when_the_issue_is_listed(listed, expected):
    issues = [ISSUES[0], ISSUES[2]]
    listing = [ListingEntry(7, "2026-03-10", listed, "https://example.org/7")] if listed else []
    (gap,) = of_kind(patterns(memos=issues, series=monthly(issues), listing=listing), "series_gap")
    assert "covers February 2026" in gap.text and expected in gap.text


@pytest.mark.parametrize(("newest", "found"), [("2026-04-20", 0), ("2026-06-20", 1)])
def test_a_report_stops(newest, found):
    memos = [*ISSUES[:2], memo("JUN-009", newest, "Library Hours")]
    assert len(of_kind(patterns(memos=memos, series=monthly(ISSUES[:2])), "series_stopped")) == found


def test_a_replaced_memo_is_reported_and_its_figures_raise_no_alarm():
    old = memo("FEB-009", "2026-02-03", REPORT, MONTHS[0], replaced_by=IDS[0])
    points = [point("Pool visits", MONTHS[0], 40, "FEB-009"), point("Pool visits", MONTHS[0], 400, IDS[0])]
    (finding,) = patterns(memos=[old, ISSUES[0]], metrics=[SWIMS], points=points).findings
    assert (finding.kind, finding.memo_ids) == ("replaced", ("FEB-009", IDS[0]))


@pytest.mark.parametrize(
    ("topics", "expected"),
    [
        (["Boiler Repair", "Swim Lessons"], ["adds “Swim Lessons”, and drops “Boiler Repair”."]),
        (["Boiler Repair", "Boiler Repair", "Attendance"], ["drops “Boiler Repair”."]),
        (["Attendance", "Swim Lessons", "Swim Lessons"], ["adds “Swim Lessons”."]),
        (["Boiler Repair", "Swim Lessons", "Diving Club"], []),
        (["Attendance", "Attendance"], []),
    ],
)
def test_a_standing_topic_that_comes_or_goes_is_news_and_routine_movement_is_not(topics, expected):
    issues = ISSUES[: len(topics)]
    sections = [
        Section(global_id, place, name, "As usual.")
        for global_id, own in zip(IDS, topics, strict=False)
        for place, name in enumerate(("Attendance", own))
    ]
    points = [point("Pool visits", *each) for each in zip(MONTHS, (400, 460), IDS, strict=False)]
    found = patterns(memos=issues, series=monthly(issues), sections=sections, metrics=[SWIMS], points=points)
    assert [change.text.partition("the later issue ")[2] for change in found.findings] == expected


@pytest.mark.parametrize(
    ("values", "found"), [((100, 190, 185), 0), ((100, 400, 390), 1), ((100, 400, 110), 0)]
)
def test_a_row_of_detail_must_move_far_and_stay(values, found):
    assert len(with_values(*values, metric=replace(SWIMS, headline=False)).findings) == found


@pytest.mark.parametrize(("name", "is_revision"), [("Unemployment rate", True), ("Pass rate", False)])
def test_a_statistic_that_is_routinely_revised(name, is_revision):
    points = [point(name, MONTHS[0], 4.2, IDS[0]), point(name, MONTHS[0], 4.1, IDS[1], role="repeat")]
    (finding,) = patterns(memos=ISSUES[:2], metrics=[Metric(name, "percent")], points=points).findings
    assert finding.text.startswith("Possible revision: ") == is_revision


def test_a_figure_for_one_week_is_not_set_against_the_months():
    points = [
        point("Pool visits", MONTHS[0], 90, IDS[0], note="as of the second week of January"),
        point("Pool visits", MONTHS[0], 400, IDS[1], role="repeat"),
    ]
    assert patterns(memos=ISSUES[:2], metrics=[SWIMS], points=points).findings == ()


def test_the_evidence_of_the_catalogs_arithmetic_is_the_citys_lines_or_else_a_sentence_with_units():
    working = Working(IDS[0], "the price of a season pass", "change", (25.2, 28.38), 5.27)
    text = "Passes rise by 5.27% in April.\n\nPass\tOld\tNew\nDay\t$2.10\t$2.20\nSeason\t$25.20\t$28.38\n"
    (loaded,) = patterns(**written((ISSUES[0], text)), workings=[working]).findings
    assert [(each.source, each.text) for each in loaded.evidence] == [
        ("memo", "Passes rise by 5.27% in April."),
        ("memo", "Pass Old New"),
        ("memo", "Season $25.20 $28.38"),
    ]
    ((ours,),) = (each.evidence for each in patterns(memos=ISSUES[:1], workings=[working]).findings)
    assert (
        ours.source == "summary" and "from $25.20 to $28.38, and the memo gives a rise of 5.27%." in ours.text
    )


def test_an_issue_under_a_garbled_title_leaves_no_hole():
    stray = memo("MAR-009", "2026-03-10", "February")
    fields = written((stray, "MONTHLY POOL REPORT\n\nThe pool was busy."))
    issues = [ISSUES[0], ISSUES[2]]
    fields["memos"] += tuple(issues)
    assert of_kind(patterns(**fields, series=monthly(issues)), "series_gap") == []


def test_an_id_outlives_new_memos():
    assert of_kind(with_values(400, 450, 520, 600), "trend")[0].id == (
        of_kind(with_values(400, 450, 520, 600, 700), "trend")[0].id
    )


@pytest.mark.parametrize(("highlights", "found"), [((30, 17, 25), 1), ((30, 20, 25), 0), ((30, 26, 25), 0)])
def test_a_highlight_that_falls_short_of_its_table(highlights, found):
    headline = Metric("Swim lessons", "lessons", headline=True, report=REPORT, origin="rules")
    row = Metric("Lessons taught (Programs)", "lessons", report=REPORT, origin="rules")
    points = [
        point(metric.series_name, *each)
        for metric, values in ((headline, highlights), (row, (30, 20, 25)))
        for each in zip(MONTHS, values, IDS, strict=False)
    ]
    collection = patterns(memos=ISSUES, metrics=[headline, row], points=points)
    assert len(of_kind(collection, "self_contradiction")) == found
