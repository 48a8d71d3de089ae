"""The lists with filters, and CSV for spreadsheets."""

from functools import partial
from typing import Any

from datasette import hookimpl

from reno_memos.web.downloads import with_spreadsheets
from reno_memos.web.trackers import TRACKERS, tracker_view


@hookimpl
def register_routes() -> list[tuple[str, Any]]:
    return [(rf"^/(?P<name>{'|'.join(TRACKERS)})(?P<format>\.csv)?$", tracker_view)]


@hookimpl
def asgi_wrapper(datasette: Any) -> Any:
    return partial(with_spreadsheets, datasette)
