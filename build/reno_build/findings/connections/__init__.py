"""Connections: memos on different subjects that one thing joins. See docs/connections.md."""

from dataclasses import replace

from reno_build.collection import Collection
from reno_build.context import Context
from reno_build.findings.connections.telling import as_finding
from reno_build.findings.ranking import ranked
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.records import Connection


def _with_names(connection: Connection, resolver: Resolver) -> Connection:
    texts = [connection.subject, *(side.text for side in connection.sides)]
    found = (span.entity.id for text in texts for span in resolver.find(text))
    return replace(connection, entity_ids=tuple(dict.fromkeys([*connection.entity_ids, *found])))


def add_connections(collection: Collection, context: Context) -> Collection:
    connections = tuple(_with_names(each, context.resolver) for each in collection.connections)
    shown = [as_finding(each, collection) for each in connections if each.review_state != "unconfirmed"]
    return replace(collection, connections=connections, findings=ranked([*collection.findings, *shown]))
