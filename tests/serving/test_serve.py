import asyncio
import re
import shutil
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import httpx
import pytest

from live_site import served
from reno_memos.web.server import make_datasette
from reno_memos.web.serving.intake import run_until_disconnect
from small_catalog import save_csv, sheets


def put_in_place(source):
    Path(shutil.copy(source, "next")).replace("reno.db")


async def test_rebuilds_under_load_give_no_failure_and_no_mixed_answer(cli, catalog_db):
    cli("build", "--catalog", save_csv(sheets(), Path("sheets")), "--db", "small.db")
    put_in_place(catalog_db)
    client, seen = make_datasette(Path("reno.db")).client, set()

    async def visit(number):
        for turn in range(6):
            if number == 0:
                put_in_place("small.db" if turn % 2 else catalog_db)
            # The count, the rows and the facet each come from a query of their own.
            page = (
                await client.get(f"/reno/memos.json?_size=max&_col=month&_facet=month&_n={number}-{turn}")
            ).json()
            in_facet = sum(value["count"] for value in page["facet_results"]["month"]["results"])
            seen.add((page["filtered_table_rows_count"], len(page["rows"]), in_facet))

    await asyncio.gather(*map(visit, range(5)))
    assert seen == {(77, 77, 77), (4, 4, 4)}
    assert (await client.get("/ask.json?q=how+many+memos")).json()["value"] == 4


async def test_a_stream_stops_when_the_visitor_leaves():
    sent, left = [], asyncio.Event()

    async def long_export(scope, receive, send):
        for _ in range(1000):
            await send({"type": "http.response.body", "more_body": True})
            await asyncio.sleep(0)

    async def receive():
        await left.wait()
        return {"type": "http.disconnect"}

    async def send(message):
        sent.append(message)
        left.set()

    await run_until_disconnect(long_export, {}, b"", receive, send)
    assert 0 < len(sent) < 10


def test_a_busy_port_and_a_missing_database_get_a_clear_message(cli):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert "already in use" in cli("serve", "--port", busy.getsockname()[1]).stderr
    assert "Run `reno-memos build` first" in cli("ask", "why?").stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Needs POSIX signals")
def test_ctrl_c_is_a_clean_stop(catalog_db):
    command = [sys.executable, "-m", "reno_memos", "serve", "--port", "0", "--db", catalog_db]
    hears_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # A background job ignores it.
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=hears_ctrl_c) as server:
        try:
            httpx.get(re.search(r"http://\S+", server.stderr.readline())[0], timeout=60, trust_env=False)
        finally:
            server.send_signal(signal.SIGINT)
        assert (server.communicate()[1], server.returncode) == ("", 0)


def test_a_proxys_headers_count_only_when_it_is_trusted(catalog_db):
    def scheme(args):
        with served("--db", catalog_db, *args) as url:
            headers = {"x-forwarded-proto": "https"}
            return (
                httpx.get(f"{url}/reno/memos.json?_size=1", headers=headers, timeout=60, trust_env=False)
                .json()["next_url"]
                .split(":")[0]
            )

    with ThreadPoolExecutor() as pool:
        assert list(pool.map(scheme, [[], ["--trust-proxy", "127.0.0.1"]])) == ["http", "https"]
