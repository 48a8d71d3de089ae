"""The turns of a conversation. The form carries their questions, and the server remembers their answers."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import quote_plus

from cachetools import LRUCache

from reno_memos.answers.answer import LONGEST_QUESTION, Answer
from reno_memos.answers.ask import ask
from reno_memos.answers.understanding import ABOUT
from reno_memos.web.access import store_of
from reno_memos.web.serving.questions import in_turn

MOST_EARLIER = 5
# In an address. Proxies commonly refuse one of 8 KB.
MOST_CARRIED_BYTES = 3000
MOST_REMEMBERED_CHARACTERS = 4_000_000


@dataclass(frozen=True)
class Turn:
    """A question as it was typed, and the question before it as that was read."""

    question: str
    after: str = ""


def as_typed(read_as: str) -> str:
    """Return a question without the subject that was carried into it."""
    return read_as.partition(ABOUT)[0]


def read_turns(field: str) -> list[Turn]:
    """Return the turns in the form's field `earlier`, or none where it is not as we wrote it."""
    try:
        pairs = json.loads(field)[-MOST_EARLIER:]
        turns = [Turn(question.encode().decode(), after.encode().decode()) for question, after in pairs]
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return []
    return turns if all(len(turn.question) <= LONGEST_QUESTION for turn in turns) else []


def write_turns(turns: Sequence[Turn]) -> str:
    """Return the field `earlier`, with as many of the last turns as fit."""
    for count in range(min(len(turns), MOST_EARLIER), 0, -1):
        pairs = [(turn.question, turn.after) for turn in turns[-count:]]
        field = json.dumps(pairs, ensure_ascii=False, separators=(",", ":"))
        if len(quote_plus(field)) <= MOST_CARRIED_BYTES:
            return field
    return ""


def remembered(datasette: Any) -> LRUCache[Turn, Answer]:
    """Return this build's recent keyless answers. Only the event loop's thread may use them."""
    return store_of(datasette).cached(
        "web.answers", lambda: LRUCache(MOST_REMEMBERED_CHARACTERS, lambda answer: len(repr(answer)))
    )


async def answer_to(datasette: Any, request: Any, turn: Turn) -> Answer:
    """Return the keyless answer, from memory where it was given lately."""
    recent = remembered(datasette)
    if answer := recent.get(turn):
        return answer
    answer = await in_turn(datasette, request, lambda store: ask(store, turn.question, turn.after or None))
    if recent.getsizeof(answer) <= recent.maxsize:
        recent[turn] = answer
    return answer


@dataclass(frozen=True)
class Conversation:
    earlier: list[Turn]
    latest: Turn

    @property
    def follows(self) -> str:
        """The question before the latest, as it was typed."""
        return self.earlier[-1].question if self.earlier else as_typed(self.latest.after)


async def conversation_in(datasette: Any, request: Any, form: dict[str, str]) -> Conversation:
    """Return the form's conversation. Its earlier turns count only if they lead to its `after`."""
    latest = Turn(form.get("q", ""), form.get("after", "")[-LONGEST_QUESTION:])
    if earlier := read_turns(form.get("earlier", "")):
        last = await answer_to(datasette, request, earlier[-1])
        # A browser rewrites the line breaks in a form's field.
        if (last.read_as or last.question).split() == latest.after.split():
            return Conversation(earlier, latest)
    return Conversation([], latest)


def in_context(answer: Answer, conversation: Conversation) -> Answer:
    """Return the answer with what it follows on from, unless its question stands alone."""
    if not answer.read_as:
        return answer
    return replace(answer, after=conversation.latest.after, follows=conversation.follows)
