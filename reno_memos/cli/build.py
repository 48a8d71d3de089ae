import sqlite3
from pathlib import Path
from typing import Literal

import click

from reno_build.context import Options
from reno_build.pipeline import build
from reno_memos.cli.options import db_option, warn
from reno_memos.errors import RenoError
from reno_memos.knowledge.sources import default_catalog
from reno_memos.language.phrasing import counted


def run_build(options: Options) -> str:
    """Build, and say what was built."""
    try:
        built = build(options, warn)
    except sqlite3.OperationalError as error:
        raise RenoError(
            f"Could not write {options.db}: {error}. The old database is untouched. "
            "Check free space and permissions, then build again."
        ) from None
    return (
        f"Built {options.db}: {counted(len(built.memos), 'memo')} "
        f"({sum(memo.has_text for memo in built.memos):,} with full text), "
        f"{counted(len(built.relationships), 'relation')}, {counted(len(built.findings), 'finding')}."
    )


@click.command()
@db_option
@click.option(
    "--catalog",
    type=click.Path(exists=True, path_type=Path),
    metavar="DIR|XLSX",
    help="A folder of CSV files, or a CityThread workbook.  [default: data/, else the shipped catalog]",
)
@click.option("--no-catalog", is_flag=True, help="Build from the documents alone.")
@click.option(
    "--documents",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of memos as PDF, DOCX, Markdown or TXT.",
)
@click.option(
    "--listing",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The City's listing page, saved as HTML.",
)
@click.option(
    "--engine",
    type=click.Choice(["rules", "claude"]),
    default="rules",
    show_default=True,
    help="Who extracts from the documents.",
)
@click.option(
    "--batch", is_flag=True, help="With --engine claude, use Message Batches: slower, at half the price."
)
@click.option(
    "--with-logs", is_flag=True, help="Take in log rows and case notes, which name private residents."
)
def command(
    db: Path,
    catalog: Path | None,
    no_catalog: bool,
    documents: Path | None,
    listing: Path | None,
    engine: Literal["rules", "claude"],
    batch: bool,
    with_logs: bool,
) -> None:
    """Build the database from the catalog and the documents.

    The old database stays in place until the new one is whole.
    """
    if no_catalog and catalog:
        raise click.UsageError("Give --catalog or --no-catalog, not both.")
    if not documents and (no_catalog or engine == "claude"):
        raise click.UsageError(f"{'--no-catalog' if no_catalog else '--engine claude'} needs --documents.")
    if batch and engine != "claude":
        raise click.UsageError("--batch needs --engine claude.")
    catalog = None if no_catalog else catalog or default_catalog()
    click.echo(run_build(Options(db, catalog, documents, listing, engine, batch, with_logs)))
