"""Measures what is read from the City's texts alone against the catalog."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from reno_memos.errors import InputError
from reno_memos.evaluation.figures import ReferencePoint, catalog_reference, read_reference, score_points
from reno_memos.knowledge.records import DocumentFile, MetricPoint


def rows(db, sql):
    with closing(sqlite3.connect(db)) as connection:
        return connection.execute(sql).fetchall()


def test_headline_figures_are_found_and_most_of_what_is_stored_is_the_catalogs(
    documents_store, catalog_store
):
    score = score_points(documents_store, catalog_reference(catalog_store))
    for right, total in (score.headlines(), score.headlines(only_stated=True), score.stored):
        assert right >= 0.93 * total > 100


def test_every_metric_read_from_the_texts_has_a_unit(documents_db):
    assert rows(documents_db, "SELECT series_name FROM metrics WHERE unit IS NULL") == []


def test_a_reference_file_names_memos_by_their_files_and_may_count_in_thousands(documents_store):
    point = documents_store.select(MetricPoint, "WHERE value > 100000")[0]
    (file,) = documents_store.of_memos(DocumentFile, [point.global_id])
    lines = [
        "file,what,period,value",
        f"{file.path},sales (thousands),{point.period},{round(point.value / 1000)}",
        f"{file.path},sales,{point.period},-7",
        f"other.txt,sales,{point.period},{point.value}",
    ]
    Path("points.csv").write_text("\n".join(lines))
    score = score_points(documents_store, read_reference(Path("points.csv"), documents_store))
    assert score.headlines() == (1, 3) and point in score.confirmed
    assert score.missed[0] == ReferencePoint(point.global_id, "sales", point.period, -7)


@pytest.mark.parametrize(
    ("text", "named"),
    [("file,period,value\n", "no column what"), ("file,what,period,value\na,b,May,4\n", "line 2")],
)
def test_a_bad_reference_file_is_named(catalog_store, text, named):
    Path("points.csv").write_text(text)
    with pytest.raises(InputError, match=named):
        read_reference(Path("points.csv"), catalog_store)


def test_every_passage_is_the_citys_own_words(full_db):
    texts = {}
    for global_id, text in rows(full_db, "SELECT global_id, text FROM sections"):
        texts.setdefault(global_id, []).append(" ".join(text.split()))
    quoted = rows(
        full_db, "SELECT global_id, passage FROM metric_points UNION SELECT global_id, passage FROM workings"
    )
    quoted = [(global_id, passage) for global_id, passage in quoted if passage]
    assert len(quoted) > 300
    assert [one for one in quoted if not any(one[1] in text for text in texts[one[0]])] == []


def test_the_texts_change_none_of_the_catalogs_headline_series(full_db, catalog_db):
    sql = "SELECT series_name, periods, data_values FROM metrics WHERE headline AND origin = 'catalog'"
    assert sorted(rows(full_db, sql)) == sorted(rows(catalog_db, sql))
