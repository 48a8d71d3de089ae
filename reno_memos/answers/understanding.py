"""A question, read: weighted concepts to look for, and the sort of answer wanted."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache, partial
from itertools import pairwise, takewhile
from typing import Literal

from reno_memos.answers.wants import Want, wants_of, whole_words
from reno_memos.knowledge.store import Store
from reno_memos.language.lexicon import lexicon
from reno_memos.language.reading import Sentence
from reno_memos.language.status import is_past_form
from reno_memos.language.times import Calendar
from reno_memos.language.tokens import Token
from reno_memos.language.words import fold, stem, words
from reno_memos.retrieval.expressions import phrase
from reno_memos.retrieval.lexical import rarity
from reno_memos.retrieval.question import Question, Term, understand
from reno_memos.retrieval.vocabulary import glossary_for
from reno_memos.yaml_files import registry_file

# How a follow-up carries the subject of the question before it.
ABOUT = " (about: "
_CARRIED_WEIGHT = 0.8
_SHAPING_WEIGHT = 0.25
_UNKNOWN_WEIGHT = 1.5
_HEAVIEST = 3.0
_LONGEST_FOR_READER = 200
_OTHER_WORDING = 0.85
# The keys of a sentence take about 4 kB.
_TEXTS_KEPT = 5_000
_HYPHENATED = re.compile(r"\w+(?:[-‑]\w+)+")

Keys = frozenset[str]


def _word_keys(store: Store, text: str) -> list[str]:
    exact = glossary_for(store).exact
    return [exact[word][0] if word in exact else stem(word) for word in words(text)]


def _keys(store: Store, text: str) -> Keys:
    single = _word_keys(store, text)
    hyphenated = _HYPHENATED.findall(text) if "-" in text or "‑" in text else []
    closed = _word_keys(store, " ".join("".join(words(found)) for found in hyphenated)) if hyphenated else []
    return frozenset([*single, *closed, *map(" ".join, pairwise(single))])


def keys_of(store: Store, text: str) -> Keys:
    """What a text is matched by: stems, pairs of neighbours, and hyphenated words closed up."""
    return store.cached("answers.keys", lambda: lru_cache(_TEXTS_KEPT)(partial(_keys, store)))(text)


def form_of(store: Store, text: str) -> Keys:
    """The keys that a text must have to hold this word or phrase."""
    single = _word_keys(store, text)
    return frozenset(map(" ".join, pairwise(single)) if len(single) > 1 else single)


def word_list(store: Store, name: str) -> list[str]:
    """One list of registry/question_words.yaml."""
    lists = store.cached("answers.words", lambda: registry_file("question_words.yaml"))
    return [str(word) for word in lists.get(name) or ()]


def is_listed(store: Store, word: str, *names: str) -> bool:
    """Whether any form of the word is on one of these lists."""
    key = glossary_for(store).key

    def keys(name: str) -> frozenset[str]:
        return store.cached(
            f"answers.{name}", lambda: frozenset(key(words(w)) for w in word_list(store, name))
        )

    return any(key(words(word)) in keys(name) for name in names)


def listed_spans(store: Store, text: str, *names: str) -> list[tuple[int, int]]:
    """Return where the text has a phrase of these lists, in which a star stands for any ending."""

    def pattern() -> re.Pattern[str]:
        phrases = sorted((one for name in names for one in word_list(store, name)), key=len, reverse=True)
        return whole_words("|".join(re.escape(one).replace(r"\*", r"\w*") for one in phrases))

    return [found.span() for found in store.cached(f"answers.spans {names}", pattern).finditer(text)]


@dataclass(frozen=True)
class Concept:
    """One thing that the question speaks of, and the ways in which a memo may word it."""

    word: str
    typed: str
    form: Keys
    other_forms: tuple[Keys, ...]
    # The word, and each other wording.
    wordings: tuple[str, ...]
    weight: float
    # Whether it names the subject, unlike "total" or "lately".
    is_subject: bool
    is_known: bool
    # Whether it comes from the question before a follow-up.
    is_carried: bool
    # Whether it is a word of one of the registry's names.
    is_name: bool

    @cached_property
    def any_key(self) -> Keys:
        """A text without one of these does not have it."""
        return self.form.union(*self.other_forms)

    def found_in(self, keys: Keys) -> float:
        if self.any_key.isdisjoint(keys):
            return 0.0
        if self.form <= keys:
            return 1.0
        return _OTHER_WORDING if self.other_forms and any(map(keys.issuperset, self.other_forms)) else 0.0


@dataclass(frozen=True)
class Asked:
    question: Question
    # The question's own words in lower case, without what a follow-up carries over.
    text: str
    concepts: tuple[Concept, ...]
    wants: frozenset[Want]
    sentence: Sentence

    @cached_property
    def tense(self) -> Literal["past", "present", "future"]:
        """Whether it asks about what has happened or about what is to come."""
        tokens = self.sentence.tokens
        if any(token.word in ("will", "gonna") or "planned" in token.tags for token in tokens):
            return "future"
        # Before a noun, as in "the planning commission", such a word is part of a name.
        names = {word for word, after in pairwise(tokens) if word.word.endswith("ing") and after.term}
        if any(token.tags & {"asked_for", "undertakings"} for token in tokens if token not in names):
            return "present"  # "What did they promise?" asks about a plan.
        is_past = any(token.word in ("did", "was", "were") or "outcomes" in token.tags for token in tokens)
        is_perfect = Want.YES_OR_NO in self.wants and any(
            token.word in ("has", "have") for token in tokens[:2]
        )
        return "past" if is_past or is_perfect or self.sentence.status == "done" else "present"

    @cached_property
    def is_of_one_event(self) -> bool:
        """True for "did fees rise?" and "why are fees rising?", and not for "why do fees rise?"."""
        is_general = any(token.word in ("do", "does") for token in self.sentence.tokens)
        return self.tense == "past" or (Want.CAUSE in self.wants and not is_general)

    @cached_property
    def verbs(self) -> set[str]:
        """The words for what is asked to have happened: "applied" in "how many applied"."""
        return {token.word.partition("_")[0] for token in self.sentence.tokens if is_past_form(token)}

    @cached_property
    def counted(self) -> set[str]:
        """The terms for what "how many" counts."""
        return {word.term for word in self._after("many") if word.term}

    @cached_property
    def focus(self) -> list[Concept]:
        """What is asked for: "pothole requests" in "how many pothole requests", "firm" in "which firm"."""
        following = {word.word for word in self._after("many", "much", "which", "what")}
        return [concept for concept in self.subjects if concept.word in following]

    def _after(self, *openers: str) -> list[Token]:
        opening = [token for token in self.sentence.tokens if token.word in openers]
        return [
            word
            for token in opening
            for word in takewhile(lambda one: one.term, self.sentence.after(token, 3))
        ]

    def put_to(self, store: Store, *places: Keys) -> str:
        """Return the question for the local models, with each term as the first place to have it words it.

        They do not know that a resident's "garbage bill" is the City's "solid waste rate".
        """
        text = self.question.corrected[:_LONGEST_FOR_READER].rstrip(" ?.!")
        for term in sorted(self.question.terms, key=lambda term: -len(term.word)):
            wordings = (term.word, *term.expansions, *_opposite(term))
            used = (one for keys in places for one in wordings if form_of(store, one) <= keys)
            wording = next(used, term.word)
            if wording.lower() not in text.lower():
                text = whole_words(re.escape(term.word)).sub(wording.replace("\\", ""), text)
        return f"{text[:1].upper()}{text[1:]}?"

    @property
    def subjects(self) -> list[Concept]:
        return [concept for concept in self.concepts if concept.is_subject]


def coverage(concepts: Iterable[Concept], *places: tuple[Keys, float]) -> float:
    """The share of the concepts' weight found, each concept counting in the best of the weighted places."""
    found = whole = 0.0
    for concept in concepts:
        whole += concept.weight
        found += concept.weight * max([worth * concept.found_in(keys) for keys, worth in places])
    return found / whole if whole else 0.0


