"""What passes 3 to 5 read and return, whichever engine runs them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from reno_build.collection import Collection
from reno_memos.knowledge.city import working_city
from reno_memos.knowledge.records import (
    Amount,
    Memo,
    MemoDate,
    Mention,
    Relationship,
    Section,
    Statement,
    Suggestion,
)
from reno_memos.knowledge.statements import calendar_of
from reno_memos.language.times import Calendar


@dataclass(frozen=True)
class Reading:
    """One memo, with what the passes have found in it so far. `sections` has no header and no log."""

    memo: Memo
    sections: tuple[Section, ...]
    statements: tuple[Statement, ...]
    calendar: Calendar
    mentions: tuple[Mention, ...] = ()
    amounts: tuple[Amount, ...] = ()
    dates: tuple[MemoDate, ...] = ()
    suggestions: tuple[Suggestion, ...] = ()

    @property
    def source(self) -> Literal["memo", "summary"]:
        """Whose words the passages are."""
        return "memo" if self.sections else "summary"


def reading_for(memo: Memo, collection: Collection) -> Reading:
    sections = collection.sections_by_memo.get(memo.global_id, [])
    return Reading(
        memo,
        tuple(section for section in sections if section.kind in ("body", "attachment")),
        tuple(collection.statements_by_memo.get(memo.global_id, [])),
        calendar_of(memo, working_city().fiscal_year_start),
    )


@dataclass(frozen=True)
class Candidate:
    """Two memos that share a subject or a citation, with the relations that the rules read in them."""

    earlier: Reading
    later: Reading
    proposed: tuple[Relationship, ...]


class Engine(Protocol):
    """Each pass takes all memos at once, so that a paid engine can estimate its cost and batch."""

    def coreference(self, readings: Sequence[Reading]) -> list[Reading]:
        """Add mentions of kind "coreference"."""

    def entities(self, readings: Sequence[Reading]) -> list[Reading]:
        """Fill in amounts, dates and suggestions."""

    def relations(self, candidates: Sequence[Candidate]) -> list[Relationship]:
        """The relations that hold within these pairs."""
