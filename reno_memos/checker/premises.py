"""Chooses the passages that a statement is judged against, and words them as one text."""

from collections.abc import Iterator, Sequence

from reno_memos.checker.sentence import Claim, Sentence, Weights
from reno_memos.checker.sources import Sources
from reno_memos.checker.stated import is_dated, names_a_memo
from reno_memos.language.periods import long_date
from reno_memos.language.tokens import Token
from reno_memos.retrieval.embeddings import similarity, stored_similarity

# How many passages are tried for their words, and how many more for their meaning.
BY_WORDS, BY_MEANING = 20, 8
LONGEST_PASSAGE, LONGEST_LEAD_IN = 420, 140
# Beside its share of the words, a passage gains by its meaning and by being the first of its memo.
MEANING_WORTH, NEW_MEMO_WORTH = 0.6, 0.1
# It loses by repeating one already chosen, whose words then count for less.
REPEAT_COST, ALREADY_FOUND = 0.2, 0.35
IN_A_HEADING = 0.5


def worded(passage: Sentence) -> str:
    """Return a passage as a sentence. A row or a bullet point comes after what it stands under."""
    text = passage.text.strip()[:LONGEST_PASSAGE]
    if text.endswith("."):
        return text
    lead_in = passage.lead_in.text.rstrip(":")[:LONGEST_LEAD_IN] if passage.lead_in else ""
    return f"{lead_in}: {text}." if lead_in else f"{text}."


def meant_by(claim: Claim, tokens: Sequence[Token], sources: Sources) -> Sources:
    """Return the memos that these words name, as "the March update" does, or else all that are cited."""
    days = [token for token in tokens if token.period]
    named = [text.memo for text in sources.texts if any(is_dated(text, day) for day in days)]
    return (
        Sources(sources.store, named) if named and all(names_a_memo(claim, day) for day in days) else sources
    )


def _cosines(text: str, terms: set[str], sources: Sources) -> dict[Sentence, float]:
    """Return the passages that may bear on a text, with how near each is in meaning."""
    passages = [one for one in sources.sentences if not one.is_title]
    stored = stored_similarity(sources.store, text, [one.text for one in passages])
    by_meaning = sorted((one for one in passages if one.text in stored), key=lambda one: -stored[one.text])
    by_words = (one for one in sources.about(terms, BY_WORDS) if one is not sources.text_of(one).title)
    near = list(dict.fromkeys([*by_words, *by_meaning[:BY_MEANING]]))
    cosines = similarity(sources.store, text, [one.text for one in near]) or [0.0] * len(near)
    return dict(zip(near, cosines, strict=True))


def nearest_in_meaning(text: str, terms: set[str], sources: Sources) -> list[Sentence]:
    cosines = _cosines(text, terms, sources)
    return sorted(cosines, key=lambda one: -cosines[one] - sources.cover(terms, one) / 2)


def passages_for(text: str, wanted: Weights, sources: Sources) -> Iterator[Sentence]:
    """Yield the best passage for a statement, and then each that adds most to those before it."""
    cosines = _cosines(text, set(wanted), sources)
    missing = {term: weight * sources.rarity(term) for term, weight in sorted(wanted.items())}
    whole = sum(missing.values()) or 1
    chosen: list[Sentence] = []

    def worth(one: Sentence) -> float:
        held = {term: IN_A_HEADING * weight for term, weight in one.background.items()}
        held |= dict.fromkeys(one.terms, 1)
        share = sum(weight * held.get(term, 0) for term, weight in missing.items()) / whole
        repeated = max((len(one.terms & other.terms) for other in chosen), default=0) / (len(one.terms) or 1)
        is_new_memo = all(other.global_id != one.global_id for other in chosen)
        return share + MEANING_WORTH * cosines[one] + NEW_MEMO_WORTH * is_new_memo - REPEAT_COST * repeated

    while left := [one for one in cosines if one not in chosen]:
        chosen.append(max(left, key=worth))
        yield chosen[-1]
        for term in chosen[-1].terms & missing.keys():
            missing[term] *= ALREADY_FOUND


def premise(passages: Sequence[Sentence], sources: Sources) -> str:
    """Return the passages in their own order, after the date and title of each memo."""
    parts = []
    for text in sources.texts:
        if own := [worded(one) for one in text.sentences if one in passages]:
            parts += [f"Memo of {long_date(text.published)}, {text.memo.title}:", *own]
    return " ".join(parts)
