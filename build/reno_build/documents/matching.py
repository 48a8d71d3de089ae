"""Matches a document to a catalog row or a listing entry by its header, where its file name does not say."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache

from reno_build.documents.header import Header
from reno_build.documents.likeness import subjects_alike
from reno_build.documents.parsing import ParsedDocument
from reno_memos.knowledge.records import ListingEntry
from reno_memos.language.periods import Period, find_dates, without_dates
from reno_memos.language.words import fold, stems, words

# The City publishes a memo on its date or a few days after.
DAYS_TO_PUBLICATION = range(-1, 6)
# A header's date further than this from the day of publication is a slip.
MOST_DAYS_TO_PUBLICATION = 45
LIKENESS_ON_THE_DAY, LIKENESS_ON_ANOTHER_DAY = 0.5, 0.75
_COMMON = frozenset(stems("update program project report monthly city reno memo annual regarding fy"))


@dataclass(frozen=True)
class Publication:
    """A memo that is known to be published: a catalog row, a listing entry, or both."""

    date: str | None
    title: str
    doc_id: int | None
    url: str | None
    global_id: str | None = None
    authors: tuple[str, ...] = ()
    is_listed: bool = False
    # The numbers of the addresses that it had before.
    former_numbers: frozenset[int] = frozenset()

    @property
    def numbers(self) -> frozenset[int]:
        return self.former_numbers | {self.doc_id} if self.doc_id else self.former_numbers


def date_fault(header: Header) -> str | None:
    """Why the header's date cannot be right, going by the header alone."""
    if not header.date:
        return None
    day = date.fromisoformat(header.date)
    subject = header.subject or ""
    periods = [span.period for span in find_dates(subject, day) if span.has_year]
    looks_back = re.search(r"(?i)\b(?:outcomes|reports?|results|updates?|statistics)\b", subject)
    if looks_back and periods and (periods[0].first - day).days > 200 and periods[0].is_month:
        return f"its subject reports on {periods[0].label}"
    return None


@lru_cache(maxsize=50_000)
def likely_date(header: Header) -> str | None:
    """The header's date, mended if it cannot be right. The usual slip is to write last year's number."""
    if not header.date or not date_fault(header) or header.date.endswith("-02-29"):
        return header.date
    return f"{int(header.date[:4]) + 1}{header.date[4:]}"


# Each title is compared with every other of its week, so it is read once.
@lru_cache(maxsize=4_000)
def _telling(title: str) -> frozenset[str]:
    spaced = re.sub(r"(?<=[A-Za-z])(?=[0-9])", " ", without_dates(fold(title)))
    return frozenset(stems(spaced)) - _COMMON


def _likeness(subject: str, title: str) -> float:
    ours, theirs = set(_telling(subject)), set(_telling(title))
    # A listing may shorten a name to its initials.
    for first, second, text in ((ours, theirs, subject), (theirs, ours, title)):
        capitalised = re.findall(r"\b[A-Z][a-z]+", text)
        for start in range(len(capitalised) - 2):
            run = capitalised[start : start + 3]
            if (initials := "".join(word[0] for word in run).lower()) in second:
                first.difference_update(stems(" ".join(run)))
                first.add(initials)
    if not ours or not theirs:
        return float(words(subject) == words(title))
    return 2 * len(ours & theirs) / (len(ours) + len(theirs))


@lru_cache(maxsize=4_000)
def _periods(text: str, near: date) -> tuple[Period, ...]:
    return tuple(span.period for span in find_dates(fold(text), near))


def _surnames(names: Iterable[str]) -> set[str]:
    return {word for name in names for word in words(name)[-1:]}


def _score(document: ParsedDocument, day: date, publication: Publication) -> float:
    """How well they agree, or 0 where they cannot be one memo."""
    assert publication.date
    header, days_later = document.header, (date.fromisoformat(publication.date) - day).days
    likeness = _likeness(header.subject or "", publication.title)
    ours, theirs = _surnames(header.authors), _surnames(publication.authors)
    strict = days_later or (ours and theirs and not ours & theirs)
    if likeness < (LIKENESS_ON_ANOTHER_DAY if strict else LIKENESS_ON_THE_DAY):
        return 0
    # Issues of one series differ in their dates alone.
    in_subject, in_title = _periods(header.subject or "", day), _periods(publication.title, day)
    if in_subject and in_title and not any(a.overlaps(b) for a in in_subject for b in in_title):
        return 0
    if in_title and not in_subject and in_title[0].first == in_title[0].last:
        issued = in_title[0].first
        covered = [period.last for period in _periods(document.opening[:400], day) if period.last <= day]
        if issued > day or issued < max(covered, default=issued):
            return 0
    return likeness - abs(days_later) / 20


def has_last_years_date(document: ParsedDocument, row: Publication) -> bool:
    """Return True if the document is this row's memo, with last year's number in its header alone."""
    if not document.header.date or not row.date:
        return False
    written = date.fromisoformat(document.header.date)
    meant = written + timedelta(days=365)
    if (date.fromisoformat(row.date) - meant).days not in DAYS_TO_PUBLICATION:
        return False
    named = [span.period.first for span in find_dates(fold(document.opening), meant) if span.has_year]
    distances = [min((abs(day - each) for each in named), default=timedelta()) for day in (meant, written)]
    return distances[0] <= distances[1] and _score(document, meant, row) > 0


def _has_same_words(first: str, second: str) -> bool:
    return words(first) == words(second)


def _is_reworded(first: str, second: str) -> bool:
    return subjects_alike(first, second) and _likeness(first, second) >= LIKENESS_ON_ANOTHER_DAY


def match_titles(
    known: Mapping[str, tuple[str, str]], entries: Iterable[ListingEntry]
) -> dict[str, ListingEntry]:
    """Return the entry that has each memo's date and title, where neither could be mistaken for another."""
    by_day = defaultdict(list)
    for entry in entries:
        by_day[entry.date].append(entry)
    matched: dict[str, ListingEntry] = {}
    for is_same in (_has_same_words, _is_reworded):
        used = set(matched.values())
        pairs = [
            (key, entry)
            for key, (day, title) in known.items()
            for entry in by_day.get(day, ())
            if key not in matched and entry not in used and is_same(title, entry.title)
        ]
        uses = Counter(side for pair in pairs for side in pair)
        matched |= {key: entry for key, entry in pairs if uses[key] == uses[entry] == 1}
    return matched


def match_headers(
    documents: Mapping[int, ParsedDocument], publications: Iterable[Publication]
) -> dict[int, Publication]:
    """The publication of each document that has one, best matches first and each used once."""
    by_day = defaultdict(list)
    for publication in publications:
        by_day[publication.date].append(publication)
    pairs = []
    for key, document in documents.items():
        if not document.header.date or not document.header.subject:
            continue
        day = date.fromisoformat(likely_date(document.header) or document.header.date)
        covers = min(_periods(document.opening[:400], day), default=Period(day, day))
        for days in DAYS_TO_PUBLICATION:
            for publication in by_day.get((day + timedelta(days)).isoformat(), ()):
                if score := _score(document, day, publication):
                    pairs.append(((-score, covers, key, publication.doc_id or 0), key, publication))
    matched: dict[int, Publication] = {}
    used = set()
    for _, key, publication in sorted(pairs, key=lambda pair: pair[0]):
        if key not in matched and publication not in used:
            matched[key] = publication
            used.add(publication)
    return matched
