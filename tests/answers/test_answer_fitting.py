import random
from types import SimpleNamespace

from reno_memos.answers.ranking import Scored, shipped_weights
from reno_memos.evaluation.fitting import Example, fit_rank
from reno_memos.evaluation.questions import read_questions
from reno_memos.paths import site_folder


def test_fitting_finds_the_feature_that_marks_the_right_candidate():
    chance, found = random.Random(1), []
    for _ in range(40):
        scored = [
            Scored(SimpleNamespace(), {"telling": place == 2, "noise": chance.random()}) for place in range(4)
        ]
        found.append(Example(None, None, scored, frozenset([id(scored[2].candidate)])))
    weights = fit_rank(found)
    assert weights["telling"] > 3 > 1 > abs(weights["noise"])


def test_there_are_weights_for_each_set_of_models():
    weights = shipped_weights()
    words, meaning, ranker, reader = (weights[one].rank for one in ("words", "meaning", "ranker", "reader"))
    assert words.keys() < meaning.keys() < ranker.keys() < reader.keys()


def test_a_third_of_the_training_questions_have_no_answer():
    files = (site_folder() / "data" / "eval").glob("training_*.yaml")
    questions = [question for file in files for question in read_questions(file)]
    assert len(questions) >= 600 and all(question.subject for question in questions)
    assert 0.3 < sum(question.kind == "abstain" for question in questions) / len(questions) < 0.37
