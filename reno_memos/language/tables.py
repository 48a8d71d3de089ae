"""Gathers rows into tables and gives them their column headings, unless those are in doubt."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from reno_memos.language.blocks import Block
from reno_memos.language.cells import cell_value, column_kind, is_unfinished
from reno_memos.language.columns import LOOSE_CELL, MOST_LINES, Header, find_header, is_header_line
from reno_memos.language.labels import is_total
from reno_memos.language.quantities import find_figures
from reno_memos.language.words import squash

# A table goes on after a subheading or a wrapped label of at most this many lines.
MOST_LINES_BETWEEN_ROWS = 3
# A line at least this share of the longest label filled its cell, so the row below is the rest of it.
FULL_CELL = 0.85
# This many rows that cannot be cut into cells show that extraction has torn the table.
FEWEST_UNREAD = 4

_NO_HEADINGS = re.compile(r"(?m)^\t+\n\t*\Z")


def _whole_line(text: str, block: Block) -> str:
    """Return a block's line with the spaces around it, which can show where a cell starts."""
    return text[max(block.start - 1, 0) : block.end + 1].strip("\r\n\f")


def _has_figures(row: Block) -> bool:
    return any(
        cell_value(cell) and not (len(cell) == 4 and cell.startswith(("19", "20"))) for cell in row.cells
    )


def _stacked_names(upper: Sequence[str], lower: Sequence[str]) -> tuple[str, ...]:
    """Return the names of a header of two rows, in which a cell above spans the empty ones after it."""
    names, above = [], ""
    for place, (first, second) in enumerate(zip(upper, lower, strict=True)):
        above = first or (above if place > 1 else "")
        names.append(squash(f"{above} {second}") if second != above else second)
    return tuple(names)


def _named(row: Block, columns: tuple[str, ...]) -> Block:
    """Return a row with its columns' names. A total is not one of the things that the first names."""
    if columns and is_total(row.cells[0]):
        # "Total guests: 100" says it all.
        is_worded = len(row.cells) == 2 and row.cells[0].endswith(":") and not row.is_ruled
        columns = () if is_worded else ("", *columns[1:])
    return replace(row, columns=columns)


def _ruled_table(text: str, rows: list[Block]) -> Iterator[Block]:
    """The first row names the columns, unless it holds figures or follows an empty line of tabs."""
    first, columns = rows[0], tuple[str, ...]()
    is_unnamed = _NO_HEADINGS.search(text, max(0, first.start - 200), first.start)
    if not (_has_figures(first) or is_unnamed or first.cells[0].endswith(":")):
        columns, rows = first.cells, rows[1:]
        spans_columns = len(set(columns[1:]) - {""}) < len(columns) - 1
        if spans_columns and len(rows) > 1 and not _has_figures(rows[0]) and _has_figures(rows[1]):
            columns = _stacked_names(columns, rows[0].cells)
            first, rows = replace(first, end=rows[0].end), rows[1:]
        yield replace(first, kind="columns", cells=columns)
    yield from (_named(row, columns) for row in rows)


def _ruled(text: str, rows: Sequence[Block]) -> Iterator[Block]:
    tables = [[rows[0]]]
    for previous, row in pairwise(rows):
        if "\n\n" in text[previous.end : row.start] or len(previous.cells) != len(row.cells):
            tables.append([])
        tables[-1].append(row)
    for table in tables:
        yield from _ruled_table(text, table)


def _table_end(text: str, blocks: Sequence[Block], start: int) -> int:
    """Return the position after the last row of the table that starts here."""
    end = start + 1
    for at in range(start + 1, len(blocks)):
        block, last = blocks[at], blocks[end - 1]
        if block.kind == "row":
            if at > end and len(block.cells) != len(last.cells):
                break
            end = at + 1
        elif (
            at - end >= MOST_LINES_BETWEEN_ROWS
            or (end > start + 1 and is_total(last.cells[0]))
            or is_header_line(text[block.start : block.end], len(last.cells))
        ):
            break
    return end


