"""The assistant's tools, through the SDK's own client."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import asynccontextmanager, closing

import httpx2
import pytest
from mcp import Client, MCPError, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from live_site import served
from reno_memos.knowledge.records import Evidence
from reno_memos.web.assistant import results, tools
from reno_memos.web.server import make_datasette
from reno_memos.web.serving import draft_limits, public

SENTENCE = "The kite office sold 412 permits in February."
LOG = """Code Enforcement Requests

Resident | Address | Phone
Mary Quillfeather | 12 Elm Street | 775-555-0101
John Brambleworth | 48 Oak Avenue | 775-555-0102
Susan Thistledown | 903 Pine Road | 775-555-0103
"""
CALLS = {
    "search_memos": {"query": "kite"},
    "read_memo": {"id": "MAR-001"},
    "related_memos": {"id": "MAR-001"},
    "ask": {"question": "How many permits did the kite office sell?"},
    "get_series": {"name": ""},
    "list_findings": {},
    "check_claims": {"text": f"{SENTENCE} (MAR-001)"},
}


@pytest.fixture(scope="module")
def db(built, tmp_path_factory):
    folder = tmp_path_factory.mktemp("permits")
    header = "DATE: March 2, 2026\nTO: Mayor and Council\nFROM: Pat Doe\nSUBJECT: Kite Permits"
    (folder / "MAR-001.txt").write_text(f"{header}\n\n{SENTENCE}\n\n{LOG}")
    return built("kite-permits", "--no-catalog", "--documents", folder)


@pytest.fixture(scope="module")
def catalog_site(catalog_db):
    return make_datasette(catalog_db)


@asynccontextmanager
async def connected(site, **options):
    """The SDK's client, over HTTP to a site in this process."""
    async with (
        httpx2.AsyncClient(transport=httpx2.ASGITransport(site.app()), **options) as http,
        Client(streamable_http_client("http://127.0.0.1/mcp", http_client=http)) as client,
    ):
        yield client


async def call(site, tool, **arguments):
    """Return the result, or the message of an error."""
    async with connected(site) as client:
        result = await client.call_tool(tool, arguments)
    if result.is_error:
        return result.content[0].text
    assert json.loads(result.content[0].text) == result.structured_content
    return result.structured_content


def changed(db, path, sql):
    shutil.copy(db, path)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(sql)
    return path


def closing_to_all_but_staff(table):
    return {"databases": {"reno": {"tables": {table: {"allow": {"id": "staff"}}}}}}


async def test_the_command_serves_every_tool_and_takes_up_a_new_build(db, tmp_path):
    own = shutil.copy(db, tmp_path / "own.db")
    arguments = ["-m", "reno_memos", "mcp", "--db", str(own), "--site", "https://memos.example/city/"]
    command = StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))
    async with Client(command) as client:
        assert "run check_claims" in client.instructions and "March 2, 2026" in client.instructions
        assert "Later memos not loaded here" in client.instructions
        listed = (await client.list_tools()).tools
        assert [tool.name for tool in listed if tool.annotations.read_only_hint] == list(CALLS)
        for name in ("search_memos", "read_memo", "related_memos", "ask", "check_claims"):
            result = await client.call_tool(name, CALLS[name])
            assert '"https://memos.example/city/reno/memos/MAR-001"' in result.content[0].text, name
        changed(db, tmp_path / "next.db", "UPDATE memos SET title = 'Renamed'").replace(own)
        assert (await client.call_tool("read_memo", {"id": "mar 1"})).structured_content["title"] == "Renamed"


async def test_a_public_site_serves_old_and_new_clients_under_its_path_and_spends_nothing(db, fake_claude):
    with served("--db", db, "--public", "--base-url", "/city/") as address:
        for mode in ("auto", "legacy"):
            async with Client(f"{address}/mcp", mode=mode) as client:
                answer = (await client.call_tool("ask", CALLS["ask"])).structured_content
                assert SENTENCE in json.dumps(answer)
                assert answer["memos"][0]["link"] == f"{address}/reno/memos/MAR-001"
                await client.call_tool("ask", {"question": "How do kites bear on the budget, and why?"})
                with pytest.raises(MCPError, match="Send less"):
                    await client.call_tool("check_claims", {"text": "word " * 21_000})
    assert fake_claude.requests == []


def test_the_site_starts_without_the_sdk():
    code = "import sys, reno_memos.web.routes, reno_memos.cli.mcp; sys.exit('mcp' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


async def test_a_visitor_over_the_rate_is_told_to_wait(db, monkeypatch):
    monkeypatch.setattr(public, "QUESTIONS_A_MINUTE", 3)
    async with connected(make_datasette(db, public=True)) as client:
        with pytest.raises(MCPError, match="Wait a moment"):
            for _ in range(4):
                await client.call_tool("read_memo", CALLS["read_memo"])


