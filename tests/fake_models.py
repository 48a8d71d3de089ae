"""A stand-in on loopback for the Anthropic Messages API and for an OpenAI-compatible server."""

import json
import os
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

DUMMY_KEY = "sk-ant-dummy-key-for-tests"
# For the tests marked live. It is read here, before conftest.py clears the environment.
USERS_KEY = os.environ.get("ANTHROPIC_API_KEY")


@dataclass
class Reply:
    """`content` is sent as JSON unless it is a string. `stop_reason=None` breaks the stream off."""

    content: object = ""
    stop_reason: str | None = "end_turn"
    status: int = 200
    headers: dict = field(default_factory=dict)
    # Sent in place of a stream.
    body: str | None = None
    # Seconds before each piece of the stream.
    pause: float = 0
    # Tokens spent on thinking first. They count toward the request's max_tokens.
    thinking: int = 0
    input_tokens: int = 1000
    # The service's reason, where the status is not 200.
    message: str = "refused"

    @property
    def pieces(self):
        text = self.content if isinstance(self.content, str) else json.dumps(self.content)
        return [text[start : start + 40] for start in range(0, len(text), 40)]


def anthropic_events(reply):
    message = {"id": "msg_1", "type": "message", "role": "assistant", "model": "stand-in", "content": []}
    yield {
        "type": "message_start",
        "message": message | {"usage": {"input_tokens": reply.input_tokens, "output_tokens": 1}},
    }
    if reply.thinking:
        yield {
            "type": "content_block_start",
            "index": 0,
            "content_block": {"type": "thinking", "thinking": ""},
        }
        yield {
            "type": "content_block_delta",
            "index": 0,
            "delta": {"type": "thinking_delta", "thinking": "Hm."},
        }
    yield {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}
    for piece in reply.pieces:
        yield {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": piece}}
    if reply.stop_reason:
        yield {"type": "content_block_stop", "index": 0}
        yield {
            "type": "message_delta",
            "delta": {"stop_reason": reply.stop_reason},
            "usage": {"output_tokens": 200 + reply.thinking},
        }
        yield {"type": "message_stop"}


def openai_events(reply):
    for piece in reply.pieces:
        yield {"choices": [{"delta": {"content": piece}}]}
    if reply.stop_reason:
        finish = {"end_turn": "stop", "max_tokens": "length", "refusal": "content_filter"}[reply.stop_reason]
        yield {"choices": [{"delta": {}, "finish_reason": finish}]}
        yield {"choices": [], "usage": {"prompt_tokens": reply.input_tokens, "completion_tokens": 200}}


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *args):
        pass

    def read_json(self):
        return json.loads(self.rfile.read(int(self.headers["content-length"])))

    def start(self, status, content_type, headers=None):
        self.send_response(status)
        for name, value in {"content-type": content_type, **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()

    def do_POST(self):
        reply = self.server.reply_to(self.read_json())
        try:
            if reply.status != 200:
                self.start(reply.status, "application/json", reply.headers)
                error = {"type": "api_error", "message": f"{reply.message} {self.headers['x-api-key']}"}
                self.wfile.write(json.dumps({"type": "error", "error": error}).encode())
            elif reply.body is not None:
                self.start(200, "text/html", reply.headers)
                self.wfile.write(reply.body.encode())
            else:
                self.start(200, "text/event-stream")
                for event in (openai_events if "chat" in self.path else anthropic_events)(reply):
                    time.sleep(reply.pause)
                    name = f"event: {event['type']}\n" if "type" in event else ""
                    self.wfile.write(f"{name}data: {json.dumps(event)}\n\n".encode())
        except ConnectionError:
            self.server.hung_up.set()


class FakeModel(ThreadingHTTPServer):
    """Answers with the queued replies, then with `respond(request)`. Either may give bare content."""

    daemon_threads = True

    def __init__(self, handler=Handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.queue, self.requests = [], []
        self.respond = lambda request: Reply(status=500)
        self.hung_up = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def reply_to(self, request):
        self.requests.append(request)
        reply = self.queue.pop(0) if self.queue else self.respond(request)
        reply = reply if isinstance(reply, Reply) else Reply(reply)
        if reply.thinking >= request["max_tokens"]:
            return Reply("", "max_tokens", thinking=request["max_tokens"])
        return reply

    def close(self):
        self.shutdown()
        self.server_close()
