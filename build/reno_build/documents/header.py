"""Pass 1: a memo's header, with its labels in any order, stacked before their values, or broken."""

import re
from dataclasses import dataclass
from datetime import date

from reno_build.documents.lines import (
    CONVENTIONAL_HEADING,
    SMALL_WORDS,
    Line,
    is_prose,
    is_title,
    split_lines,
)
from reno_memos.language.periods import MONTH_PATTERN, find_dates
from reno_memos.language.words import fold, squash, words

LABELS = {
    "date": ("DATE", "DATED", "MEMO DATE"),
    "to": ("TO",),
    "through": ("THROUGH", "THRU", "VIA"),
    "from": ("FROM", "PREPARED BY", "AUTHORS", "AUTHOR"),
    "department": ("DEPARTMENTS", "DEPARTMENT", "DEPTS", "DEPT", "DIVISION"),
    "subject": ("SUBJECT", "SUBJ", "REGARDING", "RE"),
    "copies": ("CC", "COPY", "COPIES"),
}
OFFICE_WORDS = frozenset(
    """acting administrator advisor affairs agency analyst assistant attorney auditor captain chief city clerk
    commission community coordinator council councilmember department deputy development director division
    economist engagement enforcement engineer executive finance forester inspector interim intern liaison
    lieutenant manager management marshal mayor office officer operations planner police program public
    recreation regional relations resources senior sergeant services specialist staff superintendent
    supervisor team technician works""".split()  # noqa: SIM905
)
SEARCHED_CHARACTERS = 4000
# A subject line this long, or as long as the lines of a narrower page, may have wrapped.
FULL_SUBJECT_LINE = 66
NARROWEST_PAGE = 55

_FIELD_OF = {label.replace(" ", ""): field for field, labels in LABELS.items() for label in labels}
_SPELLED = "|".join(r"\s{0,3}".join(label) for label in _FIELD_OF)
_LABEL = re.compile(
    rf"^[ \t]*(?P<opening>(?i:{_SPELLED}))\.?(?:[ \t]*:|\t)"
    rf"|^[ \t]*(?P<bare>{'|'.join(_FIELD_OF)})\.?(?=[ \t]|$)"
    rf"|(?<=[ \t])(?P<inline>{'|'.join(_FIELD_OF)}|Date|Subject|From|Dept)\.?:",
    re.MULTILINE,
)
_DAY_FIRST = re.compile(rf"\b([0-3]?[0-9])(?:st|nd|rd|th)?[ -]({MONTH_PATTERN})\b[ ,.-]*", re.IGNORECASE)
_NAME = re.compile(r"[A-ZÀ-Þ][\w'.-]*(?: (?:[A-ZÀ-Þ][\w'.-]*|\"\w+\"|de|del|la|van|von|der)){1,4}")
_HONORIFIC = re.compile(r"^(?:(?:Dr|Mr|Mrs|Ms|Lt|Sgt|Capt)\.? |(?:(?:Deputy|Fire|Police) )?Chief )")


@dataclass(frozen=True)
class Header:
    """Each field as written. `end` is where the memo's body begins: 0 where there is no header."""

    date: str | None = None
    date_text: str | None = None
    to: str | None = None
    through: str | None = None
    authors: tuple[str, ...] = ()
    from_lines: tuple[str, ...] = ()
    department_lines: tuple[str, ...] = ()
    subject: str | None = None
    end: int = 0
    # Why a person should look at the subject or the date, if there is a reason.
    subject_doubt: str | None = None
    date_doubt: str | None = None


def read_day(text: str) -> str | None:
    """The first full date, as ISO, however it is spelled or spaced."""
    text = re.sub(r"\b([0-9]{1,2})-([0-9]{1,2})-(?=[0-9]{4}\b)", r"\1/\2/", fold(text))
    text = re.sub(r"(?<=[0-9]-[A-Za-z]{3}-)(?=[0-9]{2}\b)", "20", text)
    text = re.sub(r"\b([0-9]{4})/([0-9]{2})/", r"\1-\2-", text)
    unspaced = re.sub(r"(?<=[0-9]) (?=[0-9])|(?<=[A-Za-z]) (?=[a-z])", "", text)
    for form in (text, _DAY_FIRST.sub(r"\2 \1, ", text), unspaced):
        for span in find_dates(form, date(2000, 1, 1), casual=True):
            if span.has_day and span.has_year:
                return span.period.first.isoformat()
    return None


def _is_name(piece: str) -> bool:
    return bool(_NAME.fullmatch(piece)) and OFFICE_WORDS.isdisjoint(words(piece))


