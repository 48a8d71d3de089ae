"""What every page shares: template helpers and error pages."""

from collections.abc import Generator
from typing import Any

from datasette import Forbidden, hookimpl

from reno_memos.web import templating
from reno_memos.web.failures import failure_reply


@hookimpl
def prepare_jinja2_environment(env: Any, datasette: Any) -> None:
    templating.prepare(env, datasette)


@hookimpl(wrapper=True)
def handle_exception(datasette: Any, request: Any, exception: Exception) -> Generator[None, Any, list[Any]]:
    # Datasette runs every handler's reply, and its own prints a traceback with locals for a mere 404.
    yield
    return [failure_reply(datasette, request, exception)]


@hookimpl
def forbidden(datasette: Any, request: Any) -> Any:
    return lambda: failure_reply(datasette, request, Forbidden("This site does not open that to you."))
