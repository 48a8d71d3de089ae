"""Has a model write the sections as prose, the summary last. Rules complete whatever it does not."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from contextlib import aclosing
from dataclasses import replace

from reno_memos.answers.with_model.evidence import gather, tagged
from reno_memos.answers.with_model.prompt_files import prompt_text
from reno_memos.answers.with_model.writing import Writing
from reno_memos.briefing import written
from reno_memos.briefing.results import Briefing, Heading, Line
from reno_memos.briefing.writing import limited_headings, writing_order
from reno_memos.errors import RenoError
from reno_memos.knowledge.store import Store
from reno_memos.language.phrasing import counted
from reno_memos.llm.model import Model

USUAL_WORDS = 140


def _task(briefing: Briefing, place: int, heading: Heading, told: Iterable[Line]) -> str:
    plan, limit = briefing.plan, heading.limit
    return "\n".join(
        [
            prompt_text("briefing"),
            tagged("topic", plan.topic, since=plan.since),
            tagged(
                "heading",
                f"{heading.text}. {heading.asks}",
                words=str(limit.words or USUAL_WORDS),
                sentences=str(limit.sentences or ""),
            ),
            tagged("question", plan.sections[place].question or heading.text),
            *(tagged("lead", line.cited) for line in briefing.retrieve.sections[place].lines[:8]),
            *(tagged("written", line.text) for line in told),
        ]
    )


async def model_briefing(
    store: Store,
    model: Model,
    keyless: Briefing,
    track: Callable[[Sequence[int]], Iterable[int]] = iter,
) -> Briefing:
    """A section with no material is never sent, so the model cannot pad it. `track` shows progress."""
    found = keyless.retrieve
    dossier = await asyncio.to_thread(gather, store, [*found.about, *found.touching], model.budget, {})
    headings = limited_headings(keyless.template, found.sections)
    prose: dict[int, list[Line]] = {}
    remarks, withheld = [], 0
    for place in track([place for place in writing_order(found.sections) if found.sections[place].lines]):
        task = _task(keyless, place, headings[place], (line for lines in prose.values() for line in lines))
        writing = Writing(store, model, dossier, task, "brief")
        try:
            async with aclosing(writing.claims()) as claims:
                async for _ in claims:
                    pass
        except RenoError as error:
            remarks.append(str(error))
            break
        prose[place] = [Line(claim.text, claim.memo_ids, claim.basis) for claim in writing.kept]
        withheld += writing.withheld
    if withheld:
        remarks.append(f"Withheld for failing the check: {counted(withheld, 'statement')}.")
    briefing = await asyncio.to_thread(written, store, keyless, prose, model.engine)
    own = sum(part.engine != "rules" for part in briefing.write)
    rest = ", and rules wrote the rest" * (own < len(briefing.write))
    remarks.append(
        f"{model.label} wrote {counted(own, 'section')}{rest}." if own else "Rules wrote every section."
    )
    return replace(briefing, notice=" ".join([briefing.notice, *remarks]))
