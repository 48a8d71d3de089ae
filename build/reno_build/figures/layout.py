"""Recovers headings, bullets, paragraphs and table rows from text whose layout was lost."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from reno_build.figures.reading import NUMBERED, Kind
from reno_memos.knowledge.cuts import without_marks
from reno_memos.knowledge.records import Section
from reno_memos.language.periods import MONTH_PATTERN, without_dates
from reno_memos.language.quantities import SCALES
from reno_memos.language.words import STOP_WORDS, fold, squash

_BULLET = re.compile(r"([•▪●◦■\uf000-\uf0ff]|[o*–-](?= )|\d\d?[.)](?= [A-Z]))\s*")
_CELL = re.compile(
    r"""(?:(?<=\s)|^)(?:(?P<blank>N/A|n/a|--?)|(?P<same>No\ [Cc]hange)
    |(?P<sign>[-+(<])?(?P<dollar>\$\ ?)?(?P<inner>[-(])?(?P<digits>(?:\d{1,3}(?:,\d{3})+|\d{1,12})(?:\.\d+)?)
     (?:\ ?(?P<scale>[MKB]|million|billion))?(?P<percent>\ ?%)?(?(sign)\)?|(?(inner)\)?))
     (?:\ (?P<way>(?i:increase|decrease)))?)\s*$""",
    re.VERBOSE,
)
_ENDS_IN_CELL = re.compile(r"(?:[\d%)MKB-]|/A|llion|crease|hange)$", re.I)
_NUMBERED_NAME = re.compile(rf"\b{NUMBERED} \d\d?\b(?![,.]\d)|#\d+")
_MONTH_ROW = re.compile(rf"{MONTH_PATTERN}\.?(?: 20\d\d)?(?=(?: \$?[\d,.]+%?)+$)(?! 20\d\d$)(?! \d\d?, )")
_FIELD = re.compile(
    r"[A-Z][^:.]{1,70}(?::| -) ?\$? ?\d[\d,.]*(?:%|(?: [a-z(][^:]*)?)$|\$?\d[\d,.]* [a-z]+(?: \w+){0,6}$"
)
_UNFINISHED = re.compile(r"(?:[,&-]|\b(?:and|or|of|the|a|an|to|in|into|for|with|by|from|at|on|than))$")
_FINISHED = re.compile(r"[.!?:][\"')]?$")
_REST_OF_FIGURE = re.compile(r"\d+ ?(?:%|percent)|\$?[\d,.]+\.$")
_FULL_LINE = 62


@dataclass(frozen=True)
class Cell:
    """A number as written: 1.2 with a scale of a million for `$1.2 M`. A blank has no number."""

    number: float | None
    kind: Kind = "number"
    scale: int = 1
    text: str = ""


@dataclass(frozen=True)
class Block:
    kind: Literal["short", "item", "paragraph", "row"]
    # The City's words, with white space squashed. A row's `label` is what stands before its cells.
    text: str
    section: Section
    label: str = ""
    cells: tuple[Cell, ...] = ()
    marker: str = ""


def _cell(match: re.Match[str]) -> Cell:
    if not match["digits"]:
        return Cell(0.0, "percent") if match["same"] else Cell(None)
    negative = {match["sign"], match["inner"]} & {"-", "("} or (match["way"] or "").lower() == "decrease"
    number = float(match["digits"].replace(",", "")) * (-1 if negative else 1)
    kind: Kind = "money" if match["dollar"] else "percent" if match["percent"] else "number"
    scale = SCALES.get((match["scale"] or "").lower(), 1)
    return Cell(None if match["sign"] == "<" else number, kind, scale, match[0].strip())


def _row(line: str, section: Section) -> Block | None:
    text = squash(fold(line).replace("|", " ").replace("**", ""))
    if not _ENDS_IN_CELL.search(text):
        return None
    if month := _MONTH_ROW.match(text):
        masked = "x" * month.end() + text[month.end() :]
    else:
        undated = "".join(
            new if new == old else "x" for old, new in zip(text, without_dates(text), strict=True)
        )
        masked = _NUMBERED_NAME.sub(lambda match: "x" * len(match[0]), undated)
    cells: list[Cell] = []
    end = len(masked)
    while match := _CELL.search(masked, max(0, end - 40), end):
        cells.insert(0, _cell(match))
        end = match.start()
    label = text[:end].strip()
    years = all(re.fullmatch(r"20[0-4]\d", cell.text) for cell in cells) and (
        len(cells) > 1 or not label or label.endswith(",")
    )
    plain_words = [word for word in label.split() if word.islower() and word not in STOP_WORDS]
    if years or all(cell.number is None for cell in cells) or len(plain_words) > 5 or len(label) > 80:
        return None
    return Block("row", line, section, label, tuple(cells))


def _lines(sections: Sequence[Section]) -> Iterator[tuple[str, Section]]:
    for section in sections:
        if section.kind in ("body", "attachment"):
            if section.heading:
                yield squash(section.heading), section
            lines = map(squash, without_marks(section.text).splitlines())
            yield from ((line, section) for line in lines if line.strip("|-:_ "))


def _without_page_numbers(lines: list[tuple[str, Section]]) -> list[tuple[str, Section]]:
    """A number alone on a line is a page's, unless it is out of the count and a label is waiting for it."""
    kept: list[tuple[str, Section]] = []
    page = 0
    for line, section in lines:
        previous = kept[-1][0] if kept else "."
        awaited = previous[-1].isalpha() and len(previous) < _FULL_LINE and not _BULLET.match(previous)
        if re.fullmatch(r"[0-9]{1,3}", line) and (not awaited or int(line) == page + 1):
            page = int(line)
        else:
            kept.append((line, section))
    return kept


