import json
import sqlite3
from dataclasses import replace
from pathlib import Path

import httpx
import pytest
from bs4 import BeautifulSoup

from fake_models import DUMMY_KEY, USERS_KEY, FakeModel, Reply
from live_site import served
from reno_memos.answers.ask import ask
from reno_memos.answers.with_model.answering import model_answer
from reno_memos.answers.with_model.evidence import gather, tagged
from reno_memos.checker import Verdict
from reno_memos.language.words import squash
from reno_memos.llm.engines import model_for
from reno_memos.web.server import make_datasette

QUESTION = "What is holding up parking revenue recovery?"


def claim(text, *ids, quotes=()):
    return {"text": text, "type": "fact", "basis": "stated", "ids": ids, "quotes": quotes}


def reply(*claims):
    return {"covered": bool(claims), "claims": claims}


JANUARY = claim("Parking tickets brought in $48,746.21 in January 2026.", "FEB-018")
FEBRUARY = claim("Parking tickets brought in $54,058.75 in February 2026.", "APR-004")
INVENTED = claim("Parking tickets brought in $99,123.45 in February 2026.", "APR-004")


@pytest.fixture
def answer(cli, catalog_db):
    return lambda *args: json.loads(cli("ask", *(args or [QUESTION]), "--json", "--db", catalog_db).stdout)


def texts(answer):
    return [claim["text"] for claim in answer["claims"]]


def test_claude_answers_and_the_call_is_logged_and_cached(fake_claude, answer):
    fake_claude.queue = [reply(JANUARY, FEBRUARY)]
    first = answer()
    assert (first["engine"], first["withheld"]) == ("claude", 0)
    assert texts(first) == [JANUARY["text"], FEBRUARY["text"]]
    assert "machine-written" in first["notice"]
    assert answer() == first
    (request,) = fake_claude.requests
    assert request["model"] == "claude-sonnet-5-6"
    assert "cache_control" not in json.dumps(request)
    assert "<summary>" in request["messages"][0]["content"][0]["text"]
    logged = sqlite3.connect(".reno/spending.sqlite").execute(
        "SELECT input_tokens, output_tokens, cost FROM calls"
    )
    assert logged.fetchall() == [(1000, 200, pytest.approx(0.004))]


def test_another_model_does_not_get_the_cached_answer(fake_claude, answer, monkeypatch):
    fake_claude.queue = [reply(JANUARY), reply(FEBRUARY)]
    answer()
    monkeypatch.setenv("RENO_MODEL", "claude-opus-5-6")
    assert texts(answer()) == [FEBRUARY["text"]]


def test_a_failed_claim_gets_one_retry_with_the_reason_and_keeps_its_place(fake_claude, answer):
    fake_claude.queue = [reply(INVENTED, JANUARY), reply(FEBRUARY)]
    result = answer()
    assert (texts(result), result["withheld"]) == ([FEBRUARY["text"], JANUARY["text"]], 0)
    assert '<failed why="' in fake_claude.requests[1]["messages"][0]["content"][-1]["text"]


@pytest.mark.parametrize(
    "bad",
    [
        INVENTED,
        claim(FEBRUARY["text"]),
        claim(FEBRUARY["text"], "MAY-099"),
        claim("The City is hosting 8 high school interns.", "FEB-007"),
        claim(
            FEBRUARY["text"], "APR-004", quotes=[{"id": "APR-004", "text": "words that nobody ever wrote"}]
        ),
    ],
    ids=["invented", "uncited", "unknown memo", "not in the evidence", "misquoted"],
)
def test_a_claim_that_fails_twice_is_withheld_whole(fake_claude, answer, bad):
    fake_claude.queue = [reply(JANUARY, bad), reply(bad)]
    result = answer()
    assert (texts(result), result["withheld"]) == ([JANUARY["text"]], 1)
    assert len(fake_claude.requests) == 2


@pytest.mark.parametrize("retried", [JANUARY, claim("", "APR-004")], ids=["repeat", "empty"])
def test_a_retry_that_says_nothing_new_leaves_the_claim_withheld(fake_claude, answer, retried):
    fake_claude.queue = [reply(JANUARY, INVENTED), reply(retried)]
    result = answer()
    assert (texts(result), result["withheld"]) == ([JANUARY["text"]], 1)


