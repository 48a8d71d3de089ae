"""Has a model write claims, checks each as it arrives, and gives those that fail one retry."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import from_json

from reno_memos.answers.answer import Claim, ClaimType
from reno_memos.answers.with_model.evidence import Dossier, tagged
from reno_memos.answers.with_model.prompt_files import prompt_text, system_prompt
from reno_memos.checker import Verdict, check_claim
from reno_memos.knowledge.ids import parse_id
from reno_memos.knowledge.records import Basis, Evidence
from reno_memos.knowledge.store import Store
from reno_memos.language.words import squash
from reno_memos.llm.model import Model, ModelError, Prompt, Reply

MOST_CLAIMS = 12
MOST_TOKENS = 4000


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


class FirstDrafts(BaseModel):
    # The service writes required properties in their order, and a search must come before the claims.
    model_config = ConfigDict(json_schema_extra={"required": ["search", "covered", "claims"]})

    search: list[str] = Field(default_factory=list)
    covered: bool
    claims: list[Draft]


def _so_far(partial: str) -> FirstDrafts | None:
    """Return what is whole in a reply that is still arriving: all but the claim being written."""
    try:
        content: Any = from_json(partial, allow_partial=True)
        return FirstDrafts.model_validate(content | {"claims": content["claims"][:-1]})
    except (ValueError, TypeError, KeyError):
        return None


def _claim(store: Store, draft: Draft) -> Claim:
    ids = tuple(dict.fromkeys(str(parse_id(typed) or typed) for typed in draft.ids))
    with_text = {memo.global_id for memo in store.memos(ids) if memo.has_text}
    quoted = [(str(parse_id(quote.id) or quote.id), squash(quote.text)) for quote in draft.quotes]
    evidence = (
        Evidence(one, "memo" if one in with_text else "summary", text) for one, text in quoted if text
    )
    return Claim(squash(draft.text), draft.type, draft.basis, ids, tuple(evidence))


class Writing:
    """One task over one dossier. Once `claims()` has run out, the attributes hold the result.

    `is_reread` says that other tasks will follow over the same dossier, which is then worth caching.
    """

    def __init__(
        self, store: Store, model: Model, dossier: Dossier, task: str, purpose: str, is_reread: bool = True
    ) -> None:
        self._store, self._model, self.dossier = store, model, dossier
        self._task, self._purpose, self._is_reread = task, purpose, is_reread
        self._passed: dict[int, Claim] = {}
        self._failed: dict[int, str] = {}
        self.covered = True
        # What the model wants searched for, where it was allowed to ask.
        self.searches: list[str] = []
        # The claims as first written, each with the checker's verdict.
        self.checked: list[tuple[Claim, Verdict]] = []
        self.retry_failed = False

    @property
    def kept(self) -> tuple[Claim, ...]:
        """In the model's order, where a mended claim has the place of the one that failed."""
        return tuple(claim for _, claim in sorted(self._passed.items()))

    @property
    def withheld(self) -> int:
        return len(self._failed)

    @property
    def has_answer(self) -> bool:
        """Whether the first claim, which is the direct answer, has passed."""
        return self.covered and 0 in self._passed

    def _prompt(self, task: str, purpose: str, shape: type[Reply]) -> Prompt[Reply]:
        system, parts = system_prompt("claims", self._store), (self.dossier.text, task)
        return Prompt(purpose, system, parts, shape, MOST_TOKENS, "medium", self._is_reread)

    def _check(self, place: int, draft: Draft) -> Claim | None:
        claim = _claim(self._store, draft)
        verdict = check_claim(
            self._store,
            claim.text,
            claim.memo_ids,
            quotations=claim.evidence,
            allowed_ids=self.dossier.memo_ids,
        )
        if place == len(self.checked):
            self.checked.append((claim, verdict))
        if not (verdict.supported and claim.text):
            why, first = " ".join(verdict.problems), "true" if place == 0 else None
            self._failed[place] = tagged("failed", draft.model_dump_json(), why=why, first=first)
            return None
        # A retry that only repeats another claim has mended nothing.
        if any(claim.text == earlier.text for earlier in self._passed.values()):
            return None
        self._failed.pop(place, None)
        self._passed[place] = claim
        return claim

    def _check_new(self, reply: Drafts | FirstDrafts) -> list[Claim]:
        self.covered = reply.covered
        new = list(enumerate(reply.claims))[len(self.checked) : MOST_CLAIMS]
        return [claim for place, draft in new if (claim := self._check(place, draft))]

    async def drafted(self, offer: str = "") -> AsyncGenerator[Claim, None]:
        """Each claim that passes, as soon as it has. `offer` invites a search. Raises ModelError."""
        task = f"{offer}\n{self._task}".strip()
        prompt: Prompt[Any] = self._prompt(task, self._purpose, FirstDrafts if offer else Drafts)
        text = ""
        async with aclosing(self._model.stream(prompt)) as pieces:
            async for piece in pieces:
                text += piece
                if "{" in piece and (reply := _so_far(text)):
                    self.searches = reply.search
                    for claim in await asyncio.to_thread(self._check_new, reply):
                        yield claim
        whole = self._model.parse(prompt, text)
        self.searches = whole.search if offer else []
        for claim in await asyncio.to_thread(self._check_new, whole):
            yield claim

    async def mended(self) -> AsyncGenerator[Claim, None]:
        """Each failed claim that passes once the model has been told why it failed."""
        if not (self._failed and self.covered):
            return
        task = "\n".join([self._task, prompt_text("retry"), *self._failed.values()])
        try:
            mended = await self._model.complete(self._prompt(task, f"{self._purpose} retry", Drafts))
        except ModelError:
            self.retry_failed = True
            return  # The claims that passed still stand, and the rest stay withheld.
        for place, draft in zip(list(self._failed), mended.claims, strict=False):
            if claim := await asyncio.to_thread(self._check, place, draft):
                yield claim

    async def claims(self) -> AsyncGenerator[Claim, None]:
        """The claims that pass at once, then those that pass a retry. Raises ModelError."""
        for step in (self.drafted, self.mended):
            async with aclosing(step()) as claims:
                async for claim in claims:
                    yield claim
