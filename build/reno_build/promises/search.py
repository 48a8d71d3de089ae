"""Finds the few later statements that are worth comparing with a promise, at a bounded cost for each."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence, Set
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import TYPE_CHECKING

from reno_build.citing import by_date, subject_words
from reno_build.collection import Collection
from reno_build.context import Context
from reno_memos.knowledge.records import Memo, Statement
from reno_memos.language.likeness import Rarity, key_stems
from reno_memos.language.topics import Names, find_names
from reno_memos.language.words import stem, words
from reno_memos.models.embedder import unpack
from reno_memos.retrieval.vectors import Encoder

if TYPE_CHECKING:
    from reno_memos.models.embedder import Vectors

# For one promise: the next statements that have each of its words, the next that are searched by meaning,
# and the next memos that have each word of its project.
STATEMENTS_FOR_A_WORD, STATEMENTS_BY_MEANING, MEMOS_FOR_A_PROJECT = 100, 5_000, 6
# How many statements each of those searches hands on, and how many come from each memo on the project.
NEAREST, NEAREST_IN_A_MEMO = 8, 4
# A name or a word of a title that more of the memos have than this points to no one project.
COMMON_SHARE, FEW_MEMOS = 0.1, 5
# A word is a name if this share of the memos that use it write it as one.
NAME_SHARE = 0.5


def title_terms(title: str) -> frozenset[str]:
    return frozenset(map(stem, subject_words(title)))


def _searchable(statements: Sequence[Statement]) -> list[Statement]:
    """Return the City's words where they are loaded, and else our summary."""
    own = [each for each in statements if each.source == "memo" and (each.is_prose or each.kind == "row")]
    return own or [each for each in statements if each.source == "summary"]


def lead_up_to(place: int, statements: Sequence[Statement], most: int = 1) -> str:
    """Return the sentences before one in its paragraph, which often name what it is about."""
    paragraph = attrgetter("global_id", "source", "section_position", "paragraph")
    before = statements[max(0, place - most) : place]
    return " ".join(
        each.text for each in before if each.is_prose and paragraph(each) == paragraph(statements[place])
    )


class Meanings:
    """Likeness of meaning, from 0 to 1. It is always 0 where there is no embedder."""

    def __init__(self, encoder: Encoder | None) -> None:
        self._encoder = encoder
        self._packed: dict[str, bytes] = {}
        self.vectors = lru_cache(maxsize=2_000)(self._vectors)

    @property
    def is_on(self) -> bool:
        return self._encoder is not None and self._encoder.model is not None

    def packed(self, texts: Sequence[str]) -> list[bytes]:
        assert self._encoder
        if missing := [text for text in dict.fromkeys(texts) if text not in self._packed]:
            self._packed.update(zip(missing, self._encoder.packed(missing), strict=True))
        return [self._packed[text] for text in texts]

    def _vectors(self, texts: tuple[str, ...]) -> "Vectors":
        packed = self.packed(texts)
        return unpack(b"".join(packed), len(packed[0]))

    def nearest(self, texts: Sequence[str], others: Sequence[str]) -> list[float]:
        """Return, for each text, its likeness to the nearest of the others."""
        if not (self.is_on and texts and others):
            return [0.0] * len(texts)
        likenesses = self.vectors(tuple(texts)) @ self.vectors(tuple(others)).T
        return [max(row) for row in likenesses.tolist()]


