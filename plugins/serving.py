"""Limits, the page cache, reopening after a rebuild, and public mode."""

from functools import partial
from typing import Any

from datasette import hookimpl

from reno_memos.web.serving import intake, public
from reno_memos.web.serving.front import Front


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
