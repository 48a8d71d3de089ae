"""What table pages and canned queries need beyond Datasette's own."""

from typing import Any

from datasette import hookimpl

from reno_memos.web.access import DATABASE, store_of
from reno_memos.web.facets import ListFacet
from reno_memos.web.typed_names import add_sql_functions


@hookimpl
def register_facet_classes() -> list[type]:
    return [ListFacet]


@hookimpl
def prepare_connection(conn: Any, database: str, datasette: Any) -> None:
    if database == DATABASE:
        add_sql_functions(conn, lambda: store_of(datasette))
