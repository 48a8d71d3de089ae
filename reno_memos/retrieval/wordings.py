"""Other wordings of what was typed: word forms, the glossary's words, and an entity's other names."""

from collections.abc import Iterable
from dataclasses import replace

from reno_memos.knowledge.store import Store
from reno_memos.language.words import STOP_WORDS, kindred_forms, stems
from reno_memos.retrieval.expressions import Clause, parse, tokens
from reno_memos.retrieval.passages import find_matches
from reno_memos.retrieval.question import Question, understand

_WRITTEN = "SELECT DISTINCT text FROM mentions WHERE entity_id = ? AND kind IN ('name', 'title', 'summary')"


def other_names(store: Store, question: Question) -> dict[str, tuple[str, ...]]:
    """Return each name as it was typed, with the ways in which the memos write that entity."""
    found = {}
    for name in question.names:
        written = {" ".join(tokens(row[0])) for row in store.query(_WRITTEN, [name.entity.id])}
        # Matching ignores case, so "IT" would find every "it".
        if usable := sorted(written - STOP_WORDS - {""}):
            found[question.corrected[name.start : name.end]] = tuple(usable)
    return found


def widened(store: Store, text: str) -> list[Clause]:
    """Return the clauses of a search, each plain one with its other wordings as further spellings."""
    question = understand(store, text)
    meanings = [(term.typed, (term.word, *term.expansions)) for term in question.terms]
    meanings += other_names(store, question).items()
    clauses = []
    for clause in parse(text):
        word = clause.spellings[0]
        others = [other for typed, meant in meanings if word in tokens(typed) for other in meant]
        wider = [" ".join(tokens(other)) for other in (*others, *kindred_forms(word))]
        # Where "IT" is a name, the word "it" is not meant.
        own = () if wider and word in STOP_WORDS else clause.spellings
        is_plain = not (clause.quoted or clause.prefix or clause.excluded)
        clauses.append(replace(clause, spellings=(*own, *wider)) if is_plain else clause)
    return clauses


def has_all(text: str, clauses: list[Clause]) -> bool:
    """Return True if the text has every clause that is wanted, and none that is excluded."""
    return bool(clauses) and all(bool(find_matches(text, [one])) != one.excluded for one in clauses)


def not_as_typed(found: Iterable[str], typed: str) -> tuple[str, ...]:
    """Return each of the matched wordings that has a word which was not typed, once."""
    own = set(stems(typed))
    return tuple({one.lower(): one for one in found if not own.issuperset(stems(one))}.values())
