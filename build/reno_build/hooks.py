"""The pluggy hooks of the build. Other packages register under the entry-point group `reno_memos`."""

from collections.abc import Iterable
from pathlib import Path
from types import ModuleType

import pluggy

from reno_build.collection import Collection
from reno_memos.knowledge.records import Finding

PROJECT = "reno_memos"
hookspec = pluggy.HookspecMarker(PROJECT)
hookimpl = pluggy.HookimplMarker(PROJECT)


class Hooks:
    @hookspec(firstresult=True)
    def read_document(self, path: Path) -> list[str] | None:
        """Return the text of each page, or None for a kind of file that this reader does not know.

        A format without pages gives one item. Raise RenoError for a file that cannot be read.
        """

    @hookspec
    def detect_findings(self, collection: Collection) -> Iterable[Finding] | None:
        """Return what this detector finds in the memos, their figures and their promises."""


def plugin_manager(built_in: Iterable[ModuleType]) -> pluggy.PluginManager:
    """The given built-in implementations, and those of every installed package, which go first."""
    manager = pluggy.PluginManager(PROJECT)
    manager.add_hookspecs(Hooks)
    for module in built_in:
        manager.register(module)
    manager.load_setuptools_entrypoints(PROJECT)
    return manager
