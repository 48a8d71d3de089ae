"""Measures a PDF's pages, or draws one with a passage highlighted. It runs as a process of its own.

pdfium is not thread-safe and cannot be interrupted. A process can be stopped, and can crash alone.
The task comes as JSON on standard input, and the result goes to standard output.
"""

import hashlib
import json
import re
import sys
from pathlib import Path
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium
from PIL import Image, ImageChops, ImageDraw
from rapidfuzz import fuzz

from reno_memos.web.passages import letters

LONGEST_SIDE = 1_500
HIGHLIGHT = "#ffe66b"
PIECE_LETTERS = 14


def measure(page: Any) -> tuple[int, float]:
    """Return the number of letters in the page's text layer, and the share of it that pictures cover."""
    width, height = page.get_size()
    boxes = (picture.get_bounds() for picture in page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE]))
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
    return len(letters(page.get_textpage().get_text_range())), covered / max(width * height, 1)


def locate(present: str, wanted: str, lead_in: str) -> list[tuple[int, int]]:
    """Return the spans of a page's letters that make up the passage.

    Of several equal passages, it is the one that follows the lead-in. Where the page has the words in another
    order, as a table does, or with a footnote mark among them, it is each piece that stands there only once.
    """

    def likeness(start: int) -> float:
        return fuzz.ratio(present[max(start - len(lead_in), 0) : start], lead_in)

    if starts := [match.start() for match in re.finditer(re.escape(wanted), present)]:
        start = max(starts, key=likeness)
        return [(start, start + len(wanted))]
    pieces = {wanted[start : start + PIECE_LETTERS] for start in range(len(wanted) - PIECE_LETTERS + 1)}
    spans: list[tuple[int, int]] = []
    for start in sorted(present.index(piece) for piece in pieces if present.count(piece) == 1):
        joins_last = spans and start <= spans[-1][1]
        spans.append((spans.pop()[0] if joins_last else start, start + PIECE_LETTERS))
    return spans


def passage_boxes(page: Any, wanted: str, lead_in: str) -> list[tuple[float, float, float, float]]:
    text = page.get_textpage()
    codes = (pdfium.FPDFText_GetUnicode(text.raw, index) for index in range(text.count_chars()))
    forms = [letters(chr(code)) if code <= sys.maxunicode else "" for code in codes]
    indexes = [index for index, form in enumerate(forms) for _ in form]
    boxes = []
    for start, end in locate("".join(forms), wanted, lead_in):
        first, last = indexes[start], indexes[end - 1]
        boxes += [text.get_rect(number) for number in range(text.count_rects(first, last - first + 1))]
    return boxes


def draw(page: Any, wanted: str, lead_in: str) -> Image.Image:
    bitmap = page.render(scale=LONGEST_SIDE / max(*page.get_size(), 1))
    picture, to_pixels = bitmap.to_pil().convert("RGB"), bitmap.get_posconv(page).to_bitmap
    marker = Image.new("RGB", picture.size, "white")
    for left, bottom, right, top in passage_boxes(page, wanted, lead_in) if wanted else ():
        xs, ys = zip(to_pixels(left - 2, bottom - 2), to_pixels(right + 2, top + 2), strict=True)
        ImageDraw.Draw(marker).rectangle((min(xs), min(ys), max(xs), max(ys)), HIGHLIGHT)
    return ImageChops.multiply(picture, marker)


def main() -> None:
    task = json.load(sys.stdin)
    content = Path(task["path"]).read_bytes()
    if hashlib.sha256(content).hexdigest() != task["sha256"]:
        sys.exit("The file has changed since the build.")
    document = pypdfium2.PdfDocument(content)
    document.init_forms()
    if "page" in task:
        draw(document[task["page"] - 1], task["wanted"], task["lead_in"]).save(sys.stdout.buffer, "PNG")
    else:
        json.dump([measure(page) for page in document], sys.stdout)


if __name__ == "__main__":
    main()
