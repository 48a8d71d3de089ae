"""The sides of a question: two subjects, two periods or two wards."""

from collections.abc import Sequence
from dataclasses import dataclass

from reno_memos.answers.conversation import periods_in, with_time
from reno_memos.answers.plans.measures import WARD
from reno_memos.answers.sides.cutting import Split, split
from reno_memos.answers.understanding import Asked, is_listed, listed_spans, read
from reno_memos.knowledge.records import Memo
from reno_memos.knowledge.store import Store
from reno_memos.language.periods import Period
from reno_memos.language.words import squash
from reno_memos.retrieval.lexical import shelf_for
from reno_memos.retrieval.pipeline import Hit, retrieve

# The chance from which a question is answered as having two subjects.
# It is below a half since few of the questions that it was fitted to have two.
TWO_SUBJECTS_FROM = 0.4
# A memo is on a side if it scores this share of the side's best.
NEAR_THE_BEST = 0.85
MOST_OF_A_SIDE = 4


@dataclass(frozen=True)
class Side:
    # Its part of the question.
    text: str
    # Best first.
    hits: tuple[Hit, ...]
    # The question's words that bear on it, from any part.
    topic: str = ""
    period: Period | None = None
    ward: str = ""

    @property
    def name(self) -> str:
        return subject_of(self.hits[0].memo)

    @property
    def ids(self) -> list[str]:
        return [hit.memo.global_id for hit in self.hits]


def subject_of(memo: Memo) -> str:
    return memo.series or memo.title


def _without_cues(store: Store, text: str) -> str:
    for start, end in reversed(listed_spans(store, text, "linking", "comparing")):
        text = f"{text[:start]} {text[end:]}"
    return squash(text).strip(" ,;:/+&?.-")


def hits_for(store: Store, text: str) -> list[Hit]:
    """Return the memos for some words, without the weekly logs, which name everything."""
    hits = retrieve(store, read(store, text).question).hits
    return [hit for hit in hits if hit.memo.series not in shelf_for(store).weekly]


def _nearest(hits: Sequence[Hit], taken: str = "") -> tuple[Hit, ...]:
    """Return the best memo that is not on the subject taken, with those of its series or nearly as good."""
    free = [hit for hit in hits if subject_of(hit.memo) != taken]
    return tuple(
        hit
        for hit in free
        if hit.score >= NEAR_THE_BEST * free[0].score or subject_of(hit.memo) == subject_of(free[0].memo)
    )[:MOST_OF_A_SIDE]


def by_subject(store: Store, found: Split) -> tuple[Side, ...]:
    """Return both sides of a cut with their memos, or nothing if either has none of its own."""
    texts = [_without_cues(store, text) for text in found.texts]
    first, second = (hits_for(store, text) for text in texts)
    if not (first and second):
        return ()
    best = [subject_of(hits[0].memo) for hits in (first, second)]
    # Where both halves lead to one memo, the cut says whose it is.
    taken = best if best[0] != best[1] else [subject_of(memo) for memo in store.memos(found.memo_ids)]
    hits = (_nearest(first, taken[1]), _nearest(second, taken[0]))
    if not all(hits) or subject_of(hits[0][0].memo) == subject_of(hits[1][0].memo):
        return ()
    return tuple(map(Side, texts, hits, found.topics))


def _topic(store: Store, asked: Asked) -> str:
    return " ".join(one.word for one in asked.subjects if not is_listed(store, one.word, "comparing"))


def by_ward(store: Store, asked: Asked) -> tuple[Side, ...]:
    """Return a side for each of two wards that a question names."""
    topic = squash(WARD.sub("", _topic(store, asked)))
    wards = [f"Ward {number}" for number in asked.question.wards]
    hits = _nearest(hits_for(store, asked.question.corrected)) if topic and len(wards) == 2 else ()
    return tuple(Side(asked.text, hits, f"{topic} in {ward}", ward=ward) for ward in wards) if hits else ()


def by_period(store: Store, asked: Asked) -> tuple[Side, ...]:
    """Return a side for each of two periods that a question sets against each other."""
    periods = periods_in(asked)
    if len(periods) != 2 or periods[0].overlaps(periods[1]):
        return ()
    topic = _topic(store, asked)
    texts = [_without_cues(store, with_time(asked, [period])) for period in periods]
    sides = [
        Side(text, _nearest(hits_for(store, text)), topic, period)
        for text, period in zip(texts, periods, strict=True)
    ]
    return tuple(sides) if topic and all(side.hits for side in sides) else ()


def sides_of(store: Store, text: str) -> tuple[Side, ...]:
    """Return a question's two subjects, or nothing if it has one."""
    found = split(store, read(store, text))
    return by_subject(store, found) if found and found.chance >= TWO_SUBJECTS_FROM else ()
