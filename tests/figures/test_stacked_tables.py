"""Tables of actual against budget whose text was extracted column by column."""

import pytest

from reno_build.findings.detectors.points import rounding

HEADINGS = "MONTH|YTD||2026|ACTUAL||2026|BUDGET||VARIANCE"
CELLS = "410|1,900||400|2,000||10|(100)"
FINES = f"PARKING TAX|APRIL 2026|(In Thousands)||{HEADINGS}||{CELLS}"


def stored(issues, *tables):
    body = "The month's results follow.\n\n" + "||".join(tables).replace("|", "\n")
    collection = issues("Monthly Report on Garages", body)
    units = {metric.series_name: metric.unit for metric in collection.metrics}
    return [
        (point.value, units[point.series_name]) for point in collection.points if point.period == "2026-04"
    ]


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        (FINES, [(410_000, "USD")]),
        (f"VISITS|APRIL 2026||{HEADINGS}||{CELLS}", [(410, "visits")]),
        ("VISITS|APRIL 2026||MONTH|YTD||410|1,900||BUDGET|400|2,000||10|(100)", [(410, "visits")]),
        (FINES.replace("(100)", "(300)"), []),
        (FINES.replace("410|1,900||", ""), []),
        (FINES.replace("ACTUAL||2026|BUDGET", "BUDGET||2026|ACTUAL"), []),
        (FINES.replace("2026|ACTUAL", "2025|ACTUAL"), []),
        (FINES.replace("MONTH|YTD", "YTD|MONTH"), []),
        (FINES.replace("APRIL", "MARCH"), []),
        (f"VISITS|APRIL 2026||{HEADINGS}||{CELLS}||(Millions)|0.5", []),
    ],
)
def test_it_is_read_only_where_its_columns_are_beyond_doubt(issues, table, expected):
    assert stored(issues, table) == expected


@pytest.mark.parametrize(("title", "added"), [("METER REVENUE", [(90_000, "USD")]), ("VISITS", [])])
def test_only_money_takes_the_scale_of_another_table(issues, title, added):
    other = f"{title}|APRIL 2026||{HEADINGS}||90|700||80|750||10|(50)"
    assert stored(issues, FINES, other) == [(410_000, "USD"), *added]


def test_figures_in_thousands_need_not_add_up_to_the_dollar(issues):
    collection = issues("Monthly Report on Garages", FINES.replace("|", "\n"))
    assert {rounding(collection, point) for point in collection.points} == {500}
