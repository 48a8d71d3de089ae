"""Results of slow per-memo work, kept in .reno/ so that a rebuild redoes only what is new."""

import hashlib
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter, ValidationError

import reno_build
import reno_memos.knowledge
import reno_memos.language
from reno_memos.cache_file import CacheFile
from reno_memos.knowledge.city import load_city
from reno_memos.paths import files_under, layers

T = TypeVar("T")


def digest(*parts: object) -> str:
    """A hash of bytes, and of anything with a stable `repr`, such as records."""
    hashed = hashlib.sha256()
    for part in parts:
        hashed.update(part if isinstance(part, bytes) else repr(part).encode())
        hashed.update(b"\0")
    return hashed.hexdigest()


def code_digest(*packages: ModuleType) -> str:
    """Changes with these packages' code, and with the word lists and weights that they hold."""
    files = (file for package in packages for file in sorted(Path(*package.__path__).rglob("*")))
    return digest(*(file.read_bytes() for file in files if file.is_file() and file.suffix != ".pyc"))


def _rules_digest() -> str:
    """Changes with the code, the registry and the city: all that rules depend on besides their input."""
    code = code_digest(reno_build, reno_memos.knowledge, reno_memos.language)
    files = [file for folder in layers("registry") for file in files_under(folder) if file.is_file()]
    return digest(load_city(), code, *(file.read_bytes() for file in files))


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


class Cache:
    """Typed results, which are dropped when the code, the registry or the city's settings change."""

    def __init__(self, path: Path) -> None:
        self._file = CacheFile(path)
        self._rules = _rules_digest()
        self._file.keep_versions(["", self._rules])
        self.computed: Counter[str] = Counter()
        self._used: set[str] = set()

    def get(
        self, step: str, key: object, shape: type[T], compute: Callable[[], T], lasting: bool = False
    ) -> T:
        """The result of `compute`, a value of type `shape`, for the input that `key` stands for.

        A `lasting` result, such as a paid reply or a scan's text, outlives changes to code and registry.
        """
        adapter = _adapter(cast(Any, shape))
        hashed = digest(step, key)
        self._used.add(hashed)
        if stored := self._file.get(hashed):
            with suppress(ValidationError):
                return cast(T, adapter.validate_json(stored))
        stored = adapter.dump_json(compute())
        self.computed[step] += 1
        self._file.put([(hashed, stored)], "" if lasting else self._rules)
        # Read back, so that a first build and a rebuild agree to the letter: 5 comes back as 5.0.
        return cast(T, adapter.validate_json(stored))

    def forget_unused(self) -> None:
        """Erase every result that was not asked for since the cache was opened."""
        self._file.keep_keys(self._used)

    def close(self) -> None:
        self._file.close()
