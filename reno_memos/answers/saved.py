"""Answers kept in .reno/: those given a permalink, and those that a model wrote, which are its cache."""

import hashlib
import json
import sqlite3
from dataclasses import dataclass

from reno_memos.answers.answer import Answer
from reno_memos.errors import RenoError
from reno_memos.llm.settings import number_setting
from reno_memos.state import open_state

MOST_MEGABYTES = 1000
# One day may take this share of the room, so that a flood leaves the operator weeks to notice it.
DAILY_SHARE = 0.02

_SCHEMA = """
CREATE TABLE answers (
    id TEXT PRIMARY KEY,
    saved_at TEXT NOT NULL DEFAULT (date('now')),
    answer TEXT NOT NULL
);
CREATE TABLE cache (key TEXT PRIMARY KEY, answer_id TEXT NOT NULL REFERENCES answers (id))
"""
# Rows are only ever added, so today's are the last ones.
_BYTES_TODAY = """
SELECT total(length(answer)) FROM answers
WHERE rowid > coalesce(
    (SELECT rowid FROM answers WHERE saved_at < date('now') ORDER BY rowid DESC LIMIT 1), 0
)
"""
_BYTES_IN_ALL = "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()"


class NoRoom(RenoError):
    """No more answers can be saved for now. None is ever deleted to make room."""


@dataclass(frozen=True)
class SavedAnswer:
    id: str
    saved_at: str
    answer: Answer


def _stored(answer: Answer) -> str:
    return json.dumps(answer.to_json(), sort_keys=True)


def answer_id(answer: Answer) -> str:
    """Return an id made from the content, so that it can never come to mean another answer."""
    return hashlib.sha256(_stored(answer).encode()).hexdigest()[:16]


def room_in_bytes() -> float:
    return number_setting("RENO_SAVED_ANSWERS_MB", MOST_MEGABYTES) * 1_000_000


def _check_room(state: sqlite3.Connection, size: int) -> None:
    room = room_in_bytes()
    if state.execute(_BYTES_IN_ALL).fetchone()[0] + size > room:
        raise NoRoom(
            "This site has no room for more permalinks, until its operator raises RENO_SAVED_ANSWERS_MB."
        )
    if state.execute(_BYTES_TODAY).fetchone()[0] + size > room * DAILY_SHARE:
        raise NoRoom("This site has made as many permalinks as it can today. Try again tomorrow.")


def save(answer: Answer, cache_key: str | None = None) -> str:
    """Save the answer unless it is saved already, and return its id. Raises NoRoom."""
    saved_id, text = answer_id(answer), _stored(answer)
    with open_state("answers", _SCHEMA) as state:
        if not state.execute("SELECT 1 FROM answers WHERE id = ?", [saved_id]).fetchone():
            _check_room(state, len(text))
            state.execute("INSERT INTO answers (id, answer) VALUES (?, ?)", [saved_id, text])
        if cache_key:
            state.execute("INSERT OR REPLACE INTO cache VALUES (?, ?)", [cache_key, saved_id])
    return saved_id


def _select(clause: str, *params: str) -> list[SavedAnswer]:
    with open_state("answers", _SCHEMA) as state:
        rows = state.execute(f"SELECT id, saved_at, answer FROM answers {clause}", params).fetchall()
    return [SavedAnswer(saved_id, day, Answer.from_json(json.loads(text))) for saved_id, day, text in rows]


def saved_answer(saved_id: str) -> SavedAnswer | None:
    return next(iter(_select("WHERE id = ?", saved_id)), None)


def cached(cache_key: str) -> Answer | None:
    found = _select("WHERE id = (SELECT answer_id FROM cache WHERE key = ?)", cache_key)
    return found[0].answer if found else None


def saved_answers() -> list[SavedAnswer]:
    """Return every saved answer, oldest first."""
    return _select("ORDER BY rowid")


def latest_answers(count: int) -> list[SavedAnswer]:
    """Return the last answers saved, newest first."""
    return _select(f"ORDER BY rowid DESC LIMIT {count:d}")
