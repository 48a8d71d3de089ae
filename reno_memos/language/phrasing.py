"""Writes lists and counts for readers."""

from collections.abc import Iterable


def listed(items: Iterable[str], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *rest, final = list(items) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """`1 memo`, `3 memos`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
