"""Gives the rows of a table their column headings."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from reno_memos.language.blocks import Block
from reno_memos.language.cells import cell_value
from reno_memos.language.columns import MOST_LINES, Header, find_header
from reno_memos.language.quantities import Kind

# A table goes on after a subheading or a wrapped label of at most this many lines.
MOST_LINES_BETWEEN_ROWS = 2

_NO_HEADINGS = re.compile(r"(?m)^\t+\n\t*\Z")


def _whole_line(text: str, block: Block) -> str:
    """Return a block's line with the spaces around it, which can show where a cell starts."""
    return text[max(block.start - 1, 0) : block.end + 1].strip("\r\n\f")


def _kind(cells: Sequence[str]) -> Kind:
    kinds = [value.kind for value in map(cell_value, cells) if value] or ["number"]
    return "money" if "money" in kinds else Counter(kinds).most_common(1)[0][0]


def _ruled(text: str, rows: Sequence[Block]) -> Iterator[Block]:
    """The first row names the columns, unless it holds figures or follows an empty line of tabs."""
    columns: tuple[str, ...] = ()
    for previous, row in zip([None, *rows], rows, strict=False):
        is_apart = previous is None or "\n\n" in text[previous.end : row.start]
        if is_apart or (previous and len(previous.cells) != len(row.cells)):
            values = [cell for cell in row.cells if cell_value(cell) and not cell.startswith(("19", "20"))]
            is_unnamed = _NO_HEADINGS.search(text, max(0, row.start - 200), row.start)
            columns = () if values or is_unnamed or row.cells[0].endswith(":") else row.cells
            if columns:
                yield replace(row, kind="columns")
                continue
        yield replace(row, columns=columns)


def _header(text: str, above: Sequence[Block], rows: Sequence[Block], width: int) -> Header | None:
    full = [row.cells[1:] for row in rows if len(row.cells) == width]
    is_labelled = any(row.cells[0] for row in rows)
    if len(rows) == 1 and width == 2:
        return None
    kinds = [_kind(column) for column in zip(*full, strict=True)]
    return find_header([_whole_line(text, block) for block in above], kinds, is_labelled)


def with_columns(text: str, blocks: Sequence[Block]) -> list[Block]:
    """Return the blocks with each row's `columns` filled in, and each header's lines marked."""
    found: list[Block] = []
    columns: tuple[str, ...] = ()
    short_lines = 0
    for (kind, is_ruled), group in groupby(blocks, lambda block: (block.kind, block.is_ruled)):
        run = list(group)
        if kind != "row" or is_ruled:
            found += _ruled(text, run) if is_ruled else run
            short_lines = len(run) if kind == "short" else 0
            columns = columns if kind == "short" else ()
            continue
        width = Counter(len(row.cells) for row in run).most_common(1)[0][0]
        first = len(found) - min(short_lines, MOST_LINES)
        goes_on = len(columns) == width and short_lines <= MOST_LINES_BETWEEN_ROWS
        header = _header(text, found[first:], run, width)
        if header and (not goes_on or (width == 2 and header.stub)):
            columns = (header.stub, *header.columns)
            lines = slice(first + header.start, first + header.end)
            found[lines] = [Block("columns", found[lines][0].start, found[lines][-1].end, cells=columns)]
        elif not goes_on:
            columns = ()
        found += (replace(row, columns=columns) if len(row.cells) == len(columns) else row for row in run)
    return found
