import shutil
import sqlite3
from contextlib import closing

import pytest
from site_pages import MARKUP, SECTION

from reno_memos.web.server import make_datasette


@pytest.fixture(scope="session")
def client(catalog_db):
    return make_datasette(catalog_db).client


@pytest.fixture(scope="session")
def odd_db(catalog_db, tmp_path_factory):
    """The catalog with markup in every text, links that are no web address, and a memo with no values."""
    path = shutil.copy(catalog_db, tmp_path_factory.mktemp("odd") / "reno.db")
    texts = {
        "memos": ("title", "tldr", "key_stats", "category"),
        "threads": ("key_signal", "status"),
        "thread_months": ("summary",),
        "flags": ("flag", "signal"),
        "decisions": ("decision", "made_by"),
        "commitments": ("item", "what", "who"),
        "findings": ("text",),
        "connections": ("title", "subject", "why"),
        "meeting_items": ("text", "body"),
        "ward_mentions": ("text", "person"),
        "metrics": ("description",),
        "relationships": ("reason",),
        "entities": ("role",),
    }
    with closing(sqlite3.connect(path)) as db, db:
        for table, columns in texts.items():
            for column in columns:
                db.execute(f"UPDATE {table} SET {column} = ? || {column}", [MARKUP])
        db.execute("UPDATE memos SET source_url = 'javascript:alert(1)'")
        db.execute(
            "UPDATE memos SET department = NULL, departments = NULL, authors = NULL, category = NULL, "
            "keywords = NULL, tldr = NULL WHERE global_id = 'JAN-002'"
        )
        db.execute(
            "INSERT INTO sections (global_id, position, heading, kind, text) "
            "VALUES ('JAN-003', 0, 'Kites', 'body', ?)",
            [SECTION],
        )
    return path


@pytest.fixture(scope="session")
def odd_client(odd_db):
    return make_datasette(odd_db).client
