"""Everything that leans on what Datasette 0.65 and datasette-graphql do not document.

No other module imports such a name or touches a private attribute. tests/serving/test_internals.py checks
that, and fails when the code that this module relies on changes.
"""

import asyncio
import copy
import json
import re
import sqlite3
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from types import ModuleType
from typing import Any
from urllib.parse import parse_qsl, urlencode

from datasette import Request, Response
from datasette.app import DEFAULT_SETTINGS
from datasette.database import Database, QueryInterrupted
from datasette.facets import Facet
from datasette.filters import FilterArguments
from datasette.plugins import pm
from datasette.utils import (
    InvalidSql,
    await_me_maybe,
    escape_sqlite,
    path_from_row_pks,
    tilde_encode,
    to_css_class,
)
from datasette.utils.asgi import AsgiFileDownload, AsgiStream, BadRequest, Base400, asgi_static
from datasette.views.base import DatasetteError
from datasette.views.table import TableView
from datasette_graphql.utils import _schema_cache, schema_for_database_via_cache
from jinja2 import BaseLoader, ChoiceLoader, FileSystemLoader, PackageLoader, TemplateNotFound

__all__ = ["AsgiFileDownload", "AsgiStream", "Facet", "InvalidSql", "QueryInterrupted", "escape_sqlite"]

MOST_REMEMBERED = 2000
TOO_SLOW = "The query took too long. Try a narrower one."
_FROM_CLIENT = "reno_memos.from_client"
_QUERY = re.compile(r"select .+? (?P<rows>from .+)order by (?P<order>.+) limit (?P<limit>\d+)", re.S)
# Our `_next`. Datasette's own are keys, in which a full stop is always escaped.
_AFTER = "after."
_PAGE_FILTER = "reno_memos.page_filter"


def register_once(plugin: ModuleType) -> None:
    if not pm.is_registered(plugin):
        pm.register(plugin)


def apply_default_settings(datasette: Any, settings: Mapping[str, Any]) -> None:
    """Change each setting that still has Datasette's default. There is no hook for settings."""
    for name, value in settings.items():
        if datasette.setting(name) == DEFAULT_SETTINGS[name]:
            datasette._settings[name] = value
    # The constructor has copied these.
    datasette.page_size = datasette.setting("default_page_size")
    datasette.max_returned_rows = datasette.setting("max_returned_rows")
    datasette.sql_time_limit_ms = datasette.setting("sql_time_limit_ms")


def allow_other_origins(datasette: Any) -> None:
    """Do what the flag --cors does."""
    datasette.cors = True


class _StockPages(BaseLoader):
    """Answers the template names of some databases, such as `table-other-rows.html`, with Datasette's own."""

    def __init__(self, env: Any, databases: list[str]) -> None:
        self._stock = env.overlay(loader=ChoiceLoader([PackageLoader("datasette"), env.loader]))
        names = "|".join(re.escape(to_css_class(name)) for name in databases)
        self._template_name = re.compile(rf"(database|query|table|row)-({names})[-.]")

    def load(self, environment: Any, name: str, globals: Any = None) -> Any:
        if match := self._template_name.match(name):
            return self._stock.get_template(f"{match[1]}.html")
        raise TemplateNotFound(name)

    def list_templates(self) -> list[str]:
        return []


def add_templates(datasette: Any, env: Any, folder: Path, database: str) -> None:
    """Look for templates in the operator's folder, then in this one. Other databases keep the stock pages.

    A templates/ folder in the plugin's package would apply to every Datasette.
    """
    own = FileSystemLoader([datasette.template_dir] if datasette.template_dir else [])
    others = [name for name in datasette.databases if name != database]
    env.loader = ChoiceLoader([own, _StockPages(env, others), FileSystemLoader(folder), env.loader])


def static_route(datasette: Any, mount: str, folder: Path) -> tuple[str, Any]:
    """Return a route to the folder's files, but for those that the operator has mounted at the same place."""
    own = dict(datasette.static_mounts).get(mount)
    names = [file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()]
    ours = [re.escape(name) for name in names if not (own and Path(own, name).is_file())]
    return rf"^/{mount}/(?P<path>{'|'.join(ours)})$", asgi_static(folder)


def remember_table_rules(datasette: Any, fixed_metadata_from: ModuleType) -> None:
    """Cache each table's `allow` rules, for which Datasette copies all metadata many times a page."""
    sources = {hook.plugin for hook in pm.hook.get_metadata.get_hookimpls()}
    if sources <= {fixed_metadata_from}:  # Another plugin's metadata may change at any time.
        datasette._table_permission_allows = lru_cache(maxsize=256)(datasette._table_permission_allows)


def mark_client_requests(datasette: Any) -> None:
    """Mark the ASGI scope of each request that goes through `datasette.client`. No visitor's is marked."""
    app = datasette.client.app

    async def marked_app(scope: dict[str, Any], receive: Any, send: Any) -> None:
        await app(scope | {_FROM_CLIENT: True}, receive, send)

    datasette.client.app = marked_app


