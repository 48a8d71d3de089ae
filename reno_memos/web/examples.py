"""The example questions, which are tried in the background so that no visitor waits for them."""

from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any
from weakref import WeakKeyDictionary

from reno_memos.answers.ask import ask
from reno_memos.knowledge.store import Store
from reno_memos.web.access import store_of
from reno_memos.web.pages import PageError
from reno_memos.web.serving.questions import queue_of

MOST_EXAMPLES = 4

_trials: WeakKeyDictionary[Store, Future[list[str]]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Examples:
    questions: list[str]
    # For the page that shows them, which must not be cached until they have been tried.
    headers: dict[str, str]


def _answered(store: Store, questions: list[str]) -> list[str]:
    answered = (question for question in questions if ask(store, question).kind != "no_answer")
    return list(islice(answered, MOST_EXAMPLES))


def examples(datasette: Any) -> Examples:
    """Return the configured questions that this build answers, or until that is known the first ones."""
    store, questions = store_of(datasette), datasette.metadata("example_questions") or []
    if store not in _trials:
        with suppress(PageError):  # The queue is full. A later visit tries again.
            _trials[store] = queue_of(datasette).submit(lambda: _answered(store, questions))
    trial = _trials.get(store)
    if trial and trial.done() and not trial.exception():
        return Examples(trial.result(), {})
    return Examples(questions[:MOST_EXAMPLES], {"Cache-Control": "no-cache"})
