"""The keyless answer: reads a question, and routes it to the form of answer that fits."""

import re
from collections.abc import Sequence
from dataclasses import replace

from reno_memos.answers.answer import LONGEST_QUESTION, Answer, AnswerKind, Claim, Source
from reno_memos.answers.plans import Plan, run_plan
from reno_memos.answers.rules.arithmetic import stated_total, with_sum
from reno_memos.answers.rules.cues import Want
from reno_memos.answers.rules.declining import (
    asks_for_opinion,
    caveat,
    no_answer,
    other_place,
    reason_to_decline,
    unloaded_note,
)
from reno_memos.answers.rules.figure_plans import figure_plan
from reno_memos.answers.rules.follow_up import join, suggestions
from reno_memos.answers.rules.memo_plans import Counting, memo_plans
from reno_memos.answers.rules.one_memo import hand_over, sole_memo
from reno_memos.answers.rules.overview import overview
from reno_memos.answers.rules.selection import Selection, select
from reno_memos.answers.rules.synthesis import synthesize
from reno_memos.answers.sources import coverage_notice, sources
from reno_memos.answers.understanding import Asked, read
from reno_memos.errors import RenoError
from reno_memos.knowledge.cuts import withheld_notice
from reno_memos.knowledge.store import Store
from reno_memos.language.phrasing import listed
from reno_memos.retrieval.pipeline import Retrieval, retrieve

_SAYS_SOMETHING = re.compile(r"[^\W\d_]|[0-9][0-9,.]{2}")
_NO_QUESTION = "Type a question in words, such as: what is stalled?"


def _found(retrieval: Retrieval) -> list[Source]:
    return [Source.of(hit.memo, hit.via) for hit in retrieval.hits]


def _composed(store: Store, kind: AnswerKind, claims: Sequence[Claim], retrieval: Retrieval) -> Answer:
    memos = sources(store, claims, _found(retrieval))
    return Answer(
        "", kind, claims=tuple(claims), memos=memos, notice=coverage_notice(store, *retrieval.notices)
    )


def _counted(store: Store, asked: Asked, counting: Counting) -> Answer:
    if counting.unread:
        reason = (
            f"Part of this question ({counting.unread}) is nothing that memos can be counted by, and a "
            f"number that left it out would be wrong. "
            "They can be counted by department, author, category, recurring report, name and date."
        )
        return no_answer(store, asked, reason, retrieve(store, asked.question).hits)
    answers = [run_plan(store, plan) for plan in counting.plans]
    if counting.otherwise and len(answers) == 1 and answers[0].claims:
        readings = [answers[0], run_plan(store, counting.otherwise)]
        larger, smaller = sorted(readings, key=lambda answer: -int(answer.value or 0))
        claims = larger.claims + smaller.claims
        return replace(larger, claims=claims, memos=sources(store, claims, larger.memos + smaller.memos))
    if Want.SHARE in asked.wants and len(answers) == 1 and isinstance(part := answers[0].value, int):
        whole, (first, *rest) = store.coverage.memos, answers[0].claims
        share = replace(first, text=f"{first.text} That is {part / whole:.1%} of all {whole:,} loaded memos.")
        return replace(answers[0], claims=(share, *rest))
    if (
        asked.question.latest
        and Want.NUMBER not in asked.wants
        and answers[0].value
        and counting.plans[0].group_by is None
    ):
        return _about_cited(store, read(store, answers[0].claims[0].memo_ids[-1]))
    claims = tuple(answer.claims[0] for answer in answers if answer.claims)
    if len(claims) < 2:
        return answers[0]
    if all(isinstance(answer.value, int) for answer in answers):
        # Asked which has more, the reader meets the larger first.
        ranked = sorted(answers, key=lambda answer: -int(answer.value or 0))
        claims = tuple(claim for answer in ranked for claim in answer.claims[:1])
    return Answer("", "synthesis", claims=claims, memos=sources(store, claims), notice=answers[0].notice)


