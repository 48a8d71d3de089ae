"""Decides what may be shown of a memo's PDF, where the build's copy is still at hand.

Nothing is shown unless it is known to be safe: the file has the bytes that the build read, the build
withheld nothing there, and it could read what is there, since what it did not read it did not screen.
"""

import json
import logging
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

from reno_memos.knowledge.records import Cut, DocumentFile, Section
from reno_memos.knowledge.sources import held_document
from reno_memos.knowledge.store import Store
from reno_memos.web.passages import Place, letters, reflow

MOST_SECONDS = 20
LEAD_IN_LETTERS = 200
# A page may hold this many letters more than the build kept, and half as many again: headers and footers.
UNKEPT_LETTERS = 300
# Pictures that cover this share of a page may be a scan, which was read only if it gave this many letters.
SCAN_SHARE, SCAN_LETTERS = 0.25, 600


@dataclass(frozen=True)
class HeldPdf:
    path: Path
    sha256: str
    # The pages that may be shown, and those of them that have a text layer to highlight.
    open_pages: frozenset[int]
    pages_with_text: frozenset[int]
    # Why the whole file is not offered, or None where it is.
    refusal: str | None


@dataclass(frozen=True)
class CitedPage:
    """The part of a passage that lies on one page, and what leads up to it, both as bare letters."""

    number: int
    wanted: str = ""
    lead_in: str = ""


def _run_worker(**task: object) -> bytes | None:
    command = [sys.executable, "-m", "reno_memos.web.pdf_worker"]
    try:
        done = subprocess.run(
            command, input=json.dumps(task).encode(), capture_output=True, timeout=MOST_SECONDS, check=True
        )
    except (subprocess.SubprocessError, OSError) as error:
        logging.getLogger(__name__).warning("Cannot show %s. %s", task["path"], error)
        return None
    return done.stdout


@lru_cache(maxsize=10_000)
def _measures(path: Path, sha256: str) -> list[tuple[int, float]]:
    """Return each page's letters and share of pictures, or nothing where the file cannot be read in time."""
    return [(count, share) for count, share in json.loads(_run_worker(path=str(path), sha256=sha256) or "[]")]


def draw_page(pdf: HeldPdf, page: CitedPage) -> bytes | None:
    """Return the page as a PNG, or None where it cannot be drawn in time."""
    return _run_worker(
        path=str(pdf.path), sha256=pdf.sha256, page=page.number, wanted=page.wanted, lead_in=page.lead_in
    )


def _by_page(section: Section) -> Iterator[tuple[int, str]]:
    """Yield each page's number with the letters of the section that lie on it."""
    if section.page is not None:
        spans = pairwise([0, *section.page_breaks, len(section.text)])
        for number, (start, end) in enumerate(spans, section.page):
            yield number, letters(section.text[start:end])


def _was_read(kept: int, present: int, picture_share: float) -> bool:
    """Return True if the text that the build kept accounts for what is on the page."""
    if picture_share > SCAN_SHARE and kept < SCAN_LETTERS:
        return False
    return present <= 1.5 * kept + UNKEPT_LETTERS


def held_pdf(db: Path, store: Store, global_id: str) -> HeldPdf | None:
    """Return the memo's PDF and what may be shown of it, or None where we hold none that can be shown."""
    files = store.of_memos(DocumentFile, [global_id])
    if not (files and files[0].path.lower().endswith(".pdf") and store.has_table(Cut.table)):
        return None
    if not (path := held_document(db, store, global_id)):
        return None
    path, sha256 = path.resolve(), files[0].sha256
    if not (measures := dict(enumerate(_measures(path, sha256), 1))):
        return None

    kept: Counter[int] = Counter()
    for section in store.sections(global_id):
        kept.update({number: len(text) for number, text in _by_page(section)})
    open_pages = {number for number, page in measures.items() if _was_read(kept[number], *page)}
    refusal = None
    if len(open_pages) < len(measures):
        refusal = "some of its pages could not be checked for private details"
    for cut in store.of_memos(Cut, [global_id]):
        open_pages -= set(range(cut.first_page or 1, (cut.last_page or len(measures)) + 1))
        refusal = "part of it was withheld to protect private people"
    with_text = (number for number in open_pages if 2 * measures[number][0] > kept[number])
    return HeldPdf(path, sha256, frozenset(open_pages), frozenset(with_text), refusal)


def cited_pages(sections: list[Section], place: Place) -> list[CitedPage]:
    """Return the pages on which a marked passage lies. There are none for a passage of a summary."""
    if place.group != "sections":
        return []
    section = sections[place.index]
    text = reflow(section.text)
    first, last = len(letters(text[: place.start])), len(letters(text[: place.end]))
    pages, page_start = [], 0
    for number, present in _by_page(section):
        start, end = max(first - page_start, 0), max(last - page_start, 0)
        if wanted := present[start:end]:
            heading = "" if page_start else letters(section.heading or "")
            pages.append(CitedPage(number, wanted, (heading + present[:start])[-LEAD_IN_LETTERS:]))
        page_start += len(present)
    return pages
