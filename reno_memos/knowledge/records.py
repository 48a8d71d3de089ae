"""One frozen record for each kind of row in reno.db. Field names are the columns of schema.sql.

Dates are ISO strings, periods are `Period.key` strings, and tuples are stored as JSON arrays.
"""

from dataclasses import dataclass
from typing import ClassVar, Literal

from reno_memos.language.measures import Quantity
from reno_memos.language.pieces import PieceKind
from reno_memos.language.status import Status

CutKind = Literal["log", "case_notes", "personal_details", "added"]
Basis = Literal["stated", "computed", "inferred"]
Origin = Literal["catalog", "workbook", "rules", "claude"]
ReviewState = Literal["unreviewed", "unconfirmed", "confirmed"]
PointRole = Literal["value", "repeat", "total", "year_ago", "forecast"]
CommitmentState = Literal["promised", "scheduled", "waiting", "done", "ends", "cancelled"]
Priority = Literal["High", "Medium", "Low"]
Operation = Literal["sum", "change", "share"]
Outcome = Literal["open", "done", "restated", "slipped", "overdue", "cancelled"]
JoinedBy = Literal["place", "body", "money", "law", "vendor", "people", "topic", "tension"]
Stage = Literal["planned", "changed", "reported"]
WardTopic = Literal["member", "liaison", "board", "money", "other"]
RelationName = Literal[
    "funds",
    "authorizes",
    "depends_on",
    "same_project",
    "references",
    "precedes",
    "assigned_to",
    "conflicts_with",
]
SYMMETRIC_RELATIONS = frozenset({"same_project", "conflicts_with"})


@dataclass(frozen=True)
class Record:
    table: ClassVar[str]


@dataclass(frozen=True)
class Evidence:
    """Words behind a claim or finding. Only source "memo" is the City's own, and may be quoted."""

    global_id: str
    source: Literal["memo", "summary"]
    text: str


@dataclass(frozen=True)
class Memo(Record):
    table = "memos"
    global_id: str
    month: str
    memo_id: int
    date_published: str
    title: str
    department: str | None = None
    authors: tuple[str, ...] = ()
    category: str | None = None
    subcategory: str | None = None
    tldr: str | None = None
    # These three hold one statement on each line.
    key_stats: str | None = None
    key_decisions: str | None = None
    action_items: str | None = None
    keywords: tuple[str, ...] = ()
    source_url: str | None = None
    search_text: str | None = None
    departments: tuple[str, ...] = ()
    # Who wrote the summary and statements: a model, the keeper of a workbook, or the City (an excerpt).
    summary_origin: Literal["model", "catalog", "excerpt"] | None = None
    series: str | None = None
    period: str | None = None
    period_start: str | None = None
    period_end: str | None = None
    replaced_by: str | None = None
    has_text: bool = False
    notes: str | None = None

    @property
    def statements(self) -> list[str]:
        """Every line of the key figures, decisions and next steps."""
        fields = (self.key_stats, self.key_decisions, self.action_items)
        return [line for field in fields for line in (field or "").splitlines() if line.strip()]


@dataclass(frozen=True)
class Section(Record):
    """A whole logical part of a memo, in the City's words."""

    table = "sections"
    global_id: str
    position: int
    heading: str | None
    text: str
    kind: Literal["header", "body", "attachment", "log"] = "body"
    page: int | None = None
    # Offsets in `text` at which the following pages begin.
    page_breaks: tuple[int, ...] = ()


@dataclass(frozen=True)
class Statement(Record):
    """A sentence, list item, table row or heading, with what the language layer read in it."""

    table = "statements"
    global_id: str
    # Its place among the memo's statements.
    position: int
    # Only "memo" is the City's own words, and may be quoted.
    source: Literal["memo", "summary"]
    # The kind of its section, or the field of the summary: "body", "attachment", "tldr", "key_stats".
    part: str
    kind: PieceKind
    text: str
    section_position: int | None = None
    page: int | None = None
    # Into the section's text. A section's own heading has none.
    start_offset: int | None = None
    end_offset: int | None = None
    # The statements of one paragraph or list item share this number within their section.
    paragraph: int | None = None
    heading: str | None = None
    # The line ending in a colon, or the outer item, that introduces its list or table.
    lead_in: str | None = None
    # A row's label and other cells, and a heading for each unless they are in doubt.
    cells: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()
    quantities: tuple[Quantity, ...] = ()
    periods: tuple[str, ...] = ()
    entity_ids: tuple[str, ...] = ()
    status: Status = "stated"
    negated: bool = False
    # 1 where it tells only of rises, and -1 where only of falls.
    direction: int = 0

    @property
    def is_prose(self) -> bool:
        return self.kind in ("sentence", "item")

    @property
    def evidence(self) -> Evidence:
        return Evidence(self.global_id, self.source, self.text)


