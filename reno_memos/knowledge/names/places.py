"""The places that tell one government's bodies from another's."""

import re
from collections.abc import Iterable

from reno_memos.knowledge.city import City
from reno_memos.knowledge.names.words import plain_words
from reno_memos.knowledge.records import Entity
from reno_memos.language.words import words

# A shorter text may well speak of another city without naming its own.
SHORTEST_DOCUMENT = 1_000
_GOVERNMENT = re.compile(r"\b(?i:(?:City|Town|County|State)\s+of)\s+([A-Z]\w+(?: [A-Z]\w+)*)")


def _place_of(entity: Entity) -> list[str]:
    """The place in a government's name, such as "City of Elm" or "Elm County"."""
    if named := _GOVERNMENT.fullmatch(entity.name):
        return plain_words(named[1])
    *place, kind = plain_words(entity.name) or [""]
    return place if entity.type == "agency" and kind in ("county", "city") else []


class Places:
    """The home city and its state, from the settings, and their neighbours, from the registry."""

    def __init__(self, city: City, entities: Iterable[Entity]) -> None:
        self.home = tuple(plain_words(city.name))
        self.state = frozenset(plain_words(city.state or ""))
        # "City of Elm" and its parts, which writers put before the City's own bodies or leave out.
        self.home_words = frozenset({"city", *self.home, *plain_words(city.government)} - {"of"})
        governments = (word for entity in entities for word in _place_of(entity))
        self.others = self.state.union(governments) - self.home_words
        self.known = self.others.union(self.home)
        names = "|".join(map(re.escape, (city.government, city.name, "City")))
        # Matches the words that belong to a City body's name, at the end of the text before it.
        self.before_a_body = re.compile(
            rf"\b(?:(?:{names})(?:['’]s)? +)?(?:(?:Department|Office) of (?:the )?)?$", re.IGNORECASE
        )

    def is_in(self, name: str) -> bool:
        """Return True if the name holds one of the known places."""
        return not self.known.isdisjoint(words(name))

    def other_government(self, document: str) -> str | None:
        """The government that a document is from, if it names one and never the home city."""
        named = _GOVERNMENT.search(document) if len(document) >= SHORTEST_DOCUMENT else None
        return " ".join(named[0].split()) if named and not self.is_in(document) else None