def _with_whole_labels(text: str, body: Sequence[Block]) -> list[Block]:
    """Join each wrapped label to its row. Where most rows have a line above, it is a cell of theirs."""
    rows = [at for at, block in enumerate(body) if block.kind == "row"]
    is_stacked = sum(later - at > 1 for at, later in pairwise(rows)) * 2 > len(rows)
    longest = max(len(body[at].cells[0]) for at in rows)
    found: list[Block] = []
    for block in body:
        while block.kind == "row" and found and found[-1].kind != "row":
            line, label = squash(text[found[-1].start : found[-1].end]), block.cells[0]
            runs_on = label[:1].islower() or is_unfinished(line) or len(line) >= FULL_CELL * longest
            if label and (is_stacked or not runs_on or is_total(label)):
                break
            block = replace(
                block, start=found.pop().start, cells=(squash(f"{line} {label}"), *block.cells[1:])
            )
        found.append(replace(block, kind="stray") if is_stacked and block.kind == "short" else block)
    return found


def _header(text: str, above: Sequence[Block], rows: Sequence[Block]) -> Header | None:
    """Return the header of rows that have lost their rules. A chart's labels have none."""
    width = Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    full = [row.cells for row in rows if len(row.cells) == width]
    labels = [cells[0] for cells in full]
    holds_amounts = any(figure.kind != "number" for label in labels for figure in find_figures(label))
    # Where most labels still hold a cell, the figures after them may be of any column.
    if sum(bool(LOOSE_CELL.search(label)) for label in labels) * 2 >= len(labels):
        return None
    is_labelled = all(labels[:-1]) and bool(labels[0])
    if (
        len(full) * 3 < len(rows) * 2
        or width == 1
        or (len(full) == 1 and width == 2)
        or (len(full) > 1 and not is_labelled)
    ):
        return None
    kinds = [column_kind(column) for column in list(zip(*full, strict=True))[1:]]
    header = find_header([_whole_line(text, block) for block in above], kinds, is_labelled)
    # Without a name over the labels, neither a chart's labels nor a lone row shows that a line is a header.
    needs_stub = holds_amounts or (len(full) == 1 and is_labelled)
    return None if needs_stub and header and not header.stub else header


def is_torn_table(blocks: Sequence[Block]) -> bool:
    """Return True if so many rows cannot be cut into cells that no line near them can be trusted."""
    unread = sum(
        len(block.cells) == 1 or bool(LOOSE_CELL.search(block.cells[0]))
        for block in blocks
        if block.cells and not block.is_ruled
    )
    return unread >= max(FEWEST_UNREAD, sum(block.kind == "row" for block in blocks) / 4)


def _loose(text: str, run: Sequence[Block], is_torn: bool) -> list[Block]:
    """Return a run of short lines and of rows without rules, with its tables read."""
    found: list[Block] = []
    at = short_lines = 0
    while at < len(run):
        if run[at].kind != "row":
            found.append(run[at])
            at, short_lines = at + 1, short_lines + 1
            continue
        end = _table_end(text, run, at)
        first = len(found) - min(short_lines, MOST_LINES)
        rows = [block for block in run[at:end] if block.kind == "row"]
        is_bare = not any(row.cells[0] for row in rows)
        body = list(run[at:end]) if is_bare else _with_whole_labels(text, run[at:end])
        rows = [block for block in body if block.kind == "row"]
        header = None if is_torn else _header(text, found[first:], rows)
        columns = (header.stub, *header.columns) if header else ()
        if header:
            lines, between = found[first + header.start : first + header.end], found[first + header.end :]
            if any(block.kind == "stray" for block in body):
                between = [replace(block, kind="stray") for block in between]
            found[first + header.start :] = [
                Block("columns", lines[0].start, lines[-1].end, cells=columns),
                *between,
            ]
        for block in body:
            if block.kind == "row" and len(block.cells) == len(columns):
                block = _named(block, columns)
            elif block.kind == "row" and len(block.cells) == 2 and not block.cells[0]:
                block = Block("stray", block.start, block.end)
            found.append(block)
        at, short_lines = end, 0
    return found


def with_columns(text: str, blocks: Sequence[Block]) -> list[Block]:
    """Return the blocks with each row's `columns` filled in, and each header's lines marked."""
    found: list[Block] = []
    is_torn = is_torn_table(blocks)
    for (is_ruled, is_loose), group in groupby(
        blocks, lambda one: (one.is_ruled, one.kind in ("short", "row"))
    ):
        run = list(group)
        found += _ruled(text, run) if is_ruled else _loose(text, run, is_torn) if is_loose else run
    return found
