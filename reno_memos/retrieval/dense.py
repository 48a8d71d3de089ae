"""Ranks memos by meaning, in two stages: each memo's centre in memory, then the windows of the nearest."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING

from reno_memos.knowledge.store import IN_LIST, Store, as_json
from reno_memos.models.embedder import unit, unpack
from reno_memos.retrieval.embeddings import model_for
from reno_memos.retrieval.question import Question

if TYPE_CHECKING:
    from reno_memos.models.embedder import Vectors

NEAREST_CENTRES = 80
# The weights of a memo's best window, its best three, and the memo as a whole.
BEST, BEST_FEW, WHOLE = 0.4, 0.3, 0.3


@dataclass(frozen=True)
class Nearness:
    score: float
    # The cosine of the memo's best window with the question.
    best: float
    _cosines: list[float]
    # Each window's section, as stored. Only the few memos that are shown need it read.
    _sections: str

    @property
    def sections(self) -> list[int]:
        """Positions, nearest first."""
        windows = sorted(
            zip(self._cosines, json.loads(self._sections), strict=True), key=lambda pair: -pair[0]
        )
        return list(dict.fromkeys(position for _, position in windows if position is not None))


def _centres(store: Store, dimensions: int) -> tuple["Vectors", "Vectors"]:
    import numpy as np

    rows = store.query("SELECT global_id, vector FROM index_centres")
    return np.array([row[0] for row in rows], object), unpack(b"".join(row[1] for row in rows), dimensions)


def dense_scores(
    store: Store, question: Question, also: Iterable[str], timely: set[str]
) -> dict[str, Nearness]:
    """The nearest memos, the nearest of `timely`, and those of `also`. Empty without embeddings."""
    if (model := model_for(store)) is None or not question.terms:
        return {}
    asked = model.embed(question.corrected)
    # Halfway between the question as asked and its subject in the memos' words.
    aimed = unit(asked + model.embed(question.gist))
    ids, centres = store.cached("centres", lambda: _centres(store, len(asked)))
    nearest = ids[(-(centres @ aimed)).argsort(kind="stable")].tolist()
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
        few = sorted(cosines)[-3:]
        score = BEST * few[-1] + BEST_FEW * sum(few) / len(few) + WHOLE * cosines[0]
        found[global_id] = Nearness(score, max((vectors @ asked).tolist()), cosines, sections)
    return found
