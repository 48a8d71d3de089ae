"""Ranked search for what is typed in a search box. It raises on no text."""

import re
from dataclasses import asdict, dataclass, replace
from typing import Literal

from reno_memos.knowledge.ids import find_ids, parse_id
from reno_memos.knowledge.records import Memo, Section
from reno_memos.knowledge.store import Store
from reno_memos.language.words import STOP_WORDS, fold
from reno_memos.retrieval.expressions import MOST_CHARACTERS, Clause, all_of, match_expression, parse, tokens
from reno_memos.retrieval.lexical import best_sections, bm25, lexical_scores, shelf_for
from reno_memos.retrieval.passages import Segment, excerpt, highlight
from reno_memos.retrieval.question import understand
from reno_memos.retrieval.vocabulary import correction, glossary_for, occurs

__all__ = [
    "Filters",
    "Passage",
    "SearchHit",
    "SearchResults",
    "Segment",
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
# In a search for some of the words, a memo must score this share of the best.
LOOSE_SHARE = 0.3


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


@dataclass(frozen=True)
class SearchHit:
    memo: Memo
    title: tuple[Segment, ...]
    passages: tuple[Passage, ...]


@dataclass(frozen=True)
class SearchResults:
    hits: tuple[SearchHit, ...]
    total: int
    did_you_mean: str | None = None
    # Says so where the hits are not for the words as typed.
    notice: str | None = None


def _allowed(store: Store, filters: Filters) -> set[str] | None:
    given = {
        name: value.encode(errors="replace").decode().strip()
        for name, value in asdict(filters).items()
        if value
    }
    if not given:
        return None
    sql = f"SELECT global_id FROM memos WHERE {' AND '.join(_CONDITIONS[name] for name in given)}"
    return {row[0] for row in store.query(sql, given)}


def _with_plurals(clause: Clause) -> Clause:
    plain = [word for word in clause.spellings if word.isalpha() and not clause.prefix]
    return replace(
        clause, spellings=(*clause.spellings, *(w[:-1] if w.endswith("s") else f"{w}s" for w in plain))
    )


def _ranked(store: Store, clauses: list[Clause]) -> list[str]:
    """Memos with the words as typed come before those with other forms; words side by side count double."""
    stemmed = bm25(store, "index_stems", all_of(clauses))
    exact = bm25(store, "index_exact", all_of([_with_plurals(clause) for clause in clauses]))
    if quoted := [clause for clause in clauses if clause.quoted and not clause.excluded]:
        as_quoted = bm25(store, "index_exact", all_of(quoted))
        stemmed = {rowid: score for rowid, score in stemmed.items() if rowid in as_quoted}
    wanted = [clause.spellings[0] for clause in clauses if not clause.excluded]
    together = bm25(store, "index_stems", Clause((" ".join(wanted),)).expression) if len(wanted) > 1 else {}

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


def _loosely(store: Store, text: str) -> tuple[list[str], list[Clause]]:
    """Memos with some of the words, or with what those stand for."""
    question = understand(store, text)
    scores = lexical_scores(store, question)
    least = LOOSE_SHARE * max(scores.values(), default=0)
    ids = sorted((i for i in scores if scores[i] >= least), key=lambda i: (-scores[i], i))
    forms = (tuple(" ".join(tokens(w)) for w in (term.word, *term.expansions)) for term in question.terms)
    return ids, [Clause(spelt) for spelt in forms]


def _hit(store: Store, memo: Memo, clauses: list[Clause], positions: list[int]) -> SearchHit:
    summary = " ".join(filter(None, [memo.tldr, *memo.statements]))
    segments, shown = excerpt(summary, clauses)
    options = [(shown, Passage("summary", segments))] if summary else []
    for position in positions[:2]:
        [section] = store.select(Section, "WHERE global_id = ? AND position = ?", [memo.global_id, position])
        segments, shown = excerpt(section.text, clauses)
        if shown and section.kind != "header":
            options.append((shown, Passage("memo", segments, position, section.heading)))
    best = sorted(options, key=lambda option: (-option[0], option[1].source != "memo"))
    return SearchHit(memo, highlight(memo.title, clauses), tuple(passage for _, passage in best[:1]))


def _find(store: Store, text: str) -> tuple[list[str], list[Clause], SearchResults]:
    """Every id in order, the clauses to highlight, and what to tell the reader."""
    clauses = parse(text)
    told = SearchResults((), 0)
    if not text:
        return list(shelf_for(store).ids.values())[::-1], [], told
    if ids := matching_ids(store, text):
        return ids, clauses, told
    if whole := parse_id(text.strip('" ')):
        return [], [], replace(told, notice=f"No memo with the id {whole} is loaded.")
    if meant := _did_you_mean(store, text, clauses):
        told = replace(told, did_you_mean=meant)
        if ids := _ranked(store, parse(meant)):
            return ids, parse(meant), replace(told, notice=f"No memo has those words. These are for: {meant}")
    if any(clause.quoted or clause.excluded or not clause.spellings[0].isalpha() for clause in clauses[:1]):
        return [], [], told
    ids, clauses = _loosely(store, text)
    notice = "No memo has exactly those words. These have some of them, or words that mean the same."
    return ids, clauses, replace(told, notice=notice if ids else None)


def search(
    store: Store, text: str, filters: Filters | None = None, limit: int = 20, offset: int = 0
) -> SearchResults:
    """One page of results, best first. Blank text lists the memos that pass the filters, newest first."""
    ids, clauses, told = _find(store, text[:MOST_CHARACTERS].encode(errors="replace").decode().strip())
    if (allowed := _allowed(store, filters or Filters())) is not None:
        ids = [global_id for global_id in ids if global_id in allowed]
    page = ids[max(offset, 0) :][: max(limit, 0)]
    wanted = [clause for clause in clauses if not clause.excluded]
    sections = (
        best_sections(store, " OR ".join(clause.expression for clause in wanted), page) if wanted else {}
    )
    hits = tuple(_hit(store, memo, wanted, sections.get(memo.global_id, [])) for memo in store.memos(page))
    return replace(told, hits=hits, total=len(ids))
