"""Everything that could be said in answer: the City's statements, our summaries, and our own readings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial
from itertools import groupby
from typing import Literal

from reno_memos.answers.answer import MOST_MEMOS, Answer
from reno_memos.answers.understanding import Keys, keys_of
from reno_memos.answers.wants import Want, gives
from reno_memos.knowledge.city import city_of
from reno_memos.knowledge.records import Finding, Flag, Memo, Statement, Thread
from reno_memos.knowledge.statements import calendar_of, statements_of
from reno_memos.knowledge.store import Store
from reno_memos.language.periods import long_date
from reno_memos.language.phrasing import listed
from reno_memos.language.reading import Sentence
from reno_memos.language.words import squash

MEMOS_KEPT = 96
# A memo's statements beyond these are the far end of a long attachment.
MOST_OF_A_MEMO = 600
MOST_FINDINGS = 20
LONGEST_LIST, LONGEST_PAIR = 600, 380
# Bullet points of more than this on average are paragraphs, and name no set of things.
LONGEST_ITEM = 110
SHORT_HEADINGS = 80

# From our summary: "opening", "summary", "line". From the City's text: "sentence", "item", "list", "row".
Origin = Literal[
    "opening",
    "summary",
    "line",
    "sentence",
    "item",
    "list",
    "row",
    "header",
    "thread",
    "flag",
    "finding",
    "plan",
]
CITYS_WORDS: frozenset[Origin] = frozenset({"sentence", "item", "list", "row"})
READINGS: frozenset[Origin] = frozenset({"thread", "flag", "finding"})


@dataclass(frozen=True, eq=False)
class Candidate:
    store: Store = field(repr=False)
    origin: Origin
    text: str
    # Its memo, or the newest of those that it rests on.
    memo: Memo = field(repr=False)
    memo_ids: tuple[str, ...]
    # What it stands under: headings and a lead-in, or the name of a thread, flag or finding.
    heading: str = ""
    # The statement before it in the same paragraph.
    before: str = ""
    statement: Statement | None = field(default=None, repr=False)
    finding: Finding | None = field(default=None, repr=False)
    computed: Answer | None = field(default=None, repr=False)

    @property
    def is_quotable(self) -> bool:
        return self.origin in CITYS_WORDS

    @property
    def source(self) -> Literal["memo", "summary"]:
        return "memo" if self.is_quotable else "summary"

    @property
    def under(self) -> str:
        """The nearest heading, after the one above it where both are short."""
        nearest = [part.rstrip(".:") for part in self.heading.split(" / ")[-2:]]
        return " / ".join(nearest if sum(map(len, nearest)) <= SHORT_HEADINGS else nearest[-1:])

    @cached_property
    def words(self) -> str:
        """The text as it is read. A row has a heading for each cell."""
        row = self.statement
        if not (row and row.columns):
            return self.text
        cells = (
            f"{column}: {cell}" if column else cell
            for column, cell in zip(row.columns, row.cells, strict=True)
            if cell
        )
        return "; ".join(cells)

    @cached_property
    def keys(self) -> Keys:
        return keys_of(self.store, self.words)

    @cached_property
    def keys_around(self) -> Keys:
        return keys_of(self.store, self.heading) | keys_of(self.store, self.before)

    @cached_property
    def sentence(self) -> Sentence:
        return Sentence(self.words, calendar_of(self.memo, city_of(self.store).fiscal_year_start))

    @cached_property
    def gives(self) -> frozenset[Want]:
        return gives(self.sentence)

    @property
    def tells_of_silence(self) -> bool:
        """True for our summary's own word that its memo leaves something out."""
        return not self.is_quotable and self.sentence.is_negative and self.sentence.has_tag("silences")

    @property
    def is_about_the_memo(self) -> bool:
        """True if it says what its memo is, and nothing of the subject."""
        return self.sentence.has_tag("self_reference")

    @property
    def leans_back(self) -> bool:
        """True if it needs the statement before it, as one that opens with "This" does."""
        return bool(self.before) and any("leaning_back" in token.tags for token in self.sentence.tokens[:1])


def _origin(statement: Statement, is_first: bool) -> Origin:
    if statement.source == "summary":
        return "line" if statement.part != "tldr" else "opening" if is_first else "summary"
    return "row" if statement.kind == "row" else "sentence" if statement.kind == "sentence" else "item"


def _of_statements(store: Store, memo: Memo, statements: Sequence[Statement]) -> Iterator[Candidate]:
    section_heading, previous = "", None
    for statement in statements:
        if previous and previous.section_position != statement.section_position:
            section_heading = ""
        if statement.kind == "heading" and statement.start_offset is None:
            section_heading = statement.text
        place = (statement.part, statement.section_position, statement.paragraph)
        follows = previous and place == (previous.part, previous.section_position, previous.paragraph)
        before = previous.text if previous and follows and statement.part != "key_stats" else ""
        is_row = statement.kind == "row" and bool(statement.cells[0] or statement.columns)
        if is_row or (statement.is_prose and not statement.text.endswith(":")):
            # A statement with no heading of its own has left its section's behind.
            above = (section_heading, statement.heading) if statement.heading else ()
            headings = dict.fromkeys(filter(None, (*above, statement.lead_in)))
            origin = _origin(statement, is_first=not before)
            ids = (memo.global_id,)
            yield Candidate(store, origin, statement.text, memo, ids, " / ".join(headings), before, statement)
        previous = statement


