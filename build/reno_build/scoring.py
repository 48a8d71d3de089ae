"""Scores the build's reading of headers and of other bodies' figures, and its guess at categories."""

import csv
from collections import Counter
from collections.abc import Sequence
from contextlib import chdir, closing
from dataclasses import replace
from pathlib import Path
from shutil import copytree
from tempfile import TemporaryDirectory

from reno_build.collection import by_memo
from reno_build.context import Options
from reno_build.documents.parsing import parse_document
from reno_build.documents.readers import read_pages
from reno_build.extract.descriptions.category import READ_CHARACTERS, load_categories, phrases
from reno_build.pipeline import build
from reno_memos.errors import InputError
from reno_memos.evaluation.claims import Tally
from reno_memos.evaluation.figures import FigureScore, read_reference, score_points
from reno_memos.knowledge.records import Memo, Section
from reno_memos.knowledge.store import Store
from reno_memos.language.words import words


def _read_labels(path: Path, columns: Sequence[str]) -> list[dict[str, str]]:
    """Return the rows of a CSV file whose `source` and `file` name a document in a folder beside it."""
    needed = ("source", "file", *columns)
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = csv.DictReader(file, restval="")
        if not set(needed) <= set(rows.fieldnames or ()):
            cure = f"The columns are {', '.join(needed)}."
            raise InputError.at(path, "line 1", "lacks a column", cure)
        return list(rows)


def _holds(text: str, part: str) -> bool:
    return " ".join(words(part)) in " ".join(words(text))


def score_headers(labels: Path) -> dict[str, dict[str, bool]]:
    """Return, for each field and PDF, whether the header was read as labelled."""
    scores: dict[str, dict[str, bool]] = {"date": {}, "subject": {}, "author": {}}
    for row in _read_labels(labels, ("date", "subject", "author_surname")):
        name = f"{row['source']}/{row['file']}"
        if not name.lower().endswith(".pdf"):
            continue
        header = parse_document(read_pages(labels.parent / name), paged=True).header
        scores["date"][name] = header.date == row["date"]
        scores["subject"][name] = _holds(header.subject or header.unlabelled_title or "", row["subject"])
        scores["author"][name] = _holds("".join(header.authors[:1]), row["author_surname"])
    return scores


def score_figures(labels: Path) -> FigureScore:
    """Build from the folders that the labels name, with no catalog, and score the stored figures."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        for source in {row["source"] for row in _read_labels(labels, ())}:
            copytree(labels.parent / source, folder / "documents" / source)
        with chdir(folder):
            # A file that the build skips shows in the score, as figures missed.
            build(Options(None, folder / "documents", db=folder / "reno.db"), warn=lambda message: None)
        with closing(Store.open(folder / "reno.db")) as store:
            return score_points(store, read_reference(labels, store))


def score_categories(store: Store) -> Tally:
    """Return how often the cue words give the catalog's category, in a build with catalog and documents.

    The cues were chosen on these memos, so each memo is guessed without those that only it has.
    """
    categories = load_categories()
    sections = by_memo(store.select(Section, "WHERE kind != 'header'"))
    cases = []
    for memo in store.select(Memo, "WHERE has_text"):
        if memo.category and memo.category in categories.cues:
            text = " ".join(f"{each.heading or ''} {each.text}" for each in sections[memo.global_id])
            own_cues = {*phrases(memo.title), *phrases(text[:READ_CHARACTERS])}
            cases.append((memo.category, memo.title, text, own_cues))
    uses = Counter((category, cue) for category, _, _, own_cues in cases for cue in own_cues)
    right = 0
    for category, title, text, own_cues in cases:
        shared = {
            cue: weight
            for cue, weight in categories.cues[category].items()
            if cue not in own_cues or uses[category, cue] > 1
        }
        fair = replace(categories, cues={**categories.cues, category: shared})
        right += fair.guess(title, text).category == category
    return Tally(right, len(cases))
