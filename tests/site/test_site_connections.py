"""Where the site shows connections."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from reno_memos.web.server import make_datasette

OXBOW = "Oxbow was vandalized in January"


@pytest.mark.parametrize(
    "route",
    [
        *(
            "/connections",
            "/connections?joined_by=place",
            "/connections.json",
            "/reno/connected_memos?memo=JAN-005",
        ),
        *("/reno/memos/JAN-005", "/reno/memos/MAR-013", "/reno/threads/Park+safety+and+upkeep"),
        *("/registry/oxbow-nature-study-area", "/relations/MAR-013", "/relations/MAR-013.json"),
        *("/feed.atom?only=connections", "/feed.atom?entity=oxbow-nature-study-area"),
    ],
)
async def test_a_connection_is_shown(client, route):
    assert (await client.get(route)).text.count(OXBOW) >= 1


@pytest.mark.parametrize(
    "route",
    [
        *("/connections?joined_by=law", "/reno/memos/FEB-002", "/reno/connected_memos?memo=FEB-002"),
        "/feed.atom?only=connections&entity=lear-theater",
    ],
)
async def test_it_is_not_shown_elsewhere(client, route):
    reply = await client.get(route)
    assert reply.status_code == 200 and OXBOW not in reply.text


async def test_the_home_page_leads_with_the_best_three(client):
    best = (await client.get("/connections.json")).json()["connections"][:3]
    home = (await client.get("/")).text
    assert home.count('class="connection"') == 3
    assert all(f"/reno/findings/{each['id']}" in home for each in best)
    page = (await client.get(f"/reno/findings/{best[0]['id']}")).text
    assert best[0]["why"] in page and "We make this link" in page and "model-written" in page


@pytest.mark.parametrize("route", ["/connections.json?joined_by=luck", "/feed.atom?only=luck"])
async def test_an_unknown_choice_is_refused(client, route):
    assert (await client.get(route)).status_code == 400


async def test_they_are_closed_with_the_findings(catalog_db):
    closed = {"databases": {"reno": {"tables": {"findings": {"allow": False}}}}}
    client = make_datasette(catalog_db, metadata=closed).client
    for route in ("/connections", "/reno/connections.json"):
        assert (await client.get(route)).status_code == 403
    for route in ("/registry/oxbow-nature-study-area", "/relations/MAR-013.json"):
        reply = await client.get(route)
        assert reply.status_code == 200 and OXBOW not in reply.text


async def test_a_database_from_before_connections_still_serves(catalog_db):
    with closing(sqlite3.connect(shutil.copyfile(catalog_db, "reno.db"))) as db, db:
        db.execute("DROP TABLE connections")
        db.execute("DELETE FROM findings WHERE kind = 'connection'")
    client = make_datasette(Path("reno.db")).client
    for route in ("/", "/connections.json", "/registry/lear-theater", "/relations/MAR-013"):
        assert (await client.get(route)).status_code == 200
    assert "We found none" in (await client.get("/connections")).text
