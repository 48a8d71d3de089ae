"""How long a draft to be checked may be, and how many one visitor to a public site may send."""

from typing import Any
from weakref import WeakKeyDictionary

from reno_memos.checker.drafts import draft_sentences
from reno_memos.web.pages import PageError
from reno_memos.web.serving.public import is_public
from reno_memos.web.serving.rates import RateLimit, visitor

MOST_CHARACTERS, MOST_SENTENCES = 10_000, 80
DRAFTS_A_MINUTE = 6

_limits: WeakKeyDictionary[Any, RateLimit] = WeakKeyDictionary()


def admit_draft(datasette: Any, request: Any, draft: str) -> None:
    """Raise PageError for a draft that is too long, or one too many."""
    if len(draft) > MOST_CHARACTERS or len(list(draft_sentences(draft))) > MOST_SENTENCES:
        limit = f"{MOST_CHARACTERS:,} characters and {MOST_SENTENCES} sentences"
        raise PageError(f"A draft may have {limit}. Check this one in parts.", 413)
    rate = _limits.setdefault(datasette, RateLimit(DRAFTS_A_MINUTE, 60))
    if is_public(datasette) and (seconds := rate.wait(visitor(request.scope))):
        message = f"You have checked many drafts. Try again in {seconds} seconds."
        raise PageError(message, 429, {"Retry-After": str(seconds)})
