"""Finds the lines that show a finding: the City's own where its text is loaded, and else our summary."""

from collections.abc import Iterable, Sequence

from reno_build.collection import Collection
from reno_memos.knowledge.records import Evidence, Metric, MetricPoint, Statement
from reno_memos.language.labels import is_total, label_stems
from reno_memos.language.periods import period_label
from reno_memos.language.quantities import format_value

MOST_LINES = 4
# A smaller figure turns up in other lines by chance.
TELLING = 1000


def with_unit(value: float, unit: str | None) -> str:
    """`$48.50`, `2.4%` or `127 requests`."""
    noun = f" {unit}" if unit and unit not in ("USD", "percent") else ""
    return format_value(value, unit) + noun


def _values(statement: Statement) -> set[float]:
    return {abs(quantity.value) for quantity in statement.quantities}


def _shared(line: Statement, about: str) -> int:
    return len(label_stems(about) & label_stems(" ".join((line.text, line.heading or "", *line.columns))))


def own_lines(collection: Collection, memo_id: str, values: Iterable[float], about: str) -> list[Statement]:
    """Return the few lines of the City's text that give these figures for this subject, in order."""
    wanted = set(map(abs, values))
    lines = [one for one in collection.quotable(memo_id) if _values(one) & wanted]

    def fit(line: Statement) -> tuple[int, int, int]:
        shared, given = _shared(line, about), _values(line) & wanted
        is_telling = len(given) > 1 or any(value >= TELLING or value % 1 for value in given)
        return (len(given) if shared or is_telling else 0), line.part == "body", shared

    found: list[Statement] = []
    while lines and len(found) < MOST_LINES and fit(best := max(lines, key=fit))[0]:
        found.append(best)
        wanted -= _values(best)
    return sorted(found, key=lambda line: line.position)


def total_row(collection: Collection, memo_id: str, total: float, about: str) -> list[Statement]:
    """Return the row of totals that has this figure. Of several, it is the one whose headings fit best."""
    rows = [
        one
        for one in collection.statements_by_memo[memo_id]
        if one.kind == "row" and is_total(one.cells[0]) and total in _values(one)
    ]
    return sorted(rows, key=lambda row: -_shared(row, about))[:1]


def cited(collection: Collection, lines: Sequence[Statement]) -> list[Evidence]:
    """Return lines as evidence. A row comes after its table's header, which says what its figures are."""
    found = []
    for line in lines:
        above = collection.statements_by_memo[line.global_id][: line.position] if line.columns else ()
        header = next((one for one in reversed(above) if one.kind == "columns"), None)
        found += [Evidence(line.global_id, "memo", one.text) for one in (header, line) if one]
    return found


def passage_evidence(collection: Collection, memo_id: str, passage: str) -> list[Evidence]:
    lines = () if passage.endswith(".") else collection.statements_by_memo[memo_id]
    rows = [one for one in lines if one.columns and one.text == passage]
    return cited(collection, rows) if len(rows) == 1 else [Evidence(memo_id, "memo", passage)]


def evidence(collection: Collection, points: Iterable[MetricPoint], metric: Metric) -> tuple[Evidence, ...]:
    found: list[Evidence] = []
    for point in points:
        memo_id, name = point.global_id, metric.series_name
        if point.passage:
            found += passage_evidence(collection, memo_id, point.passage)
        elif lines := own_lines(collection, memo_id, [point.value] if point.basis == "stated" else [], name):
            found += cited(collection, lines)
        else:
            note = f" ({point.note})" if point.note else ""
            text = f"{name}, {period_label(point.period)}: {with_unit(point.value, metric.unit)}{note}."
            found.append(Evidence(memo_id, "summary", text))
    return tuple(dict.fromkeys(found))
