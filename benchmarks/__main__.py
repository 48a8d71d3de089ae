"""`python -m benchmarks FOLDER`, from a checkout."""

import os
from contextlib import closing
from pathlib import Path

import click

from benchmarks.collection import add_memo, generate
from benchmarks.measures import Lines, cold_starts, site
from benchmarks.processes import run
from reno_memos.knowledge.store import Store


def _build(folder: Path, size: int) -> Lines:
    if folder.exists():
        raise click.ClickException(f"{folder} has no reno.db. Remove it, so that the build is cold.")
    arguments = ["build", *generate(folder / "input", size)]
    cold = run(folder, *arguments)
    yield "Cold build", str(cold)
    with closing(Store.open(folder / "reno.db")) as store:
        yield "  distinct texts embedded", f"{store.value('SELECT count(*) FROM index_texts'):,}"
    add_memo(folder / "input")
    again = run(folder, *arguments)
    yield "With one memo more", f"{again}: {again.cpu_seconds / cold.cpu_seconds:.2f} of the cold build"


def _measure(folder: Path, size: int, crowd_minutes: float, with_model: bool) -> Lines:
    if not (folder / "reno.db").exists():
        yield from _build(folder, size)
    yield from cold_starts(folder)
    yield from site(folder, crowd_minutes, with_model)


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, resolve_path=True, path_type=Path))
@click.argument("sizes", type=click.IntRange(77), nargs=-1)
@click.option("--minutes", type=click.FloatRange(0, 60), default=10, help="How long the crowd stays.")
@click.option("--with-model", is_flag=True, help="Have three more visitors ask a slow stand-in for Claude.")
def main(folder: Path, sizes: tuple[int, ...], minutes: float, with_model: bool) -> None:
    """Measure collections of SIZES memos (77, 770 and 10000), each in FOLDER/SIZE.

    A reno.db that is there already is measured as it is. The crowd visits the largest.
    """
    sizes = sizes or (77, 770, 10_000)
    for size in sizes:
        click.echo(f"\n{size:,} memos ({os.cpu_count()} cores, load {os.getloadavg()[0]:.1f})")
        for name, value in _measure(
            folder / str(size), size, minutes if size == max(sizes) else 0, with_model
        ):
            click.echo(f"  {name:34}{value}")


if __name__ == "__main__":
    main()
