"""Relations that follow from a memo's place in its series, with no need to read it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from reno_build.extract.entities_passages import LONGEST_SENTENCE
from reno_build.extract.linking_engine import Reading
from reno_memos.knowledge.dates import MONTH_PATTERN, long_date, period_label
from reno_memos.knowledge.records import Evidence, Memo, Relationship
from reno_memos.knowledge.text import sentences

_MONTH = re.compile(rf"\b{MONTH_PATTERN}\b")


def publication_order(memo: Memo) -> tuple[str, int, str]:
    return memo.date_published, memo.memo_id, memo.global_id


def evidence(reading: Reading, passage: str | None) -> Evidence:
    """The passage, or the title where there is none. A title is the catalog's, so it is not quoted."""
    memo = reading.memo
    return Evidence(memo.global_id, reading.source if passage else "summary", passage or memo.title)


def _period_evidence(reading: Reading) -> Evidence:
    """The first sentence that names a month, which in a recurring report says what it covers."""
    opening = (sentence for section in reading.sections[:2] for sentence in sentences(section.text[:3000]))
    dated = (text for text in opening if len(text) <= LONGEST_SENTENCE and _MONTH.search(text))
    in_title = _MONTH.search(reading.memo.title)
    return evidence(reading, None if in_title else next(dated, None))


def _covers(memo: Memo) -> str:
    return period_label(memo.period) if memo.period else long_date(memo.date_published)


def previous_issues(memos: Sequence[Memo]) -> dict[str, str]:
    """For each issue of a series, the nearest earlier one by reporting period. Replaced memos drop out."""
    series = defaultdict(list)
    for memo in sorted(memos, key=lambda m: (m.period_end or m.date_published, publication_order(m))):
        if memo.series and not memo.replaced_by:
            series[memo.series].append(memo.global_id)
    return {later: earlier for ids in series.values() for earlier, later in pairwise(ids)}


def series_relations(readings: Sequence[Reading]) -> Iterator[Relationship]:
    by_id = {reading.memo.global_id: reading for reading in readings}
    for later_id, earlier_id in previous_issues([reading.memo for reading in readings]).items():
        earlier, later = by_id[earlier_id], by_id[later_id]
        reason = (
            f"In the series {later.memo.series}, the issue of {_covers(earlier.memo)} is the nearest "
            f"loaded one before that of {_covers(later.memo)}."
        )
        shown = (_period_evidence(earlier), _period_evidence(later))
        yield Relationship(earlier_id, later_id, "precedes", reason, "rules", evidence=shown)
    for old_id, old in by_id.items():
        if new := by_id.get(old.memo.replaced_by or ""):
            shown = (evidence(new, None), evidence(old, None))
            reason = f"{new.memo.global_id} is a correction that replaces {old_id}."
            yield Relationship(new.memo.global_id, old_id, "references", reason, "rules", evidence=shown)
