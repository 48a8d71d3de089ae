"""Walks through one memo, reading each figure under the heading and period that it stands in."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from reno_build.figures.outline import Part, find_parts
from reno_build.figures.prose import sentence_readings
from reno_build.figures.reading import Reading, Setting
from reno_build.figures.stacks import stack_readings
from reno_build.figures.tables import Table, table_readings
from reno_build.figures.tallies import diary_tallies, roster_tallies
from reno_build.figures.workings import list_workings, table_workings
from reno_memos.knowledge.records import Memo, Section, Statement, Working
from reno_memos.knowledge.statements import reading_of
from reno_memos.language.labels import plain_label
from reno_memos.language.periods import Period
from reno_memos.language.times import Calendar

_UNDATED = "the memo gives it no month, so it takes that of the figures around it"
# A report's data lag if it has this many dated figures, and two in three are from before its period.
_FEWEST_DATED = 4
# One small chart does not make a jumble of a memo.
_FEWEST_LOOSE = 40


@dataclass(frozen=True)
class MemoFigures:
    readings: tuple[Reading, ...]
    workings: tuple[Working, ...]


def _paragraph_readings(paragraph: Sequence[Statement], setting: Setting) -> Iterator[Reading]:
    is_dated = False
    for statement in paragraph:
        if not statement.quantities:
            continue
        readings = sentence_readings(reading_of(statement, setting.calendar), setting)
        # A paragraph that has named the memo's period goes on about it.
        yield from (replace(one, passage=statement.text, firm=one.firm or is_dated) for one in readings)
        is_dated = is_dated or any(one.firm and one.period == setting.covers for one in readings)
        if readings and statement.text.startswith(("In ", "During ", "For ")) and not readings[0].running:
            setting = replace(setting, period=readings[0].period)


def _text_readings(part: Part) -> list[Reading]:
    found: list[Reading] = []
    heading, stub = part.setting.heading, ""
    items = {statement.text for statement in part.prose if statement.kind == "item"}
    for _, group in groupby(part.prose, lambda one: (one.section_position, one.paragraph)):
        paragraph = list(group)
        outer = paragraph[0].lead_in if paragraph[0].lead_in in items else None
        dated = part.setting.period_in(outer) if outer and not plain_label(outer) else None
        for reading in _paragraph_readings(
            paragraph, replace(part.setting, period=dated or part.setting.period)
        ):
            if reading.form == "prose" or paragraph[0].kind == "sentence":
                found.append(replace(reading, form="prose"))
            elif dated or not outer:
                # Other items within an item break its figure down, differently each time.
                stub = stub or reading.label
                found.append(
                    replace(reading, scope=heading, prominent=part.is_highlights or not heading, stub=stub)
                )
    return list(_with_starts(found))


def _with_starts(readings: list[Reading]) -> Iterator[Reading]:
    """A running total that names no start runs from the first of the figures listed above it."""
    starts: dict[str, list[Period]] = {}
    for reading in readings:
        above = starts.setdefault(reading.kind, [])
        period = reading.period
        if reading.running and period.first == period.last and len(above) > 1 and min(above) < period:
            period = Period(min(above).first, period.last)
        if reading.form == "list":
            above[:] = sorted([*above, period])[:2]
        yield replace(reading, period=period)


def _months_in_force(part: Part) -> dict[str | None, Period | None]:
    """Return for each sentence the month of the last "In March" before it, or else of the first."""
    opened = {
        one.text: part.setting.period_in(one.text.partition(",")[0])
        for one in part.prose
        if one.text.startswith("In ") and one.periods
    }
    month = next(filter(None, opened.values()), None)
    return {one.text: (month := opened.get(one.text) or month) for one in part.prose}


def _dated_by_neighbors(groups: list[tuple[Part, list[Reading]]], covers: Period) -> Iterator[Reading]:
    """In a report whose data lag behind its title, an undated figure is not of the title's month."""
    dated = [
        one for _, group in groups for one in group if one.form == "prose" and one.firm and not one.comparison
    ]
    lags = (
        len(dated) >= _FEWEST_DATED
        and sum(one.period.last < covers.first for one in dated) * 3 > len(dated) * 2
    )
    for part, group in groups:
        months = _months_in_force(part) if lags else {}
        for reading in group:
            if not lags or (reading.firm and reading.form == "prose"):
                yield reading
            elif reading.form != "prose":
                yield replace(reading, firm=False)
            elif (month := months.get(reading.passage)) and not reading.comparison:
                note = "; ".join(filter(None, (reading.note, _UNDATED)))
                yield replace(reading, period=month, note=note, firm=True)


def _jumbled(statements: Sequence[Statement]) -> set[str]:
    """Return "body" or "attachment" if most of its figures stand loose, as a chart's labels do."""
    loose = Counter(one.part for one in statements if one.quantities and not (one.columns or one.is_prose))
    placed = Counter(one.part for one in statements if one.quantities and (one.columns or one.is_prose))
    return {part for part, count in loose.items() if count > max(placed[part], _FEWEST_LOOSE)}


def _spelled_out(label: str, statements: Sequence[Statement]) -> str:
    """Return a label that is only initials as the memo spells them out."""
    if not (label.isalpha() and label.isupper() and len(label) <= 6):
        return label
    long_form = re.compile(
        "".join(rf"{letter}\w+ (?:of |and )?" for letter in label) + rf"(?=\({label}\))", re.I
    )
    matches = (long_form.search(one.text) for one in statements if f"({label})" in one.text)
    return next((match[0].strip().title() for match in matches if match), label)


def read_memo(
    memo: Memo, statements: Sequence[Statement], sections: Sequence[Section], calendar: Calendar
) -> MemoFigures:
    """Return the arithmetic of any memo, and the figures of one that reports on a period."""
    reported = Period.parse(memo.period or "") if memo.series else None
    covers = reported or Period(calendar.today, calendar.today)
    setting = Setting(calendar, covers, covers)
    own = [statement for statement in statements if statement.source == "memo"]
    texts = {section.position: section.text for section in sections}
    jumbled = _jumbled(own)
    groups, workings = [], list[Working]()
    for part in find_parts(own, setting):
        # In a jumble, only whole sentences and tables that have their rules can be trusted.
        part.prose = [one for one in part.prose if one.part not in jumbled or one.text.endswith(".")]
        tables = [Table(lines, texts[lines[0].section_position or 0]) for lines in part.tables]
        tables = [
            one for one in tables if one.all_rows and (one.is_ruled or one.lines[0].part not in jumbled)
        ]
        workings += (one for table in tables for one in table_workings(memo.global_id, table, part.setting))
        if part.is_results and (reported or any("total" in one.text.lower() for one in part.prose)):
            readings = _text_readings(part)
            workings += list_workings(memo.global_id, [one for one in readings if one.form == "list"])
            readings += (one for table in tables if reported for one in table_readings(table, part.setting))
            groups.append((part, readings))
    if not reported:
        return MemoFigures((), tuple(workings))
    readings = list(_dated_by_neighbors(groups, covers))
    names = {label: _spelled_out(label, own) for label in {one.label for one in readings}}
    readings = [replace(one, label=names[one.label]) for one in readings]
    readings += [
        *stack_readings(sections, setting),
        *diary_tallies(own, setting),
        *roster_tallies(own, covers),
    ]
    return MemoFigures(tuple(readings), tuple(workings))
