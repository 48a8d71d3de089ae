"""PDF, page by page. A page with no usable text goes through Tesseract, where that is installed."""

import io
import os
import shutil
import subprocess
from contextlib import closing
from pathlib import Path
from typing import Any

from reno_build.documents.readers.limits import MAX_CHARACTERS, MAX_PAGES, MAX_SCANNED_PAGES, Unreadable
from reno_build.documents.readers.screening import is_garbage
from reno_build.hooks import hookimpl

# A scanned page often carries a stamp or a page number as text.
FEWEST_CHARACTERS = 25
SCAN_DPI, MAX_SCAN_PIXELS, SECONDS_PER_SCAN = 300, 4000, 120
POINTS_PER_INCH = 72


def has_tesseract() -> bool:
    return shutil.which("tesseract") is not None


def pdf_fault(content: bytes) -> str | None:
    """What is plainly wrong with the file. A reader would open half a PDF without a word."""
    if b"%PDF-" not in content[:1024]:
        return "is not a PDF; it may be an error page"
    return None if b"%%EOF" in content[-4096:] else "is cut short"


def _text_layer(page: Any) -> str:
    with closing(page.get_textpage()) as layer:
        # PDFium marks a hyphen at the end of a line, and drops the line break.
        return (
            str(layer.get_text_range()).replace("\ufffe", "-\n").replace("\x02", "-\n").replace("\r\n", "\n")
        )


def _recognise(path: Path, page: Any) -> str:
    scale = min(SCAN_DPI / POINTS_PER_INCH, MAX_SCAN_PIXELS / max(*page.get_size(), 1))
    image = io.BytesIO()
    page.render(scale=scale, grayscale=True).to_pil().save(image, "PPM")
    try:
        result = subprocess.run(
            # Mode 4 reads across the page, so that a header's labels stay beside their values.
            ["tesseract", "stdin", "stdout", "--psm", "4", "--dpi", str(SCAN_DPI)],
            input=image.getvalue(),
            capture_output=True,
            check=True,
            timeout=SECONDS_PER_SCAN,
            env=os.environ | {"OMP_THREAD_LIMIT": "1"},
        )
    except (subprocess.SubprocessError, OSError):
        raise Unreadable(
            path, "is a scan that Tesseract failed on", "Check that it has English installed."
        ) from None
    return result.stdout.decode(errors="replace").strip("\f\n")


def _read(path: Path, document: Any) -> list[str]:
    if len(document) > MAX_PAGES:
        raise Unreadable(path, f"has more than the limit of {MAX_PAGES:,} pages", "Split it.")
    pages: list[str] = []
    scans, size = [], 0
    for number in range(len(document)):
        with closing(document[number]) as page:
            pages.append(text := _text_layer(page))
            is_bare = len(text.strip()) < FEWEST_CHARACTERS and _has_drawing(page)
        if is_bare or is_garbage(text):
            scans.append(number)
        if (size := size + len(text)) > MAX_CHARACTERS:
            return pages
    if not has_tesseract():
        if len(scans) == len(pages):
            raise Unreadable(
                path, "has no text that can be read, as in a scan", "Install Tesseract and build again."
            )
        return pages
    if len(scans) > MAX_SCANNED_PAGES:
        raise Unreadable(path, f"has more than the limit of {MAX_SCANNED_PAGES} scanned pages", "Split it.")
    for number in scans:
        with closing(document[number]) as page:
            pages[number] = _recognise(path, page)
    return pages


def _has_drawing(page: Any) -> bool:
    from pypdfium2.raw import FPDF_PAGEOBJ_TEXT

    return any(item.type != FPDF_PAGEOBJ_TEXT for item in page.get_objects())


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
            return _read(path, document)
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower():
            raise Unreadable(path, "is encrypted", "Save a copy with no password.") from None
        raise Unreadable(path, "is damaged", "Download it again.") from None
