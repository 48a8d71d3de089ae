"""Mends datasette-graphql: the status and wording of its errors, and the cursors of its edges.

It answers each table field with a request to the table's JSON route, and resolves that page's `rows` and
`next`.
"""

import json
import re
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from graphql import GraphQLError, GraphQLObjectType, GraphQLSchema

from reno_memos.web import internals
from reno_memos.web.plugin import DATABASE
from reno_memos.web.serving.asgi import START, App, Message, Receive, Scope, Send

# The table route's complaints, in GraphQL's terms.
_REWORDED = {
    r"_size must be <= (\d+)": r"`first` must be at most \1. For more, pass pageInfo's endCursor as `after`.",
    r"_size must be a positive integer": "`first` must not be negative.",
    r"_where= is not allowed": "`where` is free SQL, which this site does not allow. Use `filter`.",
}
# A number of rows to skip, and the page cursor from which to count them.
_EDGE_CURSOR = re.compile(r"([1-9][0-9]{0,8})@(.*)", re.S)


def with_graphql_status(send: Send) -> Send:
    """Answer a fault in the query with 400, where datasette-graphql sends 500."""

    async def mended_send(message: Message) -> None:
        await send(message | {"status": 400} if message.get("status") == 500 else message)

    return mended_send


async def run_table_request(app: App, scope: Scope, receive: Receive, send: Send) -> None:
    """Run the request behind one field. Raise its error, which datasette-graphql would read as rows."""
    reply: list[Message] = []

    async def keep(message: Message) -> None:
        reply.append(message)

    await app(scope, receive, keep)
    if reply[0]["type"] == START and reply[0]["status"] >= 400 and scope["path"].endswith(".json"):
        error = json.loads(b"".join(message["body"] for message in reply[1:]))["error"]
        for complaint, wording in _REWORDED.items():
            error = re.sub(complaint, wording, error)
        raise GraphQLError(error)
    for message in reply:
        await send(message)


def _edges(page: dict[str, Any], _info: Any) -> list[dict[str, Any]]:
    """Give each row a cursor that holds under any order. The stock one is a bare key, which does not."""
    return [
        {"cursor": f"{number}@{page['after']}", "node": row} for number, row in enumerate(page["rows"], 1)
    ]


def _taking_edge_cursors(resolve_page: Callable[..., Any]) -> Callable[..., Any]:
    async def resolve(root: Any, info: Any, after: str | None = None, **arguments: Any) -> Any:
        if edge := _EDGE_CURSOR.fullmatch(after or ""):
            skipped = await resolve_page(root, info, after=edge[2], **arguments | {"first": int(edge[1])})
            if skipped["next"] is None:
                return skipped | {"rows": []}
            after = skipped["next"]
        return await resolve_page(root, info, after=after, **arguments) | {"after": after or ""}

    return resolve


def _mend_cursors(schema: GraphQLSchema) -> None:
    for kind in schema.type_map.values():
        if not isinstance(kind, GraphQLObjectType):
            continue
        if {"edges", "pageInfo"} <= kind.fields.keys():
            kind.fields["edges"].resolve = _edges
        for field in kind.fields.values():
            if {"first", "after"} <= field.args.keys():
                field.resolve = _taking_edge_cursors(field.resolve)


async def mend_schema(datasette: Any, scope: Scope) -> None:
    """Mend the schema that this request will run against, if it is that of our database."""
    named = scope["path"] == f"/graphql/{DATABASE}"
    by_default = scope["path"] == "/graphql" and datasette.get_database().name == DATABASE
    if named or by_default:
        with suppress(sqlite3.DatabaseError):  # The endpoint will meet it too, and report it.
            await internals.mend_graphql_schema(datasette, DATABASE if named else None, _mend_cursors)
