"""Passes 3 to 5 under the claude engine. The model points at words; values are read from the memo itself."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING, Any, Literal

from pydantic import BaseModel

from reno_build.context import Context
from reno_build.extract.claude.asking import Asker
from reno_build.extract.claude.describing import description_prompt
from reno_build.extract.claude.text import Quote, find_quote, instructions, memo_text, shown_sections
from reno_build.extract.engine import Candidate, Reading
from reno_memos.knowledge.records import (
    Amount,
    Entity,
    Evidence,
    MemoDate,
    Mention,
    RelationName,
    Relationship,
    Suggestion,
)
from reno_memos.language.periods import find_dates, join_ranges
from reno_memos.language.quantities import find_figures
from reno_memos.language.words import squash
from reno_memos.llm.model import Prompt, Reply

if TYPE_CHECKING:
    from reno_build.extract.linking import RulesEngine

NAME_KINDS = {
    "department": "City departments and offices",
    "project": "projects and programs",
    "person": "officials and staff",
}
LONGEST_REASON = 300


class Reference(BaseModel):
    phrase: str
    quote: str
    id: str


class References(BaseModel):
    references: list[Reference]


class Money(BaseModel):
    amount: str
    quote: str
    status: Literal["requested", "awarded", "spent", "estimated"] | None
    id: str | None


class Amounts(BaseModel):
    amounts: list[Money]


class Day(BaseModel):
    date: str
    quote: str
    due: bool


class Dates(BaseModel):
    dates: list[Day]


class Name(BaseModel):
    name: str
    quote: str


class Names(BaseModel):
    names: list[Name]


class Relation(BaseModel):
    type: RelationName
    first: str
    reason: str
    quotes: list[str]


class Relations(BaseModel):
    relations: list[Relation]


def _pointed_at(reading: Reading, quote: str, words: str) -> Quote | None:
    found = find_quote(quote, reading.sections)
    return found and found.narrowed(words)


def _unseen(reading: Reading, passage: str) -> bool:
    """Whether a passage lies in sections that were too long to send."""
    shown = shown_sections(reading)
    return len(shown) < len(reading.sections) and not find_quote(passage, shown)


class ClaudeEngine:
    """The rules stand in for a memo without text, and wherever a call fails."""

    def __init__(self, rules: "RulesEngine", context: Context) -> None:
        self._rules, self._resolver, self._asker = rules, context.resolver, Asker(context)
        types = context.registry.relation_types
        self._relation_types = "\n".join(f"{kind.name}: {kind.description}" for kind in types)

    def _named(self, reading: Reading) -> dict[str, Entity]:
        ids = sorted({mention.entity_id for mention in reading.mentions if mention.kind != "coreference"})
        return {entity.id: entity for entity in map(self._resolver.entity, ids) if entity}

    def _prompt(self, purpose: str, shape: type[Reply], reading: Reading, kind: str = "") -> Prompt[Reply]:
        listed = "\n".join(f"{e.id}: {e.name} ({e.type})" for e in self._named(reading).values())
        after = "" if shape is Dates else f"\nEntities:\n{listed}" + (f"\nKind: {kind}" if kind else "")
        return Prompt(
            purpose, instructions(purpose), (memo_text(reading) + after,), shape, 1000 if kind else 4000
        )

    def _pair_prompt(self, pair: Candidate) -> Prompt[Relations]:
        system = f"{instructions('relations')}\nRelations:\n{self._relation_types}"
        return Prompt(
            "relations", system, (f"{memo_text(pair.earlier)}\n{memo_text(pair.later)}",), Relations, 1500
        )

    def _ask(
        self, readings: Sequence[Reading], prompt: Callable[[Reading], Prompt[Reply]]
    ) -> dict[str, Reply]:
        with_text = [reading for reading in readings if reading.sections]
        replies = self._asker.replies([prompt(reading) for reading in with_text])
        return {
            reading.memo.global_id: reply for reading, reply in zip(with_text, replies, strict=True) if reply
        }

    def _planned(self, readings: Sequence[Reading]) -> Iterator[Prompt[Any]]:
        """The prompts of all passes, as far as they can be known before the first is sent."""
        for reading in (reading for reading in readings if reading.sections):
            yield self._prompt("coreference", References, reading)
            yield self._prompt("amounts", Amounts, reading)
            yield (dates := self._prompt("dates", Dates, reading))
            yield from (self._prompt("names", Names, reading, kind) for kind in NAME_KINDS.values())
            if reading.memo.summary_origin is None and self._asker.cached(dates) is None:
                yield description_prompt(reading, ())
        pairs = self._rules.candidates(self._rules.entities(readings))
        yield from (
            self._pair_prompt(pair) for pair in pairs if pair.earlier.sections and pair.later.sections
        )

    def coreference(self, readings: Sequence[Reading]) -> list[Reading]:
        by_rules = self._rules.coreference(readings)
        self._asker.announce(self._planned(by_rules))
        replies = self._ask(readings, lambda reading: self._prompt("coreference", References, reading))
        return [
            replace(reading, mentions=(*reading.mentions, *self._references(reading, reply)))
            if (reply := replies.get(reading.memo.global_id))
            else fallback
            for reading, fallback in zip(readings, by_rules, strict=True)
        ]

    def _references(self, reading: Reading, reply: References) -> list[Mention]:
        named, found = self._named(reading), {}
        for each in reply.references:
            if each.id in named and (at := _pointed_at(reading, each.quote, each.phrase)):
                written, position = at.section.text[at.start : at.end], at.section.position
                mention = Mention(
                    reading.memo.global_id, each.id, written, "coreference", position, at.start, at.end
                )
                found[position, at.start] = mention
        return list(found.values())

    def entities(self, readings: Sequence[Reading]) -> list[Reading]:
        amounts = self._ask(readings, lambda reading: self._prompt("amounts", Amounts, reading))
        dates = self._ask(readings, lambda reading: self._prompt("dates", Dates, reading))
        names = {kind: self._names(readings, words) for kind, words in NAME_KINDS.items()}
        read = []
        for reading in self._rules.entities(readings):
            global_id = reading.memo.global_id
            if money := amounts.get(global_id):
                kept = (amount for amount in reading.amounts if _unseen(reading, amount.passage))
                reading = replace(
                    reading, amounts=tuple(dict.fromkeys([*self._amounts(reading, money), *kept]))
                )
            if days := dates.get(global_id):
                rest = (day for day in reading.dates if _unseen(reading, day.passage))
                reading = replace(reading, dates=tuple(dict.fromkeys([*_dates(reading, days), *rest])))
            new = (
                suggestion
                for kind, replies in names.items()
                if global_id in replies
                for suggestion in self._suggestions(reading, replies[global_id], kind)
            )
            read.append(replace(reading, suggestions=(*reading.suggestions, *new)))
        return read

    def _names(self, readings: Sequence[Reading], kind: str) -> dict[str, Names]:
        return self._ask(readings, lambda reading: self._prompt("names", Names, reading, kind))

    def _amounts(self, reading: Reading, reply: Amounts) -> Iterator[Amount]:
        projects = {entity.id for entity in self._named(reading).values() if entity.type == "project"}
        for each in reply.amounts:
            at = find_quote(each.quote, reading.sections)
            stated = {
                figure.value for figure in find_figures(at.sentence if at else "") if figure.kind == "money"
            }
            for figure in find_figures(each.amount)[:1]:
                if at and figure.value in stated:
                    project = each.id if each.id in projects else None
                    yield Amount(
                        reading.memo.global_id, figure.value, each.status, project, at.sentence, "memo"
                    )

    def _suggestions(self, reading: Reading, reply: Names, kind: str) -> Iterator[Suggestion]:
        for each in reply.names:
            if (at := _pointed_at(reading, each.quote, each.name)) and not self._resolver.meanings(at.text):
                yield Suggestion("name", at.text, (reading.memo.global_id,), kind, at.sentence)

    def relations(self, candidates: Sequence[Candidate]) -> list[Relationship]:
        asked = [pair for pair in candidates if pair.earlier.sections and pair.later.sections]
        found = self._rules.relations(
            [p for p in candidates if not (p.earlier.sections and p.later.sections)]
        )
        for pair, reply in zip(asked, self._asker.replies(list(map(self._pair_prompt, asked))), strict=True):
            found += _relationships(pair, reply) if reply else pair.proposed
        return found


def _dates(reading: Reading, reply: Dates) -> Iterator[MemoDate]:
    published = date.fromisoformat(reading.memo.date_published)
    for each in reply.dates:
        if at := _pointed_at(reading, each.quote, each.date):
            # Read within its sentence, which may hold the year.
            sentence, start = at.sentence, at.sentence.find(at.text)
            for span in join_ranges(sentence, find_dates(sentence, published)):
                if span.start < start + len(at.text) and start < span.end:
                    yield MemoDate(reading.memo.global_id, span.period.key, each.due, sentence)


def _relationships(pair: Candidate, reply: Relations) -> Iterator[Relationship]:
    readings = {reading.memo.global_id: reading for reading in (pair.earlier, pair.later)}
    for each in reply.relations:
        evidence = dict.fromkeys(
            Evidence(global_id, "memo", at.sentence)
            for global_id, reading in readings.items()
            for quote in each.quotes
            if (at := find_quote(quote, reading.sections))
        )
        # A citation shows in the citing memo alone. Any other relation must show in both.
        needed = {each.first} if each.type == "references" else set(readings)
        if each.first in readings and needed <= {item.global_id for item in evidence}:
            (other,) = set(readings) - {each.first}
            reason = squash(each.reason)[:LONGEST_REASON] or None
            yield Relationship(each.first, other, each.type, reason, "claude", evidence=tuple(evidence))
