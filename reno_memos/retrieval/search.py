"""Ranked search for what is typed in a search box. It raises on no text."""

import re
from dataclasses import asdict, dataclass, field, replace
from typing import Literal

from reno_memos.knowledge.ids import find_ids, parse_id
from reno_memos.knowledge.records import Memo, Section
from reno_memos.knowledge.store import Store
from reno_memos.language.words import STOP_WORDS, fold
from reno_memos.retrieval.expressions import (
    MOST_CHARACTERS,
    Clause,
    all_of,
    match_expression,
    other_number_forms,
    parse,
    tokens,
    uses_operators,
)
from reno_memos.retrieval.lexical import best_sections, bm25, shelf_for
from reno_memos.retrieval.passages import Segment, excerpt, highlight
from reno_memos.retrieval.pipeline import Arms, retrieve
from reno_memos.retrieval.question import understand
from reno_memos.retrieval.vocabulary import correction, glossary_for, occurs
from reno_memos.retrieval.wordings import not_as_typed, other_names

__all__ = [
    "Filters",
    "Passage",
    "SearchHit",
    "SearchResults",
    "Segment",
    "find",
    "having",
    "match_expression",
    "matching_ids",
    "search",
]

_CONDITIONS = {
    "department": "(department = :department COLLATE NOCASE OR EXISTS "
    "(SELECT 1 FROM json_each(departments) WHERE value = :department COLLATE NOCASE))",
    "category": "category = :category COLLATE NOCASE",
    "month": "(month = substr(:month, 1, 3) COLLATE NOCASE OR substr(date_published, 1, 7) = :month)",
    "author": "EXISTS (SELECT 1 FROM json_each(authors) WHERE value = :author COLLATE NOCASE)",
}
# A memo without all the words must score this share of the best: where no memo has them, and where some do.
LOOSE_SHARE = 0.3
CLOSE_SHARE = 0.7
MOST_BY_MEANING = 80
_NOT_AS_TYPED = "We found no memo with exactly those words. These have some, or words that mean the same."


@dataclass(frozen=True)
class Filters:
    """Stored names. `month` is one of publication: `Mar`, or `2026-03`."""

    department: str | None = None
    category: str | None = None
    month: str | None = None
    author: str | None = None


@dataclass(frozen=True)
class Passage:
    """Only source "memo" is the City's own words, and may be shown as a quotation."""

    source: Literal["memo", "summary"]
    segments: tuple[Segment, ...]
    # The position and heading of its section.
    section: int | None = None
    heading: str | None = None

    @property
    def text(self) -> str:
        return "".join(segment.text for segment in self.segments)

    @property
    def words(self) -> str:
        """The text without the marks that show where it was cut."""
        return self.text.strip("… ")


@dataclass(frozen=True)
class SearchHit:
    memo: Memo
    title: tuple[Segment, ...]
    passages: tuple[Passage, ...]
    # True where the memo lacks some of the words typed.
    by_meaning: bool = False
    # What its passage says in the place of the words typed.
    other_wordings: tuple[str, ...] = ()


@dataclass(frozen=True)
class SearchResults:
    hits: tuple[SearchHit, ...]
    total: int
    did_you_mean: str | None = None
    # Says so where the hits are not for the words as typed.
    notice: str | None = None


@dataclass(frozen=True)
class Found:
    """Every memo that a search finds, best first, with what it looked for and what to tell the reader."""

    ids: list[str]
    clauses: list[Clause] = field(default_factory=list)
    # The memos that lack some of the words typed, and the clauses for what those words may stand for.
    by_meaning: frozenset[str] = frozenset()
    meanings: list[Clause] = field(default_factory=list)
    did_you_mean: str | None = None
    notice: str | None = None

    @property
    def wanted(self) -> list[Clause]:
        """The clauses to highlight. A passage with the words side by side matches one more."""
        wanted = [clause for clause in self.clauses if not clause.excluded]
        return [*wanted, _side_by_side(wanted)] if len(wanted) > 1 else wanted


def _allowed(store: Store, filters: Filters) -> set[str] | None:
    given = {
        name: value.encode(errors="replace").decode().strip()
        for name, value in asdict(filters).items()
        if value
    }
    if not given:
        return None
    sql = f"SELECT global_id FROM memos WHERE {' AND '.join(_CONDITIONS[name] for name in given)}"
    return set(store.column(sql, given))


