import json

import pytest
from invented_documents import COVER, RECORDS, memo, rows, save

from fake_models import DUMMY_KEY, FakeModel, Handler, Reply
from reno_build.extract.claude.text import find_quote
from reno_memos.knowledge.records import Section

APPROVED = "On May 12, 2027, Council approved $412,000 for the Lear Theater roof, to be built by Acme Spans."
AHEAD = "The program will not reopen the Lear Theater before October 15, 2027."
CITES = "As the memo of June 3, 2027 explained, the Lear Theater roof is being rebuilt this summer."
FALSE = "Council approved $999,000 for a moat."


def answer(request):
    """For each pass, one thing that is in the memo and one that is not."""
    asked = request["output_config"]["format"]["schema"]["properties"]
    replies = {
        "references": [
            {"phrase": "The program", "quote": AHEAD, "id": "lear-theater"},
            {"phrase": "the moat", "quote": FALSE, "id": "lear-theater"},
        ],
        "amounts": [
            {"amount": "$412,000", "quote": APPROVED, "status": "awarded", "id": "nothing"},
            {"amount": "$999,000", "quote": APPROVED, "status": "spent", "id": None},
        ],
        "dates": [
            {"date": "October 15", "quote": AHEAD, "due": True},
            {"date": "May 1, 2027", "quote": AHEAD, "due": True},
        ],
        "names": [{"name": "Acme Spans", "quote": APPROVED}, {"name": "Moat Inc", "quote": FALSE}],
        "relations": [
            {
                "type": "same_project",
                "first": "JUN-001-2027",
                "reason": "One roof.",
                "quotes": [APPROVED, CITES],
            },
            {"type": "funds", "first": "JUN-001-2027", "reason": "A moat.", "quotes": [APPROVED, FALSE]},
        ],
        "category": "Arts & Culture",
        "sure": True,
        "summary": "The roof gets $412,000.",
        "keywords": ["roof", "moat"],
        "figures": [FALSE],
        "decisions": [APPROVED],
        "steps": ["reopen the Lear Theater before October 15"],
    }
    return {name: replies[name] for name in asked}


@pytest.fixture
def build(cli):
    save("a.txt", memo("Lear Theater Roof", body=f"{APPROVED}\n{AHEAD}\n"))
    save("b.txt", memo("Lear Theater Progress", "June 20, 2027", f"{CITES}\n"))
    return lambda *more: cli("build", "--no-catalog", "--documents", "documents", "--engine", "claude", *more)


def test_only_what_is_in_the_text_is_kept(build, fake_claude):
    fake_claude.respond = answer
    assert build().exit_code == 0
    assert rows("SELECT text FROM mentions WHERE kind = 'coreference'") == [("The program",)]
    assert rows("SELECT value, status, project_id FROM amounts") == [(412000, "awarded", None)]
    assert rows("SELECT period, is_deadline FROM memo_dates") == [("2027-10-15", 1)]
    assert rows("SELECT text FROM suggestions WHERE text LIKE '%Acme%' OR text LIKE '%Moat%'") == [
        ("Acme Spans",)
    ]
    assert rows("SELECT rel_type FROM relationships WHERE origin = 'claude'") == [("same_project",)]
    first, second = rows("SELECT tldr, summary_origin, key_stats, key_decisions, action_items FROM memos")
    assert first == ("The roof gets $412,000.", "model", None, APPROVED, AHEAD)
    assert second == (CITES, "excerpt", None, None, None)


def test_cost_is_estimated_and_no_reply_is_paid_for_twice_and_no_log_is_sent(build, fake_claude):
    fake_claude.respond = answer
    result = build()
    assert f"for about {len(fake_claude.requests)} prompts" in result.stderr
    fake_claude.requests.clear()
    assert "Estimated" not in build().stderr
    assert not fake_claude.requests
    save("c.txt", memo("Weekly Reports", "June 25, 2027", COVER + RECORDS))
    build()
    sent = [json.dumps(request) for request in fake_claude.requests]
    assert sent
    assert all("Weekly Reports" in text and "Quill" not in text for text in sent)


