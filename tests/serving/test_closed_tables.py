import pytest

from reno_memos.web.server import make_datasette

SENTENCE = "The kite office stays shut on windless days."
QUERY = "{ statements { nodes { text } } }"
ROUTES = [
    *(
        "/reno/statements",
        "/reno/statements.json",
        "/reno/statements.csv?_stream=on",
    ),
    *("/reno/statements/1", "/reno/statements/1.json", "/ask?q=kite+office", "/ask.json?q=kite+office"),
    *("/search?q=kite", "/brief?topic=kite+office", f"/graphql?query={QUERY}"),
    "/graphql?query={ memos { nodes { statements_list { nodes { text } } } } }",
    "/graphql?query={ statements_row(id: 1) { text } }",
]


@pytest.fixture(scope="module")
def db(built, tmp_path_factory):
    folder = tmp_path_factory.mktemp("kites")
    header = "DATE: March 2, 2026\nTO: Mayor and Council\nFROM: Pat Doe\nSUBJECT: Kite Office"
    (folder / "MAR-001.txt").write_text(f"{header}\n\n{SENTENCE}\n")
    return built("kite-office", "--no-catalog", "--documents", folder)


@pytest.mark.parametrize("table", ["sections", "memos", "Sections"])
async def test_statements_are_closed_with_the_tables_that_they_come_from(db, table):
    closed = {"databases": {"reno": {"tables": {table: {"allow": {"id": "staff"}}}}}}
    site = make_datasette(db, metadata=closed)
    for route in ROUTES:
        reply = await site.client.get(route)
        assert "windless" not in reply.text, route
        assert reply.status_code == 403 or route.startswith("/graphql"), route
    assert 'id="full-text"' not in (await site.client.get("/reno/memos/MAR-001")).text
    staff = {"ds_actor": site.sign({"a": {"id": "staff"}}, "actor")}
    for route in ["/reno/statements.json", "/reno/memos/MAR-001"]:
        assert SENTENCE in (await site.client.get(route, cookies=staff)).text, route


async def test_the_same_routes_are_open_by_default(db):
    client = make_datasette(db).client
    for route in ROUTES:
        reply = await client.get(route, follow_redirects=True)
        assert reply.status_code == 200 and '"errors"' not in reply.text, route
        if route.startswith("/graphql"):
            assert SENTENCE in reply.text, route
