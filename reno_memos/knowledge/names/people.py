"""Officials' names, with or without titles, initials and given names."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from nicknames import NickNamer

from reno_memos.knowledge.names.words import plain_words, standard, standard_words
from reno_memos.knowledge.records import Entity
from reno_memos.language.words import word_set

# "Dr" is standardised to "drive" before it gets here.
HONORIFICS = word_set("mr mrs ms miss drive hon honorable")
TITLES = word_set(
    "mayor councilmember director manager chief marshal senator congressman representative "
    "governor president attorney general chair administrator coordinator trustee inspector "
    "liaison planner analyst"
)
TITLE_MODIFIERS = word_set("vice assistant deputy interim acting former us jr sr")
_nicknames = cache(NickNamer)


@dataclass(frozen=True, slots=True)
class _Person:
    entity: Entity
    initial: str
    # The given name, with its nicknames or the names that it is short for.
    given: frozenset[str]
    middle: frozenset[str]
    surname: tuple[str, ...]
    role: frozenset[str]


def _title_words(words: Sequence[str]) -> list[str]:
    """The words of a title, spelled out and without a ward: "Ward 2 Council Member" is "councilmember"."""
    spelled = standard_words(list(words))
    for at, word in enumerate(spelled[:-1]):
        if word in ("ward", "district") and spelled[at + 1].isdigit():
            return _title_words([*spelled[:at], *spelled[at + 2 :]])
    return " ".join(spelled).replace("council member", "councilmember").replace("u s ", "us ").split()


def _person(name: str, entity: Entity) -> _Person | None:
    given, *rest = plain_words(name) or [""]
    surname = tuple(word for word in rest if len(word) > 1)
    if not surname:
        return None
    nicknames = frozenset({given, *_nicknames().nicknames_of(given), *_nicknames().canonicals_of(given)})
    middle = frozenset(rest) - set(surname)
    role = frozenset(_title_words(plain_words(entity.role or "")))
    return _Person(entity, given[:1], nicknames, middle, surname, role)


class People:
    def __init__(self, listed: Iterable[tuple[str, Entity]], home_words: frozenset[str]) -> None:
        self._modifiers = HONORIFICS | TITLE_MODIFIERS | home_words
        self._by_surname: dict[str, list[_Person]] = defaultdict(list)
        for name, entity in listed:
            if entity.type == "person" and (person := _person(name, entity)):
                for word in {*person.surname, "".join(person.surname)}:
                    self._by_surname[word].append(person)

    def has_surname(self, word: str) -> bool:
        return word in self._by_surname

    def has_given_name(self, surname: str, word: str) -> bool:
        return any(word in person.given for person in self._by_surname.get(surname, ()))

    def named(self, words: Sequence[str]) -> list[Entity]:
        """The people whose name and title account for all of these plain words."""
        people = [person for word in words for person in self._by_surname.get(word, ())]
        middles = {person.entity for person in people if person.middle}
        # Where a middle initial is on record, only that form may judge one.
        people = [person for person in people if person.middle or person.entity not in middles]
        return list(dict.fromkeys(each.entity for each in people if _fits(words, each, self._modifiers)))


def _fits(words: Sequence[str], person: _Person, modifiers: frozenset[str]) -> bool:
    surname = {*person.surname, "".join(person.surname)}
    others = _title_words([word for word in words if word not in surname | person.given])
    letters = {word for word in others if len(word) == 1 and word.isalpha()}
    titles = set(others) - letters - modifiers
    if not titles <= TITLES | person.role:
        return False
    if person.given.intersection(words):
        return not person.middle or letters <= person.middle
    whole_surname = "".join(person.surname) in "".join(words)
    initial_fits = not letters or person.initial in letters
    return whole_surname and initial_fits and (not titles or bool(titles & person.role))


def is_title(word: str) -> bool:
    return standard(word) in TITLES | HONORIFICS or word == "member"
