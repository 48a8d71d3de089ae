from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reno_build.figures.prose import sentence_readings
from reno_build.figures.reading import Setting
from reno_memos.knowledge.records import Memo, Metric, MetricPoint, Working
from reno_memos.language.periods import Period
from reno_memos.language.reading import Sentence
from reno_memos.language.times import Calendar
from reno_memos.language.words import squash

MAY = Period.month(2026, 5)
BRANCHES = "Activity follows.\n\nBranch Visits New Cards\nElm {} 9\nOak Hill 200 4\nTotal {} 13\n"


def readings_of(sentence, covers):
    calendar = Calendar(covers.last + timedelta(days=10))
    return sentence_readings(Sentence(sentence, calendar), Setting(calendar, covers, covers))


def values(collection):
    return {metric.series_name: metric.data_values for metric in collection.metrics}


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Crews repaired 412 potholes, up 4 percent.", [("potholes repaired", "2026-05", 412)]),
        ("A total of 290 potholes were repaired in April.", [("potholes repaired", "2026-04", 290)]),
        ("The pass rate edged down 0.2 percent to 9. 5 percent.", [("pass rate", "2026-05", 9.5)]),
        ("In April, the pool drew 1 0,400 swimmers, a rise of 300.", [("swimmers", "2026-04", 10400)]),
        ("In April, the pool drew 1 2,400 swimmers.", []),
        (
            "The pass rate fell from 8 percent in March to 7 percent in April.",
            [("pass rate", "2026-04", 7), ("pass rate", "2026-03", 8)],
        ),
        (
            "Fees were $1, 250, down from $1,400 a year ago.",
            [("Fees", "2026-05", 1250), ("Fees", "2025-05", 1400)],
        ),
        (
            "Since July 1, 2025, crews have planted 80 trees.",
            [("trees planted", "2025-07-01/2026-05-31", 80)],
        ),
        ("Staff expects 900 visits in June.", [("visits", "2026-06", 900)]),
        ("May ridership totaled 9,088 boardings.", [("ridership (boardings)", "2026-05", 9088)]),
        ("Sales tax revenue of $5,400 was 3% above budget.", [("Sales tax revenue", "2026-05", 5400)]),
        ("Weekday ridership averaged 1,420 in May.", [("average weekday ridership", "2026-05", 1420)]),
        ("Last month, crews repaired 412 potholes.", [("potholes repaired", "2026-05", 412)]),
        ("Police made twelve arrests in May.", [("arrests", "2026-05", 12)]),
        ("For the month of May, boardings increased 4.2% to 3,104.", [("boardings", "2026-05", 3104)]),
        ("The fund balance as of May 31, 2026 was $18,250.", [("fund balance", "2026-05", 18250)]),
        (
            "Fare revenue was $132 for the month and $610 year to date.",
            [("Fare revenue", "2026-05", 132), ("Fare revenue", "2026-01-01/2026-05-31", 610)],
        ),
        (
            "Year-to-date fares are $612, compared to $580 last year.",
            [("fares", "2026-01-01/2026-05-31", 612), ("fares", "2025-01-01/2025-05-31", 580)],
        ),
        (
            "On-time performance was 87% in May, versus 85% in April and a goal of 90%.",
            [("On-time performance", "2026-05", 87), ("On-time performance", "2026-04", 85)],
        ),
        ("In Ward 3, requests totaled 40.", []),
        ("Crews could plant 400 trees.", []),
        ("Crews did not plant 400 trees.", []),
        ("Revenues exceeded expenses by $400.", []),
        ("Staff expects 900 visits.", []),
        ("On May 13, Council approved a $50,000 gift.", []),
        ("In 2023 the City planted 500 trees.", []),
        ("In 2023 the City planted 500 trees and pruned 200 shrubs.", []),
        ("Revenue is $1,200 under budget.", []),
        ("Expenses are $300 over the same period last year.", []),
        ("The average response was 6 minutes and 12 seconds.", []),
        ("Net income was ($450) for May.", [("Net income", "2026-05", -450)]),
        ("Receipts in May (March sales) totaled $2,104.", [("Receipts", "2026-05", 2104)]),
        ("May's ridership of 1,233 is the highest since 2019.", [("ridership", "2026-05", 1233)]),
        ("Calls: 4,102 (April: 3,988)", [("Calls", "2026-05", 4102), ("Calls", "2026-04", 3988)]),
        ("The balance at month end was $880, or 9% of the budget.", [("balance", "2026-05", 880)]),
        ("The goal is 40 repairs within 3 days.", []),
        ("Visits rose by 300, or 4 percent.", []),
        ("Crews posted a 24-hour notice in Ward 3.", []),
    ],
)
def test_the_levels_in_a_sentence(sentence, expected):
    readings = readings_of(sentence, MAY)
    assert [(one.label, one.period.key, one.value) for one in readings] == expected


