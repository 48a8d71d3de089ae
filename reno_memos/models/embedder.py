"""The local embedding model: finding it, downloading it at build time, and turning text into vectors."""

import hashlib
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from reno_memos.errors import RenoError
from reno_memos.language.words import fold
from reno_memos.models import hub
from reno_memos.models.hub import TOKENIZER_FILE

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Vectors = NDArray[Any]

MODEL_VARIABLE = "RENO_EMBEDDING_MODEL"
DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
MODEL_FILES = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model_quantized.onnx", "model.onnx")
MOST_TOKENS = 256
# Vectors are stored as one signed byte a dimension. No part of a unit vector comes near 127 / SCALE.
SCALE = 400


def chosen_model() -> str | None:
    return hub.chosen(MODEL_VARIABLE, DEFAULT_MODEL)


def public_name(name: str) -> str:
    """What the database, which anyone may read, calls the model: of a folder, only its last part."""
    folder = Path(name).expanduser()
    return folder.resolve().name if folder.is_dir() else name


@lru_cache(maxsize=20_000)
def text_key(text: str) -> int:
    """What a text's vector is stored under."""
    return int.from_bytes(
        hashlib.blake2b(fold(text).encode(errors="replace"), digest_size=8).digest(), signed=True
    )


def _model_file(folder: Path) -> Path | None:
    files = (folder / name for name in MODEL_FILES if (folder / TOKENIZER_FILE).is_file())
    return next((file for file in files if file.is_file()), None)


def local_files(name: str) -> list[Path]:
    """The ONNX files of this model that are on this machine. Never touches the network."""
    return [file for folder in hub.local_folders(name) if (file := _model_file(folder))]


def fingerprint(file: Path) -> str:
    """Tells one model from another by its size and samples, so that a cold start need not read it twice."""
    size = file.stat().st_size
    hashed = hashlib.sha256(str(size).encode())
    with file.open("rb") as content:
        for part in range(16):
            content.seek(size * part // 16)
            hashed.update(content.read(16_384))
    return hashed.hexdigest()[:16]


class Model:
    """A sentence encoder with mean pooling. Threads may share it."""

    def __init__(self, file: Path) -> None:
        self.fingerprint = fingerprint(file)
        folder = file.parent if (file.parent / TOKENIZER_FILE).is_file() else file.parent.parent
        self._tokenizer = hub.open_tokenizer(folder / TOKENIZER_FILE, MOST_TOKENS)
        self._session = hub.open_session(file)
        self._inputs = [given.name for given in self._session.get_inputs()]
        self.embed = lru_cache(maxsize=2_048)(self._embed)

    def knows(self, word: str) -> bool:
        """Whether this is a word of the model's own vocabulary, and so no typo."""
        return self._tokenizer.token_to_id(word) is not None

    def _embed(self, text: str) -> "Vectors":
        # One text at a time: in a batch, a quantised model's output depends on the other texts.
        import numpy as np

        ids = np.array([self._tokenizer.encode(fold(text).encode(errors="replace").decode()).ids], np.int64)
        given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        output = self._session.run(None, {name: given[name] for name in self._inputs})[0][0]
        return unit(output.mean(axis=0) if output.ndim == 2 else output)


def unit(vector: "Vectors") -> "Vectors":
    length = float((vector @ vector) ** 0.5)
    return vector / (length or 1.0)


def pack(vector: "Vectors") -> bytes:
    return (vector * SCALE).round().clip(-127, 127).astype("int8").tobytes()


def unpack(content: bytes, dimensions: int) -> "Vectors":
    import numpy as np

    vectors = np.frombuffer(content, np.int8).reshape(-1, dimensions).astype(np.float32)
    vectors *= 1 / SCALE
    return vectors


def obtain(name: str, warn: Callable[[str], None]) -> Model:
    """Return the model for a build, downloaded if need be. Raises RenoError where it cannot be had."""
    if not hub.is_folder(name) and not local_files(name):
        notice = f"Downloading the embedding model {name}. This happens once."
        hub.download(name, [(TOKENIZER_FILE,), MODEL_FILES], lambda: warn(notice))
    if not (files := local_files(name)):
        raise RenoError(f"it has no {TOKENIZER_FILE} with a model.onnx beside it or in onnx/")
    with hub.failing_as(f"{files[0]} could not be run"):
        model = Model(files[0])
        model.embed("memo")
    return model
