"""Reads a web page of dated links to documents: a list, a table or cards."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from functools import cached_property
from itertools import takewhile

from bs4 import BeautifulSoup, Tag

from reno_build.documents.header import read_day
from reno_build.sources.addresses import city_number, document_number, file_name, site_of, web_link
from reno_build.sources.page_lines import PageLines, Piece
from reno_memos.knowledge.records import ListingEntry
from reno_memos.language.periods import find_dates
from reno_memos.language.words import squash, word_set, words

# An entry is no longer than this many lines, each cell of a table being one.
LONGEST_ROW = 40
_MENUS = ["nav", "footer", "aside"]
_YEAR = re.compile(r"\b(?:19|20)[0-9]{2}\b")
# An address that serves a file without naming it.
_SERVES_A_FILE = re.compile(
    r"(?i)[/?&=](?:document\w*|download|files?|(?:get|view)file|attachments?)\b.*[0-9]"
)
_FILE_SIZE = r"[0-9.,]+\s*[km]b"
_ABOUT_THE_FILE = re.compile(
    rf"(?i)\.(?:pdf|docx?)$|[(\[](?:pdf|docx?|word|{_FILE_SIZE}|opens in)\b[^()\[\]]*[)\]]|\b{_FILE_SIZE}$"
)
# A link or a cell with no other words than these is not a title.
_NO_TITLE = word_set(
    """click date dated doc document docx download file here link memo more on open pdf posted published read
    the view word monday tuesday wednesday thursday friday saturday sunday"""
)
_GROUP_HEADINGS = ["h1", "h2", "h3", "h4", "h5", "dt", "summary", "p", "td", "th"]
_TO_MORE = frozenset({"archive", "archived", "archives", "earlier", "next", "older", "past", "previous"})
_BESIDE_A_YEAR = _TO_MORE | {"memos", "memoranda", "memorandums", "documents", "page", "view", "year", "for"}
_EDGES = " -–—:|,·•"


def _mended(text: str) -> str:
    """Return the text with the City's usual slips in a date mended: "June 3. 2027", "June , 3"."""
    return re.sub(
        r"(?<=[a-z]) ?, (?=[0-9]{1,2}\b)", " ", re.sub(r"(?<=[0-9])\.\s*(?=[0-9]{4}\b)", ", ", text)
    )


def _says_something(text: str) -> bool:
    return any(word not in _NO_TITLE and not word.isdecimal() for word in words(text))


def _without_file_notes(text: str) -> str:
    return squash(_ABOUT_THE_FILE.sub("", text))


def _first_title(texts: Iterable[str]) -> str | None:
    return next(filter(_says_something, texts), None)


def _first_day(readings: Iterable[tuple[str | None, str]]) -> str | None:
    return next((day for day, _ in readings if day), None)


def _day_and_rest(text: str, year: int | None) -> tuple[str | None, str]:
    """Return the day that the text starts or ends with, and its other words. `year` is the page's."""
    text = _without_file_notes(text)
    mended = _mended(text)
    for span in find_dates(mended, date(year or 2000, 7, 1), casual=True):
        before, after = mended[: span.start], mended[span.end :]
        is_first = not _says_something(before)
        is_set_apart = not _says_something(after) and before.rstrip()[-1:] in f"{_EDGES}(["
        if span.has_day and (is_first or is_set_apart) and (span.has_year or year):
            first = span.period.first
            day = first if span.has_year or first.year == year else None
            rest = after.lstrip(")]") if is_first else before.rstrip("([ ")
            return day.isoformat() if day else None, rest.strip(_EDGES)
    # The header's reader knows more ways to write a date, but not where in a text it is.
    if len(words(text)) <= 4 and text[:1].isdecimal() and (written := read_day(text)):
        return written, ""
    return None, text.strip(_EDGES)


def _joined(pieces: list[Piece]) -> str:
    return squash("".join(piece.text for piece in pieces))


