"""When the model is asked, what it reads, and what leads the answer."""

import json
import re
import sqlite3
from dataclasses import replace

import pytest
from bs4 import BeautifulSoup
from test_model_answers import INVENTED, JANUARY, QUESTION, claim, reply

from fake_models import Reply
from reno_memos.answers.answer import Answer
from reno_memos.answers.ask import ask
from reno_memos.answers.with_model.answering import model_answer, reason, wants_model
from reno_memos.llm.engines import model_for
from reno_memos.web.server import make_datasette

INTERNS = claim("The City is hosting 8 high school interns.", "FEB-007")
TWO_SIDED = "Is the removal of the Lear Theater lindens connected to the tree and shrub code update?"


@pytest.fixture(scope="module")
def keyless(catalog_store):
    return ask(catalog_store, QUESTION)


@pytest.fixture
def steps(fake_claude, catalog_store, keyless):
    """Queues the replies, and returns the claims that were streamed and the answer."""

    async def run(*replies, given=keyless):
        fake_claude.queue = list(replies)
        *claims, answer = [step async for step in reason(catalog_store, model_for("claude"), given)]
        return [one.text for one in claims], answer

    return run


def evidence(request):
    return request["messages"][0]["content"][0]["text"]


@pytest.mark.parametrize(
    ("kind", "confidence", "is_asked"),
    [
        ("memo", 0.97, False),
        ("memo", 0.7, True),
        ("memo", 1.0, True),
        ("computed", 1.0, False),
        ("computed", 0.97, True),
        ("synthesis", 1.0, True),
        ("no_answer", 0.0, True),
    ],
)
def test_only_a_sure_memo_or_an_exact_count_skips_the_model(catalog_store, kind, confidence, is_asked):
    assert wants_model(catalog_store, Answer("Who runs the pool?", kind, confidence=confidence)) == is_asked


def test_a_two_subject_question_reaches_the_model_however_sure_the_rules_are(catalog_store):
    assert wants_model(catalog_store, Answer(TWO_SIDED, "memo", confidence=0.99))


@pytest.mark.parametrize("engine", ["claude", "local"])
async def test_both_sides_and_their_connection_are_in_the_evidence(
    fake_claude, full_store, monkeypatch, engine
):
    monkeypatch.setenv("RENO_LOCAL_URL", fake_claude.url)
    fake_claude.queue = [reply()]
    await model_answer(full_store, model_for(engine), Answer(TWO_SIDED, "no_answer"))
    sent = json.dumps(fake_claude.requests[0]).replace("\\", "")
    assert '<memo id="FEB-002"' in sent and '<memo id="MAR-022"' in sent
    assert re.search(r'<finding kind="connection"[^>]*memos="FEB-002 MAR-022"', sent)


async def test_no_question_is_never_sent(fake_claude, catalog_store):
    await model_answer(catalog_store, model_for("claude"), ask(catalog_store, "???"), anyway=True)
    assert not fake_claude.requests


async def test_a_wrong_computed_answer_leaves_nothing_behind(steps, keyless):
    wrong = replace(keyless, kind="computed", value=3, sql="SELECT 3", plan={}, metrics=("Arrests",))
    _, answer = await steps(reply(JANUARY), given=wrong)
    assert (answer.kind, answer.value, answer.sql, answer.metrics) == ("synthesis", None, None, ())


@pytest.mark.parametrize("claims", [[JANUARY], []])
@pytest.mark.parametrize("question", ["What is coming to Council on April 22?", "What is new this week?"])
async def test_a_roundups_notes_outlast_the_rewrite(steps, catalog_store, keyless, question, claims):
    notes = ask(catalog_store, question).lasting_notes
    _, answer = await steps(reply(*claims), given=replace(keyless, lasting_notes=notes))
    assert answer.engine == "claude" and "See /" in notes[-1]
    assert all(answer.notice.count(note) == 1 for note in notes)


async def test_a_plan_that_cannot_be_read_does_not_cost_the_answer(steps, keyless):
    figure = replace(keyless, question="How much did parking tickets bring in?")
    streamed, _ = await steps({"plan": {"operation": "guess"}}, reply(JANUARY), given=figure)
    assert streamed == [JANUARY["text"]]


