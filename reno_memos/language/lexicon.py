"""The word lists of english.yaml, with any additions in registry/claim_words.yaml, ready for look-up."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from reno_memos.language.words import stem
from reno_memos.yaml_files import read_versioned, registry_file

# These lists match every inflection of a word. The others match a word as it is written.
_ANY_FORM = (
    *("filler", "rising", "falling", "sums", "milestones", "weekdays", "proceeding"),
    *("reporting", "actors", "agendas", "terms", "endings", "lapses", "comings"),
    *("intakes", "happenings", "measures", "outsiders", "private_news", "options", "places"),
    *("general", "preliminaries", "openings", "rescheduling", "deliveries", "drifts", "schedules"),
    *("undertakings", "troubles", "vacancies", "hearings", "prices", "closings", "offerings", "purses"),
)


@dataclass(frozen=True)
class Lexicon:
    """Keys are words, stems or phrases joined by underscores."""

    meanings: dict[str, str]
    opposites: dict[str, str]
    tags_of_word: dict[str, frozenset[str]]
    tags_of_stem: dict[str, frozenset[str]]
    phrases: frozenset[str]
    phrase_starts: frozenset[str]

    def tags(self, word: str) -> frozenset[str]:
        """The names of the lists that hold the word."""
        return self.tags_of_word.get(word, frozenset()) | self.tags_of_stem.get(root(word), frozenset())

    def meaning(self, word: str) -> str:
        key = self.opposites.get(root(word), root(word))
        return self.meanings.get(key, key)


def root(word: str) -> str:
    return word if "_" in word else stem(word)


def _inverted(lists: dict[str, list[str]]) -> dict[str, frozenset[str]]:
    tags: dict[str, frozenset[str]] = {}
    for name, entries in lists.items():
        for entry in entries:
            tags[entry] = tags.get(entry, frozenset()) | {name}
    return tags


def _lists() -> dict[str, Any]:
    lists = read_versioned(Path(__file__).with_name("english.yaml"))
    for name, added in registry_file("claim_words.yaml").items():
        shipped = lists.get(name)
        if isinstance(shipped, str):
            lists[name] = f"{shipped} {added}"
        elif isinstance(shipped, list):
            lists[name] = shipped + added
        elif isinstance(shipped, dict):
            lists[name] = shipped | added
    return lists


@cache
def lexicon() -> Lexicon:
    lists = _lists()
    groups = [[root(word) for word in group.split()] for group in lists["synonyms"]]
    meanings = {word: group[0] for group in reversed(groups) for word in group}
    opposites = {root(word): root(other) for word, other in lists["opposites"].items()}
    plain = {
        name: words.split() for name, words in (lists | lists["hedges"]).items() if isinstance(words, str)
    }
    any_form = {name: [root(word) for word in plain.pop(name)] for name in _ANY_FORM}
    # A milestone in other words is a milestone too.
    milestones = {meanings.get(word, word) for word in any_form["milestones"]}
    any_form["milestones"] += [word for word, meaning in meanings.items() if meaning in milestones]
    by_word, by_stem = _inverted(plain), _inverted(any_form | {"opposites": list(opposites)})
    phrases = frozenset(key for key in (*meanings, *opposites, *by_word, *by_stem) if "_" in key)
    starts = frozenset(phrase.partition("_")[0] for phrase in phrases)
    return Lexicon(meanings, opposites, by_word, by_stem, phrases, starts)
