import csv
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest
from invented_documents import BODY, listing_page, memo, pdf, rows, save

from reno_build.sources import fetch as fetching
from reno_build.sources import site
from reno_memos.language.words import fold

ENTRIES = [("June 3, 2027", 70001, "Heron Park Footbridge"), ("May 3, 2027", 70002, "Otter Pond")]


def address(number):
    return f"/home/showpublisheddocument/{number}/1"


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """No request leaves this machine, whatever address the code arrives at."""
    send = httpx.HTTPTransport.handle_request

    def checked(transport, request):
        assert request.url.host == "127.0.0.1"
        return send(transport, request)

    monkeypatch.setattr(httpx.HTTPTransport, "handle_request", checked)


@pytest.fixture
def waits(monkeypatch):
    slept = []
    monkeypatch.setattr(site.time, "sleep", lambda seconds: seconds and slept.append(seconds))
    return slept


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *args):
        pass

    def do_GET(self):
        self.server.asked.append(self.path)
        self.server.agents.add(self.headers["user-agent"])
        replies = self.server.pages.get(self.path, [(404, b"", {})])
        status, body, headers = replies.pop(0) if len(replies) > 1 else replies[0]
        self.send_response_only(status)
        for name, value in {"content-length": len(body), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)


@pytest.fixture
def serve():
    """Starts servers on loopback. Each path has its replies in turn, and the last is repeated."""
    servers = []

    def start():
        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        server.asked, server.agents, server.url = [], set(), f"http://127.0.0.1:{server.server_port}"
        server.pages = {address(n): [(200, pdf(memo(title, day)), {})] for day, n, title in ENTRIES}
        server.pages["/memos"] = [(200, listing_page(*ENTRIES).encode(), {})]
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        servers.append(server)
        return server

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def city(serve):
    return serve()


@pytest.fixture
def fetch(cli, city):
    return lambda *options: cli("fetch", "--url", f"{city.url}/memos", "--pause", "0", *options)


def saved():
    return sorted(path.name for path in Path("documents").glob("*.pdf"))


def test_fetch_resumes_and_then_builds(fetch, city, cli):
    assert fetch("--since", "2027-06-03").exit_code == 0
    assert saved() == ["70001.pdf"]
    assert "Downloaded 1 document; 1 already" in fetch().stdout
    assert city.asked.count(address(70001)) == 1
    assert city.agents == {site.USER_AGENT}
    cli("build", "--no-catalog", "--documents", "documents")
    assert rows("SELECT global_id, source_url FROM memos") == [
        ("MAY-001-2027", city.url + address(70002)),
        ("JUN-001-2027", city.url + address(70001)),
    ]


def test_fetch_from_the_saved_listing(corpus, fetch, city, cli):
    """The page's links are relative, so they lead to this server, which has the memos of two days."""
    with (corpus / "index.csv").open(encoding="utf-8") as file:
        index = [row for row in csv.DictReader(file) if row["date_published"] in ("2026-04-15", "2026-04-22")]
    city.pages = {"/memos": [(200, (corpus / "listing.html").read_bytes(), {})]}
    for row in index:
        text = fold((corpus / "text" / f"{row['global_id']}.txt").read_text("utf-8").replace("\n", "|"))
        document = pdf(text.replace("|", "\n").encode("cp1252", "ignore").decode("cp1252"))
        city.pages[urlsplit(row["source_url"]).path] = [(200, document, {})]
    fetch("--since", "2026-04-15")
    assert len(saved()) == len(index) == 6
    cli("build", "--no-catalog", "--documents", "documents")
    expected = {(row["date_published"], row["title"]) for row in index}
    assert set(rows("SELECT date_published, title FROM memos WHERE authors IS NOT NULL")) == expected
    assert rows("SELECT count(*), count(global_id) FROM listing") == [(618, 6)]


def test_pauses_and_backs_off(fetch, city, waits):
    city.pages[address(70001)][:0] = [
        (503, b"", {}),
        (200, b"%PDF", {"content-length": 99}),
        (429, b"", {"retry-after": 30}),
    ]
    assert fetch("--pause", "1").exit_code == 0
    assert waits == [1, 1, 2, 4, 30, 1]


@pytest.mark.parametrize(
    ("reply", "problem"),
    [
        ((200, b"<html>Sorry</html>", {"content-type": "application/pdf"}), "is not a PDF"),
        ((200, pdf("text")[:300], {}), "is cut short"),
        ((404, b"", {}), "status 404"),
        ((500, b"", {}), "status 500"),
        ((403, b"", {}), "in your browser"),
        ((302, b"", {"location": address(70001)}), "redirects too many times"),
    ],
)
def test_a_bad_reply_is_not_saved_and_the_rest_is(fetch, city, reply, problem):
    city.pages[address(70001)] = [reply]
    result = fetch()
    assert (result.exit_code, saved()) == (1, ["70002.pdf"])
    assert problem in result.stderr


