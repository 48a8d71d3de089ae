from datetime import datetime
from pathlib import Path

import click

from reno_build.sources.fetch import fetch
from reno_build.sources.listing import LISTING_URL
from reno_memos.cli.options import db_option, warn
from reno_memos.errors import RenoError
from reno_memos.language.phrasing import counted


@click.command()
@db_option
@click.option(
    "--since",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    help="Only memos published on or after this day.",
)
@click.option("--url", default=LISTING_URL, help="The listing page.  [default: the City's]")
@click.option(
    "--documents",
    type=click.Path(file_okay=False, path_type=Path),
    default="documents",
    show_default=True,
    help="The folder to download into.",
)
@click.option(
    "--pause",
    type=click.FloatRange(0, 3600),
    default=1.0,
    show_default=True,
    metavar="SECONDS",
    help="The pause between requests. Each retry doubles it.",
)
def command(db: Path, since: datetime | None, url: str, documents: Path, pause: float) -> None:
    """Download new memos from the City's listing.

    Documents that are in the folder already are not asked for again. The database changes at the next build.
    """
    fetched = fetch(url, documents, since.date() if since else None, pause, warn)
    click.echo(
        f"Downloaded {counted(fetched.downloaded, 'document')}; {fetched.present:,} already in {documents}."
    )
    if fetched.downloaded:
        warn(f"Next: reno-memos build --documents {documents} --db {db}")
    if fetched.missing:
        raise RenoError(
            f"{counted(fetched.missing, 'document')} could not be downloaded. Run fetch again to retry."
        )
