"""Walks through one memo, reading each figure under the heading and period that it stands in."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from reno_build.figures.layout import Block, blocks
from reno_build.figures.prose import sentence_readings, split_sentences
from reno_build.figures.reading import RUNNING, Reading, Setting, key_words, period_in, tidy
from reno_build.figures.tables import Table, table_readings, with_tables
from reno_build.figures.tallies import diary_tallies, is_diary_entry, roster_tallies
from reno_build.figures.wording import FORECAST
from reno_build.figures.workings import list_workings, table_workings
from reno_memos.knowledge.records import Memo, Section, Working
from reno_memos.language.periods import MONTH_PATTERN, Period
from reno_memos.language.words import fold

_NOT_RESULTS = re.compile(
    r"\b(?:goals?|targets?|upcoming|planned|next steps|ahead|forecasts?|projections?)\b", re.I
)
_COMPARISON = re.compile(
    r"\b(?:month|year)[ -]over[ -]\w+|\bcomparison\b|^Table \d+:|\b(?:key |summary$)", re.I
)
_WORK_SITE = re.compile(r"^Along |\b(?:Street|Avenue|Road|Drive|Blvd|Lane|Way),? (?:&|and|at|to) ")
_HIGHLIGHTS = re.compile(
    r"highlights|at a glance|by the numbers|key (?:figures|metrics|statistics|results)", re.I
)
_UNDATED = "the memo gives it no month, so it takes that of the figures around it"
# Attachments longer than this are an outside body's statement, full of charts that read as figures.
_LONGEST_ATTACHMENTS = 40_000


@dataclass(frozen=True)
class MemoFigures:
    readings: tuple[Reading, ...]
    workings: tuple[Working, ...]


@dataclass(frozen=True)
class _Passage:
    """What stands under one heading."""

    setting: Setting
    parts: list[Block | Table]
    is_results: bool
    is_highlights: bool


def _is_title(block: Block, repeats: Counter[str], covers: Period) -> bool:
    text = block.label
    is_page_header = repeats[text] > 2 and bool(re.search(r"\d{4}", text))
    is_short = block.kind == "short" and not text[:1].islower() and not is_page_header
    return is_short or (block.kind != "item" and is_diary_entry(text or block.text[:40], covers))


def _under(title: str, before: _Passage, chapter: str) -> _Passage:
    """The passage that a heading opens."""
    covers, is_stacked = before.setting.covers, not before.parts
    period = period_in(title, covers)
    name = tidy(RUNNING.sub("", _HIGHLIGHTS.sub("", _COMPARISON.sub("", title))))
    leads_in = title.endswith(":") and (
        len(title.split()) > 6 or (title.split()[-1].islower() and is_stacked)
    )
    # Neither a date alone on its line nor the lead-in to a list displaces the heading above.
    if leads_in or (period and not name and is_stacked):
        name = before.setting.heading
    setting = Setting(
        covers,
        period or (before.setting.period if is_stacked else covers),
        name if key_words(name) else "",
        chapter,
        running[0] if (running := RUNNING.search(title)) else "",
    )
    is_results = not (_NOT_RESULTS.search(title) or _WORK_SITE.search(title) or is_diary_entry(title, covers))
    return _Passage(
        setting, [], is_results and (before.is_results or not leads_in), bool(_HIGHLIGHTS.search(title))
    )


def _led_in(lead: str, before: _Passage) -> _Passage:
    """The passage that a sentence ending in a colon opens. A heading covers only the first list under it."""
    after_list = any(isinstance(part, Table) or part.kind == "item" for part in before.parts)
    setting = replace(before.setting, heading="" if after_list else before.setting.heading)
    if running := RUNNING.search(lead):
        setting = replace(setting, running=running[0])
    is_results = (before.is_results or after_list) and not (
        _NOT_RESULTS.search(lead) or FORECAST.search(lead)
    )
    return _Passage(setting, [], is_results, before.is_highlights or bool(_HIGHLIGHTS.search(lead)))


def _passages(parts: Sequence[Block], covers: Period) -> Iterator[_Passage]:
    repeats = Counter(block.label for block in parts)
    current = _Passage(Setting(covers, covers), [], True, False)
    chapter = ""
    for part in with_tables(parts):
        if isinstance(part, Block) and _is_title(part, repeats, covers):
            yield current
            current = _under(part.label or fold(part.text), current, chapter)
            continue
        if isinstance(part, Block) and part.kind == "paragraph":
            chapter = current.setting.heading.title() if current.setting.heading.isupper() else chapter
            if part.text.endswith(":"):
                yield current
                current = _led_in(split_sentences(part.text)[-1], current)
        current.parts.append(part)
    yield current


def _block_readings(block: Block, setting: Setting) -> list[Reading]:
    found: list[Reading] = []
    for sentence in split_sentences(block.text):
        if re.search(r"\d", sentence):
            readings = sentence_readings(sentence, setting)
            # A paragraph that has named the memo's period goes on about it.
            if any(one.firm and one.period == setting.covers for one in found):
                readings = [replace(one, firm=True) for one in readings]
            found += readings
            if readings and re.match(r"(?:In|During|For) ", sentence) and not readings[0].running:
                setting = replace(setting, period=readings[0].period)
    return found


def _text_readings(passage: _Passage) -> list[Reading]:
    found: list[Reading] = []
    parent: Block | None = None
    inner: Setting | None = None
    for block in passage.parts:
        if not isinstance(block, Block) or block.kind not in ("item", "paragraph"):
            continue
        nested = block.kind == "item" and parent is not None and block.marker != parent.marker
        readings = _block_readings(block, inner if nested and inner else passage.setting)
        if not nested:
            parent = block if block.kind == "item" else None
            dated = period_in(fold(block.text), passage.setting.covers) if not tidy(block.text) else None
            inner = replace(passage.setting, period=dated) if dated else None
        for reading in readings:
            if reading.form == "prose":
                found.append(reading)
            elif block.kind == "paragraph":
                found.append(replace(reading, form="prose"))
            elif inner or not nested:
                # Other bullets within a bullet break its figure down, differently each time.
                prominent = passage.is_highlights or not passage.setting.heading
                found.append(replace(reading, scope=passage.setting.heading, prominent=prominent))
    return _with_starts(found)


def _with_starts(readings: list[Reading]) -> list[Reading]:
    """A running total that names no start runs from the first of the figures listed above it."""
    found: list[Reading] = []
    for reading in readings:
        if reading.running and reading.period.first == reading.period.last:
            starts = [
                other.period.first for other in found if other.kind == reading.kind and other.form == "list"
            ]
            if len(starts) > 1 and min(starts) < reading.period.last:
                reading = replace(reading, period=Period(min(starts), reading.period.last))
        found.append(reading)
    return found


def _month_in_force(reading: Reading, passage: _Passage) -> Period | None:
    """The month of the last sentence before it that opens "In March", or else of the first after it."""
    text = " ".join(part.text for part in passage.parts if isinstance(part, Block))
    place = text.find(reading.passage or "")
    openers = list(re.finditer(rf"\bIn {MONTH_PATTERN}(?: \d{{4}})?,", text))
    opener = next((one for one in reversed(openers) if one.start() < place), openers[0] if openers else None)
    return period_in(opener[0], passage.setting.covers) if opener else None


def _dated_by_neighbors(groups: list[tuple[_Passage, list[Reading]]], covers: Period) -> Iterator[Reading]:
    """In a report whose data lag behind its title, an undated figure is not of the title's month."""
    dated = [
        one for _, group in groups for one in group if one.form == "prose" and one.firm and not one.comparison
    ]
    lags = len(dated) >= 4 and sum(one.period.last < covers.first for one in dated) * 3 > len(dated) * 2
    for passage, group in groups:
        for reading in group:
            if not lags or (reading.firm and reading.form == "prose"):
                yield reading
            elif (
                reading.form == "prose"
                and not reading.comparison
                and (month := _month_in_force(reading, passage))
            ):
                note = "; ".join(filter(None, (reading.note, _UNDATED)))
                yield replace(reading, period=month, note=note, firm=True)
            elif reading.form != "prose":
                yield replace(reading, firm=False)


