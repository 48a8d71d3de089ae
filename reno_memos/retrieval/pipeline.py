"""From a question to its memos: rank by words and by meaning, fuse, follow links, apply the period."""

import heapq
from dataclasses import dataclass

from reno_memos.knowledge.records import Memo
from reno_memos.knowledge.store import Store
from reno_memos.models.embedder import chosen_model
from reno_memos.retrieval.dense import Nearness, dense_scores
from reno_memos.retrieval.embeddings import model_for
from reno_memos.retrieval.expansion import Reached, best_first, expand, thin
from reno_memos.retrieval.lexical import lexical_scores, question_sections, shelf_for, unloaded_titles
from reno_memos.retrieval.periods import covering, published_in, speaking_of
from reno_memos.retrieval.question import Question

__all__ = ["Arms", "Hit", "Retrieval", "retrieve", "unloaded_titles"]

LEXICAL_CANDIDATES = 80
DENSE_WEIGHT = 0.6
# Cosines bunch together, so a memo's share by meaning falls to nothing at this share of the best.
DENSE_FLOOR = 0.4
CITED_SCORE = 2.0
# A memo of the period must score this share of the best from any time, or the period is given up.
ON_SUBJECT = 0.6
OUT_OF_PERIOD, ONLY_PUBLISHED_THEN = 0.6, 0.8
REPLACED = 0.6
# A memo that scores this share of the best on its own is a match, whatever else links to it.
DIRECT = 0.6
BEST_SECTIONS = 3


@dataclass(frozen=True)
class Arms:
    """The parts to run. The evaluation turns them off to measure each."""

    words: bool = True
    meaning: bool = True
    filters: bool = True
    hop: bool = True


ALL_ARMS = Arms()


@dataclass(frozen=True)
class Hit:
    memo: Memo
    # About 1 for the best match, however poor that is. The next two compare across questions.
    score: float
    # BM25, summed over the question's terms.
    lexical: float
    # The cosine of the memo's best window with the question. None without embeddings.
    dense: float | None
    via: str
    # Positions of its best whole sections, best first.
    sections: tuple[int, ...] = ()


@dataclass(frozen=True)
class Retrieval:
    hits: tuple[Hit, ...]
    notices: tuple[str, ...] = ()


def _fuse(lexical: dict[str, float], dense: dict[str, Nearness]) -> dict[str, float]:
    """Scores, each as a share of its arm's best. Fusing by rank would hide how far ahead a clear match is."""
    most, nearest = max(lexical.values(), default=0), max((near.score for near in dense.values()), default=0)
    fused = {global_id: (1 - DENSE_WEIGHT) * score / most for global_id, score in lexical.items() if most > 0}
    for global_id, near in dense.items():
        if nearest > 0 and (share := (near.score / nearest - DENSE_FLOOR) / (1 - DENSE_FLOOR)) > 0:
            fused[global_id] = fused.get(global_id, 0) + DENSE_WEIGHT * share
    best = max(fused.values(), default=1)
    return {global_id: score / best for global_id, score in fused.items()}


def _of_period(store: Store, question: Question) -> set[str]:
    if question.period is None:
        return set()
    published = published_in(store, question.period)
    return published if question.period_kind == "published" else published | covering(store, question.period)


def _candidates(scores: dict[str, float], timely: set[str]) -> dict[str, float]:
    """The best of the period, and the best of any time."""
    pools = (scores, timely.intersection(scores))
    kept = (heapq.nlargest(LEXICAL_CANDIDATES, pool, key=lambda i: (scores[i], i)) for pool in pools)
    return {global_id: scores[global_id] for ids in kept for global_id in ids}


def _filter(
    store: Store, question: Question, scores: dict[str, float], timely: set[str]
) -> dict[str, float] | None:
    """The scores with the period applied, or None where nothing on the subject belongs to it.

    Only a period of publication shuts memos out. A memo from another time may still speak of this one.
    """
    if question.period is None:
        return scores
    if question.period_kind == "published":
        weights = dict.fromkeys(timely, 1.0)
        otherwise = 0.0
    else:
        issues = shelf_for(store).series
        weights = {i: ONLY_PUBLISHED_THEN if i in issues else 1.0 for i in timely.intersection(scores)}
        weights |= dict.fromkeys(speaking_of(store, question.period, scores), 1.0)
        otherwise = OUT_OF_PERIOD
    if max((scores.get(i, 0) for i in weights), default=0) < ON_SUBJECT * max(scores.values(), default=1):
        return None
    return {i: score * weight for i, score in scores.items() if (weight := weights.get(i, otherwise))}


