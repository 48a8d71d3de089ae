"""Writes the pages of a PDF as text: paragraphs and tables in reading order, without running lines."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from reno_build.documents.layout.columns import is_upper_heading, region_end, side_by_side, unruled_table
from reno_build.documents.layout.fields import read_fields
from reno_build.documents.layout.geometry import (
    LIST_MARK,
    Block,
    Line,
    Paragraph,
    Rule,
    Sheet,
    Table,
    lines_of,
)
from reno_build.documents.layout.grids import take_ruled_tables
from reno_build.documents.layout.running import MOST_LINES, MarginLine, running_lines
from reno_build.documents.layout.tables import (
    MOST_HEADING_ROWS,
    Cell,
    Row,
    has_headings,
    kind_of,
    table_lines,
)
from reno_build.documents.lines import ends_sentence, is_prose
from reno_build.documents.pages import LeftOut, Pages

# The shares of a page's height in which a running header and a footer may stand.
TOP_MARGIN, BOTTOM_MARGIN = 0.17, 0.13

_FOOTNOTE = re.compile(r"\[\w{1,3}\] ")


def _spacing(lines: list[Line]) -> float:
    """Return the greatest drop between two lines of one paragraph, in multiples of the type's size."""
    drops = [(above, line, line.drop_from(above)) for above, line in pairwise(lines)]
    wrapped = [drop for above, line, drop in drops if line.text[0].islower() and is_prose(above.text)]
    closest = min([1.8, *(drop for _, _, drop in drops if drop > 1)])
    return 1.22 * max(1.1, min(median(wrapped), 2.6) if wrapped else closest)


def _is_new_paragraph(above: Line, line: Line, spacing: float) -> bool:
    if line.drop_from(above) > spacing or abs(line.size - above.size) > 0.2 * line.size:
        return True
    in_list = LIST_MARK.fullmatch(above.words[0].text) or LIST_MARK.fullmatch(line.words[0].text)
    is_indented = line.size < line.left - above.left < 5 * line.size
    return bool(_FOOTNOTE.match(line.text)) or (is_indented and not in_list and ends_sentence(above.text))


class _Page:
    """One page on its way from lines to blocks."""

    def __init__(self, sheet: Sheet) -> None:
        self.tables = sorted(take_ruled_tables(sheet), key=lambda table: table.top)
        self.lines = lines_of(sheet.words)
        self.rules: list[Rule] = sheet.horizontals
        self.height = sheet.height
        self.aside = " ".join(word.text for word in sheet.turned)
        self.spacing = _spacing(self.lines)
        self.size = median(word.size for word in sheet.words) if sheet.words else 0
        self.headings: set[str] = set()

    def margin(self, at_top: bool) -> list[MarginLine]:
        """Return the lines in the top or bottom margin, from the edge inwards."""
        lines = self.lines if at_top else self.lines[::-1]
        found = []
        for line, inner in zip(lines[:MOST_LINES], [*lines[1:], None], strict=False):
            place = line.baseline if at_top else self.height - line.baseline
            behind_table = any((table.top < line.baseline) == at_top for table in self.tables)
            if behind_table or place > self.height * (TOP_MARGIN if at_top else BOTTOM_MARGIN):
                break
            is_apart = inner is None or abs(inner.drop_from(line)) > min(self.spacing, 1.9)
            text = "\t".join(part.text for part in line.parts)
            found.append(MarginLine(text, place, is_apart, line.size > 1.15 * self.size))
        return found

    def _paragraphs(self, lines: list[Line]) -> Iterator[Paragraph]:
        groups = [[line] for line in lines[:1]]
        for above, line in pairwise(lines):
            if _is_new_paragraph(above, line, self.spacing):
                groups.append([])
            groups[-1].append(line)
        for first, *rest in groups:
            if (first.bold or first.size > 1.15 * self.size) and not (rest and rest[0].bold == first.bold):
                self.headings.add(first.text)
            yield Paragraph("\n".join(line.text for line in (first, *rest)))

    def _flow(self, lines: list[Line], in_column: bool = False) -> Iterator[Block]:
        """Yield the blocks of lines that no ruled table interrupts."""
        plain: list[Line] = []
        index = 0
        while index < len(lines):
            fields, end = read_fields(lines, index, self.spacing)
            blocks: list[Block] = [*fields]
            if fields and end < len(lines) and lines[end].drop_from(lines[end - 1]) <= self.spacing:
                fields[-1].runs_on = True
            if not fields and not in_column:
                end = region_end(lines, index)
                blocks = self._in_columns(plain, lines[index:end]) if end > index else []
            if blocks:
                yield from self._paragraphs(plain)
                yield from blocks
                plain, index = [], end
            else:
                plain.append(lines[index])
                index += 1
        yield from self._paragraphs(plain)

    def _in_columns(self, above: list[Line], region: list[Line]) -> list[Block]:
        """Return the blocks of a region, which takes from `above` any top line of its headings."""
        if texts := side_by_side(region):
            return [block for text in texts for block in self._flow(text, in_column=True)]
        if len(region) == 1 and (above or is_prose(region[0].text)):
            return []
        upper = above[-1:] if above and is_upper_heading(above[-1], region) else []
        table = unruled_table(upper + region, self.rules)
        if table and upper:
            above.pop()
        return [table] if table else []

    def blocks(self) -> list[Block]:
        blocks: list[Block] = []
        rest = self.lines
        for table in self.tables:
            count = sum(line.baseline < table.top for line in rest)
            blocks += [*self._flow(rest[:count]), table]
            rest = rest[count:]
        blocks += self._flow(rest)
        return _with_asides(blocks, self.aside)


