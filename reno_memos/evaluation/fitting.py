"""Fits the weights of the answers' score, and of its confidence, to labelled questions."""

import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from reno_memos.answers import understanding
from reno_memos.answers.ask import ask, prepare
from reno_memos.answers.candidates import Candidate
from reno_memos.answers.composing import in_full, said
from reno_memos.answers.conversation import join, two_parts
from reno_memos.answers.features import HELPING, HINDERING, Setting, question_features
from reno_memos.answers.ranking import (
    Models,
    Scored,
    Weights,
    confidence_features,
    in_order,
    ranked,
    read,
    shortlist,
)
from reno_memos.answers.sides import by_subject, subject_of
from reno_memos.answers.sides.cutting import split
from reno_memos.evaluation.questions import LabelledQuestion
from reno_memos.evaluation.regression import fit_chance, fit_choice
from reno_memos.knowledge.store import Store
from reno_memos.models.ranker import Ranker
from reno_memos.models.reader import Reader
from reno_memos.models.scores import Features

FOLDS = 5
# Large weights cost this much, so that no rare feature is trusted far.
RANK_PENALTY, CONFIDENCE_PENALTY = 1.0, 2.0
SIGNS = dict.fromkeys(HELPING, 1) | dict.fromkeys(HINDERING, -1)


@dataclass(frozen=True)
class Example:
    """One question on one build, with its candidates and which of them are right."""

    question: LabelledQuestion
    setting: Setting
    scored: list[Scored]
    right: frozenset[int]

    def is_right(self, scored: Scored) -> bool:
        return id(scored.candidate) in self.right

    @property
    def fold(self) -> int:
        """Questions on one subject share a fold, so that no twin is on both sides of a split."""
        return zlib.crc32((self.question.subject or self.question.id).encode()) % FOLDS


def _is_right(question: LabelledQuestion, candidate: Candidate) -> bool:
    memos = {*question.memos, *question.also_ok}
    return question.is_answered_by(said(candidate)) and (
        not memos or not memos.isdisjoint(candidate.memo_ids)
    )


def examples(store: Store, questions: Iterable[LabelledQuestion]) -> Iterator[Example]:
    """Yield an example for each question that reaches the score."""
    for question in questions:
        read_as = join(store, question.question, question.after, partial(ask, store))
        if two_parts(read_as) or (prepared := prepare(store, read_as)).setting is None:
            continue
        scored = shortlist(prepared.setting, prepared.planned)
        right = (
            one.candidate for one in scored if _is_right(question, in_full(prepared.asked, one.candidate))
        )
        yield Example(question, prepared.setting, scored, frozenset(map(id, right)))


def fit_rank(found: Sequence[Example]) -> Features:
    """Return the weights under which the right candidates take most of each question's probability."""
    choices = [[(one.features, example.is_right(one)) for one in example.scored] for example in found]
    return fit_choice(choices, SIGNS, RANK_PENALTY)


def first_choices(found: Sequence[Example]) -> tuple[list[Features], list[bool]]:
    """Return the features of each example's first candidate, and whether it is right.

    Each is ranked by weights that were fitted without its subject, so that confidence is learned on
    choices as they will be on new questions.
    """
    ranks = [fit_rank([one for one in found if one.fold != fold]) for fold in range(FOLDS)]
    rows, labels = [], []
    for example in found:
        ordered = in_order(example.scored, ranks[example.fold])
        rows.append(confidence_features(question_features(example.setting), ordered))
        labels.append(example.is_right(ordered[0]))
    return rows, labels


def sides_examples(store: Store, questions: Iterable[LabelledQuestion]) -> Iterator[tuple[Features, bool]]:
    """Yield the features of each question's best cut, and whether the question has those two subjects."""
    for question in questions:
        found = None if question.after else split(store, understanding.read(store, question.question))
        if found and (sides := by_subject(store, found)):
            needed = store.memos(question.memos) if question.kind == "cross" else []
            has_two = len({subject_of(memo) for memo in needed}) > 1
            are_found = all(set(question.memos).intersection(side.ids) for side in sides)
            yield found.features, has_two and (are_found or bool(question.sides))


def fit_sides(found: Sequence[tuple[Features, bool]]) -> Features:
    return fit_chance([row for row, _ in found], [label for _, label in found], SIGNS, CONFIDENCE_PENALTY)


def _fit(found: Sequence[Example]) -> Weights:
    return Weights(fit_rank(found), fit_chance(*first_choices(found), SIGNS, CONFIDENCE_PENALTY))


def _without_meaning(example: Example) -> Example:
    def plain(scored: Scored) -> Scored:
        kept = {name: value for name, value in scored.features.items() if not name.startswith("meaning")}
        return replace(scored, features=kept)

    return replace(example, scored=list(map(plain, example.scored)))


def _passed_on(
    example: Example, weights: Weights, model: Callable[[Setting, Sequence[Scored]], list[Scored]]
) -> Example:
    """Return the example with its best few candidates, as the next model has read them."""
    return replace(example, scored=model(example.setting, in_order(example.scored, weights.rank)))


def fit(found: Sequence[Example], ranker: Ranker, reader: Reader) -> dict[Models, Weights]:
    """Return weights for words alone, and for each model beside those before it."""
    weights: dict[Models, Weights] = {
        "words": _fit(list(map(_without_meaning, found))),
        "meaning": _fit(found),
    }
    found = [_passed_on(one, weights["meaning"], partial(ranked, ranker=ranker)) for one in found]
    weights["ranker"] = _fit(found)
    found = [_passed_on(one, weights["ranker"], partial(read, reader=reader)) for one in found]
    return weights | {"reader": _fit(found)}
