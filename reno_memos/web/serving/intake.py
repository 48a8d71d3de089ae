"""Takes a request in: its size, where it came from, and whether its sender is still there."""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit

from reno_memos.web.serving.asgi import BODY, App, Message, Receive, Refusal, Scope, Send, header, is_graphql

MOST_BODY_BYTES = 100_000
MOST_ADDRESS_BYTES = 32_000
SECONDS_TO_SEND = 20
READING_METHODS = {"GET", "HEAD", "OPTIONS"}


def same_origin(scope: Scope) -> bool | None:
    """Whether the browser says that one of our own pages sent this. None where no browser says."""
    if site := header(scope, "sec-fetch-site"):
        return site in {"same-origin", "none"}
    if origin := header(scope, "origin"):
        with suppress(ValueError):
            return urlsplit(origin).netloc == header(scope, "host")
        return False
    return None


async def read_request(scope: Scope, receive: Receive) -> bytes:
    """The body, or a Refusal."""
    if len(scope["query_string"]) + len(scope["path"]) > MOST_ADDRESS_BYTES:
        raise Refusal(414, f"The address is longer than {MOST_ADDRESS_BYTES:,} characters. Shorten it.")
    # GraphQL only reads, so any site may post to it.
    if scope["method"] not in READING_METHODS and same_origin(scope) is False and not is_graphql(scope):
        raise Refusal(403, "This form was sent from another site. Use the form on this one.")
    too_large = Refusal(413, f"The request is larger than {MOST_BODY_BYTES:,} bytes. Send less.")
    declared = header(scope, "content-length")
    if declared.isdecimal() and (len(declared) > 12 or int(declared) > MOST_BODY_BYTES):
        raise too_large
    body, more = b"", True
    try:
        async with asyncio.timeout(SECONDS_TO_SEND):
            while more:
                message = await receive()
                body, more = body + message.get("body", b""), message.get("more_body", False)
                if len(body) > MOST_BODY_BYTES:
                    raise too_large
    except TimeoutError:
        raise Refusal(408, "The request took too long to arrive. Send it again.") from None
    return body


async def run_until_disconnect(app: App, scope: Scope, body: bytes, receive: Receive, send: Send) -> None:
    """Run the app, and cancel it, with any export or model call in it, when the visitor leaves."""
    unread, finished = [{"type": "http.request", "body": body}], False

    async def replay() -> Message:
        return unread.pop() if unread else await asyncio.Future()

    async def watched_send(message: Message) -> None:
        nonlocal finished
        finished = message["type"] == BODY and not message.get("more_body")
        await send(message)

    async def watch() -> None:
        if (await receive())["type"] == "http.disconnect" and not finished:
            work.cancel()

    work = asyncio.ensure_future(app(scope, replay, watched_send))
    watcher = asyncio.ensure_future(watch())
    try:
        await work
    except asyncio.CancelledError:
        if not watcher.done():  # It is the server that is stopping.
            raise
    finally:
        watcher.cancel()