def test_a_new_report_in_prose(issues):
    built = issues(
        "Pothole Report",
        "Crews repaired 412 potholes in April at a cost of $38,200. The yard has a 5 percent vacancy rate.",
        "A total of 380 potholes were repaired in May at a cost of $35,900, against 410 in April. "
        "The yard has a 5 percent vacancy rate. Since January 1, 2026, crews have repaired 1,960 potholes.",
    )
    assert values(built) == {
        "Potholes repaired": (412, 380),
        "Cost of potholes repaired": (38200, 35900),
        "Potholes repaired, running total": (1960,),
    }
    assert [(one.unit, one.additive) for one in built.metrics] == [
        ("potholes", True),
        ("USD", True),
        ("potholes", False),
    ]
    repeat = next(point for point in built.points if point.role == "repeat")
    assert (repeat.period, repeat.value, repeat.counted) == ("2026-04", 410, False)
    assert repeat.passage.startswith("A total of 380")


def test_a_new_report_in_bullets(issues):
    body = "On the pools.\n\nHighlights\n• {}\n• Water quality: {}%\n\nGoals\n• Swim lessons taught: 500\n"
    built = issues(
        "Pool Report", body.format("96 Swim Lessons Taught", 91), body.format("Swim lessons taught: 120", 93)
    )
    assert values(built) == {"Pool swim lessons taught": (96, 120), "Pool water quality": (91, 93)}
    assert all(metric.headline and metric.report == "Pool Report" for metric in built.metrics)


def test_a_new_report_in_a_table_flattened_or_ruled(issues):
    ruled = "| Branch | Visits | New Cards |\n|--|--|--|\n"
    ruled += "| Elm | 150 | 8 |\n| Oak Hill | 250 | 7 |\n| Total | 440 | 15 |"
    built = issues("Library Report", BRANCHES.format(100, 300), ruled)
    assert values(built)["Library visits in total"] == (300, 440)
    assert values(built)["Library new cards: Oak Hill"] == (4, 7)
    assert ((150, 250), 440) in [(working.operands, working.stated) for working in built.workings]


def test_a_table_of_months_repeats_earlier_ones(issues):
    table = "Plantings follow.\n\nMonth Trees Planted Cost\n{}\n"
    built = issues(
        "Tree Report", table.format("March 25 $610\nApril 31 $700"), table.format("April 30 $700\nMay 4 $99")
    )
    assert values(built)["Trees planted"] == (25, 31, 4)
    assert [point.value for point in built.points if point.role == "repeat"] == [30, 700]


def test_a_wrong_percentage_is_found_by_the_rows_that_are_right(issues):
    built = issues(
        "Monthly Shelter Report",
        "Results follow.\n\nMeasure March April Change\nDogs 40 50 25%\nCats 30 27 -10%\nBirds 10 15 35%",
    )
    assert [(w.operation, w.operands, w.stated) for w in built.workings][-1] == ("change", (10, 15), 35)


def test_the_catalog_wins_takes_passages_and_is_extended(issues):
    built = issues(
        "Library Report",
        BRANCHES.format("1,100", "1,300"),
        BRANCHES.format("1,200", "1,400"),
        metrics=(Metric("People through the doors", "people", additive=True),),
        points=(MetricPoint("People through the doors", "2026-04", 1300, "MAY-001"),),
        workings=(Working("MAY-001", "visits by branch", "sum", (200, 1100), 1300),),
    )
    assert values(built)["People through the doors"] == (1300, 1400)
    assert "Library visits in total" not in values(built)
    first = built.points[0]
    assert (first.origin, first.passage.endswith("Total 1,300 13")) == ("catalog", True)
    (working,) = (one for one in built.workings if one.stated == 1300)
    assert (working.subject, bool(working.passage)) == ("visits by branch", True)


def test_a_new_issue_extends_the_catalog_without_the_earlier_texts(issues):
    built = issues(
        "Pool Report",
        "Highlights\n• 96 swim lessons\n• 90 swim meets\n",
        memos=(Memo("APR-001", "Apr", 1, "2026-04-09", "Pool Report - March 2026"),),
        metrics=(Metric("Swim lessons at the pool", "lessons"),),
        points=(MetricPoint("Swim lessons at the pool", "2026-03", 80, "APR-001"),),
    )
    assert values(built) == {"Swim lessons at the pool": (80, 96), "Pool swim meets": (90,)}


