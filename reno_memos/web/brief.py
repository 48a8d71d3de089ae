"""The briefing page and its downloads. A GET is written by rules; a POST may go on to a model."""

import asyncio
from base64 import b64encode
from dataclasses import replace
from typing import Any

from datasette import Response
from markupsafe import Markup

from reno_memos.briefing import LONGEST_TOPIC, brief, read_since
from reno_memos.briefing.as_html import article
from reno_memos.briefing.formats import FORMATS, as_file
from reno_memos.briefing.plan import outline_as_read
from reno_memos.briefing.prose import model_briefing
from reno_memos.briefing.results import Briefing
from reno_memos.briefing.scope import UnknownTopic
from reno_memos.briefing.template import read_template
from reno_memos.errors import RenoError
from reno_memos.language.words import slug
from reno_memos.web.access import store_of
from reno_memos.web.ask import allowed_model, form_of, over_limit
from reno_memos.web.links import Links
from reno_memos.web.pages import PageError, render, require
from reno_memos.web.serving.questions import in_turn

# An outline travels in the address of a download, which the server bounds.
LONGEST_PASTED = 4000
_TABLES = (
    "statements",
    "threads",
    "flags",
    "decisions",
    "metrics",
    "metric_points",
    "commitments",
    "findings",
    "background",
)


async def _fields(datasette: Any, request: Any) -> dict[str, str]:
    await require(datasette, request, *_TABLES)
    form = await form_of(request)
    return {name: form.get(name, "").strip() for name in ("topic", "outline", "since")}


async def _keyless(datasette: Any, request: Any, fields: dict[str, str]) -> Briefing:
    topic, outline, since = fields["topic"], fields["outline"], fields["since"]
    return await in_turn(
        datasette,
        request,
        lambda store: brief(
            store, topic, read_template(outline) if outline else None, read_since(since) if since else None
        ),
    )


def _file_name(briefing: Briefing, extension: str) -> str:
    return f"{slug(f'briefing {briefing.plan.topic}')[:80]}.{extension}"


def _downloads(links: Links, briefing: Briefing, fields: dict[str, str]) -> list[tuple[str, str, str]]:
    """Label, address and file name. A model's briefing is carried in the link, so it is paid for once."""
    is_keyless = all(part.engine == "rules" for part in briefing.write)
    return [
        (
            label,
            links.page(f"/brief.{extension}", **fields)
            if is_keyless
            else f"data:{media_type};base64,{b64encode(as_file(briefing, extension)).decode()}",
            _file_name(briefing, extension),
        )
        for extension, (label, media_type) in FORMATS.items()
    ]


async def brief_file(datasette: Any, request: Any) -> Any:
    extension = request.url_vars["extension"]
    briefing = await _keyless(datasette, request, await _fields(datasette, request))
    headers = {"Content-Disposition": f'attachment; filename="{_file_name(briefing, extension)}"'}
    content = await asyncio.to_thread(as_file, briefing, extension)
    return Response(content, headers=headers, content_type=FORMATS[extension][1])


async def brief_page(datasette: Any, request: Any) -> Any:
    fields, links = await _fields(datasette, request), Links(datasette)
    model = await allowed_model(datasette, request)
    context = {"fields": fields, "model": model, "longest": LONGEST_TOPIC, "longest_outline": LONGEST_PASTED}
    if not fields["topic"]:
        return await render(datasette, request, "brief.html", context)
    try:
        briefing = await _keyless(datasette, request, fields)
    except PageError:
        raise
    except RenoError as error:
        status = 200 if isinstance(error, UnknownTopic) else 400
        return await render(datasette, request, "brief.html", context | {"problem": str(error)}, status)
    if model and request.method == "POST":
        if refusal := over_limit(datasette, request, model):
            briefing = replace(briefing, notice=f"{briefing.notice} {refusal}")
        else:
            briefing = await model_briefing(store_of(datasette), model, briefing)
    shown = {
        "briefing": briefing,
        "article": Markup(article(briefing, links.memo)),
        "as_read": list(outline_as_read(briefing)) if fields["outline"] else [],
        "downloads": await asyncio.to_thread(_downloads, links, briefing, fields),
    }
    return await render(datasette, request, "brief.html", context | shown)
