"""Where the shipped files are, and where the user's own files go."""

import os
import secrets
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_HIDDEN = (".", "~$", "__MACOSX", "Thumbs.db", "desktop.ini")


def site_folder() -> Path:
    """The folder with data/, registry/, templates/ and static/: in the wheel, or the checkout."""
    packaged = _PACKAGE / "site"
    return packaged if packaged.is_dir() else _PACKAGE.parent


def layers(name: str) -> list[Path]:
    """The shipped folder `name`, then the working directory's, whose files are laid over it."""
    shipped, own = site_folder() / name, Path.cwd() / name
    return [shipped, own] if own.is_dir() and own.resolve() != shipped else [shipped]


def state_folder() -> Path:
    """Caches, saved answers and ratings. Datasette publishes nothing from here."""
    folder = Path.cwd() / ".reno"
    folder.mkdir(exist_ok=True)
    return folder


def files_under(folder: Path) -> list[Path]:
    """Return the files at any depth, through linked folders too, except hidden ones and Office's lock files.

    A broken link and a folder that cannot be listed are returned too, so that reading them fails aloud.
    """
    found: list[Path] = []
    visited = set()
    walk = os.walk(folder, followlinks=True, onerror=lambda error: found.append(Path(error.filename)))
    for parent, folders, names in walk:
        if (real := Path(parent).resolve()) in visited:
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith(_HIDDEN))
        paths = (Path(parent, name) for name in names if not name.startswith(_HIDDEN))
        found += (path for path in paths if path.is_file() or not path.exists())
    return sorted(found)


def write_whole(path: Path, content: str | bytes) -> None:
    """Replace a file in one step, so that a kill or a full disk leaves the old one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
