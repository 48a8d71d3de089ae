"""Builds the search indexes of a filled database."""

import sqlite3

from reno_memos.knowledge.cuts import without_marks
from reno_memos.knowledge.records import Memo, Section
from reno_memos.knowledge.store import Store
from reno_memos.language.words import fold
from reno_memos.retrieval.expressions import compact_references
from reno_memos.retrieval.vectors import Encoder, write_vectors
from reno_memos.retrieval.vocabulary import write_vocabulary

_STEMMED = "tokenize='porter unicode61'"
_FIELDS = "title, names, summary, body, attachments"
_TABLES = (
    # Datasette finds these two by their content="…", and offers `_search` on the tables.
    f'CREATE VIRTUAL TABLE memos_fts USING FTS5 (search_text, {_STEMMED}, content="memos")',
    f'CREATE VIRTUAL TABLE sections_fts USING FTS5 (heading, text, {_STEMMED}, content="sections")',
    # Whole memos by their rowid, stemmed and as written.
    f"CREATE VIRTUAL TABLE index_stems USING FTS5 ({_FIELDS}, {_STEMMED}, content='')",
    f"CREATE VIRTUAL TABLE index_exact USING FTS5 ({_FIELDS}, content='')",
    # The titles that are listed and not loaded, by doc_id.
    f"CREATE VIRTUAL TABLE index_listing USING FTS5 (title, {_STEMMED}, content='')",
    "CREATE TABLE index_words (word TEXT PRIMARY KEY, memos INTEGER NOT NULL) WITHOUT ROWID",
    "CREATE TABLE index_glossary (kind TEXT NOT NULL, word TEXT NOT NULL, value TEXT NOT NULL)",
    # A row holds all the windows of one memo, or a batch of other texts.
    "CREATE TABLE index_vectors (id INTEGER PRIMARY KEY, global_id TEXT UNIQUE, sections TEXT, vectors BLOB)",
    "CREATE TABLE index_centres (global_id TEXT NOT NULL, vector BLOB NOT NULL)",
    "CREATE TABLE index_texts (key INTEGER PRIMARY KEY, vectors_id INTEGER NOT NULL, slot INTEGER NOT NULL)",
)


def _joined(*parts: str | None) -> str:
    text = fold(without_marks(" ".join(filter(None, parts))))
    return " ".join([text, *compact_references(text)])


def _described(memo: Memo) -> tuple[str, str, str]:
    """The title, names and summary fields."""
    departments = memo.departments or (memo.department,)
    return (
        _joined(memo.title, memo.global_id),
        _joined(*memo.keywords, memo.subcategory, memo.category, *departments, *memo.authors),
        _joined(memo.tldr, *memo.statements),
    )


def search_text(memo: Memo) -> str:
    """What Datasette's search box looks through: everything about a memo but its full text."""
    return " ".join(filter(None, _described(memo)))


def _written(sections: list[Section]) -> tuple[str, str]:
    """The body and attachments fields."""
    fields: tuple[list[str | None], list[str | None]] = ([], [])
    for section in sections:
        fields[section.kind != "body"].extend([section.heading, section.text])
    return _joined(*fields[0]), _joined(*fields[1])


def _write_words(connection: sqlite3.Connection, store: Store) -> None:
    # The indexes are given folded text, so a ligature or a split capital in a stored section is still found.
    connection.create_function("fold", 1, lambda text: text and _joined(text))
    connection.execute("INSERT INTO memos_fts (rowid, search_text) SELECT rowid, search_text FROM memos")
    connection.execute(
        "INSERT INTO sections_fts (rowid, heading, text) SELECT id, fold(heading), fold(text) FROM sections"
    )
    connection.execute(
        "INSERT INTO index_listing (rowid, title) "
        "SELECT doc_id, fold(title) FROM listing WHERE global_id IS NULL"
    )
    for rowid, global_id in store.query("SELECT rowid, global_id FROM memos ORDER BY rowid"):
        row = [rowid, *_described(store.memos([global_id])[0]), *_written(store.sections(global_id))]
        for table in ("index_stems", "index_exact"):
            connection.execute(f"INSERT INTO {table} (rowid, {_FIELDS}) VALUES (?, ?, ?, ?, ?, ?)", row)
    for table in ("memos_fts", "sections_fts", "index_stems", "index_exact"):
        connection.execute(f"INSERT INTO {table} ({table}) VALUES ('optimize')")


def build_index(connection: sqlite3.Connection, encoder: Encoder) -> None:
    """Add every index to a database whose tables are filled. The caller commits."""
    callers_rows = connection.row_factory
    store = Store(connection)
    for statement in _TABLES:
        connection.execute(statement)
    _write_words(connection, store)
    write_vocabulary(connection)
    facts = write_vectors(connection, store, encoder)
    connection.executemany("INSERT OR REPLACE INTO about VALUES (?, ?)", facts.items())
    connection.row_factory = callers_rows
