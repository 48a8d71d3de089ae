"""The Datasette plugin: every hook of the site. Datasette loads it through the package's entry point.

It is loaded into every Datasette in the environment, so each hook does nothing unless `is_site`. Imports
wait until then: they are slow, and some import Datasette, which is itself still loading at this point.
"""

import sys
from collections.abc import Generator
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import click
from datasette import Forbidden, hookimpl

from reno_memos.errors import RenoError
from reno_memos.paths import site_folder

# Our key under `plugins` in Datasette's metadata.
PLUGIN = "reno-memos"
DATABASE = "reno"

_is_site: WeakKeyDictionary[Any, bool] = WeakKeyDictionary()
_metadata: WeakKeyDictionary[Any, dict[str, Any]] = WeakKeyDictionary()


def register() -> None:
    """Register this plugin, unless the entry point or an earlier call has done so."""
    from reno_memos.web import internals

    internals.register_once(sys.modules[__name__])


def is_site(datasette: Any) -> bool:
    """Return whether this Datasette has a reno.db that we built, or metadata that names this plugin."""
    if datasette not in _is_site:
        _is_site[datasette] = False  # Reading the metadata calls `get_metadata`, which asks again.
        _is_site[datasette] = datasette.plugin_config(PLUGIN) is not None or _has_our_database(datasette)
    return _is_site[datasette]


def _has_our_database(datasette: Any) -> bool:
    database = datasette.databases.get(DATABASE)
    if database is None or not database.path:
        return False
    from reno_memos.knowledge.store import is_our_database

    return is_our_database(Path(database.path))


@hookimpl(tryfirst=True)  # Whatever comes later is laid over it.
def get_metadata(datasette: Any) -> dict[str, Any] | None:
    if not is_site(datasette):
        return None
    if datasette not in _metadata:
        from reno_memos.yaml_files import read_yaml

        # Datasette merges the operator's metadata into this in place, so each has a copy.
        _metadata[datasette] = read_yaml(site_folder() / "metadata.yml")
    return _metadata[datasette]


@hookimpl
def startup(datasette: Any) -> None:
    if is_site(datasette):
        from reno_memos.web.server import city_metadata, start

        try:
            start(datasette)
            _metadata[datasette] = (get_metadata(datasette) or {}) | city_metadata(datasette)
        except RenoError as error:
            raise click.ClickException(str(error)) from None


@hookimpl
def register_routes(datasette: Any) -> list[tuple[str, Any]] | None:
    if not is_site(datasette):
        return None
    from reno_memos.web.routes import routes

    return routes(datasette)


@hookimpl(tryfirst=True)  # Innermost, so that the cache sees whom another plugin's wrapper has signed in.
def asgi_wrapper(datasette: Any) -> Any:
    if not is_site(datasette):
        return None
    from reno_memos.web.downloads import with_spreadsheets
    from reno_memos.web.serving.front import Front

    return lambda app: with_spreadsheets(datasette, Front(datasette, app))


@hookimpl
def permission_allowed(datasette: Any, actor: Any, action: str, resource: Any) -> Any:
    if not is_site(datasette):
        return None
    from reno_memos.web.serving import closed_tables, public

    if action == "view-table" and resource:
        return closed_tables.table_permission(datasette, actor, tuple(resource))
    return public.permission(datasette, actor, action)


@hookimpl
def skip_csrf(datasette: Any, scope: Any) -> bool:
    if not is_site(datasette):
        return False
    from reno_memos.web.serving.asgi import is_mcp
    from reno_memos.web.serving.intake import same_origin

    # The browser's own word does the token's job, and needs no cookie, which would defeat the cache.
    # An assistant has no token to send with its cookies, and its tools only read.
    return bool(same_origin(scope)) or is_mcp(scope)


@hookimpl(trylast=True)  # After Datasette's own, whose `escape_fts` fails on a lone quotation mark.
def prepare_connection(datasette: Any, database: str, conn: Any) -> None:
    if is_site(datasette) and database == DATABASE:
        from reno_memos.retrieval.search import match_expression
        from reno_memos.web.access import store_of
        from reno_memos.web.typed_names import add_sql_functions

        conn.create_function("escape_fts", 1, match_expression, deterministic=True)
        add_sql_functions(conn, lambda: store_of(datasette))


@hookimpl
def prepare_jinja2_environment(datasette: Any, env: Any) -> None:
    if is_site(datasette):
        from reno_memos.web import internals, templating

        internals.add_templates(datasette, env, site_folder() / "templates", DATABASE)
        templating.prepare(env, datasette)


@hookimpl(tryfirst=True)
def filters_from_request(datasette: Any, request: Any) -> Any:
    if not is_site(datasette):
        return None
    from reno_memos.web.internals import page_filter

    return page_filter(request)


@hookimpl(tryfirst=True)
def register_facet_classes() -> list[type]:
    from reno_memos.web.serving.builds import visit

    if visit.get() is None:  # This hook is not told which Datasette asks. Only the site has visits.
        return []
    from reno_memos.web.facets import ListFacet

    return [ListFacet]


@hookimpl(wrapper=True)
def handle_exception(datasette: Any, request: Any, exception: Exception) -> Generator[None, Any, Any]:
    replies = yield
    if not is_site(datasette):
        return replies
    from reno_memos.web.failures import failure_reply

    # Datasette runs every handler's reply, and its own prints a traceback with locals for a mere 404.
    return [failure_reply(datasette, request, exception)]


@hookimpl
def forbidden(datasette: Any, request: Any) -> Any:
    if not is_site(datasette):
        return None
    from reno_memos.web.failures import failure_reply

    return lambda: failure_reply(datasette, request, Forbidden("This site does not open that to you."))
