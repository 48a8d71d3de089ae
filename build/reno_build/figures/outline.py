"""Groups a memo's statements by the heading that they stand under, and their rows into tables."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from reno_build.figures.reading import Setting
from reno_memos.knowledge.records import Statement
from reno_memos.language.labels import SO_FAR, has_word, is_total, label_stems, named_scale, plain_label
from reno_memos.language.roles import looks_back
from reno_memos.language.words import words

# A line that ends in a colon and is longer than this introduces a list, and is no heading.
_LONGEST_HEADING = 6


@dataclass
class Part:
    """What stands under one heading."""

    setting: Setting
    is_results: bool = True
    is_highlights: bool = False
    prose: list[Statement] = field(default_factory=list)
    # Each is a header, if it has one, and its rows.
    tables: list[list[Statement]] = field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        return not (self.prose or self.tables)


def is_diary_entry(heading: str, setting: Setting) -> bool:
    """Return True if a heading opens the account of one day within the memo's period."""
    day = setting.period_in(" ".join(heading.split()[:3]))
    return bool(day and day.first == day.last and day != setting.covers and setting.covers.contains(day))


def _is_highlights(line: str) -> bool:
    said = set(words(line))
    return (
        bool(said & {"highlights", "glance"})
        or {"the", "numbers"} <= said
        or (words(line)[:1] == ["key"] and not line.endswith(":"))
    )


def _name(title: str) -> str:
    """Return what a heading adds to the names of the figures under it."""
    name = plain_label(title.partition(": ")[2] if title.startswith("Table ") else title)
    kept = name.split()
    while kept and (
        kept[-1].lower() in ("highlights", "summary", "comparison") or not label_stems(" ".join(kept))
    ):
        kept.pop()
    return "" if looks_back(name) else " ".join(kept).removeprefix("Key ")


def _under(title: str, before: Part, chapter: str) -> Part:
    """Return the part that a heading opens."""
    outer, is_stacked = before.setting, before.is_empty
    period, name = outer.period_in(title), _name(title)
    last_word, length = title.split()[-1], len(title.split())
    leads_in = title.endswith(":") and (length > _LONGEST_HEADING or (last_word.islower() and is_stacked))
    running, scale = SO_FAR.search(title), named_scale(title)
    # Neither a date or a scale alone on its line nor the lead-in to a list displaces the heading above.
    keeps_heading = leads_in or (is_stacked and not name and bool(period or running or scale > 1))
    setting = replace(
        outer,
        period=period or (outer.period if is_stacked else outer.covers),
        heading=outer.heading if keeps_heading else name,
        chapter=chapter,
        running=title if running else outer.running if keeps_heading else "",
        scale=outer.scale if scale == 1 and is_stacked else scale,
    )
    is_plan = has_word(title, "targets") and not {"actual", "actuals"} & set(words(title))
    # Figures under a street corner are one job's.
    is_work_site = sum(has_word(word, "streets") for word in title.split()) > 1
    is_results = not (
        is_plan or is_work_site or "next steps" in title.lower() or is_diary_entry(title, outer)
    )
    return Part(setting, is_results and (before.is_results or not leads_in), _is_highlights(title))


def _led_in(lead: Statement, before: Part) -> Part:
    """Return the part that a sentence ending in a colon opens. A heading covers only its first list."""
    after_list = bool(before.tables) or any(one.kind == "item" for one in before.prose)
    setting = replace(
        before.setting,
        heading="" if after_list else before.setting.heading,
        running=lead.text if SO_FAR.search(lead.text) else before.setting.running,
        scale=max(named_scale(lead.text), before.setting.scale),
    )
    is_plan = has_word(lead.text, "targets") or lead.status in ("planned", "possible", "asked_for")
    is_results = (before.is_results or after_list) and not is_plan
    return Part(setting, is_results, before.is_highlights or _is_highlights(lead.text))


def _continues(table: Sequence[Statement], row: Statement) -> bool:
    last = table[-1]
    is_closed = len(table) > 2 and is_total(last.cells[0])
    return row.kind == "row" and not is_closed and row.section_position == last.section_position


def find_parts(statements: Sequence[Statement], setting: Setting) -> Iterator[Part]:
    """Yield the parts of a memo in order, from the statements of the City's text."""
    repeats = Counter(statement.text for statement in statements)
    part, chapter, previous = Part(setting), "", None
    for statement in statements:
        is_page_header = repeats[statement.text] > 2 and bool(statement.periods)
        is_scale = statement.kind == "fragment" and named_scale(statement.text) > 1
        if (statement.kind == "heading" and not is_page_header) or is_scale:
            yield part
            part = _under(statement.text, part, chapter)
        elif statement.kind in ("row", "columns"):
            if part.tables and previous is part.tables[-1][-1] and _continues(part.tables[-1], statement):
                part.tables[-1].append(statement)
            else:
                part.tables.append([statement])
        elif statement.is_prose:
            if statement.kind == "sentence" and part.setting.heading.isupper():
                chapter = part.setting.heading.title()
            if statement.kind == "sentence" and statement.text.endswith(":"):
                yield part
                part = _led_in(statement, part)
            part.prose.append(statement)
        if statement.kind != "fragment":
            previous = statement
    yield part
