"""Says which of a database's sources have changed since it was built."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from reno_memos.knowledge import city
from reno_memos.knowledge.records import DocumentFile
from reno_memos.knowledge.sources import Sources, file_hash, read_sources
from reno_memos.knowledge.store import Store
from reno_memos.language.phrasing import listed
from reno_memos.paths import files_under, layers

MOST_NAMED = 3
# Kept in data/ beside the catalog, and no part of it.
LEDGER, REVIEWS = "id_ledger.csv", "reviews.yaml"


def _files(path: Path | None) -> list[Path]:
    """Return the file, or those under the folder, or none where there is no such path."""
    if path is None:
        return []
    found = files_under(path) if path.is_dir() else [path]
    return [file for file in found if file.is_file()]


def _newer(files: Iterable[Path], built: float) -> list[Path]:
    return [file for file in files if file.stat().st_mtime > built]


def _catalog_files(catalog: Path | None) -> list[Path]:
    files = [file for file in _files(catalog) if catalog in (file, file.parent)]
    sheets = [file for file in files if file.suffix.lower() in (".csv", ".xlsx", ".yaml")]
    return [file for file in sheets if file.name not in (LEDGER, REVIEWS)]


def _changed_documents(folder: Path, store: Store, built: float) -> Iterator[Path]:
    """Yield the files that were added, altered or removed."""
    loaded = {folder / row.path: row.sha256 for row in store.select(DocumentFile)}
    yield from (file for file in loaded if not file.exists())
    for file in _files(folder):
        status = file.stat()
        if file in loaded:
            changed = max(status.st_mtime, status.st_ctime) > built and file_hash(file) != loaded[file]
        else:
            # A file that is moved in keeps its old mtime. Its ctime is that of the move.
            changed = (status.st_ctime if loaded else status.st_mtime) > built
        if changed:
            yield file


def _changes(sources: Sources, store: Store, built: float) -> dict[str, list[Path]]:
    registry = [file for folder in layers("registry") for file in _files(folder)]
    documents = list(_changed_documents(sources.documents, store, built)) if sources.documents else []
    return {
        "the catalog": _newer(_catalog_files(sources.catalog), built),
        "the registry": _newer(registry, built),
        "the documents": documents,
        "the listing": _newer(_files(sources.listing), built),
        "the reviews": _newer(_files(Path("data", REVIEWS)), built),
        "the city's settings": _newer(_files(Path(city.FILE_NAME)), built),
    }


def _named(files: list[Path]) -> str:
    names = [file.name for file in files[:MOST_NAMED]]
    if len(files) > MOST_NAMED:
        names.append(f"{len(files) - MOST_NAMED:,} more")
    return listed(names)


def stale_notice(db: Path, store: Store) -> str | None:
    """Return a warning that names what is newer than the database, or None where nothing is."""
    recorded = read_sources(db, store)
    sources = recorded or Sources(catalog=Path("data"), documents=Path("documents"))
    changes = {}
    with suppress(OSError):  # A source that the server may not read must not stop it.
        changes = _changes(sources, store, db.stat().st_mtime)
    changed = [f"{what} ({_named(files)})" for what, files in changes.items() if files]
    if not changed:
        return None
    command = "reno-memos build" if db == Path("reno.db") else f"reno-memos build --db {db}"
    options = "" if recorded else " with your usual options"
    return f"{db} is older than {listed(changed)}. Run `{command}`{options} to bring the site up to date."
