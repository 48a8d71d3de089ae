"""The local embedding model: finding it, downloading it at build time, and turning text into vectors."""

import hashlib
import importlib
import os
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from reno_memos.errors import RenoError
from reno_memos.language.words import fold

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Vectors = NDArray[Any]

MODEL_VARIABLE = "RENO_EMBEDDING_MODEL"
DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
MODEL_FILES = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model_quantized.onnx", "model.onnx")
TOKENIZER_FILE = "tokenizer.json"
MOST_TOKENS = 256
SECONDS_TO_REACH_HUB = 5
# Vectors are stored as one signed byte a dimension. No part of a unit vector comes near 127 / SCALE.
SCALE = 400


def chosen_model() -> str | None:
    """A name on the Hugging Face hub, or a folder. None where embeddings are turned off."""
    name = os.environ.get(MODEL_VARIABLE, "").strip() or DEFAULT_MODEL
    return None if name.lower() == "none" else name


def public_name(name: str) -> str:
    """What the database, which anyone may read, calls the model: of a folder, only its last part."""
    folder = Path(name).expanduser()
    return folder.resolve().name if folder.is_dir() else name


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
    if (folder := Path(name).expanduser()).is_dir():
        folders = [folder]
    else:
        from huggingface_hub import constants

        folders = sorted(
            Path(constants.HF_HUB_CACHE, f"models--{name.replace('/', '--')}").glob("snapshots/*")
        )
    return [file for folder in folders if (file := _model_file(folder))]


def fingerprint(file: Path) -> str:
    """Tells one model from another by its size and samples, so that a cold start need not read it twice."""
    size = file.stat().st_size
    hashed = hashlib.sha256(str(size).encode())
    with file.open("rb") as content:
        for part in range(16):
            content.seek(size * part // 16)
            hashed.update(content.read(16_384))
    return hashed.hexdigest()[:16]


def _tokenizer(file: Path) -> Any:
    tokenizers: Any = importlib.import_module("tokenizers")
    tokenizer = tokenizers.Tokenizer.from_file(str(file))
    if hasattr(tokenizers, "Truncation"):
        tokenizer.padding, tokenizer.truncation = None, tokenizers.Truncation(max_length=MOST_TOKENS)
        return tokenizer.compile()
    # The `nli` extra holds tokenizers below 1.0, which has another API.
    tokenizer.no_padding()
    tokenizer.enable_truncation(MOST_TOKENS)
    return tokenizer


class Model:
    """A sentence encoder with mean pooling. Threads may share it."""

    def __init__(self, file: Path) -> None:
        import onnxruntime

        self.fingerprint = fingerprint(file)
        folder = file.parent if (file.parent / TOKENIZER_FILE).is_file() else file.parent.parent
        self._tokenizer = _tokenizer(folder / TOKENIZER_FILE)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 3
        self._session = onnxruntime.InferenceSession(str(file), options, ["CPUExecutionProvider"])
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


def _download(name: str, warn: Callable[[str], None]) -> None:
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url
    from huggingface_hub.errors import EntryNotFoundError

    # One short request first, since a download retries for a long time before it gives up.
    get_hf_file_metadata(hf_hub_url(name, TOKENIZER_FILE), timeout=SECONDS_TO_REACH_HUB)
    warn(f"Downloading the embedding model {name}. This happens once.")
    hf_hub_download(name, TOKENIZER_FILE)
    for file in MODEL_FILES:
        try:
            hf_hub_download(name, file)
            return
        except EntryNotFoundError:
            continue


def obtain(name: str, warn: Callable[[str], None]) -> Model:
    """The model for a build, downloaded if need be. Raises RenoError where it cannot be had."""
    path = Path(name).expanduser()
    is_folder = path.is_dir() or path.is_absolute() or name.startswith(".")
    # The hub client, the tokenizer and onnxruntime each raise classes of their own, with no common base.
    try:
        if not is_folder and not local_files(name):
            _download(name, warn)
    except Exception as error:
        raise RenoError(f"it could not be downloaded ({type(error).__name__})") from error
    if not (files := local_files(name)):
        raise RenoError(f"it has no {TOKENIZER_FILE} with a model.onnx beside it or in onnx/")
    try:
        model = Model(files[0])
        model.embed("memo")
    except Exception as error:
        raise RenoError(f"{files[0]} could not be run ({type(error).__name__})") from error
    return model
