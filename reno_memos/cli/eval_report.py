"""reno-memos eval report"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import get_args

import click

from reno_build.scoring import score_categories, score_figures, score_headers
from reno_build.trial import Trial
from reno_memos.checker import check_claim
from reno_memos.cli.eval_promises import score_pairs
from reno_memos.cli.eval_relations import score_relations
from reno_memos.cli.options import EXISTING_FILE, EXISTING_FOLDER, FILE, warn
from reno_memos.evaluation import answers, model_answers, retrieval
from reno_memos.evaluation.claims import agreement, read_claims
from reno_memos.evaluation.connections import as_read, read_checked, score_connections
from reno_memos.evaluation.figures import catalog_reference, score_points
from reno_memos.evaluation.names import score_names
from reno_memos.evaluation.promises import read_pairs
from reno_memos.evaluation.questions import questions_for
from reno_memos.evaluation.report import Build, Run, by_build, render
from reno_memos.evaluation.sets import SectionName, read_index, shipped_index
from reno_memos.knowledge.names import resolver_for
from reno_memos.knowledge.store import Store
from reno_memos.paths import write_whole

Stores = Mapping[Build, Store]


def _answers(stores: Stores, path: Path) -> object:
    questions = questions_for(path, *stores.values())
    return {build: answers.evaluate(store, path.name, questions) for build, store in stores.items()}


def _model(stores: Stores, path: Path, question_sets: Sequence[str]) -> object:
    # The replies were written for the prompts of this build.
    if Build.FULL not in stores:
        return None
    questions = [one for name in question_sets for one in questions_for(path.parent / name, *stores.values())]
    return model_answers.evaluate(stores[Build.FULL], questions, model_answers.read_replies(path))


def _retrieval(stores: Stores, path: Path) -> object:
    questions = questions_for(path, *stores.values())
    return {build: retrieval.evaluate(store, path.name, questions) for build, store in stores.items()}


def _claims(stores: Stores, path: Path) -> object:
    claims = read_claims(path)
    return {
        build: agreement(claims, [check_claim(store, one.text, one.memo_ids).supported for one in claims])
        for build, store in stores.items()
    }


def _promises(stores: Stores, path: Path) -> object:
    pairs = read_pairs(path)
    with closing(Trial(warn)) as trial:
        return score_pairs(trial, path.name, pairs)


def _relations(stores: Stores, path: Path) -> object:
    if Build.DOCUMENTS not in stores:
        return None
    _, scores = score_relations(stores[Build.DOCUMENTS], path, verdicts=())
    return scores


def _connections(stores: Stores, path: Path) -> object:
    checked = read_checked(path)
    builds = {build: score_connections(store, checked) for build, store in stores.items()}
    return {"as_read": as_read(checked), "builds": builds}


def _names(stores: Stores, path: Path) -> object:
    # Every build has the same registry.
    return score_names(resolver_for(next(iter(stores.values()))), path)


SECTIONS: dict[SectionName, Callable[[Stores, Path], object]] = {
    "answers": _answers,
    "retrieval": _retrieval,
    "claims": _claims,
    "promises": _promises,
    "relations": _relations,
    "connections": _connections,
    "names": _names,
}


def _run_sets(stores: Stores, index: Path) -> dict[str, list[Run]]:
    runs: dict[str, list[Run]] = {section: [] for section in get_args(SectionName)}
    for labelled in read_index(index):
        path = index.parent / labelled.name
        for section in labelled.sections:
            if path.is_file():
                warn(f"Measuring {section} on {labelled.name}")
                if section == "model":
                    result = _model(stores, path, labelled.questions)
                else:
                    result = SECTIONS[section](stores, path)
                runs[section].append(Run(labelled, True, result))
            else:
                warn(f"{path} is absent, so {section} is not measured on it.")
                runs[section].append(Run(labelled, False, None))
    return runs


def _other_scores(stores: Stores, elsewhere: Path | None) -> dict[str, object]:
    """Return the scores whose labels are the catalog's, or lie with other bodies' reports."""
    scores: dict[str, object] = dict.fromkeys(["categories", "figures", "headers", "figures_elsewhere"])
    if Build.FULL in stores:
        scores["categories"] = score_categories(stores[Build.FULL])
    if Build.CATALOG in stores and Build.DOCUMENTS in stores:
        scores["figures"] = score_points(stores[Build.DOCUMENTS], catalog_reference(stores[Build.CATALOG]))
    if elsewhere:
        warn(f"Measuring headers and figures on {elsewhere}")
        scores["headers"] = score_headers(elsewhere / "headers.csv")
        scores["figures_elsewhere"] = score_figures(elsewhere / "points.csv")
    return scores


@click.command()
@click.option(
    "--db",
    "databases",
    type=FILE,
    multiple=True,
    default=["reno.db"],
    show_default=True,
    help="A database. Give one for each build: catalog only, catalog and documents, documents only.",
)
@click.option(
    "--sets",
    "index",
    type=EXISTING_FILE,
    help="The index of the sets, which lie beside it.  [default: the shipped data/eval/sets.yaml]",
)
@click.option(
    "--elsewhere",
    type=EXISTING_FOLDER,
    help="A folder of other bodies' reports, with their labels in headers.csv and points.csv.",
)
@click.option(
    "-o",
    "--output",
    type=FILE,
    default="docs/evaluation.md",
    show_default=True,
    help="Where to write the page.",
)
def command(databases: tuple[Path, ...], index: Path | None, elsewhere: Path | None, output: Path) -> None:
    """Run the labelled sets, and write the page of quality figures."""
    context = click.get_current_context()
    stores = by_build({path: context.with_resource(closing(Store.open(path))) for path in databases})
    for build in Build:
        if build not in stores:
            warn(f"No database is {build.lower()}, so that build is left out.")
    scores = _other_scores(stores, elsewhere)
    runs = _run_sets(stores, index or shipped_index())
    write_whole(output, render(stores, runs, **scores))
    click.echo(f"Wrote {output}.")
