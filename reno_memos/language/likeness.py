"""How alike two texts are in their words. Likeness of meaning is the embedder's."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence, Set
from functools import lru_cache

from reno_memos.language.lexicon import lexicon
from reno_memos.language.periods import without_dates
from reno_memos.language.quantities import find_figures
from reno_memos.language.words import STOP_WORDS, stem, words

# The share of its words that a text has in common with one that it repeats.
SAME_WORDS, SAME_WORDS_AND_FIGURES = 0.65, 0.4


@lru_cache(maxsize=20_000)
def key_stems(text: str) -> frozenset[str]:
    """Return the stems of the words that say what a text is about: no dates, small words or filler."""
    kept = (word for word in words(without_dates(text)) if word not in STOP_WORDS)
    return frozenset(stem(word) for word in kept if "filler" not in lexicon().tags(word))


def overlap(first: Set[str], second: Set[str]) -> float:
    """Return the share of the smaller set that is in the larger, from 0 to 1."""
    return len(first & second) / (min(len(first), len(second)) or 1)


@lru_cache(maxsize=10_000)
def figures_in(text: str) -> frozenset[float]:
    """Return the value of each figure that is written in digits and is no part of a date."""
    return frozenset(figure.value for figure in find_figures(without_dates(text)))


def repeats(text: str, earlier: Sequence[str]) -> bool:
    """Return True if a text adds no figure and few words to what was said before."""
    if not earlier or figures_in(text).difference(*map(figures_in, earlier)):
        return False
    own, known = key_stems(text), key_stems(" ".join(earlier))
    return len(own & known) >= (SAME_WORDS_AND_FIGURES if figures_in(text) else SAME_WORDS) * len(own)


class Rarity:
    """Weighs a term by how few of some texts have it."""

    def __init__(self, texts: Iterable[Set[str]]) -> None:
        self._counts: Counter[str] = Counter()
        self._size = 0
        for terms in texts:
            self._counts.update(terms)
            self._size += 1

    def has(self, term: str) -> bool:
        return term in self._counts

    def weight(self, term: str) -> float:
        """Return near 0 for a term in every text, and 1 for a term in one or none."""
        size = max(self._size, 1)
        return math.log(1 + size / max(self._counts[term], 1)) / math.log(1 + size)

    def share(self, wanted: Set[str], found: Set[str]) -> float:
        """Return how much of `wanted` is in `found`, from 0 to 1, with rare terms counting most."""
        total = math.fsum(map(self.weight, wanted))
        return math.fsum(map(self.weight, wanted & found)) / total if total else 0.0
