"""The stages of a build, in order."""

from collections.abc import Callable
from contextlib import closing

from reno_build.assembly import only_build, write_database
from reno_build.cache import Cache
from reno_build.collection import Collection
from reno_build.context import Context, Options
from reno_build.sources.catalog import read_catalog
from reno_memos.errors import InputError, RenoError
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.registry import Registry, load_registry
from reno_memos.paths import layers, state_folder

Stage = Callable[[Collection, Context], Collection]


def _stages() -> list[Stage]:
    import importlib

    stages = []
    for module, name in [
        ("sources.listing", "add_listing"),
        ("sources.documents", "add_documents"),
        ("patterns.series", "add_series"),
        ("extract.linking", "link_memos"),
        ("sources.catalog.citythread", "type_workbook_links"),
        ("extract.describing", "describe_memos"),
        ("patterns.figures", "add_figures"),
        ("patterns", "find_patterns"),
        ("reviews", "apply_reviews"),
    ]:
        try:
            stages.append(getattr(importlib.import_module(f"reno_build.{module}"), name))
        except (ModuleNotFoundError, AttributeError):
            continue
    return stages


def _read_inputs(options: Options, warn: Callable[[str], None]) -> tuple[Registry, Resolver, Collection]:
    """The registry and the catalog, or the faults of both at once."""
    try:
        registry = load_registry(layers("registry"))
    except InputError as registry_error:
        try:
            if options.catalog:
                read_catalog(options.catalog, None, warn)
        except InputError as catalog_error:
            raise InputError(registry_error.faults + catalog_error.faults) from None
        raise
    resolver = Resolver(registry.entities, registry.aliases, registry.never_merge)
    return (
        registry,
        resolver,
        read_catalog(options.catalog, resolver, warn) if options.catalog else Collection(),
    )


def build(options: Options, warn: Callable[[str], None]) -> Collection:
    """Build the database, and put it in place only when it is whole."""
    registry, resolver, collection = _read_inputs(options, warn)
    with only_build(warn), closing(Cache(state_folder() / "build-cache.sqlite")) as cache:
        context = Context(options, registry, resolver, cache, warn)
        for stage in _stages():
            collection = stage(collection, context)
        if not collection.memos:
            raise RenoError("There are no memos to build from. Check --catalog and --documents.")
        write_database(collection, context)
    return collection
