"""Stage 4: fills each section within its limit, saying nothing twice."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from reno_memos.answers.answer import Engine
from reno_memos.briefing.results import Heading, Line, Material, Part, Role, Table, Template
from reno_memos.language.likeness import figures_in, key_stems, overlap
from reno_memos.language.periods import long_date, without_dates
from reno_memos.language.quantities import find_figures

NOT_COVERED = "The memos do not cover this."
SAID_ELSEWHERE = "The memos add nothing beyond the other sections."
NO_ROOM = "Nothing fits this length limit."
NOTHING_NEW = "The memos report nothing new on this."
_NOTHING_FOUND: dict[Role, str] = {
    "tensions": "No tension was found in the memos.",
    "gaps": "No gap was found in the memos.",
}
_NOTHING_FURTHER: dict[Role, str] = {
    "tensions": "No tension was found beyond what the other sections report.",
    "gaps": "No gap was found beyond what the other sections report.",
}
# Where the outline sets no limit: how many words, and how many statements.
_USUAL: dict[Role, tuple[int, int]] = {
    "summary": (100, 3),
    "timeline": (220, 8),
    "new memos": (900, 20),
    "figures": (300, 4),
    "money": (200, 4),
    "promises": (170, 5),
    "tensions": (170, 3),
    "gaps": (120, 3),
}
_OTHERWISE = (140, 4)
_WORDS_A_STATEMENT = 30
_MOST_TABLES = 3
# Sections that need particular statements choose before those that could use any.
_PARTICULAR: tuple[Role, ...] = (
    "voices",
    "kept",
    "slipped",
    "promises",
    "tensions",
    "subject",
    "opinion",
    "decisions",
    "gaps",
)
_CHOOSES: tuple[Role, ...] = (
    *_PARTICULAR,
    *("new memos", "money", "timeline", "reasons", "figures", "people", "status", "background", "summary"),
    "sources",
)
_PROSE: tuple[Role, ...] = ("summary", "background", "status", "subject", "reasons", "people")
_BY_MEMO: tuple[Role, ...] = ("timeline", "new memos")
_FRAME = re.compile(
    r"^Memo of [^:]+: |.* is titled .*|No later memo .*|^The .{0,90}memo of [^:]{0,20} says: "
)


def words_in(item: Line | Table) -> int:
    """As the Markdown has them: citations count, and so do a bullet and a table's bars."""
    if isinstance(item, Line):
        return len(item.cited.split()) + 1
    return len(item.title.split()) + 14 + sum(len(" ".join(cells).split()) + 4 for cells in item.cells)


def _says_the_same(text: str, other: str) -> bool:
    own, theirs = key_stems(text), key_stems(other)
    figures, known = figures_in(text), figures_in(other)
    shared = overlap(own, theirs)
    if shared >= 0.9 and len(own & theirs) > 6 and figures <= known:
        return True
    if not figures or not known:
        return shared >= 0.6 and len(own & theirs) >= 0.38 * len(own)
    common = len(figures & known) / len(figures)
    leading = next((f.value for f in find_figures(without_dates(text))), 0)
    # A sum to the cent is the same fact wherever it stands.
    is_same_sum = any(figure > 1000 and figure % 1 for figure in figures & known)
    if is_same_sum or (leading > 31 and leading in known and shared >= 0.5):
        return True
    return (common == 1 and shared >= 0.3) or (common >= 0.5 and shared >= 0.5)


def _is_filler(line: Line, chosen: Sequence[Line]) -> bool:
    """Memos stand in for events only on a short timeline, and bare titles on a shorter one."""
    has_events = sum(bool(each.day) for each in chosen) > 2
    return (has_events and not line.day) or (len(chosen) > 1 and " is titled “" in line.text)


