import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from reno_memos.knowledge.names import resolver_for
from reno_memos.knowledge.records import Finding, Relationship, Suggestion
from reno_memos.knowledge.store import Store

BUILD = ("build", "--no-catalog", "--documents", "documents")
TEXTS = {
    "Juniper Flats Skate Park": "Plans for the Juniper Flats Skate Park are by the Gravel Arts Foundation.",
    "Juniper Flats Skate Park Costs": "The Juniper Flats Skate Park needs help from the Pothole Division.",
    "Lear Theater Roof": "The roof of the Lear Theater leaks, says the Old Roofs Commission.",
}
TOPIC = "It stands beside affordable housing."
RELATION = "relation:MAY-001:same_project:MAY-002"


@pytest.fixture(scope="session")
def reviewable(built, tmp_path_factory):
    folder = tmp_path_factory.mktemp("documents")
    for number, (subject, body) in enumerate(TEXTS.items(), 1):
        header = f"DATE: May {number}, 2026\nTO: Mayor and Council\nFROM: Cali Shy\nDEPT: Finance"
        (folder / f"MAY-00{number}.txt").write_text(
            f"Memorandum\n{header}\nSUBJECT: {subject}\n\n{body}\n{TOPIC}\n"
        )
    return folder, built("reviewable", "--no-catalog", "--documents", folder)


@pytest.fixture
def review(cli, reviewable):
    shutil.copytree(reviewable[0], "documents")
    shutil.copy(reviewable[1], "reno.db")
    return lambda *args, **options: cli("review", *args, **options)


def waiting(review, *kind):
    return [item["id"] for item in json.loads(review(*kind, "--json").stdout)]


def rebuilt(cli, *build):
    result = cli(*(build or BUILD))
    assert result.exit_code == 0, result.output
    return closing(Store.open(Path("reno.db")))


def test_decisions_survive_a_rebuild(cli, review):
    for decision in [
        ("name:Juniper Flats Skate Park", "accept"),
        ("name:Gravel Arts Foundation", "reject"),
        ("name:Pothole Division", "same-as", "PW"),
        ("name:Old Roofs Commission", "different", "HRC"),
        (RELATION, "accept"),
        ("relation:MAY-003:references:MAY-001", "accept"),
        ("category:MAY-003", "same-as", "governance"),
    ]:
        assert review(*decision).exit_code == 0
    assert waiting(review, "name") == waiting(review, "relation") == []
    with rebuilt(cli) as store:
        resolver = resolver_for(store)
        assert resolver.resolve("juniper flats skate park").confirmed
        assert resolver.resolve("Pothole Division").name == "Public Works"
        assert resolver.resolve("Gravel Arts Foundation") is None
        assert resolver.candidates("Old Roofs Commission")[1].name == "Historical Resources Commission"
        assert store.select(Suggestion, "WHERE kind = 'name'") == []
        assert [each.review_state for each in store.select(Relationship)] == ["confirmed"] * 2
        assert store.memo("MAY-003").category == "Governance"


def test_the_last_verdict_on_a_relation_holds_whichever_way_it_is_written(cli, review):
    review(RELATION, "accept")
    review("relation:MAY-002:same_project:MAY-001", "reject")
    with rebuilt(cli) as store:
        assert store.select(Relationship) == []


def test_a_dismissed_finding_stays_away(cli, catalog_db, catalog_store):
    first = catalog_store.select(Finding)[0].id
    assert cli("review", f"finding:{first}", "reject", "--db", catalog_db).exit_code == 0
    with rebuilt(cli, "build") as store:
        left = {finding.id for finding in store.select(Finding)}
    assert left and first not in left


def test_asking_shows_evidence_and_keeps_answers_when_input_ends(review):
    before = waiting(review, "name")
    result = review("name", input="nonsense\na\n\ns\nPublic Works\n")
    assert result.exit_code == 0
    assert 'MAY-001 says: "Plans for the Juniper' in result.stdout
    assert "not nonsense" in result.stderr and "Saved 2 decisions" in result.stderr
    assert waiting(review, "name") == [before[1], before[3]]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["bogus"], "No item bogus"),
        (["bogus", "accept"], "is not an item"),
        (["name:Nobody", "accept"], "not a suggested name"),
        (["name:Pothole Division", "same-as"], "give the other name"),
        (["name:Pothole Division", "same-as", "Publik Works"], "Did you mean Public Works"),
        (["name:Pothole Division", "accept", "animal"], "one of the types"),
        ([RELATION, "different", "x"], "takes accept or reject"),
        (["relation:MAY-001:likes:MAY-002", "accept"], "where TYPE is"),
        (["relation:MAY-001:funds:MAY-099", "accept"], "no memo MAY-099"),
        (["relation:MAY-001:funds:MAY-001", "accept"], "two different memos"),
        (["category:MAY-001", "same-as", "Cats"], "one of the categories"),
        (["finding:none", "reject"], "no finding"),
    ],
)
def test_a_bad_decision_writes_nothing(review, args, message):
    result = review(*args)
    assert result.exit_code == 1 and message in result.stderr
    assert list(Path().rglob("review*.yaml")) == []


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("format: 2", "Upgrade"),
        ("relations: [{source: A}]", "relations, entry 1, target"),
        ("x: 1", "unknown key"),
    ],
)
def test_a_damaged_file_is_named_and_left_alone(review, content, message):
    path = Path("data/reviews.yaml")
    path.parent.mkdir()
    path.write_text(content)
    result = review(RELATION, "accept")
    assert result.exit_code == 1 and "reviews.yaml" in result.stderr and message in result.stderr
    assert path.read_text() == content
