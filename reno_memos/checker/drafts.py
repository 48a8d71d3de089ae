"""Reads what is to be checked: claims as JSON Lines, or a draft with memo ids in its sentences."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from reno_memos.decoding import decode
from reno_memos.errors import Fault, InputError
from reno_memos.knowledge.ids import find_ids, without_ids
from reno_memos.language.sentences import sentence_spans
from reno_memos.language.words import fold, squash

_BRACKETS_AFTER_STOP = re.compile(r"([.!?][\"”]?)\s*([(\[][^()\[\]]*[)\]])\.?")


class CitedText(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True)
    text: str
    memo_ids: list[str] = []


@dataclass(frozen=True)
class DraftSentence:
    text: str
    memo_ids: tuple[str, ...]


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
