"""Statements that look like the answer and are not. They are too rare for the weights to learn."""

from reno_memos.answers.candidates import Candidate
from reno_memos.answers.understanding import Asked
from reno_memos.answers.wants import ONE_VALUE, Want
from reno_memos.models.scores import Features

# A row has few words, and each counts: it must have this share of what is asked.
LEAST_OF_A_ROW = 0.5


def _is_another_figure(features: Features) -> bool:
    """Return True for a figure of another place, an earlier report, or another row of the table."""
    is_another_row = features["is_row"] and features["words_of_the_point"] < LEAST_OF_A_ROW
    is_another_place = features["ward"] < 0 or features["name_missing"]
    return bool(is_another_row or is_another_place or features["has_later_figure"])


def _is_someone_else(asked: Asked, candidate: Candidate, features: Features) -> bool:
    """Return True if it names nobody, or names those who resigned to one who asks who was appointed."""
    steps = {token.word for token in asked.sentence.tokens if "milestones" in token.tags}
    lacks_the_step = any(one.word in steps and not one.found_in(candidate.keys) for one in asked.concepts)
    return bool(features.get("reader_span_misfits")) or (asked.tense == "past" and lacks_the_step)


def is_a_near_miss(asked: Asked, candidate: Candidate, features: Features) -> bool:
    # A plan cannot say how many came, or who was chosen.
    if features["asks_past_of_a_plan"] and (asked.wants & {Want.NUMBER, Want.WHO} or not asked.wants):
        return True
    if asked.wants & ONE_VALUE or len(asked.question.wards) > 1:
        return _is_another_figure(features)
    return Want.WHO in asked.wants and _is_someone_else(asked, candidate, features)
