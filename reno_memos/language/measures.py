"""The quantities of a sentence, each with its unit, as opposed to numbers that name or date things."""

from dataclasses import dataclass
from typing import Literal, cast

from reno_memos.language.quantities import Kind
from reno_memos.language.reading import Sentence
from reno_memos.language.tokens import Token

Hedge = Literal["about", "over", "under"]
_HEDGES: tuple[Hedge, ...] = ("about", "over", "under")
UNITS = {"money": "USD", "percent": "percent"}
_STREET_NAME_WORDS = 4


@dataclass(frozen=True)
class Quantity:
    text: str
    value: float
    kind: Kind
    # "USD", "percent", or the words for what is counted. None where the sentence does not say.
    unit: str | None = None
    hedge: Hedge | None = None
    # 1 or -1 where it is said to be, or to end, a rise or a fall.
    direction: int = 0


def _is_address(sentence: Sentence, token: Token) -> bool:
    for place, word in enumerate(sentence.after(token, _STREET_NAME_WORDS)):
        if word.kind != "ordinal" and not sentence.written(word)[0].isupper():
            return False
        # In "12 Street Closures" the street has no name.
        if place and "streets" in word.tags:
            return True
    return False


def _is_part_of_name(sentence: Sentence, token: Token) -> bool:
    """Return True for the numbers of "Highway 40", "#12", "12-month", "4:00" and "100 Elm Street"."""
    before, after = sentence.text[: token.start][-2:], sentence.text[token.end : token.end + 2]
    if before.endswith(("#", "/")) or after.startswith("/") or (after[:1].isalpha()):
        return True
    if (before.endswith(":") and before[0].isdigit()) or (after.startswith(":") and after[1:].isdigit()):
        return True
    if sentence.text.startswith("-point", token.end):
        return False
    if (before.endswith("-") and before[0].isalpha()) or (after.startswith("-") and after[1:].isalpha()):
        return True
    previous = sentence.before(token, 1)
    follows_name = bool(previous) and previous[0].start > 0 and previous[0].end + 1 == token.start
    if follows_name and previous[0].kind == "word" and sentence.written(previous[0])[0].isupper():
        return not any(
            sentence.written(word).islower() and word.word.endswith("s") for word in sentence.unit(token)
        )
    return _is_address(sentence, token)


def measured_tokens(sentence: Sentence) -> list[Token]:
    """Return the tokens that give an amount of something."""
    found = []
    for token in sentence.tokens:
        if token.kind != "number":
            found += [token] if token.is_quantity else []
        elif not sentence.is_in_time(token) and not _is_part_of_name(sentence, token):
            # A lone "one" is a pronoun.
            found += [token] if token.word != "one" or sentence.unit(token) else []
    return found


def quantity_of(sentence: Sentence, token: Token) -> Quantity:
    counted = " ".join(sentence.written(word) for word in sentence.unit(token)) or None
    unit = UNITS.get(token.kind, counted)
    tags = {tag for before in sentence.before(token, 1) for tag in before.tags}
    hedge = next((name for name in _HEDGES if name in tags), None)
    kind = cast(Kind, token.kind)
    return Quantity(sentence.written(token), token.value, kind, unit, hedge, sentence.direction(token))


def find_quantities(sentence: Sentence) -> list[Quantity]:
    return [quantity_of(sentence, token) for token in measured_tokens(sentence)]
