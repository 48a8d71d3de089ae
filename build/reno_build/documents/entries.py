"""Finds the labels at the top of a memo and the lines of each one's value."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from reno_build.documents.authors import read_authors
from reno_build.documents.labels import ANY_LABEL, field_of, opening_label
from reno_build.documents.lines import (
    CONVENTIONAL_HEADING,
    Line,
    is_prose,
    is_title,
    is_unfinished,
    split_lines,
)
from reno_memos.language.sentences import sentences

SEARCHED_CHARACTERS = 4000
MOST_VALUE_LINES = 14
# A subject line this long, or as long as the lines of a narrower page, may have wrapped.
FULL_SUBJECT_LINE = 66
NARROWEST_PAGE = 55
PEOPLE = ("from", "preparer", "contact")

_ANY = re.sub(r"\(\?P<\w+>", "(?:", ANY_LABEL)
_USUAL = ("DATE", "TO", "THROUGH", "FROM", "DEPARTMENT", "DEPT", "SUBJECT")
_BROKEN = "|".join(r"\s{0,3}".join(label) for label in _USUAL)
_BARE = "|".join((*_USUAL, "RE", "THRU", "VIA", "MEETING DATE", "PREPARED BY", "SUBMITTED BY"))
_LABEL = re.compile(
    rf"^[ \t]*(?P<opening>(?i:{_ANY}|{_BROKEN}))\.?(?:[ \t]*:|\t(?=[^\t\n]*$))"
    rf"|^[ \t.]*(?P<alone>(?i:{_BARE}|(?:AGENDA |ITEM |AGENDA ITEM )?TITLE|AGENDA DATE))[ \t]*$"
    rf"|^[ \t]*(?P<bare>{_BARE})\.?(?=[ \t])(?![ \t]+OF\b)"
    rf"|(?<=[ \t])(?=[A-Z])(?P<inline>(?i:{_ANY}))\.?:",
    re.MULTILINE,
)
_OPENS_SENTENCE = re.compile(r"(?:Th(?:e|is|ese)|On|In|At|As|Per|I|We|Staff|Attached|Pursuant|Please) ")
_OPENS_WITH_DATE = re.compile(r"\s*(?:\w+day,? )?(?:[A-Za-z]{3,9}\.? )?\d")


@dataclass
class Entry:
    """A label, from `start` to `label_end`, and the lines of its value."""

    name: str
    start: int
    label_end: int
    lines: list[Line] = field(default_factory=list)

    @property
    def end(self) -> int:
        return self.lines[-1].end if self.lines else self.label_end

    @property
    def value(self) -> str:
        joined = re.sub(r"(?<=\w-)\n", "", "\n".join(line.text for line in self.lines))
        return " ".join(joined.split())


def _is_within_subject(text: str, match: re.Match[str], name: str, last: Entry) -> bool:
    """Return True for words of a subject that look like a label, as in "Project Status: Phase 2"."""
    so_far = text[last.label_end : match.start()]
    if "\n\n" in so_far.lstrip() or so_far.count("\n") >= MOST_VALUE_LINES:
        return False
    if name in ("date", "meeting") and _OPENS_WITH_DATE.match(text, match.end()):
        return False
    if match["inline"]:
        return match["inline"] not in (*_USUAL, "From", "Dept", "CC")
    # A subject in capitals may wrap before "TO" or "FROM".
    lacks_colon = match["bare"] and (name == "to" or text[last.label_end - 1] == ":")
    hangs = text[match.start()] == " " and text[last.start] != " "
    return bool(so_far.strip() and (hangs or lacks_colon))


def _labels(text: str) -> list[Entry]:
    entries: list[Entry] = []
    for match in _LABEL.finditer(text, 0, SEARCHED_CHARACTERS):
        label = match[match.lastgroup or 0]
        name = field_of(label) or field_of("".join(label.split())) or "other"
        if (
            name == "meeting"
            and "DATE" not in label.upper()
            and not _OPENS_WITH_DATE.match(text, match.end())
        ):
            continue
        if entries and entries[-1].name == "subject" and _is_within_subject(text, match, name, entries[-1]):
            continue
        # The end of a longer label, such as "Effective Date:", is not the label that it would be alone.
        line_start = text.rfind("\n", 0, match.start()) + 1
        is_tail = match["inline"] and opening_label(text[line_start : match.end()].strip())
        if (
            is_tail
            and ":" not in text[line_start : match.start()]
            and " " not in label
            and not label.isupper()
        ):
            name = "meeting" if name == "meeting" else "other"
        entries.append(Entry(name, match.start(), match.end()))
    return entries


def _subject_continues(lines: list[Line], line: Line, text: str, is_below_label: bool) -> bool:
    last = lines[-1]
    if is_unfinished(last.text):
        return True
    width = max(len(later.text) for later in split_lines(text, line.start, line.start + 1500))
    room = min(FULL_SUBJECT_LINE, width - len("SUBJECT: ")) if width >= NARROWEST_PAGE else FULL_SUBJECT_LINE
    is_full = len(last.text) + len(line.text.split()[0]) >= room
    is_indented = text[line.start - 1] in " \t"
    fits = is_title(line.text.rstrip(".")) or line.text[0].islower() or line.text.isdigit()
    # The readers indent a line by two spaces where the page hangs it under the value.
    hangs = text[line.start - 3 : line.start] == "\n  " and len(last.text) >= 20
    if hangs or (is_indented and fits):
        return True
    is_closed = last.ends_sentence and len(last.text.split()[-1]) > 4
    was_indented = len(lines) > 1 and text[last.start - 1] in " \t"
    if is_closed or was_indented or line.text.endswith(":") or line.is_bullet:
        return False
    # A subject may be a sentence. Then it ends with its paragraph, and no other sentence opens in that.
    rest, gap, _ = text[line.start : line.start + 700].partition("\n\n")
    ends_paragraph = bool(gap) and not _OPENS_SENTENCE.match(rest)
    if is_below_label and ends_paragraph and (is_full or is_title(rest.rstrip("."))):
        return True
    return is_full and len(last.text) < 130 and (fits or (ends_paragraph and len(sentences(rest)) == 1))


def _continues(entry: Entry, line: Line, text: str, is_hemmed_in: bool) -> bool:
    """Return True if a line goes on with a value. One that is hemmed in has another label close below."""
    if CONVENTIONAL_HEADING.fullmatch(line.text):
        return False
    if entry.name in PEOPLE:
        is_person = not is_prose(line.text) and "," in line.text and bool(read_authors([line.text]))
        is_near = is_hemmed_in or text[line.start - 1] in " \t" or is_person
        return is_person and is_hemmed_in if line.after_gap else is_near and not line.is_bullet
    if line.after_gap:
        return False
    if entry.name != "subject" and entry.name != "item":
        return is_hemmed_in or text[line.start - 3 : line.start] == "\n  "
    if is_hemmed_in and not opening_label(line.text):
        return True
    is_below_label = "\n" in text[entry.label_end : entry.lines[0].start]
    return _subject_continues(entry.lines, line, text, is_below_label)


def _deal(stack: list[Entry], lines: list[Line]) -> list[Line]:
    """Give a line to each label but the last that stands stacked before them, and return the rest."""
    if len(lines) < len(stack):
        stack = [entry for entry in stack[:-1] if entry.name not in ("other", "item")] + stack[-1:]
    for index, entry in enumerate(stack[:-1]):
        taken, spare = 1, len(lines) - (len(stack) - index - 1)
        while entry.name in PEOPLE and taken < spare and "," in lines[taken].text:
            if not read_authors([lines[taken].text]):
                break
            taken += 1
        entry.lines, lines = lines[:taken], lines[taken:]
    return lines


def _table_entries(text: str) -> Iterator[Entry]:
    """Yield the entries of a table of two rows, with the labels above their values."""
    for table in re.finditer(
        r"(?<![^\n])(?<!.\n)(.*\t.*)\n(.*\t.*)(?=\n\n|\n?\Z)", text[:SEARCHED_CHARACTERS]
    ):
        start = table.start(2)
        for label, value in zip(table[1].split("\t"), table[2].split("\t"), strict=False):
            if name := field_of(label):
                yield Entry(name, table.start(), table.end(1), split_lines(text, start, start + len(value)))
            start += len(value) + 1


def _without_body(line: Line) -> Line:
    """Return the subject of a memo that is all on one line, up to where its first sentence opens."""
    opening = re.search(rf"(?<=[^:]) (?={_OPENS_SENTENCE.pattern}[a-z].*\.)", line.text)
    if not opening:
        return line
    return Line(line.start, line.start + opening.start(), line.text[: opening.start()], line.after_gap)


def find_entries(text: str) -> list[Entry]:
    """Return every labelled value near the start of the text, in order."""
    entries = _labels(text)
    stack: list[Entry] = []
    for entry, following in pairwise([*entries, None]):
        assert entry is not None
        lines = split_lines(text, entry.label_end, following.start if following else entry.label_end + 2000)
        stack.append(entry)
        if not lines:
            continue
        # A value beside its label belongs to it, whatever was left blank above.
        if "\n" in text[entry.label_end : lines[0].start]:
            lines = [] if CONVENTIONAL_HEADING.fullmatch(lines[0].text) else _deal(stack, lines)
        stack = []
        has_prose = any(is_prose(line.text) for line in lines[1:])
        is_hemmed_in = following is not None and len(lines) <= 6 and not has_prose
        entry.lines = lines[:1]
        if lines and entry.name == "subject" and "\n" not in text[entries[0].start : lines[0].start].strip():
            entry.lines = [_without_body(lines[0])]
            if entry.lines[0] != lines[0]:
                continue
        for line in lines[1:MOST_VALUE_LINES]:
            if not _continues(entry, line, text, is_hemmed_in):
                break
            entry.lines.append(line)
    tabled = list(_table_entries(text))
    tabled = tabled if len({entry.name for entry in tabled}) > 1 else []
    untabled = [entry for entry in entries if all(entry.start != other.start for other in tabled)]
    return sorted(untabled + tabled, key=lambda entry: entry.start)