class Search:
    """The statements of the standing memos, in order of date."""

    def __init__(self, collection: Collection, context: Context, meanings: Meanings) -> None:
        self.meanings = meanings
        # The promises of one memo search the same statements.
        self._event_vectors = lru_cache(maxsize=16)(self._unpacked)
        self.memos = sorted((memo for memo in collection.memos if not memo.replaced_by), key=by_date)
        self.statements: list[Statement] = []
        self.names: dict[str, Names] = {}
        # Where each memo's statements start, and last of all where they end.
        self._starts = [0]
        self._by_word: dict[str, list[int]] = defaultdict(list)
        self._by_project: dict[str, list[int]] = defaultdict(list)
        self._number = {memo.global_id: number for number, memo in enumerate(self.memos)}
        terms = [self._add(memo, collection.statements_by_memo[memo.global_id]) for memo in self.memos]
        self.rarity = Rarity(terms)
        self._users = Counter(term for own in terms for term in own)
        self._namers = Counter(word for names in self.names.values() for word in names.words)
        self.linked: dict[str, set[str]] = defaultdict(set)
        for edge in collection.relationships:
            self.linked[edge.source_id].add(edge.target_id)
            self.linked[edge.target_id].add(edge.source_id)
        offices = {context.city.name, *(name for memo in self.memos for name in memo.departments)}
        self._offices = set(words(" ".join(offices)))

    def _add(self, memo: Memo, statements: Sequence[Statement]) -> set[str]:
        terms, names = set(title_terms(memo.title)), []
        for statement in _searchable(statements):
            for term in key_stems(statement.text):
                terms.add(term)
                self._by_word[term].append(len(self.statements))
            if statement.is_prose:
                names.append(find_names(statement.text))
            self.statements.append(statement)
        self._starts.append(len(self.statements))
        self.names[memo.global_id] = Names.of(names)
        for key in {memo.series or "", *title_terms(memo.title), *self.names[memo.global_id].words} - {""}:
            self._by_project[key].append(self._number[memo.global_id])
        return terms

    def is_rare(self, term: str) -> bool:
        return self._users[term] <= max(FEW_MEMOS, COMMON_SHARE * len(self.memos))

    def telling(self, names: Iterable[str]) -> frozenset[str]:
        """Return the names that can point to one project: no office's, and no everyday word."""
        return frozenset(
            name
            for name in names
            if self._offices.isdisjoint(name.split()[:1])
            and self._namers[name] <= max(FEW_MEMOS, COMMON_SHARE * len(self.memos))
            and self._namers[name] + 1 >= NAME_SHARE * self._users[stem(name)]
        )

    @cached_property
    def _events(self) -> tuple[list[int], list[bytes]]:
        """The places and vectors of the statements that tell of more than a state."""
        places = [
            place
            for place, each in enumerate(self.statements)
            if each.is_prose and (each.status != "stated" or each.periods or each.source == "summary")
        ]
        return places, self.meanings.packed([self.statements[place].text for place in places])

    def _unpacked(self, first: int, last: int) -> "Vectors":
        packed = self._events[1]
        return unpack(b"".join(packed[first:last]), len(packed[0]))

    def _by_meaning(self, text: str, start: int, end: int, most: int) -> list[int]:
        if not self.meanings.is_on:
            return []
        places = self._events[0]
        first = bisect_left(places, start)
        last = min(bisect_left(places, end), first + STATEMENTS_BY_MEANING)
        if first == last:
            return []
        scores = self._event_vectors(first, last) @ self.meanings.vectors((text,))[0]
        return [places[first + at] for at in (-scores).argsort(kind="stable")[:most]]

    def _by_words(self, terms: Set[str], start: int, end: int, most: int) -> list[int]:
        scores: dict[int, float] = defaultdict(float)
        for term in sorted(terms):
            places, weight = self._by_word.get(term, []), self.rarity.weight(term)
            first = bisect_left(places, start)
            for place in places[first : min(bisect_left(places, end), first + STATEMENTS_FOR_A_WORD)]:
                scores[place] += weight
        return [place for place, _ in Counter(scores).most_common(most)]

    def _first_after(self, memo: Memo) -> int:
        return bisect_right(self.memos, memo.date_published, key=lambda other: other.date_published)

    def candidates(self, memo: Memo, text: str, names: Set[str]) -> list[int]:
        """Return the places of later statements that are near in words, in meaning or in project."""
        first, terms = self._first_after(memo), key_stems(text)
        numbers = {self._number.get(memo_id, -1) for memo_id in self.linked[memo.global_id]}
        for key in {memo.series or "", *names, *filter(self.is_rare, title_terms(memo.title))}:
            holders = self._by_project.get(key, [])
            numbers.update(holders[bisect_left(holders, first) :][:MEMOS_FOR_A_PROJECT])
        start, end = self._starts[first], len(self.statements)
        found = {*self._by_words(terms, start, end, NEAREST), *self._by_meaning(text, start, end, NEAREST)}
        for number in sorted(number for number in numbers if number >= first)[: 2 * MEMOS_FOR_A_PROJECT]:
            start, end = self._starts[number : number + 2]
            found.update(self._by_words(terms | set(map(stem, names)), start, end, NEAREST_IN_A_MEMO))
            found.update(self._by_meaning(text, start, end, NEAREST_IN_A_MEMO))
            found.update(range(start, min(end, start + NEAREST_IN_A_MEMO)))
        return sorted(found)

    def count_after(self, memo: Memo) -> int:
        """Return how many later statements there are to compare with one of this memo's."""
        return len(self.statements) - self._starts[self._first_after(memo)]

    def memos_after(self, memo: Memo) -> int:
        return len(self.memos) - self._first_after(memo)

    def is_thorough(self, memo: Memo, text: str) -> bool:
        """Return True if the search read every later use of most of a text's words."""
        start, terms = self._starts[self._first_after(memo)], key_stems(text)
        uses = {term: self._by_word.get(term, []) for term in terms}
        read = {
            term for term, at in uses.items() if len(at) - bisect_left(at, start) <= STATEMENTS_FOR_A_WORD
        }
        return self.rarity.share(terms, read) >= 0.5
