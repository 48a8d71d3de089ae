"""reno-memos eval claims"""

from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import click

from reno_memos.checker import check_claim
from reno_memos.cli.options import EXISTING_FILE, db_option, json_option, print_json
from reno_memos.evaluation.claims import agreement, read_claims, shipped_claim_sets
from reno_memos.evaluation.retrieval import provenance
from reno_memos.knowledge.store import Store


@click.command()
@click.argument("files", nargs=-1, type=EXISTING_FILE)
@db_option
@json_option
def command(files: tuple[Path, ...], db: Path, as_json: bool) -> None:
    """Measure the claim checker on labelled claims.

    FILES hold JSON Lines of {"text", "memo_ids", "supported", "fault"}. The default is data/eval/.
    """
    sets = {path: read_claims(path) for path in files or shipped_claim_sets()}
    with closing(Store.open(db)) as store:
        origin = provenance(store)
        verdicts = {
            path: [check_claim(store, claim.text, claim.memo_ids) for claim in claims]
            for path, claims in sets.items()
        }
    scores = {path: agreement(sets[path], [one.supported for one in verdicts[path]]) for path in sets}
    if as_json:
        results = [{"name": path.name, **asdict(score)} for path, score in scores.items()]
        print_json({"format": 1, "database": str(db), **asdict(origin), "sets": results})
        return
    catalog = "with" if origin.with_catalog else "without"
    click.echo(f"Database: {db}, {origin.with_text:,} of {origin.memos:,} memos in full, {catalog} a catalog")
    for path, score in scores.items():
        click.echo(f"\n{path.name}\nTrue claims kept: {score.kept}\nFalse claims caught: {score.caught}")
        for fault, tally in score.by_fault.items():
            click.echo(f"  {fault.replace('_', ' '):20}{tally}")
        for claim, verdict in zip(sets[path], verdicts[path], strict=True):
            if verdict.supported != claim.supported:
                click.echo(f"{'Withheld' if claim.supported else 'Missed'}: {claim.text}")
                for problem in verdict.problems:
                    click.echo(f"    {problem}")
