"""Turns what a reader types in a table's filter form into a filter on what is stored.

A page shows `Mar` as "March", 0 as "No", an id as a name and a JSON array as its items. The reader types what
the page shows.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from reno_memos.knowledge.ids import find_ids, parse_id
from reno_memos.knowledge.names import resolver_for
from reno_memos.knowledge.store import Store, as_json
from reno_memos.language.periods import Period, find_dates, join_ranges
from reno_memos.language.quantities import find_figures
from reno_memos.language.words import fold
from reno_memos.web.cells import DATES, KIND_OF, in_words
from reno_memos.web.facets import FIRST_OF, NONE_GIVEN

# Datasette's lookups that the form offers. It takes any other as well.
COMPARISONS = {
    "exact": "is",
    "not": "is not",
    "contains": "contains",
    "startswith": "starts with",
    "gt": "is more than, or after",
    "gte": "is at least, or from",
    "lt": "is less than, or before",
    "lte": "is at most, or up to",
    "isnull": "has no value",
    "notnull": "has a value",
}
MOST_VALUES = 20_000
MOST_MATCHES = 50
_ON_A_LIST = {"exact": "arraycontains", "not": "arraynotcontains"}
_ON_SEVERAL = {"exact": "in", "not": "notin", "contains": "in", "startswith": "in"}
_ON_NO_VALUE = {"exact": "isnull", "not": "notnull"}
_ORDERINGS = ("gt", "gte", "lt", "lte")


@dataclass(frozen=True)
class Condition:
    column: str
    lookup: str
    value: str


def stored_filters(store: Store, table: str, form: Mapping[str, str]) -> dict[str, str]:
    """Return the form's `_filter_…` fields, with each condition put in terms of the stored values."""
    types = store.pairs("SELECT name, type FROM pragma_table_info(?)", [table])
    fields = {}
    for name, column in form.items():
        if not (row := re.fullmatch(r"_filter_column(_[0-9]{1,2})?", name)) or column not in types:
            continue
        suffix = row[1] or ""
        # A memo from two departments is shown, and found, under both.
        column = next((whole for whole in types if FIRST_OF.get(whole) == column), column)
        lookup = form.get(f"_filter_op{suffix}", "exact")
        typed = Condition(column, lookup, form.get(f"_filter_value{suffix}", "").strip())
        stored = _stored(store, table, typed, is_number=types[column] in ("INTEGER", "REAL"))
        fields[name] = stored.column
        fields[f"_filter_op{suffix}"] = stored.lookup
        fields[f"_filter_value{suffix}"] = stored.value
    return fields


def _stored(store: Store, table: str, typed: Condition, is_number: bool) -> Condition:
    column, lookup = typed.column, typed.lookup
    if lookup in _ON_NO_VALUE and _plain(typed.value) in ("", _plain(NONE_GIVEN)):
        return Condition(column, _ON_NO_VALUE[lookup], "1")
    if lookup in _ORDERINGS:
        return _by_date(store, typed) or _by_number(typed, is_number) or typed
    if lookup not in _ON_SEVERAL:
        return typed

    is_list = _holds_lists(store, table, column)
    if not is_list and column != "month" and (dated := _by_date(store, typed)):
        return dated
    matches = _shown_as(store, table, typed, is_list)
    if is_list and lookup in _ON_A_LIST:
        return Condition(column, _ON_A_LIST[lookup], matches[0] if matches else typed.value)
    if is_list:
        opening = '"' if lookup == "startswith" else ""
        return Condition(column, "contains", matches[0] if len(matches) == 1 else opening + typed.value)
    if len(matches) == 1:
        return Condition(column, "not" if lookup == "not" else "exact", matches[0])
    if 1 < len(matches) <= MOST_MATCHES:
        return Condition(column, _ON_SEVERAL[lookup], as_json(matches))
    return _by_number(typed, is_number) or typed


def _plain(text: str) -> str:
    return fold(text).casefold().strip('"')


def _holds_lists(store: Store, table: str, column: str) -> bool:
    is_array = f"iif(json_valid([{column}]), json_type([{column}]) = 'array', 0)"
    return bool(store.value(f"SELECT min({is_array}) FROM [{table}] WHERE [{column}] IS NOT NULL"))


def _shown_as(store: Store, table: str, typed: Condition, is_list: bool) -> list[str]:
    """Return the stored values that a page shows in the typed words."""
    column, wanted, kind = typed.column, _plain(typed.value), KIND_OF.get(typed.column)
    if kind == "memos" and (memo_id := parse_id(typed.value) or next(iter(find_ids(typed.value)), None)):
        return [str(memo_id)]
    resolver = resolver_for(store)
    source = f"[{table}] AS listed, json_each(listed.[{column}]) AS item" if is_list else f"[{table}]"
    selected = "item.value" if is_list else f"[{column}]"
    sql = f"SELECT DISTINCT {selected} FROM {source} WHERE length({selected}) < 1000 LIMIT {MOST_VALUES}"
    shown = {str(value): in_words(column, value) for (value,) in store.query(sql)}
    if kind == "memos":
        shown = {memo.global_id: memo.title for memo in store.memos(shown)}
    if kind == "entity":
        shown = {key: entity.name for key in shown if (entity := resolver.entity(key))}

    if typed.lookup in ("contains", "startswith"):
        if all(value == words for value, words in shown.items()):
            return []  # The column is shown as it is stored, so SQL can look inside it.
        is_match = str.startswith if typed.lookup == "startswith" else str.__contains__
        return [value for value, words in shown.items() if is_match(_plain(words), wanted)]
    if found := [value for value, words in shown.items() if wanted in (_plain(words), _plain(value))]:
        return found
    named = resolver.resolve(typed.value)
    return [value for value, words in shown.items() if named and words == named.name]


def _by_date(store: Store, typed: Condition) -> Condition | None:
    """Return the condition with a date in any form as its ISO form. A month stands for all of its days."""
    if typed.column not in DATES:
        return None
    latest = date.fromisoformat(store.coverage.last)
    spans = join_ranges(typed.value, find_dates(typed.value, latest, casual=True))
    period = Period.parse(typed.value) or (spans[0].period if len(spans) == 1 else None)
    if period is None:
        return None
    if typed.lookup in ("gt", "lte"):
        return Condition(typed.column, typed.lookup, period.last.isoformat())
    if typed.lookup in ("gte", "lt"):
        return Condition(typed.column, typed.lookup, period.key.partition("/")[0])
    if typed.lookup in ("exact", "not") and not period.is_month:
        return Condition(typed.column, typed.lookup, period.key)
    if typed.lookup == "not":
        return Condition(typed.column, "notlike", f"{period.key}%")
    return Condition(typed.column, "startswith", period.key)


def _by_number(typed: Condition, is_number: bool) -> Condition | None:
    """Return the condition with a figure such as `$1.2 million` as a plain number."""
    figures = find_figures(typed.value) if is_number else []
    if len(figures) != 1:
        return None
    sign = "-" if fold(typed.value).startswith("-") else ""
    return Condition(typed.column, typed.lookup, sign + str(figures[0].value).removesuffix(".0"))


def shown_condition(column: str, lookup: str, value: str) -> Condition:
    """Return a filter in force as the form shows it: what a reader would type to get it."""
    if lookup in ("isnull", "notnull"):
        return Condition(column, lookup, "")
    typed_lookup = next((typed for typed, on_list in _ON_A_LIST.items() if on_list == lookup), lookup)
    if typed_lookup not in ("exact", "not"):
        return Condition(column, lookup, value)
    return Condition(column, typed_lookup, in_words(column, 0 if value == "0" else value))
