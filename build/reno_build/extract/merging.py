"""Lists each sum of money once, and joins what a memo's text gives with what its summary gives."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from reno_build.extract.engine import Reading
from reno_memos.knowledge.records import Amount
from reno_memos.language.quantities import find_figures
from reno_memos.language.words import squash, words

# Two items seldom agree to this many digits, as they often do on a round sum.
TELLING_DIGITS = 4
_POINTING_BACK = (["that"], ["this"])


def _fullest_first(amounts: Sequence[Amount]) -> list[Amount]:
    return sorted(amounts, key=lambda amount: (not amount.status, not amount.project_id))


def _adds_nothing(amount: Amount, other: Amount) -> bool:
    """Return True if `other` has whatever status and project `amount` has."""
    return amount.status in (None, other.status) and amount.project_id in (None, other.project_id)


def _times_stated(amount: Amount) -> int:
    """How often the passage states this sum, leaving out a reference such as "that $500"."""
    text = amount.passage
    figures = (figure for figure in find_figures(text) if figure.value == amount.value)
    return sum(words(text[: figure.start])[-1:] not in _POINTING_BACK for figure in figures)


def _is_same_item(amount: Amount, earlier: Amount, summary: str) -> bool:
    """Return True if two passages give one sum for the same thing. Being equal is not enough."""
    if amount.passage == earlier.passage or not _adds_nothing(amount, earlier):
        return False
    is_precise = len(f"{amount.value:.2f}".replace(".", "").strip("0")) >= TELLING_DIGITS
    is_passing_mention = amount.status is None and amount.project_id is not None
    is_summed_up = amount.source == "summary" and amount.passage in summary
    return is_precise or is_passing_mention or is_summed_up or not _times_stated(amount)


def without_repeats(reading: Reading) -> Reading:
    """The reading with one amount for each item, from the passage that says most about it."""
    summary = squash(reading.memo.tldr or "")
    kept: dict[float, list[Amount]] = defaultdict(list)
    copies: Counter[tuple[float, str]] = Counter()
    # The summary comes last, since it repeats what the other statements say.
    in_order = sorted(reading.amounts, key=lambda amount: amount.passage in summary)
    for amount in _fullest_first(in_order):
        place = amount.value, amount.passage
        if copies[place] and copies[place] >= _times_stated(amount):
            continue
        if not any(_is_same_item(amount, earlier, summary) for earlier in kept[amount.value]):
            kept[amount.value].append(amount)
            copies[place] += 1
    return replace(reading, amounts=tuple(amount for equal in kept.values() for amount in equal))


def _only_in_summary(text: Sequence[Amount], summary: Sequence[Amount]) -> Iterator[Amount]:
    """The summary's amounts that the text lacks, or gives without their status or project."""
    unmatched = list(text)
    for amount in _fullest_first(summary):
        twins = (other for other in unmatched if other.value == amount.value and _adds_nothing(amount, other))
        if twin := next(twins, None):
            unmatched.remove(twin)
        else:
            yield amount


def with_summary(text: Reading, summary: Reading) -> Reading:
    """The reading of a memo's text, with the names and amounts that only its summary gives."""
    named = {mention.entity_id for mention in text.mentions}
    mentions = (mention for mention in summary.mentions if mention.entity_id not in named)
    amounts = _only_in_summary(text.amounts, summary.amounts)
    return replace(text, mentions=(*text.mentions, *mentions), amounts=(*text.amounts, *amounts))
