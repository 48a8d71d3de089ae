"""`enrich` against a stand-in for Wikidata's API on loopback."""

import asyncio
import json
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import docx
import pytest
from datasette.app import Datasette

from reno_build.sources import site
from reno_memos.checker import check_claim
from reno_memos.knowledge.records import Background, Entity
from reno_memos.knowledge.store import Store

MEMO = """Memorandum
DATE: May 1, 2026
TO: Mayor and Council
FROM: Cali Shy
SUBJECT: Heron Footbridge

Washoe County will inspect the Heron Footbridge in June 2026.
"""
BUILD = ("build", "--no-catalog", "--documents", "documents")
COUNTY = [
    {"id": "Q1", "label": "Washoe County", "description": "county <b>founded</b> in 1861"},
    {"id": "Q2", "label": "Washoe County", "description": "Wikimedia disambiguation page"},
    {"id": "Q3", "label": "Washoe County Library", "description": "library system"},
]
LAGGED = (200, {"Retry-After": "7"}, {"error": {"code": "maxlag", "info": "6 seconds lagged"}})


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        asked = dict(parse_qsl(urlsplit(self.path).query))
        self.server.requests.append(asked | {"agent": self.headers["User-Agent"]})
        found = {"search": COUNTY if asked["search"] == "Washoe County" else [], "success": 1}
        status, headers, body = self.server.queue.pop(0) if self.server.queue else (200, {}, found)
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *args):
        pass


@pytest.fixture
def service(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.queue, server.waits = [], [], []
        monkeypatch.setattr(site.time, "sleep", server.waits.append)
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def enrich(cli, service):
    Path("documents").mkdir()
    Path("documents/MAY-001.txt").write_text(MEMO)
    assert cli(*BUILD).exit_code == 0
    url = f"http://127.0.0.1:{service.server_port}/w/api.php"
    return lambda *args: cli("enrich", "--url", url, "--contact", "keeper@example.org", *args)


def waiting(cli):
    return [item["id"] for item in json.loads(cli("review", "background", "--json").stdout)]


def test_a_match_is_shown_once_accepted_and_is_never_evidence(cli, enrich):
    enrich("--batch", "1")
    assert waiting(cli) == ["background:washoe-county:Q1", "background:washoe-county:Q3"]
    assert cli("review", "background:washoe-county:Q9", "accept").exit_code == 1
    cli("review", "background:washoe-county:Q3", "accept")
    assert waiting(cli) == []
    cli("review", "background:washoe-county:Q1", "accept")
    Path(".reno/wikidata.json").unlink()
    cli(*BUILD)
    with closing(Store.open(Path("reno.db"))) as store:
        assert [one.item for one in store.select(Background)] == ["Q1"]
        assert not check_claim(store, "Washoe County was founded in 1861.", ["MAY-001"]).supported
    page = asyncio.run(Datasette(["reno.db"]).client.get("/registry/washoe-county")).text
    for words in ("not from the memos", "&lt;b&gt;founded", 'href="https://www.wikidata.org/wiki/Q1"'):
        assert words in page
    before, glossary = cli("brief", "Heron Footbridge").stdout.split("## Glossary")
    assert "1861" not in before and "not from the memos" in glossary and "1861" in glossary
    for extension in ("html", "docx"):
        cli("brief", "Heron Footbridge", "-o", f"out.{extension}")
    assert "&lt;b&gt;founded" in Path("out.html").read_text(encoding="utf-8")
    assert any("founded" in paragraph.text for paragraph in docx.Document("out.docx").paragraphs)
    assert "1861" not in cli("ask", "When was Washoe County founded?").stdout


def test_it_is_polite_and_goes_on_where_it_stopped(cli, enrich, service):
    service.queue = [LAGGED, (429, {"Retry-After": "30"}, {})]
    assert "found matches for 1" in enrich("--batch", "1").stdout
    assert service.waits == [0, 7, 30]
    assert {(r["action"], r["maxlag"]) for r in service.requests} == {("wbsearchentities", "5")}
    assert all("(keeper@example.org)" in request["agent"] for request in service.requests)
    for reply, said in [
        (LAGGED, "6 seconds lagged"),
        ((429, {"Retry-After": "900"}, {}), "900 seconds"),
        ((200, {}, {"search": [{"id": "javascript:1"}]}), "did not answer as"),
    ]:
        service.queue = [reply] * 4
        result = enrich()
        assert result.exit_code == 1 and said in result.stderr
    assert len(waiting(cli)) == 2
    assert "email or web address" in enrich("--contact", "me").stderr
    service.queue, service.requests = [], []
    enrich("--batch", "9999")
    with closing(Store.open(Path("reno.db"))) as store:
        people = {one.name for one in store.select(Entity, "WHERE type = 'person'")}
    searched = {request["search"] for request in service.requests}
    assert {"City of Sparks", "American Rescue Plan Act", "Nevada Revised Statutes"} <= searched
    assert searched.isdisjoint({"Washoe County", *people})
    assert "Looked up 0 names" in enrich().stdout
