"""Reads and checks the registry: entities, never-merge pairs and relation types."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError

from reno_memos.errors import Fault, InputError
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.names.index import keys_of
from reno_memos.knowledge.records import Alias, Entity, NeverMerge, RelationName, RelationType
from reno_memos.paths import files_under, site_folder
from reno_memos.yaml_files import is_yaml, read_versioned, spellings

EntityType = Literal["department", "board", "project", "agency", "person"]
ENTITY_TYPES: tuple[str, ...] = get_args(EntityType)
Text = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"[^\W_]")]


@dataclass(frozen=True)
class Registry:
    entities: tuple[Entity, ...]
    aliases: tuple[Alias, ...]
    never_merge: tuple[NeverMerge, ...]
    relation_types: tuple[RelationType, ...]


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class _EntityEntry(_Entry):
    id: Annotated[str, StringConstraints(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]
    # An entry that adds to an entity of an earlier folder needs only the id.
    name: Text | None = None
    type: EntityType | None = None
    role: Text | None = None
    parent: Text | None = None
    confirmed: bool = False
    aliases: list[Text] = []
    shared_aliases: list[Text] = []


class _SameAsEntry(_Entry):
    name: Text
    entity: Text


class _PairEntry(_Entry):
    a: Text
    b: Text
    why: Text | None = None


class _RelationEntry(_Entry):
    name: RelationName
    label: Text
    inverse_label: Text
    description: Text


E = TypeVar("E", bound=_Entry)


@dataclass(frozen=True)
class _Place:
    path: Path
    entry: str

    def fault(self, problem: str, cure: str) -> Fault:
        return Fault(str(self.path), self.entry, problem, cure)


@dataclass(frozen=True)
class _Claim:
    """An entity's claim to a name."""

    name: str
    entity_id: str
    place: _Place
    shared: bool = False