async def test_a_public_site_takes_few_drafts_from_one_visitor(db, monkeypatch):
    monkeypatch.setattr(draft_limits, "DRAFTS_A_MINUTE", 1)
    site = make_datasette(db, public=True)
    assert "sentences" in await call(site, "check_claims", text=SENTENCE)
    assert "Try again in" in await call(site, "check_claims", text=SENTENCE)


async def test_a_browser_and_another_sites_page_are_turned_away(db):
    client = make_datasette(db).client
    reply = await client.get("/mcp")
    assert reply.status_code == 405 and "MCP server" in reply.text
    assert (
        await client.post("/mcp", json={}, headers={"origin": "https://other.example"})
    ).status_code == 403
    closed = make_datasette(db, metadata=closing_to_all_but_staff("memos")).client
    reply = await closed.post("/mcp", json={})
    assert reply.status_code == 403 and "does not open" in reply.json()["error"]["message"]


async def test_closed_text_reaches_only_those_who_may_see_it(db):
    site = make_datasette(db, metadata=closing_to_all_but_staff("sections"))
    for name in ("search_memos", "ask", "check_claims"):
        assert f"does not open {name}" in await call(site, name, **CALLS[name])
    memo = await call(site, "read_memo", id="MAR-001")
    assert "sections" not in memo and memo["closed_to_you"] == ["sections"]
    async with connected(site, cookies={"ds_actor": site.sign({"a": {"id": "staff"}}, "actor")}) as staff:
        assert "sections" in (await staff.call_tool("read_memo", {"id": "MAR-001"})).structured_content


async def test_closed_findings_are_left_out_of_other_tools(catalog_db, catalog_site):
    site = make_datasette(catalog_db, metadata=closing_to_all_but_staff("findings"))
    assert "does not open" in await call(site, "list_findings")
    for name, arguments in [
        ("read_memo", {"id": "JAN-003"}),
        ("get_series", {"name": "parking ticket revenue"}),
    ]:
        assert "findings" in await call(catalog_site, name, **arguments)
        assert "findings" not in await call(site, name, **arguments)


async def test_withheld_text_is_named_and_never_shown(db):
    site = make_datasette(db)
    memo = json.dumps(await call(site, "read_memo", id="MAR-001"))
    assert "[Withheld:" in memo and "was withheld" in memo and "Quillfeather" not in memo
    found = await call(site, "search_memos", query="Quillfeather")
    assert found["total"] == 0 and "was withheld" in found["notice"]


async def test_a_database_with_logs_is_refused(db, tmp_path, cli):
    with_logs = changed(db, tmp_path / "logs.db", "UPDATE sections SET kind = 'log' WHERE position = 1")
    site = make_datasette(with_logs)
    for name, arguments in CALLS.items():
        assert "--with-logs" in await call(site, name, **arguments)
    result = cli("mcp", "--db", with_logs)
    assert result.exit_code == 1 and "--with-logs" in result.stderr


async def test_a_long_memo_comes_whole_in_bounded_pages(full_db, full_store):
    longest = full_store.value("SELECT global_id FROM sections GROUP BY 1 ORDER BY sum(length(text)) DESC")
    site, pages = make_datasette(full_db), []
    while not pages or f"page={len(pages) + 1}" in pages[-1].get("cut", ""):
        pages.append(await call(site, "read_memo", id=longest, page=len(pages) + 1))
    assert len(pages) > 5 and max(len(results.as_text(page)) for page in pages) < 18_000
    read = [section.get("city_words", "") for page in pages for section in page["sections"]]
    assert read == [section.text for section in full_store.sections(longest)]
    some = (await call(site, "read_memo", id=longest, find="sewer"))["sections"]
    assert 0 < len(some) < len(read) and all("sewer" in str(section).lower() for section in some)


async def test_without_the_citys_text_nothing_is_given_as_its_words(catalog_site):
    for name, arguments in [
        ("search_memos", {"query": "parking"}),
        ("read_memo", {"id": "JAN-003"}),
        ("ask", {"question": "What is holding up parking revenue recovery?"}),
        ("list_findings", {"kind": "stalled", "evidence": True}),
        ("get_series", {"name": "parking ticket revenue"}),
    ]:
        text = json.dumps(await call(catalog_site, name, **arguments))
        assert "our_summary" in text and "city_words" not in text, name


async def test_a_series_gives_each_value_with_its_memo(catalog_site):
    matches = (await call(catalog_site, "get_series", name="parking ticket"))["matches"]
    assert {"name": "Parking ticket revenue", "periods": 9} in matches
    series = await call(catalog_site, "get_series", name="Parking ticket revenue")
    [december] = [point for point in series["points"] if point["period"] == "2025-12"]
    assert (december["value"], december["id"]) == (55975.81, "JAN-003")
    assert "JAN-003" in [memo["id"] for memo in series["memos"]]


async def test_a_connection_is_listed_and_leads_from_one_side_to_the_other(catalog_site):
    first = (await call(catalog_site, "list_findings", kind="connection", evidence=True))["findings"][0]
    related = await call(catalog_site, "related_memos", id=first["memo_ids"][0])
    assert first["kind"] == "connection" and first in related["related"]
    assert set(first["memo_ids"]) <= {memo["id"] for memo in related["memos"]}