def _with_plurals(clause: Clause) -> Clause:
    plain = [word for word in clause.spellings if word.isalpha() and not clause.prefix]
    return replace(
        clause, spellings=(*clause.spellings, *(w[:-1] if w.endswith("s") else f"{w}s" for w in plain))
    )


def _side_by_side(clauses: list[Clause]) -> Clause:
    typed = " ".join(clause.spellings[0] for clause in clauses)
    return Clause((typed, *other_number_forms(typed)))


def _ranked(store: Store, clauses: list[Clause]) -> list[str]:
    """Memos with the words as typed come before those with other forms; words side by side count double."""
    stemmed = bm25(store, "index_stems", all_of(clauses))
    exact = bm25(store, "index_exact", all_of([_with_plurals(clause) for clause in clauses]))
    if quoted := [clause for clause in clauses if clause.quoted and not clause.excluded]:
        as_quoted = bm25(store, "index_exact", all_of(quoted))
        stemmed = {rowid: score for rowid, score in stemmed.items() if rowid in as_quoted}
    wanted = [clause for clause in clauses if not clause.excluded]
    together = bm25(store, "index_stems", _side_by_side(wanted).expression) if len(wanted) > 1 else {}

    def order(rowid: int) -> tuple[bool, float, int]:
        return rowid in exact, exact.get(rowid, stemmed[rowid]) + together.get(rowid, 0), rowid

    return [shelf_for(store).ids[rowid] for rowid in sorted(stemmed, key=order, reverse=True)]


def matching_ids(store: Store, text: str) -> list[str]:
    """Every memo that has the words as typed, best first. A memo named by its id leads."""
    whole = parse_id(text.strip('" '))
    cited = store.memos([str(whole)] if whole else find_ids(text[:MOST_CHARACTERS]))
    return list(dict.fromkeys([*(memo.global_id for memo in cited), *_ranked(store, parse(text))]))


def _did_you_mean(store: Store, text: str, clauses: list[Clause]) -> str | None:
    glossary = glossary_for(store)
    typed = {word for clause in clauses if not clause.prefix for word in clause.spellings[0].split()}
    unknown = [w for w in sorted(typed - STOP_WORDS)[:32] if glossary.key([w]) not in glossary.meanings]
    meant = {
        w: found for w in unknown if not occurs(store, w) and (found := correction(store, w, eager=True))
    }
    return (
        re.sub(r"[^\W_]+", lambda match: meant.get(match[0].lower(), match[0]), fold(text)) if meant else None
    )


def _by_meaning(store: Store, text: str) -> tuple[dict[str, float], list[Clause]]:
    """Return the memos with some of the words or what those stand for, and the clauses that show why.

    Each memo has a score from its words and its meaning, as a share of the best.
    """
    question = understand(store, text)
    hits = retrieve(store, question, MOST_BY_MEANING, Arms(filters=False, hop=False)).hits
    forms = (tuple(" ".join(tokens(w)) for w in (term.word, *term.expansions)) for term in question.terms)
    scores = {hit.memo.global_id: hit.score for hit in hits if hit.lexical > 0}
    return scores, [Clause(spelt) for spelt in (*forms, *other_names(store, question).values())]


def having(store: Store, expression: str) -> set[str]:
    """Return the memos that match an FTS5 expression."""
    return {shelf_for(store).ids[rowid] for rowid in bm25(store, "index_stems", expression)}


