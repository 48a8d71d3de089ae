"""The City's own words: a memo cut into short passages, and the passage that bears out a statement."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial

from reno_memos.knowledge.amounts import find_figures
from reno_memos.knowledge.dates import without_dates
from reno_memos.knowledge.records import Evidence, Memo, MetricPoint
from reno_memos.knowledge.store import Store
from reno_memos.knowledge.text import sentence_spans, sentences, squash, stems

LONGEST_PASSAGE = 420
_ROW_END = re.compile(r"(?:[0-9][0-9%)*]?|N/A)\s*$")
_ENOUGH_SHARED = 0.3


@dataclass(frozen=True)
class Passage:
    """A sentence, a bullet point or a table row, verbatim but for white space."""

    text: str
    heading: str
    stems: frozenset[str]
    figures: frozenset[float]
    is_row: bool


def figures_in(text: str) -> frozenset[float]:
    return frozenset(figure.value for figure in find_figures(without_dates(text)))


def _rows(text: str) -> Iterator[str]:
    """A table has no full stops, so it is cut after each line that ends in a figure."""
    row = ""
    for line in text.splitlines():
        if len(row) + len(line) > LONGEST_PASSAGE:
            yield row
            row = ""
        row = f"{row} {line}"
        if _ROW_END.search(line):
            yield row
            row = ""
    yield row


def _cut(store: Store, global_id: str) -> tuple[Passage, ...]:
    passages = []
    for section in store.sections(global_id):
        if section.kind in ("header", "log"):
            continue
        for start, end in sentence_spans(section.text):
            span = section.text[start:end]
            is_table = (
                len(span) > LONGEST_PASSAGE or sum(map(bool, map(_ROW_END.search, span.split("\n")))) > 2
            )
            for text in map(squash, _rows(span) if is_table else [span]):
                if len(text) > 8:
                    found = frozenset(stems(text)), figures_in(text)
                    passages.append(Passage(text, section.heading or "", *found, is_table))
    return tuple(passages)


def passages_of(store: Store, global_id: str) -> tuple[Passage, ...]:
    def cutter() -> Callable[[str], tuple[Passage, ...]]:
        return lru_cache(maxsize=256)(partial(_cut, store))

    return store.cached("answers.passages", cutter)(global_id)


def _best_passage(passages: tuple[Passage, ...], statement: str) -> Passage | None:
    wanted, figures = frozenset(stems(statement)), figures_in(statement)

    def shared(passage: Passage) -> float:
        by_words = len(wanted & passage.stems) / (len(wanted) + 0.15 * len(passage.stems - wanted) or 1)
        by_figures = len(figures & passage.figures) / len(figures) if figures else 0
        return by_words + (0.7 * by_figures if by_words else 0)

    best = max(passages, key=shared, default=None)
    return best if best and shared(best) >= _ENOUGH_SHARED else None


def evidence_for(store: Store, memo: Memo, statement: str) -> Evidence:
    """The passage that a statement about this memo rests on, or else the statement, marked as ours."""
    if passage := _best_passage(passages_of(store, memo.global_id), statement):
        return Evidence(memo.global_id, "memo", passage.text)
    return Evidence(memo.global_id, "summary", statement)


def evidence_for_point(store: Store, point: MetricPoint) -> Evidence | None:
    """Where the memo, or else its summary, gives this figure. A figure that we added up has no passage."""
    if point.passage:
        return Evidence(point.global_id, "memo", squash(point.passage))
    name, value = frozenset(stems(point.series_name)), abs(point.value)
    # A small number turns up everywhere, so it needs more of the metric's words beside it.
    needed = 0 if value >= 1000 else 1 if value >= 30 else 2
    holding = [passage for passage in passages_of(store, point.global_id) if value in passage.figures]
    best = max(holding, key=lambda passage: (len(name & passage.stems), -len(passage.text)), default=None)
    if point.basis == "stated" and best and len(name & best.stems) >= needed:
        return Evidence(point.global_id, "memo", best.text)
    memo = store.memo(point.global_id)
    if memo is None or memo.summary_origin == "excerpt":
        return None
    lines = [line for line in (*memo.statements, *sentences(memo.tldr or "")) if value in figures_in(line)]
    line = max(lines, key=lambda line: len(name.intersection(stems(line))), default=None)
    return Evidence(point.global_id, "summary", line) if line and name.intersection(stems(line)) else None