def read_authors(lines: list[str]) -> tuple[str, ...]:
    """The people on the FROM lines, without their titles."""
    names = []
    for part in (part for line in lines for part in line.replace("’", "'").split(";")):
        pieces = re.split(r"\s*(?:[,/|()\t]|\s(?:and|&|[-–—])\s)\s*", part.strip())
        pieces = [_HONORIFIC.sub("", re.sub(r"^([FPTVWY]) (?=[a-z])", r"\1", squash(p))) for p in pieces if p]
        in_title = False
        for piece, following in zip(pieces, [*pieces[1:], ""], strict=False):
            # After a title, a department's name can look like a person's. A person has a title in turn.
            if _is_name(piece) and (not in_title or not OFFICE_WORDS.isdisjoint(words(following))):
                names.append(piece.title() if piece.isupper() else piece)
            else:
                in_title = True
    # A name may run into its title with no comma.
    opening = re.match(r"\S+ (?:[A-Z]\. )?\S+", lines[0]) if lines else None
    if not names and opening and _is_name(opening[0]) and opening[0] != lines[0]:
        return (opening[0],)
    return tuple(dict.fromkeys(names))


def _labels(text: str) -> list[tuple[str, re.Match[str]]]:
    """The first run of labels that lie close together."""
    run: list[tuple[str, re.Match[str]]] = []
    for match in _LABEL.finditer(text, 0, SEARCHED_CHARACTERS):
        field = _FIELD_OF["".join((match["opening"] or match["bare"] or match["inline"]).split()).upper()]
        if run:
            between = split_lines(text, run[-1][1].end(), match.start())
            if (
                not match["opening"]
                and run[-1][0] == "subject"
                and len(between) < 2
                and match["bare"] == "TO"
            ):
                continue  # a subject in capitals that wraps before "TO"
            seen = field in dict(run)
            if seen and field == run[-1][0] == "from" and len(between) < 3:
                run.append((field, match))
                continue
            if seen or len(between) > 8 or any(is_prose(line.text) for line in between[2:]):
                if len(run) > 1:
                    break
                run = []
        run.append((field, match))
    return run if len(run) > 1 else []


def _continues(field: str, last: Line, line: Line, text: str) -> bool:
    """Whether `line` carries on the header's final field, rather than opening the body."""
    if line.after_gap or line.is_bullet or CONVENTIONAL_HEADING.fullmatch(line.text):
        return False
    if field == "from":
        return not is_prose(line.text) and "," in line.text and bool(read_authors([line.text]))
    if field != "subject" or line.text.endswith(":"):
        return False
    unfinished = last.text[-1] in ",-–—&:(" or last.text.split()[-1] in SMALL_WORDS
    if unfinished or last.text.count("(") > last.text.count(")"):
        return True
    width = max(len(later.text) for later in split_lines(text, line.start, line.start + 1500))
    room = min(FULL_SUBJECT_LINE, width - len("SUBJECT: ")) if width >= NARROWEST_PAGE else FULL_SUBJECT_LINE
    full = len(last.text) + len(line.text.split()[0]) >= room and len(last.text) < 100
    indented = text[line.start - 1] in " \t"
    fits = is_title(line.text) or line.text[0].islower() or line.text.isdigit()
    return fits and (full or indented)


def _share(fields: list[str], lines: list[Line]) -> list[list[Line]]:
    """Deal the lines out to labels that stand stacked before them."""
    shares = []
    for index, field in enumerate(fields[:-1]):
        taken, spare = 1, len(lines) - (len(fields) - index - 1)
        while (
            field == "from" and taken < spare and "," in (text := lines[taken].text) and read_authors([text])
        ):
            taken += 1
        shares.append(lines[:taken])
        lines = lines[taken:]
    return [*shares, lines]


def read_header(text: str) -> Header:
    labels = _labels(text)
    values: dict[str, list[str]] = {}
    stacked: list[str] = []
    end = 0
    for index, (field, match) in enumerate(labels):
        is_last = index == len(labels) - 1
        stop = match.end() + SEARCHED_CHARACTERS if is_last else labels[index + 1][1].start()
        lines = split_lines(text, match.end(), stop)
        stacked.append(field)
        end = match.end()
        if not lines:
            continue
        # A value beside its label belongs to it, whatever was left blank above.
        if "\n" not in text[match.end() : lines[0].start]:
            stacked = [field]
        shares = _share(stacked, lines)
        if is_last:
            rest, taken = shares[-1], 1
            while taken < min(len(rest), 4) and _continues(field, rest[taken - 1], rest[taken], text):
                taken += 1
            shares[-1] = rest[:taken]
        for name, share in zip(stacked, shares, strict=True):
            values.setdefault(name, []).extend(line.text for line in share)
            end = share[-1].end if share else end
        stacked = []

    def joined(field: str) -> str | None:
        return squash(" ".join(values.get(field, []))) or None

    return Header(
        date=read_day(joined("date") or ""),
        date_text=joined("date"),
        to=joined("to"),
        through=joined("through"),
        authors=read_authors(values.get("from", [])),
        from_lines=tuple(map(squash, values.get("from", []))),
        department_lines=tuple(map(squash, values.get("department", []))),
        subject=joined("subject"),
        end=end,
    )
