"""Cuts a text into sentences, list items, table rows and headings, each with what introduces it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from reno_memos.language.blocks import Block, find_blocks, is_title_case
from reno_memos.language.cells import is_unfinished
from reno_memos.language.columns import LOOSE_CELL, is_header_line
from reno_memos.language.quantities import find_figures
from reno_memos.language.sentences import sentence_spans
from reno_memos.language.tables import is_torn_table, with_columns
from reno_memos.language.words import squash

# Longer text is cut at a space. Every reader then takes a bounded time for each piece.
LONGEST_PIECE = 1200
# More short lines than this in a row are cells, a chart's labels or an address.
MOST_STACKED = 2
# A line of this many columns' names, straight above a row, is the table's header.
FEWEST_NAMES = 3

_POSTCODE = re.compile(r", [A-Za-z ]+ \d{5}(?:-\d{4})?$")

# A "fragment" is a short line that is no heading, such as a chart's label. "columns" is a table's header.
PieceKind = Literal["sentence", "item", "row", "heading", "columns", "fragment"]


@dataclass(frozen=True)
class Piece:
    kind: PieceKind
    start: int
    end: int
    # The sentences of one paragraph or list item share this number.
    paragraph: int
    heading: str | None = None
    # The line ending in a colon, or the outer item, that introduces its list or table.
    lead_in: str | None = None
    cells: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()


def _bounded(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    while end - start > LONGEST_PIECE:
        limit = start + LONGEST_PIECE
        cut = max(text.rfind(space, start + 1, limit) for space in " \n")
        cut = cut if cut > start else limit
        yield start, cut
        start = cut
    yield start, end


def _spans(text: str, block: Block) -> Iterator[tuple[int, int]]:
    if block.kind not in ("item", "paragraph"):
        yield from _bounded(text, block.start, block.end)
        return
    # The block's lines are known to be wrapped, so only full stops may cut it.
    unwrapped = text[block.start : block.end].replace("\n", " ")
    for start, end in sentence_spans(unwrapped):
        yield from _bounded(text, block.start + start, block.start + end)


def _kind(block: Block, words: str) -> PieceKind:
    if block.kind == "stray":
        return "fragment"
    if block.kind != "short":
        return "sentence" if block.kind == "paragraph" else block.kind
    if is_title_case(words) and all(figure.kind == "number" for figure in find_figures(words)):
        label, _, value = words.partition(": ")
        return "item" if value and len(label) < 30 and not label[-1].isdigit() else "heading"
    if words.endswith(":"):
        return "sentence" if len(words.split()) > 5 else "heading"
    return "item" if ": " in words else "fragment"


def _with_entries(text: str, blocks: Sequence[Block]) -> Iterator[Block]:
    """Make items of the lines under a label such as "Open seats:", each name with its own fields."""
    is_labelled = is_named = False
    lines = [squash(text[block.start : block.end]) for block in blocks]
    for block, previous, line, following in zip(blocks, ["", *lines], lines, [*lines[1:], ""], strict=False):
        is_sentence = block.kind == "paragraph" and line.endswith((".", ":"))
        if block.kind not in ("short", "item", "paragraph") or block.marker or is_sentence:
            is_labelled = is_named = False
        elif line.endswith(":"):
            is_labelled, is_named = True, False
        elif is_labelled and ": " not in line and ": " in following and is_title_case(line):
            block, is_named = replace(block, kind="item", marker="name"), True
        elif is_named and ": " in line:
            block = replace(block, kind="item", marker="field")
        elif (
            is_labelled and previous.endswith(":") and line[:1].isupper() and _kind(block, line) == "fragment"
        ):
            block = replace(block, kind="item")
        yield block


def _is_scrap(line: str) -> bool:
    """Return True for a line that is part of a cell, a sentence or an address, and so heads nothing."""
    is_whole = line[0].isalnum() and not line[0].islower() and line.count("(") == line.count(")")
    return not is_whole or is_unfinished(line) or bool(LOOSE_CELL.search(line) or _POSTCODE.search(line))


def _doubtful(text: str, blocks: Sequence[Block]) -> Iterator[int]:
    """Yield the position of each short line that may look like a heading, but cannot be trusted as one."""
    lines = [squash(text[block.start : block.end]) if block.kind == "short" else "" for block in blocks]
    for is_bare, group in groupby(range(len(lines)), lambda at: bool(lines[at]) and ":" not in lines[at]):
        stack = list(group)
        below = blocks[stack[-1] + 1] if stack[-1] + 1 < len(blocks) else None
        is_header = below and below.kind == "row" and is_header_line(lines[stack[-1]], FEWEST_NAMES + 1)
        if is_bare and (is_header or len(stack) > MOST_STACKED or any(_is_scrap(lines[at]) for at in stack)):
            # Only the last can be told from the cells above it, and only by the prose or header under it.
            is_set_off = text.count("\n", blocks[stack[-1] - 1].end, blocks[stack[-1]].start) > 1
            opens = below and (
                below.kind == "columns" or (is_set_off and below.kind in ("paragraph", "item"))
            )
            yield from stack[:-1] if opens and not _is_scrap(lines[stack[-1]]) else stack


def _headings(text: str, blocks: Sequence[Block], own: str | None) -> Iterator[str | None]:
    """Yield the heading that each block stands under, or None where that is in doubt."""
    doubtful, is_torn = set(_doubtful(text, blocks)), is_torn_table(blocks)
    heading, is_caption = own, False
    for at, block in enumerate(blocks):
        words = squash(text[block.start : block.end])
        # A caption ends with its table. In a torn table, any line but a plain row may hold the next heading.
        is_past_table = is_caption and block.kind == "paragraph" and words.endswith((".", ":"))
        if is_past_table or (is_torn and (block.kind != "row" or "\n" in text[block.start : block.end])):
            heading = None
        yield heading
        if _kind(block, words) != "heading":
            continue
        below = blocks[at + 1].kind if at + 1 < len(blocks) else None
        # A label that ends in a colon leads in to its list, and leaves the section's subject standing.
        if words.endswith(":") and own and heading == own and below != "paragraph":
            continue
        heading = None if at in doubtful else words
        is_under_header = at > 0 and blocks[at - 1].kind == "columns"
        is_caption = words.startswith("Table ") or (below == "row" and not is_under_header)


def find_pieces(text: str, heading: str | None = None) -> Iterator[Piece]:
    """Yield the pieces of a section's text in order. `heading` is the section's own."""
    lead_in = heading if heading and heading.endswith(":") else None
    # The bullet and last words of each open item, outermost first.
    outer: dict[str, str] = {}
    blocks = list(_with_entries(text, with_columns(text, find_blocks(text))))
    for number, (block, under) in enumerate(zip(blocks, _headings(text, blocks, heading), strict=True)):
        if block.marker in outer:
            markers = list(outer)
            outer = {marker: outer[marker] for marker in markers[: markers.index(block.marker)]}
        elif block.kind != "item":
            outer = {}
        introduced = None if block.kind == "paragraph" else next(reversed(outer.values()), lead_in)
        kind, words = None, ""
        for start, end in _spans(text, block):
            if not (words := squash(text[start:end])):
                continue
            kind = _kind(block, words)
            above = (None, None) if kind == "heading" else (under, introduced)
            yield Piece(kind, start, end, number, *above, block.cells, block.columns)
        if block.marker:
            outer[block.marker] = words
        elif kind in ("heading", "sentence"):
            lead_in = words if words.endswith(":") else None
