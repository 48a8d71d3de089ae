"""Tells from titles alone which memos are issues of one recurring report, and what period each covers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise
from statistics import median
from typing import Literal

from rapidfuzz import fuzz

from reno_memos.errors import Fault, InputError
from reno_memos.knowledge.city import registry_folders, working_city
from reno_memos.language.periods import DateSpan, Period, join_ranges
from reno_memos.language.times import Calendar, Lean, blanked, find_times
from reno_memos.language.words import STOP_WORDS, fold, singular, squash, words
from reno_memos.yaml_files import registry_file

Cadence = Literal["weekly", "monthly", "quarterly", "yearly"]

CADENCE_WORDS: dict[str, Cadence] = {
    "weekly": "weekly",
    "monthly": "monthly",
    "quarterly": "quarterly",
    "annual": "yearly",
    "yearly": "yearly",
}
# The usual number of days from one issue to the next.
GAPS: dict[Cadence, range] = {"weekly": range(5, 10), "monthly": range(24, 39), "quarterly": range(75, 111)}
FORM_WORDS = frozenset({"report", "update", "memo", "memorandum", "program", "city", "summary"})
CORRECTION = re.compile(
    r"\b(?:corrected|corrections?|revised|reissued?|amended)\b(?: memo(?:randum)?\b)?", re.I
)

# Editions are also told apart by digits alone: 3-31-26, 2026-03.
_DIGITS = re.compile(r"\b\d\d?-\d\d?-\d\d\b|\b20\d\d[-/]\d{2,4}\b")
_TALLY = re.compile(r"\b(?:reports?|outcomes|statistics|data|numbers|activity)\b", re.I)
_LOOSE_ENDS = re.compile(r"^[\W_]+|(?:[\s,:_(-]|\(\s*\)|\b(?:for|of|through|to|ending|memo)\b)+$", re.I)
# Where only the words of a date matter.
_ANY_DAY = date(2024, 6, 30)
# Any longer, and a report on the quarter ahead would be taken for one on a past quarter.
_QUARTER_LAG = timedelta(days=85)
# A word in more subjects than this points to none of them.
_COMMON_WORD = 40


@dataclass(frozen=True)
class Hint:
    name: str
    titles: tuple[str, ...] = ()
    label: str | None = None


@dataclass(frozen=True)
class Issue:
    """What a title says of its place in a recurring report."""

    series: str
    cadence: Cadence | None
    period: Period | None


@dataclass(frozen=True)
class _Subject:
    words: frozenset[str]
    cadence: Cadence | None


def read_hints() -> list[Hint]:
    hints = []
    for number, entry in enumerate(registry_file("series.yaml", registry_folders()).get("reports") or [], 1):
        match entry:
            case {"name": str(name), **rest} if (
                isinstance(titles := rest.get("titles", []), list)
                and isinstance(label := rest.get("label"), str | None)
                and set(rest) <= {"titles", "label"}
            ):
                hints.append(Hint(name, tuple(map(str, titles)), label))
            case _:
                cure = "Give it a `name`, and at most a list of `titles` and a `label`."
                raise InputError([Fault("registry/series.yaml", f"report {number}", "cannot be read", cure)])
    return hints


def _times(title: str, published: date) -> list[DateSpan]:
    """Return the times in a title. A report follows its period, so one without a year is past."""
    return find_times(title, Calendar(published), Lean.PAST)


def _quarter(title: str, published: date = _ANY_DAY) -> DateSpan | None:
    return next((span for span in _times(fold(title), published) if span.grain == "quarter"), None)


def bare_title(title: str) -> str:
    """Return the title without what changes from issue to issue."""
    text = _DIGITS.sub("", CORRECTION.sub("", fold(title).replace("_", " ")))
    times = [span for span in _times(text, _ANY_DAY) if not span.is_relative]
    return _LOOSE_ENDS.sub("", squash(blanked(text, times)))


def _subject(title: str) -> _Subject:
    subject = working_city().without_name(bare_title(title))
    found = [word for word in words(subject) if word not in STOP_WORDS]
    cadence = next((CADENCE_WORDS[word] for word in found if word in CADENCE_WORDS), None)
    kept = {singular(word) for word in found if word not in CADENCE_WORDS} - FORM_WORDS
    return _Subject(frozenset(kept), cadence or ("quarterly" if _quarter(title) else None))


def _alike(first: _Subject, second: _Subject) -> bool:
    """Whether one is the other cut short, or misspelled."""
    fewer, more = sorted((first.words, second.words), key=len)
    if fewer < more:
        return len(fewer) >= 3 and len(fewer) / len(more) > 0.55
    ours, theirs = ("".join(sorted(only)) for only in (fewer - more, more - fewer))
    return fewer == more or (ours.isalpha() and fuzz.ratio(ours, theirs) >= 83)


def title_period(title: str, published: date, cadence: Cadence | None) -> Period | None:
    """The period that a title names. "Q3" names none, since it may be the calendar's or the fiscal year's."""
    text = re.sub(r"\b(20\d\d)-(0[1-9]|1[0-2])\b(?!-)", r"\2/1/\1", fold(title).replace("_", " "))
    spans = join_ranges(text, [span for span in _times(text, published) if span.grain in ("day", "month")])
    if not spans:
        return None
    period = max((span.period for span in spans), key=lambda period: period.last - period.first)
    month = Period.month(period.last.year, period.last.month)
    if cadence == "quarterly" and month.contains(period) and period.last == month.last:
        start = month.first - timedelta(days=45)
        return Period(start.replace(day=1), period.last)
    if period.first < period.last:
        return period
    # Any other single day is the day of issue.
    return month if cadence == "monthly" and period.last in (month.first, month.last) else None


def named_quarter(title: str, published: date) -> Period | None:
    """A title's "Q3" may be the calendar's or the fiscal year's. It is the one that has lately ended."""
    if not (span := _quarter(title, published)):
        return None
    for months in (0, working_city().fiscal_year_start - 1):
        for quarter in (span.period.shifted(months + 12 * years) for years in (1, 0, -1)):
            if timedelta() <= published - quarter.last <= _QUARTER_LAG:
                return quarter
    return None


