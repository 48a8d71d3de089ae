"""Gathers rows into tables, and reads their figures."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reno_build.figures.headers import STUBS, Header, find_header
from reno_build.figures.layout import Block, Cell, quotation
from reno_build.figures.reading import (
    NUMBERED,
    RUNNING,
    Kind,
    Reading,
    Setting,
    key_words,
    period_before,
    period_in,
    running_period,
    tidy,
    year_before,
    year_so_far,
)
from reno_memos.language.periods import Period

TOTAL = re.compile(r"(?:grand |citywide |system(?:wide)? )?totals?\b:?", re.I)
_MOST_LINES_BETWEEN_ROWS = 3
# Rows of places are a log of one month's work, and only their total recurs.
_PLACES = re.compile(r"\b(?:location|address)", re.I)
_NOT_A_RESULT = re.compile(
    r"budget|goal|target|change|differen|varian|project(?:ed|ion)|forecast|^percent|^%|^share", re.I
)
_COUNTS = re.compile(r"number of|#", re.I)
_CAPTION = re.compile(rf"{NUMBERED} \d+\b.*|.*:")


@dataclass(frozen=True)
class Row:
    label: str
    cells: tuple[Cell, ...]
    passage: str


@dataclass(frozen=True)
class Table:
    header: Header | None
    kinds: tuple[Kind, ...]
    rows: tuple[Row, ...]
    total: Row | None
    passage: str
    # Some row has too few cells, so its numbers cannot be told apart.
    ragged: bool
    # It stands in the memo's own text with no stray lines among its rows, as a chart's labels do not.
    plain: bool

    def column(self, index: int) -> list[float]:
        return [number for row in self.rows if (number := row.cells[index].number) is not None]

    def misfit(self, index: int) -> float:
        """How far a column's sum is from its total, as a share of that total."""
        stated = self.total.cells[index].number if self.total and len(self.rows) > 1 else None
        return abs(sum(self.column(index)) / stated - 1) if stated else 1.0


def _extent(parts: Sequence[Block], start: int, above: Sequence[Block]) -> int:
    """The position after the last row of the table that starts here."""
    # The next table announces itself by a caption, or by this one's header over again.
    headers = {block.label for block in above[-4:] if _COUNTS.search(block.label)}
    if above and parts[start + 1 : start + 2] and parts[start + 1].kind == "row":
        headers.add(above[-1].label)
    end = start + 1
    for index in range(start + 1, len(parts)):
        block, last = parts[index], parts[end - 1]
        if TOTAL.match(last.label) or (not last.label and len(last.cells) > 1):
            break
        if block.kind == "row" and (index == end or len(block.cells) == len(last.cells)):
            end = index + 1
        elif (
            block.kind != "short"
            or index - end >= _MOST_LINES_BETWEEN_ROWS
            or block.label in headers
            or _CAPTION.fullmatch(block.label)
        ):
            break
    return end


def _table(above: Sequence[Block], body: Sequence[Block]) -> Table | None:
    positions = [index for index, block in enumerate(body) if block.kind == "row"]
    last = body[-1]
    has_total = bool(TOTAL.match(last.label)) and len(positions) > 1
    count = (
        len(last.cells) if has_total else Counter(len(body[i].cells) for i in positions).most_common(1)[0][0]
    )
    across = len(positions) == 1 and not last.label and count > 1
    if len(positions) == 1 and not across and count < 2:
        return None
    full = [body[index].cells[-count:] for index in positions if len(body[index].cells) >= count]
    kinds = tuple(_kind(column) for column in zip(*full, strict=True))
    header = find_header(above, kinds, labelled=not across)
    lead = list(above[header.start if header else len(above) :])
    # Where most rows have lines above them, those lines are a column of their own, not wrapped labels.
    stacked = sum(body[index - 1].kind != "row" for index in positions[1:]) * 2 > len(positions)
    rows = []
    for before, index in zip([-1, *positions], positions, strict=False):
        block, between = (
            body[index],
            list(body[before + 1 : index] if index else above[header.end if header else len(above) :]),
        )
        wrapped = between[-1:] if not block.label else [] if stacked or not index else between
        label = " ".join(
            [*(part.label for part in wrapped), block.label, *(c.text for c in block.cells[:-count])]
        )
        if len(block.cells) >= count:
            passage = quotation(
                [*lead, *body[: index + 1]] if across or (block is last and has_total) else [*wrapped, block]
            )
            rows.append(Row(label.strip(), block.cells[-count:], passage))
    total = rows.pop() if has_total else None
    plain = last.section.kind == "body" and len(positions) == len(body)
    return Table(
        header, kinds, tuple(rows), total, quotation([*lead, *body], 1500), len(full) < len(positions), plain
    )


def _kind(cells: Sequence[Cell]) -> Kind:
    kinds = [cell.kind for cell in cells if cell.number is not None] or ["number"]
    return "money" if "money" in kinds else Counter(kinds).most_common(1)[0][0]


