"""Cuts a memo into statements. The build stores them; for an older database they are cut when asked for."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import lru_cache

from reno_memos.knowledge.city import city_of
from reno_memos.knowledge.cuts import MARK
from reno_memos.knowledge.records import Memo, Section, Statement
from reno_memos.knowledge.store import Store
from reno_memos.language.cells import cell_value
from reno_memos.language.measures import UNITS, Quantity, find_quantities
from reno_memos.language.periods import join_ranges
from reno_memos.language.pieces import find_pieces
from reno_memos.language.reading import Sentence
from reno_memos.language.sentences import sentences
from reno_memos.language.times import Calendar
from reno_memos.language.words import squash


def calendar_of(memo: Memo, fiscal_year_start: int) -> Calendar:
    return Calendar(date.fromisoformat(memo.date_published), fiscal_year_start)


@lru_cache(maxsize=4_096)
def _reading(text: str, lead_in: str | None, calendar: Calendar) -> Sentence:
    return Sentence(text, calendar, _reading(lead_in, None, calendar) if lead_in else None)


def reading_of(statement: Statement, calendar: Calendar) -> Sentence:
    """Return a statement's tokens and clauses, for a reader that needs more than the stored fields."""
    return _reading(statement.text, statement.lead_in, calendar)


def cell_texts(row: Statement) -> list[str]:
    """Return each filled cell of a row with its label and heading: "Ward 3, Requests: 41"."""
    label = f"{row.cells[0]}, " if row.cells[0] else ""
    pairs = list(zip(row.columns, row.cells, strict=True))[1:]
    return [f"{label}{column}: {cell}" for column, cell in pairs if cell] or [row.text]


def _cell_quantities(row: Statement) -> Iterator[Quantity]:
    for place, cell in enumerate(row.cells):
        if place and (figure := cell_value(cell)):
            column = row.columns[place] if row.columns else None
            yield Quantity(cell, figure.value, figure.kind, UNITS.get(figure.kind, column or None))


def _worded_cells(row: Statement) -> str:
    """Return a row without its bare figures, which are read as cells and are most of a long table."""
    label, *cells = row.cells
    return " ".join([label, *(cell for cell in cells if cell[-1:].isalpha() or not cell_value(cell))])


def _read(statement: Statement, calendar: Calendar) -> Statement:
    quantities = tuple(_cell_quantities(statement))
    sentence = Sentence(_worded_cells(statement), calendar) if quantities else reading_of(statement, calendar)
    quantities = quantities or tuple(find_quantities(sentence))
    periods = (span.period.key for span in join_ranges(sentence.text, sentence.times))
    return replace(
        statement,
        quantities=() if statement.kind == "columns" else quantities,
        periods=tuple(dict.fromkeys(periods)),
        status=sentence.status if statement.is_prose else "stated",
        negated=sentence.is_negative,
        direction=sentence.trend,
    )


def _around_marks(text: str, start: int, end: int) -> list[tuple[int, int]]:
    """Return the parts of a span that are the City's words, and not our mark for something withheld."""
    edges = [start, *(edge for mark in MARK.finditer(text, start, end) for edge in mark.span()), end]
    spans = zip(edges[::2], edges[1::2], strict=True)
    return [(first, last) for first, last in spans if any(map(str.isalnum, text[first:last]))]


def _of_section(section: Section) -> Iterator[Statement]:
    blank = Statement(
        section.global_id, 0, "memo", section.kind, "heading", "", section.position, section.page
    )
    heading = squash(section.heading or "") or None
    if heading:
        yield replace(blank, text=heading)
    # A mark on a line of its own would pass for the headings of the row below it.
    lines = (" " * len(line) if MARK.fullmatch(line.strip()) else line for line in section.text.split("\n"))
    for piece in find_pieces("\n".join(lines), heading):
        for start, end in _around_marks(section.text, piece.start, piece.end):
            is_whole = (start, end) == (piece.start, piece.end)
            yield replace(
                blank,
                kind=piece.kind if is_whole else "fragment",
                text=squash(section.text[start:end]),
                page=section.page and section.page + bisect_right(section.page_breaks, start),
                start_offset=start,
                end_offset=end,
                paragraph=piece.paragraph,
                heading=piece.heading,
                lead_in=piece.lead_in,
                cells=piece.cells if is_whole else (),
                columns=piece.columns if is_whole else (),
            )


def _of_summary(memo: Memo) -> Iterator[Statement]:
    for sentence in sentences(memo.tldr or ""):
        yield Statement(memo.global_id, 0, "summary", "tldr", "sentence", sentence)
    for field in ("key_stats", "key_decisions", "action_items"):
        for item in (getattr(memo, field) or "").replace("•", "\n").splitlines():
            if text := squash(item):
                yield Statement(memo.global_id, 0, "summary", field, "item", text)


def _numbered(statements: Iterable[Statement], calendar: Calendar, first: int) -> list[Statement]:
    return [_read(replace(one, position=place), calendar) for place, one in enumerate(statements, first)]


def summary_statements(memo: Memo, calendar: Calendar, first_position: int = 0) -> list[Statement]:
    """Return the statements of our own words. An excerpt has none: it only repeats the City's."""
    return _numbered(_of_summary(memo), calendar, first_position) if memo.summary_origin != "excerpt" else []


def cut_memo(memo: Memo, sections: Sequence[Section], calendar: Calendar) -> list[Statement]:
    """Return the statements of our summary, then those of the City's text. Headers and logs give none."""
    summary = summary_statements(memo, calendar)
    own_words = (section for section in sections if section.kind in ("body", "attachment"))
    cut = (statement for section in own_words for statement in _of_section(section))
    return summary + _numbered(cut, calendar, len(summary))


def statements_of(store: Store, memo: Memo) -> list[Statement]:
    if store.has_table(Statement.table):
        return store.of_memos(Statement, [memo.global_id])
    return cut_memo(memo, store.sections(memo.global_id), calendar_of(memo, city_of(store).fiscal_year_start))
