"""The local judge, which says whether a statement follows from a passage, or conflicts with it."""

from dataclasses import dataclass
from functools import lru_cache

from reno_memos.models.converted import Converted, Files, PairModel


@dataclass(frozen=True)
class Odds:
    """Both are log odds, from about -7 to 7. Where both are low, the passage does not say."""

    follows: float
    conflicts: float


class Judge:
    def __init__(self, files: Files) -> None:
        self._model = PairModel(files)
        places = {label.lower(): int(place) for place, label in files.config["id2label"].items()}
        self._order = [places[label] for label in ("entailment", "neutral", "contradiction")]
        self.odds = lru_cache(maxsize=512)(self._odds)

    def _odds(self, passage: str, statement: str) -> Odds:
        import numpy as np

        follows, neither, conflicts = self._model.run(self._model.encode(passage, statement))[self._order]
        return Odds(
            float(follows - np.logaddexp(neither, conflicts)),
            float(conflicts - np.logaddexp(neither, follows)),
        )


JUDGE = Converted(
    "judging",
    "RENO_JUDGE_MODEL",
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
    "DebertaV2ForSequenceClassification",
    Judge,
    loss="The checker will match words alone, and let more false claims through",
)
