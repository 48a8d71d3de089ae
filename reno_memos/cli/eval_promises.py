"""reno-memos eval promises"""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import click

from reno_build.trial import Trial
from reno_memos.cli.options import json_option, print_json
from reno_memos.evaluation.promises import Pair, PromiseReport, Result, judge, read_pairs, summarise
from reno_memos.evaluation.questions import shipped_sets


def _result(trial: Trial, pair: Pair) -> Result:
    collection = trial.build([pair.first.as_document(), pair.later.as_document()])
    first = {memo.global_id for memo in collection.memos if memo.date_published == str(pair.first.date)}
    return judge(pair, [row for row in collection.commitments if row.global_id in first])


def score_pairs(trial: Trial, name: str, pairs: Sequence[Pair]) -> PromiseReport:
    return summarise(name, [_result(trial, pair) for pair in pairs])


def _print_report(report: PromiseReport) -> None:
    click.echo(f"\n{report.name}\nPromises read: {report.read}\nWith the right date: {report.dated_right}")
    click.echo(f"Cases right: {report.right}\nFalse verdicts: {report.false_verdicts}")
    for miss in report.misses:
        fault = "False" if miss.is_false else "Missed"
        click.echo(f"  {fault}: {miss.id} is {miss.expected}, and came out {miss.outcome or 'unread'}")


@click.command()
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@json_option
def command(files: tuple[Path, ...], as_json: bool) -> None:
    """Measure how promises are read and followed, on pairs of memos.

    FILES are sets of pairs in YAML. The default is the sets in data/eval/.
    """
    sets = {path: read_pairs(path) for path in files or shipped_sets("promises")}
    with closing(Trial(lambda message: click.echo(message, err=True))) as trial:
        model = trial.embedding_model
        reports = [score_pairs(trial, path.name, pairs) for path, pairs in sets.items()]
    if as_json:
        print_json({"format": 1, "embedding_model": model, "sets": list(map(asdict, reports))})
        return
    click.echo(f"Embedding model: {model or 'none'}")
    for report in reports:
        _print_report(report)
