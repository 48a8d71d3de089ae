from pathlib import Path

import click

from reno_memos.briefing import brief, read_since
from reno_memos.briefing.as_markdown import as_markdown
from reno_memos.briefing.formats import FORMATS, as_file
from reno_memos.briefing.plan import outline_as_read
from reno_memos.briefing.results import Template
from reno_memos.briefing.template import read_template
from reno_memos.cli.options import (
    EXISTING_FILE,
    FILE,
    db_option,
    engine_option,
    json_option,
    print_json,
    warn,
)
from reno_memos.errors import RenoError
from reno_memos.knowledge.store import Store
from reno_memos.language.words import squash
from reno_memos.llm.engines import model_for
from reno_memos.paths import write_whole
from reno_memos.progress import track

# With fewer lines than this set as headings, those may be only a document's title.
FEWEST_STYLED = 3


def _template(path: Path) -> Template:
    from reno_build.documents.readers import check_size, read_pages
    from reno_build.documents.readers.plain import read_text

    # Markdown is read as typed, since its marks say which lines are headings.
    if path.suffix.lower() not in ("", ".md", ".markdown", ".txt"):
        pages = read_pages(path)
        lines = "\n".join(pages).splitlines()
        if len(pages.headings) >= FEWEST_STYLED:
            lines = [f"# {line}" if squash(line) in pages.headings else line for line in lines]
        return read_template("\n".join(lines), str(path))
    if path.stat().st_size:
        check_size(path)
    return read_template(read_text(path), str(path))


def _extension(output: Path, outline: Path | None) -> str:
    extension = output.suffix.lower().lstrip(".")
    extension = {"markdown": "md", "htm": "html"}.get(extension, extension)
    if extension not in FORMATS:
        raise RenoError(f"{output} does not say which format to write. End its name in .md, .html or .docx.")
    if outline and output.exists() and output.samefile(outline):
        raise RenoError(f"{output} is the outline itself. Give -o another name.")
    return extension


@click.command()
@click.argument("topic")
@click.option(
    "--outline",
    type=EXISTING_FILE,
    help="Your own headings and length limits, as Markdown, TXT, DOCX or PDF.",
)
@click.option(
    "-o",
    "--output",
    type=FILE,
    help="Write a .md, .html or .docx file.  [default: Markdown on standard output]",
)
@click.option("--since", metavar="DATE", help="Tell only what changed in memos published from this day on.")
@json_option
@engine_option
@db_option
def command(
    topic: str,
    outline: Path | None,
    output: Path | None,
    since: str | None,
    as_json: bool,
    engine: str | None,
    db: Path,
) -> None:
    """Write a briefing on TOPIC from the memos, with a citation in every statement."""
    extension = _extension(output, outline) if output else "md"
    template = _template(outline) if outline else None
    store, model = Store.open(db), model_for(engine)
    briefing = brief(store, topic, template, None if since is None else read_since(since))
    if outline:
        warn("\n  ".join([f"{outline} was read as:", *outline_as_read(briefing)]))
    if model:
        import asyncio

        from reno_memos.briefing.prose import model_briefing

        writing = model_briefing(store, model, briefing, lambda places: track(places, "Writing sections"))
        briefing = asyncio.run(writing)
    if output:
        write_whole(output, as_file(briefing, extension))
        warn(f"Wrote {output}. {briefing.notice}")
    if as_json:
        print_json(briefing.to_json())
    elif not output:
        click.echo(as_markdown(briefing), nl=False)
