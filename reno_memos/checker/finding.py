"""Finds the memos that a sentence rests on, where it cites none."""

from collections.abc import Sequence

from reno_memos.checker.arithmetic import rounds_to
from reno_memos.checker.sentence import Claim, Sentence, agreement
from reno_memos.checker.sources import Sources
from reno_memos.checker.stated import is_dated
from reno_memos.knowledge.store import Store
from reno_memos.language.tokens import Token
from reno_memos.retrieval.pipeline import retrieve
from reno_memos.retrieval.question import understand

MEMOS_TRIED, PASSAGES_TRIED = 7, 60
# What a passage gains, beside its share of a clause's words, for holding a figure or a date of the clause.
FIGURE_WORTH, DATE_WORTH = 0.6, 0.4
# The share of that which it gains for the clause's other values.
SIDE_WORTH = 0.4
# What its memo gains for ranking first, for backing the sentence before, and for backing an earlier clause.
RANK_WORTH, CARRIED_WORTH, CHOSEN_WORTH = 0.25, 0.15, 0.15


def _holds(claim: Claim, value: Token, passage: Sentence, sources: Sources) -> float:
    if value.is_quantity:
        is_there = any(one.is_quantity and rounds_to(claim, value, one.value) for one in passage.tokens)
        return FIGURE_WORTH * is_there
    if value.kind != "date":
        return DATE_WORTH * (value.term in passage.terms)
    is_there = any(agreement(value, day) == 1 for day in passage.dates)
    return DATE_WORTH * (is_there or is_dated(sources.text_of(passage), value))


def _best(
    claim: Claim, anchor: Token | None, scores: dict[Sentence, float], chosen: list[str], sources: Sources
) -> list[str]:
    def score(passage: Sentence) -> float:
        held = _holds(claim, anchor, passage, sources) if anchor else 0
        return scores[passage] + held + CHOSEN_WORTH * (passage.global_id in chosen)

    return [max(scores, key=score).global_id] if scores else []


def find_memos(store: Store, text: str, carried: Sequence[str]) -> tuple[str, ...]:
    """Return the memo with the best passage for each clause, and for each figure and date in it.

    `carried` are the memos of the sentence before, whose subject this one may go on with.
    """
    hits = retrieve(store, understand(store, text), MEMOS_TRIED).hits
    worth = {hit.memo.global_id: RANK_WORTH * hit.score for hit in hits}
    worth |= {memo_id: worth.get(memo_id, 0) + CARRIED_WORTH for memo_id in carried}
    if not (memos := store.memos(worth)):
        return ()
    sources = Sources(store, memos)
    claim = Claim(text, sources.calendar)
    chosen: list[str] = []
    for part in claim.clauses:
        values = [token for token in part.tokens if token.is_quantity or token.kind == "date"]
        passages = sources.about(part.terms, PASSAGES_TRIED)
        scores = {
            passage: sources.cover(part.subject, passage)
            + worth[passage.global_id]
            + SIDE_WORTH * sum(_holds(claim, value, passage, sources) for value in values)
            for passage in passages
        }
        names = [
            token for token in part.tokens if token.start and token.term and claim.written(token).istitle()
        ]
        for anchor in values or [None] * (part.stance == "fact"):
            chosen += _best(claim, anchor, scores, chosen, sources)
        for name in names:
            if not any(name.term in text.terms for text in sources.texts if text.memo.global_id in chosen):
                chosen += _best(
                    claim, name, {s: scores[s] for s in passages if name.term in s.terms}, chosen, sources
                )
    return tuple(dict.fromkeys(chosen or carried or [memos[0].global_id]))
