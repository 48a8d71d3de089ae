"""`serve` says which sources are newer than the database."""

import os
import shutil
from pathlib import Path

import pytest

from live_site import served
from reno_memos.cli.staleness import stale_notice
from reno_memos.knowledge.store import Store

INPUTS = Path(__file__).parents[1] / "released" / "inputs"
DB = Path("reno.db")


@pytest.fixture(autouse=True)
def fresh_build(cli, own_folder):
    shutil.copytree(INPUTS, ".", dirs_exist_ok=True, copy_function=shutil.copyfile)
    assert cli("build", "--catalog", "catalog", "--documents", "documents").exit_code == 0


def notice():
    return stale_notice(DB, Store.open(DB))


def write_later(name, text="\n"):
    with Path(name).open("a") as file:
        file.write(text)
    later = DB.stat().st_mtime + 1
    os.utime(name, (later, later))


def test_nothing_is_said_of_a_fresh_build_or_of_files_that_it_does_not_read():
    write_later("documents/footbridge.txt", "")
    for name in ["data/id_ledger.csv", "documents/.DS_Store", "catalog/notes.txt", "late/lamps.txt"]:
        write_later(name)
    assert notice() is None


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("catalog/memos.csv", "the catalog (memos.csv)"),
        ("registry/entities/ours.yaml", "the registry (ours.yaml)"),
        ("documents/footbridge.txt", "the documents (footbridge.txt)"),
        ("documents/new.txt", "the documents (new.txt)"),
        ("data/reviews.yaml", "the reviews (reviews.yaml)"),
    ],
)
def test_a_newer_source_is_named(name, said):
    write_later(name)
    assert notice() == f"reno.db is older than {said}. Run `reno-memos build` to bring the site up to date."


def test_documents_that_are_moved_in_or_removed_are_named():
    Path("late/lamps.txt").rename("documents/lamps.txt")
    Path("documents/benches.txt").unlink()
    assert "the documents (benches.txt and lamps.txt)" in notice()


def test_without_a_record_of_its_sources_the_usual_folders_are_compared():
    Path("reno.sources.json").unlink()
    assert notice() is None
    write_later("documents/new.txt")
    assert "(new.txt). Run `reno-memos build` with your usual options" in notice()


def test_serve_says_it():
    write_later("catalog/flags.csv")
    with served(log="log"):
        assert "older than the catalog (flags.csv)" in Path("log").read_text()
