"""Matches what a reader typed in a filter or a query's box to the names in the database."""

import sqlite3
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from reno_memos.knowledge.ids import find_ids, parse_id
from reno_memos.knowledge.names import resolver_for
from reno_memos.knowledge.store import Store, as_json
from reno_memos.language.words import STOP_WORDS, stem, words

# Fewer letters are an acronym, not the beginning of a word: "IT" is not "item".
SHORTEST_BEGINNING = 3
MOST_CHARACTERS = 300


@dataclass(frozen=True)
class NameList:
    """What a box chooses among. `sql` selects a stored value and its name, the likeliest first."""

    sql: str
    # Whether some of a name's words are enough to choose it.
    by_words: bool = True


def _distinct(column: str, source: str) -> NameList:
    return NameList(f"SELECT DISTINCT {column}, {column} FROM {source} WHERE {column} IS NOT NULL ORDER BY 1")


def _entities(column: str, table: str) -> NameList:
    return NameList(f"SELECT id, name FROM entities WHERE id IN (SELECT {column} FROM {table}) ORDER BY name")


NAME_LISTS = {
    "department": _distinct("value", "memos, json_each(departments)"),
    "entity": _entities("entity_id", "mentions"),
    "maker": _distinct("made_by", "decisions"),
    "memo": NameList("SELECT global_id, global_id || ' ' || title FROM memos ORDER BY date_published DESC"),
    "metric": NameList(
        "SELECT series_name, series_name FROM metrics "
        "ORDER BY json_array_length(periods) > 1 DESC, headline DESC, rowid"
    ),
    "project": _entities("project_id", "amounts"),
    "series": _distinct("name", "series"),
    "status": _distinct("status", "amounts"),
    "thread": NameList("SELECT name, name FROM threads ORDER BY rowid", by_words=False),
    "who": _distinct("who", "commitments"),
}


def typed_ids(typed: str) -> list[str]:
    """The memo ids in a box: one in any form, such as "jan 3", or several with their hyphens."""
    whole = parse_id(typed)
    return [str(whole)] if whole else find_ids(typed)


def words_test(typed: str, *, beginnings: bool = True) -> Callable[[list[str]], bool]:
    """A test of whether some words hold each typed word, in any of its forms or as a word's beginning."""
    every = words(typed[:MOST_CHARACTERS])
    wanted = [word for word in every if word not in STOP_WORDS] or every

    def fits(word: str, other: str) -> bool:
        is_beginning = beginnings and len(word) >= SHORTEST_BEGINNING and word.isalpha()
        return (is_beginning and other.startswith(word)) or stem(word) == stem(other)

    def test(held: list[str]) -> bool:
        return bool(wanted) and all(any(fits(word, other) for other in held) for word in wanted)

    return test


def _registered_names(store: Store, typed: str) -> set[str]:
    """The registry's name for an id or a name in any form. An ambiguous form has several."""
    resolver = resolver_for(store)
    by_id = resolver.entity(typed.strip())
    return {entity.name for entity in ([by_id] if by_id else resolver.meanings(typed))}


def meaning_test(store: Store, typed: str) -> Callable[[list[str]], bool]:
    """A test of whether some words hold what was typed, or the registry's name for it."""
    tests = [words_test(name, beginnings=False) for name in _registered_names(store, typed)]
    # "IT" is a name, and then the word "it" is not meant.
    if not (tests and set(words(typed)) <= STOP_WORDS):
        tests.append(words_test(typed))
    return lambda held: any(test(held) for test in tests)


def matching(store: Store, names: Mapping[str, str], typed: str, *, by_words: bool = True) -> list[str]:
    """The keys of the names that the text means: as a whole, else by the registry, else by its words."""
    typed = typed.strip()
    if typed in names:
        return [typed]
    if ids := [key for key in typed_ids(typed) if key in names]:
        return ids
    wanted = words(typed)
    named = {key: words(name) for key, name in names.items()}
    if same := [key for key, held in named.items() if wanted and wanted == held]:
        return same
    if not by_words:
        return []
    meant = _registered_names(store, typed)
    if registered := [key for key, name in names.items() if name in meant]:
        return registered
    test = meaning_test(store, typed)
    return [key for key, held in named.items() if test(held)]


def names_in(store: Store, name_list: str) -> dict[str, str]:
    """One of NAME_LISTS, as each stored value with its name."""
    sql = NAME_LISTS[name_list].sql
    return store.cached(f"web.names.{name_list}", lambda: store.pairs(sql))


def meant_in(store: Store, name_list: str, typed: str) -> list[str]:
    """The stored values in one of NAME_LISTS that the text means. Blank text means them all."""
    names = names_in(store, name_list)
    if not typed.strip():
        return list(names)
    return matching(store, names, typed, by_words=NAME_LISTS[name_list].by_words)


def add_sql_functions(connection: sqlite3.Connection, store: Callable[[], Store]) -> None:
    """Add the functions that the canned queries read their parameters with."""

    def meant(name_list: str, typed: object) -> str:
        return as_json(meant_in(store(), name_list, str(typed or "")))

    def entity_id(typed: object) -> str | None:
        entity = resolver_for(store()).resolve(str(typed or ""))
        return entity.id if entity else None

    def has_words(text: object, typed: object) -> bool:
        return words_test(str(typed or ""))(words(str(text or "")))

    connection.create_function("meant", 2, meant, deterministic=True)
    connection.create_function("entity_id", 1, entity_id, deterministic=True)
    connection.create_function("has_words", 2, has_words, deterministic=True)
