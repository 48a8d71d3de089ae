"""What the site's table pages add to Datasette's: filters that take values as shown, and ranked searches."""

from typing import Any
from urllib.parse import parse_qsl

from reno_memos.retrieval.search import matching_ids
from reno_memos.web.access import read
from reno_memos.web.column_filter import stored_filters
from reno_memos.web.internals import RowChoosingTable, with_arguments
from reno_memos.web.links import Links


class PagedTable(RowChoosingTable):
    async def as_stored(self, request: Any) -> Any:
        """Return the request without a blank search, and with the filter form's values as they are stored."""
        if not request.args.get("_search", "").strip():
            request = with_arguments(request, _search=None)
        if not any(name.startswith("_filter_column") for name in request.args):
            return request
        form = dict(parse_qsl(request.query_string))
        stored = await read(self.ds, stored_filters, request.url_vars["table"], form)
        return with_arguments(request, **stored)

    def ranked_search(self, request: Any) -> str:
        """Return the search by which the memos are to be ordered, or the empty string."""
        has_own_order = any(request.args.get(name) for name in ("_sort", "_sort_desc", "_searchmode"))
        if has_own_order or request.url_vars["table"] != "memos":
            return ""
        return str(request.args.get("_search", "").strip())

    async def rank(self, search: str, keys: set[str]) -> list[str]:
        ranked = await read(self.ds, matching_ids, search)
        return [global_id for global_id in dict.fromkeys([*ranked, *sorted(keys)]) if global_id in keys]

    def address_of_page(self, request: Any, token: str) -> str:
        links = Links(self.ds)
        return links.absolute(request, links.changed(request, _next=token))
