"""Finds people's names, street addresses and ways to reach someone, and tells officials from others."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from reno_build.documents.privacy.vocabulary import BUSINESS, JOB_TITLE, PLACE_OR_WORKS, STREET
from reno_memos.language.words import STOP_WORDS, fold

_CAPITALISED = r"[A-ZÀ-Þ](?:[^\W\d_]|['’-](?=[A-ZÀ-Þa-z]{2}))+"
_SPACE = r"(?:[ \u00a0]+\n?|\n)"
_STREET_WORD = rf"(?:[NSEW]\.?|\d+(?i:st|nd|rd|th)|{_CAPITALISED})"
ADDRESS = re.compile(
    rf"(?<![\w$./:-])(?<!\d,(?=\d{3}\b))\d{{1,6}}[A-Z]?(?: 1/2)?{_SPACE}(?:{_STREET_WORD}{_SPACE}){{1,4}}?"
    rf"(?=[A-Z])(?i:{STREET.pattern})(?:\.?,? (?:(?i:apt|unit|space)\.? ?#?|#)\w+)?"
)
CONTACT = re.compile(
    r"(?<![\w-])(?:\(\d{3}\) ?|\d{3}[-. ])?\d{3}[-.]\d{4}(?![\w-])|(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.\w+)+"
)
_WORD = re.compile(rf"(?<![\w'’-]){_CAPITALISED}")
_SURNAME = re.compile(
    rf"{_SPACE}(?:(?:[A-Z]\.?|de|del|la|van|von) ){{0,2}}(?P<surname>{_CAPITALISED})| (?P<initial>[A-Z]\.)"
)
_HONORIFIC = re.compile(
    rf"\b(?:Mrs?|Ms|Mx|Miss)\.?{_SPACE}(?:{_CAPITALISED} )??{_CAPITALISED}(?! [A-Z][a-z])"
)
_PLACE_PREFIX = re.compile(r"(?i)\b(?:san|santa|saint|mount|fort)\s\Z")
_NEXT_WORD = re.compile(rf"{_SPACE}(?:& )?({_CAPITALISED})|, (Inc|LLC)")
# A title stands just before its name, or a few words after it. So does a label of the memo's header.
_TITLE_BEFORE = re.compile(
    rf"(?:{JOB_TITLE.pattern}[.,:]?\s+|(?-i:\b(?:FROM|CC):)[^\n:]*"
    r"|\b(?:moved|seconded|sponsored|presented|prepared|approved) by:?\s+)(?:m[rs]+\.? )?\Z",
    re.IGNORECASE,
)
_TITLE_AFTER = re.compile(
    r"(?:,\s+(?:[\w'’.&-]+,?\s+){0,4}?|[\s(|–—-]+(?:[A-Z][A-Za-z'’]*\s+|and |& ){0,4}?)"
    rf"(?i:{JOB_TITLE.pattern})|,?\s+(?:of|from|with)\s+the\s+[A-Z]"
)
_SUBJECT = re.compile(r"(?i)\b(?:subject|re)\s*:")
LONGEST_HEADER = 1500


@dataclass(frozen=True)
class Name:
    start: int
    end: int
    # Folded and in lower case. A given name that stands alone is the only one.
    words: tuple[str, ...]
    is_official: bool = False

    @property
    def is_full(self) -> bool:
        return len(self.words) > 1


@cache
def _given_names() -> frozenset[str]:
    lines = Path(__file__).with_name("given_names.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(name for line in lines if not line.startswith("#") for name in line.split())


def is_given_name(word: str) -> bool:
    return fold(word).lower().partition("-")[0] in _given_names()


def _is_thing(word: str) -> bool:
    return any(kind.fullmatch(word) for kind in (BUSINESS, PLACE_OR_WORKS, STREET))


def could_be_surname(word: str) -> bool:
    return not (_is_thing(word) or JOB_TITLE.fullmatch(word) or word.lower() in STOP_WORDS)


def _names_a_thing(text: str, end: int) -> bool:
    """Return True if the words that end here run on into the name of a street, a place or a business."""
    following = _NEXT_WORD.match(text, end)
    word = following and (following[1] or following[2])
    return bool(word and _is_thing(word))


def _places(text: str) -> Iterator[tuple[int, int]]:
    """Yield each given name with the rest of its name, and each name after Mr. or Ms."""
    position = 0
    for word in _WORD.finditer(text):
        if word.start() < position:
            continue
        if polite := _HONORIFIC.match(text, word.start()):
            position = polite.end()
        elif is_given_name(word[0]) and not _PLACE_PREFIX.search(
            text, max(0, word.start() - 7), word.start()
        ):
            position = word.end()
            # A middle name may be a given name too.
            for _ in range(2):
                rest = _SURNAME.match(text, position)
                if not rest or not could_be_surname(rest["surname"] or "initial"):
                    break
                position = rest.end()
                if not is_given_name(rest["surname"] or ""):
                    break
        else:
            continue
        if not _names_a_thing(text, position):
            yield word.start(), position


def find_names(text: str) -> list[Name]:
    """Return the people named. Whoever has a title anywhere in the text is an official throughout."""
    text = ADDRESS.sub(lambda address: "#" * len(address[0]), text)
    found = [(start, end, tuple(fold(text[start:end]).lower().split())) for start, end in _places(text)]
    subject = _SUBJECT.search(text, 0, LONGEST_HEADER)
    # The people above the subject wrote the memo or receive it.
    header_end = subject.start() if subject else 0
    officials = {
        words
        for start, end, words in found
        if start < header_end
        or _TITLE_BEFORE.search(text[max(0, start - 80) : start])
        or _TITLE_AFTER.match(text, end)
    }
    # "Ms. Marsh" and "Ada" are the official Ada Marsh.
    parts = {word for words in officials for word in words}
    names = []
    for start, end, words in found:
        is_short = len(words) == 1 or bool(_HONORIFIC.match(text, start))
        is_official = words[:2] in officials or words in officials or (is_short and words[-1] in parts)
        names.append(Name(start, end, words, is_official))
    return names
