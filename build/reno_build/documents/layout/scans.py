"""Reads the words of a scanned page with Tesseract, whichever way up it was scanned."""

import csv
import io
import os
import subprocess
from collections import defaultdict
from statistics import median
from typing import Any

from reno_build.documents.layout.drawings import Frame
from reno_build.documents.layout.geometry import Sheet, Word, even_sizes

SCAN_DPI, MAX_SCAN_PIXELS, SECONDS_PER_SCAN = 300, 4000, 120
POINTS_PER_INCH = 72
# Tesseract's confidence, out of 100: in a word that it is sure of, and in a line worth keeping.
SURE, LEGIBLE = 75, 50


def _tesseract(image: Any) -> list[list[dict[str, str]]]:
    """Return the words that Tesseract finds, line by line."""
    content = io.BytesIO()
    image.save(content, "PPM")
    result = subprocess.run(
        # Mode 4 reads across the page, so that a header's labels stay beside their values.
        ["tesseract", "stdin", "stdout", "--psm", "4", "--dpi", str(SCAN_DPI), "-c", "tessedit_create_tsv=1"],
        input=content.getvalue(),
        capture_output=True,
        check=True,
        timeout=SECONDS_PER_SCAN,
        env=os.environ | {"OMP_THREAD_LIMIT": "1"},
    )
    lines = defaultdict(list)
    output = result.stdout.decode(errors="replace").splitlines()
    for word in csv.DictReader(output, delimiter="\t", quoting=csv.QUOTE_NONE):
        if (word["text"] or "").strip(" |"):
            lines[word["block_num"], word["par_num"], word["line_num"]].append(word)
    return list(lines.values())


def _recognise(image: Any, scale: float) -> tuple[list[Word], int, int]:
    """Return the words of the legible lines, how many letters are sure, and how many were seen."""
    words: list[Word] = []
    sure = seen = 0
    for line in _tesseract(image):
        seen += sum(len(word["text"]) for word in line)
        long = [word for word in line if len(word["text"]) > 2]
        is_upended = sum(int(word["height"]) > int(word["width"]) for word in long) > len(long) / 2
        if is_upended or median(float(word["conf"]) for word in line) < LEGIBLE:
            continue
        sure += sum(len(word["text"]) for word in long if float(word["conf"]) >= SURE)
        # One baseline for the line, so that a slanted scan keeps its lines whole.
        baseline = median(int(word["top"]) + int(word["height"]) for word in line) / scale
        size = 1.25 * median(int(word["height"]) for word in line) / scale
        for word in line:
            left, right = int(word["left"]) / scale, (int(word["left"]) + int(word["width"])) / scale
            words.append(Word(word["text"].strip(), left, right, baseline, max(size, 1), order=len(words)))
    even_sizes(words)
    return words, sure, seen


def read_scan(page: Any, frame: Frame, printed: Sheet) -> Sheet | None:
    """Return the page with the words of its scan added to the `printed` ones, or None if none is legible."""
    scale = min(SCAN_DPI / POINTS_PER_INCH, MAX_SCAN_PIXELS / max(frame.width, frame.height))
    turn = (frame.degrees - page.get_rotation()) % 360
    image = page.render(scale=scale, rotation=turn, grayscale=True).to_pil()
    # What is already text, such as a stamp, is painted out: it may be upright where the scan is not.
    for word in printed.words:
        box = (word.left - 1, word.baseline - word.size, word.right + 1, word.baseline + word.size / 3)
        image.paste("white", tuple(round(edge * scale) for edge in box))
    best: tuple[int, int, list[Word]] = (0, 0, [])
    for degrees in (0, 270, 90, 180):
        words, sure, seen = _recognise(image.rotate(degrees, expand=True), scale)
        if sure > max(best[0], seen / 4):
            best = sure, degrees, words
        if sure > seen / 2:
            break
    _, degrees, words = best
    if not words:
        return None
    if degrees:
        return Sheet(frame.width if degrees % 180 else frame.height, words, printed.words + printed.turned)
    return Sheet(frame.height, printed.words + words, printed.turned, printed.horizontals, printed.verticals)