def _continues(opening: str, previous: str, line: str, following: str) -> bool:
    """Whether a line is the wrapped rest of the bullet or paragraph before it."""
    if _FINISHED.search(previous):
        return line[0].islower() or bool(_REST_OF_FIGURE.match(line))
    if line[0].islower() or line[0] in "(," or _UNFINISHED.search(previous):
        return True
    if len(previous) >= _FULL_LINE and (len(line) >= _FULL_LINE or _FINISHED.search(line) or ". " in line):
        return not _FIELD.match(line) or line.endswith(".")
    # In a narrow column, a word or two between bullets of one shape.
    shape = re.match(r"\W \d", opening) and re.match(r"\W \d", following)
    return bool(shape) and len(previous) >= 28 and len(line.split()) <= 2 and without_dates(line) == line


def _opened(line: str, section: Section, following: str, after_row: bool) -> Block:
    if (bullet := _BULLET.match(line)) and line[bullet.end() :]:
        return Block("item", line[bullet.end() :], section, marker=re.sub(r"\d+", "1", bullet[1]))
    is_field = _FIELD.match(fold(line))
    if (row := _row(line, section)) and (not is_field or after_row):
        return row
    if is_field:
        return Block("item", line, section)
    plain = fold(line).strip("#*| ") if re.match(r"#+ [A-Z][^#]*$|\*\*", line) else fold(line)
    plain_words = sum(word.islower() for word in plain.split())
    is_sentence = plain.endswith((".", "?")) or ". " in without_dates(plain)
    is_short = not is_sentence and (len(plain) < _FULL_LINE or plain_words <= 2 or "|" in plain)
    # Prose runs on, in a narrow column or into the rest of a lead-in.
    runs_on = len(plain) > 30 and plain_words > 1 and re.match(r"[a-z]{2}", following) and "#" not in plain
    is_short = is_short and not runs_on and not (len(plain) >= _FULL_LINE and following.endswith(":"))
    is_short = is_short or (
        len(plain) < 100 and not _FINISHED.search(plain) and bool(_BULLET.match(following))
    )
    return Block("short" if is_short else "paragraph", line, section, plain)


def blocks(sections: Sequence[Section]) -> list[Block]:
    """The parts of a memo's body and attachments, in order. Logs of residents are not read."""
    lines = _without_page_numbers(list(_lines(sections)))
    found: list[Block] = []
    wrapped: list[list[str]] = []
    opening = ""
    for index, (line, section) in enumerate(lines):
        last = found[-1] if found else None
        following = lines[index + 1][0] if index + 1 < len(lines) else ""
        is_open = last and last.kind in ("item", "paragraph") and last.section is section
        if is_open and not _BULLET.match(line) and _continues(opening, lines[index - 1][0], line, following):
            wrapped[-1].append(line)
        else:
            found.append(_opened(line, section, following, after_row=bool(last and last.kind == "row")))
            wrapped.append([found[-1].text])
            opening = line
    return [
        Block(block.kind, " ".join(parts), block.section, block.label, block.cells, block.marker)
        for block, parts in zip(found, wrapped, strict=True)
    ]


def quotation(parts: Sequence[Block], limit: int = 400) -> str:
    """As many of the last of these blocks as stand together in one section and fit the limit."""
    _, together = next(groupby(reversed(parts), key=lambda block: block.section.position))
    passage = ""
    whole = squash(parts[-1].section.text)
    for block in together:
        longer = f"{block.text} {passage}".strip()
        if passage and (len(longer) > limit or longer not in whole):
            break
        passage = longer
    return passage
