"""reno-memos check"""

import json
from collections import Counter
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import BinaryIO

import click

from reno_memos.checker import check_claim
from reno_memos.checker.drafts import LABELS, CitedText, check_draft, notices, read_lines
from reno_memos.cli.options import db_option, warn
from reno_memos.decoding import decode
from reno_memos.errors import RenoError
from reno_memos.knowledge.store import Store
from reno_memos.language.phrasing import counted

EXAMPLE = '{"text": "...", "memo_ids": ["JAN-003"]}'
COLOURS = {"supported": "green", "contradicted": "red", "could_not_confirm": "yellow"}


def _printable(text: str) -> str:
    return "".join(char for char in text if char.isprintable())


def _report_on_draft(store: Store, draft: str, name: str) -> bool:
    """Print a verdict on each sentence, and return True if none has a problem."""
    if not (sentences := check_draft(store, draft)):
        raise RenoError(f"{name} has no text to check.")
    for number, sentence in enumerate(sentences, 1):
        label = click.style(LABELS[sentence.verdict].upper(), fg=COLOURS.get(sentence.verdict))
        click.echo(f"{number}. {label}  {_printable(sentence.text)}")
        for problem in sentence.problems:
            click.echo(f"   - {_printable(problem)}")
        for passage in sentence.passages:
            words = f': "{passage.text}"' if passage.source == "memo" else f", our summary: {passage.text}"
            click.echo(f"     {passage.global_id}{_printable(words)}")
    tally = Counter(sentence.verdict for sentence in sentences)
    counts = ", ".join(f"{tally[verdict]} {label.lower()}" for verdict, label in LABELS.items())
    click.echo(f"\n{counted(len(sentences), 'sentence')}: {counts}.")
    ids = list(dict.fromkeys(memo_id for sentence in sentences for memo_id in sentence.memo_ids))
    for memo in store.memos(ids):
        click.echo(f"  {memo.global_id}  {memo.title}")
    for notice in notices(store, ids):
        click.echo(notice)
    click.echo("The check is against the memos, not the world, and it misses some errors. Read the memo too.")
    return not any(sentence.problems for sentence in sentences)


def _report_on_claims(store: Store, claims: list[CitedText]) -> bool:
    """Print a line of JSON for each claim, and return True if all are supported."""
    verdicts = [check_claim(store, claim.text, claim.memo_ids) for claim in claims]
    for verdict in verdicts:
        click.echo(json.dumps(asdict(verdict)))
    for notice in notices(store, [memo_id for claim in claims for memo_id in claim.memo_ids]):
        warn(notice)
    return all(verdict.supported for verdict in verdicts)


@click.command()
@click.argument("file", type=click.File("rb"))
@db_option
@click.option("--json", "as_json", is_flag=True, help="Read claims and print verdicts as JSON Lines.")
@click.option("--strict", is_flag=True, help="Exit with 1 if anything is contradicted or unconfirmed.")
def command(file: BinaryIO, db: Path, as_json: bool, strict: bool) -> None:
    """Check a draft against the memos, sentence by sentence.

    FILE is a draft in plain text, or - for standard input. A sentence that cites memo ids, such as
    (JAN-003), is held to those memos. For any other, the memos are found.
    With --json, each line is {"text", "memo_ids"}, and each gets a line of
    {"supported", "problems", "verdict", "passages"}.
    """
    content, name = file.read(), getattr(file, "name", "<stdin>")
    with closing(Store.open(db)) as store:
        if as_json:
            is_clean = _report_on_claims(store, read_lines(content, name, CitedText, EXAMPLE))
        else:
            is_clean = _report_on_draft(store, decode(content, name), name)
    if strict and not is_clean:
        raise SystemExit(1)
