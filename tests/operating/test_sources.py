import hashlib
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from reno_memos.knowledge.records import DocumentFile
from reno_memos.knowledge.sources import Sources, default_catalog, held_document, read_sources
from reno_memos.knowledge.store import Store

POND = "DATE: May 4, 2026\nTO: Mayor and City Council\nFROM: Parks\nSUBJECT: Pond\nStaff drained the pond.\n"


def sources_of(db):
    with closing(Store.open(Path(db))) as store:
        return read_sources(Path(db), store)


def held(db, global_id):
    with closing(Store.open(Path(db))) as store:
        return held_document(Path(db), store, global_id)


@pytest.fixture
def pond():
    path = Path("home/papers/2026/pond.txt")
    path.parent.mkdir(parents=True)
    path.write_bytes(POND.encode())
    return path


def test_the_database_names_each_file_and_no_folder(cli, pond):
    cli("build", "--no-catalog", "--documents", Path("home/papers").resolve())
    with closing(Store.open(Path("reno.db"))) as store:
        assert store.select(DocumentFile) == [
            DocumentFile("MAY-001", "2026/pond.txt", hashlib.sha256(POND.encode()).hexdigest())
        ]
    assert b"papers" not in Path("reno.db").read_bytes()
    shutil.rmtree(".reno")
    assert sources_of("reno.db") == Sources(None, Path("home/papers"))


def test_sources_are_found_whether_they_move_with_the_database_or_stay(cli, pond):
    cli("build", "--no-catalog", "--documents", "home/papers", "--db", "home/site/memos.db")
    shutil.copytree("home/site", "alone")
    assert held("alone/memos.db", "MAY-001") == pond
    shutil.copytree("home", "moved")
    assert held("moved/site/memos.db", "MAY-001") == Path("moved/papers/2026/pond.txt")


def test_a_file_that_changed_since_the_build_is_not_the_memos(cli, pond):
    cli("build", "--no-catalog", "--documents", "home/papers")
    pond.write_text(POND + "It was refilled.")
    assert held("reno.db", "MAY-001") is None


def test_a_restored_database_has_its_own_sources_and_one_copied_alone_has_none(cli, pond):
    cli("build")
    shutil.copy("reno.db", "backup.db")
    cli("build", "--no-catalog", "--documents", "home/papers")
    assert sources_of("backup.db") is None
    shutil.copy("backup.db", "reno.db")
    assert sources_of("reno.db") == Sources(default_catalog())
