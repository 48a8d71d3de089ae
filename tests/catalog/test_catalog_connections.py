"""The catalog's connections: the shipped ones, and a keeper's own."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from reno_build.collection import Collection
from reno_build.findings.connections.telling import line_with
from reno_build.sources.catalog import read_catalog
from reno_memos.checker import check_claim
from reno_memos.errors import InputError
from reno_memos.knowledge.records import Connection, Finding, Statement
from reno_memos.knowledge.store import Store

MEMOS = "global_id,date_published,title\nMAY-001,2026-05-04,Roof\nMAY-002,2026-05-05,Fair\n"
SIDES = "MAY-001: The hall's roof leaks.\nMAY-002: The fair is in the hall."


def test_the_checker_contradicts_no_shipped_connection_and_confirms_most(full_db, full_store):
    """The checker passes any stored finding, so it is given a database without them."""
    shipped = full_store.select(Finding, "WHERE id IN (SELECT id FROM connections WHERE origin = 'catalog')")
    with closing(sqlite3.connect(shutil.copyfile(full_db, "bare.db"))) as db, db:
        db.execute("DELETE FROM findings WHERE kind = 'connection'")
    with closing(Store.open(Path("bare.db"))) as bare:
        verdicts = {each.id: check_claim(bare, each.text, each.memo_ids) for each in shipped}
    assert len(verdicts) >= 20
    assert {key: each.problems for key, each in verdicts.items() if each.verdict == "contradicted"} == {}
    # A title or a reason is our reading of two memos, which no one passage need confirm.
    assert sum(each.supported for each in verdicts.values()) >= 0.6 * len(verdicts)


def test_each_cue_finds_the_citys_line(full_store):
    for connection in full_store.select(Connection):
        texts = Collection(statements=tuple(full_store.of_memos(Statement, connection.memo_ids)))
        assert {cue.global_id for cue in connection.cues} == set(connection.memo_ids), connection.title
        assert [cue for cue in connection.cues if not line_with(cue, texts)] == []


def read(sides=SIDES, title="One hall", importance=""):
    Path("own").mkdir(exist_ok=True)
    Path("own/memos.csv").write_text(MEMOS)
    row = f'{title},The hall,"{sides}",Ask about the roof.,{importance}'
    Path("own/connections.csv").write_text(f"title,subject,sides,why,importance\n{row}\n")
    return read_catalog(Path("own"), None, print).connections


def test_an_id_outlasts_new_wording():
    (first,), (second,) = read(), read(SIDES.replace("leaks", "drips"), "The same hall")
    assert (first.id, first.memo_ids) == (second.id, ("MAY-001", "MAY-002"))


@pytest.mark.parametrize(
    ("cells", "problem"),
    [
        ({"sides": "MAY-001: The roof leaks."}, "names only one memo"),
        ({"sides": "MAY-001: The roof leaks.\nThe fair is there."}, "is not a memo id and words"),
        ({"sides": SIDES.replace("MAY-002", "MAY-009")}, "links to MAY-009"),
        ({"importance": "7"}, "is not from 0 to 1"),
    ],
)
def test_a_faulty_row_is_named(cells, problem):
    with pytest.raises(InputError, match=rf"connections\.csv, row 2.*{problem}"):
        read(**cells)
