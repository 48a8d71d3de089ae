"""Stage 4: fills each section within its limit, saying nothing twice."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from reno_memos.answers.answer import Engine
from reno_memos.briefing.results import Heading, Limit, Line, Material, Part, Role, Table, Template
from reno_memos.language.likeness import figures_in, key_stems, overlap, repeats
from reno_memos.language.sentences import sentences

NOT_COVERED = "As far as we can find, the memos do not cover this."
NOTHING_FOUND = "We found nothing for this section in these memos."
NOTHING_NEW = "We found nothing new on this."
SAID_ELSEWHERE = "What we found on this is in the other sections."
NO_ROOM = "Nothing fits this length limit."
UNSURE = "This is the nearest that we found, and may not answer the question."
OUR_LINKS = "A link is ours unless a memo is said to make it. None implies a cause."
UNCHECKED = "What we found on this did not pass our check against the memos."
# Where the outline sets no limit: how many words, and how many statements.
_USUAL: dict[Role, tuple[int, int]] = {
    "summary": (130, 4),
    "timeline": (260, 8),
    "new memos": (900, 24),
    "figures": (300, 4),
    "money": (200, 4),
    "promises": (320, 8),
    "decisions": (240, 8),
    "tensions": (220, 4),
    "connections": (340, 3),
    "gaps": (150, 3),
}
_OTHERWISE = (170, 4)
_SAME_TENSION = 0.4
_WORDS_A_STATEMENT, _MOST_TABLES = 30, 3
# Sections that need particular statements choose before those that could use any.
_CHOOSES: tuple[Role, ...] = (
    *("subject", "voices", "kept", "slipped", "promises", "tensions", "connections", "opinion", "decisions"),
    *("gaps", "new memos", "money", "timeline", "reasons", "figures", "people", "status", "background"),
    *("summary", "sources"),
)
# These list what the build found, so an empty one says nothing of the memos.
_FOUND: tuple[Role, ...] = ("promises", "kept", "slipped", "tensions", "connections", "decisions", "gaps")
# These say something of their own about a fact that another section may have told.
_ADDS_A_VERDICT: tuple[Role, ...] = ("promises", "kept", "slipped", "connections", "people")
_PROSE: tuple[Role, ...] = ("summary", "background", "status", "subject", "reasons", "people")
_BY_DATE: tuple[Role, ...] = ("timeline", "new memos")
_ATTRIBUTION = re.compile(
    r"^Memo of [^:]+: | \([^“”]*memo of [^()]+\)|(?<=\. )(?:We found n|N)o later memo .*"
)


def words_in(item: Line | Table) -> int:
    """As the Markdown has them: citations count, and so do a bullet and a table's bars."""
    if isinstance(item, Line):
        return len(item.cited.split()) + 1
    return len(item.title.split()) + 14 + sum(len(" ".join(cells).split()) + 4 for cells in item.cells)


def _tells_again(text: str, earlier: str) -> bool:
    # A sum to the cent is the same fact wherever it stands.
    has_same_sum = any(figure > 1000 and figure % 1 for figure in figures_in(text) & figures_in(earlier))
    return has_same_sum or repeats(text, [earlier]) or sentences(earlier)[0].strip("“”. ") in text


def _is_twin(role: Role, text: str, earlier: str) -> bool:
    """Return True if a flag and a finding, or a thread and a memo's opening, tell of one thing."""
    if role == "tensions":
        return overlap(key_stems(text), key_stems(earlier)) >= _SAME_TENSION
    return role == "summary" and frozenset() < figures_in(text) <= figures_in(earlier)