def test_with_nothing_left_the_keyless_answer_stands(fake_claude, answer):
    fake_claude.queue = [reply(INVENTED), reply(INVENTED)]
    result = answer()
    assert (result["engine"], result["withheld"]) == ("rules", 1)
    assert result["claims"] == answer(QUESTION, "--engine", "rules")["claims"]
    assert "none passed the check" in result["notice"]


FAILURES = {
    "did not accept the API key": Reply(status=401),
    "too many requests": Reply(status=429, headers={"retry-after": "3600"}),
    "overloaded": Reply(status=529),
    "took too long": Reply(reply(JANUARY), pause=5),
    "declined": Reply("", stop_reason="refusal"),
    "ran out of room": Reply(json.dumps(reply(JANUARY, FEBRUARY))[:-30], stop_reason="max_tokens"),
    "broke off": Reply(reply(JANUARY), stop_reason=None),
    "broke off its reply": Reply(body="<html>Sign in to this network</html>"),
    "could not be read": Reply('{"claims": "many"}'),
}


@pytest.mark.parametrize("engine", ["claude", "local"])
@pytest.mark.parametrize("problem", FAILURES)
async def test_each_failure_gives_the_keyless_answer_and_a_plain_notice(
    fake_claude, catalog_store, monkeypatch, engine, problem
):
    monkeypatch.setenv("RENO_LOCAL_URL", fake_claude.url)
    monkeypatch.setenv("RENO_MODEL_TIMEOUT", "1" if "too long" in problem else "30")
    fake_claude.queue = [FAILURES[problem]]
    keyless = ask(catalog_store, QUESTION)
    result = await model_answer(catalog_store, model_for(engine), keyless)
    assert replace(result, notice=keyless.notice) == keyless
    assert problem in result.notice
    assert len(fake_claude.requests) <= 1
    stored = b"".join(path.read_bytes() for path in Path(".reno").iterdir())
    assert DUMMY_KEY.encode() not in stored + result.notice.encode()


@pytest.mark.parametrize(
    ("question", "kind"), [("What does JAN-003 say?", "memo"), ("How many memos?", "computed")]
)
def test_a_memo_or_a_count_needs_no_model_unless_the_reader_asks(fake_claude, answer, question, kind):
    assert answer(question)["kind"] == kind
    assert not fake_claude.requests
    answer(question, "--anyway")
    assert fake_claude.requests


async def test_the_model_fills_in_a_plan_and_we_compute(fake_claude, catalog_store):
    fake_claude.queue = [{"plan": {"operation": "count_memos", "department": "Finance"}}]
    unplanned = replace(ask(catalog_store, QUESTION), question="How many came from the money people?")
    result = await model_answer(catalog_store, model_for("claude"), unplanned)
    expected = catalog_store.value("SELECT count(*) FROM memos WHERE departments LIKE '%\"Finance\"%'")
    assert (result.kind, result.engine, result.value) == ("computed", "claude", expected)


def test_the_daily_cap_stops_a_call_before_it_is_made(fake_claude, answer, monkeypatch):
    monkeypatch.setenv("RENO_DAILY_CAP", "0.01")
    assert "spending cap" in answer()["notice"]
    assert not fake_claude.requests


def test_the_local_engine(answer, monkeypatch):
    server = FakeModel()
    server.queue = [reply(JANUARY)]
    monkeypatch.setenv("RENO_LOCAL_URL", f"{server.url}/v1")
    assert answer(QUESTION, "--engine", "local")["engine"] == "local"
    assert server.requests[0]["response_format"]["type"] == "json_schema"
    server.close()


@pytest.mark.parametrize(("engine", "needed"), [("claude", "ANTHROPIC_API_KEY"), ("local", "RENO_LOCAL_URL")])
def test_an_engine_that_is_not_set_up_says_what_it_needs(cli, catalog_db, engine, needed):
    assert needed in cli("ask", QUESTION, "--engine", engine, "--db", catalog_db).stderr


def test_the_budget_drops_whole_sections_and_says_so(full_store):
    ids = ["JAN-003", "FEB-018", "APR-004"]
    sections = [
        tagged("section", squash(s.text), heading=s.heading) for i in ids for s in full_store.sections(i)
    ]
    assert gather(full_store, ids, 100_000, {}).notice == ""
    tight = gather(full_store, ids, 5_000, {})
    assert len(tight.text) <= 5_000
    assert tight.text.count("<section") == sum(section in tight.text for section in sections) > 0
    assert f"{len(sections) - tight.text.count('<section')} sections" in tight.notice


