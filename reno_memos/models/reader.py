"""The local reader, which marks the words of a passage that answer a question, or says that none do."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from reno_memos.models.converted import MOST_TOKENS, Converted, Files, PairModel

LONGEST_SPAN, LONGEST_QUESTION = 30, 48


class Passage(NamedTuple):
    # A title or a heading. It is read, and never marked.
    lead: str
    text: str


@dataclass(frozen=True)
class Span:
    text: str
    # The score of these words less that of "no answer here". Below 0, the reader would give none.
    margin: float


class Reader:
    def __init__(self, files: Files) -> None:
        self._model = PairModel(files)
        self.read = lru_cache(maxsize=512)(self._read)

    def _read(self, question: str, passages: tuple[Passage, ...]) -> tuple[Span, ...]:
        """Return the best words of each passage. They are read as one text, so that they compete."""
        opening, *asked, closing = self._model.encode(question)
        ids, places = [opening, *asked[:LONGEST_QUESTION], closing, closing], []
        for passage in passages:
            ids += self._words(passage.lead)
            start = len(ids)
            ids += self._words(passage.text)
            places.append(slice(start, len(ids)))
        ids = ids[: MOST_TOKENS - 1]
        scores = self._model.run([*ids, closing])[:-1]
        return tuple(self._best(ids[place], scores[place], scores[0].sum()) for place in places)

    def _words(self, text: str) -> list[int]:
        return self._model.encode(f" {text}")[1:-1] if text else []

    def _best(self, ids: list[int], scores: Any, no_answer: float) -> Span:
        import numpy as np

        if not ids:
            return Span("", float("-inf"))
        spans = scores[:, 0, None] + scores[None, :, 1]
        lengths = np.arange(len(ids))[None] - np.arange(len(ids))[:, None]
        spans[(lengths < 0) | (lengths >= LONGEST_SPAN)] = -np.inf
        start, end = divmod(int(spans.argmax()), len(ids))
        text = self._model.tokenizer.decode(ids[start : end + 1]).strip()
        return Span(text, float(spans[start, end] - no_answer))


READER = Converted(
    "reading", "RENO_READER_MODEL", "deepset/roberta-base-squad2", "RobertaForQuestionAnswering", Reader
)
