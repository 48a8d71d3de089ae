"""Reads a PDF, page by page. A scanned page goes through Tesseract, where that is installed."""

import shutil
import subprocess
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import Any

from reno_build.documents.layout.flow import write_pages
from reno_build.documents.layout.geometry import Sheet
from reno_build.documents.pages import LeftOut, Pages
from reno_build.documents.readers.limits import (
    MAX_PAGES,
    MAX_SCANNED_PAGES,
    Unreadable,
    check_count,
    check_length,
)
from reno_build.documents.readers.screening import is_garbage
from reno_build.hooks import hookimpl

# A page with less text than this is bare. One with less than a stamp's worth may be a stamped scan.
FEWEST_CHARACTERS, LONGEST_STAMP = 25, 600
# The shares of a page that pictures cover in a scan, and that a picture covers which is more than a logo.
SCAN_SHARE, PICTURE_SHARE = 0.25, 0.06


def has_tesseract() -> bool:
    return shutil.which("tesseract") is not None


def pdf_fault(content: bytes) -> str | None:
    """Return what is plainly wrong with the file. A reader would open half a PDF without a word."""
    if b"%PDF-" not in content[:1024]:
        return "is not a PDF; it may be an error page"
    return None if b"%%EOF" in content[-4096:] else "is cut short"


def _flatten(document: Any, number: int, left_out: Counter[LeftOut]) -> None:
    """Make filled form fields, stamps and strike marks part of the page, in memory."""
    import pypdfium2.raw as pdfium

    with closing(document[number]) as page:
        kinds = []
        for index in range(pdfium.FPDFPage_GetAnnotCount(page.raw)):
            annotation = pdfium.FPDFPage_GetAnnot(page.raw, index)
            kinds.append(pdfium.FPDFAnnot_GetSubtype(annotation))
            pdfium.FPDFPage_CloseAnnot(annotation)
        left_out[LeftOut.COMMENTS] += kinds.count(pdfium.FPDF_ANNOT_TEXT)
        if set(kinds) - {pdfium.FPDF_ANNOT_LINK}:
            # Drawing the page gives an appearance to the annotations that were saved without one.
            page.render(scale=16 / max(*page.get_size(), 1)).close()
            pdfium.FPDFPage_Flatten(page.raw, pdfium.FLAT_NORMALDISPLAY)


class _Reader:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.left_out: Counter[LeftOut] = Counter()
        self.characters = self.scans = 0

    def sheet(self, page: Any) -> Sheet:
        from reno_build.documents.layout.drawings import has_drawing, picture_shares
        from reno_build.documents.layout.glyphs import read_sheet
        from reno_build.documents.layout.scans import read_scan

        shares = picture_shares(page)
        sheet, frame = read_sheet(page, sum(shares) > 0.8, self.left_out)
        text = " ".join(word.text for word in sheet.words)
        self.characters += len(text)
        check_length(self.path, self.characters)
        if is_garbled := is_garbage(text):
            sheet = Sheet(sheet.height)
        is_bare = is_garbled or (len(text) < FEWEST_CHARACTERS and has_drawing(page))
        if not is_bare and not (sum(shares) > SCAN_SHARE and len(text) < LONGEST_STAMP):
            self.left_out[LeftOut.PICTURES] += sum(PICTURE_SHARE < share < 0.8 for share in shares)
            return sheet
        self.scans += 1
        try:
            can_scan = has_tesseract() and self.scans <= MAX_SCANNED_PAGES
            scanned = read_scan(page, frame, sheet) if can_scan else None
        except (subprocess.SubprocessError, OSError):
            cure = "Check that it has English installed."
            raise Unreadable(self.path, "is a scan that Tesseract failed on", cure) from None
        if scanned is None:
            self.left_out[LeftOut.PICTURES if can_scan and not is_bare else LeftOut.UNREAD] += 1
        return scanned or sheet

    def read(self, document: Any) -> Pages:
        check_count(self.path, len(document), MAX_PAGES, "pages")
        document.init_forms()
        sheets = []
        for number in range(len(document)):
            _flatten(document, number, self.left_out)
            with closing(document[number]) as page:
                sheets.append(self.sheet(page))
        is_unread = self.left_out[LeftOut.UNREAD] == len(sheets)
        if is_unread and not has_tesseract() and self.characters < LONGEST_STAMP * len(sheets):
            problem = "has no text that can be read, as in a scan"
            raise Unreadable(self.path, problem, "Install Tesseract and build again.")
        return write_pages(sheets, self.left_out)


@hookimpl
def read_document(path: Path) -> list[str] | None:
    if path.suffix.lower() != ".pdf":
        return None
    import pypdfium2

    content = path.read_bytes()
    if problem := pdf_fault(content):
        raise Unreadable(path, problem, "Download it again.")
    try:
        with closing(pypdfium2.PdfDocument(content)) as document:
            return _Reader(path).read(document)
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower():
            raise Unreadable(path, "is encrypted", "Save a copy with no password.") from None
        raise Unreadable(path, "is damaged", "Download it again.") from None
