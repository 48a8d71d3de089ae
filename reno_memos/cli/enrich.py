from contextlib import closing
from pathlib import Path

import click

from reno_build.sources.addresses import web_link
from reno_build.sources.wikidata import API_URL, look_up, not_looked_up
from reno_memos.cli.options import db_option, pause_option, warn
from reno_memos.errors import RenoError
from reno_memos.knowledge.store import Store
from reno_memos.language.phrasing import counted


@click.command()
@click.option(
    "--contact",
    required=True,
    envvar="RENO_CONTACT",
    help="Your email or web address, which Wikidata asks of every script.  [or RENO_CONTACT]",
)
@click.option("--url", default=API_URL, envvar="RENO_WIKIDATA_URL", show_default=True, help="The API.")
@click.option(
    "--batch",
    type=click.IntRange(1),
    default=50,
    show_default=True,
    help="The most names to look up in this run.",
)
@pause_option
@db_option
def command(contact: str, url: str, batch: int, pause: float, db: Path) -> None:
    """Look up the registry's laws, funds and outside bodies on Wikidata.

    Matches wait in `reno-memos review background`. An accepted one is shown as background, never as evidence.
    """
    contact, address = contact.strip(), web_link(url)
    if not (contact.isascii() and contact.isprintable() and ("@" in contact or web_link(contact))):
        raise RenoError("Give --contact an email or web address at which Wikidata's operators can reach you.")
    if not address:
        raise RenoError(f"{url} is not a web address. Give --url one like {API_URL}.")
    with closing(Store.open(db)) as store:
        entities = not_looked_up(store)
        matched = look_up(store, entities[:batch], address, contact, pause)
    click.echo(f"Looked up {counted(len(entities[:batch]), 'name')}, and found matches for {matched:,}.")
    if entities[batch:]:
        warn(f"Run it again for the other {counted(len(entities[batch:]), 'name')}.")
    if matched:
        warn("Next: reno-memos review background")
