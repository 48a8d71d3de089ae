"""Recovers headings, list items, paragraphs and table rows from the lines of a text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from reno_memos.language.cells import is_unfinished, trailing_cells
from reno_memos.language.periods import without_dates
from reno_memos.language.sentences import breaks_at_abbreviation
from reno_memos.language.words import STOP_WORDS, fold, squash
from reno_memos.language.wrapped import wrapped_rows

# A line this long was probably wrapped at the margin.
FULL_LINE = 62
# A line this long has no room for another word.
BRIMFUL_LINE = 80
MOST_PAGES = 40

_LINE = re.compile(r"[^\n\r\f]+")
_BULLET = re.compile(r"(?:([•▪●◦■➢\uf000-\uf0ff])|([o*–-])\s|(\d\d?[.)]|\(?[a-h]\))\s+(?=[A-Z]))\s*")
_FIELD = re.compile(
    r"[A-Z][^:.]{1,70}(?::| -) ?\$? ?\d[\d,.]*(?:%|(?: [a-z(][^:]*)?)$|\$?\d[\d,.]* [a-z]+(?: \w+){0,6}$"
)
_LABELLED = re.compile(r"[A-Z(][\w() ]{3,35}:\s")
_FINISHED = re.compile(r"[.!?:][\"”’')]?$")
_REST_OF_FIGURE = re.compile(r"\d+ ?(?:%|percent)|\$?[\d,.]+\.$")
# A spreadsheet sets the dollar sign apart from its figure, so that it stands far before it, or after it.
_SHEET_SUM = re.compile(r"\d\.\d\d ?\$|\$ {3,}\d")
_PAGE = re.compile(r"(?:\w+ )?(?:page|pg)\.? \d{1,4}(?: of \d{1,4})?", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_][\w'’-]*")
_SMALL_WORDS = STOP_WORDS | {"per", "through", "via", "vs"}


@dataclass(frozen=True)
class Line:
    """A line with something on it. `text` is stripped, and `start` and `end` are its place in the whole."""

    start: int
    end: int
    text: str
    after_gap: bool
    # A table's row whose cells are parted by tabs or bars, with the empty ones kept.
    cells: tuple[str, ...] = ()

    @property
    def is_bullet(self) -> bool:
        return bool(_BULLET.match(self.text))

    @property
    def is_finished(self) -> bool:
        return bool(_FINISHED.search(self.text[-3:]))


@dataclass(frozen=True)
class Block:
    """A "short" block is one line that is no sentence: a heading, a column's name or a chart's label.

    A "stray" one is known to be no heading either.
    """

    kind: Literal["short", "stray", "item", "paragraph", "row", "columns"]
    start: int
    end: int
    # The bullet, with any number written as 1, so that the items of one list share it.
    marker: str = ""
    # A row's label, then its other cells. A row whose cells cannot be told apart is all label.
    cells: tuple[str, ...] = ()
    # A name for each cell, or none where they are in doubt.
    columns: tuple[str, ...] = ()
    # Whether tabs mark the cells, so that nothing about them is a guess.
    is_ruled: bool = False


def _cells(line: str) -> tuple[str, ...]:
    barred = line.strip()
    if len(barred) > 2 and barred[0] == barred[-1] == "|":
        return tuple(map(squash, barred[1:-1].split("|")))
    return tuple(map(squash, line.split("\t"))) if "\t" in line else ()


def split_lines(text: str, start: int = 0, end: int | None = None) -> list[Line]:
    lines: list[Line] = []
    previous_end = start
    for match in _LINE.finditer(text, start, len(text) if end is None else end):
        raw = match[0]
        # The rule under the header of a table that is drawn with bars is no line.
        if (stripped := raw.strip()) and not (stripped[0] == "|" and set(stripped) <= set("|-: ")):
            first = match.start() + len(raw) - len(raw.lstrip())
            after_gap = text.count("\n", previous_end, first) > bool(lines)
            lines.append(Line(first, first + len(stripped), stripped, after_gap, _cells(raw)))
            previous_end = match.end()
    return lines


def _lower_case_share(text: str) -> tuple[int, int]:
    """Return how many of the words that a title would capitalise are in lower case, and of how many."""
    main = [word for word in _WORD.findall(fold(text[:300])) if word not in _SMALL_WORDS]
    return sum(word.islower() for word in main), len(main)


def is_title_case(text: str) -> bool:
    lower, total = _lower_case_share(text)
    return total > 0 and lower <= total / 5 and not text.endswith((".", "!", "?"))


def _continues(opening: Line, previous: Line, line: Line, following: Line | None) -> bool:
    """Return True if a line is the wrapped rest of the item or paragraph before it."""
    text = line.text
    if breaks_at_abbreviation(previous.text, text):
        return True
    if previous.is_finished:
        is_full = len(previous.text) >= FULL_LINE and not previous.text.endswith(":") and not line.after_gap
        next_sentence = is_full and not _LABELLED.match(text) and _lower_case_share(text)[0] > 2
        return next_sentence or text[0].islower() or bool(_REST_OF_FIGURE.match(text))
    if text[0].islower() or text[0] in "(," or is_unfinished(previous.text):
        return True
    if len(previous.text) >= FULL_LINE and (len(text) >= FULL_LINE or line.is_finished or ". " in text):
        return not _LABELLED.match(text) and (not _FIELD.match(text) or text.endswith("."))
    # A word or two between a full item and the next of its list.
    is_listed = following and any(
        shape.match(opening.text) and shape.match(following.text) for shape in (_BULLET, _LABELLED)
    )
    is_rest = len(text.split()) <= 2 and text.replace(" ", "").isalpha() and not line.after_gap
    if is_listed and is_rest and len(previous.text) >= BRIMFUL_LINE:
        return True
    # In a narrow column, a word or two between bullets of one shape.
    is_between_counts = following and all(re.match(r"\W \d", one.text) for one in (opening, following))
    is_tail = len(previous.text) >= 28 and len(text.split()) <= 2 and without_dates(text) == text
    return bool(is_between_counts) and is_tail


def _is_short(line: Line, following: Line | None) -> bool:
    text, next_text = fold(line.text), following.text if following else ""
    if following and following.is_bullet and len(text) < 100 and not line.is_finished:
        return True
    if text.endswith((".", "?")) or ". " in without_dates(text):
        return False
    plain_words = sum(word.islower() for word in text.split())
    # Prose runs on, in a narrow column or into the rest of a lead-in.
    if len(text) > 30 and plain_words > 1 and next_text[:2].islower() and "#" not in text:
        return False
    return len(text) < FULL_LINE or (plain_words <= 2 and not next_text.endswith(":"))


def _opened(line: Line, following: Line | None, after_row: bool) -> Block:
    if (bullet := _BULLET.match(line.text)) and line.text[bullet.end() :]:
        marker = bullet[1] or bullet[2] or re.sub(r"\w+", "1" if bullet[3][0].isdigit() else "a", bullet[3])
        return Block("item", line.start + bullet.end(), line.end, marker)
    if line.text.startswith("[") and line.text.endswith("]"):
        return Block("stray", line.start, line.end)
    is_field = _FIELD.match(fold(line.text[:200]))
    cells = trailing_cells(line.text) if after_row or not is_field else ()
    runs_on = following and following.text[:1].islower() and not following.is_bullet
    if cells and (len(cells) > 2 or not runs_on):
        return Block("row", line.start, line.end, cells=cells)
    if _SHEET_SUM.search(line.text):
        return Block("row", line.start, line.end, cells=(squash(line.text),))
    if is_field:
        return Block("item", line.start, line.end)
    return Block("short" if _is_short(line, following) else "paragraph", line.start, line.end)


def _is_page_number(line: Line, above: list[Line]) -> bool:
    """Return True for a number alone on its line, unless a label before it is waiting for it."""
    if not line.text.isdecimal() or len(line.text) > 3:
        return False
    is_awaited = bool(above) and above[-1].text[-1].isalpha() and len(above[-1].text) < FULL_LINE
    # A table's last cell can fall below its label. After a gap, only its size tells it from a page number.
    is_cell = int(line.text) > MOST_PAGES and any(trailing_cells(other.text) for other in above)
    return not is_awaited or (line.after_gap and not is_cell)


def _without_page_numbers(lines: list[Line]) -> Iterator[Line | None]:
    """Yield None for a page number or a rule."""
    for at, line in enumerate(lines):
        is_page = _is_page_number(line, lines[max(0, at - 4) : at]) or _PAGE.fullmatch(line.text)
        yield None if is_page or not line.text.strip("|-:_= ") else line


def _is_ruled(line: Line, neighbours: tuple[Line | None, Line | None]) -> bool:
    """A tab also indents and follows a bullet, so a table needs two lines with as many cells."""
    alike = any(other and len(other.cells) == len(line.cells) for other in neighbours)
    return bool(line.cells) and alike and not (len(line.cells) == 2 and _is_margin(line.cells[0]))


def _is_margin(cell: str) -> bool:
    return not cell or bool(_BULLET.fullmatch(f"{cell} ")) or bool(re.fullmatch(r"\w\w?[.)]", cell))


def _whole_rows(text: str, lines: list[Line]) -> dict[Line, Block]:
    """Return the row that each line of a table of words belongs to."""
    rows: dict[Line, Block] = {}
    for row in wrapped_rows([line.text for line in lines]):
        own = lines[row.start : row.stop]
        start, end = own[0].start, own[-1].end
        # A row that ends in several figures is cut into cells like any other.
        if len(trailing_cells(own[-1].text)) < 3:
            rows |= dict.fromkeys(own, Block("row", start, end, cells=(squash(text[start:end]),)))
    return rows


def _takes_line(block: Block, previous: Line, line: Line) -> bool:
    """Return True if a line is the rest of a spreadsheet's row, which has wrapped within a cell."""
    is_sheet_row = block.kind == "row" and len(block.cells) == 1 and not line.after_gap
    runs_on = line.text[0].islower() or is_unfinished(previous.text)
    return is_sheet_row and runs_on and not _SHEET_SUM.search(line.text)


