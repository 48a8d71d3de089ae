"""Says what links the two sides of a question: a memo's own words, something that both name, or nothing."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from reno_memos.answers.answer import Claim
from reno_memos.answers.candidates import Candidate, memo_candidates, of_finding
from reno_memos.answers.composing import claim_for
from reno_memos.answers.sides import Side
from reno_memos.answers.understanding import Concept, coverage, keys_of, read
from reno_memos.knowledge.names import resolver_for
from reno_memos.knowledge.records import Entity, Evidence
from reno_memos.knowledge.store import IN_LIST, Store, as_json
from reno_memos.language.phrasing import listed
from reno_memos.retrieval.embeddings import stored_similarity
from reno_memos.retrieval.expressions import phrase

# A statement speaks of a side if it has this share of the words that name it.
NAMES_IT = 0.75
# A name that this share of all memos has, or this many, links nothing.
COMMON_SHARE, COMMON_FROM = 0.12, 4
MOST_SHARED = 3

_CAPITALISED_PAIR = re.compile(r"(?<=[a-z,] )[A-Z][a-z]{2,} [A-Z][a-z]{2,}")


def _statements(store: Store, side: Side) -> Iterator[Candidate]:
    for hit in side.hits:
        yield from (one for one in memo_candidates(store, hit.memo) if one.statement)


def _naming(store: Store, side: Side) -> list[Concept]:
    """Return the words of a side that its memo's title has too, or else all of them."""
    subjects = read(store, side.text).subjects
    title = keys_of(store, side.name)
    return [one for one in subjects if one.found_in(title)] or subjects


def _speaking_of(store: Store, side: Side, other: Side) -> Iterator[tuple[float, Candidate]]:
    """Yield the statements of one side that name the other, with how near they are to it in meaning."""
    naming, own = _naming(store, other), keys_of(store, side.name)
    if all(one.found_in(own) for one in naming):
        return
    found = [one for one in _statements(store, side) if coverage(naming, (one.keys, 1.0)) >= NAMES_IT]
    cosines = stored_similarity(store, f"{side.text} {other.text}", [one.text for one in found])
    yield from ((cosines.get(one.text, 0), one) for one in found)


def _stated(store: Store, first: Side, second: Side) -> Claim | None:
    found = [*_speaking_of(store, first, second), *_speaking_of(store, second, first)]
    if not found:
        return None
    _, statement = max(found, key=lambda each: each[0])
    claim = claim_for(statement)
    return replace(claim, text=f"One memo speaks of both: {claim.text}")


def _found_by_the_build(store: Store, first: Side, second: Side) -> Claim | None:
    findings = (one for one in store.findings(first.ids) if not set(one.memo_ids).isdisjoint(second.ids))
    connection = next((one for one in findings if one.kind == "connection"), None)
    return claim_for(of_finding(store, connection)) if connection else None


def _names_in(store: Store, side: Side) -> dict[str, Candidate]:
    """Return the first statement that has each of the registry's ids, and each pair of capitalised words."""
    found: dict[str, Candidate] = {}
    for one in _statements(store, side):
        assert one.statement
        for name in (*one.statement.entity_ids, *_CAPITALISED_PAIR.findall(one.text)):
            found.setdefault(name, one)
    return found


def _rarest(store: Store, shared: Sequence[str], senders: set[str]) -> dict[str, str]:
    """Return how to write those of the shared names that few memos have. Unlisted ones are a last resort."""
    most = max(COMMON_FROM, COMMON_SHARE * store.coverage.memos)
    memos = "(SELECT count(DISTINCT global_id) FROM mentions WHERE entity_id = entities.id)"
    clause = f"WHERE id {IN_LIST} AND type != 'person' AND {memos} <= ? ORDER BY {memos}, id"
    entities = store.select(Entity, clause, [as_json(shared), most])
    if listed_names := {entity.id: entity.name for entity in entities if entity.name not in senders}:
        return listed_names
    sql = "SELECT count(*) FROM index_exact WHERE index_exact MATCH ?"
    unlisted = (name for name in shared if " " in name and not resolver_for(store).find(name))
    return {name: name for name in unlisted if store.value(sql, [phrase(name)]) <= most / 2}


def link_claim(store: Store, first: Side, second: Side) -> Claim:
    """Return the claim that leads. A shared name is given as that, and never as a link or a cause."""
    if claim := _found_by_the_build(store, first, second) or _stated(store, first, second):
        return claim
    unlinked = f"We found no memo that links “{first.name}” and “{second.name}”"
    named = [_names_in(store, side) for side in (first, second)]
    senders = {name for hit in first.hits + second.hits for name in hit.memo.departments}
    rarest = _rarest(store, [name for name in named[0] if name in named[1]], senders)
    if not (shared := dict(islice(rarest.items(), MOST_SHARED))):
        text = f"{unlinked}, and no uncommon name that both have."
        return Claim(text, "gap", "computed", (first.ids[0], second.ids[0]))
    naming = [each[name] for name in shared for each in named]
    evidence = tuple(dict.fromkeys(Evidence(one.memo.global_id, one.source, one.text) for one in naming))
    ids = tuple(dict.fromkeys(one.global_id for one in evidence))
    return Claim(f"{unlinked}. Both name {listed(shared.values())}.", "pattern", "computed", ids, evidence)
