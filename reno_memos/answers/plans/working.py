"""Works out a change, a share or a figure per unit from two quantities that statements give."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, permutations

from reno_memos.answers.answer import Claim
from reno_memos.answers.plans.cues import has_cue, pattern_of, unspent, without_times
from reno_memos.answers.understanding import Asked, Concept
from reno_memos.knowledge.records import Statement
from reno_memos.language.likeness import key_stems
from reno_memos.language.measures import Quantity
from reno_memos.language.periods import MONTH_NAMES, Period
from reno_memos.language.quantities import find_figures, format_number, format_value
from reno_memos.language.words import stems, words

_CALCULATING = ("how many", "how much", "share", "change", "against", "reduction", "per")
# How a sentence joins two quantities, which stand as A and B. True where B is the earlier, or the whole.
_CHANGES = {
    r"\bfrom (?:\w+ )?A(?: [\w,]+){0,4} to (?:\w+ )?B": False,
    r"A(?:,? \w+){0,4},? from (?:\w+ )?B": True,
}
_SHARES = {
    r"A(?: \w+)? (?:out )?of (?:the |its )?B": False,
    r"(?:^|[;,] )(?:[Oo]ut )?[Oo]f (?:the )?A[^;]*, B": True,
}
_BRACKETS = re.compile(r"\([^)]*\)")


@dataclass(frozen=True)
class Pair:
    """An earlier and a later quantity, a part and its whole, or a sum and what it is divided by."""

    first: Quantity
    second: Quantity
    statements: tuple[Statement, ...]
    # What the quantities are of, in the statement's words.
    label: str


def _joined(statement: Statement, joints: dict[str, bool]) -> Iterator[Pair]:
    """Yield the like quantities that a sentence joins in one of these ways."""
    for one, other in pairwise(statement.quantities):
        before, _, rest = statement.text.partition(one.text)
        between, found, _ = rest.partition(other.text)
        units = {tuple(stems(quantity.unit))[:1] for quantity in (one, other) if quantity.unit}
        is_alike = one.kind == other.kind and (len(units) < 2 or joints is _SHARES)
        for joint, is_reversed in joints.items():
            if found and is_alike and re.search(f"{joint}$", f"{before}A{between}B"):
                first, second = (other, one) if is_reversed else (one, other)
                yield Pair(first, second, (statement,), statement.text)


def _measure(heading: str) -> frozenset[str]:
    """Return what a column or a line measures, apart from whether it is the old or the new figure."""
    return frozenset(stems(pattern_of("earlier", "later").sub("", _BRACKETS.sub("", heading))))


def _in_row(asked: Asked, row: Statement) -> Iterator[Pair]:
    """Yield the old and the new cell of one measure: the plainest, unless the question names another."""
    by_value = {quantity.value: quantity for quantity in row.quantities}
    cells = {
        column: by_value[figures[0].value]
        for column, cell in list(zip(row.columns, row.cells, strict=False))[1:]
        if len(figures := find_figures(cell)) == 1 and figures[0].value in by_value
    }
    said = set(stems(asked.text))
    columns = [
        (old, new)
        for old, new in permutations(cells, 2)
        if has_cue(_BRACKETS.sub("", old), "earlier") and has_cue(_BRACKETS.sub("", new), "later")
        if _measure(old) == _measure(new) and cells[old].kind == cells[new].kind
    ]
    distances = [(len(_measure(old) - said), -len(_measure(old) & said)) for old, _ in columns]
    for (old, new), distance in zip(columns, distances, strict=True):
        if distance == min(distances):
            yield Pair(cells[old], cells[new], (row,), f"{row.cells[0]}, from {old} to {new}")


def _in_two_lines(statements: Sequence[Statement]) -> Iterator[Pair]:
    """Yield the amounts of neighbouring lines, one for before and one for after."""
    for old, new in permutations([one for one in statements if len(one.quantities) == 1], 2):
        are_neighbours = old.global_id == new.global_id and new.position - old.position == 1
        is_alike = old.quantities[0].unit == new.quantities[0].unit and key_stems(old.text) & key_stems(
            new.text
        )
        if are_neighbours and is_alike and has_cue(old.text, "earlier") and has_cue(new.text, "later"):
            yield Pair(old.quantities[0], new.quantities[0], (old, new), f"{old.text}; {new.text}")


def _per_unit(text: str, statement: Statement) -> Iterator[Pair]:
    """Yield a sentence's only sum with its only count of what follows "per" in the question."""
    noun = set(stems(pattern_of("per").split(text)[1])[:1])
    sums = [one for one in statement.quantities if one.kind == "money"]
    counts = [
        one for one in statement.quantities if one.kind == "number" and noun & set(stems(one.unit or ""))
    ]
    if len(sums) == len(counts) == 1 and not has_cue(statement.text, "per") and "each" not in statement.text:
        yield Pair(sums[0], counts[0], (statement,), statement.text)


