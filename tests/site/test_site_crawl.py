"""Follows the site's own links from the home page, taking one address of each shape."""

import html
import re
from collections import deque
from urllib.parse import urlsplit

import pytest

from reno_memos.web.server import make_datasette

RAW = re.compile(r"\b(tldr|global_id|key_stats|memo_ids|rel_type|date_published|same_project)|\[\"")
INLINE = re.compile(r"<style|<script(?![^>]* src=)|<[^>]* (style|on[a-z]+)=\"")


def shape(address):
    parts = urlsplit(address)
    path = re.sub(r"(/reno/\w+|/registry|/relations|/wards|/meetings)/[^.]+", r"\1/*", parts.path)
    is_export = path.endswith((".json", ".csv"))
    return re.sub(r"/reno/[^.]+", "/reno/*", path) if is_export else path, parts.query.startswith("sql=")


async def crawl(client, start="/"):
    waiting, shapes, pages = deque([(start, "")]), {shape(start)}, {}
    while waiting:
        address, referrer = waiting.popleft()
        response = await client.get("/" + address.removeprefix(start))
        assert response.status_code == 200, f"{address}, linked from {referrer}"
        if "text/html" not in response.headers["content-type"]:
            continue
        pages[address] = response.text
        for found in re.findall(r'<[^<>]* (?:href|src)="(?:http://localhost)?(/[^"#]*)', response.text):
            target = html.unescape(found)
            assert target.startswith(start), f"{target} on {address}"
            if shape(target) not in shapes:
                shapes.add(shape(target))
                waiting.append((target, address))
    return pages


def readable(text):
    return html.unescape(re.sub(r"<(pre|textarea)\b.*?</\1>|<[^>]*>", " ", text, flags=re.S))


@pytest.mark.parametrize("build", ["catalog_db", "full_db", "documents_db"])
async def test_no_link_is_broken_and_no_page_shows_raw_names(build, request):
    pages = await crawl(make_datasette(request.getfixturevalue(build)).client)
    reached = {shape(address)[0] for address in pages}
    assert {"/reno/memos/*", "/reno/threads/*", "/reno/metrics/*", "/relations/*", "/registry/*"} <= reached
    for address, text in pages.items():
        assert not INLINE.search(text) and ">None<" not in text, address
        for_developers = address.startswith(("/api", "/graphql", "/reno?sql", "/reno/about"))
        assert for_developers or not RAW.findall(readable(text)), address


async def test_markup_stays_text_and_every_link_keeps_the_base_url(odd_db):
    pages = await crawl(make_datasette(odd_db, base_url="/city/").client, "/city/")
    assert sum("&lt;img src=x" in text for text in pages.values()) > 30
    for address, text in pages.items():
        assert "<img" not in text and 'href="javascript' not in text, address
