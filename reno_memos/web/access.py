"""How a page reaches the database."""

import asyncio
import sqlite3
from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeVar

from reno_memos.errors import RenoError
from reno_memos.knowledge.city import City, city_of, working_city
from reno_memos.knowledge.store import Store
from reno_memos.web.plugin import DATABASE
from reno_memos.web.serving.builds import current_build

__all__ = ["DATABASE", "read", "served_city", "store_of"]

P = ParamSpec("P")
T = TypeVar("T")


def store_of(datasette: Any) -> Store:
    """The store of the build that this request is served from."""
    return current_build(datasette).store


def served_city(datasette: Any) -> City:
    """The city of the build that is being served, or the working directory's if there is none to read."""
    try:
        return city_of(store_of(datasette))
    except (RenoError, sqlite3.Error):
        return working_city()


async def read(
    datasette: Any, work: Callable[Concatenate[Store, P], T], *args: P.args, **kwargs: P.kwargs
) -> T:
    """Run `work` on the store in a thread, so that other visitors do not wait for it."""
    return await asyncio.to_thread(work, store_of(datasette), *args, **kwargs)
