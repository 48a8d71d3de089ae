"""Reads a memo's header: its date, subject and authors, and whether any of them is in doubt."""

import re
from dataclasses import dataclass
from datetime import date
from itertools import groupby, takewhile

from reno_build.documents.authors import OFFICE_WORDS, POSTS, read_authors, signing_authors
from reno_build.documents.entries import SEARCHED_CHARACTERS, Entry, find_entries
from reno_build.documents.labels import opening_label
from reno_build.documents.lines import (
    CONVENTIONAL_HEADING,
    Line,
    is_prose,
    is_title,
    is_unfinished,
    split_lines,
)
from reno_memos.language.periods import MONTH_PATTERN, find_dates, without_dates
from reno_memos.language.words import STOP_WORDS, fold, squash, word_set, words

# So many lines without a label may stand within a header.
MOST_STRAY_LINES = 8
MOST_DAYS_TO_MEETING = 120
LONGEST_SUBJECT = 700
# A sign-off further down than this belongs to an attachment.
MOST_SIGNED_CHARACTERS = 100_000
# A title made only of these says what kind of paper it is, and nothing of its subject.
BOILERPLATE = word_set(
    """above action agenda attached attachment below bill board business calendar city commission
    communication consent council cover document draft form hearing information informational interoffice
    item listed manager meeting memo memorandum n/a new no none noted page please public re regular report
    request see session sheet staff subject summary tbd title town transmittal untitled"""
)
_MAIN_FIELDS = {"date", "meeting", "to", "through", "from", "preparer", "department", "subject"}
_AROUND_A_DATE = BOILERPLATE | {"of", "for", "date", "special", "study", "work", "am", "pm", "a", "p", "m"}
_LETTERHEAD = re.compile(r"(?i)^(?:city|town|county|office|department) of\b|\b\d{5}\b|\d{3}-\d{4}\b|www\.|@")
_DAY_FIRST = re.compile(rf"\b([0-3]?[0-9])(?:st|nd|rd|th)?[ -]({MONTH_PATTERN})\b[ ,.-]*", re.IGNORECASE)


@dataclass(frozen=True)
class Header:
    """Each field as written. `end` is where the memo's body begins: 0 where there is no header."""

    date: str | None = None
    date_text: str | None = None
    authors: tuple[str, ...] = ()
    from_lines: tuple[str, ...] = ()
    department_lines: tuple[str, ...] = ()
    subject: str | None = None
    end: int = 0
    # Why a person should look at the subject or the date, if there is a reason.
    subject_doubt: str | None = None
    date_doubt: str | None = None
    # What reads most like a title, where no label gives a subject.
    unlabelled_title: str | None = None


def read_day(text: str) -> str | None:
    """Return the first full date, as ISO, however it is spelled or spaced."""
    text = re.sub(r"(?<![0-9.-])([0-9]{1,2})[-.]([0-9]{1,2})[-.](?=(?:20)?[0-9]{2}\b)", r"\1/\2/", fold(text))
    text = re.sub(r"(?<=[0-9]-[A-Za-z]{3}-)(?=[0-9]{2}\b)", "20", text)
    text = re.sub(r"\b([0-9]{4})/([0-9]{2})/", r"\1-\2-", text)
    unspaced = re.sub(r"(?<=[0-9]) (?=[0-9])|(?<=[A-Za-z]) (?=[a-z])", "", text)
    for form in (text, _DAY_FIRST.sub(r"\2 \1, ", text), unspaced):
        for span in find_dates(form, date(2000, 1, 1), casual=True):
            if span.has_day and span.has_year:
                return span.period.first.isoformat()
    return None


def is_boilerplate(title: str) -> bool:
    """Return True for a title that any memo could bear, such as "See Below" or "Staff Report"."""
    return all(word in BOILERPLATE or word in STOP_WORDS or len(word) < 2 for word in words(title))


def _is_body(line: Line) -> bool:
    return bool(CONVENTIONAL_HEADING.fullmatch(line.text)) or is_prose(line.text)


def _subject_of(entry: Entry) -> str | None:
    """Return the subject that an entry gives, if any. After "Item:" there may be a title or a number."""
    is_title_of_item = entry.name == "item" and len(re.findall(r"[A-Za-z]{3,}", entry.value)) >= 3
    is_job_title = POSTS.issuperset(words(entry.value)[-1:]) and OFFICE_WORDS.issuperset(words(entry.value))
    if is_job_title or is_boilerplate(entry.value):
        return None
    return entry.value if entry.name == "subject" or is_title_of_item else None


def _belongs(entry: Entry, run: list[Entry], text: str) -> bool:
    """Return True if an entry is in the same header as the run before it."""
    stray = split_lines(text, max(earlier.end for earlier in run), entry.start)
    if len(stray) > MOST_STRAY_LINES or any(map(_is_body, stray)):
        return False
    names = {earlier.name for earlier in run}
    has_subject = any(earlier.name == "subject" and _subject_of(earlier) for earlier in run)
    repeats = entry.name in names and entry.name in ("date", "to", "subject")
    is_complete = has_subject and "from" in names and "date" in names
    return not (has_subject and repeats) and not (is_complete and stray)


def _header_run(entries: list[Entry], text: str) -> list[Entry]:
    """Return the first run of entries that lie close together and make a header."""
    runs: list[list[Entry]] = []
    for entry in entries:
        if not runs or not _belongs(entry, runs[-1], text):
            runs.append([])
        runs[-1].append(entry)
    for run in runs:
        if len({entry.name for entry in run} & _MAIN_FIELDS) > 1:
            return run
    # A lone label makes a header only above all prose.
    at_top = (run for run in runs if not any(map(_is_body, split_lines(text, 0, run[0].start))))
    return next((run for run in at_top if any(entry.name in _MAIN_FIELDS for entry in run)), [])


