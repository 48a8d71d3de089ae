"""What a visitor gets when a request fails: a plain message with the right status, never a traceback."""

import logging
from typing import Any

from datasette import Response
from datasette.utils import tilde_decode
from datasette.utils.asgi import Base400
from datasette.views.base import DatasetteError

from reno_memos.errors import RenoError
from reno_memos.knowledge.ids import parse_id
from reno_memos.web.access import DATABASE
from reno_memos.web.links import Links
from reno_memos.web.pages import PageError, json_error, render

TITLES = {
    400: "That request could not be read",
    403: "You do not have access to this page",
    404: "Page not found",
    429: "Too many requests",
    503: "The site is not ready",
}


def no_such_memo(typed: str) -> PageError:
    return PageError(f"There is no memo {typed[:40]}. An id is a month and a number, such as JAN-001.", 404)


def _explain(datasette: Any, request: Any, exception: Exception) -> tuple[str, int]:
    if DATABASE not in datasette.databases:
        return "There is no reno.db here. Run `reno-memos build`, then start the site again.", 503
    if isinstance(exception, RenoError):
        return str(exception), exception.status if isinstance(exception, PageError) else 400
    if isinstance(exception, DatasetteError):
        # Datasette marks up one message, with an inline script. It leaves a bad sort column at status 500.
        message = (
            "The query took too long. Try a narrower one." if exception.message_is_html else exception.message
        )
        return message, 400 if exception.status == 500 else exception.status
    if isinstance(exception, Base400):
        message = str(exception)
        return "There is nothing at this address." if exception.status == 404 else message, exception.status
    if "database" in request.url_vars and isinstance(exception, ValueError | LookupError | AssertionError):
        return "One of the arguments in the address is not valid.", 400
    logging.getLogger(__name__).error("%s failed", request.path, exc_info=exception)
    return "Something went wrong on our side. The details are in the server's log.", 500


async def failure_reply(datasette: Any, request: Any, exception: Exception) -> Any:
    path = request.path
    wants_json = path.endswith(".json") or path.endswith(("/graphql", f"/graphql/{DATABASE}"))
    if request.url_vars.get("table") == "memos" and "pks" in request.url_vars and _is_missing(exception):
        typed = tilde_decode(request.url_vars["pks"].replace("%", "~"))
        meant = str(parse_id(typed) or typed)
        if meant != typed and not wants_json:
            return Response.redirect(Links(datasette).memo(meant))
        exception = no_such_memo(typed)
    message, status = _explain(datasette, request, exception)
    if wants_json:
        return json_error(message, status)
    context = {"title": TITLES.get(status, "Something went wrong"), "error": message, "status": status}
    return await render(datasette, request, "error.html", context, status)


def _is_missing(exception: Exception) -> bool:
    return isinstance(exception, Base400) and exception.status == 404