def test_links_and_redirects_stay_on_the_listings_host(fetch, city, serve):
    other = serve()
    page = listing_page(*ENTRIES).replace(address(70002), other.url + address(70002))
    city.pages["/memos"] = [(200, page.encode(), {})]
    city.pages[address(70001)] = [(302, b"", {"location": other.url + address(70001)})]
    assert fetch().stderr.count("leads away") == 2
    assert (other.asked, saved()) == ([], [])


@pytest.mark.parametrize("reply", [(403, b"", {}), (200, b"<p>Checking your browser</p>", {})])
def test_a_refusal_explains_what_to_do_and_keeps_the_saved_listing(fetch, city, reply):
    listing = save("listing.html", "earlier")
    city.pages["/memos"] = [reply]
    result = fetch()
    assert (result.exit_code, city.asked, listing.read_text()) == (1, ["/robots.txt", "/memos"], "earlier")
    assert "save the page as" in result.stderr


def page(*entries):
    """The replies of a listing in the form of the City's new platform."""
    items = (f'<tr><td>{day}<td><a href="{path}">{title}</a>' for day, path, title in entries)
    return [(200, f"<table>{''.join(items)}</table>".encode(), {})]


def publish(city, path, content):
    city.pages[path.replace(" ", "%20")] = [(200, content, {})]


@pytest.mark.parametrize("asked", ["45", "Wed, 21 Oct 2026 07:28:45 GMT"])
def test_retry_after_is_obeyed_in_both_forms(fetch, city, waits, asked):
    city.pages[address(70001)][:0] = [
        (503, b"", {"retry-after": asked, "date": "Wed, 21 Oct 2026 07:28:00 GMT"})
    ]
    assert (fetch().exit_code, waits) == (0, [45])


def test_a_long_retry_after_ends_the_run(fetch, city, waits):
    city.pages[address(70001)] = [(429, b"", {"retry-after": 3600})]
    result = fetch()
    assert (result.exit_code, city.asked[2:], waits) == (1, [address(70001)], [])
    assert "a pause of 3,600 seconds" in result.stderr


def test_robots_txt_is_obeyed_after_a_redirect_too(fetch, city, waits):
    publish(
        city,
        "/robots.txt",
        b"User-agent: *\nDisallow: /\n\nUser-agent: reno-memos\nDisallow: /closed\nCrawl-delay: 7",
    )
    city.pages[address(70001)] = [(302, b"", {"location": "/closed/bridge.pdf"})]
    assert "closed to scripts by the site's robots.txt" in fetch().stderr
    assert city.asked == ["/robots.txt", "/memos", address(70001), address(70002)]
    assert (saved(), waits) == (["70002.pdf"], [7, 7, 7])


@pytest.mark.parametrize("reply", [(200, b"User-agent: *\nDisallow: /", {}), (503, b"", {})])
def test_nothing_is_fetched_where_robots_txt_forbids_it_or_fails(fetch, city, reply):
    city.pages["/robots.txt"] = [reply]
    result = fetch()
    assert (result.exit_code, set(city.asked)) == (1, {"/robots.txt"})
    assert "robots.txt" in result.stderr


def test_the_www_twin_and_named_hosts_are_followed_and_no_other(cli, monkeypatch):
    redirects = {
        "https://city.test/memos": "https://www.city.test/memos",
        f"https://www.city.test{address(70001)}": "https://cms3.files.test/bridge.pdf",
        f"https://www.city.test{address(70002)}": "https://notfiles.test/pond.pdf",
    }
    bodies = {"/memos": listing_page(*ENTRIES).encode(), "/bridge.pdf": pdf(memo())}
    hosts = set()

    def reply(request):
        hosts.add(request.url.host)
        if target := redirects.get(str(request.url)):
            return httpx.Response(302, headers={"location": target})
        return httpx.Response(
            200 if request.url.path in bodies else 404, content=bodies.get(request.url.path)
        )

    monkeypatch.setattr(fetching, "open_client", lambda: httpx.Client(transport=httpx.MockTransport(reply)))
    Path("city.yaml").write_text("listing_url: https://city.test/memos\ndocument_hosts: [files.test]")
    assert "add notfiles.test to document_hosts in city.yaml" in cli("fetch", "--pause", "0").stderr
    assert (saved(), hosts) == (["70001.pdf"], {"city.test", "www.city.test", "cms3.files.test"})


@pytest.mark.parametrize("reply", [(404, b"", {}), (301, b"", {"location": "/"}), (200, b"<p>Gone</p>", {})])
def test_a_listing_that_is_not_found_says_how_to_give_its_address(fetch, city, reply):
    city.pages["/memos"], city.pages["/"] = [reply], page(("June 3, 2027", "/fair.pdf", "Summer Fair"))
    result = fetch()
    assert (result.exit_code, saved()) == (1, [])
    assert "give its address with --url, or as listing_url in city.yaml" in result.stderr


