"""From the text of a document's pages to its header, its sections and the counts of its logs."""

import hashlib
import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from reno_build.documents.header import Header, read_header
from reno_build.documents.privacy.case_notes import find_case_notes
from reno_build.documents.privacy.logs import count_rows, find_log
from reno_build.documents.sections import split_sections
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
    has_uncounted_log: bool = False
    pages_without_text: tuple[int, ...] = ()
    cuts: tuple[Cut, ...] = ()

    @property
    def opening(self) -> str:
        """The first words after the header."""
        public = (section.text for section in self.sections[:6] if section.kind not in ("header", "log"))
        return "\n".join(public)[:1500]


def _fingerprint(subject: str | None, body: str) -> str:
    letters = "".join(words(_LAYOUT.sub("", f"{subject or ''}\n{body[: FINGERPRINTED_CHARACTERS * 5]}")))
    return hashlib.sha256(letters[:FINGERPRINTED_CHARACTERS].encode()).hexdigest()[:16]


def parse_document(pages: Sequence[str], *, paged: bool = False, with_logs: bool = False) -> ParsedDocument:
    text = "\n\n".join(pages)
    page_starts = [0, *accumulate(len(page) + 2 for page in pages[:-1])] if paged else []
    header = read_header(text)
    log = find_log(text, header)
    private = find_case_notes(text, header.end, log[0] if log else len(text))
    if log:
        private += [log, *find_case_notes(text, log[1], len(text))]
    counts = count_rows(text[log[0] : log[1]]) if log else {}
    sections = split_sections(text, header.end, page_starts, private, with_logs)
    blank = tuple(number for number, page in enumerate(pages, 1) if not page.strip())
    fingerprint = _fingerprint(header.subject, text[header.end : private[0][0] if private else None])
    cuts = tuple(
        Cut(
            "",
            str(number),
            "log" if (start, end) == log else "case_notes",
            len(text[start:end].split()),
            bisect_right(page_starts, start) or None,
            bisect_right(page_starts, end) or None,
        )
        for number, (start, end) in enumerate([] if with_logs else private, 1)
    )
    return ParsedDocument(
        header, tuple(sections), fingerprint, tuple(counts.items()), bool(log and not counts), blank, cuts
    )
