"""Ranks memos by a question's words, with FTS5's BM25."""

import math
from dataclasses import dataclass
from datetime import date
from functools import lru_cache, partial

from reno_memos.knowledge.records import ListingEntry
from reno_memos.knowledge.store import IN_LIST, Store, as_json
from reno_memos.retrieval.expressions import Clause, phrase, spellings
from reno_memos.retrieval.question import Question, Term
from reno_memos.retrieval.vocabulary import glossary_for

# Title, names, summary, body, attachments.
FIELD_WEIGHTS = "4, 2, 1.5, 0.7, 0.2"
EXPANSION_WEIGHT = 0.8
NAME_WEIGHT = 0.5
# A word in no title or keyword is more often a turn of phrase than the subject.
PASSING_WORD_WEIGHT = 0.5
# A listed title is relevant where it has this share of the question's words, rare ones counting for more.
TITLE_SHARE = 0.5
TERMS_KEPT = 16


@dataclass(frozen=True)
class Shelf:
    """The little that ranking needs to know of every memo, held in memory."""

    ids: dict[int, str]
    series: dict[str, str]
    published: dict[str, str]
    replaced_by: dict[str, str]
    # Each series' memos, oldest first.
    issues: dict[str, list[str]]
    weekly: frozenset[str]


@dataclass(frozen=True)
class Aboutness:
    """How much each memo is about one word, and which memos have it in their titles."""

    word: str
    scores: dict[str, float]
    titled: set[str]


def shelf_for(store: Store) -> Shelf:
    def load() -> Shelf:
        rows = store.query(
            "SELECT rowid, global_id, series, date_published, replaced_by FROM memos ORDER BY rowid"
        )
        series, published, replaced = ({row[1]: row[n] for row in rows if row[n]} for n in (2, 3, 4))
        issues: dict[str, list[str]] = {}
        for global_id, name in series.items():
            issues.setdefault(name, []).append(global_id)
        weekly = frozenset(store.column("SELECT name FROM series WHERE cadence = 'weekly'"))
        return Shelf({row[0]: row[1] for row in rows}, series, published, replaced, issues, weekly)

    return store.cached("shelf", load)


def bm25(store: Store, table: str, expression: str) -> dict[int, float]:
    """The score of each matching memo, by rowid, in index_stems or index_exact."""
    sql = f"SELECT rowid, -bm25({table}, {FIELD_WEIGHTS}) FROM {table} WHERE {table} MATCH ?"
    return store.pairs(sql, [expression])


def _word_scores(store: Store, word: str) -> dict[int, float]:
    if forms := glossary_for(store).exact.get(word):
        return bm25(store, "index_exact", Clause(forms).expression)
    return bm25(store, "index_stems", Clause(spellings(word)).expression)


def _term_scores(store: Store, term: Term, skipped: frozenset[str]) -> dict[int, float]:
    """A question with two sides scores its terms several times, so the last few are kept."""
    return store.cached("term scores", lambda: lru_cache(TERMS_KEPT)(partial(_scored, store)))(term, skipped)


def _scored(store: Store, term: Term, skipped: frozenset[str]) -> dict[int, float]:
    """A memo counts a term once, by the best of the word and what it stands for."""
    scores = _word_scores(store, term.word) if term.known and term.word not in skipped else {}
    for expansion in set(term.expansions) - skipped:
        for rowid, score in _word_scores(store, expansion).items():
            scores[rowid] = max(scores.get(rowid, 0), EXPANSION_WEIGHT * score)
    return scores


def _everywhere(store: Store) -> frozenset[str]:
    """The words of more than half the memos. BM25 gives them no weight, and they are the slowest to score."""
    sql = "SELECT word FROM index_words WHERE memos > ?"
    return store.cached("everywhere", lambda: frozenset(store.column(sql, [store.coverage.memos / 2])))


def _name_scores(store: Store, entity_id: str) -> dict[str, float]:
    """BM25 over mentions, which finds an entity under any of its names."""
    sql = (
        "SELECT global_id, sum(CASE WHEN kind IN ('name', 'coreference') THEN 0.7 ELSE 2 END) "
        "FROM mentions WHERE entity_id = ? GROUP BY global_id"
    )
    rows = store.query(sql, [entity_id])
    weight = rarity(len(rows), store.coverage.memos)
    return {global_id: weight * 2.2 * count / (count + 1.2) for global_id, count in rows}


