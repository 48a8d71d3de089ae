"""A person's decisions from `review`, kept in data/reviews.yaml so that they outlast every build."""

import hashlib
import re
import secrets
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import asdict, dataclass, field, fields
from datetime import date
from itertools import accumulate
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Protocol, get_args

import yaml
from pydantic import StringConstraints, TypeAdapter, ValidationError

from reno_memos.errors import Fault, InputError
from reno_memos.knowledge.city import data_folders
from reno_memos.knowledge.names.words import name_key
from reno_memos.knowledge.records import SYMMETRIC_RELATIONS, Connection, RelationName, Relationship
from reno_memos.language.words import fold
from reno_memos.paths import write_whole
from reno_memos.yaml_files import YAML_FORMAT, read_versioned, spellings

FILE_NAME = "reviews.yaml"
WIKIDATA_ITEM = r"^Q[0-9]+$"
_WEB_ADDRESS = re.compile(r"https?://\w[\w.:-]*(?:[/?#]\S*)?", re.IGNORECASE)
_LETTERS = re.compile(r"[^\W_]+")


class Edge(NamedTuple):
    source: str
    target: str
    type: str

    @classmethod
    def of(cls, source: str, target: str, rel_type: str) -> "Edge":
        """The same for a symmetric relation whichever way round it is written."""
        if rel_type in SYMMETRIC_RELATIONS and target < source:
            source, target = target, source
        return cls(source, target, rel_type)


def edge_of(relationship: Relationship) -> Edge:
    return Edge.of(relationship.source_id, relationship.target_id, relationship.rel_type)


@dataclass(frozen=True)
class RelationVerdict:
    source: str
    target: str
    type: RelationName
    verdict: Literal["accept", "reject"]
    # Kept so that an accepted relation can be shown even if the rules stop finding it.
    reason: str | None = None

    @property
    def key(self) -> Edge:
        return Edge.of(self.source, self.target, self.type)


@dataclass(frozen=True)
class RejectedName:
    name: str

    @property
    def key(self) -> str:
        return name_key(self.name)


@dataclass(frozen=True)
class CategoryVerdict:
    memo: str
    # None where the guess was rejected and no other category given.
    category: str | None

    @property
    def key(self) -> str:
        return self.memo


@dataclass(frozen=True)
class FindingVerdict:
    id: str
    verdict: Literal["accept", "reject"]
    # For whoever reads the file. The id alone identifies the finding.
    text: str | None = None

    @property
    def key(self) -> str:
        return self.id


@dataclass(frozen=True)
class AcceptedConnection(Connection):
    """A model's proposal, kept whole, since a later build may not propose it again."""

    @property
    def key(self) -> str:
        return self.id


@dataclass(frozen=True)
class CutVerdict:
    id: str
    verdict: Literal["accept", "restore"]

    @property
    def key(self) -> str:
        return self.id


@dataclass(frozen=True)
class BackgroundVerdict:
    """A match from `enrich`, in Wikidata's words at the time."""

    entity: str
    item: Annotated[str, StringConstraints(pattern=WIKIDATA_ITEM)]
    verdict: Literal["accept", "reject"]
    label: str
    description: str

    @property
    def key(self) -> tuple[str, str]:
        return self.entity, self.item


def _salted(salt: str, letters: str) -> str:
    return hashlib.sha256(f"{salt}{letters}".encode()).hexdigest()[:16]


@dataclass(frozen=True)
class AddedCut:
    """Words to withhold wherever they occur. Only a salted hash of their letters and digits is kept."""

    letters: int
    salt: str
    hash: str

    @classmethod
    def of(cls, private_words: str) -> "AddedCut":
        letters = "".join(fold(word).lower() for word in _LETTERS.findall(private_words))
        salt = secrets.token_hex(8)
        return cls(len(letters), salt, _salted(salt, letters))

    @property
    def key(self) -> str:
        return self.hash

    def places(self, text: str) -> Iterator[tuple[int, int]]:
        """Yield the start and end of each occurrence, whatever its case, accents, spacing or punctuation."""
        found = list(_LETTERS.finditer(text))
        folded = [fold(word[0]).lower() for word in found]
        letters, edges = "".join(folded), [0, *accumulate(map(len, folded))]
        ending_at = dict(zip(edges[1:], found, strict=True))
        for start, first in zip(edges, found, strict=False):
            last = ending_at.get(start + self.letters)
            if last and _salted(self.salt, letters[start : start + self.letters]) == self.hash:
                yield first.start(), last.end()


