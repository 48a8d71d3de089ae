"""Search results, feeds, threads and departments lead a resident to the memos and passages that they name."""

import pytest
from bs4 import BeautifulSoup
from site_pages import ids_in, link, page

from reno_memos.web.passages import letters, mark_passage
from reno_memos.web.server import make_datasette

BUILDS = ["catalog_db", "full_db", "documents_db"]
pytestmark = pytest.mark.filterwarnings("ignore::bs4.XMLParsedAsHTMLWarning")


@pytest.fixture(params=BUILDS, scope="module")
def any_client(request):
    return make_datasette(request.getfixturevalue(request.param)).client


async def entries(client, address, kind):
    feed = BeautifulSoup((await client.get(address)).text, "html.parser")
    return [entry.title.text for entry in feed.select("entry") if entry.category["term"] == kind]


@pytest.mark.parametrize("words", ["garbage bill", "sewer capacity", "Lear Theatre", "graffiti", "DMV"])
async def test_a_result_opens_at_its_passage(any_client, words):
    results = (await page(any_client, "/search", q=words)).select(".entries > li")
    assert results
    for result in results[:4]:
        mark = (await page(any_client, result.h2.a["href"])).select_one("mark#passage")
        assert mark and letters(mark.text) in letters(result.text), result.h2.a["href"]


@pytest.mark.parametrize(("words", "first"), [("garbage bill", "MAR-009"), ("fire danger", "MAR-021")])
async def test_a_stray_literal_match_does_not_hide_the_memo_meant(any_client, words, first):
    assert first in ids_in(await page(any_client, "/search", q=words))[:3]


async def test_the_page_says_where_only_summaries_were_searched(client, full_db):
    for words in ("parking", "qqqqq"):
        assert "Only titles, summaries and keywords" in (await page(client, "/search", q=words)).text
    assert (await client.get("/search.json?q=parking")).json()["summaries_only"] == 77
    assert "were searched" not in (await page(make_datasette(full_db).client, "/search", q="parking")).text
    assert "not the full text" in (await page(client, "/reno/memos")).text


@pytest.mark.parametrize(
    "params",
    [
        {"q": "Lear Theatre"},
        {"q": "garbage bill"},
        {"q": "parking", "month": "2026-02"},
        {"q": "parkign", "department": "Public Works"},
        {"department": "Finance"},
    ],
)
async def test_following_a_search_gives_the_memos_of_its_page(any_client, params):
    shown = await page(any_client, "/search", **params)
    followed = await entries(any_client, link(shown, "Follow this search"), "memo")
    assert {title.split()[0] for title in followed} == set(ids_in(shown)) != set()


@pytest.mark.parametrize(
    "address", ["/", "/search?q=lear", "/registry/finance", "/reno/threads/Lear+Theater", "/findings"]
)
async def test_every_feed_and_calendar_link_says_how_to_subscribe(client, address):
    feeds = (await page(client, address)).select("main a[href*='feed.atom'], main a[href*='calendar.ics']")
    assert feeds
    for feed in feeds:
        help_text = feed.find_parent(class_="follow")
        assert "To subscribe" in help_text.text and help_text.code.text.startswith("http://localhost/")


async def thread_findings(client, name):
    shown = await page(client, link(await page(client, "/threads"), name))
    in_feed = await entries(client, link(shown, "Follow by feed"), "finding")
    return shown.find("h2", string="Findings").find_next("ul").text, " ".join(in_feed)


async def test_a_thread_holds_only_findings_on_its_subject(client):
    for text in await thread_findings(client, "Sewer fees"):
        assert "purified water" in text and "General Fund" not in text
    for text in await thread_findings(client, "City budget"):
        assert "General Fund" in text and "purified water" not in text
    for text in await thread_findings(client, "Regional economy"):
        assert "inflation" in text


async def test_a_thread_holds_only_figures_and_promises_on_its_subject(client):
    shown = await page(client, link(await page(client, "/threads"), "Sewer fees"))
    assert "General Fund" not in shown.main.text and "ARPA capital" not in shown.main.text
    assert "Industry feedback on sewer connection fees" in shown.main.text
    for whole_list in ("All promises in this thread", "All findings in this thread"):
        text = (await page(client, link(shown, whole_list))).select_one(".entries").text
        assert "purified water" in text and "General Fund" not in text and "ARPA capital" not in text


@pytest.mark.parametrize("department", ["finance", "public-works"])
async def test_a_departments_page_can_show_just_what_it_sent(any_client, department):
    named = await page(any_client, f"/registry/{department}")
    sent = await page(any_client, link(named, "Only those it sent"))
    from_it = ids_in(await page(any_client, "/reno/memos", departments__arraycontains=named.h1.text))
    assert set(ids_in(sent)) == set(from_it) < set(ids_in(named))
    followed = await entries(any_client, link(sent, "Follow by feed"), "memo")
    assert {title.split()[0] for title in followed} == set(from_it)


WARDS = {
    "headings": ["Ward 4", "Ward 5", "Totals"],
    "sections": [
        "Kites lost 13\nPotholes 5",
        "Kites lost 13",
        "Opened\nFerry 1,295\nBus 2\nClosed\nFerry 1\nBus 2",
    ],
}


@pytest.mark.parametrize(
    ("passage", "about", "expected"),
    [
        ("Kites lost 13", "Kites lost, Ward 5", [(1, 0)]),
        ("Kites lost 13", "Kites lost (Ward 4)", [(0, 0)]),
        ("Kites lost 13", "Kites lost", [(0, 0), (1, 0)]),
        ("Bus 2", "Requests closed: bus", [(2, 40)]),
        ("Bus 2", "Requests opened: bus", [(2, 19)]),
        ("Ferry 1", "", [(2, 32)]),
        ("295", "", []),
    ],
)
def test_the_right_one_of_equal_passages_is_marked_or_else_all(passage, about, expected):
    marked = mark_passage(WARDS, passage, about)
    assert [(place.index, place.start) for place in marked.places] == expected
    html = "".join(marked.groups["sections"])
    assert (html.count("<mark"), html.count('id="passage"')) == (len(expected), min(len(expected), 1))


@pytest.mark.parametrize("build", BUILDS[1:])
@pytest.mark.parametrize("ward", ["Ward 4", "Ward 5"])
async def test_a_wards_chart_and_table_mark_that_wards_line(request, build, ward):
    client = make_datasette(request.getfixturevalue(build)).client
    found = await client.get("/reno/metrics.json", params={"series_name__like": f"%occupied%{ward}%"})
    chart = await page(client, link(await page(client, "/metrics", q="occupied"), found.json()["rows"][0][0]))
    citations = chart.select("svg a[href*='APR-011'], table a[href*='APR-011']")
    assert len(citations) == 2
    for citation in citations:
        marks = (await page(client, citation["href"])).select("mark")
        assert {mark.find_parent("section").h3.text for mark in marks} == {ward}


@pytest.mark.parametrize("words", ["4th street", '"4th Street"'])
async def test_a_number_finds_its_other_form(full_db, words):
    client = make_datasette(full_db).client
    found = [
        (await client.get("/search.json", params={"q": typed})).json()["memos"]
        for typed in (words, words.replace("4th", "Fourth"))
    ]
    assert {memo["global_id"] for memo in found[0]} == {memo["global_id"] for memo in found[1]} != set()