class _Reader:
    """Gathers entries and faults, so that one run reports everything."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self.entities: dict[str, Entity] = {}
        self.places: dict[str, _Place] = {}
        self.claims: list[_Claim] = []
        self.pairs: list[tuple[_Place, _PairEntry]] = []
        self.relation_types: dict[str, RelationType] = {}
        # An unreadable entry may hold what others refer to, so its loss must not be reported as theirs.
        self.incomplete = False

    def read_folder(self, folder: Path) -> None:
        defined: dict[str, _Place] = {}
        for path in filter(is_yaml, files_under(folder / "entities")):
            content = self._file(path, "type", "entities", "same_as", "pairs")
            for place, entry in self._entries(path, content, "entities", _EntityEntry):
                if (first := defined.setdefault(entry.id, place)) is not place:
                    problem = f"duplicate id {entry.id}, first used in {first.path.name}, {first.entry}"
                    self.faults.append(place.fault(problem, "Give one of them another id."))
                else:
                    self._add_entity(place, entry)
            for place, same in self._entries(path, content, "same_as", _SameAsEntry):
                self.claims.append(_Claim(same.name, same.entity, place))
            self.pairs += self._entries(path, content, "pairs", _PairEntry)
        for path in spellings(folder / "never_merge.yaml"):
            self.pairs += self._entries(path, self._file(path, "pairs"), "pairs", _PairEntry)
        self.read_relation_types(folder)

    def read_relation_types(self, folder: Path) -> None:
        for path in spellings(folder / "relation_types.yaml"):
            for _, kind in self._entries(path, self._file(path, "types"), "types", _RelationEntry):
                self.relation_types[kind.name] = RelationType(**kind.model_dump())

    def _file(self, path: Path, *keys: str) -> dict[str, Any]:
        try:
            content = read_versioned(path)
        except InputError as error:
            self.faults += error.faults
            self.incomplete = True
            return {}
        for key in content:
            if key not in ("format", *keys):
                self.faults.append(Fault(str(path), str(key), "unknown key", f"Use {', '.join(keys)}."))
        return content

    def _entries(
        self, path: Path, content: dict[str, Any], key: str, shape: type[E]
    ) -> Iterator[tuple[_Place, E]]:
        items = content.get(key) or []
        if not isinstance(items, list):
            self.faults.append(Fault(str(path), key, "is not a list", "Start each entry with `- `."))
            self.incomplete = True
            return
        shared = {"type": content["type"]} if key == "entities" and "type" in content else {}
        for number, item in enumerate(items, 1):
            label = f" ({item['id']})" if isinstance(item, dict) and "id" in item else ""
            place = _Place(path, f"{key}, entry {number}{label}")
            try:
                yield place, shape.model_validate(shared | item if isinstance(item, dict) else item)
            except ValidationError as error:
                self.incomplete = True
                cure = f"An entry has the fields {', '.join(shape.model_fields)}; see docs/registry.md."
                for detail in error.errors():
                    field = detail["loc"][0] if detail["loc"] else "entry"
                    given = "" if detail["type"] == "missing" else f" is {detail['input']!r}"
                    self.faults.append(place.fault(f"{field}{given}: {detail['msg']}", cure))

    def _add_entity(self, place: _Place, entry: _EntityEntry) -> None:
        earlier = self.entities.get(entry.id) or Entity(entry.id, "", "")
        name, entity_type = entry.name or earlier.name, entry.type or earlier.type
        if not name or not entity_type:
            cure = f"Give it a name, and a type from: {', '.join(ENTITY_TYPES)}."
            self.faults.append(place.fault("a new entity lacks its name or type", cure))
            self.incomplete = True
            return
        role, parent = entry.role or earlier.role, entry.parent or earlier.parent_id
        confirmed = entry.confirmed or earlier.confirmed
        self.entities[entry.id] = Entity(entry.id, name, entity_type, role, parent, confirmed)
        self.places[entry.id] = place
        self.claims += [_Claim(text, entry.id, place) for text in (name, *entry.aliases)]
        self.claims += [_Claim(text, entry.id, place, shared=True) for text in entry.shared_aliases]


def _claimed_twice(claims: list[_Claim]) -> Iterator[Fault]:
    holders: dict[str, list[_Claim]] = defaultdict(list)
    for claim in claims:
        keys = sorted(keys_of(claim.name))
        rivals = (other for key in keys for other in holders[key] if other.entity_id != claim.entity_id)
        if rival := next((other for other in rivals if not (other.shared and claim.shared)), None):
            yield claim.place.fault(
                f'the alias "{claim.name}" is claimed twice: by {claim.entity_id}, '
                f'and as "{rival.name}" by {rival.entity_id} in {rival.place.path.name}',
                "Remove one, or list it under shared_aliases in both.",
            )
        for key in keys:
            holders[key].append(claim)


def _unknown_ids(reader: _Reader) -> Iterator[Fault]:
    cited = [(claim.entity_id, claim.place) for claim in reader.claims]
    cited += [(e.parent_id, reader.places[e.id]) for e in reader.entities.values() if e.parent_id]
    for entity_id, place in cited:
        if entity_id not in reader.entities:
            yield place.fault(f"no entity has the id {entity_id}", "Use an id from registry/entities/.")


def _never_merge(reader: _Reader, resolver: Resolver) -> Iterator[NeverMerge]:
    for place, pair in reader.pairs:
        first, second = (resolver.entity(name) or resolver.resolve(name) for name in (pair.a, pair.b))
        if first and second and first != second:
            yield NeverMerge(first.id, second.id, pair.why)
        elif first and second:
            problem = f'"{pair.a}" and "{pair.b}" must never merge, but both resolve to {first.name}'
            reader.faults.append(place.fault(problem, "Give each its own entity, or remove the pair."))
        elif not reader.incomplete:
            problem = f'"{pair.b if first else pair.a}" does not name one entity'
            reader.faults.append(place.fault(problem, "Add it to registry/entities/, or use an id."))


def load_registry(folders: Sequence[Path]) -> Registry:
    """The registry in these folders, each laid over those before it. Raises InputError with every fault."""
    reader = _Reader()
    # The eight types are the same in every city.
    reader.read_relation_types(site_folder() / "registry")
    for folder in folders:
        reader.read_folder(folder)
    reader.faults += _claimed_twice(reader.claims)
    if not reader.incomplete:
        reader.faults += _unknown_ids(reader)
    entities = reader.entities
    aliases = dict.fromkeys(
        Alias(claim.entity_id, claim.name)
        for claim in reader.claims
        if claim.entity_id in entities and claim.name != entities[claim.entity_id].name
    )
    pairs = dict.fromkeys(_never_merge(reader, Resolver(entities.values(), aliases, ())))
    if reader.faults:
        raise InputError(reader.faults)
    return Registry(
        tuple(entities.values()), tuple(aliases), tuple(pairs), tuple(reader.relation_types.values())
    )
