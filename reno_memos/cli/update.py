from contextlib import closing
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import click

from reno_build.changes import Snapshot, describe_changes
from reno_build.previous import read_previous
from reno_build.reuse import DEFAULT_DOCUMENTS, Request, earlier_sources, reusing
from reno_memos.cli.build import run_build
from reno_memos.cli.fetch import check_complete, fetch_options, run_fetch
from reno_memos.cli.options import printable, warn
from reno_memos.errors import RenoError
from reno_memos.knowledge.store import Store


@click.command()
@fetch_options
def command(db: Path, since: datetime | None, url: str | None, documents: Path | None, pause: float) -> None:
    """Fetch new memos, build, and print what changed.

    It uses the catalog and the documents folder of the last build. If anything cannot be fetched, it builds
    from what is there and exits with 1.
    """
    # A source of the last build that has gone stops the update before anything is fetched.
    options = reusing(earlier_sources(db, warn), Request(db, documents=documents), warn)
    folder = options.documents or DEFAULT_DOCUMENTS
    failure = None
    try:
        fetched = run_fetch(url, folder, since, pause)
        # The listing just saved in the folder is newer than any that the last build was given.
        options = replace(options, listing=None)
        check_complete(fetched)
    except RenoError as error:
        failure = error
    if folder.is_dir():
        before = read_previous(db, Snapshot.of) or Snapshot()
        click.echo(run_build(replace(options, documents=folder)))
        with closing(Store.open(db)) as store:
            for line in describe_changes(before, Snapshot.of(store)):
                click.echo(printable(line))
    if failure:
        raise failure
