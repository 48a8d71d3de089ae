"""Ranks the candidates by one learned score, and says how sure it is of the first."""

import heapq
import json
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Literal

from reno_memos.answers.candidates import Candidate, memo_candidates, opening_of, reading_candidates
from reno_memos.answers.features import (
    Setting,
    meaning_features,
    question_features,
    ranker_features,
    reader_features,
    rough_match,
    word_features,
)
from reno_memos.answers.near_misses import is_a_near_miss
from reno_memos.answers.passages import for_ranker, for_reader
from reno_memos.answers.wants import ONE_VALUE, Want
from reno_memos.knowledge.store import Store
from reno_memos.language.likeness import repeats
from reno_memos.models.ranker import RANKER, Ranker
from reno_memos.models.reader import READER, Reader, Span
from reno_memos.models.scores import Features, chance, weighed
from reno_memos.retrieval.embeddings import model_for, similarity, stored_similarity

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
# How many memos give candidates, how many candidates are scored, and the most that go to each model.
MEMOS_READ, SCORED, RANKED, READ = 8, 36, 12, 8
# A candidate this far behind the first almost never wins, so no model spends time on it.
OUT_OF_REACH, OUT_OF_READING = 2.5, 3.0
# Scores that differ by no more than this are too close to overrule a later memo.
CLOSE = 1.0
SCORE_RANGE = 5
# The confidence from which an answer is given. Raising it gives fewer answers, and fewer wrong ones.
# Without the reader the score is seldom so sure, and a bar as high would cost many answers for few errors.
SURE_FROM, SURE_UNREAD_FROM = 0.7, 0.6

# Each set of weights is for one set of models.
Models = Literal["words", "meaning", "ranker", "reader"]


@dataclass(frozen=True)
class Weights:
    rank: Features
    confidence: Features


@dataclass(frozen=True)
class Scored:
    candidate: Candidate
    features: Features
    score: float = 0.0
    span: Span | None = None


@dataclass(frozen=True)
class Ranking:
    # Best first. Those that the last model has read come before the rest, whose scores are on another scale.
    scored: list[Scored]
    # The chance that the first one answers the question.
    confidence: float

    @property
    def is_sure(self) -> bool:
        return self.confidence >= (SURE_FROM if self.scored[0].span else SURE_UNREAD_FROM)


@cache
def shipped_weights() -> dict[Models, Weights]:
    content = json.loads(WEIGHTS_FILE.read_bytes())
    return {models: Weights(**weights) for models, weights in content["weights"].items()}


@cache
def shipped_weights_for_sides() -> Features:
    return dict(json.loads(WEIGHTS_FILE.read_bytes())["sides"])


def in_order(scored: Sequence[Scored], weights: Features) -> list[Scored]:
    rescored = (replace(one, score=weighed(one.features, weights)) for one in scored)
    return _latest_first(sorted(rescored, key=lambda one: -one.score))


def _latest_first(scored: list[Scored]) -> list[Scored]:
    """Let the latest word win: a statement that a later memo updates yields to a close, later one."""
    first = scored[0]
    for other in scored[1:] if first.features.get("updated_later") else ():
        is_later = other.candidate.memo.date_published > first.candidate.memo.date_published
        if is_later and first.score - other.score <= CLOSE and not other.features["updated_later"]:
            return [other, *(one for one in scored if one is not other)]
    return scored


def contenders(scored: Sequence[Scored], most: int, reach: float) -> list[Scored]:
    """Return the leading candidates that could still win, and at least two."""
    within_reach = sum(scored[0].score - one.score <= reach for one in scored[:most])
    return list(scored[: max(within_reach, 2)])


def shares(scored: Sequence[Scored]) -> list[float]:
    """Return each candidate's share of the whole, by its score. The best must come first."""
    powers = [math.exp(one.score - scored[0].score) for one in scored]
    return [power / sum(powers) for power in powers]


