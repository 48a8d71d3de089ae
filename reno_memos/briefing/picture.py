"""A table's chart as a PNG, since Word draws no SVG without one. The geometry is the site's."""

import io
from itertools import pairwise

from PIL import Image, ImageDraw, ImageFont

from reno_memos.briefing.results import Table
from reno_memos.knowledge import charts
from reno_memos.language.periods import Period
from reno_memos.language.quantities import format_value

WIDTH, HEIGHT, TOP, BOTTOM = 1500, 440, 55, 350
_DOT = 8


def chart_picture(table: Table) -> io.BytesIO:
    placed = charts.place([charts.Point(row.period, row.value, row.global_id) for row in table.rows])
    ticks = charts.axis_ticks([row.value for row in table.rows])
    image = Image.new("RGB", (WIDTH, HEIGHT), "white")
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(27)

    def y(value: float) -> float:
        return BOTTOM - (value - ticks[0]) / (ticks[-1] - ticks[0]) * (BOTTOM - TOP)

    def label(x: float, baseline: float, text: str, colour: str = charts.MUTED, anchor: str = "ms") -> None:
        # Pillow's own font has no dash.
        draw.text(
            (x, baseline), text.replace("–", "-"), colour, font, anchor, stroke_width=4, stroke_fill="white"
        )

    at = {item: (item.x / 100 * WIDTH, y(item.point.value)) for item in placed}
    for tick in ticks:
        draw.line([(0, y(tick)), (WIDTH, y(tick))], charts.MUTED if tick == 0 else charts.RULE, 2)
        label(0, y(tick) - 8, charts.tick_label(tick, table.unit), anchor="ls")
    for a, b in pairwise(placed):
        if a.usual and b.usual and not b.after_gap:
            draw.line([at[a], at[b]], charts.ACCENT, 5)
    for item, centre in at.items():
        draw.circle(centre, _DOT, charts.ACCENT if item.usual else "white", charts.ACCENT, 3)
    values = {item: [format_value(item.point.value, table.unit)] for item in placed}
    for item, _ in charts.with_room([placed[-1], *placed], values):
        label(at[item][0], at[item][1] - 20, values[item][0], charts.INK)
    running = charts.accumulates([Period.parse(row.period) for row in table.rows])
    periods = {item: charts.period_lines(item.point.period, running) for item in placed}
    for item, _ in charts.with_room([placed[-1], *placed], periods):
        for number, text in enumerate(periods[item]):
            label(at[item][0], BOTTOM + 40 + 32 * number, text)
    picture = io.BytesIO()
    image.save(picture, "PNG")
    return picture
