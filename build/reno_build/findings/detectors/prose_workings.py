"""Arithmetic that memos show in sentences, as opposed to tables."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median

from reno_build.citing import quoted
from reno_build.collection import Collection
from reno_build.findings.detectors.points import calendar_for
from reno_memos.knowledge.records import Statement, Working
from reno_memos.knowledge.statements import reading_of
from reno_memos.language.labels import has_word, is_plural
from reno_memos.language.quantities import format_value
from reno_memos.language.reading import Sentence
from reno_memos.language.roles import Amount, find_amounts, find_shares
from reno_memos.language.subjects import counted_noun, measure_named, subject_of, verb_of_change

# Further from their total than this share, one of the sums is no part of it.
NEAR_TOTAL = 0.15
# A rate table shows one rise if it has this many rows, and this share of them agree.
FEWEST_RATE_ROWS, AGREEING = 5, 0.8


def _is_exact(sentence: Sentence, *amounts: Amount) -> bool:
    """Rounded figures, as in "$1.3 million" or "about 900", give no exact result."""
    hedges = (word for amount in amounts for word in sentence.before(amount.token, 1))
    is_hedged = any(word.tags & {"about", "over", "under"} for word in hedges)
    return not is_hedged and all(amount.token.step <= 1 for amount in amounts)


def _name(sentence: Sentence, level: Amount) -> str:
    subject = subject_of(sentence, level, None)
    name = (subject and subject.label) or measure_named(
        sentence, level.before[: verb_of_change(level.before) or 0]
    )
    return (name if name[1:2].isupper() else name[:1].lower() + name[1:]) or "one of its figures"


def _changes(memo_id: str, sentence: Sentence) -> Iterator[Working]:
    """Yield a percent change that comes with its level, and the earlier level or the amount of change."""
    amounts = find_amounts(sentence)
    for at, rate in enumerate(amounts):
        is_of_another = rate.after and rate.after[0].word in ("of", "of_the", "per", "a", "annually", "each")
        if (
            rate.role != "change"
            or rate.kind != "percent"
            or is_of_another
            or not sentence.direction(rate.token)
        ):
            continue
        levels = [one for one in amounts if one.role == "level"]
        level = next((one for one in levels[::-1] if one.token.start < rate.token.start), None)
        if not level or level.kind == "percent":
            continue
        twins = (
            [amounts[at - 1]] if rate.is_twin else [one for one in amounts[at + 1 : at + 2] if one.is_twin]
        )
        earlier = [one for one in amounts if one.role == "earlier"]
        rates = [one for one in amounts if one.kind == "percent"]
        is_paired = len(earlier) == len(rates) == len(levels) == 1 and rate.baseline in (
            None,
            earlier[0].baseline,
        )
        for other in twins or (earlier if is_paired else ()):
            start = level.value - other.value if twins else other.value
            if other.kind == level.kind and start > 0 and _is_exact(sentence, level, other, rate):
                change = format_value(abs(other.value), "USD" if other.kind == "money" else None)
                note = f"The earlier figure is worked out from the change of {change} that the memo gives."
                operands = round(start, 6), level.value
                yield Working(
                    memo_id,
                    _name(sentence, level),
                    "change",
                    operands,
                    rate.value,
                    note=note if twins else None,
                )


def _shares(memo_id: str, sentence: Sentence) -> Iterator[Working]:
    for part, whole, rate in find_shares(sentence):
        if _is_exact(sentence, part, whole, rate):
            noun = counted_noun(sentence, whole)
            subject = f"a share of its {noun}" if noun else "a share"
            yield Working(memo_id, subject, "share", (part.value, whole.value), rate.value)


def _total(memo_id: str, sentence: Sentence) -> Iterator[Working]:
    """Yield sums of money that end in "for a total of"."""
    sums = [amount for amount in find_amounts(sentence) if amount.kind == "money"]
    if len(sums) < 3 or not _is_exact(sentence, *sums):
        return
    lead = [token.word for token in sentence.before(sums[-1].token, 2)]
    values, total = tuple(part.value for part in sums[:-1]), sums[-1].value
    is_total = lead == ["of", "total"] or lead[0] in ("totaling", "totalling")
    if is_total and abs(sum(values) - total) <= NEAR_TOTAL * total:
        yield Working(memo_id, "the sums that it lists", "sum", values, total)


def _all_rates(memo_id: str, sentence: Sentence, statements: Sequence[Statement]) -> Iterator[Working]:
    """Yield a change said to apply to all rates, where the rows of a rate table agree on another."""
    for rate in find_amounts(sentence):
        said = [token.word for token in rate.tail[:5]]
        what = " ".join(said[3:5])
        if (
            rate.role != "change"
            or rate.kind != "percent"
            or said[2:3] != ["all"]
            or not (has_word(what, "money") or "rates" in said)
        ):
            continue
        prices = [
            (row, [one.value for one in row.quantities if one.kind == "money" and one.value])
            for row in statements
        ]
        rows = [
            (row.cells[0], sums[0], sums[-1]) for row, sums in prices if row.kind == "row" and len(sums) > 1
        ]
        if len(rows) < FEWEST_RATE_ROWS:
            return
        usual = median(new / old for _, old, new in rows)
        typical = [(label, old, new) for label, old, new in rows if abs(new / old - usual) < 0.002]
        # A price rounded to the cent can miss the percentage by a little.
        if len(typical) >= AGREEING * len(rows) and abs(100 * (usual - 1) - rate.value) > 0.5:
            label, old, new = typical[0]
            what = what if is_plural(what) else said[3]
            subject = f"all {what}, such as that for {label}"
            yield Working(
                memo_id, subject, "change", (old, new), rate.value, note=_other_rise(statements, rate)
            )


def _other_rise(statements: Sequence[Statement], rate: Amount) -> str | None:
    """Return an attachment's sentence about a rise of another size, which may explain a rate table."""
    for one in statements:
        percents = {quantity.value for quantity in one.quantities if quantity.kind == "percent"}
        if one.part == "attachment" and one.is_prose and one.direction > 0 and percents - {rate.value}:
            return f"An attachment says: {quoted(one.text)}"
    return None


def prose_workings(collection: Collection) -> Iterator[Working]:
    """Yield those of each memo, unless the catalog already has a working with the same result."""
    known = {(working.global_id, working.stated) for working in collection.workings}
    for memo in collection.memos:
        memo_id, statements = memo.global_id, collection.statements_by_memo[memo.global_id]
        for statement in statements:
            kinds = [quantity.kind for quantity in statement.quantities]
            if (
                statement.part != "body"
                or not statement.is_prose
                or ("percent" not in kinds and len(kinds) < 3)
            ):
                continue
            sentence = reading_of(statement, calendar_for(memo))
            found = (*_changes(memo_id, sentence), *_shares(memo_id, sentence), *_total(memo_id, sentence))
            quoting = [replace(working, passage=statement.text) for working in found]
            # This one rests on a table too, so its lines are looked up by their figures.
            quoting += _all_rates(memo_id, sentence, statements)
            yield from (working for working in quoting if (memo_id, working.stated) not in known)
