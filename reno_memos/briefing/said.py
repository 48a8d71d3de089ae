"""What the memos in scope say on the topic, as lines fit to print: summaries, or the City's own sentences."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from reno_memos.answers.candidates import Candidate, memo_candidates
from reno_memos.answers.composing import COMPUTED_MARK
from reno_memos.briefing.results import Line
from reno_memos.briefing.scope import ON_SUBJECT, Scope
from reno_memos.knowledge.records import Basis, Memo
from reno_memos.language.periods import long_date
from reno_memos.language.words import squash

_SHORTEST, _LONGEST = 6, 80
_VERB = re.compile(
    r"\b(?:is|are|was|were|will|would|ha[sd]|have|can|may|must|[a-z]{2,}ed|made|began|took|paid"
    r"|rose|fell|met|held|spent|drew|grew|sent|led|built|gave|went"
    r"|(?:continue|provide|include|remain|require|begin|end|occur|expire|anticipate|recommend|show|offer)s?)\b"
)
_GIST = re.compile(r"summary|conclusion|finding|recommend|result", re.I)
# "Attendance: 40" is an item of a list, and means little alone.
_LABELLED = re.compile(r"[\w ]{3,24}: ")
_PLEASANTRY = re.compile(
    r"@|https?:|www\.|\b(?:attach(?:ed|ment)|below|above|questions|thank you|you|your)\b", re.I
)


@dataclass(frozen=True)
class Said:
    candidate: Candidate
    origin: str
    # Higher for what is nearer the topic and the top of its memo.
    worth: float

    @property
    def memo(self) -> Memo:
        return self.candidate.memo

    @property
    def text(self) -> str:
        return self.candidate.text

    @property
    def is_quoted(self) -> bool:
        return self.candidate.is_quotable

    @property
    def is_opening(self) -> bool:
        return self.origin == "opening"

    def line(self, *, dated: bool = False) -> Line:
        return line_of(self.memo, self.text, self.is_quoted, dated=dated)


def line_of(memo: Memo, text: str, is_quoted: bool, *, dated: bool = False) -> Line:
    """A quotation from a recurring report is always dated, since "this month" could be any."""
    text = squash(text)
    lead = f"Memo of {long_date(memo.date_published)}: " if dated or (is_quoted and memo.series) else ""
    if is_quoted:
        return Line(f"{lead}“{text.rstrip('.;,')}”.", (memo.global_id,))
    basis: Basis = "computed" if COMPUTED_MARK in text else "stated"
    return Line(lead + text.replace(COMPUTED_MARK, ""), (memo.global_id,), basis)


def is_sentence(text: str) -> bool:
    """Whether the City's words can be quoted alone: no fragment, table row or courtesy."""
    parts = text.split()
    return (
        _SHORTEST <= len(parts) <= _LONGEST
        and text.endswith(".")
        and text[0].isupper()
        and sum(word.islower() for word in parts) > 0.35 * len(parts)
        and bool(_VERB.search(text))
        and not _PLEASANTRY.search(text)
    )


def _place_in_summary(candidate: Candidate) -> str | None:
    """Return which part of its memo's summary a statement is. An excerpt is made of the City's sentences."""
    memo, text = candidate.memo, candidate.text
    if candidate.origin in ("header", "list") or candidate.is_quotable != (memo.summary_origin == "excerpt"):
        return None
    if text in (memo.tldr or ""):
        return "opening" if (memo.tldr or "").startswith(text) else "summary"
    if text in (memo.action_items or ""):
        return "next step"
    return "line" if not candidate.is_quotable or text in memo.statements else None


def _stands_alone(candidate: Candidate) -> bool:
    if candidate.is_quotable:
        return is_sentence(candidate.text) and not candidate.leans_back
    # A later sentence of a report's summary takes its month from the first.
    lacks_month = candidate.origin == "summary" and candidate.memo.series and not candidate.sentence.dates
    return not (candidate.leans_back or lacks_month)


def _of_memo(scope: Scope, memo: Memo) -> Iterator[Said]:
    candidates = list(filter(_stands_alone, memo_candidates(scope.store, memo)))
    seen: Counter[str] = Counter()
    for candidate in candidates:
        if part := _place_in_summary(candidate):
            position = seen[part] + (part == "summary")
            seen[part] += 1
            yield Said(candidate, part, 0.5 + 0.4 / (1 + position / 2) - 0.4 * candidate.is_about_the_memo)
    passages = (one for one in candidates if one.origin in ("sentence", "item") and not one.is_about_the_memo)
    for place, candidate in enumerate(passages):
        is_attached = candidate.statement is not None and candidate.statement.part == "attachment"
        worth = (
            (0.3 if memo.summary_origin == "excerpt" else -0.5) + 0.3 / (1 + place / 5) - 0.2 * is_attached
        )
        worth += 0.25 * bool(_GIST.search(candidate.heading)) + 0.7 * bool(
            not place and _GIST.search(candidate.text)
        )
        yield Said(candidate, "passage", worth)


def gather_said(scope: Scope) -> list[Said]:
    """Best first. Of a recurring report, the newest issue leads and the text of only two is read."""
    found: dict[tuple[str, str], Said] = {}
    memos = scope.memos.values()
    for rank, memo in enumerate(memos):
        newer = sum(
            m.series == memo.series and m.date_published > memo.date_published for m in memos if m.series
        )
        is_about = memo in scope.about
        standing = 0.4 * is_about - (0.2 * min(newer, 3) if memo.series else 0.04 * min(rank, 5))
        for said in _of_memo(scope, memo):
            if said.origin == "passage" and newer > 1:
                break
            share = scope.share(said.text)
            if is_about or share >= ON_SUBJECT:
                found.setdefault(
                    (memo.global_id, said.text),
                    replace(
                        said,
                        worth=said.worth
                        + standing
                        + 0.3 * share
                        - 0.4 * bool(said.is_quoted and _LABELLED.match(said.text)),
                    ),
                )
    return sorted(found.values(), key=lambda said: -said.worth)
