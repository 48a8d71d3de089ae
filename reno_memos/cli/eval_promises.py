"""reno-memos eval promises"""

import json
from collections.abc import Sequence
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import click

from reno_build.promises.fitting import examples, fit, held_out
from reno_build.trial import Trial
from reno_memos.cli.options import json_option, print_json
from reno_memos.errors import RenoError
from reno_memos.evaluation.promises import Pair, PromiseReport, Result, judge, read_pairs, summarise
from reno_memos.evaluation.questions import shipped_sets
from reno_memos.models.embedder import MODEL_VARIABLE
from reno_memos.paths import write_whole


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


def _fit(trial: Trial, pairs: Sequence[Pair], output: Path) -> None:
    if not trial.embedding_model:
        raise RenoError(f"Fitting needs the embedding model. Unset {MODEL_VARIABLE}, or name a model in it.")
    weights = {}
    for models, found in examples(trial, pairs).items():
        weights[models] = fit(found)
        click.echo(f"Verdicts right by {models}, on pairs held out of the fit: {held_out(found)}")
    write_whole(output, json.dumps({"format": 1, "weights": weights}, indent=1) + "\n")
    click.echo(f"Wrote {output}, fitted to {len(pairs):,} pairs.")


@click.command()
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--fit",
    "output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Fit the weights of the verdicts to FILES, and write them to this file, in place of measuring.",
)
@json_option
def command(files: tuple[Path, ...], output: Path | None, as_json: bool) -> None:
    """Measure how promises are read and followed, on pairs of memos.

    FILES are sets of pairs in YAML. The default is the sets in data/eval/.
    """
    if output and not files:
        raise click.UsageError("Name the FILES to fit to. The default would include the unseen set.")
    sets = {path: read_pairs(path) for path in files or shipped_sets("promises")}
    with closing(Trial(lambda message: click.echo(message, err=True))) as trial:
        if output:
            _fit(trial, [pair for pairs in sets.values() for pair in pairs], output)
            return
        model = trial.embedding_model
        reports = [score_pairs(trial, path.name, pairs) for path, pairs in sets.items()]
    if as_json:
        print_json({"format": 1, "embedding_model": model, "sets": list(map(asdict, reports))})
        return
    click.echo(f"Embedding model: {model or 'none'}")
    for report in reports:
        _print_report(report)
