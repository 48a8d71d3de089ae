"""Lets a model fill in the typed plan for a question of figures that the rules could not plan."""

import asyncio
import re
from dataclasses import replace

from pydantic import BaseModel, ValidationError

from reno_memos.answers.answer import Answer
from reno_memos.answers.plans import Plan, PlanError, run_plan
from reno_memos.answers.with_model.evidence import tagged
from reno_memos.answers.with_model.prompt_files import system_prompt
from reno_memos.knowledge.records import MetricPoint
from reno_memos.knowledge.store import Store
from reno_memos.llm.model import Model, Prompt

MOST_NAMES = 150
_ASKS_FOR_A_FIGURE = re.compile(
    r"\b(how (many|much)|number of|count|total|sum|average|combined|highest|lowest|fewest|the most)\b",
    re.I,
)
_MEMO_NAMES = {
    "departments": "SELECT DISTINCT value FROM memos, json_each(departments)",
    "authors": "SELECT value FROM memos, json_each(authors) GROUP BY 1 ORDER BY count(*) DESC",
    "categories": "SELECT name FROM categories",
    "reports": "SELECT name FROM series",
}


class Planned(BaseModel):
    plan: Plan | None


def _names(store: Store, keyless: Answer) -> str:
    def of_memos() -> dict[str, list[str]]:
        return {tag: [row[0] for row in store.query(sql)] for tag, sql in _MEMO_NAMES.items()}

    points = store.of_memos(MetricPoint, [memo.global_id for memo in keyless.memos])
    series = list(dict.fromkeys([*keyless.metrics, *(point.series_name for point in points)]))
    names = store.cached("planning.names", of_memos) | {"series": series}
    lines = [tagged(tag, "\n".join(found[:MOST_NAMES])) for tag, found in names.items()]
    return "\n".join([tagged("coverage", store.coverage.label), *lines])


async def planned_answer(store: Store, model: Model, keyless: Answer) -> Answer | None:
    """The computed answer to the model's plan, or None where there is no plan that runs."""
    question = keyless.read_as or keyless.question
    if not _ASKS_FOR_A_FIGURE.search(question):
        return None
    parts = (await asyncio.to_thread(_names, store, keyless), tagged("question", question))
    reply = await model.whole_text(Prompt("plan", system_prompt("plan", store), parts, Planned, 2000))
    try:
        plan = Planned.model_validate_json(reply).plan
        answer = await asyncio.to_thread(run_plan, store, plan, keyless.question) if plan else None
    except (ValidationError, PlanError):
        return None
    if not answer or answer.kind != "computed":
        return None
    notice = f"{model.label} chose what to compute: check that it is what you asked. {answer.notice}"
    answer = replace(answer, after=keyless.after, follows=keyless.follows)
    return replace(answer, engine=model.engine, read_as=keyless.read_as, notice=notice)
