import json

import pytest
from site_pages import ODD_TEXT, ids_in, link, page

from reno_memos.knowledge.ids import find_ids
from reno_memos.paths import site_folder
from reno_memos.retrieval.search import matching_ids
from reno_memos.yaml_files import read_yaml

QUERIES = read_yaml(site_folder() / "metadata.yml")["databases"]["reno"]["queries"]


async def rows(client, name, /, **params):
    response = await client.get(f"/reno/{name}.json", params={"_shape": "array", **params})
    assert response.status_code == 200, response.text
    return response.json()


async def test_memos_have_five_plain_facets(client):
    headings = [heading.text for heading in (await page(client, "/reno/memos")).select(".facets h2")]
    assert headings == ["Department", "Category", "Month", "Author", "Keyword"]
    facets = (await client.get("/reno/memos.json")).json()["facet_results"]
    assert {"department", "category", "month"} <= facets.keys()


async def test_a_memo_from_two_departments_is_found_under_both(client, catalog_store):
    memo = catalog_store.memo(
        catalog_store.value("SELECT global_id FROM memos WHERE departments LIKE '%\",%'")
    )
    facet = (await page(client, "/reno/memos")).select_one("#facet-department")
    assert len(memo.departments) == 2
    for department in memo.departments:
        assert memo.global_id in ids_in(await page(client, link(facet, department)))


@pytest.mark.parametrize("facet", ["department", "category", "authors", "keywords"])
async def test_memos_without_a_value_can_be_found(odd_client, facet):
    choices = (await page(odd_client, "/reno/memos")).select_one(f"#facet-{facet}")
    assert "JAN-002" in ids_in(await page(odd_client, link(choices, "None given")))


async def test_datasettes_search_is_ranked_across_pages_and_keeps_filters(client, catalog_store):
    found, address = [], "/reno/memos.json?_search=parking&_size=4&_shape=objects"
    while address:
        reply = (await client.get(address.removeprefix("http://localhost"))).json()
        found += [row["global_id"] for row in reply["rows"]]
        address = reply["next_url"]
    assert len(found) == reply["filtered_table_rows_count"] > 4
    assert found == [key for key in matching_ids(catalog_store, "parking") if key in found] != sorted(found)
    in_april = await rows(client, "memos", _search="parking", month="Apr")
    assert [row["global_id"] for row in in_april] == [key for key in found if key.startswith("APR")]
    assert ids_in(await page(client, "/reno/memos", _search="parking")) == found


async def test_datasettes_search_finds_ids_and_a_blank_one_finds_everything(client):
    assert (await rows(client, "memos", _search="jan 3"))[0]["global_id"] == "JAN-003"
    assert len(await rows(client, "memos", _search=" ", _size=100)) == 77


@pytest.mark.parametrize("name", QUERIES)
async def test_a_canned_query_gives_memo_ids_by_default_and_takes_any_text(client, name):
    query = QUERIES[name]
    assert query["title"] and query["description"]
    found = await rows(client, name)
    assert found and all(find_ids(json.dumps(row)) for row in found)
    for text in [*ODD_TEXT, "JAN-001"] if "fields" in query else ():
        await rows(client, name, **dict.fromkeys(query["fields"], text))


@pytest.mark.parametrize(
    ("name", "params", "column", "expected"),
    [
        ("metric_by_period", {"metric": "tickets PAID"}, "series_name", "Parking tickets paid"),
        ("entity_mentions", {"name": "PW Department"}, "entity_id", "public-works"),
        ("decisions_by_maker", {"maker": "the Council"}, "made_by", "City Council"),
        ("memos_by_department_and_month", {"department": "CMO"}, "department", "City Manager's Office"),
        ("money_by_project", {"status": "Awarded"}, "status", "awarded"),
    ],
)
async def test_parameters_take_names_in_any_form(client, name, params, column, expected):
    assert {row[column] for row in await rows(client, name, **params)} == {expected}


async def test_a_timeline_takes_a_thread_or_words(client):
    thread = await rows(client, "issue_timeline", issue="parking revenue recovery")
    assert [row["global_id"] for row in thread] == ["JAN-003", "FEB-018", "APR-004"]
    assert "MAR-012" in [row["global_id"] for row in await rows(client, "issue_timeline", issue="lear")]


async def test_index_tables_are_hidden(client):
    listing = await page(client, "/reno")
    assert len(listing.select("#queries + ul li")) >= 12
    assert not [a["href"] for a in listing.select("a") if "index_" in a["href"] or "_fts" in a["href"]]


async def test_the_filter_form_and_free_sql_work(client):
    params = {"_filter_column": "month", "_filter_op": "exact", "_filter_value": "Feb"}
    assert (await client.get("/reno/memos", params=params)).headers[
        "location"
    ] == "/reno/memos?month__exact=Feb"
    shown = await page(client, "/reno", sql="select tldr, :n as n from memos limit 2", n="7")
    assert [cell.text for cell in shown.select("th, td:last-child")] == ["tldr", "n", "7", "7"]
