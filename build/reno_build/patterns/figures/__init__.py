"""The figures of recurring reports, as series over time."""

from dataclasses import replace

from reno_build.collection import Collection
from reno_build.context import Context
from reno_build.patterns.figures.settling import settle


def add_figures(collection: Collection, context: Context) -> Collection:
    metrics, points = settle(collection.metrics, collection.points, collection.memo_by_id)
    return replace(collection, metrics=metrics, points=points)
