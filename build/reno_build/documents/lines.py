"""The lines of a document, and what each looks like: prose, a bullet point or a title."""

import re
from dataclasses import dataclass

from reno_memos.language.words import fold

SMALL_WORDS = frozenset("a an and as at by for from in of on or per the through to via vs with".split())  # noqa: SIM905
CONVENTIONAL_HEADING = re.compile(
    r"(?:\w+ )?(?:background|overview|summary|purpose|introduction|discussion|analysis|recommendations?"
    r"|conclusions?|next steps|(?:fiscal|financial|legal) (?:impacts?|implications?))\s*:?",
    re.IGNORECASE,
)
_BULLET = re.compile(r"[•▪●◦■➢\uf000-\uf0ff]|[o*–-]\s|\(?[0-9a-z]{1,2}[.)]\s")
_SENTENCE_END = re.compile(r"[.!?][\"”’)]?$")
_WORD = re.compile(r"[^\W\d_][\w'’-]*")


@dataclass(frozen=True)
class Line:
    """A line with something on it. `text` is stripped, and `start` and `end` are its place in the whole."""

    start: int
    end: int
    text: str
    after_gap: bool

    @property
    def is_bullet(self) -> bool:
        return bool(_BULLET.match(self.text))

    @property
    def ends_sentence(self) -> bool:
        return bool(_SENTENCE_END.search(self.text))


def split_lines(text: str, start: int = 0, end: int | None = None) -> list[Line]:
    lines, position, gap = [], start, False
    for raw in text[start:end].split("\n"):
        if stripped := raw.strip():
            first = position + len(raw) - len(raw.lstrip())
            lines.append(Line(first, first + len(stripped), stripped, gap))
        gap = not stripped
        position += len(raw) + 1
    return lines


def _lower_case_words(text: str) -> tuple[int, int]:
    """How many of the words that a title would capitalise are in lower case, and of how many."""
    main = [word for word in _WORD.findall(fold(text)) if word not in SMALL_WORDS]
    return sum(word.islower() for word in main), len(main)


def is_prose(text: str) -> bool:
    lower, total = _lower_case_words(text[:300])
    return len(text) >= 50 and lower >= 2 and lower >= total / 5


def is_title(text: str) -> bool:
    """Whether the words are capitalised as in a title."""
    lower, total = _lower_case_words(text[:300])
    return total > 0 and lower <= total / 5 and not _SENTENCE_END.search(text)
