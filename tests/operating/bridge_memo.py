"""One invented memo, and ways to look at what a build made of it."""

import sqlite3
from contextlib import closing
from pathlib import Path

BRIDGE = """Memorandum
DATE: May 12, 2026
TO: Mayor and City Council
THROUGH: City Manager
FROM: Director of Public Works
DEPT: Public Works
SUBJECT: Example Street Bridge Repair Update
This memo updates Council on the repair of the Example Street bridge. On April 8, 2026, Council approved a \
contract of $1,250,400.50.
Background:
The bridge carries 12,400 vehicles a day. Inspectors found cracks in 14 of its 60 girders.
Next Steps:
Staff will return to Council by August 31, 2026 with a final design.
"""
POOL = """Memorandum
DATE: May 6, 2026
TO: Mayor and City Council
FROM: Director of Public Works
SUBJECT: Pool Opening
The pool opens with 12 lifeguards.
"""
ALONE = ("build", "--no-catalog", "--documents", "documents")


def put(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def query(sql, db="reno.db"):
    with closing(sqlite3.connect(db)) as connection:
        return connection.execute(sql).fetchall()


def titles(db="reno.db"):
    """The title of each memo that has text, by id."""
    return dict(query("SELECT global_id, title FROM memos WHERE has_text", db))


def all_text(db="reno.db"):
    with closing(sqlite3.connect(db)) as connection:
        return "\n".join(line for line in connection.iterdump() if "index_" not in line[:30])
