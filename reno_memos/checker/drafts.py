"""Reads what is to be checked: claims as JSON Lines, or a draft with memo ids in its sentences."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from reno_memos.checker import Ruling, check_claim
from reno_memos.decoding import decode
from reno_memos.errors import Fault, InputError
from reno_memos.knowledge.ids import find_ids, without_ids
from reno_memos.knowledge.records import Evidence
from reno_memos.knowledge.store import Store
from reno_memos.language.sentences import sentence_spans
from reno_memos.language.words import fold, squash
from reno_memos.retrieval.pipeline import retrieve
from reno_memos.retrieval.question import understand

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
    verdict: Ruling | Literal["not_checked"]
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
    for paragraph in re.split(r"\n\s*\n", draft):
        paragraph = _BRACKETS_AFTER_STOP.sub(_citation_before_stop, paragraph)
        spans = sentence_spans(paragraph)
        start = None
        for first, end in spans:
            start = first if start is None else start
            text = squash(paragraph[start:end])
            if fold(text).count('"') % 2 == 0 or end == spans[-1][1]:
                yield DraftSentence(text, tuple(find_ids(text)))
                start = None


def _checked(store: Store, sentence: DraftSentence) -> CheckedSentence:
    if sentence.text.endswith("?"):
        return CheckedSentence(sentence.text, sentence.memo_ids, "not_checked")
    hits = () if sentence.memo_ids else retrieve(store, understand(store, sentence.text), 1).hits
    ids = sentence.memo_ids or tuple(hit.memo.global_id for hit in hits)
    result = check_claim(store, sentence.text, ids)
    return CheckedSentence(sentence.text, ids, result.verdict, result.problems, result.passages)


def check_draft(store: Store, text: str) -> list[CheckedSentence]:
    """Check each sentence against the memos that it cites, or else against those that are found for it."""
    return [_checked(store, sentence) for sentence in draft_sentences(text)]
