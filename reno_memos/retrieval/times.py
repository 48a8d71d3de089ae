"""The period that a question asks about, from the times that it names."""

import re
from datetime import timedelta
from typing import Literal

from reno_memos.language.periods import DateSpan, Period

PeriodKind = Literal["published", "reported", "either"]

_PUBLISHED = re.compile(
    r"\bpublish|\bmemos? (?:(?:are|were) (?:there )?)?(?:in|from|during|since|before|after)\b"
    r"|\b(?:memos?|reports|updates) (?:(?!say|show|mention)\S+ ){0,6}"
    r"(?:issued?|sent|send|released?|posted|dated|written|write|wrote|put out|c[ao]me out)\b",
    re.I,
)
_ABOUT_BEFORE = re.compile(r"\b(?:for|covering|covers?|about|as of)(?: the month of| the)? $", re.I)
_OPEN_ENDED = re.compile(r"\b(since|after|before|until|by|through)(?: the)? $", re.I)


def whole_period(text: str, times: list[DateSpan], covered: Period) -> Period | None:
    """One period over all that are named. "Since March" runs on to the newest memo, "before March" back."""
    if not times:
        return None
    period = Period(min(when.period.first for when in times), max(when.period.last for when in times))
    word = _OPEN_ENDED.search(text[: times[0].start]) if len(times) == 1 else None
    if word is None:
        return period
    if word[1].lower() in ("since", "after"):
        first = period.last + timedelta(1) if word[1].lower() == "after" else period.first
        return Period(first, max(first, period.last, covered.last))
    last = period.first - timedelta(1) if word[1].lower() == "before" else period.last
    # Reports look back, so the oldest memo speaks of the year before it.
    return Period(min(last, period.first, covered.first - timedelta(366)), last)


def period_kind(text: str, times: list[DateSpan]) -> PeriodKind:
    """Whether the period is when memos came out, what they report on, or could be either."""
    if times and _ABOUT_BEFORE.search(text[: times[0].start]):
        return "reported"
    return "published" if times and _PUBLISHED.search(text) else "either"
