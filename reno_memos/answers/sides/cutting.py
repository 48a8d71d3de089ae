"""Cuts a question where two memos account for its words best, and scores whether it has two subjects."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from reno_memos.answers.candidates import memo_candidates
from reno_memos.answers.conversation import two_parts
from reno_memos.answers.features import rough_match
from reno_memos.answers.ranking import shipped_weights_for_sides
from reno_memos.answers.understanding import Asked, listed_spans
from reno_memos.answers.wants import POINTED, Want
from reno_memos.knowledge.store import Store
from reno_memos.language.words import STOP_WORDS
from reno_memos.models.scores import Features, chance
from reno_memos.retrieval.lexical import Aboutness, aboutness, rarity

MOST_TERMS = 20
# What a word that no memo has weighs, where a word of one title weighs about 8.
UNKNOWN_WORD = 3.0
# What a cut gains by falling at a word such as "and", and at any other small word.
AT_A_JOINT, AT_A_SMALL_WORD = 3.0, 1.5

_WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*")
_BREAK = re.compile(r"[,;:/+&?]| -")


@dataclass(frozen=True)
class Part:
    """The terms of some of a question's words, with the memo that is most about them."""

    terms: tuple[Aboutness, ...]
    # The other part's memo, where both parts would take the same one.
    taken: str = ""

    @classmethod
    def of(cls, terms: Iterable[Aboutness]) -> "Part":
        return cls(tuple({term.word: term for term in terms}.values()))

    @cached_property
    def _best(self) -> tuple[str, float]:
        totals: Counter[str] = Counter()
        for term in self.terms:
            totals.update(term.scores)
        totals.pop(self.taken, None)
        return max(totals.items(), key=lambda pair: (pair[1], pair[0]), default=("", 0.0))

    @property
    def memo_id(self) -> str:
        return self._best[0]

    @property
    def score(self) -> float:
        return self._best[1]

    @property
    def in_title(self) -> int:
        """How many of the terms that memo's title has."""
        return sum(self.memo_id in term.titled for term in self.terms)

    def share_in(self, global_id: str) -> float:
        """Return the share of the terms that a memo has, with the most telling counting most."""
        weights = [
            (max(term.scores.values(), default=UNKNOWN_WORD), global_id in term.scores) for term in self.terms
        ]
        return sum(weight for weight, is_had in weights if is_had) / sum(weight for weight, _ in weights)

    def score_of(self, global_id: str) -> float:
        return sum(term.scores.get(global_id, 0) for term in self.terms)


@dataclass(frozen=True)
class Cut:
    position: int
    first: Part
    second: Part
    bonus: float


@dataclass(frozen=True)
class Split:
    """The best way to cut a question in two, whether or not it has two sides."""

    texts: tuple[str, str]
    # The words that bear on each side, from either part.
    topics: tuple[str, str]
    memo_ids: tuple[str, str]
    features: Features

    @property
    def chance(self) -> float:
        return chance(self.features, shipped_weights_for_sides())


def _placed_terms(store: Store, asked: Asked) -> list[tuple[int, Aboutness]]:
    """Return each use of a word of the subject, with where it starts."""
    text = asked.question.corrected
    cues = listed_spans(store, text, "linking", "comparing")
    subjects = {concept.word for concept in asked.subjects}
    placed = []
    for term in [term for term in asked.question.terms if term.word in subjects][:MOST_TERMS]:
        uses = re.finditer(rf"(?<!\w){re.escape(term.word)}(?!\w)", text, re.IGNORECASE)
        starts = [use.start() for use in uses if not any(start <= use.start() < end for start, end in cues)]
        about = aboutness(store, term) if starts else None
        placed += [(start, about) for start in starts if about]
    return sorted(placed, key=lambda pair: pair[0])