async def test_a_conversation_keeps_the_models_answer_and_pays_for_it_once(fake_claude, catalog_db):
    client = make_datasette(catalog_db).client
    fake_claude.respond = lambda request: reply(JANUARY)
    first = BeautifulSoup((await client.post("/ask", data={"q": QUESTION})).text, "html.parser")
    form = first.select_one("#follow-up").find_parent("form")
    fields = {field["name"]: field.get("value") for field in form.select("input")}
    calls = len(fake_claude.requests)
    second = await client.post("/ask", data=fields | {"q": "How many memos were published?"})
    earlier = BeautifulSoup(second.text, "html.parser").select_one(".turns").text
    assert form["method"] == "post" and JANUARY["text"] in earlier and "Machine-written" in earlier
    assert len(fake_claude.requests) == calls


async def test_only_a_post_spends_and_each_visitor_is_limited(fake_claude, catalog_db, monkeypatch):
    monkeypatch.setenv("RENO_ASKS_PER_HOUR", "1")
    client = make_datasette(catalog_db).client
    fake_claude.respond = lambda request: reply(JANUARY)
    assert "read these memos" in (await client.get("/ask", params={"q": QUESTION})).text
    assert (await client.get("/ask.json", params={"q": QUESTION})).json()["engine"] == "rules"
    assert not fake_claude.requests
    for _ in range(2):
        assert (await client.post("/ask.json", json={"q": QUESTION})).json()["engine"] == "claude"
    assert "hourly limit" in (await client.post("/ask.json", data={"q": QUESTION.lower()})).json()["notice"]
    assert len(fake_claude.requests) == 1


async def test_a_site_that_cannot_keep_state_gives_the_keyless_answer(fake_claude, catalog_db):
    Path(".reno").write_text("in the way")
    result = (await make_datasette(catalog_db).client.post("/ask.json", json={"q": QUESTION})).json()
    assert result["engine"] == "rules"
    assert ".reno/answers.sqlite" in result["notice"]


async def test_the_model_can_be_kept_for_signed_in_staff(fake_claude, catalog_db):
    site = make_datasette(catalog_db, True, {"plugins": {"reno-memos": {"allow_model": {"id": "clerk"}}}})
    fake_claude.respond = lambda request: reply(JANUARY)
    staff = {
        "cookie": f"ds_actor={site.sign({'a': {'id': 'clerk'}}, 'actor')}",
        "sec-fetch-site": "same-origin",
    }
    for headers, engine in [({}, "rules"), (staff, "claude")]:
        assert (await site.client.post("/ask.json", data={"q": QUESTION}, headers=headers)).json()[
            "engine"
        ] == engine


def test_claims_stream_in_after_the_keyless_answer_and_stop_when_the_reader_leaves(fake_claude, catalog_db):
    padding = claim("Padding. " * 3000, "APR-004")
    fake_claude.queue = [Reply(reply(JANUARY, padding), pause=0.05)]
    with served("--db", catalog_db) as url:
        with httpx.stream(
            "POST", f"{url}/ask", data={"q": QUESTION}, timeout=60, trust_env=False
        ) as response:
            page = ""
            for piece in response.iter_text():
                page += piece
                if 'class="arriving"' in page:
                    break
        assert page.index('aria-label="Memos"') < page.rindex(JANUARY["text"])
        assert fake_claude.hung_up.wait(20)


async def test_a_models_markup_stays_text(fake_claude, catalog_db, monkeypatch):
    monkeypatch.setattr("reno_memos.answers.with_model.writing.check_claim", lambda *a, **k: Verdict(True))
    fake_claude.queue = [reply(claim("<img src=x onerror=alert(1)>", "APR-004"))]
    page = (await make_datasette(catalog_db).client.post("/ask", data={"q": QUESTION})).text
    assert "&lt;img src=x" in page
    assert "<img src=x" not in page


@pytest.mark.live
@pytest.mark.skipif(not USERS_KEY, reason="Needs ANTHROPIC_API_KEY")
def test_the_real_service(answer, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", USERS_KEY)
    result = answer()
    assert result["engine"] == "claude", result["notice"]
    assert {"JAN-003", "FEB-018", "APR-004"} & {
        one for claim in result["claims"] for one in claim["memo_ids"]
    }
