"""Arithmetic that memos show in sentences, as opposed to tables."""

import re
from collections.abc import Iterator, Sequence
from statistics import median
from typing import Literal

from reno_build.citing import quoted
from reno_build.collection import Collection
from reno_memos.knowledge.records import Section, Working
from reno_memos.language.periods import without_dates
from reno_memos.language.quantities import Figure, find_figures, format_value
from reno_memos.language.sentences import sentences
from reno_memos.language.words import squash

RISE = re.compile(r"\b(?:up|increas\w+|ris[ei]\w*|rose|gain\w*|grew|growth|higher|more|uptick)\b", re.I)
FALL = re.compile(r"\b(?:down|decreas\w+|declin\w+|f[ae]ll\w*|drop\w*|lower|less|fewer|eased)\b", re.I)
_OR = re.compile(r"(?:[\w\s]{0,40},)?\sor\s(?:an?\s)?|\s\(")
_LEVEL_VERB = re.compile(
    r"\s(?:is|was|were|are|reached|totaled|stood at|(?:is|was)(?: now)? estimated at"
    r"|(?:rose|fell|grew|dropped|climbed|(?:in|de)creased|declined) (?:to|from))\s*$"
)
_COUNTED = re.compile(r" ((?:(?!(?:in|of|to|for|was|were|and|or)\b)[a-z]+ ){0,2}[a-z]+s)\b")
# In these, a is the part or the earlier figure, b the whole or the later, and p the percentage.
_A, _B, _P = "(?P<a>#)~*", "(?P<b>#)~*", "(?P<p>%)~*"
_WORDS = r"(?:(?! and | but )[^#%,;()]){0,45}"
_BY = r"(?:,? \(?(?:or )?(?:an? (?:(?:increase|decrease|rise|drop|decline|gain) of )?|up |down )|,? \()"
_EARLIER = r"(?:(?:the|an?|last) (?:[\w'’]+ ){1,3}of |last \w+['’]s )?"
_PERCENTAGES: tuple[tuple[Literal["share", "change"], re.Pattern[str]], ...] = (
    ("share", re.compile(rf"\b(?:[Oo]ut o|O|o)f (?:the )?{_B}{_WORDS}, {_A}(?: \({_P}\))")),
    ("share", re.compile(rf"{_A}(?: \w+)? (?:out )?of (?:the )?{_B}{_WORDS}(?:\(|, or ){_P}(?=[),.])")),
    (
        "share",
        re.compile(rf"{_B}{_WORDS}[,;] (?:and )?(?=of wh|#~* of )(?:of which )?{_A}(?: of \w+)? \({_P}\)"),
    ),
    ("change", re.compile(rf"\bfrom {_A}{_WORDS} to {_B}{_WORDS}{_BY}{_P}")),
    ("change", re.compile(rf"{_B}{_WORDS}{_BY}{_P}(?: increase| decrease)? (?:from|over) {_EARLIER}{_A}")),
)
_HEDGE = re.compile(r"\b(?:about|approximately|roughly|nearly|almost|around|more than)\b")
# The percentage is of something else.
_EXPLAINED = re.compile(r" (?:of|per|a year|annually|each)\b")
_ACROSS_THE_BOARD = re.compile(
    r"%\s(?:increase|decrease|reduction)\s(?:to|in|on|for)\sall\s(?P<what>\w+\s?(?:rates|fees|prices))"
)
_BESIDES = re.compile(r"^(?:In addition|Additionally)\b|\bcombined\b")
_FOR_A_TOTAL = re.compile(r"\b(?:for a (?:\w+ )?total of|totall?ing) $")
FEWEST_RATE_ROWS = 5


def _subject(sentence: str, level: Figure) -> str:
    """What a figure measures: the subject of its verb, or else the noun after it."""
    before = sentence[: level.start]
    name = _LEVEL_VERB.sub("", before).rpartition(", ")[2].strip()
    if _LEVEL_VERB.search(before) and name and name.lower() != "there":
        return name if name[1:2].isupper() else name[:1].lower() + name[1:]
    noun = _COUNTED.match(sentence, level.end)
    return noun[1] if noun else "one of its figures"


def _shape(sentence: str) -> tuple[str, list[Figure]]:
    """The sentence without its dates, with "#" for each amount and "%" for each percentage."""
    text = without_dates(sentence)
    figures = find_figures(text)
    for figure in figures:
        mark = "%" if figure.kind == "percent" else "#"
        text = text[: figure.start] + mark.ljust(figure.end - figure.start, "~") + text[figure.end :]
    return text, figures


