"""Finding names in running text. The text is never changed: a name is a span of it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from reno_memos.knowledge.names.context import Context
from reno_memos.knowledge.names.index import Form, NameIndex, entities_of, spellings
from reno_memos.knowledge.names.people import People, is_title
from reno_memos.knowledge.names.words import JOINING_WORDS, NAME_WORD, initials, is_acronym, plain
from reno_memos.knowledge.records import Entity

_BREAK = re.compile(r"[^\s\-\u2010-\u2015/'’]")
_ABBREVIATION_STOP = re.compile(r"\b([A-Z]\w?|Ave|Blvd|Dept)\.")
_POSSESSIVE = ("'s", "’s")
_ARTICLES = ("a", "an", "the")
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
        self._context = Context(index, text, casual=casual)
        self._tokens = list(NAME_WORD.finditer(text))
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
        # Each way to spell the words so far, word by word.
        spelled: list[tuple[str, ...]] = [()]
        for at in range(first, len(self._words)):
            word = self._words[at]
            longer = {
                (*so_far, piece) if piece else so_far for so_far in spelled for piece in spellings(word)
            }
            spelled = sorted(each for each in longer if each and self._index.continues("".join(each)))
            if not spelled:
                break
            if word not in JOINING_WORDS:
                pairs = ((form, each) for each in spelled for form in self._index.under("".join(each)))
                found.append((at, [form for form, each in pairs if form.lines_up_with(each)]))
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
        is_unbroken = set(_BREAK.findall(_between_words(written))) <= set(form.text)
        return is_unbroken and written.count("\n") <= 1 and self._context.supports(form, start, end)

    def _widen(self, hit: _Hit, form: Form, taken: int) -> _Hit:
        """Take in the city's name and "Department" around a name, and leave out a possessive."""
        start, end = hit.start, hit.end
        kind = form.entity.type
        if self._written(hit).endswith(_POSSESSIVE) and not form.text.endswith(_POSSESSIVE):
            end -= 2
        elif kind in _KIND_AFTER and (after := _KIND_AFTER[kind].match(self._text, end)):
            next_is_name = self._text.startswith(" of ", after.end()) or after[0][0] == "\n"
            end = end if next_is_name else after.end()
        city = self._index.places.before_a_body.search(self._context.before(start))
        if city and kind in ("department", "board"):
            start = start - len(city[0]) if start - len(city[0]) >= taken else start
        return _Hit(start, end, hit.meanings)

    def _person(self, first: int, taken: int) -> _Hit | None:
        """Find a surname with a given name or a title before it. A question may give the surname alone."""
        if not self._people.has_surname(self._surname(first)):
            return None
        if not (self._casual or self._tokens[first][0][0].isupper()):
            return None
        last = first
        while last + 1 < len(self._words) and self._people.has_surname(self._surname(last + 1)):
            last += 1
        surname = [self._surname(at) for at in range(first, last + 1)]
        end = self._tokens[last].end() - 2 * self._tokens[last][0].endswith(_POSSESSIVE)
        for lead in range(max(0, first - 2), first):
            start, before = self._tokens[lead].start(), self._words[lead:first]
            if before[0] in JOINING_WORDS or len(before[0]) == 1 or start < taken:
                continue
            if before[-1] in JOINING_WORDS or _BREAK.search(_between_words(self._text[start:end])):
                continue
            found = self._people.named([*before, *surname])
            if found and (is_title(before[-1]) or self._people.has_given_name(surname[0], before[0])):
                return _Hit(start, end, found)
        follows_article = first > 0 and self._words[first - 1] in _ARTICLES
        if self._casual and len("".join(surname)) > 4 and not follows_article:
            return _Hit(self._tokens[first].start(), end, self._people.named(surname))
        return None

    def _surname(self, at: int) -> str:
        word = self._words[at]
        return word[:-1] if self._tokens[at][0].endswith(_POSSESSIVE) else word

    def _is_redefined(self, hit: _Hit) -> bool:
        """Return True if the text gives a listed acronym another meaning: "Red Tag Count (RTC)"."""
        written, before = self._written(hit), self._context.before(hit.start)
        if not is_acronym(written) or not before.endswith("("):
            return False
        if not initials(before).endswith(plain(written)):
            return False
        spelled = NameFinder(self._index, self._people, before, casual=True)._hits()
        return not any(set(other.meanings) & set(hit.meanings) for other in spelled)


def _between_words(written: str) -> str:
    return NAME_WORD.sub("", _ABBREVIATION_STOP.sub(r"\1", written))


def _settle(hit: _Hit, certain: list[_Hit]) -> Entity | None:
    """Return the hit's entity. An ambiguous name takes the meaning that the text spells out nearest to it."""
    if len(hit.meanings) < 2:
        return hit.meanings[0] if hit.meanings else None
    spelled = [other for other in certain if other.meanings[0] in hit.meanings]
    earlier = [other for other in spelled if other.start < hit.start]
    nearest = earlier[-1:] or spelled[:1]
    return nearest[0].meanings[0] if nearest else None
