"""Runs questions and briefings on a few threads of their own, so that browsing never waits for them."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from reno_memos.knowledge.store import Store
from reno_memos.web.access import store_of
from reno_memos.web.pages import PageError
from reno_memos.web.serving.public import is_public
from reno_memos.web.serving.rates import visitor

T = TypeVar("T")

THREADS = 2
# Questions being answered or waiting: in all, and from one visitor to a public site.
MOST_AT_ONCE = 16
MOST_FROM_ONE = 6
RETRY = {"Retry-After": "5"}


class QuestionQueue:
    """A bounded queue. Only the event loop's thread may use it."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(THREADS, "question")
        self._askers: dict[Future[Any], str | None] = {}

    def submit(self, work: Callable[[], T], asker: str | None = None) -> Future[T]:
        """Queue the work, or raise PageError where the queue, or this asker's share of it, is full."""
        # Work that has begun keeps its place until it ends, even if its visitor has left.
        self._askers = {job: who for job, who in self._askers.items() if not job.done()}
        if asker and list(self._askers.values()).count(asker) >= MOST_FROM_ONE:
            raise PageError("You have several questions waiting. Try again in a few seconds.", 429, RETRY)
        if len(self._askers) >= MOST_AT_ONCE:
            raise PageError("Many questions are waiting. Try again in a few seconds, or search.", 503, RETRY)
        job = self._threads.submit(work)
        self._askers[job] = asker
        return job


_queues: WeakKeyDictionary[Any, QuestionQueue] = WeakKeyDictionary()


def queue_of(datasette: Any) -> QuestionQueue:
    if datasette not in _queues:
        _queues[datasette] = QuestionQueue()
    return _queues[datasette]


async def in_turn(datasette: Any, request: Any, work: Callable[[Store], T]) -> T:
    """Run `work` on the store when a question thread is free. It is dropped if the visitor leaves first."""
    store = store_of(datasette)
    asker = visitor(request.scope) if is_public(datasette) else None
    return await asyncio.wrap_future(queue_of(datasette).submit(lambda: work(store), asker))
