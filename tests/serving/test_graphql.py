import pytest

from reno_memos.web.server import make_datasette

PAGE = "edges {{ cursor node {{ {key} }} }} pageInfo {{ hasNextPage endCursor }}"


@pytest.fixture(scope="module")
def client(catalog_db):
    return make_datasette(catalog_db, base_url="/city/").client


async def data(client, query, path="/graphql"):
    reply = (await client.post(path, json={"query": query})).json()
    assert "errors" not in reply, reply
    return reply["data"]


@pytest.mark.parametrize(
    ("public", "arguments", "said"),
    [
        (False, "first: 2000", "`first` must be at most 1000."),
        (False, "first: -1", "`first` must not be negative."),
        (False, 'where: "nope = 1"', "no such column: nope"),
        (True, 'where: "1 = 1"', "`where` is free SQL, which this site does not allow. Use `filter`."),
    ],
)
async def test_a_refused_argument_is_named(catalog_db, public, arguments, said):
    query = f"{{ memos({arguments}) {{ totalCount }} threads {{ totalCount }} }}"
    response = await make_datasette(catalog_db, public).client.post("/graphql", json={"query": query})
    (error,) = response.json()["errors"]
    assert (response.status_code, error["path"]) == (400, ["memos"])
    assert error["message"].startswith(said)
    assert response.json()["data"]["threads"]["totalCount"] > 0


@pytest.mark.parametrize(
    ("table", "key", "arguments"),
    [
        ("memos", "global_id", ""),
        ("memos", "global_id", "sort: category"),
        ("memos", "global_id", 'search: "parking"'),
        ("memos", "global_id", 'filter: {month: {eq: "Mar"}}, sort_desc: series'),
        ("threads", "name", ""),
        ("memo_relationships", "reason", 'filter: {rel_type: {eq: "same_project"}}'),
    ],
)
async def test_an_edges_cursor_leads_to_the_rows_after_it(client, table, key, arguments):
    async def page(first, after=""):
        query = f'{{ {table}(first: {first}, after: "{after}" {arguments}) {{ {PAGE.format(key=key)} }} }}'
        return (await data(client, query))[table]

    expected = [edge["node"][key] for edge in (await page(1000))["edges"]]
    assert len(expected) > 4
    walked, cursor = [], ""
    # Take a page, and go on from an edge in its middle.
    while edges := (await page(7, cursor))["edges"][:4]:
        walked += [edge["node"][key] for edge in edges]
        cursor = edges[-1]["cursor"]
    assert walked == expected
    assert (await page(7, cursor))["pageInfo"] == {"hasNextPage": False, "endCursor": None}
    following = await page(2, (await page(2))["pageInfo"]["endCursor"])
    assert [edge["node"][key] for edge in following["edges"]] == expected[2:4]


async def test_a_nested_lists_cursor_works_on_the_databases_own_endpoint(client):
    async def edges(after):
        inner = f'metric_points_list(first: 2, after: "{after}") {{ edges {{ cursor node {{ id }} }} }}'
        reply = await data(client, f'{{ memos_row(global_id: "JAN-003") {{ {inner} }} }}', "/graphql/reno")
        return reply["memos_row"]["metric_points_list"]["edges"]

    first, second = await edges("")
    assert (await edges(first["cursor"]))[0]["node"] == second["node"]


async def test_two_sites_in_one_process_keep_their_own_rules(client, catalog_db):
    query = {"query": '{ memos(where: "1 = 1") { totalCount } }'}
    public = make_datasette(catalog_db, public=True).client
    assert [(await one.post("/graphql", json=query)).status_code for one in (public, client)] == [400, 200]
