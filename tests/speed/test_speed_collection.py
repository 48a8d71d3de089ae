import sqlite3
from contextlib import closing
from pathlib import Path

from benchmarks.collection import YEARS, generate
from reno_memos.knowledge.records import Statement
from reno_memos.knowledge.store import Store


def files_of(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*.*")}


def test_a_generated_collection_builds(cli):
    result = cli("build", *generate(Path("input"), 85))
    assert "85 memos (85 with full text)" in result.stdout
    store = Store.open(Path("reno.db"))
    moved = store.memo("JAN-003-2025")
    assert (moved.date_published, moved.period) == ("2025-01-11", "2024-12")
    assert moved.series == store.memo("JAN-003").series
    for table in ("metric_points", "commitments", "sections", "mentions"):
        assert store.value(f"SELECT count(*) FROM {table} WHERE global_id = ?", [moved.global_id])


def test_a_seed_gives_one_collection_with_an_id_for_each_memo():
    size = 77 * YEARS + 5
    for name, seed in (("first", 1), ("again", 1), ("other", 2)):
        generate(Path(name), size, seed)
    assert files_of(Path("first")) == files_of(Path("again")) != files_of(Path("other"))
    assert len(list(Path("first/documents").iterdir())) == size


def test_a_memos_rows_are_found_without_reading_the_whole_table(catalog_db):
    with closing(sqlite3.connect(catalog_db)) as connection:
        asked = []
        connection.set_trace_callback(asked.append)
        assert Store(connection).of_memos(Statement, ["JAN-003"])
        plan = [row["detail"] for row in connection.execute(f"EXPLAIN QUERY PLAN {asked[-1]}")]
    assert plan[0].startswith("SEARCH statements")
