import csv
import io

import pytest
from bs4 import BeautifulSoup
from graphql import get_introspection_query

from reno_memos.web.server import make_datasette
from reno_memos.web.serving import page_cache, public
from reno_memos.web.serving.rates import RateLimit, visitor

ROWS = "with recursive n(i) as (select 1 union all select i + 1 from n where i < 2500) select {} from n"


@pytest.fixture
def client(catalog_db):
    return make_datasette(catalog_db).client


@pytest.fixture
def public_client(catalog_db):
    return make_datasette(catalog_db, public=True).client


async def exported(client, sql):
    return list(csv.reader(io.StringIO((await client.get("/reno.csv", params={"sql": sql})).text)))


async def test_formulas_in_an_export_stay_text_and_numbers_stay_numbers(client):
    sql = """select '=1+1' as "=name", '+A1', '-2+3', '@x', -2.5, 'a,' || char(10) || '=b'"""
    headings, row = await exported(client, sql)
    assert (headings[0], row) == ("'=name", ["'=1+1", "'+A1", "'-2+3", "'@x", "-2.5", "a,\n=b"])


async def test_a_querys_export_has_every_row(client):
    assert len(await exported(client, ROWS.format("i"))) == 2501


@pytest.mark.parametrize(
    ("sql", "cause"), [("select nope", "no such column"), (ROWS.format("hex(zeroblob(100000))"), "too large")]
)
async def test_a_failed_export_is_an_error_and_not_an_empty_file(client, sql, cause):
    response = await client.get("/reno.csv", params={"sql": sql})
    assert response.status_code == 400
    assert cause in response.text


@pytest.mark.parametrize(
    "sql",
    [
        "select zeroblob(900000000)",
        "select instr(hex(zeroblob(4000000)), hex(zeroblob(2000000)) || 'x')",
        ROWS.format("hex(zeroblob(100000))"),
    ],
)
async def test_free_sql_cannot_make_huge_values(client, sql):
    response = await client.get("/reno.json", params={"sql": sql})
    assert response.status_code == 400
    assert "too large" in response.json()["error"]


async def test_printf_cannot_make_a_huge_value(client):
    response = await client.get("/reno.json", params={"sql": "select printf('%900000000c', 'x')"})
    assert len(response.content) < 1000


@pytest.mark.parametrize(
    ("query", "refusal"),
    [
        ("{" + " ".join(f"a{n}: memos {{ totalCount }}" for n in range(30)) + "}", "aliases"),
        ("{" + "a {" * 12 + "b" + "}" * 13, "levels deep"),
        ("{" + "a{" * 3000 + "}" * 3001, "deep"),
        ("{ memos { totalCount } }" + " " * 10_000, "longer than"),
        ("{ ...A } fragment A on Query { ...A ...A }", "fields"),
        ("{ __schema { types { fields { type { fields { type { fields { name } } } } } } } }", "levels deep"),
        ("{ no_such_table }", "no_such_table"),
    ],
    ids=["aliases", "depth", "great depth", "length", "cycle", "schema loop", "mistake"],
)
async def test_graphql_limits(client, query, refusal):
    response = await client.post("/graphql", json={"query": query})
    assert response.status_code == 400
    assert refusal in response.json()["errors"][0]["message"]


async def test_introspection_passes_from_any_site(client):
    response = await client.post(
        "/graphql", json={"query": get_introspection_query()}, headers={"origin": "https://example.org"}
    )
    assert response.json()["data"]["__schema"]["types"]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"origin": "https://example.org"}, 403),
        ({"sec-fetch-site": "cross-site"}, 403),
        ({"origin": "http://localhost", "cookie": "theme=dark"}, 200),
        ({}, 200),
    ],
)
async def test_a_post_must_come_from_this_site(client, headers, status):
    assert (await client.post("/ask.json", data={"q": "parking"}, headers=headers)).status_code == status


async def test_oversized_requests(client):
    async def without_a_length():
        for _ in range(200):
            yield b"x" * 1000

    assert (await client.post("/ask.json", content=b"x" * 200_000)).json()["status"] == 413
    assert (await client.post("/ask", content=without_a_length())).status_code == 413
    assert (await client.get("/search?q=" + "x" * 40_000)).status_code == 414
    assert "2,000" in (await client.get("/ask.json", params={"q": "why " * 600})).json()["error"]
    assert "2,000" in (await client.get("/ask", params={"q": "why " * 600})).text


