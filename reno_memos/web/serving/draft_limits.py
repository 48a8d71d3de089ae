"""How long a draft to be checked may be, and how many one visitor to a public site may send."""

import math
from typing import Any
from weakref import WeakKeyDictionary

from reno_memos.checker.drafts import draft_sentences
from reno_memos.web.pages import PageError
from reno_memos.web.serving.public import is_public
from reno_memos.web.serving.rates import RateLimit, visitor

MOST_CHARACTERS, MOST_SENTENCES = 10_000, 80
# The judge takes a fifth of a second over each sentence, so a long draft counts as several.
DRAFTS_A_MINUTE, SENTENCES_A_DRAFT = 6, 20

_limits: WeakKeyDictionary[Any, RateLimit] = WeakKeyDictionary()


def admit_draft(datasette: Any, request: Any, draft: str) -> None:
    """Raise PageError for a draft that is too long, or one too many."""
    count = len(list(draft_sentences(draft[:MOST_CHARACTERS])))
    if len(draft) > MOST_CHARACTERS or count > MOST_SENTENCES:
        limit = f"{MOST_CHARACTERS:,} characters and {MOST_SENTENCES} sentences"
        raise PageError(f"A draft may have {limit}. Check this one in parts.", 413)
    rate = _limits.setdefault(datasette, RateLimit(DRAFTS_A_MINUTE, 60))
    turns = max(1, math.ceil(count / SENTENCES_A_DRAFT))
    if is_public(datasette) and (seconds := rate.wait(visitor(request.scope), turns)):
        message = f"You have checked many drafts. Try again in {seconds} seconds."
        raise PageError(message, 429, {"Retry-After": str(seconds)})
