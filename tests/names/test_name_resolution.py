import pytest
from hypothesis import given
from hypothesis import strategies as st

from reno_memos.paths import site_folder
from reno_memos.yaml_files import read_yaml

LABELLED = read_yaml(site_folder() / "data/eval/names.yaml")
UNLISTED = read_yaml(site_folder() / "data/eval/names_unlisted.yaml")


@pytest.mark.parametrize(
    ("written", "canonical"),
    [
        ("PW", "Public Works"),
        ("PW Department", "Public Works"),
        ("CMO", "City Manager's Office"),
        ("the Manager", "City Manager's Office"),
        ("Reno City Council", "City Council"),
        ("the Council", "City Council"),
        ("Council members", "City Council"),
        ("Councilmember Taylor", "Kathleen Taylor"),
        ("Director Taylor", "Matt Taylor"),
        ("Bryant, Jackie", "Jackie Bryant"),
        ("Matthew Brezina", "Matt Brezina"),
        ("Pub lic Wor ks Depart ment", "Public Works"),
        ("Oﬃce of Policy & Strategy", "Office of Policy and Strategy"),
        ("FY 2025 Popular Annual Financial Report", "Popular Annual Financial Report"),
    ],
)
def test_resolves(resolver, written, canonical):
    assert resolver.resolve(written).name == canonical


@pytest.mark.parametrize(
    "written",
    [
        *("", "(", "the", "Reno", "Department", "Taylor", "CAO", "Vintage", "Ashley K. Turney", "x" * 5000),
        *("Department of Transportation", "Police Department (Sparks)", "Parking Department", "Publik Works"),
    ],
)
def test_unknown_or_ambiguous_names_resolve_to_nothing(resolver, written):
    assert resolver.resolve(written) is None


def test_type_narrows_a_name(resolver):
    assert resolver.resolve("Finance", "department").name == "Finance"
    assert resolver.resolve("Finance", "person") is None


@pytest.mark.parametrize("group", LABELLED["groups"], ids=lambda group: group["forms"][0])
def test_labelled_forms_agree(resolver, group):
    (entity,) = {resolver.resolve(form) for form in group["forms"]}
    assert entity.type == group["type"]


@pytest.mark.parametrize("pair", LABELLED["distinct"], ids=lambda pair: pair["a"])
def test_labelled_look_alikes_stay_apart(resolver, pair):
    assert resolver.resolve(pair["a"]).id != resolver.resolve(pair["b"]).id


def test_nine_in_ten_unlisted_forms_resolve_and_none_wrongly(resolver, registry):
    cases = [(form, name) for name, forms in UNLISTED["forms"].items() for form in forms]
    assert not {form for form, _ in cases} & {alias.alias for alias in registry.aliases}
    resolved = [(entity.name, name) for form, name in cases if (entity := resolver.resolve(form))]
    print(f"{len(resolved)} of {len(cases)} unlisted forms resolve")
    assert all(found == name for found, name in resolved)
    assert len(resolved) >= 0.9 * len(cases)


@pytest.mark.parametrize(("name", "others"), UNLISTED["distinct"].items())
def test_unlisted_look_alikes_stay_apart(resolver, name, others):
    assert resolver.resolve(name) not in [None, *map(resolver.resolve, others)]


@pytest.mark.parametrize(
    "vary",
    [
        str,
        str.upper,
        str.lower,
        lambda name: name.replace(" and ", " & ").replace("'", "’"),
        lambda name: f"the  {name} ",
        lambda name: f"{name[:3]} {name[3:]}",
        lambda name: name.replace("-", "‑").replace(" ", "\u00a0"),
    ],
)
def test_every_entity_resolves_in_each_class_of_variant(resolver, registry, vary):
    assert [e.name for e in registry.entities if resolver.resolve(vary(e.name)) != e] == []


def test_candidates(resolver):
    def names(text):
        return [entity.name for entity in resolver.candidates(text)]

    assert sorted(names("CAO")) == ["City Attorney's Office", "Community Action and Outreach"]
    assert names("Publik Works")[0] == "Public Works"
    assert names("Matt Basile")[:2] == ["Matt Basile", "Matt Brezina"]
    assert names("zzzz") == names("") == []


def found(resolver, text, **options):
    return [(text[span.start : span.end], span.entity.name) for span in resolver.find(text, **options)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We met the Youth City Council.", [("Youth City Council", "Youth City Council")]),
        ("Ask V olunteers of\nAmerica.", [("V olunteers of\nAmerica", "Volunteers of America")]),
        ("It is NDOT’s road.", [("NDOT", "Nevada Department of Transportation")]),
        ("Call the fire department.", [("fire department", "Reno Fire Department")]),
        ("Then Chief Nance spoke.", [("Chief Nance", "Kathryn Nance")]),
        ("From Ashley D. Turney today", [("Ashley D. Turney", "Ashley Turney")]),
        ("Councilmember Devon Reese agreed.", [("Devon Reese", "Devon Reese")]),
        ("We told Finance about it.", [("Finance", "Finance")]),
        ("They finance police cars, it aims to hand out bids.", []),
        ("Fire danger is high. See the Fire Risk Map.", []),
        ("We spoke to the public. Works began.", []),
        ("An Assistant City Manager met Hal Taylor.", []),
        ("The CAO replied.", []),
        ("We ran a Red Tag Count (RTC). The RTC was high.", []),
    ],
)
def test_find_in_prose(resolver, text, expected):
    assert found(resolver, text) == expected


def test_another_governments_body_is_not_the_citys(resolver):
    assert found(resolver, "We met the Sparks City Council.") == []


@pytest.mark.parametrize("meaning", ["City Attorney's Office", "Community Action and Outreach"])
def test_an_ambiguous_acronym_means_what_the_text_spells_out(resolver, meaning):
    assert found(resolver, f"We asked {meaning} (CAO). Later, CAO replied.")[-1] == ("CAO", meaning)


@pytest.mark.parametrize(
    ("question", "names"),
    [
        ("what has finance said about rtc?", ["Finance", "Regional Transportation Commission"]),
        (
            "what did turney write on the horse fence",
            ["Ashley Turney", "Virginia Range Horse Protection Project"],
        ),
        ("has it met its aims on fire risk in parks", []),
    ],
)
def test_find_in_a_question(resolver, question, names):
    assert [name for _, name in found(resolver, question, casual=True)] == names


WORDS = ["Reno", "City", "of", "the", "Police", "CAO", "(", ")", "Taylor", "’s", "&", "\n", "Mayor", "ß", "ǅ"]


@given(
    st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=14),
    st.sampled_from(["", " "]),
    st.booleans(),
)
def test_any_text_gives_ordered_spans(resolver, pieces, gap, casual):
    text = gap.join(pieces)
    edges = [edge for span in resolver.find(text, casual=casual) for edge in (span.start, span.end)]
    assert edges == sorted(edges)
    assert all(0 <= edge <= len(text) for edge in edges)
    entity = resolver.resolve(text)
    assert entity is None or resolver.candidates(text)[0] == entity
