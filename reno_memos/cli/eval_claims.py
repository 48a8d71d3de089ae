"""reno-memos eval claims"""

import json
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import click

from reno_memos.checker import check_claim
from reno_memos.cli.options import EXISTING_FILE, db_option, json_option, print_json
from reno_memos.errors import RenoError
from reno_memos.evaluation.claims import LabelledClaim, agreement, fit, read_claims, shipped_claim_sets
from reno_memos.evaluation.retrieval import provenance
from reno_memos.knowledge.store import Store
from reno_memos.models.judge import JUDGE
from reno_memos.paths import write_whole
from reno_memos.progress import track


def _fit(store: Store, claims: list[LabelledClaim], output: Path) -> None:
    if not (judge := JUDGE.installed()):
        raise RenoError(f"Fitting needs the judging model. Unset {JUDGE.variable}, and build again.")
    weights = fit(store, track(claims, "Claims"), judge)
    write_whole(output, json.dumps({"format": 1, "weights": weights}, indent=1) + "\n")
    click.echo(f"Wrote {output}, fitted to {len(claims):,} claims.")


@click.command()
@click.argument("files", nargs=-1, type=EXISTING_FILE)
@click.option(
    "--fit",
    "output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Fit the checker's weights to FILES, and write them to this file, in place of measuring.",
)
@db_option
@json_option
def command(files: tuple[Path, ...], output: Path | None, db: Path, as_json: bool) -> None:
    """Measure the claim checker on labelled claims.

    FILES hold JSON Lines of {"text", "memo_ids", "supported", "fault"}. The default is data/eval/.
    """
    if output and not files:
        raise click.UsageError("Name the FILES to fit to. The default would include the unseen sets.")
    sets = {path: read_claims(path) for path in files or shipped_claim_sets()}
    with closing(Store.open(db)) as store:
        if output:
            _fit(store, [claim for claims in sets.values() for claim in claims], output)
            return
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
