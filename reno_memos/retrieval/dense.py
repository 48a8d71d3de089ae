"""Ranks memos by meaning, in two stages: each memo's centre in memory, then the windows of the nearest."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING

from reno_memos.knowledge.store import IN_LIST, Store, as_json
from reno_memos.retrieval.embeddings import model_for, unit, unpack
from reno_memos.retrieval.question import Question

if TYPE_CHECKING:
    from reno_memos.retrieval.embeddings import Vectors

NEAREST_CENTRES = 80
# The weights of a memo's best window, its best three, and the memo as a whole.
BEST, BEST_FEW, WHOLE = 0.4, 0.3, 0.3


@dataclass(frozen=True)
class Nearness:
    score: float
    # The cosine of the memo's best window with the question.
    best: float
    # Positions, nearest first.
    sections: tuple[int, ...]


def _centres(store: Store, dimensions: int) -> tuple[list[str], "Vectors"]:
    rows = store.query("SELECT global_id, vector FROM index_centres")
    return [row[0] for row in rows], unpack(b"".join(row[1] for row in rows), dimensions)


def dense_scores(
    store: Store, question: Question, also: Iterable[str], timely: set[str]
) -> dict[str, Nearness]:
    """The nearest memos of any time, the nearest of `timely`, and those of `also`. Empty without embeddings."""
    if (model := model_for(store)) is None or not question.terms:
        return {}
    asked = model.embed(question.corrected)
    # Halfway between the question as asked and its subject in the memos' words.
    gist = " ".join(word for term in question.terms for word in (term.word, *term.expansions[:2]))
    aimed = unit(asked + model.embed(gist))
    ids, centres = store.cached("centres", lambda: _centres(store, len(asked)))
    nearest = [ids[row] for row in (-(centres @ aimed)).argsort(kind="stable").tolist()]
    wanted = {
        *also,
        *nearest[:NEAREST_CENTRES],
        *islice(filter(timely.__contains__, nearest), NEAREST_CENTRES),
    }
    sql = f"SELECT global_id, sections, vectors FROM index_vectors WHERE global_id {IN_LIST}"
    found = {}
    for global_id, sections, packed in store.query(sql, [as_json(sorted(wanted))]):
        vectors = unpack(packed, len(asked))
        cosines = (vectors @ aimed).tolist()
        ranked = sorted(zip(cosines, json.loads(sections), strict=True), key=lambda pair: -pair[0])
        few = [cosine for cosine, _ in ranked[:3]]
        score = BEST * few[0] + BEST_FEW * sum(few) / len(few) + WHOLE * cosines[0]
        positions = tuple(dict.fromkeys(position for _, position in ranked if position is not None))
        found[global_id] = Nearness(score, float((vectors @ asked).max()), positions)
    return found
