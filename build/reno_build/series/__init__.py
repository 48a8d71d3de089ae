"""Places each memo in its recurring report, with the period that it covers, and finds reissued memos."""

import re
from collections import defaultdict
from dataclasses import replace
from datetime import date

from reno_build.collection import Collection
from reno_build.context import Context
from reno_build.documents.header import is_boilerplate
from reno_build.series.titles import (
    CORRECTION,
    Cadence,
    Issue,
    Reports,
    bare_title,
    named_quarter,
    read_hints,
    title_period,
)
from reno_memos.knowledge.records import Memo, Series
from reno_memos.language.periods import Period, find_dates, join_ranges
from reno_memos.language.sentences import sentences
from reno_memos.language.words import fold, stems

_OPENING_LENGTH = 700
_REISSUE_DAYS = 60
_LENGTHS: dict[Cadence | None, range] = {
    "weekly": range(3, 16),
    "monthly": range(20, 63),
    "quarterly": range(75, 130),
    "yearly": range(350, 380),
    None: range(3, 380),
}
_AGENDA_ITEM = re.compile(r"\b(?:agenda|items? [A-Z]\.?\d|staff report)", re.I)
_SAYS_REISSUED = re.compile(
    r"\b(?:this|the following)\b[^.]{0,40}\b(?:replaces|supersedes|corrects|reissues)\b[^.]{0,60}"
    r"\b(?:memo|memorandum|report|version|update)\b"
    r"|\bthis (?:is a )?(?:corrected|revised) (?:memo|report|version)",
    re.I,
)


def find_reports(collection: Collection) -> Reports:
    """The recurring reports among all that is loaded or listed. Ask it `.issue(title, published)`."""
    titles = [(memo.title, memo.date_published) for memo in collection.memos]
    days = {memo.global_id: memo.date_published for memo in collection.memos}
    titles += [
        (entry.title, days.get(entry.global_id or "", entry.date or "")) for entry in collection.listing
    ]
    # A guessed title is often the same line of letterhead on every memo.
    guessed = {each.text for each in collection.suggestions if each.kind == "title"}
    telling = [(title, day) for title, day in titles if title not in guessed and not is_boilerplate(title)]
    return Reports([(title, date.fromisoformat(day)) for title, day in telling if day], read_hints())


def listed_issues(collection: Collection) -> dict[int, Issue]:
    """For each listed document that is an issue of a recurring report, by `doc_id`: which, and its period."""
    reports = find_reports(collection)
    return {
        entry.doc_id: issue
        for entry in collection.listing
        if entry.date and (issue := reports.issue(entry.title, date.fromisoformat(entry.date)))
    }


def _opening(collection: Collection, memo: Memo) -> str:
    sections = collection.sections_by_memo.get(memo.global_id, [])
    body = " ".join(section.text[:_OPENING_LENGTH] for section in sections if section.kind == "body")
    return fold(body or memo.tldr or "")[:_OPENING_LENGTH]


def _titles_within(collection: Collection, memo: Memo) -> list[str]:
    """Return the lines that may name the report, where the subject is no more than "November Report"."""
    if not is_boilerplate(bare_title(memo.title)):
        return []
    sections = collection.sections_by_memo.get(memo.global_id, [])
    text = "\n".join(f"{one.heading or ''}\n{one.text}" for one in sections if one.kind != "header")
    return [line for line in text[:_OPENING_LENGTH].splitlines() if line.isupper()]


def _opening_period(opening: str, published: date, cadence: Cadence | None) -> Period | None:
    """The first recent period of the right length, or else the day that the memo takes stock on."""
    spans = join_ranges(opening, find_dates(opening, published))
    recent = [
        span for span in spans if span.period.first <= published and (published - span.period.last).days < 150
    ]
    for span in recent:
        if (span.period.last - span.period.first).days + 1 in _LENGTHS[cadence]:
            return span.period
    return next((span.period for span in recent if opening[: span.start].lower().endswith("as of ")), None)