PIECES = st.sampled_from(
    [
        *(
            "\n",
            "\n",
            "\n• ",
            "\no ",
            " ",
            ": ",
            ". ",
            "|",
            "(",
            ")",
            "-",
            "%",
            "$",
            "Total",
            "N/A",
            "0",
            "7",
        ),
        *(
            "1,200",
            "2026",
            "May",
            "February 29, 2028",
            "Ward 1",
            "visits",
            "Visits",
            "was",
            "from",
            "rose to",
        ),
        *("last year", "year to date", "# of", "Change", "since", "in", "٣", "Monday, May 4"),
    ]
)


@given(text=st.lists(PIECES, max_size=60).map(" ".join))
def test_any_text_is_read_without_fault_and_quoted_as_it_stands(read, text):
    memo = Memo("JUN-001", "Jun", 1, "2026-06-05", "Report", series="Report", period="2026-05")
    found = read(memo, text)
    assert all(one.passage in squash(text) for one in (*found.readings, *found.workings) if one.passage)


@pytest.mark.parametrize("name", ["second", "fourth"])
def test_a_quarter_without_a_year_is_the_calendars_or_the_fiscal_years(name):
    covers = Period.parse("2026-07-01/2026-09-30")
    (reading,) = readings_of(f"Crews planted 80 trees in the {name} quarter.", covers)
    assert reading.period.key == "2026-04-01/2026-06-30"


def test_a_table_of_months_carries_on_a_series(issues):
    table = "Totals follow.\n\nMonth Amount Spent Homes Helped\n"
    table += "March 2026 $10 4\nApril 2026 $20 5\nMay 2026 $30 6\n"
    found = values(issues("Monthly Repair Report", "No repairs are reported.", table))
    assert found == {"Repair amount spent": (10, 20, 30), "Repair homes helped": (4, 5, 6)}


def test_a_stub_of_two_words_is_no_column(issues):
    table = "Activity follows.\n\nPermit Type New Renewed Revenue\n"
    table += "Dog 4 30 $900\nCat 2 10 $300\nTotal 6 40 $1,200\n"
    found = values(issues("Monthly Pet Report", table))
    assert (found["Pet new: Dog"], found["Pet renewed: Dog"]) == ((4,), (30,))


def test_a_sentence_recalls_a_figure_of_the_list(issues):
    listed = "Program Measures\n• Trees planted: {}\n• Trees pruned: 9\n\n"
    recalled = "By comparison, crews planted 45 trees in April."
    built = issues("Monthly Canopy Report", listed.format(54), listed.format(60) + recalled)
    planted = {(one.period, one.value) for one in built.points if one.series_name == "Canopy trees planted"}
    assert planted == {("2026-04", 54), ("2026-04", 45), ("2026-05", 60)}


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        (
            "Measure\tApril 2026\tApril 2025\t% Change\nBoardings\t900\t800\t12.5%\n"
            "Fare revenue\t$70\t$60\t16.7%",
            {"Transit boardings": (800, 900), "Transit fare revenue": (60, 70)},
        ),
        (
            "(In thousands)\tActual\tBudget\nFare revenue\t$70\t$75\nParking revenue\t$9\t$8",
            {"Transit fare revenue": (70_000,), "Transit parking revenue": (9_000,)},
        ),
        (
            "\tApril\t\tYear to date\t\nMeasure\t2026\t2025\t2026\t2025\nBoardings\t9\t8\t40\t30",
            {"Transit boardings": (8, 9), "Transit boardings, running total": (30, 40)},
        ),
        (
            "Boardings\n\nMonth\t2025\t2026\nMarch\t7\t8\nApril\t9\t10\nMay\t11\t",
            {"Transit boardings": (7, 9, 11, 8, 10)},
        ),
        ("Item\tApril\nTotal\t$900\n$\t$20\nPacket Pg.\t83", {}),
        ("Route\tFY25\tFY26\nBoardings\t900\t800\nTransfers\t90\t80", {}),
    ],
)
def test_a_table_with_its_rules(issues, table, expected):
    assert values(issues("Monthly Transit Report", f"Results follow.\n\n{table}\n")) == expected


def test_page_numbers_and_the_labels_of_a_chart_make_no_metric(issues):
    chart = "Fare Revenue\n" + "\n\n".join(f"{height:,}" for height in range(60_000, 0, -1_000))
    body = (
        f"Buses carried {{}} riders.\n\n{chart}\n\nFare Box\nPasses 6,435\nTickets 2,643\n\nPacket Pg. {{}}"
    )
    built = issues("Monthly Transit Report", body.format(900, 164), body.format(950, 45))
    assert [(one.series_name, one.unit) for one in built.metrics] == [("Transit riders carried", "riders")]
