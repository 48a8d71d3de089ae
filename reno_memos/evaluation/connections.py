"""Scores a build's connections against a reader's verdicts on them."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from reno_memos.checker.drafts import CitedText, read_lines
from reno_memos.evaluation.claims import Tally
from reno_memos.knowledge.records import Connection, Finding
from reno_memos.knowledge.store import Store

EXAMPLE = '{"text": "...", "memo_ids": [], "text_hash": "...", "holds": true, "worth_a_call": true}'


class CheckedConnection(CitedText):
    # Of the text that was read, since `text` leaves out the City's sentences.
    text_hash: str
    # "catalog" or "detector".
    source: str = "catalog"
    holds: bool
    worth_a_call: bool


@dataclass(frozen=True)
class Scores:
    unchecked: int
    hold: Tally
    worth_a_call: Tally

    @property
    def found(self) -> int:
        return self.hold.of + self.unchecked


def text_hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def read_checked(path: Path) -> list[CheckedConnection]:
    return read_lines(path.read_bytes(), str(path), CheckedConnection, EXAMPLE)


def tally(verdicts: Sequence[CheckedConnection], unchecked: int = 0) -> Scores:
    held = [each for each in verdicts if each.holds]
    worth = sum(each.worth_a_call for each in held)
    return Scores(unchecked, Tally(len(held), len(verdicts)), Tally(worth, len(verdicts)))


def as_read(checked: Sequence[CheckedConnection]) -> dict[str, Scores]:
    """Score all that the reader saw, by source, whether or not a build still has them."""
    sources = sorted({each.source for each in checked})
    return {source: tally([each for each in checked if each.source == source]) for source in sources}


def score_connections(store: Store, checked: Sequence[CheckedConnection]) -> dict[str, Scores]:
    """Score all the connections, and the detectors' alone. One whose words have changed is unchecked."""
    verdicts = {each.text_hash: each for each in checked}
    detected = {each.id for each in store.select(Connection, "WHERE origin = 'rules'")}

    def score(findings: Sequence[Finding]) -> Scores:
        found = [verdicts[key] for each in findings if (key := text_hash(each.text)) in verdicts]
        return tally(found, len(findings) - len(found))

    shown = store.select(Finding, "WHERE kind = 'connection'")
    return {"All": score(shown), "The detectors'": score([each for each in shown if each.id in detected])}
