"""The ask page and its JSON route. A GET is answered by rules; a POST may go on to a model."""

import asyncio
import json
import secrets
from contextlib import aclosing, suppress
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl
from weakref import WeakKeyDictionary

from reno_memos.answers import saved
from reno_memos.answers.answer import LONGEST_QUESTION, Answer, Source
from reno_memos.answers.plain_text import as_text
from reno_memos.answers.with_model.answering import (
    cache_key,
    can_ask_model,
    model_answer,
    reason,
    wants_model,
)
from reno_memos.answers.with_model.outcomes import with_notice
from reno_memos.errors import RenoError
from reno_memos.knowledge.city import city_of
from reno_memos.llm.engines import model_for
from reno_memos.web.access import DATABASE, read, store_of
from reno_memos.web.examples import examples
from reno_memos.web.internals import AsgiStream
from reno_memos.web.pages import PageError, json_reply, render, require
from reno_memos.web.serving.public import RATE_ANSWERS, USE_MODEL
from reno_memos.web.serving.rates import RateLimit, visitor
from reno_memos.web.templating import titles
from reno_memos.web.turns import (
    Conversation,
    answer_to,
    as_typed,
    conversation_in,
    in_context,
    remembered,
    write_turns,
)

if TYPE_CHECKING:
    from reno_memos.llm.model import Model

_limits: WeakKeyDictionary[Any, RateLimit] = WeakKeyDictionary()


async def form_of(request: Any) -> dict[str, str]:
    """The arguments in the address, with those of a posted form or JSON object laid over them."""
    form = {name: request.args[name] for name in request.args}
    body = (await request.post_body()).decode(errors="replace") if request.method == "POST" else ""
    if not body.lstrip().startswith(("{", "[")):
        return form | dict(parse_qsl(body))
    try:
        return form | {
            name: value.encode().decode() for name, value in json.loads(body).items() if value is not None
        }
    except (ValueError, AttributeError, RecursionError):
        raise PageError(
            'Send a form, or a JSON object of strings such as {"q": "What is stalled?"}.'
        ) from None


async def allowed_model(datasette: Any, request: Any) -> "Model | None":
    """The operator's model, where this visitor may use it."""
    model = model_for(None)
    return (
        model
        if model and await datasette.permission_allowed(request.actor, USE_MODEL, default=True)
        else None
    )


def over_limit(datasette: Any, request: Any, model: "Model") -> str | None:
    """Take one of this visitor's turns at the model, or say why there is none."""
    limit = _limits.setdefault(datasette, RateLimit(model.settings.asks_per_hour, 3600))
    seconds = limit.wait(visitor(request.scope))
    return (
        f"You have reached the hourly limit for {model.label}. Try again in a few minutes."
        if seconds
        else None
    )


async def keyless_answer(datasette: Any, request: Any, form: dict[str, str]) -> tuple[Answer, Conversation]:
    conversation = await conversation_in(datasette, request, form)
    answer = await answer_to(datasette, request, conversation.latest)
    return in_context(answer, conversation), conversation


async def _model_turn(
    datasette: Any, request: Any, form: dict[str, str], keyless: Answer
) -> "Model | Answer":
    """The model to ask, or the answer that stands without asking it."""
    model = await allowed_model(datasette, request)
    if request.method != "POST" or not model or form.get("engine") == "rules":
        return keyless
    anyway = form.get("anyway", "") not in ("", "0", "false")
    if not await read(datasette, lambda store: wants_model(store, keyless, anyway)):
        return keyless
    try:
        if cached := await read(datasette, lambda store: saved.cached(cache_key(store, model, keyless))):
            return cached
    except RenoError as error:
        return with_notice(keyless, str(error))
    refusal = over_limit(datasette, request, model)
    return with_notice(keyless, refusal) if refusal else model


async def ask_json(datasette: Any, request: Any) -> Any:
    await require(datasette, request, "statements")
    form = await form_of(request)
    keyless, _ = await keyless_answer(datasette, request, form)
    turn = await _model_turn(datasette, request, form, keyless)
    store = store_of(datasette)
    answer = turn if isinstance(turn, Answer) else await model_answer(store, turn, keyless, anyway=True)
    return json_reply(answer.to_json(), cors=request.method != "POST")


def _heading(answer: Answer) -> str:
    """Return the question as typed. A follow-up that was saved without the one before is given as read."""
    return as_typed(answer.question if answer.follows else answer.read_as or answer.question)


def _copied(datasette: Any, answer: Answer) -> str:
    store = store_of(datasette)
    follows = f"Following on from: {answer.follows}\n" if answer.follows else ""
    return f"{follows}{_heading(answer)}\n\n{as_text(answer, titles(store), city_of(store).listing_url)}"


