"""Dates that cannot be right: a weekday that does not match, or a header from the wrong year."""

import re
from collections.abc import Iterator

from reno_build.citing import finding_id, named_memo, published, topic
from reno_build.collection import Collection
from reno_build.hooks import hookimpl
from reno_memos.knowledge.records import Evidence, Finding, Memo
from reno_memos.language.periods import MONTH_PATTERN, find_dates, long_date
from reno_memos.language.sentences import sentences

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_WEEKDAY_AND_DATE = re.compile(rf"\b({'|'.join(WEEKDAYS)}),? ({MONTH_PATTERN} \d\d?\b(?:, 20\d\d)?)")
_HEADER_DATE = re.compile(rf"DATE:\s*({MONTH_PATTERN}\s+\d\d?,\s+20\d\d)")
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


def _wrong_weekdays(memo: Memo, text: str) -> Iterator[Finding]:
    for sentence in sentences(text) if _WEEKDAY_AND_DATE.search(text) else ():
        for weekday, written in _WEEKDAY_AND_DATE.findall(sentence):
            for span in find_dates(written, published(memo)):
                day = span.period.first
                # Without a year, only a recent date is sure to be the one meant.
                is_sure = span.has_year or abs((day - published(memo)).days) < 120
                if is_sure and WEEKDAYS[day.weekday()] != weekday:
                    claim = (
                        f"calls {long_date(day)} a {weekday}, but that day was a {WEEKDAYS[day.weekday()]}"
                    )
                    yield _finding(memo, claim, sentence, day.isoformat())


def _wrong_header(memo: Memo, text: str) -> Iterator[Finding]:
    if match := _HEADER_DATE.search(text):
        for span in find_dates(match[1], published(memo)):
            if abs((span.period.first - published(memo)).days) > DAYS_OFF:
                claim = f"is dated {long_date(span.period.first)} in its own header"
                yield _finding(memo, claim, " ".join(match[0].split()), "header")


@hookimpl
def detect_findings(collection: Collection) -> Iterator[Finding]:
    for section in collection.sections:
        memo = collection.memo_by_id[section.global_id]
        if not memo.replaced_by and section.kind in ("header", "body"):
            yield from (_wrong_header if section.kind == "header" else _wrong_weekdays)(memo, section.text)
