"""What each stage of a briefing hands to the next. `--json` shows them all."""

import re
from dataclasses import asdict, dataclass
from typing import Any, Literal

from reno_memos.answers.answer import Engine, Source
from reno_memos.checker.drafts import draft_sentences
from reno_memos.knowledge.addresses import web_address
from reno_memos.knowledge.records import Background, Basis
from reno_memos.language.periods import period_label
from reno_memos.language.quantities import format_value

Role = Literal[
    "summary", "background", "status", "timeline", "figures", "money", "decisions", "promises", "kept",
    "slipped", "tensions", "gaps", "people", "reasons", "voices", "new memos", "connections",
    "subject", "opinion", "sources",
]  # fmt: skip
ABBREVIATED = re.compile(r"\b[A-Z][a-z]\.$")
GLOSSARY, GLOSSARY_LEAD = "Glossary", "Background from Wikidata, not from the memos."
TABLE_HEADINGS = ("Period", "Figure", "Memo")


@dataclass(frozen=True)
class Limit:
    words: int | None = None
    # Sentences or bullet points.
    sentences: int | None = None


@dataclass(frozen=True)
class Heading:
    text: str
    asks: str = ""
    limit: Limit = Limit()
    level: int = 1


@dataclass(frozen=True)
class Template:
    sections: tuple[Heading, ...]
    title: str | None = None
    # For the whole briefing.
    words: int | None = None
    # Lines above the first heading that are neither the title nor a limit.
    unused: tuple[str, ...] = ()


@dataclass(frozen=True)
class SectionPlan:
    role: Role
    question: str
    # Words that a statement must have to belong here.
    subject: str = ""
    # What the section becomes where no memo has those words, if its heading was only a figure of speech.
    otherwise: Role | None = None


@dataclass(frozen=True)
class Plan:
    topic: str
    since: str | None
    entity_id: str | None
    aliases: tuple[str, ...]
    related_ids: tuple[str, ...]
    owners: tuple[str, ...]
    sections: tuple[SectionPlan, ...]


@dataclass(frozen=True)
class Line:
    """One statement, and the memos that it rests on."""

    text: str
    memo_ids: tuple[str, ...]
    basis: Basis = "stated"
    # On a timeline, the day of the event that it tells of.
    day: str | None = None

    @property
    def sentences(self) -> list[str]:
        found: list[str] = []
        for sentence in draft_sentences(self.text):
            is_cut_short = found and ABBREVIATED.search(found[-1])
            found.append(f"{found.pop()} {sentence.text}" if is_cut_short else sentence.text)
        return found

    @property
    def cited(self) -> str:
        """With the ids in every sentence, so that one lifted out of the briefing keeps its source."""
        ids = ", ".join(self.memo_ids)
        return " ".join(
            f"{re.sub(r'(?<![ap][.]m)[.;:,]$', '', sentence)} [{ids}]." for sentence in self.sentences
        )


@dataclass(frozen=True)
class Row:
    period: str
    value: float
    global_id: str


@dataclass(frozen=True)
class Table:
    """One metric over time."""

    title: str
    unit: str | None
    rows: tuple[Row, ...]

    @property
    def cells(self) -> list[tuple[str, str, str]]:
        return [(period_label(r.period), format_value(r.value, self.unit), r.global_id) for r in self.rows]


@dataclass(frozen=True)
class Material:
    """What one section could say, best first."""

    role: Role
    lines: tuple[Line, ...] = ()
    tables: tuple[Table, ...] = ()
    # Whether its heading names a subject of its own. Such a section chooses first.
    is_on_subject: bool = False
    # Whether its heading asks a question that these lines may not answer.
    is_unsure: bool = False


@dataclass(frozen=True)
class Retrieved:
    # Memos that are about the topic, and memos of which only a part is.
    about: tuple[str, ...]
    touching: tuple[str, ...]
    sections: tuple[Material, ...]


@dataclass(frozen=True)
class Part:
    """A section as written. Its `note` cites nothing, and says why it is empty or what it leaves out."""

    heading: str
    level: int = 1
    lines: tuple[Line, ...] = ()
    tables: tuple[Table, ...] = ()
    note: str = ""
    is_list: bool = False
    engine: Engine = "rules"

    @property
    def memo_ids(self) -> list[str]:
        cited = [global_id for line in self.lines for global_id in line.memo_ids]
        return cited + [row.global_id for table in self.tables for row in table.rows]


@dataclass(frozen=True)
class Withheld:
    text: str
    problems: tuple[str, ...]


@dataclass(frozen=True)
class Checked:
    passed: int
    withheld: tuple[Withheld, ...]


@dataclass(frozen=True)
class Briefing:
    title: str
    # The dates covered, and who wrote it.
    notice: str
    template: Template
    plan: Plan
    retrieve: Retrieved
    write: tuple[Part, ...]
    check: Checked
    sources: tuple[Source, ...]
    # The City's page that lists its memos.
    listing_url: str | None = None
    # By the name of each entity in the text. It is never checked, cited or shown to a model.
    glossary: tuple[tuple[str, Background], ...] = ()

    @property
    def listing_link(self) -> str | None:
        return web_address(self.listing_url) if self.sources else None

    def to_json(self) -> dict[str, Any]:
        return {"format": 1, **asdict(self)}
