"""The collection's words: which exist, what a typo was meant to be, and what everyday words stand for."""

import re
import sqlite3
from dataclasses import dataclass
from typing import Any

from reno_memos.errors import InputError
from reno_memos.knowledge.store import Store
from reno_memos.language.words import stem, words
from reno_memos.retrieval.expressions import phrase
from reno_memos.yaml_files import registry_file

GLOSSARY_FILE = "everyday_words.yaml"
SHORTEST_CORRECTED = 5
# From this length on, a word is seldom one letter away from another real word.
LONG_WORD = 8
_SAME_VOWEL = str.maketrans("eiouy", "aaaaa")


def _lemma(word: str) -> str:
    """The stem, with endings kept that make another word: a reporter is no report, and lately is not late."""
    ending = re.search(r"(er|ly|al|ion|ment)(?:s|ed|ing)?$", word)
    return f"{stem(word)}+{ending[1]}" if ending else stem(word)


@dataclass(frozen=True)
class Glossary:
    """registry/everyday_words.yaml, as compiled into one database."""

    # By `key` of the everyday phrase.
    meanings: dict[str, tuple[str, ...]]
    filler: frozenset[str]
    # Words that a stemmer would confuse with another, each with the forms that it does match.
    exact: dict[str, tuple[str, ...]]

    def key(self, phrase_words: list[str]) -> str:
        return " ".join(self.exact[word][0] if word in self.exact else _lemma(word) for word in phrase_words)


def _phrases(value: Any, place: str) -> list[str]:
    if not isinstance(value, list) or not all(isinstance(item, str | int) for item in value):
        cure = "Write it as [one, another], and put yes, no, on and off in quotes."
        raise InputError.at(f"registry/{GLOSSARY_FILE}", place, "is not a list of words", cure)
    return [" ".join(found) for item in value if (found := words(str(item)))]


def _entries(content: dict[str, Any], name: str) -> list[Any]:
    entries = content.get(name) or []
    return entries if isinstance(entries, list) else [entries]


def write_vocabulary(connection: sqlite3.Connection) -> None:
    """Fill index_words and index_glossary. Meanings that no memo or listed title uses are left out."""
    content = registry_file(GLOSSARY_FILE)
    forms = [_phrases(entry, f"`exact`, {entry}") for entry in _entries(content, "exact")]
    keys = Glossary({}, frozenset(), {word: tuple(group) for group in forms for word in group})
    rows = [("exact", word, form) for word, group in keys.exact.items() for form in group]
    rows += [("filler", word, "") for word in _phrases(content.get("filler", []), "filler")]
    in_use = (
        "SELECT 1 FROM index_stems WHERE index_stems MATCH :words "
        "UNION ALL SELECT 1 FROM index_listing WHERE index_listing MATCH :words LIMIT 1"
    )
    # No typos either, though no memo need have them: the words of names, and everyday words.
    names = connection.execute("SELECT name FROM entities UNION SELECT alias FROM aliases")
    other_words = {word for (name,) in names for word in words(name)}
    for entry in _entries(content, "words"):
        sides = entry if isinstance(entry, dict) else {}
        said, meant = (_phrases(sides.get(side), f"`{side}` of {entry}") for side in ("say", "means"))
        used = [m for m in meant if connection.execute(in_use, {"words": phrase(m)}).fetchone()]
        rows += [("means", keys.key(say.split()), meaning) for say in said for meaning in used]
        other_words.update(word for say in said for word in say.split())
    connection.executemany("INSERT INTO index_glossary VALUES (?, ?, ?)", dict.fromkeys(rows))

    connection.execute("CREATE VIRTUAL TABLE temp.indexed USING fts5vocab(main, index_exact, row)")
    connection.execute(
        "INSERT INTO index_words SELECT term, doc FROM temp.indexed WHERE term NOT GLOB '*[^a-z]*'"
    )
    connection.execute("DROP TABLE temp.indexed")
    connection.executemany("INSERT OR IGNORE INTO index_words VALUES (?, 0)", zip(sorted(other_words)))


def glossary_for(store: Store) -> Glossary:
    def load() -> Glossary:
        kinds: dict[str, dict[str, tuple[str, ...]]] = {"means": {}, "filler": {}, "exact": {}}
        for kind, word, value in store.query("SELECT kind, word, value FROM index_glossary ORDER BY rowid"):
            kinds[kind][word] = (*kinds[kind].get(word, ()), value)
        return Glossary(kinds["means"], frozenset(kinds["filler"]), kinds["exact"])

    return store.cached("glossary", load)


def occurs(store: Store, text: str) -> bool:
    """Whether any memo has these words, side by side, in any form."""
    return bool(store.value("SELECT 1 FROM index_stems WHERE index_stems MATCH ? LIMIT 1", [phrase(text)]))


def _is_slip(typed: str, meant: str) -> bool:
    """A letter dropped, doubled or swapped, or the wrong vowel. Other changes make a short word another."""
    if len(typed) > len(meant) + 1:
        return False
    if len(typed) >= LONG_WORD or len(typed) < len(meant) or sorted(typed) == sorted(meant):
        return True
    if len(typed) > len(meant):
        return set(typed) == set(meant)
    return typed.translate(_SAME_VOWEL) == meant.translate(_SAME_VOWEL)


def correction(store: Store, word: str, *, eager: bool = False) -> str | None:
    """The known word that this unknown one is a typo of. `eager` guesses freely, for a suggestion."""
    if len(word) < SHORTEST_CORRECTED - eager or not (word.isascii() and word.isalpha()):
        return None
    if not eager and store.value(
        "SELECT 1 FROM index_words WHERE word IN (?, ?)", [word, word.removesuffix("s")]
    ):
        return None
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    edits = 2 if len(word) >= (LONG_WORD - 1 if eager else LONG_WORD + 3) else 1
    sql = (
        "SELECT word, memos FROM index_words "
        "WHERE word BETWEEN ?1 AND ?1 || '~' AND abs(length(word) - ?2) <= ?3"
    )
    counts: dict[str, int] = store.pairs(sql, [word[0], len(word), edits])
    near = process.extract(word, list(counts), scorer=OSA.distance, score_cutoff=edits, limit=None)
    options = [
        (distance, -counts[known], known)
        for known, distance, _ in near
        if known != word and (counts[known] if eager else _is_slip(word, known))
    ]
    return min(options)[2] if options else None