def _computed(store: Store, asked: Asked, plan: Plan, retrieval: Retrieval) -> Answer:
    answer = with_sum(store, asked, plan, run_plan(store, plan))
    if answer.kind == "no_answer":
        return replace(answer, notice=f"{answer.notice} {unloaded_note(store, asked)}".strip())
    return replace(answer, memos=sources(store, answer.claims, [*_found(retrieval), *answer.memos]))


def _about_cited(store: Store, asked: Asked) -> Answer:
    """A question that names memos by id is answered from those alone."""
    ids, retrieval = asked.question.memo_ids, retrieve(store, asked.question)
    hits = [hit for global_id in ids for hit in retrieval.hits if hit.memo.global_id == global_id]
    missing = [global_id for global_id in ids if store.memo(global_id) is None]
    unknown = f"There is no memo {listed(missing, 'or')} here." if missing else ""
    if not hits:
        return Answer("", "no_answer", notice=coverage_notice(store, unknown))
    selection = select(store, asked, hits)
    parts = [hand_over(store, asked, selection, hit.memo) for hit in hits]
    claims = parts[0] if len(hits) == 1 else [claim for part in parts for claim in part[:1]]
    retrieval = replace(retrieval, notices=(unknown, *retrieval.notices))
    return _composed(store, "memo" if len(hits) == 1 else "synthesis", claims, retrieval)


def _from_statements(store: Store, asked: Asked, selection: Selection, retrieval: Retrieval) -> Answer:
    if reason := reason_to_decline(store, asked, selection):
        return no_answer(store, asked, reason, retrieval.hits)
    retrieval = replace(retrieval, notices=(caveat(store, asked, selection), *retrieval.notices))
    if claims := stated_total(store, asked, selection):
        return _composed(store, "synthesis", claims, retrieval)
    if memo := sole_memo(store, asked, selection):
        return _composed(store, "memo", hand_over(store, asked, selection, memo), retrieval)
    claims, metrics = synthesize(store, asked, selection)
    answer = _composed(store, "synthesis", claims, retrieval)
    return replace(answer, metrics=tuple(metric.series_name for metric in metrics))


def _route(store: Store, asked: Asked) -> Answer:
    if asked.question.memo_ids:
        return _about_cited(store, asked)
    if counting := memo_plans(store, asked):
        return _counted(store, asked, counting)
    if reason := asks_for_opinion(asked):
        return Answer("", "no_answer", notice=coverage_notice(store, f"The memos do not say. {reason}"))
    retrieval = retrieve(store, asked.question)
    if claims := overview(store, asked, retrieval.hits):
        return _composed(store, "synthesis", claims, replace(retrieval, notices=()))
    selection = select(store, asked, retrieval.hits)
    if (plan := figure_plan(store, asked, selection)) and not other_place(store, asked, selection):
        return _computed(store, asked, plan, retrieval)
    return _from_statements(store, asked, selection, retrieval)


def ask(store: Store, question: str, after: str | None = None) -> Answer:
    """Answers any text. `after` is the question before, or the `read_as` of its answer."""
    if len(question) > LONGEST_QUESTION:
        raise RenoError(f"A question may have {LONGEST_QUESTION:,} characters at most. Please shorten it.")
    if not _SAYS_SOMETHING.search(question):
        return Answer(question, "no_answer", notice=coverage_notice(store, _NO_QUESTION))
    if not store.coverage.memos:
        return Answer(question, "no_answer", notice=coverage_notice(store))
    joined = join(store, question, after)
    answer = _route(store, read(store, joined))
    touched = None if answer.kind == "no_answer" else [memo.global_id for memo in answer.memos]
    withheld = withheld_notice(store, touched)
    answer = replace(answer, notice=f"{answer.notice} {withheld}".strip())
    is_tally = answer.plan is not None and "series" not in answer.plan
    follow_ups = () if is_tally else suggestions(store, answer)
    return replace(
        answer, question=question, read_as=joined if joined != question else None, follow_ups=follow_ups
    )
