"""Weighs the doubts about a claim, and says which of them fail it."""

import json
import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from reno_memos.checker.sentence import Doubt, Problem
from reno_memos.models.scores import Features, chance

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
# A claim passes from this chance. The weights were fitted to sets of which two in five are false, and
# far less of what is checked is, so it stands below a half. Raising it withholds more, true and false.
PASSES_FROM = 0.35
# A lesser doubt is given as a reason too if it is this likely to be well founded.
WORTH_TELLING = 0.5


@cache
def shipped_weights() -> Features:
    return dict(json.loads(WEIGHTS_FILE.read_bytes())["weights"])


def upheld(doubts: Sequence[Doubt]) -> list[Problem]:
    """Return the problems of a claim that is too unlikely to be free of them all, the likeliest first."""
    clear = [(chance(doubt.features, shipped_weights()), doubt) for doubt in doubts]
    clear.sort(key=lambda pair: pair[0])
    if math.prod(one for one, _ in clear) >= PASSES_FROM:
        return [doubt.problem for one, doubt in clear if one < doubt.least]
    worst = max(clear[0][0], 1 - WORTH_TELLING)
    return [doubt.problem for one, doubt in clear if one <= worst or doubt.problem.contradicts]
