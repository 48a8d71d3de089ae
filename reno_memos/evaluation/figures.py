"""Scores the points that a build stored against a reference: the catalog's points, or a CSV file of them."""

import csv
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from reno_memos.errors import Fault, InputError
from reno_memos.knowledge.records import DocumentFile, Metric, MetricPoint
from reno_memos.knowledge.store import Store
from reno_memos.language.labels import named_scale
from reno_memos.language.periods import Period

_COLUMNS = ("file", "what", "period", "value")


@dataclass(frozen=True)
class ReferencePoint:
    global_id: str
    name: str
    period: str
    value: float
    is_headline: bool = True
    # False for a figure that the labeller worked out, such as a sum of daily entries.
    is_stated: bool = True
    # 1,000 where the value is in thousands. The build may have stored it either way.
    scale: int = 1

    def is_given_by(self, value: float) -> bool:
        return value == self.value or abs(value - self.value * self.scale) <= (self.scale - 1) / 2


@dataclass(frozen=True)
class FigureScore:
    """A point matches when its memo, period and value do. Names are not compared."""

    found: tuple[ReferencePoint, ...]
    missed: tuple[ReferencePoint, ...]
    confirmed: tuple[MetricPoint, ...]
    # Stored, and not in the reference. That is no fault where the reference has only headlines.
    unconfirmed: tuple[MetricPoint, ...]

    def headlines(self, *, only_stated: bool = False) -> tuple[int, int]:
        """Return how many of the reference's headline figures were stored, and how many it has."""
        found, missed = (
            sum(point.is_headline and (point.is_stated or not only_stated) for point in points)
            for points in (self.found, self.missed)
        )
        return found, found + missed

    @property
    def stored(self) -> tuple[int, int]:
        """How many stored points the reference has, and how many were stored."""
        return len(self.confirmed), len(self.confirmed) + len(self.unconfirmed)


def catalog_reference(catalog: Store) -> list[ReferencePoint]:
    """Return the points of a build from the catalog alone."""
    headlines = {metric.series_name for metric in catalog.select(Metric) if metric.headline}
    return [
        ReferencePoint(
            point.global_id,
            point.series_name,
            point.period,
            point.value,
            is_headline=point.series_name in headlines,
            is_stated=point.basis == "stated",
        )
        for point in catalog.select(MetricPoint)
    ]


def read_reference(path: Path, store: Store) -> list[ReferencePoint]:
    """Return the rows of a CSV file with the columns file, what, period and value.

    A row whose file the store was not built from has no memo, and so is missed.
    """
    memo_of = {PurePosixPath(file.path).name: file.global_id for file in store.select(DocumentFile)}
    points, faults = [], []
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = csv.DictReader(file, restval="")
        if missing := [column for column in _COLUMNS if column not in (rows.fieldnames or ())]:
            cure = f"The columns are {', '.join(_COLUMNS)}."
            raise InputError.at(path, "line 1", f"There is no column {missing[0]}", cure)
        for row in rows:
            try:
                value = float(row["value"].replace(",", ""))
            except ValueError:
                value = None
            if value is None or not Period.parse(row["period"]):
                cure = "Give a period such as 2026-03, and a value in digits."
                faults.append(Fault(str(path), f"line {rows.line_num}", "It is no point", cure))
                continue
            memo_id = memo_of.get(PurePosixPath(row["file"]).name, row["file"])
            points.append(
                ReferencePoint(memo_id, row["what"], row["period"], value, scale=named_scale(row["what"]))
            )
    if faults:
        raise InputError(faults)
    return points


def score_points(store: Store, reference: Sequence[ReferencePoint]) -> FigureScore:
    stored = store.select(MetricPoint)
    expected: dict[tuple[str, str], list[ReferencePoint]] = defaultdict(list)
    for wanted in reference:
        expected[wanted.global_id, wanted.period].append(wanted)

    def matches(point: MetricPoint) -> list[ReferencePoint]:
        return [one for one in expected[point.global_id, point.period] if one.is_given_by(point.value)]

    found = {wanted for point in stored for wanted in matches(point)}
    return FigureScore(
        found=tuple(wanted for wanted in reference if wanted in found),
        missed=tuple(wanted for wanted in reference if wanted not in found),
        confirmed=tuple(point for point in stored if matches(point)),
        unconfirmed=tuple(point for point in stored if not matches(point)),
    )
