"""The answer object: the same from the command line, the JSON route and behind the page."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from reno_memos.knowledge.addresses import archive_address, web_address
from reno_memos.knowledge.records import Basis, Evidence, Memo

MOST_MEMOS = 12
LONGEST_QUESTION = 2000

Engine = Literal["rules", "claude", "local"]
ClaimType = Literal["fact", "pattern", "tension", "timeline", "gap"]
AnswerKind = Literal["synthesis", "memo", "computed", "no_answer"]
Reason = Literal["not_found", "not_covered", "not_yet", "opinion", "out_of_range"]
# The keys that only one kind of answer has.
_OWN_KEYS = {"computed": ("value", "plan", "sql", "params"), "no_answer": ("reason", "passages")}


@dataclass(frozen=True)
class Claim:
    text: str
    type: ClaimType
    basis: Basis
    memo_ids: tuple[str, ...]
    evidence: tuple[Evidence, ...] = ()


@dataclass(frozen=True)
class Source:
    """A memo behind an answer. `via` says in plain words how it was reached."""

    global_id: str
    title: str
    date_published: str
    source_url: str | None
    via: str

    @classmethod
    def of(cls, memo: Memo, via: str) -> "Source":
        return cls(memo.global_id, memo.title, memo.date_published, memo.source_url, via)

    @property
    def link(self) -> str | None:
        return web_address(self.source_url)

    @property
    def archive_link(self) -> str | None:
        return archive_address(self.source_url, self.date_published)


@dataclass(frozen=True)
class Compared:
    """A row of a comparison, for the claim in the same place. An unsure figure is None."""

    subject: str
    figure: str | None
    memo_ids: tuple[str, ...]


@dataclass(frozen=True)
class Answer:
    question: str
    kind: AnswerKind
    engine: Engine = "rules"
    claims: tuple[Claim, ...] = ()
    memos: tuple[Source, ...] = ()
    value: float | str | None = None
    plan: dict[str, Any] | None = None
    sql: str | None = None
    params: dict[str, Any] | None = None
    withheld: int = 0
    notice: str = ""
    # The question as it was read, where a follow-up was joined to the one before.
    read_as: str | None = None
    # On the site, the question before such a follow-up: as it was read, and as it was typed.
    after: str | None = field(default=None, kw_only=True)
    follows: str | None = field(default=None, kw_only=True)
    # Names of the metrics whose charts belong with this answer.
    metrics: tuple[str, ...] = ()
    follow_ups: tuple[str, ...] = ()
    # The chance that the first claim, or else the first passage, answers. None in an answer saved without it.
    confidence: float | None = None
    # Why there is no answer, and the nearest passages, which are not one.
    reason: Reason | None = None
    passages: tuple[Evidence, ...] = ()
    comparison: tuple[Compared, ...] = ()
    # The parts of `notice` that still hold when a model writes the answer again.
    lasting_notes: tuple[str, ...] = field(default=(), compare=False)

    def to_json(self) -> dict[str, Any]:
        others = {key for kind, keys in _OWN_KEYS.items() if kind != self.kind for key in keys}
        return {key: value for key, value in asdict(self).items() if key not in {*others, "lasting_notes"}}

    @classmethod
    def from_json(cls, content: dict[str, Any]) -> "Answer":
        claims = tuple(
            Claim(
                **claim
                | {
                    "memo_ids": tuple(claim["memo_ids"]),
                    "evidence": tuple(Evidence(**item) for item in claim.get("evidence", ())),
                }
            )
            for claim in content["claims"]
        )
        lists = {key: tuple(content.get(key, ())) for key in ("metrics", "follow_ups")}
        lists["passages"] = tuple(Evidence(**item) for item in content.get("passages", ()))
        rows = content.get("comparison", ())
        lists["comparison"] = tuple(Compared(**row | {"memo_ids": tuple(row["memo_ids"])}) for row in rows)
        memos = tuple(Source(**memo) for memo in content["memos"])
        fields: dict[str, Any] = {**content, **lists, "claims": claims, "memos": memos}
        return cls(**fields)
