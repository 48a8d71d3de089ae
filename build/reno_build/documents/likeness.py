"""Measures whether two texts are versions of one memo: the same wording, and nearly the same figures."""

import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from rapidfuzz import fuzz

from reno_memos.language.periods import MONTH_NAMES
from reno_memos.language.words import words

# A stored sketch keeps this many of the smallest hashes, which are a fair sample of them all.
HASHES_STORED = 24
SUBJECTS_ALIKE = 75
SHARE_OF_FIGURES_CORRECTED = 0.25
_MONTHS = frozenset(name.lower() for name in MONTH_NAMES)
_WITHIN_A_NUMBER = re.compile(r"(?<=[0-9])[,.](?=[0-9])")


def _is_figure(word: str) -> bool:
    return word in _MONTHS or (not word.isalpha() and any(map(str.isdecimal, word)))


def _hashes(items: Iterable[object]) -> frozenset[int]:
    return frozenset(zlib.crc32(repr(item).encode()) >> 12 for item in items)


def _comparable(ours: frozenset[int], theirs: frozenset[int], is_sample: bool) -> tuple[set[int], set[int]]:
    """Return both without the hashes that a sample of the other could not hold."""
    ends = [max(each) for each in (ours, theirs) if is_sample and len(each) >= HASHES_STORED]
    last = min(ends, default=float("inf"))
    return {each for each in ours if each <= last}, {each for each in theirs if each <= last}


@dataclass(frozen=True)
class Agreement:
    # The share of pairs of words, figures aside, that both texts have.
    wording: float
    figures_kept: int
    figures_changed: int

    @property
    def has_few_corrections(self) -> bool:
        most = SHARE_OF_FIGURES_CORRECTED * (self.figures_kept + self.figures_changed)
        return self.figures_changed <= max(1, most)


@dataclass(frozen=True)
class Sketch:
    """Hashes of a text's wording and, apart, of its figures and months. A report's issues differ in those."""

    wording: frozenset[int]
    figures: frozenset[int]
    is_sample: bool = False

    @classmethod
    def of(cls, text: str) -> "Sketch":
        found = words(_WITHIN_A_NUMBER.sub("", text))
        plain = (word for word in found if not _is_figure(word))
        return cls(_hashes(pairwise(plain)), _hashes(word for word in found if _is_figure(word)))

    @classmethod
    def parse(cls, stored: str) -> "Sketch":
        halves = (re.findall("[0-9a-f]{5}", half) for half in stored.partition("x")[::2])
        wording, figures = (frozenset(int(each, 16) for each in half) for half in halves)
        return cls(wording, figures, is_sample=True)

    def __str__(self) -> str:
        halves = (sorted(half)[:HASHES_STORED] for half in (self.wording, self.figures))
        return "w" + "x".join("".join(f"{each:05x}" for each in half) for half in halves)

    def compare(self, other: "Sketch") -> Agreement:
        is_sample = self.is_sample or other.is_sample
        ours, theirs = _comparable(self.wording, other.wording, is_sample)
        wording = len(ours & theirs) / max(len(ours | theirs), 1)
        ours, theirs = _comparable(self.figures, other.figures, is_sample)
        return Agreement(wording, len(ours & theirs), max(len(ours - theirs), len(theirs - ours)))


def subjects_alike(first: str | None, second: str | None) -> bool:
    """Return True if one subject could be a correction of the other. Ward 1 is not Ward 2, nor May June."""
    ours, theirs = words(first or ""), words(second or "")
    if set(filter(_is_figure, ours)) != set(filter(_is_figure, theirs)):
        return False
    return ours == theirs or fuzz.token_set_ratio(" ".join(ours), " ".join(theirs)) >= SUBJECTS_ALIKE
