"""Finds the tables whose cells are drawn with rules."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from reno_build.documents.layout.columns import rows_of
from reno_build.documents.layout.geometry import Line, Rule, Sheet, Table, Word, lines_of
from reno_build.documents.layout.tables import Cell, Row, kind_of

# Rules this close together meet, and a cell is wider and taller than this.
SLACK = 3.5
MOST_CROSSINGS = 1_000_000

Place = tuple[int, int]


def _meet(across: Rule, down: Rule) -> bool:
    return (
        across.start - SLACK <= down.place <= across.end + SLACK
        and down.start - SLACK <= across.place <= down.end + SLACK
    )


def _networks(sheet: Sheet) -> Iterator[tuple[list[Rule], list[Rule]]]:
    """Yield each set of horizontal and vertical rules that are connected to each other."""
    free_across, free_down = set(sheet.horizontals), set(sheet.verticals)
    if len(free_across) * len(free_down) > MOST_CROSSINGS:
        return
    for first in sheet.verticals:
        across: list[Rule] = []
        down = [first] if first in free_down else []
        free_down.discard(first)
        for vertical in down:
            for horizontal in [rule for rule in free_across if _meet(rule, vertical)]:
                free_across.remove(horizontal)
                across.append(horizontal)
                met = [rule for rule in free_down if _meet(horizontal, rule)]
                free_down.difference_update(met)
                down.extend(met)
        if across:
            yield across, down


def _edges(rules: list[Rule], crossing: list[Rule]) -> list[float]:
    """Return where the rules lie, and where the crossing ones end, as a table may have no outer border."""
    ends = min(rule.start for rule in crossing), max(rule.end for rule in crossing)
    edges: list[float] = []
    for place in sorted([*(rule.place for rule in rules), *ends]):
        if not edges or place - edges[-1] > SLACK:
            edges.append(place)
    return edges


def _drawn(rules: list[Rule], edges: list[float], bands: list[float]) -> set[Place]:
    """Return each edge and band, by index, where a rule runs along that edge through that band."""
    middles = [(start + end) / 2 for start, end in pairwise(bands)]
    return {
        (bisect_right(edges, rule.place) - 1, band)
        for rule in rules
        for band in range(bisect_right(middles, rule.start), bisect_right(middles, rule.end))
    }


def _owners(across: list[Rule], down: list[Rule], xs: list[float], ys: list[float]) -> list[list[Place]]:
    """For each row and column, return the top left place of the cell that covers it."""
    walls, ceilings = _drawn(down, xs, ys), _drawn(across, ys, xs)
    owners: list[list[Place]] = []
    for row in range(len(ys) - 1):
        owners.append([])
        for column in range(len(xs) - 1):
            if column and (column, row) not in walls:
                owners[row].append(owners[row][-1])
            elif row and (row, column) not in ceilings and owners[row - 1][column][1] == column:
                owners[row].append(owners[row - 1][column])
            else:
                owners[row].append((row, column))
    return owners


def _cell(words: list[Word], turned: list[Word]) -> Cell:
    lines = lines_of(words)
    text = "".join(
        f"\n\n{line.text}" if line.drop_from(above) > 1.9 else f"\n{line.text}"
        for above, line in zip([*lines[:1], *lines], lines, strict=False)
    )
    text = " ".join([text, *(word.text for word in turned)]).strip()
    return Cell(text, bool(text) and Line(words + turned).bold)


def _holds_several_rows(cells: list[Cell]) -> bool:
    """Return True where only the columns are ruled: a label and a figure on each of several lines."""
    lines = [[line for line in cell.text.split("\n") if line] for cell in dict.fromkeys(cells) if cell.text]
    figures = [each for each in lines if all(kind_of(line) in ("figure", "none") for line in each)]
    most = max(map(len, figures), default=0)
    return most > 1 and len(lines) > 1 and len(lines[0]) >= most and all(len(each) > 1 for each in figures)


def _table(across: list[Rule], down: list[Rule], sheet: Sheet) -> Table | None:
    """Return the table that these rules draw, and take its words off the sheet."""
    xs, ys = _edges(down, across), _edges(across, down)
    if len(xs) < 3 or len(ys) < 2:
        return None
    owners = _owners(across, down, xs, ys)

    def owner(word: Word) -> Place | None:
        inside = xs[0] < word.centre < xs[-1] and ys[0] < word.middle < ys[-1]
        return (
            owners[bisect_right(ys, word.middle) - 1][bisect_right(xs, word.centre) - 1] if inside else None
        )

    words, turned = defaultdict(list), defaultdict(list)
    for word in sheet.words:
        words[owner(word)].append(word)
    for word in sheet.turned:
        turned[owner(word)].append(word)
    cells = {place: _cell(words[place], turned[place]) for row in owners for place in row}
    # A chart or a map has rules too, but few of its boxes hold words. A frame has them all in one column.
    filled = [place for place, cell in cells.items() if cell.text]
    is_sparse = len(filled) < max(len(cells) / 6, len(owners) / 2) or len(cells) < len(xs) * len(owners) / 5
    if is_sparse or len({column for _, column in filled}) < 2:
        return None
    columns = list(pairwise(xs))
    rows: list[Row] = []
    for index, places in enumerate(owners):
        row = [cells[place] for place in places]
        if all(place[0] == index for place in places) and _holds_several_rows(row):
            lines = lines_of(word for place in dict.fromkeys(places) for word in words[place])
            rows += rows_of([_split(line, xs) for line in lines], columns, [])
        else:
            rows.append(row)
    sheet.words, sheet.turned = words[None], turned[None]
    return Table(rows, columns, ys[0])


def _split(line: Line, xs: list[float]) -> dict[int, Line]:
    by_column = defaultdict(list)
    for word in line.words:
        by_column[bisect_right(xs, word.centre) - 1].append(word)
    return {column: Line(words) for column, words in by_column.items()}


def take_ruled_tables(sheet: Sheet) -> list[Table]:
    """Return the sheet's ruled tables, and take their words off it. A table within a frame goes first."""
    networks = sorted(_networks(sheet), key=lambda rules: max(rule.end - rule.start for rule in rules[1]))
    return [table for across, down in networks if (table := _table(across, down, sheet))]
