"""Officials' names, with or without titles, initials and given names."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from reno_memos.knowledge.names.words import CITY_WORDS, plain_words, standard, standard_words, word_set
from reno_memos.knowledge.records import Entity

# "Dr" is standardised to "drive" before it gets here.
HONORIFICS = word_set("mr mrs ms miss drive hon honorable")
TITLES = word_set(
    "mayor councilmember director manager chief marshal senator congressman representative "
    "governor president attorney general chair administrator coordinator trustee inspector "
    "liaison planner analyst forester economist intern"
)
TITLE_MODIFIERS = CITY_WORDS | word_set("vice assistant deputy interim acting former us jr sr")
NICKNAMES = (
    word_set("matt matthew"),
    word_set("chris christopher"),
    word_set("dave david"),
    word_set("ed eddie edward"),
    word_set("nic nick nicholas"),
    word_set("nate nathan"),
    word_set("joe joseph"),
    word_set("jackie jacky jacqueline"),
    word_set("vicki vicky victoria"),
)


@dataclass(frozen=True, slots=True)
class _Person:
    entity: Entity
    given: frozenset[str]
    middle: frozenset[str]
    surname: tuple[str, ...]
    role: frozenset[str]


def _title_words(words: Sequence[str]) -> list[str]:
    spelled = " ".join(standard_words(list(words)))
    spelled = re.sub(r"\bward \d\b", "", spelled)
    return spelled.replace("council member", "councilmember").replace("u s ", "us ").split()


def _person(name: str, entity: Entity) -> _Person | None:
    given, *rest = plain_words(name) or [""]
    surname = tuple(word for word in rest if len(word) > 1)
    if not surname:
        return None
    nicknames = next((names for names in NICKNAMES if given in names), frozenset({given}))
    middle = frozenset(rest) - set(surname)
    role = frozenset(_title_words(plain_words(entity.role or "")))
    return _Person(entity, nicknames, middle, surname, role)


class People:
    def __init__(self, listed: Iterable[tuple[str, Entity]]) -> None:
        self._by_surname: dict[str, list[_Person]] = defaultdict(list)
        for name, entity in listed:
            if entity.type == "person" and (person := _person(name, entity)):
                for word in {*person.surname, "".join(person.surname)}:
                    self._by_surname[word].append(person)

    def has_surname(self, word: str) -> bool:
        return word in self._by_surname

    def named(self, words: Sequence[str]) -> list[Entity]:
        """Everyone whom all of these plain words fit."""
        people = [person for word in words for person in self._by_surname.get(word, ())]
        middles = {person.entity for person in people if person.middle}
        # Where a middle initial is on record, only that form may judge one.
        people = [person for person in people if person.middle or person.entity not in middles]
        return list(dict.fromkeys(person.entity for person in people if _fits(words, person)))


def _fits(words: Sequence[str], person: _Person) -> bool:
    surname = {*person.surname, "".join(person.surname)}
    others = _title_words([word for word in words if word not in surname | person.given])
    letters = {word for word in others if len(word) == 1 and word.isalpha()}
    titles = set(others) - letters - HONORIFICS - TITLE_MODIFIERS
    if not titles <= TITLES | person.role:
        return False
    if person.given.intersection(words):
        return not person.middle or letters <= person.middle
    whole_surname = "".join(person.surname) in "".join(words)
    first_letters = {name[0] for name in person.given}
    initial_fits = not letters or bool(letters & first_letters)
    return whole_surname and initial_fits and (not titles or bool(titles & person.role))


def is_title(word: str) -> bool:
    return standard(word) in TITLES | HONORIFICS or word == "member"
