"""Splits the run-together words of a table's header into one name for each column."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from reno_memos.language.lexicon import lexicon
from reno_memos.language.periods import MONTH_PATTERN
from reno_memos.language.quantities import Kind
from reno_memos.language.words import fold, word_set

# Columns that name the row, and other singular words that end a column's name.
STUBS = word_set(
    """type team location address department date event category name branch ward district month entity
    project program facility site item source area measure metric indicator fund division service
    activity"""
)
_ENDINGS = word_set(
    """total amount revenue cost count budget change percentage percent share rate attendance circulation
    number award value balance actual spent paid held sold ytd average ridership date"""
)
_TITLES = word_set("schedule table report comparison")
_JOINERS = frozenset({"of", "to", "per", "and", "&", "in", "by", "for", "#", "%"})
_TOKEN = re.compile(rf"{MONTH_PATTERN}\b\.?(?:[ -](?:20)?\d\d\b)?|\([^)]*\)|\S+")
_DATED = re.compile(rf"{MONTH_PATTERN}\b|20\d\d$|(?i:month)$")
_PERCENT = re.compile(r"%|percent|share", re.I)
_CUE = re.compile(r"number|#|\bcount\b|\btype\b|\bamount\b|\btotal\b|^(?:department|date|location)\b.", re.I)
# What is a cell wherever it stands: a sum, a figure with decimals, or a blank.
LOOSE_CELL = re.compile(r"\$ ?\d(?!00)|\d ?\$|\d\.\d\d|\bN/A\b")
MOST_LINES = 22


@dataclass(frozen=True)
class Header:
    columns: tuple[str, ...]
    # What stands over the rows' labels.
    stub: str
    # The positions, among the lines above the table, of its first line and of the line after its last.
    start: int
    end: int


def _is_participle(word: str) -> bool:
    return word.endswith("ed") or word == "out" or "irregular_past" in lexicon().tags(word)


def _ends_column(group: list[str], following: str) -> bool:
    word, after = group[-1].lower(), following.lower()
    if after in ("#", "%", "number") or _DATED.match(following) or re.fullmatch(r"[\d/-]{5,}", after):
        return word not in _JOINERS - {"to"} and not (after == "month" and word in ("this", "last", "prior"))
    if word in _JOINERS or after in _JOINERS or after.startswith("(") or re.fullmatch(r"[\d/-]{5,}", word):
        return False
    if _DATED.match(group[-1]) or word.startswith("("):
        return after not in ("actuals", "actual", "total")
    if _is_participle(after) and after not in ("assigned", "amended", "closed"):
        return word in STUBS and len(group) == 1
    if _is_participle(word):
        return word not in ("assigned", "amended", "adopted")
    if word in _ENDINGS:
        return after != "change" and not (word == "total" and after.endswith("s") and len(group) == 1)
    if word in STUBS:
        return word not in ("site", "service", "program") or not (after.endswith("s") or after == "request")
    abstract = len(group) > 1 and (word.endswith(("tion", "ance")) or group[-2].lower() == "of")
    return abstract or (word.endswith("s") and not word.endswith(("ss", "'s")))


def _groups(lines: Sequence[str]) -> list[tuple[int, str]]:
    """Each column name with the line that it starts on."""
    tokens = [(number, token) for number, line in enumerate(lines) for token in _TOKEN.findall(line)]
    groups: list[tuple[int, list[str]]] = []
    for index, (number, token) in enumerate(tokens):
        # The cells of a header wrap after a word or two, so a longer line ends whatever it holds.
        previous = tokens[index - 1][0]
        after_title = number != previous and len(lines[previous].split()) > 2 and "#" not in lines[previous]
        if (
            not groups
            or (after_title and not token.islower() and groups[-1][0] == previous and len(groups[-1][1]) > 2)
            or _ends_column(groups[-1][1], token)
        ):
            groups.append((number, []))
        groups[-1][1].append(token)
    return [(number, " ".join(group)) for number, group in groups]


def _by_spacing(lines: Sequence[str]) -> list[tuple[int, str]]:
    """Return each name with its first line, where a sheet has padded its cells with a space on each side."""
    names: list[tuple[int, str]] = []
    for number, line in enumerate(lines):
        for place, part in enumerate(re.split(r"(?<=\S) {2,}(?=\S)", line)):
            if place or line.startswith(" ") or not names or not lines[number - 1].endswith(" "):
                names.append((number, fold(part)))
            else:
                names[-1] = names[-1][0], f"{names[-1][1]} {fold(part)}"
    return names


def _split(above: Sequence[str], end: int, count: int, labelled: bool) -> Header | None:
    line = fold(above[end - 1])
    if re.search(r":$|^Table \d", line):
        return None
    if sum(one.startswith(" ") for one in above[:end]) >= count - 1 > 1:
        padded = _by_spacing(above[:end])[-count - labelled :]
        if len(padded) == count + labelled and all(above[at].startswith(" ") for at, _ in padded[2:]):
            names = [name for _, name in padded]
            return Header(tuple(names[-count:]), " ".join(names[:-count]), padded[0][0], end)
    words = _TOKEN.findall(line)
    one_word_each = not _JOINERS & set(map(str.lower, words)) and len(_groups([line])) >= min(count, 2)
    if labelled and len(words) == count + 2 and words[1].lower() in STUBS:
        words = [" ".join(words[:2]), *words[2:]]
    if one_word_each and len(words) == count + labelled:
        return Header(tuple(words[-count:]), " ".join(words[:-count]), end - 1, end)
    first = end - 1 if len(_groups([line])) >= count else max(0, end - MOST_LINES)
    groups = _groups([fold(one) for one in above[first:end]])
    if len(groups) < count:
        return None
    start = groups[-count][0]
    if labelled and len(groups) > count and groups[-count - 1][1].lower() in STUBS:
        start = groups[-count - 1][0]
    stub = " ".join(name for number, name in groups[:-count] if number == start)
    return Header(tuple(name for _, name in groups[-count:]), stub, first + start, end)


def is_header_line(line: str, width: int) -> bool:
    """Return True if a line among rows of this many cells opens another table."""
    line = fold(line)
    names_columns = width > 2 and len(_groups([line])) >= width - 1
    return names_columns or line.endswith(":") or line.startswith("Table ") or bool(_CUE.search(line))


def _is_name(name: str) -> bool:
    """Return False for the torn piece of a cell or of a sentence, and for a page's title."""
    is_whole = name.count("(") == name.count(")") and not name.endswith((",", "-", "+", "."))
    is_title = name.lower().rpartition(" ")[2] in _TITLES
    return is_whole and not is_title and not LOOSE_CELL.search(name) and ": " not in name


def _with_stub(header: Header, above: Sequence[str]) -> Header:
    """Return the header with the line above it, if that holds only the names of the rows' labels."""
    line = fold(above[header.start - 1]) if header.start and not header.stub else ""
    is_stub = " " in line and STUBS.issuperset(line.lower().split())
    return replace(header, stub=line, start=header.start - 1) if is_stub else header


def find_header(above: Sequence[str], kinds: Sequence[Kind], labelled: bool) -> Header | None:
    """Return the header among the lines above a table, as they were extracted."""
    fitting = []
    for end in range(len(above), max(0, len(above) - 4), -1):
        header = _split(above, end, len(kinds), labelled)
        if header and all(
            (kind == "percent" or not _PERCENT.search(name)) or "change" in name.lower() or len(kinds) == 1
            for name, kind in zip(header.columns, kinds, strict=True)
        ):
            fitting.append(_with_stub(header, above))
    cued = (
        header
        for header in fitting
        if len(kinds) == 1 and _CUE.search(above[header.end - 1]) and header.columns[0].lower() not in STUBS
    )
    best = next(cued, fitting[0] if fitting else None)
    return best if best and all(map(_is_name, (best.stub, *best.columns))) else None