class ListingPage:
    def __init__(self, html: str, url: str) -> None:
        self._page = BeautifulSoup(html, "lxml")
        base = self._page.find("base", href=True)
        self._url = url
        self._base = (web_link(str(base["href"]), url) if base else None) or url
        self._lines = PageLines(self._page)
        self._addresses: dict[int, str] = {}
        self._numbers: dict[int, int] = {}
        self._documents_in: dict[int, set[int]] = defaultdict(set)
        self._links = [link for link in self._page("a", href=True) if self._note_document(link)]

    def _note_document(self, link: Tag) -> bool:
        """Return True if the link leads to a document, and note which."""
        address = web_link(str(link["href"]), self._base)
        if not address or not self._lines.numbers(link) or not (number := document_number(address)):
            return False
        says_pdf = "pdf" in words(f"{link.get_text()} {link.get('type')}")
        if not (city_number(address) or file_name(address) or says_pdf or _SERVES_A_FILE.search(address)):
            return False
        self._addresses[id(link)], self._numbers[id(link)] = address, number
        for parent in link.parents:
            self._documents_in[id(parent)].add(number)
        return True

    def _number_of(self, piece: Piece) -> int | None:
        return self._numbers.get(id(piece.link))

    def _outside_links(self, line: int) -> str:
        return _joined([piece for piece in self._lines.lines[line] if not self._number_of(piece)])

    @cached_property
    def _years(self) -> list[tuple[int, int]]:
        """The line and the year of each heading that names one."""
        headings = self._page(["title", "h1", "h2", "h3", "h4", "h5", "caption", "summary", "button"])
        named = ((self._lines.numbers(each), _YEAR.findall(each.get_text())) for each in headings)
        return [(lines[0], int(years[0])) for lines, years in named if lines and len(years) == 1]

    def _year_at(self, line: int) -> int | None:
        above = bisect_left(self._years, (line + 1, 0))
        return self._years[above - 1][1] if above else None

    def _own_line(self, link: Tag) -> tuple[str, list[str], str]:
        """Return the words before the link, its own on each line, and those after, up to another document."""
        lines, number = self._lines.numbers(link), self._numbers[id(link)]
        pieces = self._lines.lines[lines[0]]
        at = next((index for index, piece in enumerate(pieces) if piece.link is link), None)
        if at is None or len(lines) > 1:
            own = ([piece for piece in self._lines.lines[line] if piece.link is link] for line in lines)
            return "", [_joined(each) for each in own], ""
        before = _joined(
            list(takewhile(lambda piece: not self._number_of(piece), reversed(pieces[:at])))[::-1]
        )
        onward = list(takewhile(lambda piece: self._number_of(piece) in (None, number), pieces[at:]))
        end = max(index for index, piece in enumerate(onward) if self._number_of(piece)) + 1
        label, after = _joined(onward[:end]), _joined(onward[end:])
        if at + len(onward) < len(pieces):
            # What follows belongs to the next document, unless dates come last on this line.
            return before, [label], "" if read_day(_mended(before)) else after
        if _says_something(_day_and_rest(label, None)[1]) and not read_day(_mended(after)):
            # A title may spill out of its link, even in the middle of a word.
            return before, [_joined(onward).rstrip(_EDGES)], ""
        return before, [label], after

    def _row(self, link: Tag) -> Iterator[str]:
        """Yield the words outside links on the link's line, then on the other lines of its row or card."""
        own = self._lines.numbers(link)[0]
        lines = range(own, own + 1)
        for parent in link.parents:
            is_row = parent.name in ("tr", "li", "article")
            wider = self._lines.numbers(parent)
            if len(wider) > LONGEST_ROW or parent.name in ("body", "main", "table", "ul", "ol", "dl"):
                break
            if is_row or len(self._documents_in[id(parent)]) == 1:
                lines = wider
            if is_row:
                break
        for line in sorted(lines, key=lambda line: abs(line - own)):
            if text := self._outside_links(line):
                yield text

    def _date_above(self, link: Tag, year: int | None) -> str | None:
        """Return the date that heads the link's group: a line of its own, or a cell that spans rows."""
        for above in link.find_all_previous(_GROUP_HEADINGS, limit=LONGEST_ROW * 5):
            is_cell = above.name in ("td", "th")
            has_neighbour = above.find_next_sibling() or above.find_previous_sibling()
            if self._documents_in.get(id(above)) or (is_cell and has_neighbour and not above.get("rowspan")):
                continue
            day, rest = _day_and_rest(above.get_text(), year)
            is_heading = not is_cell and above.name != "p"
            if is_heading or (day and not _says_something(rest)):
                return day
        return None

    def _entry(self, link: Tag) -> ListingEntry:
        address, year = self._addresses[id(link)], self._year_at(self._lines.numbers(link)[0])
        stem = name.stem.replace("_", " ") if (name := file_name(address)) else ""
        before, labels, after = self._own_line(link)
        beside = [_day_and_rest(text, year) for text in (before, after)]
        inside = [_day_and_rest(text, year) for text in labels]
        day = _first_day(beside) or read_day(_mended(before))
        is_whole = day and _first_title(rest for _, rest in inside)
        row = [] if is_whole else [_day_and_rest(text, year) for text in self._row(link)]
        # A cell that is only a date is surer than one that starts or ends with one.
        day = day or _first_day(sorted(row, key=lambda each: _says_something(each[1])))
        if day:
            # A date within the title is then part of it.
            inside = [
                (None, _without_file_notes(text) if _says_something(rest) else "")
                for text, (_, rest) in zip(labels, inside, strict=True)
            ]
        longest_first = sorted(row, key=lambda each: len(each[1]), reverse=True)
        title = _first_title(
            rest for _, rest in [*inside, *beside, *longest_first, _day_and_rest(stem, year)]
        )
        day = day or _first_day(inside) or self._date_above(link, year) or read_day(" ".join([*labels, stem]))
        return ListingEntry(
            self._numbers[id(link)], day, title or squash(" ".join(labels)) or stem or "Untitled", address
        )

    def entries(self) -> list[ListingEntry]:
        """Return the documents listed. An undated link counts beside dated ones, or with a City's number."""
        found = []
        for link in self._links:
            entry = self._entry(link)
            is_numbered = city_number(entry.url) is not None
            if (is_numbered and entry.date) or not link.find_parent(_MENUS):
                counts_undated = is_numbered and not link.find_parent("header")
                found.append(
                    (entry, id(link.find_parent(["ul", "ol", "table", "dl"]) or link), counts_undated)
                )
        dated_lists = {group for entry, group, _ in found if entry.date}
        return [entry for entry, group, counts_undated in found if counts_undated or group in dated_lists]

    def moved_to(self) -> str | None:
        """Return the address that the page sends a browser on to."""
        refresh = self._page.find("meta", attrs={"http-equiv": re.compile("(?i)refresh")})
        target = re.search(r"(?i)url\s*=\s*['\"]?([^'\"]+)", str(refresh.get("content"))) if refresh else None
        return web_link(target[1], self._base) if target else None

    def further_pages(self) -> list[str]:
        """Return the addresses of the listing's other pages on this site: other years, or the next page."""
        own_words = set(words(" ".join(heading.get_text() for heading in self._page(["title", "h1"]))))
        pages = []
        for link in self._page("a", href=True):
            text, address = link.get_text(), web_link(str(link["href"]), self._base)
            if not address or id(link) in self._numbers or site_of(address) != site_of(self._url):
                continue
            said = set(words(_YEAR.sub("", text)))
            leads_on = _YEAR.search(text) or said & _TO_MORE
            if "next" in link.get_attribute_list("rel") or (leads_on and said <= _BESIDE_A_YEAR | own_words):
                pages.append(address)
        return pages
