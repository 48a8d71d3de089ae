"""Chooses the memos that a model reads: each side of the question, connections, and what it asks for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from reno_memos.answers.answer import Answer, Source
from reno_memos.answers.sides import sides_of
from reno_memos.knowledge.records import Finding
from reno_memos.knowledge.store import Store
from reno_memos.language.likeness import key_stems
from reno_memos.language.words import squash
from reno_memos.retrieval.pipeline import Hit, retrieve
from reno_memos.retrieval.question import understand

MOST_READ, MOST_LISTED = 16, 40
MOST_CONNECTIONS = 3
# A connection bears on a subject if it cites one of this many of its best memos.
BEST_MEMOS = 4
MOST_SEARCHES, MOST_FOUND = 4, 4


@dataclass(frozen=True)
class Pick:
    """A memo to read, with the positions of the sections that matter most."""

    source: Source
    sections: tuple[int, ...] = ()


@dataclass(frozen=True)
class Shortlist:
    # Best first.
    picks: tuple[Pick, ...]
    connections: tuple[Finding, ...] = ()
    # The next best memos, which the model sees by title and may ask for.
    others: tuple[Source, ...] = ()


def _picks(hits: Iterable[Hit], via: str = "") -> list[Pick]:
    return [Pick(Source.of(hit.memo, via or hit.via), hit.sections) for hit in hits]


def _in_turns(lists: Iterable[Sequence[Pick]]) -> list[Pick]:
    """Return the first of each list, then the second of each, and so on. A memo keeps its first place."""
    merged: dict[str, Pick] = {}
    for turn in zip_longest(*lists):
        for pick in filter(None, turn):
            first = merged.get(pick.source.global_id, pick)
            sections = tuple(dict.fromkeys(first.sections + pick.sections))
            merged[pick.source.global_id] = Pick(first.source, sections)
    return list(merged.values())


def _connections(store: Store, question: str, subjects: Sequence[Sequence[Hit]]) -> list[Finding]:
    """Return the connections that touch every subject, those with most of the question's words first."""
    best = [{hit.memo.global_id for hit in hits[:BEST_MEMOS]} for hits in subjects]
    asked = key_stems(question)
    bearing = [
        finding
        for finding in store.findings(best[0])
        if finding.kind == "connection" and all(ids.intersection(finding.memo_ids) for ids in best)
        if len(subjects) > 1 or asked & key_stems(finding.text)
    ]
    bearing.sort(key=lambda finding: -len(asked & key_stems(finding.text)))
    return bearing[:MOST_CONNECTIONS]


def _connected(store: Store, connection: Finding) -> list[Pick]:
    """Return a connection's memos, with the sections that hold its evidence."""
    picks = []
    for memo in store.memos(connection.memo_ids):
        quotes = [squash(item.text) for item in connection.evidence if item.global_id == memo.global_id]
        holding = [
            section.position
            for section in store.sections(memo.global_id)
            if any(quote in squash(section.text) for quote in quotes)
        ]
        picks.append(Pick(Source.of(memo, "connected to a memo that matches"), tuple(holding)))
    return picks


def shortlist(store: Store, keyless: Answer) -> Shortlist:
    """The sides take turns at the top, so that even a small budget holds something of each."""
    question = keyless.read_as or keyless.question
    hits = retrieve(store, understand(store, question), MOST_READ + MOST_LISTED).hits
    sides = [side.hits for side in sides_of(store, question)]
    connections = _connections(store, question, sides or [hits])
    connected = [pick for connection in connections for pick in _connected(store, connection)]
    by_rules = [Pick(source) for source in keyless.memos]
    # In a small budget, a connection must not push out the memos that match best.
    best_then_connected = [*_picks(hits[:BEST_MEMOS]), *connected]
    picks = _in_turns([*map(_picks, sides), _picks(hits), by_rules, best_then_connected])
    # A connection can be given only with all of its memos, so these keep their places.
    needed = {pick.source.global_id for pick in connected}
    spare = [pick for pick in picks if pick.source.global_id not in needed]
    unread = spare[max(MOST_READ - len(needed), MOST_READ // 2) :]
    read = tuple(pick for pick in picks if pick not in unread)
    return Shortlist(read, tuple(connections), tuple(pick.source for pick in unread[:MOST_LISTED]))


def widened(store: Store, first: Shortlist, searches: Sequence[str], cited: Iterable[str]) -> Shortlist:
    """Return the shortlist with what the model's searches find. What it has cited stays near the top."""
    found = []
    for words in searches[:MOST_SEARCHES]:
        question = understand(store, words)
        hits = retrieve(store, question, MOST_FOUND).hits
        named = [hit for hit in hits if hit.memo.global_id in question.memo_ids]
        found.append(_picks(named if question.memo_ids else hits, "found by the model's own search"))
    if not any(found):
        return first
    earlier = {pick.source.global_id: pick for pick in first.picks}
    used = [earlier[global_id] for global_id in dict.fromkeys(cited) if global_id in earlier]
    return Shortlist(tuple(_in_turns([used, *found, first.picks])), first.connections)
