"""`python -m benchmarks FOLDER`, from a checkout."""

import os
from pathlib import Path

import click

from benchmarks.collection import generate
from benchmarks.measures import Lines, cold_starts, site
from benchmarks.processes import run


def _build(folder: Path, size: int) -> Lines:
    """Timed without embeddings, whose cache would flatter the sizes at which text repeats."""
    if folder.exists():
        raise click.ClickException(f"{folder} has no reno.db. Remove it, so that the build is cold.")
    arguments = ["build", *generate(folder / "input", size)]
    plain = run(folder, *arguments, "--db", "input/plain.db", RENO_EMBEDDING_MODEL="none")
    yield "Cold build, no embeddings", str(plain)
    yield "Rebuild with embeddings", str(run(folder, *arguments))


def _measure(folder: Path, size: int, with_crowd: bool) -> Lines:
    if not (folder / "reno.db").exists():
        yield from _build(folder, size)
    yield from cold_starts(folder)
    yield from site(folder, with_crowd)


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, resolve_path=True, path_type=Path))
@click.argument("sizes", type=click.IntRange(77), nargs=-1)
def main(folder: Path, sizes: tuple[int, ...]) -> None:
    """Measure collections of SIZES memos (77, 770 and 10000), each in FOLDER/SIZE.

    A reno.db that is there already is measured as it is. The crowd visits the largest.
    """
    sizes = sizes or (77, 770, 10_000)
    for size in sizes:
        click.echo(f"\n{size:,} memos ({os.cpu_count()} cores, load {os.getloadavg()[0]:.1f})")
        for name, value in _measure(folder / str(size), size, size == max(sizes)):
            click.echo(f"  {name:34}{value}")


if __name__ == "__main__":
    main()
