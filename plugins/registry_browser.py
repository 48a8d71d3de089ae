"""The registry browser, as pages and as JSON."""

from typing import Any

from datasette import hookimpl

from reno_memos.web.registry import entity_view, registry_view


@hookimpl
def register_routes() -> list[tuple[str, Any]]:
    return [
        (r"^/registry(?P<format>\.json)?$", registry_view),
        (r"^/registry/(?P<id>[^/.]+)(?P<format>\.json)?$", entity_view),
    ]
