"""Has a model write claims, checks each as it arrives, and gives those that fail one retry."""

import asyncio
import json
import re
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing, suppress

from pydantic import BaseModel, ValidationError

from reno_memos.answers.answer import Claim, ClaimType
from reno_memos.answers.with_model.evidence import Dossier, tagged
from reno_memos.answers.with_model.prompt_files import prompt_text, system_prompt
from reno_memos.checker import check_claim
from reno_memos.knowledge.ids import parse_id
from reno_memos.knowledge.records import Basis, Evidence
from reno_memos.knowledge.store import Store
from reno_memos.language.words import squash
from reno_memos.llm.model import Model, ModelError, Prompt

MOST_CLAIMS = 12
# Thinking counts against this too.
MOST_TOKENS = {"claude": 8000, "local": 2000}
_CLAIMS_OPEN = re.compile(r'"claims"\s*:\s*\[')
_BETWEEN_CLAIMS = re.compile(r"[\s,]*")


class Quote(BaseModel):
    id: str
    text: str


class Draft(BaseModel):
    text: str
    type: ClaimType
    basis: Basis
    ids: list[str]
    quotes: list[Quote]


class Drafts(BaseModel):
    covered: bool
    claims: list[Draft]


def _finished_drafts(partial: str) -> Iterator[Draft]:
    """The claims that are already whole in a reply that is still arriving."""
    opening = _CLAIMS_OPEN.search(partial)
    position = opening.end() if opening else len(partial)
    with suppress(json.JSONDecodeError, ValidationError, RecursionError):
        while gap := _BETWEEN_CLAIMS.match(partial, position):
            content, position = json.JSONDecoder().raw_decode(partial, gap.end())
            yield Draft.model_validate(content)


def _claim(store: Store, draft: Draft) -> Claim:
    ids = tuple(dict.fromkeys(str(parse_id(typed) or typed) for typed in draft.ids))
    with_text = {memo.global_id for memo in store.memos(ids) if memo.has_text}
    quoted = [(str(parse_id(quote.id) or quote.id), squash(quote.text)) for quote in draft.quotes]
    evidence = (
        Evidence(one, "memo" if one in with_text else "summary", text) for one, text in quoted if text
    )
    return Claim(squash(draft.text), draft.type, draft.basis, ids, tuple(evidence))


class Writing:
    """One task over one dossier. Once `claims()` has run out, the attributes hold the result."""

    def __init__(self, store: Store, model: Model, dossier: Dossier, task: str, purpose: str) -> None:
        self._store, self._model, self._dossier = store, model, dossier
        self._task, self._purpose = task, purpose
        self._passed: dict[int, Claim] = {}
        self._failed: dict[int, str] = {}
        self.covered = True

    @property
    def kept(self) -> tuple[Claim, ...]:
        """In the model's order, where a mended claim has the place of the one that failed."""
        return tuple(claim for _, claim in sorted(self._passed.items()))

    @property
    def withheld(self) -> int:
        return len(self._failed)

    def _prompt(self, task: str, purpose: str) -> Prompt[Drafts]:
        parts = (self._dossier.text, task)
        return Prompt(
            purpose, system_prompt("claims", self._store), parts, Drafts, MOST_TOKENS[self._model.engine]
        )

    def _check(self, place: int, draft: Draft) -> Claim | None:
        claim = _claim(self._store, draft)
        verdict = check_claim(
            self._store,
            claim.text,
            claim.memo_ids,
            quotations=claim.evidence,
            allowed_ids=self._dossier.memo_ids,
        )
        if not (verdict.supported and claim.text):
            self._failed[place] = tagged("failed", draft.model_dump_json(), why=" ".join(verdict.problems))
            return None
        # A retry that only repeats another claim has mended nothing.
        if any(claim.text == earlier.text for earlier in self._passed.values()):
            return None
        self._failed.pop(place, None)
        self._passed[place] = claim
        return claim

    async def claims(self) -> AsyncGenerator[Claim, None]:
        """Each claim that passes, as soon as it has. Raises ModelError where the first call fails."""
        prompt, reply, seen = self._prompt(self._task, self._purpose), "", 0
        async with aclosing(self._model.stream(prompt)) as pieces:
            async for piece in pieces:
                reply += piece
                for draft in list(_finished_drafts(reply))[seen:MOST_CLAIMS] if "}" in piece else []:
                    seen += 1
                    if claim := await asyncio.to_thread(self._check, seen, draft):
                        yield claim
        self.covered = self._model.parse(prompt, reply).covered
        if not self._failed:
            return
        task = "\n".join([self._task, prompt_text("retry"), *self._failed.values()])
        try:
            mended = await self._model.complete(self._prompt(task, f"{self._purpose} retry"))
        except ModelError:
            return  # The claims that passed still stand, and the rest stay withheld.
        for place, draft in zip(list(self._failed), mended.claims, strict=False):
            if claim := await asyncio.to_thread(self._check, place, draft):
                yield claim