def _top_lines(text: str, entries: list[Entry]) -> list[Line]:
    """Return the lines above the memo's prose that belong to no label."""
    lines = split_lines(text, 0, SEARCHED_CHARACTERS)
    free = (line for line in lines if not any(e.start < line.end and line.start < e.end for e in entries))
    return list(takewhile(lambda line: not _is_body(line), free))[:30]


def _is_date_line(text: str) -> bool:
    rest = (word for word in words(without_dates(fold(text))) if word.isalpha())
    return all(word in _AROUND_A_DATE or word.endswith("day") for word in rest) and bool(read_day(text))


def _read_date(near: list[Entry], far: list[Entry], top: list[Line]) -> tuple[str | None, str | None]:
    """Return the text of the memo's date, and any doubt. Its own date comes before its meeting's."""
    own = next((entry.value for entry in near if entry.name == "date" and entry.value), None)
    meeting = next((entry.value for entry in near if entry.name == "meeting" and read_day(entry.value)), None)
    if own and (day := read_day(own)):
        until_meeting = date.fromisoformat(read_day(meeting or "") or day) - date.fromisoformat(day)
        is_far = abs(until_meeting.days) > MOST_DAYS_TO_MEETING
        return own, f"The header gives its meeting as {meeting}." if is_far else None
    if meeting:
        return meeting, own and f"It is the meeting's date, as the memo's own is \"{own[:60]}\"."
    if own:
        return own, None
    if alone := [line.text for line in top if _is_date_line(line.text)]:
        return alone[0], "Several dates stand at the top." if len(set(map(read_day, alone))) > 1 else None
    dated = [entry for entry in far if entry.name in ("date", "meeting") and read_day(entry.value)]
    return (dated[0].value, "It stands below the header.") if dated else (None, None)


def _read_subject(near: list[Entry], far: list[Entry]) -> tuple[str | None, str | None]:
    """Return the subject, and any doubt."""
    candidates = sorted([*near, *far], key=lambda entry: entry.name != "subject")
    for entry in candidates:
        if (subject := _subject_of(entry)) and (entry in near or entry.name == "subject"):
            if len(subject) > LONGEST_SUBJECT or is_unfinished(subject):
                return subject, "It is unclear where the subject ends."
            if is_boilerplate(re.sub(MONTH_PATTERN, "", without_dates(subject))):
                return subject, "The subject gives only a date or the kind of paper."
            is_announced = any(earlier.name == "subject" for earlier in near)
            return subject, None if entry in near or is_announced else "It stands below the header."
    return None, None


def _could_be_title(line: Line) -> bool:
    own_words = set(words(without_dates(line.text))) - OFFICE_WORDS - BOILERPLATE - STOP_WORDS
    is_other = _LETTERHEAD.search(line.text) or opening_label(line.text) == line.text or "\t" in line.text
    is_signature = "," in line.text and line.text.startswith(read_authors([line.text]))
    has_own_words = any(word.isalpha() for word in own_words)
    return has_own_words and not is_other and not (is_signature and len(line.text) < 60)


def _unlabelled_title(top: list[Line]) -> str | None:
    """Return the longest paragraph at the top that is no letterhead, date or name."""
    titles: list[str] = []
    for could_be, group in groupby(top, _could_be_title):
        for index, line in enumerate(group if could_be else ()):
            if index and not line.after_gap and (len(titles[-1]) > 40 or is_unfinished(titles[-1])):
                titles[-1] += f" {line.text}"
            elif index == 0 or is_title(line.text.rstrip(".")):
                titles.append(line.text)
    fitting = (squash(title) for title in titles if len(title) < LONGEST_SUBJECT)
    return max(fitting, key=len, default=None)


def read_header(text: str) -> Header:
    entries = find_entries(text)
    run = _header_run(entries, text)
    # Labels in a letterhead count as the header's. Those below it fill in only what it lacks.
    near = entries[: entries.index(run[-1]) + 1] if run else []
    near, far = [*run, *(entry for entry in near if entry not in run)], entries[len(near) :]
    kept = [
        entry for entry in run if entry.name in _MAIN_FIELDS or _subject_of(entry) or _is_copies(entry, text)
    ]
    end = max((entry.end for entry in kept), default=0)

    def lines_of(*names: str) -> list[str]:
        return [squash(line.text) for name in names for e in near if e.name == name for line in e.lines]

    # A date may stand beside a file number, with no label of its own.
    dated_top = _top_lines(text, [entry for entry in entries if entry.name not in ("other", "item")])
    date_text, date_doubt = _read_date(near, far, dated_top)
    subject, subject_doubt = _read_subject(near, far)
    authors = read_authors(lines_of("from")) + read_authors(lines_of("preparer"))
    authors = (
        authors or read_authors(lines_of("contact")) or signing_authors(text[end:MOST_SIGNED_CHARACTERS])
    )
    return Header(
        date=read_day(date_text or ""),
        date_text=date_text,
        authors=tuple(dict.fromkeys(authors)),
        from_lines=tuple(lines_of("from", "preparer")),
        department_lines=tuple(lines_of("department")),
        subject=subject,
        end=end,
        subject_doubt=subject_doubt,
        date_doubt=date_doubt,
        unlabelled_title=None if subject else _unlabelled_title(_top_lines(text, entries)),
    )


def _is_copies(entry: Entry, text: str) -> bool:
    return text[entry.start : entry.label_end].strip().upper().startswith(("CC", "COP"))
