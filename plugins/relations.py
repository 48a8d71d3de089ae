"""The one-hop relations view, as a page and as JSON."""

from typing import Any

from datasette import hookimpl

from reno_memos.web.relations import relations_view


@hookimpl
def register_routes() -> list[tuple[str, Any]]:
    return [(r"^/relations/(?P<id>[^/.]+)(?P<format>\.json)?$", relations_view)]
