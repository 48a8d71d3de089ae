"""Takes the words and rules of a page from PDFium, without struck text, hidden text and footnote marks."""

import ctypes
import math
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import numpy as np
import pypdfium2.raw as pdfium

from reno_build.documents.layout.drawings import Frame, read_rules
from reno_build.documents.layout.geometry import Rule, Sheet, Word, even_sizes
from reno_build.documents.pages import LeftOut, raised_text

# The page is drawn at this many pixels a point, to see which words leave a mark on it.
PROOF_SCALE, MOST_PROOF_PIXELS, FAINTEST_INK = 1.0, 2000, 6
SHORTEST_LEADER = 5

_BOLD_FONT = re.compile(rb"bold|black|heavy|demi", re.IGNORECASE)
# PDFium's marks for a hyphen that ends a line, and the bullets and boxes of symbol fonts.
_STAND_INS = {0x02: "-", 0xFFFE: "-", 0xAD: "-", 0xF0FE: "☒", 0xF0FD: "☒", 0xF0A8: "☐", 0xF06F: "☐"}
_STAND_INS |= dict.fromkeys((0xF0B7, 0xF0A7, 0xF0D8, 0xF076, 0xF0FC, 0xF06C, 0xF06E), "•")


@dataclass(slots=True)
class _Glyph:
    text: str
    # Left, bottom, right and top, and the start of the baseline, in the file's own coordinates.
    box: tuple[float, float, float, float]
    origin: tuple[float, float]
    size: float
    bold: bool
    degrees: int
    after_space: bool


def _style(layer: Any, index: int) -> tuple[float, bool, int]:
    """Return a character's size, whether it is bold, and its angle."""
    matrix, name = pdfium.FS_MATRIX(), ctypes.create_string_buffer(128)
    pdfium.FPDFText_GetMatrix(layer, index, matrix)
    pdfium.FPDFText_GetFontInfo(layer, index, name, len(name), None)
    size = abs(pdfium.FPDFText_GetFontSize(layer, index)) * math.hypot(matrix.c, matrix.d)
    degrees = round(math.degrees(math.atan2(matrix.b, matrix.a)) / 15) * 15 % 360
    return max(size, 1.0), bool(_BOLD_FONT.search(name.value)), degrees


def _glyphs(layer: Any) -> Iterator[_Glyph]:
    box, x, y = pdfium.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    after_space, styled, style = False, None, (1.0, False, 0)
    for index in range(pdfium.FPDFText_CountChars(layer)):
        code = pdfium.FPDFText_GetUnicode(layer, index)
        text = _STAND_INS.get(code) or chr(min(code, 0x10FFFF))
        if text.isspace():
            # PDFium also guesses at line breaks, and puts one after each superscript.
            after_space = after_space or text not in "\r\n"
            continue
        if (owner := bytes(pdfium.FPDFText_GetTextObject(layer, index))) != styled:
            styled, style = owner, _style(layer, index)
        pdfium.FPDFText_GetLooseCharBox(layer, index, box)
        pdfium.FPDFText_GetCharOrigin(layer, index, x, y)
        yield _Glyph(
            text, (box.left, box.bottom, box.right, box.top), (x.value, y.value), *style, after_space
        )
        after_space = False


def _placed(glyph: _Glyph, frame: Frame, order: int) -> Word:
    left, _, right, _ = frame.box(*glyph.box)
    text = f" {glyph.text}" if glyph.after_space else glyph.text
    return Word(text, left, right, frame.point(*glyph.origin)[1], glyph.size, glyph.bold, order)


def _strike(letters: list[Word], rules: list[Rule], left_out: Counter[LeftOut]) -> None:
    """Blank the letters that a rule runs through. A rule that goes on past them is a border."""
    by_height = sorted(letters, key=lambda letter: letter.baseline)
    baselines = [letter.baseline for letter in by_height]
    for rule in rules:
        near = by_height[bisect_left(baselines, rule.place + 1) : bisect_left(baselines, rule.place + 12)]
        crossed = [
            letter
            for letter in near
            if 0.15 < (letter.baseline - rule.place) / letter.size < 0.5
            and rule.start < letter.centre < rule.end
        ]
        covered = sum(letter.right - letter.left for letter in crossed)
        # A dash may be drawn both as a character and as a line.
        if not any(letter.text[-1:].isalnum() for letter in crossed):
            continue
        if covered < 0.6 * (rule.end - rule.start - crossed[0].size):
            continue
        crossed.sort(key=lambda letter: letter.left)
        if max(crossed[0].left - rule.start, rule.end - crossed[-1].right) < crossed[0].size:
            left_out[LeftOut.STRUCK] += len("".join(letter.text for letter in crossed).split())
            for letter in crossed:
                letter.text = letter.text[:-1] if letter.text.strip() else letter.text


def _is_raised(letter: Word, beside: Word) -> bool:
    rise = (beside.baseline - letter.baseline) / beside.size
    return 0.15 < rise < 0.7 and letter.size < 0.86 * beside.size


