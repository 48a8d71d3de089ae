"""What each line of a table holds, and whether a table with such rows is a log of private people."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from statistics import median_high

from reno_build.documents.lines import Line
from reno_build.documents.privacy import vocabulary
from reno_build.documents.privacy.people import ADDRESS, CONTACT, Name, could_be_surname, is_given_name
from reno_build.documents.privacy.tables import DAY, REFERENCE

ROWS_THAT_MAKE_A_LOG = 3


class Sign(Enum):
    PERSON = auto()
    TWO_PEOPLE = auto()
    # A given name alone, or initials.
    PART_OF_NAME = auto()
    # Two capitalised words, which a heading may show to be a name.
    LIKE_A_NAME = auto()
    OFFICIAL = auto()
    ADDRESS = auto()
    CONTACT = auto()
    REFERENCE = auto()
    DAY = auto()
    NUISANCE = auto()
    REQUEST = auto()
    BUSINESS = auto()
    PLACE_OR_WORKS = auto()
    MONEY = auto()


class Holds(Enum):
    PRIVATE_PEOPLE = auto()
    PUBLIC_MATTERS = auto()
    UNKNOWN = auto()


# A line with one of these may be a row.
ROW_SIGNS = frozenset(
    {Sign.PERSON, Sign.PART_OF_NAME, Sign.OFFICIAL, Sign.ADDRESS, Sign.CONTACT, Sign.REFERENCE, Sign.DAY}
)
_PATTERNS = {
    Sign.OFFICIAL: re.compile(r"@[\w.-]+\.(?:gov|us)\b"),
    Sign.CONTACT: CONTACT,
    Sign.REFERENCE: REFERENCE,
    Sign.DAY: DAY,
    Sign.PART_OF_NAME: re.compile(
        r"(?<![\w.])(?!U\.S|P\.[OEM]|A\.M)[A-Z]\. ?[A-Z]\.(?!\w)|\bClient (?:#?\d+|[A-Z])\b"
    ),
    Sign.NUISANCE: vocabulary.NUISANCE,
    Sign.REQUEST: vocabulary.REQUEST,
    Sign.BUSINESS: vocabulary.BUSINESS,
    Sign.PLACE_OR_WORKS: vocabulary.PLACE_OR_WORKS,
    Sign.MONEY: re.compile(r"\$\s?\d"),
}
_TWO_CAPITALISED = re.compile(r"(?<![\w'’-])(?=([A-ZÀ-Þ](?:[^\W\d_]+|\.))(,?) ([A-ZÀ-Þ][^\W\d_]+))")


def _name_signs(text: str) -> set[Sign]:
    """Return the signs of names as lists write them: "Doe, Jane", "J. Doe", or a name that we do not know."""
    signs = set()
    for first, comma, second in _TWO_CAPITALISED.findall(text):
        if could_be_surname(second) and (first.endswith(".") or could_be_surname(first)):
            is_listed = is_given_name(second) if comma else first.endswith(".")
            signs.add(Sign.PERSON if is_listed else Sign.LIKE_A_NAME)
    return signs


def signs_of(line: Line, names: Sequence[Name]) -> set[Sign]:
    """Return what a line holds. `names` are those that begin in it."""
    text, addresses = ADDRESS.subn("#", line.text)
    signs = {sign for sign, pattern in _PATTERNS.items() if pattern.search(text)}
    private = [name for name in names if not name.is_official]
    people = sum(name.is_full for name in private)
    if addresses:
        signs.add(Sign.ADDRESS)
    if len(private) < len(names) or vocabulary.JOB_TITLE.search(text):
        signs.add(Sign.OFFICIAL)
    else:
        signs |= _name_signs(DAY.sub("#", text))
    if private:
        signs.add(Sign.PERSON if people else Sign.PART_OF_NAME)
    if sum(name.is_full for name in names) > 1:
        signs.add(Sign.TWO_PEOPLE)
    return signs


def row_count(signs: Counter[Sign]) -> int:
    """Return how many rows a table has, given how many of its lines hold each sign."""
    counts = [signs[sign] for sign in ROW_SIGNS - {Sign.OFFICIAL, Sign.PART_OF_NAME} if signs[sign]]
    return median_high(counts or [max(signs[sign] for sign in ROW_SIGNS)])


@dataclass(frozen=True)
class Contents:
    """What a table's rows hold, and what the words above it say."""

    # How many of its lines hold each sign.
    signs: Counter[Sign]
    headings: str
    lead_in: str
    # How many of its lines have tabs, and so are rows whatever they hold.
    tabbed_lines: int = 0

    @cached_property
    def rows(self) -> int:
        """The number of rows to judge by. A few names in a long table do not make it a short one."""
        commonest = max(self.signs[sign] for sign in ROW_SIGNS)
        return max(row_count(self.signs), self.tabbed_lines, commonest // 2)

    def mostly(self, *signs: Sign) -> bool:
        """Return True if half the rows or more hold one of these signs."""
        return any(self.signs[sign] >= self.rows / 2 for sign in signs)

    @property
    def names_people(self) -> bool:
        # Fewer will do than for other signs, since not every given name is known.
        return self.signs[Sign.PERSON] >= self.rows / 3

    @property
    def may_name_people(self) -> bool:
        return self.mostly(Sign.LIKE_A_NAME) and not self.mostly(Sign.BUSINESS, Sign.PLACE_OR_WORKS)

    @property
    def may_hold_people(self) -> bool:
        is_dated_name = self.signs[Sign.DAY] and self.signs[Sign.LIKE_A_NAME] and not self.signs[Sign.MONEY]
        return bool(is_dated_name) or any(
            self.signs[sign] for sign in (Sign.PERSON, Sign.CONTACT, Sign.REFERENCE)
        )

    @property
    def has_name_column(self) -> bool:
        return bool(vocabulary.ANY_PERSON.search(self.headings))

    @property
    def has_case_column(self) -> bool:
        return bool(vocabulary.CASE_COLUMN.search(self.headings))

    @property
    def is_reachable(self) -> bool:
        return self.mostly(Sign.ADDRESS, Sign.CONTACT)

    @property
    def lists_cases(self) -> bool:
        return self.mostly(Sign.REFERENCE, Sign.DAY)

    @property
    def is_about_homes(self) -> bool:
        return self.mostly(Sign.ADDRESS) and self.mostly(Sign.NUISANCE)

    @cached_property
    def is_about_work(self) -> bool:
        """Whether the words above the table explain its people as officials or firms."""
        above = f"{self.lead_in} {self.headings}"
        if vocabulary.PUBLIC_SUBJECT.search(above):
            return True
        if vocabulary.HANDLER.search(above) or vocabulary.JOB_TITLE.search(above):
            # Beside a column of names and one of addresses, the handler is someone else.
            return not (self.has_name_column and self.mostly(Sign.ADDRESS) and self.lists_cases)
        is_directory = not self.has_case_column and not self.mostly(Sign.ADDRESS, Sign.NUISANCE, Sign.REQUEST)
        return is_directory and bool(vocabulary.DEPARTMENT.search(self.headings))


def _is_headed_as_private(table: Contents) -> bool:
    above = table.headings if table.is_about_work else f"{table.lead_in} {table.headings}"
    if not vocabulary.PRIVATE_ROLE.search(above):
        return False
    if table.is_about_work and table.mostly(Sign.BUSINESS):
        return False
    if table.names_people or table.mostly(Sign.PART_OF_NAME):
        return table.is_reachable or not table.mostly(Sign.OFFICIAL)
    is_dated = table.lists_cases and not table.mostly(Sign.MONEY) and table.rows >= ROWS_THAT_MAKE_A_LOG
    are_cases = table.has_name_column or table.mostly(Sign.NUISANCE, Sign.REQUEST, Sign.REFERENCE)
    return table.may_name_people and (table.is_reachable or (is_dated and are_cases))


def _lists_complaints_about_homes(table: Contents) -> bool:
    if not table.is_about_homes:
        return False
    # A long complaint may well mention a park or a sum, so these count only against the complaints.
    complaints = table.signs[Sign.NUISANCE]
    is_no_home = table.signs[Sign.BUSINESS] + table.signs[Sign.PLACE_OR_WORKS] >= complaints
    has_sums = table.signs[Sign.MONEY] >= complaints
    if table.names_people:
        return not (has_sums and (is_no_home or table.is_about_work))
    are_cases = table.mostly(Sign.REFERENCE) or (table.lists_cases and table.has_case_column)
    is_long = are_cases and table.rows >= ROWS_THAT_MAKE_A_LOG
    return is_long and not (is_no_home or has_sums or table.signs[Sign.OFFICIAL] >= complaints)


def _is_public(table: Contents) -> bool:
    if table.mostly(Sign.BUSINESS):
        return True
    has_more_people = table.has_name_column and table.signs[Sign.PERSON] >= table.signs[Sign.PLACE_OR_WORKS]
    if table.mostly(Sign.PLACE_OR_WORKS) and not has_more_people:
        return True
    # A member of staff may stand in each row of a log. The second name then needs explaining.
    has_two_people = table.signs[Sign.PERSON] + table.signs[Sign.TWO_PEOPLE] >= table.rows * 1.5
    if has_two_people and table.is_reachable and (table.has_name_column or table.mostly(Sign.REQUEST)):
        return False
    is_case_with_person = table.names_people and table.lists_cases and table.is_reachable
    return table.is_about_work or (table.mostly(Sign.OFFICIAL) and not is_case_with_person)


def _ties_people_to_details(table: Contents) -> bool:
    if table.mostly(Sign.ADDRESS):
        unknown_names = table.may_name_people and table.has_name_column and not table.mostly(Sign.MONEY)
        return table.names_people or unknown_names
    is_about_cases = table.has_name_column and table.has_case_column
    asked = table.lists_cases and (is_about_cases or table.mostly(Sign.REQUEST, Sign.NUISANCE))
    several = table.names_people and table.signs[Sign.PERSON] > 1
    return several and (asked or table.mostly(Sign.CONTACT, Sign.REFERENCE))


def judge(table: Contents) -> Holds:
    """Return what a table holds. The surest tests come first."""
    if _is_headed_as_private(table) or _lists_complaints_about_homes(table):
        return Holds.PRIVATE_PEOPLE
    if _is_public(table):
        return Holds.PUBLIC_MATTERS
    return Holds.PRIVATE_PEOPLE if _ties_people_to_details(table) else Holds.UNKNOWN
