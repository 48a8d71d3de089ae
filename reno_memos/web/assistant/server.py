"""The MCP server, over stdio or for one HTTP request. Importing the SDK takes a second."""

import inspect
import json
import logging
from collections.abc import Callable
from importlib import resources
from typing import Any

from datasette import Forbidden, Request
from mcp import types
from mcp.server import Server
from mcp.server.stdio import stdio_server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from pydantic import ValidationError

from reno_memos import __version__
from reno_memos.answers.sources import coverage_notice
from reno_memos.errors import RenoError
from reno_memos.knowledge.city import city_of
from reno_memos.knowledge.store import Store
from reno_memos.web.access import read, store_of
from reno_memos.web.assistant.results import Result, Shelf, as_text
from reno_memos.web.assistant.tools import TOOLS, CheckClaims, Tool
from reno_memos.web.links import Links
from reno_memos.web.pages import require
from reno_memos.web.serving.builds import served_database
from reno_memos.web.serving.draft_limits import admit_draft
from reno_memos.web.serving.questions import in_turn

PageOf = Callable[[str], str] | None

_READ_ONLY = types.ToolAnnotations(read_only_hint=True, idempotent_hint=True, open_world_hint=False)
_WITH_LOGS = (
    "This database was built with --with-logs and holds private people's details, so no assistant may "
    "read it. Its operator must build one without that option."
)


def refuse_private_text(store: Store) -> None:
    """Raise RenoError for a database that holds what a build normally withholds."""
    sql = "SELECT 1 FROM sections WHERE kind = 'log'"
    if store.cached("assistant.has_logs", lambda: store.value(sql)):
        raise RenoError(_WITH_LOGS)


def _listing(tool: type[Tool]) -> types.Tool:
    schema = tool.model_json_schema()
    del schema["title"], schema["description"]
    return types.Tool(
        name=tool.tool_name, description=inspect.getdoc(tool), input_schema=schema, annotations=_READ_ONLY
    )


def _with_arguments(name: str, arguments: dict[str, Any]) -> Tool:
    if name not in TOOLS:
        raise RenoError(f"There is no such tool. The tools are: {', '.join(TOOLS)}.")
    try:
        return TOOLS[name].model_validate({key: item for key, item in arguments.items() if item is not None})
    except ValidationError as error:
        faults = "; ".join(f"{fault['loc'][0]!s:.40}: {fault['msg']}" for fault in error.errors()[:5])
        takes = ", ".join(TOOLS[name].model_fields)
        raise RenoError(f"{faults}. Mend that and call again. {name} takes: {takes}.") from None


async def _is_closed(datasette: Any, request: Any, table: str) -> bool:
    try:
        await require(datasette, request, table)
    except Forbidden:
        return True
    return False


async def _run(datasette: Any, request: Any, page_of: PageOf, tool: Tool) -> Result:
    tables = (*tool.tables, *tool.optional_tables)
    closed = frozenset([table for table in tables if await _is_closed(datasette, request, table)])
    if closed.intersection(tool.tables):
        raise RenoError(
            f"This site does not open {tool.tool_name} to you. Use another tool, and tell the user."
        )
    if isinstance(tool, CheckClaims):
        admit_draft(datasette, request, tool.text)

    def work(store: Store) -> Result:
        refuse_private_text(store)
        result = tool.run(Shelf(store, closed, page_of))
        if closed:
            result["closed_to_you"] = sorted(closed)
        return result

    await served_database(datasette).newest()
    return await (in_turn(datasette, request, work) if tool.is_slow else read(datasette, work))


def _failure(message: str) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(text=message)], is_error=True)


def _server(datasette: Any, request: Any, page_of: PageOf) -> Server[Any]:
    async def list_tools(_context: Any, _params: Any) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[_listing(tool) for tool in TOOLS.values()])

    async def call_tool(_context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            tool = _with_arguments(params.name, params.arguments or {})
            text = as_text(await _run(datasette, request, page_of, tool))
        except RenoError as error:
            return _failure(str(error))
        except Exception:
            logging.getLogger(__name__).exception("%s failed", params.name)
            return _failure("Something went wrong on our side. Try other words or another tool.")
        return types.CallToolResult(
            content=[types.TextContent(text=text)], structured_content=json.loads(text)
        )

    store = store_of(datasette)
    city = city_of(store)
    instructions = resources.files(__package__).joinpath("instructions.txt").read_text(encoding="utf-8")
    return Server(
        "reno-memos",
        version=__version__,
        title=city.site_name,
        instructions=instructions.format(government=city.government, coverage=coverage_notice(store)),
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


async def serve_request(datasette: Any, request: Any, send: Any) -> None:
    """Answer one POST. Nothing is kept between requests, so each gets its own caller's permissions."""
    links = Links(datasette)
    server = _server(datasette, request, lambda global_id: links.absolute(request, links.memo(global_id)))
    manager = StreamableHTTPSessionManager(server, json_response=True, stateless=True)
    async with manager.run():
        await manager.handle_request(request.scope, request.receive, send)


async def serve_stdio(datasette: Any, site: str | None) -> None:
    """Serve until standard input closes. `site` is the address of a site with the same memos."""
    await datasette.invoke_startup()
    links = Links(datasette)
    page_of = (lambda global_id: site.rstrip("/") + links.memo(global_id)) if site else None
    server = _server(datasette, Request.fake("/mcp"), page_of)
    async with stdio_server() as (reading, writing):
        await server.run(reading, writing, server.create_initialization_options())
