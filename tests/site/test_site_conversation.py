"""Follow-ups on one page. A stand-in answers, so that these tests hold whatever the real answers are."""

import pytest
from bs4 import BeautifulSoup
from site_pages import MARKUP, link, page

from reno_memos.answers.answer import Answer, Claim, Source
from reno_memos.web import turns
from reno_memos.web.access import store_of
from reno_memos.web.server import make_datasette

MEMO = Source("JAN-003", "Meters", "2026-01-05", "https://example.org/meters.pdf", "by its words")


@pytest.fixture
def asked(monkeypatch):
    questions = []

    def ask(store, question, after=None):
        questions.append(question)
        read_as = f"{question} (about: meters)" if after else None
        if question == "unsure":
            return Answer(question, "no_answer", memos=(MEMO,), notice="We could not find it.")
        claim = Claim(f"The answer to {question}.", "fact", "stated", ("JAN-003",))
        return Answer(question, "memo", claims=(claim,), memos=(MEMO,), read_as=read_as)

    monkeypatch.setattr(turns, "ask", ask)
    return questions


@pytest.fixture
def site(catalog_db, asked):
    return make_datasette(catalog_db)


def fields_of(element):
    return {field["name"]: field.get("value") for field in element.find_parent("form").select("input")}


async def talk(site, first, *others):
    shown = await page(site.client, "/ask", q=first)
    for question in others:
        shown = await page(site.client, "/ask", **fields_of(shown.select_one("#follow-up")) | {"q": question})
    return shown


def earlier(shown):
    return [question.text for question in shown.select(".turns .question")]


async def test_the_last_turns_stay_above_and_each_is_answered_once(site, asked):
    questions = [f"question {number}" for number in range(8)]
    shown = await talk(site, *questions)
    assert earlier(shown) == questions[2:7] and shown.h1.text == "question 7"
    assert "The answer to question 2." in shown.select_one(".turns").text
    assert asked == questions


async def test_an_unsure_answer_can_be_followed_up(site):
    shown = await talk(site, "unsure", "why?")
    assert earlier(shown) == ["unsure"] and "We could not find it." in shown.select_one(".turns").text


async def test_forgotten_answers_are_links_but_for_the_last(site, asked):
    fields = fields_of((await talk(site, "one", "two", "three")).select_one("#follow-up"))
    store_of(site).cached("web.answers", dict).clear()
    shown = await page(site.client, "/ask", **fields | {"q": "four"})
    assert asked[3:] == ["three", "four"] and earlier(shown) == ["one", "two", "three"]
    assert "The answer to two." in (await page(site.client, link(shown.select_one(".turns"), "two"))).text


async def test_a_permalink_and_a_copy_hold_the_questions_as_typed(site):
    shown = await talk(site, "meters?", "when?", "why?")
    kept = await site.client.post(
        "/answers", data=fields_of(shown.select_one("[name=id]")), follow_redirects=True
    )
    saved = BeautifulSoup(kept.text, "html.parser")
    again = await page(site.client, link(saved, "Ask it again"))
    assert "differs from the one shown" not in saved.text
    for one in (shown, saved, again):
        assert one.h1.text == "why?" and "Following on from: when?" in one.select_one(".asked header").text
        assert one.textarea.text.startswith("Following on from: when?\nwhy?\n") and "(about:" not in one.text
        addresses = one.select_one(".addresses").text
        assert MEMO.source_url in addresses and "http://localhost/reno/memos/JAN-003" in addresses


@pytest.mark.parametrize(
    "field", ["{", "7", "{}", "[[1, 2]]", '[["a"]]', '[["\\ud800", ""]]', "[" * 3000, '[["another", ""]]']
)
async def test_turns_that_do_not_lead_to_the_question_are_left_out(site, field):
    shown = await page(site.client, "/ask", q="why?", after="meters?", earlier=field)
    assert not earlier(shown) and "Following on from: meters?" in shown.text


async def test_long_questions_and_markup_are_carried_safely(site):
    shown = await talk(site, *(f"{'é' * 100} {number}" for number in range(4)), MARKUP, "why?")
    assert 1 < len(earlier(shown)) < 5 and not shown.select("#injected")
