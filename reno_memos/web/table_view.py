"""Datasette's table view, with paging that reaches every row once and searches that are ranked.

Datasette 0.65 breaks a sort's ties by key on every page but the first, so it skips rows, and it can order
rows only by a column. No hook reaches either. So this view lets Datasette filter, count and facet, chooses
the rows of the page itself, and has Datasette fetch those. It leans on `TableView.data` and on the shape of
the SQL that it returns.
"""

import json
import re
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl, urlencode

from datasette import Request, Response
from datasette.filters import FilterArguments
from datasette.utils import escape_sqlite, path_from_row_pks, tilde_encode
from datasette.views.table import TableView

from reno_memos.knowledge.store import as_json
from reno_memos.retrieval.search import matching_ids
from reno_memos.web.access import DATABASE, read
from reno_memos.web.column_filter import stored_filters
from reno_memos.web.links import Links
from reno_memos.web.pages import PageError

_QUERY = re.compile(r"select .+? (?P<rows>from .+)order by (?P<order>.+) limit (?P<limit>\d+)", re.S)
# Our `_next`. Datasette's own are keys, in which a full stop is always escaped.
_AFTER = "after."
_PAGE_FILTER = "reno_memos.page_filter"


@dataclass(frozen=True)
class _Listing:
    """The rows that pass the filters, taken from Datasette's query for the first page."""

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
            query["rows"], data["query"]["params"], query["order"], int(query["limit"]) - 1, key_columns
        )

    @property
    def key(self) -> str:
        return ", ".join(map(escape_sqlite, self.key_columns))

    def only(self, keys: list[list[Any]]) -> Any:
        """A filter that passes just the rows with these keys."""
        parts = ", ".join(f"json_extract(value, '$[{n}]')" for n in range(len(self.key_columns)))
        clause = f"({self.key}) IN (SELECT {parts} FROM json_each(:page_keys))"
        return FilterArguments([clause], {"page_keys": as_json(keys)})

    def in_order(self, rows: list[Any], keys: list[list[Any]]) -> list[Any]:
        by_key = {path_from_row_pks(row, self.key_columns, use_rowid=False): row for row in rows}
        return [by_key[",".join(tilde_encode(str(part)) for part in key)] for key in keys]


def page_filter(request: Any) -> Any:
    """Return the filter that holds Datasette to the rows chosen for one page, if there is one."""
    return request.scope.get(_PAGE_FILTER)


def _with_arguments(request: Any, **args: object) -> Any:
    kept = [pair for pair in parse_qsl(request.query_string, keep_blank_values=True) if pair[0] not in args]
    query = urlencode([*kept, *(pair for pair in args.items() if pair[1] is not None)])
    return Request({**request.scope, "query_string": query.encode()}, request.receive)


def _offset(token: str, prefix: str) -> int | None:
    """Return the number of rows before the page, or None for a `_next` that is not ours."""
    match = re.fullmatch(rf"{re.escape(prefix)}([0-9]{{1,15}})", token or f"{prefix}0")
    return int(match[1]) if match else None


class PagedTable(TableView):
    async def data(
        self, request: Any, default_labels: bool = False, _next: Any = None, _size: Any = None
    ) -> Any:
        request = await self._as_stored(request)
        search = self._ranked_search(request)
        prefix = "" if search else _AFTER
        offset = _offset(_next or request.args.get("_next", ""), prefix)
        if offset is None and search:
            raise PageError("In a ranked search, _next is the number of memos to skip.")
        if offset is None:
            return await super().data(request, default_labels, _next, _size)

        request = _with_arguments(request, _next=None)
        first = await super().data(request, default_labels, None, _size)
        if isinstance(first, Response) or not self._needs_choosing(request, first[0], search, offset):
            return first
        data, first_context, templates = first
        listing = _Listing.of(data)
        size = listing.page_size
        keys = await self._keys_from(listing, search, offset)

        narrowed = _with_arguments(request, _nofacet=1, _nocount=1, _nosuggest=1)
        narrowed.scope[_PAGE_FILTER] = listing.only(keys[:size])
        fetched, _, _ = await super().data(narrowed, default_labels, None, _size)

        links = Links(self.ds)
        following = f"{prefix}{offset + size}" if 0 < size < len(keys) else None
        data["rows"] = listing.in_order(fetched["rows"], keys[:size])
        data["next"] = following
        data["next_url"] = following and links.absolute(request, links.changed(request, _next=following))
        if search:
            data["human_description_en"] = data["human_description_en"].rpartition(" sorted by ")[0]

        async def context() -> dict[str, Any]:
            previous = f"{prefix}{offset - size}" if offset > size else None
            return {**await first_context(), "offset": offset, "previous": previous}

        return data, context, templates

    async def _as_stored(self, request: Any) -> Any:
        """Return the request without a blank search, and with the filter form's values as they are stored."""
        if not request.args.get("_search", "").strip():
            request = _with_arguments(request, _search=None)
        if not any(name.startswith("_filter_column") for name in request.args):
            return request
        form = dict(parse_qsl(request.query_string))
        stored = await read(self.ds, lambda store: stored_filters(store, request.url_vars["table"], form))
        return _with_arguments(request, **stored)

    @staticmethod
    def _ranked_search(request: Any) -> str:
        """Return the search by which the memos are to be ordered, or the empty string."""
        has_own_order = any(request.args.get(name) for name in ("_sort", "_sort_desc", "_searchmode"))
        if has_own_order or request.url_vars["table"] != "memos":
            return ""
        return str(request.args.get("_search", "").strip())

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
            return [list(row) for row in await self.ds.execute(DATABASE, sql, listing.params)]
        sql = f"SELECT json_group_array(global_id) {listing.from_where}"
        found = set(json.loads((await self.ds.execute(DATABASE, sql, listing.params)).single_value()))
        ranked = await read(self.ds, lambda store: matching_ids(store, search))
        ids = [global_id for global_id in dict.fromkeys([*ranked, *sorted(found)]) if global_id in found]
        return [[global_id] for global_id in ids[offset : offset + count]]
