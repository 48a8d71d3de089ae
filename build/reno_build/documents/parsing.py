"""From the text of a document's pages to its header, its sections and the counts of its logs."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from reno_build.documents.header import Header, read_header
from reno_build.documents.privacy.withholding import Choices, withhold
from reno_build.documents.sections import split_sections
from reno_memos.knowledge.cuts import without_marks
from reno_memos.knowledge.records import Cut, Section
from reno_memos.language.words import words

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

    @property
    def opening(self) -> str:
        """The first words after the header."""
        public = (section.text for section in self.sections[:6] if section.kind not in ("header", "log"))
        return "\n".join(public)[:1500]


def _fingerprint(opening: str) -> str:
    header = read_header(opening)
    subject, body = header.subject, opening[header.end :]
    letters = "".join(words(_LAYOUT.sub("", f"{subject or ''}\n{body[: FINGERPRINTED_CHARACTERS * 5]}")))
    return hashlib.sha256(letters[:FINGERPRINTED_CHARACTERS].encode()).hexdigest()[:16]


def parse_document(
    pages: Sequence[str], *, paged: bool = False, choices: Choices | None = None
) -> ParsedDocument:
    page_starts = [0, *accumulate(len(page) + 2 for page in pages[:-1])] if paged else []
    # Private people leave the text first, so that none can reach the header.
    screened = withhold("\n\n".join(pages), page_starts, choices or Choices())
    text = screened.text
    header = read_header(text[: screened.logs[0][0]] if screened.logs else text)
    sections = split_sections(text, header.end, screened.page_starts, screened.logs)
    return ParsedDocument(
        header=header,
        sections=tuple(sections) if without_marks(text).strip() else (),
        fingerprint=_fingerprint(screened.opening),
        log_counts=screened.log_counts,
        pages_without_text=tuple(number for number, page in enumerate(pages, 1) if not page.strip()),
        cuts=screened.cuts,
    )
