"""What the built-in readers return: the text of each page, and what plain text cannot say."""

import re
from collections import Counter
from collections.abc import Iterable
from enum import Enum

from reno_memos.language.phrasing import counted

_FOOTNOTE_MARK = re.compile(r"[\[(]?(?:\d{1,3}|[a-z]|[ivx]{1,4}|[*†‡§]+)(?:, ?\d{1,3})*[\])]?,?")
_UNIT_OF_LENGTH = re.compile(r"(?:\d ?|/)(?:ft|yd|mi|m|km|cm)\.?$")
_POWER_OF_TEN = re.compile(r"\d ?[x×] ?10$")


class LeftOut(Enum):
    """A kind of content that a reader leaves out: its unit, and what follows the count."""

    RUNNING = ("line", "of running headers, footers and page numbers")
    MARKS = ("footnote mark", "")
    PICTURES = ("picture", "")
    STRUCK = ("word", "of struck text")
    HIDDEN = ("word", "of hidden text")
    COMMENTS = ("comment", "")
    UNREAD = ("page", "whose scan or text could not be read")

    def describe(self, count: int) -> str:
        unit, rest = self.value
        return f"{counted(count, unit)} {rest}".strip()


# Nearly every document has these, so they are noted on the memo but not printed by the build.
ROUTINE = (LeftOut.RUNNING, LeftOut.MARKS, LeftOut.PICTURES)


class Pages(list[str]):
    """The text of each page, with the lines that are set as headings and a count of what was left out."""

    def __init__(
        self, pages: Iterable[str], left_out: Counter[LeftOut] | None = None, headings: Iterable[str] = ()
    ) -> None:
        super().__init__(pages)
        self.left_out = left_out or Counter()
        self.headings = frozenset(headings)


def raised_text(before: str, raised: str, left_out: Counter[LeftOut]) -> str:
    """Return what to write for a superscript that follows `before`, so that it never joins a figure."""
    mark = raised.strip()
    if not _FOOTNOTE_MARK.fullmatch(mark):
        return f" {raised}" if mark[:1].isdigit() and before[-1:].isdigit() else raised
    if not before.strip():
        return f"[{mark.strip('[]()')}] "
    if mark in ("2", "3") and _UNIT_OF_LENGTH.search(before):
        return "²" if mark == "2" else "³"
    if _POWER_OF_TEN.search(before):
        return f"^{raised}"
    left_out[LeftOut.MARKS] += 1
    return " " if raised.endswith(" ") else ""