def _is_for_the_period(asked: Asked, pair: Pair, context: str) -> bool:
    periods = [Period.parse(key) for statement in pair.statements for key in statement.periods]
    for when in asked.question.times:
        is_named = when.period.is_month and MONTH_NAMES[when.period.first.month - 1] in context
        if not is_named and not any(period and when.period.overlaps(period) for period in periods):
            return False
    return True


def _is_asked_about(asked: Asked, concepts: Sequence[Concept], pair: Pair) -> bool:
    """Return True if the pair's words account for the question's subject and period."""
    statement = pair.statements[0]
    context = " ".join([pair.label, statement.heading or "", statement.lead_in or "", *statement.columns[:1]])
    found = set(stems(context))
    if has_cue(asked.text, "money") and pair.first.kind == "number":
        return False
    for concept in concepts:
        is_implied = pair.first.kind == "money" and has_cue(concept.word, "money")
        if not is_implied and not any(found.issuperset(stems(wording)) for wording in concept.wordings):
            return False
    # A row is told from its neighbours by the first number of its label: a size, a zone or a tier.
    numbers = find_figures(statement.cells[0])[:1] if statement.cells else []
    if numbers and numbers[0].value not in {figure.value for figure in find_figures(asked.text)}:
        return False
    return _is_for_the_period(asked, pair, context)


def _shown(value: float, like: Quantity) -> str:
    return format_value(round(value, 2), like.unit)


def _change_in_words(pair: Pair) -> str:
    old, new = pair.first, pair.second
    size, direction = abs(new.value - old.value), "Up" if new.value > old.value else "Down"
    if old.kind == "percent":
        return f"{direction} {format_number(round(size, 2))} percentage points, from {old.text} to {new.text}"
    return f"{direction} {_shown(size, old)}, or {size / old.value:.1%}, from {old.text} to {new.text}"


def _share_in_words(pair: Pair) -> str:
    return f"{pair.first.value / pair.second.value:.1%}, which is {pair.first.text} of {pair.second.text}"


def _rate_in_words(pair: Pair) -> str:
    total, count = pair.first, pair.second
    return f"{_shown(total.value / count.value, total)} each, which is {total.text} divided by {count.text}"


def _claim(pair: Pair, working: str) -> Claim:
    statement = pair.statements[0]
    is_quoted = statement.source == "memo" and pair.label == statement.text
    label = f"“{pair.label}”" if is_quoted else pair.label.removesuffix(".") + "."
    if pair.first.hedge or pair.second.hedge:
        working += " (the figures are not exact)"
    evidence = tuple(one.evidence for one in pair.statements)
    return Claim(f"{working}: {label}", "fact", "computed", (statement.global_id,), evidence)


def worked_out(asked: Asked, statements: Sequence[Statement]) -> Claim | None:
    """Return the change, share or rate asked for, or None unless just one pair of quantities fits.

    `statements` are the few that answer best, the best first.
    """
    text = without_times(asked)
    wants_figure = has_cue(text, "how much", "how many", "share", "per") or "difference" in words(text)
    if not wants_figure or has_cue(text, "except", "not a figure"):
        return None
    if has_cue(text, "change", "reduction", "against"):
        wording, pairs = _change_in_words, list(_in_two_lines(statements))
        for statement in statements:
            if statement.columns:
                pairs += _in_row(asked, statement)
            elif not has_cue(statement.text, "range"):
                pairs += _joined(statement, _CHANGES)
    elif has_cue(text, "share"):
        wording = _share_in_words
        pairs = [pair for statement in statements for pair in _joined(statement, _SHARES)]
        # A share that the memo states beats ours.
        pairs = [
            pair for pair in pairs if all(one.kind != "percent" for one in pair.statements[0].quantities)
        ]
        pairs = [
            pair for pair in pairs if pair.first.value <= pair.second.value and not pair.statements[0].negated
        ]
    elif has_cue(text, "per"):
        wording, pairs = _rate_in_words, [pair for one in statements for pair in _per_unit(text, one)]
    else:
        return None
    concepts = unspent(asked, asked.subjects, *_CALCULATING)
    pairs = [pair for pair in pairs if concepts and _is_asked_about(asked, concepts, pair)]
    # A row whose label only adds words to another's is a special case of it.
    labels = [key_stems(pair.label) for pair in pairs if pair.statements[0].cells]
    pairs = [pair for pair in pairs if not any(label < key_stems(pair.label) for label in labels)]
    values = {(pair.first.value, pair.second.value) for pair in pairs}
    if len(values) != 1 or not all(*values) or pairs[0].first.value == pairs[0].second.value:
        return None
    return _claim(pairs[0], wording(pairs[0]))
