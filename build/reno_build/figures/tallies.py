"""Counts what a memo lists entry by entry and never totals."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from reno_build.figures.outline import is_diary_entry
from reno_build.figures.reading import Reading, Setting
from reno_memos.knowledge.records import LogCount, Memo, Statement
from reno_memos.language.labels import plain_label
from reno_memos.language.periods import Period
from reno_memos.language.words import stem, words

_FEWEST_ENTRIES = 5


def _tally(label: str, count: int, period: Period, note: str) -> Reading:
    return Reading(label, count, "number", period, "tally", None, prominent=True, firm=True, note=note)


def diary_tallies(statements: Sequence[Statement], setting: Setting) -> Iterator[Reading]:
    """Yield the number of daily entries, and the sum over them of each thing that they count."""
    entries, counts = 0, set[str]()
    sums: Counter[str] = Counter()
    for statement in statements:
        if statement.kind in ("heading", "fragment") and is_diary_entry(statement.text, setting):
            entries += 1
        elif (
            entries
            and statement.kind == "item"
            and len(said := words(statement.text)) > 1
            and said[0].isdecimal()
        ):
            # The items within a count break it down, and would count it twice.
            if statement.lead_in not in counts:
                sums[stem(said[1])] += int(said[0][:9])
            counts.add(statement.text)
    if entries < _FEWEST_ENTRIES:
        return
    note = "counted from the daily entries"
    yield Reading("daily entries", entries, "number", setting.covers, "check", None, note=note)
    for noun, total in sums.items():
        note = "added up from the daily entries"
        yield Reading(f"daily {noun}", total, "number", setting.covers, "check", None, note=note)


def roster_tallies(statements: Sequence[Statement], covers: Period) -> Iterator[Reading]:
    """Yield the number of entries under each caption that recurs, such as "Current Vacancies:"."""
    captions = Counter(one.text for one in statements if one.kind == "heading" and one.text.endswith(":"))
    fields: dict[str, Counter[str]] = defaultdict(Counter)
    caption = None
    for statement in statements:
        name, _, value = statement.text.partition(": ")
        if captions[statement.text] >= _FEWEST_ENTRIES:
            caption = statement.text
        elif caption and statement.is_prose and value:
            fields[caption][name] += 1
    # The field that marks an entry is the one that every caption has.
    shared = set.intersection(*map(set, fields.values())) if len(fields) > 1 else set()
    for name in shared if len(shared) == 1 else ():
        for caption, counts in fields.items():
            note = f"counted from the {name.lower()} lines under each such heading"
            yield _tally(plain_label(caption), counts[name], covers, note)


def log_tallies(memo: Memo, logs: Sequence[LogCount]) -> Iterator[Reading]:
    if covers := Period.parse(memo.period or ""):
        for log in logs:
            label = log.name[:1].lower() + log.name[1:]
            yield _tally(label, log.row_count, covers, "counted from the attached log")
