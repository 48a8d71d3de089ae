"""Answers "what changes for seniors?" with one statement from each subject that names the group or place."""

from reno_memos.answers.answer import Claim
from reno_memos.answers.candidates import Candidate, memo_candidates
from reno_memos.answers.composing import claim_for
from reno_memos.answers.sides import hits_for, subject_of
from reno_memos.answers.understanding import Asked, Concept, is_listed, listed_spans
from reno_memos.answers.wants import POINTED, Want
from reno_memos.knowledge.store import Store
from reno_memos.language.status import AHEAD
from reno_memos.retrieval.embeddings import stored_similarity

MOST_WORDS_OF_A_GROUP, MOST_TOLD = 2, 5
# What a statement gains on its nearness in meaning by telling of a change, and by being a whole sentence.
FOR_A_CHANGE, FOR_A_SENTENCE = 0.25, 0.15


def _group(store: Store, asked: Asked) -> list[Concept]:
    """Return the words that name the group, or nothing if the question is of another kind."""
    cues = [asked.text[start:end] for start, end in listed_spans(store, asked.text, "touching")]
    spent = " ".join(cues).split()
    group = [
        one
        for one in asked.subjects
        if one.word not in spent and not is_listed(store, one.word, "general", "story")
    ]
    is_open = not asked.wants & {*POINTED, Want.YES_OR_NO}
    return group if cues and is_open and len(group) <= MOST_WORDS_OF_A_GROUP else []


def touching_a_group(store: Store, asked: Asked) -> list[Claim]:
    if not (group := _group(store, asked)):
        return []
    naming = [
        one
        for hit in hits_for(store, " ".join(word.word for word in group))
        for one in memo_candidates(store, hit.memo)
        if one.statement and not one.is_about_the_memo and all(word.found_in(one.keys) for word in group)
    ]
    cosines = stored_similarity(store, asked.text, [one.text for one in naming])

    def worth(one: Candidate) -> tuple[float, str]:
        is_change = bool(one.sentence.trend) or one.sentence.status in AHEAD
        gain = FOR_A_CHANGE * is_change + FOR_A_SENTENCE * one.text.endswith(".")
        return cosines.get(one.text, 0) + gain, one.memo.date_published

    best: dict[str, Candidate] = {}
    for one in sorted(naming, key=worth, reverse=True):
        best.setdefault(subject_of(one.memo), one)
    return [claim_for(one) for one in best.values()][:MOST_TOLD] if len(best) > 1 else []