async def test_findings_are_listed_without_their_passages(catalog_site):
    listed = await call(catalog_site, "list_findings", kind="connection")
    assert len(listed["findings"]) == 10 and not any("evidence" in one for one in listed["findings"])
    assert len(results.as_text(listed)) < 10_000


@pytest.mark.parametrize(
    ("query", "wording"),
    [("vacancies", "vacant"), ("vacant", "vacancies"), ("garbage", "Waste"), ("SLFRF", "ARPA")],
)
async def test_findings_are_found_under_other_words(full_db, query, wording):
    site = make_datasette(full_db)
    found = (await call(site, "list_findings", query=query, kind="connection"))["findings"]
    assert any(wording in one["our_reading"] and query not in one["our_reading"] for one in found)
    assert (await call(site, "list_findings", query=f"{query} zeppelins"))["total"] == 0


async def test_findings_near_in_meaning_come_last_and_are_marked(catalog_site, catalog_store, monkeypatch):
    far = catalog_store.value("SELECT text FROM findings WHERE kind = 'stalled'")
    monkeypatch.setattr(tools, "stored_similarity", lambda *_: {far: 0.5})
    *worded, last = (await call(catalog_site, "list_findings", query="ARPA"))["findings"]
    assert last["our_reading"] == far and last["lacks_some_words"]
    assert worded and not any("lacks_some_words" in one for one in worded)


async def test_a_name_that_is_a_small_word_does_not_find_that_word(catalog_site):
    assert (await call(catalog_site, "list_findings", query="IT"))["total"] < 5


async def test_a_memo_found_under_another_name_shows_that_name(full_db):
    site = make_datasette(full_db)
    hits = {memo["id"]: memo for memo in (await call(site, "search_memos", query="ARPA"))["memos"]}
    for global_id in ("FEB-006", "FEB-014"):
        assert (
            "SLFRF" in hits[global_id]["found_as"] and "SLFRF" in hits[global_id]["passages"][0]["city_words"]
        )
    assert "found_as" not in hits["APR-010"]
    [section] = (await call(site, "read_memo", id="FEB-014", find="ARPA motel"))["sections"]
    assert "SLFRF" in section["found_as"]
    page = (await site.client.get("/search?q=ARPA")).text
    assert "<mark>SLFRF</mark>" in page and "Found under other words: SLFRF." in page


async def test_a_memo_says_that_its_charts_are_missing(db):
    assert "Charts and pictures" in (await call(make_datasette(db), "read_memo", id="MAR-001"))["notice"]


async def test_no_answer_names_only_the_memos_shown_and_points_to_other_tools(catalog_site):
    answer = await call(catalog_site, "ask", question="What colour are the parking meters?")
    assert {memo["id"] for memo in answer["memos"]} == {one["id"] for one in answer["nearest_passages"]}
    assert "get_series" in answer["next"] and "list_findings" in answer["next"]


async def test_a_count_of_many_memos_says_that_its_list_is_cut(catalog_site):
    answer = await call(catalog_site, "ask", question="How many memos were published?")
    assert answer["value"] == 77 and "40 of 77" in answer["claims"][0]["memo_ids_cut"]


async def test_a_draft_gets_a_verdict_for_each_sentence(db):
    draft = (
        "The kite office sold 412 permits in February (MAR-001). It sold 977 permits in February (MAR-001)."
    )
    true, false = (await call(make_datasette(db), "check_claims", text=draft))["sentences"]
    assert true["verdict"] == "supported" and true["evidence"][0]["city_words"] == SENTENCE
    assert false["verdict"] != "supported" and "977" in false["problems"][0]


def test_cut_evidence_keeps_each_side():
    evidence = [
        *(Evidence("JAN-001", "memo", "word " * 200) for _ in range(9)),
        Evidence("FEB-001", "summary", "No."),
    ]
    first, second, *_, last = results.passages(evidence)
    assert "read_memo" in first["cut"] and second["our_summary"] == "No." and "more" in last["cut"]


@pytest.mark.parametrize(
    ("tool", "arguments", "advice"),
    [
        ("read_memo", {"id": "DEC-999"}, "Call search_memos"),
        ("read_memo", {"memo": "JAN-003"}, "read_memo takes: id, find, page"),
        ("search_memos", {"query": "parking", "page": 99}, "The last is page"),
        ("search_memos", {"query": "", "department": "Kites"}, "Public Works"),
        ("get_series", {"name": "parking ticket income"}, "Parking ticket revenue"),
        ("check_claims", {"text": "Rates rose. " * 900}, "10,000"),
        ("check_claims", {"text": "Rates rose. " * 90}, "in parts"),
        ("delete_memo", {}, "The tools are: search_memos"),
    ],
)
async def test_an_error_says_what_to_do(catalog_site, tool, arguments, advice):
    assert advice in await call(catalog_site, tool, **arguments)