@pytest.mark.parametrize(
    "reply",
    [
        (301, b"", {"location": "/new/memos.php"}),
        (200, b'<meta http-equiv="refresh" content="0; URL=/new/memos.php">', {}),
    ],
)
def test_a_moved_listing_with_a_page_for_each_year(fetch, city, cli, reply):
    city.pages["/memos"] = [reply]
    publish(
        city,
        "/new/memos.php",
        page(("June 3, 2027", "Heron Park.pdf?t=1", "Bridge"))[0][1] + b'<a href="2026/">2026</a>',
    )
    city.pages["/new/2026/"] = [*page(("May 3, 2026", "Pond.pdf", "Pond")), (404, b"", {})]
    publish(city, "/new/Heron Park.pdf?t=1", pdf(memo()))
    publish(city, "/new/2026/Pond.pdf", pdf(memo("Otter Pond", "May 3, 2026")))
    assert "Downloaded 2 documents" in fetch().stdout
    assert "1 listing page could not be downloaded" in cli("fetch", "--pause", "0").stderr
    assert city.asked.count("/memos") == 1
    cli("build", "--no-catalog", "--documents", "documents")
    assert rows("SELECT title, url, global_id FROM listing ORDER BY date") == [
        ("Pond", f"{city.url}/new/2026/Pond.pdf", "MAY-001"),
        ("Bridge", f"{city.url}/new/Heron%20Park.pdf?t=1", "JUN-001-2027"),
    ]


@pytest.fixture
def update(cli, fetch, city):
    """Updates a site that has the two memos of ENTRIES."""
    fetch()
    cli("build", "--no-catalog", "--documents", "documents")
    return lambda: cli("update", "--url", f"{city.url}/memos", "--pause", "0")


def bridge(columns="title, date_published, source_url, notes"):
    return rows(f"SELECT {columns} FROM memos WHERE global_id = 'JUN-001-2027'")[0]


def test_update_prints_what_changed(update, city):
    assert "Nothing changed" in update().stdout
    publish(city, "/memos", listing_page(*ENTRIES, ("November 4, 2027", 70003, "Kite Day")).encode())
    publish(
        city, address(70003), pdf(memo("Kite Day", "November 4, 2027", "Kites flew at Zephyr Knoll Park."))
    )
    result = update()
    assert result.exit_code == 0
    assert "1 memo new:\n  NOV-001-2027  2027-11-04  Kite Day" in result.stdout
    assert re.search(r"findings? new:\n.*October 15, 2027", result.stdout)
    assert re.search(r"new to review .*\n  name: Zephyr Knoll Park", result.stdout)


def test_update_builds_what_is_there_when_the_site_refuses(update, city):
    city.pages["/memos"] = [(403, b"", {})]
    save("kites.txt", memo("Kite Day", "June 20, 2027", "Kites flew."))
    result = update()
    assert (result.exit_code, "1 memo new" in result.stdout) == (1, True)


@pytest.mark.parametrize("has_record", [True, False])
def test_a_republished_document_is_fetched_again_and_says_so(update, city, has_record):
    if not has_record:
        Path("documents/.fetched.json").unlink()
    first = Path("documents/70001.pdf").read_bytes()
    publish(city, "/memos", listing_page(*ENTRIES).replace('/1"', '/2"').encode())
    publish(city, address(70001)[:-1] + "2", pdf(memo(body=BODY.replace("412", "421"))))
    city.pages[address(70002)[:-1] + "2"] = city.pages[address(70002)]
    result = update()
    assert "(1 published again)" in result.stdout and "1 memo revised:\n  JUN-001-2027" in result.stdout
    assert [path.read_bytes() for path in Path("documents/earlier-versions").rglob("*.pdf")] == [first]
    assert "$421,000" in bridge("tldr")[0]
    assert rows("SELECT global_id FROM memos WHERE notes LIKE '%was revised%'") == [("JUN-001-2027",)]
    city.asked.clear()
    assert "Nothing changed" in update().stdout
    assert city.asked == ["/robots.txt", "/memos"]


@pytest.mark.parametrize("title", ["Heron Park Footbridge", "Crossing Rebuilt"])
@pytest.mark.parametrize("keeps_old_files", [True, False])
def test_a_memo_that_moves_keeps_its_id_and_gets_the_new_link(update, city, title, keeps_old_files):
    if not keeps_old_files:
        Path("documents/70001.pdf").unlink()
    city.pages["/memos"] = page(("June 3, 2027", "/Documents/Heron Park.pdf", title))
    city.pages["/Documents/Heron%20Park.pdf"] = city.pages[address(70001)]
    for _ in range(2):
        result = update()
        assert "same memo" not in result.stderr and "loses" not in result.stderr
        assert bridge() == (title, "2027-06-03", f"{city.url}/Documents/Heron%20Park.pdf", None)
        assert rows("SELECT count(*) FROM memos") == [(2,)]
        assert rows("SELECT global_id FROM listing") == [("JUN-001-2027",)]
