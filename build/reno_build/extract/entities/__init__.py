"""Pass 4: amounts, dates and unknown names, one kind at a time. Known names come from pass 2."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from reno_build.extract.engine import Reading
from reno_build.extract.entities.money import find_amounts
from reno_build.extract.entities.passages import Passage, passages_of
from reno_build.extract.entities.unknown import find_suggestions
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.names.words import name_key
from reno_memos.knowledge.records import Amount, Memo, MemoDate, Mention, Suggestion
from reno_memos.language.periods import find_dates, join_ranges

_BEFORE_A_DEADLINE = re.compile(
    r"\b(?:by|due(?: on)?|deadline(?: is| of|:)?|no later than|until|before|open through"
    r"|(?:expires?|closes?|ends?|concludes?|terminates?)(?: on| in| at)?:?)"
    r"\s+(?:(?:the|end|of|early|late|mid|\w+day,|\d+:\d\d ?[AaPp]\.?[Mm]\.?)\s+)*$",
    re.I,
)


@dataclass(frozen=True)
class Found:
    amounts: tuple[Amount, ...]
    dates: tuple[MemoDate, ...]
    suggestions: tuple[Suggestion, ...]


def _dates(memo: Memo, passages: Sequence[Passage]) -> Iterator[MemoDate]:
    """The dates of sentences. A table's are left out, unless they are deadlines."""
    published = date.fromisoformat(memo.date_published)
    for passage in passages:
        text = passage.quoted
        for span in join_ranges(text, find_dates(text, published)):
            is_deadline = span.period.last >= published and bool(
                _BEFORE_A_DEADLINE.search(text, 0, span.start)
            )
            if passage.is_prose or is_deadline:
                yield MemoDate(memo.global_id, span.period.key, is_deadline, text)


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
