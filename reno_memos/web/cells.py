"""A table's cell as a reader sees it: citations for ids, lists for JSON, words for codes."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from reno_memos.language.periods import period_label
from reno_memos.language.quantities import format_number, format_value
from reno_memos.language.words import squash
from reno_memos.web.wording import VALUES, plain

# The kinds of cell that the template turns into links, and their columns.
_LINKED = {
    "memos": (
        *("global_id", "source_id", "target_id", "replaced_by", "outcome_memo_id", "earlier_id", "later_id"),
        *("memo_ids", "source_memos", "source_memo_ids", "automatic_ids"),
    ),
    "passages": ("evidence", "sides"),
    "pdf": ("source_url", "url"),
    "entity": ("entity_id", "parent_id", "project_id", "first_id", "second_id"),
    "thread": ("thread",),
    "metric": ("series_name",),
    "finding": ("finding_id",),
}
KIND_OF = {column: kind for kind, names in _LINKED.items() for column in names}
MEMO_COLUMNS = _LINKED["memos"]
DATES = (
    *("date", "date_published", "due_date", "month", "period", "periods", "period_start", "period_end"),
    *("earlier_period", "later_period"),
)
LIST_COLUMNS = (
    "authors",
    "keywords",
    "departments",
    "periods",
    "data_values",
    "operands",
    "page_breaks",
    "written_as",
)
_YES_OR_NO = ("additive", "headline", "counted", "confirmed", "has_text", "is_alone", "is_deadline")
# Columns in the unit of the row's metric.
_FIGURES = ("value", "earlier_value", "later_value")
LONG_TEXT = 60


@dataclass(frozen=True)
class Cell:
    kind: str
    value: Any = None


def items_of(value: object) -> list[Any]:
    """The items of a JSON array. Anything else is one item."""
    try:
        items = json.loads(value) if isinstance(value, str) and value.startswith("[") else None
    except ValueError:
        items = None
    return items if isinstance(items, list) else [value]


def in_words(column: str, value: object) -> str:
    """Return one stored value as a page words it."""
    if column in _YES_OR_NO:
        return "Yes" if value else "No"
    if isinstance(value, float):
        return format_number(value)
    return period_label(plain(value, column)) if column in DATES else plain(value, column)


def _stored(value: Any) -> Any:
    """Datasette pairs a foreign key with its label."""
    return value["value"] if isinstance(value, dict) else value


def cell(column: str, raw: object, row: Any, unit_of: Callable[[str], str | None]) -> Cell:
    value, names = _stored(raw), row.keys()
    if value in (None, "") or isinstance(value, bytes):
        return Cell("empty")
    if kind := KIND_OF.get(column):
        return Cell(kind, items_of(value) if kind in ("memos", "passages") else value)
    if column in LIST_COLUMNS:
        return Cell(
            "text", "; ".join("none" if item is None else in_words(column, item) for item in items_of(value))
        )
    if column == "passage":
        is_summary = "source" in names and row["source"] != "memo"
        return Cell("text long", value if is_summary else f"“{squash(value)}”")
    if column in _YES_OR_NO or column in DATES or column in VALUES:
        return Cell("short", in_words(column, value))
    if isinstance(value, str):
        return Cell("text long" if len(value) > LONG_TEXT else "text", value)
    if not isinstance(value, float):
        return Cell("number", value)
    if column in _FIGURES and "series_name" in names:
        return Cell("number", format_value(value, unit_of(_stored(row["series_name"]))))
    return Cell("number", format_value(value, "USD" if "project_id" in names else None))
