"""Finds the memos that a sentence rests on, where it cites none."""

from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean

from reno_memos.checker.arithmetic import rounds_to
from reno_memos.checker.checks import LONGEST_SENTENCE
from reno_memos.checker.sentence import Claim, Clause, Sentence, agreement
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
# A sentence with no telling figure needs this share of its words in one passage.
CLOSE, CLOSE_WITH_A_VALUE = 0.75, 0.55
# Fewer words say too little to be matched, and so many seldom meet by chance.
FEWEST_WORDS, ENOUGH_WORDS = 3, 4


def _holds(claim: Sentence, value: Token, passage: Sentence, sources: Sources) -> float:
    if value.is_quantity:
        is_there = any(one.is_quantity and rounds_to(claim, value, one.value) for one in passage.tokens)
        return FIGURE_WORTH * is_there
    is_there = any(agreement(value, day) == 1 for day in passage.dates)
    return DATE_WORTH * (is_there or is_dated(sources.text_of(passage), value))


def _is_anchor(token: Token) -> bool:
    return token.kind in ("date", "money", "percent") or (token.is_quantity and not token.word.isalpha())


def _memos_for(part: Clause, worth: dict[str, float], chosen: list[str], sources: Sources) -> Iterator[str]:
    """Yield the memo with the best passage for each figure and date, and for each name still missing."""
    claim, anchors = part.sentence, [token for token in part.tokens if _is_anchor(token)]
    passages = sources.about(part.terms, PASSAGES_TRIED)
    held = {one: {token: _holds(claim, token, one, sources) for token in anchors} for one in passages}

    def score(passage: Sentence, anchor: Token | None = None) -> float:
        values = sum(gain * (1 if token is anchor else SIDE_WORTH) for token, gain in held[passage].items())
        memo = worth[passage.global_id] + CHOSEN_WORTH * (passage.global_id in chosen)
        return sources.cover(part.subject, passage) + values + memo

    if passages and (anchors or part.stance == "fact"):
        for anchor in [*anchors] if anchors else (None,):
            yield max(passages, key=partial(score, anchor=anchor)).global_id
    for token in part.tokens:
        is_name = token.start and token.term and claim.written(token).istitle()
        naming = [one for one in passages if is_name and token.term in one.terms]
        if naming and not any(
            token.term in one.terms for one in sources.texts if one.memo.global_id in chosen
        ):
            yield max(naming, key=score).global_id


def find_memos(store: Store, text: str, carried: Sequence[str]) -> tuple[str, ...]:
    """Return the memos for each clause. `carried` are those of the sentence before."""
    hits = retrieve(store, understand(store, text), MEMOS_TRIED).hits
    worth = {hit.memo.global_id: RANK_WORTH * hit.score for hit in hits}
    worth |= {memo_id: worth.get(memo_id, 0) + CARRIED_WORTH for memo_id in carried}
    if not (memos := store.memos(worth)):
        return ()
    sources = Sources(store, memos)
    chosen: list[str] = []
    for part in Claim(text[:LONGEST_SENTENCE], sources.calendar).clauses:
        for memo_id in _memos_for(part, worth, chosen, sources):
            chosen.append(memo_id)  # One at a time, since each choice bears on the next.
    return tuple(dict.fromkeys(chosen or carried or [memos[0].global_id]))


def _closeness(part: Clause, passage: Sentence, sources: Sources) -> float:
    """How many of a part's words, and of its rises and falls, are in a passage or its memo's title."""
    held = part.subject & (passage.terms | sources.text_of(passage).title.terms)
    signs = {token.sign for token in part.tokens} - {0}
    matched = len(held) + len(signs & {token.sign for token in passage.tokens})
    asked = max(len(part.subject) + len(signs), FEWEST_WORDS)
    is_enough = len(part.subject & passage.terms) >= ENOUGH_WORDS and 2 * matched >= asked
    return 1 if is_enough else matched / asked


def is_close(store: Store, text: str, memo_ids: Sequence[str]) -> bool:
    """Whether the memos that we chose hold enough of a sentence. Some memo shares a few words with any."""
    sources = Sources(store, store.memos(memo_ids))
    claim = Claim(text, sources.calendar)
    if any(token.kind != "number" or token.value >= 100 or token.step < 1 for token in claim.amounts):
        return True
    parts = [part for part in claim.clauses if part.stance == "fact"]
    parts = [part for part in parts or claim.clauses if part.subject]
    shares = [
        max((_closeness(part, one, sources) for one in sources.about(part.subject)), default=0)
        for part in parts
    ]
    least = CLOSE_WITH_A_VALUE if any(map(_is_anchor, claim.tokens)) else CLOSE
    return bool(parts) and fmean(shares, [len(part.subject) for part in parts]) >= least
