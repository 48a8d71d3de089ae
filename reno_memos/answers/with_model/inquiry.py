"""The calls that one question takes: a plan, the claims, one search for more memos, and one retry."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing

from reno_memos.answers.answer import Answer, Claim
from reno_memos.answers.with_model.evidence import Dossier, gather, tagged
from reno_memos.answers.with_model.outcomes import outcome
from reno_memos.answers.with_model.planning import planned_answer
from reno_memos.answers.with_model.prompt_files import prompt_text
from reno_memos.answers.with_model.shortlist import Shortlist, shortlist, widened
from reno_memos.answers.with_model.writing import Writing
from reno_memos.knowledge.store import Store
from reno_memos.llm.model import Model, ModelError

# The share of the budget that the titles of other memos may take.
TITLES_SHARE = 0.08


def _offer(chosen: Shortlist, dossier: Dossier, room: int) -> str:
    """Return the invitation to search, with the titles of the nearest memos that are not in the evidence."""
    lines = []
    for memo in [*(pick.source for pick in chosen.picks), *chosen.others]:
        line = f"{memo.global_id} {memo.date_published} {memo.title}"
        if memo.global_id not in dossier.memo_ids and len(line) < room:
            lines.append(line)
            room -= len(line) + 1
    return "\n".join([prompt_text("search"), tagged("unread", "\n".join(lines))])


class Inquiry:
    """One question put to a model. Every call goes through the model's spending cap."""

    def __init__(self, store: Store, model: Model, keyless: Answer) -> None:
        self._store, self._model, self._keyless = store, model, keyless
        self._title_room = int(model.budget * TITLES_SHARE)
        self._shown: list[Claim] = []
        # The evidence of the first call, and the writing that stands.
        self.first_dossier: Dossier | None = None
        self.writing: Writing | None = None

    def _gather(self, chosen: Shortlist) -> Dossier:
        best = {pick.source.global_id: pick.sections for pick in chosen.picks}
        budget, keyless = self._model.budget - self._title_room, self._keyless
        return gather(
            self._store, list(best), budget, best, keyless.claims, keyless.metrics, chosen.connections
        )

    def _writing(self, dossier: Dossier, purpose: str) -> Writing:
        task = tagged("question", self._keyless.read_as or self._keyless.question)
        return Writing(self._store, self._model, dossier, task, purpose, is_reread=False)

    async def _in_order(
        self, writing: Writing, claims: AsyncGenerator[Claim, None]
    ) -> AsyncGenerator[Claim, None]:
        """Hold every claim back until the direct answer has passed, and while a search may replace it."""
        async with aclosing(claims):
            async for _ in claims:
                if writing.has_answer and not writing.searches:
                    for claim in writing.kept:
                        if claim not in self._shown:
                            self._shown.append(claim)
                            yield claim

    async def steps(self) -> AsyncGenerator[Claim | Answer, None]:
        """Each claim as it passes the check, then the answer. Raises ModelError where there is none."""
        store, model, keyless = self._store, self._model, self._keyless
        if planned := await planned_answer(store, model, keyless):
            yield planned
            return
        chosen = await asyncio.to_thread(shortlist, store, keyless)
        dossier = self.first_dossier = await asyncio.to_thread(self._gather, chosen)
        writing = self.writing = self._writing(dossier, "ask")
        drafted = writing.drafted(_offer(chosen, dossier, self._title_room))
        async with aclosing(self._in_order(writing, drafted)) as claims:
            async for claim in claims:
                yield claim

        note = ""
        cited = [global_id for claim, _ in writing.checked for global_id in claim.memo_ids]
        wider = await asyncio.to_thread(widened, store, chosen, writing.searches, cited)
        more = dossier if wider is chosen else await asyncio.to_thread(self._gather, wider)
        if more.sections - dossier.sections:
            second = self._writing(more, "ask more")
            try:
                async with aclosing(self._in_order(second, second.drafted())) as claims:
                    async for claim in claims:
                        yield claim
                writing = self.writing = second
                chosen = wider
            except ModelError as error:
                if not writing.has_answer:
                    raise
                note = f"{model.label} asked for more memos, and did not get to read them: {error}"

        async with aclosing(self._in_order(writing, writing.mended())) as claims:
            async for claim in claims:
                yield claim
        found = [pick.source for pick in chosen.picks if pick.source.global_id in writing.dossier.memo_ids]
        yield await asyncio.to_thread(outcome, store, model, keyless, writing, found, note)
