"""Draws figures over time as SVG.

Horizontal positions are percentages, so a chart fills any width while its text keeps its size.
Colours are attributes, so it needs no style sheet; the site's own overrides them for dark mode.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape
from itertools import pairwise
from statistics import median_low

from reno_memos.language.periods import MONTH_NAMES, Period, period_label
from reno_memos.language.quantities import format_value

HEIGHT, TOP, BOTTOM = 290, 34, 240
LEFT, RIGHT = 22.0, 91.0
ACCENT, INK, MUTED, RULE, WASH = "#14568c", "#1a2229", "#535f6b", "#d9dfe5", "#f4f6f8"
# The share of the width that one letter of a label takes, in a column and on a phone.
LETTER_WIDE, LETTER_NARROW = 1.25, 2.4


@dataclass(frozen=True)
class Point:
    period: str
    value: float
    # The memo that states it, in words, and where that memo is.
    source: str
    href: str | None = None


@dataclass(frozen=True)
class Placed:
    point: Point
    x: float
    # False for a period much shorter or longer than the others, which a line would wrongly compare.
    usual: bool = True
    after_gap: bool = False


def place(points: Sequence[Point]) -> list[Placed]:
    """The points along a time axis, or evenly in the order given where the periods are not dates."""
    periods = [period for point in points if (period := Period.parse(point.period))]
    if len(periods) < max(len(points), 1):
        return [Placed(point, _across(index, 0, len(points) - 1)) for index, point in enumerate(points)]
    if accumulates(periods):
        periods = [Period(period.last, period.last) for period in periods]
    dated = sorted(zip(periods, points, strict=True), key=lambda pair: _middle(pair[0]))
    middles = [_middle(period) for period, _ in dated]
    length = median_low(period.days for period in periods)
    # Figures for single days are snapshots, and the usual step between them stands for the period.
    step = length if length > 1 else median_low([b - a for a, b in pairwise(middles)] or [1])
    placed = []
    for index, (period, point) in enumerate(dated):
        uncovered = (period.first - dated[index - 1][0].last).days - 1 if index else 0
        after_gap = uncovered > (0.6 if length > 1 else 1.6) * step
        usual = 0.6 * length <= period.days <= 1.6 * length
        placed.append(Placed(point, _across(middles[index], middles[0], middles[-1]), usual, after_gap))
    return placed


def line_chart(points: Sequence[Point], unit: str | None, title: str) -> str:
    """An SVG element whose axis includes zero. Points link to their memos. A missing period is a gap."""
    placed = place(points)
    ticks = axis_ticks([point.value for point in points])

    def y(value: float) -> float:
        return round(BOTTOM - (value - ticks[0]) / (ticks[-1] - ticks[0]) * (BOTTOM - TOP), 1)

    parts = [_gap(a.x, b.x) for a, b in pairwise(placed) if b.after_gap]
    for tick in ticks:
        colour, kind = (MUTED, "axis") if tick == 0 else (RULE, "grid")
        parts.append(
            f'<line class="{kind}" x1="0" x2="100%" y1="{y(tick)}" y2="{y(tick)}" stroke="{colour}"/>'
        )
        parts.append(_text(0, y(tick) - 5, tick_label(tick, unit), "tick", anchor="start"))
    parts += [
        f'<line class="trace" x1="{a.x}%" y1="{y(a.point.value)}" x2="{b.x}%" y2="{y(b.point.value)}" '
        f'stroke="{ACCENT}" stroke-width="2.5"/>'
        for a, b in pairwise(placed)
        if a.usual and b.usual and not b.after_gap
    ]
    by_value = sorted(placed, key=lambda item: item.point.value)
    # A label goes under a point where the line would cross it above.
    dips = {
        b
        for a, b, c in zip(placed, placed[1:], placed[2:], strict=False)
        if (y(a.point.value) + y(c.point.value)) / 2 < y(b.point.value) < BOTTOM - 28
    }
    values = {item: [format_value(item.point.value, unit)] for item in placed}
    for item, width in with_room([*placed[-1:], *by_value[-1:], *placed[:1], *by_value[:1], *placed], values):
        parts.append(
            _text(
                item.x,
                y(item.point.value) + (22 if item in dips else -12),
                values[item][0],
                f"value {width}",
                INK,
            )
        )
    running = accumulates([Period.parse(point.period) for point in points])
    periods = {item: period_lines(item.point.period, running) for item in placed}
    for item, width in with_room([*placed[-1:], *placed], periods):
        for line, words in enumerate(periods[item]):
            parts.append(_text(item.x, BOTTOM + 22 + 16 * line, words, f"tick {width}"))
    parts += [_dot(item, y(item.point.value), unit) for item in placed]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="plot" width="100%" height="{HEIGHT}" role="group" '
        f'aria-label="Chart: {escape(title)}" font-family="sans-serif" font-size="13">{"".join(parts)}</svg>'
    )


def accumulates(periods: Sequence[Period | None]) -> bool:
    """Whether these are running totals from one starting day, which belong at their last day."""
    return len(periods) > 1 and all(periods) and len({period.first for period in periods if period}) == 1


def _middle(period: Period) -> float:
    return (period.first.toordinal() + period.last.toordinal()) / 2


def _across(position: float, first: float, last: float) -> float:
    share = (position - first) / (last - first) if last > first else 0.5
    return round(LEFT + share * (RIGHT - LEFT), 2)


def axis_ticks(values: Sequence[float]) -> list[float]:
    """Round values that span the figures and zero."""
    low, high = min([0, *values]), max([0, *values])
    rough = (high - low or 1) / 4
    size = 10.0 ** math.floor(math.log10(rough))
    step = next(size * factor for factor in (1, 2, 5, 10) if size * factor >= rough)
    if all(value == int(value) for value in values):
        step = max(step, 1)
    first = math.floor(low / step)
    return [step * count for count in range(first, max(math.ceil(high / step), first + 1) + 1)]


def tick_label(tick: float, unit: str | None) -> str:
    for size, letter in ((1e9, "B"), (1e6, "M"), (1e3, "k")):
        if abs(tick) >= size and unit == "USD":
            return f"{'-' if tick < 0 else ''}${abs(tick) / size:g}{letter}"
    return format_value(tick, unit)


def with_room(wanted: Sequence[Placed], labels: Mapping[Placed, list[str]]) -> list[tuple[Placed, str]]:
    """Those that can be labelled without overlap, first come first served, and on which screens."""

    def apart(a: Placed, b: Placed, letter: float) -> bool:
        return abs(a.x - b.x) >= letter * (1 + sum(max(map(len, labels[item])) for item in (a, b)) / 2)

    chosen: dict[Placed, str] = {}
    for item in wanted:
        if all(apart(item, other, LETTER_WIDE) for other in chosen):
            narrow = [other for other, width in chosen.items() if width == "always"]
            fits = all(apart(item, other, LETTER_NARROW) for other in narrow)
            chosen[item] = "always" if fits else "wide-only"
    return list(chosen.items())


def period_lines(key: str, running: bool) -> list[str]:
    period = Period.parse(key)
    if not period:
        return [key if len(key) <= 9 else f"{key[:8]}…"]
    first, last = (MONTH_NAMES[day.month - 1][:3] for day in (period.first, period.last))
    if running:
        return [f"to {last} {period.last.day}", str(period.last.year)]
    if period.is_month:
        return [last, str(period.last.year)]
    if period.first == period.last:
        return [f"{last} {period.last.day}", str(period.last.year)]
    if period.days > 45:
        return [f"{first}–{last}", str(period.last.year)]
    return [f"{first} {period.first.day}–", f"{last} {period.last.day}"]


def _text(x: float, y: float, words: str, kind: str, colour: str = MUTED, anchor: str = "middle") -> str:
    position = f'x="{x}%" y="{y:g}" text-anchor="{anchor}"'
    return f'<text class="{kind}" {position} fill="{colour}">{escape(words)}</text>'


def _gap(start: float, end: float) -> str:
    margin = min(2.0, (end - start) / 4)
    band = (
        f'<rect class="gap" x="{start + margin:.2f}%" width="{end - start - 2 * margin:.2f}%" y="{TOP}" '
        f'height="{BOTTOM - TOP}" fill="{WASH}"><title>No figure in the memos loaded</title></rect>'
    )
    return band + _text(round((start + end) / 2, 2), BOTTOM - 8, "No figure", "tick wide-only") * (
        end - start > 12
    )


def _dot(item: Placed, y: float, unit: str | None) -> str:
    point = item.point
    words = escape(f"{period_label(point.period)}: {format_value(point.value, unit)}. {point.source}")
    kind, fill = ("dot", ACCENT) if item.usual else ("dot hollow", "#fff")
    centre = f'cx="{item.x}%" cy="{y}"'
    dot = (
        f'<title>{words}</title><circle {centre} r="13" fill-opacity="0"/>'
        f'<circle class="{kind}" {centre} r="4.5" fill="{fill}" stroke="{ACCENT}" stroke-width="2"/>'
    )
    return f'<a href="{escape(point.href)}" aria-label="{words}">{dot}</a>' if point.href else f"<g>{dot}</g>"
