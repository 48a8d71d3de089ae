"""What a database was built from.

reno.db is published, so the paths are kept in a file beside it: reno.sources.json. They are filed under the
build's id, so that a database restored from a backup finds its own.
"""

import hashlib
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from reno_memos.knowledge.city import data_folders
from reno_memos.knowledge.records import DocumentFile
from reno_memos.knowledge.store import Store
from reno_memos.paths import layers, write_whole

BUILDS_REMEMBERED = 50
# memos.csv, or the sheet as a spreadsheet program names it: "Council - 01 · Master Log.csv".
_MEMOS_FILE = re.compile(r"(?i)(?:.* - )?[^a-z]*(?:memos|master[^a-z]*log)\.csv")


@dataclass(frozen=True)
class Sources:
    """The inputs and options of one build. `catalog` is None for a build from documents alone."""

    catalog: Path | None
    documents: Path | None = None
    listing: Path | None = None
    engine: Literal["rules", "claude"] = "rules"
    batch: bool = False
    with_logs: bool = False


class _Place(BaseModel):
    """A path written both ways: it is found whether it moved with the database or stayed behind."""

    relative: str
    absolute: str

    @classmethod
    def of(cls, path: Path, db: Path) -> "_Place":
        absolute = path.absolute().parent.resolve() / path.absolute().name
        folder = db.parent.resolve()
        same_drive = absolute.drive == folder.drive
        relative = Path(os.path.relpath(absolute, folder)) if same_drive else absolute
        return cls(relative=relative.as_posix(), absolute=str(absolute))

    def find(self, db: Path) -> Path:
        moved = Path(os.path.normpath(db.parent.resolve() / self.relative))
        path = moved if moved.exists() else Path(self.absolute)
        return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


class _Build(BaseModel):
    # The shipped catalog moves with each installation, so it is not recorded as a path.
    catalog: _Place | Literal["default"] | None
    documents: _Place | None
    listing: _Place | None
    engine: Literal["rules", "claude"]
    batch: bool
    with_logs: bool


class _SourcesFile(BaseModel):
    format: Literal[1] = 1
    # By build id, oldest first.
    builds: dict[str, _Build] = {}


def default_catalog() -> Path | None:
    """Return the working directory's data/ where it holds a catalog, else for Reno the shipped one."""
    for folder in reversed(data_folders()):
        if any(_MEMOS_FILE.fullmatch(path.name) for path in folder.glob("*")):
            return folder
    return None


def sources_file(db: Path) -> Path:
    return db.with_name(f"{db.stem}.sources.json")


def _builds(db: Path) -> dict[str, _Build]:
    try:
        return _SourcesFile.model_validate_json(sources_file(db).read_bytes()).builds
    except (OSError, ValidationError):
        return {}


def record_sources(db: Path, build_id: str, sources: Sources) -> None:
    def place(path: Path | None) -> _Place | None:
        return _Place.of(path, db) if path else None

    is_shipped = sources.catalog == layers("data")[0]
    builds = _builds(db)
    builds.pop(build_id, None)
    builds[build_id] = _Build(
        catalog="default" if is_shipped else place(sources.catalog),
        documents=place(sources.documents),
        listing=place(sources.listing),
        engine=sources.engine,
        batch=sources.batch,
        with_logs=sources.with_logs,
    )
    newest = dict(list(builds.items())[-BUILDS_REMEMBERED:])
    write_whole(sources_file(db), _SourcesFile(builds=newest).model_dump_json(indent=2) + "\n")


def read_sources(db: Path, store: Store | None) -> Sources | None:
    """Return the sources of the build that `store` has open, or with no store those of the latest at `db`.

    None means that they are not recorded: an earlier release built the database, or it was copied alone.
    A path that is returned may no longer exist.
    """
    builds = _builds(db)
    build_id = store.about("build_id") if store else next(reversed(builds), None)
    if not (build := builds.get(build_id or "")):
        return None

    def find(place: _Place | None) -> Path | None:
        return place.find(db) if place else None

    catalog = default_catalog() if isinstance(build.catalog, str) else find(build.catalog)
    return Sources(
        catalog, find(build.documents), find(build.listing), build.engine, build.batch, build.with_logs
    )


def file_hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def held_document(db: Path, store: Store, global_id: str) -> Path | None:
    """Return the file that a memo was read from, if it is still there and still has the same bytes."""
    sources, rows = read_sources(db, store), store.of_memos(DocumentFile, [global_id])
    if not (sources and sources.documents and rows):
        return None
    path = sources.documents / rows[0].path
    try:
        return path if path.is_file() and file_hash(path) == rows[0].sha256 else None
    except OSError:
        return None
