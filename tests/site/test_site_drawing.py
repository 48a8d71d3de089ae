from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import escape

from reno_memos.knowledge.charts import BOTTOM, TOP, Point, line_chart, place
from reno_memos.web.graph import NARROW, WIDE, Edge, lay_out
from reno_memos.web.passages import mark_passage, reflow


def points(*periods):
    return [Point(period, 5, "JAN-001 <Kites>", "/memo?a&b") for period in periods]


def drawn(svg, kind):
    return [part for part in ElementTree.fromstring(svg).iter() if kind in part.get("class", "").split()]


@pytest.mark.parametrize(
    ("periods", "gaps"),
    [
        (["2025-12", "2026-01", "2026-02"], []),
        (["2025-11", "2025-12", "2026-02"], ["2026-02"]),
        (["2026-01", "2026-03"], ["2026-03"]),
        (["2026-01-02/2026-01-08", "2026-01-16/2026-01-22"], ["2026-01-16/2026-01-22"]),
        (["2026-01-31", "2026-02-28", "2026-03-31", "2026-05-31"], ["2026-05-31"]),
        (["2025-06-20/2025-12-31", "2025-06-20/2026-01-31", "2025-06-20/2026-02-28"], []),
        (["Week one", "Week two"], []),
    ],
)
def test_a_missing_period_is_a_gap_that_no_line_crosses(periods, gaps):
    assert [item.point.period for item in place(points(*periods)) if item.after_gap] == gaps
    svg = line_chart(points(*periods), None, "Kites & <string>")
    assert (len(drawn(svg, "gap")), len(drawn(svg, "trace"))) == (len(gaps), len(periods) - 1 - len(gaps))


def test_part_of_a_month_is_not_joined_to_whole_months():
    svg = line_chart(points("2025-06-20/2025-06-30", "2025-07", "2025-08"), "USD", "Fees")
    assert (len(drawn(svg, "hollow")), len(drawn(svg, "trace"))) == (1, 1)


@given(st.lists(st.integers(-(10**11), 10**11).map(lambda cents: cents / 100), min_size=1, max_size=12))
def test_every_point_is_inside_the_plot_and_higher_means_more(values):
    figures = [Point(f"2026-{month:02}", value, "") for month, value in enumerate(values, 1)]
    heights = [float(dot.get("cy")) for dot in drawn(line_chart(figures, "USD", ""), "dot")]
    assert all(TOP <= height <= BOTTOM for height in heights)
    assert [y for _, y in sorted(zip(values, heights, strict=True))] == sorted(heights, reverse=True)


@pytest.mark.parametrize("shape", [WIDE, NARROW])
def test_a_graphs_nodes_fit_and_never_overlap(shape):
    directions = ("incoming", "outgoing", "both")
    edges = [
        Edge(f"JAN-{n % 7:03}", "Kites " * 20, "Cites", directions[n // 7], "references")
        for n in range(3, 20)
    ]
    graph = lay_out("FEB-001", "Kites", edges, shape)
    boxes = [graph.centre, *graph.nodes]
    assert (len(graph.nodes), len(graph.arrows)) == (7, 17)
    for a in boxes:
        assert 0 <= a.x <= graph.width - a.width and 0 <= a.y <= graph.height - a.height
        assert not [b for b in boxes if b is not a and a.x == b.x and a.y <= b.y < a.y + a.height]


@pytest.mark.parametrize(
    ("text", "passage", "marked"),
    [
        ("The V acancy  rate\nfell.", "vacancy rate fell", "V acancy  rate\nfell"),
        ("It cost $5 61,394.", "$561,394.", "$5 61,394."),
        ("In 2012 there were 12.", "12", "12"),
        ("A. The kite office issued 12 new permits.", "kite office issued 12 permits", "12 new permits."),
        ("The kite office issued 13 permits.", "The kite office issued 12 permits.", None),
        ("Kites.", "…", None),
        ("Kites " * 70 + "flew. Then rain.", "Kites " * 50, "Kites flew."),
    ],
)
def test_passages_are_found_despite_extraction_faults(text, passage, marked):
    found = mark_passage({"text": [text]}, passage)
    assert found.found == bool(marked)
    assert not marked or f"{marked}</mark>" in found.groups["text"][0]


@given(st.text(max_size=40), st.integers(0, 40), st.integers(0, 40))
def test_marking_changes_no_text(text, start, end):
    (html,) = mark_passage({"text": [text]}, text[start:end]).groups["text"]
    assert str(html).replace('<mark id="passage">', "").replace("</mark>", "") == escape(text)


def test_reflow_joins_wrapped_lines_and_keeps_lists_and_rows():
    text = "Kites are\nflying:\n• red\no blue\nWard 1 12\nWard 2 14"
    assert reflow(text) == "Kites are flying:\n• red\no blue\nWard 1 12\nWard 2 14"
