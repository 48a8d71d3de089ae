"""Runs extraction passes 2 to 5: names, coreference, entities and relations."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from reno_build.cache import Cache
from reno_build.collection import Collection
from reno_build.context import Context
from reno_build.extract.coreference import find_coreference
from reno_build.extract.elsewhere import from_elsewhere, without_local_names
from reno_build.extract.engine import Candidate, Engine, Reading, reading_for
from reno_build.extract.entities import Found, find_entities, merge_suggestions
from reno_build.extract.entities.passages import named_in
from reno_build.extract.mentions import find_mentions
from reno_build.extract.merging import with_summary, without_repeats
from reno_build.extract.relations import Profiled, find_candidates
from reno_build.extract.relations.profile import Profile, Scope, profile_of
from reno_build.extract.relations.series import series_relations
from reno_build.reviews import reviewed_relationships
from reno_memos.knowledge.city import linking_list
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.records import Mention, Relationship, Statement
from reno_memos.knowledge.verdicts import edge_of, read_verdicts
from reno_memos.language.phrasing import counted
from reno_memos.progress import track

T = TypeVar("T")


class RulesEngine:
    """The passes that need no key. With a cache, each memo is read once."""

    def __init__(self, resolver: Resolver, cache: Cache | None = None) -> None:
        self._resolver = resolver
        self._cache = cache
        self._scope = Scope(frozenset(linking_list("background")), frozenset(linking_list("programs")))

    def _each(
        self, step: str, readings: Sequence[Reading], shape: type[T], read: Callable[[Reading], T]
    ) -> Iterator[tuple[Reading, T]]:
        for reading in track(readings, f"Finding {step}"):
            compute = partial(read, reading)
            yield reading, self._cache.get(step, _key(reading), shape, compute) if self._cache else compute()

    def names(self, readings: Sequence[Reading]) -> list[Reading]:
        def read(reading: Reading) -> tuple[Mention, ...]:
            return find_mentions(reading.memo, reading.sections, self._resolver)

        found = self._each("names", readings, tuple[Mention, ...], read)
        named = [replace(reading, mentions=mentions) for reading, mentions in found]
        return without_local_names(named, self._resolver)

    def coreference(self, readings: Sequence[Reading]) -> list[Reading]:
        read = partial(find_coreference, resolver=self._resolver)
        found = self._each("coreference", readings, tuple[Mention, ...], read)
        return [replace(reading, mentions=reading.mentions + mentions) for reading, mentions in found]

    def entities(self, readings: Sequence[Reading]) -> list[Reading]:
        read = partial(find_entities, resolver=self._resolver, background=self._scope.background)
        return [
            replace(reading, amounts=found.amounts, dates=found.dates, suggestions=found.suggestions)
            for reading, found in self._each("entities", readings, Found, read)
        ]

    def named_statements(self, readings: Sequence[Reading]) -> Iterator[Statement]:
        """Yield every statement with its `entity_ids`."""
        read = partial(named_in, resolver=self._resolver)
        for reading, found in self._each("names in statements", readings, list[tuple[str, ...]], read):
            for statement, ids in zip(reading.statements, found, strict=True):
                yield replace(statement, entity_ids=ids) if ids else statement

    def candidates(self, readings: Sequence[Reading]) -> list[Candidate]:
        read = partial(profile_of, resolver=self._resolver, scope=self._scope)
        return find_candidates([Profiled(*pair) for pair in self._each("subjects", readings, Profile, read)])

    def relations(self, candidates: Sequence[Candidate]) -> list[Relationship]:
        return [relationship for candidate in candidates for relationship in candidate.proposed]


def _key(reading: Reading) -> object:
    """All that the passes read. A new memo may change an old one's series without having it read again."""
    memo = replace(
        reading.memo, series=None, period=None, period_start=None, period_end=None, replaced_by=None
    )
    return memo, reading.sections, reading.mentions, reading.calendar


def _distinct(relationships: Iterable[Relationship]) -> tuple[Relationship, ...]:
    """The first of each edge, whichever way round a symmetric one is written."""
    first: dict[object, Relationship] = {}
    for relationship in relationships:
        first.setdefault(edge_of(relationship), relationship)
    return tuple(first.values())


def _unread(collection: Collection) -> list[Reading]:
    return [reading_for(memo, collection) for memo in collection.memos]


def _read(readings: Sequence[Reading], rules: RulesEngine, engine: Engine) -> list[Reading]:
    return [without_repeats(each) for each in engine.entities(engine.coreference(rules.names(readings)))]


def _summary_alone(reading: Reading) -> Reading:
    statements = tuple(statement for statement in reading.statements if statement.source == "summary")
    return Reading(reading.memo, (), statements, reading.calendar)


def _as_without_texts(readings: Sequence[Reading], rules: RulesEngine) -> list[Reading]:
    """The memos as a build from the catalog alone reads them. Empty if no text hides a summary."""
    summarised = [each for each in readings if each.memo.tldr or each.memo.statements or not each.sections]
    if not any(each.sections for each in summarised):
        return []
    return _read([_summary_alone(each) for each in summarised], rules, rules)


def link(collection: Collection, rules: RulesEngine, engine: Engine) -> Collection:
    """`rules` finds the names and the pairs worth reading. `engine` runs passes 3 to 5.

    Summaries are read beside the texts, so that loading a text loses nothing that the catalog gave.
    """
    readings = _read(_unread(collection), rules, engine)
    summaries = _as_without_texts(readings, rules)
    extracted = [
        *series_relations(readings),
        *engine.relations(rules.candidates(readings)),
        *rules.relations(rules.candidates(summaries)),
    ]
    summary_of = {each.memo.global_id: each for each in summaries}
    readings = [with_summary(each, summary_of.get(each.memo.global_id, each)) for each in readings]
    suggestions = merge_suggestions(each for reading in readings for each in reading.suggestions)
    return replace(
        collection,
        statements=tuple(rules.named_statements(readings)),
        mentions=tuple(each for reading in readings for each in reading.mentions),
        amounts=tuple(each for reading in readings for each in reading.amounts),
        dates=tuple(each for reading in readings for each in reading.dates),
        suggestions=(*collection.suggestions, *suggestions),
        relationships=_distinct([*collection.relationships, *extracted]),
    )


def engine_for(context: Context) -> Engine:
    rules = RulesEngine(context.resolver, context.cache)
    if context.options.engine == "rules":
        return rules
    from reno_build.extract.claude.linking import ClaudeEngine

    return ClaudeEngine(rules, context)


def link_memos(collection: Collection, context: Context) -> Collection:
    if elsewhere := from_elsewhere(_unread(collection), context.resolver):
        global_id, government = next(iter(elsewhere.items()))
        home = context.city.name
        context.warn(
            f"{counted(len(elsewhere), 'memo')} may not be {home}'s: {global_id} names the {government} and "
            f"never {home}. {home}'s own names are not marked in their text. "
            "For another city, write a city.yaml: see docs/another-city.md."
        )
    linked = link(collection, RulesEngine(context.resolver, context.cache), engine_for(context))
    # Later stages follow relations, so a rejected one must go now.
    return replace(linked, relationships=reviewed_relationships(linked, read_verdicts()))
