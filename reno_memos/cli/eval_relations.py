"""`reno-memos eval relations`: the rules read the database's texts afresh, whole and with a pass left out."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from reno_build.collection import Collection
from reno_build.extract.engine import Reading
from reno_build.extract.linking import RulesEngine, link
from reno_memos.cli.options import db_option, json_option, print_json
from reno_memos.errors import RenoError
from reno_memos.evaluation.relations import Reference, Score, read_reference, score, with_verdicts
from reno_memos.knowledge.names import Resolver, resolver_for
from reno_memos.knowledge.records import Memo, Relationship, Section
from reno_memos.knowledge.store import Store
from reno_memos.knowledge.verdicts import Edge, RelationVerdict, read_verdicts
from reno_memos.paths import site_folder

RULES = "rules"


class _WithoutCoreference(RulesEngine):
    def coreference(self, readings: Sequence[Reading]) -> list[Reading]:
        return list(readings)


def _reference(path: Path, loaded: set[str], verdicts: Iterable[RelationVerdict]) -> Reference:
    """The labeller read the memos of the shipped catalog, and no others."""
    with (site_folder() / "data" / "memos.csv").open(encoding="utf-8-sig", newline="") as file:
        labelled = {row["global_id"] for row in csv.DictReader(file)}
    inside = [each for each in verdicts if {each.source, each.target} <= loaded]
    return with_verdicts(read_reference(path, labelled & loaded), inside)


def _runs(store: Store, texts: Collection) -> dict[str, Sequence[Relationship]]:
    resolver = resolver_for(store)
    engines = {
        RULES: RulesEngine(resolver),
        # With an empty registry, names are compared as each memo writes them.
        "without canonicalisation": RulesEngine(Resolver((), (), ())),
        "without coreference": _WithoutCoreference(resolver),
    }
    runs: dict[str, Sequence[Relationship]] = {
        name: link(texts, engine, engine).relationships for name, engine in engines.items()
    }
    return runs | {"stored in the database": store.select(Relationship)}


def score_relations(
    store: Store, labels: Path, verdicts: Iterable[RelationVerdict]
) -> tuple[Reference, dict[str, Score]]:
    """Return the reference, and each run's score against it."""
    memos = store.select(Memo, "WHERE has_text")
    reference = _reference(labels, {memo.global_id for memo in memos}, verdicts)
    # Without their summaries, so that only what the rules read in the texts is scored.
    bare = (replace(m, tldr=None, key_stats=None, key_decisions=None, action_items=None) for m in memos)
    texts = Collection(tuple(bare), tuple(store.select(Section, "WHERE kind != 'log' ORDER BY rowid")))
    return reference, {name: score(found, reference) for name, found in _runs(store, texts).items()}


def _figures(result: Score) -> dict[str, Any]:
    return {
        "precision": result.precision,
        "recall": result.recall,
        "right": len(result.right),
        "false_positives": len(result.false_positives),
        "false_negatives": len(result.false_negatives),
        "unscored": len(result.unscored),
    }


def _misses(edges: Mapping[Edge, str]) -> list[dict[str, str]]:
    ordered = sorted(edges, key=lambda edge: (edge.type, edge))
    return [edge._asdict() | {"why": edges[edge]} for edge in ordered]


def _print_table(title: str, rows: dict[str, dict[str, Any]]) -> None:
    click.echo(f"\n{title:<26}precision     recall      right     false+     false-   unscored")
    for name, figures in rows.items():
        cells = ("-" if n is None else f"{n:.2f}" if isinstance(n, float) else n for n in figures.values())
        click.echo(f"{name:<24}" + "".join(f"{cell:>11}" for cell in cells))


def _print_report(report: dict[str, Any]) -> None:
    labels = report["labels"]
    click.echo(f"Reference: {labels['model']} labels by a model, {labels['person']} verdicts by a person.")
    _print_table("Run", report["runs"])
    _print_table("Rules, by type", report["by_type"])
    for key, title in (
        ("false_negatives", "False negatives (missed)"),
        ("false_positives", "False positives"),
    ):
        click.echo(f"\n{title}: {len(report[key])}")
        for miss in report[key]:
            click.echo(f"  {miss['type']:<15}{miss['source']} -> {miss['target']}  {miss['why']}")


@click.command()
@db_option
@json_option
def command(db: Path, as_json: bool) -> None:
    """Measure extracted relations against a reference, and what leaving out a pass costs."""
    with closing(Store.open(db)) as store:
        if not store.value("SELECT 1 FROM memos WHERE has_text"):
            raise RenoError(f"{db} has no memo texts to read. Run `reno-memos build --documents DIR` first.")
        labels = site_folder() / "data" / "eval" / "relations.yaml"
        reference, scores = score_relations(store, labels, read_verdicts().relations.values())
    whole = scores[RULES]
    report = {
        "labels": {"model": reference.model_labels, "person": len(reference.judged)},
        "runs": {name: _figures(result) for name, result in scores.items()},
        "by_type": {name: _figures(whole.of_type(name)) for name in whole.types},
        "false_negatives": _misses(whole.false_negatives),
        "false_positives": _misses(whole.false_positives),
    }
    (print_json if as_json else _print_report)(report)
