"""The local ranker, which scores how well a passage answers a question."""

from functools import lru_cache

from reno_memos.models.converted import Converted, Files, PairModel


class Ranker:
    def __init__(self, files: Files) -> None:
        self._model = PairModel(files)
        self.score = lru_cache(maxsize=2_048)(self._score)

    def _score(self, question: str, passage: str) -> float:
        """Return about -11 for a passage on another subject, and up to 11 for one that answers."""
        return float(self._model.run(self._model.encode(question, passage))[0])


RANKER = Converted(
    "ranking",
    "RENO_RANKER_MODEL",
    "cross-encoder/ms-marco-MiniLM-L6-v2",
    "BertForSequenceClassification",
    Ranker,
)
