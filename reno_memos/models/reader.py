"""The local reader, which marks the words of a passage that answer a question, or says that none do."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from reno_memos.errors import RenoError
from reno_memos.models import hub
from reno_memos.models.embedder import fingerprint
from reno_memos.paths import write_whole

MODEL_VARIABLE = "RENO_READER_MODEL"
DEFAULT_MODEL = "deepset/tinyroberta-squad2"
WEIGHTS_FILE = "model.safetensors"
GRAPH_FORMAT = 1
MOST_TOKENS, LONGEST_SPAN = 192, 30

_loading = threading.Lock()


@dataclass(frozen=True)
class Span:
    text: str
    # The score of these words less that of "no answer here". Below 0, the reader would give none.
    margin: float


class Reader:
    """An extractive question-answering model. Threads may share it."""

    def __init__(self, folder: Path) -> None:
        self._tokenizer = hub.open_tokenizer(folder / hub.TOKENIZER_FILE, MOST_TOKENS)
        self._session = hub.open_session(_graph_file(folder))
        self._separator = self._tokenizer.token_to_id("</s>")
        self.read = lru_cache(maxsize=1_024)(self._read)

    def _read(self, question: str, passage: str) -> Span:
        import numpy as np

        pair = [text.encode(errors="replace").decode() for text in (question, passage)]
        encoded = (
            self._tokenizer.encode(tuple(pair))
            if _takes_pairs(self._tokenizer)
            else self._tokenizer.encode(*pair)
        )
        ids = np.array([encoded.ids], np.int64)
        scores = self._session.run(None, {"ids": ids, "positions": np.arange(ids.size)[None]})[0][0]
        first = encoded.ids.index(self._separator) + 2
        spans = scores[first:-1, 0, None] + scores[None, first:-1, 1]
        if not spans.size:
            return Span("", float("-inf"))
        lengths = np.arange(len(spans))[None] - np.arange(len(spans))[:, None]
        spans[(lengths < 0) | (lengths >= LONGEST_SPAN)] = -np.inf
        start, end = divmod(int(spans.argmax()), len(spans))
        text = self._tokenizer.decode(encoded.ids[first + start : first + end + 1]).strip()
        return Span(text, float(spans[start, end] - scores[0].sum()))


def _takes_pairs(tokenizer: object) -> bool:
    """Return True for tokenizers 1.0, which takes two texts as one argument."""
    return not hasattr(tokenizer, "no_padding")


def chosen_reader() -> str | None:
    return hub.chosen(MODEL_VARIABLE, DEFAULT_MODEL)


def _graph_file(folder: Path) -> Path:
    from huggingface_hub import constants

    name = f"reader-{GRAPH_FORMAT}-{fingerprint(folder / WEIGHTS_FILE)}.onnx"
    return Path(constants.HF_ASSETS_CACHE, "reno-memos", name)


def _whole_copy(name: str) -> Path | None:
    needed = (hub.TOKENIZER_FILE, WEIGHTS_FILE, "config.json")
    whole = (
        folder for folder in hub.local_folders(name) if all((folder / file).is_file() for file in needed)
    )
    return next(whole, None)


def prepare(name: str, warn: Callable[[str], None]) -> None:
    """Download and convert the reader, unless that is done. Raises RenoError where it cannot be had."""
    if not hub.is_folder(name) and not _whole_copy(name):
        notice = f"Downloading the reading model {name}. This happens once."
        hub.download(name, [("config.json",), (WEIGHTS_FILE,)], lambda: warn(notice))
    if not (folder := _whole_copy(name)):
        raise RenoError(f"it lacks {hub.TOKENIZER_FILE}, {WEIGHTS_FILE} or config.json")
    if not _graph_file(folder).is_file():
        from reno_memos.models.reader_graph import reader_graph

        with hub.failing_as("it could not be converted"):
            write_whole(_graph_file(folder), reader_graph(folder))


def prepare_for_answers(warn: Callable[[str], None]) -> None:
    """Make the chosen reader ready, or say why it is not. A build calls this, so that no question waits."""
    try:
        if name := chosen_reader():
            prepare(name, warn)
    except RenoError as reason:
        warn(
            f"Building without the reading model {name}: {reason}. Fewer questions will get a direct answer. "
            f"Build again when online, or set {MODEL_VARIABLE} to a model's folder, or to none."
        )


@lru_cache(maxsize=1)
def _loaded(folder: Path) -> Reader | None:
    try:
        with hub.failing_as("the reader could not be run"):
            return Reader(folder)
    except RenoError:
        return None


def installed_reader() -> Reader | None:
    """Return the chosen reader if it is ready on this machine. Never uses the network."""
    name = chosen_reader()
    folder = _whole_copy(name) if name else None
    if folder is None or not _graph_file(folder).is_file():
        return None
    with _loading:
        return _loaded(folder)
