"""Fits the weights of the verdicts to labelled pairs of memos."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reno_build.findings import find_patterns
from reno_build.promises import read_all
from reno_build.promises.features import SIGNS
from reno_build.promises.matching import Match, Matcher
from reno_build.promises.search import Meanings, Search
from reno_build.promises.verdicts import Models, verdict
from reno_build.trial import Trial
from reno_memos.evaluation.claims import Tally
from reno_memos.evaluation.promises import Pair, row_of
from reno_memos.evaluation.regression import Choice, fit_choice
from reno_memos.models.scores import Features
from reno_memos.progress import track

FOLDS = 5
# Large weights cost this much, so that no rare feature is trusted far.
PENALTY = 0.5


@dataclass(frozen=True)
class Example:
    pair: Pair
    matches: list[Match]

    @property
    def label(self) -> str:
        return "restated" if self.pair.expected == "not_done" else self.pair.expected

    @property
    def fold(self) -> int:
        """Pairs on one subject share a fold, so that no twin is on both sides of a split."""
        return zlib.crc32(self.pair.first.subject.encode()) % FOLDS

    @property
    def choice(self) -> Choice:
        """Its options. Saying nothing is one of them, and is right where no other is."""
        options = [
            (features, report == self.label)
            for one in self.matches
            for report, features in one.options.items()
        ]
        return [*options, ({}, not any(is_right for _, is_right in options))]


def _with_strangers(pairs: Sequence[Pair]) -> Iterator[Pair]:
    """Yield each promise twice: the second time with another pair's later text, as most later texts are.

    Every other one of those has the first memo's subject, as the next issue of a report would.
    """
    real = [pair for pair in pairs if pair.expected != "not_a_promise"]
    for place, pair in enumerate(real):
        yield pair
        other = real[place - len(real) // 3]
        if other.first.subject != pair.first.subject:
            subject = pair.first.subject if place % 2 else other.later.subject
            later = pair.later.model_copy(update={"subject": subject, "text": other.later.text})
            yield pair.model_copy(update={"later": later, "expected": "no_mention"})


def examples(trial: Trial, pairs: Sequence[Pair]) -> dict[Models, list[Example]]:
    """Return an example for each promise that is read, as it is seen with the embedder and without."""
    context = trial.context
    meanings: dict[Models, Meanings] = {"words": Meanings(None), "meaning": Meanings(context.encoder)}
    found: dict[Models, list[Example]] = {models: [] for models in meanings}
    for pair in track(list(_with_strangers(pairs)), "Reading pairs"):
        collection = trial.build([pair.first.as_document(), pair.later.as_document()], until=find_patterns)
        for models, meaning in meanings.items():
            search = Search(collection, context, meaning)
            promises = read_all(collection, context, search)
            first = {one.row: one for one in promises if one.memo.date_published == str(pair.first.date)}
            if row := row_of(pair, list(first)):
                matcher = Matcher(search, collection.memo_by_id, context.city.fiscal_year_start)
                found[models].append(Example(pair, list(matcher.matches(first[row]))))
    return found


def fit(found: Sequence[Example]) -> Features:
    return fit_choice([example.choice for example in found], SIGNS, PENALTY) if found else {}


def held_out(found: Sequence[Example]) -> Tally:
    """Return how many verdicts are right, each by weights that were fitted without its subject."""
    weights = [fit([one for one in found if one.fold != fold]) for fold in range(FOLDS)]
    given = ((one, verdict(one.matches, weights[one.fold])) for one in found)
    marks = [match.report == one.label for one, match in given if match and match.report != "restated"]
    return Tally(sum(marks), len(marks))
