"""The route `/mcp`. It loads the SDK at its first use, so that the site starts without it."""

import asyncio
import importlib
from typing import Any

from datasette import Forbidden

from reno_memos.web.pages import require
from reno_memos.web.serving.asgi import Refusal, Send


async def mcp_view(datasette: Any, request: Any, send: Send) -> None:
    try:
        await require(datasette, request)
    except Forbidden:
        return await Refusal(403, "This site does not open its memos to you.").send(request.scope, send)
    if request.method != "POST":
        message = "This address is for an assistant. Add it to yours as an MCP server (streamable HTTP)."
        return await Refusal(405, message, {"allow": "POST"}).send(request.scope, send)
    server = await asyncio.to_thread(importlib.import_module, f"{__package__}.server")
    await server.serve_request(datasette, request, send)
    return None
