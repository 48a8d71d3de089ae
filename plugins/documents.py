"""Our copies of the memos' PDFs."""

from typing import Any

from datasette import hookimpl

from reno_memos.web.pdf_views import download_view, page_image_view


@hookimpl
def register_routes() -> list[tuple[str, Any]]:
    return [
        (r"^/documents/(?P<id>[A-Z0-9-]+)\.pdf$", download_view),
        (r"^/documents/(?P<id>[A-Z0-9-]+)/(?P<page>[0-9]{1,5})\.png$", page_image_view),
    ]
