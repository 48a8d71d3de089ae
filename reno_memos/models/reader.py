"""The local reader, which marks the words of a passage that answer a question, or says that none do."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from reno_memos.models.converted import Converted, PairModel

LONGEST_SPAN = 30


@dataclass(frozen=True)
class Span:
    text: str
    # The score of these words less that of "no answer here". Below 0, the reader would give none.
    margin: float


class Reader:
    def __init__(self, folder: Path) -> None:
        self._model = PairModel(folder)
        self.read = lru_cache(maxsize=1_024)(self._read)

    def _read(self, question: str, passage: str) -> Span:
        import numpy as np

        ids, separator, scores = self._model.run(question, passage, "</s>")
        first = separator + 2
        spans = scores[first:-1, 0, None] + scores[None, first:-1, 1]
        if not spans.size:
            return Span("", float("-inf"))
        lengths = np.arange(len(spans))[None] - np.arange(len(spans))[:, None]
        spans[(lengths < 0) | (lengths >= LONGEST_SPAN)] = -np.inf
        start, end = divmod(int(spans.argmax()), len(spans))
        text = self._model.tokenizer.decode(ids[first + start : first + end + 1]).strip()
        return Span(text, float(spans[start, end] - scores[0].sum()))


READER = Converted(
    "reading", "RENO_READER_MODEL", "deepset/tinyroberta-squad2", "RobertaForQuestionAnswering", Reader
)