def _weight(store: Store, term: Term) -> float:
    sql = "SELECT count(*) FROM index_stems WHERE index_stems MATCH ?"
    having = store.value(sql, [" OR ".join(map(phrase, (term.word, *term.expansions)))])
    if not having:
        # An unknown verb is most often a way of speaking, and an unknown noun another subject.
        return _UNKNOWN_WEIGHT / (3 if term.word.endswith(("ed", "ing", "est")) else 1)
    return min(_HEAVIEST, 0.6 + rarity(having, store.coverage.memos))


def _opposite(term: Term) -> tuple[str, ...]:
    """Return "approve" for "reject": it answers the question, if only to correct it."""
    return tuple(filter(None, [lexicon().opposites.get(stem(term.word))]))


def _concept(store: Store, question: Question, term: Term, own_words: set[str]) -> Concept:
    form = form_of(store, term.word)
    names = [
        name.entity.name
        for name in question.names
        if form <= keys_of(store, question.corrected[name.start : name.end])
    ]
    # A word of an everyday phrase means what the phrase means: "haul" in "haul out".
    phrases = [other for other in question.terms if term.word in other.word.split() and other != term]
    others = tuple(
        dict.fromkeys([*term.expansions, *names, *(m for each in phrases for m in each.expansions)])
    )
    others += _opposite(term)
    is_subject = bool(names) or not any(
        is_listed(store, word, "shaping", "moving") for word in (term.word, term.typed)
    )
    is_carried = own_words.isdisjoint(words(term.typed))
    weight = _weight(store, term) * (1 if is_subject else _SHAPING_WEIGHT)
    return Concept(
        term.word,
        term.typed,
        form,
        tuple(form_of(store, other) for other in others),
        (term.word, *others),
        weight * (_CARRIED_WEIGHT if is_carried else 1),
        is_subject,
        term.known or bool(others),
        is_carried,
        bool(names),
    )


def read(store: Store, text: str) -> Asked:
    head, _, carried = text.partition(ABOUT)
    question = understand(store, f"{head} {carried.removesuffix(')')}".strip())
    own = fold(head).lower()
    own_words = set(words(own))
    concepts = (_concept(store, question, term, own_words) for term in question.terms)
    sentence = Sentence(own, Calendar(date.fromisoformat(store.coverage.last)))
    return Asked(
        question, own, tuple(concept for concept in concepts if concept.form), wants_of(own), sentence
    )
