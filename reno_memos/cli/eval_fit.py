"""reno-memos eval fit"""

import json
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import click

from reno_memos.answers.ranking import WEIGHTS_FILE, ranker_for, reader_for
from reno_memos.errors import RenoError
from reno_memos.evaluation.fitting import Example, examples, fit, fit_sides, sides_examples
from reno_memos.evaluation.questions import read_questions
from reno_memos.knowledge.store import Store
from reno_memos.models.scores import Features
from reno_memos.paths import write_whole
from reno_memos.progress import track

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@click.option(
    "--set",
    "pairs",
    type=(_FILE, _FILE),
    multiple=True,
    required=True,
    metavar="FILE DB",
    help="A question set, and a database to ask it on. Give it once for each pair.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    default=WEIGHTS_FILE,
    help="Where to write the weights. The default is the file that answers use.",
)
def command(pairs: tuple[tuple[Path, Path], ...], output: Path) -> None:
    """Fit the weights of the keyless answers to labelled questions."""
    found: list[Example] = []
    cuts: list[tuple[Features, bool]] = []
    ranker = reader = None
    for file, db in pairs:
        store = click.get_current_context().with_resource(closing(Store.open(db)))
        ranker, reader = ranker_for(store), reader_for(store)
        if not reader:
            raise RenoError(
                f"Fitting needs the embedder, ranker and reader. Build {db} again with them turned on."
            )
        questions = read_questions(file)
        found += examples(store, track([one for one in questions if not one.sides], f"Reading {file.name}"))
        cuts += sides_examples(store, questions)
    assert ranker and reader
    weights = {models: asdict(fitted) for models, fitted in fit(found, ranker, reader).items()}
    content = {"format": 1, "weights": weights, "sides": fit_sides(cuts)}
    write_whole(output, json.dumps(content, indent=1) + "\n")
    click.echo(f"Wrote {output}, fitted to {len(found):,} questions as asked on {len(pairs)} databases.")