def is_client_request(scope: dict[str, Any]) -> bool:
    return _FROM_CLIENT in scope


async def has_actor(datasette: Any, request: Any) -> bool:
    """Return whether any authentication plugin knows who sent the request."""
    for actor in pm.hook.actor_from_request(datasette=datasette, request=request):
        if await await_me_maybe(actor):
            return True
    return False


def request_fault(exception: Exception) -> tuple[str, int] | None:
    """Return the message and status of an error with which Datasette turns a request down."""
    if isinstance(exception, QueryInterrupted):  # An export lets it through.
        return TOO_SLOW, 400
    if isinstance(exception, DatasetteError):
        # Only the time-out's message is markup. A bad sort column is left at status 500.
        message = TOO_SLOW if exception.message_is_html else exception.message
        return message, 400 if exception.status == 500 else exception.status
    if isinstance(exception, Base400):
        return str(exception), exception.status
    return None


async def send_response(response: Response, send: Any) -> None:
    await response.asgi_send(send)


def connect(datasette: Any, uri: str, name: str) -> sqlite3.Connection:
    """Open a connection with the SQL functions of Datasette and its plugins."""
    connection = sqlite3.connect(uri, uri=True, check_same_thread=False)
    datasette._prepare_connection(connection, name)
    return connection


def _remembered(name: str) -> Callable[..., Any]:
    async def method(self: "LendingDatabase", *args: Any, **kwargs: Any) -> Any:
        answers, key = self.schema_answers, (name, args, *kwargs.items())
        if key not in answers:
            if len(answers) > MOST_REMEMBERED:  # Table names come from the address.
                answers.clear()
            answers[key] = await getattr(Database, name)(self, *args, **kwargs)
        return copy.copy(answers[key])

    return method


class LendingDatabase(Database):
    """A Datasette database whose subclass lends the connection for each query."""

    def lend(self) -> AbstractContextManager[sqlite3.Connection]:
        """Called in the request's context. The result is entered in one of Datasette's SQL threads."""
        raise NotImplementedError

    @property
    def schema_answers(self) -> dict[object, Any]:
        """Where to keep what Datasette asks about the schema, which it does dozens of times a page."""
        raise NotImplementedError

    async def execute_fn(self, fn: Callable[[sqlite3.Connection], Any]) -> Any:
        loan = self.lend()

        def run() -> Any:
            with loan as connection:
                return fn(connection)

        return await asyncio.get_running_loop().run_in_executor(self.ds.executor, run)

    table_exists = _remembered("table_exists")
    table_names = _remembered("table_names")
    table_counts = _remembered("table_counts")
    table_columns = _remembered("table_columns")
    table_column_details = _remembered("table_column_details")
    primary_keys = _remembered("primary_keys")
    fts_table = _remembered("fts_table")
    foreign_keys_for_table = _remembered("foreign_keys_for_table")
    get_all_foreign_keys = _remembered("get_all_foreign_keys")
    hidden_table_names = _remembered("hidden_table_names")
    view_names = _remembered("view_names")
    get_table_definition = _remembered("get_table_definition")


@dataclass(frozen=True)
class _Listing:
    """The rows that pass the filters, taken from Datasette's query for the first page."""

    database: str
    from_where: str
    params: dict[str, Any]
    order: str
    page_size: int
    key_columns: list[str]

    @classmethod
    def of(cls, data: dict[str, Any]) -> "_Listing":
        query = _QUERY.fullmatch(data["query"]["sql"])
        assert query, data["query"]["sql"]
        key_columns = data["primary_keys"] or ["rowid"]
        return cls(
            data["database"],
            query["rows"],
            data["query"]["params"],
            query["order"],
            int(query["limit"]) - 1,
            key_columns,
        )

    @property
    def key(self) -> str:
        return ", ".join(map(escape_sqlite, self.key_columns))

    def only(self, keys: list[list[Any]]) -> Any:
        """A filter that passes just the rows with these keys."""
        parts = ", ".join(f"json_extract(value, '$[{n}]')" for n in range(len(self.key_columns)))
        clause = f"({self.key}) IN (SELECT {parts} FROM json_each(:page_keys))"
        return FilterArguments([clause], {"page_keys": json.dumps(keys)})

    def in_order(self, rows: list[Any], keys: list[list[Any]]) -> list[Any]:
        by_key = {path_from_row_pks(row, self.key_columns, use_rowid=False): row for row in rows}
        return [by_key[",".join(tilde_encode(str(part)) for part in key)] for key in keys]


def page_filter(request: Any) -> Any:
    """Return the filter that holds Datasette to the rows chosen for one page, if there is one."""
    return request.scope.get(_PAGE_FILTER)


def with_arguments(request: Any, **args: object) -> Any:
    kept = [pair for pair in parse_qsl(request.query_string, keep_blank_values=True) if pair[0] not in args]
    query = urlencode([*kept, *(pair for pair in args.items() if pair[1] is not None)])
    return Request({**request.scope, "query_string": query.encode()}, request.receive)


