"""Limits, the page cache, reopening after a rebuild, and public mode."""

from functools import partial
from typing import Any

import click
from datasette import hookimpl

from reno_memos.errors import RenoError
from reno_memos.web import internals
from reno_memos.web.serving import intake, public
from reno_memos.web.serving.builds import DATABASE, served_database
from reno_memos.web.serving.front import Front


@hookimpl
def startup(datasette: Any) -> None:
    internals.mark_client_requests(datasette)
    if DATABASE in datasette.databases:
        try:
            served_database(datasette)
        except RenoError as error:
            raise click.ClickException(str(error)) from None


@hookimpl
def asgi_wrapper(datasette: Any) -> Any:
    return partial(Front, datasette)


@hookimpl
def permission_allowed(datasette: Any, actor: Any, action: str) -> bool | None:
    return public.permission(datasette, actor, action)


@hookimpl
def skip_csrf(scope: Any) -> bool:
    # The browser's own word does the token's job, and needs no cookie, which would defeat the cache.
    return bool(intake.same_origin(scope))
