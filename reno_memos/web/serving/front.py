"""The layers around Datasette, in the order that a request meets them."""

from datetime import date
from typing import Any
from urllib.parse import parse_qs
from weakref import WeakKeyDictionary

from datasette import Request

from reno_memos.errors import RenoError
from reno_memos.web import clock, internals
from reno_memos.web.serving import graphql_limits, graphql_mends, intake, prefix, public, replies, sql_limits
from reno_memos.web.serving.asgi import App, Receive, Refusal, Scope, Send, header, is_graphql
from reno_memos.web.serving.builds import Build, Visit, served_database, visit
from reno_memos.web.serving.page_cache import PageCache


def _allowance(scope: Scope) -> sql_limits.Allowance:
    if is_graphql(scope):
        return sql_limits.Allowance(visitors_sql=True, result_bytes=graphql_limits.MOST_RESULT_BYTES)
    arguments = parse_qs(scope["query_string"].decode("latin-1"))
    visitors_sql = "sql" in arguments or "_where" in arguments
    all_rows = scope["path"].endswith(".csv") or "csv" in arguments.get("_format", ())
    # A table's export is read a page at a time, so its size is no danger.
    bounded = visitors_sql or (all_rows and "_stream" not in arguments)
    return sql_limits.Allowance(
        visitors_sql, all_rows, sql_limits.MOST_RESULT_BYTES if bounded else float("inf")
    )


class Front:
    def __init__(self, datasette: Any, app: App) -> None:
        self._datasette, self._app = datasette, app
        self._gate = public.Gate()
        self._caches: WeakKeyDictionary[Build, tuple[date, PageCache]] = WeakKeyDictionary()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        # `visit` alone proves nothing: uvicorn carries it into the next request on a connection.
        if internals.is_client_request(scope) and (current := visit.get()):
            return await self._serve_inner(current, scope, receive, send)
        token = visit.set(None)
        try:
            await self._serve_visitor(scope, receive, send)
        finally:
            visit.reset(token)

    async def _serve_inner(self, current: Visit, scope: Scope, receive: Receive, send: Send) -> None:
        """Serve a request that Datasette makes to itself, for a visitor who has passed the guards."""
        scope = prefix.without_prefix(scope, self._datasette.setting("base_url"))
        if current.is_graphql:
            await graphql_mends.run_table_request(self._app, scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _serve_visitor(self, scope: Scope, receive: Receive, send: Send) -> None:
        base_url = self._datasette.setting("base_url")
        try:
            scope = prefix.without_prefix(scope, base_url)
            if public.is_public(self._datasette):
                send = public.with_security_headers(scope, send)
            await self._serve(scope, receive, prefix.with_redirects_inside(base_url, send))
        except Refusal as refusal:
            await refusal.send(scope, send)

    def _cache_for(self, build: Build) -> PageCache:
        """Return today's cache, since pages say what has passed and how old the newest memo is."""
        day = clock.today(build.store)
        if build not in self._caches or self._caches[build][0] != day:
            self._caches[build] = day, PageCache()
        return self._caches[build][1]

    async def _may_be_cached(self, scope: Scope, receive: Receive, body: bytes) -> bool:
        if scope["method"] != "GET" or body or "/-/" in scope["path"]:
            return False
        if scope.get("actor") or header(scope, "cookie") or header(scope, "authorization"):
            return False
        return not await internals.has_actor(self._datasette, Request(scope, receive))

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            build = await served_database(self._datasette).newest()
        except RenoError as error:
            raise Refusal(503, str(error)) from None
        body = await intake.read_request(scope, receive)
        if await self._may_be_cached(scope, receive, body):
            cache = self._cache_for(build)
            if await cache.replay(scope, send):
                return
            send = cache.recording(scope, send)
        if public.is_public(self._datasette):
            self._gate.admit(scope)
        allowance = _allowance(scope)
        visit.set(Visit(build, allowance, is_graphql(scope)))
        if is_graphql(scope):
            graphql_limits.check_graphql(scope, body)
            await graphql_mends.mend_schema(self._datasette, scope)
            send = graphql_mends.with_graphql_status(send)
        elif allowance.all_rows:
            send = replies.with_safe_csv(send)
        await intake.run_until_disconnect(self._app, scope, body, receive, send)