def _offset(token: str, prefix: str) -> int | None:
    """Return the number of rows before the page, or None for a `_next` that is not ours."""
    match = re.fullmatch(rf"{re.escape(prefix)}([0-9]{{1,15}})", token or f"{prefix}0")
    return int(match[1]) if match else None


class RowChoosingTable(TableView):
    """Datasette's table view, with paging that reaches every row once and searches that are ranked.

    Datasette breaks a sort's ties by key on every page but the first, so it skips rows, and it can order rows
    only by a column. No hook reaches either. So this view lets Datasette filter, count and facet, chooses the
    rows of the page itself, and has Datasette fetch those.
    """

    async def data(
        self, request: Any, default_labels: bool = False, _next: Any = None, _size: Any = None
    ) -> Any:
        request = await self.as_stored(request)
        search = self.ranked_search(request)
        prefix = "" if search else _AFTER
        offset = _offset(_next or request.args.get("_next", ""), prefix)
        if offset is None and search:
            raise BadRequest("In a ranked search, _next is the number of memos to skip.")
        if offset is None:
            return await super().data(request, default_labels, _next, _size)

        request = with_arguments(request, _next=None)
        first = await super().data(request, default_labels, None, _size)
        if isinstance(first, Response) or not self._needs_choosing(request, first[0], search, offset):
            return first
        data, first_context, templates = first
        listing = _Listing.of(data)
        size = listing.page_size
        keys = await self._keys_from(listing, search, offset)

        narrowed = with_arguments(request, _nofacet=1, _nocount=1, _nosuggest=1)
        narrowed.scope[_PAGE_FILTER] = listing.only(keys[:size])
        fetched, _, _ = await super().data(narrowed, default_labels, None, _size)

        following = f"{prefix}{offset + size}" if 0 < size < len(keys) else None
        data["rows"] = listing.in_order(fetched["rows"], keys[:size])
        data["next"] = following
        data["next_url"] = following and self.address_of_page(request, following)
        if search:
            data["human_description_en"] = data["human_description_en"].rpartition(" sorted by ")[0]

        async def context() -> dict[str, Any]:
            previous = f"{prefix}{offset - size}" if offset > size else None
            return {**await first_context(), "offset": offset, "previous": previous}

        return data, context, templates

    async def as_stored(self, request: Any) -> Any:
        """Return the request as Datasette is to see it."""
        raise NotImplementedError

    def ranked_search(self, request: Any) -> str:
        """Return the search by which the rows are to be ordered, or the empty string."""
        raise NotImplementedError

    async def rank(self, search: str, keys: set[str]) -> list[str]:
        """Return the keys of the rows that a ranked search found, best first."""
        raise NotImplementedError

    def address_of_page(self, request: Any, token: str) -> str:
        raise NotImplementedError

    @staticmethod
    def _needs_choosing(request: Any, data: dict[str, Any], search: str, offset: int) -> bool:
        """Return False where Datasette's own first page is right, and so is its way to the next."""
        if data.get("is_view", True):  # A view is paged by offset, and a canned query not at all.
            return False
        if search or offset:
            return True
        listing = _Listing.of(data)
        is_sorted = listing.order != listing.key
        if is_sorted and len(data["rows"]) > 1:
            return True  # Even on a single page, so that ties keep their order whatever the page's size.
        # A reader needs a way back, which Datasette's `_next` does not give.
        is_for_reader = not request.url_vars["format"]
        return bool(data["next"]) and (is_sorted or is_for_reader)

    async def _keys_from(self, listing: _Listing, search: str, offset: int) -> list[list[Any]]:
        """Return the keys of one page's rows in order, and of the row after them."""
        count = listing.page_size + 1
        if not search:
            order = f"ORDER BY {listing.order}, {listing.key} LIMIT {count} OFFSET {offset}"
            sql = f"SELECT {listing.key} {listing.from_where} {order}"
            return [list(row) for row in await self.ds.execute(listing.database, sql, listing.params)]
        sql = f"SELECT json_group_array({listing.key}) {listing.from_where}"
        found = set(json.loads((await self.ds.execute(listing.database, sql, listing.params)).single_value()))
        ranked = await self.rank(search, found)
        return [[key] for key in ranked[offset : offset + count]]


async def mend_graphql_schema(datasette: Any, database: str | None, mend: Callable[[Any], None]) -> None:
    """Apply `mend`, once, to the graphql-core schema that datasette-graphql will use for the database."""
    cached = await schema_for_database_via_cache(datasette, database)
    if getattr(cached, "mended_for", datasette) is not datasette:
        _schema_cache.clear()  # Every Datasette in the process shares it.
        cached = await schema_for_database_via_cache(datasette, database)
    if not hasattr(cached, "mended_for"):
        mend(cached.schema.graphql_schema)
        cached.mended_for = datasette