@dataclass
class Ledger:
    """What the briefing has said so far."""

    texts: list[str] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    sentences: set[str] = field(default_factory=set)

    def is_new(self, line: Line) -> bool:
        """An event is also new where what is like it lacks its day, and has other things to say."""
        text, day = _FRAME.sub("", line.text), long_date(line.day).partition(",")[0] if line.day else ""
        return not any(
            _says_the_same(text, other)
            for other in self.texts
            if day in other or len(key_stems(other) & key_stems(text)) >= 0.7 * len(key_stems(other))
        )

    def has_sentence(self, line: Line) -> bool:
        return line.sentences[0].split(";")[0] in self.sentences

    def is_tabled(self, line: Line) -> bool:
        return any(row.value in figures_in(line.text) for table in self.tables for row in table.rows)

    def trimmed(self, line: Line) -> Line:
        """Without an opening or a closing remark that an earlier statement made."""
        first, *rest = line.sentences
        # A flag opens with its name, which may be the very point that the summary makes.
        if rest and line.basis == "inferred" and not self.is_new(Line(first, line.memo_ids)):
            first, *rest = rest
        return replace(
            line, text=" ".join([first, *(each for each in rest if each.split(";")[0] not in self.sentences)])
        )

    def note(self, line: Line) -> None:
        self.sentences.update(each.split(";")[0] for each in line.sentences)
        self.texts.append(_FRAME.sub("", line.text))


