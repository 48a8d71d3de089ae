"""Makes a metric and its points from the readings of one series."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile

from reno_build.figures.learning import Found
from reno_build.figures.reading import RUNNING_TOTAL, Reading
from reno_memos.knowledge.city import working_city
from reno_memos.knowledge.records import Memo, Metric, MetricPoint, PointRole
from reno_memos.language.labels import counted_thing, has_word, is_name, label_stems, singular_thing
from reno_memos.language.periods import Period
from reno_memos.language.words import words

# Words that tell no two series apart.
COMMON_WORDS = label_stems("total amount unique held Reno department")
_UNITS = {"money": "USD", "percent": "percent"}
_REPORT_WORDS = label_stems("monthly quarterly annual program update report outcome memo")
# A heading that ends in one of these says where in the memo a figure stands, not whose it is.
_CHAPTER_WORDS = frozenset(
    {"measures", "metrics", "results", "statistics", "indicators", "update", "updates"}
)


@dataclass(frozen=True)
class ReadSeries:
    metric: Metric
    points: tuple[MetricPoint, ...]
    # What the memos call it, with its heading and without.
    words: frozenset[str]
    label_words: frozenset[str]
    is_running: bool


def short_name(report: str) -> str:
    kept = report.removeprefix(f"{working_city().name} ").split()
    kept = [word for word in kept if word.islower() or word == "&" or not label_stems(word) <= _REPORT_WORDS]
    return " ".join(kept).strip("-:, ")


def _lowered(label: str) -> str:
    """Return title case made plain. Initials keep their capitals, and so does the row named after a colon."""
    measure, colon, row = label.partition(": ")
    if measure[:1].isupper():
        measure = " ".join(word.lower() if word.istitle() else word for word in measure.split())
    return measure + colon + row


def _unit(readings: Sequence[Reading]) -> str | None:
    """Return dollars, percent, or what the labels most often count. Failing that, what their heading does."""
    if readings[0].kind != "number":
        return _UNITS[readings[0].kind]
    measures = [reading.label.partition(": ")[0] for reading in readings]
    listed = [one for one in readings if one.form != "prose"]
    for nouns in (
        map(counted_thing, measures),
        (singular_thing(one.label.partition(": ")[0]) for one in listed),
        (singular_thing(one.stub) or counted_thing(one.scope) for one in listed),
    ):
        if common := Counter(filter(None, nouns)).most_common(1):
            return common[0][0]
    return None


def _is_chapter(scope: str) -> bool:
    said = words(scope)
    return said[-1] in _CHAPTER_WORDS or said[-2:-1] == ["by"]


def _name(prefix: str, reading: Reading, is_alone: bool) -> str:
    label = reading.label if reading.form == "prose" and not prefix else _lowered(reading.label)
    if (
        " and " not in prefix
        and label_stems(prefix) & label_stems(label.split(": ")[0])
        and not label.lower().startswith(prefix.lower())
    ):
        # "Library Visits" before "visits" would stutter.
        prefix = " ".join(
            takewhile(lambda word: not label_stems(word) & label_stems(label.split(": ")[0]), prefix.split())
        )
    if prefix and label.lower().startswith(prefix.lower()):
        name = prefix + label[len(prefix) :]
    else:
        name = label if label_stems(prefix) <= label_stems(label.split(": ")[0]) else f"{prefix} {label}"
    if not (label_stems(reading.scope) <= label_stems(name) or (is_alone and _is_chapter(reading.scope))):
        name += f" ({reading.scope.removeprefix(prefix + ' ')})"
    return name[0].upper() + name[1:] + (RUNNING_TOTAL if reading.running else "")


def _role(reading: Reading, covers: Period, told_before: bool) -> PointRole:
    if reading.forecast:
        return "forecast"
    days, usual = (reading.period.last - reading.period.first).days, (covers.last - covers.first).days
    if reading.comparison and reading.period.last <= covers.shifted(-12).last:
        return "year_ago"
    if reading.running or days > max(usual, 6) * 1.5:
        return "total"
    return "repeat" if told_before else "value"


def as_series(
    found: Sequence[Found], report: str, prefix: str, memos: Mapping[str, Memo], labels: Counter[object]
) -> ReadSeries | None:
    """Return None where the readings have no unit, or no name that a person would know.

    `labels` counts the report's series by label: where two share one, their headings tell them apart.
    """
    readings = [reading for _, reading in found if reading.form != "check"]
    uses = Counter(
        (label_stems(reading.label), reading.scope) for reading in readings if not reading.comparison
    )
    typical = min(
        readings,
        key=lambda one: (
            not (one.prominent and one.form == "list"),
            -uses[label_stems(one.label), one.scope],
            not one.label.endswith("s"),
            sum(map(str.isupper, one.label)),
        ),
    )
    unit = _unit(readings)
    if not unit or not is_name(typical.label):
        return None
    name = _name(prefix, typical, labels[label_stems(typical.label), typical.running] == 1)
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
    is_level = has_word(typical.label.partition(": ")[0], "levels")
    metric = Metric(
        name,
        unit,
        f"Read automatically from the issues of {report}.",
        additive=not (typical.kind == "percent" or typical.running or is_level),
        headline=any(reading.prominent for reading in readings),
        report=report,
        origin="rules",
    )
    stems = label_stems(typical.label) - COMMON_WORDS
    headed = stems | (label_stems(typical.scope) - COMMON_WORDS)
    return ReadSeries(metric, tuple(points.values()), headed, stems, typical.running)
