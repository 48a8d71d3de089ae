from datetime import date

import pytest

from reno_memos.language.likeness import Rarity, key_stems, overlap
from reno_memos.language.measures import find_quantities
from reno_memos.language.numbers import number_forms, number_of
from reno_memos.language.reading import Sentence
from reno_memos.language.times import Calendar
from reno_memos.language.words import singular

CALENDAR = Calendar(date(2026, 4, 15))
STATUSES = {
    "done": [
        "The fence was installed.",
        "Crews wrapped up on Friday.",
        "The pool is now open.",
        "Despite two cancelled shifts, the fence was built.",
        "Neighbors welcome the news that the fence was built.",
        "Staff confirmed that the gates have been painted.",
        "The fence, promised for March, was installed last week.",
        "The work was finished as planned.",
        "Once the part arrived, crews fixed the pump.",
    ],
    "not_done": [
        "The fence was not installed.",
        "The fence was never installed.",
        "The fence wasn’t installed.",
        "Crews never installed the fence.",
        "No fence has been installed.",
        "The contractor has yet to install the fence.",
        "The contractor didn't install the fence.",
        "The contractor failed to install the fence.",
        "The fence remains unfinished.",
        "The lease remains unsigned.",
    ],
    "planned": [
        "Crews will install the fence.",
        "The fence is to be installed.",
        "The fence is due to open in June.",
        "Staff anticipates that the fence is finished by June.",
        "The fence approved by Council will be painted and installed.",
        "The pool opens on June 5.",
        "Council should expect the report soon.",
        "Expected completion: autumn",
        "Once the quote is received, staff will order the gates.",
    ],
    "possible": [
        "The fence could be installed in June.",
        "If the grant is awarded, crews will install the fence.",
        "Staff is considering a fence.",
    ],
    "asked_for": ["Staff recommends that Council approve the contract.", "The club has requested a fence."],
    "cancelled": [
        "The fence was cancelled.",
        "The City will not proceed with the fence.",
        "The City no longer plans to build the fence.",
        "Council decided against the fence.",
    ],
    "delayed": [
        "The vote has been moved to June 9.",
        "The fence has been postponed.",
        "Work will not proceed until June.",
    ],
    "waiting": [
        "The lease is under legal review.",
        "The fence has been placed on hold.",
        "Staff is still awaiting a permit.",
    ],
    "underway": ["Crews are installing the fence.", "The fence is being installed.", "Work is under way."],
    "stated": ["The fence is six feet high.", "The delay was due to rain.", "The fair was not cancelled."],
}


def read(text):
    return Sentence(text, CALENDAR)


@pytest.mark.parametrize(
    ("text", "status"), [(text, status) for status, texts in STATUSES.items() for text in texts]
)
def test_status(text, status):
    assert read(text).status == status


def test_an_item_takes_the_status_of_its_lead_in():
    assert Sentence("A new gate", CALENDAR, read("Crews will install:")).status == "planned"
    assert read("A new gate").status == "stated"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It can't be done.", True),
        ("Neither bid was complete.", True),
        ("The request was denied.", True),
        ("The cost is not to exceed $5.", False),
        ("It opens no later than June.", False),
        ("Call us if the light is not on.", False),
    ],
)
def test_negation(text, expected):
    assert read(text).is_negative is expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Rents climbed.", 1),
        ("Visits were down 4%.", -1),
        ("Rents rose while sales fell.", 0),
        ("Crews picked up the leaves in late fall.", 0),
        ("It opens in fall 2027.", 0),
    ],
)
def test_direction(text, expected):
    assert read(text).trend == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Crews filled twenty-six potholes for $1.2 million.", [(26, "potholes"), (1.2e6, "USD")]),
        ("A five percent fee raised two million dollars.", [(5, "percent"), (2e6, "USD")]),
        ("There were 1 0,745 claims, up 16. 9 percent.", [(10745, "claims"), (16.9, "percent")]),
        ("Ward 3 met at 100 Elm Street at 4:00 on March 5, 2026.", []),
        ("See Packet Pg. 108 for the 12-month average on Highway 40.", []),
        ("One of the bids came in the last six weeks.", []),
    ],
)
def test_quantities(text, expected):
    assert [(found.value, found.unit) for found in find_quantities(read(text))] == expected


def test_a_quantity_keeps_its_hedge_and_direction():
    (found,) = find_quantities(read("Visits fell by about 4%."))
    assert (found.hedge, found.direction) == ("about", -1)


@pytest.mark.parametrize(
    ("text", "expected"),
    [("4", 4), ("4th", 4), ("Fourth", 4), ("forty-five", 45), ("one two", None), ("", None)],
)
def test_number_of(text, expected):
    assert number_of(text) == expected


def test_words():
    assert [number_forms(word) for word in ("4th", "two", "elm")] == [
        ("4th", "fourth"),
        ("two", "2"),
        ("elm",),
    ]
    assert [singular(word) for word in ("parks", "parking", "vacancies", "bus")] == [
        "park",
        "parking",
        "vacancy",
        "bus",
    ]


def test_likeness():
    texts = [key_stems(text) for text in ("The park fences", "A park pool in March", "Park lights")]
    assert overlap(texts[0], key_stems("Fencing the park on May 5 and the pool")) == 1
    rarity = Rarity(texts)
    assert rarity.share(texts[0], key_stems("fence")) > 0.5 > rarity.share(texts[0], key_stems("park"))
