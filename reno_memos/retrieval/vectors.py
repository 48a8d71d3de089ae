"""Embeds the windows at build time. Vectors are kept in .reno/, so that a rebuild embeds only what is new."""

import json
import os
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from reno_memos.cache_file import CacheFile
from reno_memos.errors import RenoError
from reno_memos.knowledge.records import Memo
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


class _Writer:
    def __init__(
        self,
        connection: sqlite3.Connection,
        model: Model,
        cache: CacheFile,
        pool: ThreadPoolExecutor,
    ) -> None:
        self.connection, self.model, self.cache, self.pool = connection, model, cache, pool

    def _vectors(self, texts: dict[int, str]) -> dict[int, bytes]:
        known = {key: vector for key in texts if (vector := self.cache.get(str(key)))}
        missing = [key for key in texts if key not in known]
        made = dict(
            zip(missing, map(pack, self.pool.map(self.model.embed, map(texts.get, missing))), strict=True)
        )
        self.cache.put((str(key), vector) for key, vector in made.items())
        return known | made

    def write(self, windows: list[Window], global_id: str | None = None) -> None:
        keys = [text_key(window.text) for window in windows]
        found = self._vectors({key: window.text for key, window in zip(keys, windows, strict=True)})
        vectors = b"".join(found[key] for key in keys)
        sections = json.dumps([window.section for window in windows])
        row = self.connection.execute(
            "INSERT INTO index_vectors (global_id, sections, vectors) VALUES (?, ?, ?)",
            [global_id, sections, vectors],
        ).lastrowid
        self.connection.executemany(
            "INSERT OR IGNORE INTO index_texts VALUES (?, ?, ?)",
            [(key, row, slot) for slot, key in enumerate(keys) if windows[slot].section is None],
        )
        if global_id:
            centre = unit(unpack(vectors, len(found[keys[0]])).mean(axis=0))
            self.connection.execute("INSERT INTO index_centres VALUES (?, ?)", [global_id, pack(centre)])


def write_vectors(
    connection: sqlite3.Connection, store: Store, warn: Callable[[str], None]
) -> dict[str, str]:
    """Fill the vector tables, and return the facts for `about`. With no model to be had, say so and go on."""
    if (name := chosen_model()) is None:
        return {}
    try:
        model = obtain(name, warn)
    except RenoError as reason:
        warn(
            f"Building without the embedding model {name}: {reason}. Questions will be matched by their "
            f"words alone (FTS5). Build again when online, or set {MODEL_VARIABLE} "
            "to a model's folder, or to none."
        )
        return {}
    ids = [row[0] for row in store.query("SELECT global_id FROM memos ORDER BY rowid")]
    others = [Window(text) for text in sorted({row[0] for sql in OTHER_TEXTS for row in store.query(sql)})]
    threads = min(os.cpu_count() or 1, MOST_THREADS)
    cache_path = state_folder() / f"vectors-{CACHE_FORMAT}-{model.fingerprint}.sqlite"
    with closing(CacheFile(cache_path)) as cache, ThreadPoolExecutor(threads) as pool:
        writer = _Writer(connection, model, cache, pool)
        for global_id in track(ids, "Embedding memos"):
            writer.write(memo_windows(store.memos([global_id])[0], store.sections(global_id)), global_id)
        for start in track(range(0, len(others), TEXTS_IN_A_ROW), "Embedding findings"):
            writer.write(others[start : start + TEXTS_IN_A_ROW])
    return {"embedding_model": public_name(name), "embedding_fingerprint": model.fingerprint}


def forget_unused_vectors(store: Store) -> None:
    """Erase the cached vectors of every text that this database does not hold."""
    texts = {row[0] for sql in OTHER_TEXTS for row in store.query(sql)}
    keys = set(map(text_key, texts))
    for memo in store.select(Memo):
        keys.update(text_key(window.text) for window in memo_windows(memo, store.sections(memo.global_id)))
    for path in state_folder().glob("vectors-*.sqlite"):
        with closing(CacheFile(path)) as cache:
            cache.keep_keys(map(str, keys))