def _lists(store: Store, memo: Memo, statements: Sequence[Statement]) -> Iterator[Candidate]:
    """Yield each short list whole, for a question that asks which things there are."""
    sections = {section.position: section.text for section in store.sections(memo.global_id)}

    def place(statement: Statement) -> tuple[object, ...]:
        return statement.kind, statement.section_position, statement.heading, statement.lead_in

    for _, group in groupby(statements, place):
        first, *rest = group
        if rest and first.kind == "item" and first.section_position is not None:
            text = squash(sections[first.section_position][first.start_offset : rest[-1].end_offset])
            heading = " / ".join(dict.fromkeys(filter(None, (first.heading, first.lead_in))))
            if heading and len(text) <= min(LONGEST_LIST, LONGEST_ITEM * (1 + len(rest))):
                yield Candidate(store, "list", text, memo, (memo.global_id,), heading)


def header_of(store: Store, memo: Memo) -> Candidate:
    departments = listed(memo.departments or filter(None, [memo.department]))
    senders = " of ".join(filter(None, [listed(memo.authors), departments])) or "staff"
    text = f"The memo was written by {senders}, and published on {long_date(memo.date_published)}."
    return Candidate(store, "header", text, memo, (memo.global_id,))


def _of_memo(store: Store, memo: Memo) -> tuple[Candidate, ...]:
    statements = statements_of(store, memo)[:MOST_OF_A_MEMO]
    return (
        *_of_statements(store, memo, statements),
        *_lists(store, memo, statements),
        header_of(store, memo),
    )


def memo_candidates(store: Store, memo: Memo) -> tuple[Candidate, ...]:
    """Return what one memo says, in our summary and then in its own words."""
    remembered = store.cached("answers.candidates", lambda: lru_cache(MEMOS_KEPT)(partial(_of_memo, store)))
    return remembered(memo)


def with_next(candidate: Candidate) -> Candidate:
    """Return a short sentence of the City's together with the one that follows it in its paragraph."""
    if candidate.origin != "sentence":
        return candidate
    for other in memo_candidates(candidate.store, candidate.memo):
        if (
            other.before == candidate.text
            and other.is_quotable
            and len(candidate.text + other.text) <= LONGEST_PAIR
        ):
            return replace(candidate, text=f"{candidate.text} {other.text}")
    return candidate


def opening_of(store: Store, memo: Memo) -> Candidate:
    """Return a memo's summary, in our words or in the City's, or else its first statement."""
    candidates = memo_candidates(store, memo)
    first = next((one for one in candidates if one.text in (memo.tldr or "")), None)
    return replace(first, text=squash(memo.tldr or ""), before="") if first else candidates[0]


def _reading(
    store: Store, origin: Origin, text: str, ids: Sequence[str], heading: str, finding: Finding | None = None
) -> Candidate:
    newest = max(store.memos(ids), key=lambda memo: memo.date_published)
    return Candidate(store, origin, text, newest, tuple(dict.fromkeys(ids)), heading, finding=finding)


def of_finding(store: Store, finding: Finding) -> Candidate:
    return _reading(store, "finding", finding.text, finding.memo_ids, finding.subject or "", finding)


def of_flag(store: Store, flag: Flag) -> Candidate:
    return _reading(store, "flag", flag.signal or flag.flag, flag.source_memos, flag.flag)


def of_thread(store: Store, thread: Thread) -> Candidate:
    # The signal was written before the build added memos to the thread.
    ids = [global_id for global_id in thread.memo_ids if global_id not in thread.automatic_ids]
    return _reading(
        store, "thread", thread.key_signal or "", (ids or thread.memo_ids)[-MOST_MEMOS:], thread.name
    )


def of_plan(store: Store, computed: Answer) -> Candidate:
    claim = computed.claims[0]
    newest = max(store.memos(claim.memo_ids), key=lambda memo: memo.date_published)
    return Candidate(store, "plan", claim.text, newest, claim.memo_ids, computed=computed)


def _readings_of(store: Store, global_id: str) -> list[Candidate]:
    clause = "WHERE EXISTS (SELECT 1 FROM json_each(source_memos) WHERE value = ?)"
    found = [
        *(of_thread(store, thread) for thread in store.threads([global_id]) if thread.key_signal),
        *(of_flag(store, flag) for flag in store.select(Flag, clause, [global_id])),
        *(of_finding(store, finding) for finding in store.findings([global_id])[:MOST_FINDINGS]),
    ]
    return [candidate for candidate in found if global_id in candidate.memo_ids]


def reading_candidates(store: Store, ids: Sequence[str]) -> list[Candidate]:
    """Return the threads, flags and findings that cite any of these memos, each once."""
    remembered = store.cached("answers.readings", lambda: lru_cache(MEMOS_KEPT)(partial(_readings_of, store)))
    return list({one.text: one for global_id in ids for one in remembered(global_id)}.values())
