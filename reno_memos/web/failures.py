"""What a visitor gets when a request fails: a plain message with the right status, never a traceback."""

import logging
import sqlite3
from typing import Any

from datasette import Response
from datasette.utils import tilde_decode

from reno_memos.errors import RenoError, is_damage
from reno_memos.knowledge.ids import parse_id
from reno_memos.web import internals
from reno_memos.web.access import DATABASE
from reno_memos.web.links import Links
from reno_memos.web.pages import PageError, json_error, render

TITLES = {
    400: "That request could not be read",
    403: "You do not have access to this page",
    404: "Page not found",
    429: "Too many requests",
    503: "The site is busy",
    507: "This could not be saved",
}
DAMAGED = "The site's database is damaged. Its operator must restore it, or run `reno-memos build`."


def no_such_memo(typed: str) -> PageError:
    return PageError(f"There is no memo {typed[:40]}. An id is a month and a number, such as JAN-001.", 404)


def _explain(request: Any, exception: Exception) -> tuple[str, int]:
    if isinstance(exception, RenoError):
        return str(exception), exception.status if isinstance(exception, PageError) else 400
    if fault := internals.request_fault(exception):
        return ("There is nothing at this address.", 404) if fault[1] == 404 else fault
    if "database" in request.url_vars and isinstance(exception, ValueError | LookupError | AssertionError):
        return "One of the arguments in the address is not valid.", 400
    logging.getLogger(__name__).error("%s failed", request.path, exc_info=exception)
    return "Something went wrong on our side. The details are in the server's log.", 500


async def _came_from_editor(datasette: Any, request: Any) -> bool:
    if request.path != f"/{DATABASE}" or not request.args.get("sql"):
        return False
    return bool(await datasette.permission_allowed(request.actor, "execute-sql", DATABASE, default=True))


def _editor_context(request: Any, message: str) -> dict[str, Any]:
    """Return what query.html needs to show the SQL and its parameters as typed, above the error."""
    typed = {name: request.args[name] for name in request.args if not name.startswith("_")}
    return {
        "database": DATABASE,
        "metadata": {},
        "query": {"sql": typed.pop("sql")},
        "named_parameter_values": typed,
        "error": message,
    }


async def failure_reply(datasette: Any, request: Any, exception: Exception) -> Any:
    reply = await _reply(datasette, request, exception)
    if isinstance(exception, PageError):
        reply.headers |= exception.headers
    return reply


async def _reply(datasette: Any, request: Any, exception: Exception) -> Any:
    wants_json = request.path.endswith((".json", "/graphql", f"/graphql/{DATABASE}"))
    cause = exception.__cause__ if isinstance(exception, RenoError) else exception
    if isinstance(cause, sqlite3.DatabaseError) and is_damage(cause):
        logging.getLogger(__name__).error("%s failed. %s", request.path, DAMAGED)
        # The error page would read the database too.
        return json_error(DAMAGED, 503) if wants_json else Response.text(DAMAGED, 503)
    message, status = _explain(request, exception)
    if status == 404 and request.url_vars.get("table") == "memos" and "pks" in request.url_vars:
        typed = tilde_decode(request.url_vars["pks"].replace("%", "~"))
        meant = str(parse_id(typed) or typed)
        if meant != typed and not wants_json:
            return Response.redirect(Links(datasette).memo(meant))
        message = str(no_such_memo(typed))
    if wants_json:
        return json_error(message, status)
    if status == 400 and await _came_from_editor(datasette, request):
        return await render(datasette, request, "query.html", _editor_context(request, message), status)
    context = {"title": TITLES.get(status, "Something went wrong"), "error": message, "status": status}
    return await render(datasette, request, "error.html", context, status)