@dataclass(frozen=True)
class DocumentFile(Record):
    """The file that a memo's text was read from."""

    table = "documents"
    global_id: str
    # Within the documents folder, with forward slashes.
    path: str
    sha256: str


@dataclass(frozen=True)
class LogCount(Record):
    """How many rows a log of private residents has. By default the count is all that is kept of it."""

    table = "log_counts"
    global_id: str
    name: str
    row_count: int


@dataclass(frozen=True)
class Cut(Record):
    """A part of a memo that is withheld to protect a private person. It never holds the words."""

    table = "cuts"
    global_id: str
    # The same from one build to the next, for `review`.
    id: str
    kind: CutKind
    # How much is withheld: the rows of a table, where they can be told apart, else the words.
    count: int
    unit: Literal["row", "word"] = "word"
    # Every page from the first to the last is affected. None where the format has no pages.
    first_page: int | None = None
    last_page: int | None = None


@dataclass(frozen=True)
class Category(Record):
    table = "categories"
    name: str
    description: str | None = None
    original_labels: str | None = None


@dataclass(frozen=True)
class Entity(Record):
    table = "entities"
    id: str
    name: str
    type: str
    role: str | None = None
    # The department that a unit, project or official belongs to.
    parent_id: str | None = None
    confirmed: bool = False


@dataclass(frozen=True)
class Alias(Record):
    table = "aliases"
    entity_id: str
    alias: str


@dataclass(frozen=True)
class Background(Record):
    """What Wikidata says an entity is. It is not from the memos, and is never evidence."""

    table = "background"
    entity_id: str
    # Wikidata's id, such as Q42.
    item: str
    label: str
    description: str

    @property
    def link(self) -> str:
        return f"https://www.wikidata.org/wiki/{self.item}"


@dataclass(frozen=True)
class NeverMerge(Record):
    table = "never_merge"
    first_id: str
    second_id: str
    reason: str | None = None


@dataclass(frozen=True)
class RelationType(Record):
    table = "relation_types"
    name: str
    label: str
    inverse_label: str
    description: str


@dataclass(frozen=True)
class Mention(Record):
    """Where an entity occurs: a span in a section, or (with no span) in the catalog or the header."""

    table = "mentions"
    global_id: str
    entity_id: str
    text: str
    kind: Literal["name", "coreference", "author", "department", "title", "summary"] = "name"
    section_position: int | None = None
    start_offset: int | None = None
    end_offset: int | None = None


@dataclass(frozen=True)
class Amount(Record):
    table = "amounts"
    global_id: str
    value: float
    status: Literal["requested", "awarded", "spent", "estimated"] | None
    project_id: str | None
    passage: str
    source: Literal["memo", "summary"]


@dataclass(frozen=True)
class MemoDate(Record):
    table = "memo_dates"
    global_id: str
    period: str
    is_deadline: bool
    passage: str


@dataclass(frozen=True)
class Suggestion(Record):
    """Something that the build is unsure of, kept apart until a person decides."""

    table = "suggestions"
    kind: Literal["name", "category", "title", "date"]
    text: str
    memo_ids: tuple[str, ...]
    entity_type: str | None = None
    passage: str | None = None


@dataclass(frozen=True)
class Relationship(Record):
    table = "relationships"
    source_id: str
    target_id: str
    rel_type: RelationName
    reason: str | None
    origin: Origin
    review_state: ReviewState = "unreviewed"
    evidence: tuple[Evidence, ...] = ()


@dataclass(frozen=True)
class Thread(Record):
    table = "threads"
    name: str
    status: str | None
    memo_ids: tuple[str, ...]
    key_signal: str | None
    origin: Origin = "catalog"
    # Those of `memo_ids` that the build added.
    automatic_ids: tuple[str, ...] = ()


@dataclass(frozen=True)
class ThreadMonth(Record):
    table = "thread_months"
    thread: str
    month: str
    summary: str
    memo_ids: tuple[str, ...] = ()


@dataclass(frozen=True)
class Flag(Record):
    table = "flags"
    flag: str
    priority: Priority | None
    signal: str | None
    source_memos: tuple[str, ...]
    status: str | None = None
    next_step: str | None = None
    # A workbook's words where it names no id, such as "All weekly reports".
    source_note: str | None = None


@dataclass(frozen=True)
class Decision(Record):
    table = "decisions"
    global_id: str
    # A day or a month, as a period key.
    date: str | None
    department: str | None
    decision: str
    made_by: str | None = None
    category: str | None = None
    impact: str | None = None


