import json

import pytest

from reno_build.extract.relations import MOST_PAIRS
from reno_memos.evaluation.relations import Reference, score, with_verdicts
from reno_memos.knowledge.records import Relationship
from reno_memos.knowledge.verdicts import Edge, RelationVerdict
from reno_memos.language.words import squash


def edges(collection):
    return {(int(r.source_id[4:]), r.rel_type, int(r.target_id[4:])) for r in collection.relationships}


def test_a_series_runs_by_period_and_skips_a_replaced_memo(linked, memo):
    def issue(number, month, **fields):
        return memo(number, "Tally", series="Tally", period=month, period_end=f"{month}-28", **fields)

    issues = (
        issue(1, "2026-03"),
        issue(2, "2026-01"),
        issue(3, "2026-02", replaced_by="MAY-004"),
        issue(4, "2026-02"),
    )
    assert edges(linked(*issues)) == {(2, "precedes", 4), (4, "precedes", 1), (4, "references", 3)}


@pytest.mark.parametrize(
    ("first", "second", "related"),
    [
        (("Roof of the Lear", "It leaks."), ("Lear Theatre doors", "They stick."), True),
        (("APWF costs", "Up."), ("Water", "The APWF is late. The APWF needs pumps."), True),
        (("APWF costs", "Up."), ("Water", "The APWF project is late. The project needs pumps."), True),
        (("APWF costs", "Up."), ("Water", "Bills pay for pipes and the APWF."), False),
        (("ARPA benches", "New."), ("ARPA lamps", "New."), False),
        (("Public Works trucks", "New."), ("Public Works hats", "New."), False),
        (("Vintage at Stoker", "Full."), ("Vintage at Redfield", "Full."), False),
        (
            ("Qual-Econ rates", "The Qual-Econ contract grows."),
            ("Qual-Econ audit", "Qual-Econ has a contract."),
            True,
        ),
        (("Washoe County fair", "Washoe County has a fair."), ("Washoe County dogs", "They bark."), False),
        (
            ("Juniper Flats Skate Park Design", "Plans for the Juniper Flats Skate Park are ready."),
            ("Cost Overrun at Juniper Flats Skate Park", "Concrete costs more now."),
            True,
        ),
        (
            ("Quill Creek Restoration", "The Quill Creek Restoration starts in June."),
            (
                "Grant News",
                "It aids the Quill Creek Restoration Project. We all back the Quill Creek Restoration.",
            ),
            True,
        ),
        (
            ("Juniper Flats Skate Park Design", "Plans for the Juniper Flats Skate Park are ready."),
            ("Juniper Flats Library Hours", "The Juniper Flats Library opens late."),
            False,
        ),
        (
            ("Vandalism", "A car hit the gate at Oxbow. Oxbow reopened."),
            ("Kite Lending Program at Oxbow", "Kites are lent."),
            False,
        ),
        (
            ("Vandalism", "A car hit the gate at Oxbow. Oxbow reopened."),
            ("Repairs at Oxbow", "The gate is mended."),
            True,
        ),
        (("Annual Budget Report", "The Annual Budget Report is out."),) * 2 + (False,),
    ],
)
def test_same_project(linked, memo, first, second, related):
    assert edges(linked(memo(1, *first), memo(2, *second))) == (
        {(1, "same_project", 2)} if related else set()
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The budget allocates $40,000 for the Lear Theater.", {(1, "funds", 2)}),
        ("On May 1, Council approved repairs at the Lear Theater.", {(1, "authorizes", 2)}),
        ("The festival cannot begin until the Lear Theater reopens.", {(1, "depends_on", 2)}),
        ("Council has not approved repairs at the Lear Theater.", set()),
        ("We have not allocated $40,000 for the Lear Theater.", set()),
        ("We walked past the Lear Theater.", set()),
    ],
)
def test_cued_relations(linked, memo, text, expected):
    assert edges(linked(memo(1, "News", text), memo(2, "Lear Theater roof", "It leaks."))) == expected


@pytest.mark.parametrize(
    ("first", "second", "department", "kind"),
    [
        (
            "We recommend proceeding with the project.",
            "We recommend against the project.",
            "Finance",
            "conflicts_with",
        ),
        ("Public Works will mend the roof.", "It is mended.", "Public Works", "assigned_to"),
        (
            "Council approved a study of the Lear.",
            "Council approved a roof for the Lear.",
            "Finance",
            "precedes",
        ),
    ],
)
def test_relations_within_a_project(linked, memo, first, second, department, kind):
    result = linked(memo(1, "Lear plan", first), memo(2, "Lear roof", second, department=department))
    assert {(1, "same_project", 2), (1, kind, 2)} <= edges(result)


