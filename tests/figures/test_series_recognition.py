import csv
from datetime import date
from pathlib import Path

import pytest

from reno_build.collection import Collection
from reno_build.series import add_series, listed_issues
from reno_build.series.titles import Reports, named_quarter, read_hints, title_period
from reno_memos.errors import InputError
from reno_memos.knowledge.records import ListingEntry, Memo, Section


def memo(number, published, title, **fields):
    return Memo(f"MAY-{number:03}", "May", number, published, title, **fields)


def placed(*memos, **rest):
    return add_series(Collection(memos=memos, **rest), None)


@pytest.mark.parametrize(
    ("title", "cadence", "expected"),
    [
        ("Tree Report - April 2026", "monthly", "2026-04"),
        ("December Tree Report", "monthly", "2025-12"),
        ("May Tree Report", "monthly", "2026-05"),
        ("2026-03 Tree Report", "monthly", "2026-03"),
        ("Tree Report – April 30, 2026", "monthly", "2026-04"),
        ("Tree Report – March 31, 2026", "quarterly", "2026-01-01/2026-03-31"),
        ("Tree Report May 1 - 7, 2026", "weekly", "2026-05-01/2026-05-07"),
        ("06.05.26 Tree Report", "weekly", None),
        ("Tree Report 2026 Q3", "quarterly", None),
    ],
)
def test_the_period_in_a_title(title, cadence, expected):
    period = title_period(title, date(2026, 6, 5), cadence)
    assert (period and period.key) == expected


def test_issues_are_ordered_by_period_however_their_titles_are_worded():
    built = placed(
        memo(1, "2026-05-04", "Tree Planting Report - March 2026"),
        memo(2, "2026-05-11", "February 2026 Tree Plantings Report"),
        memo(3, "2026-05-18", "Report on Tree Plantng: April 2026"),
    )
    (series,) = built.series
    assert (series.cadence, series.memo_ids) == ("monthly", ("MAY-002", "MAY-001", "MAY-003"))
    assert (built.memos[1].period_start, built.memos[1].period_end) == ("2026-02-01", "2026-02-28")


@pytest.mark.parametrize(
    "titles",
    [
        ("Elm Bridge Project Update", "Elm Bridge Project Update"),
        ("Elm Bridge Update November 2025", "Elm Bridge Update April 2026"),
        ("Parks Update - March 2026", "Parking Update - April 2026"),
        ("Ward 1 Report - March 2026", "Ward 2 Report - April 2026"),
    ],
)
def test_what_is_no_periodic_report(titles):
    assert placed(memo(1, "2026-04-04", titles[0]), memo(2, "2026-05-04", titles[1])).series == ()


def test_one_loaded_issue_is_a_series_where_the_listing_has_more():
    listing = (ListingEntry(7, "2026-04-03", "Tree Report - March 2026", "https://example.org/7"),)
    built = placed(memo(1, "2026-05-04", "Tree Report - April 2026"), listing=listing)
    assert [series.name for series in built.series] == ["Tree Report"]
    assert listed_issues(built)[7].period.key == "2026-03"


def test_the_period_comes_from_the_catalog_else_from_the_first_paragraph():
    text = "Following the memo of April 2, 2026, this covers April 24, 2026 through April 30, 2026."
    built = placed(
        memo(1, "2026-05-04", "Weekly Tree Report"),
        memo(2, "2026-05-11", "Weekly Tree Report", period="2026-05-01/2026-05-07"),
        sections=(Section("MAY-001", 0, None, text), Section("MAY-002", 0, None, text)),
    )
    assert [one.period for one in built.memos] == ["2026-04-24/2026-04-30", "2026-05-01/2026-05-07"]


