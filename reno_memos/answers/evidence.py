"""Finds the City's words that bear out one of our statements or figures."""

from collections.abc import Sequence

from reno_memos.answers.candidates import Candidate, memo_candidates
from reno_memos.knowledge.records import Evidence, Memo, MetricPoint
from reno_memos.knowledge.store import Store
from reno_memos.language.likeness import Rarity, figures_in, key_stems
from reno_memos.language.words import squash

# A passage is evidence if it has this much of a statement's words and figures.
LEAST_SHARE = 0.25
# A figure below this turns up everywhere, so it needs some of its metric's words beside it.
TELLING_FIGURE = 1000


def _marks(text: str) -> frozenset[str]:
    return key_stems(text) | {f"#{figure}" for figure in figures_in(text)}


def _passages(store: Store, memo: Memo) -> list[Candidate]:
    return [one for one in memo_candidates(store, memo) if one.is_quotable and one.origin != "list"]


def _nearest(passages: Sequence[Candidate], text: str) -> tuple[float, Candidate | None]:
    marks = [_marks(passage.words) for passage in passages]
    rarity, wanted = Rarity(marks), _marks(text)
    shares = (
        (rarity.share(wanted, own) - 0.001 * len(own), one) for own, one in zip(marks, passages, strict=True)
    )
    return max(shares, key=lambda pair: pair[0], default=(0, None))


def evidence_for(store: Store, memos: Sequence[Memo], text: str) -> Evidence:
    """Return the passage of these memos that a statement of ours rests on, or else our nearest summary."""
    share, passage = _nearest([one for memo in memos for one in _passages(store, memo)], text)
    if passage and share >= LEAST_SHARE:
        return Evidence(passage.memo.global_id, "memo", passage.text)
    ours = [one for memo in memos for one in memo_candidates(store, memo) if not one.is_quotable]
    _, line = _nearest(ours, text)
    assert line
    return Evidence(line.memo.global_id, "summary", line.text)


def evidence_for_point(store: Store, point: MetricPoint) -> Evidence | None:
    """Return where the memo, or else its summary, gives this figure. One that we added up has no passage."""
    if point.passage:
        return Evidence(point.global_id, "memo", squash(point.passage))
    name, value = key_stems(point.series_name), abs(point.value)
    holding = [
        one
        for memo in store.memos([point.global_id])
        for one in memo_candidates(store, memo)
        if one.origin not in ("list", "header") and value in figures_in(one.text)
        if value >= TELLING_FIGURE or name & key_stems(f"{one.heading} {one.words}")
        if point.basis == "stated" or not one.is_quotable
    ]
    best = max(holding, key=lambda one: (one.is_quotable, len(name & key_stems(one.words))), default=None)
    return Evidence(point.global_id, best.source, best.text) if best else None
