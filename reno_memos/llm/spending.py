"""The log of model calls in .reno/, and the daily cap on their cost."""

from contextlib import suppress
from dataclasses import astuple, dataclass

from reno_memos.errors import RenoError
from reno_memos.state import open_state

_SCHEMA = """
CREATE TABLE calls (
    id INTEGER PRIMARY KEY,
    started_at TEXT NOT NULL DEFAULT (datetime('now')),
    model TEXT NOT NULL,
    purpose TEXT NOT NULL,
    capped INTEGER NOT NULL,
    input_tokens INTEGER,
    output_tokens INTEGER,
    cache_write_tokens INTEGER,
    cache_read_tokens INTEGER,
    cost REAL NOT NULL,
    outcome TEXT
);
CREATE INDEX calls_by_time ON calls (started_at)
"""


@dataclass
class Usage:
    input_tokens: int = 0
    output_tokens: int = 0
    cache_write_tokens: int = 0
    cache_read_tokens: int = 0


def reserve(model: str, purpose: str, most: float, cap: float | None) -> int | None:
    """Log a call at the most that it could cost, or return None where that would pass today's cap (UTC).

    Calls in flight count in full, so a burst of them cannot pass the cap together.
    """
    with open_state("spending", _SCHEMA) as log:
        (spent,) = log.execute(
            "SELECT total(cost) FROM calls WHERE capped AND started_at >= date('now')"
        ).fetchone()
        if cap is not None and most and spent + most > cap:
            return None
        row = [model, purpose, cap is not None, most]
        return log.execute(
            "INSERT INTO calls (model, purpose, capped, cost) VALUES (?, ?, ?, ?)", row
        ).lastrowid


def settle(call: int, usage: Usage, cost: float, outcome: str) -> None:
    # Where this cannot be written, the higher, reserved cost stands.
    with suppress(RenoError), open_state("spending", _SCHEMA) as log:
        log.execute(
            "UPDATE calls SET input_tokens = ?, output_tokens = ?, cache_write_tokens = ?,"
            " cache_read_tokens = ?, cost = ?, outcome = ? WHERE id = ?",
            [*astuple(usage), cost, outcome, call],
        )