async def test_a_page_asked_for_again_runs_no_sql_and_has_an_etag(client, monkeypatch):
    first = await client.get("/reno/memos?_facet=category")
    monkeypatch.setattr("reno_memos.web.serving.builds.ServedDatabase.execute_fn", None)
    assert (await client.get("/reno/memos?_facet=category")).text == first.text
    again = await client.get("/reno/memos?_facet=category", headers={"if-none-match": first.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")


async def test_a_signed_in_visitors_page_is_not_kept(catalog_db):
    site = make_datasette(catalog_db, metadata={"allow": {"id": "clerk"}})
    clerk = {"cookie": f"ds_actor={site.sign({'a': {'id': 'clerk'}}, 'actor')}"}
    for path in ["/reno/memos.json", "/ask.json?q=parking"]:
        assert (await site.client.get(path, headers=clerk)).status_code == 200
        assert (await site.client.get(path)).status_code == 403


async def test_the_cache_is_bounded():
    async def ignore(message):
        pass

    cache = page_cache.PageCache()
    for number in range(100):
        send = cache.recording({"path": f"/{number}", "query_string": b"", "headers": []}, ignore)
        await send({"type": "http.response.start", "status": 200, "headers": []})
        await send({"type": "http.response.body", "body": bytes(500_000)})
    assert page_cache.MOST_BYTES / 2 < cache.replies.currsize <= page_cache.MOST_BYTES


async def test_public_mode_closes_free_sql_rating_and_debug_pages(client, public_client):
    closed = [
        "/reno.json?sql=select+1",
        "/reno/memos.json?_where=1",
        "/rate",
        "/-/metadata.json",
        "/-/versions",
    ]
    assert [(await client.get(path)).status_code for path in closed] == [200] * 5
    assert [(await public_client.get(path)).status_code for path in closed] == [403, 403, 403, 404, 404]
    canned = next(iter(await public_client.ds.get_canned_queries("reno", None)))
    assert (await public_client.get(f"/reno/{canned}.json")).json()["rows"]
    assert "default-src 'self'" in (await public_client.get("/")).headers["content-security-policy"]


async def test_public_mode_limits_each_visitor(catalog_db, monkeypatch):
    monkeypatch.setattr(public, "QUESTIONS_A_MINUTE", 2)
    client = make_datasette(catalog_db, public=True).client
    replies = [await client.get(f"/search.json?q=kite{number}") for number in range(3)]
    assert [reply.status_code for reply in replies] == [200, 200, 429]
    assert int(replies[-1].headers["retry-after"]) > 0


def test_visitors_are_told_apart_by_address_or_ipv6_network():
    limit = RateLimit(1, 3600)
    addresses = ["127.0.0.1", "::ffff:127.0.0.1", "2001:db8::1", "2001:db8::2", "2001:db8:1::1"]
    assert [limit.wait(visitor({"client": (one, 0)})) == 0 for one in addresses] == [
        True,
        False,
        True,
        False,
        True,
    ]


async def test_a_page_of_memos_with_nested_lists_is_within_the_graphql_limits(client):
    nested = "decisions_list { totalCount } sections_list { totalCount } amounts_list { totalCount }"
    response = await client.post(
        "/graphql", json={"query": f"{{ memos(first: 50) {{ nodes {{ {nested} }} }} }}"}
    )
    assert len(response.json()["data"]["memos"]["nodes"]) == 50
    assert "errors" not in response.json()


@pytest.mark.parametrize("path", ["/reno.csv", "/reno.json", "/reno"])
async def test_sql_that_times_out_is_the_requests_fault(client, path):
    endless = "with recursive n(i) as (select 1 union all select i + 1 from n) select count(*) from n"
    response = await client.get(path, params={"sql": endless, "_timelimit": 20})
    assert response.status_code == 400
    assert "took too long" in response.text
    assert ('id="sql-editor"' in response.text) == (path == "/reno")


@pytest.mark.parametrize("sql", ["selct * from memos where title = :word </textarea>", "pragma page_size"])
async def test_refused_sql_stays_in_the_editor(client, public_client, sql):
    arguments = {"sql": sql, "word": "kite"}
    response = await client.get("/reno", params=arguments)
    page = BeautifulSoup(response.text, "html.parser")
    assert (response.status_code, page.select_one("#sql-editor").text) == (400, sql)
    assert page.select_one("input[name=word]")["value"] == "kite"
    assert "SELECT" in page.select_one("[role=alert]").text
    assert "sql-editor" not in (await public_client.get("/reno", params=arguments)).text
