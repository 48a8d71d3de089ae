"""The keyless answer: reads a question, and routes it to the form of answer that fits."""

import re
from collections.abc import Sequence
from dataclasses import replace

from reno_memos.answers.answer import LONGEST_QUESTION, Answer, AnswerKind, Claim, Source
from reno_memos.answers.plans.count_questions import count_answer
from reno_memos.answers.plans.figure_questions import figure_answer
from reno_memos.answers.plans.working import worked_out
from reno_memos.answers.rules.declining import (
    asks_for_opinion,
    caveat,
    no_answer,
    reason_to_decline,
)
from reno_memos.answers.rules.follow_up import join, suggestions
from reno_memos.answers.rules.one_memo import hand_over, sole_memo
from reno_memos.answers.rules.selection import Selection, select
from reno_memos.answers.rules.synthesis import synthesize
from reno_memos.answers.sources import coverage_notice, sources
from reno_memos.answers.surveys import survey_answer
from reno_memos.answers.understanding import Asked, read
from reno_memos.errors import RenoError
from reno_memos.knowledge.cuts import withheld_notice
from reno_memos.knowledge.statements import statements_of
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
    best = [
        statement
        for scored in selection.said[:8]
        for statement in statements_of(store, selection.memo(scored.memo_id))
        if statement.text == scored.text
    ]
    if worked := worked_out(asked, best, [hit.memo for hit in retrieval.hits]):
        return _composed(store, "synthesis", [worked], retrieval)
    if reason := reason_to_decline(store, asked, selection):
        return no_answer(store, asked, reason, retrieval.hits)
    retrieval = replace(retrieval, notices=(caveat(store, asked, selection), *retrieval.notices))
    if memo := sole_memo(store, asked, selection):
        return _composed(store, "memo", hand_over(store, asked, selection, memo), retrieval)
    claims, metrics = synthesize(store, asked, selection)
    answer = _composed(store, "synthesis", claims, retrieval)
    return replace(answer, metrics=tuple(metric.series_name for metric in metrics))


def _route(store: Store, asked: Asked) -> Answer:
    if asked.question.memo_ids:
        return _about_cited(store, asked)
    if count := count_answer(store, asked):
        return count
    if reason := asks_for_opinion(asked):
        return Answer("", "no_answer", notice=coverage_notice(store, f"The memos do not say. {reason}"))
    retrieval = retrieve(store, asked.question)
    if survey := survey_answer(store, asked, retrieval.hits):
        return survey
    if figure := figure_answer(store, asked, retrieval.hits):
        return replace(figure, memos=sources(store, figure.claims, [*_found(retrieval), *figure.memos]))
    return _from_statements(store, asked, select(store, asked, retrieval.hits), retrieval)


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
