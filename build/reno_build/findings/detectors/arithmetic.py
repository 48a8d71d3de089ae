"""Redoes the arithmetic that memos show: totals, shares and percent changes."""

import math
from collections.abc import Iterator

from reno_build.citing import finding_id, named_memo
from reno_build.collection import Collection
from reno_build.findings.detectors.evidence import cited, own_lines, passage_evidence, total_row
from reno_build.findings.detectors.points import (
    POSSIBLE_REVISION,
    REVISION_DISCOUNT,
    memo_of,
    percent,
    seen_on,
)
from reno_build.findings.detectors.prose_workings import prose_workings
from reno_build.hooks import hookimpl
from reno_memos.knowledge.records import Evidence, Finding, Working
from reno_memos.language.labels import has_word
from reno_memos.language.phrasing import listed
from reno_memos.language.quantities import find_figures, format_number, format_value

MOST_PARTS_SHOWN = 4
# Differences that no reporter would look into: in points, and as a share of a total.
TRIVIAL_POINTS, TRIVIAL_SHARE = 0.25, 0.0001
# A count of this many parts is off by one now and then.
LONG_LIST = 10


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


def _is_trivial(working: Working, result: float) -> bool:
    miss = abs(result - working.stated)
    if working.operation != "sum":
        return miss < TRIVIAL_POINTS and result * working.stated > 0
    return miss <= TRIVIAL_SHARE * abs(working.stated) or (miss <= 1 and len(working.operands) >= LONG_LIST)


def _unit(collection: Collection, working: Working) -> str | None:
    """Return dollars if the memo or our summary writes the figures so, or else if the subject is money."""
    values = {*working.operands, working.stated} if working.operation == "sum" else set(working.operands)
    if working.passage:
        kinds = [figure.kind for figure in find_figures(working.passage) if figure.value in values]
    else:
        statements = collection.statements_by_memo[working.global_id]
        kinds = [one.kind for line in statements for one in line.quantities if one.value in values]
    is_dollars = "money" in kinds if working.passage else kinds.count("money") * 2 > len(kinds)
    return "USD" if is_dollars or (not kinds and has_word(working.subject, "money")) else None


def _summary(working: Working, unit: str | None) -> str:
    """Return the working as a sentence of ours."""
    numbers = [format_value(operand, unit) for operand in working.operands]
    if working.operation == "sum":
        total = format_value(working.stated, unit)
        return f"For {working.subject}, the memo lists {listed(numbers)}, and gives the total as {total}."
    stated = f"{format_number(abs(working.stated))}%"
    if working.operation == "share":
        return f"For {working.subject}, the memo gives {' of '.join(numbers)} as {stated}."
    move = "fall" if working.stated < 0 else "rise"
    ends = " to ".join(numbers)
    return f"For {working.subject}, the figures go from {ends}, and the memo gives a {move} of {stated}."


def _evidence(collection: Collection, working: Working) -> tuple[Evidence, ...]:
    memo_id, subject = working.global_id, working.subject
    if working.passage:
        return tuple(passage_evidence(collection, memo_id, working.passage))
    is_short = len(working.operands) <= MOST_PARTS_SHOWN
    totals = total_row(collection, memo_id, working.stated, subject) if working.operation == "sum" else []
    wanted = [*(() if totals else [working.stated]), *(working.operands if is_short else ())]
    lines = (
        own_lines(collection, working.earlier_id, working.operands[:1], subject) if working.earlier_id else []
    )
    lines += own_lines(collection, memo_id, wanted, subject) + totals
    found = cited(collection, lines)
    # The parts of a long table, and those that are withheld, are in our summary alone.
    if not (lines and is_short):
        found.append(Evidence(memo_id, "summary", _summary(working, _unit(collection, working))))
    return tuple(dict.fromkeys(found))


def _sentence(collection: Collection, working: Working, result: float) -> str:
    unit = _unit(collection, working)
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
        if abs(result - working.stated) <= _allowance(working) + 1e-6 or _is_trivial(working, result):
            continue
        kind = "discrepancy" if working.earlier_id else "self_contradiction"
        ids = (*filter(None, [working.earlier_id]), working.global_id)
        text = _sentence(collection, working, result)
        is_revision = bool(working.earlier_id) and has_word(working.subject, "often_revised")
        text = f"{POSSIBLE_REVISION}{text}" if is_revision else text
        yield Finding(
            finding_id(kind, working.global_id, working.operation, working.stated, round(result, 1)),
            kind,
            f"{text} {working.note}" if working.note else text,
            ids,
            "computed",
            subject=working.subject,
            importance=round(_importance(working, result) - REVISION_DISCOUNT * is_revision, 2),
            date=seen_on(collection, ids),
            evidence=_evidence(collection, working),
        )
