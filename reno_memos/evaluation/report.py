"""Lays out the page of quality figures. Its prose is in report.md.jinja."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from reno_memos.errors import RenoError
from reno_memos.evaluation import model_answers
from reno_memos.evaluation.answers import MEASURES
from reno_memos.evaluation.claims import Tally
from reno_memos.evaluation.retrieval import provenance
from reno_memos.evaluation.sets import LabelledSet
from reno_memos.knowledge.store import Store


class Build(StrEnum):
    CATALOG = "Catalog only"
    FULL = "Catalog and documents"
    DOCUMENTS = "Documents only"


@dataclass(frozen=True)
class Target:
    with_catalog: float
    documents_only: float
    is_ceiling: bool = False

    def is_met(self, build: Build, figure: float) -> bool:
        bound = self.documents_only if build is Build.DOCUMENTS else self.with_catalog
        return figure <= bound if self.is_ceiling else figure >= bound


ANSWER_TARGETS = {
    "direct": Target(0.70, 0.60),
    "right": Target(0.85, 0.80),
    "in_three": Target(0.88, 0.80),
    "declined": Target(0.85, 0.85),
    "denied": Target(0.01, 0.01, is_ceiling=True),
    "both_sides": Target(0.85, 0.85),
    "point": Target(0.70, 0.70),
    "recall_12": Target(0.95, 0.95),
}
PROMISE_TARGETS = {"read": 0.90, "right": 0.70, "false_verdicts": 0.05}


@dataclass(frozen=True)
class Run:
    """One set in one section. `result` is None where the set, or a build that it needs, is missing."""

    set: LabelledSet
    is_present: bool
    result: object


def by_build(stores: Mapping[Path, Store]) -> dict[Build, Store]:
    """Tell the databases apart by what they hold, and return them in the order of the page's columns."""
    found: dict[Build, Path] = {}
    for path, store in stores.items():
        origin = provenance(store)
        if not origin.with_catalog:
            build = Build.DOCUMENTS
        else:
            build = Build.FULL if origin.with_text else Build.CATALOG
        if found.setdefault(build, path) != path:
            raise RenoError(f"{found[build]} and {path} are both {build.lower()}. Give one of each build.")
    return {build: stores[found[build]] for build in Build if build in found}


def render(stores: Mapping[Build, Store], runs: Mapping[str, Sequence[Run]], **scores: object) -> str:
    """Return the page. `runs` are by section, and `scores` are the results that come from no indexed set."""
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["percent"] = "{:.0%}".format
    return environment.get_template("report.md.jinja").render(
        Build=Build,
        builds={build: provenance(store) for build, store in stores.items()},
        measures=MEASURES,
        model_measures=model_answers.MEASURES,
        tally=Tally,
        targets=ANSWER_TARGETS,
        promise_targets=PROMISE_TARGETS,
        runs=runs,
        **scores,
    )
