"""The layers around Datasette, in the order that a request meets them."""

from typing import Any
from urllib.parse import parse_qs
from weakref import WeakKeyDictionary

from datasette import Request
from datasette.plugins import pm
from datasette.utils import await_me_maybe

from reno_memos.errors import RenoError
from reno_memos.web.serving import graphql_limits, intake, public, replies, sql_limits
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
        self._caches: WeakKeyDictionary[Build, PageCache] = WeakKeyDictionary()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        scope = intake.without_prefix(scope, self._datasette.setting("base_url"))
        if visit.get():  # Datasette is calling itself.
            return await self._app(scope, receive, send)
        if public.is_public(self._datasette):
            send = public.with_security_headers(scope, send)
        try:
            return await self._serve(scope, receive, send)
        except Refusal as refusal:
            return await refusal.send(scope, send)

    async def _is_anonymous(self, scope: Scope, receive: Receive) -> bool:
        if scope.get("actor") or header(scope, "cookie") or header(scope, "authorization"):
            return False
        actors = pm.hook.actor_from_request(datasette=self._datasette, request=Request(scope, receive))
        return not any([await await_me_maybe(actor) for actor in actors])

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            build = served_database(self._datasette).newest()
        except RenoError as error:
            raise Refusal(503, str(error)) from None
        body = await intake.read_request(scope, receive)
        if (
            scope["method"] == "GET"
            and not body
            and "/-/" not in scope["path"]
            and await self._is_anonymous(scope, receive)
        ):
            cache = self._caches.setdefault(build, PageCache())
            if await cache.replay(scope, send):
                return
            send = cache.recording(scope, send)
        if public.is_public(self._datasette):
            self._gate.admit(scope)
        allowance = _allowance(scope)
        if is_graphql(scope):
            graphql_limits.check_graphql(scope, body)
            send = replies.with_graphql_status(send)
        elif allowance.all_rows:
            send = replies.with_safe_csv(send)
        token = visit.set(Visit(build, allowance))
        try:
            await intake.run_until_disconnect(self._app, scope, body, receive, send)
        finally:
            visit.reset(token)
