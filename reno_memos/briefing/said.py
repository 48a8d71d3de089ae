"""What the memos in scope say on the topic, as lines fit to print: summaries, or the City's own sentences."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from reno_memos.answers.rules.cues import BOILERPLATE, LEANS_BACK
from reno_memos.answers.rules.passages import passages_of
from reno_memos.answers.rules.statements import summary_statements
from reno_memos.briefing.results import Line
from reno_memos.briefing.scope import ON_SUBJECT, Scope
from reno_memos.knowledge.records import Memo
from reno_memos.language.periods import long_date
from reno_memos.language.words import squash

_COMPUTED = " (computed)"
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
    memo: Memo
    text: str
    origin: str
    is_quoted: bool
    # Higher for what is nearer the topic and the top of its memo.
    worth: float
    heading: str = ""

    @property
    def is_opening(self) -> bool:
        return self.origin == "opening"

    def line(self, *, dated: bool = False) -> Line:
        """A quotation from a recurring report is always dated, since "this month" could be any."""
        line = line_of(self.memo, self.text, self.is_quoted)
        is_dated = dated or (self.is_quoted and self.memo.series)
        return (
            replace(line, text=f"Memo of {long_date(self.memo.date_published)}: {line.text}")
            if is_dated
            else line
        )


def line_of(memo: Memo, text: str, is_quoted: bool) -> Line:
    text = squash(text)
    if is_quoted:
        return Line(f"“{text.rstrip('.;,')}”.", (memo.global_id,))
    return Line(text.replace(_COMPUTED, ""), (memo.global_id,), "computed" if _COMPUTED in text else "stated")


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


def _of_memo(scope: Scope, memo: Memo) -> Iterator[Said]:
    is_quoted = memo.summary_origin == "excerpt"
    for each in summary_statements(memo):
        is_opening = each.origin == "summary" and not each.position
        if (each.stands_alone and not is_quoted) or (
            is_quoted and is_sentence(each.text) and (is_opening or not LEANS_BACK.match(each.text))
        ):
            worth = (
                0.5 + 0.4 / (1 + each.position / 2) - 0.4 * bool(is_quoted and BOILERPLATE.search(each.text))
            )
            yield Said(memo, each.text, "opening" if is_opening else each.origin, is_quoted, worth)
    for place, passage in enumerate(passages_of(scope.store, memo.global_id)):
        text = passage.text
        if is_sentence(text) and not (passage.is_row or LEANS_BACK.match(text) or BOILERPLATE.search(text)):
            worth = (0.3 if is_quoted else -0.5) + 0.3 / (1 + place / 5) - 0.2 * passage.in_attachment
            worth += 0.25 * bool(_GIST.search(passage.heading)) + 0.7 * bool(not place and _GIST.search(text))
            yield Said(memo, text, "passage", True, worth, passage.heading)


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
