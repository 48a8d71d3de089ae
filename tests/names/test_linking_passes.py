"""Passes 2 to 4, on invented memos."""

from contextlib import closing

import pytest

from reno_build.cache import Cache
from reno_memos.knowledge.records import Mention
from reno_memos.language.words import squash
from reno_memos.paths import site_folder
from reno_memos.yaml_files import read_yaml


def test_mentions_are_spans_of_the_unchanged_text(linked, memo):
    text = "Crews from PW  met\nRHA. The Authority agreed."
    spans = [m for m in linked(memo(1, "Visit", text)).mentions if m.start_offset is not None]
    assert [(text[m.start_offset : m.end_offset], m.entity_id, m.kind) for m in spans] == [
        ("PW", "public-works", "name"),
        ("RHA", "reno-housing-authority", "name"),
        ("The Authority", "reno-housing-authority", "coreference"),
    ]


def test_a_memo_without_text_has_mentions_and_amounts_from_the_catalog(linked, memo):
    stats = "NDOT awarded $9,000 for the horse fence.\nSpending was $12 more than planned (computed)."
    result = linked(memo(1, "Lear news", key_stats=stats, authors=("Cali Shy",)))
    assert {m.kind for m in result.mentions} == {"title", "department", "author", "summary"}
    (amount,) = result.amounts
    assert (amount.project_id, amount.source) == ("virginia-range-horse-protection-project", "summary")


def test_logs_are_never_read(linked, memo):
    result = linked(memo(1, "Log", "Director Ann Quill of the Quill Foundation paid RHA $5.", kind="log"))
    assert (result.suggestions, result.amounts) == ((), ())
    assert [mention.kind for mention in result.mentions] == ["department"]


@pytest.mark.parametrize(
    ("title", "text", "expected"),
    [
        ("Note", "We asked RPD about the Lear Theater. The department agreed.", ["reno-police-department"]),
        ("Note", "Fire Prevention came. The Department agreed.", ["reno-fire-department"]),
        ("Note", "We told the Council that the department is busy.", ["finance"]),
        ("Note", "RPD called our office.", ["finance"]),
        (
            "Park Partners Program",
            "Signs are up at Idlewild Park. The program grows.",
            ["park-partners-pilot-program"],
        ),
        ("Hi-Way 40 news", "Walls are up, and the project is late.", ["hi-way-40"]),
        ("Note", "The vendor is late. We wrote to a new vendor, Qual-Econ.", ["qual-econ"]),
        ("Note", "Doors open at Idlewild Park, and the program starts at six.", []),
        ("Note", "RPD met the Department of Clocks.", []),
        ("Note", "We thank hotel staff.", []),
    ],
)
def test_coreference(linked, memo, title, text, expected):
    mentions = linked(memo(1, title, text)).mentions
    assert [mention.entity_id for mention in mentions if mention.kind == "coreference"] == expected


def test_coreference_stays_within_its_memo(linked, memo):
    result = linked(memo(1, "A", "The Loitering Program began."), memo(2, "B", "The program ended."))
    assert [mention for mention in result.mentions if mention.kind == "coreference"] == []


def test_labelled_coreference_in_the_real_memos(documents_store, resolver):
    cases = read_yaml(site_folder() / "data/eval/names.yaml")["coreference"]
    for case in cases:
        texts = {section.position: section.text for section in documents_store.sections(case["memo"])}
        meant = [
            mention.entity_id
            for mention in documents_store.of_memos(Mention, [case["memo"]])
            if mention.start_offset is not None
            and squash(mention.text) == case["phrase"]
            and case["context"]
            in squash(
                texts[mention.section_position][max(0, mention.start_offset - 45) : mention.end_offset + 45]
            )
        ]
        expected = resolver.resolve(case["refers_to"])
        assert set(meant) == ({expected.id} if expected else set()), case


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We applied for $5,000 to paint the Lear Theater.", [(5000, "requested", "lear-theater")]),
        ("The state awarded $1.5 million for Safe Camp.", [(1_500_000, "awarded", "safe-camp")]),
        ("So far $70 has been spent.", [(70, "spent", "hi-way-40")]),
        ("A roof would cost about $9,000.", [(9000, "estimated", "hi-way-40")]),
        ("We recommend that Council approve $800 in repairs.", [(800, "requested", "hi-way-40")]),
        ("The state has not awarded the $400.", [(400, None, None)]),
        ("Meters collected $300 last week.", [(300, None, None)]),
        ("Council approved a charge of $30 per hour.", [(30, None, None)]),
        ("We spent $40, or 10% of the $400 plan.", [(40, "spent", "hi-way-40"), (400, None, None)]),
        (
            "It was awarded $60 from the Nevada Attainable Housing Account (NAHA).",
            [(60, "awarded", "hi-way-40")],
        ),
        ("They donated $10 and $20 in May.", [(10, "awarded", "hi-way-40"), (20, "awarded", "hi-way-40")]),
        ("We spent $10 in all. That $10 is gone.", [(10, "spent", "hi-way-40")]),
        ("Cart $5.00 $6.00\nBin $7.00", []),
    ],
)
def test_amounts(linked, memo, text, expected):
    amounts = linked(memo(1, "Hi-Way 40 news", text)).amounts
    assert [(amount.value, amount.status, amount.project_id) for amount in amounts] == expected


def test_an_amount_belongs_to_its_headings_project(linked, memo):
    (amount,) = linked(memo(1, "Hi-Way 40 news", "Award: $50", heading="Safe Camp")).amounts
    assert amount.project_id == "safe-camp"


def test_dates_and_deadlines(linked, memo):
    text = "Work began on April 2. It must end by the end of June 2026. Bids were due by March 3."
    dates = linked(memo(1, "Work", text)).dates
    assert [(each.period, each.is_deadline) for each in dates] == [
        ("2026-04-02", False),
        ("2026-06", True),
        ("2026-03-03", False),
    ]


def test_unknown_names_are_suggested_but_residents_are_not(linked, memo):
    first = (
        "The Juniper Flats Skate Park will open soon, said Councilmember Ada Quill. "
        "We heard from Tom Reed and from Jane Park, who live near Idlewild Park."
    )
    second = "Work at the Juniper Flats skate park is by Gravel Brothers, Inc. this year."
    result = linked(memo(1, "A", first, authors=("Bo Vance",)), memo(2, "B", second))
    assert [(each.text, each.entity_type, len(each.memo_ids)) for each in result.suggestions] == [
        ("Juniper Flats Skate Park", "project", 2),
        ("Ada Quill", "person", 1),
        ("Bo Vance", "person", 1),
        ("Gravel Brothers, Inc", "agency", 1),
    ]


def test_a_rebuild_reads_only_the_new_memo(linked, memo, tmp_path):
    memos = [memo(n, "Lear news", f"We spent ${n} on the project by June 3.") for n in (1, 2, 3)]
    with closing(Cache(tmp_path / "cache")) as cache:
        linked(*memos[:2], cache=cache)
        cache.computed.clear()
        assert linked(*memos, cache=cache) == linked(*memos)
        assert set(cache.computed.values()) == {1}


def test_a_statement_knows_the_names_in_it(linked, memo):
    collection = linked(memo(1, "Repairs", "The roof leaks. Public Works will mend the Lear Theater."))
    assert [set(statement.entity_ids) for statement in collection.statements] == [
        set(),
        {"public-works", "lear-theater"},
    ]
