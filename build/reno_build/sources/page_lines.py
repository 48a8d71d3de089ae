"""A web page as the lines that a reader sees, with the place of each element among them."""

from collections import defaultdict
from dataclasses import dataclass

from bs4 import BeautifulSoup
from bs4.element import NavigableString, Tag

from reno_memos.language.words import word_set

# These run on within a line. Every other element starts and ends one.
_INLINE = word_set("a abbr b big cite code em font i img label mark s small span strong sub sup time u wbr")
_UNSEEN = frozenset({"script", "style", "template", "noscript", "select", "svg"})


@dataclass(frozen=True)
class Piece:
    text: str
    # The link that it is in.
    link: Tag | None


class PageLines:
    def __init__(self, page: BeautifulSoup) -> None:
        self.lines: list[list[Piece]] = [[]]
        self._ranges: dict[int, list[int]] = defaultdict(list)
        # A stack, since pages with unclosed tags nest deeper than Python recurses.
        waiting: list[tuple[object, Tag | None, bool]] = [(page, None, False)]
        while waiting:
            node, link, is_end = waiting.pop()
            if type(node) is NavigableString:
                self.lines[-1].append(Piece(str(node), link))
            elif isinstance(node, Tag) and is_end:
                self._mark(node)
                self._break_at(node)
            elif isinstance(node, Tag) and node.name not in _UNSEEN:
                self._break_at(node)
                self._mark(node)
                link = node if node.name == "a" else link
                waiting.append((node, link, True))
                waiting += ((child, link, False) for child in reversed(node.contents))

    def _mark(self, element: Tag) -> None:
        self._ranges[id(element)].append(len(self.lines) - 1)

    def _break_at(self, element: Tag) -> None:
        if element.name not in _INLINE:
            self.lines.append([])

    def numbers(self, element: Tag) -> range:
        """Return the numbers of the lines that the element is on: none, if it is not shown."""
        marks = self._ranges.get(id(element))
        return range(marks[0], marks[-1] + 1) if marks else range(0)
