import asyncio
import csv
import io

import pytest
from site_pages import ODD_TEXT, ids_in, link, page

from reno_memos.web.server import make_datasette


async def test_home_has_examples_that_get_answers(client):
    for _ in range(600):  # They are tried in the background, and the page is not cached until then.
        if "no-cache" not in (await client.get("/")).headers.get("cache-control", ""):
            break
        await asyncio.sleep(0.1)
    home = await page(client, "/")
    examples = [a.text for a in home.select(".examples a")]
    assert len(examples) == 4 and "January 2, 2026 to April 26, 2026" in home.text
    for question in examples:
        assert (await client.get("/ask.json", params={"q": question})).json()["claims"]


@pytest.mark.parametrize(
    "address",
    [
        *(
            "/search?q",
            "/search?month",
            "/ask?q",
            "/registry?q",
            "/promises?q",
            "/flags?page",
            "/feed.atom?q",
        ),
        *("/reno/memos?_search", "/reno/sections?_search", "/reno/memos/JAN-003?passage"),
    ],
)
async def test_whatever_is_typed_gives_a_page(client, address):
    path, name = address.split("?")
    for text in ODD_TEXT:
        response = await client.get(path, params={name: text})
        assert response.status_code == 200 and "<img" not in response.text, text


async def test_search_highlights_filters_and_suggests(client):
    found = await page(client, "/search", q="parking", month="2026-02")
    assert ids_in(found)[0] == "FEB-018" and {key[:3] for key in ids_in(found)} == {"FEB"}
    assert found.mark.text.lower() == "parking"
    assert link(await page(client, "/search", q="parkign"), "parking") == "/search?q=parking"
    assert (await client.get("/search.json?q=Apr-4")).json()["memos"][0]["global_id"] == "APR-004"


async def test_a_memos_page(client, catalog_store):
    shown, memo = await page(client, "/reno/memos/FEB-018"), catalog_store.memo("FEB-018")
    assert link(shown, "Read the City's PDF") == memo.source_url
    assert shown.select_one("h2 .origin").text == "Model-written" and memo.tldr in shown.text
    assert ids_in(shown.select_one(".steps")) == ["JAN-003", "APR-004"]
    change = shown.find("h3", string="What changed since the last issue").find_next("p").text
    assert "adds Parking ticket appeals heard" in change
    assert shown.select_one('[property="og:title"]')["content"] == f"FEB-018 {memo.title}"


async def test_a_replaced_memo_says_so_at_the_top(client):
    notice = (await page(client, "/reno/memos/MAR-019")).select_one("h1 + .notice")
    assert "replaced" in notice.text and ids_in(notice) == ["MAR-020"]


async def test_a_citation_lands_on_its_passage(odd_client):
    shown = await page(odd_client, "/reno/memos/JAN-003", passage="office issued 12 permits in March.")
    assert shown.select_one(".source mark#passage").text == "ofﬁce issued 12 permits in March."
    assert not shown.select(".source b")
    missing = await page(odd_client, "/reno/memos/JAN-003", passage="The zeppelin was sold")
    assert not missing.mark and "zeppelin" not in missing.main.text and missing.select_one("#passage")


async def test_a_decisions_citation_lands_however_the_summary_words_it(client):
    for citation in (await page(client, "/decisions")).select(".cite")[:8]:
        assert (await page(client, citation["href"])).select_one("mark#passage"), citation["href"]


async def test_a_loosely_typed_id_leads_to_its_memo(client):
    assert (await client.get("/reno/memos/jan-3")).headers["location"] == "/reno/memos/JAN-003"


async def test_a_thread_is_a_timeline_with_figures_and_promises(client):
    shown = await page(client, link(await page(client, "/threads"), "Parking revenue recovery"))
    assert ids_in(shown.select_one(".timeline")) == ["JAN-003", "FEB-018", "APR-004"]
    assert "Our reading, model-written" in shown.text and shown.select(".chart svg a")
    assert "DMV holds" in shown.find("h2", string="Open promises").find_next("ul").text


