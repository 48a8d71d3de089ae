import json
from pathlib import Path

import pytest
import yaml
from test_model_answers import INVENTED, JANUARY, QUESTION, claim, reply

INTERNS = claim("The City is hosting 8 high school interns.", "FEB-007")
UNKNOWN = "Any zqxwv?"
QUESTIONS = [
    {"id": "../a", "question": QUESTION, "lead": ["48,746"], "sides": [["APR-004"], ["FEB-018"]]},
    {"id": "b", "question": UNKNOWN, "lead": ["8 high school"], "sides": [["FEB-007"], ["APR-004"]]},
    {"id": "c", "question": "How many memos?", "kind": "abstain"},
]
FIRST = [
    {"question": QUESTION, "reply": reply(JANUARY, INVENTED), "supported": [False, True], "answers": True},
    {"question": UNKNOWN, "reply": {"search": ["high school interns"]} | reply()},
]
SECOND = {"question": UNKNOWN, "step": "more", "reply": reply(INVENTED, INTERNS), "answers": True}


def write(*replies):
    Path("questions.yaml").write_text(yaml.safe_dump(QUESTIONS))
    Path("replies.jsonl").write_text("\n".join(map(json.dumps, replies)))


@pytest.fixture
def run(cli, catalog_db):
    return lambda *args: cli(
        "eval", "model", "questions.yaml", "--db", catalog_db, "--replies", "replies.jsonl", *args
    )


def test_the_prompts_that_lack_a_reply_are_saved_round_by_round(run):
    write()
    assert "2 questions" in run("--prompts", "first").stdout
    assert sorted(path.name for path in Path("first").iterdir()) == ["001-___a-ask.txt", "002-b-ask.txt"]
    line, _, prompt = Path("first/001-___a-ask.txt").read_text().partition("\n")
    assert json.loads(line) == {"question": QUESTION, "step": "ask", "reply": {}}
    assert 'id="APR-004"' in prompt and f"<question>{QUESTION}</question>" in prompt
    assert "is not empty" in run("--prompts", "first").stderr
    write(*FIRST)
    run("--prompts", "second")
    assert 'id="FEB-007"' in Path("second/001-b-more.txt").read_text()


def test_replies_are_played_back_and_nothing_is_spent_or_sent_to_the_operators_service(run, fake_claude):
    write(*FIRST, SECOND)
    figures = json.loads(run("--json").stdout)["figures"]
    assert {name: (one["right"], one["of"]) for name, one in figures.items()} == {
        "asked": (2, 3),
        "sides": (1, 2),
        "searched": (1, 2),
        "direct": (1, 2),
        "judged": (1, 2),
        "declined": (0, 1),
        "direct_withheld": (1, 2),
        "withheld": (2, 4),
        "true_withheld": (1, 1),
        "false_passed": (1, 1),
    }
    assert not fake_claude.requests and not Path(".reno/spending.sqlite").exists()


@pytest.mark.parametrize(
    ("line", "said"),
    [
        (FIRST[0] | {"supported": [True]}, "one label for each claim"),
        (FIRST[0] | {"reply": {"claims": []}}, "covered"),
        (FIRST[0] | {"question": "Another?"}, "in none of the sets: Another?"),
    ],
)
def test_a_faulty_reply_is_named(run, line, said):
    write(line)
    assert said in run().stderr


def test_the_report_has_a_section_that_says_it_was_not_the_service(cli, full_db):
    write(FIRST[0])
    index = {
        "name": "replies.jsonl",
        "writer": "a test",
        "sections": ["model"],
        "questions": ["questions.yaml"],
    }
    Path("sets.yaml").write_text(yaml.safe_dump({"sets": [index]}))
    cli("eval", "report", "--sets", "sets.yaml", "--db", full_db, "-o", "page.md")
    page = Path("page.md").read_text(encoding="utf-8")
    assert "not the real service" in page and "| Claims withheld | 1 of 2 (50%) |" in page
    assert "count only in what reaches the model: 1." in page
