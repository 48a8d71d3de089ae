"""The pieces of text that are embedded. A window points at its section, which is retrieved whole."""

from collections.abc import Sequence
from dataclasses import dataclass

from reno_memos.knowledge.records import Memo, Statement
from reno_memos.language.words import fold

# Long attachments would otherwise take most of a build's time, and add little meaning.
MOST_WINDOWS = 64
FEWEST_WORDS = 4
# What else an answer ranks against a question.
OTHER_TEXTS = (
    "SELECT series_name FROM metrics",
    "SELECT text FROM findings",
    "SELECT name FROM threads",
    "SELECT key_signal FROM threads WHERE key_signal IS NOT NULL",
    "SELECT coalesce(signal, flag) FROM flags",
    "SELECT decision FROM decisions",
    "SELECT what FROM commitments",
)


@dataclass(frozen=True)
class Window:
    text: str
    # The position of its section. None for the title and our summary.
    section: int | None = None


def memo_windows(memo: Memo, statements: Sequence[Statement]) -> list[Window]:
    """Return the memo as a whole, its title, its summary's statements, and its own prose, body first."""
    whole = ". ".join(filter(None, [memo.title, ", ".join(memo.keywords), memo.tldr]))
    summary = [one.text for one in statements if one.source == "summary"]
    prose = [
        Window(fold(one.text), one.section_position)
        for one in sorted(statements, key=lambda one: one.part != "body")
        if one.source == "memo" and one.is_prose and len(one.text.split()) >= FEWEST_WORDS
    ]
    ours = [Window(fold(text)) for text in (whole, memo.title, *summary)]
    return list(dict.fromkeys(ours)) + list(dict.fromkeys(prose))[:MOST_WINDOWS]
