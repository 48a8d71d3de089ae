"""What every stage of a build can use."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from reno_build.cache import Cache
from reno_memos.knowledge.city import City, load_city
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.registry import Registry
from reno_memos.knowledge.sources import Sources
from reno_memos.retrieval.vectors import Encoder


@dataclass(frozen=True, kw_only=True)
class Options(Sources):
    """What the user asked for: the sources, and the database to build from them."""

    db: Path


@dataclass(frozen=True)
class Context:
    options: Options
    registry: Registry
    resolver: Resolver
    cache: Cache
    warn: Callable[[str], None]
    city: City = field(default_factory=load_city)

    @cached_property
    def encoder(self) -> Encoder:
        return Encoder(self.warn)
