"""Local models that come as safetensors, and are converted once to ONNX: the ranker and the reader."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

from reno_memos.errors import RenoError
from reno_memos.models import hub
from reno_memos.models.embedder import fingerprint
from reno_memos.paths import write_whole

WEIGHTS_FILE = "model.safetensors"
GRAPH_FORMAT = 2
MOST_TOKENS = 192

_loading = threading.Lock()

T = TypeVar("T")


def _graph_file(folder: Path) -> Path:
    from huggingface_hub import constants

    name = f"graph-{GRAPH_FORMAT}-{fingerprint(folder / WEIGHTS_FILE)}.onnx"
    return Path(constants.HF_ASSETS_CACHE, "reno-memos", name)


def _whole_copy(name: str) -> Path | None:
    needed = (hub.TOKENIZER_FILE, WEIGHTS_FILE, "config.json")
    whole = (
        folder for folder in hub.local_folders(name) if all((folder / file).is_file() for file in needed)
    )
    return next(whole, None)


class PairModel:
    """Reads a question together with a passage. Threads may share it."""

    def __init__(self, folder: Path) -> None:
        self.tokenizer = hub.open_tokenizer(folder / hub.TOKENIZER_FILE, MOST_TOKENS)
        self._session = hub.open_session(_graph_file(folder))

    def run(self, question: str, passage: str, separator: str) -> tuple[list[int], int, Any]:
        """Return the pair's token ids, where the question's closing separator stands, and the output."""
        import numpy as np

        pair = [text.encode(errors="replace").decode() for text in (question, passage)]
        # Tokenizers 1.0 takes two texts as one argument.
        takes_pairs = not hasattr(self.tokenizer, "no_padding")
        ids = (self.tokenizer.encode(tuple(pair)) if takes_pairs else self.tokenizer.encode(*pair)).ids
        end = ids.index(self.tokenizer.token_to_id(separator))
        positions = np.arange(len(ids), dtype=np.int64)[None]
        given = {
            "ids": np.array([ids], np.int64),
            "positions": positions,
            "parts": (positions > end).astype(np.int64),
        }
        return ids, end, self._session.run(None, given)[0][0]


@dataclass(frozen=True)
class Converted(Generic[T]):
    """A job that such a model does, and how to get the model for it."""

    job: str
    variable: str
    default: str
    architecture: str
    load: Callable[[Path], T]
    _loaded: dict[Path, T | None] = field(default_factory=dict)

    def prepare(self, name: str, warn: Callable[[str], None]) -> None:
        """Download and convert a model, unless that is done. Raises RenoError where it cannot be had."""
        if not hub.is_folder(name) and not _whole_copy(name):
            notice = f"Downloading the {self.job} model {name}. This happens once."
            hub.download(name, [("config.json",), (WEIGHTS_FILE,)], lambda: warn(notice))
        if not (folder := _whole_copy(name)):
            raise RenoError(f"it lacks {hub.TOKENIZER_FILE}, {WEIGHTS_FILE} or config.json")
        if not _graph_file(folder).is_file():
            from reno_memos.models.graphs import graph_of

            with hub.failing_as("it could not be converted"):
                write_whole(_graph_file(folder), graph_of(folder, self.architecture))

    def prepare_chosen(self, warn: Callable[[str], None]) -> None:
        """Make the chosen model ready, or say why not. A build calls this, so that no question waits."""
        try:
            if name := hub.chosen(self.variable, self.default):
                self.prepare(name, warn)
        except RenoError as reason:
            warn(
                f"Building without the {self.job} model {name}: {reason}. Fewer questions will get a direct "
                f"answer. Build again when online, or set {self.variable} to a model's folder, or to none."
            )

    def installed(self) -> T | None:
        """Return the chosen model if it is ready on this machine. Never uses the network."""
        name = hub.chosen(self.variable, self.default)
        folder = _whole_copy(name) if name else None
        if folder is None or not _graph_file(folder).is_file():
            return None
        with _loading:
            if folder not in self._loaded:
                self._loaded[folder] = None
                with suppress(RenoError), hub.failing_as("it could not be run"):
                    self._loaded[folder] = self.load(folder)
            return self._loaded[folder]