def _with_asides(blocks: list[Block], aside: str) -> list[Block]:
    """Put footnotes and turned text above a last block that may go on overleaf."""
    asides: list[Block] = [Paragraph(aside)] if aside else []
    while blocks and isinstance(blocks[-1], Paragraph) and _FOOTNOTE.match(blocks[-1].text):
        asides.insert(0, blocks.pop())
    last = blocks[-1] if len(blocks) > 1 else None
    if isinstance(last, Paragraph) and is_prose(last.text) and not ends_sentence(last.text):
        return [*blocks[:-1], *asides, last]
    return blocks + asides


def _drop_running_lines(pages: list[_Page], left_out: Counter[LeftOut]) -> None:
    first_page = " ".join(line.text for line in pages[0].lines)
    for at_top in (False, True):
        found = running_lines([page.margin(at_top) for page in pages], at_top, first_page)
        for page, running in zip(pages, found, strict=True):
            indexes = running if at_top else {len(page.lines) - 1 - index for index in running}
            page.lines = [line for index, line in enumerate(page.lines) if index not in indexes]
            left_out[LeftOut.RUNNING] += len(running)
    seen = set()
    for page in pages:
        if page.aside in seen:
            page.aside = ""
            left_out[LeftOut.RUNNING] += 1
        elif page.aside:
            seen.add(page.aside)


def _texts(row: Row) -> list[str]:
    return ["".join(cell.text.split()) for cell in row]


def _continuation(table: Table, following: Table) -> list[Row] | None:
    """Return the rows that a table on the next page adds to this one, or None if it is another table."""
    places = [
        [index for index, (start, end) in enumerate(table.columns) if min(end, right) - max(start, left) > 4]
        for left, right in following.columns
    ]
    repeats_headings = _texts(following.rows[0]) == _texts(table.rows[0])
    if repeats_headings:
        places = [[index] for index in range(len(places))]
    if any(len(place) != 1 for place in places) or len({place[0] for place in places}) < len(places):
        return None
    rows = []
    for row in following.rows:
        cells = {place[0]: cell for place, cell in zip(places, row, strict=True)}
        rows.append([cells.get(index) or Cell(page=row[0].page) for index in range(len(table.columns))])
    for heading in table.rows[:MOST_HEADING_ROWS] if repeats_headings else ():
        if rows and _texts(rows[0]) == _texts(heading):
            rows.pop(0)
    if not repeats_headings and len(rows) > 1 and all(_texts(rows[0])[1:]) and has_headings(rows):
        # Rows of words alone look like headings, so only a change of type or of kind tells.
        kinds = [[kind_of(cell.text) for cell in row] for row in (rows[0], table.rows[-1])]
        if rows[0][-1].stands_out or kinds[0] != kinds[1]:
            return None
    return rows


def _join(table: Table, rows: list[Row]) -> None:
    """Add rows to a table. The page may have ended in the middle of one."""
    texts = [cell.text for cell in rows[0]] if rows else []
    only_words = {kind_of(text) for text in texts} == {"", "text"}
    if only_words and (not texts[0] or any(text[:1].islower() for text in texts)):
        for rest, cell in dict(zip(rows.pop(0), table.rows[-1], strict=True)).items():
            cell.text = f"{cell.text}\n{rest.text}".strip()
    table.rows += rows


def write_pages(sheets: list[Sheet], left_out: Counter[LeftOut]) -> Pages:
    """Return the text of each page. One that opens with a table of its own opens with a blank line."""
    pages = [_Page(sheet) for sheet in sheets]
    _drop_running_lines(pages, left_out)
    blocks: list[tuple[int, Block]] = []
    for number, page in enumerate(pages):
        for index, block in enumerate(page.blocks()):
            if isinstance(block, Table):
                for cell in (cell for row in block.rows for cell in row):
                    cell.page = number
                last = blocks[-1][1] if blocks and index == 0 else None
                if isinstance(last, Table) and (rows := _continuation(last, block)) is not None:
                    _join(last, rows)
                    continue
            blocks.append((number, block))
    texts: list[list[str]] = [[] for _ in pages]
    for number, block in blocks:
        if isinstance(block, Paragraph):
            texts[number] += [block.text] if block.runs_on else [block.text, ""]
            continue
        if number and not texts[number]:
            texts[number].append("")
        for row_page, line in table_lines(block.rows):
            texts[row_page].append(line)
    headings = (heading for page in pages for heading in page.headings)
    return Pages(("\n".join(lines).rstrip("\n") for lines in texts), left_out, headings)
