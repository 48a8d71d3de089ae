"""Scores the reading and following of promises on labelled pairs of memos."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, TypeAdapter, ValidationError

from reno_memos.errors import Fault, InputError
from reno_memos.evaluation.claims import Tally
from reno_memos.knowledge.records import Commitment
from reno_memos.language.words import fold
from reno_memos.yaml_files import read_yaml

Expected = Literal[
    "done", "slipped", "cancelled", "restated", "no_mention", "open",
    "not_done", "same_project_silent", "not_a_promise"
]  # fmt: skip
# The outcomes that state something of the City, and the label that makes each right.
VERDICTS = {"done": "done", "slipped": "slipped", "cancelled": "cancelled", "overdue": "no_mention"}


class PlainMemo(BaseModel):
    date: datetime.date
    subject: str
    text: str
    department: str | None = None

    def as_document(self) -> str:
        header = [f"DATE: {self.date:%B %d, %Y}", "TO: Mayor and City Council", "FROM: City staff"]
        header += [f"DEPT: {self.department}"] if self.department else []
        return "\n".join(["Memorandum", *header, f"SUBJECT: {self.subject}", "", self.text])


class Pair(BaseModel):
    """A memo with one sentence to follow, a later memo, and what the second says of the first."""

    id: str | int
    first: PlainMemo
    later: PlainMemo
    promise: str
    expected: Expected
    due: datetime.date | None = None


@dataclass(frozen=True)
class Result:
    id: str
    expected: Expected
    # None where the sentence was not read as a promise.
    outcome: str | None
    outcome_text: str | None
    is_dated_right: bool
    is_right: bool
    is_false: bool


@dataclass(frozen=True)
class PromiseReport:
    name: str
    # Of the real promises.
    read: Tally
    dated_right: Tally
    # Of all cases.
    right: Tally
    false_verdicts: Tally
    misses: list[Result]


def read_pairs(path: Path) -> list[Pair]:
    cure = f"Write a list whose entries each have {', '.join(Pair.model_fields)}."
    try:
        pairs = TypeAdapter(list[Pair]).validate_python(read_yaml(path))
    except ValidationError as error:
        faults = []
        for fault in error.errors():
            place = [f"case {part + 1}" if isinstance(part, int) else part for part in fault["loc"]]
            faults.append(Fault(str(path), ", ".join(place), fault["msg"].lower(), cure))
        raise InputError(faults) from None
    if not pairs:
        raise InputError([Fault(str(path), "", "holds no cases", cure)])
    return pairs


def row_of(pair: Pair, rows: Sequence[Commitment]) -> Commitment | None:
    wanted = fold(pair.promise).strip("-• .")
    found = [row for row in rows if wanted in fold(row.passage or "") or fold(row.what).strip(".") in wanted]
    return min(found, key=lambda row: row.due_date != str(pair.due), default=None)


def judge(pair: Pair, rows: Sequence[Commitment]) -> Result:
    """Score one pair, given the rows that were read from its first memo."""
    row = row_of(pair, rows)
    outcome = row.outcome if row else None
    if pair.expected == "not_a_promise":
        is_false = outcome not in (None, "open")
        is_right = not is_false
    else:
        is_false = outcome in VERDICTS and VERDICTS[outcome] != pair.expected
        is_right = VERDICTS.get(outcome or "", outcome) == pair.expected
    if row and pair.expected in ("not_done", "same_project_silent"):
        is_right = outcome not in VERDICTS and row.outcome_memo_id is not None
    is_dated_right = row is not None and row.due_date == (pair.due and pair.due.isoformat())
    text = row.outcome_text if row else None
    return Result(str(pair.id), pair.expected, outcome, text, is_dated_right, is_right, is_false)


def summarise(name: str, results: Sequence[Result]) -> PromiseReport:
    real = [result for result in results if result.expected != "not_a_promise"]
    return PromiseReport(
        name,
        read=Tally(sum(result.outcome is not None for result in real), len(real)),
        dated_right=Tally(sum(result.is_dated_right for result in real), len(real)),
        right=Tally(sum(result.is_right for result in results), len(results)),
        false_verdicts=Tally(sum(result.is_false for result in results), len(results)),
        misses=[result for result in results if not result.is_right],
    )
