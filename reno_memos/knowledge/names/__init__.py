"""From a name in any form to the registry's entity."""

from collections.abc import Iterable

from reno_memos.knowledge.city import City, city_of, load_city
from reno_memos.knowledge.names.find import NameFinder, NameSpan
from reno_memos.knowledge.names.index import NameIndex
from reno_memos.knowledge.names.people import People
from reno_memos.knowledge.names.places import Places
from reno_memos.knowledge.names.rules import NameRules
from reno_memos.knowledge.names.words import KIND_WORDS, is_acronym, name_words
from reno_memos.knowledge.records import Alias, Entity, NeverMerge
from reno_memos.knowledge.store import Store

__all__ = ["NameSpan", "Resolver", "resolver_for"]

LONGEST_NAME = 200
LEAST_LIKENESS = 75


class Resolver:
    """Resolves names by the registry's lists and by rule. A name that is merely alike is never resolved."""

    def __init__(
        self,
        entities: Iterable[Entity],
        aliases: Iterable[Alias],
        never_merge: Iterable[NeverMerge],
        city: City | None = None,
    ) -> None:
        self._entities = {entity.id: entity for entity in entities}
        listed = [(entity.name, entity) for entity in self._entities.values()]
        listed += [(alias.alias, self._entities[alias.entity_id]) for alias in aliases]
        self._look_alikes = [(pair.first_id, pair.second_id) for pair in never_merge]
        self.places = Places(city or load_city(), self._entities.values())
        self._index = NameIndex(listed, self.places)
        self._people = People(listed, self.places.home_words)
        self._rules = NameRules(self._index, self._people)

    def entity(self, entity_id: str) -> Entity | None:
        return self._entities.get(entity_id)

    def meanings(self, name: str) -> list[Entity]:
        """What the name is known to stand for: one entity, several if it is ambiguous, or none."""
        return self._rules.meanings(name) if len(name) <= LONGEST_NAME else []

    def resolve(self, name: str, entity_type: str | None = None) -> Entity | None:
        """The one entity that the name stands for. None if it is unknown or ambiguous."""
        meant = [entity for entity in self.meanings(name) if entity_type in (None, entity.type)]
        return meant[0] if len(meant) == 1 else None

    def candidates(self, name: str, limit: int = 5) -> list[Entity]:
        """What a person may have meant, best first. An ambiguous name gives only its meanings."""
        meant = self.meanings(name)
        if len(meant) > 1:
            return meant[:limit]
        pairs = [pair for entity in meant for pair in self._look_alikes if entity.id in pair]
        look_alikes = [self._entities[entity_id] for pair in pairs for entity_id in pair]
        return list(dict.fromkeys([*meant, *look_alikes, *self._similar(name[:LONGEST_NAME])]))[:limit]

    def find(self, text: str, *, casual: bool = False) -> list[NameSpan]:
        """The names in a text, in order, none overlapping. `casual` is for text typed in lower case."""
        spans = NameFinder(self._index, self._people, text, casual=casual).spans()
        if self.places.other_government(text):
            return [span for span in spans if self.holds_elsewhere(text[span.start : span.end], span.entity)]
        return spans

    def holds_elsewhere(self, written: str, entity: Entity) -> bool:
        """Return True if the name is right in another government's document too, as "Public Works" is."""
        if entity.type in ("project", "person") or self.places.is_in(entity.name):
            return False
        return is_acronym(written) or set(name_words(entity.name)) <= set(name_words(written))

    def _similar(self, name: str) -> list[Entity]:
        from rapidfuzz import fuzz

        wanted = " ".join(name_words(name))
        scored = []
        for form in self._index.forms:
            known = " ".join(word for word in form.words if word not in KIND_WORDS)
            whole = fuzz.token_sort_ratio(wanted, known)
            part = fuzz.token_set_ratio(wanted, known) * 0.8
            if wanted and max(whole, part) >= LEAST_LIKENESS:
                scored.append((-max(whole, part), -whole, form.entity.id))
        return [self._entities[entity_id] for *_, entity_id in sorted(scored)]


def resolver_for(store: Store) -> Resolver:
    def make() -> Resolver:
        return Resolver(store.select(Entity), store.select(Alias), store.select(NeverMerge), city_of(store))

    return store.cached("resolver", make)
