"""No citation rests on one outside link, and the pages know what day it is."""

import io
import zipfile
from datetime import UTC, datetime

import pytest
from site_pages import link, page

from reno_memos.knowledge.addresses import archive_address
from reno_memos.knowledge.city import city_of
from reno_memos.web import clock
from reno_memos.web.server import make_datasette


@pytest.fixture
def set_clock(monkeypatch):
    """Sets the time in UTC, as the site sees it."""

    def set_to(moment):
        class Stopped(datetime):
            @classmethod
            def now(cls, tz=None):
                return datetime.fromisoformat(moment).replace(tzinfo=UTC).astimezone(tz)

        monkeypatch.setattr(clock, "datetime", Stopped)

    return set_to


@pytest.mark.parametrize(
    ("url", "published", "expected"),
    [
        ("https://a.test/1", "2026-01-02", "https://web.archive.org/web/20260102/https://a.test/1"),
        (" http://a.test/b c.pdf?t=1", None, "https://web.archive.org/web/http://a.test/b%20c.pdf?t=1"),
        ("javascript:alert(1)", "2026-01-02", None),
        (None, None, None),
    ],
)
def test_the_archives_address(url, published, expected):
    assert archive_address(url, published) == expected


def three_links(store, global_id):
    memo = store.memo(global_id)
    return memo.source_url, archive_address(memo.source_url, memo.date_published), city_of(store).listing_url


@pytest.mark.parametrize(
    "address",
    [
        "/reno/memos/APR-004",
        "/reno/memos?month=Apr",
        "/reno/memos?month=Apr&_col=source_url&_col=date_published",
        "/search?q=parking",
        "/ask?q=What+is+holding+up+parking+revenue+recovery",
        "/brief?topic=Parking+revenue+recovery",
    ],
)
async def test_a_page_gives_three_ways_to_a_memo(client, catalog_store, address):
    links = {a["href"] for a in (await page(client, address)).select("main a[href]")}
    assert set(three_links(catalog_store, "APR-004")) <= links


async def test_feeds_and_copied_answers_give_them_too(client, catalog_store, catalog_db, cli):
    question = "What is holding up parking revenue recovery?"
    texts = [
        (await client.get("/feed.atom")).text,
        (await page(client, "/ask", q=question)).textarea.text,
        cli("ask", question, "--db", catalog_db).stdout,
    ]
    for text in texts:
        assert all(address in text for address in three_links(catalog_store, "APR-004"))


@pytest.mark.parametrize("name", ["b.md", "b.html", "b.docx"])
def test_a_briefing_gives_them_in_every_format(cli, catalog_db, catalog_store, tmp_path, name):
    assert cli("brief", "Parking revenue recovery", "--db", catalog_db, "-o", name).exit_code == 0
    content = (tmp_path / name).read_bytes()
    if name.endswith("docx"):
        content = zipfile.ZipFile(io.BytesIO(content)).read("word/_rels/document.xml.rels")
    assert all(address.encode() in content for address in three_links(catalog_store, "APR-004"))


async def test_a_memo_without_a_link_still_has_the_listing(odd_client, catalog_store):
    shown = await page(odd_client, "/reno/memos/APR-004")
    assert link(shown.main, "listing") == city_of(catalog_store).listing_url
    assert "Internet Archive" not in shown.text


@pytest.mark.parametrize(
    ("moment", "age"),
    [
        ("2026-01-01T12:00", None),
        ("2026-05-27T06:59", None),
        ("2026-05-27T07:01", "1 month"),
        ("2026-12-25T12:00", "7 months"),
        ("2029-06-01T12:00", "3 years"),
    ],
)
async def test_pages_say_how_old_the_newest_memo_is_after_a_month(client, set_clock, moment, age):
    set_clock(moment)
    for address in ("/", "/search?q=lear", "/reno/memos/JAN-003", "/promises"):
        notice = (await page(client, address)).select_one(".age")
        assert (notice and notice.strong.text) == (age and f"{age} old")


async def test_a_past_date_is_not_coming_up_though_the_page_was_cached(catalog_db, set_clock):
    client = make_datasette(catalog_db).client

    async def coming_up():
        listed = (await page(client, "/")).find("h2", string="Coming up").find_next("ul")
        return [day["datetime"] for day in listed.select("time")]

    set_clock("2026-04-30T20:00")
    assert (await coming_up())[0] == "2026-04-30"
    etag = (await client.get("/")).headers["etag"]
    set_clock("2026-05-01T20:00")
    assert min(await coming_up()) >= "2026-05-01"
    assert (await client.get("/", headers={"if-none-match": etag})).status_code == 200
    set_clock("2040-01-01T20:00")
    assert not await coming_up()


@pytest.mark.parametrize(
    ("address", "rows", "ahead", "passed"),
    [
        ("/findings?kind=coming_up", ".entries", "Coming up", "Date has passed"),
        ("/reno/findings?kind=coming_up", "tbody", "Coming up", "Date has passed"),
        ("/promises?outcome=open", ".entries", "", "has since passed"),
        ("/reno/coming_up", "tbody", "", "(passed)"),
    ],
)
async def test_lists_say_that_a_date_has_passed(client, set_clock, address, rows, ahead, passed):
    set_clock("2026-04-26T20:00")
    before = (await page(client, address)).select_one(rows).text
    set_clock("2040-01-01T20:00")
    after = (await page(client, address)).select_one(rows).text
    assert ahead in before and passed not in before
    assert passed in after and "Coming up" not in after


async def test_the_promise_tracker_leads_with_what_is_still_ahead(client, set_clock):
    set_clock("2026-09-01T20:00")
    assert (await page(client, "/promises")).select_one(".entries time")["datetime"] >= "2026-09-01"
