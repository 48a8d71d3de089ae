"""reno-memos mcp"""

import asyncio
from contextlib import suppress
from pathlib import Path

import click

from reno_memos.cli.options import db_option
from reno_memos.knowledge.addresses import web_address


@click.command()
@db_option
@click.option("--site", metavar="URL", help="Link to the memos' pages on this site, not to the City's files.")
def command(db: Path, site: str | None) -> None:
    """Serve read-only tools to an assistant, by MCP over standard input and output.

    The assistant starts this command itself, so give --db as a whole path.
    """
    if site is not None and not web_address(site):
        raise click.BadParameter("Give a whole address, starting with https://.", param_hint="--site")
    from reno_memos.web.access import store_of
    from reno_memos.web.assistant.server import refuse_private_text, serve_stdio
    from reno_memos.web.server import make_datasette

    # A site that listens on no port. It takes up a rebuilt database as any other does.
    datasette = make_datasette(db)
    refuse_private_text(store_of(datasette))
    with suppress(KeyboardInterrupt):
        asyncio.run(serve_stdio(datasette, web_address(site)))
