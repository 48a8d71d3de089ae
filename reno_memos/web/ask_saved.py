"""Permalinks to answers, and the page on which people rate them."""

import asyncio
from typing import Any
from weakref import WeakKeyDictionary

from datasette import Forbidden, Response

from reno_memos.answers import saved
from reno_memos.answers.answer import Answer
from reno_memos.evaluation import insight
from reno_memos.web.ask import answer_context, form_of, keyless_answer, load_saved
from reno_memos.web.links import Links
from reno_memos.web.pages import PageError, json_reply, render, require
from reno_memos.web.serving.public import RATE_ANSWERS, is_public
from reno_memos.web.serving.rates import RateLimit, visitor

MOST_LISTED = 200
NOT_KEPT = {"Cache-Control": "no-store"}
PERMALINKS_A_DAY = 50
SECONDS_A_DAY = 24 * 3600
INSTEAD = "Existing permalinks still work, and you can copy or print the answer."

_limits: WeakKeyDictionary[Any, RateLimit] = WeakKeyDictionary()


async def _save(datasette: Any, request: Any, answer: Answer) -> str:
    """Save the answer and return its id. On a public site, a new one takes one of the visitor's turns."""
    if is_public(datasette) and not await asyncio.to_thread(saved.saved_answer, saved.answer_id(answer)):
        limit = _limits.setdefault(datasette, RateLimit(PERMALINKS_A_DAY, SECONDS_A_DAY))
        if limit.wait(visitor(request.scope)):
            raise PageError(f"You have made many permalinks today. Try again in an hour. {INSTEAD}", 429)
    try:
        return await asyncio.to_thread(saved.save, answer)
    except saved.NoRoom as error:
        raise PageError(f"{error} {INSTEAD}", 507) from None


async def keep_answer(datasette: Any, request: Any) -> Any:
    """Saves the answer that the form names. We answer again: text from a visitor is never saved as ours."""
    await require(datasette, request, "statements")
    if request.method != "POST":
        raise PageError("Ask a question first, then choose to keep its answer.", 404)
    form = await form_of(request)
    shown = form.get("id", "")
    if not await asyncio.to_thread(saved.saved_answer, shown):
        answer, _ = await keyless_answer(datasette, request, form)
        kept = await _save(datasette, request, answer)
        if shown and kept != shown:
            datasette.add_message(
                request, "This is the answer as it stands now, which differs from the one shown."
            )
        shown = kept
    return Response.redirect(Links(datasette).page(f"/answers/{shown}"), status=303)


async def saved_page(datasette: Any, request: Any) -> Any:
    await require(datasette, request, "statements")
    found = await load_saved(request.url_vars["id"])
    if request.url_vars["json"]:
        return json_reply(found.answer.to_json())
    context = await answer_context(datasette, request, found.answer)
    return await render(datasette, request, "ask_saved.html", context | {"saved": found})


async def rating_page(datasette: Any, request: Any) -> Any:
    await require(datasette, request, "statements")
    if not await datasette.permission_allowed(request.actor, RATE_ANSWERS, default=True):
        raise Forbidden(RATE_ANSWERS)
    form = await form_of(request)
    context: dict[str, Any] = {"axes": insight.AXES, "scores": insight.SCORES, "rater": form.get("rater", "")}
    if "id" not in form:
        answers = await asyncio.to_thread(saved.latest_answers, MOST_LISTED)
        rated = [rating.answer_id for rating in await asyncio.to_thread(insight.ratings)]
        context["listed"] = [(one, rated.count(one.id)) for one in answers]
    elif request.method == "POST":
        await asyncio.to_thread(insight.rate, (await load_saved(form["id"])).id, form)
        datasette.add_message(request, "Your rating is saved.")
        return Response.redirect(Links(datasette).page("/rate", rater=form["rater"]), status=303)
    else:
        context |= await answer_context(datasette, request, (await load_saved(form["id"])).answer)
    page = await render(datasette, request, "ask_rate.html", context)
    page.headers |= NOT_KEPT
    return page
