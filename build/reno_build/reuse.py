"""Completes what a user asked of a build with the sources of the database that it replaces."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from reno_build.context import Options
from reno_build.previous import check_replaceable, read_previous
from reno_memos.errors import RenoError
from reno_memos.knowledge.city import load_city
from reno_memos.knowledge.sources import Sources, default_catalog, read_sources, sources_file
from reno_memos.knowledge.store import Store
from reno_memos.language.phrasing import listed

DEFAULT_DOCUMENTS = Path("documents")


@dataclass(frozen=True)
class Request:
    """The options of `build` as typed. None or False is an option that was not given."""

    db: Path
    catalog: Path | None = None
    no_catalog: bool = False
    documents: Path | None = None
    no_documents: bool = False
    listing: Path | None = None
    engine: Literal["rules", "claude"] | None = None
    batch: bool = False
    with_logs: bool = False


def _likely_sources(db: Path, store: Store, warn: Callable[[str], None]) -> Sources:
    """Return the usual sources of a database like this one, for which none are recorded."""
    origins = set(store.column("SELECT DISTINCT summary_origin FROM memos"))
    has_text = store.value("SELECT max(has_text) FROM memos")
    if has_text or "catalog" in origins:
        warn(
            f"{sources_file(db)} does not say what {db} was built from, so the usual sources are assumed. "
            "If it had a --catalog, --documents or --listing of its own, give them once more."
        )
    from_documents_alone = has_text and origins == {"excerpt"}
    return Sources(
        None if from_documents_alone else default_catalog(), DEFAULT_DOCUMENTS if has_text else None
    )


def earlier_sources(db: Path, warn: Callable[[str], None]) -> Sources:
    """Return the sources of the database, or of the last one there if it is missing or damaged."""
    check_replaceable(db)
    sources = read_previous(db, lambda store: read_sources(db, store) or _likely_sources(db, store, warn))
    return sources or read_sources(db, None) or Sources(default_catalog())


def recorded_sources(db: Path) -> Sources | None:
    return read_previous(db, lambda store: read_sources(db, store))


def _as_typed(request: Request, warn: Callable[[str], None]) -> Options:
    catalog = None if request.no_catalog else request.catalog or default_catalog()
    earlier = recorded_sources(request.db)
    if earlier and earlier.catalog not in (None, catalog) and not (request.catalog or request.no_catalog):
        warn(f"The last build had --catalog {earlier.catalog}, and this one has the default catalog.")
    engine = request.engine or "rules"
    return Options(
        catalog, request.documents, request.listing, engine, request.batch, request.with_logs, db=request.db
    )


def _reused_flags(request: Request, options: Options) -> list[str]:
    """Return the options that the user left out and the earlier build supplies. They must still exist."""
    flags = ["--no-catalog"] if default_catalog() and not (options.catalog or request.no_catalog) else []
    for flag, given, used, other_cure in [
        ("--catalog", request.catalog, options.catalog, ""),
        ("--documents", request.documents, options.documents, ", or pass --no-documents to do without"),
        ("--listing", request.listing, options.listing, ", or pass --documents to name the sources afresh"),
    ]:
        if given or not used or used == default_catalog():
            continue
        if not used.exists():
            raise RenoError(
                f"{request.db} was built with {flag}, and {used} is not there. Nothing was changed. "
                f"Say where it is with {flag}{other_cure}."
            )
        flags.append(f"{flag} {used}")
    if options.engine != "rules" and not request.engine:
        flags.append(f"--engine {options.engine}{' --batch' if options.batch else ''}")
    return flags


def reusing(earlier: Sources, request: Request, warn: Callable[[str], None]) -> Options:
    """Return the request, with each source that it leaves out taken from `earlier`, and say which."""
    documents = None if request.no_documents else request.documents or earlier.documents
    catalog = request.catalog or earlier.catalog or (None if documents else default_catalog())
    engine = request.engine or (earlier.engine if documents else "rules")
    options = Options(
        db=request.db,
        catalog=None if request.no_catalog else catalog,
        documents=documents,
        listing=request.listing or earlier.listing,
        engine=engine,
        batch=request.batch or (earlier.batch and engine == "claude" and not request.engine),
        with_logs=request.with_logs,
    )
    if flags := _reused_flags(request, options):
        warn(f"Reusing the sources of the last build: {listed(flags)}.")
    if earlier.with_logs and documents and not request.with_logs:
        warn("The last build had --with-logs, which is never reused: this one leaves residents' logs out.")
    return options


def options_for(request: Request, warn: Callable[[str], None]) -> Options:
    """Return what to build from. A request that names its documents is whole, and reuses nothing."""
    if request.documents:
        return _as_typed(request, warn)
    options = reusing(earlier_sources(request.db, warn), request, warn)
    if not (options.catalog or options.documents or request.no_catalog):
        raise RenoError(
            f"{load_city().name} has no catalog, so there are no memos to build from. "
            "Run `reno-memos build --documents documents` first, or `reno-memos update`."
        )
    return options
