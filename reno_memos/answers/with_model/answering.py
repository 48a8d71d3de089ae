"""From the keyless answer to a model's, or back to the keyless one with a notice."""

import asyncio
import hashlib
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress

from reno_memos import __version__
from reno_memos.answers import saved
from reno_memos.answers.answer import Answer, Claim
from reno_memos.answers.sides import sides_of
from reno_memos.answers.with_model.inquiry import Inquiry
from reno_memos.answers.with_model.outcomes import with_notice
from reno_memos.answers.with_model.prompt_files import system_prompt
from reno_memos.errors import RenoError
from reno_memos.knowledge.ids import find_ids
from reno_memos.knowledge.store import Store
from reno_memos.llm.model import Model

# The rules give an answer at a lower confidence than this. Keeping the model out takes more.
SURE_WITHOUT_MODEL = 0.9


def can_ask_model(store: Store, keyless: Answer) -> bool:
    """Return False where there is no question, or no memo to read."""
    return bool(store.coverage.memos) and any(map(str.isalnum, keyless.question))


def wants_model(store: Store, keyless: Answer, anyway: bool = False) -> bool:
    """Return True unless the rules have an exact count or a sure one-memo answer, on a single subject.

    `anyway` is the reader's wish to have the model even then.
    """
    confidence = keyless.confidence or 0
    is_exact = keyless.kind == "computed" and confidence == 1
    # A subject's story has a confidence of 1 though nothing was weighed. It is sure only of a memo asked for.
    is_story = confidence == 1 and not find_ids(keyless.question)
    is_sure = keyless.kind == "memo" and confidence >= SURE_WITHOUT_MODEL and not is_story
    if (is_exact or is_sure) and not anyway:
        return bool(sides_of(store, keyless.read_as or keyless.question))
    return can_ask_model(store, keyless)


def cache_key(store: Store, model: Model, keyless: Answer) -> str:
    question = (keyless.question, keyless.read_as, *filter(None, [keyless.follows]))
    configuration = (
        __version__,
        model.engine,
        model.name,
        model.budget,
        *(system_prompt(name, store) for name in ("claims", "search", "retry", "plan")),
    )
    return hashlib.sha256(repr((question, store.about("build_id"), configuration)).encode()).hexdigest()


async def reason(store: Store, model: Model, keyless: Answer) -> AsyncGenerator[Claim | Answer, None]:
    """Each claim as it passes the check, then the answer that stands."""
    key, inquiry, answer = cache_key(store, model, keyless), Inquiry(store, model, keyless), keyless
    try:
        if cached := await asyncio.to_thread(saved.cached, key):
            yield cached
            return
        async with aclosing(inquiry.steps()) as steps:
            async for step in steps:
                if isinstance(step, Answer):
                    answer = step
                else:
                    yield step
    except RenoError as error:
        yield with_notice(keyless, str(error))
        return
    # A direct answer that never got its retry deserves another try, so it is saved but not cached.
    is_final = not (inquiry.writing and inquiry.writing.retry_failed) or inquiry.writing.has_answer
    with suppress(RenoError):  # A full disk must not cost the reader an answer that is paid for.
        await asyncio.to_thread(saved.save, answer, key if is_final else None)
    yield answer


async def model_answer(store: Store, model: Model, keyless: Answer, anyway: bool = False) -> Answer:
    if not await asyncio.to_thread(wants_model, store, keyless, anyway):
        return keyless
    answers = [step async for step in reason(store, model, keyless) if isinstance(step, Answer)]
    return answers[-1]
