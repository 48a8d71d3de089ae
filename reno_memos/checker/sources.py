"""What the cited memos say, as sentences and rows: the City's text where loaded, and the catalog."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property, lru_cache
from itertools import groupby

from reno_memos.checker.sentence import ELSEWHERE, HEADING, TITLE, Sentence, Weights
from reno_memos.knowledge.city import city_of
from reno_memos.knowledge.cuts import without_marks
from reno_memos.knowledge.ids import without_ids
from reno_memos.knowledge.records import (
    Commitment,
    Decision,
    Evidence,
    LogCount,
    Memo,
    Metric,
    MetricPoint,
    Section,
    Statement,
)
from reno_memos.knowledge.statements import calendar_of, cell_texts, statements_of
from reno_memos.knowledge.store import IN_LIST, Store, as_json
from reno_memos.language.likeness import Rarity
from reno_memos.language.periods import long_date, period_label
from reno_memos.language.phrasing import listed
from reno_memos.language.quantities import format_value
from reno_memos.language.sentences import sentences
from reno_memos.language.times import Calendar
from reno_memos.language.tokens import Token
from reno_memos.language.words import fold

MEMOS_KEPT = 128

_NOT_SPELLING = re.compile(r"(?<![0-9])\.|\.(?![0-9])|[^a-z0-9.]")


def spelling(text: str) -> str:
    """Letters, digits and decimal points alone, so that extraction faults make no difference."""
    return _NOT_SPELLING.sub("", "".join(fold(text).lower().split()))


def key(sentence: str) -> str:
    """The same for a sentence and for its restatement with memo ids added."""
    return spelling(without_ids(sentence).replace("(computed)", ""))


@dataclass(eq=False)
class MemoText:
    """One memo, read once for each build."""

    store: Store
    memo: Memo

    @cached_property
    def published(self) -> date:
        return date.fromisoformat(self.memo.date_published)

    @cached_property
    def calendar(self) -> Calendar:
        return calendar_of(self.memo, city_of(self.store).fiscal_year_start)

    @cached_property
    def sections(self) -> list[Section]:
        return self.store.sections(self.memo.global_id)

    @cached_property
    def own_words(self) -> str:
        """The spelling of all that the City wrote."""
        parts = (f"{section.heading or ''} {section.text}" for section in self.sections)
        return spelling(without_marks(" ".join([self.memo.title, *parts])))

    @cached_property
    def statements(self) -> list[Statement]:
        return statements_of(self.store, self.memo)

    @cached_property
    def summary(self) -> list[str]:
        """Our own words about the memo."""
        ids = [self.memo.global_id]
        texts = [statement.text for statement in self.statements if statement.source == "summary"]
        for decision in self.store.of_memos(Decision, ids):
            made = f"{period_label(decision.date)}: " if decision.date else ""
            texts += [made + decision.decision, decision.impact or ""]
        texts += [commitment.what for commitment in self.store.of_memos(Commitment, ids)]
        texts += [f"{log.row_count} {log.name}" for log in self.store.of_memos(LogCount, ids)]
        return [text for text in dict.fromkeys(texts) if text]

    @cached_property
    def title(self) -> Sentence:
        return Sentence(self.memo.title, self.calendar, global_id=self.memo.global_id, is_title=True)

    @cached_property
    def header(self) -> Sentence:
        memo = self.memo
        senders = listed([*(memo.departments or [memo.department or ""]), *memo.authors])
        text = f"{senders} wrote and published it on {long_date(self.published)}"
        return Sentence(text, self.calendar, global_id=memo.global_id, is_title=True)

    @cached_property
    def sentences(self) -> list[Sentence]:
        background = dict.fromkeys(self.title.terms, TITLE)
        found = [self.title, self.header, *(self._ours(text, background) for text in self.summary)]
        found += self._figures(background)
        own_words = (statement for statement in self.statements if statement.source == "memo")
        for _, section in groupby(own_words, lambda statement: statement.section_position):
            found += self._section(section, background)
        return found

    def _sentence(self, text: str, background: Weights, lead_in: Sentence | None = None) -> Sentence:
        return Sentence(text, self.calendar, lead_in, global_id=self.memo.global_id, background=background)

    def _ours(self, text: str, background: Weights) -> Sentence:
        sentence = self._sentence(text, background)
        sentence.evidence = Evidence(self.memo.global_id, "summary", text)
        return sentence

    def _figures(self, background: Weights) -> Iterator[Sentence]:
        points = self.store.of_memos(MetricPoint, [self.memo.global_id])
        names = as_json({point.series_name for point in points})
        units = {
            m.series_name: m.unit for m in self.store.select(Metric, f"WHERE series_name {IN_LIST}", [names])
        }
        for point in points:
            unit = units[point.series_name]
            name = re.sub("[,:;]| and ", " ", point.series_name)
            noun = "" if unit in (None, "USD", "percent") else unit
            amount = format_value(point.value, unit)
            period = period_label(point.period)
            sentence = self._sentence(f"{name} was {amount} {noun} in {period}", background)
            sentence.evidence = Evidence(
                point.global_id, "summary", f"{point.series_name}, {period}: {amount}"
            )
            sentence.series = point.series_name
            yield sentence

    def _section(self, statements: Iterable[Statement], background: Weights) -> Iterator[Sentence]:
        """Yield each statement with the terms of its headings, and of the sentence before it."""
        read = cache(lambda text: self._sentence(text, background))
        carried: Weights = {}
        for statement in statements:
            lead_in = read(statement.lead_in or statement.heading or "")
            terms = [*lead_in.terms, *read(statement.heading or "").terms]
            if statement.start_offset is None:
                background = background | dict.fromkeys(read(statement.text).terms, HEADING)
            above = carried | background | dict.fromkeys(terms, HEADING)
            if statement.kind == "columns":
                continue
            for text in cell_texts(statement) if statement.columns else [statement.text]:
                sentence = self._sentence(text, above, lead_in)
                sentence.evidence, sentence.is_in_body = statement.evidence, statement.part == "body"
                yield sentence
            carried = dict.fromkeys(sentence.terms, ELSEWHERE) if statement.text.endswith(".") else {}

    @cached_property
    def keys(self) -> set[str]:
        """The key of each sentence, however the text is cut."""
        texts = [*self.summary, *(section.text for section in self.sections)]
        texts += [statement.text for statement in self.statements]
        whole = [sentence for text in texts for sentence in sentences(text)]
        return {key(part) for sentence in whole for part in (sentence, *sentences(fold(sentence)))}

    @cached_property
    def terms(self) -> set[str]:
        return {term for sentence in self.sentences for term in sentence.terms}

    @cached_property
    def all_spelling(self) -> str:
        ours = (sentence.text for sentence in self.sentences if not sentence.lead_in)
        return f"{self.own_words}|{spelling(' '.join(ours))}"

    @cached_property
    def values(self) -> dict[str, list[tuple[Sentence, Token]]]:
        by_kind: dict[str, list[tuple[Sentence, Token]]] = {}
        for sentence in self.sentences:
            for token in sentence.tokens:
                if token.kind != "word":
                    by_kind.setdefault(token.kind, []).append((sentence, token))
        return by_kind


def read_memo(store: Store, memo: Memo) -> MemoText:
    reader = store.cached("checker", lambda: lru_cache(MEMOS_KEPT)(lambda memo: MemoText(store, memo)))
    text: MemoText = reader(memo)
    return text


class Sources:
    """The memos that one claim cites."""

    def __init__(self, store: Store, memos: Sequence[Memo]) -> None:
        self.store = store
        self.texts = [read_memo(store, memo) for memo in memos]
        self.calendar = max(self.texts, key=lambda text: text.published).calendar
        self._rarities: Weights = {}

    @cached_property
    def sentences(self) -> list[Sentence]:
        return [sentence for text in self.texts for sentence in text.sentences]

    def in_own_words(self) -> "Sources":
        """Return the same memos, without our summary of any whose text is loaded."""
        narrowed = Sources(self.store, [text.memo for text in self.texts])
        narrowed.sentences = [
            s for s in self.sentences if s.is_the_citys or not self.text_of(s).memo.has_text
        ]
        return narrowed

    @cached_property
    def findings(self) -> list[Sentence]:
        """What the build worked out from these memos, which a model is given beside them."""
        ids = [text.memo.global_id for text in self.texts]
        notes = [(one.text, one.memo_ids) for one in self.store.findings(ids)]
        notes += [(one.reason or "", (one.source_id, one.target_id)) for one in self.store.relationships(ids)]
        notes += [(one.outcome_text or "", (one.global_id,)) for one in self.store.of_memos(Commitment, ids)]
        notes.append((f"The loaded memos were published from {self.store.coverage.label}.", (ids[0],)))
        return [
            Sentence(text, self.calendar, global_id=memo_ids[0])
            for text, memo_ids in notes
            if set(memo_ids) <= set(ids)
        ]

    @property
    def label(self) -> str:
        """How a problem names what was searched."""
        ids = listed(text.memo.global_id for text in self.texts) if len(self.texts) < 4 else "the cited memos"
        return ids if all(text.memo.has_text for text in self.texts) else f"our summary of {ids}"

    def text_of(self, sentence: Sentence) -> MemoText:
        return next(text for text in self.texts if text.memo.global_id == sentence.global_id)

    def source_of(self, sentence: Sentence) -> str:
        """How a problem names a passage's memo, as the subject of its first sentence."""
        is_ours = sentence.evidence and sentence.evidence.source == "summary"
        return f"Our summary of {sentence.global_id}" if is_ours else sentence.global_id

    def values(self, *kinds: str) -> list[tuple[Sentence, Token]]:
        return [pair for text in self.texts for kind in kinds for pair in text.values.get(kind, ())]

    def has(self, term: str) -> bool:
        return any(term in text.terms for text in self.texts)

    def spells(self, written: str) -> bool:
        return any(spelling(written) in text.all_spelling for text in self.texts)

    def is_topic(self, term: str) -> bool:
        return all(term in text.title.terms for text in self.texts)

    @cached_property
    def _rarity(self) -> Rarity:
        return Rarity(sentence.terms for sentence in self.sentences)

    def rarity(self, term: str) -> float:
        """From near 0 for a term in every sentence to 1 for a term in one or none."""
        if term not in self._rarities:
            self._rarities[term] = self._rarity.weight(term)
            # A whole memo is about what its title names, whether or not a sentence repeats it.
            if self.is_topic(term):
                self._rarities[term] /= 2
        return self._rarities[term]

    def fit(self, claimed: Weights, stated: Weights) -> float:
        return sum(
            weight * self.rarity(term) * stated[term] for term, weight in claimed.items() if term in stated
        )

    def share(self, claimed: Weights, stated: Weights) -> float:
        """The fit, as a share of the best that any passage of these memos could have."""
        return self.fit(claimed, stated) / (
            self.fit(claimed, dict.fromkeys(filter(self.has, claimed), 1.0)) or 1
        )

    def cover(self, terms: Iterable[str], *passages: Sentence) -> float:
        """How much of the terms is in a passage or its headings. Unlike `share`, a term in no memo counts."""
        wanted = dict.fromkeys(terms, 1.0)
        held = dict.fromkeys((term for one in passages for term in (*one.terms, *one.background)), 1.0)
        return self.fit(wanted, held) / (self.fit(wanted, wanted) or 1)

    def around(self, passage: Sentence) -> list[Sentence]:
        """Return a passage of the City's with the one after it. Its background holds the one before."""
        at = self.sentences.index(passage)
        return self.sentences[at : at + 1 + passage.is_the_citys]

    def about(self, terms: Iterable[str], count: int = 12) -> list[Sentence]:
        """The sentences that best match these terms."""
        wanted = frozenset(terms)
        scored = [(sum(map(self.rarity, sorted(wanted & s.terms))), s) for s in self.sentences]
        return [s for score, s in sorted(scored, key=lambda pair: -pair[0])[:count] if score]