@dataclass(frozen=True)
class HeaderVerdict:
    """A memo's title or date, as a person gave or confirmed it."""

    memo: str
    field: Literal["title", "date"]
    value: str

    def __post_init__(self) -> None:
        if self.field == "date" and date.fromisoformat(self.value).isoformat() != self.value:
            raise ValueError("a date is written as 'YYYY-MM-DD'")

    @property
    def key(self) -> tuple[str, str]:
        return self.memo, self.field


@dataclass(frozen=True)
class OutcomeVerdict:
    """What came of a memo's item at a meeting, as the keeper gives it, and where a reader can check that."""

    meeting: date
    memo: str
    outcome: str
    source: str

    def __post_init__(self) -> None:
        if not self.outcome.strip():
            raise ValueError("the outcome is empty")
        if not _WEB_ADDRESS.fullmatch(self.source):
            raise ValueError("the source must be a whole web address, starting with https:// or http://")

    @property
    def key(self) -> tuple[str, str]:
        return self.meeting.isoformat(), self.memo


class Verdict(Protocol):
    """Any of the above. A later one with the same key takes its place."""

    @property
    def key(self) -> Hashable: ...


@dataclass(frozen=True)
class Verdicts:
    relations: dict[Edge, RelationVerdict] = field(default_factory=dict)
    rejected_names: dict[str, RejectedName] = field(default_factory=dict)
    categories: dict[str, CategoryVerdict] = field(default_factory=dict)
    findings: dict[str, FindingVerdict] = field(default_factory=dict)
    connections: dict[str, AcceptedConnection] = field(default_factory=dict)
    cuts: dict[str, CutVerdict] = field(default_factory=dict)
    added_cuts: dict[str, AddedCut] = field(default_factory=dict)
    headers: dict[tuple[str, str], HeaderVerdict] = field(default_factory=dict)
    background: dict[tuple[str, str], BackgroundVerdict] = field(default_factory=dict)
    outcomes: dict[tuple[str, str], OutcomeVerdict] = field(default_factory=dict)


# The kind of entry in each list of the file.
LISTS: dict[str, Any] = {each.name: get_args(each.type)[1] for each in fields(Verdicts)}


def _read(paths: Iterable[Path]) -> Verdicts:
    verdicts, faults = Verdicts(), []
    for path in filter(Path.is_file, paths):
        content = read_versioned(path)
        for key in sorted(map(str, content.keys() - {"format", *LISTS})):
            faults.append(Fault(str(path), key, "unknown key", f"Use {', '.join(LISTS)}."))
        for key, shape in LISTS.items():
            try:
                rows: list[Verdict] = TypeAdapter(list[shape]).validate_python(content.get(key) or [])  # type: ignore[valid-type]
            except ValidationError as error:
                cure = f"Each entry has {', '.join(each.name for each in fields(shape))}; see docs/review.md."
                for detail in error.errors():
                    where = [f"entry {at + 1}" if isinstance(at, int) else at for at in detail["loc"]]
                    faults.append(Fault(str(path), ", ".join([key, *where]), detail["msg"], cure))
            else:
                getattr(verdicts, key).update({row.key: row for row in rows})
    if faults:
        raise InputError(faults)
    return verdicts


def read_verdicts() -> Verdicts:
    """The shipped decisions with the working directory's laid over them. The last on any matter holds."""
    return _read(path for folder in data_folders() for path in spellings(folder / FILE_NAME))


def write_versioned(path: Path, content: dict[str, Any]) -> None:
    heading = "# Written by `reno-memos review`. Delete an entry to take that decision back.\n"
    versioned = {"format": YAML_FORMAT} | content
    write_whole(path, heading + yaml.safe_dump(versioned, sort_keys=False, allow_unicode=True, width=110))


def record_verdict(verdict: Verdict) -> None:
    """Add one decision to the working directory's file."""
    path = Path.cwd() / "data" / FILE_NAME
    verdicts = _read([path])
    key = next(key for key, shape in LISTS.items() if isinstance(verdict, shape))
    getattr(verdicts, key)[verdict.key] = verdict
    write_versioned(path, {key: list(map(asdict, getattr(verdicts, key).values())) for key in LISTS})
