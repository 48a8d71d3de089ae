"""From the keyless answer to a model's, or back to the keyless one with a notice."""

import asyncio
import hashlib
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from dataclasses import replace

from reno_memos import __version__
from reno_memos.answers import saved
from reno_memos.answers.answer import Answer, Claim
from reno_memos.answers.sources import coverage_notice, sources
from reno_memos.answers.with_model.evidence import Dossier, gather, tagged
from reno_memos.answers.with_model.planning import planned_answer
from reno_memos.answers.with_model.prompt_files import system_prompt
from reno_memos.answers.with_model.writing import Writing
from reno_memos.errors import RenoError
from reno_memos.knowledge.cuts import withheld_notice
from reno_memos.knowledge.store import Store
from reno_memos.language.phrasing import counted
from reno_memos.llm.model import Model
from reno_memos.retrieval.pipeline import retrieve
from reno_memos.retrieval.question import understand

MACHINE_WRITTEN = (
    "This answer is machine-written and not authoritative. "
    "Each claim was checked against the memos, not against the world."
)


def wants_model(keyless: Answer) -> bool:
    """One memo or a computed figure needs no model, and with no memo near it has nothing to read."""
    return keyless.kind in {"synthesis", "no_answer"} and bool(keyless.memos)


def with_notice(keyless: Answer, why: str, withheld: int = 0) -> Answer:
    notice = f"{why} This answer was put together by rules instead. {keyless.notice}"
    return replace(keyless, withheld=withheld, notice=notice.strip())


def cache_key(store: Store, model: Model, keyless: Answer) -> str:
    question = (keyless.question, keyless.read_as, *filter(None, [keyless.follows]))
    configuration = (
        __version__,
        model.engine,
        model.name,
        model.budget,
        *(system_prompt(name, store) for name in ("claims", "retry", "plan")),
    )
    return hashlib.sha256(repr((question, store.about("build_id"), configuration)).encode()).hexdigest()


def dossier_for(store: Store, model: Model, keyless: Answer) -> Dossier:
    hits = retrieve(store, understand(store, keyless.read_as or keyless.question)).hits
    best = {hit.memo.global_id: hit.sections for hit in hits}
    ids = [memo.global_id for memo in keyless.memos]
    return gather(store, ids, model.budget, best, keyless.claims, keyless.metrics)


def _result(store: Store, model: Model, keyless: Answer, writing: Writing, dossier: Dossier) -> Answer:
    if writing.kept:
        cut = withheld_notice(store, (memo.global_id for memo in keyless.memos))
        return replace(
            keyless,
            kind="synthesis",
            engine=model.engine,
            claims=writing.kept,
            memos=sources(store, writing.kept, keyless.memos),
            withheld=writing.withheld,
            confidence=len(writing.kept) / (len(writing.kept) + writing.withheld),
            reason=None,
            passages=(),
            notice=coverage_notice(store, MACHINE_WRITTEN, dossier.notice, cut),
        )
    if writing.withheld:
        why = f"{model.label} wrote {counted(writing.withheld, 'claim')}, and none passed the check."
        return with_notice(keyless, why, writing.withheld)
    if keyless.kind == "no_answer":
        return keyless
    return with_notice(
        keyless, f"{model.label} found no answer to this in the memos. {dossier.notice}".strip()
    )


async def reason(store: Store, model: Model, keyless: Answer) -> AsyncGenerator[Claim | Answer, None]:
    """Each claim as it passes the check, then the answer that stands."""
    if not wants_model(keyless):
        yield keyless
        return
    key = cache_key(store, model, keyless)
    try:
        if cached := await asyncio.to_thread(saved.cached, key):
            yield cached
            return
        if not (answer := await planned_answer(store, model, keyless)):
            dossier = await asyncio.to_thread(dossier_for, store, model, keyless)
            writing = Writing(
                store, model, dossier, tagged("question", keyless.read_as or keyless.question), "ask"
            )
            async with aclosing(writing.claims()) as claims:
                async for claim in claims:
                    yield claim
            answer = _result(store, model, keyless, writing, dossier)
    except RenoError as error:
        yield with_notice(keyless, str(error))
        return
    with suppress(RenoError):  # A full disk must not cost the reader an answer that is paid for.
        await asyncio.to_thread(saved.save, answer, key)
    yield answer


async def model_answer(store: Store, model: Model, keyless: Answer) -> Answer:
    answers = [step async for step in reason(store, model, keyless) if isinstance(step, Answer)]
    return answers[-1]
