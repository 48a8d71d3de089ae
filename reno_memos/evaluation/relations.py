"""Scores relations against a reference, in which a person's verdicts replace a model's labels."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import BaseModel

from reno_memos.evaluation.sets import read_shaped
from reno_memos.knowledge.records import RelationName, Relationship
from reno_memos.knowledge.verdicts import Edge, RelationVerdict, edge_of


class _Label(BaseModel):
    source: str
    target: str
    type: RelationName
    why: str = ""


class _ReferenceFile(BaseModel):
    relations: list[_Label]
    acceptable: list[_Label] = []


@dataclass(frozen=True)
class Reference:
    """Within `memo_ids`, an edge that is neither required nor acceptable is wrong."""

    required: Mapping[Edge, str]
    acceptable: frozenset[Edge]
    memo_ids: frozenset[str]
    # The edges that a person accepted or rejected.
    judged: frozenset[Edge] = frozenset()

    @property
    def model_labels(self) -> int:
        return len((self.required.keys() | self.acceptable) - self.judged)

    def covers(self, edge: Edge) -> bool:
        return edge in self.judged or {edge.source, edge.target} <= self.memo_ids


@dataclass(frozen=True)
class Score:
    right: tuple[Edge, ...]
    # Each with the extractor's reason, or the reference's.
    false_positives: Mapping[Edge, str]
    false_negatives: Mapping[Edge, str]
    # Found, but only acceptable, or between memos that nobody labelled.
    unscored: tuple[Edge, ...]

    @property
    def precision(self) -> float | None:
        return len(self.right) / total if (total := len(self.right) + len(self.false_positives)) else None

    @property
    def recall(self) -> float | None:
        return len(self.right) / total if (total := len(self.right) + len(self.false_negatives)) else None

    @property
    def types(self) -> list[str]:
        edges = (*self.right, *self.false_positives, *self.false_negatives, *self.unscored)
        return sorted({edge.type for edge in edges})

    def of_type(self, name: str) -> "Score":
        return Score(
            tuple(edge for edge in self.right if edge.type == name),
            {edge: why for edge, why in self.false_positives.items() if edge.type == name},
            {edge: why for edge, why in self.false_negatives.items() if edge.type == name},
            tuple(edge for edge in self.unscored if edge.type == name),
        )


def read_reference(path: Path, memo_ids: Collection[str]) -> Reference:
    """The labels among `memo_ids`: the memos that the labeller read and that are there to be scored."""
    cure = "Each label has a source, a target, one of the eight types, and a why."
    file = read_shaped(path, _ReferenceFile, cure)

    def edges(labels: list[_Label]) -> dict[Edge, str]:
        inside = (label for label in labels if label.source in memo_ids and label.target in memo_ids)
        return {Edge.of(label.source, label.target, label.type): label.why for label in inside}

    return Reference(edges(file.relations), frozenset(edges(file.acceptable)), frozenset(memo_ids))


def with_verdicts(reference: Reference, verdicts: Iterable[RelationVerdict]) -> Reference:
    judged = {verdict.key: verdict.verdict for verdict in verdicts}
    required = {edge: why for edge, why in reference.required.items() if edge not in judged}
    required |= {edge: "Accepted in review." for edge, verdict in judged.items() if verdict == "accept"}
    acceptable = reference.acceptable - judged.keys()
    return replace(reference, required=required, acceptable=frozenset(acceptable), judged=frozenset(judged))


def score(relationships: Iterable[Relationship], reference: Reference) -> Score:
    """An edge is right only with the right type and, unless it is symmetric, the right direction."""
    found = {edge_of(each): each.reason or "" for each in relationships}
    extra = sorted(found.keys() - reference.required.keys())
    wrong = {e: found[e] for e in extra if reference.covers(e) and e not in reference.acceptable}
    return Score(
        right=tuple(sorted(found.keys() & reference.required.keys())),
        false_positives=wrong,
        false_negatives={edge: why for edge, why in sorted(reference.required.items()) if edge not in found},
        unscored=tuple(edge for edge in extra if edge not in wrong),
    )
