"""Folding, words and sentences, for text that came out of a PDF."""

import re
import unicodedata
from collections.abc import Iterable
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
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?")
_BULLET = r"(?:[•▪●◦■\uf000-\uf0ff]|[o*–-](?=[ \t]))"
_LEADING_BULLET = re.compile(rf"^{_BULLET}\s*")
_BREAK = re.compile(
    rf"(?P<stop>[.!?][\"”’)]?)\s+(?=[\"“(]?[A-Z0-9$])|(?:^|\n)[ \t]*{_BULLET}[ \t]*|(?<=:)[ \t]*\n"
    r"|\n[ \t]*\n\s*(?=[A-Z0-9])"
)
_ABBREVIATION = re.compile(
    r"(?:\b(?:Sec|Mt|Mr|Mrs|Ms|Dr|St|Ave|Blvd|Rd|No|Inc|Co|Corp|Dept|Lt|Sgt|Jr|Sr|vs|approx|Jan|Feb|Mar|Apr|Jun|Jul"
    r"|Aug|Sept?|Oct|Nov|Dec|e\.g|i\.e)|(?<![\w-])[A-Z])$"
)
STOP_WORDS = frozenset(
    """a about after all also am an and any are as at be been before being but by can could did do does for
    from had has have he her here his how i if in into is it its just me more my no not of on or our out over
    she should so some than that the their them then there these they this those to too up us was we were what
    when where which while who whom why will with would you your""".split()  # noqa: SIM905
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
    return _SPLIT_CAPITAL.sub(r"\1", squash(text))


def words(text: str) -> list[str]:
    """The folded, lower-case words and numbers, without possessives."""
    return [word.removesuffix("'s") for word in _WORD.findall(fold(text).lower())]


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    # A stemmer keeps state while it works, so threads cannot share one.
    return str(Stemmer("english", 0).stemWord(word))


def stems(text: str) -> list[str]:
    """The stems of the words that carry meaning."""
    return [stem(word) for word in words(text) if word not in STOP_WORDS]


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """Start and end of each sentence or bullet point, in the unchanged text."""
    spans, start = [], 0
    for match in _BREAK.finditer(text):
        if match["stop"] == "." and _ABBREVIATION.search(text, max(0, match.start() - 8), match.start()):
            continue
        spans.append((start, match.end("stop") if match["stop"] else match.start()))
        start = match.end()
    spans.append((start, len(text)))
    trimmed = []
    for start, end in spans:
        piece = text[start:end]
        if body := _LEADING_BULLET.sub("", piece.strip()):
            first = start + piece.index(body)
            trimmed.append((first, first + len(body)))
    return trimmed


def sentences(text: str) -> list[str]:
    return [squash(text[start:end]) for start, end in sentence_spans(text)]


def slug(name: str) -> str:
    """A name as it stands in a URL."""
    return "-".join(re.findall(r"[a-z0-9]+", fold(name).lower().replace("'", "")))


def listed(items: Iterable[str], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *rest, final = list(items) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """`1 memo`, `3 memos`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