@dataclass(eq=False)
class _Draft:
    heading: Heading
    material: Material
    engine: Engine = "rules"
    lines: list[Line] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)

    @property
    def warning(self) -> str:
        if self.material.role == "connections" and any(one.basis != "stated" for one in self.material.lines):
            return OUR_LINKS
        return UNSURE if self.material.is_unsure and self.engine == "rules" else ""

    @property
    def room(self) -> int:
        """The words that are left."""
        words = self.heading.limit.words or _USUAL.get(self.material.role, _OTHERWISE)[0]
        words -= len(self.warning.split())
        return words - sum(map(words_in, self.lines)) - sum(map(words_in, self.tables))

    @property
    def most(self) -> int:
        """How many statements it may have."""
        limit, usual = self.heading.limit, _USUAL.get(self.material.role, _OTHERWISE)[1]
        if self.engine != "rules":
            return len(self.material.lines)
        if len(self.tables) == _MOST_TABLES:
            return 0
        return limit.sentences or max(usual, (limit.words or 0) // _WORDS_A_STATEMENT) - len(self.tables)

    def fits(self, line: Line) -> bool:
        count = sum(len(one.sentences) for one in (*self.lines, line))
        is_told = self.material.role in _BY_DATE and any(
            line.day == one.day if line.day else line.memo_ids == one.memo_ids for one in self.lines
        )
        return (
            not is_told and words_in(line) <= self.room and count <= (self.heading.limit.sentences or count)
        )


@dataclass
class Writer:
    """`passes` is the claim checker, so that a statement which fails gives its place to the next."""

    passes: Callable[[Line | Table], bool]
    published: Mapping[str, str]
    is_digest: bool
    drafts: list[_Draft] = field(default_factory=list)

    def _is_new(self, draft: _Draft, line: Line) -> bool:
        text, role = _ATTRIBUTION.sub("", line.text), draft.material.role
        for earlier in (earlier for other in self.drafts for earlier in other.lines):
            told = _ATTRIBUTION.sub("", earlier.text)
            if line.text == earlier.text or (role not in _ADDS_A_VERDICT and _tells_again(text, told)):
                return False
            is_beside = earlier in draft.lines and not set(line.memo_ids).isdisjoint(earlier.memo_ids)
            if is_beside and _is_twin(role, text, told):
                return False
        return not any(row.value in figures_in(text) for table in draft.tables for row in table.rows)

    def add_tables(self, draft: _Draft) -> None:
        """Add the tables that fit. The first gives up its oldest rows if it must."""
        shown = {table.rows[-1] for other in self.drafts for table in other.tables}
        for table in () if draft.heading.limit.sentences else draft.material.tables:
            fitted = table
            while not draft.tables and words_in(fitted) > draft.room and len(fitted.rows) > 2:
                rows = fitted.rows[1:]
                fitted = replace(table, title=f"{table.title}, latest {len(rows)} periods", rows=rows)
            is_wanted = table.rows[-1] not in shown and len(draft.tables) < _MOST_TABLES
            if (
                is_wanted
                and words_in(fitted) <= draft.room
                and self.passes(replace(fitted, title=table.title))
            ):
                draft.tables.append(fitted)

    def add_lines(self, draft: _Draft, most: int) -> None:
        for line in draft.material.lines:
            if len(draft.lines) >= min(most, draft.most):
                break
            if draft.fits(line) and self._is_new(draft, line) and self.passes(line):
                draft.lines.append(line)

    def _note(self, draft: _Draft) -> str:
        """Return why a section is empty."""
        material = draft.material
        if not material.lines and not material.tables:
            return (
                NOTHING_NEW if self.is_digest else NOTHING_FOUND if material.role in _FOUND else NOT_COVERED
            )
        if any(self._is_new(draft, line) and self.passes(line) for line in material.lines):
            return NO_ROOM
        if not material.lines:
            return SAID_ELSEWHERE if any(other.tables for other in self.drafts) else NO_ROOM
        return SAID_ELSEWHERE if any(map(self.passes, material.lines)) else UNCHECKED

    def _caveat(self, draft: _Draft) -> str:
        """Return the section's warning, and how many more there are where our own limit cut its list."""
        is_ours = draft.material.role in _FOUND and draft.heading.limit == Limit() and draft.engine == "rules"
        lines = draft.material.lines if is_ours else ()
        more = sum(self._is_new(draft, line) and self.passes(line) for line in lines)
        rest = f"We found {more} more. Set a longer limit in an outline to see all." if more else ""
        return f"{draft.warning} {rest}".strip()

    def part(self, draft: _Draft) -> Part:
        heading, role, lines = draft.heading, draft.material.role, draft.lines
        if role in _BY_DATE and draft.engine == "rules":
            lines = sorted(
                lines, key=lambda line: (line.day or self.published[line.memo_ids[0]], line.memo_ids)
            )
        is_list = role in _BY_DATE or (role not in _PROSE and draft.engine == "rules")
        # Quotations do not run on as a paragraph.
        is_quoted = len(lines) > 1 and any(line.text.startswith("“") for line in lines)
        is_list = is_list or is_quoted or bool(re.search(r"bullet|\blist\b", heading.asks, re.I))
        note = self._caveat(draft) if lines or draft.tables else self._note(draft)
        return Part(
            heading.text, heading.level, tuple(lines), tuple(draft.tables), note, is_list, draft.engine
        )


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
    drafts = writer.drafts = list(map(_Draft, limited_headings(template, materials), materials))
    order = [drafts[place] for place in writing_order(materials)]
    for place in filter(prose.get, writing_order(materials)):
        draft = drafts[place]
        draft.material, draft.engine = replace(draft.material, lines=tuple(prose[place])), engine
        writer.add_tables(draft)
        writer.add_lines(draft, draft.most)
        if not draft.lines:
            draft.material, draft.engine = materials[place], "rules"
    # Every section gets its best statement before any gets its fill, so none is left empty by another.
    subjects = [draft for draft in order if draft.material.is_on_subject]
    summaries = [draft for draft in order if draft.material.role == "summary"]
    for group, most in [
        (subjects, 1),
        (summaries, 1),
        (subjects, 3),
        (summaries, 3),
        (order, 1),
        (order, 99),
    ]:
        for draft in group:
            if not (draft.tables or draft.lines):
                writer.add_tables(draft)
            writer.add_lines(draft, most)
    parts = []
    for draft, below in zip(drafts, [*drafts[1:], None], strict=True):
        part = writer.part(draft)
        if draft.material.role != "sources":
            parts.append(replace(part, note="") if below and below.heading.level > part.level else part)
    return tuple(parts)