def _lower_superscripts(letters: list[Word], is_scan: bool, left_out: Counter[LeftOut]) -> None:
    """Put each superscript on its line's baseline, and blank those that are footnote marks."""
    index = 0
    while index < len(letters):
        first, end = letters[index], index + 1
        while end < len(letters) and abs(letters[end].baseline - first.baseline) < 0.5:
            if (
                abs(letters[end].size - first.size) > 0.5
                or letters[end].left - letters[end - 1].right > first.size
            ):
                break
            end += 1
        before = letters[index - 1] if index else None
        after = letters[end] if end < len(letters) else None
        base, context = None, ""
        if before and _is_raised(first, before) and -2 < first.left - before.right < before.size / 2:
            base, context = before, "".join(letter.text for letter in letters[max(0, index - 12) : index])
        elif after and _is_raised(first, after) and -2 < after.left - letters[end - 1].right < after.size:
            base = after
        # In a scan a whole word may sit high and small by chance.
        if base and not (is_scan and (first.text.startswith(" ") or base is after)):
            raised = "".join(letter.text for letter in letters[index:end])
            is_fraction = after is not None and after.text in ("/", "⁄")
            written = f" {raised.strip()}" if is_fraction else raised_text(context, raised, left_out)
            for letter in letters[index:end]:
                letter.text, letter.baseline, letter.size = "", base.baseline, base.size
            first.text = written.rstrip()
            if after and written.endswith(" "):
                after.text = f" {after.text.strip()}"
        index = end


def _words(letters: list[Word]) -> list[Word]:
    words: list[Word] = []
    for letter in letters:
        last = words[-1] if words else None
        if (
            last
            and not letter.text.startswith(" ")
            and abs(letter.baseline - last.baseline) < 0.35 * last.size
            and last.left - 1 <= letter.left < last.right + 0.17 * last.size
        ):
            last.text += letter.text
            last.right = max(last.right, letter.right)
        else:
            letter.text = letter.text.strip()
            words.append(letter)
    # Some files draw a word twice to make it bold.
    once = {(word.text, round(word.left / 2), round(word.baseline / 2)): word for word in words}
    return list(_without_leaders(word for word in once.values() if word.text))


def _without_leaders(words: Iterable[Word]) -> Iterator[Word]:
    """Drop the dots that lead the eye to a figure, so that they leave a gap between columns."""
    for is_dots, group in groupby(words, lambda word: not word.text.strip("._…")):
        run = list(group)
        if not is_dots or sum(len(word.text) for word in run) < SHORTEST_LEADER:
            yield from run


def _visible(words: list[Word], page: Any, frame: Frame, left_out: Counter[LeftOut]) -> list[Word]:
    """Keep the words that show: not white on white, under a black box, or off the page."""
    scale = min(PROOF_SCALE, MOST_PROOF_PIXELS / max(frame.width, frame.height))
    turn = (frame.degrees - page.get_rotation()) % 360
    with closing(page.render(scale=scale, rotation=turn, grayscale=True, may_draw_forms=False)) as bitmap:
        pixels = np.array(bitmap.to_numpy())

    def shows(word: Word) -> bool:
        edges = (word.baseline - 0.6 * word.size, word.baseline, word.left + 1, word.right - 1)
        top, bottom, left, right = (max(0, round(edge * scale)) for edge in edges)
        patch = pixels[top : max(bottom, top + 2), left : max(right, left + 2)]
        return patch.size > 0 and int(patch.max()) - int(patch.min()) >= FAINTEST_INK

    # A narrow sign can fall between the pixels, so it goes only with a hidden word beside it.
    hidden = {word.order for word in words if sum(map(str.isalnum, word.text)) > 1 and not shows(word)}
    if not hidden:
        return words
    baselines = {word.baseline for word in words if word.order in hidden}
    kept = [word for word in words if word.baseline not in baselines or shows(word)]
    left_out[LeftOut.HIDDEN] += len(words) - len(kept)
    return kept


def read_sheet(page: Any, is_scan: bool, left_out: Counter[LeftOut]) -> tuple[Sheet, Frame]:
    """Return what is on the page, turned so that most of its text is upright."""
    with closing(page.get_textpage()) as layer:
        glyphs = list(_glyphs(layer.raw))
    angles = Counter(glyph.degrees for glyph in glyphs if glyph.degrees % 90 == 0)
    frame = Frame(page.get_bbox(), angles.most_common(1)[0][0] if angles else page.get_rotation())
    sheet = Sheet(frame.height)
    sheet.horizontals, sheet.verticals = read_rules(page, frame)
    letters: list[Word] = []
    for order, glyph in enumerate(glyphs):
        placed = _placed(glyph, frame, order)
        if glyph.degrees == frame.degrees:
            letters.append(placed)
        elif order and glyphs[order - 1].degrees == glyph.degrees and _adjoins(glyphs[order - 1], glyph):
            sheet.turned[-1].text += placed.text
        else:
            placed.text = glyph.text
            sheet.turned.append(placed)
    _strike(letters, sheet.horizontals, left_out)
    _lower_superscripts(letters, is_scan, left_out)
    sheet.words = _words(letters)
    # The text laid over a scan is invisible by design, and often a little out of place.
    if is_scan:
        even_sizes(sheet.words)
    elif sheet.words:
        sheet.words = _visible(sheet.words, page, frame, left_out)
    return sheet, frame


def _adjoins(glyph: _Glyph, following: _Glyph) -> bool:
    return not following.after_space and math.dist(glyph.origin, following.origin) < 1.1 * glyph.size
