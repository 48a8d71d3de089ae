"""The clients against a stand-in that behaves as the services' documentation says."""

import socket
import sqlite3

import pytest
from pydantic import BaseModel

from fake_models import DUMMY_KEY, Reply
from reno_memos.llm.engines import model_for
from reno_memos.llm.model import ModelError, Prompt


class Said(BaseModel):
    word: str


PROMPT = Prompt("test", "Say a word.", ("Evidence. " * 1500, "Which?"), Said, 1000)


def logged(columns):
    return sqlite3.connect(".reno/spending.sqlite").execute(f"SELECT {columns} FROM calls").fetchall()


@pytest.mark.parametrize(
    ("reply", "tokens"),
    [
        (Reply("", stop_reason=None, thinking=3000), 9000),
        (Reply("", thinking=20_000), 9200),
        (Reply(status=400), 0),
        (Reply(status=529), 0),
    ],
    ids=["cut off while thinking", "thinks past its room", "refused", "overloaded"],
)
async def test_a_failed_call_counts_as_what_it_may_have_cost(fake_claude, reply, tokens):
    fake_claude.queue = [reply]
    with pytest.raises(ModelError):
        await model_for("claude").complete(PROMPT)
    cost = (1000 * 2 + tokens * 10) / 1e6 if tokens else 0
    assert logged("output_tokens, cost") == [(tokens, pytest.approx(cost))]


async def test_a_service_that_was_never_reached_costs_nothing(fake_claude, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("ANTHROPIC_BASE_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        with pytest.raises(ModelError, match="could not be reached"):
            await model_for("claude").complete(PROMPT)
    assert logged("cost") == [(0,)]


async def test_only_the_operator_is_told_the_services_reason(fake_claude, caplog):
    fake_claude.queue = [Reply(status=400, message="Your credit balance is too low.\n\x1b[2J")]
    with pytest.raises(ModelError) as raised:
        await model_for("claude").complete(PROMPT)
    assert str(raised.value) == "Claude could not take the request."
    for log in (caplog.text, logged("outcome")[0][0]):
        assert "Your credit balance is too low." in log
        assert DUMMY_KEY not in log and "\x1b" not in log


@pytest.mark.parametrize(("wait", "calls"), [("0.001", 7), ("3600", 1)])
async def test_patience_with_a_busy_service_has_an_end(fake_claude, wait, calls):
    fake_claude.respond = lambda request: Reply(status=429, headers={"retry-after": wait})
    with pytest.raises(ModelError, match="too many requests"):
        await model_for("claude").complete_patiently(PROMPT, print)
    assert len(fake_claude.requests) == calls


@pytest.mark.parametrize(("name", "effort"), [("claude-sonnet-5-6", "low"), ("claude-haiku-4-5", None)])
def test_effort_is_set_for_the_models_that_take_it(fake_claude, monkeypatch, name, effort):
    monkeypatch.setenv("RENO_MODEL", name)
    assert model_for("claude").request(PROMPT)["output_config"].get("effort") == effort


def test_a_prompt_that_is_read_again_is_cached_up_to_its_last_part(fake_claude):
    model, reread = model_for("claude"), Prompt("test", "", PROMPT.parts, Said, 1000, is_reread=True)
    assert ["cache_control" in part for part in model.request(reread)["messages"][0]["content"]] == [
        True,
        False,
    ]
    assert model.cost(reread.most_usage) > model.cost(PROMPT.most_usage)


@pytest.mark.parametrize(("counted", "is_cut"), [(2050, True), (1500, True), (4096, True), (3700, False)])
async def test_a_prompt_that_the_local_server_cut_is_noticed(
    fake_claude, monkeypatch, caplog, counted, is_cut
):
    monkeypatch.setenv("RENO_LOCAL_URL", fake_claude.url)
    fake_claude.queue = [Reply({"word": "yes"}, input_tokens=counted, thinking=3000)]
    if is_cut:
        with pytest.raises(ModelError, match="only part of the prompt"):
            await model_for("local").complete(PROMPT)
    else:
        assert (await model_for("local").complete(PROMPT)).word == "yes"
    assert ("OLLAMA_CONTEXT_LENGTH=16384" in caplog.text) == is_cut
