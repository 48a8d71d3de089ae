"""What waits for a person's decision, with its evidence, and where each decision is written."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal, cast, get_args

from filelock import FileLock

from reno_build.documents.header import read_day
from reno_build.documents.privacy.reviewing import add_cut, cut_context, decide_cut
from reno_build.outcomes import awaiting_outcome, record_outcome
from reno_build.reviews import is_open
from reno_build.sources.wikidata import decide_match, waiting_matches
from reno_memos.errors import RenoError
from reno_memos.knowledge.city import registry_folders
from reno_memos.knowledge.cuts import described
from reno_memos.knowledge.ids import parse_id
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.names.words import name_key
from reno_memos.knowledge.records import (
    Category,
    Connection,
    Cut,
    Entity,
    Evidence,
    Finding,
    Memo,
    RelationName,
    Relationship,
    Suggestion,
)
from reno_memos.knowledge.registry import ENTITY_TYPES, load_registry
from reno_memos.knowledge.store import Store
from reno_memos.knowledge.verdicts import (
    AcceptedConnection,
    CategoryVerdict,
    Edge,
    FindingVerdict,
    HeaderVerdict,
    RejectedName,
    RelationVerdict,
    edge_of,
    read_verdicts,
    record_verdict,
    write_versioned,
)
from reno_memos.language.periods import long_date
from reno_memos.language.phrasing import listed
from reno_memos.language.words import slug, squash
from reno_memos.paths import state_folder
from reno_memos.yaml_files import read_versioned

DECISIONS = {
    "name": ("accept", "reject", "same-as", "different"),
    "category": ("accept", "reject", "same-as"),
    "title": ("accept", "same-as"),
    "date": ("accept", "same-as"),
    "relation": ("accept", "reject"),
    "connection": ("accept", "reject"),
    "finding": ("accept", "reject"),
    "background": ("accept", "reject"),
    "cut": ("accept", "restore"),
    "meeting": ("outcome",),
}
REVIEWED_NAMES = Path("entities", "reviewed.yaml")
YesOrNo = Literal["accept", "reject"]


@dataclass(frozen=True)
class Item:
    # The kind, a colon, and what identifies it from one build to the next.
    id: str
    kind: str
    text: str
    memo_ids: tuple[str, ...]
    evidence: tuple[Evidence, ...] = ()
    # For a name, the registry's nearest. For a category, the others.
    alternatives: tuple[str, ...] = ()


def _current_resolver() -> Resolver:
    registry = load_registry(registry_folders())
    return Resolver(registry.entities, registry.aliases, registry.never_merge)


def _passage(suggestion: Suggestion) -> tuple[Evidence, ...]:
    source: Literal["memo", "summary"] = "memo" if suggestion.kind == "name" else "summary"
    return (Evidence(suggestion.memo_ids[0], source, suggestion.passage),) if suggestion.passage else ()


def _add_to_registry(entries: dict[str, dict[str, Any]]) -> None:
    """Add one entry to each named list, but only if the registry still loads with them."""
    with TemporaryDirectory() as trial:
        write_versioned(Path(trial) / REVIEWED_NAMES, {key: [entry] for key, entry in entries.items()})
        load_registry([*registry_folders(), Path(trial)])
    path = Path.cwd() / "registry" / REVIEWED_NAMES
    content = read_versioned(path) if path.is_file() else {}
    grown = {key: [*(content.get(key) or []), entry] for key, entry in entries.items()}
    write_versioned(path, content | grown)


class Queue:
    """Decisions go to files in the working directory. The database changes at the next build."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._resolver = _current_resolver()
        self._categories = [category.name for category in store.select(Category)]

    def waiting(self) -> Iterator[Item]:
        verdicts = read_verdicts()
        for each in self._store.select(Suggestion, "ORDER BY kind DESC, id"):
            if not is_open(each, verdicts):
                continue
            if each.kind == "category":
                others = tuple(name for name in self._categories if name != each.text)
                text = f"Category: {each.text}"
                yield Item(
                    f"category:{each.memo_ids[0]}", "category", text, each.memo_ids, _passage(each), others
                )
            elif each.kind in ("title", "date"):
                text = f"{each.kind.capitalize()}: {each.text}. {each.passage}"
                yield Item(f"{each.kind}:{each.memo_ids[0]}", each.kind, text, each.memo_ids)
            elif not self._resolver.meanings(each.text):
                near = tuple(entity.name for entity in self._resolver.candidates(each.text, 3))
                text = f"{each.text} ({each.entity_type})"
                yield Item(f"name:{each.text}", "name", text, each.memo_ids, _passage(each), near)
        unconfirmed = "WHERE review_state != 'confirmed' ORDER BY origin IN ('catalog', 'workbook'), id"
        for edge in self._store.select(Relationship, unconfirmed):
            if edge_of(edge) not in verdicts.relations:
                parts = edge.source_id, edge.rel_type, edge.target_id
                text = f"{' '.join(parts)}. {edge.reason or ''}".strip()
                yield Item(f"relation:{':'.join(parts)}", "relation", text, parts[::2], edge.evidence)
        for proposal in self._store.select(Connection, "WHERE review_state = 'unconfirmed' ORDER BY rowid"):
            if proposal.id not in verdicts.connections and proposal.id not in verdicts.findings:
                text = " ".join([f"{proposal.title}.", *(side.text for side in proposal.sides), proposal.why])
                yield Item(f"connection:{proposal.id}", "connection", text, proposal.memo_ids, proposal.cues)
        for finding in self._store.select(Finding, "ORDER BY importance DESC, id"):
            if finding.id not in verdicts.findings:
                yield Item(
                    f"finding:{finding.id}", "finding", finding.text, finding.memo_ids, finding.evidence
                )
        for match in waiting_matches(verdicts):
            if entity := self._resolver.entity(match.entity_id):
                text = f"Is {entity.name} this? {match.label}: {match.description} ({match.link})"
                yield Item(f"background:{entity.id}:{match.item}", "background", text, ())
        for cut in self._store.select(Cut, "ORDER BY rowid"):
            if cut.id not in verdicts.cuts:
                text = f"Withheld: {described(cut)}."
                yield Item(f"cut:{cut.id}", "cut", text, (cut.global_id,), cut_context(self._store, cut))
        for meeting, matter in awaiting_outcome(self._store, verdicts):
            text = f"{meeting.body}, {long_date(meeting.date)}: what came of it?"
            key = f"meeting:{meeting.date}:{matter.global_id}"
            yield Item(key, "meeting", text, (matter.global_id,), matter.evidence)

    def decide(
        self, item_id: str, decision: str, other: str | None = None, source: str | None = None
    ) -> str | None:
        """Save one decision. Return what the person should know about its reach, if anything."""
        if (item_id, decision) == ("cut", "add"):
            with FileLock(state_folder() / "review.lock"):
                return add_cut(self._store, other or "")
        kind, _, key = item_id.partition(":")
        if kind not in DECISIONS or not key:
            raise RenoError(f"{item_id} is not an item. `reno-memos review --json` lists their ids.")
        if decision not in DECISIONS[kind]:
            raise RenoError(f"A {kind} takes {listed(DECISIONS[kind], 'or')}, not {decision}.")
        needs_other = decision in ("same-as", "different")
        if needs_other and not other:
            raise RenoError(f"After {decision}, give the other {kind}.")
        if source and kind != "meeting":
            raise RenoError("--source goes only with the outcome of a meeting.")
        if other and not needs_other and kind != "meeting" and (kind, decision) != ("name", "accept"):
            raise RenoError(f"Nothing may follow {decision} for a {kind}.")
        # Each decision rewrites a file, so two reviews at once must take turns.
        with FileLock(state_folder() / "review.lock"):
            if kind == "name":
                self._decide_name(key, decision, other)
            elif kind == "category":
                self._decide_category(key, decision, other)
            elif kind in ("title", "date"):
                self._decide_header(key, kind, other)
            elif kind == "relation":
                self._decide_relation(key, cast(YesOrNo, decision))
            elif kind == "background":
                decide_match(key, read_verdicts(), accept=decision == "accept")
            elif kind == "meeting":
                day, _, memo_id = key.partition(":")
                record_outcome(self._store, day, memo_id, other, source)
            elif kind == "connection":
                self._decide_connection(key, cast(YesOrNo, decision))
            elif kind == "cut":
                decide_cut(self._store, key, restore=decision == "restore")
            else:
                self._decide_finding(key, cast(YesOrNo, decision))
        return None

    def _memo(self, text: str) -> Memo:
        if memo := self._store.memo(str(parse_id(text) or text)):
            return memo
        raise RenoError(f"There is no memo {text} in the database.")

    def _entity(self, name: str) -> Entity:
        if entity := self._resolver.entity(name) or self._resolver.resolve(name):
            return entity
        near = listed((entity.name for entity in self._resolver.candidates(name, 3)), "or")
        hint = f"Did you mean {near}?" if near else "Look its name up at /registry."
        raise RenoError(f"{name} does not name one entity of the registry. {hint}")

    def _decide_name(self, name: str, decision: str, other: str | None) -> None:
        suggested = self._store.select(Suggestion, "WHERE kind = 'name'")
        suggestion = next((each for each in suggested if name_key(each.text) == name_key(name)), None)
        if suggestion is None:
            raise RenoError(f"{name} is not a suggested name. `reno-memos review name --json` lists them.")
        self._resolver = _current_resolver()
        if known := self._resolver.meanings(name):
            raise RenoError(f"{name} already means {known[0].name}. To change that, edit registry/entities/.")
        if decision == "reject":
            record_verdict(RejectedName(name))
        elif decision == "same-as":
            _add_to_registry({"same_as": {"name": name, "entity": self._entity(other or "").id}})
        else:
            entity_type = other if other and decision == "accept" else suggestion.entity_type
            if entity_type not in ENTITY_TYPES:
                raise RenoError(f"After accept, give one of the types {listed(ENTITY_TYPES, 'or')}.")
            stem = slug(name) or "entity"
            ids = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
            free = next(entity_id for entity_id in ids if not self._resolver.entity(entity_id))
            entries: dict[str, dict[str, Any]] = {
                "entities": {
                    "id": free,
                    "name": name.replace("’", "'"),
                    "type": entity_type,
                    "confirmed": True,
                }
            }
            if decision == "different":
                entries["pairs"] = {
                    "a": free,
                    "b": self._entity(other or "").id,
                    "why": "Told apart in review.",
                }
            _add_to_registry(entries)
        self._resolver = _current_resolver()

    def _decide_category(self, memo_id: str, decision: str, other: str | None) -> None:
        memo = self._memo(memo_id)
        wanted = other or memo.category or ""
        category = next((name for name in self._categories if name.casefold() == wanted.casefold()), None)
        if decision != "reject" and category is None:
            raise RenoError(f"Give same-as and one of the categories: {listed(self._categories, 'or')}.")
        record_verdict(CategoryVerdict(memo.global_id, None if decision == "reject" else category))

    def _decide_header(self, memo_id: str, kind: str, other: str | None) -> None:
        memo = self._memo(memo_id)
        if kind == "title":
            record_verdict(HeaderVerdict(memo.global_id, "title", squash(other or "") or memo.title))
        elif day := read_day(other or memo.date_published):
            record_verdict(HeaderVerdict(memo.global_id, "date", day))
        else:
            raise RenoError(f"{other} is not a date. Write it as 2026-05-04.")

    def _decide_relation(self, key: str, decision: YesOrNo) -> None:
        """The relation need not be in the database: accepting one that the build missed adds it."""
        parts = key.split(":")
        if len(parts) != 3 or parts[1] not in get_args(RelationName):
            types = listed(get_args(RelationName), "or")
            raise RenoError(f"Write a relation as relation:SOURCE:TYPE:TARGET, where TYPE is {types}.")
        edge = Edge.of(self._memo(parts[0]).global_id, self._memo(parts[2]).global_id, parts[1])
        if edge.source == edge.target:
            raise RenoError("A relation joins two different memos.")
        stored = (each.reason for each in self._store.relationships([edge.source]) if edge_of(each) == edge)
        reason = next(stored, "Added in review.")
        record_verdict(
            RelationVerdict(edge.source, edge.target, cast(RelationName, edge.type), decision, reason)
        )

    def _decide_connection(self, key: str, decision: YesOrNo) -> None:
        found = self._store.select(Connection, "WHERE id = ? AND origin = 'claude'", [key])
        if not found:
            raise RenoError(f"No connection {key} was proposed. `reno-memos review connection` lists them.")
        if decision == "accept":
            record_verdict(AcceptedConnection(**vars(replace(found[0], review_state="confirmed"))))
        record_verdict(FindingVerdict(key, decision, found[0].title))

    def _decide_finding(self, finding_id: str, decision: YesOrNo) -> None:
        found = self._store.select(Finding, "WHERE id = ?", [finding_id])
        if not found:
            raise RenoError(
                f"There is no finding {finding_id}. `reno-memos review finding --json` lists them."
            )
        record_verdict(FindingVerdict(finding_id, decision, found[0].text))