@pytest.mark.parametrize("search", ["high school interns", "FEB-007"])
async def test_the_model_may_ask_once_for_more_memos(steps, fake_claude, search):
    asking = {"search": [search]}
    streamed, answer = await steps(asking | reply(JANUARY), asking | reply(INTERNS, JANUARY))
    assert streamed == [one.text for one in answer.claims] == [INTERNS["text"], JANUARY["text"]]
    assert answer.memos[0].via == "found by the model's own search"
    first, second = fake_claude.requests
    assert 'id="FEB-007"' in evidence(second) and 'id="FEB-007"' not in evidence(first)
    assert "search" not in second["output_config"]["format"]["schema"]["properties"]
    assert first["output_config"]["format"]["schema"]["required"] == ["search", "covered", "claims"]


async def test_other_words_find_what_the_questions_own_did_not(steps, catalog_store):
    unknown = ask(catalog_store, "Any zqxwv?")
    assert not unknown.memos
    _, answer = await steps({"search": ["high school interns"]} | reply(), reply(INTERNS), given=unknown)
    assert [one.text for one in answer.claims] == [INTERNS["text"]]


async def test_a_search_that_finds_nothing_new_costs_no_call(steps, fake_claude):
    _, answer = await steps({"search": ["MAY-099", ""]} | reply(JANUARY))
    assert (answer.claims[0].text, len(fake_claude.requests)) == (JANUARY["text"], 1)


@pytest.mark.parametrize(
    ("first", "engine", "said"),
    [
        ({"search": ["interns"]} | reply(JANUARY, INVENTED), "claude", "spending cap"),
        ({"search": ["interns"]} | reply(), "rules", "spending cap"),
        (reply(INVENTED, JANUARY), "claude", "direct answer is withheld"),
    ],
    ids=["search", "search with no answer yet", "retry"],
)
async def test_the_cap_holds_over_every_further_call(steps, fake_claude, monkeypatch, first, engine, said):
    monkeypatch.setenv("RENO_DAILY_CAP", "0.25")
    _, answer = await steps(Reply(first, thinking=10_000), reply(JANUARY))
    assert answer.engine == engine and said in answer.notice
    assert len(fake_claude.requests) == 1
    assert (
        sqlite3.connect(".reno/spending.sqlite").execute("SELECT sum(cost) FROM calls").fetchone()[0] < 0.25
    )


async def test_a_side_remark_never_takes_the_place_of_a_withheld_answer(steps):
    streamed, answer = await steps(reply(INVENTED, JANUARY), reply(INVENTED))
    assert (streamed, answer.kind, answer.claims, answer.withheld) == ([], "no_answer", (), 1)
    assert answer.notice.startswith("Claude's direct answer is withheld") and "1 other claim" in answer.notice
    assert "99,123" not in json.dumps(answer.to_json())


async def test_a_direct_answer_that_got_no_retry_is_asked_for_again(steps):
    await steps(reply(INVENTED, JANUARY), Reply(status=529))
    assert (await steps(reply(JANUARY)))[0] == [JANUARY["text"]]


@pytest.mark.parametrize("claims", [(), (JANUARY, INVENTED)], ids=["no claims", "side remarks"])
async def test_not_covered_is_said_first_and_is_not_called_silence(steps, fake_claude, claims):
    streamed, answer = await steps({"covered": False, "claims": claims})
    assert (streamed, answer.kind, answer.claims, answer.reason) == ([], "no_answer", (), "not_found")
    assert answer.notice.startswith("Claude found no answer to this in the")
    assert len(fake_claude.requests) == 1


async def test_the_page_leads_with_the_models_answer_and_folds_the_keyless_one(
    fake_claude, catalog_db, keyless
):
    client = make_datasette(catalog_db).client
    fake_claude.queue = [reply(JANUARY)]
    for leading in (".outcome.answer", ".answer"):  # Streamed, then from the cache.
        page = BeautifulSoup((await client.post("/ask", data={"q": QUESTION})).text, "html.parser")
        assert JANUARY["text"] in page.select_one(f"{leading} > .claim.lead").text
        assert keyless.claims[0].text in page.select_one(f"{leading} > details.folded").text
        assert len(page.select(".answer:not(.interim)")) == 1


async def test_a_reader_can_have_the_model_where_the_rules_are_sure(fake_claude, catalog_db):
    client = make_datasette(catalog_db).client
    fake_claude.queue = [reply()]
    page = BeautifulSoup(
        (await client.post("/ask", data={"q": "What does JAN-003 say?"})).text, "html.parser"
    )
    assert not fake_claude.requests
    form = page.select_one("input[name=anyway]").find_parent("form")
    await client.post("/ask", data={field["name"]: field["value"] for field in form.select("input")})
    assert len(fake_claude.requests) == 1