def find_blocks(text: str) -> list[Block]:
    """Return the parts of a text in order. Rows have no `columns` yet: see tables.py."""
    lines = list(_without_page_numbers(split_lines(text)))
    blocks: list[Block] = []
    whole_rows = _whole_rows(text, [line for line in lines if line])
    opening = None
    for previous, line, following in zip([None, *lines], lines, [*lines[1:], None], strict=False):
        if line is None:
            continue
        last_kind = blocks[-1].kind if blocks else None
        is_open = last_kind in ("item", "paragraph") and not line.is_bullet
        is_open = is_open and not _SHEET_SUM.search(line.text)
        if row := whole_rows.get(line):
            if row.start == line.start:
                blocks.append(row)
        elif _is_ruled(line, (previous, following)):
            blocks.append(Block("row", line.start, line.end, cells=line.cells, is_ruled=True))
        elif previous and blocks and _takes_line(blocks[-1], previous, line):
            blocks[-1] = replace(blocks[-1], end=line.end, cells=(squash(text[blocks[-1].start : line.end]),))
        elif is_open and opening and previous and _continues(opening, previous, line, following):
            blocks[-1] = replace(blocks[-1], end=line.end)
        else:
            blocks.append(_opened(line, following, after_row=last_kind == "row"))
            opening = line
    return blocks
