"""The `reno-memos` command. Each subcommand is a module, imported only when it runs."""

import importlib
import io
import sqlite3
import sys
from typing import Any

import click

from reno_memos import __version__
from reno_memos.errors import RenoError

COMMANDS = {
    "serve": "Serve the site, building the database first if it is missing.",
    "update": "Fetch new memos, build, and print what changed.",
    "build": "Build the database from the catalog and the documents.",
    "ask": "Answer a question from the memos.",
    "brief": "Write a cited briefing on a topic.",
    "check": "Check claims against the memos that they cite.",
    "mcp": "Serve read-only tools to an assistant, over standard input and output.",
    "fetch": "Download new memos from the City's listing.",
    "review": "Accept or reject suggested names, relations and findings.",
    "enrich": "Look up laws, funds and outside bodies on Wikidata, for review.",
    "export": "Write the catalog as a CityThread workbook.",
}
EVALUATIONS = {
    "retrieval": "Measure how well each retrieval arm finds the needed memos.",
    "answers": "Measure the keyless answers against expected facts.",
    "model": "Measure the answers that a model leads, from saved replies.",
    "relations": "Measure extracted relations against a reference.",
    "claims": "Measure the claim checker on labelled claims.",
    "promises": "Measure how promises are read and followed, on pairs of memos.",
    "faithfulness": "Score saved answers by entailment, as a proxy.",
    "fit": "Fit the weights of the keyless answers to labelled questions.",
    "insight": "Report people's ratings of answers.",
    "report": "Run the labelled sets, and write the page of quality figures.",
}


class LazyGroup(click.Group):
    """Lists its commands from a table, so that --help imports none of them."""

    def __init__(self, *args: Any, summaries: dict[str, str], prefix: str = "", **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.summaries, self.prefix = summaries, prefix

    def main(self, *args: Any, **kwargs: Any) -> Any:
        # Windows would write a file or a pipe in its own code page, which lacks most characters.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        return super().main(*args, **kwargs)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*self.summaries, *self.commands]

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name not in self.summaries:
            return super().get_command(ctx, name)
        command: click.Command = importlib.import_module(f"{__name__}.{self.prefix}{name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        groups = {name: command.help or "" for name, command in self.commands.items()}
        with formatter.section("Commands"):
            formatter.write_dl(list((self.summaries | groups).items()))

    def _invoke_blaming_damage(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (LookupError, TypeError, ValueError, AttributeError, sqlite3.DatabaseError):
            from reno_memos.knowledge.store import raise_if_damaged

            if "db" in ctx.meta:
                raise_if_damaged(ctx.meta["db"])
            raise

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return self._invoke_blaming_damage(ctx)
        except RenoError as error:
            raise click.ClickException(str(error)) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{where}{error.strerror or error}.") from None


@click.group(cls=LazyGroup, summaries=COMMANDS)
@click.version_option(__version__)
def main() -> None:
    """Reason across the City of Reno's memos to the Mayor and Council."""


main.add_command(LazyGroup("eval", summaries=EVALUATIONS, prefix="eval_", help="Measure the product."))