@dataclass
class Writer:
    """`passes` is the claim checker, so that a statement which fails gives its place to the next."""

    passes: Callable[[Line | Table], bool]
    published: Mapping[str, str]
    is_digest: bool
    ledger: Ledger = field(default_factory=Ledger)
    kept_back: list[Line] = field(default_factory=list)

    def _tables(self, material: Material, room: int) -> list[Table]:
        chosen: list[Table] = []
        for table in material.tables:
            is_wanted = table not in self.ledger.tables and len(chosen) < _MOST_TABLES
            shown = table
            while not chosen and words_in(shown) > room and len(shown.rows) > 2:
                rows = shown.rows[1:]
                shown = replace(table, title=f"{table.title}, latest {len(rows)} periods", rows=rows)
            if is_wanted and words_in(shown) <= room and self.passes(replace(shown, title=table.title)):
                chosen.append(shown)
                self.ledger.tables.append(table)
                room -= words_in(shown)
        return chosen

    def _lines(self, material: Material, room: int, most: int, sentences: int) -> list[Line]:
        chosen: list[Line] = []
        if material.role == "summary":
            chosen, self.kept_back = self.kept_back, []
            room, sentences = (
                room - sum(map(words_in, chosen)),
                sentences - sum(len(c.sentences) for c in chosen),
            )
        for line in map(self.ledger.trimmed, material.lines):
            if len(chosen) >= most:
                break
            is_taken = material.role in _BY_MEMO and any(
                line.day == c.day if line.day else line.memo_ids == c.memo_ids for c in chosen
            )
            is_filler = material.role == "timeline" and _is_filler(line, chosen)
            if is_taken or is_filler or words_in(line) > room or len(line.sentences) > sentences:
                continue
            is_tabled = material.role in ("figures", "money", "background") and self.ledger.is_tabled(line)
            # What became of a promise is news, even where its subject has come up before.
            is_outcome = material.role == "promises" and line.basis == "computed"
            is_new = self.ledger.is_new(line) or (is_outcome and not self.ledger.has_sentence(line))
            if not is_tabled and is_new and self.passes(line):
                chosen.append(line)
                self.ledger.note(line)
                room, sentences = room - words_in(line), sentences - len(line.sentences)
        return chosen

    def _note(self, material: Material) -> str:
        if not material.lines and not material.tables:
            return NOTHING_NEW if self.is_digest else _NOTHING_FOUND.get(material.role, NOT_COVERED)
        is_unsaid = any(self.ledger.is_new(line) and self.passes(line) for line in material.lines)
        if is_unsaid or not material.lines:
            return NO_ROOM
        return _NOTHING_FURTHER.get(material.role, SAID_ELSEWHERE)

    def keep_back(self, heading: Heading, material: Material, most: int) -> None:
        room = heading.limit.words or _USUAL["summary"][0]
        self.kept_back = self._lines(material, room, most, heading.limit.sentences or room)

    def section(self, heading: Heading, material: Material, engine: Engine = "rules") -> Part:
        room, most = _USUAL.get(material.role, _OTHERWISE)
        if heading.limit.words:
            room, most = heading.limit.words, max(most, heading.limit.words // _WORDS_A_STATEMENT)
        most = heading.limit.sentences or (most if engine == "rules" else len(material.lines))
        tables = [] if heading.limit.sentences else self._tables(material, room)
        room -= sum(map(words_in, tables))
        lines = self._lines(
            material, room, 0 if tables[2:] else most - len(tables), heading.limit.sentences or room
        )
        if material.role in _BY_MEMO and engine == "rules":
            lines.sort(key=lambda line: (line.day or self.published[line.memo_ids[0]], line.memo_ids))
        is_list = material.role not in _PROSE and (engine == "rules" or material.role in _BY_MEMO)
        # Quotations do not run on as a paragraph.
        is_quoted = len(lines) > 1 and any(line.text.endswith("”.") for line in lines)
        is_list = is_list or is_quoted or bool(re.search(r"bullet|\blist\b", heading.asks, re.I))
        note = "" if lines or tables else self._note(material)
        return Part(heading.text, heading.level, tuple(lines), tuple(tables), note, is_list, engine)


def writing_order(materials: Sequence[Material]) -> list[int]:
    return sorted(range(len(materials)), key=lambda place: _CHOOSES.index(materials[place].role))


def limited_headings(template: Template, materials: Sequence[Material]) -> list[Heading]:
    """The headings, with a limit on the whole shared among the sections that have material."""
    if not template.words:
        return list(template.sections)
    wanted = [
        (heading.limit.words or _USUAL.get(each.role, _OTHERWISE)[0]) if each.lines or each.tables else 0
        for heading, each in zip(template.sections, materials, strict=True)
    ]
    # The title, the notice, the headings and the one-line sections take their share first.
    frame = 60 + sum(
        len(h.text.split()) + 8 * (not w) for h, w in zip(template.sections, wanted, strict=True)
    )
    share = min(1, max(template.words - frame, 0) / (sum(wanted) or 1))
    return [
        replace(heading, limit=replace(heading.limit, words=max(int(words * share), 1)))
        for heading, words in zip(template.sections, wanted, strict=True)
    ]


def write(
    writer: Writer,
    template: Template,
    materials: Sequence[Material],
    prose: Mapping[int, Sequence[Line]],
    engine: Engine,
) -> tuple[Part, ...]:
    """`prose` is what a model wrote, by the section's place. Rules write the other sections."""
    headings, parts = limited_headings(template, materials), dict[int, Part]()
    order = [place for place in writing_order(materials) if materials[place].role != "sources"]
    for place in (place for place in order if prose.get(place)):
        part = writer.section(headings[place], replace(materials[place], lines=tuple(prose[place])), engine)
        parts |= {} if part.note else {place: part}
    rest = [place for place in order if place not in parts]
    summary = next((place for place in rest if materials[place].role == "summary"), None)
    for place in rest:
        # The summary comes last and may repeat nothing, so its opening is kept back from every section,
        # and what follows from those that have other things to say.
        if summary is not None and summary not in parts:
            writer.keep_back(
                headings[summary], materials[summary], 1 if materials[place].role in _PARTICULAR else 2
            )
        parts[place] = writer.section(headings[place], materials[place])
    for place, part in parts.items():
        has_subsections = headings[place + 1 :] and headings[place + 1].level > part.level
        parts[place] = replace(part, note="") if has_subsections else part
    return tuple(part for _, part in sorted(parts.items()))
