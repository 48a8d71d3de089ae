"""Message Batches: many prompts at half the price, answered within a day."""

import hashlib
import itertools
import time
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from reno_memos.language.phrasing import counted
from reno_memos.llm import spending
from reno_memos.llm.claude import Claude, record_usage
from reno_memos.llm.model import (
    MALFORMED,
    STOP_PROBLEMS,
    UNREACHABLE,
    ModelError,
    Prompt,
    Reply,
    seconds_to_wait,
)
from reno_memos.state import open_state

BATCH_RATE = 0.5
# Keeps a batch of the longest prompts under the service's limit of 256 MB.
MOST_PROMPTS = 2000
FIRST_WAIT, LONGEST_WAIT = 0.25, 60

# A batch is noted until its replies are in, so that an interrupted build does not pay for it again.
_SCHEMA = "CREATE TABLE batches (prompts TEXT PRIMARY KEY, id TEXT NOT NULL)"


def _batch_id(client: Any, model: Claude, prompts: Mapping[str, Prompt[Reply]], mark: str) -> str:
    with open_state("batches", _SCHEMA) as state:
        for (earlier,) in state.execute("SELECT id FROM batches WHERE prompts = ?", [mark]).fetchall():
            return str(earlier)
    requests = [{"custom_id": key, "params": model.request(prompt)} for key, prompt in prompts.items()]
    # A retry after a lost answer would make, and pay for, a second batch.
    batch_id = str(client.with_options(max_retries=0).messages.batches.create(requests=requests).id)
    with open_state("batches", _SCHEMA) as state:
        state.execute("INSERT OR REPLACE INTO batches VALUES (?, ?)", [mark, batch_id])
    return batch_id


def _forget(mark: str) -> None:
    with open_state("batches", _SCHEMA) as state:
        state.execute("DELETE FROM batches WHERE prompts = ?", [mark])


def _reply(model: Claude, prompt: Prompt[Reply], result: Any) -> Reply | ModelError:
    if result.type == "errored":
        return model.failure(
            "could not take part of the batch", f"The service said: {result.error.error.message}"
        )
    if result.type != "succeeded":
        return model.failure("left part of the batch unanswered")
    message, usage = result.message, spending.Usage()
    record_usage(message.usage, usage)
    cost = BATCH_RATE * model.cost(usage)
    if call := spending.reserve(model.name, prompt.purpose, cost, None):
        spending.settle(
            call, usage, cost, "ok" if message.stop_reason == "end_turn" else str(message.stop_reason)
        )
    if message.stop_reason != "end_turn":
        return model.failure(STOP_PROBLEMS.get(message.stop_reason, MALFORMED))
    try:
        return model.parse(prompt, "".join(block.text for block in message.content if block.type == "text"))
    except ModelError as error:
        return error


def _run(
    model: Claude, prompts: Mapping[str, Prompt[Reply]], warn: Callable[[str], None]
) -> Iterator[tuple[str, Reply | ModelError]]:
    import anthropic
    import httpx2

    mark = hashlib.sha256(" ".join(sorted(prompts)).encode()).hexdigest()
    try:
        with anthropic.Anthropic(timeout=model.settings.timeout) as client:
            batch_id, wait = _batch_id(client, model, prompts, mark), FIRST_WAIT
            warn(f"Waiting for a batch of {counted(len(prompts), 'prompt')}. A later build resumes it.")
            while client.messages.batches.retrieve(batch_id).processing_status != "ended":
                time.sleep(wait)
                wait = min(wait * 2, LONGEST_WAIT)
            for answer in client.messages.batches.results(batch_id):
                if answer.custom_id in prompts:
                    yield answer.custom_id, _reply(model, prompts[answer.custom_id], answer.result)
    except anthropic.APIStatusError as error:
        if error.status_code == 404:
            _forget(mark)
            raise model.failure("does not know the batch or the model. Build again to send it anew") from None
        raise model.refusal(error) from None
    except (anthropic.APIConnectionError, httpx2.HTTPError):
        raise model.failure(UNREACHABLE) from None
    except (anthropic.AnthropicError, ValueError, AttributeError, TypeError):
        raise model.failure(MALFORMED) from None
    _forget(mark)


def run_batch(
    model: Claude, prompts: Mapping[str, Prompt[Reply]], warn: Callable[[str], None]
) -> Iterator[tuple[str, Reply | ModelError]]:
    """Each prompt's key, of at most 64 letters and digits, with its reply or its failure."""
    keys = list(prompts)
    for start in range(0, len(keys), MOST_PROMPTS):
        batch = {key: prompts[key] for key in keys[start : start + MOST_PROMPTS]}
        for waits in itertools.count():
            try:
                yield from _run(model, batch, warn)
                break
            except ModelError as error:
                time.sleep(seconds_to_wait(error, waits, warn))
