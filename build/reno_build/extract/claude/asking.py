"""Sends a pass's prompts to Claude, one by one or as a batch. No reply is paid for twice."""

import asyncio
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from reno_build.cache import digest
from reno_build.context import Context
from reno_memos.errors import RenoError
from reno_memos.language.phrasing import counted
from reno_memos.llm.batches import BATCH_RATE, run_batch
from reno_memos.llm.claude import Claude
from reno_memos.llm.model import ModelError, Prompt, Reply
from reno_memos.llm.settings import Settings
from reno_memos.llm.spending import Usage
from reno_memos.progress import track

AT_ONCE = 4
# This many failures with no success between them mean a bad key or an outage, and stop the build.
FAILURES_THAT_STOP = 5


class _NotCachedError(Exception):
    pass


def _not_cached() -> Any:
    raise _NotCachedError


class Asker:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._model = Claude(Settings.from_environment(), capped=False)
        self._failures = 0

    def _key(self, prompt: Prompt[Any]) -> str:
        return digest(self._model.name, prompt.system, prompt.parts, tuple(prompt.shape.model_fields))

    def cached(self, prompt: Prompt[Reply]) -> Reply | None:
        try:
            return self._context.cache.get(
                "reply", self._key(prompt), prompt.shape, _not_cached, lasting=True
            )
        except _NotCachedError:
            return None

    def _keep(self, prompt: Prompt[Reply], reply: Reply) -> None:
        self._context.cache.get("reply", self._key(prompt), prompt.shape, lambda: reply, lasting=True)

    def announce(self, prompts: Iterable[Prompt[Any]]) -> None:
        """Say what the prompts that have no reply yet may cost."""
        if new := [prompt for prompt in prompts if self.cached(prompt) is None]:
            rate = BATCH_RATE if self._context.options.batch else 1
            most = rate * sum(self._model.cost(prompt.most_usage) for prompt in new)
            read = rate * self._model.cost(Usage(sum(prompt.most_usage.input_tokens for prompt in new)))
            self._context.warn(
                f"Estimated cost: up to ${most:,.2f} for about {counted(len(new), 'prompt')} to "
                f"{self._model.name}, if each used all its room to think and reply. "
                f"Reading them is up to ${read:,.2f} of that. "
                "Press Ctrl-C to stop: replies received are kept."
            )

    def replies(self, prompts: Sequence[Prompt[Reply]]) -> list[Reply | None]:
        """A reply for each prompt, or None where the call failed."""
        new = {self._key(prompt): prompt for prompt in prompts if self.cached(prompt) is None}
        problems: Counter[str] = Counter()
        if new and self._context.options.batch:
            for key, result in run_batch(self._model, new, self._context.warn):
                self._settle(new[key], result, problems)
        elif new:
            asyncio.run(self._ask(list(new.values()), problems))
        for problem, count in problems.items():
            self._context.warn(
                f"{problem} The rules stand in for {counted(count, 'prompt')} ({prompts[0].purpose}). "
                "The next build asks again."
            )
        return [self.cached(prompt) for prompt in prompts]

    def _settle(self, prompt: Prompt[Reply], result: Reply | ModelError, problems: Counter[str]) -> None:
        if isinstance(result, ModelError):
            problems[str(result)] += 1
        else:
            self._keep(prompt, result)

    async def _ask(self, prompts: list[Prompt[Reply]], problems: Counter[str]) -> None:
        waiting = track(prompts, f"Asking Claude ({prompts[0].purpose})")

        async def work() -> None:
            for prompt in waiting:
                result: Reply | ModelError
                try:
                    result = await self._model.complete_patiently(prompt, self._context.warn)
                    self._failures = 0
                except ModelError as error:
                    result, self._failures = error, self._failures + 1
                self._settle(prompt, result, problems)
                if self._failures >= FAILURES_THAT_STOP:
                    raise RenoError(
                        f"{result} The replies so far are kept. Build again, or use --engine rules."
                    )

        await asyncio.gather(*(work() for _ in range(AT_ONCE)))
