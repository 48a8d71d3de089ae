"""The City's own words: a memo cut into short passages, and the passage that bears out a statement."""

import heapq
import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from reno_memos.knowledge import cuts
from reno_memos.knowledge.records import Evidence, Memo, MetricPoint, Section
from reno_memos.knowledge.store import Store
from reno_memos.language.periods import without_dates
from reno_memos.language.quantities import find_figures
from reno_memos.language.sentences import sentence_spans, sentences
from reno_memos.language.words import STOP_WORDS, fold, squash

LONGEST_PASSAGE = 420
_STANDS_ALONE = 210
_ROW_END = re.compile(r"(?:[0-9][0-9%)*]?|N/A|% [A-Z][a-z]+)\s*$")
_BULLET = re.compile(r"\s*(?:[•▪]|o\s)")
_MARK = re.compile(r"[a-z]+|[0-9][0-9,]*")
_ENOUGH_SHARED = 0.15
_MOST_WEIGHED = 12


@dataclass(frozen=True)
class Passage:
    """A sentence, a bullet point or a table row, verbatim but for white space."""

    text: str
    heading: str
    marks: frozenset[str]
    is_row: bool
    in_attachment: bool
    # The passage with what follows it, where it is too short to stand alone.
    run: str


@lru_cache(maxsize=2_000)
def marks_of(text: str) -> frozenset[str]:
    """Numbers, and the first letters of words. Cruder than stems, and quick enough for a whole memo."""
    found = _MARK.findall(fold(text).lower())
    return frozenset(
        w.replace(",", "") if w[0].isdigit() else w[:5].rstrip("s") for w in found if w not in STOP_WORDS
    )


@lru_cache(maxsize=10_000)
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


def _is_table(span: str) -> bool:
    figure_ends = sum(bool(_ROW_END.search(line)) for line in span.splitlines())
    is_sentence = span.rstrip('"”)').endswith(".") and len(span) < 1.5 * LONGEST_PASSAGE
    return figure_ends > (2 if is_sentence else 1) or (len(span) > LONGEST_PASSAGE and not is_sentence)


def _run(text: str, spans: Sequence[tuple[int, int]]) -> str:
    """A sentence runs on into sentences, and a bullet point into bullet points, but neither into a table."""
    start, end = spans[0]
    for first, last in spans[1:]:
        is_alike = (text[end - 1] == ".") == (text[last - 1] == ".") and text[last - 1] != ":"
        is_long = end - start > _STANDS_ALONE or last - start > LONGEST_PASSAGE
        is_new_point = text[end - 1] == "." and _BULLET.match(text, end)
        if is_long or is_new_point or not is_alike or _is_table(text[first:last]):
            break
        end = last
    return squash(text[start:end])


def _of_section(section: Section) -> Iterator[Passage]:
    heading, attached = section.heading or "", section.kind == "attachment"
    spans = sentence_spans(section.text)
    for number, (start, end) in enumerate(spans):
        span = section.text[start:end]
        is_table = _is_table(span)
        for text in map(squash, _rows(span) if is_table else [span]):
            run = text if is_table else _run(section.text, spans[number : number + 6])
            if len(text) > 8 and not cuts.MARK.search(text):
                yield Passage(text, heading, marks_of(text), is_table, attached, run)


def _cut(store: Store, global_id: str) -> tuple[Passage, ...]:
    sections = (section for section in store.sections(global_id) if section.kind not in ("header", "log"))
    return tuple(passage for section in sections for passage in _of_section(section))


def passages_of(store: Store, global_id: str) -> tuple[Passage, ...]:
    def cutter() -> Callable[[str], tuple[Passage, ...]]:
        return lru_cache(maxsize=256)(partial(_cut, store))

    return store.cached("answers.passages", cutter)(global_id)


def _best_passage(passages: Sequence[Passage], sentence: str) -> tuple[float, Passage | None]:
    """The passage with most of the sentence's figures and rarer words, and how much of them it has."""
    wanted, figures = marks_of(sentence), figures_in(sentence)
    having = Counter(mark for passage in passages for mark in wanted & passage.marks)
    weights = {mark: 1 / math.sqrt(having[mark] or 2) for mark in wanted}
    whole = sum(weights.values()) or 1

    def by_words(passage: Passage) -> float:
        return sum(weights[mark] for mark in wanted & passage.marks) / whole - 0.002 * len(passage.marks)

    def shared(passage: Passage) -> float:
        own = figures_in(passage.text)
        # Rows of a table share their words, so only its figures tell the right one.
        if passage.is_row and len(figures & own) < min(2, len(figures)):
            return by_words(passage) / 2
        return by_words(passage) + (0.4 * len(figures & own) / len(figures) if figures else 0)

    likely = heapq.nlargest(_MOST_WEIGHED, passages, key=by_words)
    return max(
        ((shared(passage), passage) for passage in likely), key=lambda pair: pair[0], default=(0, None)
    )


def evidence_for(store: Store, memo: Memo, statement: str) -> Evidence:
    """The passage that a statement about this memo rests on, or else the statement, marked as ours."""
    passages = passages_of(store, memo.global_id)
    found = [_best_passage(passages, sentence) for sentence in sentences(statement)[:3]]
    # The first sentence carries the point, so its passage is taken unless another is far surer.
    found = [
        (shared + 0.3 * (number == 0 and shared > _ENOUGH_SHARED), p)
        for number, (shared, p) in enumerate(found)
    ]
    shared, passage = max(found, key=lambda pair: pair[0], default=(0, None))
    if passage and shared >= _ENOUGH_SHARED:
        return Evidence(memo.global_id, "memo", passage.text)
    return Evidence(memo.global_id, "summary", statement)


def evidence_for_point(store: Store, point: MetricPoint) -> Evidence | None:
    """Where the memo, or else its summary, gives this figure. A figure that we added up has no passage."""
    if point.passage:
        return Evidence(point.global_id, "memo", squash(point.passage))
    name, value = marks_of(point.series_name), abs(point.value)
    # A small number turns up everywhere, so it needs more of the metric's words beside it.
    needed = 0 if value >= 1000 else 1 if value >= 30 else 2
    holding = [
        passage
        for passage in passages_of(store, point.global_id)
        if (value >= 1000 or str(int(value)) in passage.marks)
        and len(name & passage.marks) >= needed
        and (value < 1000 or str(int(value))[-3:] in passage.text)
        and value in figures_in(passage.text)
    ]
    best = max(holding, key=lambda passage: (len(name & passage.marks), -len(passage.text)), default=None)
    if point.basis == "stated" and best:
        return Evidence(point.global_id, "memo", best.text)
    memo = store.memo(point.global_id)
    if memo is None or memo.summary_origin == "excerpt":
        return None
    lines = [line for line in (*memo.statements, *sentences(memo.tldr or "")) if value in figures_in(line)]
    line = max(lines, key=lambda line: len(name & marks_of(line)), default=None)
    return Evidence(point.global_id, "summary", line) if line and name & marks_of(line) else None
