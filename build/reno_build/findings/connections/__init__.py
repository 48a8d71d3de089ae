"""Connections: memos on different subjects that one thing joins. See docs/connections.md."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from reno_build.collection import Collection
from reno_build.context import Context
from reno_build.findings.connections.detecting import Detector
from reno_build.findings.connections.telling import as_finding
from reno_build.findings.ranking import ranked
from reno_build.findings.threads import stories
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.records import Connection


def story_names(collection: Collection) -> dict[str, str]:
    """Return a name for each memo's story, which stays the same as later memos join it."""
    return {
        memo.global_id: group[0].series or group[0].global_id for group in stories(collection) for memo in group
    }


def _new(
    found: Iterable[Connection], known: Sequence[Connection], story_of: Mapping[str, str]
) -> Iterator[Connection]:
    """Yield the strongest connection of each pair of stories that no known one joins."""

    def pairs(connection: Connection) -> set[tuple[str, str]]:
        return set(combinations(sorted({story_of[key] for key in connection.memo_ids}), 2))

    joined = {pair for each in known for pair in pairs(each)}
    for connection in sorted(found, key=lambda each: (-each.importance, each.id)):
        if pairs(connection) - joined:
            joined |= pairs(connection)
            yield connection


def _with_names(connection: Connection, resolver: Resolver) -> Connection:
    texts = [connection.subject, *(side.text for side in connection.sides)]
    found = (span.entity.id for text in texts for span in resolver.find(text))
    return replace(connection, entity_ids=tuple(dict.fromkeys([*connection.entity_ids, *found])))


def add_connections(collection: Collection, context: Context) -> Collection:
    story_of = story_names(collection)
    known = list(collection.connections)
    known += _new(Detector(collection, context.resolver, story_of).connections(), list(known), story_of)
    connections = tuple(_with_names(each, context.resolver) for each in known)
    shown = [as_finding(each, collection) for each in connections if each.review_state != "unconfirmed"]
    return replace(collection, connections=connections, findings=ranked([*collection.findings, *shown]))
