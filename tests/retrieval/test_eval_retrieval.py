import json
from pathlib import Path

import pytest

from reno_memos.evaluation.questions import LabelledQuestion, questions_for, read_questions, shipped_sets
from reno_memos.evaluation.retrieval import Scores, evaluate, score


def test_the_measures():
    questions = [
        LabelledQuestion(id="1", question="?", memos=("A", "B"), also_ok=("C",)),
        LabelledQuestion(id="2", question="?", memos=("A",)),
    ]
    assert score(questions, [list("CAXYZB"), []]) == Scores(0.2, 0.25, 0.125, 0.5, 0.25)


def test_the_shipped_sets_fit_the_catalog(catalog_store):
    assert len(shipped_sets()) >= 3
    for path in shipped_sets():
        assert questions_for(path, catalog_store)


@pytest.mark.parametrize("store", ["catalog_store", "full_store"])
def test_recall_by_words_alone_stays_up(request, store):
    report = evaluate(request.getfixturevalue(store), "", read_questions(shipped_sets()[0]))
    assert report.arms["Whole pipeline"].recall_at_12 >= 0.9
    assert report.arms["Whole pipeline"].recall_at_5 >= 0.8


def test_a_users_own_file_is_scored_with_its_misses(cli, catalog_db):
    Path("own.yaml").write_text(
        "- {question: APR-006, memos: [APR-006]}\n- {question: qqqq, memos: [JAN-003]}"
    )
    report = json.loads(cli("eval", "retrieval", "own.yaml", "--db", catalog_db, "--json").stdout)
    [own] = report["sets"]
    assert own["arms"]["Whole pipeline"]["recall_at_5"] == 0.5
    assert [(miss["id"], miss["missing"]) for miss in own["misses"]] == [("2", ["JAN-003"])]
    assert report["build_id"] and report["configuration"] and report["embedding_model"] is None
    assert "not found: JAN-003" in cli("eval", "retrieval", "own.yaml", "--db", catalog_db).stdout


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "holds no questions"),
        ("- {question: a, memos: [DEC-099]}", "expects DEC-099"),
        ("- {question: a, memo: [JAN-003]}", "question 1, memo"),
        ("- just words", "question 1, question"),
        ("- {id: A, question: a}\n- {id: A, question: b}", "repeats the id A"),
        ("{format: 2, questions: []}", "has format 2"),
    ],
)
def test_a_faulty_file_is_refused(cli, catalog_db, content, message):
    Path("own.yaml").write_text(content)
    result = cli("eval", "retrieval", "own.yaml", "--db", catalog_db)
    assert result.exit_code == 1
    assert "own.yaml" in result.stderr and message in result.stderr
