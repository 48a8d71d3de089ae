"""Small invented collections for the tests of promises, detectors and threads."""

from contextlib import closing
from dataclasses import replace
from functools import cache
from pathlib import Path

from reno_build.cache import Cache
from reno_build.collection import Collection
from reno_build.context import Context, Options
from reno_build.findings import find_patterns
from reno_build.statements import add_statements
from reno_memos.knowledge.ids import parse_id
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.records import Memo, MetricPoint, Section
from reno_memos.knowledge.registry import load_registry
from reno_memos.language.periods import Period
from reno_memos.paths import layers


@cache
def names():
    registry = load_registry(layers("registry"))
    return registry, Resolver(registry.entities, registry.aliases, registry.never_merge)


def memo(global_id, day, title="Skate Park Update", period=None, **fields):
    parsed = parse_id(global_id)
    made = Memo(global_id, parsed.month_name, parsed.number, day, title, "Public Works", **fields)
    if period:
        span = Period.parse(period)
        made = replace(made, period=period, period_start=str(span.first), period_end=str(span.last))
    return made


def point(name, period, value, global_id, **fields):
    return MetricPoint(name, period, value, global_id, **{"counted": "role" not in fields} | fields)


def written(*memos_and_texts):
    """The fields of a collection in which each memo has one section of text."""
    return {
        "memos": tuple(replace(each, has_text=True) for each, _ in memos_and_texts),
        "sections": tuple(Section(each.global_id, 1, None, text) for each, text in memos_and_texts),
    }


@cache
def _cache():
    return Cache(Path(":memory:"))


def patterns(**fields):
    context = Context(Options(None, db=Path("reno.db")), *names(), _cache(), print)
    collection = Collection(**{name: tuple(rows) for name, rows in fields.items()})
    with closing(context.encoder):
        return find_patterns(add_statements(collection, context), context)


def of_kind(collection, kind):
    return [finding for finding in collection.findings if finding.kind == kind]
