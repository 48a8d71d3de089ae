"""The home page."""

from typing import Any

from datasette import hookimpl

from reno_memos.web.home import home_view


@hookimpl
def register_routes() -> list[tuple[str, Any]]:
    return [(r"^/$", home_view)]
