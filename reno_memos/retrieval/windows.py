"""The pieces of text that are embedded. A window points at its section, which is retrieved whole."""

from collections.abc import Iterator
from dataclasses import dataclass

from reno_memos.knowledge.cuts import without_marks
from reno_memos.knowledge.records import Memo, Section
from reno_memos.language.sentences import sentences
from reno_memos.language.words import fold

WINDOW_CHARACTERS = 450
# Tables and long attachments would otherwise take most of a build's time, and add little meaning.
MOST_WINDOWS = 24
LEAST_SHARE_OF_LETTERS = 0.6
# What else an answer ranks against a question.
OTHER_TEXTS = (
    "SELECT series_name FROM metrics",
    "SELECT text FROM findings",
    "SELECT name FROM threads",
    "SELECT flag FROM flags",
    "SELECT decision FROM decisions",
    "SELECT what FROM commitments",
)


@dataclass(frozen=True)
class Window:
    text: str
    # The position of its section. None for the title and our summary.
    section: int | None = None


def _runs(section: Section) -> Iterator[str]:
    run = ""
    for sentence in sentences(without_marks(section.text)):
        for start in range(0, len(sentence), WINDOW_CHARACTERS):
            piece = sentence[start : start + WINDOW_CHARACTERS]
            if run and len(run) + len(piece) > WINDOW_CHARACTERS:
                yield run
                run = ""
            run = f"{run} {piece}".lstrip()
    if run:
        yield run


def _is_prose(text: str) -> bool:
    return sum(map(str.isalpha, text)) >= LEAST_SHARE_OF_LETTERS * len(text)


def memo_windows(memo: Memo, sections: list[Section]) -> list[Window]:
    """First the memo as a whole, then its title, each sentence of its summary, and runs of its own prose."""
    whole = ". ".join(filter(None, [memo.title, ", ".join(memo.keywords), memo.tldr]))
    own = [whole, memo.title, *sentences(memo.tldr or ""), *memo.statements]
    # The body comes before attachments, and every section's opening before any section's second window.
    runs = sorted(
        (section.kind != "body", order, section.position, text)
        for section in sections
        if section.kind in ("body", "attachment")
        for order, text in zip(range(MOST_WINDOWS), filter(_is_prose, _runs(section)), strict=False)
    )
    windows = [Window(fold(text)) for text in own]
    windows += [Window(fold(text), position) for _, _, position, text in runs[:MOST_WINDOWS]]
    return list(dict.fromkeys(windows))
