import pytest

from reno_memos.answers.overview import story
from reno_memos.answers.understanding import read
from reno_memos.retrieval.pipeline import retrieve


@pytest.mark.parametrize(
    ("question", "is_told"),
    [
        ("ferry report", True),
        ("what is going on with the ferry report", True),
        ("what are ferry reports", False),
        ("what's the ferry report", False),
    ],
)
def test_a_request_for_a_definition_gets_no_story(harbor, question, is_told):
    asked = read(harbor, question)
    assert bool(story(harbor, asked, retrieve(harbor, asked.question).hits)) == is_told