def test_an_update_follows_its_departments_last_memo(linked, memo):
    assert (1, "precedes", 2) in edges(linked(memo(1, "Lear plan"), memo(2, "Lear update")))
    assert (1, "precedes", 2) not in edges(
        linked(memo(1, "Lear plan"), memo(2, "Lear update", department="PW"))
    )


@pytest.mark.parametrize(
    ("text", "cites"),
    [
        ("See our memo to Council, dated May 3, 2026, for more.", True),
        ("The May 1 memo said otherwise.", True),
        ("As the previous memo said, it leaks.", True),
        ("See MAY-003 for more.", True),
        ("It has rained since the last memo.", False),
        ("See the memo dated April 3, 2026.", False),
        ("Yields rose in May-03 as before.", False),
        ("We signed the May 3 Memorandum of Understanding.", False),
    ],
)
def test_references(linked, memo, text, cites):
    result = linked(
        memo(3, "Lear plan", "A plan."), memo(3 + 1, "Dogs", "Bark."), memo(20, "Lear roof", text)
    )
    assert {edge for edge in edges(result) if edge[1] == "references"} == (
        {(20, "references", 3)} if cites else set()
    )


def test_the_catalogs_row_wins_over_the_same_edge_extracted(linked, memo):
    row = Relationship("MAY-002", "MAY-001", "same_project", "By the editor.", "catalog")
    assert linked(memo(1, "Lear plan"), memo(2, "Lear roof"), relationships=(row,)).relationships == (row,)


def test_edges_grow_in_step_with_the_memos(linked, memo):
    result = linked(*(memo(number, "Lear plan") for number in range(1, 201)))
    assert 199 <= len(result.relationships) <= 200 * MOST_PAIRS


def test_evidence_is_in_the_memo_that_it_names(documents_store):
    relationships = documents_store.select(Relationship)
    assert relationships and all(each.reason and each.evidence for each in relationships)
    for evidence in (e for each in relationships for e in each.evidence if e.source == "memo"):
        assert any(evidence.text in squash(s.text) for s in documents_store.sections(evidence.global_id))


def test_scoring_and_verdicts():
    def found(*triples):
        return [Relationship(source, target, kind, None, "rules") for source, target, kind in triples]

    required = {Edge.of("A", "B", "same_project"): "", Edge.of("A", "C", "precedes"): ""}
    reference = Reference(required, frozenset({Edge.of("B", "C", "funds")}), frozenset("ABC"))
    extracted = found(
        ("B", "A", "same_project"), ("C", "A", "precedes"), ("B", "C", "funds"), ("A", "Z", "funds")
    )
    result = score(extracted, reference)
    assert (result.precision, result.recall, len(result.unscored)) == (0.5, 0.5, 2)
    assert list(result.false_negatives) == [("A", "C", "precedes")]

    verdicts = [RelationVerdict("A", "C", "precedes", "reject"), RelationVerdict("A", "Z", "funds", "accept")]
    reviewed = with_verdicts(reference, verdicts)
    assert (reviewed.model_labels, len(reviewed.judged)) == (2, 2)
    assert (score(extracted, reviewed).precision, score(extracted, reviewed).recall) == (2 / 3, 1)


def test_the_real_memos_meet_the_targets(cli, documents_db):
    runs = json.loads(cli("eval", "relations", "--db", documents_db, "--json").stdout)["runs"]
    for run in ("rules", "stored in the database"):
        assert runs[run]["precision"] >= 0.80 and runs[run]["recall"] >= 0.85
    assert runs["without canonicalisation"]["recall"] < runs["rules"]["recall"]


def test_the_evaluation_needs_texts(cli, catalog_db):
    result = cli("eval", "relations", "--db", catalog_db)
    assert result.exit_code == 1 and "--documents" in result.stderr


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (("Quail Hollow Boardwalk", "It is closed."), ("Quail Hollow Boardwalk Update", "It is late.")),
        (
            ("Elm Sewer Siphon Relocation", "The Elm Sewer Siphon Relocation is planned."),
            ("Elm Siphon Bids", "The Elm Sewer Siphon Relocation is out to bid."),
        ),
    ],
)
def test_a_new_project_needs_no_known_head_noun(linked, memo, first, second):
    assert (1, "same_project", 2) in edges(linked(memo(1, *first), memo(2, *second)))


def test_a_grant_funds_a_project_of_an_earlier_memo(linked, memo):
    project = memo(1, "Quail Hollow Park", "Quail Hollow Park needs paths.")
    grant = memo(2, "State Grant", "The award will fund paths at Quail Hollow Park.")
    assert (2, "funds", 1) in edges(linked(project, grant))
