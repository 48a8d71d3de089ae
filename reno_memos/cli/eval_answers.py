"""reno-memos eval answers"""

from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import click

from reno_memos.cli.options import EXISTING_FILE, db_option, json_option, print_json
from reno_memos.evaluation.answers import MEASURES, AnswerReport, evaluate
from reno_memos.evaluation.questions import questions_for, shipped_sets
from reno_memos.evaluation.retrieval import provenance
from reno_memos.knowledge.store import Store


def _print_report(report: AnswerReport) -> None:
    click.echo(f"\n{report.name}")
    for measure, figure in report.figures.items():
        click.echo(f"{MEASURES[measure]:48}{figure.mean:6.2f}  of {figure.questions}")
    for miss in report.misses:
        short = ", ".join(f"{measure} {value:.2f}" for measure, value in miss.scores.items())
        click.echo(f"  {miss.id} {miss.question}\n      {miss.kind}: {short}")


@click.command()
@click.argument("files", nargs=-1, type=EXISTING_FILE)
@db_option
@json_option
def command(files: tuple[Path, ...], db: Path, as_json: bool) -> None:
    """Measure the keyless answers against expected facts.

    FILES are question sets in YAML. The default is the sets in data/eval/.
    """
    with closing(Store.open(db)) as store:
        sets = {
            path: questions_for(path, store) for path in files or [*shipped_sets(), *shipped_sets("answers")]
        }
        origin = provenance(store)
        reports = [evaluate(store, path.name, questions) for path, questions in sets.items()]
    if as_json:
        print_json({"format": 1, "database": str(db), **asdict(origin), "sets": list(map(asdict, reports))})
        return
    click.echo(f"Database: {db}, build {origin.build_id}, embedding model {origin.embedding_model or 'none'}")
    for report in reports:
        _print_report(report)
