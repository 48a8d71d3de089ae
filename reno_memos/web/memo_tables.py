"""Shows the rows in a memo's text as tables, under their column headings."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate

from markupsafe import Markup, escape

from reno_memos.knowledge.records import Section, Statement
from reno_memos.knowledge.store import Store
from reno_memos.language.cells import cell_value
from reno_memos.web.passages import Marked, Place, Span, letters, reflow

_TABLE = Markup(
    '<div class="source-table scrolls" role="region" aria-label="{label}" tabindex="0">'
    "<table>{head}<tbody>{rows}</tbody></table></div>"
)
_HEADING = Markup('<th scope="col" class="{}">{}</th>')
_CELL, _EMPTY = Markup('<td class="{}">{}</td>'), Markup("<td></td>")
_INFERRED = Markup('<p class="hint">We matched headings to the columns below. Check the document.</p>')


def _unspaced(text: str) -> str:
    return "".join(text.split())


class _Text:
    """A section as the page shows it. Only its spacing differs from the stored text."""

    def __init__(self, section: Section, places: Sequence[Place], first: Place | None) -> None:
        self.stored, self.shown = section.text, reflow(section.text)
        self._places, self._first = places, first
        self._counts = [0, *accumulate(not char.isspace() for char in self.stored)]
        self._offsets = [offset for offset, char in enumerate(self.shown) if not char.isspace()]

    def spans(self, start: int, texts: Sequence[str]) -> Iterator[Span]:
        """Yield where each text is shown. They follow each other from `start` in the stored text."""
        count = self._counts[start]
        for length in (len(_unspaced(text)) for text in texts):
            yield (self._offsets[count], self._offsets[count + length - 1] + 1) if length else (0, 0)
            count += length

    def span_of(self, statement: Statement) -> Span:
        start = statement.start_offset or 0
        return next(self.spans(start, [self.stored[start : statement.end_offset]]))

    def _mark(self, place: Place, text: str) -> Markup:
        is_first = place == self._first
        self._first = None if is_first else self._first
        return Markup('<mark id="passage">{}</mark>' if is_first else "<mark>{}</mark>").format(text)

    def html(self, start: int, end: int) -> Markup:
        """Return a span of the shown text, with the cited words marked."""
        html = Markup()
        for place in self._places:
            first, last = max(place.start, start), min(place.end, end)
            if first < last:
                html += escape(self.shown[start:first]) + self._mark(place, self.shown[first:last])
                start = last
        return html + escape(self.shown[start:end])

    def heading(self, name: str, span: Span) -> Markup:
        """Return a column's name, marked if any of the lines that it was put together from is cited."""
        cited = (place for place in self._places if place.start < span[1] and span[0] < place.end)
        place = next(cited, None)
        return self._mark(place, name) if place and name else escape(name)


@dataclass
class _Table:
    columns: tuple[str, ...]
    # The span of the text that the table stands in for, and of the headings within that.
    start: int
    end: int
    headings: Span
    is_inferred: bool
    rows: list[list[Span]] = field(default_factory=list)


def _is_ruled(text: _Text, row: Statement) -> bool:
    """Return True if tabs part the row's cells, so that they are no guess."""
    return "\t" in text.stored[max(0, (row.start_offset or 0) - 1) : (row.end_offset or 0) + 1]


def _cell_spans(text: _Text, row: Statement) -> list[Span]:
    """Return the span of each cell, or none for a row that is safer shown as it was written."""
    start, cells = row.start_offset or 0, _unspaced("".join(row.cells))
    written = _unspaced(text.stored[start : start + 3 * len(cells) + 200])
    is_whole = written.startswith(cells) and len(cells) >= len(_unspaced(row.text))
    is_sure = bool(row.columns) or _is_ruled(text, row)
    return list(text.spans(start, row.cells)) if cells and is_sure and is_whole else []


