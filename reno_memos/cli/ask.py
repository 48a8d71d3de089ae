import json
import re
from dataclasses import replace
from pathlib import Path

import click

from reno_memos.answers.answer import Answer
from reno_memos.answers.ask import ask
from reno_memos.answers.plain_text import as_text
from reno_memos.answers.plans import read_plan, run_plan
from reno_memos.cli.options import EXISTING_FILE, db_option, engine_option, json_option, print_json
from reno_memos.knowledge.city import city_of
from reno_memos.knowledge.store import Store
from reno_memos.llm.engines import model_for

# A memo or a model could otherwise send commands to the terminal.
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def _answer(store: Store, question: str, after: str | None, engine: str | None, anyway: bool) -> Answer:
    model = model_for(engine)
    if anyway and model is None:
        raise click.UsageError("--anyway needs a model. Set ANTHROPIC_API_KEY or RENO_LOCAL_URL.")
    keyless = ask(store, question, after)
    if model is None:
        return keyless
    import asyncio

    from reno_memos.answers.with_model.answering import model_answer

    return asyncio.run(model_answer(store, model, keyless, anyway))


@click.command()
@click.argument("question", required=False)
@db_option
@json_option
@click.option("--after", metavar="QUESTION", help="The question before, which this one follows up.")
@engine_option
@click.option("--anyway", is_flag=True, help="Ask the model even where the rules are sure of their answer.")
@click.option(
    "--plan",
    type=EXISTING_FILE,
    help="Run a plan written by hand, as JSON or YAML, in place of a question.",
)
def command(
    question: str | None,
    db: Path,
    as_json: bool,
    after: str | None,
    engine: str | None,
    anyway: bool,
    plan: Path | None,
) -> None:
    """Answer QUESTION from the memos, with the memos behind every claim."""
    if question is None and plan is None:
        raise click.UsageError('Give a question, such as: reno-memos ask "What is stalled?"')
    # Bytes that are not UTF-8 reach us as lone surrogates, which nothing can print or store.
    question = (question or "").encode(errors="replace").decode()
    store = Store.open(db)
    if plan:
        answer = run_plan(store, read_plan(plan), question)
    else:
        answer = _answer(store, question, after, engine, anyway)
    if as_json:
        print_json(answer.to_json())
        return
    if answer.withheld and answer.engine == "rules" and answer.claims:
        # That the model's answer is withheld comes before the one that takes its place.
        click.echo(_CONTROL_CHARACTERS.sub("", f"{answer.notice}\n"))
        answer = replace(answer, notice="")
    cited = store.memos(one for claim in answer.claims for one in claim.memo_ids)
    text = as_text(answer, {memo.global_id: memo.title for memo in cited}, city_of(store).listing_url)
    if answer.sql:
        text += (
            f"\n\nPlan: {json.dumps(answer.plan)}\nSQL: {answer.sql}\nParameters: {json.dumps(answer.params)}"
        )
    click.echo(_CONTROL_CHARACTERS.sub("", text))
