"""What a text is about: the names in it, and the things that it speaks of."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from reno_memos.language.lexicon import lexicon
from reno_memos.language.periods import without_dates
from reno_memos.language.tokens import Token
from reno_memos.language.words import STOP_WORDS, fold

_CAPITALISED = re.compile(r"\b[A-Z][A-Za-z]+(?: [A-Z][A-Za-z]*)*(?: (?:[0-9]{1,2}|[A-Z])\b(?![,.]?[0-9%]))?")
_NO_NAME = frozenset({"common_names", "streets", "places", "weekdays", "actors", "labels", "filler"})
_GENERAL = frozenset(
    {"actors", "general", "planned", "delayed", "cancelled", "waiting", "underway", "finished_states"}
    | {"weekdays", "adverbs", "proceeding", "reporting", "deadlines", "places", "streets", "rescheduling"}
)


@dataclass(frozen=True)
class Names:
    """Words of proper names, in lower case. `places` holds those of streets, parks and numbered things."""

    words: frozenset[str] = frozenset()
    places: frozenset[str] = frozenset()
    # These may be names too, or may only open a sentence or stand in a title.
    capitalised: frozenset[str] = frozenset()

    @classmethod
    def of(cls, parts: Sequence["Names"]) -> "Names":
        return cls(
            frozenset(word for part in parts for word in part.words),
            frozenset(word for part in parts for word in part.places),
            frozenset(word for part in parts for word in part.capitalised),
        )


def _is_telling(word: str) -> bool:
    return word not in STOP_WORDS and lexicon().tags(word).isdisjoint(_NO_NAME | _GENERAL)


@lru_cache(maxsize=20_000)
def find_names(text: str, *, is_title: bool = False) -> Names:
    """Return the names in a text. In a title, where every word has a capital, only a place is surely one."""
    text = without_dates(fold(text))
    named: set[str] = set()
    places: set[str] = set()
    capitalised: set[str] = set()
    for run in _CAPITALISED.finditer(text):
        words = run[0].lower().split()
        capitalised.update(words)
        if len(words) > 1 and (len(words[-1]) == 1 or words[-1].isdigit()) and words[-2] not in STOP_WORDS:
            places.add(" ".join(words[-2:]))  # "Ward 3", "Taxiway B"
        kinds = [at for at, word in enumerate(words) if lexicon().tags(word) & {"streets", "places"}]
        for at in kinds:
            places.update(filter(_is_telling, words[max(0, at - 2) : at]))
            # "Market" alone is an everyday word.
            if at and _is_telling(words[at - 1]):
                places.add(" ".join(words[at - 1 : at + 1]))
        before = text[: run.start()].rstrip()
        opens_sentence = not before[-1:].isalnum() and not before.endswith(",")
        if not is_title and not (opens_sentence and len(words) == 1):
            named.update(word for word in words if len(word) > 2 and _is_telling(word))
            if before.endswith((" at", " at the")):
                places.update(filter(_is_telling, words[:1]))
    return Names(frozenset(named | places), frozenset(places), frozenset(capitalised | places))


def things(tokens: Iterable[Token]) -> list[Token]:
    """Return the words that tell one task from another: not "staff", "project", "finish" or "expected"."""
    words = (token for token in tokens if token.kind == "word" and token.term)
    return [
        token
        for token in words
        if token.tags.isdisjoint(_GENERAL) and token.term not in ("begin", "complet", "end")
    ]
