"""What a plan may say, and whether this database can run it."""

from collections.abc import Iterator
from datetime import date
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from reno_memos.errors import Fault, InputError, RenoError
from reno_memos.knowledge.records import Metric
from reno_memos.knowledge.store import IN_LIST, Store, as_json
from reno_memos.language.phrasing import listed
from reno_memos.yaml_files import read_yaml

MemoOperation = Literal["count_memos", "count_groups", "rank_memos"]
FigureOperation = Literal[
    "look_up", "total", "average", "trend", "compare", "difference", "share", "rank_periods", "rank_series"
]
Group = Literal["department", "author", "category", "month", "report"]

MOST_SERIES = 40
MEMO_FILTERS = ("department", "author", "category", "report", "except_report", "mentions", "topic")
# The fewest and the most series that each operation on figures takes.
_SERIES_TAKEN = {
    "trend": (1, 4),
    "difference": (2, 2),
    "share": (2, 2),
    "rank_series": (2, MOST_SERIES),
    "total": (1, 12),
}
# The names that each filter accepts.
_KNOWN = {
    "department": "SELECT name FROM entities UNION SELECT department FROM memos WHERE department IS NOT NULL",
    "author": "SELECT name FROM entities UNION SELECT a.value FROM memos, json_each(authors) a",
    "category": "SELECT name FROM categories UNION SELECT category FROM memos WHERE category IS NOT NULL",
    "report": "SELECT name FROM series",
    "except_report": "SELECT name FROM series",
    "mentions": "SELECT name FROM entities",
    "series": "SELECT series_name FROM metrics",
}


class PlanError(RenoError):
    """A plan that this database cannot run. The message names each field at fault."""


class Plan(BaseModel):
    """A count of memos, or a calculation on the figures that they report."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    format: Literal[1] = 1
    operation: Literal[MemoOperation, FigureOperation] = Field(
        description="The first three work on memos; the rest work on the figures of `series`."
    )
    series: list[str] = Field(
        default=[], description="Names of metrics. difference: first less second. share: first of second."
    )
    start: date | None = Field(default=None, description="First day: of publication, or of the figures.")
    end: date | None = Field(default=None, description="Last day.")
    against_start: date | None = Field(default=None, description="compare: first day of the other period.")
    against_end: date | None = Field(default=None, description="compare: last day of the other period.")
    department: str | None = Field(default=None, description="Memos from it, alone or jointly.")
    author: str | None = None
    category: str | None = None
    report: str | None = Field(default=None, description="Issues of this recurring report.")
    except_report: str | None = Field(default=None, description="Leave out this recurring report.")
    mentions: str | None = Field(default=None, description="Memos that name this registry entity.")
    topic: str | None = Field(default=None, description="Memos with these words in their title or keywords.")
    group_by: Group | None = Field(default=None, description="What count_groups counts and rank_memos ranks.")
    order: Literal["most", "least"] = "most"

    @property
    def is_about_memos(self) -> bool:
        return self.operation in get_args(MemoOperation)

    def to_json(self) -> dict[str, Any]:
        """The fields that are set, in the form that `read_plan` takes."""
        return {"format": self.format} | self.model_dump(mode="json", exclude_defaults=True)


def read_plan(path: Path) -> Plan:
    """A plan written by hand, as JSON or YAML."""
    try:
        return Plan.model_validate(read_yaml(path))
    except ValidationError as error:
        cure = f"A plan is a mapping with the fields {listed(Plan.model_fields)}."
        raise InputError(
            Fault(str(path), ".".join(map(str, fault["loc"])), fault["msg"], cure) for fault in error.errors()
        ) from None


def known_names(store: Store, field: str) -> frozenset[str]:
    return store.cached(f"plans.{field}", lambda: frozenset(store.column(_KNOWN[field])))


def metrics_of(store: Store, plan: Plan) -> list[Metric]:
    found = store.select(Metric, f"WHERE series_name {IN_LIST}", [as_json(plan.series)])
    return sorted(found, key=lambda metric: plan.series.index(metric.series_name))


def _unknown_names(store: Store, plan: Plan) -> Iterator[str]:
    for field in _KNOWN:
        value = getattr(plan, field)
        for name in value if field == "series" else filter(None, [value]):
            if name not in known_names(store, field):
                near = get_close_matches(name[:200], sorted(known_names(store, field)), n=3, cutoff=0.5)
                hint = f" Did you mean {listed(map(repr, near), 'or')}?" if near else ""
                yield f"{field}: {name!r} is not in this database.{hint}"


def _misplaced_fields(plan: Plan) -> Iterator[str]:
    needed = {
        "rank_memos": ["group_by"],
        "count_groups": ["group_by"],
        "compare": ["start", "end", "against_start", "against_end"],
    }
    allowed = {"start", "end", *needed.get(plan.operation, ())}
    allowed |= set(MEMO_FILTERS) if plan.is_about_memos else {"series"}
    for field in ("series", "against_start", "against_end", "group_by", *MEMO_FILTERS):
        if getattr(plan, field) and field not in allowed:
            yield f"{field}: {plan.operation} does not use it. Leave it out."
    for field in needed.get(plan.operation, ()):
        if not getattr(plan, field):
            yield f"{field}: {plan.operation} needs it."
    for start, end in ((plan.start, plan.end), (plan.against_start, plan.against_end)):
        if start and end and start > end:
            yield f"start: {start} is after the end, {end}."


def _unfit_series(store: Store, plan: Plan) -> Iterator[str]:
    fewest, most = _SERIES_TAKEN.get(plan.operation, (1, 1))
    if not fewest <= len(set(plan.series)) == len(plan.series) <= most:
        taken = str(most) if fewest == most else f"{fewest} to {most} different"
        yield f"series: {plan.operation} takes {taken} series."
    metrics = metrics_of(store, plan)
    if plan.operation != "trend" and len({metric.unit for metric in metrics}) > 1:
        yield "series: their units differ. Use trend to set them side by side."
    if plan.operation in ("total", "difference", "share"):
        for metric in metrics:
            if not metric.additive:
                yield f"series: {metric.series_name!r} is a level or a rate, not to be added up. Use trend."


def check_plan(store: Store, plan: Plan) -> None:
    """Raises a PlanError that lists every fault."""
    faults = [*_misplaced_fields(plan), *_unknown_names(store, plan)]
    if not plan.is_about_memos:
        faults += _unfit_series(store, plan)
    if faults:
        raise PlanError("\n".join(["This plan cannot run:", *(f"  {fault}" for fault in faults)]))
