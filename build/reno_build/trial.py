"""Runs the stages of a build on a few texts, and leaves no file behind. Evaluations use it."""

from collections.abc import Callable, Sequence
from contextlib import chdir
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from shutil import rmtree
from tempfile import TemporaryDirectory

from reno_build.cache import Cache
from reno_build.collection import Collection
from reno_build.context import Context, Options
from reno_build.pipeline import STAGES, read_inputs
from reno_memos.models.embedder import public_name


class Trial:
    """Builds that share one registry and one embedder, and nothing else."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._temporary = TemporaryDirectory()
        self._folder = Path(self._temporary.name)
        options = Options(None, self._folder / "documents", db=self._folder / "reno.db")
        registry, resolver, _ = read_inputs(options, warn)
        self.context = Context(options, registry, resolver, Cache(Path(":memory:")), warn)
        encoder = self.context.encoder
        self.embedding_model = public_name(encoder.name) if encoder.name and encoder.model else None

    def build(self, texts: Sequence[str], until: object = None) -> Collection:
        """Return what the stages make of the texts. `until` is a stage to stop before."""
        # The id ledger, in data/, must not carry one build's memos into the next.
        for name in ("documents", "data"):
            rmtree(self._folder / name, ignore_errors=True)
        (self._folder / "documents").mkdir()
        for number, text in enumerate(texts):
            (self._folder / "documents" / f"memo-{number}.txt").write_text(text, encoding="utf-8")
        collection = Collection()
        with chdir(self._folder):
            for stage in takewhile(lambda stage: stage is not until, STAGES):
                # Invented memos may be dated after the clock, which must not change a score.
                collection = replace(stage(collection, self.context), today=None)
        return collection

    def close(self) -> None:
        self.context.encoder.close()
        self.context.cache.close()
        self._temporary.cleanup()
