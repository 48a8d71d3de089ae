import csv
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from invented_documents import listing_page, memo, pdf, rows, save

from reno_build.sources import fetch as fetching
from reno_build.sources.listing import parse_listing, read_listing
from reno_memos.errors import InputError
from reno_memos.language.words import fold

LINK = '<a href="/home/showpublisheddocument/7">'
ENTRIES = [("June 3, 2027", 70001, "Heron Park Footbridge"), ("May 3, 2027", 70002, "Otter Pond")]


def address(number):
    return f"/home/showpublisheddocument/{number}/1"


@pytest.mark.parametrize(
    "html",
    [
        f"<li>June 3, 2027 -&nbsp;{LINK}Otter Pond</a></li>",
        f"<li>June , 3, 2027 - {LINK}Otter Po</a>{LINK}nd</a></li>",
        f"<li>June 3. 2027 -{LINK} Otter Pon</a>d</li>",
        f"<li><b>June 3,2027</b> - <span>{LINK}Otter Pond</a></span></li>",
        f"<p>Memos<br>June 3, 2027 - {LINK}Otter Pond</a><br>More</p>",
        f"<table><tr><td>6/3/2027</td><td>{LINK}Otter Pond</a></td></tr></table>",
    ],
)
def test_entries_however_they_are_typed(html):
    (entry,) = parse_listing(html, "https://city.test/memos")
    assert (entry.date, entry.title) == ("2027-06-03", "Otter Pond")
    assert entry.url == "https://city.test/home/showpublisheddocument/7"


def test_links_are_web_links_only():
    assert not parse_listing('<li>June 3, 2027 <a href="javascript:/showpublisheddocument/7">Pond</a></li>')


@pytest.mark.parametrize(
    ("name", "content", "problem"),
    [
        ("a.html", "<p>Denied</p>", "no published document"),
        ("a.csv", "date,doc_id,title,url\nx,1,T,y", "row 2"),
    ],
)
def test_a_listing_that_cannot_be_read_says_why(name, content, problem):
    with pytest.raises(InputError, match=problem):
        read_listing(save(name, content))


def test_the_citys_listing(corpus, full_db):
    with (corpus / "listing.csv").open(encoding="utf-8") as file:
        expected = {
            int(row["doc_id"]): (row["date"], row["title"]) for row in reversed([*csv.DictReader(file)])
        }
    assert {row[0]: row[1:] for row in rows("SELECT doc_id, date, title FROM listing", full_db)} == expected
    assert rows("SELECT count(*), count(global_id) FROM listing", full_db) == [(618, 77)]


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *args):
        pass

    def do_GET(self):
        self.server.asked.append(self.path)
        self.server.agents.add(self.headers["user-agent"])
        replies = self.server.pages.get(self.path, [(404, b"", {})])
        status, body, headers = replies.pop(0) if len(replies) > 1 else replies[0]
        self.send_response(status)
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
    assert city.agents == {fetching.USER_AGENT}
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


def test_pauses_and_backs_off(fetch, city, monkeypatch):
    waits = []
    monkeypatch.setattr(fetching.time, "sleep", waits.append)
    city.pages[address(70001)][:0] = [
        (503, b"", {}),
        (200, b"%PDF", {"content-length": 99}),
        (429, b"", {"retry-after": 30}),
    ]
    assert fetch("--pause", "1").exit_code == 0
    assert [wait for wait in waits if wait] == [1, 2, 1, 4, 1, 30, 1, 1]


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
    assert (result.exit_code, city.asked, listing.read_text()) == (1, ["/memos"], "earlier")
    assert "save the page as" in result.stderr
