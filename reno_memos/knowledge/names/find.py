"""Finding names in running text. The text is never changed: a name is a span of it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from reno_memos.knowledge.names.index import Form, NameIndex, entities_of, spellings
from reno_memos.knowledge.names.people import TITLES, People, is_title
from reno_memos.knowledge.names.words import (
    CITY_WORDS,
    EVERYDAY_NAMES,
    EVERYDAY_WORDS,
    JOINING_WORDS,
    KIND_WORDS,
    OTHER_OWNERS,
    TOPIC_NAMES,
    WORD,
    initials,
    is_acronym,
    plain,
)
from reno_memos.knowledge.records import Entity

_LOOK_BACK = 80
_BREAK = re.compile(r"[^\s\-\u2010-\u2015/'’]")
_ABBREVIATION_STOP = re.compile(r"\b([A-Z]\w?|Ave|Blvd|Dept)\.")
_POSSESSIVE = re.compile(r"['’]s$")
_WORD_BEFORE = re.compile(r"\b(\w+)(?:['’]s)? +$")
_OWNER_BEFORE = re.compile(r"\b(\w+)(?:['’]s)? +(?:[Cc]ity +)?$")
_CAPITAL_AFTER = re.compile(r" +[A-Z][a-z]")
_SENTENCE_START = re.compile(r"(?:^|[.!?:•]|\n\s*\n)\s*$")
_NAME_ENDS = re.compile(r" *(?:$|[\n,;)\d]|staff\b)")
_CITY_BEFORE = re.compile(
    r"\b(?:(?:City of Reno|Reno|City)(?:['’]s)? +)?(?:(?:Department|Office) of (?:the )?)?$",
    re.IGNORECASE,
)
_KIND_AFTER = {
    "department": re.compile(r"\s(?:department|dept|division|team)\b", re.IGNORECASE),
    "project": re.compile(r"(?:\s(?:pilot|program|project))+\b", re.IGNORECASE),
}


@dataclass(frozen=True, slots=True)
class NameSpan:
    start: int
    end: int
    entity: Entity


@dataclass(frozen=True, slots=True)
class _Hit:
    start: int
    end: int
    meanings: list[Entity]


class NameFinder:
    """One search of one text."""

    def __init__(self, index: NameIndex, people: People, text: str, *, casual: bool) -> None:
        self._index = index
        self._people = people
        self._text = text
        self._casual = casual
        self._tokens = list(WORD.finditer(text))
        self._words = [plain(token[0]) for token in self._tokens]

    def spans(self) -> list[NameSpan]:
        hits = list(self._hits())
        redefined = {self._written(hit) for hit in hits if self._is_redefined(hit)}
        hits = [hit for hit in hits if self._written(hit) not in redefined]
        certain = [hit for hit in hits if len(hit.meanings) == 1]
        settled = ((hit, _settle(hit, certain)) for hit in hits)
        return [NameSpan(hit.start, hit.end, entity) for hit, entity in settled if entity]

    def _written(self, hit: _Hit) -> str:
        return self._text[hit.start : hit.end]

    def _before(self, position: int) -> str:
        return self._text[max(0, position - _LOOK_BACK) : position]

    def _hits(self) -> Iterator[_Hit]:
        taken = 0
        for at, token in enumerate(self._tokens):
            if token.start() < taken or self._words[at] in JOINING_WORDS:
                continue
            if hit := self._listed_name(at, taken) or self._person(at, taken):
                taken = hit.end
                yield hit

    def _walk(self, first: int) -> list[tuple[int, list[Form]]]:
        """The forms that start at this word, with the word where each ends, longest first."""
        found = []
        prefixes = {""}
        for at in range(first, len(self._words)):
            word = self._words[at]
            longer = (prefix + spelling for prefix in prefixes for spelling in spellings(word))
            prefixes = {prefix for prefix in longer if prefix and self._index.continues(prefix)}
            if not prefixes:
                break
            if word not in JOINING_WORDS:
                forms = [form for key in sorted(prefixes) for form in self._index.under(key)]
                found.append((at, forms))
        return found[::-1]

    def _listed_name(self, first: int, taken: int) -> _Hit | None:
        if not self._index.may_open(self._words[first]):
            return None
        start = self._tokens[first].start()
        for last, forms in self._walk(first):
            end = self._tokens[last].end()
            if forms := [form for form in forms if self._reads_as(form, start, end)]:
                return self._widen(_Hit(start, end, entities_of(forms)), forms[0], taken)
        return None

    def _reads_as(self, form: Form, start: int, end: int) -> bool:
        written = self._text[start:end]
        if not set(_BREAK.findall(_between_words(written))) <= set(form.text):
            return False
        if written.count("\n") > 1 or self._is_anothers(form, start):
            return False
        capitals = sum(map(str.isupper, written))
        if is_acronym(form.text) and not any(map(str.isdigit, form.text)):
            typed = self._casual and " " not in written and plain(form.text) not in EVERYDAY_WORDS
            # "NABs" is a plural, but "PWS" is another acronym.
            longer = written.isupper() and len(plain(written)) > len(plain(form.text))
            return (capitals > 1 or typed) and not (longer and written.endswith("S"))
        if form.text.startswith("the "):
            return self._follows_the(start, end)
        if plain(written) in TITLES:
            return False
        if len(form.words) == 1 and form.words[0] in EVERYDAY_NAMES | TOPIC_NAMES:
            return self._everyday_word_is_name(form, start, end)
        if self._casual:
            return True
        if form.text[0].islower() or form.words[-1] in KIND_WORDS:
            return True
        return capitals >= min(2, sum(map(str.isupper, form.text)))

    def _follows_the(self, start: int, end: int) -> bool:
        capitalised = self._casual or self._text[start].isupper()
        article = self._before(start).lower().split()[-1:] == ["the"]
        return article and capitalised and not _CAPITAL_AFTER.match(self._text, end)

    def _is_anothers(self, form: Form, start: int) -> bool:
        """Whether the words of a City body name another's here, as in "Sparks City Council"."""
        before = _OWNER_BEFORE.search(self._before(start))
        if not before or not (self._casual or before[1][0].isupper()):
            return False
        if form.shortened and not self._casual and plain(before[1]) not in JOINING_WORDS | CITY_WORDS:
            return True
        of_the_city = form.entity.type in {"department", "board"}
        return of_the_city and plain(before[1]) in OTHER_OWNERS and not form.text.startswith("Reno")

    def _everyday_word_is_name(self, form: Form, start: int, end: int) -> bool:
        if _KIND_AFTER["department"].match(self._text, end):
            return True
        is_topic = form.words[0] in TOPIC_NAMES
        if self._casual and not is_topic:
            return True
        written, before = self._text[start:end], self._before(start)
        if not written[0].isupper() or len(written) < len(form.text):
            return False
        if _CAPITAL_AFTER.match(self._text, end):
            return False
        if _SENTENCE_START.search(before):
            return not is_topic or bool(_NAME_ENDS.match(self._text, end))
        previous = _WORD_BEFORE.search(before)
        if not previous or not previous[1].istitle():
            return True
        opens_sentence = bool(_SENTENCE_START.search(before[: previous.start()]))
        return previous[1] in {"City", "Reno"} or (opens_sentence and not is_topic)

    def _widen(self, hit: _Hit, form: Form, taken: int) -> _Hit:
        """Take in "City of Reno" and "Department" around a name, and leave out a possessive."""
        start, end = hit.start, hit.end
        kind = form.entity.type
        if _POSSESSIVE.search(self._written(hit)) and not _POSSESSIVE.search(form.text):
            end -= 2
        elif kind in _KIND_AFTER and (after := _KIND_AFTER[kind].match(self._text, end)):
            next_is_name = self._text.startswith(" of ", after.end()) or after[0][0] == "\n"
            end = end if next_is_name else after.end()
        if kind in {"department", "board"} and (city := _CITY_BEFORE.search(self._before(start))):
            start = start - len(city[0]) if start - len(city[0]) >= taken else start
        return _Hit(start, end, hit.meanings)

    def _person(self, first: int, taken: int) -> _Hit | None:
        """A surname, with the given name, initial or title before it that says whose it is."""
        if not self._people.has_surname(self._surname(first)):
            return None
        if not (self._casual or self._tokens[first][0][0].isupper()):
            return None
        last = first
        while last + 1 < len(self._words) and self._people.has_surname(self._surname(last + 1)):
            last += 1
        surname = [self._surname(at) for at in range(first, last + 1)]
        end = self._tokens[last].end() - 2 * bool(_POSSESSIVE.search(self._tokens[last][0]))
        for lead in range(max(0, first - 2), first):
            start, before = self._tokens[lead].start(), self._words[lead:first]
            if before[0] in JOINING_WORDS or len(before[0]) == 1 or start < taken:
                continue
            if before[-1] in JOINING_WORDS or _BREAK.search(_between_words(self._text[start:end])):
                continue
            found = self._people.named([*before, *surname])
            if found and (is_title(before[-1]) or _has_given_name(found, before[0])):
                return _Hit(start, end, found)
        word = "".join(surname)
        if self._casual and len(word) > 4 and word not in EVERYDAY_WORDS:
            return _Hit(self._tokens[first].start(), end, self._people.named(surname))
        return None

    def _surname(self, at: int) -> str:
        word = self._words[at]
        return word[:-1] if word.endswith("s") and _POSSESSIVE.search(self._tokens[at][0]) else word

    def _is_redefined(self, hit: _Hit) -> bool:
        """Whether the text gives a listed acronym another meaning: "Red Tag Count (RTC)"."""
        written, before = self._written(hit), self._before(hit.start)
        if not is_acronym(written) or not before.endswith("("):
            return False
        if not initials(before).endswith(plain(written)):
            return False
        spelled = NameFinder(self._index, self._people, before, casual=True)._hits()
        return not any(set(other.meanings) & set(hit.meanings) for other in spelled)


def _between_words(written: str) -> str:
    return WORD.sub("", _ABBREVIATION_STOP.sub(r"\1", written))


def _has_given_name(people: list[Entity], word: str) -> bool:
    return any(plain(person.name)[:2] == word[:2] for person in people)


def _settle(hit: _Hit, certain: list[_Hit]) -> Entity | None:
    """An ambiguous name means what the same text spells out nearest to it."""
    if len(hit.meanings) < 2:
        return hit.meanings[0] if hit.meanings else None
    spelled = [other for other in certain if other.meanings[0] in hit.meanings]
    earlier = [other for other in spelled if other.start < hit.start]
    nearest = earlier[-1:] or spelled[:1]
    return nearest[0].meanings[0] if nearest else None
