"""What every model has in common: a prompt goes in, and JSON of a known shape streams out."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from pydantic import BaseModel, ValidationError

from reno_memos.errors import RenoError
from reno_memos.language.words import squash
from reno_memos.llm import spending
from reno_memos.llm.settings import Settings
from reno_memos.llm.spending import Usage

Reply = TypeVar("Reply", bound=BaseModel)
Effort = Literal["low", "medium"]
# Low even for tables of figures, so that estimates of cost err on the high side.
CHARACTERS_PER_TOKEN = 2
# Thinking counts toward a call's limit of tokens, so this much is added to the room for the reply.
THINKING_TOKENS: dict[Effort, int] = {"low": 8000, "medium": 12_000}
# A reply that trickles is given up after this many times the timeout.
PATIENCE = 4
# How often a build waits for a busy service, and the longest wait in seconds that it accepts.
MOST_WAITS, LONGEST_WAIT = 6, 300
BUSY_STATUSES = {429, 503, 529}
LONGEST_REASON = 400

STATUS_PROBLEMS = {
    400: "could not take the request",
    401: "did not accept the API key",
    403: "did not allow this API key",
    404: "does not know the model that is set",
    413: "found the request too long",
    429: "is taking too many requests",
    503: "is overloaded",
    529: "is overloaded",
}
STOP_PROBLEMS = {
    None: "broke off its reply",
    "max_tokens": "ran out of room for its reply",
    "length": "ran out of room for its reply",
    "model_context_window_exceeded": "ran out of room for its reply",
    "refusal": "declined to answer",
    "content_filter": "declined to answer",
}
MALFORMED = "sent a reply that could not be read"
TIMED_OUT = "took too long"
UNREACHABLE = "could not be reached, or broke off its reply"


class ModelError(RenoError):
    """A call failed. The message is ours, never the service's, so it is safe to show."""

    # The service's own words, which are for the operator alone.
    reason = ""
    # True where the service never took the request, so that it cost nothing.
    is_free = False
    is_busy = False
    # The seconds that a busy service asked us to wait.
    retry_after = 0.0


def seconds_to_wait(error: ModelError, waits: int, warn: Callable[[str], None]) -> float:
    """Return how long to wait before trying again, after so many waits. Raises the error if it is no use."""
    if not error.is_busy or waits >= MOST_WAITS or error.retry_after > LONGEST_WAIT:
        raise error
    seconds = error.retry_after or 2.0**waits
    warn(f"{error} Trying again in {seconds:g} s.")
    return seconds


@dataclass(frozen=True)
class Prompt(Generic[Reply]):
    # Names the call in the log of spending.
    purpose: str
    system: str
    # The parts of the user's turn.
    parts: tuple[str, ...]
    shape: type[Reply]
    # Room for the reply itself, without the thinking before it.
    max_tokens: int = 4000
    effort: Effort = "low"
    # True where later calls repeat all but the last part. Caching anything else only costs more.
    is_reread: bool = False

    @property
    def characters(self) -> int:
        return sum(map(len, (self.system, *self.parts)))

    @property
    def most_usage(self) -> Usage:
        """The most tokens that the call could be billed for."""
        read = (self.characters + len(str(self.shape.model_json_schema()))) // CHARACTERS_PER_TOKEN
        written = self.max_tokens + THINKING_TOKENS[self.effort]
        return Usage(0, written, cache_write_tokens=read) if self.is_reread else Usage(read, written)


def _assume_the_most(usage: Usage, most: Usage) -> None:
    """Fill in the counts that never came. Thinking is billed unseen, so the text received is no guide."""
    if usage == Usage():
        usage.input_tokens, usage.cache_write_tokens = most.input_tokens, most.cache_write_tokens
    usage.output_tokens = usage.output_tokens or most.output_tokens


class Model(ABC):
    engine: Literal["claude", "local"]
    # What a notice calls it.
    label: str
    name: str
    # How many characters of evidence one prompt may hold.
    budget: int

    def __init__(self, settings: Settings, capped: bool = True) -> None:
        self.settings, self.capped = settings, capped

    @abstractmethod
    def _stream(self, prompt: Prompt[Reply], usage: Usage) -> AsyncGenerator[str, None]:
        """Yield the reply's text, keep `usage` up to date, and raise ModelError unless it ends well."""

    @abstractmethod
    def cost(self, usage: Usage) -> float:
        """In dollars."""

    def failure(self, problem: str, reason: str = "", is_free: bool = False) -> ModelError:
        """Return the error to raise. A reason goes to the operator's log."""
        error = ModelError(f"{self.label} {problem}.")
        error.is_free = is_free
        error.reason = "".join(filter(str.isprintable, squash(reason)))[:LONGEST_REASON]
        if error.reason:
            logging.getLogger(__name__).warning("%s %s", error, error.reason)
        return error

    def status_failure(self, status: int, said: str = "", is_free: bool = True) -> ModelError:
        is_busy = status in BUSY_STATUSES
        reason = f"The service said: {said}" if said and not is_busy else ""
        error = self.failure(STATUS_PROBLEMS.get(status, "had a fault of its own"), reason, is_free)
        error.is_busy = is_busy
        return error

    async def stream(self, prompt: Prompt[Reply]) -> AsyncGenerator[str, None]:
        """The reply's text as it comes. The call is logged and paid for however it ends."""
        cap, most = self.settings.daily_cap if self.capped else None, prompt.most_usage
        call = await asyncio.to_thread(spending.reserve, self.name, prompt.purpose, self.cost(most), cap)
        if call is None:
            raise self.failure("was not asked, because today's spending cap is reached")
        usage, outcome, is_free = Usage(), "stopped", False
        deadline = asyncio.get_running_loop().time() + PATIENCE * self.settings.timeout
        try:
            async with aclosing(self._stream(prompt, usage)) as pieces:
                while True:
                    async with asyncio.timeout_at(deadline):
                        piece = await anext(pieces, None)
                    if piece is None:
                        break
                    yield piece
            outcome = "ok"
        except TimeoutError:
            outcome = TIMED_OUT
            raise self.failure(TIMED_OUT) from None
        except ModelError as error:
            outcome, is_free = f"{error} {error.reason}".strip(), error.is_free
            raise
        finally:
            if not is_free:
                _assume_the_most(usage, most)
            spending.settle(call, usage, self.cost(usage), outcome)

    def parse(self, prompt: Prompt[Reply], text: str) -> Reply:
        try:
            return prompt.shape.model_validate_json(text)
        except ValidationError:
            raise self.failure(MALFORMED) from None

    async def whole_text(self, prompt: Prompt[Reply]) -> str:
        async with aclosing(self.stream(prompt)) as pieces:
            return "".join([piece async for piece in pieces])

    async def complete(self, prompt: Prompt[Reply]) -> Reply:
        return self.parse(prompt, await self.whole_text(prompt))

    async def complete_patiently(self, prompt: Prompt[Reply], warn: Callable[[str], None]) -> Reply:
        """Wait and try again while the service is busy. This is for work that no reader is waiting for."""
        waits = 0
        while True:
            try:
                return await self.complete(prompt)
            except ModelError as error:
                await asyncio.sleep(seconds_to_wait(error, waits, warn))
            waits += 1
