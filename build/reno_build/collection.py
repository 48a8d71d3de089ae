"""Everything that goes into reno.db. Each stage of the build takes a collection and returns a fuller one."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol, TypeVar

from reno_memos.knowledge import records


class _OfMemo(Protocol):
    @property
    def global_id(self) -> str: ...


Row = TypeVar("Row", bound=_OfMemo)


def by_memo(rows: Iterable[Row]) -> dict[str, list[Row]]:
    """The rows of each memo; an empty list for a memo with none."""
    grouped: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        grouped[row.global_id].append(row)
    return grouped


@dataclass(frozen=True)
class Collection:
    memos: tuple[records.Memo, ...] = ()
    sections: tuple[records.Section, ...] = ()
    log_counts: tuple[records.LogCount, ...] = ()
    categories: tuple[records.Category, ...] = ()
    mentions: tuple[records.Mention, ...] = ()
    amounts: tuple[records.Amount, ...] = ()
    dates: tuple[records.MemoDate, ...] = ()
    suggestions: tuple[records.Suggestion, ...] = ()
    relationships: tuple[records.Relationship, ...] = ()
    threads: tuple[records.Thread, ...] = ()
    thread_months: tuple[records.ThreadMonth, ...] = ()
    flags: tuple[records.Flag, ...] = ()
    decisions: tuple[records.Decision, ...] = ()
    series: tuple[records.Series, ...] = ()
    metrics: tuple[records.Metric, ...] = ()
    points: tuple[records.MetricPoint, ...] = ()
    workings: tuple[records.Working, ...] = ()
    commitments: tuple[records.Commitment, ...] = ()
    findings: tuple[records.Finding, ...] = ()
    listing: tuple[records.ListingEntry, ...] = ()
    documents: tuple[records.DocumentFile, ...] = ()
    cuts: tuple[records.Cut, ...] = ()
    statements: tuple[records.Statement, ...] = ()
    meeting_items: tuple[records.MeetingItem, ...] = ()
    meeting_outcomes: tuple[records.MeetingOutcome, ...] = ()
    ward_mentions: tuple[records.WardMention, ...] = ()
    # The date of the newest memo that is not dated in the future.
    today: str | None = None
    connections: tuple[records.Connection, ...] = ()
    # The memos that the catalog describes. Any other is new.
    catalogued: frozenset[str] = frozenset()
    background: tuple[records.Background, ...] = ()

    @cached_property
    def memo_by_id(self) -> dict[str, records.Memo]:
        return {memo.global_id: memo for memo in self.memos}

    @cached_property
    def sections_by_memo(self) -> dict[str, list[records.Section]]:
        return by_memo(self.sections)

    @cached_property
    def statements_by_memo(self) -> dict[str, list[records.Statement]]:
        return by_memo(self.statements)

    def quotable(self, global_id: str) -> list[records.Statement]:
        """Return the statements of a memo that are in the City's own words."""
        return [one for one in self.statements_by_memo[global_id] if one.source == "memo"]
