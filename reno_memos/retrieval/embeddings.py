"""The embedder that belongs to a database, and likeness to the texts that its build embedded."""

from functools import lru_cache
from pathlib import Path

from reno_memos.knowledge.store import IN_LIST, Store, as_json
from reno_memos.models.embedder import Model, chosen_model, fingerprint, local_files, text_key, unpack


@lru_cache(maxsize=2)
def _loaded(file: Path, expected: str) -> Model:
    """Keyed by fingerprint too, and shared between builds, so that a rebuild leaves one copy in memory."""
    return Model(file)


def model_for(store: Store) -> Model | None:
    """The model that made this database's vectors, where it has any and the model is on this machine."""

    def load() -> Model | None:
        built_with, expected = store.about("embedding_model"), store.about("embedding_fingerprint")
        chosen = chosen_model()
        if not (built_with and expected and chosen):
            return None
        files = (file for name in (built_with, chosen) for file in local_files(name))
        return next(
            (_loaded(file.absolute(), expected) for file in files if fingerprint(file) == expected), None
        )

    return store.cached("embedding model", load)


def similarity(store: Store, question_text: str, texts: list[str]) -> list[float] | None:
    """The cosine of each text with the question, or None without embeddings.

    Texts that the build embedded (see windows.py) are looked up. Any other costs a few milliseconds.
    """
    if (model := model_for(store)) is None:
        return None
    asked = model.embed(question_text)
    keys = [text_key(text) for text in texts]
    sql = (
        f"SELECT key, substr(vectors, slot * {len(asked)} + 1, {len(asked)}) FROM index_texts "
        f"JOIN index_vectors ON index_vectors.id = vectors_id WHERE key {IN_LIST}"
    )
    packed = dict(map(tuple, store.query(sql, [as_json(keys)])))
    stored = dict(zip(packed, unpack(b"".join(packed.values()), len(asked)), strict=True))
    return [
        float((stored[key] if key in stored else model.embed(text)) @ asked)
        for key, text in zip(keys, texts, strict=True)
    ]
