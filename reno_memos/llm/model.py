"""What every model has in common: a prompt goes in, and JSON of a known shape streams out."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from pydantic import BaseModel, ValidationError

from reno_memos.errors import RenoError
from reno_memos.llm import spending
from reno_memos.llm.settings import Settings
from reno_memos.llm.spending import Usage

Reply = TypeVar("Reply", bound=BaseModel)
# Low for English, so that estimates of cost err on the high side.
CHARACTERS_PER_TOKEN = 3
# A reply that trickles is given up after this many times the timeout.
PATIENCE = 4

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


@dataclass(frozen=True)
class Prompt(Generic[Reply]):
    # Names the call in the log of spending.
    purpose: str
    # The stable part, which is cached.
    system: str
    # The parts of the user's turn. All but the last are cached too.
    parts: tuple[str, ...]
    shape: type[Reply]
    max_tokens: int = 4000

    @property
    def most_usage(self) -> Usage:
        return Usage(sum(map(len, (self.system, *self.parts))) // CHARACTERS_PER_TOKEN, self.max_tokens)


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

    def failure(self, problem: str) -> ModelError:
        return ModelError(f"{self.label} {problem}.")

    def status_failure(self, status: int) -> ModelError:
        return self.failure(STATUS_PROBLEMS.get(status, "had a fault of its own"))

    async def stream(self, prompt: Prompt[Reply]) -> AsyncGenerator[str, None]:
        """The reply's text as it comes. The call is logged and paid for however it ends."""
        cap = self.settings.daily_cap if self.capped else None
        call = await asyncio.to_thread(
            spending.reserve, self.name, prompt.purpose, self.cost(prompt.most_usage), cap
        )
        if call is None:
            raise self.failure("was not asked, because today's spending cap is reached")
        usage, outcome, written = Usage(), "stopped", 0
        deadline = asyncio.get_running_loop().time() + PATIENCE * self.settings.timeout
        try:
            async with aclosing(self._stream(prompt, usage)) as pieces:
                while True:
                    async with asyncio.timeout_at(deadline):
                        piece = await anext(pieces, None)
                    if piece is None:
                        break
                    written += len(piece)
                    yield piece
            outcome = "ok"
        except TimeoutError:
            outcome = TIMED_OUT
            raise self.failure(TIMED_OUT) from None
        except ModelError as error:
            outcome = str(error)
            raise
        finally:
            if outcome != "ok":  # The closing count never came.
                usage.output_tokens = max(usage.output_tokens, written // CHARACTERS_PER_TOKEN)
            if outcome == "stopped" and not usage.input_tokens:
                usage.input_tokens = prompt.most_usage.input_tokens
            spending.settle(call, usage, self.cost(usage), outcome)

    def parse(self, prompt: Prompt[Reply], text: str) -> Reply:
        try:
            return prompt.shape.model_validate_json(text)
        except ValidationError:
            raise self.failure(MALFORMED) from None

    async def complete(self, prompt: Prompt[Reply]) -> Reply:
        async with aclosing(self.stream(prompt)) as pieces:
            return self.parse(prompt, "".join([piece async for piece in pieces]))
