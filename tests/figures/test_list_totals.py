"""A list of amounts against its own total."""

import pytest

from reno_memos.knowledge.records import Memo


@pytest.mark.parametrize("lead", ["Costs are as follows:", "Costs to date are as follows:"])
def test_a_bare_total_is_named_for_its_parts(read, lead):
    memo = Memo("JAN-001", "Jan", 1, "2026-01-12", "Skate Park Update", "Public Works")
    text = f"{lead}\n• Design: $400\n• Paving: $500\n• Total: $1,000\n"
    workings = read(memo, text).workings
    assert [(each.subject, each.operands, each.stated) for each in workings] == [
        ("Design and Paving", (400, 500), 1000)
    ]
