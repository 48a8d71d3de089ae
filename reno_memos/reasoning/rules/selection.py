"""Picks the statements, figures and findings that best answer a question, from the memos retrieved for it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date

from reno_memos.knowledge.dates import Period, find_dates
from reno_memos.knowledge.records import Memo
from reno_memos.knowledge.store import Store
from reno_memos.reasoning.rules.cues import GIVES, Want
from reno_memos.reasoning.rules.metric_match import MetricMatch, match_metrics
from reno_memos.reasoning.rules.passages import figures_in
from reno_memos.reasoning.rules.reading import Asked, Keys, coverage, keys_of
from reno_memos.reasoning.rules.statements import (
    Statement,
    passage_statements,
    reading_statements,
    summary_statements,
)
from reno_memos.retrieval.embeddings import similarity
from reno_memos.retrieval.pipeline import Hit

# Passages have no stored vectors, so only the likeliest few of the first memos are weighed.
_MEMOS_READ_IN_FULL = 5
_MOST_PASSAGES = 12
# A word of the memo's title is understood in each of its statements.
_TITLE_WORTH = 0.5
_HEADING_WORTH = 0.75
_WORDS_WEIGHT = 0.55
_MEMO_WEIGHT = 0.3
_WANT_BONUS = {Want.MONEY: 0.14, Want.NUMBER: 0.06, Want.WHEN: 0.08, Want.CAUSE: 0.1, Want.OBSTACLE: 0.2}
_OTHER_WANT_BONUS = 0.04
_PERIOD_BONUS = 0.12
_PASSAGE_PENALTY = 0.12
_SAME_WORDS = 0.6


@dataclass(frozen=True)
class Scored:
    statement: Statement
    # About 1 for a statement that has all of the question's words and much of its meaning.
    score: float
    # The share of the question's words that it has, with its heading and its memo's title.
    coverage: float
    cosine: float | None = None

    @property
    def memo_id(self) -> str:
        return self.statement.memo_ids[0]

    @property
    def text(self) -> str:
        return self.statement.text


@dataclass(frozen=True)
class Selection:
    """Each list is best first."""

    hits: Sequence[Hit]
    # What single memos say.
    said: Sequence[Scored]
    # Threads, flags and findings.
    readings: Sequence[Scored]
    metrics: Sequence[MetricMatch]

    def of_memo(self, global_id: str) -> list[Scored]:
        return [scored for scored in self.said if scored.memo_id == global_id]

    def memo(self, global_id: str) -> Memo:
        return next(hit.memo for hit in self.hits if hit.memo.global_id == global_id)


def title_keys(store: Store, memo: Memo) -> Keys:
    return keys_of(store, ". ".join([memo.title, *memo.keywords]))


def speaks_of(text: str, memo: Memo, period: Period) -> bool:
    """Whether the text names a date within the period, or names none and its memo is of that time."""
    published = date.fromisoformat(memo.date_published)
    if named := [span.period for span in find_dates(text, published)]:
        return any(period.overlaps(each) for each in named)
    own = Period.parse(memo.period or "") or Period(published, published)
    return own.overlaps(period) or (str(period.first.year) in text and period.first.year != published.year)


def repeats(store: Store, text: str, earlier: Iterable[str]) -> bool:
    """Whether the text adds little to what was said: no new figure, and few new words."""
    before = " ".join(earlier)
    own = {key for key in keys_of(store, text) if " " not in key and len(key) > 3}
    shared = len(own & keys_of(store, before)) / len(own) if own else 1
    figures = figures_in(text)
    if figures - figures_in(before):
        return False
    return shared >= _SAME_WORDS - 0.15 * bool(figures)


class _Scorer:
    def __init__(self, store: Store, asked: Asked, hits: Sequence[Hit]) -> None:
        self.store, self.asked = store, asked
        self.hits = {hit.memo.global_id: hit for hit in hits}
        self.best_hit = max((hit.score for hit in hits), default=1) or 1
        self.titles = {global_id: title_keys(store, hit.memo) for global_id, hit in self.hits.items()}

    def coverage(self, statement: Statement) -> float:
        places = [(keys_of(self.store, statement.text), 1.0)]
        if statement.heading:
            worth = 1.0 if statement.is_reading else _HEADING_WORTH
            places.append((keys_of(self.store, statement.heading), worth))
        places += [(self.titles[i], _TITLE_WORTH) for i in statement.memo_ids[-2:] if i in self.titles]
        return coverage(self.asked.concepts, *places)

    def _prior(self, statement: Statement) -> float:
        """What speaks for a statement apart from its words."""
        hits = [self.hits[global_id] for global_id in statement.memo_ids if global_id in self.hits]
        prior = _MEMO_WEIGHT * max(hit.score for hit in hits) / self.best_hit
        for want in sorted(self.asked.wants & GIVES.keys()):
            prior += _WANT_BONUS.get(want, _OTHER_WANT_BONUS) * bool(GIVES[want].search(statement.text))
        if statement.is_reading:
            return prior
        memo, period = hits[0].memo, self.asked.question.period
        if period and speaks_of(statement.text, memo, period):
            prior += _PERIOD_BONUS
        if memo.replaced_by:
            prior -= _MEMO_WEIGHT
        if statement.origin == "passage":
            return prior - _PASSAGE_PENALTY * (memo.summary_origin != "excerpt") - 0.04 * statement.is_row
        return prior + 0.05 / (1 + statement.position)

    def scored(self, statements: Sequence[Statement]) -> list[Scored]:
        # Threads and flags are embedded by their names.
        texts = [each.heading if each.origin in ("thread", "flag") else each.text for each in statements]
        cosines = similarity(self.store, self.asked.question.corrected, texts)
        found = []
        for number, statement in enumerate(statements):
            covered = self.coverage(statement)
            cosine = cosines[number] if cosines else None
            match = covered * 0.9 if cosine is None else _WORDS_WEIGHT * covered + 0.6 * max(0, cosine)
            found.append(Scored(statement, match + self._prior(statement), covered, cosine))
        return sorted(found, key=lambda scored: -scored.score)

    def likeliest_passages(self, memos: Sequence[Memo], known: set[str]) -> list[Statement]:
        passages = [
            passage
            for memo in memos
            for passage in passage_statements(self.store, memo)
            if passage.text not in known and len(passage.text.split()) > 3
        ]
        ranked = sorted(passages, key=lambda passage: -(self.coverage(passage) + self._prior(passage)))
        return ranked[:_MOST_PASSAGES]


def _latest_first(said: list[Scored], hits: Sequence[Hit], asked: Asked) -> list[Scored]:
    """Where no time is asked about, the newest issue of a report speaks for it."""
    if asked.question.period:
        return said
    newest: dict[str, Memo] = {}
    for memo in sorted((hit.memo for hit in hits), key=lambda memo: memo.period_end or memo.date_published):
        if memo.series:
            newest[memo.series] = memo
    older = {hit.memo.global_id for hit in hits if hit.memo.series} - {m.global_id for m in newest.values()}
    said = [replace(each, score=each.score - 0.04) if each.memo_id in older else each for each in said]
    return sorted(said, key=lambda scored: -scored.score)


def select(store: Store, asked: Asked, hits: Sequence[Hit]) -> Selection:
    scorer = _Scorer(store, asked, hits)
    memos = [hit.memo for hit in hits]
    statements = list({(s.text, s.memo_ids): s for memo in memos for s in summary_statements(memo)}.values())
    statements += scorer.likeliest_passages(memos[:_MEMOS_READ_IN_FULL], {each.text for each in statements})
    readings = reading_statements(store, list(scorer.hits))
    return Selection(
        hits,
        _latest_first(scorer.scored(statements), hits, asked),
        scorer.scored(readings),
        match_metrics(store, asked, hits),
    )
