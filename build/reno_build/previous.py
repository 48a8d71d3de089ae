"""The database that a build replaces: whether it may be replaced, and what would be lost with it."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from reno_build.collection import Collection
from reno_memos.errors import RenoError
from reno_memos.knowledge.records import Cut
from reno_memos.knowledge.sources import file_hash
from reno_memos.knowledge.store import Store, is_our_database, raise_if_damaged
from reno_memos.language.phrasing import counted

T = TypeVar("T")
# A memo that keeps less than this share of its text has lost more than a correction would take.
SHARE_OF_TEXT_KEPT = 0.75
MOST_TITLES_SHOWN, LONGEST_TITLE_SHOWN = 20, 100

_TEXT_LENGTHS = """
SELECT global_id, title,
    (SELECT total(length(text)) FROM sections WHERE global_id = memos.global_id AND kind != 'log')
FROM memos ORDER BY rowid
"""


def _has_content(db: Path) -> bool:
    return db.exists() and not (db.is_file() and db.stat().st_size == 0)


def check_replaceable(db: Path) -> None:
    """Raise RenoError if the path holds anything but a database of ours."""
    if _has_content(db) and not is_our_database(db):
        raise RenoError(
            f"{db} is not a Reno Memos database, so it is not replaced. Move it away, or pass another --db."
        )


def read_previous(db: Path, read: Callable[[Store], T]) -> T | None:
    """Return what `read` finds in the database, or None if that is missing, damaged or of another format."""
    try:
        with closing(Store.open(db)) as store:
            return read(store)
    except RenoError:
        return None
    except Exception:
        try:
            raise_if_damaged(db)
        except RenoError:
            return None
        raise


def _named(memos: Sequence[tuple[str, str]]) -> str:
    if len(memos) > MOST_TITLES_SHOWN:
        return " " + ", ".join(global_id for global_id, _ in memos)
    return "".join(f"\n  {global_id}  {title[:LONGEST_TITLE_SHOWN]}" for global_id, title in memos)


def _newly_withheld(store: Store, collection: Collection) -> set[str]:
    """Return the memos of which the database holds words that this build withholds."""
    known = {cut.id for cut in store.select(Cut)}
    return {cut.global_id for cut in collection.cuts if cut.id not in known and store.memo(cut.global_id)}


def _losses(store: Store, collection: Collection) -> Iterator[str]:
    gone, without_text, shorter = [], [], []
    # The build names its cuts elsewhere, and a copy kept for their sake would keep the private words.
    withheld = _newly_withheld(store, collection)
    for global_id, title, length_before in store.query(_TEXT_LENGTHS):
        sections = collection.sections_by_memo.get(global_id, [])
        length = sum(len(section.text) for section in sections if section.kind != "log")
        if global_id not in collection.memo_by_id:
            gone.append((global_id, title))
        elif length_before and not length:
            without_text.append((global_id, title))
        elif length < SHARE_OF_TEXT_KEPT * length_before and global_id not in withheld:
            shorter.append((global_id, title))
    for what, memos in [("", gone), ("the full text of ", without_text), ("much of the text of ", shorter)]:
        if memos:
            yield f"This build loses {what}{counted(len(memos), 'memo')}:{_named(memos)}"


def keep_if_anything_is_lost(db: Path, collection: Collection, warn: Callable[[str], None]) -> None:
    """Name what the collection lacks of the database at `db`. If it lacks anything, copy that database."""
    if not _has_content(db):
        return
    losses = read_previous(db, lambda store: list(_losses(store, collection)))
    if losses == []:
        return
    for loss in losses or [f"{db} could not be read, so what it held is not known."]:
        warn(loss)
    # Not *.db, which `datasette .` would publish, and not in .reno/, which may be deleted.
    kept = db.with_name(f"{db.stem}.{file_hash(db)[:8]}.previous")
    shutil.copyfile(db, kept)
    warn(f"The previous database is kept as {kept}. To go back, rename it {db.name}; if not, delete it.")
    if read_previous(kept, lambda store: _newly_withheld(store, collection)):
        warn(f"{kept} may hold words that this build withholds to protect private people.")
