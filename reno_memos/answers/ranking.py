"""Ranks the candidates by one learned score, and says how sure it is of the first."""

import heapq
import json
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Literal

from reno_memos.answers.candidates import Candidate, memo_candidates, reading_candidates
from reno_memos.answers.features import (
    Features,
    Setting,
    meaning_features,
    question_features,
    ranker_features,
    reader_features,
    rough_match,
    word_features,
)
from reno_memos.answers.understanding import Asked, keys_of
from reno_memos.answers.wants import Want
from reno_memos.knowledge.store import Store
from reno_memos.language.likeness import repeats
from reno_memos.models.ranker import RANKER, Ranker
from reno_memos.models.reader import READER, Reader, Span
from reno_memos.retrieval.embeddings import model_for, similarity, stored_similarity

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
# How many memos give candidates, how many candidates are scored, and the most that go to each model.
MEMOS_READ, SCORED, RANKED, READ = 8, 36, 12, 3
# A candidate this far behind the first almost never wins, so no model spends time on it.
OUT_OF_REACH = 2.5
LONGEST_READ = 500
# Scores that differ by no more than this are too close to overrule a later memo.
CLOSE = 1.0
# The confidence from which an answer is given. Raising it gives fewer answers, and fewer wrong ones.
SURE_FROM = 0.6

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
        return self.confidence >= SURE_FROM


@cache
def shipped_weights() -> dict[Models, Weights]:
    content = json.loads(WEIGHTS_FILE.read_bytes())
    return {models: Weights(**weights) for models, weights in content["weights"].items()}


@cache
def shipped_weights_for_sides() -> Features:
    return dict(json.loads(WEIGHTS_FILE.read_bytes())["sides"])


def weighed(features: Features, weights: Features) -> float:
    return sum(value * weights.get(name, 0) for name, value in features.items())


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


def contenders(scored: Sequence[Scored], most: int) -> list[Scored]:
    """Return the leading candidates that could still win, and at least two."""
    within_reach = sum(scored[0].score - one.score <= OUT_OF_REACH for one in scored[:most])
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


def _as_read(asked: Asked, candidate: Candidate) -> tuple[str, str]:
    """Return the question and the passage that a model gets: the statement, after what names its subject."""
    parts = [candidate.memo.title, candidate.heading.rpartition(" / ")[2]]
    lead = ". ".join(part.rstrip(".:") for part in parts if part)
    before = f"{candidate.before} " if candidate.leans_back else ""
    passage = f"{lead}: {before}{candidate.words}"[:LONGEST_READ]
    return asked.put_to(candidate.store, candidate.keys, keys_of(candidate.store, passage)), passage


def ranked(setting: Setting, scored: Scored, ranker: Ranker) -> Scored:
    score = ranker.score(*_as_read(setting.asked, scored.candidate))
    return replace(scored, features=scored.features | ranker_features(score))


def read(setting: Setting, scored: Scored, reader: Reader) -> Scored:
    span = reader.read(*_as_read(setting.asked, scored.candidate))
    return replace(
        scored, features=scored.features | reader_features(setting, scored.candidate, span), span=span
    )


def _agree(first: Scored, other: Scored) -> bool:
    """Return True if two candidates give the same answer."""
    if first.span and other.span and first.span.text and other.span.text:
        shorter, longer = sorted((first.span.text, other.span.text), key=len)
        if shorter in longer:
            return True
    return other is first or repeats(other.candidate.text, [first.candidate.text])


def confidence_features(question: Features, scored: Sequence[Scored]) -> Features:
    """Return the first candidate's features, with the question's and with how far ahead it is."""
    first = scored[0]
    agreeing = sum(share for share, other in zip(shares(scored), scored, strict=True) if _agree(first, other))
    same_memo = [
        share
        for share, one in zip(shares(scored), scored, strict=True)
        if one.candidate.memo == first.candidate.memo
    ]
    rivals = [one.features.get("ranker", 0) for one in scored if not _agree(first, one)]
    ahead = first.features.get("ranker", 0) - max(rivals, default=0)
    leads = {"lead": agreeing, "lead_of_memo": sum(same_memo), "lead_by_ranker": ahead}
    return first.features | question | leads | {"constant": 1}


def chance(features: Features, weights: Features) -> float:
    return 1 / (1 + math.exp(-max(-30, weighed(features, weights))))


def ranker_for(store: Store) -> Ranker | None:
    """Return the ranker. Each model serves only beside those before it, since its weights were fitted so."""
    return RANKER.installed() if model_for(store) else None


def reader_for(store: Store) -> Reader | None:
    return READER.installed() if ranker_for(store) else None


def rank(setting: Setting, extra: Sequence[Candidate] = ()) -> Ranking:
    weights = shipped_weights()["meaning" if model_for(setting.store) else "words"]
    scored = in_order(shortlist(setting, extra), weights.rank)
    unread: list[Scored] = []
    if ranker := ranker_for(setting.store):
        weights, best = shipped_weights()["ranker"], contenders(scored, RANKED)
        unread = scored[len(best) :]
        scored = in_order([ranked(setting, one, ranker) for one in best], weights.rank)
    if reader := reader_for(setting.store):
        weights, best = shipped_weights()["reader"], contenders(scored, READ)
        unread = scored[len(best) :] + unread
        scored = in_order([read(setting, one, reader) for one in best], weights.rank)
    confidence = chance(confidence_features(question_features(setting), scored), weights.confidence)
    # What is only planned cannot say how many came, or who was chosen.
    if scored[0].features["asks_past_of_a_plan"] and setting.asked.wants & {Want.NUMBER, Want.WHO}:
        confidence /= 2
    return Ranking(scored + unread, confidence)
