from datetime import date

import pytest

from reno_memos.language.labels import counted_thing, is_name, named_scale, plain_label
from reno_memos.language.reading import Sentence
from reno_memos.language.roles import find_amounts, find_shares
from reno_memos.language.times import Calendar


def read(text):
    return Sentence(text, Calendar(date(2026, 6, 10)))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Visits were 900, down 10% from 1,000, against a goal of 950.",
            [("level", 900), ("change", -10), ("earlier", 1000), ("aside", 950)],
        ),
        ("Rent is $900, a 5 percent or $45 decrease.", [("level", 900), ("change", -5), ("change", -45)]),
        ("Fares fell by $30 (3 percent).", [("change", -30), ("change", -3)]),
        ("The score was 91, a 2.2-point rise.", [("level", 91), ("change", 2.2)]),
        ("The rate edged up to 4 percent.", [("level", 4)]),
        ("Requests rose by 40 calls and 30 emails.", [("change", 40), ("change", 30)]),
        ("Visits were 900, up from April's 800.", [("level", 900), ("earlier", 800)]),
        ("Boats hold up to 40 riders.", [("aside", 40)]),
        ("Costs were 1% more than in April ($900).", [("change", 1), ("earlier", 900)]),
        ("There were 12 Street Closures at 100 Elm Street.", [("level", 12)]),
    ],
)
def test_the_role_of_each_amount(text, expected):
    assert [(amount.role, amount.value) for amount in find_amounts(read(text))] == expected


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("over -the-year", "year"),
        ("from last May", "year"),
        ("from the prior month", "period"),
        ("from April", "2026-04"),
        ("in April", None),
    ],
)
def test_what_a_change_looks_back_to(words, expected):
    (change,) = find_amounts(read(f"Fares rose 4 percent {words}."))
    assert (change.baseline.period.key if hasattr(change.baseline, "period") else change.baseline) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("In all, 90 of 300 riders (30%) paid cash.", [(90, 300, 30)]),
        ("Of the 300 riders, 90 (30%) paid cash.", [(90, 300, 30)]),
        ("Ferries carried 300 riders and 90 dogs (30%).", []),
    ],
)
def test_shares(text, expected):
    assert [tuple(amount.value for amount in share) for share in find_shares(read(text))] == expected


@pytest.mark.parametrize(
    ("label", "plain", "unit"),
    [
        ("Number of Yards of Trash in May 2026", "Yards of Trash", "yards"),
        ("MAY RIDERSHIP (In Thousands)", "RIDERSHIP", "rides"),
        ("Year-to-date public records requests", "public records requests", "requests"),
        ("Time to sell (days)", "Time to sell (days)", "days"),
        ("Still open", "Still open", None),
    ],
)
def test_labels(label, plain, unit):
    assert (plain_label(label), counted_thing(plain_label(label))) == (plain, unit)


@pytest.mark.parametrize("label", ["Total", "$", "Packet Pg.", "2019", "Net change", "Fees 5.4%"])
def test_what_names_no_measure(label):
    assert not is_name(label)


@pytest.mark.parametrize(("text", "scale"), [("(In Thousands)", 1000), ("Fares ($000s)", 1000), ("Fares", 1)])
def test_scales(text, scale):
    assert named_scale(text) == scale
