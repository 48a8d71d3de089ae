"""reno-memos eval model"""

import json
import re
from collections.abc import Sequence
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import click

from reno_memos.cli.options import EXISTING_FILE, FOLDER, db_option, json_option, print_json, printable, warn
from reno_memos.evaluation.model_answers import MEASURES, Unanswered, evaluate, read_replies
from reno_memos.evaluation.questions import questions_for
from reno_memos.knowledge.store import Store
from reno_memos.language.phrasing import counted
from reno_memos.paths import write_whole


def _save_prompts(prompts: Sequence[Unanswered], folder: Path) -> None:
    """Each file opens with the line that its reply needs in the replies file."""
    for number, prompt in enumerate(prompts, 1):
        after = {"after": prompt.after} if prompt.after else {}
        line = json.dumps({"question": prompt.question, **after, "step": prompt.step, "reply": {}})
        name = re.sub(r"[^\w-]", "_", prompt.id)[:40]
        write_whole(folder / f"{number:03}-{name}-{prompt.step}.txt", f"{line}\n\n{prompt.text}")
    warn(f"Wrote {counted(len(prompts), 'prompt')} to {folder}.")


@click.command()
@click.argument("files", nargs=-1, required=True, type=EXISTING_FILE)
@db_option
@click.option(
    "--prompts",
    type=FOLDER,
    help="An empty folder in which to save each prompt that has no reply yet.",
)
@click.option("--replies", type=EXISTING_FILE, help="Saved replies to play back, as JSON lines.")
@click.option("--misses", is_flag=True, help="List each miss and each withheld claim.")
@json_option
def command(
    files: tuple[Path, ...], db: Path, prompts: Path | None, replies: Path | None, misses: bool, as_json: bool
) -> None:
    """Measure the answers that a model leads, from saved replies. No service is called.

    FILES are question sets in YAML.
    """
    if prompts and prompts.exists() and any(prompts.iterdir()):
        raise click.UsageError(f"{prompts} is not empty. Name a new folder for the prompts.")
    saved = read_replies(replies) if replies else []
    with closing(Store.open(db)) as store:
        questions = [one for path in dict.fromkeys(files) for one in questions_for(path, store)]
        report = evaluate(store, questions, saved)
    for question in report.unused:
        warn(f"{replies} answers a question that is in none of the sets: {question}")
    if prompts:
        _save_prompts(report.unanswered, prompts)
    waiting = report.without_reply
    listed = report.misses if misses else []
    if as_json:
        figures = {name: asdict(tally) for name, tally in report.figures.items()}
        print_json({"format": 1, "figures": figures, "without_reply": waiting, "misses": listed})
        return
    for name, tally in report.figures.items():
        click.echo(f"{MEASURES[name]:60}{tally}")
    if waiting:
        click.echo(
            f"Without a reply, so counted only in what reaches the model: {counted(waiting, 'question')}."
        )
    for miss in listed:
        click.echo(f"  {printable(miss)}")
