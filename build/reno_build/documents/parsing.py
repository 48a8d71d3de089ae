"""From the text of a document's pages to its header, its sections and the counts of its logs."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from reno_build.documents.header import Header, read_header
from reno_build.documents.lines import ends_sentence, is_prose
from reno_build.documents.pages import Pages
from reno_build.documents.privacy.withholding import Choices, withhold
from reno_build.documents.sections import split_sections
from reno_memos.knowledge.cuts import without_marks
from reno_memos.knowledge.records import Cut, Section
from reno_memos.language.words import unspaced

FINGERPRINTED_CHARACTERS = 800
# Bullets and page numbers, which differ between formats.
_LAYOUT = re.compile(r"(?m)^[ \t]*(?:o\s|\w{1,2}[.)]\s|\d{1,3}[ \t]*$)")


@dataclass(frozen=True)
class ParsedDocument:
    """Holds nothing about private residents unless logs were asked for, so it is safe to cache."""

    header: Header
    sections: tuple[Section, ...]
    # Of the subject and the opening words: the same for one memo in any format.
    fingerprint: str
    log_counts: tuple[tuple[str, int], ...] = ()
    pages_without_text: tuple[int, ...] = ()
    cuts: tuple[Cut, ...] = ()
    # How much the reader left out, by the name of each kind of `LeftOut`.
    left_out: tuple[tuple[str, int], ...] = ()

    @property
    def opening(self) -> str:
        return opening_of(self.sections)


def opening_of(sections: Sequence[Section]) -> str:
    """Return the first words after the header."""
    public = (section.text for section in sections[:6] if section.kind not in ("header", "log"))
    return "\n".join(public)[:1500]


def _fingerprint(opening: str) -> str:
    header = read_header(opening)
    subject, body = header.subject, opening[header.end :]
    letters = unspaced(_LAYOUT.sub("", f"{subject or ''}\n{body[: FINGERPRINTED_CHARACTERS * 5]}"))
    return hashlib.sha256(letters[:FINGERPRINTED_CHARACTERS].encode()).hexdigest()[:16]


def _page_break(page: str, following: str) -> str:
    """Return what joins two pages: no blank line where a table or a sentence runs over."""
    last, first = page.rpartition("\n")[2], following.partition("\n")[0]
    if "\t" in last or "\t" in first:
        runs_over = last.count("\t") == first.count("\t")
    else:
        is_open = is_prose(last) and not ends_sentence(last.rstrip()) and not last.endswith(":")
        runs_over = is_open and (is_prose(first) or first[:1].islower() or ends_sentence(first))
    return "\n" if runs_over else "\n\n"


def parse_document(
    pages: Sequence[str], *, paged: bool = False, choices: Choices | None = None
) -> ParsedDocument:
    read = pages if isinstance(pages, Pages) else Pages(pages)
    pieces = [page + _page_break(page, following) for page, following in pairwise(pages)]
    page_starts = [0, *accumulate(map(len, pieces))] if paged else []
    # Private people leave the text first, so that none can reach the header.
    screened = withhold("".join([*pieces, *pages[-1:]]), page_starts, choices or Choices())
    text = screened.text
    header = read_header(text[: screened.logs[0][0]] if screened.logs else text)
    sections = split_sections(text, header.end, screened.page_starts, screened.logs, read.headings)
    return ParsedDocument(
        header=header,
        sections=tuple(sections) if without_marks(text).strip() else (),
        fingerprint=_fingerprint(screened.opening),
        log_counts=screened.log_counts,
        pages_without_text=tuple(number for number, page in enumerate(pages, 1) if not page.strip()),
        cuts=screened.cuts,
        left_out=tuple((kind.name, count) for kind, count in read.left_out.items() if count),
    )
