"""Cuts a sentence into words and typed values, each placed in its clause and phrase."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from reno_memos.language.lexicon import lexicon
from reno_memos.language.numbers import find_spelled
from reno_memos.language.periods import DateSpan, Period
from reno_memos.language.quantities import SCALES, find_figures
from reno_memos.language.words import STOP_WORDS

QUANTITIES = frozenset({"money", "percent", "number"})
LONGEST_PHRASE = 3

_TIME = re.compile(r"\b([01]?[0-9])(?::([0-5][0-9]))? ?([ap])\.? ?m\b\.?", re.I)
_YEAR = re.compile(r"(?:fy|fiscal)\D*(?:[0-9]+ ?[-/] ?)?(?:20)?(?P<fiscal>[0-9]{2})|(?P<year>[0-9]{4})", re.I)
_ORDINAL = re.compile(r"\b([0-9]{1,3})(?:st|nd|rd|th)\b")
_CODE = re.compile(r"\b(?:[A-Z]{1,4}[-.]?[0-9][\w.-]*\w|[A-Z]{1,4}[-.]?[0-9]|[0-9]+(?:[-.][0-9]+){2,})\b")
_WORD = re.compile(r"[A-Za-z]+(?:'[a-z]+)?|[,;:]| - ")
_CLAUSE_JOINT = re.compile(
    r";|,? (?:but|while|whereas|although|though|because|whether|even as)\b"
    r"|, (?:and|so|which|after|yet|since)\b"
    r"| and (?=(?:has|have|had|is|are|was|were|will|still|then)\b)"
)
_PHRASE_JOINTS = frozenset({",", ":", "and", " - "})
# The kind of quantity that a number and one of these words make, and its scale.
_UNITS = {"percent": ("percent", 1.0), "cents": ("money", 0.01), "dollars": ("money", 1.0)}
_UNITS |= {"decades": ("number", 10), "dozen": ("number", 12)}
_FRACTIONS = {"third": 3, "quarter": 4, "fifth": 5}
_NEGATED_VERBS = {"won't": "will", "can't": "can"}


@dataclass(slots=True, eq=False)
class Token:
    start: int
    end: int
    word: str
    """In lower case. The words of a set phrase are joined by underscores."""
    kind: str = "word"
    """Else a quantity, "date", "year", "time", "ordinal", "weekday", "code" or a label such as "ward"."""
    term: str | None = None
    """What it means, for matching. None where it means too little."""
    tags: frozenset[str] = frozenset()
    value: float = 0
    step: float = 1
    period: Period | None = None
    has_year: bool = True
    clause: int = 0
    phrase: int = 0

    @property
    def is_quantity(self) -> bool:
        return self.kind in QUANTITIES

    @property
    def sign(self) -> int:
        """1 for a word of rising, -1 for one of falling, else 0."""
        return ("rising" in self.tags) - ("falling" in self.tags)


@lru_cache(maxsize=50_000)
def _sense(word: str) -> tuple[str | None, frozenset[str]]:
    words = lexicon()
    tags = words.tags(word)
    meaning = words.meaning(word)
    listed = meaning in words.meanings
    grammar = tags & {"filler", "negators", "about", "over", "under", "rising", "falling"} or "_" in word
    empty = word in STOP_WORDS or len(word) < 2 or not word[0].isalpha() or (grammar and not listed)
    return (None if empty else meaning), tags


def _valued(start: int, end: int, word: str, kind: str, value: float, step: float = 1) -> Token:
    family = "#" if kind in QUANTITIES else kind
    return Token(start, end, word, kind, f"{family}{value:.12g}", value=value, step=step)


def _dated(text: str, span: DateSpan) -> Token | None:
    """Return the token for a written date or year. Seasons, quarters and relative times stay words."""
    period, start = span.whole or span.period, span.own_start
    if span.grain in ("day", "month"):
        return Token(start, span.end, text[start : span.end], "date", period=period, has_year=span.has_year)
    if not (match := _YEAR.search(text, start, span.end)):
        return None
    year = int(match["year"] or 2000 + int(match["fiscal"]))
    return Token(*match.span(), match[0], "year", value=year, period=Period.months(year, 1, 12))


def _values(text: str, times: Sequence[DateSpan]) -> Iterator[Token]:
    """Yield the values, most specific first: whatever overlaps an earlier one is dropped."""
    yield from filter(None, (_dated(text, span) for span in times))
    if any(map(str.isdigit, text)):
        yield from _in_digits(text)
    for number in find_spelled(text):
        kind = "ordinal" if number.is_ordinal else "number"
        written = text[number.start : number.end].lower()
        step = SCALES.get(written.split()[-1], 1)
        yield _valued(number.start, number.end, written, kind, number.value, step)


def _in_digits(text: str) -> Iterator[Token]:
    for match in _TIME.finditer(text):
        minutes = (int(match[1]) % 12 + 12 * (match[3] in "pP")) * 60 + int(match[2] or 0)
        yield _valued(*match.span(), match[0], "time", minutes)
    for match in _CODE.finditer(text):
        yield Token(*match.span(), match[0], "code", re.sub(r"\W", "", match[0].lower()))
    for match in _ORDINAL.finditer(text):
        yield _valued(*match.span(), match[0], "ordinal", int(match[1]))
    for figure in find_figures(text):
        written = text[figure.start : figure.end]
        yield _valued(figure.start, figure.end, written, figure.kind, figure.value, figure.step)


def _word(match: re.Match[str]) -> Iterator[Token]:
    word = match[0].lower()
    if word.endswith("n't") or word == "cannot":
        verb = _NEGATED_VERBS.get(word, word[:-3])
        yield Token(match.start(), match.end() - 3, verb)
        yield Token(match.end() - 3, match.end(), "not")
    elif word.endswith("'ll"):
        yield Token(match.start(), match.end() - 3, word[:-3])
        yield Token(match.end() - 3, match.end(), "will")
    else:
        yield Token(*match.span(), word.partition("'")[0])


def _joined(first: Token, second: Token, text: str) -> Token | None:
    """Two tokens that are one value: "Ward 3", "five percent", "three cents"."""
    if text[first.end : second.start] not in (" ", "-", " #", ". "):
        return None
    span = (first.start, second.end, text[first.start : second.end])
    if second.kind == "number" and first.kind == "word":
        is_label = "labels" in lexicon().tags(first.word.removesuffix("s"))
        if is_label and (text[first.start].isupper() or second.value < 10):
            return _valued(*span, first.word.removesuffix("s"), second.value)
    if first.kind == "number" and second.word in _UNITS:
        kind, scale = _UNITS[second.word]
        return _valued(*span, kind, first.value * scale, first.step * scale)
    return None


def _next_label(earlier: list[Token], token: Token) -> Token | None:
    """The later numbers of a list such as "Wards 1, 4 and 5" are labels too."""
    if token.kind != "number" or not earlier or earlier[-1].word not in (",", "and"):
        return None
    label = next((one for one in reversed(earlier) if one.word not in (",", "and")), token)
    if "labels" in lexicon().tags(label.kind) and label.word.lower().startswith(f"{label.kind}s"):
        return _valued(token.start, token.end, f"{label.kind}s {token.word}", label.kind, token.value)
    return None


def _merged(tokens: list[Token], text: str) -> list[Token]:
    merged: list[Token] = []
    at = 0
    while at < len(tokens):
        token, length = tokens[at], 1
        for size in range(LONGEST_PHRASE, 1, -1) if token.word in lexicon().phrase_starts else ():
            run = tokens[at : at + size]
            if len(run) == size and (phrase := "_".join(part.word for part in run)) in lexicon().phrases:
                token, length = Token(token.start, run[-1].end, phrase), size
                break
        if merged and (value := _joined(merged[-1], token, text)):
            merged[-1] = value
        else:
            merged.append(_next_label(merged, token) or token)
        at += length
    return merged


def tokenize(text: str, times: Sequence[DateSpan]) -> list[Token]:
    """Return the tokens of folded text, given the times that were found in it."""
    free = list(text)
    tokens = []
    for token in _values(text, times):
        if "\0" not in free[token.start : token.end]:
            free[token.start : token.end] = "\0" * (token.end - token.start)
            tokens.append(token)
    rest = "".join(free)
    tokens += [token for match in _WORD.finditer(rest) for token in _word(match)]
    tokens = _merged(sorted(tokens, key=lambda token: token.start), text)

    joints = [match.start() for match in _CLAUSE_JOINT.finditer(rest)]
    clause = phrase = 0
    for token in tokens:
        if clause < len(joints) and token.start >= joints[clause]:
            clause, phrase = clause + 1, phrase + 1
        phrase += token.word in _PHRASE_JOINTS
        token.clause, token.phrase = clause, phrase
        if token.kind == "word":
            token.term, token.tags = _sense(token.word)
            if "weekdays" in token.tags:
                token.kind = "weekday"
    return tokens


def with_fractions(tokens: Sequence[Token]) -> list[Token]:
    """Return the tokens with "three-quarters" and "a third of" as rough percentages."""
    joined: list[Token] = []
    for token, following in zip(tokens, [*tokens[1:], None], strict=True) if tokens else ():
        parts, count = _FRACTIONS.get(token.word.removesuffix("s")), joined[-1] if joined else token
        is_share = following is not None and following.word.partition("_")[0] == "of"
        if parts and is_share and count.word in ("a", "one", "two", "three", "four"):
            share = round(100 * (count.value or 1) / parts)
            token = _valued(count.start, token.end, f"{count.word} {token.word}", "percent", share, step=8)
            token.clause, token.phrase = count.clause, count.phrase
            joined.pop()
        joined.append(token)
    return joined
