"""Weighs what a later memo may report of a promise, and gives a verdict if it is sure."""

import json
import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Literal

from reno_build.promises.matching import Match
from reno_memos.language.progress import Report
from reno_memos.models.scores import Features, weighed

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
# The chance from which a verdict is given. Raising it gives fewer verdicts, and fewer false ones.
SURE_FROM = 0.6

# One set of weights is for a build with the embedder, and one for a build without.
Models = Literal["words", "meaning"]


@cache
def shipped_weights() -> dict[Models, Features]:
    return dict(json.loads(WEIGHTS_FILE.read_bytes())["weights"])


def verdict(matches: Sequence[Match], weights: Features) -> Match | None:
    """Return the clause of one memo that says what became of the promise, with what it reports.

    The best clause for each report competes with the others, and with the chance that none is about it.
    """
    best: dict[Report, tuple[float, Match]] = {}
    for match in matches:
        for report, features in match.options.items():
            odds = math.exp(weighed(features, weights)) / match.among
            if report not in best or odds > best[report][0]:
                best[report] = odds, match
    # That it is not done yet is no evidence against its being put off or dropped.
    is_off = any(odds > 1 for report, (odds, _) in best.items() if report in ("slipped", "cancelled"))
    if (
        is_off
        and "restated" in best
        and not best["restated"][1].options["restated"]["restated_same_deadline"]
    ):
        del best["restated"]
    total = 1 + sum(odds for odds, _ in best.values())
    sure = (
        replace(match, report=report) for report, (odds, match) in best.items() if odds / total >= SURE_FROM
    )
    return next(sure, None)
