"""Claude, through the Anthropic SDK."""

import asyncio
import importlib
from collections.abc import AsyncGenerator
from contextlib import suppress
from typing import Any

from reno_memos.errors import RenoError
from reno_memos.llm.model import (
    MALFORMED,
    STOP_PROBLEMS,
    TIMED_OUT,
    UNREACHABLE,
    Model,
    ModelError,
    Prompt,
    Reply,
)
from reno_memos.llm.settings import Settings
from reno_memos.llm.spending import Usage

CACHE_WRITE_RATE = 1.25
CACHE_READ_RATE = 0.1
# These older models refuse a request that sets an effort.
WITHOUT_EFFORT = ("haiku-4-5", "sonnet-4-5", "opus-4-1")


def record_usage(reported: Any, usage: Usage) -> None:
    """Copy in the counts that the SDK's usage object has."""
    for ours, theirs in [
        ("input_tokens", "input_tokens"),
        ("output_tokens", "output_tokens"),
        ("cache_write_tokens", "cache_creation_input_tokens"),
        ("cache_read_tokens", "cache_read_input_tokens"),
    ]:
        if isinstance(count := getattr(reported, theirs, None), int):
            setattr(usage, ours, count)


class Claude(Model):
    engine = "claude"
    label = "Claude"
    budget = 100_000

    def __init__(self, settings: Settings, capped: bool = True) -> None:
        if not settings.has_key:
            raise RenoError("The claude engine needs ANTHROPIC_API_KEY. Set it, or use --engine rules.")
        super().__init__(settings, capped)
        self.name = settings.model

    def cost(self, usage: Usage) -> float:
        cached = CACHE_WRITE_RATE * usage.cache_write_tokens + CACHE_READ_RATE * usage.cache_read_tokens
        read = (usage.input_tokens + cached) * self.settings.input_price
        return (read + usage.output_tokens * self.settings.output_price) / 1e6

    def request(self, prompt: Prompt[Reply]) -> dict[str, Any]:
        """The parameters of a Messages call."""
        from anthropic import transform_schema

        content: list[dict[str, Any]] = [{"type": "text", "text": part} for part in prompt.parts]
        if prompt.is_reread and len(content) > 1:
            content[-2]["cache_control"] = {"type": "ephemeral"}
        output: dict[str, Any] = {"format": {"type": "json_schema", "schema": transform_schema(prompt.shape)}}
        if not any(older in self.name for older in WITHOUT_EFFORT):
            output["effort"] = prompt.effort
        return {
            "model": self.name,
            "max_tokens": prompt.most_usage.output_tokens,
            "system": [{"type": "text", "text": prompt.system}],
            "messages": [{"role": "user", "content": content}],
            "output_config": output,
        }

    def refusal(self, error: Any) -> ModelError:
        """Return our error for one of the SDK's APIStatusErrors."""
        said = str(error.body or "")
        with suppress(TypeError, KeyError):
            said = str(error.body["error"]["message"])
        if key := error.request.headers.get("x-api-key"):
            said = said.replace(key, "[the key]")
        # An error in mid-stream arrives under status 200, and what came before it may be billed.
        status = 529 if "overloaded" in str(error.body) else error.status_code
        failure = self.status_failure(status, said, is_free=error.status_code != 200)
        with suppress(ValueError):
            failure.retry_after = max(0.0, float(error.response.headers.get("retry-after", "")))
        return failure

    def _client(self) -> Any:
        import anthropic

        # No retries: the SDK would wait as long as Retry-After says, and the keyless answer is ready.
        return anthropic.AsyncAnthropic(timeout=self.settings.timeout, max_retries=0)

    async def _stream(self, prompt: Prompt[Reply], usage: Usage) -> AsyncGenerator[str, None]:
        # The import takes seconds, which other visitors must not wait for.
        await asyncio.to_thread(importlib.import_module, "anthropic")
        import anthropic
        import httpx2

        stop_reason = None
        try:
            client = await asyncio.to_thread(self._client)
            async with client, await client.messages.create(**self.request(prompt), stream=True) as events:
                async for event in events:
                    if event.type == "message_start":
                        record_usage(event.message.usage, usage)
                        usage.output_tokens = 0  # The real count comes at the end.
                    elif event.type == "content_block_delta" and event.delta.type == "text_delta":
                        yield str(event.delta.text)
                    elif event.type == "message_delta":
                        record_usage(event.usage, usage)
                        stop_reason = event.delta.stop_reason
        except anthropic.APIStatusError as error:
            raise self.refusal(error) from None
        except (anthropic.APIConnectionError, httpx2.HTTPError, httpx2.InvalidURL) as error:
            is_late = isinstance(error, anthropic.APITimeoutError | httpx2.TimeoutException)
            unsent = (
                httpx2.ConnectError,
                httpx2.ConnectTimeout,
                httpx2.UnsupportedProtocol,
                httpx2.ProxyError,
            )
            is_free = isinstance(error.__cause__, unsent)
            raise self.failure(TIMED_OUT if is_late else UNREACHABLE, is_free=is_free) from None
        except (anthropic.AnthropicError, ValueError, AttributeError):
            raise self.failure(MALFORMED) from None
        if stop_reason != "end_turn":
            raise self.failure(STOP_PROBLEMS.get(stop_reason, MALFORMED))
