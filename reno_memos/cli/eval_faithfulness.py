"""reno-memos eval faithfulness"""

from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import click

from reno_memos.answers.saved import saved_answers
from reno_memos.checker.drafts import CitedText
from reno_memos.cli.options import db_option, json_option, print_json
from reno_memos.errors import RenoError
from reno_memos.evaluation import faithfulness
from reno_memos.evaluation.claims import Agreement, read_claims, shipped_claim_sets
from reno_memos.knowledge.store import Store

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def _saved_claims() -> list[CitedText]:
    claims = (claim for saved in saved_answers() for claim in saved.answer.claims)
    return [CitedText(text=claim.text, memo_ids=list(claim.memo_ids)) for claim in claims]


def _described(agreement: Agreement) -> str:
    return f"{agreement.overall}; true claims {agreement.kept}, false claims {agreement.caught}"


@click.command()
@click.argument("answers", required=False, type=_FILE)
@click.option(
    "--labels", type=_FILE, help='A person\'s labels: JSON Lines of {"text", "memo_ids", "supported"}.'
)
@db_option
@json_option
def command(answers: Path | None, labels: Path | None, db: Path, as_json: bool) -> None:
    """Score saved answers by entailment, as a proxy.

    ANSWERS is a JSON Lines file of answers. The default is the answers saved in .reno/. Needs the nli extra.
    """
    claims = faithfulness.read_answers(answers) if answers else _saved_claims()
    if not claims:
        raise RenoError(
            "There are no claims to score. Save an answer on the site, or give a file of answers."
        )
    people = read_claims(labels) if labels else []
    with closing(Store.open(db)) as store:
        reference = read_claims(shipped_claim_sets()[0])
        result = faithfulness.evaluate(store, claims, faithfulness.load_judge(), reference, people)
    calibration = _described(result.with_people) if result.with_people else "not calibrated against people"
    if as_json:
        about = {"model": faithfulness.MODEL, "proxy": True, "calibration": calibration}
        print_json({"format": 1, "database": str(db), **about, **asdict(result)})
        return
    click.echo(f"Faithfulness, a proxy judged by {faithfulness.MODEL}: {result.entailed} claims entailed")
    click.echo(f"Its agreement with model-labelled claims: {_described(result.with_model_labels)}")
    click.echo(f"Its agreement with a person's labels: {calibration}")
    for text in result.not_entailed:
        click.echo(f"Not entailed: {text}")
