"""How a page reaches the database."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from reno_memos.knowledge.store import Store
from reno_memos.web.plugin import DATABASE
from reno_memos.web.serving.builds import current_build

__all__ = ["DATABASE", "read", "store_of"]

T = TypeVar("T")


def store_of(datasette: Any) -> Store:
    """The store of the build that this request is served from."""
    return current_build(datasette).store


async def read(datasette: Any, work: Callable[[Store], T]) -> T:
    """Run `work` on the store in a thread, so that other visitors do not wait for it."""
    return await asyncio.to_thread(work, store_of(datasette))
