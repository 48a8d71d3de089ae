from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

import click

from reno_build.reuse import DEFAULT_DOCUMENTS, recorded_sources
from reno_build.sources.fetch import Fetched, fetch
from reno_memos.cli.options import FOLDER, db_option, pause_option, warn
from reno_memos.errors import RenoError
from reno_memos.language.phrasing import counted, listed

Command = TypeVar("Command", bound=Callable[..., Any])

_OPTIONS = [
    db_option,
    click.option(
        "--since",
        type=click.DateTime(["%Y-%m-%d"]),
        metavar="YYYY-MM-DD",
        help="Only memos published on or after this day.",
    ),
    click.option("--url", help="The listing page.  [default: the one in city.yaml, or the last one fetched]"),
    click.option(
        "--documents",
        type=FOLDER,
        help="The folder to download into.  [default: documents]",
    ),
    pause_option,
]


def fetch_options(function: Command) -> Command:
    for option in reversed(_OPTIONS):
        function = option(function)
    return function


def run_fetch(url: str | None, documents: Path, since: datetime | None, pause: float) -> Fetched:
    """Fetch, and say what was fetched."""
    fetched = fetch(url, documents, since.date() if since else None, pause, warn)
    downloaded = counted(fetched.downloaded, "document")
    if fetched.republished:
        downloaded += f" ({fetched.republished:,} published again)"
    click.echo(f"Downloaded {downloaded}; {fetched.present:,} already in {documents}.")
    return fetched


def check_complete(fetched: Fetched) -> None:
    counts = {"document": fetched.missing, "listing page": fetched.missing_pages}
    if missing := [counted(count, noun) for noun, count in counts.items() if count]:
        raise RenoError(f"{listed(missing)} could not be downloaded. Run it again to retry.")


@click.command()
@fetch_options
def command(db: Path, since: datetime | None, url: str | None, documents: Path | None, pause: float) -> None:
    """Download new memos from the City's listing.

    A document that is in the folder already is asked for again only if its entry has changed. The database
    changes at the next build; `reno-memos update` does both.
    """
    documents = documents or DEFAULT_DOCUMENTS
    fetched = run_fetch(url, documents, since, pause)
    if fetched.downloaded:
        earlier = recorded_sources(db)
        is_known = earlier and earlier.documents and earlier.documents.resolve() == documents.resolve()
        warn(f"Next: reno-memos build {'' if is_known else f'--documents {documents} '}--db {db}")
    check_complete(fetched)
