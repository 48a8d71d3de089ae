"""`python -m benchmarks.growth`: how a build's time grows with the length of one memo."""

import random
import tempfile
import time
from collections.abc import Callable
from contextlib import chdir
from datetime import date, timedelta
from pathlib import Path

import click
from click.testing import CliRunner

from reno_memos.cli import main as reno_memos
from reno_memos.language.periods import long_date

HEADER = "DATE: March 2, 2026\nTO: Mayor and Council\nFROM: Pat Doe\nSUBJECT: Works Program\n\n"
_PLACES = ("Alder", "Birch", "Cedar", "Dogwood", "Elm", "Fir", "Hazel", "Juniper", "Larch", "Maple", "Oak")
_THINGS = ("bridge", "culvert", "fence", "library roof", "playground", "pump station", "sidewalk", "signal")
_VERBS = ("inspect", "paint", "rebuild", "repair", "replace", "survey")


def _day(chance: random.Random) -> str:
    return long_date(date(2026, 3, 3) + timedelta(chance.randrange(1000)))


def _thing(chance: random.Random) -> str:
    return f"{chance.choice(_THINGS)} at {chance.randrange(100, 9999)} {chance.choice(_PLACES)} Street"


def _dates(chance: random.Random) -> str:
    return f"The hearing on the {_thing(chance)} is on {_day(chance)}, and bids close on {_day(chance)}. "


def _promise(chance: random.Random) -> str:
    return f"Staff will {chance.choice(_VERBS)} the {_thing(chance)} by {_day(chance)}. "


def _row(chance: random.Random) -> str:
    amounts = (f"${chance.randrange(1000, 999_999):,}" for _ in range(3))
    return " | ".join([_thing(chance).capitalize(), *amounts]) + "\n"


# What the memo opens with, each further piece of it, and the smaller size in bytes. Prose is one paragraph.
KINDS: dict[str, tuple[str, Callable[[random.Random], str], int]] = {
    "Dates": ("", _dates, 10_000),
    "Promises": ("", _promise, 10_000),
    "A table": ("Project | FY2024 | FY2025 | FY2026\n", _row, 100_000),
}


def _cpu_seconds(opening: str, piece: Callable[[random.Random], str], size: int) -> float:
    """Return the processor time of a cold build of one such memo. Embedding is left out, as it has a cap."""
    chance, text = random.Random(size), HEADER + opening
    while len(text) < size:
        text += piece(chance)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        Path("documents").mkdir()
        Path("documents", "MAR-001.txt").write_text(text, encoding="utf-8")
        # In this process, since starting another takes longer than reading 10 KB.
        arguments = ["build", "--no-catalog", "--documents", "documents", "--engine", "rules"]
        start = time.process_time()
        result = CliRunner().invoke(reno_memos, arguments, env={"RENO_EMBEDDING_MODEL": "none"})
        if result.exit_code:
            raise click.ClickException(f"The build failed: {result.output or result.exception}")
        return time.process_time() - start


@click.command()
def main() -> None:
    """Build a memo of each kind, and one ten times as long. In line with the text, the ratio is 10."""
    for opening, piece, _ in KINDS.values():  # Imports the code and compiles its patterns.
        _cpu_seconds(opening, piece, 1000)
    start = min(_cpu_seconds("", _dates, len(HEADER) + extra) for extra in (1, 2, 3))
    click.echo(f"A memo of one sentence: {start:.2f} s of CPU, which each ratio leaves out")
    for kind, (opening, piece, size) in KINDS.items():
        small, large = (_cpu_seconds(opening, piece, size * times) for times in (1, 10))
        times = f"{size // 1000} KB {small:.2f} s, {size // 100:,} KB {large:.2f} s"
        click.echo(f"{kind}: {times}, ratio {(large - start) / (small - start):.1f}")


if __name__ == "__main__":
    main()
