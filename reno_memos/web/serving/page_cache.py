"""Replies to anonymous visitors, kept until the next build or the next day, with ETags."""

import hashlib
from operator import itemgetter

from cachetools import LRUCache

from reno_memos.web.serving.asgi import BODY, START, Message, Scope, Send, header, with_headers

MOST_BYTES = 16_000_000
MOST_BYTES_EACH = 1_000_000
OVERHEAD_BYTES = 2_000


def _key(scope: Scope) -> tuple[object, ...]:
    # /graphql gives a page or JSON by what is accepted.
    wants_page = "text/html" in header(scope, "accept")
    return (
        scope.get("scheme"),
        header(scope, "host"),
        scope.get("raw_path") or scope["path"],
        scope["query_string"],
        wants_page,
    )


async def _send_reply(scope: Scope, send: Send, start: Message, body: bytes) -> None:
    if header(start, "etag") in header(scope, "if-none-match"):
        start, body = start | {"status": 304}, b""
    await send(start)
    await send({"type": BODY, "body": body})


class PageCache:
    """Drops the least recently used reply when it is full."""

    def __init__(self) -> None:
        # Each reply's start and body, and its size.
        self.replies: LRUCache[object, tuple[Message, bytes, int]] = LRUCache(MOST_BYTES, itemgetter(2))

    async def replay(self, scope: Scope, send: Send) -> bool:
        """Send the kept reply, if there is one."""
        if kept := self.replies.get(_key(scope)):
            await _send_reply(scope, send, *kept[:2])
        return kept is not None

    def _keep(self, scope: Scope, start: Message, body: bytes) -> None:
        size = len(body) + len(scope["query_string"]) + OVERHEAD_BYTES
        if size <= MOST_BYTES_EACH:
            self.replies.setdefault(_key(scope), (start, body, size))

    def recording(self, scope: Scope, send: Send) -> Send:
        """A `send` that keeps a successful reply, unless it is streamed or marked no-store.

        One that is marked no-cache gets its ETag, and is not kept.
        """
        held: list[Message] = []

        async def record(message: Message) -> None:
            if (
                message["type"] == START
                and message["status"] == 200
                and "no-store" not in header(message, "cache-control")
            ):
                held.append(message)
            elif held and not message.get("more_body"):
                body = message.get("body", b"")
                start = with_headers(held.pop(), {"etag": f'"{hashlib.sha256(body).hexdigest()[:20]}"'})
                if "no-cache" not in header(start, "cache-control"):
                    self._keep(scope, start, body)
                await _send_reply(scope, send, start, body)
            else:
                if held:
                    await send(held.pop())
                await send(message)

        return record
