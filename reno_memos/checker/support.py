"""Checks that the memos tell of each part of a claim, give the causes that it gives, and go as far."""

from collections.abc import Iterator

from reno_memos.checker.alignment import Alignment
from reno_memos.checker.sentence import Claim, Clause, Problem, Sentence, subject_terms
from reno_memos.checker.sources import Sources
from reno_memos.language.assertions import find_causes
from reno_memos.language.tokens import Token

# Shares of a claim's words that are found together in the memos.
TOO_LITTLE, ENOUGH = 0.34, 0.7
# A memo that is not cited is the real source if it holds this much more of the claim.
BETTER_BY = 0.25
MEMOS_TRIED = 3
FEW_TERMS = 4
SCATTERED = 0.5
# A passage and its neighbours must hold this much of a cause, and of its effect: less, if it gives a reason.
BOTH_SIDES, WITH_A_REASON = 0.5, 0.2
_CONSEQUENCES = (", so ", ", requiring ", ", leaving ")


def _share(terms: set[str], passages: int, sources: Sources) -> float:
    """How much of the terms is in so many passages. Those found elsewhere count for half."""
    missing = set(terms)
    for _ in range(passages):
        nearest = sources.about(missing, 6)
        missing = min((missing - s.terms - s.background.keys() for s in nearest), key=len, default=missing)
    return 1 - sum(SCATTERED if sources.has(term) else 1 for term in missing) / len(terms) if terms else 1


def _likely_sources(tokens: list[Token], sources: Sources) -> list[str]:
    asked = " OR ".join(
        sorted({f'"{token.word}"' for token in tokens if token.term and token.word.isalpha()})
    )
    sql = """SELECT global_id FROM memos WHERE rowid IN
             (SELECT rowid FROM memos_fts WHERE memos_fts MATCH ? ORDER BY rank LIMIT ?) ORDER BY global_id"""
    rows = sources.store.query(sql, [asked, MEMOS_TRIED]) if asked else []
    cited = {text.memo.global_id for text in sources.texts}
    return [row[0] for row in rows if row[0] not in cited]


def source_problem(parts: list[Clause], sources: Sources) -> Problem | None:
    """Return a problem if a whole claim is about something that the cited memos are not."""
    told = [part for part in parts if part.stance in ("fact", "inference")]
    tokens = [token for part in told for token in part.tokens]
    terms, passages = subject_terms(tokens), max(len(told), min(len(sources.texts), 3))
    facts = subject_terms(token for part in told if part.stance == "fact" for token in part.tokens)
    if not facts and len(told) < len(parts):
        return None  # What follows from a remark on the evidence is in no memo.
    share = max(_share(one, passages, sources) for one in (terms, facts or terms))
    if share >= ENOUGH or (len(terms) < 3 and any(token.period for token in tokens)):
        return None
    # A figure that is found in its place is better evidence than the words around it.
    has_figure = any(token.is_quantity and (token.value > 12 or token.kind != "number") for token in tokens)
    is_plain = not has_figure and (facts == terms or len(facts) > FEW_TERMS) and bool(facts)
    for memo in sources.store.memos(_likely_sources(tokens, sources)) if is_plain else ():
        if _share(terms, passages, Sources(sources.store, [memo])) >= share + BETTER_BY:
            return Problem(
                f"We did not find this in {sources.label}. {memo.global_id} is closer: {memo.title}."
            )
    if share < (TOO_LITTLE / 2 if has_figure else TOO_LITTLE):
        return Problem(f"We found too little of this in {sources.label}.")
    return None


def _links(passage: Sentence, sides: list[set[str]], names: set[str], sources: Sources) -> bool:
    """Whether a passage holds much of each side. If it gives a reason, half the words of one will do."""
    gives_reason = passage.has_tag("causes", "waiting") or any(w in passage.text for w in _CONSEQUENCES)
    # What both sides name, or the whole memo is about, cannot show a link. Nor can a name by itself.
    common = set.intersection(*sides) | sources.text_of(passage).title.terms
    own = [side - common if gives_reason else side - common - names or side - common for side in sides]
    covers = [sources.cover(terms, *sources.around(passage)) if terms else 1 for terms in own]
    is_half_there = all(2 * len(side & passage.terms) >= len(side) for side in sides)
    return min(covers) >= BOTH_SIDES or (gives_reason and (min(covers) >= WITH_A_REASON or is_half_there))


def cause_problems(claim: Claim, sources: Sources) -> Iterator[Problem]:
    """A cause and its effect must stand together in one memo. That both are somewhere shows no link."""
    names = subject_terms(token for token in claim.tokens[1:] if not claim.written(token).islower())
    for found in find_causes(claim.text, claim.assertions):
        sides = [terms for side in found if (terms := subject_terms(side))]
        nearest = [passage for side in sides for passage in sources.about(side, 8)]
        if sides and not any(_links(passage, sides, names, sources) for passage in nearest):
            yield Problem(f"We found no passage in {sources.label} that gives this as cause and effect.")


def overreach(aligned: Alignment) -> Problem | None:
    """ "All", "never" and "guarantees" need a passage that goes as far."""
    part, claim = aligned.part, aligned.part.sentence
    for token in part.tokens:
        # "All three" and "in all" go with a count.
        has_figure = any(
            one.is_quantity and one.word != "one" for one in part.tokens if one.phrase == token.phrase
        )
        has_figure |= token is claim.tokens[0] and bool(claim.amounts)
        beside = [*claim.before(token, 1), *claim.after(token, 2)]
        is_of_evidence = any(
            one.tags & {"papers", "durations"} or one.word in ("not", "nearly", "almost") for one in beside
        )
        is_range = token.word in ("all", "every")
        if "absolutes" in token.tags and not is_of_evidence and not (is_range and has_figure):
            tags = ("absolutes", "habitual") if is_range else ("absolutes",)
            if not any(one.sentence.has_tag(*tags) for one in aligned.near(aligned.clauses)):
                return Problem(f'We found no passage that goes as far as "{claim.written(token)}".')
    return None
