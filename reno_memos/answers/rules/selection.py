"""Picks the statements, figures and findings that best answer a question, from the memos retrieved for it."""

import heapq
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from reno_memos.answers.rules.cues import BOILERPLATE, GIVES, LEANS_BACK, Want
from reno_memos.answers.rules.metric_match import MetricMatch, match_metrics
from reno_memos.answers.rules.passages import Passage, figures_in, marks_of, passages_of
from reno_memos.answers.rules.statements import Statement, of_passage, reading_statements, summary_statements
from reno_memos.answers.understanding import Asked, Keys, coverage, keys_of
from reno_memos.knowledge.records import Memo
from reno_memos.knowledge.store import Store
from reno_memos.language.periods import MONTH_PATTERN, Period, find_dates
from reno_memos.retrieval.embeddings import similarity
from reno_memos.retrieval.pipeline import Hit

# Passages have no stored vectors, so only the likeliest few of the first memos are weighed.
_MEMOS_READ_IN_FULL = 4
_PASSAGES_SKIMMED = 16
_MOST_PASSAGES = 12
_MOST_PASSAGES_BESIDE_SUMMARY = 3
# A word of the memo's title is understood in each of its statements.
_TITLE_WORTH = 0.55
_HEADING_WORTH = 0.75
_WORDS_WEIGHT = 0.55
_MEANING_WEIGHT = 0.6
_MEMO_WEIGHT = 0.35
_WANT_BONUS = {Want.MONEY: 0.14, Want.NUMBER: 0.06, Want.WHEN: 0.08, Want.CAUSE: 0.1, Want.OBSTACLE: 0.2}
_OTHER_WANT_BONUS = 0.04
_PERIOD_BONUS = 0.12
_PENALTY = 0.12
_RARE = 2.5
_SAME_WORDS = 0.6
_YEAR = re.compile(r"(?<=[a-z] )20[0-9]{2}\b")
_LONGEST_ROW = 160
_DAY = re.compile(rf"{MONTH_PATTERN} [0-9]{{1,2}}\b")
# "Ward 4" and "64-gallon": a number that says which one.
_NUMBERED = re.compile(r"\b(ward|phase|round) ([0-9]+)\b|\b([0-9]+)[ -]?(gal|acre|lane|unit)", re.I)


@dataclass(frozen=True)
class Scored:
    statement: Statement
    # About 1 for a statement that has all of the question's words and much of its meaning.
    score: float
    # The share of the question's words that it has, with its heading and its memo's title.
    coverage: float
    cosine: float | None = None
    # False where a short question's rarest word is neither in it nor in its memo's title.
    has_subject: bool = True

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


@lru_cache(maxsize=10_000)
def dates_in(text: str, published: str) -> tuple[Period, ...]:
    return tuple(span.period for span in find_dates(text, date.fromisoformat(published)))


def speaks_of(text: str, memo: Memo, period: Period) -> bool:
    """Whether the text names a date within the period, or names none and its memo is of that time."""
    if named := dates_in(text, memo.date_published):
        return any(map(period.overlaps, named))
    published = date.fromisoformat(memo.date_published)
    own = Period.parse(memo.period or "") or Period(published, published)
    return own.overlaps(period) or (str(period.first.year) in text and period.first.year != published.year)


def shared_words(text: str, other: str) -> float:
    """The share of the text's words that the other has too."""
    own = marks_of(text)
    return len(own & marks_of(other)) / len(own) if own else 1


def repeats(text: str, earlier: Iterable[str]) -> bool:
    """Whether the text adds little to what was said: no new figure, and few new words."""
    earlier = list(earlier)
    figures = figures_in(_YEAR.sub("", text))
    # The same sum told again is no news, whatever day it comes with.
    is_new_day = "$" not in text and any(day not in " ".join(earlier) for day in _DAY.findall(text))
    if is_new_day or figures.difference(*map(figures_in, earlier)):
        return False
    return shared_words(text, " ".join(earlier)) >= _SAME_WORDS - 0.2 * bool(figures) - 0.15 * ("$" in text)


def _is_prose(text: str) -> bool:
    return text.endswith(".") and sum(word.islower() for word in text.split()) > 0.55 * len(text.split())


