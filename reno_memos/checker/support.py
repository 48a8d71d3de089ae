"""Checks that the cited memos speak of the claim's subject at all."""

from collections.abc import Iterator

from reno_memos.checker.sentence import Sentence
from reno_memos.checker.sources import Sources
from reno_memos.language.status import cued_status
from reno_memos.language.words import STOP_WORDS, words

# Shares of a claim's words that are found together in the memos.
TOO_LITTLE, ENOUGH = 0.34, 0.7
# A memo that is not cited is the real source if it holds this much more of the claim.
BETTER_BY = 0.25
MEMOS_TRIED = 3
FEWEST_TERMS = 3
SCATTERED = 0.5


def _share(claim: Sentence, sources: Sources) -> float:
    """How much of the claim is in the best passage for each clause. Words found elsewhere count for half."""
    # What memos are said to leave out cannot be expected in them.
    told = [token for clause in claim.clauses if not clause.is_about_silence for token in clause.tokens]
    terms = {token.term for token in told if token.term and not cued_status([token])}
    missing = set(terms)
    for _ in range(max(len(claim.clauses), min(len(sources.texts), 3))):
        nearest = sources.about(missing, 6)
        missing = min((missing - s.terms - s.background.keys() for s in nearest), key=len, default=missing)
    return 1 - sum(SCATTERED if sources.has(term) else 1 for term in missing) / len(terms) if terms else 1


def _likely_sources(claim: Sentence, sources: Sources) -> list[str]:
    asked = sorted({word for word in words(claim.text) if word.isalpha() and word not in STOP_WORDS})
    sql = """SELECT global_id FROM memos WHERE rowid IN
             (SELECT rowid FROM memos_fts WHERE memos_fts MATCH ? ORDER BY rank LIMIT ?) ORDER BY global_id"""
    rows = (
        sources.store.query(sql, [" OR ".join(f'"{word}"' for word in asked), MEMOS_TRIED]) if asked else []
    )
    cited = {text.memo.global_id for text in sources.texts}
    return [row[0] for row in rows if row[0] not in cited]


def support_problems(claim: Sentence, sources: Sources) -> Iterator[str]:
    share = _share(claim, sources)
    if share >= ENOUGH or (claim.dates and len(claim.terms) < FEWEST_TERMS):
        return
    # A figure that is found in its place is better evidence than the words around it.
    has_figure = any(token.is_quantity and token.value > 12 for token in claim.tokens)
    if not has_figure:
        for memo in sources.store.memos(_likely_sources(claim, sources)):
            if _share(claim, Sources(sources.store, [memo])) >= share + BETTER_BY:
                yield f"This is not in {sources.label}. {memo.global_id} is closer: {memo.title}."
                return
    if share < (TOO_LITTLE / 2 if has_figure else TOO_LITTLE):
        yield f"Too little of this is in {sources.label}."
