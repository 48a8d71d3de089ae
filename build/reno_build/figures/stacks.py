"""Reads a table of actual against budget whose text was extracted column by column.

Its cells each stand on a line of their own, and its headings are scattered among them. It is read only where
its own arithmetic shows which column is which.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from reno_build.figures.reading import Reading, Setting
from reno_memos.knowledge.records import Section
from reno_memos.language.blocks import split_lines
from reno_memos.language.cells import CellValue, cell_value
from reno_memos.language.labels import SO_FAR, has_word, is_name, named_scale, plain_label
from reno_memos.language.words import squash, words

# Actual, budget and variance, for the period and for the year to date.
_CELLS = 6
# The cells and their headings stand within this many lines of the title.
_MOST_LINES = 25
_PERIOD_ROWS = ("month", "quarter", "period")
_UNSCALED = "its table gives no scale, so it takes that of the memo's other tables of money"


@dataclass(frozen=True)
class _Stack:
    # The title, the period, and the lines down to the last variance.
    head: Sequence[str]
    # The lines after those, up to the next title or page.
    rest: Sequence[str]
    for_period: CellValue
    for_year: CellValue

    @property
    def is_money(self) -> bool:
        return self.for_period.kind == "money" or has_word(self.head[0], "money")


def _cell(line: str) -> CellValue | None:
    """Return the figure that a line is. A bare year is part of a heading."""
    return None if len(line) == 4 and line.startswith("20") and line.isdigit() else cell_value(line)


def _is_title(line: str, following: str, setting: Setting) -> bool:
    """Return True for a name with only a date under it."""
    is_worded = line[0].isalpha() and following[0].isalpha() and len(following) < 30
    return is_worded and not plain_label(following) and is_name(line) and bool(setting.period_in(following))


def _first_with(word: str, lines: Sequence[str]) -> int:
    return next((at for at, line in enumerate(lines) if word in words(line)), len(lines))


def _stack(lines: Sequence[str], setting: Setting) -> _Stack | None:
    """Return the table under a title, if its first column is the actual and its variances bear that out."""
    top = lines[:_MOST_LINES]
    cells = [(at, cell) for at, line in enumerate(top) if (cell := _cell(line))][:_CELLS]
    has_rows = any(one.lower() in _PERIOD_ROWS and SO_FAR.fullmatch(other) for one, other in pairwise(top))
    if len(cells) < _CELLS or not has_rows or setting.period_in(lines[1]) != setting.covers:
        return None
    end, figures = cells[-1][0] + 1, [cell for _, cell in cells]
    budget_at = _first_with("budget", top)
    years = {
        int(word) for line in top[2:budget_at] for word in line.split() if len(word) == 4 and word.isdigit()
    }
    # A column that comes before the heading "Budget" is not under it.
    is_actual_first = min(_first_with("actual", top), cells[0][0]) < budget_at < end
    adds_up = all(
        abs(abs(actual.value - budget.value) - abs(variance.value)) <= variance.step
        for actual, budget, variance in (figures[0::2], figures[1::2])
    )
    if not (is_actual_first and adds_up and years <= {setting.covers.last.year}):
        return None
    return _Stack(lines[:end], lines[end:], *figures[:2])


def _scales(lines: Sequence[str]) -> set[int]:
    return set(map(named_scale, lines)) - {1}


def _scale(stack: _Stack, stacks: Sequence[_Stack]) -> tuple[int | None, str | None]:
    """Return the table's scale, or None where it is in doubt, with a note if it is not the table's own."""
    stated = _scales([line for other in stacks for line in other.head])
    lower = _scales(stack.rest)
    if not (stated or lower):
        return 1, None
    # One lower down may be a chart's, unless another table has it too.
    own = _scales(stack.head) or lower & stated
    of_sums = _scales([line for other in stacks if other.is_money and stack.is_money for line in other.head])
    found = own or of_sums
    return min(found) if len(found) == 1 else None, None if own else _UNSCALED


def _pages(sections: Sequence[Section]) -> Iterator[list[str]]:
    """Yield the lines of each page. Loose cells pass for headings, so a table may span sections."""
    pages: dict[int, list[str]] = defaultdict(list)
    for section in (one for one in sections if one.kind in ("body", "attachment")):
        first = section.page or 1
        pages[first] += filter(None, [section.heading])
        for line in split_lines(section.text):
            pages[first + bisect_right(section.page_breaks, line.start)].append(squash(line.text))
    yield from pages.values()


def _stacks_on(page: Sequence[str], setting: Setting) -> Iterator[_Stack]:
    titles = [at for at, pair in enumerate(pairwise(page)) if _is_title(*pair, setting)]
    for start, end in pairwise([*titles, len(page)]):
        if stack := _stack(page[start:end], setting):
            yield stack


def stack_readings(sections: Sequence[Section], setting: Setting) -> Iterator[Reading]:
    """Yield each table's actual for the report's period, and for the year to date."""
    stacks = [stack for page in _pages(sections) for stack in _stacks_on(page, setting)]
    year = setting.year_so_far("year to date", setting.covers.last)
    for stack in stacks:
        scale, note = _scale(stack, stacks)
        if not (scale and year):
            continue
        reading = Reading(
            plain_label(stack.head[0]).capitalize(),
            stack.for_period.value * scale,
            "money" if stack.is_money else stack.for_period.kind,
            setting.covers,
            "table",
            " ".join(stack.head),
            firm=True,
            note=note,
        )
        yield replace(reading, prominent=True)
        yield replace(reading, value=stack.for_year.value * scale, period=year, running=True)
