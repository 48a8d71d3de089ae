"""Loading the texts never loses what the catalog knew, in any table."""

from collections import Counter

import pytest

from reno_memos.knowledge.records import Amount, Commitment, Finding
from reno_memos.knowledge.store import Store
from reno_memos.language.periods import without_dates
from reno_memos.language.quantities import find_figures

# Where the text may give a fact in its own words or place, the columns that hold the fact.
FACTS = {
    "about": ["key"],
    "mentions": ["global_id", "entity_id"],
    "relationships": ["source_id", "target_id", "rel_type"],
    # A later memo's text may tell what became of a promise.
    "commitments": ["global_id", "item", "what", "who", "due_text", "due_date", "state"],
}
# Compared below, since the text may add to a row or word it differently.
COMPARED_APART = {"amounts", "findings", "finding_memos"}
DERIVED = {"has_text", "search_text"}

SUMMARY = """global_id,date_published,title,department,tldr,key_stats
MAY-001,2026-05-04,Roof repairs,Finance,The roof leaks.,"The Lear Theater roof is estimated at $90,000.
Qual-Econ was awarded $4,000 for Safe Camp."
"""
TEXT = """DATE: May 4, 2026
TO: Mayor and City Council
FROM: Finance
SUBJECT: Roof repairs

The roof of the old theater leaks in several places, and staff have listed the work below.

Roof of the theater $90,000
"""


@pytest.fixture(params=["shipped", "invented"])
def builds(request, cli, tmp_path):
    """A build from a catalog alone, and one from the same catalog with its texts."""
    if request.param == "shipped":
        return request.getfixturevalue("catalog_store"), request.getfixturevalue("full_store")
    for name, text in (("catalog/memos.csv", SUMMARY), ("texts/MAY-001.txt", TEXT)):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(text)
    for name, more in (("catalog.db", ()), ("full.db", ("--documents", "texts"))):
        result = cli("build", "--catalog", "catalog", "--db", name, *more)
        assert result.exit_code == 0, result.stderr
    full = Store.open(tmp_path / "full.db")
    assert full.memo("MAY-001").has_text
    return Store.open(tmp_path / "catalog.db"), full


def compared_columns(store, table):
    columns = store.query(f"PRAGMA table_info({table})")
    own = [row["name"] for row in columns if (row["name"], row["type"]) != ("id", "INTEGER")]
    return FACTS.get(table) or [name for name in own if name not in DERIVED]


def lost_rows(catalog, full, table):
    """The catalog's rows that the full build lacks. It may fill a cell that was empty."""
    sql = f"SELECT {', '.join(compared_columns(catalog, table))} FROM {table}"
    kept = set(map(tuple, full.query(sql)))
    changed = set(map(tuple, catalog.query(sql))) - kept
    return [
        row
        for row in changed
        if not any(all(was in (None, now) for was, now in zip(row, other, strict=True)) for other in kept)
    ]


def test_every_table_keeps_the_catalogs_rows(builds):
    catalog, full = builds
    ours = (
        "type = 'table' AND name NOT GLOB 'index_*' AND name NOT GLOB '*_fts*' AND name NOT GLOB 'sqlite_*'"
    )
    tables = {row[0] for row in catalog.query(f"SELECT name FROM sqlite_master WHERE {ours}")}
    assert len(tables) > 20
    lost = {table: lost_rows(catalog, full, table) for table in tables - COMPARED_APART}
    assert {table: rows for table, rows in lost.items() if rows} == {}


def test_every_amount_keeps_its_status_and_project(builds):
    catalog, full = builds
    known = Counter((a.global_id, a.value, a.status, a.project_id) for a in catalog.select(Amount))
    assert known
    sql = """SELECT count(*) FROM amounts WHERE global_id = ?1 AND value = ?2
        AND (?3 IS NULL OR status = ?3) AND (?4 IS NULL OR project_id = ?4)"""
    assert [amount for amount, count in known.items() if full.value(sql, amount) < count] == []


def test_every_finding_is_still_made(builds):
    """With the text, another detector may tell the same disagreement under its own id."""

    def figures(finding):
        return {figure.value for figure in find_figures(without_dates(finding.text))}

    def is_same(old, new):
        alike = (old.kind, old.memo_ids) == (new.kind, new.memo_ids) and figures(old) <= figures(new)
        return set(old.memo_ids) <= set(new.memo_ids) and (old.id == new.id or alike)

    catalog, full = builds
    made = full.select(Finding)
    lost = [old for old in catalog.select(Finding) if not any(is_same(old, new) for new in made)]
    # "No later memo mentions it" is withdrawn where a later text may speak of the promise.
    spoken_of = tuple(promise.what for promise in full.select(Commitment) if promise.outcome_memo_id)
    assert [old.text for old in lost if not (old.kind == "overdue" and old.text.startswith(spoken_of))] == []
