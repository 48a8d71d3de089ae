"""A damaged database gets a message, and never a traceback."""

import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from live_site import DATASETTE
from reno_memos.web.server import make_datasette


def cut_short(db):
    db.write_bytes(db.read_bytes()[: db.stat().st_size // 2])


def overwrite_pages(db):
    """Leave the header and the schema whole, so that the file still opens."""
    with closing(sqlite3.connect(db)) as connection:
        (page_size,) = connection.execute("PRAGMA page_size").fetchone()
        pages = connection.execute("SELECT rootpage FROM sqlite_master WHERE tbl_name = 'flags'").fetchall()
    with db.open("rb+") as file:
        for (page,) in pages:
            file.seek((page - 1) * page_size)
            file.write(b"\xff" * page_size)


@pytest.mark.parametrize("damage", [cut_short, overwrite_pages])
def test_the_server_does_not_start(cli, catalog_db, checkout_copy, damage):
    folder = checkout_copy(catalog_db)
    damage(folder / "reno.db")
    ours = cli("serve", "--port", "0", "--db", folder / "reno.db")
    command = [*DATASETTE, ".", "--get", "/"]
    plain = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    for status, said in [(ours.exit_code, ours.stderr), (plain.returncode, plain.stderr)]:
        assert status == 1 and "Traceback" not in said
        assert "reno.db is damaged" in said and "reno-memos build" in said


@pytest.mark.parametrize("damage", [cut_short, overwrite_pages])
async def test_a_damaged_replacement_leaves_the_last_build_serving(catalog_db, damage, caplog):
    client = make_datasette(Path(shutil.copy(catalog_db, "reno.db"))).client
    replacement = Path(shutil.copy(catalog_db, "next"))
    damage(replacement)
    replacement.replace("reno.db")
    assert (await client.get("/flags")).status_code == 200
    assert "reno.db is damaged" in caplog.text


async def test_damage_under_a_running_server_gets_a_message(catalog_db, caplog):
    db = Path(shutil.copy(catalog_db, "reno.db"))
    client = make_datasette(db).client
    with db.open("rb+") as file:
        file.write(bytes(db.stat().st_size))
    for path in ["/", "/flags", "/reno/flags", "/ask.json?q=parking", "/graphql?query={flags{totalCount}}"]:
        response = await client.get(path)
        assert response.status_code == 503 and "database is damaged" in response.text, path
    assert "Traceback" not in caplog.text
