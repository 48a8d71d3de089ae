"""What table pages and canned queries need beyond Datasette's own."""

from typing import Any

from datasette import hookimpl

from reno_memos.knowledge.names import resolver_for
from reno_memos.web.access import DATABASE, store_of
from reno_memos.web.facets import ListFacet


@hookimpl
def register_facet_classes() -> list[type]:
    return [ListFacet]


@hookimpl
def prepare_connection(conn: Any, database: str, datasette: Any) -> None:
    def entity_id(name: object) -> str | None:
        entity = resolver_for(store_of(datasette)).resolve(str(name or ""))
        return entity.id if entity else None

    if database == DATABASE:
        conn.create_function("entity_id", 1, entity_id, deterministic=True)
