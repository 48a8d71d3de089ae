"""The API page, CORS and the database file."""

from typing import Any

from datasette import hookimpl

from reno_memos.web.api import api_view, download_view, robots_view


@hookimpl
def register_routes() -> list[tuple[str, Any]]:
    return [
        (r"^/api$", api_view),
        (r"^/reno\.db$", download_view),
        (r"^/robots\.txt$", robots_view),
    ]


@hookimpl
def startup(datasette: Any) -> None:
    # Datasette has only a flag for this, which plain `datasette .` would lack.
    datasette.cors = True