@pytest.mark.parametrize(
    ("first", "second", "text", "is_replaced"),
    [
        ("Monthly Tree Report April 2026", "CORRECTED MEMO Monthly Tree Report April 2026", "", True),
        ("Monthly Tree Report March 2026", "Corrected Monthly Tree Report April 2026", "", False),
        ("Weekly Report April 24-30", "05.04.26 Weekly Report April 24-30", "", True),
        ("Monthly Tree Report April 2026", "Monthly Tree Report April 2026", "", False),
        ("Elm Bridge Closure", "Elm Bridge Closure - Revised", "", True),
        ("Elm Bridge Closure", "Elm Bridge Closure", "This memo replaces the memo of May 4, 2026.", True),
        ("Elm Bridge Closure", "Elm Bridge Closure", "The bridge stays shut.", False),
        ("May 13 Meeting Item C.2", "May 13 Meeting Item C.2 Correction", "", False),
    ],
)
def test_a_correction_replaces_only_the_memo_that_it_reissues(first, second, text, is_replaced):
    memos = (memo(1, "2026-05-04", first), memo(2, "2026-05-06", second))
    built = placed(*memos, sections=(Section("MAY-002", 0, None, text),))
    assert [one.replaced_by for one in built.memos] == ["MAY-002" if is_replaced else None, None]
    assert not is_replaced or all("MAY-001" not in series.memo_ids for series in built.series)


def test_a_correction_that_only_the_listing_names():
    title = "Monthly Tree Report April 2026"
    listing = (ListingEntry(7, "2026-05-06", f"CORRECTED {title}", "https://example.org/7", "MAY-002"),)
    built = placed(memo(1, "2026-05-04", title), memo(2, "2026-05-06", title), listing=listing)
    assert built.memos[0].replaced_by == "MAY-002"


def test_a_hint_joins_a_renamed_report():
    Path("registry").mkdir()
    Path("registry/series.yaml").write_text("reports: [{name: Canopy Report, titles: [Tree Report]}]")
    built = placed(memo(1, "2026-04-04", "Tree Report March"), memo(2, "2026-05-04", "Canopy Report April"))
    assert [(series.name, len(series.memo_ids)) for series in built.series] == [("Canopy Report", 2)]


def test_a_bad_hint_is_named():
    Path("registry").mkdir()
    Path("registry/series.yaml").write_text("reports: [{titles: Tree Report}]")
    with pytest.raises(InputError, match=r"series\.yaml"):
        read_hints()


def test_the_citys_listing(corpus):
    with (corpus / "listing.csv").open(encoding="utf-8") as file:
        titles = [(row["title"], date.fromisoformat(row["date"])) for row in csv.DictReader(file)]
    reports = Reports(titles, read_hints())

    def series_of(words):
        issues = (reports.issue(title, day) for title, day in titles if words in title)
        return {issue and issue.series for issue in issues}

    assert series_of("Weekly Reports") == {"Weekly Reports"}
    assert series_of("Monthly Economic") == {"Monthly Economic Update"}
    assert series_of("Lear") == series_of("Vintage") == series_of("Code Enforcement Update") == {None}


@pytest.mark.parametrize(
    ("title", "published", "expected"),
    [
        ("Tree Report: Q1 2026", "2026-05-04", "2026-01-01/2026-03-31"),
        ("FY26 Q3 Tree Report", "2026-04-20", "2026-01-01/2026-03-31"),
        ("Tree Report, Fourth Quarter", "2027-01-20", "2026-10-01/2026-12-31"),
        ("Tree Report: Q1", "2026-09-01", None),
        ("Tree Vacancies: Q3", "2026-01-11", None),
    ],
)
def test_a_named_quarter_is_the_one_that_has_lately_ended(title, published, expected):
    quarter = named_quarter(title, date.fromisoformat(published))
    assert (quarter and quarter.key) == expected


def test_an_issue_whose_subject_names_nothing_is_known_by_its_own_heading():
    first, second = (
        memo(1, "2026-04-06", "Monthly Tree Report - March"),
        memo(2, "2026-05-04", "April Report"),
    )
    cover = Section("MAY-002", 1, "MONTHLY TREE REPORT", "Crews planted 40 trees.")
    assert placed(first, second).memos[1].series is None
    issue = placed(first, second, sections=(cover,)).memos[1]
    assert (issue.series, issue.period) == ("Monthly Tree Report", "2026-04")
