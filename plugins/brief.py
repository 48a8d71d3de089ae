"""The briefing page and its downloads."""

from typing import Any

from datasette import hookimpl

from reno_memos.web import brief


@hookimpl
def register_routes() -> list[tuple[str, Any]]:
    return [
        (r"^/brief$", brief.brief_page),
        (r"^/brief\.(?P<extension>md|html|docx)$", brief.brief_file),
    ]
