"""The few ASGI types and helpers that the layers share."""

from collections.abc import Awaitable, Callable
from typing import Any

from datasette import Response

from reno_memos.web import internals

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Scope, Receive, Send], Awaitable[None]]

START, BODY = "http.response.start", "http.response.body"
JSON_RPC_SERVER_ERROR = -32000


class Refusal(Exception):
    """Raised by any layer before Datasette has begun its reply."""

    def __init__(self, status: int, message: str, headers: dict[str, str] | None = None) -> None:
        super().__init__(message)
        self.status, self.headers = status, headers or {}

    async def send(self, scope: Scope, send: Send) -> None:
        if is_mcp(scope):
            # An assistant's client shows the message only if it comes as a JSON-RPC error.
            error = {"code": JSON_RPC_SERVER_ERROR, "message": str(self)}
            reply = Response.json({"jsonrpc": "2.0", "id": None, "error": error}, self.status, self.headers)
        elif is_graphql(scope) or scope["path"].endswith(".json"):
            content: dict[str, object] = {"ok": False, "error": str(self), "status": self.status}
            content |= {"errors": [{"message": str(self)}]} if is_graphql(scope) else {}
            reply = Response.json(content, self.status, self.headers | {"Access-Control-Allow-Origin": "*"})
        else:
            reply = Response.text(f"{self}\n", self.status, self.headers)
        await internals.send_response(reply, send)


def header(message: Message, name: str) -> str:
    """A header of a scope or of a reply's start, or the empty string."""
    wanted = name.encode()
    return next((str(value, "latin-1") for key, value in message["headers"] if key.lower() == wanted), "")


def with_headers(start: Message, headers: dict[str, str]) -> Message:
    added = [(name.encode(), value.encode("latin-1")) for name, value in headers.items()]
    kept = [pair for pair in start["headers"] if str(pair[0], "latin-1").lower() not in headers]
    return start | {"headers": kept + added}


def starts_text_file(message: Message) -> bool:
    """Return True for the start of a successful reply in CSV, which Datasette may send as plain text."""
    is_success = message["type"] == START and message["status"] == 200
    return is_success and header(message, "content-type").startswith(("text/csv", "text/plain"))


def is_graphql(scope: Scope) -> bool:
    return str(scope["path"]).split("/")[1:2] == ["graphql"]


def is_mcp(scope: Scope) -> bool:
    return str(scope["path"]).rstrip("/") == "/mcp"
