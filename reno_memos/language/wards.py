"""Finds the numbered wards, or council districts, that a text names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from reno_memos.language.reading import Sentence
from reno_memos.language.times import Calendar

MAY_NAME_A_WARD = re.compile(r"\b(?:Wards?|Districts?)\b")
MOST_WARDS = 99


@dataclass(frozen=True)
class WardSpan:
    start: int
    end: int
    number: int
    # "Ward 3" or "District 3".
    name: str


def find_wards(sentence: Sentence) -> Iterator[WardSpan]:
    """Yield "Ward 3", "Third Ward" and each of "Wards 1, 4 and 5". A district must be a council district."""
    is_council_list = False
    for token in sentence.tokens:
        earlier = next(iter(sentence.before(token, 1)), None)
        start, word, number = token.start, token.kind.title(), token.value
        if token.kind == "district" and not sentence.written(token).isdigit():
            is_council_list = earlier is not None and earlier.word == "council"
        if sentence.written(token) == "Ward" and earlier and earlier.kind == "ordinal":
            start, word, number = earlier.start, "Ward", earlier.value
        is_ward = word == "Ward" or (word == "District" and is_council_list)
        # In lower case, as in "each ward two times", the number is seldom a name.
        is_name = not sentence.written(token).startswith(token.kind)
        if is_ward and is_name and number in range(1, MOST_WARDS + 1):
            yield WardSpan(start, token.end, int(number), f"{word} {int(number)}")


def ward_numbers(text: str) -> set[int]:
    """Return the numbers of the wards in a name or a title."""
    if not MAY_NAME_A_WARD.search(text):
        return set()
    return {ward.number for ward in find_wards(Sentence(text, Calendar(date(2000, 1, 1))))}
