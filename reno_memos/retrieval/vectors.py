"""Embeds the windows at build time. Vectors are kept in .reno/, so that a rebuild embeds only what is new."""

import json
import os
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import cached_property

from reno_memos.cache_file import CacheFile
from reno_memos.errors import RenoError
from reno_memos.knowledge.records import Memo
from reno_memos.knowledge.statements import statements_of
from reno_memos.knowledge.store import Store
from reno_memos.models.embedder import (
    MODEL_VARIABLE,
    Model,
    chosen_model,
    obtain,
    pack,
    public_name,
    text_key,
    unit,
    unpack,
)
from reno_memos.paths import state_folder
from reno_memos.progress import track
from reno_memos.retrieval.windows import OTHER_TEXTS, Window, memo_windows

CACHE_FORMAT = 1
TEXTS_IN_A_ROW = 32
MOST_THREADS = 8


class Encoder:
    """The embedding model of one build. It is loaded when first needed, and its vectors are cached."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._cache: CacheFile | None = None
        self._pool = ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_THREADS))
        self.name = chosen_model()
        self.used_keys: set[int] = set()

    @cached_property
    def model(self) -> Model | None:
        """None where embeddings are off. Also None, with a warning, where the model cannot be had."""
        try:
            return obtain(self.name, self._warn) if self.name else None
        except RenoError as reason:
            self._warn(
                f"Building without the embedding model {self.name}: {reason}. Questions will be matched by "
                f"their words alone (FTS5). Build again when online, or set {MODEL_VARIABLE} "
                "to a model's folder, or to none."
            )
            return None

    def packed(self, texts: Sequence[str]) -> list[bytes]:
        """Return each text's vector as it is stored."""
        assert self.model
        if self._cache is None:
            self._cache = CacheFile(
                state_folder() / f"vectors-{CACHE_FORMAT}-{self.model.fingerprint}.sqlite"
            )
        keys = [text_key(text) for text in texts]
        self.used_keys.update(keys)
        known = {key: vector for key in keys if (vector := self._cache.get(str(key)))}
        missing = {key: text for key, text in zip(keys, texts, strict=True) if key not in known}
        made = dict(zip(missing, map(pack, self._pool.map(self.model.embed, missing.values())), strict=True))
        if made:
            self._cache.put((str(key), vector) for key, vector in made.items())
        return [known.get(key) or made[key] for key in keys]

    def close(self) -> None:
        self._pool.shutdown()
        if self._cache:
            self._cache.close()


def _write_windows(
    connection: sqlite3.Connection, encoder: Encoder, windows: list[Window], global_id: str | None = None
) -> None:
    found = encoder.packed([window.text for window in windows])
    vectors = b"".join(found)
    sections = json.dumps([window.section for window in windows])
    row = connection.execute(
        "INSERT INTO index_vectors (global_id, sections, vectors) VALUES (?, ?, ?)",
        [global_id, sections, vectors],
    ).lastrowid
    connection.executemany(
        "INSERT OR IGNORE INTO index_texts VALUES (?, ?, ?)",
        [(text_key(window.text), row, slot) for slot, window in enumerate(windows)],
    )
    if global_id:
        centre = unit(unpack(vectors, len(found[0])).mean(axis=0))
        connection.execute("INSERT INTO index_centres VALUES (?, ?)", [global_id, pack(centre)])


def write_vectors(connection: sqlite3.Connection, store: Store, encoder: Encoder) -> dict[str, str]:
    """Fill the vector tables, and return the facts for `about`. With no model, write nothing."""
    if not (encoder.name and encoder.model):
        return {}
    ids = store.column("SELECT global_id FROM memos ORDER BY rowid")
    others = [Window(text) for text in sorted({row[0] for sql in OTHER_TEXTS for row in store.query(sql)})]
    for global_id in track(ids, "Embedding memos"):
        (memo,) = store.memos([global_id])
        windows = memo_windows(memo, statements_of(store, memo))
        _write_windows(connection, encoder, windows, global_id)
    for start in track(range(0, len(others), TEXTS_IN_A_ROW), "Embedding findings"):
        _write_windows(connection, encoder, others[start : start + TEXTS_IN_A_ROW])
    return {"embedding_model": public_name(encoder.name), "embedding_fingerprint": encoder.model.fingerprint}


def forget_unused_vectors(store: Store, used_keys: Iterable[int]) -> None:
    """Erase the cached vectors of every text that this database does not hold and its build did not use."""
    texts = {row[0] for sql in OTHER_TEXTS for row in store.query(sql)}
    keys = {*map(text_key, texts), *used_keys}
    for memo in store.select(Memo):
        keys.update(text_key(window.text) for window in memo_windows(memo, statements_of(store, memo)))
    for path in state_folder().glob("vectors-*.sqlite"):
        with closing(CacheFile(path)) as cache:
            cache.keep_keys(map(str, keys))