def rarity(having: int, among: int) -> float:
    return math.log(1 + (among - having + 0.5) / (having + 0.5))


def lexical_scores(store: Store, question: Question) -> dict[str, float]:
    ids = shelf_for(store).ids
    scores: dict[str, float] = {}
    common = _everywhere(store)
    skipped = (
        common if any(term.known and term.word not in common for term in question.terms) else frozenset()
    )
    for term in question.terms:
        sql = "SELECT 1 FROM index_stems WHERE index_stems MATCH ? LIMIT 1"
        weight = 1 if store.value(sql, [f"{{title names}}: ({_any_of(term)})"]) else PASSING_WORD_WEIGHT
        for rowid, score in _term_scores(store, term, skipped).items():
            scores[ids[rowid]] = scores.get(ids[rowid], 0) + weight * score
    for entity in question.entities:
        for global_id, score in _name_scores(store, entity.id).items():
            scores[global_id] = scores.get(global_id, 0) + NAME_WEIGHT * score
    return scores


def aboutness(store: Store, term: Term) -> Aboutness:
    """Score one term, with far more weight on titles than BM25 gives them. Weekly logs name everything."""
    shelf = shelf_for(store)
    sql = "SELECT rowid FROM index_stems WHERE index_stems MATCH ?"
    titled = {shelf.ids[row[0]] for row in store.query(sql, [f"title: ({_any_of(term)})"])}
    scores = dict.fromkeys(titled, rarity(len(titled), store.coverage.memos))
    for rowid, score in _term_scores(store, term, _everywhere(store)).items():
        scores[shelf.ids[rowid]] = scores.get(shelf.ids[rowid], 0) + score / 2
    kept = {one: score for one, score in scores.items() if shelf.series.get(one) not in shelf.weekly}
    return Aboutness(term.word, kept, titled)


def _any_of(term: Term) -> str:
    return " OR ".join(map(phrase, (term.word, *term.expansions)))


def best_sections(store: Store, expression: str, memo_ids: list[str]) -> dict[str, list[int]]:
    """The positions of each memo's matching sections, best first. Prose comes before an equal attachment."""
    sql = (
        "SELECT global_id, position, kind, bm25(sections_fts, 2, 1) FROM sections_fts "
        "CROSS JOIN sections ON sections.id = sections_fts.rowid WHERE sections_fts MATCH ? "
        f"AND +sections_fts.rowid IN (SELECT id FROM sections WHERE global_id {IN_LIST})"
    )
    rows = store.query(sql, [expression, as_json(memo_ids)]) if memo_ids else []
    found: dict[str, list[int]] = {}
    for row in sorted(rows, key=lambda row: (row[2] == "header", row[3] * (1 if row[2] == "body" else 0.7))):
        found.setdefault(row[0], []).append(row[1])
    return found


def question_sections(store: Store, question: Question, memo_ids: list[str]) -> dict[str, list[int]]:
    expression = " OR ".join(map(_any_of, question.terms))
    return best_sections(store, expression, memo_ids) if expression else {}


def unloaded_titles(store: Store, question: Question, limit: int = 5) -> list[ListingEntry]:
    """Listed memos that are not loaded and whose titles fit: those of the period, then newest."""
    titles = store.cached(
        "unloaded", lambda: store.value("SELECT count(*) FROM listing WHERE global_id IS NULL")
    )
    shares: dict[int, float] = {}
    whole = 0.0
    for term in question.terms:
        rows = store.query("SELECT rowid FROM index_listing WHERE index_listing MATCH ?", [_any_of(term)])
        # Titles are short, so a word that none has counts for less than its rarity.
        weight = rarity(len(rows), titles) * (1 if rows else 0.75)
        whole += weight
        for (doc_id,) in rows:
            shares[doc_id] = shares.get(doc_id, 0) + weight
    fitting = [doc_id for doc_id, share in shares.items() if share >= TITLE_SHARE * whole]
    entries = store.select(
        ListingEntry, f"WHERE doc_id {IN_LIST} ORDER BY date DESC, doc_id", [as_json(fitting)]
    )

    def is_timely(entry: ListingEntry) -> bool:
        if not (question.period and entry.date):
            return False
        # A report comes out up to two months after its period.
        day = date.fromisoformat(entry.date)
        return question.period.first <= day and (day - question.period.last).days <= 62

    return sorted(entries, key=lambda entry: (not is_timely(entry), -round(shares[entry.doc_id], 1)))[:limit]
