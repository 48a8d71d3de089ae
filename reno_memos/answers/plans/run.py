"""Runs a plan, and answers with the figure, the SQL that gave it and the memos behind it."""

from collections.abc import Sequence
from dataclasses import replace

from reno_memos.answers.answer import Answer, Claim, Source
from reno_memos.answers.plans.figures import WORDING, Result
from reno_memos.answers.plans.memo_counts import count_claims, during, group_claims, ranking_claims
from reno_memos.answers.plans.plan import Plan, check_plan, metrics_of
from reno_memos.answers.plans.series_words import (
    counted_points,
    disagreements,
    figures_by_period,
    missing_stretches,
    name_of,
    over,
)
from reno_memos.answers.plans.sql import Query, query_for
from reno_memos.answers.sources import coverage_notice, sources
from reno_memos.knowledge.records import Metric, MetricPoint
from reno_memos.knowledge.store import Store
from reno_memos.language.periods import Period
from reno_memos.language.phrasing import listed
from reno_memos.language.words import squash

_MOST_CHARTS = 3
_MEMO_WORDING = {"count_memos": count_claims, "count_groups": group_claims, "rank_memos": ranking_claims}


def _computed(
    store: Store, plan: Plan, query: Query, value: float | str, claims: Sequence[Claim], notes: Sequence[str]
) -> Answer:
    via = "counted" if plan.is_about_memos else "gives a figure used"
    return Answer(
        question="",
        kind="computed",
        claims=tuple(claims),
        memos=tuple(replace(source, via=via) for source in sources(store, claims)),
        value=int(value) if isinstance(value, float) and value.is_integer() else value,
        plan=plan.to_json(),
        sql=query.sql,
        params=dict(query.params),
        notice=coverage_notice(store, *notes),
    )


def _unloaded_note(store: Store, plan: Plan) -> str:
    """The City may have published more in these dates than is loaded."""
    first, last = str(plan.start or store.coverage.first), str(plan.end or store.coverage.last)
    sql = "SELECT count(*) FROM listing WHERE global_id IS NULL AND date BETWEEN ? AND ?"
    unloaded = store.value(sql, [first, last])
    more = f" The City's listing has {unloaded:,} more in these dates." if unloaded else ""
    return f"Only loaded memos are counted.{more}"


def _on_memos(store: Store, plan: Plan) -> Answer:
    query, coverage = query_for(plan), store.coverage
    rows = store.query(query.sql, query.params)
    too_late = plan.start and str(plan.start) > (coverage.last or "")
    too_early = plan.end and str(plan.end) < (coverage.first or "")
    if too_late or too_early or not rows or not coverage.memos:
        reason = f"No loaded memo fits this {during(plan.start, plan.end)}".strip() + "."
        return Answer("", "no_answer", notice=coverage_notice(store, reason, _unloaded_note(store, plan)))
    claims = _MEMO_WORDING[plan.operation](store, plan, rows)
    return _computed(store, plan, query, rows[0][0], claims, [_unloaded_note(store, plan)])


def _not_covered(store: Store, plan: Plan, metrics: Sequence[Metric]) -> Answer:
    periods = (during(plan.start, plan.end), during(plan.against_start, plan.against_end))
    asked = listed(filter(None, periods), "or else")
    points = counted_points(store, metrics[0].series_name)
    gaps: list[Period] = missing_stretches(points, None, None) if metrics[0].additive else []
    but = f", except {listed(gap.label for gap in gaps)}" if gaps else ""
    notes = [
        squash(f"We have read no figure {asked} for {name_of(metrics[0])}, though a memo may give one."),
        f"Its figures run {over(points)}{but}." if len(points) > 1 else "",
        f"Its only figure is {figures_by_period(metrics[0], points)}." if len(points) == 1 else "",
        metrics[0].description or "" if gaps or len(points) == 1 else "",
    ]
    nearest = store.memos(point.global_id for point in reversed(points))[:4]
    memos = tuple(Source.of(memo, "gives the figure for another period") for memo in nearest)
    return Answer("", "no_answer", memos=memos, notice=coverage_notice(store, *notes))


def _on_figures(store: Store, plan: Plan) -> Answer:
    metrics = metrics_of(store, plan)
    query = query_for(plan, additive=all(metric.additive for metric in metrics))
    rows = store.query(query.sql, query.params)
    if not rows or rows[0][0] is None:
        return _not_covered(store, plan, metrics)
    points = store.select(MetricPoint, f"{query.where} ORDER BY period_end, id", query.params)
    result = Result(store, plan, metrics, rows, points)
    claims = WORDING[plan.operation](result)
    tensions = [claim for metric in metrics for claim in disagreements(store, metric, result.of(metric))]
    # One figure alone would mislead where it is the very figure that the memos disagree on.
    claims = tensions if tensions and len(points) == 1 else claims + tensions
    described = metrics
    if plan.operation == "rank_series":
        described = [metric for metric in metrics if metric.series_name == rows[0][0]]
    notes = [f"{metric.series_name}: {metric.description}" for metric in described if metric.description]
    answer = _computed(store, plan, query, rows[0][0], claims, notes[:_MOST_CHARTS])
    charted = [metric.series_name for metric in described if len(metric.periods) > 1]
    return replace(answer, metrics=tuple(charted[:_MOST_CHARTS]))


def run_plan(store: Store, plan: Plan, question: str = "") -> Answer:
    """A computed answer, or a no_answer where we have nothing for the plan's dates."""
    check_plan(store, plan)
    answer = (_on_memos if plan.is_about_memos else _on_figures)(store, plan)
    if answer.kind == "no_answer":
        return replace(answer, question=question, confidence=0.0, reason="not_found")
    return replace(answer, question=question, confidence=1.0)
