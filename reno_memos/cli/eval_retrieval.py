"""reno-memos eval retrieval"""

from contextlib import closing
from dataclasses import asdict, astuple
from pathlib import Path

import click

from reno_memos.cli.options import EXISTING_FILE, db_option, json_option, print_json
from reno_memos.evaluation.questions import questions_for, shipped_sets
from reno_memos.evaluation.retrieval import Provenance, SetReport, evaluate, provenance
from reno_memos.knowledge.store import Store

HEADINGS = ("P@5", "R@5", "P@12", "R@12", "MRR")


def _print_provenance(db: Path, origin: Provenance) -> None:
    catalog = "with" if origin.with_catalog else "without"
    click.echo(f"Database: {db}, build {origin.build_id}")
    click.echo(f"Memos: {origin.memos:,} ({origin.with_text:,} with full text), {catalog} a catalog")
    click.echo(
        f"Embedding model: {origin.embedding_model or 'none, so the dense and fused arms are left out'}"
    )
    click.echo(f"Configuration: {origin.configuration}, reno-memos {origin.version}")


def _print_report(report: SetReport) -> None:
    click.echo(f"\n{report.name}: {report.scored} of {report.questions} questions need memos to be found")
    if report.arms:
        click.echo(f"{'':20}" + "".join(f"{heading:>7}" for heading in HEADINGS))
    for label, scores in report.arms.items():
        click.echo(f"{label:20}" + "".join(f"{figure:7.3f}" for figure in astuple(scores)))
    for miss in report.misses:
        click.echo(f"  {miss.id} {miss.question}")
        for label, ids in (("not found", miss.missing), ("after the first five", miss.late)):
            if ids:
                click.echo(f"      {label}: {', '.join(ids)}")


@click.command()
@click.argument("files", nargs=-1, type=EXISTING_FILE)
@db_option
@json_option
def command(files: tuple[Path, ...], db: Path, as_json: bool) -> None:
    """Measure how well each retrieval arm finds the needed memos.

    FILES are question sets in YAML. The default is the sets in data/eval/.
    """
    with closing(Store.open(db)) as store:
        sets = {path: questions_for(path, store) for path in files or shipped_sets()}
        origin = provenance(store)
        reports = [evaluate(store, path.name, questions) for path, questions in sets.items()]
    if as_json:
        print_json({"format": 1, "database": str(db), **asdict(origin), "sets": list(map(asdict, reports))})
        return
    _print_provenance(db, origin)
    for report in reports:
        _print_report(report)
