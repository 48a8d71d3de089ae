"""Pass 1: a memo's whole logical sections. A heading is kept beside its text, which is a verbatim slice."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import Literal

from reno_build.documents.headings import ATTACHMENT_TITLE, REPEATS, could_head, is_heading, repeated_lines
from reno_build.documents.labels import opens_field
from reno_build.documents.lines import CONVENTIONAL_HEADING, Line, is_prose, split_lines
from reno_memos.knowledge.records import Section
from reno_memos.language.words import squash

# A section longer than this is divided at its pages, slides or paragraphs, into parts no shorter than that.
LONG_SECTION, SHORT_PART = 6000, 1200

_PAGE_NUMBER = re.compile(
    r"(?im)^[ \t]*(?P<line>(?P<word>page )?(?P<number>[0-9]{1,3})(?: of [0-9]+)?)[ \t]*(?=\n[ \t]*$|\Z)"
)
_ATTACHMENT_LIST = re.compile(r"(?i)(?:attachment|enclosure)(?:s|\(s\))?\s*(?::.*)?")

Kind = Literal["header", "body", "attachment", "log"]


@dataclass(frozen=True)
class _Part:
    start: int
    end: int
    heading: str | None
    kind: Kind


def _turns_page(before: Line, line: Line, page_starts: Sequence[int]) -> bool:
    return bisect_right(page_starts, line.start) > bisect_right(page_starts, before.start)


def _is_listed(lines: list[Line], index: int) -> bool:
    """Return True if an attachment's title stands in a list of them."""
    before, line, after = lines[index - 1], lines[index], lines[index + 1 : index + 2]
    follows_one = ATTACHMENT_TITLE.fullmatch(before.text) and not line.after_gap
    precedes_one = any(ATTACHMENT_TITLE.fullmatch(later.text) and not later.after_gap for later in after)
    return before.text.endswith(":") or bool(follows_one) or precedes_one


def _is_list_item(line: Line) -> bool:
    wraps = line.text[0].islower() and not line.after_gap
    return line.is_bullet or wraps or bool(re.match(r"[A-Z][.)] ", line.text))


def _could_open_attachment(line: Line) -> bool:
    """Return True for a line such as a title page has: no prose, list, table, sign-off or usual heading."""
    is_memos_own = line.in_table or CONVENTIONAL_HEADING.fullmatch(line.text) or opens_field(line.text)
    return not (line.is_bullet or is_prose(line.text) or is_memos_own)


def _attachment_start(lines: list[Line], page_starts: Sequence[int]) -> int | None:
    """Where the memo proper ends: after its list of attachments, or at the title page of one."""
    announced = False
    for index, line in enumerate(lines):
        if ATTACHMENT_TITLE.fullmatch(line.text) and index > 0 and not _is_listed(lines, index):
            return line.start
        if _ATTACHMENT_LIST.fullmatch(line.text):
            # Where pages are known, what follows the list on its page is the memo's sign-off.
            after_list = (
                later.start
                for before, later in pairwise(lines[index:])
                if not _is_list_item(later) and (not page_starts or _turns_page(before, later, page_starts))
            )
            return next(after_list, None)
        if announced and line.after_gap and lines[index - 1].ends_sentence:
            title_page = [_could_open_attachment(later) for later in lines[index : index + 4]]
            lead_in = " ".join(earlier.text for earlier in lines[max(0, index - 3) : index])
            opens_page = not page_starts or _turns_page(lines[index - 1], line, page_starts)
            if opens_page and title_page == [True] * 4 and not re.search(r"(?i)below|following", lead_in):
                return line.start
        announced = announced or bool(re.search(r"(?i)\battach|\benclosed", line.text))
    return None


def _at_headings(
    part: _Part, lines: list[Line], repeated: set[str], marked: Container[str], fresh: bool
) -> Iterator[_Part]:
    """`fresh` lines open the body or an attachment. Others resume after something that was left out."""
    start, heading, has_text, just_headed = part.start, part.heading, False, False
    for index, line in enumerate(lines):
        before = lines[index - 1] if index else None if fresh else Line(0, 0, ".", False)
        # Of two headings in a row the first heads the section, and the second opens its text.
        following = lines[index + 1 : index + 4]
        if not just_headed and is_heading(before, line, following, repeated, line.text in marked):
            if has_text:
                yield _Part(start, lines[index - 1].end, heading, part.kind)
            heading, has_text, just_headed = _heading(line), False, True
        elif not has_text:
            start, has_text, just_headed = line.start, True, False
    if has_text:
        yield _Part(start, lines[-1].end, heading, part.kind)


def _heading(line: Line) -> str:
    return squash(line.text).rstrip(": ")


def _pages(lines: list[Line], page_starts: Sequence[int]) -> list[list[Line]]:
    """The lines of each page. Where page breaks are lost, a running head stands in for them."""
    starts = list(page_starts)
    if not starts:
        counts = Counter(line.text for line in lines if len(line.text) > 20 and not is_prose(line.text))
        heads = [text for text, count in counts.most_common() if REPEATS <= count < len(lines) / 20]
        # Column headings repeat too, but within one run of pages: the running head spans the most.
        places = [[line.start for line in lines if line.text == head] for head in heads[:8]]
        starts = max(places, key=lambda found: len(found) * (found[-1] - found[0]) ** 2, default=[])
    return [list(page) for _, page in groupby(lines, lambda line: bisect_right(starts, line.start))]


