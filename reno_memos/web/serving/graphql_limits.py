"""Refuses a GraphQL query that is too long, too deep or too repetitive, before it runs."""

import json
from collections import Counter
from urllib.parse import parse_qs

from graphql import GraphQLError, language, parse

from reno_memos.web.serving.asgi import Refusal, Scope

MOST_CHARACTERS = 10_000
MOST_FIELDS = 500
MOST_ALIASES = 20
MOST_DEPTH = 10
MOST_RESULT_BYTES = 8_000_000
# Introspection is deep but small, unless it goes round these lists.
_SCHEMA_LISTS = {"fields", "inputFields", "interfaces", "possibleTypes"}
MOST_SCHEMA_LISTS = 2


def _query_of(scope: Scope, body: bytes) -> str:
    try:
        if body:
            request = json.loads(body)
        else:
            request = {name: values[0] for name, values in parse_qs(scope["query_string"].decode()).items()}
            request["variables"] = json.loads(request.get("variables", "null"))
        if isinstance(request.get("query") or "", str) and isinstance(request.get("variables") or {}, dict):
            return request.get("query") or ""
    except (ValueError, AttributeError, RecursionError):
        pass
    raise Refusal(400, 'Send a JSON object with "query" as text and, if needed, "variables" as an object.')


def _too(what: str) -> Refusal:
    return Refusal(400, f"The query {what}. Split it into smaller ones, or download reno.db.")


def check_graphql(scope: Scope, body: bytes) -> None:
    query = _query_of(scope, body)
    if len(query) > MOST_CHARACTERS:
        raise _too(f"is longer than {MOST_CHARACTERS:,} characters")
    try:
        definitions = parse(query).definitions
    except GraphQLError:
        return  # The endpoint says where.
    except RecursionError:
        raise _too(f"is more than {MOST_DEPTH} levels deep") from None
    fragments = {d.name.value: d for d in definitions if isinstance(d, language.FragmentDefinitionNode)}
    seen: Counter[str] = Counter()
    waiting: list[tuple[language.Node | None, tuple[str, ...]]]
    waiting = [(d, ()) for d in definitions if isinstance(d, language.OperationDefinitionNode)]
    while waiting:
        node, path = waiting.pop()
        seen["fields"] += 1
        if isinstance(node, language.FragmentSpreadNode):
            node = fragments.get(node.name.value)
        elif isinstance(node, language.FieldNode):
            path = (*path, node.name.value)
            seen["aliases"] += node.alias is not None
        in_schema = path[:1] in {("__schema",), ("__type",)}
        if seen["fields"] > MOST_FIELDS:
            raise _too(f"has more than {MOST_FIELDS} fields")
        if seen["aliases"] > MOST_ALIASES:
            raise _too(f"has more than {MOST_ALIASES} aliases")
        if (
            sum(name in _SCHEMA_LISTS for name in path) > MOST_SCHEMA_LISTS
            if in_schema
            else len(path) > MOST_DEPTH
        ):
            raise _too(f"is more than {MOST_DEPTH} levels deep")
        if selection_set := getattr(node, "selection_set", None):
            waiting += [(child, path) for child in selection_set.selections]
