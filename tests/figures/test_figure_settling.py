import pytest

from reno_build.figures.settling import settle
from reno_memos.knowledge.records import Memo, Metric, MetricPoint

MEMOS = {
    "A": Memo("A", "Feb", 1, "2026-02-05", "Trees", series="Tree Report"),
    "B": Memo("B", "Mar", 1, "2026-03-05", "Trees", series="Tree Report"),
    "OLD": Memo("OLD", "Feb", 2, "2026-02-01", "Trees", replaced_by="A"),
}
QUARTER = "2026-01-01/2026-03-31"


@pytest.mark.parametrize(
    ("points", "expected"),
    [
        ([("2026-02", 2, "B", "value"), ("2026-01", 1, "A", "value")], (1, 2)),
        ([("2026-01", 9, "B", "repeat"), ("2026-01", 1, "A", "value")], (1,)),
        ([("2026-01", 9, "B", "repeat"), ("2025-02", 5, "B", "year_ago")], (5, 9)),
        ([("2026-01", 9, "OLD", "value"), ("2026-01", 1, "A", "value")], (1,)),
        ([("2026-04", 9, "B", "forecast"), ("2026-01", 1, "A", "value")], (1,)),
        ([(QUARTER, 9, "B", "total"), ("2026-01", 1, "A", "value")], (1,)),
        ([(QUARTER, 9, "B", "total"), ("2026-04", 1, "B", "value")], (9, 1)),
        ([(QUARTER, 9, "B", "value"), ("2026-01", 1, "A", "value")], (9,)),
        ([("2026-01-01/2026-01-08", 1, "A", "value"), ("2026-01-08/2026-01-15", 2, "B", "value")], (1, 2)),
    ],
)
def test_a_sum_counts_nothing_twice(points, expected):
    rows = [MetricPoint("Trees", *point) for point in points]
    (metric,), settled = settle([Metric("Trees", "trees", additive=True)], rows, MEMOS)
    assert metric.data_values == expected == tuple(point.value for point in settled if point.counted)
    assert metric.report == "Tree Report"
    assert len(settled) == len(points)


def test_running_totals_all_count_in_their_own_series():
    rows = [
        MetricPoint("So far", "2026-01", 1, "A", "total"),
        MetricPoint("So far", QUARTER, 9, "B", "total"),
    ]
    (metric,), _ = settle([Metric("So far", "trees")], rows, MEMOS)
    assert (metric.data_values, metric.source_memo_ids) == ((1, 9), ("A", "B"))


def test_a_workbooks_values_stay_and_an_empty_metric_goes():
    typed = Metric("Trees", None, periods=("Dec", "Jan"), data_values=(4, None))
    blank = Metric("Blank", None, periods=("Dec",), data_values=(None,))
    assert settle([typed, blank, Metric("Empty", None)], [], MEMOS) == ((typed,), ())


def test_a_total_does_not_join_a_workbooks_months():
    rows = [
        MetricPoint("Trees", "2026-01", 1, "A", origin="workbook"),
        MetricPoint("Trees", QUARTER, 9, "B", "total", origin="rules"),
    ]
    (metric,), _ = settle([Metric("Trees", None, origin="workbook")], rows, MEMOS)
    assert metric.data_values == (1,)