def _cited_memos(answers: list[Answer]) -> list[Source]:
    """Return the memos that these answers cite, or the nearest ones of an answer that cites none."""
    memos: dict[str, Source] = {}
    for answer in answers:
        cited = {global_id for claim in answer.claims for global_id in claim.memo_ids}
        memos |= {memo.global_id: memo for memo in answer.memos if memo.global_id in cited or not cited}
    return list(memos.values())


async def answer_context(datasette: Any, request: Any, answer: Answer | None) -> dict[str, Any]:
    """What the templates need to show an answer."""
    allowed = datasette.permission_allowed
    return {
        "answer": answer,
        "answer_id": answer and saved.answer_id(answer),
        "as_text": answer and _copied(datasette, answer),
        "heading_question": answer and _heading(answer),
        "printed_memos": _cited_memos([answer] if answer else []),
        "model": await allowed_model(datasette, request),
        "longest": LONGEST_QUESTION,
        "can_query": await allowed(request.actor, "execute-sql", DATABASE, default=True),
        "can_rate": await allowed(request.actor, RATE_ANSWERS, default=True),
    }


async def _streamed_page(datasette: Any, request: Any, context: dict[str, Any], model: "Model") -> Any:
    """The page with the keyless answer, held open for the model's claims. It needs no JavaScript."""
    gap, keyless, store = secrets.token_hex(), context["answer"], store_of(datasette)
    shell = await datasette.render_template("ask.html", context | {"gap": gap}, request)
    before, between, after = shell.split(gap)

    async def stream(page: Any) -> None:
        await page.write(before)
        async with aclosing(reason(store, model, keyless)) as steps:
            async for step in steps:
                shown: dict[str, Any] = {"claim": step}
                if isinstance(step, Answer):
                    shown = await answer_context(datasette, request, step)
                    await page.write(between)
                await page.write(await datasette.render_template("_ask_step.html", context | shown, request))
        await page.write(after)

    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return AsgiStream(stream, headers=headers, content_type="text/html; charset=utf-8")


async def _earlier_answers(datasette: Any, request: Any, conversation: Conversation) -> list[Answer | None]:
    """Return the answers that the earlier turns got, with None for one that is no longer remembered."""
    model = await allowed_model(datasette, request) if request.method == "POST" else None
    answers = []
    for number, turn in enumerate(conversation.earlier):
        answer = remembered(datasette).get(turn)
        if answer and model:
            answer = in_context(answer, Conversation(conversation.earlier[:number], turn))
            with suppress(RenoError):
                key = cache_key(store_of(datasette), model, answer)
                answer = await asyncio.to_thread(saved.cached, key) or answer
        answers.append(answer)
    return answers


async def _empty_page(datasette: Any, request: Any, question: str) -> Any:
    offered = examples(datasette)
    context = await answer_context(datasette, request, None)
    context |= {"question": question, "examples": offered.questions}
    page = await render(datasette, request, "ask.html", context)
    page.headers |= offered.headers
    return page


async def ask_page(datasette: Any, request: Any) -> Any:
    await require(datasette, request, "statements")
    form = await form_of(request)
    question = form.get("q", "")
    if not question or len(question) > LONGEST_QUESTION:
        return await _empty_page(datasette, request, question)
    keyless, conversation = await keyless_answer(datasette, request, form)
    turn = await _model_turn(datasette, request, form, keyless)
    answer = turn if isinstance(turn, Answer) else keyless
    earlier = await _earlier_answers(datasette, request, conversation)
    context = await answer_context(datasette, request, answer)
    context |= {
        "question": question,
        "follows": conversation.follows,
        "earlier": list(zip(conversation.earlier, earlier, strict=True)),
        "printed_memos": _cited_memos([*filter(None, earlier), answer]),
        # The fields that ask this question again, and those that follow it up.
        "asked": {
            "q": question,
            "after": conversation.latest.after,
            "earlier": write_turns(conversation.earlier),
        },
        "following": {
            "after": answer.read_as or answer.question,
            "earlier": write_turns([*conversation.earlier, conversation.latest]),
        },
        "keyless": keyless,
        "offer_model": answer is keyless and can_ask_model(store_of(datasette), keyless),
    }
    if not isinstance(turn, Answer):
        return await _streamed_page(datasette, request, context, turn)
    return await render(datasette, request, "ask.html", context)


async def load_saved(saved_id: str) -> saved.SavedAnswer:
    if found := await asyncio.to_thread(saved.saved_answer, saved_id):
        return found
    raise PageError("There is no saved answer at this address. Check that the link is whole.", 404)
