"""Names the files in the working directory's registry/ and data/ that look like input and are not read."""

from collections.abc import Callable
from pathlib import Path

from reno_build.sources.catalog import table_files
from reno_memos.knowledge.sources import default_catalog
from reno_memos.knowledge.verdicts import FILE_NAME as REVIEWS
from reno_memos.language.phrasing import listed
from reno_memos.paths import files_under, layers
from reno_memos.yaml_files import is_yaml, spellings


def _name_unread_registry(shipped: Path, own: Path, warn: Callable[[str], None]) -> None:
    names = sorted(path.name for path in shipped.glob("*.yaml"))
    read = {path for name in names for path in spellings(own / name)}
    for path in files_under(own):
        is_read = path in read or (is_yaml(path) and path.is_relative_to(own / "entities"))
        if not is_read and path.suffix.lower() != ".md":
            warn(f"{path}: is not read. The registry has entities/*.yaml, {listed(names)}.")


def _name_unread_data(own: Path, catalog: Path | None, warn: Callable[[str], None]) -> None:
    read = {*spellings(own / REVIEWS), *spellings(own / "catalog.yaml")}
    for path in sorted(own.glob("[!.]*")):
        if is_yaml(path) and path not in read:
            warn(f"{path}: is not read. Decisions belong in data/{REVIEWS}, and names in registry/entities/.")
    if catalog in (layers("data")[0], None) and default_catalog() != own:
        for path in table_files(own):
            warn(
                f"{path}: is not read, because data/ has no memos.csv and so is not the catalog. "
                "Add one, or name your catalog with --catalog."
            )


def name_unread_files(catalog: Path | None, warn: Callable[[str], None]) -> None:
    shipped, *own = layers("registry")
    for folder in own:
        _name_unread_registry(shipped, folder, warn)
    for folder in layers("data")[1:]:
        _name_unread_data(folder, catalog, warn)
