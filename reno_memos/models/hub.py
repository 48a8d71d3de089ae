"""Finds a local model by name or folder, downloads it when asked, and opens its parts."""

import importlib
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from reno_memos.errors import RenoError

TOKENIZER_FILE = "tokenizer.json"
SECONDS_TO_REACH_HUB = 5
# The default models are pinned, because our weights were fitted with these very files.
REVISIONS = {
    "Xenova/all-MiniLM-L6-v2": "751bff37182d3f1213fa05d7196b954e230abad9",
    "cross-encoder/ms-marco-MiniLM-L6-v2": "233902d25c440f23af6f7d6e94d2946bac0bee0a",
    "deepset/roberta-base-squad2": "adc3b06f79f797d1c575d5479d6f5efe54a9e3b4",
    "FacebookAI/roberta-base": "e2da8e2f811d1448a5b465c236feacd80ffbac7b",
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli": "6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
}


def chosen(variable: str, default: str) -> str | None:
    """Return a name on the Hugging Face hub or a folder, or None where the variable turns the model off."""
    name = os.environ.get(variable, "").strip() or default
    return None if name.lower() == "none" else name


def is_folder(name: str) -> bool:
    path = Path(name).expanduser()
    return path.is_dir() or path.is_absolute() or name.startswith(".")


def local_folders(name: str) -> list[Path]:
    """Return the copies of a model that are on this machine, the pinned one first. Never uses the network."""
    if is_folder(name):
        return [Path(name).expanduser()]
    from huggingface_hub import constants

    snapshots = Path(constants.HF_HUB_CACHE, f"models--{name.replace('/', '--')}").glob("snapshots/*")
    return sorted(snapshots, key=lambda folder: (folder.name != REVISIONS.get(name), folder.name))


@contextmanager
def failing_as(problem: str) -> Iterator[None]:
    """Turn any error into a RenoError. The model libraries each raise classes of their own."""
    try:
        yield
    except RenoError:
        raise
    except Exception as error:
        raise RenoError(f"{problem} ({type(error).__name__})") from error


def download(name: str, wanted: list[tuple[str, ...]], announce: Callable[[], None]) -> None:
    """Download the first file that exists of each group in `wanted`. The very first must exist."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url
    from huggingface_hub.errors import EntryNotFoundError

    revision = REVISIONS.get(name)
    with failing_as("it could not be downloaded"):
        # One short request first, since a download retries for a long time before it gives up.
        get_hf_file_metadata(hf_hub_url(name, wanted[0][0], revision=revision), timeout=SECONDS_TO_REACH_HUB)
        announce()
        for group in wanted:
            for file in group:
                try:
                    hf_hub_download(name, file, revision=revision)
                    break
                except EntryNotFoundError:
                    continue


def open_tokenizer(file: Path, most_tokens: int) -> Any:
    tokenizers: Any = importlib.import_module("tokenizers")
    tokenizer = tokenizers.Tokenizer.from_file(str(file))
    if hasattr(tokenizers, "Truncation"):
        tokenizer.padding, tokenizer.truncation = None, tokenizers.Truncation(max_length=most_tokens)
        return tokenizer.compile()
    # The `nli` extra holds tokenizers below 1.0, which has another API.
    tokenizer.no_padding()
    tokenizer.enable_truncation(most_tokens)
    return tokenizer


def open_session(file: Path) -> Any:
    """Return an ONNX session that uses one thread, so that one question leaves the other cores free."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 3
    options.enable_cpu_mem_arena = False  # The arena never gives memory back, and is no faster here.
    return onnxruntime.InferenceSession(str(file), options, ["CPUExecutionProvider"])
