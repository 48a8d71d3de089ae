"""Numbers written as words: "twenty-six", "fourth"."""

import re
from dataclasses import dataclass
from functools import cache

from text_to_num import alpha2digit, find_numbers

SMALL_NUMBERS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    *("twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"),
    *("eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth"),
    *("eighteenth", "nineteenth", "twentieth"),
)
_ONE_WORD = "|".join(sorted((*SMALL_NUMBERS, *TENS, "hundred"), key=len, reverse=True))
# For use in other patterns: "7", "seven", "forty-five". `number_of` gives the value of a match.
COUNT_PATTERN = rf"(?:[0-9]{{1,3}}|(?:{_ONE_WORD})(?:[ -](?:{_ONE_WORD})){{0,2}})"

_HAS_NUMBER_WORD = re.compile(rf"\b(?:{_ONE_WORD}|{'|'.join(ORDINALS)}|thousand|\w+tieth)\b", re.I)
_PIECE = re.compile(r"[A-Za-z]+|[^A-Za-z\s-]|\s-\s")


@dataclass(frozen=True)
class SpelledNumber:
    start: int
    end: int
    value: float
    is_ordinal: bool


@dataclass(frozen=True)
class _Piece:
    """A word or a mark, as text2num wants it."""

    match: re.Match[str]

    def text(self) -> str:
        return self.match[0]

    def nt_separated(self, previous: object) -> bool:
        return False

    def not_a_number_part(self) -> bool:
        return False


def find_spelled(text: str) -> list[SpelledNumber]:
    """Return every number that is written in words, in order."""
    if not _HAS_NUMBER_WORD.search(text):
        return []
    pieces = [_Piece(match) for match in _PIECE.finditer(text)]
    found = []
    for number in find_numbers(pieces, "en", 0):
        start, end = pieces[number.start].match.start(), pieces[number.end - 1].match.end()
        found.append(SpelledNumber(start, end, number.value, number.is_ordinal))
    return found


def number_of(written: str) -> int | None:
    """Return the whole number that all of the text is: 4 for "4", "4th", "four" and "fourth"."""
    match = re.fullmatch(r"([0-9]{1,15})(?:st|nd|rd|th)?", alpha2digit(written.lower(), "en", 0))
    return int(match[1]) if match else None


@cache
def _twins() -> dict[str, str]:
    in_digits = {word: alpha2digit(word, "en", 0) for word in (*SMALL_NUMBERS, *TENS, *ORDINALS)}
    return in_digits | {digits: word for word, digits in in_digits.items()}


def number_forms(word: str) -> tuple[str, ...]:
    """Return the ways to write a word: ("4th", "fourth") for "4th", and the word alone if it is no number."""
    twin = _twins().get(word.lower())
    return (word, twin) if twin else (word,)
