"""Checks that quoted words are the City's own."""

import re
from collections.abc import Iterator, Sequence

from reno_memos.checker.sources import MemoText, Sources, spelling
from reno_memos.knowledge.records import Evidence
from reno_memos.knowledge.store import Store

# Fewer words in quotation marks are a name or a term, and may come from our summary too.
SHORTEST_QUOTATION = 3

_QUOTED = re.compile(r'"([^"]+)"|(?<!\w)\'([^"]+?)\'(?!\w)')
_OMISSION = re.compile(r"\.\s?\.\s?\.|…|\[[^\]]*\]")


def _holds(source: str, quotation: str) -> bool:
    """Whether the parts of a quotation stand in the source in order, no number cut short."""
    parts = [spelling(part) for part in _OMISSION.split(quotation)]
    position = 0
    for part in filter(None, parts):
        if (position := source.find(part, position)) < 0:
            return False
        position += len(part)
    return any(parts)


def _in_summary(text: MemoText, quotation: str) -> bool:
    memo = text.memo
    return _holds(spelling(" ".join([memo.tldr or "", *memo.statements, *text.summary])), quotation)


def _is_ours(evidence: Evidence, text: MemoText) -> bool:
    return (
        _in_summary(text, evidence.text)
        or _holds(text.all_spelling, evidence.text)
        or any(evidence in finding.evidence for finding in text.store.findings([evidence.global_id]))
    )


def _misquotation(quotation: str, texts: Sequence[MemoText], label: str) -> str | None:
    if any(_holds(text.own_words, quotation) for text in texts):
        return None
    shown = quotation if len(quotation) < 80 else quotation[:76] + " ..."
    if any(_in_summary(text, quotation) for text in texts):
        return f"These words are our summary, and may not be quoted as the City's: {shown}"
    if not all(text.memo.has_text for text in texts):
        return f"This quotation cannot be confirmed, since only {label} is loaded: {shown}"
    return f"This quotation is not in {label}: {shown}"


def _titles(store: Store) -> set[str]:
    """The titles in the City's listing, which has memos that are not loaded."""
    rows = store.cached("checker titles", lambda: store.query("SELECT title FROM listing"))
    return {spelling(row[0]) for row in rows}


def quotation_problems(text: str, quotations: Sequence[Evidence], sources: Sources) -> Iterator[str]:
    """Problems with the words that folded `text` puts in quotation marks, and with the evidence beside it."""
    for match in _QUOTED.finditer(text):
        quoted = (match[1] or match[2]).rstrip(",")
        if len(quoted.split()) < SHORTEST_QUOTATION and sources.spells(quoted):
            continue
        if spelling(quoted) in _titles(sources.store):
            continue
        if problem := _misquotation(quoted, sources.texts, sources.label):
            yield problem
    cited = {one.memo.global_id: one for one in sources.texts}
    for evidence in quotations:
        if not (source := cited.get(evidence.global_id)):
            yield f"A quotation comes from {evidence.global_id}, which the claim does not cite."
        elif evidence.source == "memo":
            if problem := _misquotation(evidence.text, [source], Sources(sources.store, [source.memo]).label):
                yield problem
        elif not _is_ours(evidence, source):
            yield f"These words are not in our summary of {evidence.global_id}: {evidence.text[:80]}"
