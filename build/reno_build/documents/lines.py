"""The lines of a document, and what each looks like: prose, a bullet point or a title."""

import re
from dataclasses import dataclass

from reno_memos.language.words import fold, word_set

SMALL_WORDS = word_set("a an and as at by for from in of on or per the through to via vs with")
CONVENTIONAL_HEADING = re.compile(
    r"(?:\w+ )?(?:background|overview|summary|purpose|introduction|discussion|analysis|recommendations?"
    r"|recommendation\(s\)|(?:recommended|requested|suggested|proposed) (?:council )?(?:actions?|motions?)"
    r"|conclusions?|next steps|(?:fiscal|financial|legal) (?:impacts?|implications?))\s*:?",
    re.IGNORECASE,
)
_BULLET = re.compile(r"[•▪●◦■➢\uf000-\uf0ff]|[o*–-]\s|\(?[0-9a-z]{1,2}[.)]\s")
_SENTENCE_END = re.compile(r"[.!?][\"”’)]?$")
_INDENTED = re.compile(r"\s*(?:\S{1,3}(?<!\w)\t)?[^\t]+")
_WORD = re.compile(r"[^\W\d_][\w'’-]*")


@dataclass(frozen=True)
class Line:
    """A line with something on it. `text` is stripped, and `start` and `end` are its place in the whole."""

    start: int
    end: int
    text: str
    after_gap: bool
    in_table: bool = False

    @property
    def is_bullet(self) -> bool:
        return bool(_BULLET.match(self.text))

    @property
    def ends_sentence(self) -> bool:
        return ends_sentence(self.text)


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-3:]))


def is_unfinished(text: str) -> bool:
    """Return True if the text stops where a phrase cannot: at "of", a comma or an open bracket."""
    last_word = text.split()[-1]
    last_word = last_word if last_word == "A" else last_word.lower()
    return text[-1] in ",-–—&:(/" or last_word in SMALL_WORDS or text.count("(") > text.count(")")


def split_lines(text: str, start: int = 0, end: int | None = None) -> list[Line]:
    lines, position, gap = [], start, False
    raws = text[start:end].split("\n")
    for index, raw in enumerate(raws):
        if stripped := raw.strip():
            first = position + len(raw) - len(raw.lstrip())
            in_table = "\t" in raw and _is_row(raw, raws[max(0, index - 1) : index + 2])
            lines.append(Line(first, first + len(stripped), stripped, gap, in_table))
        gap = not stripped
        position += len(raw) + 1
    return lines


def _is_row(raw: str, around: list[str]) -> bool:
    """Return True if a line beside this one has as many cells, and the tabs are more than an indent."""
    alike = [other for other in around if other.count("\t") == raw.count("\t")]
    return len(alike) > 1 and not all(_INDENTED.fullmatch(other) for other in alike)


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
