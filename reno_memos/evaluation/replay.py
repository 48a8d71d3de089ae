"""Plays saved replies back through the real SDK, from a stand-in for the service on loopback."""

import json
import threading
from collections.abc import AsyncGenerator, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any

from reno_memos.llm.claude import Claude
from reno_memos.llm.model import Prompt, Reply
from reno_memos.llm.settings import Settings
from reno_memos.llm.spending import Usage

# The step of a replies file that answers each kind of call. Retries have none, since which claims are
# retried changes with the checker.
STEPS = {"plan": "plan", "ask": "ask", "ask more": "more"}
PIECE = 200


def _events(text: str) -> Iterator[dict[str, Any]]:
    usage = {"input_tokens": 0, "output_tokens": 0}
    message = {"id": "replay", "type": "message", "role": "assistant", "content": [], "usage": usage}
    yield {"type": "message_start", "message": message}
    yield {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}
    for start in range(0, len(text), PIECE):
        delta = {"type": "text_delta", "text": text[start : start + PIECE]}
        yield {"type": "content_block_delta", "index": 0, "delta": delta}
    yield {"type": "content_block_stop", "index": 0}
    yield {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": usage}
    yield {"type": "message_stop"}


class _Handler(BaseHTTPRequestHandler):
    server: "StandIn"

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["content-length"]))
        self.send_response(200)
        self.send_header("content-type", "text/event-stream")
        self.end_headers()
        for event in _events(self.server.next_reply):
            self.wfile.write(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n".encode())


class StandIn(HTTPServer):
    next_reply = ""


@contextmanager
def stand_in() -> Iterator[StandIn]:
    with StandIn(("127.0.0.1", 0), _Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


class Replayed(Claude):
    """Claude for one question, answering with that question's saved replies. It spends and logs nothing."""

    def __init__(self, server: StandIn, replies: Mapping[str, object]) -> None:
        super().__init__(replace(Settings.from_environment(), has_key=True))
        self._server, self._replies = server, replies
        # The prompts that have no saved reply, by step.
        self.unanswered: dict[str, Prompt[Any]] = {}

    def _client(self) -> Any:
        import anthropic
        import httpx2

        return anthropic.AsyncAnthropic(
            api_key="stand-in",
            base_url=f"http://127.0.0.1:{self._server.server_port}",
            max_retries=0,
            http_client=httpx2.AsyncClient(trust_env=False),
        )

    def stream(self, prompt: Prompt[Reply]) -> AsyncGenerator[str, None]:
        step = STEPS.get(prompt.purpose)
        if step and step not in self._replies:
            self.unanswered[step] = prompt
        # Going on without a plan lets one run save the question's other prompt as well.
        reply = {"plan": {"plan": None}, **self._replies}.get(step or "")
        if reply is None:
            raise self.failure("has no saved reply")
        self._server.next_reply = json.dumps(reply)
        return self._stream(prompt, Usage())

    def as_text(self, prompt: Prompt[Any]) -> str:
        """Return all that the service would be told."""
        schema = json.dumps(self.request(prompt)["output_config"]["format"]["schema"])
        user = "\n\n".join(prompt.parts)
        return f"# System\n\n{prompt.system}\n\n# User\n\n{user}\n\n# The reply's JSON schema\n\n{schema}\n"
