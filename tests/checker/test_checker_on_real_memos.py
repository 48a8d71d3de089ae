"""The checker on the three builds."""

import pytest

from reno_memos.checker import check_claim
from reno_memos.evaluation.claims import agreement, read_claims, shipped_claim_sets
from reno_memos.knowledge.records import Finding, Memo, Metric, MetricPoint
from reno_memos.language.periods import period_label
from reno_memos.language.quantities import format_value
from reno_memos.language.sentences import sentences


def failures(store, claims):
    assert claims
    return [(text, v.problems) for text, ids in claims if not (v := check_claim(store, text, ids)).supported]


@pytest.mark.parametrize(
    ("build", "name"),
    [("catalog", "claims"), ("full", "claims"), ("documents", "claims"), ("catalog", "claims_synthesis")],
)
def test_labelled_claims(request, build, name):
    store = request.getfixturevalue(f"{build}_store")
    claims = read_claims(next(path for path in shipped_claim_sets() if path.stem == name))
    # The build from documents alone reads tables less surely, and a synthesis has more ways to fail.
    kept = 0.85 if build == "documents" or name == "claims_synthesis" else 0.9
    score = agreement(claims, [check_claim(store, one.text, one.memo_ids).supported for one in claims])
    assert score.kept.right >= kept * score.kept.of
    assert score.caught.right >= 0.75 * score.caught.of
    for fault in {"invented_figure", "unknown_memo"} & score.by_fault.keys():
        assert score.by_fault[fault].right == score.by_fault[fault].of


def test_the_catalog_and_the_findings_restated_pass(catalog_store):
    memos = catalog_store.select(Memo)
    claims = [(text, [memo.global_id]) for memo in memos for text in (memo.tldr, *memo.statements)]
    claims += [(finding.text, finding.memo_ids) for finding in catalog_store.select(Finding)]
    assert failures(catalog_store, claims) == []


def test_stored_figures_restated_pass(catalog_store):
    units = {metric.series_name: metric.unit for metric in catalog_store.select(Metric)}
    claims = [
        (
            f"{p.series_name}: {format_value(p.value, units[p.series_name])} in {period_label(p.period)}.",
            [p.global_id],
        )
        for p in catalog_store.select(MetricPoint)[::5]
    ]
    assert failures(catalog_store, claims) == []


def test_a_memos_own_sentences_pass(documents_store):
    claims = [
        (sentence, [memo.global_id])
        for memo in documents_store.select(Memo)[::4]
        for section in documents_store.sections(memo.global_id)
        if section.kind == "body"
        for sentence in sentences(section.text)[:3]
        if any(map(str.isalpha, sentence))
    ]
    assert failures(documents_store, claims) == []
