"""Words, rules and lines on a page. Lengths are in points, from the top left corner of the upright page."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from statistics import median

from reno_build.documents.layout.tables import Row, kind_of

# A bullet or a list number, which stays with its item however far away that is.
LIST_MARK = re.compile(r"[•▪●◦■□☐☒➢►▸❖✓·o*—–-]|\(?(?:\d{1,2}|[A-Za-z]|[ivxIVX]{1,4})[.)]|\[\w{1,3}\]")


@dataclass(slots=True)
class Word:
    text: str
    left: float
    right: float
    baseline: float
    size: float
    bold: bool = False
    # Its place in the order in which the file draws the page.
    order: int = 0

    @property
    def centre(self) -> float:
        return (self.left + self.right) / 2

    @property
    def middle(self) -> float:
        return self.baseline - self.size / 3


@dataclass(frozen=True, slots=True)
class Rule:
    """A horizontal or vertical line, which lies at `place` and runs from `start` to `end`."""

    place: float
    start: float
    end: float


@dataclass
class Sheet:
    """What is on one page."""

    height: float
    words: list[Word] = field(default_factory=list)
    # Words at an angle to the rest: upended column headings, a stamp in the margin, a watermark.
    turned: list[Word] = field(default_factory=list)
    horizontals: list[Rule] = field(default_factory=list)
    verticals: list[Rule] = field(default_factory=list)


@dataclass
class Line:
    """Words on one baseline, from left to right: a whole line, or a part of one between wide gaps."""

    words: list[Word]

    @cached_property
    def text(self) -> str:
        return re.sub(r"\$ (?=[\d(-])", "$", " ".join(word.text for word in self.words))

    @cached_property
    def _main_word(self) -> Word:
        return max(self.words, key=lambda word: len(word.text))

    @property
    def baseline(self) -> float:
        return self._main_word.baseline

    @property
    def size(self) -> float:
        return self._main_word.size

    @property
    def left(self) -> float:
        return self.words[0].left

    @property
    def right(self) -> float:
        return self.words[-1].right

    @property
    def centre(self) -> float:
        return (self.left + self.right) / 2

    @property
    def bold(self) -> bool:
        return all(word.bold for word in self.words if any(char.isalnum() for char in word.text))

    def drop_from(self, above: "Line") -> float:
        """Return how far this line is below another, in multiples of the type's size."""
        return (self.baseline - above.baseline) / ((self.size + above.size) / 2)

    @cached_property
    def parts(self) -> list["Line"]:
        """The runs of words between gaps that are wider than a space."""
        gaps = [after.left - word.right for word, after in pairwise(self.words)]
        is_justified = len(gaps) >= 4 and max(gaps) < min(gaps) * 1.1
        if is_justified and sum(word.text.islower() for word in self.words) >= 2:
            return [self]
        letter = sum(word.right - word.left for word in self.words) / len(self.text.replace(" ", ""))
        parts = [[self.words[0]]]
        for gap, word in zip(gaps, self.words[1:], strict=True):
            last = parts[-1][-1]
            wide = gap > max(0.8 * self.size, 2.2 * letter)
            if not wide and gap > 1.1 * letter:
                wide = kind_of(last.text) == "figure" and (word.text == "$" or kind_of(word.text) == "figure")
            is_mark = len(parts[-1]) == 1 and LIST_MARK.fullmatch(last.text) and gap < 4 * self.size
            opens_item = (
                is_mark and (len(parts) == 1 or last.text not in "—–-") and kind_of(word.text) != "none"
            )
            if wide and not opens_item and last.text != "$" and word.text != ":":
                parts.append([])
            parts[-1].append(word)
        return [Line(words) for words in parts]


@dataclass
class Table:
    rows: list[Row]
    # The left and right edge of each column.
    columns: list[tuple[float, float]]
    top: float


@dataclass
class Paragraph:
    text: str
    # No gap parts it from the next.
    runs_on: bool = False


Block = Table | Paragraph


def even_sizes(words: list[Word]) -> None:
    """Give the usual size to words of about that size. In recognised text it varies with the letters."""
    usual = median(word.size for word in words) if words else 0
    for word in words:
        word.size = usual if 0.65 < word.size / usual < 1.45 else word.size


def lines_of(words: Iterable[Word]) -> list[Line]:
    """Group words into lines, from top to bottom."""
    groups: list[list[Word]] = []
    for word in sorted(words, key=lambda word: word.baseline):
        first = groups[-1][0] if groups else None
        if first is None or word.baseline - first.baseline > 0.45 * min(word.size, first.size):
            groups.append([])
        groups[-1].append(word)
    return [Line(sorted(group, key=lambda word: word.left)) for group in groups]
