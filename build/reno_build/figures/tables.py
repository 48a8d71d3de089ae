"""Reads the figures of a table: what each cell measures, and for which period."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from reno_build.figures.reading import Reading, Setting, period_before
from reno_memos.knowledge.records import Statement
from reno_memos.language.cells import cell_value, column_kind
from reno_memos.language.columns import STUBS
from reno_memos.language.labels import (
    SO_FAR,
    has_word,
    is_name,
    is_total,
    label_stems,
    named_scale,
    plain_label,
    plural,
    qualifiers,
)
from reno_memos.language.periods import Period
from reno_memos.language.quantities import Kind
from reno_memos.language.roles import looks_back
from reno_memos.language.words import squash, words

LONGEST_QUOTATION = 3000
# A longer table is a ledger, whose rows are entries and not measures.
MOST_ROWS = 200


@dataclass(frozen=True)
class Table:
    """Cell 0 of a row is its label."""

    # Its header, if it has one, and its rows.
    lines: Sequence[Statement]
    section_text: str

    @cached_property
    def all_rows(self) -> list[Statement]:
        return [line for line in self.lines if line.kind == "row"]

    @cached_property
    def columns(self) -> tuple[str, ...]:
        """Empty where they are in doubt."""
        return next((row.columns for row in self.all_rows if row.columns), ())

    @cached_property
    def width(self) -> int:
        return len(self.columns or self.all_rows[-1].cells)

    @cached_property
    def total(self) -> Statement | None:
        last = self.all_rows[-1]
        return (
            last
            if len(self.all_rows) > 1 and is_total(last.cells[0]) and len(last.cells) == self.width
            else None
        )

    @cached_property
    def rows(self) -> list[Statement]:
        """The rows that have every cell, without the total."""
        return [row for row in self.all_rows if len(row.cells) == self.width and row is not self.total]

    @property
    def is_ruled(self) -> bool:
        """Whether tabs or bars mark its cells, so that nothing about them is a guess."""
        last = self.lines[-1]
        return "\t" in self.section_text[last.start_offset : last.end_offset] or last.text.startswith("|")

    @property
    def is_whole(self) -> bool:
        return len(self.rows) + bool(self.total) == len(self.all_rows)

    @cached_property
    def kinds(self) -> list[Kind]:
        rows = [*self.rows, *filter(None, [self.total])]
        return [column_kind(row.cells[place] for row in rows) for place in range(self.width)]

    @property
    def summed(self) -> str:
        """What the total says it is of: "Revenues" for "Total Revenues"."""
        label = self.total.cells[0] if self.total else ""
        return plain_label(label[label.lower().find("total") :].partition(" ")[2])

    @cached_property
    def quotation(self) -> str:
        """The whole table in the City's words, or its last row if it is very long."""
        first, last = self.lines[0].start_offset or 0, self.lines[-1].end_offset or 0
        return (
            squash(self.section_text[first:last])
            if last - first <= LONGEST_QUOTATION
            else self.lines[-1].text
        )


def _years_back(name: str, setting: Setting) -> int | None:
    """Return how many years before the report's a column is, if it names a year or "last year"."""
    for span in setting.times_in(name):
        if span.grain in ("year", "fiscal year") and not span.is_relative:
            return next(
                (back for back in range(10) if span.period.shifted(12 * back).last >= setting.period.last),
                None,
            )
    return 1 if looks_back(name) == "year" else None


def _column_period(name: str, setting: Setting) -> tuple[Period | None, bool]:
    """Return the period that a column covers, if that can be told, and whether it is a running total."""
    period, back = setting.period_in(name), _years_back(name, setting)
    if period and period.first == period.last and {"actual", "actuals"} & set(words(name)):
        return setting.year_so_far("fiscal year", period.last), True
    if SO_FAR.search(name) or (setting.running and not period):
        so_far = setting.year_so_far(f"{name} {setting.running}", (period or setting.period).last)
        return so_far and so_far.shifted(0 if period else -12 * (back or 0)), True
    if period or looks_back(name) == "period":
        return period or period_before(setting.period), False
    # "FY25" over a column of a monthly report is a whole year, or some part of one that it does not name.
    if back is not None and "fy" in name.lower() and (setting.covers.last - setting.covers.first).days < 360:
        return None, False
    return setting.period.shifted(-12 * (back or 0)), False


