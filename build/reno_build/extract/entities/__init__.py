"""Pass 4: amounts, dates and unknown names, one kind at a time. Known names come from pass 2."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from reno_build.extract.engine import Reading
from reno_build.extract.entities.money import find_amounts
from reno_build.extract.entities.passages import Passage, passages_of
from reno_build.extract.entities.unknown import find_suggestions
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.names.words import name_key
from reno_memos.knowledge.records import Amount, Memo, MemoDate, Mention, Suggestion
from reno_memos.language.periods import DateSpan, join_ranges
from reno_memos.language.reading import Sentence
from reno_memos.language.words import stem, stem_set

_SETS_A_DEADLINE = frozenset({"by", "due", "deadline", "no_later_than", "until", "through", "before"})
_ENDINGS = stem_set("expire close end conclude terminate")
_DEADLINE_REACH = 4


@dataclass(frozen=True)
class Found:
    amounts: tuple[Amount, ...]
    dates: tuple[MemoDate, ...]
    suggestions: tuple[Suggestion, ...]


def _is_deadline(sentence: Sentence, span: DateSpan) -> bool:
    """Return True for a date ahead that follows "by", "due", "expires" or the like."""
    before = [token for token in sentence.tokens if token.end <= span.start]
    for token in reversed(before[-_DEADLINE_REACH:]):
        if token.word in _SETS_A_DEADLINE or stem(token.word) in _ENDINGS:
            return span.period.last >= sentence.calendar.today
        if token.kind == "word" and token.term:
            break
    return False


def _dates(memo: Memo, passages: Sequence[Passage]) -> Iterator[MemoDate]:
    """Yield the days and months that sentences name. A table's are left out, unless they are deadlines."""
    for passage in passages:
        sentence = passage.sentence
        for span in join_ranges(
            sentence.text, [one for one in sentence.times if one.grain in ("day", "month")]
        ):
            is_deadline = _is_deadline(sentence, span)
            if passage.is_prose or is_deadline:
                yield MemoDate(memo.global_id, (span.whole or span.period).key, is_deadline, passage.quoted)


def _own_projects(reading: Reading, resolver: Resolver, background: Collection[str]) -> list[Mention]:
    entities = ((mention, resolver.entity(mention.entity_id)) for mention in reading.mentions)
    return [
        m for m, entity in entities if entity and entity.type == "project" and entity.id not in background
    ]


def find_entities(reading: Reading, resolver: Resolver, background: Collection[str]) -> Found:
    passages = passages_of(reading, resolver)
    amounts = find_amounts(reading, passages, _own_projects(reading, resolver, background))
    # Dates and suggestions are shown as the City's words, so the catalog's give none.
    written = passages if reading.sections else []
    dates = tuple(dict.fromkeys(_dates(reading.memo, written)))
    return Found(amounts, dates, find_suggestions(reading.memo, written, resolver))


def merge_suggestions(suggestions: Iterable[Suggestion]) -> list[Suggestion]:
    """One suggestion for each name, with every memo that holds it. The most widespread come first."""
    groups: dict[str, list[Suggestion]] = {}
    for suggestion in suggestions:
        groups.setdefault(name_key(suggestion.text), []).append(suggestion)
    merged = [
        replace(group[0], memo_ids=tuple(dict.fromkeys(i for each in group for i in each.memo_ids)))
        for group in groups.values()
    ]
    return sorted(merged, key=lambda suggestion: (-len(suggestion.memo_ids), suggestion.text))
