"""Resolving a name that is not listed, by rules that each cover a class of variants.

No rule measures likeness. Each sets aside only words that do not tell two bodies apart.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from reno_memos.knowledge.names.index import Form, NameIndex, entities_of
from reno_memos.knowledge.names.people import People, is_title
from reno_memos.knowledge.names.words import (
    BODY_WORDS,
    FUNDING_WORDS,
    KIND_WORDS,
    PROJECT_WORDS,
    TRAILING_WORDS,
    initials,
    is_acronym,
    plain_words,
    standard,
    standard_words,
)
from reno_memos.knowledge.records import Entity

_BEFORE_ROLE = re.compile(r"[,(]|\s[-–—]\s|['’]s\s(?=[Oo]ffice)")
_LONGEST_SPLIT = 3


def _is_year(word: str) -> bool:
    digits = word.removeprefix("fy")
    return word == "fy" or (digits.isdigit() and (digits != word or (len(word), word[:2]) == (4, "20")))


def _suits(form: Form, words: list[str]) -> bool:
    """Return True if the added words, such as "Department" or "Program", fit the entity's type."""
    added = set(words) - set(form.words)
    match form.entity.type:
        case "department":
            return not added & PROJECT_WORDS or form.entity.parent_id is not None
        case "project":
            return not added & (BODY_WORDS - {"team"})
        case "agency":
            # "Public Safety" alone is a topic, not the State's department.
            return "department" in words or "department" not in form.words
    return not added & KIND_WORDS


class NameRules:
    def __init__(self, index: NameIndex, people: People) -> None:
        self._index = index
        self._people = people

    def meanings(self, name: str) -> list[Entity]:
        """Every entity that the name could be: none, one, or several if it is ambiguous."""
        words = plain_words(name)
        while words and words[0] in ("the", "honorable"):
            words = words[1:]
        if listed := self._index.under("".join(words)):
            return entities_of(listed)
        words = self._mend(words)
        if found := self._person(name, words):
            return found
        head, _, rest = name.partition("(")
        inner, closed, tail = rest.partition(")")
        if head and inner and closed:
            return self._bracketed(f"{head} {tail}", inner)
        return self._body(standard_words(words)) or self._by_initials(name) or self._unit_with_owner(words)

    def _core(self, words: Iterable[str]) -> frozenset[str]:
        """The words that tell a name apart, in any order, so that "Office of X" and "X's Office" agree."""
        spelled = " ".join(words).replace("united state", "us").replace("u s ", "us ")
        core = frozenset(spelled.split()) - KIND_WORDS
        state = {standard(word) for word in self._index.places.state}
        # "The State" is the city's own.
        if state and "state" in core and core - state - {"state"}:
            return core - {"state"} | state
        return core

    @cached_property
    def _by_core(self) -> dict[frozenset[str], list[Form]]:
        by_core = defaultdict(list)
        for form in self._index.forms:
            if form.entity.type != "person":
                by_core[self._core(form.words)].append(form)
        return dict(by_core)

    def _mend(self, words: list[str]) -> list[str]:
        """Rejoin a word that extraction split: "V olunteers", "Depart ment"."""
        mended: list[str] = []
        at = 0
        while at < len(words):
            size = next((n for n in range(_LONGEST_SPLIT, 1, -1) if self._is_split(words[at : at + n])), 1)
            mended.append("".join(words[at : at + size]))
            at += size
        return mended

    def _is_split(self, pieces: list[str]) -> bool:
        all_words = all(len(piece) > 1 and piece in self._index.vocabulary for piece in pieces)
        return "".join(pieces) in self._index.vocabulary and not all_words

    def _person(self, name: str, words: list[str]) -> list[Entity]:
        if found := self._people.named(words):
            return found
        head, *tail = _BEFORE_ROLE.split(name, maxsplit=1)
        found = self._people.named(self._mend(plain_words(head)))
        role = plain_words("".join(tail))
        if found and (any(map(is_title, role)) or {"ward", "office"} & set(role) or self._body_only(role)):
            return found
        return []

    def _body_only(self, words: list[str]) -> bool:
        return any(entity.type != "person" for entity in self._body(standard_words(words)))

    def _bracketed(self, outer: str, inner: str) -> list[Entity]:
        """Resolve a name with its acronym, either one in brackets. Any other aside may change its meaning."""
        outside, inside = self.meanings(outer), self.meanings(inner)
        if outside and inside:
            return [e for e in outside if e in inside or e.parent_id in {i.id for i in inside}]
        if is_acronym(inner.strip().removesuffix("s")):
            return outside
        return inside if is_acronym(outer.strip()) else []

    def _body(self, words: list[str]) -> list[Entity]:
        found = self._by_words(words) or self._by_words(self._spell_out(words))
        if found or len(words) < 2:
            return found
        undated = [word for word in words if not _is_year(word)]
        if len(undated) < len(words):
            return [entity for entity in self._body(undated) if entity.type == "project"]
        types = {entity_type for entity_type, trailing in TRAILING_WORDS.items() if words[-1] in trailing}
        if words[-1] in FUNDING_WORDS and len(words) == 2:
            types = {"project"}
        return [entity for entity in self._body(words[:-1]) if entity.type in types] if types else []

    def _by_words(self, words: list[str]) -> list[Entity]:
        if listed := self._index.under("".join(words)):
            return entities_of(listed)
        core, places = self._core(words), self._index.places
        home = set(standard_words(list(places.home)))
        for dropped in (set(), home, {"city"}, home | places.home_words):
            forms = [f for f in self._by_core.get(core - dropped, ()) if _suits(f, words)]
            # The city's name may be set aside only before what is the city's.
            found = [
                entity
                for entity in entities_of(forms)
                if not dropped or entity.type != "agency" or set(places.home) <= set(plain_words(entity.name))
            ]
            if found:
                return found
        return []

    def _spell_out(self, words: list[str]) -> list[str]:
        """Replace each listed acronym by its name: "Ward 3 NAB", "RTAA Board of Trustees"."""
        spelled: list[str] = []
        for word in words:
            forms = self._index.under(word) or self._index.under(word + "s")
            meant = entities_of(form for form in forms if is_acronym(form.text))
            spelled += standard_words(plain_words(meant[0].name)) if len(meant) == 1 else [word]
        return spelled

    def _by_initials(self, name: str) -> list[Entity]:
        """Resolve an unlisted acronym. Three letters fit many names, so they may mean only a City body."""
        letters = "".join(plain_words(name))
        if not is_acronym(name.strip()) or len(letters) < 3:
            return []
        return [
            form.entity
            for form in self._index.forms
            if form.text == form.entity.name
            and (len(letters) > 3 or form.entity.type in {"department", "board"})
            and initials(form.text) == letters
        ]

    def _unit_with_owner(self, words: list[str]) -> list[Entity]:
        """Resolve a unit or program named beside its parent: "RPD's Mobile Engagement Team"."""
        for cut in range(1, len(words)):
            left = self._body(standard_words(words[:cut]))
            right = self._body(standard_words(words[cut:])) if left else []
            for units, owners in ((right, left), (left, right)):
                owner_ids = {owner.id for owner in owners}
                if found := [unit for unit in units if unit.parent_id in owner_ids]:
                    return found
        return []
