"""The shape of a tool's result: bounded, with whose words each text is, and the memos behind it."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import Any

from reno_memos.answers.answer import Claim
from reno_memos.errors import RenoError
from reno_memos.knowledge.addresses import web_address
from reno_memos.knowledge.records import Evidence, Finding, Memo
from reno_memos.knowledge.store import Store
from reno_memos.language.words import squash

Result = dict[str, Any]

PAGE_CHARACTERS = 14_000
PASSAGE_CHARACTERS = 700
EVIDENCE_CHARACTERS = 2_500
MOST_MEMOS = 40


@dataclass(frozen=True)
class Shelf:
    """What one call may read. `page_of` gives a memo's page, and is None where there is no site."""

    store: Store
    closed_tables: frozenset[str]
    page_of: Callable[[str], str] | None

    def reference(self, memo: Memo) -> Result:
        return {
            "id": memo.global_id,
            "title": memo.title,
            "published": memo.date_published,
            "reports_on": memo.period,
            "replaced_by": memo.replaced_by,
            "link": self.page_of(memo.global_id) if self.page_of else web_address(memo.source_url),
        }

    def references(self, items: Iterable[Result]) -> Result:
        """Return the part of a result that gives the title and link of each memo that these items name."""
        named = (memo_id for item in items for memo_id in item.get("memo_ids", [item.get("id")]))
        wanted = list(dict.fromkeys(filter(None, named)))
        result: Result = {"memos": [self.reference(memo) for memo in self.store.memos(wanted[:MOST_MEMOS])]}
        if len(wanted) > MOST_MEMOS:
            result["memos_cut"] = f"Only {MOST_MEMOS} of {len(wanted)} are listed. Call read_memo for others."
        return result


def as_text(result: object) -> str:
    return json.dumps(_without_blanks(result), ensure_ascii=False)


def _without_blanks(value: object) -> object:
    if isinstance(value, dict):
        return {key: _without_blanks(item) for key, item in value.items() if item not in (None, "", [], ())}
    return [_without_blanks(item) for item in value] if isinstance(value, list | tuple) else value


def passage(evidence: Evidence) -> Result:
    text = squash(evidence.text)
    whose = "city_words" if evidence.source == "memo" else "our_summary"
    cut = "Call read_memo for the rest of this passage." if len(text) > PASSAGE_CHARACTERS else None
    return {"id": evidence.global_id, whose: text[:PASSAGE_CHARACTERS], "cut": cut}


def passages(evidence: Sequence[Evidence], room: int = EVIDENCE_CHARACTERS) -> list[Result]:
    """Return the passages that fit, and at least one. Memos take turns, so that a cut leaves each side."""
    by_memo: dict[str, list[Result]] = {}
    for item in evidence:
        by_memo.setdefault(item.global_id, []).append(passage(item))
    shown: list[Result] = []
    for one in filter(None, chain.from_iterable(zip_longest(*by_memo.values()))):
        room -= len(as_text(one))
        if shown and room < 0:
            return [*shown, {"cut": f"{len(evidence) - len(shown)} more. Call read_memo on the memos cited."}]
        shown.append(one)
    return shown


def cited(ids: Sequence[str]) -> Result:
    cut = f"These are {MOST_MEMOS} of {len(ids)}. Call search_memos to list them all."
    return {"memo_ids": ids[:MOST_MEMOS], "memo_ids_cut": cut if len(ids) > MOST_MEMOS else None}


def summary(memo: Memo) -> Result:
    return {"city_words" if memo.summary_origin == "excerpt" else "our_summary": memo.tldr}


def reading(one: Finding | Claim, *, with_evidence: bool = True) -> Result:
    evidence = passages(one.evidence) if with_evidence else None
    kind = one.kind if isinstance(one, Finding) else None
    return {
        "kind": kind,
        "our_reading": one.text,
        "basis": one.basis,
        **cited(one.memo_ids),
        "evidence": evidence,
    }


def paging(total: int, number: int, last: int) -> Result:
    """Return the part of a result that says how much there is, and how to get the rest."""
    if number > max(last, 1):
        raise RenoError(f"There is no page {number}. The last is page {max(last, 1)}.")
    cut = f"This is page {number} of {last}. For more, call again with page={number + 1}."
    return {"total": total, "cut": cut if number < last else None}


def paged(items: Sequence[Result], number: int, most: int = MOST_MEMOS) -> tuple[list[Result], Result]:
    """Return one page of whole items, at most `most` and about PAGE_CHARACTERS long, and its `paging`."""
    pages: list[list[Result]] = [[]]
    size = 0
    for item in items:
        length = len(as_text(item))
        if pages[-1] and (size + length > PAGE_CHARACTERS or len(pages[-1]) == most):
            pages.append([])
            size = 0
        pages[-1].append(item)
        size += length
    told = paging(len(items), number, len(pages))
    return pages[number - 1], told