def test_the_rules_stand_in_for_a_failed_call_which_is_asked_again(build, fake_claude):
    fake_claude.respond = lambda r: Reply("{", "max_tokens") if "amounts" in answer(r) else answer(r)
    assert "The rules stand in for 2 prompts (amounts)" in build().stderr
    assert rows("SELECT value FROM amounts") == [(412000,)]
    fake_claude.requests.clear()
    build()
    assert len(fake_claude.requests) == 2


def test_a_build_leaves_room_for_thinking_and_waits_for_a_busy_service(build, fake_claude):
    fake_claude.queue = [Reply(status=status, headers={"retry-after": "0.05"}) for status in (429, 529) * 3]
    fake_claude.respond = lambda request: Reply(answer(request), thinking=5000)
    result = build()
    assert result.exit_code == 0 and "The rules stand in" not in result.stderr
    assert result.stderr.count("Trying again in 0.05 s") == 6
    assert {request["output_config"]["effort"] for request in fake_claude.requests} == {"low"}
    assert "cache_control" not in json.dumps(fake_claude.requests)


def test_without_a_key_it_says_so(build):
    assert "needs ANTHROPIC_API_KEY" in build().stderr


def test_a_bad_key_stops_the_build(build, fake_claude):
    fake_claude.respond = lambda request: Reply(status=401)
    result = build()
    assert result.exit_code == 1
    assert "did not accept the API key" in result.stderr


class BatchHandler(Handler):
    def send_batch(self, number, status):
        self.start(200, "application/json")
        url = f"{self.server.url}/v1/messages/batches/{number}/results"
        self.wfile.write(
            json.dumps({"id": str(number), "processing_status": status, "results_url": url}).encode()
        )

    def do_POST(self):
        requests = self.read_json()["requests"]
        if self.server.busy:
            self.start(self.server.busy.pop(), "application/json", {"retry-after": "0.01"})
            return
        self.server.requests.append(requests)
        self.send_batch(len(self.server.requests) - 1, "in_progress")

    def do_GET(self):
        number = int(self.path.split("/")[4])
        if self.server.queue:
            self.start(self.server.queue.pop(), "application/json")
        elif not self.path.endswith("results"):
            self.send_batch(number, "ended")
        else:
            self.start(200, "application/binary")
            for request in reversed(self.server.requests[number]):
                content = [{"type": "text", "text": json.dumps(answer(request["params"]))}]
                message = {
                    "content": content,
                    "stop_reason": "end_turn",
                    "usage": {"input_tokens": 1_000_000},
                }
                result = {
                    "custom_id": request["custom_id"],
                    "result": {"type": "succeeded", "message": message},
                }
                self.wfile.write(json.dumps(result).encode() + b"\n")


def test_a_batch_is_resumed_and_costs_half(build, monkeypatch, request):
    server = FakeModel(BatchHandler)
    request.addfinalizer(server.close)
    monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url)
    monkeypatch.setenv("ANTHROPIC_API_KEY", DUMMY_KEY)
    server.queue.append(400)
    server.busy = [429]
    first = build("--batch")
    assert first.exit_code == 1 and "Trying again in 0.01 s" in first.stderr
    assert build("--batch").exit_code == 0
    sent = [each["custom_id"] for batch in server.requests for each in batch]
    assert len(sent) == len(set(sent))
    assert rows("SELECT value, status FROM amounts") == [(412000, "awarded")]
    assert rows("SELECT DISTINCT cost FROM calls", ".reno/spending.sqlite") == [(1.0,)]


@pytest.mark.parametrize(
    ("quote", "found"),
    [
        ("the city's 25 ﬁelds", "the City’s 25\nfields"),
        ("5 fields cost", None),
        ("fields cost $1,200", None),
        ("fields cost $1,200,000", "fields cost $1,200,000"),
    ],
)
def test_a_quote_may_differ_in_spacing_but_never_cuts_a_figure(quote, found):
    section = Section("JUN-001", 1, None, "Mowing the City’s 25\nfields cost $1,200,000.")
    at = find_quote(quote, [section])
    assert (at and section.text[at.start : at.end]) == found
