"""Reads claims as JSON Lines, and checks a draft in ordinary prose, sentence by sentence."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from reno_memos.checker import Ruling, check_claim
from reno_memos.checker.finding import find_memos, is_close
from reno_memos.decoding import decode
from reno_memos.errors import Fault, InputError
from reno_memos.knowledge.cuts import withheld_notice
from reno_memos.knowledge.ids import find_ids, without_ids
from reno_memos.knowledge.records import Evidence
from reno_memos.knowledge.store import Store
from reno_memos.language.assertions import asserts_nothing
from reno_memos.language.periods import without_dates
from reno_memos.language.phrasing import listed
from reno_memos.language.sentences import sentence_spans
from reno_memos.language.words import fold, squash
from reno_memos.models.judge import JUDGE

Mark = Ruling | Literal["not_checked"]
LABELS: dict[Mark, str] = {
    "supported": "Supported",
    "contradicted": "Contradicted",
    "could_not_confirm": "Could not confirm",
    "not_checked": "Not checked",
}
MOST_MEMOS_NAMED = 5
NOTHING_CLOSE = "We found no passage that is close enough to back this."
NOTHING_FOUND = "We found no memo about this."
NO_JUDGE = (
    "The judging model is not in use, so only words and figures were matched. Many false claims pass that."
)

_HEADING_LINE = re.compile(r"^(#+ .*)$", re.MULTILINE)
_BRACKETS_AFTER_STOP = re.compile(r"([.!?][\"”]?)\s*([(\[][^()\[\]]*[)\]])\.?")


class CitedText(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True)
    text: str
    memo_ids: list[str] = []


@dataclass(frozen=True)
class DraftSentence:
    text: str
    memo_ids: tuple[str, ...]


@dataclass(frozen=True)
class CheckedSentence:
    text: str
    memo_ids: tuple[str, ...]
    """Those that it cites, or else those that were found for it."""
    verdict: Mark
    """A heading, a question or an opinion is not checked."""
    problems: tuple[str, ...] = ()
    passages: tuple[Evidence, ...] = ()


M = TypeVar("M", bound=BaseModel)


def read_lines(content: bytes, name: str, shape: type[M], example: str) -> list[M]:
    """One record for each line that is not blank. Raises InputError with every faulty line."""
    records, faults = [], []
    for number, line in enumerate(decode(content, name).split("\n"), 1):
        try:
            records += [shape.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            detail = error.errors()[0]
            problem = ": ".join([*map(str, detail["loc"][:1]), detail["msg"]])
            faults.append(Fault(name, f"line {number}", problem, f"Write each line as {example}."))
    if faults:
        raise InputError(faults)
    return records


def _citation_before_stop(match: re.Match[str]) -> str:
    stop, brackets = match.groups()
    if not find_ids(brackets) or re.search("[a-z]{4}", without_ids(brackets)):
        return match[0]
    return f"{stop[1:]} {brackets}{stop[0]}"


def draft_sentences(draft: str) -> Iterator[DraftSentence]:
    """A citation after the full stop belongs to the sentence before it, and a quotation is never cut."""
    for paragraph in re.split(r"\n\s*\n", _HEADING_LINE.sub(r"\n\1\n", draft)):
        paragraph = _BRACKETS_AFTER_STOP.sub(_citation_before_stop, paragraph)
        spans = sentence_spans(paragraph)
        start = None
        for first, end in spans:
            start = first if start is None else start
            text = squash(paragraph[start:end])
            if fold(text).count('"') % 2 == 0 or end == spans[-1][1]:
                yield DraftSentence(text, tuple(find_ids(text)))
                start = None


def _checked(store: Store, sentence: DraftSentence, carried: Sequence[str]) -> CheckedSentence:
    text = sentence.text
    if not sentence.memo_ids and asserts_nothing(text):
        return CheckedSentence(text, (), "not_checked")
    if not (ids := sentence.memo_ids or find_memos(store, text, carried)):
        return CheckedSentence(text, (), "could_not_confirm", (NOTHING_FOUND,))
    result = check_claim(store, text, ids)
    checked = CheckedSentence(text, ids, result.verdict, result.problems, result.passages)
    return checked if sentence.memo_ids else _allowing_for_our_choice(store, checked)


def _allowing_for_our_choice(store: Store, checked: CheckedSentence) -> CheckedSentence:
    """Return a less sure verdict where the memo that we found may not be the one that is meant."""
    text, ids = checked.text, checked.memo_ids
    if checked.verdict == "contradicted":
        is_any_issue = without_dates(text) == text and any(memo.series for memo in store.memos(ids))
        return replace(checked, verdict="could_not_confirm") if is_any_issue else checked
    if checked.problems or is_close(store, text, ids):
        return checked
    return replace(checked, verdict="could_not_confirm", problems=(NOTHING_CLOSE,))


def check_draft(store: Store, text: str) -> list[CheckedSentence]:
    """Check each sentence against the memos that it cites, or else against those that are found for it."""
    checked: list[CheckedSentence] = []
    carried: Sequence[str] = ()
    for sentence in draft_sentences(text):
        checked.append(_checked(store, sentence, carried))
        if checked[-1].verdict == "supported":
            carried = checked[-1].memo_ids
    return checked


def notices(store: Store, memo_ids: Sequence[str]) -> list[str]:
    """Return what a reader must know of what a check against these memos did not see or use."""
    found = [withheld_notice(store, memo_ids), "" if JUDGE.installed() else NO_JUDGE]
    if lacking := sorted({memo.global_id for memo in store.memos(memo_ids) if not memo.has_text}):
        named = listed(lacking) if len(lacking) <= MOST_MEMOS_NAMED else f"{len(lacking)} of these memos"
        found.append(
            f"The City's text of {named} is not loaded, so the check was against our summaries and figures."
        )
    return [notice for notice in found if notice]
