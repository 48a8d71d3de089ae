"""The index of the labelled sets: who wrote each, whether it is unseen, and where the report runs it."""

from pathlib import Path
from typing import Literal, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from reno_memos.errors import Fault, InputError
from reno_memos.paths import site_folder
from reno_memos.yaml_files import read_versioned

Shape = TypeVar("Shape", bound=BaseModel)
SectionName = Literal[
    "answers", "model", "retrieval", "claims", "promises", "relations", "connections", "names"
]


class LabelledSet(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    # A file beside the index.
    name: str
    writer: str
    unseen: bool = False
    sections: tuple[SectionName, ...] = ()
    # For a model's saved replies: the sets of the questions that they answer.
    questions: tuple[str, ...] = ()


class _Index(BaseModel):
    sets: list[LabelledSet]


def shipped_index() -> Path:
    return site_folder() / "data" / "eval" / "sets.yaml"


def read_shaped(path: Path, shape: type[Shape], cure: str) -> Shape:
    """Return a versioned YAML file as `shape`, or raise with each place that does not fit."""
    try:
        return shape.model_validate(read_versioned(path))
    except ValidationError as error:
        raise InputError(
            Fault(str(path), ".".join(map(str, each["loc"])), each["msg"], cure) for each in error.errors()
        ) from None


def read_index(path: Path) -> list[LabelledSet]:
    return read_shaped(path, _Index, f"Each of `sets` has {', '.join(LabelledSet.model_fields)}.").sets
