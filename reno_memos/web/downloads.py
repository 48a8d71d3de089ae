"""Turns any CSV reply into one for a spreadsheet, where its address has `_for=spreadsheet`.

Programs read the plain `.csv` routes, so those stay as they are.
"""

import csv
import io
from collections.abc import Sequence
from typing import Any

from datasette import Request

from reno_memos.knowledge.city import city_of
from reno_memos.language.words import slug
from reno_memos.spreadsheet import BYTE_ORDER_MARK, csv_rows, csv_safe, within_a_cell
from reno_memos.web.access import DATABASE, store_of
from reno_memos.web.cells import LIST_COLUMNS, MEMO_COLUMNS, items_of
from reno_memos.web.links import Links
from reno_memos.web.serving.asgi import (
    BODY,
    App,
    Message,
    Receive,
    Scope,
    Send,
    starts_text_file,
    with_headers,
)
from reno_memos.web.templating import titles
from reno_memos.web.wording import heading, plain

CSV_TYPE = "text/csv; charset=utf-8"
LONGEST_FILE_NAME = 100
# The lists' own CSV has the page's headings.
_MEMO_HEADINGS = {*MEMO_COLUMNS, *map(heading, MEMO_COLUMNS)}
_TITLE_HEADINGS = {"title", "memo_title", "source_title", "Memo titles"}


def _item_text(item: object) -> str:
    """An item of a JSON list. Evidence says whose words it is."""
    if isinstance(item, dict) and {"global_id", "source", "text"} <= item.keys():
        return f"{item['global_id']} ({plain(item['source'], 'source')}): {item['text']}"
    return "" if item is None else str(item)


class _Sheet:
    """Rewrites the rows of one reply: lists as text, and a title and a link for each memo."""

    def __init__(self, datasette: Any, request: Any) -> None:
        self._store = store_of(datasette)
        self._links = Links(datasette)
        self._request = request
        self._columns: list[str] = []

    @property
    def file_name(self) -> str:
        """The site, the page and what was chosen on it: `reno-memos-promises-overdue.csv`."""
        page, args = self._request.path.rpartition("/")[2].removesuffix(".csv"), self._request.args
        chosen = [args[key] for key in args if key == "_search" or not key.startswith(("_", "sql", "page"))]
        parts = [city_of(self._store).site_name, "query" if page == DATABASE else page, *chosen]
        return f"{slug(' '.join(parts))[:LONGEST_FILE_NAME]}.csv"

    def rewritten(self, text: str) -> str:
        """Some whole rows of the reply, of which the very first holds the headings."""
        rows = [row for row in csv.reader(io.StringIO(text.removeprefix(BYTE_ORDER_MARK), newline="")) if row]
        if self._columns or not rows:
            return csv_rows(map(self._row, rows))
        self._columns = rows[0]
        return BYTE_ORDER_MARK + csv_rows([self._headings(), *map(self._row, rows[1:])])

    def _headings(self) -> list[str]:
        added = []
        for column in self._columns:
            if column in _MEMO_HEADINGS:
                joint = "_" if column.islower() else " "
                added += [f"{column}{joint}{suffix}" for suffix in self._added()]
        return [*self._columns, *added]

    def _added(self) -> list[str]:
        return ["link"] if _TITLE_HEADINGS.intersection(self._columns) else ["title", "link"]

    def _row(self, row: Sequence[str]) -> list[object]:
        cells: list[object] = []
        added: list[object] = []
        for column, cell in zip(self._columns, row, strict=False):
            if cell.startswith("[") and column in (*LIST_COLUMNS, *MEMO_COLUMNS, "evidence"):
                cell = str(csv_safe("; ".join(map(_item_text, items_of(cell)))))
            cells.append(cell)
            if column in _MEMO_HEADINGS:
                about = self._about(cell.split("; "))
                added += [csv_safe(about[suffix]) for suffix in self._added()]
        return [within_a_cell(cell) for cell in (*cells, *added)]

    def _about(self, ids: Sequence[str]) -> dict[str, str]:
        known = titles(self._store)
        memos = [key for key in ids if key in known]
        return {
            "title": "; ".join(known[key] for key in memos),
            "link": " ".join(self._links.absolute(self._request, self._links.memo(key)) for key in memos),
        }


def _sending_a_sheet(datasette: Any, request: Any, send: Send) -> Send:
    sheet = None

    async def send_sheet(message: Message) -> None:
        nonlocal sheet
        if starts_text_file(message):
            sheet = _Sheet(datasette, request)
            disposition = f'attachment; filename="{sheet.file_name}"'
            message = with_headers(message, {"content-type": CSV_TYPE, "content-disposition": disposition})
        elif sheet and message["type"] == BODY:
            message = message | {"body": sheet.rewritten(message.get("body", b"").decode()).encode()}
        await send(message)

    return send_sheet


def with_spreadsheets(datasette: Any, app: App) -> App:
    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        is_csv = scope["type"] == "http" and scope["path"].endswith(".csv")
        if is_csv and b"_for=spreadsheet" in scope["query_string"].split(b"&"):
            send = _sending_a_sheet(datasette, Request(scope, receive), send)
        await app(scope, receive, send)

    return wrapped