def shortlist(setting: Setting, extra: Sequence[Candidate] = ()) -> list[Scored]:
    """Return the likeliest candidates with their features of words and meaning. `extra` are always in."""
    store, text = setting.store, setting.asked.question.corrected
    hits = setting.hits[:MEMOS_READ]
    pool = [candidate for hit in hits for candidate in memo_candidates(store, hit.memo)]
    pool += reading_candidates(store, [hit.memo.global_id for hit in hits]) if setting.with_readings else []
    if setting.asked.wants & ONE_VALUE:
        pool = [candidate for candidate in pool if candidate.origin != "list"]
    if Want.CAUSE in setting.asked.wants:
        # A summary often gives a thing in one sentence and its reasons in the next.
        pool = [opening_of(store, one.memo) if one.origin == "opening" else one for one in pool]
    known = stored_similarity(store, text, [candidate.text for candidate in pool])

    def promise(candidate: Candidate) -> float:
        hit = setting.hit_for(candidate)
        cosine = known.get(candidate.text, (hit.dense or 0) * 0.6)
        return 0.8 * rough_match(setting.asked, candidate) + cosine + 0.5 * hit.score / hits[0].score

    chosen = [*extra, *heapq.nlargest(SCORED, pool, key=promise)]
    cosines = similarity(store, text, [candidate.text for candidate in chosen])
    gists = similarity(store, setting.asked.question.gist, [candidate.text for candidate in chosen])
    scored = []
    for place, candidate in enumerate(chosen):
        features = word_features(setting, candidate, chosen)
        if cosines and gists:
            features |= meaning_features(setting, candidate, cosines[place], gists[place])
        scored.append(Scored(candidate, features))
    return scored


def ranked(setting: Setting, scored: Sequence[Scored], ranker: Ranker) -> list[Scored]:
    """Return the leading candidates, each with the ranker's score."""
    best = contenders(scored, RANKED, OUT_OF_REACH)
    scores = (ranker.score(*for_ranker(setting.asked, one.candidate)) for one in best)
    return [
        replace(one, features=one.features | ranker_features(score))
        for one, score in zip(best, scores, strict=True)
    ]


def read(setting: Setting, scored: Sequence[Scored], reader: Reader) -> list[Scored]:
    """Return the leading candidates that fit in one reading, each with the words that the reader marks."""
    best = {one.candidate: one for one in contenders(scored, READ, OUT_OF_READING)}
    question, passages = for_reader(setting.asked, list(best))
    spans = reader.read(question, tuple(passages.values()))
    return [
        replace(
            best[one], span=span, features=best[one].features | reader_features(setting, one, span, spans)
        )
        for one, span in zip(passages, spans, strict=True)
    ]


def agree(first: Scored, other: Scored) -> bool:
    """Return True if two candidates give the same answer."""
    if first.span and other.span and first.span.text and other.span.text:
        shorter, longer = sorted((first.span.text, other.span.text), key=len)
        if shorter in longer:
            return True
    return other is first or repeats(other.candidate.text, [first.candidate.text])


def confidence_features(question: Features, scored: Sequence[Scored]) -> Features:
    """Return the first candidate's features, with the question's and with how far ahead it is."""
    first = scored[0]
    agreeing = sum(share for share, other in zip(shares(scored), scored, strict=True) if agree(first, other))
    same_memo = [
        share
        for share, one in zip(shares(scored), scored, strict=True)
        if one.candidate.memo == first.candidate.memo
    ]
    rivals = [one.features for one in scored if not agree(first, one)]
    leads = {
        "score": first.score / SCORE_RANGE,
        "lead": agreeing,
        "lead_of_memo": sum(same_memo),
        "lead_by_ranker": first.features.get("ranker", 0)
        - max((one.get("ranker", 0) for one in rivals), default=0),
        "rival_by_reader": max((one.get("reader", -1) for one in rivals), default=-1),
    }
    return first.features | question | leads | {"constant": 1}


def ranker_for(store: Store) -> Ranker | None:
    """Return the ranker. Each model serves only beside those before it, since its weights were fitted so."""
    return RANKER.installed() if model_for(store) else None


def reader_for(store: Store) -> Reader | None:
    return READER.installed() if ranker_for(store) else None


def rank(setting: Setting, extra: Sequence[Candidate] = ()) -> Ranking:
    weights = shipped_weights()["meaning" if model_for(setting.store) else "words"]
    scored = in_order(shortlist(setting, extra), weights.rank)
    passed_over = scored
    if ranker := ranker_for(setting.store):
        weights = shipped_weights()["ranker"]
        scored = in_order(ranked(setting, scored, ranker), weights.rank)
        passed_over = scored + passed_over
    if reader := reader_for(setting.store):
        weights = shipped_weights()["reader"]
        scored = in_order(read(setting, scored, reader), weights.rank)
    confidence = chance(confidence_features(question_features(setting), scored), weights.confidence)
    if is_a_near_miss(setting.asked, scored[0].candidate, scored[0].features):
        confidence /= 2
    best_known: dict[Candidate, Scored] = {}
    for one in scored + passed_over:
        best_known.setdefault(one.candidate, one)
    return Ranking(list(best_known.values()), confidence)
