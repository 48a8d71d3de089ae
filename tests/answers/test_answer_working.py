from dataclasses import replace
from datetime import date

import pytest

from reno_memos.answers.plans.working import worked_out
from reno_memos.answers.understanding import read
from reno_memos.knowledge.records import Statement
from reno_memos.language.measures import find_quantities
from reno_memos.language.reading import Sentence
from reno_memos.language.times import Calendar

COLUMNS = ("Berth", "Current Rate", "Current Base Rate", "New Base Rate", "New Rate (with tax)")


def statements(*texts, **fields):
    calendar = Calendar(date(2026, 3, 1))
    quantities = [tuple(find_quantities(Sentence(text, calendar))) for text in texts]
    return [
        Statement("FEB-002", position, "memo", "body", "sentence", text, quantities=found, **fields)
        for position, (text, found) in enumerate(zip(texts, quantities, strict=True))
    ]


def row(*cells):
    return replace(statements(" ".join(cells))[0], kind="row", cells=cells, columns=COLUMNS)


FEE = statements("The tour fee will rise from $4.00 to $5.50.")
BERTHS = [
    row("Covered 30 foot berth", "$50.00", "$45.00", "$54.00", "$60.00"),
    row("20 foot berth with 30 foot ramp", "$10.00", "$9.00", "$10.00", "$11.00"),
    row("30 foot berth", "$20.00", "$18.00", "$19.80", "$25.00"),
]
FINES = statements("Original fines: $800.00", "Fines after review: $600.00", heading="February appeals")
TWO_FEES = statements("Mooring rose from $4 to $5, and towing from $20 to $30.")
BOATS = statements("Inspectors passed 30 of the 40 boats.")
SHELTER = statements("The shelter will cost $90,000 and hold 12 beds.")


@pytest.mark.parametrize(
    ("question", "given", "opening"),
    [
        ("how much more will the tour fee be", FEE, "Up $1.50, or 37.5%, from $4.00 to $5.50"),
        ("by what percent did the 30 foot berth go up", BERTHS, "Up 25.0%, or $5, from $20.00 to $25.00"),
        ("how much did the base rate of a 30 foot berth go up", BERTHS, "Up $1.80, or 10.0%"),
        ("how much of the fines got knocked off in February", FINES, "Down $200, or 25.0%"),
        ("what share of the boats passed", BOATS, "75.0%, which is 30 of 40"),
        ("what is the shelter's cost per bed", SHELTER, "$7,500 each, which is $90,000 divided by 12"),
        ("how much did towing go up", TWO_FEES, "Up $10, or 50.0%"),
        ("how much did the tax rise", statements("The tax is 9%, up from 6%."), "Up 3 percentage points"),
    ],
)
def test_the_working_is_shown(harbor, question, given, opening):
    claim = worked_out(read(harbor, question), given)
    assert claim.text.startswith(opening)
    assert (claim.basis, bool(claim.evidence)) == ("computed", True)


@pytest.mark.parametrize(
    ("question", "given"),
    [
        ("how much is the tour fee", FEE),
        ("how much more will the regatta fee be", FEE),
        ("how much did the fee go up", [*FEE, *statements("The dock fee rose from $1 to $2.")]),
        ("how much did tour fees go up", statements("Tour fees range from $4 to $9.")),
        ("by what percent did the berth go up", BERTHS),
        ("by what percent did the 30 foot berth go up", BERTHS[1:2]),
        (
            "how much more is a 30 foot berth",
            statements("A 20 foot berth with a 30 foot ramp rose from $1 to $2."),
        ),
        ("how much of the fines got knocked off in January", FINES),
        ("what share of the boats failed", BOATS),
        ("what share of the boats did not pass", BOATS),
        ("what is the shelter's cost per night", SHELTER),
    ],
)
def test_nothing_is_worked_out_unless_one_pair_fits(harbor, question, given):
    assert worked_out(read(harbor, question), given) is None
