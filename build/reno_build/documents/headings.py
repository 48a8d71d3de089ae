"""Tells a heading from a short line of prose or a table's cell, in text that has lost its formatting."""

import re
from collections import Counter

from reno_build.documents.authors import is_signature
from reno_build.documents.labels import field_of, opening_label
from reno_build.documents.lines import CONVENTIONAL_HEADING, SMALL_WORDS, Line, is_prose, is_title
from reno_memos.knowledge.cuts import MARK
from reno_memos.language.periods import MONTH_PATTERN
from reno_memos.language.wrapped import wrapped_rows

REPEATS = 3
# These head a list even straight after another list, where a bullet point might be thought to wrap.
LIST_HEADINGS = (" Highlights", " Updates", " Items", " Deliverables")

ATTACHMENT_TITLE = re.compile(r"(?i:attachment|exhibit|appendix)\s+[A-Z0-9]{1,2}\b\s*(?:[:–—-].*)?")
_NUMBERED = re.compile(
    r"(?i)(?:\w+ ){0,2}(?:ward|phase|part|step|option|district|year|article|section) \d\d?"
)
_FIGURES = re.compile(r"[$%]|\d[,.]\d{2}|\s(?!(?:19|20)\d\d$)[\d,]+$|\bN/A\b|_{3}|\t")
_DAY = re.compile(r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day,? [A-Z][a-z]+ \d")
_OUTLINE_NUMBER = re.compile(r"^(?:\d{1,2}|[IVX]{1,4}|[A-H])[.)]\s+")
_DATED_ROW = re.compile(rf"{MONTH_PATTERN} \d\d?:")
_LAW = re.compile(r"\b(?:Chapters?|Sections?|Title|NRS|RMC) [\d.]+")
_LETTER = re.compile(r"(?:Dear|Sincerely|CC|Mr|Mrs|Ms)\b")
_ROW_END = re.compile(r"\s(?!(?:19|20)\d\d$)[\d$][\d,./%]*$")


def could_head(line: Line) -> bool:
    """Whether the line's own words could be a heading."""
    text = _OUTLINE_NUMBER.sub("", line.text)
    if not 3 <= len(text) <= 90 or (line.is_bullet and text == line.text) or _LETTER.match(text):
        return False
    if _DAY.match(text) and not line.ends_sentence:
        return True
    if not (text[0].isupper() or text[0].isdigit()) or text[-1] in ",;&-–" or text.split()[-1] in SMALL_WORDS:
        return False
    if _is_customary(text):
        return True
    if _DATED_ROW.match(text):
        return False
    brief = len(text.split()) <= 5 and line.after_gap and text[-1] not in ".:"
    titled = is_title(text) or brief or (text.endswith("?") and len(text.split()) <= 10)
    runs_on = len(text) > 60 and any(word.islower() and word not in SMALL_WORDS for word in text.split())
    return (
        titled
        and not runs_on
        and not _FIGURES.search(_LAW.sub("", text))
        and text.count("(") == text.count(")")
    )


def _is_customary(text: str) -> bool:
    return bool(CONVENTIONAL_HEADING.fullmatch(text) or _NUMBERED.fullmatch(text))


def _label(line: Line) -> str | None:
    return line.text.partition(": ")[0] + ":" if ": " in line.text else None


def repeated_lines(lines: list[Line]) -> set[str]:
    """Running heads, column headings, labels that come in section after section, and wrapped cells."""
    counts = Counter(line.text for line in lines)
    counts.update(filter(None, map(_label, lines)))
    rows = wrapped_rows([line.text for line in lines])
    # The line above a row is the row before it, or the header.
    cells = {line.text for row in rows for line in lines[max(0, row.start - 1) : row.stop]}
    return cells | {text for text, count in counts.items() if count >= REPEATS}


def _opens_table(following: list[Line]) -> bool:
    """Whether the line above these is a row of column headings."""
    stacked = len(following) == 3 and all(len(line.text) < 16 and not line.is_bullet for line in following)
    return stacked or bool(_ROW_END.search(following[0].text))


def _signs_off(before: Line | None, line: Line, below: Line) -> bool:
    """Return True for a line of a sign-off block: a name, the post under it, or "Prepared by:"."""
    if field_of(opening_label(line.text) or "") in ("preparer", "other"):
        return True
    return (line.after_gap and is_signature(line, below)) or (
        before is not None and is_signature(before, line)
    )


def _is_in_list(before: Line | None, line: Line, below: Line) -> bool:
    """Return True for a numbered line that has another straight above or below it."""
    beside = [below.text] if before is None or line.after_gap else [before.text, below.text]
    return bool(_OUTLINE_NUMBER.match(line.text)) and any(map(_OUTLINE_NUMBER.match, beside))


def _could_be_set_as_heading(line: Line) -> bool:
    """Return False for a sentence or a figure, which is bold only for emphasis."""
    is_sentence = (
        line.text.endswith((".", ","))
        or is_prose(line.text)
        or not (line.text[0].isupper() or line.text[0].isdigit())
    )
    return len(line.text) <= 120 and not is_sentence and not re.search(r"[$%]|^[\W\d]*$", line.text)


def is_heading(
    before: Line | None, line: Line, following: list[Line], repeated: set[str], is_marked: bool
) -> bool:
    """Whether a line stands where a heading would, and not in a sentence or a table."""
    if not following or line.in_table or _signs_off(before, line, following[0]):
        return False
    if is_marked and line.text not in repeated and _could_be_set_as_heading(line):
        return True
    if line.text in repeated or not could_head(line):
        return False
    is_run_in = opening_label(line.text) and len(line.text) > 80 and not following[0].after_gap
    if is_run_in or _is_in_list(before, line, following[0]):
        return False
    if following[0].in_table:
        return before is None or line.after_gap or before.ends_sentence
    first = following[0]
    if (first.text[0].islower() and not first.is_bullet) or _label(line) in repeated:
        return False
    if before is None or ATTACHMENT_TITLE.fullmatch(line.text):
        return True
    if MARK.fullmatch(first.text) and " " in line.text:
        return True
    if line.text.endswith(":") and len(line.text) > 55:
        return False
    closed = before.ends_sentence or before.text.startswith("Total")
    set_off = closed or line.after_gap
    ends_row = bool(_ROW_END.search(before.text))
    if first.is_bullet and (_DAY.match(line.text) or line.text.endswith(LIST_HEADINGS)):
        return True
    # A line that fills the page without ending its sentence runs on into this one.
    if not set_off and len(before.text) > 75 and is_prose(before.text) and not ends_row:
        return False
    prose = [is_prose(later.text) and (len(later.text) > 65 or later.ends_sentence) for later in following]
    if _is_customary(line.text):
        return set_off or prose[0] or first.is_bullet or before.text[-1].isdigit()
    if not set_off and " " not in line.text and not line.text.endswith(":") and not before.text[-1].isdigit():
        return False
    if prose[0]:
        return True
    if first.is_bullet:
        after_list = before.text[0].islower() or (before.is_bullet and len(line.text.split()) > 2)
        return set_off or after_list
    # Entries of one form, each under its own name and each with the same labels.
    if _label(first) in repeated:
        subheads = any(later.text in repeated and later.text.endswith(":") for later in following)
        return (subheads and not before.text.endswith(":")) or any(prose)
    if _label(line) or _opens_table(following):
        return False
    if closed and len(following) > 1 and (prose[1] or following[1].is_bullet) and could_head(first):
        return True
    after_row = line.after_gap and (closed or before.text[-1].isdigit() or before.text[-1] == "%")
    after_total = before.text.startswith("Total")
    # A table's title may stand over its period, with no gap above.
    over_period = closed and bool(re.fullmatch(rf"{MONTH_PATTERN} \d{{4}}", first.text))
    return " " in line.text and (after_row or after_total or over_period)
