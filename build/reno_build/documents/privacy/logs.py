"""Finds logs of private people: the tables, lists and forms whose rows would expose them."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from reno_build.documents.lines import Line, is_prose, is_title
from reno_build.documents.privacy import tables
from reno_build.documents.privacy.counting import count_rows
from reno_build.documents.privacy.people import Name
from reno_build.documents.privacy.rows import (
    ROW_SIGNS,
    ROWS_THAT_MAKE_A_LOG,
    Contents,
    Holds,
    Sign,
    judge,
    row_count,
    signs_of,
)
from reno_build.documents.privacy.spans import Span
from reno_build.documents.privacy.vocabulary import PAST_TENSE, PRIVATE_ROLE

LONGEST_COVER = 2500
# A log this long is read as an attachment, whether or not a cover announces it.
ROWS_OF_AN_ATTACHMENT = 25
LONGEST_NARRATIVE = 8
_IDENTIFYING = frozenset({Sign.PERSON, Sign.ADDRESS, Sign.CONTACT, Sign.REFERENCE})
_KIND_OF_LOG = re.compile(
    r"(?i)\b(records|media|code\s+enforcement|service|resident|constituent)\s+(?:services?\s+)?"
    r"(?:request|inquir|complaint|case|call)"
)
_ATTACHED = re.compile(r"(?i)\battach|\benclosed")
_HEADER_LINE = re.compile(
    r"(?:Memorandum )?(?:DATE|TO|FROM|THROUGH|DEPT|CC|SUBJECT|RE)\s*:|(?:To|Subject|Re):"
)
_LABEL = re.compile(r"(?:^|[;|\t] *|  )([A-Z][\w #./]{1,24}):")
_NUMBER_OR_INITIAL = re.compile(r"[\d@]|\b[A-Z]\.")
_LEAD_IN = re.compile(
    r"(?i)following(?: \S+){1,2}|(?:\S+ ){1,3}(?:are |is )?(?:listed |shown )?below|(?: \S+){1,3}:$"
)
_CELLS = re.compile(r"\t| \| |\S {3,}\S.* {3,}\S")
_COUNT = re.compile(r"[^\d]+[\s:]\$?[\d,.]+%?")


@dataclass(frozen=True)
class _Table:
    # Indexes of lines.
    first: int
    first_row: int
    last: int
    signs: Counter[Sign]
    rows: int
    holds: Holds
    # The most lines of narrative that follow one of its rows.
    narrative: int = 0


class _Finder:
    def __init__(self, lines: Sequence[Line], names: Sequence[Name], cover_end: int | None) -> None:
        self.lines, self.cover_end = lines, cover_end
        starts = [name.start for name in names]
        self.names = [
            names[bisect_left(starts, line.start) : bisect_left(starts, line.end)] for line in lines
        ]
        self.numbered = tables.numbered_stretches(lines)
        self.signs = cache(lambda index: signs_of(lines[index], self.names[index]))

    def is_announced(self, index: int) -> bool:
        return self.cover_end is not None and self.lines[index].start >= self.cover_end

    def is_row(self, index: int, follows_row: bool) -> bool:
        line, before = self.lines[index], self.lines[index - 1]
        if not (self.names[index] or _NUMBER_OR_INITIAL.search(line.text)) or line.text.endswith(":"):
            return False
        signs = self.signs(index)
        if not signs & ROW_SIGNS or _HEADER_LINE.match(line.text) or tables.is_total(line):
            return False
        if _CELLS.search(line.text):
            return True
        is_wrapped = index > 0 and tables.is_running_text(before) and not before.ends_sentence
        if is_wrapped and not (follows_row or line.is_bullet or line.after_gap or before.text.endswith(":")):
            return False
        has_details = bool(signs & {Sign.ADDRESS, Sign.CONTACT, Sign.REFERENCE})
        # "May 1: Jo Doe closed the review" is a line of a timeline, though it is short.
        after_names = (line.text[name.end - line.start :].lstrip() for name in self.names[index])
        tells_event = any(rest[:1].islower() and PAST_TENSE.match(rest) for rest in after_names)
        if tells_event and not has_details and not self.is_announced(index):
            return False
        if not is_prose(line.text):
            return True
        # A row may hold prose, but opens with its date, its number or its person.
        opens_with_name = any(name.is_full and name.start - line.start < 5 for name in self.names[index])
        if self.is_announced(index):
            is_listed = follows_row or before.is_bullet
            return tables.opens_row(line) or (is_listed and opens_with_name and Sign.PERSON in signs)
        is_entry = (
            tables.opens_row(line) or opens_with_name or line.is_bullet or bool(_LABEL.match(line.text))
        )
        is_sentence = line.ends_sentence and not has_details
        return is_entry and bool(signs & _IDENTIFYING) and not is_sentence

    def ends_table(self, row: int, next_row: int) -> bool:
        """Return True if something between two rows shows that they are not of one table."""
        if self.numbered.issuperset(range(row + 1, next_row + 1)):
            return False
        if next_row - row > tables.LONGEST_CELL:
            return True
        if self.lines[next_row].after_gap and "\t" in self.lines[row].text + self.lines[next_row].text:
            return True
        for index in range(row + 1, next_row):
            line = self.lines[index]
            heads_columns = is_title(line.text) and (line.after_gap or len(line.text.split()) > 2)
            is_field = bool(_LABEL.match(line.text))
            if (
                tables.memo_resumes(self.lines, index)
                or line.text.endswith(":")
                or (heads_columns and not is_field)
            ):
                return True
        return False

    def runs_of_rows(self) -> list[list[int]]:
        runs: list[list[int]] = []
        for index in range(len(self.lines)):
            if not self.is_row(index, follows_row=bool(runs) and runs[-1][-1] == index - 1):
                continue
            if not runs or self.ends_table(runs[-1][-1], index):
                runs.append([])
            runs[-1].append(index)
        return runs

    def above(self, first_row: int, floor: int) -> tuple[str, str]:
        """Return the headings over a table, and the words that say what it lists."""
        headings: list[str] = []
        for line in reversed(self.lines[max(floor, first_row - tables.MOST_HEADING_LINES) : first_row]):
            if _HEADER_LINE.match(line.text):
                break
            if line.ends_sentence or line.text.endswith(":") or is_prose(line.text):
                announced = _LEAD_IN.search(line.text)
                return " ".join(headings), announced[0] if announced else ""
            headings.insert(0, line.text)
        return " ".join(headings), ""

    def table(self, rows: list[int], floor: int) -> _Table:
        first, last = tables.first_line(self.lines, rows[0], floor), tables.last_line(self.lines, rows)
        inside = range(rows[0], last + 1)
        signs = Counter(sign for index in inside for sign in self.signs(index))
        headings, lead_in = self.above(rows[0], floor)
        labels = [label for index in inside for label in _LABEL.findall(self.lines[index].text)]
        tabbed = sum("\t" in self.lines[index].text for index in inside)
        contents = Contents(signs, " ".join([headings, *labels]), lead_in, tabbed)
        holds = judge(contents)
        only = self.lines[rows[0]]
        is_sentence = len(rows) == 1 and "\t" not in only.text and (only.ends_sentence or is_prose(only.text))
        # One form alone is an application's cover sheet, unless a label says otherwise.
        is_cover_sheet = contents.rows == 1 and labels and not PRIVATE_ROLE.search(contents.headings)
        if is_sentence or (is_cover_sheet and not contents.is_about_homes):
            holds = Holds.UNKNOWN
        if holds is Holds.UNKNOWN and self.is_announced(rows[0]) and contents.may_hold_people:
            holds = Holds.PRIVATE_PEOPLE
        # The City's own weekly logs are known by their case numbers, whatever their free text says.
        numbered = [self.lines[index].text for index in rows if Sign.REFERENCE in self.signs(index)]
        if sum(count_rows("\n".join(numbered)).values()) >= ROWS_THAT_MAKE_A_LOG:
            holds = Holds.PRIVATE_PEOPLE
        return _Table(first, rows[0], last, signs, row_count(signs), holds)

    def follows_attachment(self, log: _Table, index: int) -> bool:
        """Return True if the memo takes up again at this line, after an attached log."""
        line = self.lines[index]
        if tables.is_total(line) or tables.opens_paragraph(self.lines, index):
            return True
        is_sentence = line.after_gap and line.ends_sentence and line.text[0].isupper()
        # The last row of a long log may end in a long complaint.
        return log.rows < ROWS_OF_AN_ATTACHMENT and (is_sentence or tables.memo_resumes(self.lines, index))

    def continues(self, log: _Table, table: _Table) -> bool:
        """Return True if a table is more of the log before it, after a page break or a long cell."""
        between = range(log.last + 1, table.first)
        if self.is_announced(log.last):
            resumes = any(tables.opens_paragraph(self.lines, index) for index in between)
            return table.holds is Holds.PRIVATE_PEOPLE and not resumes
        if table.holds is Holds.PUBLIC_MATTERS or not table.signs.keys() & _IDENTIFYING:
            return False
        # After a page break the headings are the same again. Other headings open another table.
        known = {line.text for line in self.lines[log.first : log.last + 1]}
        above = self.lines[log.last + 1 : table.first_row]
        if any(line.after_gap and is_title(line.text) and line.text not in known for line in above):
            return False
        if len(between) > tables.LONGEST_CELL or any(
            _COUNT.fullmatch(self.lines[i].text) for i in between[1:-1]
        ):
            return False
        return not any(tables.memo_resumes(self.lines, index) for index in [*between, table.first])

    def narrative_between(self, log: _Table, table: _Table) -> int:
        """Return the number of lines between single rows, if they are the story that goes with the first."""
        between = range(log.last + 1, table.first)
        are_single = (
            table.holds is Holds.PRIVATE_PEOPLE and table.rows == 1 and (log.rows == 1 or log.narrative)
        )
        if not are_single or len(between) > LONGEST_NARRATIVE:
            return 0
        return 0 if any(tables.is_heading(self.lines, index) for index in between) else len(between)

    def with_last_narrative(self, log: _Table) -> _Table:
        last = log.last
        for line in self.lines[log.last + 1 : log.last + 1 + LONGEST_NARRATIVE * bool(log.narrative)]:
            is_long_enough = last - log.last >= log.narrative and self.lines[last].ends_sentence
            if (
                is_long_enough
                or (line.after_gap and last > log.last)
                or tables.is_heading(self.lines, last + 1)
            ):
                break
            last += 1
        return replace(log, last=last)

    def as_attached(self, log: _Table, floor: int) -> _Table:
        """Return a log that the cover announced, with all around it that is not the memo's own text."""
        first, last = log.first, log.last
        while first > floor and self.is_announced(first - 1):
            line = self.lines[first - 1]
            is_own = (
                line.ends_sentence or line.is_bullet or is_prose(line.text) or _COUNT.fullmatch(line.text)
            )
            if is_own or _ATTACHED.search(line.text):
                break
            first -= 1
        while last + 1 < len(self.lines) and not self.follows_attachment(log, last + 1):
            last += 1
        return replace(log, first=first, last=last)

    def logs(self) -> Iterator[_Table]:
        found: list[_Table] = []
        floor, follows_log = 0, False
        for rows in self.runs_of_rows():
            table = self.table(rows, min(floor, rows[0]))
            log = found[-1] if found and (follows_log or self.is_announced(found[-1].last)) else None
            if log and self.continues(log, table):
                found[-1] = replace(log, last=table.last, rows=log.rows + table.rows)
                follows_log = True
            elif log and (narrative := self.narrative_between(log, table)):
                found[-1] = replace(
                    log, last=table.last, rows=log.rows + 1, narrative=max(narrative, log.narrative)
                )
                follows_log = True
            elif follows_log := table.holds is Holds.PRIVATE_PEOPLE:
                found.append(table)
            if (
                follows_log
                and found[-1].rows >= ROWS_OF_AN_ATTACHMENT
                and not self.is_announced(found[-1].first)
            ):
                self.cover_end = self.lines[found[-1].first].start
            floor = rows[-1] + 1
        floor = 0
        for log in found:
            whole = (
                self.as_attached(log, floor) if self.is_announced(log.last) else self.with_last_narrative(log)
            )
            floor = whole.last + 1
            yield whole


def _cover_end(text: str) -> int | None:
    """Return where a cover says that logs of the public's requests are attached, if it does."""
    cover = text[:LONGEST_COVER]
    kinds = {kind.lower().split()[0] for kind in _KIND_OF_LOG.findall(cover)}
    is_regular = re.search(r"(?i)\bweekly\b|\blogs?\b", cover)
    attached = _ATTACHED.search(cover)
    return attached.end() if attached and (len(kinds) > 1 or (kinds and is_regular)) else None


def find_logs(text: str, lines: Sequence[Line], names: Sequence[Name]) -> Iterator[Span]:
    for log in _Finder(lines, names, _cover_end(text)).logs():
        start, end = lines[log.first].start, lines[log.last].end
        yield Span(start, end, "log", sum(count_rows(text[start:end]).values()) or log.rows)
