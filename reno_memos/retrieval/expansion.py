"""Follows the best matches along their series, threads and relations, and keeps one series from crowding."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reno_memos.knowledge.store import Store
from reno_memos.retrieval.lexical import shelf_for

SEEDS = 4
# A linked memo closes this share of the distance to the match that it is linked to.
SERIES_PULL, RELATION_PULL, THREAD_PULL = 0.5, 0.3, 0.3
# So many issues of a series rank freely. Each further one counts for less than the one before.
FREE_ISSUES = 4
FREE_WEEKLY_ISSUES = 2
CROWDING = 0.75
# A match reaches only so many memos of one series or thread.
MOST_REACHED = 6
_NEIGHBOURS = (
    "SELECT source_id, rel_type, 1 FROM relationships WHERE target_id = ?1 "
    "UNION ALL SELECT target_id, rel_type, 0 FROM relationships WHERE source_id = ?1"
)


@dataclass(frozen=True)
class Reached:
    score: float
    via: str


def best_first(scores: dict[str, float]) -> list[str]:
    return sorted(scores, key=lambda global_id: (-scores[global_id], global_id))


def _links(store: Store, seed: str, scores: dict[str, float]) -> Iterator[tuple[str, float, str]]:
    """Each memo that this one leads to, with the pull of the link and how to describe it."""
    shelf = shelf_for(store)

    def likeliest(ids: Sequence[str]) -> list[str]:
        return sorted(ids, key=lambda i: (scores.get(i, 0), shelf.published[i], i))[-MOST_REACHED:]

    if series := shelf.series.get(seed):
        yield from (
            (i, SERIES_PULL, f"in the same series as {seed}") for i in likeliest(shelf.issues[series])
        )
    kinds = store.relation_types
    for other, relation, leads_here in store.query(_NEIGHBOURS, [seed]):
        label = kinds[relation].label if leads_here else kinds[relation].inverse_label
        yield other, RELATION_PULL, f"{label.lower()} {seed}"
    for thread in store.threads([seed]):
        via = f"in the thread “{thread.name}” with {seed}"
        yield from ((i, THREAD_PULL, via) for i in likeliest(thread.memo_ids))


def expand(store: Store, scores: dict[str, float]) -> dict[str, Reached]:
    """The memos that a link lifts above their own score."""
    reached: dict[str, Reached] = {}
    for seed in best_first(scores)[:SEEDS]:
        for other, pull, via in _links(store, seed, scores):
            own = scores.get(other, 0)
            lifted = own + pull * (scores[seed] - own)
            if lifted > (reached[other].score if other in reached else own):
                reached[other] = Reached(lifted, via)
    return reached


def thin(store: Store, scores: dict[str, float]) -> dict[str, float]:
    """The scores with the surplus issues of each series marked down."""
    shelf = shelf_for(store)
    seen: Counter[str] = Counter()
    thinned = dict(scores)
    for global_id in best_first(scores):
        if series := shelf.series.get(global_id):
            seen[series] += 1
            surplus = seen[series] - (FREE_WEEKLY_ISSUES if series in shelf.weekly else FREE_ISSUES)
            thinned[global_id] *= CROWDING ** max(0, surplus)
    return thinned
