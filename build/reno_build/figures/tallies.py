"""Counts what a memo lists entry by entry and never totals."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from reno_build.figures.layout import Block
from reno_build.figures.reading import Reading, period_in, tidy
from reno_memos.knowledge.records import LogCount, Memo
from reno_memos.language.periods import Period
from reno_memos.language.words import stem

_FEWEST_ENTRIES = 5


def is_diary_entry(heading: str, covers: Period) -> bool:
    """Whether a heading opens the account of one day within the memo's period."""
    day = period_in(heading, covers) if re.match(r"(?:\w+day,? )?\w+\.? \d", heading) else None
    return bool(day and day.first == day.last and day != covers and covers.contains(day))


def diary_tallies(parts: Sequence[Block], covers: Period) -> Iterator[Reading]:
    """The number of daily entries, and the sum over them of each thing that they count."""
    entries = 0
    sums: Counter[str] = Counter()
    marker = None
    for block in parts:
        if block.kind != "item" and is_diary_entry(block.label, covers):
            entries += 1
        elif entries and block.kind == "item" and (count := re.match(r"(\d{1,6}) ([A-Za-z]+)", block.text)):
            # Bullets of another mark break these down, and would count them twice.
            marker = marker or block.marker
            sums[stem(count[2].lower())] += int(count[1]) if block.marker == marker else 0
    if entries >= _FEWEST_ENTRIES:
        yield Reading(
            "daily entries", entries, "number", covers, "check", None, note="counted from the daily entries"
        )
        for noun, total in sums.items():
            yield Reading(
                f"daily {noun}",
                total,
                "number",
                covers,
                "check",
                None,
                note="added up from the daily entries",
            )


def roster_tallies(parts: Sequence[Block], covers: Period) -> Iterator[Reading]:
    """Under a caption that recurs, such as "Current Vacancies:", the number of entries in the whole memo."""
    captions = Counter(block.label for block in parts if block.kind == "short" and block.label.endswith(":"))
    fields: dict[str, Counter[str]] = defaultdict(Counter)
    caption = None
    for block in parts:
        if captions[block.label] >= _FEWEST_ENTRIES:
            caption = block.label
        elif caption and block.kind != "item" and (field := re.match(r"([A-Z][\w ]{1,25}): \S", block.text)):
            fields[caption][field[1]] += 1
    # The field that marks an entry is the one that every caption has.
    shared = set.intersection(*map(set, fields.values())) if len(fields) > 1 else set()
    if len(shared) == 1:
        (name,) = shared
        for caption, counts in fields.items():
            note = f"counted from the {name.lower()} lines under each such heading"
            yield Reading(
                tidy(caption),
                counts[name],
                "number",
                covers,
                "tally",
                None,
                prominent=True,
                firm=True,
                note=note,
            )


def log_tallies(memo: Memo, logs: Sequence[LogCount]) -> Iterator[Reading]:
    if covers := Period.parse(memo.period or ""):
        for log in logs:
            label, note = log.name[:1].lower() + log.name[1:], "counted from the attached log"
            yield Reading(
                label, log.row_count, "number", covers, "tally", None, prominent=True, firm=True, note=note
            )
