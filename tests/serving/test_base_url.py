"""Under `base_url`, nothing leads out of the site."""

import re
from xml.etree import ElementTree

import pytest
from protego import Protego

from reno_memos.web.server import make_datasette

EITHER_PROXY = pytest.mark.parametrize("prefix", ["/memos", ""], ids=["prefix kept", "prefix stripped"])


@pytest.fixture(scope="module")
def get(catalog_db):
    client = make_datasette(catalog_db, base_url="/memos/").client
    return lambda path: client.request("GET", f"http://localhost{path}", avoid_path_rewrites=True)


@EITHER_PROXY
async def test_links_have_the_prefix_once(get, prefix):
    page = (await get(f"{prefix}/reno/memos?_size=5")).text
    links = re.findall(r'(?:href|action|src)="(?:http://localhost)?(/[^"]*)"', page)
    assert links
    assert [link for link in links if not link.startswith("/memos/") or link.startswith("/memos/memos")] == []


@EITHER_PROXY
@pytest.mark.parametrize(
    ("asked", "target"),
    [
        ("/search/?q=kite", "/search?q=kite"),
        ("/reno/memos/", "/reno/memos"),
        ("/reno/threads/Parking%20revenue%20recovery", "/reno/threads/Parking~20revenue~20recovery"),
        ("/reno/metrics/Parking%20tickets%20paid.json", "/reno/metrics/Parking~20tickets~20paid.json"),
        ("/reno/memos/jan3", "/reno/memos/JAN-003"),
        ("/reno/memos?_sort=title&_sort_by_desc=on", "/reno/memos?_sort_desc=title"),
        ("/-/config", "/-/settings"),
        ("//", "/"),
    ],
)
async def test_a_redirect_stays_inside_the_site(get, prefix, asked, target):
    location = (await get(prefix + asked)).headers["location"]
    assert location == f"/memos{target}"
    assert (await get(location)).status_code == 200


async def test_a_repeated_prefix_is_no_way_round_the_limits(get):
    query = "{" + "+".join(f"a{n}:memos{{totalCount}}" for n in range(30)) + "}"
    assert (await get(f"/memos/graphql?query={query}")).status_code == 400
    assert (await get(f"/memos/memos/graphql?query={query}")).status_code == 404


def test_a_prefix_that_is_the_tables_own_is_refused(cli):
    assert "--base-url cannot be" in cli("serve", "--port", "0", "--base-url", "reno").stderr


async def test_crawlers_may_read_the_sitemaps_pages_and_not_the_endless_ones(get):
    robots = Protego.parse((await get("/memos/robots.txt")).text)
    (sitemap,) = robots.sitemaps
    assert sitemap == "http://localhost/memos/sitemap.xml"
    pages = [url[0].text for url in ElementTree.fromstring((await get("/memos/sitemap.xml")).content)]
    pages += ["/memos/static/site.css?v=1", "/memos/feed.atom?q=kite"]
    assert [page for page in pages if not robots.can_fetch(page, "anybot")] == []
    endless = ["ask?q=why", "search?q=a", "brief?topic=a", "reno/memos?month=Jan", "graphql", "reno.db"]
    assert [path for path in endless if robots.can_fetch(f"/memos/{path}", "anybot")] == []
