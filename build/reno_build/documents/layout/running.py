"""Finds running headers, footers and page numbers."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from reno_build.documents.header import read_day
from reno_build.documents.headings import ATTACHMENT_TITLE
from reno_build.documents.labels import opens_field
from reno_build.documents.lines import CONVENTIONAL_HEADING, is_prose
from reno_build.documents.pages import LeftOut, Pages
from reno_memos.language.words import words

MOST_LINES = 6
# A running line is this close, in points, to where it stands on another page.
DRIFT = 6

_PAGE_NUMBER = re.compile(
    r"(?i)(?:(?<![a-z] )|(?<=packet ))\b(?:p ?a ?g ?e|pg\.?)[ |:]*\d{1,4}(?: ?(?:of|/) ?\d{1,4})?\b"
    r"(?![.,] ?\w)"
    r"|\bpage \d{1,4}(?: of \d{1,4})?$|\b\d{1,4} ?\| ?p ?a ?g ?e\b"
)
_BARE_NUMBER = re.compile(r"(?:^|(?<=\t)|(?<=[|–] ))[-– ]*(\d{1,4})(?: of \d+| ?/ ?\d+)?[-– ]*(?=$|\t| \|)")


@dataclass(frozen=True)
class MarginLine:
    """A line near the top or the foot of a page. Tabs stand for its wide gaps."""

    text: str
    # Its distance from the edge.
    place: float
    # Whether a gap parts it from the next line inwards.
    is_apart: bool
    is_large: bool = False


def _keys(line: MarginLine, page: int) -> set[str]:
    """Return what may be the same on every page: the text, as it is and with a number less the page's."""
    text = _PAGE_NUMBER.sub("#", line.text)
    counted = _BARE_NUMBER.sub(lambda number: f"#{int(number[1]) - page}", text)
    return {"".join(text.split()), "".join(counted.split())}


def _is_numbered(line: MarginLine, page: int) -> bool:
    bare = _BARE_NUMBER.fullmatch(line.text)
    if bare:
        return line.is_apart and (int(bare[1]) == page + 1 or " of " in line.text)
    return bool(_PAGE_NUMBER.search(line.text)) and not line.text.endswith(".") and "$" not in line.text


def _may_run(line: MarginLine, repeats: int, at_top: bool) -> bool:
    """Return True unless the line could be the memo's own: a heading, a sentence, or part of a table."""
    if "$" in line.text or CONVENTIONAL_HEADING.fullmatch(line.text):
        return False
    if at_top and line.text.count("\t") >= 2:
        return line.is_apart and repeats > 0 and ":" in line.text
    is_sentence = line.text.endswith(".") or (is_prose(line.text) and not opens_field(line.text))
    return not is_sentence or repeats >= (2 if at_top else 1)


def _introduces(line: MarginLine, page: int, first_page: set[str]) -> bool:
    """Return True if a header says something new where it first stands, such as an attachment's title."""
    if page == 0:
        labelled = any(map(opens_field, line.text.split("\t")))
        return line.is_large or labelled or read_day(line.text) is not None
    own = words(line.text)
    return bool(ATTACHMENT_TITLE.match(line.text)) or sum(word in first_page for word in own) < 0.6 * len(own)


class _Margins:
    """The top or the bottom margin of every page."""

    def __init__(self, margins: Sequence[Sequence[MarginLine]], at_top: bool, first_page: str) -> None:
        self.at_top, self.opening_words = at_top, set(words(first_page))
        self._places = defaultdict(list)
        for page, lines in enumerate(margins):
            for line in lines[:MOST_LINES]:
                for key in _keys(line, page):
                    self._places[key].append((page, line.place))

    def _other_pages(self, line: MarginLine, page: int) -> set[int]:
        places = (place for key in _keys(line, page) for place in self._places[key])
        return {other for other, place in places if other != page and abs(place - line.place) <= DRIFT}

    def _block_runs(self, block: Sequence[MarginLine], page: int) -> bool:
        unnumbered = [line for line in block if not _is_numbered(line, page)]
        # Beside a page number, a header or footer is known even if it stands on one page only.
        is_known = len(unnumbered) < len(block) and not (self.at_top and page == 0)
        for line in unnumbered:
            others = self._other_pages(line, page)
            repeats_nearby = any(abs(other - page) <= 2 for other in others)
            if not (_may_run(line, len(others), self.at_top) and (is_known or repeats_nearby)):
                return False
        return True

    def _stays(self, line: MarginLine, block: Sequence[MarginLine], page: int) -> bool:
        """Return True for a running title where it first stands."""
        is_first = self.at_top and all(other > page for other in self._other_pages(line, page))
        has_number = any(_is_numbered(other, page) for other in block)
        could_be_title = page == 0 or not has_number or bool(ATTACHMENT_TITLE.match(line.text))
        return is_first and could_be_title and _introduces(line, page, self.opening_words)

    def running(self, lines: Sequence[MarginLine], page: int) -> set[int]:
        running: set[int] = set()
        start = 0
        for end, last in enumerate(lines[:MOST_LINES], 1):
            if not last.is_apart and not _is_numbered(last, page):
                continue
            block = lines[start:end]
            if not self._block_runs(block, page):
                break
            running.update(index for index in range(start, end) if not self._stays(lines[index], block, page))
            start = end
        return running


def running_lines(margins: Sequence[Sequence[MarginLine]], at_top: bool, first_page: str) -> list[set[int]]:
    """For each page, return which of its margin's lines run. The lines are given from the edge inwards."""
    known = _Margins(margins, at_top, first_page)
    return [known.running(lines, page) for page, lines in enumerate(margins)]


def without_running_lines(texts: list[str]) -> Pages:
    """Return pages of plain text without their running lines. Only blank lines show their layout."""
    if len(texts) < 2:
        return Pages(texts)
    pages = [text.split("\n") for text in texts]
    left_out: Counter[LeftOut] = Counter()
    for at_top in (False, True):
        inwards = [lines if at_top else lines[::-1] for lines in pages]
        filled = [[index for index, line in enumerate(lines) if line.strip()] for lines in inwards]
        margins = [
            [
                MarginLine(lines[index].strip(), 0, index + 1 not in indexes)
                for index in indexes[:-1][:MOST_LINES]
            ]
            for lines, indexes in zip(inwards, filled, strict=True)
        ]
        for page, running in enumerate(running_lines(margins, at_top, texts[0])):
            dropped = {filled[page][index] for index in running}
            kept = [line for index, line in enumerate(inwards[page]) if index not in dropped]
            pages[page] = kept if at_top else kept[::-1]
            left_out[LeftOut.RUNNING] += len(running)
    return Pages(("\n".join(lines).strip("\n") for lines in pages), left_out)
