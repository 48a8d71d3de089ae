"""From a question to its memos: filter, rank by words and by meaning, fuse, then follow series and relations."""

from dataclasses import dataclass

from reno_memos.knowledge.records import Memo
from reno_memos.knowledge.store import Store
from reno_memos.retrieval.dense import dense_scores
from reno_memos.retrieval.lexical import BEST_SECTIONS, lexical_scores, question_sections, unloaded_titles
from reno_memos.retrieval.question import Question

__all__ = ["Hit", "Retrieval", "retrieve", "unloaded_titles"]


@dataclass(frozen=True)
class Hit:
    memo: Memo
    # About 1 for the best match of this question, however poor that is. The next two compare across questions.
    score: float
    # BM25, summed over the question's terms.
    lexical: float
    # The cosine of the memo's best window with the question. None without embeddings.
    dense: float | None
    via: str
    # False where it is here for its series, its thread or a relation.
    direct: bool
    # Positions of its best whole sections, best first.
    sections: tuple[int, ...] = ()


@dataclass(frozen=True)
class Retrieval:
    hits: tuple[Hit, ...]
    notices: tuple[str, ...] = ()
    # True where nothing on the subject fell in the period asked about, so that the hits are from other times.
    loosened: bool = False


def retrieve(store: Store, question: Question, limit: int = 12) -> Retrieval:
    lexical = lexical_scores(store, question)
    dense = dense_scores(store, question, sorted(lexical, key=lambda i: -lexical[i])[:50])
    top = max(lexical.values(), default=0) or 1
    near = max((n.score for n in dense.values()), default=1)
    scores = {i: s / top * (0.4 if dense else 1) for i, s in lexical.items()}
    for i, n in dense.items():
        scores[i] = scores.get(i, 0) + 0.6 * max(0, 2 * n.score / near - 1)
    scores |= dict.fromkeys(question.memo_ids, 2.0)
    memos = store.memos(sorted(scores, key=lambda i: (-scores[i], i))[:limit])
    sections = question_sections(store, question, [m.global_id for m in memos])
    return Retrieval(
        tuple(
            Hit(
                m,
                scores[i],
                lexical.get(i, 0),
                dense[i].best if i in dense else None,
                "matches the question",
                True,
                tuple(sections.get(i, ())[:BEST_SECTIONS]),
            )
            for m in memos
            for i in [m.global_id]
        )
    )
