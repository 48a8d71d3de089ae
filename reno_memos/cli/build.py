import sqlite3
from pathlib import Path
from typing import Any

import click

from reno_build.context import Options
from reno_build.pipeline import build
from reno_build.reuse import Request, options_for
from reno_memos.cli.options import EXISTING_FILE, EXISTING_FOLDER, db_option, warn
from reno_memos.errors import RenoError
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
    type=EXISTING_FOLDER,
    help="A folder of memos as PDF, DOCX, Markdown or TXT.",
)
@click.option("--no-documents", is_flag=True, help="Leave out the documents that the last build had.")
@click.option(
    "--listing",
    type=EXISTING_FILE,
    help="The City's listing page, saved as HTML, or a CSV file of it.",
)
@click.option(
    "--engine",
    type=click.Choice(["rules", "claude"]),
    help="Who extracts from the documents.  [default: rules]",
)
@click.option(
    "--batch", is_flag=True, help="With --engine claude, use Message Batches: slower, at half the price."
)
@click.option(
    "--with-logs", is_flag=True, help="Take in log rows and case notes, which name private residents."
)
def command(**typed: Any) -> None:
    """Build the database from the catalog and the documents.

    Without --documents, each source that is not named is that of the last build. The old database stays in
    place until the new one is whole, and a copy of it is kept if the new one loses memos or text.
    """
    request = Request(**typed)
    if request.no_catalog and request.catalog:
        raise click.UsageError("Give --catalog or --no-catalog, not both.")
    if request.no_documents and request.documents:
        raise click.UsageError("Give --documents or --no-documents, not both.")
    options = options_for(request, warn)
    if not options.documents and (request.no_catalog or options.engine == "claude"):
        needy = "--no-catalog" if request.no_catalog else "--engine claude"
        raise click.UsageError(f"{needy} needs --documents.")
    if options.batch and options.engine != "claude":
        raise click.UsageError("--batch needs --engine claude.")
    click.echo(run_build(options))
