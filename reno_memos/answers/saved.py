"""Answers kept in .reno/: those given a permalink, and those that a model wrote, which are its cache."""

import hashlib
import json
from dataclasses import dataclass

from reno_memos.answers.answer import Answer
from reno_memos.state import open_state

_SCHEMA = """
CREATE TABLE answers (
    id TEXT PRIMARY KEY,
    saved_at TEXT NOT NULL DEFAULT (date('now')),
    answer TEXT NOT NULL
);
CREATE TABLE cache (key TEXT PRIMARY KEY, answer_id TEXT NOT NULL REFERENCES answers (id))
"""


@dataclass(frozen=True)
class SavedAnswer:
    id: str
    saved_at: str
    answer: Answer


def _stored(answer: Answer) -> str:
    return json.dumps(answer.to_json(), sort_keys=True)


def answer_id(answer: Answer) -> str:
    """From the content, so that an id can never come to mean another answer."""
    return hashlib.sha256(_stored(answer).encode()).hexdigest()[:16]


def save(answer: Answer, cache_key: str | None = None) -> str:
    saved_id = answer_id(answer)
    with open_state("answers", _SCHEMA) as state:
        state.execute("INSERT OR IGNORE INTO answers (id, answer) VALUES (?, ?)", [saved_id, _stored(answer)])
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
    """Oldest first."""
    return _select("ORDER BY rowid")
