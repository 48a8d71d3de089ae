"""Everything that could be said in answer: summaries' lines, the City's passages, and our own readings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from reno_memos.answers.answer import MOST_MEMOS, Claim, ClaimType
from reno_memos.answers.rules.cues import LEANS_BACK
from reno_memos.answers.rules.passages import Passage, evidence_for
from reno_memos.knowledge.records import Basis, Evidence, Finding, Flag, Memo, Thread, ThreadMonth
from reno_memos.knowledge.store import IN_LIST, Store, as_json
from reno_memos.language.periods import MONTH_PATTERN, long_date, period_label
from reno_memos.language.sentences import sentences
from reno_memos.language.words import squash

Origin = Literal["summary", "line", "next step", "passage", "thread", "flag", "finding"]

FINDING_TYPES: dict[str, ClaimType] = {
    "deadline_slip": "tension",
    "discrepancy": "tension",
    "self_contradiction": "tension",
    "stalled": "gap",
    "overdue": "gap",
    "series_gap": "gap",
    "series_stopped": "gap",
    "coming_up": "timeline",
    "replaced": "timeline",
}
_COMPUTED = re.compile(r" \(computed\)")


@dataclass(frozen=True)
class Statement:
    text: str
    origin: Origin
    memo_ids: tuple[str, ...]
    # Its place among those of its origin and memo. The most important come first.
    position: int = 0
    # Whether these are the City's own words.
    verbatim: bool = False
    # What it stands under: a section's heading, or the name of a thread, flag or finding.
    heading: str = ""
    is_row: bool = False
    finding: Finding | None = None
    # What is quoted, where that runs on past `text`.
    run: str = ""
    # False where it needs the sentence before it, or its summary's opening for the month.
    stands_alone: bool = True

    @property
    def kind(self) -> str | None:
        return self.finding.kind if self.finding else None

    @property
    def is_reading(self) -> bool:
        """Whether it is our reading of the memos, and not what one of them says."""
        return self.origin in ("thread", "flag", "finding")


def _stands_alone(memo: Memo, later_sentence: str) -> bool:
    if LEANS_BACK.match(later_sentence) or re.match("The [a-z]", later_sentence):
        return False
    return bool(re.search(MONTH_PATTERN if memo.series else " [A-Z0-9$]", later_sentence))


@lru_cache(maxsize=256)
def summary_statements(memo: Memo) -> Sequence[Statement]:
    verbatim, ids = memo.summary_origin == "excerpt", (memo.global_id,)
    steps = [line for line in (memo.action_items or "").splitlines() if line.strip()]
    parts: dict[Origin, list[str]] = {
        "summary": sentences(memo.tldr or ""),
        "line": [line for line in memo.statements if line not in steps],
        "next step": steps,
    }
    return [
        Statement(squash(text), origin, ids, position, verbatim, stands_alone=is_whole)
        for origin, texts in parts.items()
        for position, text in enumerate(texts)
        for is_whole in [origin != "summary" or not position or _stands_alone(memo, text)]
    ]


def of_passage(memo: Memo, passage: Passage) -> Statement:
    ids = (memo.global_id,)
    return Statement(passage.text, "passage", ids, 0, True, passage.heading, passage.is_row, run=passage.run)


def of_finding(finding: Finding) -> Statement:
    return Statement(
        finding.text, "finding", finding.memo_ids, heading=finding.subject or "", finding=finding
    )


def of_flag(flag: Flag) -> Statement:
    return Statement(flag.signal or flag.flag, "flag", flag.source_memos, heading=flag.flag)


def of_thread(thread: Thread) -> Statement:
    # The signal was written before the build added memos to the thread.
    ids = tuple(global_id for global_id in thread.memo_ids if global_id not in thread.automatic_ids)
    return Statement(
        thread.key_signal or "", "thread", (ids or thread.memo_ids)[-MOST_MEMOS:], heading=thread.name
    )


def reading_statements(store: Store, ids: Sequence[str]) -> list[Statement]:
    """The threads, flags and findings that cite any of these memos."""
    clause = f"WHERE EXISTS (SELECT 1 FROM json_each(source_memos) WHERE value {IN_LIST})"
    found = [
        *map(of_thread, store.threads(ids)),
        *map(of_flag, store.select(Flag, clause, [as_json(ids)])),
        *map(of_finding, store.findings(ids)),
    ]
    return [each for each in found if each.text and not set(ids).isdisjoint(each.memo_ids)]


def _reading_claim(store: Store, statement: Statement) -> Claim:
    if finding := statement.finding:
        evidence = tuple(dict.fromkeys(finding.evidence[:1] + finding.evidence[-1:]))
        kind = FINDING_TYPES.get(finding.kind, "pattern")
        return Claim(finding.text, kind, finding.basis, tuple(dict.fromkeys(finding.memo_ids)), evidence)
    latest = max(store.memos(statement.memo_ids), key=lambda memo: memo.date_published)
    found = evidence_for(store, latest, statement.text)
    evidence = (found,) if found.source == "memo" else ()
    if statement.origin == "thread":
        return Claim(statement.text, "pattern", "inferred", statement.memo_ids, evidence)
    text = statement.text if statement.text == statement.heading else f"{statement.heading}. {statement.text}"
    return Claim(text, "tension", "inferred", statement.memo_ids, evidence)


def month_claims(store: Store, thread: str) -> list[Claim]:
    """A thread's monthly summaries, as a timeline."""
    months = store.select(ThreadMonth, "WHERE thread = ? AND memo_ids IS NOT NULL ORDER BY id", [thread])
    claims = (_reading_claim(store, Statement(each.summary, "thread", each.memo_ids)) for each in months)
    return [
        replace(claim, text=f"Reported in {period_label(month.month)}: {claim.text}", type="timeline")
        for month, claim in zip(months, claims, strict=True)
    ]


def claim_for(store: Store, statement: Statement, *, dated: bool = False) -> Claim:
    """The statement as a cited claim with its evidence. `dated` puts it on a timeline."""
    if statement.is_reading:
        return _reading_claim(store, statement)
    memo = store.memos(statement.memo_ids)[0]
    text, day = _COMPUTED.sub("", statement.text), long_date(memo.date_published)
    basis: Basis = "stated" if text == statement.text else "computed"
    if statement.verbatim:
        evidence = Evidence(memo.global_id, "memo", statement.text)
        # A row or a bullet point means little without the heading that it stands under.
        is_fragment = statement.is_row or not statement.text.endswith(".")
        under = f", under {statement.heading.rstrip(':')}," * bool(is_fragment and statement.heading)
        verb = "lists" if statement.is_row else "says"
        text = f"The memo of {day}{under} {verb}: “{statement.run or statement.text}”"
    else:
        evidence = evidence_for(store, memo, statement.text)
        text = f"Memo of {day}: {text}" if dated and day not in text else text
    return Claim(text, "timeline" if dated else "fact", basis, statement.memo_ids, (evidence,))