def _stated_percentages(memo_id: str, sentence: str) -> Iterator[Working]:
    """A share or a change, given in one sentence with both of the figures that it comes from."""
    text, figures = _shape(sentence)
    at = {figure.start: figure for figure in figures}
    for operation, pattern in _PERCENTAGES:
        for match in pattern.finditer(text):
            first, second, rate = (at.get(match.start(name)) for name in "abp")
            if not (first and second and rate) or first.kind != second.kind:
                continue
            # Rounded figures, as in "$1.3 million" or "about 900", give no exact percentage.
            if max(first.step, second.step) > 1 or _HEDGE.search(text) or _EXPLAINED.match(text, match.end()):
                continue
            stated, named = rate.value, min(first, second, key=lambda figure: figure.start)
            if operation == "change":
                around = text[max(0, match.start() - 20) : match.end() + 12]
                if bool(RISE.search(around)) == bool(FALL.search(around)):
                    continue
                stated = stated if RISE.search(around) else -stated
            elif first.value > second.value:
                continue
            subject = _subject(sentence, named) if operation == "change" else _whole(sentence, second)
            yield Working(memo_id, subject, operation, (first.value, second.value), stated, passage=sentence)


def _whole(sentence: str, whole: Figure) -> str:
    noun = _COUNTED.match(sentence, whole.end)
    return f"a share of its {noun[1]}" if noun else "a share"


def _amount_or_percent(memo_id: str, sentence: str) -> Iterator[Working]:
    """A level, with its change given both ways: "$1,200, up $200 or 20 percent"."""
    figures = find_figures(without_dates(sentence))
    for level, first, second in zip(figures, figures[1:], figures[2:], strict=False):
        amount, rate = (second, first) if first.kind == "percent" else (first, second)
        around = sentence[level.end : second.end + 12]
        is_pair = rate.kind == "percent" and level.kind == amount.kind != "percent"
        if not (
            is_pair and _OR.fullmatch(sentence[first.end : second.start]) and first.start - level.end < 45
        ):
            continue
        is_exact = max(level.step, amount.step) <= 1
        if (
            not is_exact
            or level.value <= amount.value
            or bool(RISE.search(around)) == bool(FALL.search(around))
        ):
            continue
        sign = 1 if RISE.search(around) else -1
        change = format_value(amount.value, "USD" if amount.kind == "money" else None)
        yield Working(
            memo_id,
            _subject(sentence, level),
            "change",
            (level.value - sign * amount.value, level.value),
            sign * rate.value,
            passage=sentence,
            note=f"The earlier figure is worked out from the change of {change} that the memo gives.",
        )


def _stated_total(memo_id: str, sentence: str) -> Iterator[Working]:
    """Sums of money, and then "for a total of"."""
    sums = [figure for figure in find_figures(sentence) if figure.kind == "money"]
    if len(sums) < 3 or not _FOR_A_TOTAL.search(sentence, 0, sums[-1].start):
        return
    values, total = tuple(part.value for part in sums[:-1]), sums[-1]
    # Further off than this, one of the sums is no part of the total.
    if all(part.step <= 1 for part in sums) and abs(sum(values) - total.value) <= 0.15 * total.value:
        yield Working(memo_id, "the sums that it lists", "sum", values, total.value, passage=sentence)


def _rate_rows(sections: Sequence[Section]) -> list[tuple[str, Figure, Figure]]:
    """The label, first price and last price of each table row that has several."""
    rows = []
    for line in (line for section in sections for line in section.text.splitlines()):
        prices = [figure for figure in find_figures(line) if figure.kind == "money" and figure.value]
        if len(prices) > 1 and (label := squash(line[: prices[0].start])):
            rows.append((label, prices[0], prices[-1]))
    return rows


def _across_the_board(memo_id: str, sentence: str, sections: Sequence[Section]) -> Iterator[Working]:
    """A change said to apply to all rates, set against a row of the rate tables where they all agree."""
    claim = _ACROSS_THE_BOARD.search(sentence)
    if not claim or len(rows := _rate_rows(sections)) < FEWEST_RATE_ROWS:
        return
    usual = median(new.value / old.value for _, old, new in rows)
    typical = [(label, old, new) for label, old, new in rows if abs(new.value / old.value - usual) < 0.002]
    rates = find_figures(sentence[: claim.start() + 1])
    if len(typical) < 0.8 * len(rows) or not rates:
        return
    label, old, new = typical[0]
    attached = (
        text for section in sections if section.kind == "attachment" for text in sentences(section.text)
    )
    reason = next((text for text in attached if _BESIDES.search(text)), None)
    stated = rates[-1].value if "increase" in claim[0] else -rates[-1].value
    # A price rounded to the cent can miss the percentage by a little.
    if abs(100 * (usual - 1) - stated) > 0.5:
        note = f"An attachment says: {quoted(reason)}" if reason else None
        subject = f"all {claim['what']}, such as that for {label}"
        yield Working(memo_id, subject, "change", (old.value, new.value), stated, passage=sentence, note=note)


def prose_workings(collection: Collection) -> Iterator[Working]:
    """Those of each memo, unless the catalog already has a working with the same result."""
    known = {(working.global_id, working.stated) for working in collection.workings}
    for section in collection.sections:
        if section.kind != "body" or not re.search(r"%|percent|total", section.text):
            continue
        memo_id = section.global_id
        for sentence in sentences(section.text):
            found = (
                *_amount_or_percent(memo_id, sentence),
                *_stated_percentages(memo_id, sentence),
                *_stated_total(memo_id, sentence),
                *_across_the_board(memo_id, sentence, collection.sections_by_memo[memo_id]),
            )
            yield from (working for working in found if (memo_id, working.stated) not in known)
