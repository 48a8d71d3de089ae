"""Measures what is read from the City's texts alone against the catalog. Run with -s to see the figures."""

import sqlite3
from contextlib import closing

POINTS = """SELECT global_id, period, value, series_name, headline, basis, passage
            FROM metric_points JOIN metrics USING (series_name)"""


def rows(db, sql=POINTS):
    with closing(sqlite3.connect(db)) as connection:
        return connection.execute(sql).fetchall()


def test_headline_figures_are_found_and_most_of_what_is_stored_is_the_catalogs(documents_db, catalog_db):
    read, reference = rows(documents_db), rows(catalog_db)
    found, known = {point[:3] for point in read}, {point[:3] for point in reference}
    headlines = [point for point in reference if point[4]]
    recalled = sum(point[:3] in found for point in headlines)
    stated = [point[:3] in found for point in headlines if point[5] == "stated"]
    confirmed = sum(point[:3] in known for point in read)
    print(f"\nHeadlines: {recalled} of {len(headlines)}; of those stated: {sum(stated)} of {len(stated)}")
    print(f"Stored, and in the catalog: {confirmed} of {len(read)}")
    assert recalled >= 0.9 * len(headlines)
    assert confirmed >= 0.9 * len(read)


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
