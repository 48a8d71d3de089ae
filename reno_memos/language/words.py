"""Folding, words and stems, for text that came out of a PDF."""

import re
import unicodedata
from functools import lru_cache

from Stemmer import Stemmer

_PLAIN = str.maketrans(
    dict.fromkeys("‘’‚′´", "'")
    | dict.fromkeys("“”„″", '"')
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("\u00ad\u200b\ufeff", "")
)
# Kerning makes extractors split a capital from its word. "A" and "I" are words themselves.
# A pattern that opens with its letters is scanned for much faster than one that opens by looking behind.
_SPLIT_CAPITAL = re.compile(r"([FPTVWY])(?<![\w.'-].) (?=[aeiouyr][a-z]{2,})")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]{1,20}")


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


WORD = re.compile(r"[^\W_]+(?:['’‘][^\W_]+)?")
STOP_WORDS = word_set(
    """a about after all also am an and any are as at be been before being but by can could did do does for
    from had has have he her here his how i if in into is it its just me more my no not of on or our out over
    she should so some than that the their them then there these they this those to too up us was we were what
    when where which while who whom why will with would you your"""
)


def squash(text: str) -> str:
    """One space for each run of white space. A passage changes in no other way before it is quoted."""
    return " ".join(text.split())


@lru_cache(maxsize=2_000)
def _plain(characters: str) -> str:
    decomposed = unicodedata.normalize("NFKD", characters.translate(_PLAIN))
    return "".join(char for char in decomposed if not unicodedata.combining(char))


def fold(text: str) -> str:
    """Text for matching: no ligatures, accents, curly quotes or split capitals. Offsets are not kept."""
    if not text.isascii():
        text = _NOT_ASCII.sub(lambda match: _plain(match[0]), text)
    return _SPLIT_CAPITAL.sub(lambda match: match[1], squash(text))


def words(text: str) -> list[str]:
    """The folded, lower-case words and numbers, without possessives."""
    return [word.removesuffix("'s") for word in WORD.findall(fold(text).lower())]


def unspaced(text: str) -> str:
    """The words run together, for comparing texts whatever their spacing and punctuation."""
    return "".join(words(text))


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    # A stemmer keeps state while it works, so threads cannot share one.
    return str(Stemmer("english", 0).stemWord(word))


def kindred_forms(word: str) -> tuple[str, ...]:
    """Return the forms that `stem` keeps apart from a short word: "urgent" for "urgency", and back."""
    if match := re.fullmatch(r"(\w{3,}[ae]n)(?:ts?|ces?|cy|cies)", word):
        return tuple(match[1] + ending for ending in ("t", "ce", "cy"))
    return ()


def singular(word: str) -> str:
    """Return a noun without its plural ending. Unlike `stem`, this keeps "parks" and "parking" apart."""
    if word.endswith("ies") and len(word) > 4:
        return f"{word[:-3]}y"
    return word if word.endswith(("ss", "us", "is")) else word.removesuffix("s")


def stems(text: str) -> list[str]:
    """The stems of the words that carry meaning."""
    return [stem(word) for word in words(text) if word not in STOP_WORDS]


def stem_set(text: str) -> frozenset[str]:
    return frozenset(map(stem, text.split()))


def slug(name: str) -> str:
    """A name as it stands in a URL."""
    return "-".join(re.findall(r"[a-z0-9]+", fold(name).lower().replace("'", "")))
