import re
import sqlite3
from contextlib import closing
from pathlib import Path
from xml.etree import ElementTree

import pytest
from site_pages import page

from reno_memos.paths import site_folder
from reno_memos.web.calendar_feed import escaped, folded

ATOM = "{http://www.w3.org/2005/Atom}"
TABLES = (
    *("memos", "relationships", "memo_relationships", "threads", "thread_months", "flags", "decisions"),
    *("metrics", "metric_points", "categories", "entities", "aliases", "mentions", "sections", "listing"),
    *("commitments", "findings"),
)


async def test_every_example_on_the_api_page_and_in_the_docs_works_from_any_origin(client):
    addresses = [a["href"] for a in (await page(client, "/api")).select("a.example")]
    documented = re.findall(r"localhost:8001(/[^'\s]*)'\n", (site_folder() / "docs" / "api.md").read_text())
    assert len(addresses) > 10 and documented
    for address in [*addresses, *documented]:
        response = await client.get(address)
        assert (response.status_code, response.headers["access-control-allow-origin"]) == (200, "*"), address
        if ".json" in address:
            reply = response.json()
            lists = (
                [reply]
                if isinstance(reply, list)
                else map(
                    reply.get,
                    ["rows", "memos", "neighbours", "match", "connections", "stories", "meetings", "wards"],
                )
            )
            assert any(lists), address


async def test_the_graphql_example_nests_relations(client):
    query = (await page(client, "/api")).select_one("#graphql-example").text
    memos = (await client.post("/graphql", json={"query": query})).json()["data"]["memos"]["nodes"]
    edges = [edge for memo in memos for edge in memo["relationships_by_target_id_list"]["nodes"]]
    assert edges and all(edge["source_id"]["title"] for edge in edges)


async def test_json_and_graphql_reach_every_table(client):
    query = "{" + " ".join(f"{table} {{ totalCount }}" for table in TABLES) + "}"
    counts = (await client.post("/graphql", json={"query": query})).json()["data"]
    for table in TABLES:
        reply = (await client.get(f"/reno/{table}.json?_size=1&_nofacet=1")).json()
        assert reply["filtered_table_rows_count"] == counts[table]["totalCount"]


@pytest.mark.parametrize(
    ("address", "status"),
    [
        ("/relations/DEC-999.json", 404),
        ("/relations/%22.json", 404),
        ("/relations/JAN-003.json?type=likes", 400),
        ("/registry/nobody.json", 404),
        ("/reno/memos/DEC-999.json", 404),
        ("/reno/nothing.json", 404),
        ("/nothing/at/all/here.json", 404),
        ("/reno/memos.json?_sort=nothing", 400),
        ("/reno/memos.json?_search=parking&_next=x", 400),
        ("/reno.json?sql=drop+table+memos", 400),
    ],
)
async def test_errors_are_json_with_the_right_status(client, address, status):
    response = await client.get(address)
    assert response.status_code == response.json()["status"] == status
    assert response.json()["error"] and response.headers["access-control-allow-origin"] == "*"


async def test_an_unknown_memo_gets_a_page_that_says_so(client):
    response = await client.get("/reno/memos/DEC-999")
    assert response.status_code == 404 and "There is no memo DEC-999" in response.text


async def test_the_database_can_be_downloaded(client):
    Path("copy.db").write_bytes((await client.get("/reno.db")).content)
    with closing(sqlite3.connect("copy.db")) as db:
        assert db.execute("SELECT count(*) FROM memos").fetchone() == (77,)


@pytest.mark.parametrize(
    ("params", "has", "lacks"),
    [
        ({}, "APR-016", "JAN-001"),
        ({"thread": "Parking revenue recovery"}, "JAN-003", "APR-016"),
        ({"entity": "waste-management"}, "MAR-009", "JAN-003"),
        ({"q": "parking meters"}, "APR-004", "MAR-009"),
    ],
)
async def test_a_feed_is_well_formed_and_keeps_to_its_subject(odd_client, params, has, lacks):
    feed = ElementTree.fromstring((await odd_client.get("/feed.atom", params=params)).content)
    keys = [
        entry.findtext(f"{ATOM}id").removeprefix("urn:reno-memos:") for entry in feed.iter(f"{ATOM}entry")
    ]
    assert f"memo:{has}" in keys and f"memo:{lacks}" not in keys and len(set(keys)) == len(keys)
    assert any(key.startswith("finding:") for key in keys)
    assert all(
        re.fullmatch(r"2026-0[1-4]-\d\dT(19|20):00:00Z", when.text) for when in feed.iter(f"{ATOM}updated")
    )


async def test_the_calendar_holds_only_dates_after_the_latest_memo(odd_client):
    lines = (await odd_client.get("/calendar.ics")).text.split("\r\n")
    days = [line.rpartition(":")[2] for line in lines if line.startswith("DTSTART")]
    assert min(days) >= "20260426" and len({line for line in lines if line.startswith("UID")}) == len(days)
    assert lines[-2:] == ["END:VCALENDAR", ""] and max(len(line.encode()) for line in lines) <= 75


def test_calendar_text_cannot_start_a_new_field():
    assert escaped("a,b;c\\\r\nEND:VEVENT") == r"a\,b\;c\\ END:VEVENT"
    assert folded("é" * 80).replace("\r\n ", "") == "é" * 80


async def test_the_sitemap_lists_every_memo(client):
    addresses = [url[0].text for url in ElementTree.fromstring((await client.get("/sitemap.xml")).content)]
    assert sum(address.startswith("http://localhost/reno/memos/") for address in addresses) == 77