async def test_a_charts_points_table_and_csv_agree(client):
    shown = await page(client, "/reno/metrics/Parking+ticket+revenue")
    rows = list(csv.DictReader(io.StringIO((await client.get(link(shown, "Download as CSV"))).text)))
    assert [a["href"].split("?")[0] for a in shown.select("svg a")] == [
        f"/reno/memos/{row['global_id']}" for row in rows
    ]
    assert ids_in(shown.table) == [row["global_id"] for row in reversed(rows)]


async def test_relations_are_directed_and_can_be_filtered(client):
    found = (await client.get("/relations/feb-18.json?type=precedes")).json()["neighbours"]
    assert [(n["global_id"], n["direction"]) for n in found] == [
        ("JAN-003", "incoming"),
        ("APR-004", "outgoing"),
    ]
    graph = (await page(client, "/relations/FEB-018", type="precedes")).select_one("svg.wide")
    heads = [(edge.has_attr("marker-start"), edge.has_attr("marker-end")) for edge in graph.select(".edge")]
    assert heads == [(True, False), (False, True)]
    assert [node["href"] for node in graph.select(".node")] == ["/relations/JAN-003", "/relations/APR-004"]


@pytest.mark.parametrize(("typed", "name"), [("PW Department", "Public Works"), ("CAO", None), ("", None)])
async def test_the_registry_resolves_a_name_or_says_that_it_cannot(client, typed, name):
    reply = (await client.get("/registry.json", params={"q": typed})).json()
    assert (reply["match"] or {}).get("name") == name
    assert typed != "CAO" or len(reply["candidates"]) == 2


async def test_an_entitys_page(client):
    shown = await page(client, link(await page(client, "/registry", type="department"), "Public Works"))
    over_time = [int(cell.text) for cell in shown.select(".bars .number")]
    assert len(over_time) == 4 and sum(over_time) == len(ids_in(shown.select_one(".entries")))
    assert "PW" in shown.text and shown.select("aside .counts a")


@pytest.mark.parametrize(
    ("name", "chosen", "column", "expected"),
    [
        ("promises", {"outcome": "overdue"}, "What became of it", "Due, with no later mention"),
        ("discrepancies", {"kind": "discrepancy"}, "Kind", "Memos disagree"),
        ("flags", {"priority": "High"}, "Priority", "High"),
        ("decisions", {"department": "Finance"}, "Department", "Finance"),
    ],
)
async def test_a_tracker_filters_its_page_and_its_csv_alike(client, name, chosen, column, expected):
    shown = await page(client, f"/{name}", **chosen)
    text = (await client.get(link(shown, "Download as CSV"))).content.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert {row[column] for row in rows} == {expected} and all(row["Memo titles"] for row in rows)
    assert shown.select_one(".meta strong").text.split()[0] == str(len(rows))


async def test_a_promise_stands_once_and_its_moved_date_can_be_found(client):
    shown = await page(client, "/promises", outcome="slipped", q="battery")
    (entry,) = shown.select(".entries > li")
    assert ids_in(entry)[0] == "APR-004" and "how the date moved" in entry.text


async def test_paging_reaches_every_row_once(client, catalog_store):
    names, shown = [], await page(client, "/decisions")
    while True:
        names += [item.text for item in shown.select(".decision")]
        if not (following := shown.select_one("[rel=next]")):
            break
        shown = await page(client, following["href"])
    assert sorted(names) == sorted(row[0] for row in catalog_store.query("SELECT decision FROM decisions"))


async def test_a_trackers_csv_runs_no_formula(odd_client):
    _, first, *_ = csv.reader(io.StringIO((await odd_client.get("/flags.csv")).text))
    assert first[0].startswith("'=<img")


async def test_pages_follow_datasettes_permissions(catalog_db):
    closed = make_datasette(catalog_db, metadata={"allow": {"id": "staff"}}).client
    for path in (
        *("/", "/search.json", "/relations/JAN-003", "/registry", "/registry/finance", "/flags.csv", "/api"),
        *("/feed.atom", "/calendar.ics", "/sitemap.xml", "/reno.db", "/reno/memos?_search=parking"),
    ):
        response = await closed.get(path)
        assert response.status_code == 403 and "JAN-003 " not in response.text, path
