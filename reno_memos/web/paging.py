"""One page of a long list."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from reno_memos.knowledge.rows import R
from reno_memos.knowledge.store import Params, Store

PAGE_SIZE = 30

T = TypeVar("T")


@dataclass(frozen=True)
class Page(Generic[T]):
    items: Sequence[T]
    total: int
    number: int
    last: int


def page_number(request: Any) -> int:
    """The page asked for. Anything odd means the first."""
    typed = request.args.get("page", "")
    return max(int(typed), 1) if typed.isdecimal() and len(typed) < 10 else 1


def _within(total: int, number: int, size: int) -> tuple[int, int]:
    last = max(-(-total // size), 1)
    return min(number, last), last


def page_of(items: Sequence[T], number: int, size: int = PAGE_SIZE) -> Page[T]:
    number, last = _within(len(items), number, size)
    return Page(items[(number - 1) * size : number * size], len(items), number, last)


def select_page(
    store: Store, kind: type[R], where: str, order: str, params: Params, number: int, size: int = PAGE_SIZE
) -> Page[R]:
    total = store.value(f"SELECT count(*) FROM {kind.table} WHERE {where}", params)
    number, last = _within(total, number, size)
    clause = f"WHERE {where} ORDER BY {order} LIMIT {size} OFFSET {(number - 1) * size}"
    return Page(store.select(kind, clause, params), total, number, last)
