"""Redoes the arithmetic that memos show: totals, shares and percent changes."""

import math
import re
from collections.abc import Iterator

from reno_build.citing import finding_id, named_memo
from reno_build.collection import Collection
from reno_build.findings.detectors.points import memo_of, percent, seen_on
from reno_build.findings.detectors.prose_workings import prose_workings
from reno_build.hooks import hookimpl
from reno_memos.knowledge.records import Evidence, Finding, Working
from reno_memos.language.phrasing import listed
from reno_memos.language.quantities import find_figures, format_number, format_value

MOST_PARTS_SHOWN = 4
_MONEY = re.compile(r"\b(?:spending|revenue|rent|wages?|prices?|costs?|fees?|rates|funding|home value)\b")


def _step(value: float) -> float:
    """The size of the last digit."""
    return float(10 ** -len(format_number(value).partition(".")[2]))


def _result(working: Working) -> float | None:
    if working.operation == "sum":
        return math.fsum(working.operands)
    if len(working.operands) != 2:
        return None
    first, second = working.operands
    if working.operation == "share":
        return 100 * first / second if second else None
    return 100 * (second - first) / abs(first) if first else None


def _allowance(working: Working) -> float:
    """How far rounding can take the stated result from the exact one. Counts are not rounded."""
    if working.operation != "sum":
        # A memo may cut a decimal off instead of rounding it.
        step = _step(working.stated)
        return max(step / 2, min(step, 0.1))
    step = min(map(_step, (working.stated, *working.operands)))
    if step < 1:
        return step * (len(working.operands) + 1) / 2
    return len(working.operands) / 2 if working.stated >= 100_000 else 0


def _unit(working: Working) -> str | None:
    """Dollars, if the passage writes the figure so, or else if the subject is money."""
    values = (*working.operands, working.stated) if working.operation == "sum" else working.operands
    kinds = {figure.kind for figure in find_figures(working.passage or "") if figure.value in values}
    return "USD" if "money" in kinds or (not kinds and _MONEY.search(working.subject)) else None


def _sentence(collection: Collection, working: Working, result: float) -> str:
    unit = _unit(working)
    numbers = [format_value(operand, unit) for operand in working.operands]
    gives = f"The {named_memo(collection.memo_by_id[working.global_id])} gives"
    if working.operation == "sum":
        parts = listed(numbers) if len(numbers) <= MOST_PARTS_SHOWN else f"its {len(numbers)} parts"
        return (
            f"{gives} a total of {format_value(working.stated, unit)} for {working.subject}, "
            f"but {parts} add up to {format_value(result, unit)}."
        )
    stated = f"{format_number(abs(working.stated))}%"
    if working.operation == "share":
        return f"{gives} {stated} for {working.subject}, but {' of '.join(numbers)} is {percent(result)}."
    said, found = ("fall" if value < 0 else "rise" for value in (working.stated, result))
    source = f" (in the {memo_of(collection, working.earlier_id)})" if working.earlier_id else ""
    return (
        f"{gives} a {said} of {stated} in {working.subject}, but going from {numbers[0]}{source} "
        f"to {numbers[1]} is a {found} of {percent(abs(result))}."
    )


def _importance(working: Working, result: float) -> float:
    if working.operation == "sum":
        return 0.4 + min(0.3, 2 * abs(result - working.stated) / max(abs(working.stated), 1))
    return 0.4 + min(0.5, abs(result - working.stated) / 14)


@hookimpl
def detect_findings(collection: Collection) -> Iterator[Finding]:
    for working in (*collection.workings, *prose_workings(collection)):
        result = _result(working)
        if result is None or collection.memo_by_id[working.global_id].replaced_by:
            continue
        if abs(result - working.stated) <= _allowance(working) + 1e-6:
            continue
        kind = "discrepancy" if working.earlier_id else "self_contradiction"
        ids = (*filter(None, [working.earlier_id]), working.global_id)
        text = _sentence(collection, working, result)
        figures = f"{working.subject}: {listed(map(format_number, working.operands))}; stated as "
        yield Finding(
            finding_id(kind, working.global_id, working.operation, working.stated, round(result, 1)),
            kind,
            f"{text} {working.note}" if working.note else text,
            ids,
            "computed",
            subject=working.subject,
            importance=round(_importance(working, result), 2),
            date=seen_on(collection, ids),
            evidence=(
                Evidence(working.global_id, "memo", working.passage)
                if working.passage
                else Evidence(
                    working.global_id, "summary", f"Figures for {figures}{format_number(working.stated)}"
                ),
            ),
        )
