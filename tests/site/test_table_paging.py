"""Every table pages through each of its rows once, and its forms take the values that its page shows."""

import csv
import io
from itertools import pairwise
from urllib.parse import urlsplit

import pytest
from site_pages import ids_in, link, page, submitted

from reno_memos.web.server import make_datasette

MOST_ROWS = 150


async def walk(client, table, **params):
    """The rows of every page of a table's JSON, and the count that the first page gives."""
    reply = (await client.get(f"/reno/{table}.json", params=params)).json()
    assert "rows" in reply, (table, params, reply)
    rows, total = reply["rows"], reply["filtered_table_rows_count"]
    while reply["next_url"]:
        address = urlsplit(reply["next_url"])
        reply = (await client.get(f"{address.path}?{address.query}")).json()
        rows += reply["rows"]
    return rows, total


def tables(store):
    sql = "SELECT name FROM sqlite_master WHERE type IN ('table', 'view')"
    return [
        name
        for (name,) in store.query(sql)
        if "_fts" not in name and not name.startswith(("index_", "sqlite_"))
    ]


async def test_every_table_under_every_sort_gives_each_row_once(catalog_db, catalog_store):
    client = make_datasette(catalog_db, sql_time_limit_ms=60_000).client
    for table in tables(catalog_store):
        # Of a long table, the first rows are enough: they hold many ties.
        is_long = catalog_store.value(f"SELECT count(*) FROM {table}") > MOST_ROWS
        only = {"rowid__lte": MOST_ROWS} if is_long else {}
        where = f"WHERE rowid <= {MOST_ROWS}" if is_long else ""
        stored = [list(row) for row in catalog_store.query(f"SELECT * FROM {table} {where}")]
        columns = [row["name"] for row in catalog_store.query("SELECT * FROM pragma_table_info(?)", [table])]
        sorts = [{way: column} for column in columns for way in ("_sort", "_sort_desc")]
        size = len(stored) // 2 + 1
        for sort in [{}, *sorts] if stored else []:
            rows, _ = await walk(client, table, _size=size, _nofacet=1, _nocount=1, **only, **sort)
            assert sorted(map(str, rows)) == sorted(map(str, stored)), (table, sort)


@pytest.mark.parametrize("size", [1, 7, 30])
@pytest.mark.parametrize(
    "params",
    [
        {"month": "Mar"},
        {"departments__arraycontains": "Public Works", "_sort_desc": "category"},
        {"_search": "parking"},
        {"_search": "report", "_sort_desc": "date_published", "month": "Mar"},
        {"_col": "title", "_sort_desc": "has_text", "month": "Feb"},
    ],
)
async def test_filters_and_searches_give_each_memo_once(client, params, size):
    rows, total = await walk(client, "memos", _size=size, _nofacet=1, **params)
    assert len({row[0] for row in rows}) == len(rows) == total > 1


async def test_pages_are_in_the_order_asked_for(client):
    rows, _ = await walk(client, "amounts", _sort_desc="value", _size=100, _col="value", _labels="on")
    assert [row[1] for row in rows] == sorted((row[1] for row in rows), reverse=True)


async def test_long_texts_can_be_sorted_and_searched(full_db):
    client = make_datasette(full_db).client
    for params in ({"_sort": "text", "_size": 100}, {"_sort_desc": "global_id", "_search": "council"}):
        rows, total = await walk(client, "sections", _col="position", **params)
        assert len({row[0] for row in rows}) == len(rows) == total > 50


async def test_a_sorted_export_of_more_than_one_page_is_whole(catalog_db):
    client = make_datasette(catalog_db, max_returned_rows=30).client
    _, *rows = csv.reader(io.StringIO((await client.get("/reno/memos.csv?_stream=on")).text))
    assert len({row[0] for row in rows}) == len(rows) == 77


async def test_graphql_pages_through_every_memo(client):
    ids, after = [], ""
    while after is not None:
        query = (
            f'{{ memos(first: 30, after: "{after}") {{ nodes {{ global_id }} pageInfo {{ endCursor }} }} }}'
        )
        found = (await client.post("/graphql", json={"query": query})).json()["data"]["memos"]
        ids += [node["global_id"] for node in found["nodes"]]
        after = found["pageInfo"]["endCursor"]
    assert len(set(ids)) == len(ids) == 77


async def test_a_next_of_datasettes_own_still_works(client):
    shown = await page(client, "/reno/memos", _next="2026-01-05,JAN-999", _sort_desc="date_published")
    assert ids_in(shown)[0].startswith("JAN") and link(shown, "First page")


