"""Which of a metrics block's source memos gives each of its figures. The block itself does not say."""

from collections.abc import Sequence
from dataclasses import dataclass

from reno_build.citing import published
from reno_memos.knowledge.records import Memo
from reno_memos.language.periods import Period, find_dates, without_dates
from reno_memos.language.quantities import find_figures
from reno_memos.language.sentences import sentences
from reno_memos.language.words import stems

# A figure with fewer digits turns up in other memos by chance.
TELLING_DIGITS = 4

Guess = list[Memo | None]


@dataclass(frozen=True)
class Column:
    period: Period | None
    value: float | None


def reported_period(memo: Memo) -> Period | None:
    """The memo's reporting period, else the one month in its title."""
    months = [span.period for span in find_dates(memo.title, published(memo)) if not span.has_day]
    return Period.parse(memo.period or "") or (months[0] if len(months) == 1 else None)


def _stated(memo: Memo, name: str) -> set[float]:
    """The figures in the memo's catalog text that could well be this metric's."""
    subject = set(stems(name))
    return {
        figure.value
        for line in [*sentences(memo.tldr or ""), *memo.statements]
        for figure in find_figures(without_dates(line))
        if len(f"{figure.value:f}".replace(".", "").strip("0")) >= TELLING_DIGITS
        or subject.intersection(stems(line))
    }


def _by_position(columns: Sequence[Column], sources: Sequence[Memo]) -> Guess:
    """One memo for each column: dated columns in time order, and others as the memos are listed."""
    periods = [column.period for column in columns if column.period]
    if len(columns) != len(sources) or not periods:
        return list(sources) if len(columns) == len(sources) else []
    memos = dict(zip(sorted(periods), sorted(sources, key=published), strict=True))
    is_possible = all(period.first <= published(memo) for period, memo in memos.items())
    return [memos[period] for period in periods] if is_possible else []


def _by_period(columns: Sequence[Column], sources: Sequence[Memo]) -> Guess:
    """The memo that reports on each period. A title such as "January Update" may only date the issue."""
    reporting = [(period, memo) for memo in sources if (period := reported_period(memo))]
    if any(period.last > published(memo) for period, memo in reporting):
        return []
    covering = [[memo for period, memo in reporting if period == column.period] for column in columns]
    return [memos[0] if len(memos) == 1 else None for memos in covering]


def stating_memos(name: str, columns: Sequence[Column], sources: Sequence[Memo]) -> Guess:
    """Each column's memo, or None. A guess counts only if it fits every figure that the catalog states."""
    if len(sources) == 1:
        return [sources[0]] * len(columns)
    stated = {memo: _stated(memo, name) for memo in sorted(sources, key=published)}
    giving = [[m for m in stated if c.value is not None and abs(c.value) in stated[m]] for c in columns]
    guesses = [
        guess
        for guess in (_by_period(columns, sources), _by_position(columns, sources))
        if guess
        and all(not one or not memos or one in memos for one, memos in zip(guess, giving, strict=True))
    ]
    guessed = [{guess[index] for guess in guesses} - {None} for index in range(len(columns))]
    if any(len(memos) > 1 for memos in guessed):  # The two guesses differ, so neither can be trusted.
        guessed = [set() for _ in columns]
    return [next(iter([*one, *memos]), None) for one, memos in zip(guessed, giving, strict=True)]