def _numbered(text: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for before, number, amount, unit in _NUMBERED.findall(text):
        found.setdefault((before or unit).lower(), []).append(number or amount)
    return found


class _Scorer:
    def __init__(self, store: Store, asked: Asked, hits: Sequence[Hit]) -> None:
        self.store, self.asked = store, asked
        self.hits = {hit.memo.global_id: hit for hit in hits}
        self.best_hit = max((hit.score for hit in hits), default=1) or 1
        self.titles = {global_id: title_keys(store, hit.memo) for global_id, hit in self.hits.items()}
        self.wanted = sorted(asked.wants & GIVES.keys())
        self.numbered = _numbered(asked.question.corrected)
        single = [concept for concept in asked.subjects if " " not in concept.word and concept.is_known]
        self.rarest = max(single, key=lambda concept: concept.weight) if 0 < len(single) <= 2 else None
        first_title = keys_of(store, hits[0].memo.title) if hits else frozenset()
        # Rare words of the question that the best memo has in its title: they name the subject.
        self.naming = [c for c in asked.subjects if c.weight >= _RARE and c.form <= first_title]
        by_age = sorted((hit.memo for hit in hits), key=lambda memo: memo.period_end or memo.date_published)
        self.newest = {memo.series: memo.global_id for memo in by_age}

    def coverage(self, statement: Statement) -> float:
        places = [(keys_of(self.store, statement.text), 1.0)]
        if statement.heading:
            worth = 1.0 if statement.is_reading else _HEADING_WORTH
            places.append((keys_of(self.store, statement.heading), worth))
        title = next(self.titles[global_id] for global_id in statement.memo_ids if global_id in self.titles)
        places.append((title, _TITLE_WORTH / (1 + statement.is_reading)))
        return coverage(self.asked.concepts, *places)

    def _has_subject(self, statement: Statement) -> bool:
        if not self.rarest or statement.is_reading:
            return True
        return bool(
            self.rarest.found_in(keys_of(self.store, statement.text) | self.titles[statement.memo_ids[0]])
        )

    def _is_about_another(self, text: str) -> bool:
        """Whether it is about Ward 3 when Ward 4 was asked about, or leads with another size."""
        return any(
            kind in self.numbered
            and set(numbers if kind == "ward" else numbers[:1]).isdisjoint(self.numbered[kind])
            for kind, numbers in _numbered(text).items()
        )

    def _prior(self, statement: Statement) -> float:
        """What speaks for a statement apart from its words."""
        hits = [self.hits[global_id] for global_id in statement.memo_ids if global_id in self.hits]
        text, prior = statement.text, _MEMO_WEIGHT * max(hit.score for hit in hits) / self.best_hit
        prior += sum(
            _WANT_BONUS.get(want, _OTHER_WANT_BONUS) for want in self.wanted if GIVES[want].search(text)
        )
        if statement.is_reading:
            return prior
        memo, period = hits[0].memo, self.asked.question.period
        if period:
            prior += _PERIOD_BONUS * speaks_of(text, memo, period)
        elif memo.series and self.newest[memo.series] != memo.global_id:
            prior -= 0.04
        keys = keys_of(self.store, text) | self.titles[memo.global_id]
        faults = [
            self.naming and not any(concept.found_in(keys) for concept in self.naming),
            memo.replaced_by,
            self.numbered and self._is_about_another(text),
            statement.origin == "passage" and len(text) > _LONGEST_ROW and not _is_prose(text),
            statement.verbatim and len(text) < 45 and not figures_in(text),
            statement.origin == "passage" and memo.summary_origin != "excerpt",
        ]
        prior -= _PENALTY * (
            sum(map(bool, faults)) + 2 * bool(statement.verbatim and BOILERPLATE.search(text))
        )
        prior -= 0.06 * (statement.is_row + bool(LEANS_BACK.match(text)))
        return prior + (0 if statement.origin == "passage" else 0.06 / (1 + statement.position / 2))

    def scored(self, statements: Sequence[Statement]) -> list[Scored]:
        # Threads and flags are embedded by their names.
        texts = [each.heading if each.origin in ("thread", "flag") else each.text for each in statements]
        cosines = similarity(self.store, self.asked.question.corrected, texts)
        found = []
        for number, statement in enumerate(statements):
            covered = self.coverage(statement)
            cosine = cosines[number] if cosines else None
            match = (
                covered * 0.9
                if cosine is None
                else _WORDS_WEIGHT * covered + _MEANING_WEIGHT * max(0, cosine)
            )
            found.append(
                Scored(
                    statement, match + self._prior(statement), covered, cosine, self._has_subject(statement)
                )
            )
        return sorted(found, key=lambda scored: -scored.score)

    def passages(self, memo: Memo, said: Sequence[Scored]) -> list[Statement]:
        """The likeliest passages. Beside a summary, only those with more of the question than it has."""
        wanted = [(c.weight, [marks_of(wording) for wording in c.wordings]) for c in self.asked.subjects]
        own = [scored for scored in said if scored.memo_id == memo.global_id]
        known = {scored.text for scored in own}
        exact = [GIVES[want] for want in self.wanted if want in (Want.MONEY, Want.NUMBER, Want.WHEN)]

        def promise(passage: Passage) -> float:
            marks = passage.marks | marks_of(passage.heading)
            found = sum(weight for weight, forms in wanted if any(map(marks.issuperset, forms)))
            gives = found and any(cue.search(passage.text) for cue in exact)
            return found + bool(gives) - passage.in_attachment / 2

        passages = passages_of(self.store, memo.global_id)
        fresh = (passage for passage in passages if passage.text not in known and len(passage.marks) > 2)
        skimmed = heapq.nlargest(_PASSAGES_SKIMMED, fresh, key=promise)
        found = [of_passage(memo, passage) for passage in skimmed]
        if memo.summary_origin == "excerpt":
            return found
        beaten = max((scored.coverage for scored in own), default=0) + 0.1
        is_exact = self.asked.wants_any(Want.MONEY, Want.NUMBER, Want.WHEN)
        found = [
            each for each in found if _is_prose(each.text) or (is_exact and len(each.text) < _LONGEST_ROW)
        ]
        return [each for each in found if self.coverage(each) > beaten]

    def likeliest_passages(self, said: Sequence[Scored]) -> list[Statement]:
        memos = [hit.memo for hit in self.hits.values()][:_MEMOS_READ_IN_FULL]
        found = [passage for memo in memos for passage in self.passages(memo, said)]
        has_summary = bool(memos) and memos[0].summary_origin != "excerpt"
        most = _MOST_PASSAGES_BESIDE_SUMMARY if has_summary else _MOST_PASSAGES
        return heapq.nlargest(most, found, key=lambda passage: self.coverage(passage) + self._prior(passage))


def select(store: Store, asked: Asked, hits: Sequence[Hit]) -> Selection:
    scorer = _Scorer(store, asked, hits)
    lines = {(each.text, each.memo_ids): each for hit in hits for each in summary_statements(hit.memo)[::-1]}
    said = scorer.scored(list(lines.values()))
    said += scorer.scored(scorer.likeliest_passages(said))
    return Selection(
        hits,
        sorted(said, key=lambda scored: -scored.score),
        scorer.scored(reading_statements(store, list(scorer.hits))),
        match_metrics(store, asked, hits),
    )