async def test_a_reader_pages_forward_and_back_with_the_facets(client):
    pages = [await page(client, "/reno/memos")]
    while following := pages[-1].select_one("[rel=next]"):
        pages.append(await page(client, following["href"]))
    ids = [global_id for shown in pages for global_id in ids_in(shown)]
    assert len(set(ids)) == len(ids) == 77 and "61 to 77 of 77" in pages[-1].text
    assert len({shown.select_one(".facets").text for shown in pages}) == 1
    for earlier, later in pairwise(pages):
        assert ids_in(await page(client, link(later, "Previous page"))) == ids_in(earlier)


async def test_an_unsorted_table_has_a_way_back(client):
    first = await page(client, "/reno/entities")
    second = await page(client, link(first, "Next page"))
    assert (await page(client, link(second, "Previous page"))).table == first.table != second.table


async def filtered(client, shown, column, lookup, value):
    fields = {"_filter_column": column, "_filter_op": lookup, "_filter_value": value}
    return await submitted(client, shown, "Apply", **fields)


def count(shown):
    return int(shown.select_one(".meta strong").text.split()[0].replace(",", ""))


IN_LIST = "? IN (SELECT value FROM json_each({}))"


@pytest.mark.parametrize(
    ("table", "column", "lookup", "typed", "condition", "stored"),
    [
        ("memos", "month", "exact", "March", "month = ?", "Mar"),
        ("memos", "month", "not", " march ", "month <> ?", "Mar"),
        ("memos", "month", "contains", "uary", "month IN ('Jan', ?)", "Feb"),
        ("memos", "has_text", "exact", "No", "has_text = ?", 0),
        ("memos", "keywords", "exact", "Parking", IN_LIST.format("keywords"), "parking"),
        ("memos", "keywords", "not", "parking", "NOT " + IN_LIST.format("keywords"), "parking"),
        ("memos", "department", "exact", "PW", IN_LIST.format("departments"), "Public Works"),
        ("memos", "department", "exact", "City Manager’s Office", "instr(departments, ?)", "Manager's"),
        ("memos", "series", "exact", "None given", "series IS ?", None),
        ("memos", "global_id", "exact", "jan 3", "global_id = ?", "JAN-003"),
        ("memos", "title", "contains", "lear", "title LIKE ?", "%lear%"),
        ("memos", "date_published", "exact", "April 22, 2026", "date_published = ?", "2026-04-22"),
        ("memos", "date_published", "exact", "March 2026", "month = ?", "Mar"),
        ("memos", "date_published", "gt", "March 2026", "month = ?", "Apr"),
        ("memos", "date_published", "lt", "2/1/2026", "month = ?", "Jan"),
        ("findings", "kind", "exact", "Memos disagree", "kind = ?", "discrepancy"),
        ("findings", "memo_ids", "exact", "APR-004", IN_LIST.format("memo_ids"), "APR-004"),
        ("amounts", "value", "gte", "$1.5 million", "value >= ?", 1_500_000),
        ("metric_points", "value", "exact", "$54,058.75", "value = ?", 54058.75),
        ("mentions", "entity_id", "exact", "Public Works", "entity_id = ?", "public-works"),
    ],
)
async def test_the_filter_form_takes_what_the_page_shows(
    client, catalog_store, table, column, lookup, typed, condition, stored
):
    expected = catalog_store.value(f"SELECT count(*) FROM {table} WHERE {condition}", [stored])
    shown = await filtered(client, await page(client, f"/reno/{table}"), column, lookup, typed)
    assert count(shown) == expected > 0
    assert count(await submitted(client, shown, "Apply")) == expected


async def test_the_filter_form_finds_what_each_facet_offers(client):
    memos = await page(client, "/reno/memos")
    for facet in memos.select(".facets section"):
        choice = facet.select_one("li")
        shown = await filtered(client, memos, facet["id"].removeprefix("facet-"), "exact", choice.a.text)
        assert count(shown) == int(choice.span.text), choice


async def test_filtering_keeps_the_sort_and_sorting_keeps_the_filters(client):
    by_title = await page(client, "/reno/memos", _sort="title", _search="report", _size=100)
    shown = await filtered(client, by_title, "month", "exact", "April")
    assert ids_in(shown) == [global_id for global_id in ids_in(by_title) if global_id.startswith("APR")]
    last_first = await submitted(client, shown, "Sort", _sort="global_id", _sort_by_desc="on")
    assert ids_in(last_first) == sorted(ids_in(shown), reverse=True) != ids_in(shown)
