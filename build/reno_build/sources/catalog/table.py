"""Rows under a header, read field by field. Faults are collected, to be reported all at once."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import TypeVar

from reno_build.sources.catalog import values
from reno_build.sources.catalog.grid import Cell, Grid
from reno_memos.errors import Fault
from reno_memos.knowledge.ids import MemoId, parse_id
from reno_memos.knowledge.names import Resolver
from reno_memos.language.periods import Period, long_date
from reno_memos.language.phrasing import listed
from reno_memos.language.words import fold

Choice = TypeVar("Choice", bound=str)
HEADER_WITHIN_ROWS = 20


@dataclass(frozen=True)
class Layout:
    """One sheet of the catalog. Each field is its heading in the CSV file, and maps to the workbook's."""

    name: str
    sheet: str
    headings: dict[str, str]
    required: tuple[str, ...]


@dataclass
class Reading:
    """What the readers of one catalog share. There is no resolver when the registry itself has faults."""

    resolver: Resolver | None
    warn: Callable[[str], None]
    faults: list[Fault] = field(default_factory=list)
    memo_ids: set[str] = field(default_factory=set)


def heading_key(text: str) -> str:
    return re.sub(r"[^a-z0-9]", "", fold(text).lower()).replace("normalized", "normalised")


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _departments(resolver: Resolver, text: str) -> list[str]:
    """The registry's name for the text, or for both sides of `Finance & Public Works`."""
    halves = [[text[: joint.start()], text[joint.end() :]] for joint in re.finditer(" (?:&|and) ", text)]
    for parts in [[text], *halves]:
        entities = (resolver.resolve(part, "department") or resolver.resolve(part) for part in parts)
        names = [entity.name for entity in entities if entity and entity.type != "person"]
        if len(names) == len(parts):
            return names
    return []


class Table:
    def __init__(self, grid: Grid, reading: Reading) -> None:
        self.grid, self.reading = grid, reading
        self.columns: dict[str, int] = {}
        self.header: list[Cell] = []

    @cached_property
    def date_order(self) -> values.DateOrder | None:
        return values.date_order(cell.text for row in self.grid.rows for cell in row)

    @cached_property
    def decimal_comma(self) -> bool:
        return values.uses_decimal_comma(c.text for row in self.grid.rows for c in row if c.typed is None)

    def fault(self, place: str, problem: str, cure: str) -> Fault:
        sheet = f"sheet {self.grid.sheet}" if self.grid.sheet else ""
        return Fault(self.grid.file, ", ".join(filter(None, [sheet, place])), problem, cure)

    def rows(self, layout: Layout) -> Iterator["Row"]:
        """The rows that hold anything, below the header, wherever near the top that is."""
        top = self._find_header(layout)
        if top is None:
            return
        for number, cells in enumerate(self.grid.rows[top + 1 :], top + 2):
            row = Row(self, number, cells, self.columns)
            repeats_header = [cell.text for cell in cells] == [cell.text for cell in self.header]
            if self.grid.sheet is None and any(cell.text for cell in cells[len(self.header) :]):
                row.fault(
                    None, "has more cells than the header", "Put quotation marks around text with commas."
                )
            elif not repeats_header and any(row.cell(name).text for name in self.columns):
                yield row

    def _find_header(self, layout: Layout) -> int | None:
        if not any(cell.text for row in self.grid.rows for cell in row):
            return None
        known = {heading_key(name): name for name in layout.headings}
        known |= {heading_key(heading): name for name, heading in layout.headings.items()}
        found = [
            [known.get(heading_key(cell.text)) for cell in row] for row in self.grid.rows[:HEADER_WITHIN_ROWS]
        ]
        top = max(range(len(found)), key=lambda index: len(set(found[index]) - {None}))
        names, self.header = found[top], self.grid.rows[top]
        self.columns = {name: index for index, name in enumerate(names) if name}
        shown = layout.headings if self.grid.sheet else {name: name for name in layout.headings}
        missing = [shown[name] for name in layout.required if name not in self.columns]
        twice = [shown[name] for name in self.columns if names.count(name) > 1]
        for headings, problem, cure in [
            (missing, "has no column headed", "Add it, or mend its heading."),
            (twice, "has two columns headed", "Rename or remove one."),
        ]:
            if headings:
                self.reading.faults.append(
                    self.fault(f"row {top + 1}", f"{problem} {listed(headings)}", cure)
                )
        extra = [c.text for c, name in zip(self.header, names, strict=True) if c.text and not name]
        if (extra := [text for text in extra if not values.month_heading(text)]) and not missing:
            problem = f"the column {listed(extra)} is not part of the catalog, and is left out"
            self.reading.warn(
                str(self.fault(f"row {top + 1}", problem, "Mend the heading if it is mistyped."))
            )
        return None if missing or twice else top


