"""Connections: memos on different subjects that one thing joins. See docs/connections.md."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from reno_build.collection import Collection
from reno_build.context import Context
from reno_build.findings.connections.detecting import Detector
from reno_build.findings.connections.telling import as_finding, line_with
from reno_build.findings.ranking import ranked
from reno_build.findings.threads import stories
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.records import Connection
from reno_memos.knowledge.verdicts import read_verdicts


def story_names(collection: Collection) -> dict[str, str]:
    """Return a name for each memo's story, which stays the same as later memos join it."""
    return {
        memo.global_id: group[0].series or group[0].global_id
        for group in stories(collection)
        for memo in group
    }


def _new(
    found: Iterable[Connection], known: Sequence[Connection], story_of: Mapping[str, str]
) -> list[Connection]:
    """Return the strongest connection of each pair of stories that no known one joins."""

    def pairs(connection: Connection) -> set[tuple[str, str]]:
        return set(combinations(sorted({story_of[key] for key in connection.memo_ids}), 2))

    joined = {pair for each in known for pair in pairs(each)}
    ids, new = {each.id for each in known}, []
    for connection in sorted(found, key=lambda each: (-each.importance, each.id)):
        if pairs(connection) - joined and connection.id not in ids:
            joined |= pairs(connection)
            ids.add(connection.id)
            new.append(connection)
    return new


def _with_names(connection: Connection, resolver: Resolver) -> Connection:
    texts = [connection.subject, *(side.text for side in connection.sides)]
    found = (span.entity.id for text in texts for span in resolver.find(text))
    return replace(connection, entity_ids=tuple(dict.fromkeys([*connection.entity_ids, *found])))


def _accepted(collection: Collection) -> Iterator[Connection]:
    """Yield the proposals that a person accepted. They stay even when no model runs."""
    listed = {each.id for each in collection.connections}
    for kept in read_verdicts().connections.values():
        if kept.id not in listed and set(kept.memo_ids) <= collection.memo_by_id.keys():
            # Words that have since been withheld must not come back with it.
            cues = tuple(cue for cue in kept.cues if line_with(cue, collection))
            yield Connection(**vars(replace(kept, cues=cues)))


def add_connections(collection: Collection, context: Context) -> Collection:
    story_of = story_names(collection)
    known = [*collection.connections, *_accepted(collection)]
    known += _new(Detector(collection, context.resolver, story_of).connections(), known, story_of)
    if context.options.engine == "claude":
        from reno_build.extract.claude.connecting import propose_connections

        known += _new(propose_connections(collection, context, story_of), known, story_of)
    connections = tuple(_with_names(each, context.resolver) for each in known)
    shown = [as_finding(each, collection) for each in connections if each.review_state != "unconfirmed"]
    return replace(collection, connections=connections, findings=ranked([*collection.findings, *shown]))