def _prefer_current(store: Store, question: Question, scores: dict[str, float]) -> dict[str, float]:
    """A replacement takes its predecessor's place. For "latest", a series' newest issue leads it."""
    shelf = shelf_for(store)
    current = dict(scores)
    for global_id in filter(shelf.replaced_by.__contains__, scores):
        successor = shelf.replaced_by[global_id]
        current[successor] = max(current.get(successor, 0), scores[global_id])
        current[global_id] *= REPLACED
    if question.latest and not question.period:
        for global_id in best_first(current):
            if series := shelf.series.get(global_id):
                newest = shelf.issues[series][-1]
                current[newest] = max(current.get(newest, 0), 1.01 * scores.get(global_id, 0))
    return current


def _browse(store: Store, question: Question, timely: set[str], limit: int) -> dict[str, float]:
    """For a question with a time and no subject: the newest memos of that time."""
    published = shelf_for(store).published
    pool = timely if question.period else published if question.latest else ()
    newest = heapq.nlargest(4 * limit, pool, key=lambda i: (published[i], i))
    return {global_id: 1 - place / (40 * limit) for place, global_id in enumerate(newest)}


def _via(question: Question, global_id: str, by_words: bool, by_meaning: bool) -> str:
    if global_id in question.memo_ids:
        return "named in the question"
    if by_words:
        return "matches the question's words" + " and meaning" * by_meaning
    return "close to the question in meaning" if by_meaning else "from the time asked about"


def _sections(by_words: list[int], near: Nearness | None) -> tuple[int, ...]:
    """Fused by rank, since a section's BM25 and its cosine share no scale."""
    votes: dict[int, float] = {}
    for ranking in (by_words, near.sections if near else ()):
        for place, position in enumerate(ranking):
            votes[position] = votes.get(position, 0) + 1 / (2 + place)
    return tuple(sorted(votes, key=lambda position: -votes[position])[:BEST_SECTIONS])


def _notices(store: Store, question: Question, loosened: bool) -> tuple[str, ...]:
    notices = [
        f"No memo with the id {i} is loaded."
        for i in question.memo_ids
        if i not in shelf_for(store).published
    ]
    if loosened and question.period:
        verb = "was published in" if question.period_kind == "published" else "covers"
        notices.append(
            f"No memo on this subject {verb} {question.period.label}, so memos from other dates are shown."
        )
    if model_for(store) is None and chosen_model():
        notices.append(
            "Memos were matched by their words alone, since the model that matches meaning is not installed."
        )
    return tuple(notices)


def retrieve(store: Store, question: Question, limit: int = 12, arms: Arms = ALL_ARMS) -> Retrieval:
    """The memos for a question, best first."""
    timely = _of_period(store, question) if arms.filters else set()
    lexical = _candidates(lexical_scores(store, question), timely) if arms.words else {}
    dense = dense_scores(store, question, lexical, timely) if arms.meaning else {}
    own = _fuse(lexical, dense) if question.terms else _browse(store, question, timely, limit)
    if cited := [i for i in question.memo_ids if i in shelf_for(store).published]:
        own = {i: score * DIRECT for i, score in own.items()} | dict.fromkeys(cited, 1.0)
    reached: dict[str, Reached] = expand(store, own) if arms.hop and (question.terms or cited) else {}
    scores = own | {global_id: link.score for global_id, link in reached.items()}
    loosened = False
    if arms.filters:
        filtered = _filter(store, question, scores, timely)
        loosened = filtered is None and bool(scores) and not cited
        scores = _prefer_current(store, question, filtered or scores)
    scores = (thin(store, scores) if arms.hop else scores) | dict.fromkeys(cited, CITED_SCORE)

    ids = best_first(scores)[:limit]
    sections = question_sections(store, question, ids)
    replacing = {
        new: f"replaces {i}" for i in own if (new := shelf_for(store).replaced_by.get(i)) and new not in own
    }
    hits = []
    for memo in store.memos(ids):
        global_id = memo.global_id
        near = dense.get(global_id)
        link = reached[global_id].via if global_id in reached else replacing.get(global_id)
        direct = link is None or own.get(global_id, 0) >= DIRECT
        via = link if link and not direct else _via(question, global_id, global_id in lexical, bool(near))
        found = _sections(sections.get(global_id, []), near)
        cosine = near.best if near else None
        hits.append(Hit(memo, scores[global_id], lexical.get(global_id, 0), cosine, via, found))
    return Retrieval(tuple(hits), _notices(store, question, loosened))