def _rhythm(days: Iterable[date]) -> Cadence | None:
    gaps = [(later - earlier).days for earlier, later in pairwise(sorted(set(days)))]
    if not gaps:
        return None
    usual = sorted(gaps)[(len(gaps) - 1) // 2] if len(gaps) < 4 else int(median(gaps))
    return next((cadence for cadence, days_apart in GAPS.items() if usual in days_apart), None)


def _recurrence(titles: Sequence[tuple[str, date]]) -> tuple[bool, Cadence | None]:
    """Whether these titles on one subject are a periodic report, and how often it comes."""
    named = Counter(cadence for title, _ in titles if (cadence := _subject(title).cadence))
    published = {day for _, day in titles}
    if named:
        cadence = named.most_common(1)[0][0]
        originals = (title.lower() for title, _ in titles if not CORRECTION.search(title))
        says_so = cadence != "yearly" and any(cadence in title for title in originals)
        return says_so or len(published) > 1, cadence
    periods = {period for title, day in titles if (period := title_period(title, day, None))}
    if len(periods) > 1 and len(periods) * 2 > len(published):
        rhythm = _rhythm(period.first for period in periods)
        tally = any(_TALLY.search(title) for title, _ in titles)
        if len(periods) > 2 or rhythm == "monthly" or tally:
            return True, rhythm or (
                "monthly" if tally and all(period.is_month for period in periods) else None
            )
    rhythm = _rhythm(published)
    if len(published) >= 3 and rhythm and all(_TALLY.search(title) for title, _ in titles):
        return True, rhythm
    return len(published) >= 6, None


class Reports:
    """The recurring reports among some titles, each given with its day of publication."""

    def __init__(self, titles: Iterable[tuple[str, date]], hints: Sequence[Hint] = ()) -> None:
        by_subject: dict[_Subject, list[tuple[str, date]]] = defaultdict(list)
        for title, day in sorted(set(titles)):
            by_subject[_subject(title)].append((title, day))
        self._group_of: dict[_Subject, _Subject] = {}
        self._by_word: dict[str, list[_Subject]] = defaultdict(list)
        hinted = {_subject(hint.name): hint.name for hint in hints}
        for hint in hints:
            for title in (hint.name, *hint.titles):
                self._add(_subject(title), _subject(hint.name))
        groups: dict[_Subject, list[tuple[str, date]]] = defaultdict(list)
        for subject in sorted(
            by_subject, key=lambda subject: (not subject.cadence, -len(by_subject[subject]))
        ):
            dated = subject.cadence or any(title_period(*entry, None) for entry in by_subject[subject])
            group = self._find(subject, loosely=bool(dated)) or subject
            if dated:
                self._add(subject, group)
            self._group_of[subject] = group
            groups[group] += by_subject[subject]
        self._reports: dict[_Subject, tuple[str, Cadence | None]] = {}
        for group, members in groups.items():
            recurs, cadence = _recurrence(members)
            name = (
                hinted.get(group) or Counter(bare_title(title) for title, _ in members).most_common(1)[0][0]
            )
            if name and (recurs or group in hinted):
                self._reports[group] = (name, cadence or group.cadence)

    def _add(self, subject: _Subject, group: _Subject) -> None:
        self._group_of[subject] = group
        for word in subject.words:
            self._by_word[word[:4]].append(subject)

    def _find(self, subject: _Subject, loosely: bool) -> _Subject | None:
        if subject in self._group_of:
            return self._group_of[subject]
        for word in sorted(subject.words):
            sharing = self._by_word[word[:4]]
            for known in sharing if len(sharing) <= _COMMON_WORD else ():
                same_pace = len({known.cadence, subject.cadence} - {None}) < 2
                if same_pace and (_alike(known, subject) if loosely else known.words == subject.words):
                    return self._group_of[known]
        return None

    def issue(self, title: str, published: date) -> Issue | None:
        """The report that one of the titles belongs to, if any, with the period where the title gives it."""
        group = self._group_of.get(_subject(title))
        if group not in self._reports:
            return None
        name, cadence = self._reports[group]
        return Issue(name, cadence, title_period(title, published, cadence))