def _opened(text: _Text, header: Statement | None, row: Statement, start: int) -> _Table:
    """Open a table at `start`. Its headings replace the lines above, unless that would lose any words."""
    headings = text.span_of(header) if header else (start, start)
    if Counter(letters(text.shown[headings[0] : start])) - Counter(letters("".join(row.columns))):
        headings = (start, start)
    return _Table(row.columns, headings[0], start, headings, is_inferred=not _is_ruled(text, row))


def _tables(text: _Text, statements: Sequence[Statement]) -> list[_Table]:
    tables: list[_Table] = []
    header: Statement | None = None
    for statement in statements:
        if statement.kind == "columns":
            header = statement
        cells = _cell_spans(text, statement) if statement.kind == "row" else []
        filled = [(start, end) for start, end in cells if end]
        last = tables[-1] if tables else None
        # A long row is stored as several statements, each with all of its cells.
        if not filled or (last and filled[0][0] < last.end):
            continue
        is_alike = last and statement.columns[1:] == last.columns[1:] and len(cells) == len(last.rows[0])
        if not (last and is_alike and not text.shown[last.end : filled[0][0]].strip()):
            tables.append(_opened(text, header, statement, filled[0][0]))
        header = None
        tables[-1].rows.append(cells)
        tables[-1].end = filled[-1][1]
    # Rows with a line of text above each would make a table apiece, and read better as they were written.
    return [
        one for one in tables if len(one.rows) > 1 or not one.is_inferred or one.headings[0] < one.headings[1]
    ]


def _alignment(text: _Text, column: Sequence[Span]) -> str:
    cells = [text.shown[start:end] for start, end in column if end]
    is_figures = sum(cell_value(cell) is not None for cell in cells) > len(cells) / 2
    return "number" if is_figures else "words"


def _row_html(tag: Markup, classes: Sequence[str], cells: Sequence[Markup]) -> Markup:
    filled = (tag.format(name, cell) if cell else _EMPTY for name, cell in zip(classes, cells, strict=False))
    return Markup("<tr>{}</tr>").format(Markup().join(filled))


def _table_html(text: _Text, table: _Table, label: str) -> Markup:
    classes = [_alignment(text, column) for column in zip(*table.rows, strict=True)]
    names = _row_html(_HEADING, classes, [text.heading(name, table.headings) for name in table.columns])
    rows = (_row_html(_CELL, classes, [text.html(*cell) for cell in row]) for row in table.rows)
    return _TABLE.format(
        label=label,
        head=Markup("<thead>{}</thead>").format(names) if table.columns else "",
        rows=Markup().join(rows),
    )


def _section_html(text: _Text, tables: Sequence[_Table], first_number: int) -> Markup:
    html, done = Markup(), 0
    first_inferred = next((table for table in tables if table.is_inferred), None)
    for number, table in enumerate(tables, first_number):
        html += text.html(done, table.start).strip() + (_INFERRED if table is first_inferred else "")
        html += _table_html(text, table, f"Table {number}")
        done = table.end
    return html + text.html(done, len(text.shown)).strip()


def with_tables(marked: Marked, store: Store, sections: Sequence[Section]) -> Marked:
    """Return the marked texts of a memo's page, with the rows in its sections set as tables."""
    where = "WHERE global_id = ? AND source = 'memo' AND kind IN ('row', 'columns') ORDER BY position"
    by_section = defaultdict(list)
    for statement in store.select(Statement, where, [sections[0].global_id]) if sections else ():
        by_section[statement.section_position].append(statement)
    html, count = list(marked.groups["sections"]), 0
    for index, section in enumerate(sections):
        if section.position not in by_section:
            continue
        places = [place for place in marked.places if (place.group, place.index) == ("sections", index)]
        text = _Text(section, places, next(iter(marked.places), None))
        if tables := _tables(text, by_section[section.position]):
            html[index] = _section_html(text, tables, count + 1)
            count += len(tables)
    return replace(marked, groups=marked.groups | {"sections": html})
