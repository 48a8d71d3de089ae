"""Finds columns that only white space marks: a table without rules, or texts side by side."""

import re
from collections import defaultdict
from itertools import pairwise
from statistics import mean

from reno_build.documents.labels import opens_field
from reno_build.documents.layout.geometry import LIST_MARK, Line, Rule, Table, Word
from reno_build.documents.layout.tables import MOST_HEADING_ROWS, Cell, Row, kind_of
from reno_build.documents.lines import is_prose, is_unfinished

# How far apart two lines of one table may be, and the lines of one cell, in multiples of the type's size.
ROW_DROP, CELL_DROP = 3.6, 1.55

_DIGIT = re.compile(r"\d")

Column = tuple[float, float]
# The parts of one line, by the index of their column.
Placed = dict[int, Line]


def _touched(part: Line, columns: list[Column]) -> list[int]:
    return [index for index, (left, right) in enumerate(columns) if part.left < right and left < part.right]


def _widened(columns: list[Column], line: Line) -> list[Column]:
    """Return the columns with the line's parts in them. A part that spans two changes neither."""
    columns = list(columns)
    for part in line.parts:
        touched = _touched(part, columns)
        if not touched:
            columns.append((part.left, part.right))
        elif len(touched) == 1:
            left, right = columns[touched[0]]
            columns[touched[0]] = min(left, part.left), max(right, part.right)
    return sorted(columns)


def _columns(lines: list[Line]) -> list[Column]:
    columns: list[Column] = []
    for line in sorted(lines, key=lambda line: -len(line.parts)):
        columns = _widened(columns, line)
    return columns


def _has_figure(line: Line) -> bool:
    return any(kind_of(part.text) in ("figure", "none") for part in line.parts)


def region_end(lines: list[Line], start: int) -> int:
    """Return where the run of lines in columns that opens at `start` ends. It is `start` if none opens."""
    first, following = lines[start], lines[start + 1 : start + 2]
    # Texts side by side need not share their baselines.
    if len(first.parts) < 2 and not (following and following[0].drop_from(first) < 0.8):
        return start
    columns, end = _widened([], first), start + 1
    for index in range(start + 1, len(lines)):
        line, drop = lines[index], lines[index].drop_from(lines[index - 1])
        spanning = [part for part in line.parts if len(_touched(part, columns)) > 1]
        if drop > ROW_DROP or (spanning and (len(line.parts) == 1 or is_prose(spanning[0].text))):
            break
        if len(line.parts) > 1 and opens_field(line.text):
            break
        # After figures and a gap, a line of words alone heads another table.
        if drop > 2 and len(line.parts) > 1 and not _has_figure(line) and _heads_figures(lines, index, end):
            break
        columns = _widened(columns, line)
        is_inner = len(line.parts) > 1 or line.left > columns[0][1] or drop < 0.8
        wraps = end == index and drop < CELL_DROP and _runs_on(lines[index - 1].parts[0], line)
        if (is_inner and (len(line.parts) > 1 or drop < 2)) or wraps:
            end = index + 1
    return end if len(columns) > 1 else start


def _heads_figures(lines: list[Line], index: int, end: int) -> bool:
    earlier, later = lines[max(0, end - 2) : end], lines[index + 1 : index + 3]
    return any(map(_has_figure, earlier)) and any(map(_has_figure, later))


def _runs_on(above: Line, part: Line) -> bool:
    return part.text[0].islower() or part.text[0] == "(" or is_unfinished(above.text)


def _place(line: Line, columns: list[Column]) -> Placed:
    words: dict[int, list[Word]] = defaultdict(list)
    for part in line.parts:
        nearest = min(range(len(columns)), key=lambda index: abs(mean(columns[index]) - part.centre))
        words[next(iter(_touched(part, columns)), nearest)] += part.words
    return {index: Line(each) for index, each in words.items()}


def side_by_side(lines: list[Line]) -> list[list[Line]] | None:
    """Return the lines of each column, if they are separate texts and not the cells of rows."""
    columns = _columns(lines)
    placed = [_place(line, columns) for line in lines]
    texts = [[line[index] for line in placed if index in line] for index in range(len(columns))]
    texts = [text for text in texts if text]
    if len(lines) < 2 or any(mean(kind_of(part.text) != "text" for part in text) > 0.5 for text in texts):
        return None
    # A table is drawn row by row, and texts one after the other.
    orders = sorted([word.order for part in text for word in part.words] for text in texts)
    in_turn = all(max(first) < min(second) for first, second in pairwise(orders))
    are_lists = all(LIST_MARK.fullmatch(text[0].words[0].text) for text in texts)
    are_prose = all(
        len(text) > 3 and mean(len(part.words) > 4 and part.text[0].islower() for part in text) > 0.55
        for text in texts
    )
    return texts if in_turn or are_lists or are_prose else None


def _starts_row(row: list[Placed], line: Placed, columns: list[Column], rows_are_parted: bool) -> bool:
    """Return True if a line that is close under `row` is a row of its own."""
    last = {index: part for earlier in row for index, part in earlier.items()}
    shared = [index for index in line if index in last]
    if any("text" not in (kind_of(last[index].text), kind_of(line[index].text)) for index in shared):
        return True
    if sum(bool(_DIGIT.search(last[index].text) and _DIGIT.search(line[index].text)) for index in shared) > 1:
        return not any(_runs_on(last[index], line[index]) for index in shared)
    if rows_are_parted or not shared or min(line) > min(last):
        return False
    if all(_runs_on(last[index], line[index]) for index in shared) or line[min(line)].text[0].islower():
        return False
    if len(line) > 1 or line[min(line)].bold != last[shared[0]].bold:
        return True
    # A lone first cell has wrapped if its first word had no room on the line above.
    index, word = shared[0], line[shared[0]].words[0]
    limit = columns[index + 1][0] if index + 1 < len(columns) else columns[index][1]
    return last[index].right + (word.right - word.left) + 2 * word.size < limit