def _cuts(store: Store, asked: Asked, placed: Sequence[tuple[int, Aboutness]]) -> Iterator[Cut]:
    """Yield a cut between each two neighbouring terms, at the first joint between them if there is one."""
    text = asked.question.corrected
    joints = [start for start, _ in listed_spans(store, text, "joining", "linking", "comparing")]
    joints += [mark.start() for mark in _BREAK.finditer(text)]
    terms = [term for _, term in placed]
    for count in range(1, len(placed)):
        (last, term), (following, _) = placed[count - 1], placed[count]
        end = last + len(term.word)
        is_in_a_name = any(name.start <= last and following < name.end for name in asked.question.names)
        if following < end or is_in_a_name:
            continue
        between = [joint for joint in joints if end <= joint < following]
        is_small = any(word.lower() in STOP_WORDS for word in _WORD.findall(text[end:following]))
        first, second = Part.of(terms[:count]), Part.of(terms[count:])
        position, bonus = (min(between), AT_A_JOINT) if between else (end, AT_A_SMALL_WORD * is_small)
        if first.memo_id != second.memo_id:
            yield Cut(position, first, second, bonus)
        else:
            yield Cut(position, Part(first.terms, taken=second.memo_id), second, bonus)
            yield Cut(position, first, Part(second.terms, taken=first.memo_id), bonus)


def _features(store: Store, asked: Asked, cut: Cut) -> Features:
    text, parts = asked.question.corrected, (cut.first, cut.second)
    whole = Part.of(cut.first.terms + cut.second.terms)
    # Scores grow with the collection, so they are counted in words that only one memo has.
    unit = rarity(1, store.coverage.memos)
    own = (
        cut.first.score - cut.first.score_of(cut.second.memo_id),
        cut.second.score - cut.second.score_of(cut.first.memo_id),
    )
    memos = store.memos(part.memo_id for part in parts)
    statements = [one for memo in memos for one in memo_candidates(store, memo)]
    return {
        "gain": math.log1p(max(cut.first.score + cut.second.score - whole.score, 0) / unit),
        "weaker_side": math.log1p(min(part.score for part in parts) / unit),
        "weaker_side_alone": math.log1p(max(min(own), 0) / unit),
        "fewest_in_a_title": math.log1p(min(part.in_title for part in parts)),
        "one_memo_has_all": max(whole.share_in(part.memo_id) for part in parts),
        "one_statement_has_all": max(rough_match(asked, one) for one in statements),
        "fewest_terms": math.log(min(len(part.terms) for part in parts)),
        "at_a_joint": cut.bonus == AT_A_JOINT,
        "linking": bool(listed_spans(store, text, "linking")),
        "comparing": bool(listed_spans(store, text, "comparing")),
        "second_question": two_parts(text) is not None,
        "asks_yes_or_no": Want.YES_OR_NO in asked.wants,
        "asks_one_point": len(asked.wants & POINTED) == 1,
        "asks_of_several_times": len(asked.question.times) > 1,
        "constant": 1,
    }


def _topic(cut: Cut, own: Part, other: Part) -> str:
    """Return a part's words, with those of the other part that say what is asked of both."""
    shared = [term for term in other.terms if own.memo_id in term.scores and other.memo_id not in term.titled]
    kept = [term for part in (cut.first, cut.second) for term in part.terms if term in (*own.terms, *shared)]
    return " ".join(dict.fromkeys(word for term in kept for word in term.word.split()))


def split(store: Store, asked: Asked) -> Split | None:
    """Return the question's best cut, or None where it cannot have two sides."""
    if asked.question.memo_ids or any(concept.is_carried for concept in asked.concepts):
        return None
    cuts = _cuts(store, asked, _placed_terms(store, asked))
    two_sided = (cut for cut in cuts if cut.first.score and cut.second.score)
    best = max(two_sided, key=lambda cut: cut.first.score + cut.second.score + cut.bonus, default=None)
    if best is None:
        return None
    text = asked.question.corrected
    return Split(
        (text[: best.position], text[best.position :]),
        (_topic(best, best.first, best.second), _topic(best, best.second, best.first)),
        (best.first.memo_id, best.second.memo_id),
        _features(store, asked, best),
    )
