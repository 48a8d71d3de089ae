"""What every stage of a build can use."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal

from reno_build.cache import Cache
from reno_memos.knowledge.city import City, load_city
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.registry import Registry
from reno_memos.knowledge.sources import Sources
from reno_memos.retrieval.vectors import Encoder


@dataclass(frozen=True)
class Options:
    """What the user asked for. `catalog` is None for a build from documents alone."""

    db: Path
    catalog: Path | None
    documents: Path | None = None
    listing: Path | None = None
    engine: Literal["rules", "claude"] = "rules"
    batch: bool = False
    with_logs: bool = False

    @property
    def sources(self) -> Sources:
        return Sources(self.catalog, self.documents, self.listing, self.engine, self.batch, self.with_logs)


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
