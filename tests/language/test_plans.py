from datetime import date

import pytest

from reno_memos.language.plans import Plan, steps
from reno_memos.language.progress import possible_reports
from reno_memos.language.reading import Sentence
from reno_memos.language.times import Calendar
from reno_memos.language.topics import find_names


def plans(text, today=date(2026, 1, 12)):
    return [Plan(clause) for clause in steps(Sentence(text, Calendar(today)))]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("The fence will be installed in May.", "undertaking"),
        ("Acme Paving has agreed to pay $5,000 by May 1.", "undertaking"),
        ("The county is still awaiting a permit.", "wait"),
        ("Her term expires on May 31.", "ending"),
        ("The grant period ends on June 30.", "ending"),
        ("Applications are due on May 1.", "date"),
        ("The new rate will take effect on May 1.", "date"),
        ("The landfill will be full by May.", "date"),
        ("An online payment option will launch in May.", "undertaking"),
        ("The Library will eliminate late fees in May.", "undertaking"),
        ("Acme will eliminate 40 jobs in May.", "outside"),
        ("Acme plans to lay off 40 workers in May.", "outside"),
        ("The Census Bureau will release estimates in May.", "outside"),
        ("Revenue is expected to reach $4 million by May.", "outside"),
        ("Under the second option, the pool will close in May.", "outside"),
    ],
)
def test_kind(text, kind):
    assert plans(text)[0].kind == kind


@pytest.mark.parametrize(
    ("text", "deadlines"),
    [
        ("Paving will end in March, with striping expected in April.", ["2026-03-31", "2026-04-30"]),
        ("The 2027 budget will be presented in May.", ["2026-05-31"]),
        ("We'll repaint it in June.", ["2026-06-30"]),
        ("The vote was moved from March to June.", ["2026-06-30"]),
        ("It will open by December 31.", ["2026-12-31"]),
        ("It will open by Memorial Day.", ["2026-05-25"]),
        ("It is on the list for next October.", ["2026-10-31"]),
        ("It was due in November.", [None]),
        ("The refund will be shown in the November financial statements.", [None]),
        ("The November figures will be published in March.", ["2026-03-31"]),
        ("Totals for November will be published in March.", ["2026-03-31"]),
        ("It will be heard at the November meeting.", ["2026-11-30"]),
        ("Staff will deliver the report in November.", ["2026-11-30"]),
        ("November data suggest that rents are stable.", [None]),
    ],
)
def test_deadlines(text, deadlines):
    assert [plan.due and str(plan.due.period.last) for plan in plans(text)] == deadlines


@pytest.mark.parametrize(
    ("later", "reports"),
    [
        ("The lights were installed on June 3.", "done"),
        ("The lights have been operating since May.", "done restated"),
        ("The lights were never installed.", "restated"),
        ("The lights will not be installed by August.", "restated"),
        ("The lights will not be installed until August.", "slipped"),
        ("The lights cannot be installed before August.", "slipped"),
        ("The lights may be installed in August.", ""),
        ("The lights have been postponed.", "slipped"),
        ("The lights will not be installed.", "cancelled"),
        ("The lights were dropped from the budget.", "cancelled"),
        ("The work was called off; crews will try again on August 3.", ""),
        ("Staff has given up on the lights.", "cancelled"),
        ("The lights will take six weeks longer.", "slipped"),
        ("The lights will stay on longer.", "restated"),
        ("The lights should appear on August 3.", "slipped"),
        ("Council should discuss the lights on August 3.", ""),
        ("Fundraising for the lights was completed in June.", ""),
        ("The lights are being installed.", "restated"),
        ("The lights were installed in 2019.", ""),
        ("Design of the lights was completed in June.", ""),
        ("The lights were delivered on June 3.", ""),
        ("Two of the six lights were installed.", ""),
        ("Installation of the lights began on June 3.", ""),
    ],
)
def test_what_a_later_clause_could_report(later, reports):
    (plan,) = plans("The lights will be installed by May 15.")
    found = possible_reports(plan, plan.due, plans(later, date(2026, 7, 1))[0], has_same_verb=False)
    assert list(found) == reports.split()


@pytest.mark.parametrize(
    ("promise", "later", "reports"),
    [
        ("Staff will cancel the idle lines by May 15.", "The lines were cancelled on May 12.", "done"),
        ("All valves will be replaced by May 15.", "Twelve valves were replaced in May.", ""),
        ("All valves will be replaced by May 15.", "All forty valves were replaced in May.", "done"),
        ("Acme will finish by September 30.", "Acme reaffirmed its September date.", "restated"),
    ],
)
def test_a_report_depends_on_what_was_promised(promise, later, reports):
    (plan,) = plans(promise)
    found = possible_reports(plan, plan.due, plans(later, date(2026, 7, 1))[0], has_same_verb=True)
    assert list(found) == reports.split()


@pytest.mark.parametrize(
    ("text", "places"),
    [
        ("Crews paved Alder Street in May.", {"alder", "alder street"}),
        ("The cleanup in Ward 2 drew 40 people.", {"ward 2"}),
        ("Repaving is done, the City Council heard.", set()),
    ],
)
def test_places(text, places):
    assert find_names(text).places == places
