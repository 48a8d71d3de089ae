"""A model on the operator's own OpenAI-compatible server, such as Ollama or llama.cpp."""

import json
from collections.abc import AsyncGenerator
from typing import Any

import httpx

from reno_memos.errors import RenoError
from reno_memos.llm.model import MALFORMED, STOP_PROBLEMS, TIMED_OUT, UNREACHABLE, Model, Prompt, Reply
from reno_memos.llm.settings import Settings
from reno_memos.llm.spending import Usage

# The context that the server needs, in tokens, and the part of it that thinking and the reply may take.
CONTEXT, MOST_WRITTEN = 16_384, 8000
# No tokenizer packs our prompts this densely, so a server that counts fewer tokens has cut the prompt.
MOST_CHARACTERS_PER_TOKEN = 5.5
# Ollama cuts a prompt to its context or to half of it, give or take a few tokens.
CUT_LENGTHS = {length + more for length in (2048, 4096) for more in range(-1, 4)}
# No cut leaves less. A lower count is of the new tokens alone, from a server that had the rest cached.
SHORTEST_CUT = 1024


def was_cut(prompt: Prompt[Reply], tokens_read: int) -> bool:
    """Return True if the server's count of tokens shows that it read only part of the prompt."""
    fewest = prompt.characters / MOST_CHARACTERS_PER_TOKEN
    return tokens_read in CUT_LENGTHS or SHORTEST_CUT <= tokens_read < fewest


class LocalModel(Model):
    engine = "local"
    label = "The local model"
    budget = 12_000

    def __init__(self, settings: Settings, capped: bool = True) -> None:
        if not (settings.local_url or "").startswith(("http://", "https://")):
            raise RenoError(
                "The local engine needs RENO_LOCAL_URL, the address of an OpenAI-compatible server, "
                "like http://127.0.0.1:11434/v1. Name its model in RENO_LOCAL_MODEL."
            )
        super().__init__(settings, capped)
        self.name = settings.local_model
        self.url = str(settings.local_url).rstrip("/").removesuffix("/v1") + "/v1/chat/completions"

    def cost(self, usage: Usage) -> float:
        return 0

    def _request(self, prompt: Prompt[Reply]) -> dict[str, Any]:
        schema = {"name": "reply", "strict": True, "schema": prompt.shape.model_json_schema()}
        return {
            "model": self.name,
            "messages": [
                {"role": "system", "content": prompt.system},
                {"role": "user", "content": "\n\n".join(prompt.parts)},
            ],
            "response_format": {"type": "json_schema", "json_schema": schema},
            "max_tokens": min(prompt.most_usage.output_tokens, MOST_WRITTEN),
            "temperature": 0,
            "stream": True,
            "stream_options": {"include_usage": True},
        }

    async def _stream(self, prompt: Prompt[Reply], usage: Usage) -> AsyncGenerator[str, None]:
        finish = None
        try:
            # No proxy from the environment: nothing may leave the machine.
            async with (
                httpx.AsyncClient(timeout=self.settings.timeout, trust_env=False) as client,
                client.stream("POST", self.url, json=self._request(prompt)) as response,
            ):
                if response.status_code != 200:
                    await response.aread()
                    raise self.status_failure(response.status_code, response.text)
                async for line in response.aiter_lines():
                    if not line.startswith("data:") or line.endswith("[DONE]"):
                        continue
                    chunk = json.loads(line.removeprefix("data:"))
                    if counts := chunk.get("usage"):
                        usage.input_tokens = int(counts.get("prompt_tokens", 0))
                        usage.output_tokens = int(counts.get("completion_tokens", 0))
                    for choice in chunk.get("choices") or []:
                        finish = choice.get("finish_reason") or finish
                        yield str(choice.get("delta", {}).get("content") or "")
        except httpx.TimeoutException:
            raise self.failure(TIMED_OUT) from None
        except (httpx.HTTPError, httpx.InvalidURL):
            raise self.failure(UNREACHABLE) from None
        except (ValueError, AttributeError, TypeError):
            raise self.failure(MALFORMED) from None
        if was_cut(prompt, usage.input_tokens):
            raise self.failure(
                "read only part of the prompt, because its context is too small",
                f"It counted {usage.input_tokens:,} tokens in {prompt.characters:,} characters. "
                f"Start the server with OLLAMA_CONTEXT_LENGTH={CONTEXT}, or llama-server with -c {CONTEXT}.",
            )
        if finish != "stop":
            raise self.failure(STOP_PROBLEMS.get(finish, MALFORMED))