@dataclass(frozen=True)
class Series(Record):
    """A recurring report, with its issues in the order of the periods that they report on."""

    table = "series"
    name: str
    cadence: Literal["weekly", "monthly", "quarterly", "yearly"] | None
    memo_ids: tuple[str, ...]


@dataclass(frozen=True)
class Metric(Record):
    table = "metrics"
    series_name: str
    unit: str | None
    description: str | None = None
    periods: tuple[str, ...] = ()
    data_values: tuple[float | None, ...] = ()
    source_memo_ids: tuple[str, ...] = ()
    # Whether periods may be summed. Rates, balances and running totals may not.
    additive: bool = False
    headline: bool = False
    # The recurring report that carries it.
    report: str | None = None
    origin: Origin = "catalog"


@dataclass(frozen=True)
class MetricPoint(Record):
    table = "metric_points"
    series_name: str
    period: str
    value: float
    global_id: str
    role: PointRole = "value"
    basis: Basis = "stated"
    # True for one point of each series and period, so that a total counts nothing twice.
    counted: bool = False
    period_start: str | None = None
    period_end: str | None = None
    note: str | None = None
    passage: str | None = None
    origin: Origin = "catalog"


@dataclass(frozen=True)
class Working(Record):
    """Arithmetic that a memo shows: a sum, a signed percent change from one operand to the next, a share."""

    table = "workings"
    global_id: str
    subject: str
    operation: Operation
    operands: tuple[float, ...]
    stated: float
    passage: str | None = None
    # An innocent explanation that the memo offers.
    note: str | None = None
    # The memo that gives the first operand, where that is another one.
    earlier_id: str | None = None


@dataclass(frozen=True)
class Commitment(Record):
    """What one memo says is to happen. Rows about the same promise share an `item`."""

    table = "commitments"
    global_id: str
    item: str
    what: str
    who: str | None
    due_text: str | None
    # The last day that the wording allows.
    due_date: str | None
    state: CommitmentState
    # "overdue" means due with no later mention, never that it did not happen.
    outcome: Outcome = "open"
    outcome_text: str | None = None
    outcome_memo_id: str | None = None
    passage: str | None = None
    origin: Origin = "catalog"


@dataclass(frozen=True)
class Finding(Record):
    table = "findings"
    id: str
    kind: str
    text: str
    memo_ids: tuple[str, ...]
    basis: Basis
    # The metric, promise or series that it is about.
    subject: str | None = None
    # From 0 to 1.
    importance: float = 0.5
    # When it could first be seen, or the day that is coming up.
    date: str | None = None
    evidence: tuple[Evidence, ...] = ()


@dataclass(frozen=True)
class Connection(Record):
    """Memos on different subjects that one thing joins. Once shown, it is also the finding with this id."""

    table = "connections"
    id: str
    title: str
    joined_by: JoinedBy
    # The thing that joins them.
    subject: str
    # What each memo says.
    sides: tuple[Evidence, ...]
    # Why it matters, in one sentence.
    why: str
    # "stated" where a memo makes the link, and "inferred" where we do.
    basis: Basis = "inferred"
    importance: float = 0.5
    origin: Origin = "catalog"
    # An unconfirmed one is a model's proposal, which is not shown until a person accepts it.
    review_state: ReviewState = "unreviewed"
    # A few words of each of the City's lines that show a side, by which the build finds those lines.
    cues: tuple[Evidence, ...] = ()
    entity_ids: tuple[str, ...] = ()

    @property
    def memo_ids(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(side.global_id for side in self.sides))


@dataclass(frozen=True)
class MeetingItem(Record):
    """A statement that puts a matter before a body on a day or, where it names no day, in a month."""

    table = "meeting_items"
    global_id: str
    date: str
    body: str
    # Only a memo written afterwards has "reported". "changed" tells of a plan that is off or has moved.
    stage: Stage
    source: Literal["memo", "summary"]
    text: str
    # What it stands under, where it is no whole sentence.
    heading: str | None = None


@dataclass(frozen=True)
class MeetingOutcome(Record):
    """What the site's keeper says came of a memo's item at a meeting. It is no memo's word."""

    table = "meeting_outcomes"
    global_id: str
    date: str
    outcome: str
    source_link: str


@dataclass(frozen=True)
class WardMention(Record):
    """A statement that names a ward."""

    table = "ward_mentions"
    global_id: str
    ward: int
    name: str
    topic: WardTopic
    source: Literal["memo", "summary"]
    text: str
    heading: str | None = None
    # Whether it names no other ward.
    is_alone: bool = True
    # The member or liaison whom it gives.
    person: str | None = None


@dataclass(frozen=True)
class ListingEntry(Record):
    table = "listing"
    doc_id: int
    date: str | None
    title: str
    url: str
    global_id: str | None = None
