"""Dates that cannot be right: a weekday that does not match, or a header from the wrong year."""

from collections.abc import Iterator
from itertools import pairwise

from reno_build.citing import finding_id, named_memo, published, topic
from reno_build.collection import Collection
from reno_build.findings.detectors.points import calendar_for
from reno_build.hooks import hookimpl
from reno_memos.knowledge.records import Evidence, Finding, Memo, Statement
from reno_memos.knowledge.statements import reading_of
from reno_memos.language.periods import find_dates, long_date
from reno_memos.language.words import squash

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
# Without a year, only a date within this many days is sure to be the one meant.
DAYS_SURE = 120
# A header may be some days before publication. This many is a slip of the year.
DAYS_OFF = 300


def _finding(memo: Memo, claim: str, passage: str, about: str) -> Finding:
    return Finding(
        finding_id("self_contradiction", memo.global_id, about),
        "self_contradiction",
        f"The {named_memo(memo)} {claim}.",
        (memo.global_id,),
        "computed",
        subject=topic(memo.title),
        importance=0.3,
        date=memo.date_published,
        evidence=(Evidence(memo.global_id, "memo", passage),),
    )


def _wrong_weekdays(memo: Memo, statement: Statement) -> Iterator[Finding]:
    tokens = [token for token in reading_of(statement, calendar_for(memo)).tokens if token.word != ","]
    for weekday, written in pairwise(tokens):
        said, period = weekday.word.title(), written.period
        if said not in WEEKDAYS or not period or period.first != period.last:
            continue
        day, actual = period.first, WEEKDAYS[period.first.weekday()]
        if actual != said and (written.has_year or abs((day - published(memo)).days) < DAYS_SURE):
            claim = f"calls {long_date(day)} a {said}, but that day was a {actual}"
            yield _finding(memo, claim, statement.text, day.isoformat())


def _wrong_header(memo: Memo, header: str) -> Iterator[Finding]:
    _, label, rest = squash(header).partition("DATE: ")
    for span in find_dates(rest, published(memo))[:1]:
        if not span.start and abs((span.period.first - published(memo)).days) > DAYS_OFF:
            claim = f"is dated {long_date(span.period.first)} in its own header"
            yield _finding(memo, claim, label + rest[: span.end], "header")


@hookimpl
def detect_findings(collection: Collection) -> Iterator[Finding]:
    for memo in (memo for memo in collection.memos if not memo.replaced_by):
        for section in collection.sections_by_memo[memo.global_id]:
            if section.kind == "header":
                yield from _wrong_header(memo, section.text)
        for statement in collection.statements_by_memo[memo.global_id]:
            if statement.part == "body" and statement.periods and "day" in statement.text:
                yield from _wrong_weekdays(memo, statement)
