"""Words a question and its candidates for the local models."""

from collections.abc import Sequence

from reno_memos.answers.candidates import Candidate
from reno_memos.answers.understanding import Asked, keys_of
from reno_memos.models.reader import Passage

# In characters: of one candidate, of a heading, and of all that the reader takes in for one question.
LONGEST, LONGEST_HEADING, ONE_READING = 400, 100, 900


def _heading(candidate: Candidate) -> str:
    return candidate.under[:LONGEST_HEADING]


def _words(candidate: Candidate) -> str:
    before = f"{candidate.before} " if candidate.leans_back else ""
    return f"{before}{candidate.words}"[:LONGEST]


def for_ranker(asked: Asked, candidate: Candidate) -> tuple[str, str]:
    """Return the question, and the statement after what names its subject."""
    lead = ". ".join(filter(None, [candidate.memo.title.rstrip(".:"), _heading(candidate)]))
    passage = f"{lead}: {_words(candidate)}"
    return asked.put_to(candidate.store, candidate.keys, keys_of(candidate.store, passage)), passage


def _fitting(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Return the first two, and those after them for which there is room."""
    chosen = list(candidates[:2])
    for candidate in candidates[2:]:
        if sum(len(_words(one)) for one in (*chosen, candidate)) <= ONE_READING:
            chosen.append(candidate)
    return chosen


def for_reader(asked: Asked, candidates: Sequence[Candidate]) -> tuple[str, dict[Candidate, Passage]]:
    """Return the question, and the best candidates as one text: memo by memo, each in its own order."""
    chosen = _fitting(candidates)
    memos = [one.memo for one in chosen]

    def place(one: Candidate) -> tuple[int, float]:
        return memos.index(one.memo), one.statement.position if one.statement else float("inf")

    passages, above = {}, ("", "")
    for one in sorted(chosen, key=place):
        title, heading = one.memo.title, _heading(one)
        lead = [f"{title}."] if title != above[0] else []
        lead += [f"{heading}:"] if heading and (title, heading) != above else []
        passages[one] = Passage(" ".join(lead), f"{_words(one).removesuffix('.')}.")
        above = title, heading
    return for_ranker(asked, chosen[0])[0], passages
