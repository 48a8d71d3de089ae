"""Cuts a text into sentences, list items, table rows and headings, each with what introduces it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from reno_memos.language.blocks import Block, find_blocks, is_title_case
from reno_memos.language.quantities import find_figures
from reno_memos.language.sentences import sentence_spans
from reno_memos.language.tables import with_columns
from reno_memos.language.words import squash

# Longer text is cut at a space. Every reader then takes a bounded time for each piece.
LONGEST_PIECE = 1200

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


def find_pieces(text: str, heading: str | None = None) -> Iterator[Piece]:
    """Yield the pieces of a section's text in order. `heading` is the section's own."""
    lead_in = heading if heading and heading.endswith(":") else None
    # The bullet and last words of each open item, outermost first.
    outer: dict[str, str] = {}
    for number, block in enumerate(with_columns(text, find_blocks(text))):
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
            above = (None, None) if kind == "heading" else (heading, introduced)
            yield Piece(kind, start, end, number, *above, block.cells, block.columns)
        if kind == "heading":
            heading = words
        if block.marker:
            outer[block.marker] = words
        elif kind in ("heading", "sentence"):
            lead_in = words if words.endswith(":") else None
