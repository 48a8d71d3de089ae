"""Says what links the two sides of a question: a memo's own words, something that both name, or nothing."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from reno_memos.answers.answer import Claim
from reno_memos.answers.candidates import Candidate, memo_candidates, of_finding
from reno_memos.answers.composing import claim_for
from reno_memos.answers.sides import Side
from reno_memos.answers.understanding import Concept, coverage, keys_of, read
from reno_memos.knowledge.names import resolver_for
from reno_memos.knowledge.records import Entity, Evidence
from reno_memos.knowledge.store import IN_LIST, Store, as_json
from reno_memos.language.likeness import key_stems
from reno_memos.language.phrasing import listed
from reno_memos.retrieval.embeddings import stored_similarity
from reno_memos.retrieval.expressions import phrase

# A statement speaks of a side if it has this share of the words that name it, and may with the second.
NAMES_IT, MAY_NAME_IT = 0.75, 0.45
# A name that this share of all memos has, or this many, links nothing.
COMMON_SHARE, COMMON_FROM = 0.12, 4
MOST_SHARED = 3

_IN_DOUBT = "We could not tell whether a memo links them. This comes nearest"
_CAPITALISED_RUN = re.compile(r"(?<=[a-z,] )[A-Z][a-z]{2,}(?: [A-Z][a-z]{2,})+")


def _statements(store: Store, side: Side) -> Iterator[Candidate]:
    for hit in side.hits:
        yield from (one for one in memo_candidates(store, hit.memo) if one.statement)


def _senders(*sides: Side) -> set[str]:
    return {name for side in sides for hit in side.hits for name in hit.memo.departments}


def _naming(store: Store, side: Side) -> list[Concept]:
    """Return the words of a side that its memo's title has too, or else all of them."""
    subjects = read(store, side.text).subjects
    title = keys_of(store, side.name)
    return [one for one in subjects if one.found_in(title)] or subjects


def _speaking_of(store: Store, side: Side, other: Side, least: float) -> Iterator[Candidate]:
    """Yield the statements of one side that have this share of the words that name the other."""
    naming, own = _naming(store, other), keys_of(store, side.name)
    for one in () if all(word.found_in(own) for word in naming) else _statements(store, side):
        had = [word for word in naming if word.found_in(one.keys)]
        if len(had) >= min(2, len(naming)) and coverage(naming, (one.keys, 1.0)) >= least:
            yield one


def _naming_title(store: Store, side: Side, other: Side) -> Iterator[Candidate]:
    """Yield the statements of one side that have a name from the other's title, though not asked about."""
    own, others = ({name.entity.id for name in resolver_for(store).find(one.name)} for one in (side, other))
    names = _rarest(store, sorted(others - own), _senders(side, other)).keys()
    for one in _statements(store, side):
        if one.statement and names & set(one.statement.entity_ids):
            yield one


def _stated(
    store: Store,
    first: Side,
    second: Side,
    find: Callable[[Store, Side, Side], Iterator[Candidate]],
    lead: str,
) -> Claim | None:
    found = [*find(store, first, second), *find(store, second, first)]
    if not found:
        return None
    cosines = stored_similarity(store, f"{first.text} {second.text}", [one.text for one in found])
    claim = claim_for(max(found, key=lambda one: cosines.get(one.text, 0)))
    return replace(claim, text=f"{lead}: {claim.text}")


def stored_connection(store: Store, first: Side, second: Side) -> Claim | None:
    """Return the connection between the sides that has most of the question's words."""
    asked = key_stems(f"{first.text} {second.text}")
    findings = (one for one in store.findings(first.ids) if not set(one.memo_ids).isdisjoint(second.ids))
    connections = [one for one in findings if one.kind == "connection"]
    best = max(connections, key=lambda one: len(asked & key_stems(one.text)), default=None)
    if best is None:
        return None
    claim = claim_for(of_finding(store, best))
    is_ours = best.basis != "stated"
    return (
        replace(claim, text=f"We found no memo that links them, but they touch. {claim.text}")
        if is_ours
        else claim
    )


def _possible_names(text: str) -> list[str]:
    """Return each run of capitalised words, and its beginnings: a lake may give its name to two parks."""
    runs = [run.split() for run in _CAPITALISED_RUN.findall(text)]
    return [" ".join(run[:length]) for run in runs for length in range(2, len(run) + 1)]


def _names_in(store: Store, side: Side) -> dict[str, Candidate]:
    """Return the first statement that has each of the registry's ids, and each other possible name."""
    found: dict[str, Candidate] = {}
    for one in _statements(store, side):
        assert one.statement
        for name in (*one.statement.entity_ids, *_possible_names(one.text)):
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
    whole = (name for name in shared if not any(other.startswith(f"{name} ") for other in shared))
    unlisted = (name for name in whole if " " in name and not resolver_for(store).find(name))
    return {name: name for name in unlisted if store.value(sql, [phrase(name)]) <= most / 2}


def link_claim(store: Store, first: Side, second: Side) -> Claim:
    """Return the claim that leads. A shared name is given as that, and never as a link or a cause."""
    if claim := (
        _stated(store, first, second, partial(_speaking_of, least=NAMES_IT), "One memo speaks of both")
        or stored_connection(store, first, second)
        or _stated(store, first, second, partial(_speaking_of, least=MAY_NAME_IT), _IN_DOUBT)
        or _stated(store, first, second, _naming_title, _IN_DOUBT)
    ):
        return claim
    unlinked = f"We found no memo that links “{first.name}” and “{second.name}”"
    named = [_names_in(store, side) for side in (first, second)]
    rarest = _rarest(store, [name for name in named[0] if name in named[1]], _senders(first, second))
    if not (shared := dict(islice(rarest.items(), MOST_SHARED))):
        text = f"{unlinked}, and no uncommon name that both have."
        return Claim(text, "gap", "computed", (first.ids[0], second.ids[0]))
    naming = [each[name] for name in shared for each in named]
    evidence = tuple(dict.fromkeys(Evidence(one.memo.global_id, one.source, one.text) for one in naming))
    ids = tuple(dict.fromkeys(one.global_id for one in evidence))
    return Claim(f"{unlinked}. Both name {listed(shared.values())}.", "pattern", "computed", ids, evidence)
