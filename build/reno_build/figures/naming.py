"""Makes a metric and its points from the readings of one series."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile

from reno_build.figures.learning import Found
from reno_build.figures.reading import Reading, key_words, year_before
from reno_build.figures.wording import RUNNING_TOTAL
from reno_memos.knowledge.records import Memo, Metric, MetricPoint, PointRole
from reno_memos.language.periods import Period

# Measures of how things stand at a time, which cannot be summed over periods.
_LEVEL = re.compile(
    r"\b(?:average|avg|median|mean|rates?|index|per|share|ratio|score|price|rent|value|time|days"
    r"|minutes|open|pending"
    r"|backlog|current(?:ly)?|active|outstanding|remaining|inventory|wait\w*|vacanc\w+|enrolled"
    r"|enrollment|balances?"
    r"|unique|members(?:hips?)?$(?<!community members)|cardholders)\b",
    re.I,
)
_FLOW = re.compile(r"attendance|ridership|circulation|turnout|volume", re.I)
# Words that tell no two series apart.
COMMON_WORDS = key_words("total amount unique held Reno department")
_UNITS = {"money": "USD", "percent": "percent"}
_REPORT_WORDS = re.compile(
    r"\b(?:monthly|quarterly|annual|program|updates?|reports?|outcomes|memo|city of reno)\b", re.I
)
# Such a heading says where in the memo a figure stands, not whose it is.
_CHAPTER = re.compile(r"\b(?:updates?|measures|metrics|results|statistics|indicators|by \w+)$", re.I)
_NOT_PLURAL = re.compile(r"(?:ss|us|is|'s)$")


@dataclass(frozen=True)
class ReadSeries:
    metric: Metric
    points: tuple[MetricPoint, ...]
    # What the memos call it, with its heading and without.
    words: frozenset[str]
    label_words: frozenset[str]
    is_running: bool


def is_level(label: str) -> bool:
    return bool(_LEVEL.search(label.split(": ")[0]))


def short_name(report: str) -> str:
    return " ".join(_REPORT_WORDS.sub("", report).split()).strip("-:, ")


def _lowered(label: str) -> str:
    """Title case made plain. Initials keep their capitals, and so does the row named after a colon."""
    measure, colon, row = label.partition(": ")
    if re.match(r"[A-Z]", measure):
        measure = re.sub(r"\b[A-Z][a-z]+", lambda word: word[0].lower(), measure)
    return measure + colon + row


def _unit(readings: Sequence[Reading]) -> str | None:
    """Dollars, percent, or the plural noun that the labels most often count."""
    if readings[0].kind != "number":
        return _UNITS[readings[0].kind]
    nouns: Counter[str] = Counter()
    for reading in readings:
        measure = reading.label.split(": ")[0].lower()
        head = re.search(r"\((\w+)\)$", measure) or re.search(
            r"([a-z][a-z-]+s|people|children)\b",
            re.sub(r"\w+s (?=\w+s\b)", "", re.split(r" (?:of|in|on|for|with|by) ", measure)[0]),
        )
        if head and not _NOT_PLURAL.search(head[1]):
            nouns[head[1]] += 1
    return nouns.most_common(1)[0][0] if nouns else None


def _name(prefix: str, reading: Reading, is_alone: bool) -> str:
    label = reading.label if reading.form == "prose" and not prefix else _lowered(reading.label)
    if (
        " and " not in prefix
        and key_words(prefix) & key_words(label.split(": ")[0])
        and not label.lower().startswith(prefix.lower())
    ):
        # "Library Visits" before "visits" would stutter.
        prefix = " ".join(
            takewhile(lambda word: not key_words(word) & key_words(label.split(": ")[0]), prefix.split())
        )
    if prefix and label.lower().startswith(prefix.lower()):
        name = prefix + label[len(prefix) :]
    else:
        name = label if key_words(prefix) <= key_words(label.split(": ")[0]) else f"{prefix} {label}"
    if not (key_words(reading.scope) <= key_words(name) or (is_alone and _CHAPTER.search(reading.scope))):
        name += f" ({reading.scope.removeprefix(prefix + ' ')})"
    return name[0].upper() + name[1:] + (RUNNING_TOTAL if reading.running else "")


def _role(reading: Reading, covers: Period, told_before: bool) -> PointRole:
    if reading.forecast:
        return "forecast"
    days, usual = (reading.period.last - reading.period.first).days, (covers.last - covers.first).days
    if reading.comparison and reading.period.last <= year_before(covers).last:
        return "year_ago"
    if reading.running or days > max(usual, 6) * 1.5:
        return "total"
    return "repeat" if told_before else "value"


def as_series(
    found: Sequence[Found], report: str, prefix: str, memos: Mapping[str, Memo], labels: Counter[object]
) -> ReadSeries:
    """`labels` counts the report's series by label: where two share one, their headings tell them apart."""
    readings = [reading for _, reading in found if reading.form != "check"]
    uses = Counter(
        (key_words(reading.label), reading.scope) for reading in readings if not reading.comparison
    )
    typical = min(
        readings,
        key=lambda one: (
            not (one.prominent and one.form == "list"),
            -uses[key_words(one.label), one.scope],
            not one.label.endswith("s"),
            sum(map(str.isupper, one.label)),
        ),
    )
    name = _name(prefix, typical, labels[key_words(typical.label), typical.running] == 1)
    points: dict[tuple[str, Period, float], MetricPoint] = {}
    first_told: dict[Period, str] = {}
    for global_id, reading in sorted(
        found, key=lambda one: (memos[one[0]].period_end or "", one[1].form == "check")
    ):
        covers = Period.parse(memos[global_id].period or "") or reading.period
        if not reading.forecast and not memos[global_id].replaced_by:
            first_told.setdefault(reading.period, global_id)
        role = _role(reading, covers, first_told.get(reading.period, global_id) != global_id)
        point = MetricPoint(
            name,
            reading.period.key,
            reading.value,
            global_id,
            role,
            "computed" if reading.form in ("tally", "check") else "stated",
            note=reading.note,
            passage=reading.passage,
            origin="rules",
        )
        points.setdefault((global_id, reading.period, reading.value), point)
    unit = _unit(readings)
    metric = Metric(
        name,
        unit,
        f"Read automatically from the issues of {report}.",
        additive=not (typical.kind == "percent" or typical.running or is_level(typical.label))
        and (typical.form != "prose" or unit is not None or bool(_FLOW.search(typical.label))),
        headline=any(reading.prominent for reading in readings),
        report=report,
        origin="rules",
    )
    words = key_words(typical.label) - COMMON_WORDS
    headed = words | (key_words(typical.scope) - COMMON_WORDS)
    return ReadSeries(metric, tuple(points.values()), headed, words, typical.running)
