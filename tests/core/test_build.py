import csv
import shutil
import signal
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from reno_build.cache import Cache
from reno_memos.errors import RenoError
from reno_memos.knowledge.store import Store
from reno_memos.paths import site_folder
from small_catalog import dump, save_csv, sheets

BUILD = [sys.executable, "-m", "reno_memos", "build", "--catalog", "sheets"]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Needs POSIX signals and limits")


def edit(path, row, **cells):
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    rows[row - 2].update(cells)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


@pytest.fixture
def old_db(catalog_db):
    save_csv(sheets(), Path("sheets"))
    return Path(shutil.copy(catalog_db, "reno.db")).read_bytes()


def test_the_same_input_gives_the_same_rows(cli, catalog_db):
    assert "77 memos" in cli("build").stdout
    assert dump("reno.db") == dump(catalog_db)


def test_every_fault_is_reported_at_once(cli, old_db):
    data = Path(shutil.copytree(site_folder() / "data", "mine"))
    edit(data / "memos.csv", 3, date_published="2026-13-45")
    edit(data / "memos.csv", 4, department="Public Wroks")
    edit(data / "memos.csv", 5, global_id="JAN-001")
    edit(data / "relationships.csv", 2, rel_type="resembles")
    edit(data / "relationships.csv", 3, target_id="DEC-099")
    result = cli("build", "--catalog", data)
    assert result.exit_code == 1
    for expected in [
        'memos.csv, row 3, column date_published: "2026-13-45" is not a date',
        'row 4, column department: unknown department "Public Wroks". Did you mean Public Works?',
        "row 5, column global_id: duplicate id JAN-001, first in row 2",
        'relationships.csv, row 2, column rel_type: unknown relation type "resembles". Use funds,',
        "row 3, column target_id: links to DEC-099",
    ]:
        assert expected in result.stderr
    assert Path("reno.db").read_bytes() == old_db


def test_faults_of_registry_and_catalog_come_together(cli):
    content = sheets()
    next(iter(content.values()))[1][3] = "never"
    Path("registry/entities").mkdir(parents=True)
    Path("registry/entities/mine.yaml").write_text(
        "entities:\n- {id: pond-watch, name: Pond Watch, type: department, aliases: [Public Works]}\n"
    )
    message = cli("build", "--catalog", save_csv(content, Path("sheets"))).stderr
    assert "mine.yaml" in message
    assert '"never" is not a date' in message


def test_the_database_rejects_a_ninth_relation_type(old_db):
    with pytest.raises(sqlite3.IntegrityError):
        sqlite3.connect("reno.db").execute("UPDATE relationships SET rel_type = 'resembles' WHERE id = 1")


@posix_only
def test_a_killed_build_leaves_the_old_database(cli, old_db):
    killed_while_writing = (
        "import os, reno_build.assembly as a, reno_memos.cli as c;"
        "a.build_index = lambda *_: os.kill(os.getpid(), 9); c.main(['build', '--catalog', 'sheets'])"
    )
    assert subprocess.run([sys.executable, "-c", killed_while_writing]).returncode == -signal.SIGKILL
    assert Path("reno.db").read_bytes() == old_db
    assert "4 memos" in cli("build", "--catalog", "sheets").stdout
    assert [path.name for path in Path().glob("reno.db*")] == ["reno.db"]


@posix_only
def test_a_full_disk_leaves_the_old_database(old_db):
    import resource

    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))

    result = subprocess.run(BUILD, preexec_fn=little_room, capture_output=True, text=True)
    assert "The old database is untouched" in result.stderr
    assert "Traceback" not in result.stderr
    assert Path("reno.db").read_bytes() == old_db


def test_two_builds_at_once_both_finish(old_db):
    builds = [subprocess.Popen(BUILD) for _ in range(2)]
    assert [build.wait() for build in builds] == [0, 0]
    assert Store.open(Path("reno.db")).coverage.memos == 4


def test_a_database_of_another_format_says_what_to_do(old_db):
    sqlite3.connect("reno.db").execute("PRAGMA user_version = 99")
    with pytest.raises(RenoError, match=r"format 99.*reno-memos build"):
        Store.open(Path("reno.db"))
    Path("reno.db").write_text("not a database")
    with pytest.raises(RenoError, match="not a Reno Memos database"):
        Store.open(Path("reno.db"))


def test_the_cache_computes_once_and_recovers_from_damage():
    path = Path("cache.sqlite")
    path.write_bytes(b"damaged" * 100)
    for expected in [{"step": 1}, {}]:
        cache = Cache(path)
        assert cache.get("step", "key", tuple[int, ...], lambda: (1, 2)) == (1, 2)
        assert cache.computed == expected
        cache.close()
