"""What `serve --public` changes."""

import re
from typing import Any
from urllib.parse import unquote

from datasette import actor_matches_allow

from reno_memos.web.plugin import PLUGIN
from reno_memos.web.serving.asgi import START, Message, Refusal, Scope, Send, is_graphql, with_headers
from reno_memos.web.serving.rates import RateLimit, visitor

# Datasette permissions of our own.
USE_MODEL, RATE_ANSWERS = "use-model", "rate-answers"

PAGES_A_MINUTE = 600
QUESTIONS_A_MINUTE = 120
_QUESTION_PATH = re.compile(r"/(ask|answers|brief|mcp)\b")
_LOOKUP_PATH = re.compile(r"/(documents|search|graphql)\b")
_STATIC_PATH = re.compile(r"/(static|-/static|-/static-plugins)/")
_DEBUG_PATH = re.compile(
    r"/-/(actor|allow-debug|config|databases|messages|metadata|patterns|permissions|plugins|settings|threads|versions)\b"
)
_POLICY = (
    "default-src 'self'; img-src 'self' data:; font-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    "referrer-policy": "same-origin",
    "permissions-policy": "camera=(), geolocation=(), microphone=()",
}


def _config(datasette: Any) -> dict[str, Any]:
    return datasette.plugin_config(PLUGIN) or {}


def is_public(datasette: Any) -> bool:
    return bool(_config(datasette).get("public"))


def permission(datasette: Any, actor: Any, action: str) -> bool | None:
    """Our say on an action, or None to leave it to Datasette and other plugins."""
    if action == USE_MODEL and (allow := _config(datasette).get("allow_model")) is not None:
        return bool(actor_matches_allow(actor, allow))
    return False if action in {RATE_ANSWERS, "execute-sql"} and is_public(datasette) else None


def with_security_headers(scope: Scope, send: Send) -> Send:
    # GraphiQL's editor sets styles from script.
    policy = _POLICY + ("; style-src 'self' 'unsafe-inline'" if is_graphql(scope) else "")

    async def secured_send(message: Message) -> None:
        if message["type"] == START:
            message = with_headers(message, _HEADERS | {"content-security-policy": policy})
        await send(message)

    return secured_send


class Gate:
    """Turns away requests for debug pages, and visitors who ask too often."""

    def __init__(self) -> None:
        self._pages = RateLimit(PAGES_A_MINUTE, 60)
        # Counted apart, so that one who has asked too much can still search.
        self._costly = {paths: RateLimit(QUESTIONS_A_MINUTE, 60) for paths in (_QUESTION_PATH, _LOOKUP_PATH)}

    def admit(self, scope: Scope) -> None:
        path = unquote(scope["path"])
        if _DEBUG_PATH.search(path):
            raise Refusal(404, "There is nothing at this address.")
        limit = next((limit for paths, limit in self._costly.items() if paths.match(path)), self._pages)
        if not _STATIC_PATH.match(path) and (seconds := limit.wait(visitor(scope))):
            message = "Too many requests. Wait a moment, or download reno.db for bulk work."
            raise Refusal(429, message, {"retry-after": str(seconds)})
