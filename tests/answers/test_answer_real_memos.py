import json
import re

import pytest

from reno_memos.answers.answer import Answer, Claim
from reno_memos.answers.ask import ask
from reno_memos.evaluation.answers import score
from reno_memos.evaluation.questions import LabelledQuestion, read_questions
from reno_memos.language.words import squash
from reno_memos.paths import site_folder

QUESTIONS = site_folder() / "data" / "eval" / "questions.yaml"


def test_the_first_question_cites_the_three_parking_updates(catalog_store):
    claim = ask(catalog_store, "What is holding up parking revenue recovery?").claims[0]
    assert set(claim.memo_ids) == {"JAN-003", "FEB-018", "APR-004"}
    assert "Department of Public Safety" in claim.text


@pytest.mark.parametrize("build", ["full_store", "documents_store"])
def test_only_the_citys_words_are_quoted(build, request):
    store, quoted = request.getfixturevalue(build), 0
    for question in read_questions(QUESTIONS)[::3]:
        answer = ask(store, question.question, question.after)
        nearest = [Claim("", "fact", "stated", (one.global_id,), (one,)) for one in answer.passages]
        for claim in (*answer.claims, *nearest):
            sections = [each for global_id in claim.memo_ids[:12] for each in store.sections(global_id)]
            text = squash(" ".join(f"{each.heading or ''} {each.text}" for each in sections))
            passages = [each.text for each in claim.evidence if each.source == "memo"]
            quotation = re.search(r"^“(.*)” \(", claim.text)
            for words in passages + ([quotation[1]] if quotation else []):
                assert words in text, question.question
                quoted += 1
    assert quoted > 10


def test_eval_answers_reports_each_measure(cli, catalog_db, tmp_path):
    (tmp_path / "two.yaml").write_text(
        "- {question: how many memos are there, lead: ['77']}\n"
        "- {question: banana bread recipe, kind: abstain}"
    )
    report = json.loads(cli("eval", "answers", "two.yaml", "--db", catalog_db, "--json").stdout)
    figures = {measure: figure["mean"] for measure, figure in report["sets"][0]["figures"].items()}
    assert figures == dict.fromkeys(("direct", "right", "in_three", "declined", "answered", "cited"), 1) | {
        "denied": 0
    }


def test_a_fact_beyond_the_opening_does_not_count():
    question = LabelledQuestion(id="1", question="?", facts=("early", "late"))
    claim = Claim(f"Early {'x' * 2500} late", "fact", "stated", ("JAN-001",))
    assert score(question, Answer("?", "synthesis", claims=(claim,)))["facts"] == 0.5


@pytest.mark.parametrize(
    "question",
    ["how much does the mayor earn", "how many arrests did the sheriff make", "how much does the zoo spend"],
)
def test_a_figure_for_someone_else_is_no_answer(catalog_store, question):
    assert ask(catalog_store, question).kind == "no_answer"


def test_a_finding_and_a_flag_on_one_matter_are_listed_once(catalog_store):
    listing = ask(catalog_store, "What is stalled?").claims[0].text
    assert listing.count("Parking meter") == 1
