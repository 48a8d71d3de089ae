import pytest


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Repairs would cost $600 for the roof and $600 for the doors.", 2),
        ("Council approved $5,000 for benches. It also approved $5,000 for lamps.", 2),
        ("Donation from the garden club $5,000\nDonation from Ward 2 $5,000", 2),
        ("The state awarded $5,000 for Safe Camp. It awarded $5,000 for the Lear Theater.", 2),
        ("We applied for $5,123 in May. The state awarded $5,123 in June.", 2),
        ("The state awarded $5,123 in June. We were awarded $5,123 for repairs.", 1),
        ("The state awarded $5,000 for Safe Camp. We will use $5,000 for Safe Camp tents.", 1),
        ("The state awarded $5,000 in June. This $5,000 will buy tents.", 1),
        ("The state awarded $5,000 in June. The state awarded $5,000 in June.", 1),
    ],
)
def test_equal_sums_are_one_only_for_the_same_item(linked, memo, text, count):
    assert len(linked(memo(1, "Hi-Way 40 news", text)).amounts) == count


def test_a_summary_repeats_its_statements(linked, memo):
    fields = {"key_stats": "Safe Camp was awarded $5,000.", "tldr": "The state awarded $5,000 for Safe Camp."}
    assert len(linked(memo(1, "News", **fields)).amounts) == 1


def test_the_catalog_adds_only_what_the_text_lacks(linked, memo):
    text = "We applied for $7,000 for Safe Camp. We got all of it."
    stats = "The City requested $7,000 for Safe Camp.\nNDOT awarded $7,000 for Safe Camp."
    result = linked(memo(1, "News", text, key_stats=stats))
    assert [(a.status, a.source) for a in result.amounts] == [("requested", "memo"), ("awarded", "summary")]
    from_summary = [mention.text for mention in result.mentions if mention.kind == "summary"]
    assert from_summary == ["NDOT"]
