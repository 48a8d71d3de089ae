"""A progress bar for long work, on standard error."""

import sys
import time
from collections.abc import Collection, Iterator
from typing import TypeVar

T = TypeVar("T")
SECONDS_BETWEEN_LINES = 5


def track(items: Collection[T], description: str) -> Iterator[T]:
    """Yield the items: under a bar on a terminal, else with a line now and then, as suits a log."""
    if items and sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import track as bar

        yield from bar(items, description, console=Console(stderr=True), transient=True)
        return
    shown = time.monotonic()
    for done, item in enumerate(items, 1):
        yield item
        if time.monotonic() - shown > SECONDS_BETWEEN_LINES:
            print(f"{description}: {done:,} of {len(items):,}", file=sys.stderr)
            shown = time.monotonic()
