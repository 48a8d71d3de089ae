"""The stages of a build, in order."""

import gc
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from reno_build.assembly import only_build, write_database
from reno_build.cache import Cache
from reno_build.collection import Collection
from reno_build.context import Context, Options
from reno_build.documents.doubts import apply_header_reviews
from reno_build.documents.loading import add_documents
from reno_build.documents.privacy.purging import purging_caches
from reno_build.documents.privacy.reporting import report_cuts
from reno_build.extract.descriptions import describe_memos
from reno_build.figures import add_figures
from reno_build.findings import find_patterns
from reno_build.previous import check_replaceable
from reno_build.reviews import apply_reviews
from reno_build.series import add_series
from reno_build.sources.catalog import read_catalog
from reno_build.sources.catalog.citythread import link_with_workbook
from reno_build.sources.listing import add_listing, update_links
from reno_build.statements import add_statements
from reno_build.ties import add_ties
from reno_build.today import settle_today
from reno_build.unread import name_unread_files
from reno_memos.errors import InputError, RenoError
from reno_memos.knowledge.city import registry_folders
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.registry import Registry, load_registry
from reno_memos.models.judge import JUDGE
from reno_memos.models.ranker import RANKER
from reno_memos.models.reader import READER
from reno_memos.paths import state_folder

STAGES: tuple[Callable[[Collection, Context], Collection], ...] = (
    add_listing,
    add_documents,
    update_links,
    report_cuts,
    apply_header_reviews,
    settle_today,
    add_series,
    add_statements,
    link_with_workbook,
    describe_memos,
    add_figures,
    find_patterns,
    add_ties,
    apply_reviews,
)


def read_inputs(options: Options, warn: Callable[[str], None]) -> tuple[Registry, Resolver, Collection]:
    """The registry and the catalog, or the faults of both at once."""
    try:
        registry = load_registry(registry_folders())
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


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """Make Python look for cycles less often. Each full pass visits every record, and frees none."""
    usual = gc.get_threshold()
    gc.set_threshold(100_000, *usual[1:])
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@_collecting_seldom()
def build(options: Options, warn: Callable[[str], None]) -> Collection:
    """Build the database, and put it in place only when it is whole."""
    check_replaceable(options.db)
    name_unread_files(options.catalog, warn)
    registry, resolver, collection = read_inputs(options, warn)
    with only_build(warn), closing(Cache(state_folder() / "build-cache.sqlite")) as cache:
        context = Context(options, registry, resolver, cache, warn)
        with closing(context.encoder), purging_caches(context):
            for stage in STAGES:
                collection = stage(collection, context)
            if not collection.memos:
                raise RenoError("There are no memos to build from. Check --catalog and --documents.")
            if context.encoder.model:
                for model in (RANKER, READER, JUDGE):
                    model.prepare_chosen(warn)
            write_database(collection, context)
    return collection
