"""The keyless answer: the first claim answers the question, or the answer says that it is unsure."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from reno_memos.answers.answer import LONGEST_QUESTION, Answer, Claim, Source
from reno_memos.answers.candidates import Candidate, of_plan
from reno_memos.answers.composing import compose, joined_claims
from reno_memos.answers.conversation import items_answer, join, suggestions, two_parts
from reno_memos.answers.features import Setting
from reno_memos.answers.overview import story
from reno_memos.answers.plans.count_questions import count_answer
from reno_memos.answers.plans.figure_questions import figure_answer
from reno_memos.answers.plans.working import worked_out
from reno_memos.answers.ranking import rank, reader_for
from reno_memos.answers.roundups import roundup_answer
from reno_memos.answers.sides import sides_of
from reno_memos.answers.sides.answering import answer_by_sides
from reno_memos.answers.sources import coverage_notice, sources
from reno_memos.answers.surveys import survey_answer
from reno_memos.answers.understanding import Asked, read
from reno_memos.answers.unsure import unsure_answer
from reno_memos.answers.wants import Want
from reno_memos.errors import RenoError
from reno_memos.knowledge.cuts import withheld_notice
from reno_memos.knowledge.store import Store
from reno_memos.retrieval.pipeline import retrieve

MOST_WORKED_FROM = 8

_SAYS_SOMETHING = re.compile(r"[^\W\d_]|[0-9][0-9,.]{2}")
_NO_QUESTION = "Type a question in words, such as: what is stalled?"
_OPINION = "This asks for an opinion. The memos report what staff did, and we judge nobody."
_NO_READER = "The reading model is not in use, so fewer questions get a direct answer."


@dataclass(frozen=True)
class Prepared:
    """A question as far as the score: with its answer where none is needed, else with what to rank."""

    asked: Asked
    answer: Answer | None = None
    setting: Setting | None = None
    planned: tuple[Candidate, ...] = ()
    notes: tuple[str, ...] = ()


def _exact(answer: Answer) -> Answer:
    """Return a count or a list of stored rows with its confidence."""
    if answer.kind == "no_answer":
        return replace(answer, confidence=0.0, reason=answer.reason or "not_found")
    return replace(answer, confidence=1.0)


def prepare(store: Store, read_as: str) -> Prepared:
    asked = read(store, read_as)
    cited = asked.question.memo_ids
    exact = items_answer(store, read_as, partial(ask, store)) or (
        None if cited else count_answer(store, asked)
    )
    if exact:
        return Prepared(asked, _exact(exact))
    if Want.OPINION in asked.wants:
        notice = coverage_notice(store, _OPINION)
        return Prepared(asked, Answer("", "no_answer", notice=notice, confidence=0.0, reason="opinion"))
    if roundup := roundup_answer(store, asked):
        return Prepared(asked, _exact(roundup))
    retrieval = retrieve(store, asked.question)
    hits = tuple(hit for hit in retrieval.hits if not cited or hit.memo.global_id in cited)
    if survey := None if cited else survey_answer(store, asked, hits):
        return Prepared(asked, _exact(survey))
    if not hits:
        return Prepared(asked, unsure_answer(store, asked, hits, None, retrieval.notices))
    setting = Setting(store, asked, hits)
    if claims := story(store, asked, hits):
        return Prepared(asked, _with_claims(setting, claims, 1.0, retrieval.notices))
    figure = None if cited else figure_answer(store, asked, hits)
    planned = (of_plan(store, figure),) if figure and figure.claims else ()
    return Prepared(asked, None, setting, planned, retrieval.notices)


def _with_claims(
    setting: Setting, claims: Sequence[Claim], confidence: float, notes: Sequence[str]
) -> Answer:
    is_one_memo = len({global_id for claim in claims for global_id in claim.memo_ids}) == 1
    return Answer(
        "",
        "memo" if is_one_memo else "synthesis",
        claims=tuple(claims),
        memos=sources(setting.store, claims, [Source.of(hit.memo, hit.via) for hit in setting.hits]),
        notice=coverage_notice(setting.store, *notes),
        confidence=confidence,
    )


def _ranked_answer(prepared: Prepared, setting: Setting) -> Answer:
    store, ranking = setting.store, rank(setting, prepared.planned)
    notes = [*prepared.notes, "" if reader_for(store) else _NO_READER]
    computed = ranking.scored[0].candidate.computed
    if computed and ranking.is_sure:
        memos = _with_claims(setting, computed.claims, ranking.confidence, notes).memos
        return replace(computed, memos=memos, confidence=ranking.confidence)
    best = [one.candidate.statement for one in ranking.scored[:MOST_WORKED_FROM] if one.candidate.statement]
    if worked := worked_out(setting.asked, best, [hit.memo for hit in setting.hits]):
        return _with_claims(setting, [worked], ranking.confidence, notes)
    if ranking.is_sure:
        return _with_claims(setting, compose(setting, ranking), ranking.confidence, notes)
    return unsure_answer(store, setting.asked, setting.hits, ranking, notes)


def _whole_answer(store: Store, read_as: str) -> Answer:
    prepared = prepare(store, read_as)
    if not prepared.setting:
        assert prepared.answer
        return prepared.answer
    setting = prepared.setting
    return answer_by_sides(setting, partial(_ranked_answer, prepared, setting))


def _second_part(store: Store, first: str, second: str) -> Answer:
    """Answer it as a follow-up, unless it has a subject of its own and can be answered alone."""
    alone = _whole_answer(store, second) if sides_of(store, f"{first} and {second}") else None
    if alone and alone.claims:
        return alone
    return _whole_answer(store, join(store, second, first, partial(ask, store)))


def _in_two_parts(store: Store, first: str, second: str) -> Answer:
    """Answer "where does it meet, and who chairs it?" as a question and its follow-up."""
    one, other = _whole_answer(store, first), _second_part(store, first, second)
    if not (one.claims and other.claims):
        answered, missed = (other, first) if other.claims else (one, second)
        note = (
            f"We could not find a direct answer to this part: {missed.rstrip('?')}?"
            if answered.claims
            else ""
        )
        return replace(answered, notice=f"{note} {answered.notice}".strip())
    claims = (joined_claims(one.claims[0], other.claims[0]),)
    return Answer(
        "",
        "memo" if len(claims[0].memo_ids) == 1 else "synthesis",
        claims=claims,
        memos=sources(
            store, claims, [source for pair in zip(one.memos, other.memos, strict=False) for source in pair]
        ),
        notice=one.notice,
        lasting_notes=one.lasting_notes,
        confidence=(one.confidence or 0) * (other.confidence or 0),
    )


def ask(store: Store, question: str, after: str | None = None) -> Answer:
    """Answers any text. `after` is the question before, or the `read_as` of its answer."""
    if len(question) > LONGEST_QUESTION:
        raise RenoError(f"A question may have {LONGEST_QUESTION:,} characters at most. Please shorten it.")
    if not _SAYS_SOMETHING.search(question):
        return Answer(
            question,
            "no_answer",
            notice=coverage_notice(store, _NO_QUESTION),
            confidence=0.0,
            reason="not_found",
        )
    if not store.coverage.memos:
        return Answer(
            question, "no_answer", notice=coverage_notice(store), confidence=0.0, reason="not_found"
        )
    joined = join(store, question, after, partial(ask, store))
    parts = two_parts(joined)
    answer = _in_two_parts(store, *parts) if parts else _whole_answer(store, joined)
    touched = None if answer.kind == "no_answer" else [memo.global_id for memo in answer.memos]
    withheld = withheld_notice(store, touched)
    answer = replace(answer, notice=f"{answer.notice} {withheld}".strip())
    is_tally = answer.plan is not None and "series" not in answer.plan
    follow_ups = () if is_tally else suggestions(store, answer)
    return replace(
        answer, question=question, read_as=joined if joined != question else None, follow_ups=follow_ups
    )
