"""Works out a change, a share or a figure per unit from two quantities that statements give."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, permutations

from reno_memos.answers.answer import Claim
from reno_memos.answers.plans.cues import has_cue, pattern_of, unspent, without_times
from reno_memos.answers.understanding import Asked, Concept
from reno_memos.knowledge.records import Memo, Statement
from reno_memos.language.likeness import key_stems
from reno_memos.language.measures import Quantity
from reno_memos.language.periods import MONTH_NAMES, Period, without_dates
from reno_memos.language.quantities import find_figures, format_number, format_value
from reno_memos.language.words import stems, words

_CHANGING = ("change", "against", "reduction")
_CALCULATING = ("how many", "how much", "share", "per", *_CHANGING)
# How a sentence joins two quantities, which stand as A and B. True where B is the earlier, or the whole.
_CHANGES = {
    r"\bfrom (?:\w+ )?A(?: [\w,]+){0,4} to (?:\w+ )?B": False,
    r"A(?:,? \w+){0,4},? from (?:\w+ )?B": True,
}
_SHARES = {
    r"A(?: \w+)? (?:out )?of (?:the |its )?B": False,
    r"(?:^|[;,] )(?:[Oo]ut )?[Oo]f (?:the )?A[^;]*, B": True,
}
# Prices raised alike and rounded to the cent differ by this much in their ratios.
_ROUNDING = 0.002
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
    """Yield the like quantities that a sentence joins in one of these ways.

    Where it has several pairs, each is labelled by the words since the pair before.
    """
    found, text = [], statement.text
    for one, other in pairwise(statement.quantities):
        before, _, rest = text.partition(one.text)
        between, is_there, after = rest.partition(other.text)
        units = {tuple(stems(quantity.unit))[:1] for quantity in (one, other) if quantity.unit}
        is_alike = one.kind == other.kind and (len(units) < 2 or joints is _SHARES)
        for joint, is_reversed in joints.items():
            if is_there and is_alike and re.search(f"{joint}$", f"{before}A{between}B"):
                first, second = (other, one) if is_reversed else (one, other)
                found.append(Pair(first, second, (statement,), text.removesuffix(after).lstrip(",; ")))
                text = after
    yield from [replace(found[0], label=statement.text)] if len(found) == 1 else found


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
            label = f"{old.lead_in or ''} {old.text}; {new.text}".strip()
            yield Pair(old.quantities[0], new.quantities[0], (old, new), label)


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


def _is_asked_about(asked: Asked, concepts: Sequence[Concept], pair: Pair, title: str) -> bool:
    """Return True if the pair's words account for the question's subject and period."""
    statement = pair.statements[0]
    context = " ".join([pair.label, statement.heading or "", statement.lead_in or "", *statement.columns[:1]])
    found = set(stems(f"{context} {title}"))
    if has_cue(asked.text, "money", "price") and pair.first.kind == "number":
        return False
    # A title says what the memo is about, and not which of its figures this is.
    own = set(stems(context))
    is_named = any(own.issuperset(stems(form)) for one in concepts for form in one.wordings)
    if not is_named and not asked.question.times:
        return False
    lacking = [one for one in concepts if not any(found.issuperset(stems(form)) for form in one.wordings)]
    # A sum needs no word such as "price" beside it.
    is_price = pair.first.kind == "money" and not has_cue(pair.label, "revenue", "spending")
    if not all(is_price and has_cue(one.word, "money", "price") for one in lacking):
        return False
    # The first number before the quantities tells one case from another: a size, a zone or a tier.
    opening = statement.cells[0] if statement.cells else pair.label.partition(pair.first.text)[0]
    numbers = find_figures(without_dates(opening.partition(pair.second.text)[0]))
    if numbers and numbers[0].value not in {figure.value for figure in find_figures(asked.text)}:
        return False
    return _is_for_the_period(asked, pair, context)


def _shown(value: float, like: Quantity) -> str:
    return format_value(round(value, 2), like.unit)


def _change_in_words(pair: Pair, *, percent_first: bool) -> str:
    old, new = pair.first, pair.second
    size, direction = abs(new.value - old.value), "Up" if new.value > old.value else "Down"
    if old.kind == "percent":
        return f"{direction} {format_number(round(size, 2))} percentage points, from {old.text} to {new.text}"
    sizes = [_shown(size, old), f"{size / old.value:.1%}"]
    first, second = reversed(sizes) if percent_first else sizes
    return f"{direction} {first}, or {second}, from {old.text} to {new.text}"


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


def _pairs_in(asked: Asked, text: str, statements: Sequence[Statement]) -> Iterator[Pair]:
    """Yield the pairs of the kind that the question asks about."""
    is_change = has_cue(text, *_CHANGING)
    if is_change:
        yield from _in_two_lines(statements)
    for statement in statements:
        if is_change and statement.columns:
            yield from _in_row(asked, statement)
        elif is_change and not has_cue(statement.text, "range"):
            yield from _joined(statement, _CHANGES)
        elif not is_change and has_cue(text, "share"):
            # A share that the memo states beats ours.
            if not statement.negated and all(one.kind != "percent" for one in statement.quantities):
                yield from (one for one in _joined(statement, _SHARES) if one.first.value <= one.second.value)
        elif not is_change and has_cue(text, "per"):
            yield from _per_unit(text, statement)


def _agree(text: str, pairs: Sequence[Pair]) -> bool:
    """Return True if every pair gives the same answer."""
    if has_cue(text, "share"):
        ratios = [pair.second.value / pair.first.value for pair in pairs]
        return bool(ratios) and max(ratios) - min(ratios) < _ROUNDING
    return len({(pair.first.value, pair.second.value) for pair in pairs}) == 1


def worked_out(asked: Asked, statements: Sequence[Statement], memos: Sequence[Memo] = ()) -> Claim | None:
    """Return the change, share or rate asked for, or None unless the quantities are unambiguous.

    `statements` are the few that answer best, the best first. The titles of their `memos` may account for
    words of the question that a table's row leaves out.
    """
    text = without_times(asked)
    wants_figure = has_cue(text, "how much", "how many", "share", "per") or "difference" in words(text)
    if not wants_figure or has_cue(text, "except", "why", "not a figure"):
        return None
    concepts = unspent(asked, asked.subjects, *_CALCULATING)
    titles = {memo.global_id: memo.title for memo in memos}
    pairs = [
        pair
        for pair in _pairs_in(asked, text, statements)
        if concepts and pair.first.value and pair.second.value not in (0, pair.first.value)
        if _is_asked_about(asked, concepts, pair, titles.get(pair.statements[0].global_id, ""))
    ]
    # A row whose label only adds words to another's is a special case of it.
    labels = [key_stems(pair.label) for pair in pairs if pair.statements[0].cells]
    pairs = [pair for pair in pairs if not any(label < key_stems(pair.label) for label in labels)]
    if not _agree(text, pairs):
        return None
    if has_cue(text, *_CHANGING):
        return _claim(pairs[0], _change_in_words(pairs[0], percent_first=has_cue(text, "share")))
    return _claim(pairs[0], _share_in_words(pairs[0]) if has_cue(text, "share") else _rate_in_words(pairs[0]))
