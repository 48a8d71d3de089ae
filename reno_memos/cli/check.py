"""reno-memos check"""

import json
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import BinaryIO

import click

from reno_memos.checker import check_claim
from reno_memos.checker.drafts import CitedText, DraftSentence, draft_sentences, read_lines
from reno_memos.cli.options import db_option, warn
from reno_memos.decoding import decode
from reno_memos.errors import RenoError
from reno_memos.knowledge.cuts import withheld_notice
from reno_memos.knowledge.store import Store
from reno_memos.language.phrasing import counted, listed

EXAMPLE = '{"text": "...", "memo_ids": ["JAN-003"]}'


def _summary_notice(store: Store, cited: list[str]) -> str | None:
    lacking = sorted(memo.global_id for memo in store.memos(cited) if not memo.has_text)
    if not lacking:
        return None
    named = listed(lacking) if len(lacking) < 6 else f"{len(lacking)} of the cited memos"
    return (
        f"The City's text of {named} is not loaded, so the check was against our summaries and figures. "
        "Run `reno-memos update` to check against the City's own words."
    )


def _report(store: Store, sentences: list[DraftSentence]) -> None:
    passed = failed = 0
    for number, sentence in enumerate(sentences, 1):
        problems: tuple[str, ...] = ()
        label = click.style("NOT CHECKED", dim=True)
        if sentence.memo_ids:
            problems = check_claim(store, sentence.text, sentence.memo_ids).problems
            label = click.style("PROBLEM", fg="red") if problems else click.style("PASSED", fg="green")
            passed, failed = passed + (not problems), failed + bool(problems)
        click.echo(f"{number}. {label}  {_printable(sentence.text)}")
        for problem in problems:
            click.echo(f"   - {_printable(problem)}")
    uncited = len(sentences) - passed - failed
    tally = f"{passed} passed, {failed} with problems, {uncited} not checked"
    click.echo(f"\n{counted(len(sentences), 'sentence')}: {tally}.")
    if uncited:
        click.echo("A sentence is checked only if it cites a memo id, such as (JAN-003).")
    cited = [memo_id for sentence in sentences for memo_id in sentence.memo_ids]
    for memo in store.memos(cited):
        click.echo(f"  {memo.global_id}  {memo.title}")
    for notice in filter(None, (_summary_notice(store, cited), withheld_notice(store, cited))):
        click.echo(notice)
    click.echo("The check is against the memos, not the world, and it misses some errors. Read the memo too.")


def _printable(text: str) -> str:
    return "".join(char for char in text if char.isprintable())


@click.command()
@click.argument("file", type=click.File("rb"))
@db_option
@click.option("--json", "as_json", is_flag=True, help="Read claims and print verdicts as JSON Lines.")
def command(file: BinaryIO, db: Path, as_json: bool) -> None:
    """Check claims against the memos that they cite.

    FILE is a draft in plain text whose sentences cite memo ids, such as (JAN-003), or - for standard input.
    With --json, each line is {"text", "memo_ids"}, and each gets a line of {"supported", "problems"}.
    """
    content, name = file.read(), getattr(file, "name", "<stdin>")
    with closing(Store.open(db)) as store:
        if not as_json:
            if not (sentences := list(draft_sentences(decode(content, name)))):
                raise RenoError(f"{name} has no text to check.")
            _report(store, sentences)
            return
        claims = read_lines(content, name, CitedText, EXAMPLE)
        for claim in claims:
            click.echo(json.dumps(asdict(check_claim(store, claim.text, claim.memo_ids))))
        cited = [memo_id for claim in claims for memo_id in claim.memo_ids]
        for notice in filter(None, (_summary_notice(store, cited), withheld_notice(store, cited))):
            warn(notice)
