"""The word lists of registry/claim_words.yaml, ready for look-up."""

from dataclasses import dataclass
from functools import cache

from reno_memos.knowledge.yaml_files import registry_file
from reno_memos.language.words import stem

_ANY_FORM = ("filler", "rising", "falling", "sums", "milestones", "weekdays")
_EXACT = (
    *("above", "below", "idioms", "negators", "plans", "intentions", "irregular_past"),
    *(
        "finished_states",
        "silences",
        "differences",
        "shares",
        "labels",
        "framing",
        "conditions",
        "common_names",
    ),
)


@dataclass(frozen=True)
class Lexicon:
    """Keys are words, stems or phrases joined by underscores."""

    meanings: dict[str, str]
    opposites: dict[str, str]
    tags_of_word: dict[str, frozenset[str]]
    tags_of_stem: dict[str, frozenset[str]]
    numbers: dict[str, int]
    ordinals: dict[str, int]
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


@cache
def lexicon() -> Lexicon:
    lists = registry_file("claim_words.yaml")
    groups = [[root(word) for word in group.split()] for group in lists["synonyms"]]
    meanings = {word: group[0] for group in reversed(groups) for word in group}
    opposites = {root(word): root(other) for word, other in lists["opposites"].items()}
    exact = {name: lists[name].split() for name in _EXACT}
    exact |= {name: entries.split() for name, entries in lists["hedges"].items()}
    any_form = {name: [root(word) for word in lists[name].split()] for name in _ANY_FORM}
    # A milestone in other words is a milestone too.
    milestones = {meanings.get(word, word) for word in any_form["milestones"]}
    any_form["milestones"] += [word for word, meaning in meanings.items() if meaning in milestones]
    by_word, by_stem = _inverted(exact), _inverted(any_form | {"opposites": list(opposites)})
    numbers = {word: value for value, word in enumerate(lists["numbers"].split())}
    numbers |= {word: 10 * value for value, word in enumerate(lists["tens"].split(), 2)}
    ordinals = {word: value for value, word in enumerate(lists["ordinals"].split(), 1)}
    phrases = frozenset(key for key in (*meanings, *by_word, *by_stem) if "_" in key)
    starts = frozenset(phrase.partition("_")[0] for phrase in phrases)
    return Lexicon(meanings, opposites, by_word, by_stem, numbers, ordinals, phrases, starts)
