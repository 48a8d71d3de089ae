"""The small SQLite files in .reno/ that hold what users would not want to lose."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from reno_memos.errors import RenoError, is_damage
from reno_memos.paths import state_folder

STATE_FORMAT = 1


@contextmanager
def open_state(name: str, schema: str) -> Iterator[sqlite3.Connection]:
    """One transaction on .reno/<name>.sqlite, which is made from `schema` the first time."""
    path = f".reno/{name}.sqlite"
    try:
        with (
            closing(sqlite3.connect(state_folder() / f"{name}.sqlite", timeout=10)) as connection,
            connection,
        ):
            connection.execute("BEGIN IMMEDIATE")
            (found,) = connection.execute("PRAGMA user_version").fetchone()
            if found == 0:
                for statement in [*schema.split(";"), f"PRAGMA user_version = {STATE_FORMAT}"]:
                    connection.execute(statement)
            elif found != STATE_FORMAT:
                raise RenoError(
                    f"{path} has format {found}, and this release reads {STATE_FORMAT}. Upgrade reno-memos."
                )
            yield connection
    except (sqlite3.DatabaseError, OSError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        cure = "Check free space and permissions."
        if is_damage(error):
            cure = "It is damaged: restore it from a backup, or move it away to start an empty one."
        raise RenoError(f"Could not use {path}: {reason}. {cure}") from None
