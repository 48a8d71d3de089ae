"""How a page reaches the database."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from reno_memos.errors import RenoError
from reno_memos.knowledge.store import Store

DATABASE = "reno"

T = TypeVar("T")
_stores: WeakKeyDictionary[Any, Store] = WeakKeyDictionary()


def store_of(datasette: Any) -> Store:
    """The store of the build that this Datasette serves."""
    if datasette not in _stores:
        if DATABASE not in datasette.databases:
            raise RenoError("There is no reno.db here. Run `reno-memos build`, then start the site again.")
        _stores[datasette] = Store.open(Path(datasette.get_database(DATABASE).path))
    return _stores[datasette]


async def read(datasette: Any, work: Callable[[Store], T]) -> T:
    """Run `work` on the store in a thread, so that other visitors do not wait for it."""
    return await asyncio.to_thread(work, store_of(datasette))
