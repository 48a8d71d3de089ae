"""`reno-memos review`: a person decides on what the build suggests."""

from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import click

from reno_build.review_queue import DECISIONS, Item, Queue
from reno_memos.cli.options import db_option, json_option, print_json, printable, warn
from reno_memos.errors import RenoError
from reno_memos.knowledge.store import Store
from reno_memos.language.phrasing import counted

MOST_MEMOS_SHOWN = 5


def _show(item: Item, store: Store) -> None:
    lines = [item.text]
    lines += [f"  {memo.global_id}  {memo.title}" for memo in store.memos(item.memo_ids[:MOST_MEMOS_SHOWN])]
    if len(item.memo_ids) > MOST_MEMOS_SHOWN:
        lines.append(f"  and {len(item.memo_ids) - MOST_MEMOS_SHOWN} more")
    for each in item.evidence:
        words = f'says: "{each.text}"' if each.source == "memo" else f"(title or summary): {each.text}"
        lines.append(f"  {each.global_id} {words}")
    if item.alternatives:
        label = "Nearest in the registry" if item.kind == "name" else "Other categories"
        lines.append(f"  {label}: {'; '.join(item.alternatives)}")
    for line in lines:
        click.echo(printable(line.replace("\n", " ")))


def _ask(item: Item, queue: Queue) -> bool:
    """Whether a decision was saved. Raises click.Abort when the person quits or the input ends."""
    by_initial = {word[0]: word for word in (*DECISIONS[item.kind], "quit")}
    choices = ", ".join(f"[{initial}]{word[1:]}" for initial, word in by_initial.items())
    while True:
        answer = click.prompt(f"{choices}, or Enter to skip", default="", show_default=False)
        word, _, other = answer.strip().partition(" ")
        decision = by_initial.get(word.lower(), word.lower() or "skip")
        if decision == "quit":
            raise click.Abort
        if decision == "skip":
            return False
        if not other and decision in DECISIONS[item.kind] and decision in ("same-as", "different"):
            other = click.prompt("Same as" if decision == "same-as" else "Different from")
        source = None
        if (item.kind, decision) == ("meeting", "outcome"):
            other = other or click.prompt("What came of it")
            source = click.prompt("The address of your source")
        try:
            queue.decide(item.id, decision, other.strip() or None, source)
        except RenoError as error:
            warn(str(error))
        else:
            return True


def _go_through(items: list[Item], queue: Queue, store: Store) -> int:
    saved = 0
    try:
        for number, item in enumerate(items, 1):
            click.secho(f"\n{number} of {len(items)}: {item.kind}", bold=True)
            _show(item, store)
            saved += _ask(item, queue)
    except click.Abort:
        click.echo()
    return saved


@click.command()
@click.argument("item", required=False)
@click.argument("decision", required=False)
@click.argument("other", required=False)
@click.option("--source", metavar="URL", help="Where a reader can check the outcome of a meeting.")
@db_option
@json_option
def command(
    item: str | None, decision: str | None, other: str | None, source: str | None, db: Path, as_json: bool
) -> None:
    """Accept or reject suggested names, categories, relations and findings.

    Asks about each in turn, with its evidence. ITEM narrows that to one kind (name, category, title, date,
    relation, connection, background, finding or meeting) or to one item's id. --json lists them instead.

    With a DECISION (accept, reject, same-as OTHER or different OTHER), it saves that and asks nothing.
    `review cut` shows what was withheld for privacy, to accept or restore. `review cut add WORDS`
    withholds more. `review meeting:DATE:MEMO outcome TEXT --source URL` records what came of an item.

    Decisions are kept in data/ and registry/, and take effect at the next build.
    """
    if source and not decision:
        raise RenoError("--source goes with an outcome: review meeting:DATE:MEMO outcome TEXT --source URL")
    with closing(Store.open(db)) as store:
        queue = Queue(store)
        if item and decision:
            if reach := queue.decide(item, decision, other, source):
                warn(reach)
            saved = 1
        else:
            items = [each for each in queue.waiting() if item in (None, each.kind, each.id)]
            if item and item not in DECISIONS and not items:
                raise RenoError(
                    f"No item {item} waits for review. `reno-memos review --json` lists their ids."
                )
            if as_json:
                print_json([asdict(each) for each in items])
                return
            if not items:
                warn("Nothing waits for review.")
                return
            saved = _go_through(items, queue, store)
    warn(f"Saved {counted(saved, 'decision')}." + (" Build again to update the site." if saved else ""))