def _measure(column: str) -> str:
    """Return what a column's name says is measured, without its period."""
    kept = [word for word in plain_label(column).split() if word.lower() not in ("actual", "actuals")]
    return " ".join(kept) if label_stems(" ".join(kept)) and not looks_back(" ".join(kept)) else ""


def _is_result(column: str) -> bool:
    is_derived = {"change", "difference", "variance", "vs"} & set(words(column))
    is_share = column.startswith("%") or words(column)[:1] in (["percent"], ["percentage"], ["share"], [])
    return not (is_derived or is_share or has_word(column, "targets"))


def _subject(table: Table, column: str, setting: Setting) -> tuple[str, str]:
    """Return what a column measures, and the heading where that adds to it."""
    measure = _measure(column)
    is_in_heading = table.width == 2 and label_stems(measure) <= label_stems(setting.heading)
    if measure and (is_in_heading or not is_name(measure)):
        return setting.heading if is_name(setting.heading) else "", ""
    if measure:
        return measure, setting.heading
    # The columns are periods, so the total or the rows' own header must say what is counted.
    if table.summed:
        return f"{setting.chapter} {table.summed}".strip(), ""
    stub = " ".join(
        word for word in plain_label(table.columns[0]).split() if word.lower() not in STUBS - {"service"}
    )
    return plural(stub) if is_name(stub) else "", setting.heading


def _row_period(row: Statement, column: str, setting: Setting) -> Period | None:
    """Return the period of a row whose label is one. A month takes the year that its column names."""
    period, spans = setting.period_in(row.cells[0]), setting.times_in(column)
    if not period or not spans:
        return period
    options = (period.shifted(12 * years) for years in range(-10, 2))
    return next((option for option in options if spans[0].period.contains(option)), None)


def table_readings(table: Table, setting: Setting) -> Iterator[Reading]:
    if not table.columns or not table.rows:
        return
    stub = table.columns[0]
    # Rows of places, too, are a log of one month's work, and only their total recurs.
    is_log = len(table.rows) > MOST_ROWS or bool({"location", "address"} & set(words(stub)))
    of_periods = all(row.cells[0] and not label_stems(plain_label(row.cells[0])) for row in table.rows)
    rows = [*([] if is_log else table.rows), *([table.total] if table.total and not of_periods else [])]
    for place, column in list(enumerate(table.columns))[1:]:
        period, running = _column_period(column, setting)
        if not (period or of_periods) or (
            not _is_result(column) and (table.width > 2 or has_word(column, "targets"))
        ):
            continue
        measure, scope = _subject(table, column, setting)
        scale = max(setting.scale, named_scale(stub), named_scale(column))
        for row in rows:
            cell, name = cell_value(row.cells[place]), "" if of_periods else plain_label(row.cells[0])
            is_sum = row is table.total or (not row.cells[0] and column.lower() == "total")
            label = (
                f"{measure or scope} in total"
                if is_sum
                else ": ".join(filter(None, (measure, name))) or scope
            )
            own = _row_period(row, column, setting) if of_periods else period
            if not cell or not own or own.last > setting.covers.last or not is_name(label):
                continue
            # In a table with no total, each row may be a measure of its own kind.
            kind = table.kinds[place] if (table.total or measure) and cell.kind == "number" else cell.kind
            is_scaled = kind != "percent" and cell.step <= 1
            yield Reading(
                label,
                cell.value * (max(scale, named_scale(row.cells[0])) if is_scaled else 1),
                kind,
                own,
                "table",
                table.quotation if is_sum or not row.cells[0] else row.text,
                scope=scope,
                comparison=own.last < setting.covers.first,
                running=running,
                prominent=(is_sum and not is_log) or of_periods,
                firm=True,
                note="; ".join(qualifiers(column)) or None,
                stub=stub,
            )
