"""How often one visitor may ask."""

import ipaddress
import math
import time

from cachetools import LRUCache

from reno_memos.web.serving.asgi import Scope

MOST_VISITORS = 20_000


def visitor(scope: Scope) -> str:
    """The visitor's address. An IPv6 household has a whole /64."""
    host = str((scope.get("client") or ["unknown"])[0])
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


class RateLimit:
    """A token bucket for each visitor: `turns` at once, and as many again over `seconds`."""

    def __init__(self, turns: int, seconds: float) -> None:
        self._turns, self._seconds = turns, seconds
        self._buckets: LRUCache[str, tuple[float, float]] = LRUCache(MOST_VISITORS)

    def wait(self, who: str, turns: int = 1) -> int:
        """Take so many turns and return 0, or return the seconds until there are enough."""
        now = time.monotonic()
        left, then = self._buckets.get(who, (self._turns, now))
        left = min(self._turns, left + (now - then) * self._turns / self._seconds)
        self._buckets[who] = (left - turns if left >= turns else left, now)
        return 0 if left >= turns else math.ceil((turns - left) * self._seconds / max(self._turns, 1))
