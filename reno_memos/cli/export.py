from pathlib import Path

import click

from reno_build.sources.catalog.export import workbook_bytes
from reno_memos.cli.options import FILE, db_option
from reno_memos.errors import RenoError
from reno_memos.knowledge.store import Store
from reno_memos.paths import write_whole


@click.command()
@click.argument("file", type=FILE, default="catalog.xlsx")
@db_option
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def command(file: Path, db: Path, force: bool) -> None:
    """Write the catalog as a CityThread workbook, to FILE (default catalog.xlsx).

    `reno-memos build --catalog FILE` reads it back.
    """
    if file.suffix.lower() != ".xlsx":
        raise RenoError(f"{file} must end in .xlsx.")
    if file.exists() and not force:
        raise RenoError(f"{file} exists, and may hold edits. Name another file, or pass --force.")
    write_whole(file, workbook_bytes(Store.open(db)))
    click.echo(f"Wrote {file}.")
