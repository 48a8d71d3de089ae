"""A short form is a name only where its context supports it."""

import pytest

from reno_memos.knowledge.city import City
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.records import Entity
from reno_memos.knowledge.store import Store

FILLER = "The work goes on, and it is going well. " * 30
SHORT_NAMES = "We told the Police Department and Public Works of it at City Hall, near Stewart Park."


def ids(resolver, text, **options):
    return [span.entity.id for span in resolver.find(text, **options)]


@pytest.mark.parametrize(
    "text",
    [
        "It was sent to the Santa Clara Unified School District.",
        "We asked the Boise Police Department and the Tacoma City Council.",
        "It follows Portland’s Planning Commission.",
        "Water is bought from the San Francisco Public Utilities Commission.",
        "The rule is from the Oregon Department of Finance.",
        "We joined the Waste Management Authority.",
        "It was signed by the Director of Planning, Building and Code Enforcement.",
        "The site is in the A(PD) zone, and has a PD permit.",
        "An FD rating applies.",
        "EVALUATION AND FOLLOW-UP",
        "It is due under the City’s Park Impact Ordinance.",
    ],
)
def test_another_name_is_not_ours(resolver, text):
    assert ids(resolver, text) == []


@pytest.mark.parametrize(
    ("text", "entity_id"),
    [
        ("The School District agreed.", "washoe-county-school-district"),
        ("We asked the PD about it.", "reno-police-department"),
        ("We asked Reno PD about it.", "reno-police-department"),
        ("Yesterday Public Works paved it.", "public-works"),
        ("Monthly Public Works Update", "public-works"),
        ("We asked the City’s Finance Department.", "finance"),
        ("The track belongs to UP.", "union-pacific"),
        ("We wrote to the City of S parks.", "city-of-sparks"),
        ("We wrote to Jacqueline Bryant.", "jackie-bryant"),
    ],
)
def test_a_short_form_in_its_context(resolver, text, entity_id):
    assert ids(resolver, text) == [entity_id]


def test_a_question_keeps_everyday_words(resolver):
    assert ids(resolver, "can a barber bid on the perimeter fence", casual=True) == []


@pytest.mark.parametrize(
    ("opening", "count"),
    [("The City of Elm Falls is growing.", 1), ("Reno met the City of Elm Falls.", 4), ("It is May.", 4)],
)
def test_another_citys_document_has_none_of_our_local_names(resolver, opening, count):
    found = ids(resolver, f"{opening} {FILLER} {SHORT_NAMES}")
    assert "public-works" in found and len(found) == count


def test_a_text_with_no_place_goes_with_the_others(linked, memo):
    placeless = memo(1, "Police news", SHORT_NAMES)
    other = memo(2, "Growth", f"The City of Elm Falls is growing. {FILLER}")
    ours = memo(3, "Growth", "Reno is growing.")
    assert "reno-police-department" not in {each.entity_id for each in linked(placeless, other).mentions}
    assert "reno-police-department" in {each.entity_id for each in linked(placeless, other, ours).mentions}


def test_the_rules_follow_the_citys_settings():
    city = City(name="Elm Falls", state="New Mexico", time_zone="America/Denver", fiscal_year_start=7)
    entities = [
        Entity("police", "Elm Falls Police Department", "department"),
        Entity("roads", "New Mexico Department of Transportation", "agency"),
        Entity("oak", "Oak County", "agency"),
        Entity("works", "Public Works", "department"),
    ]
    resolver = Resolver(entities, (), (), city)
    assert resolver.resolve("Police Department").id == "police"
    assert resolver.resolve("City of Elm Falls Public Works").id == "works"
    assert resolver.resolve("State Department of Transportation").id == "roads"
    assert resolver.resolve("Reno Public Works") is None
    assert ids(resolver, "Oak Public Works met Elm Falls Public Works.") == ["works"]


def test_other_cities_real_documents_get_none_of_renos_names(cli, corpus, tmp_path):
    result = cli("build", "--no-catalog", "--documents", corpus.parent / "elsewhere")
    assert "may not be Reno's" in result.stderr and "docs/another-city.md" in result.stderr
    sql = "SELECT DISTINCT name, type FROM entities WHERE id IN (SELECT entity_id FROM mentions)"
    named = dict(map(tuple, Store.open(tmp_path / "reno.db").query(sql)))
    assert "Public Works" in named and not {"project", "person"} & set(named.values())
    assert not [name for name in named if {"Reno", "Washoe", "Nevada", "Sparks"} & set(name.split())]