def _at_slides(lines: list[Line], page_starts: Sequence[int]) -> list[_Part]:
    """A long attachment of slides or tables, each under its own title. Empty for one of another kind."""
    if (
        lines[-1].end - lines[0].start < LONG_SECTION * 4
        or sum(is_prose(x.text) for x in lines) > len(lines) / 4
    ):
        return []
    pages = _pages(lines, page_starts)
    on_pages = Counter(text for page in pages for text in {line.text for line in page})
    parts: list[_Part] = []
    for page in pages:
        own = (line for line in page[:5] if on_pages[line.text] <= len(pages) * 0.6)
        if parts and page[0].in_table and not page[0].after_gap:
            parts[-1] = replace(parts[-1], end=page[-1].end)
            continue
        title = next((_heading(line) for line in own if could_head(line) and not line.in_table), None)
        parts.append(_Part(page[0].start, page[-1].end, title, "attachment"))
    return parts if len(parts) > REPEATS else []


def _shortened(part: _Part, text: str, page_starts: Sequence[int]) -> Iterator[_Part]:
    """Divide a long part at its pages, else between paragraphs. A table stays with its headings."""
    if part.end - part.start <= LONG_SECTION:
        yield part
        return
    lines, first = split_lines(text, part.start, part.end), 0
    for index, line in enumerate(lines[1:], 1):
        size, before = line.start - lines[first].start, lines[index - 1]
        if line.in_table and before.in_table and not line.after_gap:
            continue
        turns_page = _turns_page(before, line, page_starts)
        mid_sentence = is_prose(before.text) and not before.ends_sentence
        pause = line.after_gap or before.ends_sentence or could_head(line)
        ends = (turns_page and size > SHORT_PART) or (pause and size > LONG_SECTION * 0.75)
        if (
            ends and not mid_sentence and part.end - line.start > SHORT_PART / 2
        ) or size > LONG_SECTION * 1.5:
            yield replace(part, start=lines[first].start, end=before.end)
            first = index
    yield replace(part, start=lines[first].start)


def split_sections(
    text: str,
    header_end: int,
    page_starts: Sequence[int] = (),
    private: Sequence[tuple[int, int]] = (),
    marked: Container[str] = (),
) -> list[Section]:
    """The sections of a document, with no id yet. `private` spans become sections of kind "log".

    `page_starts` holds the offset of each page, and is empty for a format without pages. `marked` holds
    the lines that the document sets as headings.
    """
    edges = [header_end, *(edge for span in private for edge in span), len(text)]
    numbers = set() if page_starts else _page_numbers(text)
    public = [
        [line for line in split_lines(text, start, end) if line.start not in numbers]
        for start, end in zip(edges[::2], edges[1::2], strict=True)
    ]
    every_line = [line for lines in public for line in lines]
    repeated, attached = repeated_lines(every_line), _attachment_start(every_line, page_starts) or len(text)
    parts = [_Part(0, header_end, None, "header")] if header_end else []
    headings: dict[Kind, str | None] = {}
    for lines, hidden in zip(public, [*private, None], strict=True):
        body = [line for line in lines if line.start < attached]
        groups: list[tuple[Kind, list[Line]]] = [("body", body), ("attachment", lines[len(body) :])]
        for kind, group in (pair for pair in groups if pair[1]):
            whole = _Part(group[0].start, group[-1].end, headings.get(kind), kind)
            slides = _at_slides(group, page_starts) if kind == "attachment" else []
            parts += slides or _at_headings(whole, group, repeated, marked, fresh=kind not in headings)
            headings[kind] = parts[-1].heading
        if hidden:
            parts.append(_Part(*hidden, None, "log"))
    divided = [piece for part in parts for piece in _shortened(part, text, page_starts)]
    return [_section(position, part, text, page_starts) for position, part in enumerate(divided)]


def _page_numbers(text: str) -> set[int]:
    """Find the page numbers of a text that has lost its pages: alone before a blank line, and counting up."""
    found, last = set(), 0
    for match in _PAGE_NUMBER.finditer(text):
        number = int(match["number"])
        if match["word"] or number == last + 1 or (last, number) == (0, 2):
            found.add(match.start("line"))
            last = number
    return found


def _with_empty_cells(text: str, part: _Part) -> tuple[int, int]:
    """Return the part's span without white space, but for the tabs of a table that opens or closes it."""
    raw = text[part.start : part.end]
    start, end = part.end - len(raw.lstrip()), part.start + len(raw.rstrip())
    nearby = max(0, start - 500)
    before = re.search(r"(?m)^(?:\t+\n)?\t*\Z", text[nearby:start])
    opening = split_lines(text, nearby + before.start(), start + 5000)[:1] if before else []
    if before and opening and opening[0].in_table:
        start = nearby + before.start()
    after = text[end : end + 500]
    return start, end + len(after) - len(after.lstrip("\t"))


def _section(position: int, part: _Part, text: str, page_starts: Sequence[int]) -> Section:
    start, end = _with_empty_cells(text, part)
    body = text[start:end]
    page = bisect_right(page_starts, start)
    breaks = tuple(later - start for later in page_starts[page:] if later < start + len(body))
    return Section("", position, part.heading, body, part.kind, page or None, breaks)
