"""The guards hold for every request on a real connection, whatever came before it."""

import json
import socket
from dataclasses import dataclass
from http.client import parse_headers
from urllib.parse import urlsplit

import pytest
import yaml

from live_site import DATASETTE, served


def request(method, path, body=b"", length=None):
    head = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    return f"{head}Content-Length: {length or len(body)}\r\n\r\n".encode() + body


def graphql(query):
    return request("POST", "/graphql", json.dumps({"query": query}).encode())


@dataclass
class Reply:
    status: int
    headers: object
    body: bytes


def read_reply(stream, sent):
    status = int(stream.readline().split()[1])
    reply = Reply(status, parse_headers(stream), b"")
    if sent.startswith(b"HEAD"):
        return reply
    if reply.headers["content-length"]:
        reply.body = stream.read(int(reply.headers["content-length"]))
        return reply
    while size := int(stream.readline(), 16):
        reply.body += stream.read(size)
        stream.readline()
    stream.readline()
    return reply


def exchange(url, requests, pipelined):
    """Sends the requests on one connection: all at once, or each after the reply to the one before."""
    address = ("127.0.0.1", urlsplit(url).port)
    with socket.create_connection(address, timeout=60) as connection, connection.makefile("rb") as stream:
        if pipelined:
            connection.sendall(b"".join(requests))
        replies = []
        for sent in requests:
            if not pipelined:
                connection.sendall(sent)
            replies.append(read_reply(stream, sent))
        return replies


OPENINGS = {
    "head of the download": request("HEAD", "/reno.db"),
    "download": request("GET", "/reno.db"),
    "export": request("GET", "/reno/memos.csv?_stream=on"),
    "graphql": graphql("{ memos { totalCount } }"),
    "missing page": request("GET", "/reno/memos/JAN-999"),
}
GUARDED = [
    (request("GET", "/-/metadata.json"), 404),
    (graphql("{" + " ".join(f"a{n}: memos {{ totalCount }}" for n in range(30)) + "}"), 400),
    (request("GET", "/reno.json?sql=select+1"), 403),
    (request("GET", "/reno/memos.json?_size=1"), 200),
    (graphql("{ memos { totalCount } }"), 200),
    (request("POST", "/ask.json", b'{"q": "parking"}' + b" " * 100_000), 413),
]


@pytest.fixture(scope="module", params=["reno-memos serve", "datasette ."])
def public_url(request, catalog_db, checkout_copy):
    folder = checkout_copy(catalog_db)
    if request.param == "reno-memos serve":
        server = served("--public", cwd=folder)
    else:
        metadata = yaml.safe_load((folder / "metadata.yml").read_bytes())
        metadata["plugins"]["reno-memos"] = {"public": True}
        (folder / "metadata.yml").write_text(yaml.safe_dump(metadata))
        server = served(".", command=DATASETTE, cwd=folder)
    with server as url:
        yield url


@pytest.mark.parametrize("pipelined", [False, True], ids=["reused", "pipelined"])
@pytest.mark.parametrize("opening", OPENINGS)
def test_later_requests_on_a_connection_are_guarded(public_url, opening, pipelined):
    replies = exchange(public_url, [OPENINGS[opening], *(sent for sent, _ in GUARDED)], pipelined)
    assert [reply.status for reply in replies[1:]] == [status for _, status in GUARDED]
    for reply in replies:
        assert "default-src 'self'" in reply.headers["content-security-policy"]
