"""Relations that follow from a memo's place in its series, with no need to read it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import pairwise

from reno_build.extract.engine import Reading
from reno_memos.knowledge.records import Evidence, Memo, Relationship
from reno_memos.language.periods import MONTH_NAMES, long_date, period_label


def publication_order(memo: Memo) -> tuple[str, int, str]:
    return memo.date_published, memo.memo_id, memo.global_id


def evidence(reading: Reading, passage: str | None) -> Evidence:
    """The passage, or the title where there is none. A title may be the listing's, so it is not quoted."""
    memo = reading.memo
    return Evidence(memo.global_id, reading.source if passage else "summary", passage or memo.title)


def _period_evidence(reading: Reading) -> Evidence:
    """The first sentence that names the month in which the issue's period ends."""
    memo = reading.memo
    month = MONTH_NAMES[date.fromisoformat(memo.period_end or memo.date_published).month - 1]
    sentences = (one.text for one in reading.statements if one.source == "memo" and one.is_prose)
    return evidence(reading, next((text for text in sentences if month in text), None))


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