class Row:
    """Each getter gives None, or nothing, for an empty or faulty cell. `ok` says whether any was faulty."""

    def __init__(self, table: Table, number: int, cells: Sequence[Cell], columns: dict[str, int]) -> None:
        self.table, self.number, self.cells, self.columns = table, number, cells, columns
        self.reading = table.reading
        self.ok = True

    def cell(self, name: str) -> Cell:
        index = self.columns.get(name, len(self.cells))
        return self.cells[index] if index < len(self.cells) else Cell()

    def _at(self, name: str | None, problem: str, cure: str) -> Fault:
        place = f"row {self.number}"
        if name in self.columns and self.table.grid.sheet:
            place = f"cell {column_letters(self.columns[name])}{self.number}"
        elif name:
            place += f", column {column_letters(int(name)) if name.isdigit() else name}"
        return self.table.fault(place, problem, cure)

    def fault(self, name: str | None, problem: str, cure: str) -> None:
        self.ok = False
        self.reading.faults.append(self._at(name, problem, cure))

    def warn(self, name: str | None, problem: str, cure: str) -> None:
        self.reading.warn(str(self._at(name, problem, cure)))

    def lines(self, name: str, required: bool = False) -> str | None:
        cell = self.cell(name)
        if cell.trouble:
            self.fault(name, cell.trouble, "Type the value in its place.")
        elif not values.is_nothing(cell.text):
            return cell.text
        elif required:
            self.fault(name, f"{name.replace('_', ' ')} is missing", "Fill it in, or remove the row.")
        return None

    def text(self, name: str, required: bool = False) -> str | None:
        lines = self.lines(name, required)
        return lines and lines.replace("\n", " ")

    def statements(self, name: str) -> str | None:
        return values.one_on_each_line(self.lines(name) or "") or None

    def needed(self, name: str) -> str:
        return self.text(name, required=True) or ""

    def items(self, name: str, separators: str = ";") -> tuple[str, ...]:
        pieces = (piece.strip() for piece in re.split(f"[{separators}\n]", self.lines(name) or ""))
        return tuple(dict.fromkeys(piece for piece in pieces if piece))

    def choice(self, name: str, options: Sequence[Choice]) -> Choice | None:
        """One of the options, in any case, with or without a symbol."""
        text = self.text(name)
        chosen = next((option for option in options if heading_key(option) == heading_key(text or "")), None)
        if text and not chosen:
            self.fault(name, f'unknown {name.replace("_", " ")} "{text}"', f"Use {listed(options, 'or')}.")
        return chosen

    def yes(self, name: str) -> bool:
        chosen = self.choice(name, ["yes", "no", "true", "false", "y", "n", "1", "0"])
        return chosen in ("yes", "true", "y", "1")

    def figure(self, name: str, text: str | None = None) -> float | None:
        """The cell's number, or that of `text`, which is a part of it."""
        if text is None and isinstance(typed := self.cell(name).typed, float):
            return typed
        text = text or self.text(name)
        number = values.parse_number(text, self.table.decimal_comma) if text else None
        if text and number is None:
            self.fault(name, f'"{text}" is not a number', "Write it like 1234.5, with any remark elsewhere.")
        return number

    def day(self, name: str, required: bool = False, month: int | None = None) -> date | None:
        """`month` settles a date such as 01/02/2026, where the sheet's other dates do not."""
        if isinstance(typed := self.cell(name).typed, date):
            return typed
        if not (text := self.text(name, required)):
            return None
        readings = values.date_readings(text, self.table.date_order)
        readings = [day for day in readings if day.month == month] or readings
        if len(readings) == 1:
            return readings[0]
        problem = f"could be {listed(map(long_date, readings), 'or')}" if readings else "is not a date"
        self.fault(name, f'"{text}" {problem}', "Write it year first, like 2026-01-31.")
        return None

    def period(self, name: str, required: bool = False) -> Period | None:
        if period := values.month_period(self.cell(name).text):
            return period
        day = self.day(name, required)
        return Period(day, day) if day else None

    def url(self, name: str) -> str | None:
        url = self.cell(name).link or self.text(name)
        if url and not re.fullmatch(
            r"https?://[^\s/]+(?:\S*|/.*\.(?:pdf|docx?)(?:\?\S*)?)", url, re.IGNORECASE
        ):
            self.fault(
                name, f'"{url}" is not a web address', "Give a link that starts with http:// or https://."
            )
        return url and url.replace(" ", "%20")

    def own_id(self, name: str) -> MemoId | None:
        text = self.needed(name)
        memo_id = parse_id(text)
        if text and not memo_id:
            self.fault(
                name, f'"{text}" is not a memo id', "Write it like JAN-003, or JAN-003-2027 outside 2026."
            )
        return memo_id

    def exists(self, name: str, global_id: str) -> bool:
        if global_id not in self.reading.memo_ids:
            self.fault(
                name, f"links to {global_id}, which is not among the memos", "Mend the id, or add the memo."
            )
        return global_id in self.reading.memo_ids

    def memo(self, name: str) -> str:
        """The id of a memo of the catalog."""
        memo_id = self.own_id(name)
        return str(memo_id) if memo_id and self.exists(name, str(memo_id)) else ""

    def memos_and_words(self, name: str, text: str | None = None) -> tuple[tuple[str, ...], str | None]:
        """The ids that the cell lists, and whatever else it says."""
        links = values.parse_links(self.lines(name) or "" if text is None else text)
        ids = dict.fromkeys(link.global_id for link in links if link.global_id)
        words = "; ".join(link.typed for link in links if not link.global_id)
        return tuple(global_id for global_id in ids if self.exists(name, global_id)), words or None

    def memos(self, name: str) -> tuple[str, ...]:
        ids, words = self.memos_and_words(name)
        if words:
            self.warn(name, f'"{words}" names no memo, and is left out', "List ids like JAN-003; FEB-018.")
        return ids

    def canonical(self, text: str | None, entity_type: str | None = None) -> str | None:
        """The registry's name for the text, or the text where the registry has none."""
        resolver = self.reading.resolver
        entity = resolver.resolve(text, entity_type) if resolver and text else None
        return entity.name if entity else text

    def departments(self, name: str) -> tuple[str, ...]:
        resolver = self.reading.resolver
        if not resolver:
            return self.items(name, ";/")
        found = []
        for item in self.items(name):
            for part in (
                [item] if resolver.resolve(item) and "/" not in item else re.split(r"\s*[/,]\s*", item)
            ):
                bare = re.sub(r"\s*\([^()]*\)$", "", part)
                if names := _departments(resolver, part):
                    found += names
                elif names := _departments(resolver, bare):
                    found += names
                    cure = "To keep what is in brackets, move it to the notes."
                    self.warn(name, f'"{part}" is read as {listed(names)}', cure)
                else:
                    near = "".join(
                        f"Did you mean {other.name}? " for other in resolver.candidates(part, limit=1)
                    )
                    cure = f"{near}Mend it, or add it to registry/entities/departments.yaml."
                    self.fault(name, f'unknown department "{part}"', cure)
        return tuple(dict.fromkeys(found))

    def first_of(self, name: str | None, key: object, seen: dict[object, int], what: str) -> bool:
        """Whether no earlier row had this key. A second one is a fault."""
        if self.ok and seen.setdefault(key, self.number) != self.number:
            self.fault(
                name, f"duplicate {what}, first in row {seen[key]}", "Change or remove one of the two."
            )
        return self.ok
