"""Closes a table to whoever may not see the tables that its text comes from."""

from typing import Any

from reno_memos.web.plugin import DATABASE

TEXT_FROM: dict[tuple[str, str], tuple[str, ...]] = {
    (DATABASE, table): ("sections", "memos") for table in ("statements", "meeting_items", "ward_mentions")
}
TEXT_FROM[DATABASE, "connections"] = ("findings",)


async def may_see(datasette: Any, actor: Any, table: str) -> bool:
    return bool(await datasette.permission_allowed(actor, "view-table", (DATABASE, table), default=True))


async def table_permission(datasette: Any, actor: Any, resource: tuple[str, str]) -> bool | None:
    """Return False where a source of the table's text is closed. None leaves it to the table's own rules."""
    for source in TEXT_FROM.get(resource, ()):
        if not await may_see(datasette, actor, source):
            return False
    return None
