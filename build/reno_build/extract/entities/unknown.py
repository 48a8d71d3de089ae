"""Pass 4, names that the registry lacks. They become suggestions, never entities."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reno_build.extract.entities.passages import Passage
from reno_build.extract.mentions import departments_of
from reno_memos.knowledge.city import working_city
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.names.words import KIND_WORDS, plain_words, standard_words
from reno_memos.knowledge.records import Memo, Suggestion
from reno_memos.language.periods import MONTH_NAMES
from reno_memos.language.words import STOP_WORDS, squash, word_set

# The last word of a name says what it is. These and the words below are singular.
HEAD_TYPES = {
    **dict.fromkeys(word_set("department division office team"), "department"),
    **dict.fromkeys(word_set("board commission committee"), "board"),
    **dict.fromkeys(
        word_set(
            "program project initiative plan study center facility park plaza trail bridge library "
            "station apartment campus motel theater pool plant shelter footbridge interceptor pipeline "
            "garage playground museum"
        ),
        "project",
    ),
    **dict.fromkeys(
        word_set("authority agency association foundation alliance coalition district inc llc group"),
        "agency",
    ),
}
# Words of the memo form, and of government at large, which tell no subject from another.
COMMON_WORDS = (
    word_set(
        "city reno nevada washoe county state federal council mayor staff memo memorandum update report "
        "status progress overview summary notice correction corrected revised annual quarterly monthly "
        "weekly fiscal year fy quarter phase item agenda meeting attachment exhibit table section chapter "
        "title ward public community service request record media budget financial fund funding fee "
        "schedule contract agreement award grant ordinance code policy process review outcome action new "
        "proposed draft final general regional local capital improvement master implementation next step "
        "background purpose director manager monday tuesday wednesday thursday friday saturday sunday"
    )
    | {month.lower() for month in MONTH_NAMES}
    | KIND_WORDS
    | HEAD_TYPES.keys()
)
_LEADING_WORDS = STOP_WORDS | word_set("during since following each both every under within per while")
_CAPITALISED = r"(?:[A-Z][\w'’-]*|\d+(?:st|nd|rd|th))"
# "Of" is part of a name only after these: "Design of the Juniper Flats Park" names the park.
_OF = r"(?:Department|Office|Division|Board|Commission|Association|University)\s+of(?:\s+the)?\s+"
_RUN = re.compile(rf"(?<![\w'’-])(?:{_OF}|{_CAPITALISED}\s+(?:&\s+)?)*{_CAPITALISED}")
_NEXT_WORDS = re.compile(r",?\s+\w+(?:\s+\w+)?")
_PIECE = re.compile(r"\S+")
_OFFICIAL = re.compile(
    r"\b(?:Council ?(?:member|man|woman)|Mayor|Director|Chief|Senator|Commissioner|Marshal)\s+"
    r"(?P<name>[A-Z][a-z]+ (?:[A-Z]\. )?[A-Z][A-Za-z'’-]+)\b(?! +[A-Z])"
)
# "Park" is a surname too, so a short name needs one of these before it.
_BEFORE_A_PLACE = re.compile(r"\b(?:at|in|near|[Tt]he)\s+$")
_AFTER_AN_ACRONYM = re.compile(r"[A-Z]\)\s*$")
_LONGEST_NAME = 8


@dataclass(frozen=True)
class ProperName:
    """A run of capitalised words that is no name of the registry."""

    text: str
    start: int
    words: tuple[str, ...]
    entity_type: str | None


def _leads_in(word: str) -> bool:
    return word.lower() in _LEADING_WORDS or bool(re.fullmatch(r"FY\d+", word))


def _is_distinctive(words: Sequence[str]) -> bool:
    telling = {word for word in words if word not in COMMON_WORDS and not word.isdigit()}
    return bool(telling and telling - working_city().name_words)


def _unknown_stretches(passage: Passage) -> Iterator[tuple[int, int]]:
    """Yield the parts of a passage between known names."""
    cuts = [(name.start, name.end) for name in passage.names]
    start = 0
    for cut_start, cut_end in sorted(cuts):
        if cut_start > start:
            yield start, cut_start
        start = max(start, cut_end)
    yield start, len(passage.text)


def _with_head(text: str, start: int, end: int, limit: int) -> int:
    """Where the name ends, if its last words are in lower case: "Juniper Flats skate park"."""
    following = _NEXT_WORDS.match(text, end, limit)
    pieces = list(_PIECE.finditer(text, end, following.end())) if following else []
    for piece in pieces:
        word = "".join(standard_words(plain_words(piece[0])))
        if piece[0] != "," and (not word or word in _LEADING_WORDS):
            break
        closes = word in {"inc", "llc"} or (text[end] != "," and " " in text[start:end])
        if word in HEAD_TYPES and closes:
            return piece.end()
    return end


def _with_owner(passage: Passage, start: int) -> int:
    """Where the name starts, if a known place or body opens it: "Truckee River Kayak Park"."""
    for name in passage.names:
        if name.entity.type in ("project", "agency") and passage.text[name.end : start] == " ":
            return name.start if passage.text[name.start].isupper() else start
    return start


def proper_names(passage: Passage) -> Iterator[ProperName]:
    text = passage.text
    for first, last in _unknown_stretches(passage):
        for run in _RUN.finditer(text, first, last):
            pieces = _PIECE.finditer(text, run.start(), run.end())
            start = next((piece.start() for piece in pieces if not _leads_in(piece[0])), None)
            if start is None:
                continue
            start = _with_owner(passage, start)
            written = squash(text[start : _with_head(text, start, run.end(), last)])
            words = standard_words(plain_words(written))
            is_whole = " " in written and not _AFTER_AN_ACRONYM.search(text, 0, start)
            if is_whole and 2 <= len(words) <= _LONGEST_NAME and _is_distinctive(words):
                surname = words[1:] == ["park"] and not _BEFORE_A_PLACE.search(text, 0, start)
                head = words[0] if " of " in written and words[0] in HEAD_TYPES else words[-1]
                yield ProperName(written, start, tuple(words), None if surname else HEAD_TYPES.get(head))


def _written_names(memo: Memo, passages: Sequence[Passage]) -> Iterator[tuple[str, str, str | None]]:
    yield from ((name, "department", None) for name in departments_of(memo))
    yield from ((name, "person", None) for name in memo.authors)
    for passage in (passage for passage in passages if passage.is_prose):
        for name in proper_names(passage):
            if name.entity_type:
                yield name.text, name.entity_type, passage.quoted
        # A person is suggested only with the title of an office, so no resident is.
        for official in _OFFICIAL.finditer(passage.text):
            if not COMMON_WORDS.intersection(standard_words(plain_words(official["name"]))):
                yield official["name"], "person", passage.quoted


def find_suggestions(memo: Memo, passages: Sequence[Passage], resolver: Resolver) -> tuple[Suggestion, ...]:
    found: dict[str, Suggestion] = {}
    for name, entity_type, passage in _written_names(memo, passages):
        if name not in found and not resolver.meanings(name):
            found[name] = Suggestion("name", name, (memo.global_id,), entity_type, passage)
    return tuple(found.values())
