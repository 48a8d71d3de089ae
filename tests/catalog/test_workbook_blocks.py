from datetime import date

import pytest

from reno_build.sources.catalog.block_periods import block_periods
from reno_build.sources.catalog.block_sources import Column, stating_memos
from reno_memos.knowledge.records import Memo
from reno_memos.language.periods import Period


@pytest.mark.parametrize(
    ("labels", "keys"),
    [
        ("Nov, Dec, Jan", "2025-11 2025-12 2026-01"),
        ("Mar, Feb, Jan", "2026-03 2026-02 2026-01"),
        ("Dec-25, Jan-26", "2025-12 2026-01"),
        ("Wk of Dec 26, W/E Jan 8", "2025-12-26/2026-01-01 2026-01-02/2026-01-08"),
        ("Jan 2-8, Jan 30 - Feb 5", "2026-01-02/2026-01-08 2026-01-30/2026-02-05"),
        ("Jan-09, Jan-16, Jan-26", ""),
        ("Jan, Feb YTD", ""),
        ("Q3, Q4", ""),
    ],
)
def test_labels_are_dated_only_where_all_are_clear(labels, keys):
    assert [period.key for period in block_periods(labels.split(", "), date(2026, 4, 14))] == keys.split()


def issue(global_id, published, title, tldr=None):
    return Memo(global_id, global_id[:3].title(), 1, published, title, tldr=tldr)


def placed(sources, figures):
    columns = [Column(Period.parse(key), value) for key, value in figures.items()]
    return [memo and memo.global_id for memo in stating_memos("Kite fees", columns, sources)]


def test_a_title_that_dates_the_issue_does_not_claim_that_months_figure():
    sources = [
        issue("MAR-001", "2026-03-03", "Kite Update - February 2026"),
        issue("JAN-001", "2026-01-29", "Kite Update - January 2026"),
    ]
    assert placed(sources, {"2025-12": 70, "2026-01": 80}) == ["JAN-001", "MAR-001"]


def test_a_stated_figure_overrules_the_title_and_the_position():
    sources = [
        issue("JAN-001", "2026-01-11", "Kites - December 2025", "Fees were $1,100.50, then $1,250.50."),
        issue("FEB-001", "2026-02-11", "Kites - January 2026"),
    ]
    assert placed(sources, {"2025-12": 1100.5, "2026-01": 1250.5}) == ["JAN-001", "JAN-001"]


def test_a_small_number_about_something_else_places_nothing():
    sources = [
        issue("JAN-001", "2026-01-11", "One", "We planted 4 elms."),
        issue("FEB-001", "2026-02-11", "Two"),
    ]
    assert placed(sources, {"2025-10": 4, "2025-11": 5, "2025-12": 6}) == [None] * 3


def test_where_title_and_position_disagree_nothing_is_guessed():
    sources = [
        issue("JAN-001", "2026-01-11", "Kites - December 2025"),
        issue("FEB-001", "2026-02-11", "Kites - January 2026"),
    ]
    assert placed(sources, {"2026-01": 70, "2026-02": 80}) == [None, None]
