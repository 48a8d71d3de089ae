"""The page that checks a pasted draft. A draft comes by POST alone, so that no log or cache holds it."""

from collections import Counter
from typing import Any

from reno_memos.checker.drafts import LABELS, check_draft, notices
from reno_memos.knowledge.store import Store
from reno_memos.web.ask import form_of
from reno_memos.web.pages import PageError, json_reply, memo_reference, render, require
from reno_memos.web.serving.draft_limits import MOST_CHARACTERS, admit_draft
from reno_memos.web.serving.questions import in_turn

_TABLES = ("sections", "statements", "decisions", "metric_points", "commitments", "findings")


def _report(store: Store, draft: str) -> dict[str, Any]:
    sentences = check_draft(store, draft)
    ids = list(dict.fromkeys(memo_id for sentence in sentences for memo_id in sentence.memo_ids))
    tally = Counter(sentence.verdict for sentence in sentences)
    return {
        "sentences": sentences,
        "counts": {verdict: tally[verdict] for verdict in LABELS},
        "memos": [memo_reference(memo) for memo in store.memos(ids)],
        "notices": notices(store, ids),
    }


async def _checked(datasette: Any, request: Any, draft: str) -> dict[str, Any]:
    if not draft.strip():
        raise PageError('There is nothing to check. Send the draft by POST, in the field "text".')
    admit_draft(datasette, request, draft)
    return await in_turn(datasette, request, lambda store: _report(store, draft))


async def check_view(datasette: Any, request: Any) -> Any:
    await require(datasette, request, *_TABLES)
    is_posted = request.method == "POST"
    is_in_body = is_posted and "text" not in request.args
    draft = (await form_of(request)).get("text", "").replace("\r\n", "\n") if is_in_body else ""
    context = {"draft": draft, "labels": LABELS, "longest": MOST_CHARACTERS}
    if request.url_vars["format"]:
        reply = json_reply(await _checked(datasette, request, draft), cors=False)
    elif not is_posted:
        return await render(datasette, request, "check.html", context)
    else:
        try:
            report = await _checked(datasette, request, draft)
            reply = await render(datasette, request, "check.html", context | report)
        except PageError as error:
            # The form comes back with the draft in it, since we keep no copy.
            reply = await render(datasette, request, "check.html", context | {"problem": error}, error.status)
            reply.headers.update(error.headers)
    reply.headers["Cache-Control"] = "no-store"
    return reply
