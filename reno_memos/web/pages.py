"""The replies that every page gives: HTML, JSON, CSV and errors."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from datasette import Response

from reno_memos.errors import RenoError
from reno_memos.knowledge.records import Memo
from reno_memos.spreadsheet import csv_text
from reno_memos.web.access import DATABASE

CORS = {"Access-Control-Allow-Origin": "*"}


class PageError(RenoError):
    """Raise it in any route: the reader gets the message with this status, as JSON on a JSON route."""

    def __init__(self, message: str, status: int = 400, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(message)
        self.status, self.headers = status, dict(headers or {})


async def require(datasette: Any, request: Any, *tables: str) -> None:
    """Apply Datasette's permissions to a page that shows memos, and rows of these other tables."""
    for table in ("memos", *tables):
        await datasette.ensure_permissions(
            request.actor, [("view-table", (DATABASE, table)), ("view-database", DATABASE), "view-instance"]
        )


async def render(
    datasette: Any, request: Any, template: str, context: Mapping[str, Any] | None = None, status: int = 200
) -> Any:
    return Response.html(await datasette.render_template(template, dict(context or {}), request), status)


def json_reply(content: object, status: int = 200, *, cors: bool = True) -> Any:
    """Dataclasses become objects. Pass `cors=False` where the route spends or stores anything."""
    return Response.json(content, status, headers=dict(CORS) if cors else {}, default=asdict)


def memo_reference(memo: Memo) -> dict[str, str | None]:
    """How JSON replies name a memo."""
    return {name: getattr(memo, name) for name in ("global_id", "title", "date_published", "source_url")}


def json_error(message: str, status: int) -> Any:
    """An error in the shape of Datasette's own."""
    return json_reply({"ok": False, "error": message, "status": status}, status)


def text_reply(text: str, content_type: str, headers: Mapping[str, str] | None = None) -> Any:
    return Response(text, headers={**CORS, **(headers or {})}, content_type=f"{content_type}; charset=utf-8")


def csv_reply(name: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Any:
    """A download called `name`.csv. The name must come from code."""
    disposition = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    return text_reply(csv_text(headings, rows), "text/csv", disposition)
