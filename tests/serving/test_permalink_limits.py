"""Permalinks are bounded, and none is deleted to make room."""

import sqlite3
from contextlib import closing
from pathlib import Path

import httpx

from reno_memos.web import ask_saved
from reno_memos.web.server import make_datasette

SAVED = Path(".reno/answers.sqlite")


async def keep(client, number):
    return await client.post("/answers", data={"q": f"What is holding up parking revenue {number}?"})


async def keep_until_refused(client, start=0):
    links = []
    for number in range(start, start + 50):
        response = await keep(client, number)
        if response.status_code != 303:
            return links, response
        links.append(response.headers["location"])
    raise AssertionError("No limit was reached")


def change_saved(sql):
    with closing(sqlite3.connect(SAVED)) as saved, saved:
        saved.execute(sql)


async def test_one_visitor_cannot_use_up_a_public_sites_permalinks(catalog_db, monkeypatch):
    monkeypatch.setattr(ask_saved, "PERMALINKS_A_DAY", 2)
    site = make_datasette(catalog_db, public=True)
    links, refusal = await keep_until_refused(site.client)
    assert (len(links), refusal.status_code) == (2, 429)
    assert (await keep(site.client, 0)).headers["location"] == links[0]
    transport = httpx.ASGITransport(site.app(), client=("127.0.0.2", 1))
    async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as other:
        assert (await keep(other, 2)).status_code == 303


async def test_a_day_and_the_whole_file_have_limits_and_old_links_stay(catalog_db, monkeypatch):
    monkeypatch.setenv("RENO_SAVED_ANSWERS_MB", "2")
    client = make_datasette(catalog_db).client
    links, refusal = await keep_until_refused(client)
    assert links and refusal.status_code == 507 and "Try again tomorrow" in refusal.text

    change_saved("UPDATE answers SET saved_at = date('now', '-1 day')")
    links.append((await keep(client, 100)).headers["location"])

    change_saved("CREATE TABLE ballast AS SELECT zeroblob(2000000)")
    size = SAVED.stat().st_size
    refusal = await keep(client, 101)
    assert refusal.status_code == 507 and "RENO_SAVED_ANSWERS_MB" in refusal.text
    assert SAVED.stat().st_size == size
    assert (await keep(client, 0)).headers["location"] == links[0]
    assert {(await client.get(link)).status_code for link in links} == {200}


def test_a_faulty_limit_stops_the_start(cli, monkeypatch):
    monkeypatch.setenv("RENO_SAVED_ANSWERS_MB", "lots")
    assert 'RENO_SAVED_ANSWERS_MB is "lots"' in cli("serve", "--port", "0").stderr
