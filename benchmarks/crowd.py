"""Many visitors at once, some of them waiting for a slow stand-in for the model."""

import random
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import count

from benchmarks.processes import Reply, Server
from benchmarks.visits import FACETED, QUESTIONS, asking, unseen

VISITORS = 50
MODEL_ASKERS = 10
# The mean time that a visitor spends reading each page.
READING_SECONDS = 3
MOST_REQUESTS_EACH = 500
MEMORY_READINGS = 4
_POPULAR = ("/", FACETED, "/threads", "/metrics", "/promises", "/findings")
_FOR_THE_MODEL = "What is holding up parking revenue recovery?"
_numbers = count()


@dataclass(frozen=True)
class Crowd:
    browsing: list[Reply]
    model_answers: list[Reply]
    megabytes: list[float]


def _next_page(chance: random.Random, memo_ids: Sequence[str]) -> str:
    """Half of all visits go to popular pages. The cache has seen none of the others."""
    memo = f"/reno/memos/{chance.choice(memo_ids)}"
    search = f"/search?q={chance.choice(list(QUESTIONS.values())).replace(' ', '+')}"
    new = chance.choices([memo, search, asking(chance.choice(list(QUESTIONS)))], [3, 1, 1])[0]
    return chance.choice([chance.choice(_POPULAR), unseen(new, next(_numbers))])


def visit_together(server: Server, memo_ids: Sequence[str], seconds: float, with_model: bool) -> Crowd:
    deadline = time.monotonic() + seconds

    def browse(chance: random.Random) -> Reply:
        return server.request(_next_page(chance, memo_ids))

    def ask_model(chance: random.Random) -> Reply:
        # Answers are kept by their question, so each is typed a little differently.
        marks = f"{next(_numbers):b}".translate(str.maketrans("01", "?!"))
        return server.request(asking(_FOR_THE_MODEL + marks), "POST")

    def visitor(seed: int, act: Callable[[random.Random], Reply]) -> list[Reply]:
        chance = random.Random(seed)
        replies = []
        for _ in range(MOST_REQUESTS_EACH):
            time.sleep(chance.uniform(0, 2 * READING_SECONDS))
            if time.monotonic() > deadline:
                break
            replies.append(replace(act(chance), text=""))
        return replies

    with ThreadPoolExecutor(VISITORS + MODEL_ASKERS) as pool:
        browsers = [pool.submit(visitor, seed, browse) for seed in range(VISITORS)]
        askers = [pool.submit(visitor, seed, ask_model) for seed in range(MODEL_ASKERS * with_model)]
        megabytes = []
        for _ in range(MEMORY_READINGS):
            time.sleep(seconds / MEMORY_READINGS)
            megabytes.append(server.megabytes())
    browsing, answers = ([reply for each in group for reply in each.result()] for group in (browsers, askers))
    return Crowd(browsing, answers, megabytes)
