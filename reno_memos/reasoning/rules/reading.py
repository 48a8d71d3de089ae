"""A question as the rules see it: weighted concepts to look for, and the sort of answer wanted."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from reno_memos.knowledge.store import Store
from reno_memos.knowledge.text import words
from reno_memos.knowledge.yaml_files import registry_file
from reno_memos.reasoning.rules.cues import ASKS, Want
from reno_memos.retrieval.expressions import phrase
from reno_memos.retrieval.lexical import rarity
from reno_memos.retrieval.question import Question, Term, understand
from reno_memos.retrieval.vocabulary import glossary_for

# How a follow-up carries the subject of the question before it.
ABOUT = " (about: "
_CARRIED_WEIGHT = 0.7
_SHAPING_WEIGHT = 0.25
_UNKNOWN_WEIGHT = 2.0
_HEAVIEST = 3.0
_OTHER_WORDING = 0.85
_HYPHENATED = re.compile(r"\w+(?:[-‑]\w+)+")

Keys = frozenset[str]


def keys_of(store: Store, text: str) -> Keys:
    """What a text is matched by: each word's stem, each pair of neighbours, and hyphenated words closed up."""

    def matcher() -> Callable[[str], Keys]:
        glossary = glossary_for(store)

        @lru_cache(maxsize=20_000)
        def keys(text: str) -> Keys:
            single = [glossary.key([word]) for word in words(text)]
            closed = (glossary.key(["".join(words(found))]) for found in _HYPHENATED.findall(text))
            return frozenset([*single, *closed, *map(" ".join, pairwise(single))])

        return keys

    return store.cached("answers.keys", matcher)(text)


def form_of(store: Store, text: str) -> Keys:
    """The keys that a text must have to hold this word or phrase."""
    single = glossary_for(store).key(words(text)).split()
    return frozenset(map(" ".join, pairwise(single)) if len(single) > 1 else single)


def word_list(store: Store, name: str) -> frozenset[Keys]:
    """One list of registry/question_words.yaml, as forms."""

    def load() -> dict[str, frozenset[Keys]]:
        lists = {key: value for key, value in registry_file("question_words.yaml").items() if key != "format"}
        return {
            key: frozenset(form_of(store, str(word)) for word in value or ()) for key, value in lists.items()
        }

    return store.cached("answers.words", load)[name]


@dataclass(frozen=True)
class Concept:
    """One thing that the question speaks of, and the ways in which a memo may word it."""

    word: str
    form: Keys
    other_forms: tuple[Keys, ...]
    weight: float
    # Whether it names the subject, unlike "total" or "lately".
    is_subject: bool
    is_known: bool
    # Whether it comes from the question before a follow-up.
    is_carried: bool

    def found_in(self, keys: Keys) -> float:
        return 1.0 if self.form <= keys else _OTHER_WORDING * any(form <= keys for form in self.other_forms)


@dataclass(frozen=True)
class Asked:
    question: Question
    # The question's own words in lower case, without what a follow-up carries over.
    text: str
    concepts: tuple[Concept, ...]
    wants: frozenset[Want]

    @property
    def subjects(self) -> list[Concept]:
        return [concept for concept in self.concepts if concept.is_subject]

    def wants_any(self, *wants: Want) -> bool:
        return not self.wants.isdisjoint(wants)


def coverage(concepts: Iterable[Concept], *places: tuple[Keys, float]) -> float:
    """The share of the concepts' weight found, each concept counting in the best of the weighted places."""
    found = whole = 0.0
    for concept in concepts:
        whole += concept.weight
        found += concept.weight * max(worth * concept.found_in(keys) for keys, worth in places)
    return found / whole if whole else 0.0


def _weight(store: Store, term: Term) -> float:
    sql = "SELECT count(*) FROM index_stems WHERE index_stems MATCH ?"
    having = store.value(sql, [" OR ".join(map(phrase, (term.word, *term.expansions)))])
    return min(_HEAVIEST, 0.4 + rarity(having, store.coverage.memos)) if having else _UNKNOWN_WEIGHT


def _concept(store: Store, question: Question, term: Term, own_words: set[str]) -> Concept:
    form = form_of(store, term.word)
    names = [
        name.entity.name
        for name in question.names
        if form <= keys_of(store, question.corrected[name.start : name.end])
    ]
    others = tuple(form_of(store, other) for other in (*term.expansions, *names))
    is_subject = bool(names) or not any(form in word_list(store, name) for name in ("shaping", "moving"))
    is_carried = own_words.isdisjoint(words(term.word))
    weight = (
        _weight(store, term) * (1 if is_subject else _SHAPING_WEIGHT) * (_CARRIED_WEIGHT if is_carried else 1)
    )
    return Concept(term.word, form, others, weight, is_subject, term.known or bool(others), is_carried)


def read(store: Store, text: str) -> Asked:
    head, _, carried = text.partition(ABOUT)
    question = understand(store, f"{head} {carried.removesuffix(')')}".strip())
    own = (understand(store, head) if carried else question).corrected.lower()
    own_words = set(words(own))
    concepts = (_concept(store, question, term, own_words) for term in question.terms)
    wants = frozenset(want for want, cue in ASKS.items() if cue.search(own))
    return Asked(question, own, tuple(concept for concept in concepts if concept.form), wants)