def rows_of(lines: list[Placed], columns: list[Column], rules: list[Rule]) -> list[Row]:
    """Group lines into rows, so that a cell which wraps stays whole."""
    firsts = [next(iter(line.values())) for line in lines]
    drops = [line.drop_from(above) for above, line in pairwise(firsts)]
    closest = min((drop for drop in drops if drop > 0.9), default=1)
    parted = [
        drop > min(closest * 1.15, max(closest, CELL_DROP) + 0.01)
        or drop > 1.9
        or any(above.baseline < rule.place < line.words[0].middle for rule in rules)
        for drop, (above, line) in zip(drops, pairwise(firsts), strict=True)
    ]
    rows_are_parted = sum(parted) >= max(2, len(parted) / 4)
    groups = [[lines[0]]]
    for is_parted, line in zip(parted, lines[1:], strict=True):
        if is_parted or _starts_row(groups[-1], line, columns, rows_are_parted):
            groups.append([])
        groups[-1].append(line)
    return [
        [_cell([line[index] for line in group if index in line]) for index in range(len(columns))]
        for group in groups
    ]


def _cell(parts: list[Line]) -> Cell:
    return Cell("\n".join(part.text for part in parts), bool(parts) and all(part.bold for part in parts))


def _heading_lines(lines: list[Line]) -> int:
    """Count the lines of column headings above the first line of figures. 0 where that does not tell."""
    for count, line in enumerate(lines[: MOST_HEADING_ROWS + 1]):
        is_subheading = count > 0 and len(line.parts) == 1 and line.left <= min(x.left for x in lines) + 2
        if _has_figure(line) or is_subheading:
            stub = [above for above in lines[:count] if above.left < line.parts[0].right]
            is_stacked = all(below.drop_from(above) < CELL_DROP for above, below in pairwise(stub))
            return count if is_stacked and any(map(_has_figure, lines)) else 0
    return 0


def _heading_row(line: Line, columns: list[Column], may_span: bool) -> Row:
    """Give each heading its column, or the widest run of columns that it is centred over."""
    row = [Cell() for _ in columns]
    placed = _place(line, columns)
    for index, part in placed.items():
        row[index] = _cell([part])
    for index, part in placed.items() if may_span else ():
        left, right = columns[index]
        offset = min(abs(part.left - left), abs(part.right - right), abs(part.centre - (left + right) / 2))
        if offset < 0.3 * part.size and len(placed) > (len(columns) - 1) / 2:
            continue
        own = [
            other
            for other in range(1, len(columns))
            if min(line.parts, key=lambda rival: abs(rival.centre - mean(columns[other]))).left == part.left
        ]
        runs = [
            (last - first, first, last)
            for first in own
            for last in own
            if first <= index <= last
            and not any(cell.text and cell is not row[index] for cell in row[first : last + 1])
            and abs((columns[first][0] + columns[last][1]) / 2 - part.centre) < 2.5 * part.size
        ]
        if runs and (len(placed) > 1 or offset >= 0.3 * part.size):
            _, first, last = max(runs)
            row[first : last + 1] = [row[index]] * (last - first + 1)
    return row


def is_upper_heading(line: Line, region: list[Line]) -> bool:
    """Return True if a lone line above a table is the top of a column's heading, and not a title."""
    columns = _columns(region)
    off_centre = abs(line.centre - (columns[0][0] + columns[-1][1]) / 2) > 2 * line.size
    within = columns[0][1] < line.left and line.right < columns[-1][1] + 2 * line.size
    is_close = region[0].drop_from(line) < 2 and not _has_figure(region[0])
    return within and off_centre and is_close and len(line.words) <= 4 and any(map(_has_figure, region))


def unruled_table(lines: list[Line], rules: list[Rule]) -> Table | None:
    """Return the table that the lines make, or None if their gaps do not line up."""
    count = _heading_lines(lines)
    columns = _columns(lines[count:])
    if count and len(lines[count - 1].parts) > len(columns):
        columns = _columns(lines[count - 1 :])
    parts = [part for line in lines[count:] for part in line.parts]
    placed = [_place(line, columns) for line in lines[count:]]
    astray = sum(len(_touched(part, columns)) > 1 for part in parts) + len(parts) - sum(map(len, placed))
    has_one_gap = len(lines) > 1 and sum(len(line.parts) > 1 for line in lines) < 2
    if len(columns) < 2 or has_one_gap or astray > len(parts) / 5:
        return None
    across = [rule for rule in rules if rule.end - rule.start > 0.8 * (columns[-1][1] - columns[0][0])]
    rows = rows_of(placed, columns, across)
    if count:
        stack = [_heading_row(line, columns, index < count - 1) for index, line in enumerate(lines[:count])]
        names = [[cell for cell in column if cell.text] for column in zip(*stack, strict=True)]
        bold = all(line.bold for line in lines[:count])
        rows.insert(0, [Cell("\n".join(cell.text for cell in name), bold) for name in names])
    is_short = len(rows) < 3 and len(columns) < 3 and not any(map(_has_figure, lines))
    return None if is_short and len(lines) > 1 else Table(rows, columns, lines[0].baseline)
