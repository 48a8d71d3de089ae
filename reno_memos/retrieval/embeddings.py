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


def stored_similarity(store: Store, question_text: str, texts: list[str]) -> dict[str, float]:
    """Return the cosine with the question of each text that the build embedded (see windows.py)."""
    if (model := model_for(store)) is None:
        return {}
    asked = model.embed(question_text)
    keys = {text: text_key(text) for text in texts}
    sql = (
        f"SELECT key, substr(vectors, slot * {len(asked)} + 1, {len(asked)}) FROM index_texts "
        f"JOIN index_vectors ON index_vectors.id = vectors_id WHERE key {IN_LIST}"
    )
    packed = store.pairs(sql, [as_json(keys.values())])
    cosines = dict(zip(packed, (unpack(b"".join(packed.values()), len(asked)) @ asked).tolist(), strict=True))
    return {text: cosines[key] for text, key in keys.items() if key in cosines}


def similarity(store: Store, question_text: str, texts: list[str]) -> list[float] | None:
    """Return the cosine of each text with the question, or None without embeddings.

    A text that the build did not embed costs a few milliseconds.
    """
    if (model := model_for(store)) is None:
        return None
    stored, asked = stored_similarity(store, question_text, texts), model.embed(question_text)
    return [stored[text] if text in stored else float(model.embed(text) @ asked) for text in texts]
