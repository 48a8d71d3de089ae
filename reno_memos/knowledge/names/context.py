"""Decides whether some words that spell a listed name are that name where they stand."""

import re
from functools import cached_property

from reno_memos.knowledge.names.index import Form, NameIndex
from reno_memos.knowledge.names.people import TITLES, is_title
from reno_memos.knowledge.names.words import (
    BODY_WORDS,
    JOINING_WORDS,
    KIND_WORDS,
    SPELLINGS,
    is_acronym,
    plain,
    plain_words,
    standard,
)
from reno_memos.language.words import STOP_WORDS, WORD, word_set

LOOK_BACK = 80
# Before the name of a City body, these make it another government's, or a job title.
_OTHER_OWNERS = word_set(
    "county state federal regional national international university tribal airport assistant deputy"
)
# After a name, these make it part of another body's.
_OTHER_BODIES = word_set("authority district agency association institute foundation")
# These one-word names mean the body even in lower case. Others, such as "fire", are more often a topic.
_ALWAYS_BODIES = word_set("council police finance congress")

_WORD_BEFORE = re.compile(r"\b(\w+)(?:['’]s)? +(?:(?:[Cc]ity|Department of|Office of) +)?\Z")
_WORD_AFTER = re.compile(r" +(\w+)")
_SENTENCE_START = re.compile(r"(?:^|[.!?:•]|\n\s*\n)\s*$")
_NAME_ENDS = re.compile(r" *(?:$|[\n,;)\d]|staff\b)")
_REST_OF_A_NAME = re.compile(r"\b(?:Department|Director) of (?:[A-Z]\w+,\s)+(?:[A-Z]\w+,?\s)?and\s$")


class Context:
    """One text, in which names are being found. `casual` is for a typed question."""

    def __init__(self, index: NameIndex, text: str, *, casual: bool) -> None:
        self._index = index
        self._places = index.places
        self._text = text
        self._casual = casual

    def before(self, position: int) -> str:
        return self._text[max(0, position - LOOK_BACK) : position]

    def word_after(self, position: int) -> str:
        """The next word on the same line, or the empty string."""
        found = _WORD_AFTER.match(self._text, position)
        return found[1] if found else ""

    def supports(self, form: Form, start: int, end: int) -> bool:
        """Return True if the text from `start` to `end`, which spells the form, is its name."""
        written = self._text[start:end]
        if self._is_anothers(form, start) or self._is_in_longer_name(form, start, end):
            return False
        if is_acronym(form.text) and not any(map(str.isdigit, form.text)):
            return self._is_acronym(form, start, end)
        if form.text.startswith("the "):
            article = self.before(start).lower().split()[-1:] == ["the"]
            return article and (self._casual or written[0].isupper()) and not self.word_after(end).istitle()
        if plain(written) in TITLES:
            return False
        # An abbreviation such as "PD" has many meanings, so alone it needs "the".
        if plain(written) in SPELLINGS and plain_words(self.before(start))[-1:] != ["the"]:
            return False
        if len(form.words) == 1 and form.entity.type != "project":
            return self._is_one_word_name(form, start, end)
        if self._casual or form.text[0].islower() or form.words[-1] in KIND_WORDS:
            return True
        return _capitals(written) >= min(2, _capitals(form.text))

    def _is_acronym(self, form: Form, start: int, end: int) -> bool:
        written, letters = self._text[start:end], plain(form.text)
        # "NABs" is a plural, but "PWS" is another acronym.
        if written.isupper() and written.endswith("S") and len(plain(written)) > len(letters):
            return False
        if letters in STOP_WORDS:
            # Among capitals, as in "FOLLOW-UP", it is the everyday word.
            line = (
                self.before(start).rpartition("\n")[2] + self._text[end : end + LOOK_BACK].partition("\n")[0]
            )
            return written.isupper() and not line.isupper()
        is_typed = self._casual and " " not in written and letters not in self._index.everyday_acronyms
        return _capitals(written) > 1 or is_typed

    def _is_anothers(self, form: Form, start: int) -> bool:
        """Return True if the word before names another owner, as in "Elm County Public Works"."""
        before = self.before(start)
        found = _WORD_BEFORE.search(before)
        if not found or not (self._casual or found[1][0].isupper()):
            return False
        owner, own_words = plain(found[1]), plain_words(form.entity.name)
        if owner in JOINING_WORDS or owner in self._places.home_words or owner in own_words:
            return False
        if form.shortened and not self._casual:
            return True
        if self._places.is_in(form.text) or is_acronym(form.text):
            return False
        is_the_citys = form.entity.type in ("department", "board")
        if is_the_citys and (owner in _OTHER_OWNERS or owner in self._places.others):
            return True
        return (is_the_citys or self._places.is_in(form.entity.name)) and self._is_unknown_name(found[1])

    def _is_unknown_name(self, word: str) -> bool:
        """Return True for a proper noun, such as another city's name, that no local name holds."""
        letters = plain(word)
        is_known = letters in STOP_WORDS or letters in self._index.local_vocabulary or is_title(letters)
        return not is_known and word.isalpha() and word.istitle() and word in self._proper_nouns

    @cached_property
    def _proper_nouns(self) -> set[str]:
        """The words that the text never writes in lower case, though they do not open a sentence."""
        found = list(WORD.finditer(self._text))
        lower = {word[0] for word in found if word[0].islower()}
        proper: set[str] = set()
        in_prose = False
        end = 0
        for word in found:
            in_prose = in_prose and self._text[end : word.start()] in (" ", ", ")
            if in_prose and word[0].lower() not in lower:
                proper.update(word[0].replace("’", "'").split("'"))
            in_prose = in_prose or word[0].islower()
            end = word.end()
        return proper

    def _is_in_longer_name(self, form: Form, start: int, end: int) -> bool:
        """Return True within a name such as "Waste Management Authority"."""
        if form.entity.type == "project" or self._places.is_in(form.text):
            return False
        after = self.word_after(end)
        heads_another = after.istitle() and plain(after) in _OTHER_BODIES
        return heads_another or bool(_REST_OF_A_NAME.search(self.before(start)))

    def _is_one_word_name(self, form: Form, start: int, end: int) -> bool:
        """Return True if a name of one word is capitalised, and not just by its place in a sentence."""
        after = self.word_after(end)
        if standard(plain(after)) in BODY_WORDS - {"office", "unit", "company"}:
            return True
        is_topic = form.words[0] not in _ALWAYS_BODIES
        if self._casual and not is_topic:
            return True
        written, before = self._text[start:end], self.before(start)
        if not written[0].isupper() or len(written) < len(form.text) or after.istitle():
            return False
        if form.text == form.entity.name and form.entity.type == "agency":
            return True
        if _SENTENCE_START.search(before):
            return not is_topic or bool(_NAME_ENDS.match(self._text, end))
        previous = _WORD_BEFORE.search(before)
        if not previous or not previous[1].istitle() or previous[0].endswith(("of ", "City ")):
            return True
        opens_sentence = bool(_SENTENCE_START.search(before[: previous.start()]))
        return plain(previous[1]) in self._places.home_words or (opens_sentence and not is_topic)


def _capitals(text: str) -> int:
    return sum(map(str.isupper, text))
