from dataclasses import asdict, astuple, fields
from pathlib import Path

import click

from reno_memos.answers.saved import saved_answers
from reno_memos.cli.options import FILE, db_option, json_option, print_json
from reno_memos.evaluation.insight import AXES, Rating, axis_report, ratings
from reno_memos.language.phrasing import counted
from reno_memos.paths import write_whole
from reno_memos.spreadsheet import csv_text


def _export(path: Path, rated: list[Rating]) -> None:
    about = {saved.id: (saved.answer.question, saved.answer.engine) for saved in saved_answers()}
    headings = [*(field.name for field in fields(Rating)), "question", "engine"]
    write_whole(path, csv_text(headings, ((*astuple(r), *about.get(r.answer_id, ("", ""))) for r in rated)))


@click.command()
@db_option
@json_option
@click.option("--export", type=FILE, help="Write every rating to this CSV file.")
def command(db: Path, as_json: bool, export: Path | None) -> None:
    """Report people's ratings of answers, which they give at /rate on the site."""
    rated = ratings()
    if export:
        _export(export, rated)
    axes = {axis: axis_report(rated, axis) for axis in AXES if rated}
    answers, raters = len({r.answer_id for r in rated}), len({r.rater.casefold() for r in rated})
    if as_json:
        reports = {axis: asdict(report) for axis, report in axes.items()}
        print_json({"ratings": len(rated), "answers": answers, "raters": raters, "axes": reports})
        return
    if not rated:
        click.echo("No ratings yet. People give them at /rate on the site.")
        return
    click.echo(
        f"{counted(len(rated), 'rating')} of {counted(answers, 'answer')} by {counted(raters, 'rater')}."
    )
    click.echo(f"{'':12} {'mean (1-3)':>10} {'agreement':>10} {'alpha':>10}")
    for axis, report in axes.items():
        cells = (f"{'n/a':>10}" if figure is None else f"{figure:10.2f}" for figure in astuple(report))
        click.echo(f"{axis.replace('_', '-'):12} {' '.join(cells)}")
