"""The rules and pictures on a PDF's page."""

import ctypes
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium

from reno_build.documents.layout.geometry import Rule

THICKEST_RULE = 3.2
# A page with more shapes than this is a map or a plan, whose lines are no table's.
MOST_SHAPES, MOST_POINTS = 20_000, 2_000

Box = tuple[float, float, float, float]


class Frame:
    """Turns the file's coordinates into those of the page as it is read."""

    def __init__(self, bounds: Box, degrees: int) -> None:
        self.bounds, self.degrees = bounds, degrees
        sides = max(bounds[2] - bounds[0], 1), max(bounds[3] - bounds[1], 1)
        self.width, self.height = sides[::-1] if degrees % 180 else sides

    def point(self, x: float, y: float) -> tuple[float, float]:
        left, bottom, right, top = self.bounds
        if self.degrees == 0:
            return x - left, top - y
        if self.degrees == 90:
            return y - bottom, x - left
        if self.degrees == 180:
            return right - x, y - bottom
        return top - y, right - x

    def box(self, left: float, bottom: float, right: float, top: float) -> Box:
        """Return the box's left, top, right and bottom."""
        (x1, y1), (x2, y2) = self.point(left, bottom), self.point(right, top)
        return min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)


def _objects(page: Any, kind: int) -> Iterator[tuple[Any, Any]]:
    """Yield each object of one kind, however deeply nested, with the matrix that puts it on the page."""
    outer = [pypdfium2.PdfMatrix()]
    for count, item in enumerate(page.get_objects()):
        if count > MOST_SHAPES:
            return
        if item.type == pdfium.FPDF_PAGEOBJ_FORM:
            outer[item.level + 1 :] = [item.get_matrix().multiply(outer[item.level])]
        elif item.type == kind:
            yield item, item.get_matrix().multiply(outer[item.level])


def _outlines(path: Any, matrix: Any, frame: Frame) -> Iterator[list[tuple[float, float]]]:
    """Yield the corners of each part of a path. A curve ends a part."""
    x, y = ctypes.c_float(), ctypes.c_float()
    corners: list[tuple[float, float]] = []
    for index in range(min(pdfium.FPDFPath_CountSegments(path), MOST_POINTS)):
        segment = pdfium.FPDFPath_GetPathSegment(path, index)
        if pdfium.FPDFPathSegment_GetType(segment) != pdfium.FPDF_SEGMENT_LINETO:
            yield corners
            corners = []
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        corners.append(frame.point(*matrix.on_point(x.value, y.value)))
    yield corners


def _joined(rules: Iterable[Rule]) -> list[Rule]:
    """Join rules that continue or double each other."""
    levels: list[list[Rule]] = []
    for rule in sorted(rules, key=lambda rule: rule.place):
        if not levels or rule.place - levels[-1][0].place > 2:
            levels.append([])
        levels[-1].append(rule)
    joined = []
    for level in levels:
        first, *rest = sorted(level, key=lambda rule: rule.start)
        joined.append(first)
        for rule in rest:
            last = joined[-1]
            if rule.start <= last.end + 2:
                joined[-1] = Rule(last.place, last.start, max(last.end, rule.end))
            else:
                joined.append(rule)
    return joined


def read_rules(page: Any, frame: Frame) -> tuple[list[Rule], list[Rule]]:
    """Return the horizontal and the vertical rules: stroked lines, and thin filled shapes."""
    horizontals, verticals = [], []
    filled, stroked = ctypes.c_int(), ctypes.c_int()
    for path, matrix in _objects(page, pdfium.FPDF_PAGEOBJ_PATH):
        pdfium.FPDFPath_GetDrawMode(path.raw, filled, stroked)
        for corners in _outlines(path.raw, matrix, frame):
            for stroke in pairwise(corners) if stroked.value else [corners] if len(corners) > 2 else []:
                xs, ys = zip(*stroke, strict=True)
                width, height = max(xs) - min(xs), max(ys) - min(ys)
                if height <= THICKEST_RULE and width > 2 * height + 1:
                    horizontals.append(Rule(min(ys) + height / 2, min(xs), max(xs)))
                elif width <= THICKEST_RULE and height > 2 * width + 1:
                    verticals.append(Rule(min(xs) + width / 2, min(ys), max(ys)))
    return _joined(horizontals), _joined(verticals)


def picture_shares(page: Any) -> list[float]:
    """Return the share of the page that each picture covers."""
    frame = Frame(page.get_bbox(), 0)
    shares = []
    for _, matrix in _objects(page, pdfium.FPDF_PAGEOBJ_IMAGE):
        left, top, right, bottom = frame.box(*matrix.on_rect(0, 0, 1, 1))
        width, height = min(right, frame.width) - max(left, 0), min(bottom, frame.height) - max(top, 0)
        shares.append(max(width, 0) * max(height, 0) / (frame.width * frame.height))
    return shares


def has_drawing(page: Any) -> bool:
    return any(item.type != pdfium.FPDF_PAGEOBJ_TEXT for item in page.get_objects())
