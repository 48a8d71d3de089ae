"""Local models that come as safetensors, and are converted once to ONNX: the ranker, reader and judge."""

import json
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

from reno_memos.errors import RenoError
from reno_memos.models import hub
from reno_memos.models.embedder import fingerprint

WEIGHTS_FILE, CONFIG_FILE = "model.safetensors", "config.json"
GRAPH_FORMAT = 3
MOST_TOKENS = 320
# A model that is published without a tokenizer file, and the model that it was made from.
PARENTS = {"deepset/roberta-base-squad2": "FacebookAI/roberta-base"}

_loading = threading.Lock()

T = TypeVar("T")


@dataclass(frozen=True)
class Files:
    folder: Path
    tokenizer: Path

    @cached_property
    def graph(self) -> Path:
        from huggingface_hub import constants

        name = f"graph-{GRAPH_FORMAT}-{fingerprint(self.folder / WEIGHTS_FILE)}.onnx"
        return Path(constants.HF_ASSETS_CACHE, "reno-memos", name)

    @property
    def words(self) -> Path:
        """The vector of each token. It is read row by row, since it is a third of the model."""
        return self.graph.with_suffix(".words")

    @property
    def weights(self) -> Path:
        return self.graph.with_suffix(".weights")

    @property
    def is_converted(self) -> bool:
        return all(file.is_file() for file in (self.graph, self.words, self.weights))

    @property
    def config(self) -> dict[str, Any]:
        return dict(json.loads((self.folder / CONFIG_FILE).read_bytes()))


def word_row(config: dict[str, Any]) -> Any:
    import numpy as np

    return np.dtype([("scale", "<f4"), ("vector", "i1", config["hidden_size"])])


def _folder_with(name: str, *files: str) -> Path | None:
    whole = (one for one in hub.local_folders(name) if all((one / file).is_file() for file in files))
    return next(whole, None)


def _whole_copy(name: str) -> Files | None:
    folder = _folder_with(name, WEIGHTS_FILE, CONFIG_FILE)
    parent = _folder_with(PARENTS.get(name, name), hub.TOKENIZER_FILE)
    return Files(folder, parent / hub.TOKENIZER_FILE) if folder and parent else None


class PairModel:
    """Reads two texts together, such as a question and a passage. Threads may share it."""

    def __init__(self, files: Files) -> None:
        self.tokenizer = hub.open_tokenizer(files.tokenizer, MOST_TOKENS)
        self._session = hub.open_session(files.graph)
        self._words, self._row = files.words, word_row(files.config)

    def encode(self, *texts: str) -> list[int]:
        """Return the token ids of a text or a pair, with those that open and close each."""
        plain = tuple(text.encode(errors="replace").decode() for text in texts)
        # Tokenizers 1.0 takes two texts as one argument.
        is_one_argument = len(plain) == 2 and not hasattr(self.tokenizer, "no_padding")
        return list((self.tokenizer.encode(plain) if is_one_argument else self.tokenizer.encode(*plain)).ids)

    def _vectors(self, ids: list[int]) -> Any:
        import numpy as np

        content = bytearray()
        with self._words.open("rb", buffering=0) as file:
            for token in ids:
                file.seek(token * self._row.itemsize)
                content += file.read(self._row.itemsize)
        rows = np.frombuffer(content, self._row)
        return rows["vector"] * rows["scale"][:, None]

    def run(self, ids: list[int]) -> Any:
        import numpy as np

        positions = np.arange(len(ids), dtype=np.int64)[None]
        first_end = ids.index(ids[-1])
        given = {
            "words": self._vectors(ids)[None],
            "positions": positions,
            "parts": (positions > first_end).astype(np.int64),
        }
        return self._session.run(None, given)[0][0]


@dataclass(frozen=True)
class Converted(Generic[T]):
    """A job that such a model does, and how to get the model for it."""

    job: str
    variable: str
    default: str
    architecture: str
    load: Callable[[Files], T]
    # What is lost without it.
    loss: str = "Fewer questions will get a direct answer"
    _loaded: dict[Files, T | None] = field(default_factory=dict)

    def prepare(self, name: str, warn: Callable[[str], None]) -> None:
        """Download and convert a model, unless that is done. Raises RenoError where it cannot be had."""
        if not hub.is_folder(name) and not _whole_copy(name):
            notice = f"Downloading the {self.job} model {name}. This happens once."
            hub.download(name, [(CONFIG_FILE,), (WEIGHTS_FILE,)], lambda: warn(notice))
            hub.download(PARENTS.get(name, name), [(hub.TOKENIZER_FILE,)], lambda: None)
        if not (files := _whole_copy(name)):
            raise RenoError(f"it lacks {hub.TOKENIZER_FILE}, {WEIGHTS_FILE} or {CONFIG_FILE}")
        if not files.is_converted:
            from reno_memos.models.graphs import write_graph

            with hub.failing_as("it could not be converted"):
                write_graph(files, self.architecture)

    def prepare_chosen(self, warn: Callable[[str], None]) -> None:
        """Make the chosen model ready, or say why not. A build calls this, so that no question waits."""
        try:
            if name := hub.chosen(self.variable, self.default):
                self.prepare(name, warn)
        except RenoError as reason:
            warn(
                f"Building without the {self.job} model {name}: {reason}. {self.loss}. "
                f"Build again when online, or set {self.variable} to a model's folder, or to none."
            )

    def installed(self) -> T | None:
        """Return the chosen model if it is ready on this machine. Never uses the network."""
        name = hub.chosen(self.variable, self.default)
        files = _whole_copy(name) if name else None
        if files is None or not files.is_converted:
            return None
        with _loading:
            if files not in self._loaded:
                self._loaded[files] = None
                with suppress(RenoError), hub.failing_as("it could not be run"):
                    self._loaded[files] = self.load(files)
            return self._loaded[files]