def _placed(memo: Memo, titles: list[str], opening: str, reports: Reports) -> tuple[Memo, Issue | None]:
    published = date.fromisoformat(memo.date_published)
    issue = next(filter(None, (reports.issue(title, published) for title in titles)), None)
    period = Period.parse(memo.period or "")
    if issue and not memo.period:
        titled = (title_period(title, published, issue.cadence) for title in titles)
        period = next(filter(None, titled), None) or _opening_period(opening, published, issue.cadence)
        period = period or named_quarter(memo.title, published)
    if period:
        first, last = period.first.isoformat(), period.last.isoformat()
        memo = replace(memo, period=period.key, period_start=first, period_end=last)
    return replace(memo, series=memo.series or (issue.series if issue else None)), issue


def _subject(memo: Memo) -> object:
    """What a memo and its reissue have in common."""
    return memo.series or frozenset(stems(bare_title(memo.title))) - {"updat", "memo"}


def _reissued(memo: Memo, titles: list[str], opening: str, earlier: list[Memo]) -> Memo | None:
    """The memo that this one reissues, among the earlier ones on its subject."""
    saying = " ".join(sentence for sentence in sentences(opening) if _SAYS_REISSUED.search(sentence))
    if _AGENDA_ITEM.search(" ".join([*titles, saying])):
        return None
    published = date.fromisoformat(memo.date_published)
    spans = find_dates(" ".join([*titles, saying]), published)
    named = {span.period.key for span in spans if span.has_day}
    if not (saying or any(map(CORRECTION.search, titles))):
        # With no word of correction, it must cover the same period under the other's date.
        again = (other for other in reversed(earlier[-5:]) if memo.period and other.period == memo.period)
        return next((other for other in again if other.date_published in named), None)
    for other in reversed(earlier):
        if memo.period and other.period:
            if memo.period == other.period:
                return other
        elif other.date_published in named or (
            not memo.series and (published - date.fromisoformat(other.date_published)).days <= _REISSUE_DAYS
        ):
            return other
    return None


def _marked_as_replaced(
    memos: list[Memo], titles: dict[str, list[str]], openings: dict[str, str]
) -> list[Memo]:
    def order(memo: Memo) -> tuple[str, bool, int]:
        return memo.date_published, any(map(CORRECTION.search, titles[memo.global_id])), memo.memo_id

    earlier: dict[object, list[Memo]] = defaultdict(list)
    replacements = {}
    for memo in sorted(memos, key=order):
        same_subject = earlier[_subject(memo)]
        if old := _reissued(memo, titles[memo.global_id], openings[memo.global_id], same_subject):
            replacements[old.global_id] = memo.global_id
        same_subject.append(memo)
    return [replace(memo, replaced_by=memo.replaced_by or replacements.get(memo.global_id)) for memo in memos]


def add_series(collection: Collection, context: Context) -> Collection:
    reports = find_reports(collection)
    titles = {memo.global_id: [memo.title, *_titles_within(collection, memo)] for memo in collection.memos}
    for entry in collection.listing:
        if entry.global_id in titles:
            titles[entry.global_id].append(entry.title)
    openings = {memo.global_id: _opening(collection, memo) for memo in collection.memos}
    placed = [
        _placed(memo, titles[memo.global_id], openings[memo.global_id], reports) for memo in collection.memos
    ]
    cadences = {memo.series: issue.cadence for memo, issue in placed if issue}
    memos = _marked_as_replaced([memo for memo, _ in placed], titles, openings)

    issues: dict[str, list[str]] = defaultdict(list)
    for memo in sorted(memos, key=lambda memo: (memo.period_end or memo.date_published, memo.date_published)):
        if memo.series and not memo.replaced_by:
            issues[memo.series].append(memo.global_id)
    series = tuple(Series(name, cadences.get(name), tuple(ids)) for name, ids in sorted(issues.items()))
    return replace(collection, memos=tuple(memos), series=series)
