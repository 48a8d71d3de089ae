"""Checks that two like figures, dates or labels of a claim have not changed places."""

from itertools import combinations

from reno_memos.checker.sentence import Claim, Problem, Sentence, Weights
from reno_memos.checker.sources import Sources
from reno_memos.language.tokens import Token

# What a word tells of a value is multiplied by this for each word between them, and for each break.
FADE, BREAK = 0.8, 0.5
# Each value must fit the other's place better than that one does, and the two by this much in all.
LEAST_GAIN = 0.6
MOST_VALUES = 8


def _nearby(sentence: Sentence, value: Token) -> Weights:
    """Return the terms around a value, by their nearness, up to the next value of its kind."""
    weights: Weights = {}
    for side in (sentence.before, sentence.after):
        weight, phrase = 1.0, value.phrase
        for token in side(value, len(sentence.tokens)):
            if token.kind == value.kind:
                break
            weight *= BREAK if token.phrase != phrase else 1
            phrase = token.phrase
            if token.term:
                weights[token.term] = max(weight, weights.get(token.term, 0))
                weight *= FADE
    return weights


def _is_same(claimed: Token, stated: Token) -> bool:
    return claimed.period == stated.period if claimed.period else claimed.term == stated.term


def swap_problem(claim: Claim, sources: Sources) -> Problem | None:
    values = [token for token in claim.tokens if token.kind != "word" and token.word != "one"]
    stated = {
        value: [(s, _nearby(s, one)) for s, one in sources.values(value.kind) if _is_same(value, one)]
        for value in values[:MOST_VALUES]
    }

    def best(place: Token, value: Token) -> tuple[float, Sentence]:
        """Return the passage with this value that best fits the words at a place in the claim."""
        words = _nearby(claim, place)
        return max(((sources.fit(words, near), s) for s, near in stated[value]), key=lambda pair: pair[0])

    for first, second in combinations(filter(stated.get, stated), 2):
        if first.kind != second.kind or _is_same(first, second):
            continue
        gains = [best(a, b)[0] - best(a, a)[0] for a, b in ((first, second), (second, first))]
        if min(gains) > 0 and sum(gains) >= LEAST_GAIN:
            both = f"{claim.written(first)} and {claim.written(second)}"
            return Problem(f"The nearest passage has {both} the other way round.", best(first, second)[1])
    return None