def with_tables(parts: Sequence[Block]) -> list[Block | Table]:
    """The blocks, with each run of rows and its header as one table."""
    found: list[Block | Table] = []
    above: list[Block] = []
    index = 0
    while index < len(parts):
        block, end = parts[index], index + 1
        if block.kind == "short":
            above.append(block)
        else:
            table = None
            if block.kind == "row":
                end = _extent(parts, index, above)
                table = _table(above, parts[index:end])
            found += above[: table.header.start] if table and table.header else above
            found.append(table or block)
            above = []
        index = end
    return [*found, *above]


def _column_period(name: str, table: Table, setting: Setting) -> tuple[Period | None, bool]:
    """The period that a column covers, if it can be told, and whether it is a running total."""
    period = period_in(name, setting.covers)
    if period and period.first == period.last and table.header and re.search("actual", name, re.I):
        return year_so_far(period.last, fiscal=True), True
    if RUNNING.search(name) or (setting.running and not period):
        so_far = running_period(f"{name} {setting.running}", (period or setting.period).last)
        return (
            year_before(so_far) if so_far and re.search(r"\b(?:last|prior)\b", name, re.I) else so_far
        ), True
    if earlier := re.search(r"\b(?:last|prior|previous) (year|month|week|quarter)|(year) ago", name, re.I):
        back = year_before if (earlier[1] or earlier[2]).lower() == "year" else period_before
        return back(setting.period), False
    if not period and (year := re.search(r"\b(?:FY ?\d\d|20\d\d)", name)):
        years = {
            str(setting.period.last.year): setting.period,
            str(setting.period.last.year - 1): year_before(setting.period),
        }
        return years.get(year[0]), False
    return period or setting.period, False


def _measure(name: str) -> str:
    name = re.sub(
        r"\(unaudited\)|\b(?:this|last|prior|previous|current) (?:year|month|week|quarter)\b"
        r"|\bactuals?\b|[\d/]{4,}",
        "",
        RUNNING.sub("", name),
        flags=re.I,
    )
    name = tidy(name)
    return name if key_words(name) else ""


def _is_trusted(table: Table, header: Header) -> bool:
    """Whether these are a table's rows under their header, and not the remains of a chart or a ledger."""
    if table.ragged or any(re.search(r"\d[.,]\d\d|\d[A-Z]{2}", row.label) for row in table.rows):
        return False
    named = any(word in STUBS for word in header.stub.lower().split()) or _COUNTS.match(header.columns[0])
    adds_up = any(table.misfit(index) < 0.1 for index in range(len(table.kinds)))
    dated = sum(bool(re.search(r"\d/\d+/\d", column)) for column in header.columns) > 1
    return bool(table.plain or named or dated or adds_up or not table.rows[0].label)


def _subject(table: Table, header: Header, column: str, setting: Setting) -> tuple[str, str]:
    """What a column measures, and the heading where that adds to it."""
    measure = _measure(column)
    if TOTAL.fullmatch(measure) or (
        measure and len(table.kinds) == 1 and key_words(measure) <= key_words(setting.heading)
    ):
        return setting.heading or measure, ""
    if measure:
        return measure, setting.heading
    # The columns are periods, so the total or the rows' own header must say what is counted.
    if summed := table.total and tidy(TOTAL.sub("", table.total.label)):
        return f"{setting.chapter} {summed}".strip(), ""
    stub = " ".join(word for word in header.stub.split() if word.lower() not in STUBS - {"service"})
    return stub and stub.removesuffix("s") + "s", setting.heading


def table_readings(table: Table, setting: Setting) -> Iterator[Reading]:
    header = table.header
    if not header or not table.rows or not _is_trusted(table, header):
        return
    of_places = bool(_PLACES.search(header.stub))
    of_periods = all(row.label and not key_words(tidy(row.label)) for row in table.rows)
    rows = [*([] if of_places else table.rows), *([table.total] if table.total and not of_periods else [])]
    for index, (column, kind) in enumerate(zip(header.columns, table.kinds, strict=True)):
        period, running = _column_period(column, table, setting)
        if not period or (_NOT_A_RESULT.search(column) and len(table.kinds) > 1):
            continue
        measure, scope = _subject(table, header, column, setting)
        for row in rows:
            cell = row.cells[index]
            is_total = row is table.total or bool(TOTAL.fullmatch(column) and not row.label)
            label = (
                f"{measure or scope} in total".removeprefix(" in ")
                if is_total
                else ": ".join(filter(None, (measure, tidy(row.label))))
            )
            own = period_in(row.label, setting.covers) if of_periods else period
            if cell.number is None or not own or own.last > setting.covers.last or not (label or scope):
                continue
            # In a table with no total, each row may be a measure of its own kind.
            own_kind = cell.kind if not table.total and not measure else kind
            yield Reading(
                label or scope,
                cell.number * cell.scale,
                own_kind,
                own,
                "table",
                row.passage,
                scope=scope,
                comparison=own.last < setting.covers.first,
                running=running,
                prominent=(is_total and not of_places) or of_periods,
                firm=True,
                note="unaudited" if "unaudited" in column.lower() else None,
            )
