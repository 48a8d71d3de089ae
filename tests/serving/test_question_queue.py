"""A flood of questions, on a loopback server whose answers wait until the test lets them go."""

import asyncio
import socket
import threading

import httpx
import pytest
import uvicorn

from reno_memos.answers.answer import Answer
from reno_memos.web import examples, turns
from reno_memos.web.access import store_of
from reno_memos.web.server import make_datasette
from reno_memos.web.serving import questions

PATIENCE = 120


@pytest.fixture
def release(monkeypatch):
    event = threading.Event()

    def ask(store, question, after=None):
        store.cached("an index that only questions need", lambda: event.wait(PATIENCE))
        return Answer(question, "no_answer" if "Lear" in question else "computed")

    monkeypatch.setattr(turns, "ask", ask)
    monkeypatch.setattr(examples, "ask", ask)
    yield event
    event.set()


@pytest.mark.parametrize(
    ("public", "status", "places"),
    [(False, 503, questions.MOST_AT_ONCE), (True, 429, questions.MOST_FROM_ONE)],
)
async def test_a_flood_is_turned_away_while_browsing_goes_on(catalog_db, release, public, status, places):
    server = uvicorn.Server(uvicorn.Config(make_datasette(catalog_db, public).app(), log_level="warning"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        serving = asyncio.create_task(server.serve([listener]))
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        try:
            async with httpx.AsyncClient(base_url=address, timeout=PATIENCE, trust_env=False) as client:
                flood = [asyncio.create_task(client.get(f"/ask.json?q=kite{n}")) for n in range(places + 1)]
                (first,), waiting = await asyncio.wait(flood, return_when=asyncio.FIRST_COMPLETED)
                others = ["/ask?q=more", "/brief?topic=parking", "/brief.md?topic=parking"]
                for reply in [first.result(), *[await client.get(path) for path in others]]:
                    assert reply.status_code == status and int(reply.headers["retry-after"]) > 0
                for path in ["/", "/ask", "/search?q=parking", "/reno/memos", "/reno/memos/JAN-003"]:
                    assert (await client.get(path)).status_code == 200, path
                assert not any(question.done() for question in waiting)
                release.set()
                assert {reply.status_code for reply in await asyncio.gather(*waiting)} == {200}
                assert (await client.get("/ask.json?q=more")).status_code == 200
        finally:
            release.set()
            server.should_exit = True
            await serving


async def test_the_home_page_does_not_wait_for_its_examples(catalog_db, release):
    site = make_datasette(catalog_db)
    assert "the Lear Theater?" in (await site.client.get("/")).text
    release.set()
    await asyncio.wrap_future(examples._trials[store_of(site)])
    assert "the Lear Theater?" not in (await site.client.get("/")).text