def _with_meaning(store: Store, text: str, literal: list[str]) -> Found:
    """Return the memos that have the words, joined by those that have words which mean the same.

    Memos with the words side by side stay first. Quotation marks, prefixes, exclusions and OR ask for the
    words alone, and a number has no other meaning.
    """
    clauses = parse(text)
    if uses_operators(text) or find_ids(text) or all(clause.has_number for clause in clauses):
        return Found(literal, clauses)
    scores, meanings = _by_meaning(store, text)
    least = CLOSE_SHARE if literal else LOOSE_SHARE
    added = {global_id for global_id, score in scores.items() if score >= least}.difference(literal)
    numbers = [clause for clause in clauses if clause.has_number]
    # Where nothing has all the words, a number is given up too, unless it leads, as in an address.
    if numbers and (literal or clauses[0].has_number):
        added &= having(store, all_of(numbers))
    if not added:
        return Found(literal, clauses, meanings=meanings)
    side_by_side = having(store, _side_by_side(clauses).expression)
    leading = [global_id for global_id in literal if global_id in side_by_side]
    others = [*(global_id for global_id in literal if global_id not in side_by_side), *sorted(added)]
    others.sort(key=lambda global_id: -scores.get(global_id, 0))
    notice = None if literal else _NOT_AS_TYPED
    return Found([*leading, *others], clauses, frozenset(added), meanings, notice=notice)


def _find(store: Store, text: str) -> Found:
    if not text:
        return Found(list(shelf_for(store).ids.values())[::-1])
    literal = matching_ids(store, text)
    if memo_id := parse_id(text.strip('" ')):
        notice = None if literal else f"No memo with the id {memo_id} is loaded."
        return Found(literal, parse(text), notice=notice)
    meant = None if literal else _did_you_mean(store, text, parse(text))
    if meant and (corrected := _ranked(store, parse(meant))):
        notice = f"We found no memo with those words. These are for: {meant}"
        return replace(_with_meaning(store, meant, corrected), did_you_mean=meant, notice=notice)
    return replace(_with_meaning(store, text, literal), did_you_mean=meant)


def find(store: Store, text: str, filters: Filters | None = None) -> Found:
    """Return every memo that a search finds. Blank text finds all that pass the filters, newest first."""
    found = _find(store, text[:MOST_CHARACTERS].encode(errors="replace").decode().strip())
    if (allowed := _allowed(store, filters or Filters())) is None:
        return found
    return replace(found, ids=[global_id for global_id in found.ids if global_id in allowed])


def _hit(store: Store, memo: Memo, found: Found, clauses: list[Clause], positions: list[int]) -> SearchHit:
    """Return the memo with the one passage that best shows why it was found."""
    options = []
    for position in positions[:2]:
        [section] = store.select(Section, "WHERE global_id = ? AND position = ?", [memo.global_id, position])
        segments, shown = excerpt(section.text, clauses)
        if shown and section.kind != "header":
            options.append((shown, Passage("memo", segments, position, section.heading)))
    # Line by line, since that is how the memo's page shows them.
    for line in filter(None, [memo.tldr, *memo.statements]):
        segments, shown = excerpt(line, clauses)
        options.append((shown, Passage("summary", segments)))
    passages = (max(options, key=lambda option: option[0])[1],) if options else ()
    marked = [segment.text for passage in passages for segment in passage.segments if segment.highlighted]
    typed = " ".join(spelling for clause in found.clauses for spelling in clause.spellings)
    others = not_as_typed(marked, typed) if clauses is found.meanings else ()
    by_meaning = memo.global_id in found.by_meaning
    return SearchHit(memo, highlight(memo.title, clauses), passages, by_meaning, others)


def _sections_with(store: Store, clauses: list[Clause], ids: list[str]) -> dict[str, list[int]]:
    return best_sections(store, " OR ".join(clause.expression for clause in clauses), ids) if clauses else {}


def search(
    store: Store, text: str, filters: Filters | None = None, limit: int = 20, offset: int = 0
) -> SearchResults:
    """Return one page of what `find` finds, each memo with its passage."""
    found = find(store, text, filters)
    page = found.ids[max(offset, 0) :][: max(limit, 0)]
    as_typed = _sections_with(store, found.wanted, [one for one in page if one not in found.by_meaning])
    # Our keywords can have the words typed where the City's text has others.
    reworded = _sections_with(store, found.meanings, [one for one in page if one not in as_typed])
    sections, hits = as_typed | reworded, []
    for memo in store.memos(page):
        is_reworded = memo.global_id in reworded or memo.global_id in found.by_meaning
        clauses = found.meanings if is_reworded else found.wanted
        hits.append(_hit(store, memo, found, clauses, sections.get(memo.global_id, [])))
    return SearchResults(tuple(hits), len(found.ids), found.did_you_mean, found.notice)
