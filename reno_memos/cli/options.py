"""Options and output that the commands share."""

import json
from pathlib import Path

import click

FILE = click.Path(dir_okay=False, path_type=Path)
EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)
EXISTING_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


def _note_database(context: click.Context, _: click.Parameter, db: Path) -> Path:
    """Tell the main command which database is in use, so that it can explain a failure."""
    context.meta["db"] = db
    return db


db_option = click.option(
    "--db",
    callback=_note_database,
    type=FILE,
    default="reno.db",
    show_default=True,
    help="The database file.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
engine_option = click.option(
    "--engine",
    type=click.Choice(["rules", "claude", "local"]),
    help="Who writes.  [default: local with RENO_LOCAL_URL, claude with ANTHROPIC_API_KEY, else rules]",
)
pause_option = click.option(
    "--pause",
    type=click.FloatRange(0, 3600),
    default=1.0,
    show_default=True,
    metavar="SECONDS",
    help="The pause between requests. Each retry doubles it.",
)


def print_json(content: object) -> None:
    click.echo(json.dumps(content, indent=2, ensure_ascii=False))


def printable(text: str) -> str:
    """Return the text without control characters, with which a document could drive the terminal."""
    return "".join(char if char.isprintable() or char in "\n\t" else " " for char in text)


def warn(message: str) -> None:
    """Progress and warnings go to standard error, so that results can be piped."""
    click.echo(printable(message), err=True)