def _spelled_out(reading: Reading, text: str) -> Reading:
    """A label that is only initials, as the memo spells them out."""
    if re.fullmatch(r"[A-Z]{2,6}", reading.label):
        words = "".join(rf"{letter}\w+ (?:of |and )?" for letter in reading.label)
        if full := re.search(rf"({words})\({reading.label}\)", text):
            return replace(reading, label=full[1].strip())
    return reading


def read_memo(memo: Memo, sections: Sequence[Section]) -> MemoFigures:
    """The arithmetic of any memo, and the figures of one that reports on a period."""
    published = date.fromisoformat(memo.date_published)
    reported = Period.parse(memo.period or "") if memo.series else None
    covers = reported or Period(published, published)
    parts = blocks(sections)
    is_bulky = (
        sum(len(section.text) for section in sections if section.kind == "attachment") > _LONGEST_ATTACHMENTS
    )
    groups, workings = [], list[Working]()
    for passage in _passages(parts, covers):
        tables = [part for part in passage.parts if isinstance(part, Table)]
        workings += (
            one for table in tables for one in table_workings(memo.global_id, table, passage.setting)
        )
        has_total = any(
            isinstance(p, Block) and p.kind == "item" and "total" in p.text.lower() for p in passage.parts
        )
        is_charts = is_bulky and any(
            isinstance(p, Table) or p.section.kind == "attachment" for p in passage.parts
        )
        if passage.is_results and (reported or has_total) and not is_charts:
            readings = _text_readings(passage)
            workings += list_workings(
                memo.global_id, [reading for reading in readings if reading.form == "list"]
            )
            readings += (one for table in tables for one in table_readings(table, passage.setting))
            groups.append((passage, readings))
    if not reported:
        return MemoFigures((), tuple(workings))
    text = fold(" ".join(block.text for block in parts))
    readings = [_spelled_out(reading, text) for reading in _dated_by_neighbors(groups, covers)]
    return MemoFigures(
        (*readings, *diary_tallies(parts, covers), *roster_tallies(parts, covers)), tuple(workings)
    )
