"""The ask page, permalinks to answers, and their ratings."""

from typing import Any

from datasette import hookimpl

from reno_memos.web import ask, ask_saved


@hookimpl
def register_routes() -> list[tuple[str, Any]]:
    return [
        (r"^/ask$", ask.ask_page),
        (r"^/ask\.json$", ask.ask_json),
        (r"^/answers$", ask_saved.keep_answer),
        (r"^/answers/(?P<id>\w+)(?P<json>\.json)?$", ask_saved.saved_page),
        (r"^/rate$", ask_saved.rating_page),
    ]
