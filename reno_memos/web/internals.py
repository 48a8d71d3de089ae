"""Everything that leans on what Datasette 0.65 and datasette-graphql do not document.

No other module imports such a name or touches a private attribute. tests/serving/test_internals.py checks
that, and fails when the code that this module relies on changes.
"""

import asyncio
import copy
import sqlite3
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import lru_cache
from typing import Any

from datasette import Response
from datasette.database import Database, QueryInterrupted
from datasette.plugins import pm
from datasette.utils import InvalidSql, await_me_maybe, escape_sqlite
from datasette.utils.asgi import AsgiFileDownload, AsgiStream, Base400
from datasette.views.base import DatasetteError
from datasette_graphql.utils import _schema_cache, schema_for_database_via_cache

__all__ = ["AsgiFileDownload", "AsgiStream", "InvalidSql", "QueryInterrupted", "escape_sqlite"]

MOST_REMEMBERED = 2000
TOO_SLOW = "The query took too long. Try a narrower one."
_FROM_CLIENT = "reno_memos.from_client"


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


def remember_table_rules(datasette: Any) -> None:
    """Cache each table's `allow` rules, for which Datasette copies all metadata many times a page."""
    if not pm.hook.get_metadata.get_hookimpls():  # A plugin's metadata may change at any time.
        datasette._table_permission_allows = lru_cache(maxsize=256)(datasette._table_permission_allows)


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


async def mend_graphql_schema(datasette: Any, database: str | None, mend: Callable[[Any], None]) -> None:
    """Apply `mend`, once, to the graphql-core schema that datasette-graphql will use for the database."""
    cached = await schema_for_database_via_cache(datasette, database)
    if getattr(cached, "mended_for", datasette) is not datasette:
        _schema_cache.clear()  # Every Datasette in the process shares it.
        cached = await schema_for_database_via_cache(datasette, database)
    if not hasattr(cached, "mended_for"):
        mend(cached.schema.graphql_schema)
        cached.mended_for = datasette


def forget_graphql_schemas() -> None:
    """Drop the schemas of an earlier Datasette in this process, which would go on reading its database."""
    _schema_cache.clear()
