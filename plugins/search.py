"""The search page, and Datasette's own search boxes."""

from typing import Any

from datasette import hookimpl

from reno_memos.retrieval.search import match_expression
from reno_memos.web.search import search_view
from reno_memos.web.table_view import PagedTable, page_filter


@hookimpl
def register_routes(datasette: Any) -> list[tuple[str, Any]]:
    return [
        (r"^/search(?P<format>\.json)?$", search_view),
        (
            r"^/(?P<database>reno)/(?P<table>[^/.]+)(\.(?P<format>\w+))?$",
            PagedTable.as_view(datasette),
        ),
    ]


@hookimpl(trylast=True)
def prepare_connection(conn: Any) -> None:
    # Datasette passes every search through this function, and its own fails on a lone quotation mark.
    conn.create_function("escape_fts", 1, match_expression, deterministic=True)


@hookimpl
def filters_from_request(request: Any) -> Any:
    return page_filter(request)
