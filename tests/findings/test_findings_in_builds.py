"""What the real memos must yield, from the catalog alone and from the texts alone."""

import csv
import re
from pathlib import Path

import pytest

from reno_memos.knowledge.records import Commitment, Finding, Section
from reno_memos.language.words import squash

EXPECTED = [
    ("deadline_slip", {"FEB-018", "APR-004"}, ["February 28, 2026", "March 31, 2026"]),
    ("stalled", {"JAN-003", "FEB-018", "APR-004"}, ["DMV"]),
    ("overdue", {"MAR-012"}, ["April 8, 2026", "no later memo through April 26, 2026", "May 5, 2026"]),
    ("coming_up", {"APR-010"}, ["December 2026"]),
    ("discrepancy", {"MAR-001", "MAR-023"}, ["2.4%", "2.1%", "seasonally adjusted"]),
    ("self_contradiction", {"MAR-009"}, ["5.27%", "12.6%", "14%"]),
    ("series_gap", {"FEB-010", "FEB-020"}, ["February 6 to February 19, 2026", "published, not loaded"]),
    ("series_stopped", {"JAN-006"}, ["January 14, 2026"]),
    ("replaced", {"MAR-019", "MAR-020"}, []),
    ("trend", {"JAN-001", "APR-016"}, ["33 for December 26, 2025 to January 1, 2026", "107 and 125"]),
    ("jump", {"MAR-004", "APR-002"}, ["99", "15"]),
    ("change", {"JAN-003", "FEB-018"}, ["later issue adds"]),
]


@pytest.fixture(params=["catalog_store", "documents_store", "full_store"])
def store(request):
    return request.getfixturevalue(request.param)


def test_every_kind_is_found(store):
    findings = store.select(Finding)
    missing = [
        kind
        for kind, memo_ids, parts in EXPECTED
        if not any(
            each.kind == kind and memo_ids <= set(each.memo_ids) and all(part in each.text for part in parts)
            for each in findings
        )
    ]
    assert missing == []


def test_every_finding_has_evidence_from_its_own_memos(store):
    for finding in store.select(Finding):
        assert {each.global_id for each in finding.evidence} & set(finding.memo_ids), finding.id


def test_without_documents_nothing_is_quoted(catalog_store):
    assert not [row for row in catalog_store.select(Commitment) if row.passage]
    for finding in catalog_store.select(Finding):
        assert "“" not in finding.text and all(each.source == "summary" for each in finding.evidence)


def test_the_passage_of_a_promise_is_the_memos_own(documents_store):
    texts = {}
    for section in documents_store.select(Section):
        texts[section.global_id] = f"{texts.get(section.global_id, '')} {squash(section.text)}"
    rows = documents_store.select(Commitment)
    assert len(rows) > 80 and [row.passage for row in rows if row.passage not in texts[row.global_id]] == []


def test_the_catalogs_stated_figures_occur_in_their_memos(corpus):
    with (Path(__file__).parents[2] / "data" / "metric_points.csv").open(encoding="utf-8") as file:
        stated = [
            row for row in csv.DictReader(file) if row["basis"] == "stated" and "rounded" not in row["note"]
        ]
    texts = {path.stem: re.sub(r"[\s,]", "", path.read_text("utf-8")) for path in (corpus / "text").iterdir()}
    assert [row for row in stated if row["value"].lstrip("-") not in texts[row["global_id"]]] == []
