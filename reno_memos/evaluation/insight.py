"""People's ratings of saved answers. No model rates insight."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass
from itertools import combinations
from statistics import fmean

from reno_memos.errors import RenoError
from reno_memos.state import open_state

AXES = {
    "grounded": "Does each claim rest on the memos that it cites?",
    "correct": "Does it say what those memos say?",
    "non_obvious": "Does it show something that no single memo does?",
    "actionable": "Could you act on it?",
}
SCORES = (1, 2, 3)
LONGEST_NAME = 80

_SCHEMA = """
CREATE TABLE ratings (
    answer_id TEXT NOT NULL,
    rater TEXT NOT NULL COLLATE NOCASE,
    grounded INTEGER NOT NULL,
    correct INTEGER NOT NULL,
    non_obvious INTEGER NOT NULL,
    actionable INTEGER NOT NULL,
    rated_at TEXT NOT NULL DEFAULT (datetime('now')),
    PRIMARY KEY (answer_id, rater)
)
"""
_COLUMNS = f"answer_id, rater, {', '.join(AXES)}"


@dataclass(frozen=True)
class Rating:
    answer_id: str
    rater: str
    grounded: int
    correct: int
    non_obvious: int
    actionable: int


@dataclass(frozen=True)
class AxisReport:
    mean: float
    # The share of pairs of raters, on one answer, who gave the same score. None without such a pair.
    agreement: float | None
    # Krippendorff's alpha for interval data. None also where every score is the same.
    alpha: float | None


def rate(answer_id: str, form: Mapping[str, str]) -> None:
    """Store a rating. A rater's second rating of an answer replaces the first."""
    rater = " ".join(form.get("rater", "").split())
    if not 0 < len(rater) <= LONGEST_NAME:
        raise RenoError(f"Give your name or initials, in at most {LONGEST_NAME} characters.")
    if any(form.get(axis, "") not in map(str, SCORES) for axis in AXES):
        raise RenoError("Give a score of 1, 2 or 3 on each of the four questions.")
    rating = Rating(answer_id, rater, *(int(form[axis]) for axis in AXES))
    with open_state("ratings", _SCHEMA) as state:
        state.execute(
            f"INSERT OR REPLACE INTO ratings ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)", astuple(rating)
        )


def ratings() -> list[Rating]:
    with open_state("ratings", _SCHEMA) as state:
        return [Rating(*row) for row in state.execute(f"SELECT {_COLUMNS} FROM ratings ORDER BY rowid")]


def _disagreement(scores: Sequence[int]) -> float:
    return 2 * sum((a - b) ** 2 for a, b in combinations(scores, 2)) / (len(scores) - 1)


def axis_report(rated: Sequence[Rating], axis: str) -> AxisReport:
    by_answer = defaultdict(list)
    for rating in rated:
        by_answer[rating.answer_id].append(getattr(rating, axis))
    shared = [scores for scores in by_answer.values() if len(scores) > 1]
    same = [a == b for scores in shared for a, b in combinations(scores, 2)]
    expected = _disagreement([score for scores in shared for score in scores]) if shared else 0
    alpha = 1 - sum(map(_disagreement, shared)) / expected if expected else None
    return AxisReport(fmean(getattr(rating, axis) for rating in rated), fmean(same) if same else None, alpha)
